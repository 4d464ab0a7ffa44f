//! The system's default sound device, through cpal.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{SyncSender, sync_channel};

use cpal::ErrorKind;
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

use super::stream::{SharedControls, Stream};
use crate::view::sound::Sound;

/// About 21 ms. Waking for each period costs more than computing its sound does.
const PERIOD_FRAMES: u32 = 1024;
const QUEUED_SOUNDS: usize = 64;

pub struct Device {
    /// It plays for as long as this is kept.
    _sink: MixerDeviceSink,
    sounds: SyncSender<Sound>,
    is_lost: Arc<AtomicBool>,
}

impl Device {
    pub fn open(controls: SharedControls) -> Option<Self> {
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
        let (sounds, received) = sync_channel(QUEUED_SOUNDS);
        sink.mixer().add(Stream::new(sink.config().sample_rate(), received, controls));
        Some(Self { _sink: sink, sounds, is_lost })
    }

    /// Never waits, and says whether the queue had room.
    pub fn play(&self, sound: Sound) -> bool {
        self.sounds.try_send(sound).is_ok()
    }

    pub fn is_lost(&self) -> bool {
        self.is_lost.load(Ordering::Relaxed)
    }
}
