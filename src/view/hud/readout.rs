//! The part of a scene that the HUD shows. While it stays the same, nothing is painted.

use arrayvec::ArrayVec;

use super::Caption;
use super::news::Subject;
use super::task::Task;
use crate::rules::{Contest, PowerUp, Reward, Special, TICKS_PER_SECOND, TankKind, Theme, Twist};
use crate::sim::{
    Battle, Coming, EnemyCount, FeatProgress, Field, Kit, MAX_PLAYERS, MapName, ObjectiveState,
    Outcome, PerPlayer, Player, Scene, Space, Status,
};
use crate::view::art::palette::Livery;
use crate::view::rect_of;
use crate::view::ui::Skin;
use crate::view::ui::icons::{Portrait, Standing};

const LARGEST_SMALL_TANK_PX: i32 = 25;
const LARGEST_MEDIUM_TANK_PX: i32 = 35;

#[derive(Clone, PartialEq)]
pub struct Readout {
    pub skin: Skin,
    pub livery: Livery,
    pub theme: Option<Theme>,
    pub players: ArrayVec<Card, MAX_PLAYERS>,
    pub goal: Goal,
    pub seconds: u32,
    pub news: Option<Subject>,
    pub map_name: MapName,
    pub run: Option<RunReading>,
    pub has_teams: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub struct RunReading {
    /// Counted from 0.
    pub arena: u16,
    pub twist: Option<Twist>,
    pub reward: Reward,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Card {
    pub player: Player,
    pub status: Status,
    pub portrait: Portrait,
    pub shield_seconds: u32,
    pub last_power_up: Option<PowerUp>,
    pub kit: Option<KitReading>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    Fight(Fight),
    Rounds { contest: Contest, number: u16, to_win: u8, seconds_left: u32 },
    Survive { rocks: usize },
}

#[derive(Clone, Copy, PartialEq)]
pub struct Fight {
    pub enemies: EnemyCount,
    pub coming: Coming,
    pub on_field: Coming,
    pub task: Task,
    pub feat: FeatProgress,
    pub frozen_seconds: u32,
    pub medals: [Standing; 3],
}

/// In steps, so that a recharge does not repaint the card on every tick.
#[derive(Clone, Copy, PartialEq)]
pub struct KitReading {
    pub scrap: u8,
    pub special: Special,
    pub charge: u8,
    pub is_free: bool,
}

impl KitReading {
    pub const CHARGE_STEPS: u8 = 6;

    fn of(kit: Kit) -> Self {
        let is_only_resting = kit.full_recharge_ticks <= kit.special.rules().rest_ticks;
        let steps_left = if is_only_resting {
            0
        } else {
            let steps = u32::from(kit.recharge_ticks) * u32::from(Self::CHARGE_STEPS);
            steps.div_ceil(kit.full_recharge_ticks.into()) as u8
        };
        let charge = Self::CHARGE_STEPS - steps_left;
        Self { scrap: kit.scrap, special: kit.special, charge, is_free: kit.is_free }
    }

    pub fn is_ready(&self) -> bool {
        self.charge == Self::CHARGE_STEPS
    }
}

fn seconds_in(ticks: u16) -> u32 {
    u32::from(ticks).div_ceil(TICKS_PER_SECOND)
}

impl Readout {
    pub fn of(
        scene: &Scene,
        caption: &Caption,
        last_power_ups: PerPlayer<Option<PowerUp>>,
        news: Option<Subject>,
    ) -> Self {
        let seconds = scene.run().map_or(scene.tick, |run| run.ticks) / TICKS_PER_SECOND;
        let (mut players, goal) = match &scene.field {
            Field::Battle(battle) => {
                (tank_cards(battle, last_power_ups), goal_of(battle, scene.outcome, caption))
            }
            Field::Space(space) => {
                (ship_cards(space, seconds), Goal::Survive { rocks: space.rocks.len() })
            }
        };
        if scene.outcome.is_some() {
            for card in &mut players {
                card.status.may_borrow = false;
            }
        }
        let theme = scene.battle().map(|battle| battle.theme);
        let run = scene.run().map(|run| RunReading {
            arena: run.cleared.saturating_sub((!run.is_fighting).into()),
            twist: run.door.twist,
            reward: run.door.reward,
        });
        Self {
            map_name: scene.battle().map(|battle| battle.name).unwrap_or_default(),
            run,
            has_teams: scene
                .battle()
                .is_some_and(|battle| battle.has_rivals() && battle.has_partners()),
            skin: Skin::of_scene(scene),
            livery: Livery::of_scene(scene),
            theme,
            players,
            goal,
            seconds,
            news,
        }
    }
}

fn tank_cards(
    battle: &Battle,
    last_power_ups: PerPlayer<Option<PowerUp>>,
) -> ArrayVec<Card, MAX_PLAYERS> {
    let card = |(player, &status): (Player, &Status)| {
        let tank = battle.tank_of(player);
        let portrait = match tank.map(|tank| rect_of(tank.area).w) {
            None => Portrait::Wrecked,
            Some(..=LARGEST_SMALL_TANK_PX) => Portrait::Small,
            Some(..=LARGEST_MEDIUM_TANK_PX) => Portrait::Medium,
            Some(_) => Portrait::Large,
        };
        let shield_seconds =
            tank.filter(|_| status.kit.is_none()).map_or(0, |tank| seconds_in(tank.shield_ticks));
        Card {
            player,
            status: Status { kit: None, combo: 0, ..status },
            portrait,
            shield_seconds,
            last_power_up: last_power_ups[player],
            kit: status.kit.map(KitReading::of),
        }
    };
    battle.statuses().map(card).collect()
}

fn ship_cards(space: &Space, seconds: u32) -> ArrayVec<Card, MAX_PLAYERS> {
    let mut cards = ArrayVec::new();
    for ship in &space.ships {
        let lives = if ship.crashed { 0 } else { 1 };
        cards.push(Card {
            player: ship.player,
            status: Status { lives, score: seconds, ..Status::default() },
            portrait: Portrait::Ship,
            shield_seconds: 0,
            last_power_up: None,
            kit: None,
        });
    }
    cards
}

fn goal_of(battle: &Battle, outcome: Option<Outcome>, caption: &Caption) -> Goal {
    match battle.objective {
        ObjectiveState::Rounds(round) => Goal::Rounds {
            contest: round.contest,
            number: round.number,
            to_win: round.to_win,
            seconds_left: seconds_in(round.ticks_until_closing),
        },
        _ => Goal::Fight(Fight {
            enemies: battle.enemies,
            coming: battle.coming,
            on_field: kinds_on_field(battle),
            task: Task::of(battle),
            feat: battle.feat,
            frozen_seconds: seconds_in(battle.freeze_ticks),
            medals: medals_of(battle, outcome, caption),
        }),
    }
}

/// In a fixed order, so that the rows do not change places as tanks come and go.
fn kinds_on_field(battle: &Battle) -> Coming {
    let mut kinds: ArrayVec<TankKind, { crate::sim::MAX_TANKS }> =
        battle.tanks.iter().filter_map(|tank| tank.crew.kind()).collect();
    kinds.sort_unstable();
    let mut groups = Coming::default();
    for &kind in kinds.iter().rev() {
        groups.add(kind, 1);
    }
    groups
}

fn medals_of(battle: &Battle, outcome: Option<Outcome>, caption: &Caption) -> [Standing; 3] {
    let is_scathed =
        battle.statuses().any(|(player, status)| status.lives_lost > 0 && !caption.is_bot[player]);
    let standing = |is_spoilt: bool| match outcome {
        _ if is_spoilt => Standing::Missed,
        None => Standing::Open,
        Some(Outcome::Won) => Standing::Earned,
        Some(_) => Standing::Missed,
    };
    let is_feat_lost =
        !battle.feat.is_met() && (outcome.is_some() || battle.feat.feat.target().is_none());
    [standing(false), standing(is_feat_lost), standing(is_scathed)]
}
