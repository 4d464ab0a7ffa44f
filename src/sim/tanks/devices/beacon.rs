//! A beacon's beam goes round, and dazzles the enemies that it sweeps.

use crate::rules::DeviceKind;
use crate::sim::tanks::Battlefield;
use crate::sim::{Area, Fixture};

const DAZZLED_TICKS: u16 = 110;
const UNIT: i64 = 1024;

#[derive(Clone, Copy)]
pub struct Beam {
    source: Area,
    /// Its length is about 1024.
    pub heading: [i64; 2],
}

/// Of so many ticks of a turn, times [`UNIT`]. Bhaskara's formula needs only whole numbers.
fn sine(ticks: i64) -> i64 {
    let half = i64::from(DeviceKind::BEACON_TURN_TICKS) / 2;
    let within = ticks % half;
    let arch = within * (half - within);
    let size = 16 * arch * UNIT / (5 * half * half - 4 * arch);
    if ticks / half % 2 == 0 { size } else { -size }
}

impl Beam {
    /// It is this many times as long as it is wide to each side.
    pub const SLIMNESS: i64 = 6;

    pub fn of(beacon: &Fixture) -> Self {
        let turn_ticks = i64::from(DeviceKind::BEACON_TURN_TICKS);
        let ticks = beacon.timer.map_or(0, |timer| i64::from(timer.ticks - timer.ticks_left));
        Self { source: beacon.area, heading: [-sine(ticks + turn_ticks / 4), -sine(ticks)] }
    }

    pub fn lights(&self, body: Area) -> bool {
        let [dx, dy] = self.source.offset_to(body).map(i64::from);
        let [right, down] = self.heading;
        let along = dx * right + dy * down;
        let aside = (dx * down - dy * right).abs();
        aside * Self::SLIMNESS < along
    }
}

impl Battlefield {
    pub(super) fn run_beacon(&mut self, index: usize) {
        let beacon = &mut self.fixtures[index].fixture;
        if beacon.timer.is_none() {
            beacon.start_timer(DeviceKind::BEACON_TURN_TICKS);
        }
        let beam = Beam::of(beacon);
        for unit in &mut self.units {
            let crew = unit.tank.crew;
            if !crew.is_player() && !crew.is_boss() && beam.lights(unit.tank.area) {
                unit.stun_ticks = DAZZLED_TICKS;
                unit.brain.lose_track();
            }
        }
    }
}
