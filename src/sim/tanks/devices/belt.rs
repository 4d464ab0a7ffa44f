//! A belt carries all whose middle is on it.

use crate::rules::{DeviceKind, FixtureKind};
use crate::sim::event::Log;
use crate::sim::tanks::Battlefield;
use crate::sim::{Area, Fixture};

impl Battlefield {
    pub(super) fn run_belt(&mut self, index: usize, log: &mut Log) {
        let Fixture { area: belt, dir, .. } = self.fixtures[index].fixture;
        let step = DeviceKind::BELT_PX_S;
        let rides = |body: Area| belt.contains(Area::around(body.center(), 0).grown(1));
        for other in 0..self.units.len() {
            if rides(self.units[other].tank.area) {
                self.advance(other, dir, step);
            }
        }
        for other in 0..self.fixtures.len() {
            let state = self.fixtures[other];
            if !state.is_loose() || state.fixture.speed > 0 || !rides(state.fixture.area) {
                continue;
            }
            let from = state.fixture.area;
            self.push_along(other, dir, step, log);
            let fixture = &mut self.fixtures[other].fixture;
            // A wreck lasts for as long as it is being carried.
            if fixture.kind == FixtureKind::Wreck
                && fixture.area != from
                && let Some(timer) = &mut fixture.timer
            {
                timer.ticks_left = (timer.ticks_left + 1).min(timer.ticks);
            }
        }
        for piece in &mut self.scrap {
            let next = piece.scrap.area.moved(dir, step);
            if rides(next) && Area::FIELD.contains(next) {
                piece.scrap.area = next;
            }
        }
    }
}
