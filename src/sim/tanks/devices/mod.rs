//! The machines that a map places. They are fixtures, and each has a file of its own here. Mirrors
//! only stand there: what they do is in [`super::relays`].

mod beacon;
mod belt;
mod block;
mod crusher;
mod gate;
mod switch;
mod teleporter;

use super::Battlefield;
use super::fixtures::FixtureState;
use super::harm::Hit;
use crate::map::Device;
use crate::rules::{DeviceKind, FixtureKind, seconds};
use crate::sim::event::Log;
use crate::sim::{Area, Happening, px};

pub use beacon::Beam;

/// Devices are brought into line with the boss's phase this often.
const REBUILD_EVERY_TICKS: u32 = 15;
const BLOCKS_RETURN_EVERY_TICKS: u16 = seconds(10);

fn area_of(device: &Device) -> Area {
    Area {
        at: device.at.map(|start| px(start.into())),
        size: device.size.map(|side| px(side.into())),
    }
}

impl Battlefield {
    pub(super) fn lay_out_devices(&mut self) {
        for number in 0..self.given.map.things.devices.len() {
            if self.given.map.things.devices[number].is_there_in(self.arena_phase) {
                self.build(number);
            }
        }
    }

    /// Says whether there was room.
    fn build(&mut self, number: usize) -> bool {
        let device = self.given.map.things.devices[number];
        let mut state = FixtureState::new(FixtureKind::Device(device.kind), area_of(&device));
        if state.fixture.is_solid() && !self.is_free(state.fixture.area, None) {
            return false;
        }
        state.device = Some(number as u8);
        state.fixture.dir = device.dir;
        state.fixture.link = device.link;
        match device.kind {
            DeviceKind::Crusher if device.link == 0 => {
                state.fixture.start_timer(crusher::first_wait_ticks(number));
            }
            DeviceKind::Gate => self.shut_if_clear(&mut state.fixture),
            _ => {}
        }
        self.add_fixture(state);
        true
    }

    /// A boss's phases take devices away and bring others, and a broken block comes back.
    pub(super) fn rebuild_arena(&mut self, log: &mut Log) {
        if !log.tick.is_multiple_of(REBUILD_EVERY_TICKS) {
            return;
        }
        let phase =
            self.tanks().find(|tank| tank.crew.is_boss()).map(|boss| boss.phase() as u8 + 1);
        self.arena_phase = phase.unwrap_or(self.arena_phase);
        let are_blocks_due = log.tick.is_multiple_of(BLOCKS_RETURN_EVERY_TICKS.into());
        for number in 0..self.given.map.things.devices.len() {
            let device = self.given.map.things.devices[number];
            let standing =
                self.fixtures.iter().position(|state| state.device == Some(number as u8));
            let has_changed = match (standing, device.is_there_in(self.arena_phase)) {
                (Some(index), false) => {
                    self.dismantle(index);
                    true
                }
                (None, true) if device.kind != DeviceKind::Block || are_blocks_due => {
                    self.build(number)
                }
                _ => false,
            };
            if has_changed {
                log.add(area_of(&device), Happening::Rebuilt);
            }
        }
    }

    fn dismantle(&mut self, index: usize) {
        let mut state = self.fixtures.remove(index);
        if let FixtureKind::Device(DeviceKind::Gate | DeviceKind::Portcullis) = state.fixture.kind {
            self.open(&mut state.fixture);
        }
    }

    pub(super) fn run_device(&mut self, index: usize, kind: DeviceKind, log: &mut Log) {
        match kind {
            DeviceKind::Switch => self.run_switch(index, log),
            DeviceKind::Gate => self.run_gate(index, log),
            DeviceKind::Portcullis => self.run_portcullis(index, log),
            DeviceKind::Beacon => self.run_beacon(index),
            DeviceKind::Block => self.run_block(index, log),
            DeviceKind::Teleporter => self.run_teleporter(index, log),
            DeviceKind::Belt => self.run_belt(index, log),
            DeviceKind::Crusher => self.run_crusher(index),
            DeviceKind::Drawbridge | DeviceKind::Mirror => {}
        }
    }

    /// Its timer has ended.
    pub(super) fn run_out_device(&mut self, index: usize, kind: DeviceKind, log: &mut Log) {
        match kind {
            DeviceKind::Gate => self.crank_open(index),
            DeviceKind::Portcullis | DeviceKind::Crusher => self.slam(index, kind, log),
            DeviceKind::Drawbridge => self.raise_bridge(index, log),
            DeviceKind::Block => self.fixtures[index].fixture.speed = 0,
            DeviceKind::Switch
            | DeviceKind::Beacon
            | DeviceKind::Mirror
            | DeviceKind::Teleporter
            | DeviceKind::Belt => {}
        }
    }

    pub(super) fn hit_device(&mut self, index: usize, kind: DeviceKind, hit: Hit, log: &mut Log) {
        match kind {
            DeviceKind::Switch => self.hit_switch(index, hit, log),
            DeviceKind::Block => self.hit_wreck(index, hit, log),
            DeviceKind::Gate
            | DeviceKind::Portcullis
            | DeviceKind::Drawbridge
            | DeviceKind::Beacon
            | DeviceKind::Mirror
            | DeviceKind::Teleporter
            | DeviceKind::Belt
            | DeviceKind::Crusher => {}
        }
    }
}
