//! A gate is shut, and a portcullis open, unless its switch is thrown. Anyone can crank a gate open
//! by pushing at it, so none walls anybody in.

use crate::map::CellSet;
use crate::rules::{FixtureKind, Terrain, seconds};
use crate::sim::event::Log;
use crate::sim::tanks::Battlefield;
use crate::sim::{Area, Fixture, Happening, px};

const CRANK_TICKS: u16 = 100;
const CRANKED_OPEN_TICKS: u16 = seconds(2);

impl Battlefield {
    pub(super) fn run_gate(&mut self, index: usize, log: &mut Log) {
        let state = &mut self.fixtures[index];
        state.held_ticks = state.held_ticks.saturating_sub(1);
        let is_held_open = state.held_ticks > 0;
        let Fixture { link, area, is_on: is_shut, timer, .. } = state.fixture;
        if !is_shut || !self.is_pushed(area) {
            self.fixtures[index].fixture.timer = None;
        } else if timer.is_none() {
            self.fixtures[index].fixture.start_timer(CRANK_TICKS);
        }
        self.set_shut(index, !is_held_open && !self.is_thrown(link), log);
    }

    pub(super) fn run_portcullis(&mut self, index: usize, log: &mut Log) {
        let Fixture { link, timer, .. } = self.fixtures[index].fixture;
        self.set_shut(index, timer.is_none() && self.is_thrown(link), log);
    }

    pub(super) fn crank_open(&mut self, index: usize) {
        self.fixtures[index].held_ticks = CRANKED_OPEN_TICKS;
    }

    fn is_pushed(&self, gate: Area) -> bool {
        let faces_it = |area: Area, dir| area.ahead(dir, px(2)).overlaps(gate);
        self.tanks().any(|tank| faces_it(tank.area, tank.dir))
            || self.fixtures_of(FixtureKind::Convoy).any(|convoy| faces_it(convoy.area, convoy.dir))
    }

    fn set_shut(&mut self, index: usize, is_wanted_shut: bool, log: &mut Log) {
        let mut gate = self.fixtures[index].fixture;
        let was_shut = gate.is_on;
        match (was_shut, is_wanted_shut) {
            (false, true) => self.shut_if_clear(&mut gate),
            (true, false) => self.open(&mut gate),
            (true, true) | (false, false) => {}
        }
        if gate.is_on != was_shut {
            log.add(gate.area, Happening::Moved);
            self.fixtures[index].fixture = gate;
        }
    }

    pub(super) fn shut_if_clear(&mut self, gate: &mut Fixture) {
        let is_under = |area: Area| area.overlaps(gate.area);
        let is_clear = self.is_vacant(gate.area, None)
            && !self.fixtures_of(FixtureKind::Convoy).any(|convoy| is_under(convoy.area));
        if is_clear {
            gate.is_on = true;
            let ground = CellSet::of(&gate.area.cells()) & self.grid.cells_of(Terrain::Empty);
            self.grid.paint(&ground, Terrain::Barrier);
        }
    }

    pub(super) fn open(&mut self, gate: &mut Fixture) {
        gate.is_on = false;
        let bars = CellSet::of(&gate.area.cells()) & *self.grid.barriers();
        self.grid.paint(&bars, Terrain::Empty);
    }
}
