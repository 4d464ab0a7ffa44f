//! Players' lives, starts and loadouts, which outlast any one tank.

use super::Battlefield;
use super::perks::PerkState;
use super::specials::SecondButton;
use crate::rules::{FIELD_PX, Loadout, Rules};
use crate::sim::event::Log;
use crate::sim::{
    Area, Commands, Crew, Dir, Happening, Player, Record, Setup, Spotter, Status, Tank, Team,
    Upgrades, px,
};

/// A grown tank that would return further than this from its start returns at the usual size.
const FURTHEST_RETURN_PX: i32 = 80;
const BOSS_ROOM_PX: i32 = 170;
const ANYWHERE_PX: i32 = 2 * FIELD_PX;

#[derive(Clone, Debug, Hash)]
pub(super) struct PlayerState {
    pub loadout: Loadout,
    pub record: Record,
    pub button: SecondButton,
    /// Until the combo ends.
    pub combo_ticks: u16,
    /// Until growing is an attack again.
    pub burst_ticks: u16,
    pub perk_state: PerkState,
    pub spotter: Option<Spotter>,
    was_firing: bool,
}

impl PlayerState {
    pub fn new(player: Player, rules: &Rules, setup: &Setup) -> Self {
        let mut loadout = Loadout::plain(rules);
        let mut lives = rules.lives;
        if let Some(brought) = setup.upgrades[player] {
            loadout = Loadout { bulk: loadout.bulk, special: loadout.special, ..brought.loadout };
            lives = lives.max(brought.lives);
        }
        let record = Record { upgrades: Some(Upgrades { loadout, lives }), ..Record::default() };
        Self::carrying_on(record, setup.roster.team_of(player), rules)
    }

    /// With the record's upgrades or, if it has none, a plain tank.
    pub fn carrying_on(mut record: Record, team: Team, rules: &Rules) -> Self {
        let plain = Upgrades { loadout: Loadout::plain(rules), lives: rules.lives };
        let Upgrades { loadout, lives } = record.upgrades.take().unwrap_or(plain);
        record.status = Status { team, lives, hoard: 0, ..record.status };
        Self {
            loadout,
            record,
            button: SecondButton::default(),
            combo_ticks: 0,
            burst_ticks: 0,
            perk_state: PerkState::default(),
            spotter: None,
            was_firing: false,
        }
    }

    pub fn status(&self) -> Status {
        let scrap = self.loadout.bulk.scrap();
        let kit = scrap.map(|scrap| self.button.kit(scrap, self.loadout.special));
        Status { kit, perks: self.loadout.perks, ..self.record.status }
    }

    pub fn end_combo(&mut self) {
        self.combo_ticks = 0;
        self.record.status.combo = 0;
    }

    fn count_ticks(&mut self) {
        self.burst_ticks = self.burst_ticks.saturating_sub(1);
        self.combo_ticks = self.combo_ticks.saturating_sub(1);
        if self.combo_ticks == 0 {
            self.end_combo();
        }
    }

    pub fn record(&self) -> Record {
        let upgrades = Upgrades { loadout: self.loadout, lives: self.record.status.lives };
        Record { upgrades: Some(upgrades), ..self.record.clone() }
    }
}

impl Battlefield {
    pub(super) fn player(&self, player: Player) -> &PlayerState {
        &self.players[player.index()]
    }

    pub(super) fn player_mut(&mut self, player: Player) -> &mut PlayerState {
        &mut self.players[player.index()]
    }

    fn lives_of(&self, player: Player) -> u8 {
        self.player(player).record.status.lives
    }

    /// Returns players to the field, and gives their tanks the size that they have earned.
    pub(super) fn tend_players(&mut self, commands: Commands, log: &mut Log) {
        for player in self.given.roster.players() {
            self.player_mut(player).count_ticks();
            if self.rules().shared_lives {
                self.offer_life(player, commands[player].fire, log);
            }
            self.run_spotter(player, commands[player], log);
            match self.index_of(player) {
                Some(index) => self.resize(index, player, log),
                None if self.lives_of(player) > 0 => self.respawn(player, log),
                None => {}
            }
        }
    }

    /// A player who is out takes a partner's life by pressing fire.
    fn offer_life(&mut self, player: Player, is_firing: bool, log: &mut Log) {
        let state = self.player_mut(player);
        let has_pressed = is_firing && !state.was_firing;
        state.was_firing = is_firing;
        if has_pressed
            && state.record.status.may_borrow
            && let Some(lender) = self.lender_for(player)
        {
            self.player_mut(lender).record.status.lives -= 1;
            self.player_mut(player).record.status.lives = 1;
            log.add(Area::FIELD, Happening::LifeShared);
        }
        let may_borrow = self.lives_of(player) == 0 && self.lender_for(player).is_some();
        self.player_mut(player).record.status.may_borrow = may_borrow;
    }

    /// The partner with the most lives, unless that is their last.
    fn lender_for(&self, player: Player) -> Option<Player> {
        let roster = &self.given.roster;
        let partners = roster.members(roster.team_of(player));
        let lenders = partners.filter(|&other| other != player && self.lives_of(other) > 1);
        lenders.max_by_key(|&other| self.lives_of(other))
    }

    fn respawn(&mut self, player: Player, log: &mut Log) {
        let shield_ticks = self.rules().respawn_shield_ticks;
        if let Some(tank) = self.field_player(player) {
            tank.shield_ticks = shield_ticks;
            log.add(tank.area, Happening::Entering { crew: tank.crew });
        }
    }

    pub(super) fn field_all_players(&mut self) {
        for player in self.given.roster.players() {
            self.field_player(player);
        }
    }

    /// Puts a player's tank on their start, or as near to it as there is room.
    fn field_player(&mut self, player: Player) -> Option<&mut Tank> {
        let earned_px = self.player(player).loadout.bulk.size_px();
        let usual_px = self.rules().player.size_px.min(earned_px);
        let place = |size_px, reach_px| {
            self.room_near(
                self.clear_of_bosses(self.start_of(player, size_px)),
                reach_px,
                player,
                None,
            )
        };
        let area = place(earned_px, FURTHEST_RETURN_PX).or_else(|| place(usual_px, ANYWHERE_PX))?;
        let is_in_top_half = area.center()[1] < Area::FIELD.center()[1];
        let dir = if is_in_top_half { Dir::Down } else { Dir::Up };
        Some(self.add_unit(Crew::Player(player), area, dir))
    }

    /// The start or, if a boss is standing over it, a place well to one side.
    fn clear_of_bosses(&self, start: Area) -> Area {
        let is_near =
            |tank: &&Tank| tank.crew.is_boss() && tank.area.distance(start) < px(BOSS_ROOM_PX);
        let Some(boss) = self.tanks().find(is_near) else { return start };
        let aside = |dir| start.moved(dir, px(BOSS_ROOM_PX)).kept_inside(Area::FIELD);
        std::cmp::max_by_key(aside(Dir::Left), aside(Dir::Right), |place| place.distance(boss.area))
    }

    pub(super) fn start_of(&self, player: Player, size_px: i32) -> Area {
        let spot = self.given.map.berthed(self.given.starts[player], size_px);
        Area::square(spot, size_px)
    }
}
