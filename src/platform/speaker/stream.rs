//! The mixer's blocks, as the endless stream of samples that a device takes.

use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rodio::{ChannelCount, SampleRate, Source};

use crate::view::sound::{BLOCK_FRAMES, Controls, Mixer, Sound, Stereo};

const STEREO: ChannelCount = ChannelCount::new(2).unwrap();

/// The game writes these on every tick. Unlike a message, that wakes no thread.
pub type SharedControls = Arc<Mutex<Controls>>;

pub struct Stream {
    mixer: Mixer,
    rate: SampleRate,
    sounds: Receiver<Sound>,
    shared: SharedControls,
    controls: Controls,
    block: Stereo,
    /// Counts both sides.
    samples_taken: usize,
}

impl Stream {
    pub fn new(rate: SampleRate, sounds: Receiver<Sound>, shared: SharedControls) -> Self {
        Self {
            mixer: Mixer::new(rate.get()),
            rate,
            sounds,
            shared,
            controls: Controls::default(),
            block: Stereo::SILENCE,
            samples_taken: 0,
        }
    }

    fn refill(&mut self) {
        // The device cannot wait. If the game is writing, the last controls do for one more block.
        if let Ok(controls) = self.shared.try_lock() {
            self.controls = *controls;
        }
        for sound in self.sounds.try_iter() {
            self.mixer.start(sound);
        }
        self.block = self.mixer.render(&self.controls);
        self.samples_taken = 0;
    }
}

impl Iterator for Stream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.samples_taken == 2 * BLOCK_FRAMES {
            self.refill();
        }
        let is_left = self.samples_taken.is_multiple_of(2);
        let side = if is_left { &self.block.left } else { &self.block.right };
        let sample = side[self.samples_taken / 2];
        self.samples_taken += 1;
        Some(sample)
    }
}

impl Source for Stream {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        STEREO
    }

    fn sample_rate(&self) -> SampleRate {
        self.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::sync_channel;

    use super::*;
    use crate::view::sound::{Cue, Effect};

    #[test]
    fn a_sound_on_the_left_comes_from_the_left() {
        let (sounds, received) = sync_channel(1);
        let controls = Controls { effects_gain: 1.0, ..Controls::default() };
        let rate = SampleRate::new(48_000).unwrap();
        let stream = Stream::new(rate, received, Arc::new(Mutex::new(controls)));
        sounds.send(Sound::Effect(Cue { pan: -1.0, ..Effect::Shot.centered() })).unwrap();
        let samples: Vec<f32> = stream.take(48_000).collect();
        let [left, right] = [0, 1].map(|side| {
            samples.iter().skip(side).step_by(2).fold(0.0, |peak, sample| sample.abs().max(peak))
        });
        assert!(left > 2.0 * right && right > 0.0, "{left} {right}");
    }
}
