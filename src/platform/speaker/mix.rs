//! From mono performances to one stereo stream.

use std::time::Duration;

use rodio::mixer::{Mixer, mixer};
use rodio::{ChannelCount, SampleRate, Source};

use crate::view::sound::Performance;

const STEREO: ChannelCount = ChannelCount::new(2).unwrap();

/// A mixer whose output never ends and, however much is playing, never reaches full scale.
pub fn master(rate: SampleRate) -> (Mixer, impl Source) {
    let (input, mut mixed) = mixer(STEREO, rate);
    let limited = std::iter::from_fn(move || {
        let sample = 1.5 * mixed.next().unwrap_or(0.0);
        Some(0.95 * sample / (1.0 + sample * sample).sqrt())
    });
    (input, Samples { samples: limited, rate })
}

/// Equal power, and never wholly in one ear.
pub fn panned(gain: f32, pan: f32) -> [f32; 2] {
    [-0.8, 0.8].map(|side| gain * (1.0 + side * pan).sqrt())
}

/// It ends when `gains` has none to give.
pub fn stereo(
    mono: Performance,
    rate: SampleRate,
    gains: impl Fn() -> Option<[f32; 2]>,
) -> impl Source {
    Samples {
        samples: mono.map_while(move |sample| Some(gains()?.map(|gain| sample * gain))).flatten(),
        rate,
    }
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
        effects.iter().for_each(|effect| {
            mixer.add(stereo(effect.perform(RATE.get()), RATE, move || Some(panned(1.0, pan))))
        });
        let samples: Vec<f32> = master.take(48_000).collect();
        [0, 1].map(|side| {
            samples.iter().skip(side).step_by(2).fold(0.0, |peak, sample| sample.abs().max(peak))
        })
    }

    #[test]
    fn every_effect_at_once_is_loud_but_does_not_clip() {
        assert!(
            peaks(&Effect::VARIANTS.repeat(2), 0.0).iter().all(|peak| (0.8..0.96).contains(peak))
        );
    }

    #[test]
    fn a_sound_on_the_left_comes_from_the_left() {
        let [left, right] = peaks(&[Effect::Shot], -1.0);
        assert!(left > 2.0 * right && right > 0.0, "{left} {right}");
    }
}
