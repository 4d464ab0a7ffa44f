//! Any hit throws a switch. What is linked to it changes for a few seconds, and then changes back,
//! so no switch can leave a stage unwinnable.

use crate::map::CellSet;
use crate::rules::{DeviceKind, FixtureKind, Terrain};
use crate::sim::event::Log;
use crate::sim::tanks::Battlefield;
use crate::sim::tanks::harm::{Hit, Source};
use crate::sim::{Fixture, Happening};

const SWITCH: FixtureKind = FixtureKind::Device(DeviceKind::Switch);

impl Battlefield {
    /// Switches with the same link move as one.
    pub(super) fn hit_switch(&mut self, index: usize, hit: Hit, log: &mut Log) {
        let Fixture { link, timer, area, .. } = self.fixtures[index].fixture;
        if timer.is_some() {
            hit.glance_off(log);
            return;
        }
        log.add(area, Happening::Switched);
        for other in 0..self.fixtures.len() {
            if self.fixtures[other].fixture.link == link {
                self.engage(other, hit.source, log);
            }
        }
    }

    pub(super) fn run_switch(&mut self, index: usize, log: &mut Log) {
        let Fixture { link, timer, is_on, .. } = self.fixtures[index].fixture;
        let is_due = timer.is_none_or(|timer| timer.ticks_left <= DeviceKind::SWITCH_REST_TICKS);
        if !is_on || !is_due {
            return;
        }
        for other in 0..self.fixtures.len() {
            if self.fixtures[other].fixture.link == link {
                self.release(other, log);
            }
        }
    }

    pub(super) fn is_thrown(&self, link: u8) -> bool {
        self.fixtures_of(SWITCH).any(|switch| switch.link == link && switch.is_on)
    }

    fn engage(&mut self, index: usize, by: Source, log: &mut Log) {
        let state = &mut self.fixtures[index];
        let FixtureKind::Device(kind) = state.fixture.kind else { return };
        state.by = by;
        let fixture = &mut state.fixture;
        match kind {
            DeviceKind::Switch => {
                fixture.is_on = true;
                fixture.start_timer(DeviceKind::THROWN_TICKS + DeviceKind::SWITCH_REST_TICKS);
            }
            DeviceKind::Portcullis | DeviceKind::Drawbridge | DeviceKind::Crusher => {
                fixture.start_timer(DeviceKind::WARNING_TICKS);
            }
            DeviceKind::Mirror | DeviceKind::Belt => {
                fixture.is_on = true;
                turn_round(fixture, log);
            }
            DeviceKind::Gate | DeviceKind::Beacon | DeviceKind::Block | DeviceKind::Teleporter => {}
        }
    }

    fn release(&mut self, index: usize, log: &mut Log) {
        let fixture = &mut self.fixtures[index].fixture;
        let FixtureKind::Device(kind) = fixture.kind else { return };
        match kind {
            DeviceKind::Switch => fixture.is_on = false,
            DeviceKind::Drawbridge if fixture.is_on => {
                fixture.is_on = false;
                let holes = CellSet::of(&fixture.area.cells()) & *self.grid.holes();
                self.grid.paint(&holes, Terrain::Empty);
                log.add(fixture.area, Happening::Moved);
            }
            DeviceKind::Mirror | DeviceKind::Belt if fixture.is_on => {
                fixture.is_on = false;
                turn_round(fixture, log);
            }
            _ => {}
        }
    }

    pub(super) fn raise_bridge(&mut self, index: usize, log: &mut Log) {
        let state = &mut self.fixtures[index];
        state.fixture.is_on = true;
        let area = state.fixture.area;
        let by = state.by;
        log.add(area, Happening::Moved);
        let deck = CellSet::of(&area.cells()) & self.grid.cells_of(Terrain::Empty);
        self.flood(deck, Terrain::Empty, by, log);
    }

    pub(in crate::sim::tanks) fn swivel_mirrors(&mut self, log: &mut Log) {
        for state in &mut self.fixtures {
            if state.fixture.kind == FixtureKind::Device(DeviceKind::Mirror) {
                turn_round(&mut state.fixture, log);
            }
        }
    }
}

/// A belt runs the other way, and a mirror leans the other way.
fn turn_round(fixture: &mut Fixture, log: &mut Log) {
    let is_belt = fixture.kind == FixtureKind::Device(DeviceKind::Belt);
    fixture.dir = if is_belt { fixture.dir.opposite() } else { fixture.dir.clockwise() };
    log.add(fixture.area, Happening::Moved);
}
