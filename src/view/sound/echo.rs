//! An echo that goes from the left to the right and back, duller each time.

use super::block::{self, BLOCK_FRAMES, Block, SILENCE, Stereo};
use super::oscillator::Filter;

/// How loud each repeat is beside the one before.
const FEEDBACK: f32 = 0.55;
const CUTOFF_HZ: f32 = 3000.0;

pub struct Echo {
    /// Two delays long: the left ear hears its middle, and the right its end.
    tape: Vec<Block>,
    oldest: usize,
    filter: Filter,
    cutoff: f32,
}

impl Echo {
    pub fn new(delay_ms: f32, sample_rate: f32) -> Self {
        let delay_blocks = (delay_ms / 1000.0 * sample_rate) as usize / BLOCK_FRAMES;
        Self {
            tape: vec![SILENCE; 2 * delay_blocks.max(1)],
            oldest: 0,
            filter: Filter::default(),
            cutoff: CUTOFF_HZ / sample_rate,
        }
    }

    pub fn render(&mut self, mut input: Block, out: &mut Stereo) {
        let middle = (self.oldest + self.tape.len() / 2) % self.tape.len();
        block::add(&mut out.left, &self.tape[middle], FEEDBACK.sqrt());
        block::add(&mut out.right, &self.tape[self.oldest], FEEDBACK);
        block::add(&mut input, &self.tape[self.oldest], FEEDBACK * FEEDBACK);
        self.filter.low_pass(&mut input, self.cutoff);
        self.tape[self.oldest] = input;
        self.oldest = (self.oldest + 1) % self.tape.len();
    }
}
