//! The system's default sound device, through cpal.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use cpal::ErrorKind;
use rodio::mixer::Mixer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

use super::mix::{self, Gains};
use crate::view::sound::Performance;

/// About 11 ms.
const PERIOD_FRAMES: u32 = 512;

pub struct Device {
    sink: MixerDeviceSink,
    mixer: Mixer,
    is_lost: Arc<AtomicBool>,
}

impl Device {
    pub fn open() -> Option<Self> {
        let is_lost = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_lost);
        let on_error = move |error: cpal::Error| {
            let is_passing = matches!(
                error.kind(),
                ErrorKind::Xrun | ErrorKind::RealtimeDenied | ErrorKind::DeviceChanged
            );
            if !is_passing {
                flag.store(true, Ordering::Relaxed);
            }
        };
        let builder = DeviceSinkBuilder::from_default_device()
            .ok()?
            .with_buffer_size(cpal::BufferSize::Fixed(PERIOD_FRAMES));
        let mut sink = builder.with_error_callback(on_error).open_sink_or_fallback().ok()?;
        sink.log_on_drop(false);
        let (mixer, master) = mix::master(sink.config().sample_rate());
        sink.mixer().add(master);
        Some(Self { sink, mixer, is_lost })
    }

    /// Plays until the performance ends, or until `gains` has none to give.
    pub fn play(
        &self,
        perform: impl FnOnce(u32) -> Performance,
        gains: impl Fn() -> Option<Gains> + Send + 'static,
    ) {
        let rate = self.sink.config().sample_rate();
        self.mixer.add(mix::stereo(perform(rate.get()), rate, gains));
    }

    pub fn is_lost(&self) -> bool {
        self.is_lost.load(Ordering::Relaxed)
    }
}
