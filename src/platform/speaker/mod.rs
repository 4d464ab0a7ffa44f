//! Sound output. The device is opened on a thread of its own, so the first frame never waits for
//! it, and without one the game plays on in silence.

mod device;
mod stream;

use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::{Duration, Instant};

use crate::store::Settings;
use crate::view::sound::{Controls, Cue, Music, Sound, Transport};
use device::Device;
use stream::SharedControls;

/// A missing or unplugged device is looked for this often.
const RETRY: Duration = Duration::from_secs(5);
/// After this much silence, a game in the background lets the device go and so costs nothing.
const DOZE: Duration = Duration::from_secs(4);

const QUEUED_ORDERS: usize = 64;

enum Order {
    Effect(Cue),
    Music(Transport),
    StayReady(bool),
}

pub struct Speaker {
    orders: SyncSender<Order>,
    transport: Transport,
    stays_ready: bool,
    controls: SharedControls,
}

impl Speaker {
    pub fn open() -> Self {
        let (orders, received) = sync_channel(QUEUED_ORDERS);
        let controls = SharedControls::default();
        let shared = Arc::clone(&controls);
        std::thread::spawn(move || serve(&received, shared));
        Self { orders, transport: Transport::Stop, stays_ready: false, controls }
    }

    /// Keeps the device open through silence. Bluetooth takes up to a second to start again, and
    /// loses what is played meanwhile.
    pub fn stay_ready(&mut self, is_wanted: bool) {
        if is_wanted != self.stays_ready && self.send(Order::StayReady(is_wanted)) {
            self.stays_ready = is_wanted;
        }
    }

    pub fn play(&mut self, cues: &[Cue], music: Option<Music>, settings: &Settings) {
        if let Ok(mut controls) = self.controls.lock() {
            *controls = Controls {
                music_gain: gain(settings.music_percent),
                effects_gain: gain(settings.effects_percent),
                danger: music.map(Music::danger).unwrap_or_default(),
                driving: music.map(Music::driving).unwrap_or_default(),
            };
        }
        let transport = match music {
            _ if settings.music_percent == 0 => Transport::Stop,
            Some(music) => music.transport(),
            None => Transport::Pause,
        };
        if transport != self.transport && self.send(Order::Music(transport)) {
            self.transport = transport;
        }
        if settings.effects_percent == 0 {
            return;
        }
        for (index, &cue) in cues.iter().enumerate() {
            // The same effect twice in one tick would only be louder.
            let is_repeat = cues[..index].iter().any(|earlier| earlier.effect == cue.effect);
            if !is_repeat {
                self.send(Order::Effect(cue));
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

fn serve(orders: &Receiver<Order>, controls: SharedControls) {
    // ALSA prints to the terminal when it finds no device, unless it is given somewhere else.
    #[cfg(target_os = "linux")]
    let _alsa_messages = alsa::Output::local_error_handler();
    let mut playback = Playback { controls, ..Playback::default() };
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
    transport: Transport,
    /// This `device` has been told of `transport`.
    is_transport_sent: bool,
    controls: SharedControls,
}

impl Playback {
    fn obey(&mut self, order: Order) {
        match order {
            Order::Effect(cue) => {
                self.get_ready();
                self.play(Sound::Effect(cue));
            }
            Order::Music(transport) => {
                self.transport = transport;
                self.is_transport_sent = false;
                self.get_ready();
            }
            Order::StayReady(is_wanted) => {
                self.stays_ready = is_wanted;
                self.get_ready();
            }
        }
    }

    fn idle(&mut self) {
        if self.stays_ready || matches!(self.transport, Transport::Play(_)) {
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
            self.device = Device::open(Arc::clone(&self.controls));
            self.failed_at = if self.device.is_none() { Some(Instant::now()) } else { None };
            self.is_transport_sent = false;
        }
        if !self.is_transport_sent {
            self.is_transport_sent = self.play(Sound::Music(self.transport));
        }
    }

    /// Says whether a device took it.
    fn play(&self, sound: Sound) -> bool {
        self.device.as_ref().is_some_and(|device| device.play(sound))
    }
}
