//! The rumble of a player's tank.

use std::f32::consts::TAU;

use super::block::{self, Stereo, approach, block_seconds};
use super::oscillator::{Oscillator, Timbre, Wave};

const WAVE: Wave = Wave::Saws { ratio: 0.51 };
const IDLE_HZ: f32 = 46.0;
const TOP_HZ: f32 = 116.0;
/// Each player's engine is this much higher than the one before, so that two do not throb.
const PLAYER_SPACING: f32 = 0.13;
const BRIGHTNESS: f32 = 7.0;
const IDLE_GAIN: f32 = 0.006;
const TOP_GAIN: f32 = 0.06;
/// The tracks clank once in this many cycles.
const CYCLES_A_CLANK: f32 = 6.0;
const CLANK_DEPTH: f32 = 0.3;
/// How long the pitch would take from idling to top speed.
const REV_SECONDS: f32 = 0.45;
const FADE_SECONDS: f32 = 0.15;
const PAN_SECONDS: f32 = 0.1;
/// A steady drone tires the ear, so on a long drive it sinks to this share of its loudness.
const CRUISING_SHARE: f32 = 0.5;
const CRUISE_SECONDS: f32 = 3.0;

/// What one tank is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Driving {
    /// Of the top speed.
    pub speed_percent: u8,
    /// From -100 on the left to 100 on the right.
    pub pan_percent: i8,
}

#[derive(Default)]
pub struct Engine {
    player: usize,
    /// From 0 when idling to 1 at top speed.
    revs: f32,
    /// From 0 as it pulls away to 1 on a long drive.
    cruising: f32,
    pan: f32,
    loudness: f32,
    /// In cycles.
    clank_phase: f32,
    /// Where the last block ended.
    gain: f32,
    oscillator: Oscillator,
}

impl Engine {
    pub fn of_player(player: usize) -> Self {
        Self { player, ..Self::default() }
    }

    pub fn render(&mut self, driving: Option<Driving>, sample_rate: f32, out: &mut Stereo) {
        if driving.is_none() && self.gain == 0.0 {
            return;
        }
        let seconds = block_seconds(sample_rate);
        self.follow(driving, seconds);
        let tuning = 1.0 + PLAYER_SPACING * self.player as f32;
        let hz = tuning * (IDLE_HZ + (TOP_HZ - IDLE_HZ) * self.revs);
        self.clank_phase = (self.clank_phase + seconds * hz / CYCLES_A_CLANK).fract();
        let gain = self.loudness * (1.0 + CLANK_DEPTH * (TAU * self.clank_phase).sin());
        let timbre = Timbre { frequency: hz / sample_rate, brightness: BRIGHTNESS, bite: 0.0 };
        let mut block = self.oscillator.render(WAVE, timbre);
        block::ramp(&mut block, self.gain, gain);
        self.gain = gain;
        out.add_panned(&block, self.pan);
    }

    fn follow(&mut self, driving: Option<Driving>, seconds: f32) {
        let speed = driving.map_or(0.0, |driving| f32::from(driving.speed_percent) / 100.0);
        self.revs = approach(self.revs, speed, seconds / REV_SECONDS);
        let cruising = if speed > 0.0 { 1.0 } else { 0.0 };
        self.cruising = approach(self.cruising, cruising, seconds / CRUISE_SECONDS);
        let mut loudness = 0.0;
        if let Some(driving) = driving {
            let pan = f32::from(driving.pan_percent) / 100.0;
            self.pan = approach(self.pan, pan, seconds / PAN_SECONDS);
            let share = 1.0 - (1.0 - CRUISING_SHARE) * self.cruising;
            loudness = IDLE_GAIN + (TOP_GAIN - IDLE_GAIN) * self.revs * share;
        }
        self.loudness = approach(self.loudness, loudness, TOP_GAIN * seconds / FADE_SECONDS);
    }
}
