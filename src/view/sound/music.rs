//! Which piece goes with a scene, how dangerous the scene is, and how the players are driving.

use super::engine::Driving;
use super::events::pan_of;
use super::mixer::Transport;
use super::piece::{Danger, Piece};
use crate::rules::{PowerUp, Theme, seconds};
use crate::sim::{Battle, Field, MAX_PLAYERS, Player, Round, Scene, Space, Tank, WarningKind, px};

const ENEMIES_FOR_FIGHT: usize = 3;
/// An enemy this near to the flag's house threatens it.
const NEAR_FLAG_PX: i32 = 60;
/// Rivals whose centres are this near, along the axes, are in a fight.
const NEAR_RIVAL_PX: i32 = 240;
const CLOSING_SOON_TICKS: u16 = seconds(10);
const ROCKS_FOR_ALERT: usize = 12;
const ROCKS_FOR_FIGHT: usize = 18;
const ROCKS_FOR_PERIL: usize = 30;

/// All that is heard without a break.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Music {
    Title,
    /// A match before its first tick, when the opening sting is heard alone.
    Waiting,
    Match {
        piece: Piece,
        danger: Danger,
        driving: [Option<Driving>; MAX_PLAYERS],
    },
}

impl Music {
    pub fn for_scene(scene: &Scene) -> Option<Self> {
        if scene.outcome.is_some() {
            return None;
        }
        if scene.tick == 0 {
            return Some(Self::Waiting);
        }
        Some(match &scene.field {
            Field::Battle(battle) => Self::Match {
                piece: piece_for(battle),
                danger: danger_in_battle(battle),
                driving: Player::ALL.map(|player| driving_of(battle, player)),
            },
            Field::Space(space) => Self::Match {
                piece: Piece::Space,
                danger: danger_in_space(space),
                driving: [None; MAX_PLAYERS],
            },
        })
    }

    pub fn transport(self) -> Transport {
        match self {
            Self::Title => Transport::Play(Piece::Title),
            Self::Waiting => Transport::Stop,
            Self::Match { piece, .. } => Transport::Play(piece),
        }
    }

    pub fn danger(self) -> Danger {
        match self {
            Self::Title | Self::Waiting => Danger::Calm,
            Self::Match { danger, .. } => danger,
        }
    }

    pub fn driving(self) -> [Option<Driving>; MAX_PLAYERS] {
        match self {
            Self::Title | Self::Waiting => [None; MAX_PLAYERS],
            Self::Match { driving, .. } => driving,
        }
    }
}

fn boss_of(battle: &Battle) -> Option<&Tank> {
    battle.tanks.iter().find(|tank| tank.crew.is_boss())
}

fn piece_for(battle: &Battle) -> Piece {
    if boss_of(battle).is_some() {
        return Piece::Boss;
    }
    if battle.round().is_some() {
        return Piece::Versus;
    }
    match battle.theme {
        Theme::Wood | Theme::Arena => Piece::Classic,
        Theme::Meadow => Piece::Meadow,
        Theme::Harbour => Piece::Harbour,
        Theme::Desert => Piece::Desert,
        Theme::Tundra => Piece::Tundra,
        Theme::Jungle => Piece::Jungle,
        Theme::Foundry => Piece::Foundry,
    }
}

fn danger_in_battle(battle: &Battle) -> Danger {
    match battle.round() {
        Some(round) => danger_in_round(battle, round),
        None => danger_from_enemies(battle),
    }
}

fn danger_from_enemies(battle: &Battle) -> Danger {
    let enemies = || battle.tanks.iter().filter(|tank| !tank.crew.is_player());
    let count = enemies().count();
    if count == 0 || battle.freeze_ticks > 0 {
        return Danger::Calm;
    }
    let is_flag_near = battle.flag().is_some_and(|flag| {
        let surroundings = flag.house.grown(px(NEAR_FLAG_PX));
        enemies().any(|tank| tank.area.overlaps(surroundings))
    });
    let is_flag_aimed_at = battle.warnings.iter().any(|aim| aim.kind == WarningKind::AimAtFlag);
    let is_last_life = battle.players.iter().all(|status| status.lives <= 1);
    if is_flag_near || is_flag_aimed_at || is_last_life {
        return Danger::Peril;
    }
    match boss_of(battle).map(Tank::phase) {
        Some(0) => Danger::Alert,
        Some(1) => Danger::Fight,
        Some(_) => Danger::Peril,
        None if count >= ENEMIES_FOR_FIGHT => Danger::Fight,
        None => Danger::Alert,
    }
}

fn danger_in_round(battle: &Battle, round: &Round) -> Danger {
    let has_rival_near = |tank: &Tank| {
        let mut rivals = battle.tanks.iter().filter(|other| other.team != tank.team);
        rivals.any(|rival| rival.area.distance(tank.area) < px(NEAR_RIVAL_PX))
    };
    let is_close = battle.tanks.iter().any(has_rival_near);
    let is_match_point =
        battle.players.iter().any(|status| status.rounds_won.saturating_add(1) >= round.to_win);
    if round.over {
        Danger::Calm
    } else if round.ticks_until_closing == 0 || (is_match_point && is_close) {
        Danger::Peril
    } else if round.ticks_until_closing < CLOSING_SOON_TICKS || is_match_point || is_close {
        Danger::Fight
    } else {
        Danger::Alert
    }
}

fn danger_in_space(space: &Space) -> Danger {
    match space.rocks.len() {
        ROCKS_FOR_PERIL.. => Danger::Peril,
        ROCKS_FOR_FIGHT.. => Danger::Fight,
        ROCKS_FOR_ALERT.. => Danger::Alert,
        _ => Danger::Calm,
    }
}

fn driving_of(battle: &Battle, player: Player) -> Option<Driving> {
    let tank = battle.tank_of(player)?;
    // An engine must not give away a tank that is hiding from a rival.
    if battle.has_rivals() && battle.is_hidden(tank.area) {
        return None;
    }
    // A round that is over leaves each tank with its last speed.
    if battle.round().is_some_and(|round| round.over) {
        return None;
    }
    let speed = tank.speed.clamp(0, PowerUp::TOP_SPEED_PX_S);
    Some(Driving {
        speed_percent: (100 * speed / PowerUp::TOP_SPEED_PX_S) as u8,
        pan_percent: (100.0 * pan_of(tank.area)) as i8,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::TankKind;
    use crate::sim::{Area, Crew, Setup, World};

    fn stage(number: usize) -> Battle {
        let world = World::new(&Setup::for_stage(number, 1, 1).unwrap());
        world.scene().battle().unwrap().clone()
    }

    fn add_grunt(battle: &mut Battle, area: Area) {
        let crew = Crew::Enemy(TankKind::Grunt);
        battle.tanks.push(Tank { crew, area, ..battle.tanks[0] });
    }

    #[test]
    fn each_region_has_its_own_piece() {
        use Piece::{Desert, Foundry, Harbour, Jungle, Meadow, Tundra};
        let pieces = [1, 7, 13, 19, 25, 31].map(|number| piece_for(&stage(number)));
        assert_eq!(pieces, [Meadow, Harbour, Desert, Tundra, Jungle, Foundry]);
    }

    #[test]
    fn danger_grows_with_the_enemies() {
        use Danger::{Alert, Calm, Fight};
        let mut battle = stage(1);
        battle.tanks.retain(|tank| tank.crew.is_player());
        assert_eq!(danger_in_battle(&battle), Calm);
        for expected in [Alert, Alert, Fight] {
            add_grunt(&mut battle, Area::square([0, 0], 30));
            assert_eq!(danger_in_battle(&battle), expected);
        }
        battle.players[0].lives = 1;
        assert_eq!(danger_in_battle(&battle), Danger::Peril);
    }

    #[test]
    fn one_enemy_at_the_flag_is_peril() {
        let mut battle = stage(1);
        let house = battle.flag().unwrap().house;
        add_grunt(&mut battle, house);
        assert_eq!(danger_in_battle(&battle), Danger::Peril);
    }

    #[test]
    fn a_closing_edge_is_peril() {
        let open = Round { to_win: 5, ticks_until_closing: seconds(60), ..Round::default() };
        let mut battle = stage(1);
        battle.tanks.retain(|tank| tank.crew.is_player());
        assert_eq!(danger_in_round(&battle, &open), Danger::Alert);
        let closing = Round { ticks_until_closing: 0, ..open };
        assert_eq!(danger_in_round(&battle, &closing), Danger::Peril);
    }
}
