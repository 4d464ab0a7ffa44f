//! Sound output. The device is opened on a thread of its own, so the first frame never waits for
//! it, and without one the game plays on in silence.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU32, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::{Duration, Instant};

use rodio::mixer::{Mixer, mixer};
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source};

use crate::store::Settings;
use crate::view::sound::{Cue, Music, Performance};

const STEREO: ChannelCount = ChannelCount::new(2).unwrap();
/// About 11 ms.
const BUFFER_FRAMES: u32 = 512;
/// A missing or unplugged device is looked for this often.
const RETRY: Duration = Duration::from_secs(5);
/// After this much silence the device is let go, so that a paused game costs nothing.
const DOZE: Duration = Duration::from_secs(4);

enum Order {
    Effect(Cue, f32),
    Music(Option<Music>),
}

pub struct Speaker {
    orders: SyncSender<Order>,
    music: Option<Music>,
    music_percent: Arc<AtomicU8>,
}

impl Speaker {
    pub fn open() -> Self {
        let ((orders, received), music_percent) = (sync_channel(64), Arc::new(AtomicU8::new(0)));
        let percent = Arc::clone(&music_percent);
        std::thread::spawn(move || serve(&received, &percent));
        Self { orders, music: None, music_percent }
    }

    pub fn play(&mut self, cues: &[Cue], music: Option<Music>, settings: &Settings) {
        self.music_percent.store(settings.music_percent, Relaxed);
        let music = music.filter(|_| settings.music_percent > 0);
        if music != self.music && self.orders.try_send(Order::Music(music)).is_ok() {
            self.music = music;
        }
        for (index, &cue) in cues.iter().enumerate().filter(|_| settings.effects_percent > 0) {
            // The same effect twice in one tick would only be louder.
            if !cues[..index].iter().any(|earlier| earlier.effect == cue.effect) {
                _ = self.orders.try_send(Order::Effect(cue, gain(settings.effects_percent)));
            }
        }
    }
}

/// Equal steps of the setting sound about equal.
fn gain(percent: u8) -> f32 {
    let level = f32::from(percent.min(100)) / 100.0;
    level * (1.0 + level) / 2.0
}

struct Output {
    _sink: MixerDeviceSink,
    mixer: Mixer,
    rate: SampleRate,
    is_lost: Arc<AtomicBool>,
}

fn serve(orders: &Receiver<Order>, music_percent: &Arc<AtomicU8>) {
    // ALSA prints to the terminal when it finds no device, unless it is given somewhere else.
    #[cfg(target_os = "linux")]
    let _alsa_messages = alsa::Output::local_error_handler();
    let (mut output, mut music, mut failed_at) = (None::<Output>, None, None::<Instant>);
    // Each tune plays for as long as this is the number that it started with.
    let tune_number = Arc::new(AtomicU32::new(0));
    loop {
        let order = match orders.recv_timeout(DOZE) {
            Err(RecvTimeoutError::Disconnected) => return,
            order => order.ok(),
        };
        let mut starts_tune = false;
        if let Some(Order::Music(wanted)) = order {
            (music, starts_tune) = (wanted, true);
            tune_number.fetch_add(1, Relaxed);
        }
        let is_needed = order.is_some() || music.is_some();
        output.take_if(|output| !is_needed || output.is_lost.load(Relaxed));
        if is_needed && output.is_none() && failed_at.is_none_or(|at| at.elapsed() > RETRY) {
            (output, starts_tune) = (Output::open(), true);
            failed_at = output.is_none().then(Instant::now);
        }
        let Some(Output { mixer, rate, .. }) = &output else { continue };
        if let Some(music) = music.filter(|_| starts_tune) {
            let (current, own, percent) =
                (Arc::clone(&tune_number), tune_number.load(Relaxed), Arc::clone(music_percent));
            let gains =
                move || (current.load(Relaxed) == own).then(|| [gain(percent.load(Relaxed)); 2]);
            mixer.add(stereo(music.perform(rate.get()), *rate, gains));
        }
        if let Some(Order::Effect(Cue { effect, pan }, gain)) = order {
            mixer.add(stereo(effect.perform(rate.get()), *rate, move || Some(panned(gain, pan))));
        }
    }
}

impl Output {
    fn open() -> Option<Self> {
        let is_lost = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_lost);
        let on_error = move |error: cpal::Error| {
            let is_passing = matches!(
                error.kind(),
                cpal::ErrorKind::Xrun
                    | cpal::ErrorKind::RealtimeDenied
                    | cpal::ErrorKind::DeviceChanged
            );
            flag.fetch_or(!is_passing, Relaxed);
        };
        let builder = DeviceSinkBuilder::from_default_device()
            .ok()?
            .with_buffer_size(cpal::BufferSize::Fixed(BUFFER_FRAMES));
        let mut sink = builder.with_error_callback(on_error).open_sink_or_fallback().ok()?;
        sink.log_on_drop(false);
        let rate = sink.config().sample_rate();
        let (mixer, master) = master(rate);
        sink.mixer().add(master);
        Some(Self { _sink: sink, mixer, rate, is_lost })
    }
}

/// A mixer whose output never ends and, however much is playing, never reaches full scale.
fn master(rate: SampleRate) -> (Mixer, impl Source) {
    let (input, mut mixed) = mixer(STEREO, rate);
    let limited = std::iter::from_fn(move || {
        let sample = 1.5 * mixed.next().unwrap_or(0.0);
        Some(0.95 * sample / (1.0 + sample * sample).sqrt())
    });
    (input, Samples { samples: limited, rate })
}

/// Equal power, and never wholly in one ear.
fn panned(gain: f32, pan: f32) -> [f32; 2] {
    [-0.8, 0.8].map(|side| gain * (1.0 + side * pan).sqrt())
}

/// It ends when `gains` has none to give.
fn stereo(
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
