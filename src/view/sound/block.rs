//! Sound is computed a block at a time. Envelopes and pitches move once a block.

/// About 1.3 ms.
pub const BLOCK_FRAMES: usize = 64;

pub type Block = [f32; BLOCK_FRAMES];

pub const SILENCE: Block = [0.0; BLOCK_FRAMES];

/// At 1, a sound at the field's edge would be wholly in one ear.
const STEREO_WIDTH: f32 = 0.8;

/// How far through a block each frame ends.
pub const PROGRESS: Block = {
    let mut progress = SILENCE;
    let mut frame = 0;
    while frame < BLOCK_FRAMES {
        progress[frame] = (frame + 1) as f32 / BLOCK_FRAMES as f32;
        frame += 1;
    }
    progress
};

pub struct Stereo {
    pub left: Block,
    pub right: Block,
}

impl Stereo {
    pub const SILENCE: Self = Self { left: SILENCE, right: SILENCE };

    /// A sound has the same power wherever it is.
    pub(super) fn add_panned(&mut self, mono: &Block, pan: f32) {
        let lean = STEREO_WIDTH * pan.clamp(-1.0, 1.0);
        add(&mut self.left, mono, (1.0 - lean).sqrt());
        add(&mut self.right, mono, (1.0 + lean).sqrt());
    }

    /// Adds `other` with a gain that moves evenly from `start` to `end`.
    pub(super) fn add_ramped(&mut self, mut other: Self, start: f32, end: f32) {
        ramp(&mut other.left, start, end);
        ramp(&mut other.right, start, end);
        add(&mut self.left, &other.left, 1.0);
        add(&mut self.right, &other.right, 1.0);
    }
}

pub fn add(sum: &mut Block, block: &Block, gain: f32) {
    for (sum, sample) in sum.iter_mut().zip(block) {
        *sum += gain * sample;
    }
}

/// Applies a gain that moves evenly, since one that jumped would click.
pub fn ramp(block: &mut Block, start: f32, end: f32) {
    for (sample, progress) in block.iter_mut().zip(&PROGRESS) {
        *sample *= start + (end - start) * progress;
    }
}

/// `value` moved towards `target` by no more than `step`.
pub fn approach(value: f32, target: f32, step: f32) -> f32 {
    target.clamp(value - step, value + step)
}

pub fn block_seconds(sample_rate: f32) -> f32 {
    BLOCK_FRAMES as f32 / sample_rate
}
