//! A crusher, or a portcullis, comes down on whatever is under it.

use crate::rules::{DeviceKind, Hazard};
use crate::sim::event::Log;
use crate::sim::tanks::Battlefield;
use crate::sim::tanks::harm::{Blast, Hit, Shape};
use crate::sim::{Happening, px};

const DAMAGE: u8 = 6;
/// It harms only as it lands.
const DOWN_TICKS: u16 = 18;
/// It spares what only sticks in by this much.
const GRAZE_PX: i32 = 4;
/// Each of a map's crushers comes down this long after the one before it.
const STAGGER_TICKS: u16 = 50;

/// `number` is its place among the map's devices.
pub fn first_wait_ticks(number: usize) -> u16 {
    DeviceKind::CRUSHER_TICKS + number as u16 * STAGGER_TICKS % DeviceKind::CRUSHER_TICKS
}

impl Battlefield {
    pub(super) fn run_crusher(&mut self, index: usize) {
        let state = &mut self.fixtures[index];
        state.held_ticks = state.held_ticks.saturating_sub(1);
        state.fixture.is_on = state.held_ticks > 0;
    }

    pub(super) fn slam(&mut self, index: usize, kind: DeviceKind, log: &mut Log) {
        let state = &mut self.fixtures[index];
        if kind == DeviceKind::Crusher && state.fixture.link == 0 {
            state.fixture.start_timer(DeviceKind::CRUSHER_TICKS);
        }
        if kind == DeviceKind::Crusher {
            state.held_ticks = DOWN_TICKS;
        }
        let area = state.fixture.area;
        let hit = Hit::blunt(state.by.setting_off(Hazard::Crusher), DAMAGE);
        log.add(area, Happening::Slammed);
        self.set_off(Blast::new(hit, Shape::Box(area.grown(-px(GRAZE_PX)))));
    }
}
