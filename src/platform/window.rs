//! The window and its loop.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::{DeviceEvent, DeviceId, StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, DeviceEvents, EventLoop};
use winit::window::{Fullscreen, Icon, Window, WindowId};

use super::clock::Clock;
use super::input::Reader;
use super::pads::Pads;
use super::presenter::{Layout, Presenter, PresenterChoice};
use super::speaker::Speaker;
use crate::cabinet::Cabinet;
use crate::gfx::{Color, Image};
use crate::sim::{Crew, Dir, Player};
use crate::view::FRAME;
use crate::view::art::tank::Model;

/// While nothing moves the loop wakes only for input, and this often for the pads.
const DOZE: Duration = Duration::from_millis(50);

pub struct Devices {
    pub presenter: PresenterChoice,
    pub is_muted: bool,
}

struct Shown {
    // Dropped before the window that it draws on.
    presenter: Presenter,
    window: Arc<Window>,
    size: (u32, u32),
    is_hidden: bool,
    is_stale: bool,
    screen: &'static str,
    /// As last asked of the window: fullscreen, pointer hidden, input method allowed.
    asked: [bool; 3],
}

struct App {
    cabinet: Cabinet,
    devices: Devices,
    shown: Option<Shown>,
    reader: Reader,
    clock: Clock,
    /// Opened after the first frame.
    peripherals: Option<(Pads, Option<Speaker>)>,
    failure: Option<anyhow::Error>,
}

/// Runs the cabinet until the player quits.
pub fn run(cabinet: Cabinet, devices: Devices) -> Result<()> {
    let event_loop = EventLoop::new().map_err(|_| {
        anyhow!("there is no display to open a window on; these commands need none: maps, preview, check, convert, simulate, and replay with --png or --gif")
    })?;
    event_loop.listen_device_events(DeviceEvents::Never);
    let clock = Clock::starting(Instant::now());
    let mut app = App {
        cabinet,
        devices,
        shown: None,
        reader: Reader::default(),
        clock,
        peripherals: None,
        failure: None,
    };
    event_loop.run_app(&mut app)?;
    app.failure.map_or(Ok(()), Err)
}

fn icon() -> Option<Icon> {
    let tank = Model::new(Crew::Player(Player::One), 60, Dir::Up);
    let image = Image::painted(64, 64, |canvas| tank.draw(canvas, (1, 1), Color::WHITE));
    Icon::from_rgba(image.bytes().to_vec(), 64, 64).ok()
}

fn fullscreen(is_on: bool) -> Option<Fullscreen> {
    is_on.then_some(Fullscreen::Borderless(None))
}

impl App {
    fn open(&self, event_loop: &ActiveEventLoop) -> Result<Shown> {
        // The largest whole multiple that leaves room for the desktop's own bars.
        let screen_height = event_loop.primary_monitor().map_or(0, |monitor| monitor.size().height);
        let side = FRAME.w as u32 * (screen_height * 85 / 100 / FRAME.h as u32).max(1);
        let attributes = Window::default_attributes()
            .with_title("tankade")
            .with_window_icon(icon())
            .with_inner_size(PhysicalSize::new(side, side))
            .with_fullscreen(fullscreen(self.cabinet.is_fullscreen()));
        let window =
            Arc::new(event_loop.create_window(attributes).context("cannot open a window")?);
        Ok(Shown {
            presenter: Presenter::new(&window, self.devices.presenter)?,
            size: window.inner_size().into(),
            window,
            is_hidden: false,
            is_stale: true,
            screen: self.cabinet.screen_name(),
            asked: [self.cabinet.is_fullscreen(), false, false],
        })
    }

    fn layout(&self) -> Option<Layout> {
        Layout::new(self.shown.as_ref()?.size, self.cabinet.settings().scaling)
    }

    /// Input is read just before the tick, and the frame is shown straight after it.
    fn advance(&mut self) -> Result<()> {
        let ticks = self.clock.ticks_due(Instant::now());
        for _ in 0..ticks {
            if let Some((pads, _)) = &mut self.peripherals {
                pads.poll(|input| self.cabinet.input(input));
            }
            self.cabinet.tick();
            if let Some((_, Some(speaker))) = &mut self.peripherals {
                speaker.play(self.cabinet.cues(), self.cabinet.music(), self.cabinet.settings());
            }
        }
        let layout = self.layout();
        let Some(shown) = self.shown.as_mut().filter(|_| ticks > 0 && !self.cabinet.has_quit())
        else {
            return Ok(());
        };
        shown.follow(&self.cabinet);
        if let Some(layout) =
            layout.filter(|_| !shown.is_hidden && (shown.is_stale || self.cabinet.needs_drawing()))
        {
            shown.is_stale = false;
            let screen = self.cabinet.screen_name();
            if std::mem::replace(&mut shown.screen, screen) != screen {
                shown.presenter.tidy()?;
            }
            shown.presenter.present(layout, |canvas| self.cabinet.draw(canvas))?;
        }
        self.peripherals
            .get_or_insert_with(|| (Pads::open(), (!self.devices.is_muted).then(Speaker::open)));
        Ok(())
    }
}

impl Shown {
    fn follow(&mut self, cabinet: &Cabinet) {
        let wanted = [cabinet.is_fullscreen(), cabinet.hides_pointer(), cabinet.takes_text()];
        let before = std::mem::replace(&mut self.asked, wanted);
        if wanted[0] != before[0] {
            self.window.set_fullscreen(fullscreen(wanted[0]));
        }
        if wanted[1] != before[1] {
            self.window.set_cursor_visible(!wanted[1]);
        }
        if wanted[2] != before[2] {
            self.window.set_ime_allowed(wanted[2]);
        }
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.shown.is_none() {
            self.shown = self.open(event_loop).map_err(|error| self.failure = Some(error)).ok();
        }
    }

    fn new_events(&mut self, _: &ActiveEventLoop, _: StartCause) {
        self.reader.helper.step();
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let layout = self.layout();
        self.reader.window_event(&event, layout, &mut self.cabinet);
        let Some(shown) = &mut self.shown else { return };
        match event {
            WindowEvent::Resized(size) => (shown.size, shown.is_stale) = (size.into(), true),
            WindowEvent::Occluded(is_hidden) => {
                (shown.is_hidden, shown.is_stale) = (is_hidden, true)
            }
            WindowEvent::Focused(true) => (shown.is_hidden, shown.is_stale) = (false, true),
            WindowEvent::RedrawRequested => shown.is_stale = true,
            _ => {}
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        self.reader.helper.process_device_event(&event);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let layout = self.layout();
        self.reader.end_step(layout, &mut self.cabinet);
        if let Err(error) = self.advance() {
            self.failure = Some(error);
        }
        if self.failure.is_some() || self.cabinet.has_quit() {
            return event_loop.exit();
        }
        let (is_hidden, is_stale) =
            self.shown.as_ref().map_or((false, true), |shown| (shown.is_hidden, shown.is_stale));
        let dozes = self.cabinet.may_doze(is_hidden) && (is_hidden || !is_stale);
        event_loop.set_control_flow(ControlFlow::WaitUntil(
            self.clock.next() + if dozes { DOZE } else { Duration::ZERO },
        ));
    }
}
