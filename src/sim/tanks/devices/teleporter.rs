//! A teleporter sends the tank or the loose thing that comes onto it to its twin, as soon as there
//! is room there. Neither is sent again until it has left.

use crate::rules::{DeviceKind, FixtureKind};
use crate::sim::event::Log;
use crate::sim::tanks::{Battlefield, relays};
use crate::sim::{Area, Happening, px};

const TELEPORTER: FixtureKind = FixtureKind::Device(DeviceKind::Teleporter);

impl Battlefield {
    pub(super) fn run_teleporter(&mut self, index: usize, log: &mut Log) {
        let pad = self.fixtures[index].fixture;
        let Some(mouth) = relays::mouth_of(&pad) else { return };
        let Some(twin) = relays::twin_of(&pad, self.fixtures()).map(|twin| twin.area) else {
            return;
        };
        let arrival = |body: Area| {
            let fits = body.size[0] <= px(TELEPORTER.size_px());
            (fits && mouth.overlaps(body.middle()))
                .then(|| Area::around(twin.center(), body.size[0]))
        };
        for other in 0..self.units.len() {
            let unit = &self.units[other];
            let from = unit.tank.area;
            if let Some(to) = arrival(from)
                && !unit.has_warped
                && self.is_free(to, Some(unit.tank.id))
            {
                let unit = &mut self.units[other];
                unit.tank.area = to;
                unit.has_warped = true;
                unit.brain.forget_route();
                log_warp(from, to, log);
            }
        }
        for other in 0..self.fixtures.len() {
            let state = self.fixtures[other];
            let from = state.fixture.area;
            if let Some(to) = arrival(from)
                && state.is_loose()
                && !state.has_warped
                && self.is_free(to, None)
            {
                self.fixtures[other].fixture.area = to;
                self.fixtures[other].has_warped = true;
                log_warp(from, to, log);
            }
        }
    }

    /// Whatever has left the teleporter that it came out of may be sent again.
    pub(in crate::sim::tanks) fn note_who_left_teleporters(&mut self) {
        for index in 0..self.units.len() {
            let unit = &self.units[index];
            self.units[index].has_warped = unit.has_warped && self.is_on_teleporter(unit.tank.area);
        }
        for index in 0..self.fixtures.len() {
            let state = &self.fixtures[index];
            self.fixtures[index].has_warped =
                state.has_warped && self.is_on_teleporter(state.fixture.area);
        }
    }

    fn is_on_teleporter(&self, body: Area) -> bool {
        let mut mouths = self.fixtures_of(TELEPORTER).filter_map(relays::mouth_of);
        mouths.any(|mouth| mouth.overlaps(body.middle()))
    }
}

fn log_warp(from: Area, to: Area, log: &mut Log) {
    log.add(from, Happening::Warped);
    log.add(to, Happening::Warped);
}
