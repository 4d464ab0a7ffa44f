//! From mono performances to one stereo stream.

use std::time::Duration;

use rodio::mixer::{Mixer, mixer};
use rodio::{ChannelCount, SampleRate, Source};

use crate::view::sound::Performance;

const STEREO: ChannelCount = ChannelCount::new(2).unwrap();
/// The mix is made this much louder before it is limited.
const LIMITER_DRIVE: f32 = 1.5;
const LIMITER_CEILING: f32 = 0.95;
/// At 1, a sound at the field's edge would be wholly in one ear.
const STEREO_WIDTH: f32 = 0.8;

/// For the left and the right.
pub type Gains = [f32; 2];

/// A mixer whose output never ends and, however much is playing, never reaches full scale.
pub fn master(rate: SampleRate) -> (Mixer, impl Source) {
    let (input, mut mixed) = mixer(STEREO, rate);
    let limited = std::iter::from_fn(move || {
        let sample = LIMITER_DRIVE * mixed.next().unwrap_or(0.0);
        Some(LIMITER_CEILING * sample / (1.0 + sample * sample).sqrt())
    });
    (input, Samples { samples: limited, rate })
}

/// The same power wherever it is.
pub fn panned(gain: f32, pan: f32) -> Gains {
    let left = (1.0 - STEREO_WIDTH * pan).sqrt();
    let right = (1.0 + STEREO_WIDTH * pan).sqrt();
    [gain * left, gain * right]
}

/// It ends when `gains` has none to give.
pub fn stereo(
    mono: Performance,
    rate: SampleRate,
    gains: impl Fn() -> Option<Gains>,
) -> impl Source {
    let frames = mono.map_while(move |sample| {
        let [left, right] = gains()?;
        Some([sample * left, sample * right])
    });
    Samples { samples: frames.flatten(), rate }
}

struct Samples<I> {
    samples: I,
    rate: SampleRate,
}

impl<I: Iterator<Item = f32>> Iterator for Samples<I> {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.samples.next()
    }
}

impl<I: Iterator<Item = f32>> Source for Samples<I> {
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
    use strum::VariantArray;

    use super::*;
    use crate::view::sound::Effect;

    const RATE: SampleRate = SampleRate::new(48_000).unwrap();

    /// The peak on the left and on the right.
    fn peaks(effects: &[Effect], pan: f32) -> [f32; 2] {
        let (mixer, master) = master(RATE);
        for effect in effects {
            mixer.add(stereo(effect.perform(RATE.get()), RATE, move || Some(panned(1.0, pan))));
        }
        let samples: Vec<f32> = master.take(48_000).collect();
        [0, 1].map(|side| {
            samples.iter().skip(side).step_by(2).fold(0.0, |peak, sample| sample.abs().max(peak))
        })
    }

    #[test]
    fn every_effect_at_once_is_loud_but_does_not_clip() {
        for peak in peaks(&Effect::VARIANTS.repeat(2), 0.0) {
            assert!((0.8..0.96).contains(&peak), "{peak}");
        }
    }

    #[test]
    fn a_sound_on_the_left_comes_from_the_left() {
        let [left, right] = peaks(&[Effect::Shot], -1.0);
        assert!(left > 2.0 * right && right > 0.0, "{left} {right}");
    }
}
