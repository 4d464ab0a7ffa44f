//! Players' lives, starts and loadouts, which outlast any one tank.

use super::Battlefield;
use super::lattice::Lattice;
use crate::rules::{FIELD_PX, Loadout, Rules};
use crate::sim::event::Log;
use crate::sim::{
    Area, Commands, Crew, Dir, Happening, Player, Record, Setup, Status, Tank, Upgrades, px,
};

/// How far a tank may be moved to give it room to grow, beyond the growth itself.
const GROWING_ROOM_PX: i32 = 10;
/// A grown tank that would return further than this from its start returns at the usual size.
const FURTHEST_RETURN_PX: i32 = 80;
const ANYWHERE_PX: i32 = 2 * FIELD_PX;

#[derive(Clone, Debug, Hash)]
pub(super) struct PlayerState {
    pub loadout: Loadout,
    pub record: Record,
    was_firing: bool,
}

impl PlayerState {
    pub fn new(player: Player, rules: &Rules, setup: &Setup) -> Self {
        let mut loadout = Loadout::plain(rules.player);
        let mut lives = rules.lives;
        if let Some(brought) = setup.upgrades[player] {
            loadout = Loadout { size_px: loadout.size_px, ..brought.loadout };
            lives = lives.max(brought.lives);
        }
        let status = Status { team: setup.roster.team_of(player), lives, ..Status::default() };
        Self { loadout, record: Record { status, ..Record::default() }, was_firing: false }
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
            if self.rules().shared_lives {
                self.offer_life(player, commands[player].fire, log);
            }
            match self.index_of(player) {
                Some(index) => self.resize(index, player),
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
        let earned_px = self.player(player).loadout.size_px;
        let usual_px = self.rules().player.size_px.min(earned_px);
        let place = |size_px, reach_px| {
            self.room_near(self.start_of(player, size_px), reach_px, player, None)
        };
        let area = place(earned_px, FURTHEST_RETURN_PX).or_else(|| place(usual_px, ANYWHERE_PX))?;
        let is_in_top_half = area.center()[1] < Area::FIELD.center()[1];
        let dir = if is_in_top_half { Dir::Down } else { Dir::Up };
        Some(self.add_unit(Crew::Player(player), area, dir))
    }

    fn start_of(&self, player: Player, size_px: i32) -> Area {
        let spot = self.given.map.berthed(self.given.starts[player], size_px);
        Area::square(spot, size_px)
    }

    fn resize(&mut self, index: usize, player: Player) {
        let Tank { area, id, .. } = self.units[index].tank;
        let size_px = self.player(player).loadout.size_px;
        if size_px == area.width_px() {
            return;
        }
        let wanted = Area::around(area.center(), px(size_px));
        let room = if area.contains(wanted) {
            Some(wanted)
        } else {
            let reach_px = size_px - area.width_px() + GROWING_ROOM_PX;
            let room = self.room_near(wanted.kept_inside(Area::FIELD), reach_px, player, Some(id));
            // Overlapping its old place, it cannot have been put through a wall.
            room.filter(|room| room.overlaps(area))
        };
        if let Some(room) = room {
            let tank = &mut self.units[index].tank;
            tank.area = room;
            tank.mighty = self.given.rules.sizes.is_mighty(size_px);
        }
    }

    /// The free place nearest to `wanted` from which a tank of that size can get to the player's
    /// start, shooting its way if need be. So no size leaves anyone walled in.
    fn room_near(
        &self,
        wanted: Area,
        reach_px: i32,
        player: Player,
        own_id: Option<u16>,
    ) -> Option<Area> {
        let lattice = Lattice::for_tank(wanted);
        let power = self.rules().sizes.power_at(wanted.width_px());
        let impassable = self.grid.impassable(power) - self.temporary_steel();
        let barred = impassable | self.cells_under_solid_fixtures();
        let start = self.start_of(player, self.rules().player.size_px);
        let homeward = lattice.room(&barred).connected_to(&lattice.touching(start));
        let leads_home = wanted == start || homeward.contains(lattice.node_of(wanted));
        if leads_home && self.is_free(wanted, own_id) {
            return Some(wanted);
        }
        let near = homeward & lattice.touching(wanted.grown(px(reach_px)));
        lattice
            .areas_at(&near)
            .filter(|&area| area.distance(wanted) <= px(reach_px) && self.is_free(area, own_id))
            .min_by_key(|area| area.distance(wanted))
    }
}
