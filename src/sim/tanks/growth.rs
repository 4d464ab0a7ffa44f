//! Giving a player's tank the size that it has earned. Where size is scrap, growing is an attack.

use super::Battlefield;
use super::lattice::Lattice;
use crate::map::{CellSet, reach};
use crate::rules::{Power, SCRAP, Trigger};
use crate::sim::event::Log;
use crate::sim::{Area, Dir, Happening, Player, Tank, px};

/// How far a tank may be moved to give it room to grow, beyond the growth itself.
const GROWING_ROOM_PX: i32 = 10;
/// How far beyond the grown hull a burst breaks bricks, and how far it reaches shells and enemies.
const BURST_BRICKS_PX: i32 = 12;
const BURST_REACH_PX: i32 = 50;
const BURST_STUN_TICKS: u16 = 70;

impl Battlefield {
    pub(super) fn resize(&mut self, index: usize, player: Player, log: &mut Log) {
        let Tank { area, id, .. } = self.units[index].tank;
        let size_px = self.player(player).loadout.bulk.size_px();
        if size_px == area.width_px() {
            return;
        }
        let wanted = Area::around(area.center(), px(size_px));
        if area.contains(wanted) {
            self.take_hull(index, wanted);
            self.pull_trigger(player, Trigger::Shrink, wanted);
            return;
        }
        let wanted = wanted.kept_inside(Area::FIELD);
        let reach_px = size_px - area.width_px() + GROWING_ROOM_PX;
        if self.may_burst(player, wanted) {
            self.burst(index, player, wanted, log);
        }
        // Overlapping its old place, it cannot have been put through a wall.
        if let Some(room) = self.room_near(wanted, reach_px, player, Some(id))
            && room.overlaps(area)
        {
            self.take_hull(index, room);
            if self.rules().has_scrap() {
                log.add(room, Happening::Grew { player });
                self.pull_trigger(player, Trigger::Grow, room);
            }
        }
    }

    fn take_hull(&mut self, index: usize, hull: Area) {
        let tank = &mut self.units[index].tank;
        tank.area = hull;
        tank.mighty = self.given.rules.power_at(hull.width_px()) == Power::Mighty;
    }

    /// Only where it will have room afterwards: a tank that must wait keeps its burst.
    fn may_burst(&self, player: Player, wanted: Area) -> bool {
        if !self.rules().has_scrap() || self.player(player).burst_ticks > 0 {
            return false;
        }
        let lattice = Lattice::for_tank(wanted);
        let clear = lattice.room(&self.grid.impassable(Power::Plain));
        let places = self.homeward_nodes(wanted, player) & clear & lattice.touching(wanted);
        lattice.areas_at(&places).any(|place| place.distance(wanted) <= px(2 * GROWING_ROOM_PX))
    }

    fn burst(&mut self, index: usize, player: Player, hull: Area, log: &mut Log) {
        self.player_mut(player).burst_ticks = SCRAP.burst_every_ticks;
        let team = self.units[index].tank.team;
        let reach = hull.grown(px(BURST_REACH_PX));
        log.add(reach, Happening::Burst { player });
        self.crush_walls(hull.grown(px(BURST_BRICKS_PX)), Dir::Down, log);
        self.cancel_shells(team, |shell| shell.touches_disc(reach), log);
        for unit in &mut self.units {
            let tank = unit.tank;
            if tank.team != team && !tank.crew.is_boss() && tank.area.touches_disc(reach) {
                unit.drive.shove(hull.dir_to(tank.area));
                unit.stun_ticks = BURST_STUN_TICKS;
                unit.brain.lose_track();
            }
        }
    }

    /// The nodes from which a tank like `hull` can get to the player's start, shooting its way if
    /// need be.
    fn homeward_nodes(&self, hull: Area, player: Player) -> CellSet {
        let lattice = Lattice::for_tank(hull);
        let power = self.rules().power_at(hull.width_px());
        let impassable = self.grid.impassable(power) - self.temporary_steel();
        let barred = impassable | self.cells_under(|fixture| fixture.is_immovable());
        let start = self.start_of(player, self.rules().player.size_px);
        let room = lattice.room(&barred);
        let ways = self.given.map.things.ways_for_tanks();
        reach::through_links(lattice.touching(start), &ways, |seeds| room.connected_to(seeds))
    }

    /// The free place nearest to `wanted` that leads home. So no size leaves anyone walled in.
    pub(super) fn room_near(
        &self,
        wanted: Area,
        reach_px: i32,
        player: Player,
        own_id: Option<u16>,
    ) -> Option<Area> {
        let lattice = Lattice::for_tank(wanted);
        let homeward = self.homeward_nodes(wanted, player);
        let start = self.start_of(player, self.rules().player.size_px);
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
