//! Sound output. The device is opened on a thread of its own, so the first frame never waits for
//! it, and without one the game plays on in silence.

mod device;
mod mix;

use std::sync::Arc;
use std::sync::atomic::{AtomicU8, AtomicU32, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::{Duration, Instant};

use crate::store::Settings;
use crate::view::sound::{Cue, Music};
use device::Device;
use mix::{panned, stereo};

/// A missing or unplugged device is looked for this often.
const RETRY: Duration = Duration::from_secs(5);
/// After this much silence, a game in the background lets the device go and so costs nothing.
const DOZE: Duration = Duration::from_secs(4);

const QUEUED_ORDERS: usize = 64;

enum Order {
    Effect(Cue, f32),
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
        std::thread::spawn(move || serve(&received, &percent));
        Self { orders, music: None, stays_ready: false, music_percent }
    }

    /// Keeps the device open through silence. Bluetooth takes up to a second to start again, and
    /// loses what is played meanwhile.
    pub fn stay_ready(&mut self, is_wanted: bool) {
        if is_wanted != self.stays_ready
            && self.orders.try_send(Order::StayReady(is_wanted)).is_ok()
        {
            self.stays_ready = is_wanted;
        }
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

fn serve(orders: &Receiver<Order>, music_percent: &Arc<AtomicU8>) {
    // ALSA prints to the terminal when it finds no device, unless it is given somewhere else.
    #[cfg(target_os = "linux")]
    let _alsa_messages = alsa::Output::local_error_handler();
    let mut output: Option<Device> = None;
    let mut music = None;
    let mut failed_at: Option<Instant> = None;
    // Each tune plays for as long as this is the number that it started with.
    let tune_number = Arc::new(AtomicU32::new(0));
    let mut stays_ready = false;
    loop {
        let order = match orders.recv_timeout(DOZE) {
            Err(RecvTimeoutError::Disconnected) => return,
            order => order.ok(),
        };
        let mut starts_tune = false;
        if let Some(Order::Music(wanted)) = order {
            music = wanted;
            starts_tune = true;
            tune_number.fetch_add(1, Relaxed);
        }
        if let Some(Order::StayReady(is_wanted)) = order {
            stays_ready = is_wanted;
        }
        let is_needed = stays_ready || order.is_some() || music.is_some();
        output.take_if(|output| !is_needed || output.is_lost());
        if is_needed && output.is_none() && failed_at.is_none_or(|at| at.elapsed() > RETRY) {
            output = Device::open();
            starts_tune = true;
            failed_at = output.is_none().then(Instant::now);
        }
        let Some((mixer, rate)) = output.as_ref().map(|output| output.mixer()) else { continue };
        if let Some(music) = music.filter(|_| starts_tune) {
            let current = Arc::clone(&tune_number);
            let own = tune_number.load(Relaxed);
            let percent = Arc::clone(music_percent);
            let gains =
                move || (current.load(Relaxed) == own).then(|| [gain(percent.load(Relaxed)); 2]);
            mixer.add(stereo(music.perform(rate.get()), rate, gains));
        }
        if let Some(Order::Effect(Cue { effect, pan }, gain)) = order {
            mixer.add(stereo(effect.perform(rate.get()), rate, move || Some(panned(gain, pan))));
        }
    }
}
