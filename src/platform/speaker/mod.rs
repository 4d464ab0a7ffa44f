//! Sound output. The device is opened on a thread of its own, so the first frame never waits for
//! it, and without one the game plays on in silence.

mod device;
mod mix;

use std::sync::Arc;
use std::sync::atomic::{AtomicU8, AtomicU32, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::{Duration, Instant};

use crate::store::Settings;
use crate::view::sound::{Cue, Music};
use device::Device;
use mix::panned;

/// A missing or unplugged device is looked for this often.
const RETRY: Duration = Duration::from_secs(5);
/// After this much silence, a game in the background lets the device go and so costs nothing.
const DOZE: Duration = Duration::from_secs(4);

const QUEUED_ORDERS: usize = 64;

enum Order {
    Effect { cue: Cue, gain: f32 },
    Music(Option<Music>),
    StayReady(bool),
}

pub struct Speaker {
    orders: SyncSender<Order>,
    music: Option<Music>,
    stays_ready: bool,
    music_percent: Arc<AtomicU8>,
}

impl Speaker {
    pub fn open() -> Self {
        let (orders, received) = sync_channel(QUEUED_ORDERS);
        let music_percent = Arc::new(AtomicU8::new(0));
        let percent = Arc::clone(&music_percent);
        std::thread::spawn(move || serve(&received, percent));
        Self { orders, music: None, stays_ready: false, music_percent }
    }

    /// Keeps the device open through silence. Bluetooth takes up to a second to start again, and
    /// loses what is played meanwhile.
    pub fn stay_ready(&mut self, is_wanted: bool) {
        if is_wanted != self.stays_ready && self.send(Order::StayReady(is_wanted)) {
            self.stays_ready = is_wanted;
        }
    }

    pub fn play(&mut self, cues: &[Cue], music: Option<Music>, settings: &Settings) {
        self.music_percent.store(settings.music_percent, Ordering::Relaxed);
        let music = if settings.music_percent > 0 { music } else { None };
        if music != self.music && self.send(Order::Music(music)) {
            self.music = music;
        }
        if settings.effects_percent == 0 {
            return;
        }
        for (index, &cue) in cues.iter().enumerate() {
            // The same effect twice in one tick would only be louder.
            let is_repeat = cues[..index].iter().any(|earlier| earlier.effect == cue.effect);
            if !is_repeat {
                self.send(Order::Effect { cue, gain: gain(settings.effects_percent) });
            }
        }
    }

    /// Never waits, and says whether the queue had room.
    fn send(&self, order: Order) -> bool {
        self.orders.try_send(order).is_ok()
    }
}

/// Equal steps of the setting sound about equal.
fn gain(percent: u8) -> f32 {
    let level = f32::from(percent.min(100)) / 100.0;
    level * (1.0 + level) / 2.0
}

fn serve(orders: &Receiver<Order>, music_percent: Arc<AtomicU8>) {
    // ALSA prints to the terminal when it finds no device, unless it is given somewhere else.
    #[cfg(target_os = "linux")]
    let _alsa_messages = alsa::Output::local_error_handler();
    let mut playback = Playback { music_percent, ..Playback::default() };
    loop {
        match orders.recv_timeout(DOZE) {
            Ok(order) => playback.obey(order),
            Err(RecvTimeoutError::Timeout) => playback.idle(),
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

/// What the sound thread keeps between orders.
#[derive(Default)]
struct Playback {
    device: Option<Device>,
    failed_at: Option<Instant>,
    stays_ready: bool,
    music: Option<Music>,
    /// `music` has been started on this `device`.
    is_music_started: bool,
    music_percent: Arc<AtomicU8>,
    /// Each tune plays for as long as this is the number that it started with.
    tune_number: Arc<AtomicU32>,
}

impl Playback {
    fn obey(&mut self, order: Order) {
        match order {
            Order::Effect { cue, gain } => {
                self.get_ready();
                self.play_effect(cue, gain);
            }
            Order::Music(music) => {
                self.tune_number.fetch_add(1, Ordering::Relaxed);
                self.music = music;
                self.is_music_started = false;
                self.get_ready();
            }
            Order::StayReady(is_wanted) => {
                self.stays_ready = is_wanted;
                self.get_ready();
            }
        }
    }

    fn idle(&mut self) {
        if self.stays_ready || self.music.is_some() {
            self.get_ready();
        } else {
            self.device = None;
        }
    }

    /// Sees that there is a device, if one can be had, and that the music is playing on it.
    fn get_ready(&mut self) {
        if self.device.as_ref().is_some_and(Device::is_lost) {
            self.device = None;
        }
        let may_retry = self.failed_at.is_none_or(|at| at.elapsed() > RETRY);
        if self.device.is_none() && may_retry {
            self.device = Device::open();
            self.failed_at = if self.device.is_none() { Some(Instant::now()) } else { None };
            self.is_music_started = false;
        }
        if !self.is_music_started {
            self.start_music();
        }
    }

    fn start_music(&mut self) {
        let Some(device) = &self.device else { return };
        let Some(music) = self.music else { return };
        let own_number = self.tune_number.load(Ordering::Relaxed);
        let current_number = Arc::clone(&self.tune_number);
        let percent = Arc::clone(&self.music_percent);
        let gains = move || {
            if current_number.load(Ordering::Relaxed) != own_number {
                return None;
            }
            let gain = gain(percent.load(Ordering::Relaxed));
            Some([gain, gain])
        };
        device.play(|rate| music.perform(rate), gains);
        self.is_music_started = true;
    }

    fn play_effect(&self, cue: Cue, gain: f32) {
        if let Some(device) = &self.device {
            let gains = panned(gain, cue.pan);
            device.play(|rate| cue.effect.perform(rate), move || Some(gains));
        }
    }
}
