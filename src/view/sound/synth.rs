//! A small sound chip. It computes samples as they are played, so no sound takes any memory.

use super::notation::{Score, Track, Wave};

/// Notes fade in and out over this long, so that they do not click.
const RAMP_SECONDS: f32 = 0.002;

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
    played: u32,
    length: u32,
    /// Cycles a sample, and what that is multiplied by with each one.
    frequency: f32,
    slide: f32,
    loudness: f32,
    fade: f32,
    phase: f32,
    noise: u16,
}

impl Performance {
    pub(super) fn new(score: &'static Score, sample_rate: u32, looped: bool) -> Self {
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
            noise: 0x1d2b,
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
        let (mut sum, ramp) = (None, 1.0 / (RAMP_SECONDS * self.sample_rate));
        for voice in &mut self.voices {
            if voice.played < voice.length
                || voice.begin_note(self.sample_rate, self.samples_per_step, self.looped)
            {
                *sum.get_or_insert(0.0) += voice.sample(ramp);
            }
        }
        sum
    }
}

impl Voice {
    fn begin_note(&mut self, sample_rate: f32, samples_per_step: u32, looped: bool) -> bool {
        let notes = &self.track.notes.0;
        let Some(note) =
            notes.get(if looped { self.next_note % notes.len() } else { self.next_note })
        else {
            return false;
        };
        (self.next_note, self.played, self.length) =
            (self.next_note + 1, 0, note.steps * samples_per_step);
        let (from, to) = note.pitch.unwrap_or((1.0, 1.0));
        (self.frequency, self.slide) =
            (from / sample_rate, (to / from).powf(1.0 / self.length as f32));
        self.loudness = note.pitch.map_or(0.0, |_| self.track.volume);
        self.fade = self.loudness * self.track.decay / self.length as f32;
        true
    }

    fn sample(&mut self, ramp: f32) -> f32 {
        self.phase += self.frequency;
        if self.phase >= 1.0 {
            self.phase = (self.phase - 1.0).min(0.999);
            self.noise = self.noise >> 1 | ((self.noise ^ self.noise >> 1) & 1) << 14;
        }
        let wave = match self.track.wave {
            Wave::Square => {
                if self.phase < 0.5 {
                    1.0
                } else {
                    -1.0
                }
            }
            Wave::Pulse => {
                if self.phase < 0.25 {
                    1.2
                } else {
                    -0.4
                }
            }
            Wave::Triangle => (4.0 * self.phase - 2.0).abs() - 1.0,
            Wave::Noise => f32::from(self.noise & 1) * 2.0 - 1.0,
        };
        let edge = self.played.min(self.length - self.played) as f32 * ramp;
        (self.played, self.frequency, self.loudness) =
            (self.played + 1, self.frequency * self.slide, self.loudness - self.fade);
        wave * self.loudness * edge.min(1.0)
    }
}
