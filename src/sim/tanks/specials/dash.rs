//! The dash. It is over within one tick, so a tank is never caught above water.

use crate::rules::Special;
use crate::sim::event::Log;
use crate::sim::tanks::harm::{Blast, Hit, Shape, Source};
use crate::sim::tanks::{Battlefield, sight};
use crate::sim::{Area, Sub, Tank, px};

const UNHITTABLE_TICKS: u8 = 20;
/// It goes up to this much further to reach the far shore.
const STRETCH_PX: i32 = 24;
/// It strikes this far beyond where it must stop.
const STRIKE_PX: i32 = 6;

impl Battlefield {
    /// Returns the ground that it covered.
    pub(super) fn dash(&mut self, index: usize, log: &mut Log) -> Area {
        let tank = self.units[index].tank;
        let rules = Special::Dash.rules();
        let usual = px(rules.reach_px);
        let clear = self.clear_way(&tank, usual + px(STRETCH_PX));
        let distance = self.landing(&tank, usual.min(clear), clear);
        let unit = &mut self.units[index];
        unit.tank.area = tank.area.moved(tank.dir, distance);
        unit.unhittable_ticks = UNHITTABLE_TICKS;

        let hit = Hit::blunt(Source::of(&tank), rules.damage).pushing(tank.dir).kicking();
        let struck = unit.tank.area.ahead(tank.dir, px(STRIKE_PX));
        self.set_off_at_once(Blast::new(hit, Shape::Box(struck)).breaking(struck, tank.dir), log);
        let path = tank.area.swept(tank.dir, distance);
        self.cancel_shells(tank.team, |shell| shell.overlaps(path), log);
        path
    }

    /// How far it is to the first wall or body, up to `limit`.
    fn clear_way(&self, tank: &Tank, limit: Sub) -> Sub {
        let range = sight::clear_range(&self.grid, tank.area, tank.dir, limit);
        let bodies = self.bodies_in(tank.area.ahead(tank.dir, range), Some(tank.id));
        bodies.map(|body| tank.area.gap_to(body, tank.dir)).fold(range, Sub::min).max(0)
    }

    /// The first dry place from `wanted` up to `furthest` or, failing that, the last before it.
    fn landing(&self, tank: &Tank, wanted: Sub, furthest: Sub) -> Sub {
        let step = px(1) as usize;
        let onward = (wanted..=furthest).step_by(step);
        let back = (0..=wanted).rev().step_by(step);
        let is_dry =
            |&distance: &Sub| !self.grid.is_solid_in(&tank.area.moved(tank.dir, distance).cells());
        onward.chain(back).find(is_dry).unwrap_or(0)
    }
}
