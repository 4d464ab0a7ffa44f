//! One note, from its attack to the end of its release.

use std::f32::consts::TAU;

use super::block::{self, Block, block_seconds};
use super::harmony::hertz;
use super::oscillator::{Filter, Oscillator, Timbre};
use super::score::Note;

const VIBRATO_HZ: f32 = 5.5;
/// Vibrato grows over this long, so that short notes stay plain.
const VIBRATO_GROWS_MS: f32 = 450.0;
/// A note that has died away to this share of its loudness is dropped.
const INAUDIBLE: f32 = 0.015;

pub struct Voice {
    pub note: Note,
    held_ms: f32,
    age_ms: f32,
    /// Where the last block ended.
    gain: f32,
    oscillator: Oscillator,
    low_pass: Filter,
    high_pass: Filter,
}

impl Voice {
    pub fn new(note: Note, step_ms: f32) -> Self {
        Self {
            held_ms: note.steps as f32 * step_ms,
            age_ms: 0.0,
            gain: 0.0,
            // No two strokes of a drum are quite alike.
            oscillator: Oscillator::with_seed(note.start),
            low_pass: Filter::default(),
            high_pass: Filter::default(),
            note,
        }
    }

    pub fn has_ended(&self) -> bool {
        self.age_ms > 0.0 && self.gain == 0.0
    }

    pub fn render(&mut self, sample_rate: f32) -> Block {
        let instrument = self.note.instrument;
        let frequency = hertz(self.pitch()) / sample_rate;
        let bite = self.dying(instrument.mellow_ms);
        let brightness = instrument.brightness + instrument.flare * bite;
        let timbre = Timbre { frequency, brightness, bite };
        let mut block = self.oscillator.render(instrument.wave, timbre);
        if let Some(ratio) = instrument.low_pass {
            self.low_pass.low_pass(&mut block, ratio * frequency);
        }
        if let Some(cutoff_hz) = instrument.high_pass_hz {
            self.high_pass.high_pass(&mut block, cutoff_hz / sample_rate);
        }
        self.age_ms += 1000.0 * block_seconds(sample_rate);
        let gain = self.note.volume * instrument.gain * self.envelope();
        block::ramp(&mut block, self.gain, gain);
        self.gain = gain;
        block
    }

    /// Falls from 1 towards 0, by about two thirds in each `ms`.
    fn dying(&self, ms: f32) -> f32 {
        (-self.age_ms / ms).exp()
    }

    /// How much of the written note has been played, from 0 to 1.
    fn progress(&self) -> f32 {
        (self.age_ms / self.held_ms).min(1.0)
    }

    fn pitch(&self) -> f32 {
        let instrument = self.note.instrument;
        let mut pitch = self.note.pitch as f32 + self.note.slide as f32 * self.progress();
        if instrument.bend != 0.0 {
            pitch += instrument.bend * self.dying(instrument.bend_ms);
        }
        if instrument.vibrato != 0.0 {
            let depth = instrument.vibrato * (self.age_ms / VIBRATO_GROWS_MS).min(1.0);
            pitch += depth * (TAU * VIBRATO_HZ * self.age_ms / 1000.0).sin();
        }
        pitch
    }

    fn envelope(&self) -> f32 {
        let instrument = self.note.instrument;
        let attack = (self.age_ms / instrument.attack_ms).min(1.0);
        let decay =
            instrument.sustain + (1.0 - instrument.sustain) * self.dying(instrument.decay_ms);
        let fade = 1.0 - self.note.fade * self.progress();
        let released = ((self.age_ms - self.held_ms) / instrument.release_ms).clamp(0.0, 1.0);
        let left = decay * fade * (1.0 - released).powi(2);
        if left < INAUDIBLE { 0.0 } else { attack * left }
    }
}
