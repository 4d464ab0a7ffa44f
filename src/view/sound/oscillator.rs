//! Waves, noise and filters.

use std::f32::consts::TAU;

use serde::Deserialize;

use super::block::{self, BLOCK_FRAMES, Block, PROGRESS, SILENCE};

/// In cycles a sample. Anything higher could not be told from a lower note.
const HIGHEST_FREQUENCY: f32 = 0.45;
/// Two saws of one loudness would cancel each other at every beat.
const SECOND_SAW: f32 = 0.5;
/// A saw whose drop takes this many cycles, divided by `n`, is 4 dB down at its `n`th harmonic.
const DROP_CYCLES: f32 = 0.36;
/// The place in the noise is a fixed-point number with this many bits of fraction.
const NOISE_FRACTION_BITS: u32 = 14;

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Wave {
    #[default]
    Sine,
    Triangle,
    Saw,
    /// High for `duty` of its cycle. That narrows by up to `sweep` as the note dies away.
    Pulse {
        duty: f32,
        sweep: f32,
    },
    /// Two saws, one `ratio` times as high. Nearly in tune, they sound like a section of players.
    Saws {
        ratio: f32,
    },
    /// A sine whose phase is bent, by up to `depth` cycles, by another `ratio` times as high.
    Fm {
        ratio: f32,
        depth: f32,
    },
    /// Its pitch is how often it changes: low rumbles, high hisses.
    Noise,
}

#[derive(Clone, Copy)]
pub struct Timbre {
    /// In cycles a sample.
    pub frequency: f32,
    /// The harmonic at which a saw or a pulse begins to fall away.
    pub brightness: f32,
    /// Falls from 1 to 0 as the note mellows.
    pub bite: f32,
}

#[derive(Default)]
pub struct Oscillator {
    /// In cycles.
    phase: f32,
    second_phase: f32,
    noise_place: u32,
}

impl Oscillator {
    pub fn with_seed(seed: u32) -> Self {
        Self { noise_place: scramble(seed), ..Self::default() }
    }

    pub fn render(&mut self, wave: Wave, timbre: Timbre) -> Block {
        let frequency = timbre.frequency.min(HIGHEST_FREQUENCY);
        let steepness = (timbre.brightness / DROP_CYCLES).min(frequency.recip()).max(2.0);
        let saw = |phase| saw(phase, steepness);
        match wave {
            Wave::Sine => self.shape(frequency, sine),
            Wave::Triangle => self.shape(frequency, triangle),
            Wave::Saw => self.shape(frequency, saw),
            Wave::Pulse { duty, sweep } => {
                let duty = duty - sweep * (1.0 - timbre.bite);
                self.shape(frequency, |phase| saw(phase) - saw(phase + duty))
            }
            Wave::Saws { ratio } => self
                .combine(frequency, ratio, |first, second| saw(first) + SECOND_SAW * saw(second)),
            Wave::Fm { ratio, depth } => {
                let depth = depth * timbre.bite;
                self.combine(frequency, ratio, |first, second| sine(first + depth * sine(second)))
            }
            Wave::Noise => self.noise(timbre.frequency.min(1.0)),
        }
    }

    fn shape(&mut self, frequency: f32, level: impl Fn(f32) -> f32) -> Block {
        let mut block = advance(&mut self.phase, frequency);
        for sample in &mut block {
            *sample = level(*sample);
        }
        block
    }

    fn combine(&mut self, frequency: f32, ratio: f32, level: impl Fn(f32, f32) -> f32) -> Block {
        let mut block = advance(&mut self.phase, frequency);
        let second_phases = advance(&mut self.second_phase, frequency * ratio);
        for (sample, second_phase) in block.iter_mut().zip(&second_phases) {
            *sample = level(*sample, *second_phase);
        }
        block
    }

    fn noise(&mut self, frequency: f32) -> Block {
        let step = (frequency * (1 << NOISE_FRACTION_BITS) as f32) as u32;
        let mut block = SILENCE;
        for sample in &mut block {
            self.noise_place = self.noise_place.wrapping_add(step);
            let random = scramble(self.noise_place >> NOISE_FRACTION_BITS).cast_signed();
            *sample = if random < 0 { -1.0 } else { 1.0 };
        }
        block
    }
}

/// Neighbouring numbers give unrelated ones.
fn scramble(number: u32) -> u32 {
    const ODD_MULTIPLIER: u32 = 0x9e37_79b1;
    let spread = number.wrapping_mul(ODD_MULTIPLIER);
    (spread ^ (spread >> 15)).wrapping_mul(ODD_MULTIPLIER)
}

/// The phase at each frame of the next block.
fn advance(phase: &mut f32, frequency: f32) -> Block {
    let start = *phase;
    let cycles = frequency * BLOCK_FRAMES as f32;
    *phase = wrap(start + cycles);
    let mut phases = PROGRESS;
    for phase in &mut phases {
        *phase = start + cycles * *phase;
    }
    phases
}

/// The same phase, between -0.5 and 0.5.
fn wrap(phase: f32) -> f32 {
    // An `f32` this large has no fraction. Unlike `round`, this works on several samples at once.
    const ROUNDER: f32 = 12_582_912.0;
    phase - ((phase + ROUNDER) - ROUNDER)
}

/// A parabola, corrected to within 0.1%.
fn sine(phase: f32) -> f32 {
    const CORRECTION: f32 = 0.225;
    let phase = wrap(phase);
    let parabola = 8.0 * phase * (1.0 - 2.0 * phase.abs());
    parabola + CORRECTION * parabola * (parabola.abs() - 1.0)
}

fn triangle(phase: f32) -> f32 {
    4.0 * wrap(phase).abs() - 1.0
}

/// Its drop is rounded over `1 / steepness` cycles on each side. Over one sample that is PolyBLEP,
/// which takes out most of the aliasing. Over more, it is a low-pass filter that costs nothing.
fn saw(phase: f32, steepness: f32) -> f32 {
    let phase = wrap(phase);
    let nearness = (1.0 - (0.5 - phase.abs()) * steepness).max(0.0);
    2.0 * phase - (nearness * nearness).copysign(phase)
}

/// One pole, so 6 dB an octave. Cutoffs are in cycles a sample.
#[derive(Default)]
pub struct Filter {
    lows: f32,
}

impl Filter {
    pub fn low_pass(&mut self, block: &mut Block, cutoff: f32) {
        let kept = (-TAU * cutoff).exp();
        let taken = 1.0 - kept;
        // Each pair waits only for the pair before, which makes this twice as fast.
        for [first, second] in block.as_chunks_mut().0 {
            let fresh = taken * (kept * *first + *second);
            *first = kept * self.lows + taken * *first;
            self.lows = kept * kept * self.lows + fresh;
            *second = self.lows;
        }
    }

    pub fn high_pass(&mut self, block: &mut Block, cutoff: f32) {
        let mut lows = *block;
        self.low_pass(&mut lows, cutoff);
        block::add(block, &lows, -1.0);
    }
}
