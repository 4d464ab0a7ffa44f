//! A small sound chip. It computes samples as they are played, so no sound takes any memory.

use super::notation::{Pitch, Score, Track, Wave};

/// Notes fade in and out over this long, so that they do not click.
const RAMP_SECONDS: f32 = 0.002;
/// A rest is played as a note with no loudness.
const REST: Pitch = Pitch { start_hz: 1.0, end_hz: 1.0 };
/// Keeps the phase below 1 even for a note that is higher than the sample rate.
const LATEST_PHASE: f32 = 0.999;
const NOISE_SEED: u16 = 0x1d2b;

/// A wave that is high for the first `duty` of its cycle. Its levels average to nothing.
struct Rectangle {
    duty: f32,
    high: f32,
    low: f32,
}

const SQUARE: Rectangle = Rectangle { duty: 0.5, high: 1.0, low: -1.0 };
const PULSE: Rectangle = Rectangle { duty: 0.25, high: 1.2, low: -0.4 };

impl Rectangle {
    fn level(&self, phase: f32) -> f32 {
        if phase < self.duty { self.high } else { self.low }
    }
}

/// The mono samples of an effect or a tune.
pub struct Performance {
    voices: Vec<Voice>,
    sample_rate: f32,
    samples_per_step: u32,
    looped: bool,
}

struct Voice {
    track: &'static Track,
    next_note: usize,
    /// How many of the note's `length` samples have been played.
    played: u32,
    length: u32,
    /// Cycles a sample.
    frequency: f32,
    /// What each sample multiplies the frequency by.
    slide: f32,
    loudness: f32,
    /// What each sample takes from the loudness.
    fade: f32,
    phase: f32,
    /// A shift register of 15 bits.
    noise: u16,
}

impl Performance {
    pub(super) fn once(score: &'static Score, sample_rate: u32) -> Self {
        Self::new(score, sample_rate, false)
    }

    pub(super) fn looping(score: &'static Score, sample_rate: u32) -> Self {
        Self::new(score, sample_rate, true)
    }

    fn new(score: &'static Score, sample_rate: u32, looped: bool) -> Self {
        let voice = |track| Voice {
            track,
            next_note: 0,
            played: 0,
            length: 0,
            frequency: 0.0,
            slide: 1.0,
            loudness: 0.0,
            fade: 0.0,
            phase: 0.0,
            noise: NOISE_SEED,
        };
        let samples_per_step = (sample_rate * score.step_ms / 1000).max(1);
        Self {
            voices: score.tracks.iter().map(voice).collect(),
            sample_rate: sample_rate as f32,
            samples_per_step,
            looped,
        }
    }
}

impl Iterator for Performance {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let ramp = 1.0 / (RAMP_SECONDS * self.sample_rate);
        let mut sum = 0.0;
        let mut is_playing = false;
        for voice in &mut self.voices {
            if !voice.is_playing() {
                voice.begin_next_note(self.sample_rate, self.samples_per_step, self.looped);
            }
            if voice.is_playing() {
                sum += voice.sample(ramp);
                is_playing = true;
            }
        }
        is_playing.then_some(sum)
    }
}

impl Voice {
    fn is_playing(&self) -> bool {
        self.played < self.length
    }

    /// Does nothing once the track has ended.
    fn begin_next_note(&mut self, sample_rate: f32, samples_per_step: u32, looped: bool) {
        let notes = &self.track.notes.0;
        let index = if looped { self.next_note % notes.len() } else { self.next_note };
        let Some(note) = notes.get(index) else { return };
        self.next_note += 1;
        self.played = 0;
        self.length = note.steps * samples_per_step;
        let pitch = note.pitch.unwrap_or(REST);
        self.frequency = pitch.start_hz / sample_rate;
        self.slide = (pitch.end_hz / pitch.start_hz).powf(1.0 / self.length as f32);
        self.loudness = if note.pitch.is_some() { self.track.volume } else { 0.0 };
        self.fade = self.loudness * self.track.decay / self.length as f32;
    }

    fn sample(&mut self, ramp: f32) -> f32 {
        self.phase += self.frequency;
        if self.phase >= 1.0 {
            self.phase = (self.phase - 1.0).min(LATEST_PHASE);
            let feedback = (self.noise ^ (self.noise >> 1)) & 1;
            self.noise = (self.noise >> 1) | (feedback << 14);
        }
        let level = match self.track.wave {
            Wave::Square => SQUARE.level(self.phase),
            Wave::Pulse => PULSE.level(self.phase),
            Wave::Triangle => (4.0 * self.phase - 2.0).abs() - 1.0,
            Wave::Noise => f32::from(self.noise & 1) * 2.0 - 1.0,
        };
        let from_nearer_end = self.played.min(self.length - self.played);
        let envelope = (from_nearer_end as f32 * ramp).min(1.0);
        self.played += 1;
        self.frequency *= self.slide;
        self.loudness -= self.fade;
        level * self.loudness * envelope
    }
}
