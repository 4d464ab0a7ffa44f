//! The event loop: input, ticks, sound and a frame.

use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use arboard::Clipboard;
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, DeviceEvents, EventLoop, EventLoopProxy};
use winit::window::WindowId;

use super::awake::Awake;
use super::clock::Clock;
use super::input::Reader;
use super::pads::Pads;
use super::presenter::{Layout, PresenterChoice};
use super::signals;
use super::speaker::Speaker;
use super::watchdog::Watchdog;
use super::window::GameWindow;
use crate::cabinet::{Cabinet, Input};

/// While nothing moves the loop wakes only for input, and this often for the pads.
const IDLE_WAIT: Duration = Duration::from_millis(50);
/// The watchdog steps in once the loop's own timer is this late.
const MAX_LATENESS: Duration = Duration::from_millis(4);

pub struct Devices {
    pub presenter: PresenterChoice,
    pub is_muted: bool,
}

/// What other threads have for the loop.
enum Message {
    Close,
    Overdue,
    Pasted(String),
}

/// A display on which a window can be opened.
pub struct Desktop(EventLoop<Message>);

impl Desktop {
    pub fn connect() -> Result<Self> {
        let event_loop = EventLoop::with_user_event().build().map_err(|_| {
            anyhow!("there is no display to open a window on; these commands need none: maps, preview, check, convert, simulate, and replay with --png or --gif")
        })?;
        event_loop.listen_device_events(DeviceEvents::Never);
        let proxy = event_loop.create_proxy();
        signals::close_window_with(move || _ = proxy.send_event(Message::Close));
        Ok(Self(event_loop))
    }

    /// Runs the cabinet until the player quits.
    pub fn run(self, cabinet: Cabinet, devices: Devices) -> Result<()> {
        #[cfg(windows)]
        close_own_console();
        let proxy = self.0.create_proxy();
        let watchdog = if cfg!(windows) { Some(start_watchdog(proxy.clone())) } else { None };
        let mut app = App {
            cabinet,
            devices,
            window: None,
            reader: Reader::default(),
            clock: Clock::starting(Instant::now()),
            peripherals: None,
            proxy,
            watchdog,
            failure: None,
        };
        let ran = self.0.run_app(&mut app);
        // A loop that loses its display ends without `exiting`.
        app.cabinet.shut_down();
        ran?;
        match app.failure {
            Some(error) => Err(error),
            None => Ok(()),
        }
    }
}

fn start_watchdog(proxy: EventLoopProxy<Message>) -> Watchdog {
    Watchdog::start(move || _ = proxy.send_event(Message::Overdue))
}

/// The program is a console one, so that a shell waits for its commands. A double click then gives
/// it a console that nothing else uses.
#[cfg(windows)]
fn close_own_console() {
    use win32console::console::WinConsole;
    let process_ids = WinConsole::get_process_list().unwrap_or_default();
    let users = process_ids.iter().filter(|&&id| id != 0).count();
    if users == 1 {
        _ = WinConsole::free_console();
    }
}

struct Peripherals {
    pads: Pads,
    awake: Awake,
    speaker: Option<Speaker>,
}

impl Peripherals {
    fn open(is_muted: bool) -> Self {
        let pads = Pads::open();
        let awake = Awake::default();
        let speaker = if is_muted { None } else { Some(Speaker::open()) };
        Self { pads, awake, speaker }
    }
}

struct App {
    cabinet: Cabinet,
    devices: Devices,
    window: Option<GameWindow>,
    reader: Reader,
    clock: Clock,
    /// Opened after the first frame.
    peripherals: Option<Peripherals>,
    proxy: EventLoopProxy<Message>,
    watchdog: Option<Watchdog>,
    failure: Option<anyhow::Error>,
}

impl App {
    fn layout(&self) -> Option<Layout> {
        self.window.as_ref()?.layout(&self.cabinet)
    }

    /// Does what is due, and arranges to be woken for what is next.
    fn step(&mut self, event_loop: &ActiveEventLoop) {
        if let Err(error) = self.advance() {
            self.failure = Some(error);
        }
        if self.failure.is_some() || self.cabinet.has_quit() {
            event_loop.exit();
            return;
        }
        let mut next = self.clock.next();
        if let Some(window) = &self.window
            && window.may_doze(&self.cabinet)
        {
            next += IDLE_WAIT;
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(next));
        if let Some(watchdog) = &self.watchdog {
            watchdog.expect_by(next + MAX_LATENESS);
        }
    }

    /// Input is read just before the tick, and the frame is shown straight after it.
    fn advance(&mut self) -> Result<()> {
        let ticks = self.clock.ticks_due(Instant::now());
        for _ in 0..ticks {
            self.read_pads();
            self.cabinet.tick();
            self.play_sounds();
            if let Some(peripherals) = &mut self.peripherals {
                peripherals.pads.rumble(self.cabinet.rumbles());
            }
        }
        if ticks == 0 || self.cabinet.has_quit() {
            return Ok(());
        }
        let Some(window) = &mut self.window else { return Ok(()) };
        window.show(&mut self.cabinet)?;
        if self.peripherals.is_none() {
            self.peripherals = Some(Peripherals::open(self.devices.is_muted));
        }
        Ok(())
    }

    fn read_pads(&mut self) {
        let Some(Peripherals { pads, awake, .. }) = &mut self.peripherals else { return };
        let mut was_used = false;
        pads.poll(self.reader.has_focus(), |input| {
            was_used |= matches!(input, Input::Pad { down: true, .. });
            self.cabinet.input(input);
        });
        if !was_used {
            return;
        }
        let is_due = awake.note_press(Instant::now());
        if is_due && let Some(window) = &self.window {
            window.put_off_screen_saver();
        }
    }

    fn play_sounds(&mut self) {
        if let Some(Peripherals { speaker: Some(speaker), .. }) = &mut self.peripherals {
            let settings = self.cabinet.settings();
            speaker.stay_ready(self.reader.has_focus() && settings.effects_percent > 0);
            speaker.play(self.cabinet.cues(), self.cabinet.music(), settings);
        }
    }

    /// On a thread, because the program that owns the clipboard may take seconds to answer.
    fn fetch_clipboard(&self) {
        let proxy = self.proxy.clone();
        std::thread::spawn(move || {
            let text = Clipboard::new().and_then(|mut clipboard| clipboard.get_text());
            _ = proxy.send_event(Message::Pasted(text.unwrap_or_default()));
        });
    }
}

impl ApplicationHandler<Message> for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.window.is_none() {
            match GameWindow::open(event_loop, self.devices.presenter, &mut self.cabinet) {
                Ok(window) => self.window = Some(window),
                Err(error) => self.failure = Some(error),
            }
        }
    }

    fn new_events(&mut self, _: &ActiveEventLoop, _: StartCause) {
        self.reader.begin_step();
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, message: Message) {
        match message {
            Message::Close => event_loop.exit(),
            Message::Overdue => self.step(event_loop),
            Message::Pasted(text) => self.cabinet.input(Input::Pasted(text)),
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let layout = self.layout();
        self.reader.window_event(&event, layout, &mut self.cabinet);
        if self.reader.take_paste_request() {
            self.fetch_clipboard();
        }
        if let Some(window) = &mut self.window {
            window.note(&event, &self.cabinet);
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        self.reader.device_event(&event);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let layout = self.layout();
        self.reader.end_step(layout, &mut self.cabinet);
        self.step(event_loop);
    }

    /// After Cmd+Q on macOS, this is all that is called before the process ends.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.cabinet.shut_down();
    }
}
