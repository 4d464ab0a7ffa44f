//! The window: opening it, keeping it as the cabinet wants it, and noticing what the desktop does.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Icon, Window, WindowAttributes};

use super::presenter::{Layout, Presenter, PresenterChoice};
use super::sizing::{Monitor, SMALLEST_SIDE, opening_size};
use crate::cabinet::{Cabinet, Input};
use crate::gfx::{Image, Rect};
use crate::sim::{Crew, Dir, Player};
use crate::view::art::Sprites;
use crate::view::art::tank::Model;

const NAME: &str = "tankade";
/// A change of size, or of fullscreen, has run its course after this long.
const SETTLING_TIME: Duration = Duration::from_millis(400);
/// A change of scale after this long is the window being moved to another monitor.
const OPENING_TIME: Duration = Duration::from_secs(2);

pub struct GameWindow {
    // Dropped before the window that it draws on.
    presenter: Presenter,
    window: Arc<Window>,
    #[cfg(target_os = "linux")]
    x11: Option<super::x11::X11>,
    size: PhysicalSize<u32>,
    /// In the desktop's own units: the size that it opened at, or that the player last gave it.
    chosen_size: [u16; 2],
    /// Since the last resize, unless that has been looked into.
    unsettled_since: Option<Instant>,
    /// The monitor that it was sized for, and when, until its true scale is known.
    sized_for: Option<(Monitor, Instant)>,
    is_hidden: bool,
    is_stale: bool,
    screen: &'static str,
    asked: Wanted,
}

/// What the cabinet wants of the window.
#[derive(Clone, Copy, Default)]
struct Wanted {
    is_fullscreen: bool,
    hides_pointer: bool,
    typing_area: Option<Rect>,
}

impl GameWindow {
    pub fn open(
        event_loop: &ActiveEventLoop,
        presenter: PresenterChoice,
        cabinet: &mut Cabinet,
    ) -> Result<Self> {
        let monitor = monitor(event_loop);
        let size = opening_size(monitor, cabinet.settings());
        let attributes = Window::default_attributes()
            .with_title(NAME)
            .with_window_icon(icon())
            .with_inner_size(size)
            .with_min_inner_size(PhysicalSize::new(SMALLEST_SIDE, SMALLEST_SIDE))
            .with_fullscreen(fullscreen(cabinet.is_fullscreen()));
        let window = event_loop.create_window(with_app_id(attributes));
        let window = Arc::new(window.context("cannot open a window")?);
        let opened = Self {
            presenter: Presenter::new(&window, presenter)?,
            #[cfg(target_os = "linux")]
            x11: super::x11::X11::of(&window),
            size: window.inner_size(),
            chosen_size: size.cast::<u16>().into(),
            unsettled_since: None,
            sized_for: Some((monitor, Instant::now())),
            window,
            is_hidden: false,
            is_stale: true,
            screen: cabinet.screen_name(),
            asked: Wanted { is_fullscreen: cabinet.is_fullscreen(), ..Wanted::default() },
        };
        #[cfg(target_os = "linux")]
        if let Some(x11) = &opened.x11 {
            for (key, legend) in x11.legends().unwrap_or_default() {
                cabinet.input(Input::Legend { key, legend });
            }
        }
        Ok(opened)
    }

    pub fn layout(&self, cabinet: &Cabinet) -> Option<Layout> {
        Layout::new(self.size.into(), cabinet.settings().scaling)
    }

    pub fn note(&mut self, event: &WindowEvent, cabinet: &Cabinet) {
        match *event {
            WindowEvent::Resized(size) => {
                self.size = size;
                self.unsettled_since = Some(Instant::now());
            }
            WindowEvent::ScaleFactorChanged { scale_factor, .. } => {
                self.size_again(scale_factor, cabinet)
            }
            WindowEvent::Occluded(is_hidden) => self.is_hidden = is_hidden,
            WindowEvent::Focused(true) => self.is_hidden = false,
            WindowEvent::RedrawRequested => {}
            _ => return,
        }
        self.is_stale = true;
    }

    /// Wayland rounds a monitor's scale up, and tells only the window the true one.
    fn size_again(&mut self, scale_factor: f64, cabinet: &Cabinet) {
        let Some((monitor, opened_at)) = self.sized_for.take() else { return };
        let is_new = opened_at.elapsed() < OPENING_TIME;
        if is_new && scale_factor != monitor.scale_factor && !self.asked.is_fullscreen {
            let size = opening_size(Monitor { scale_factor, ..monitor }, cabinet.settings());
            self.chosen_size = size.cast::<u16>().into();
            self.size = self.window.request_inner_size(size).unwrap_or(self.size);
        }
    }

    /// Whether ticks may come late without anyone noticing.
    pub fn may_doze(&self, cabinet: &Cabinet) -> bool {
        cabinet.may_doze(self.is_hidden) && (self.is_hidden || !self.is_stale)
    }

    pub fn show(&mut self, cabinet: &mut Cabinet) -> Result<()> {
        self.follow(cabinet);
        if self.unsettled_since.is_some_and(|since| since.elapsed() >= SETTLING_TIME) {
            self.unsettled_since = None;
            self.read_back(cabinet);
        }
        let is_due = !self.is_hidden && (self.is_stale || cabinet.needs_drawing());
        if !is_due {
            return Ok(());
        }
        let Some(layout) = self.layout(cabinet) else { return Ok(()) };
        if self.screen != cabinet.screen_name() {
            self.screen = cabinet.screen_name();
            self.presenter.tidy()?;
        }
        cabinet.set_frame(layout.frame);
        let is_shown = self.presenter.present(layout, |canvas| cabinet.draw(canvas))?;
        self.is_stale = !is_shown;
        Ok(())
    }

    fn follow(&mut self, cabinet: &Cabinet) {
        let wanted = Wanted {
            is_fullscreen: cabinet.is_fullscreen(),
            hides_pointer: cabinet.hides_pointer(),
            typing_area: cabinet.typing_area(),
        };
        let before = std::mem::replace(&mut self.asked, wanted);
        if wanted.is_fullscreen != before.is_fullscreen {
            self.window.set_fullscreen(fullscreen(wanted.is_fullscreen));
            // Until the desktop has answered, the window is still as it was.
            self.unsettled_since = None;
        }
        if wanted.hides_pointer != before.hides_pointer {
            self.window.set_cursor_visible(!wanted.hides_pointer);
        }
        if wanted.typing_area != before.typing_area {
            self.offer_input_method(wanted.typing_area, cabinet);
        }
    }

    fn offer_input_method(&self, field: Option<Rect>, cabinet: &Cabinet) {
        self.window.set_ime_allowed(field.is_some());
        if let Some(field) = field
            && let Some(layout) = self.layout(cabinet)
        {
            let Rect { x, y, w, h } = layout.to_window(field);
            // X11 takes only a point, and puts its choices below it.
            let y = if cfg!(target_os = "linux") { y + h } else { y };
            self.window.set_ime_cursor_area(PhysicalPosition::new(x, y), PhysicalSize::new(w, h));
        }
    }

    /// Tells the cabinet what the player has done to the window by way of the desktop.
    fn read_back(&mut self, cabinet: &mut Cabinet) {
        if self.size.width == 0 || self.window.is_minimized() == Some(true) {
            return;
        }
        let is_fullscreen = self.is_fullscreen();
        if is_fullscreen != self.asked.is_fullscreen {
            // The cabinet will then ask for it, which brings winit's own idea up to date.
            cabinet.input(Input::FullscreenChanged(is_fullscreen));
        }
        let size: [u16; 2] = self.size.to_logical::<u16>(self.window.scale_factor()).into();
        if !is_fullscreen && !self.window.is_maximized() && size != self.chosen_size {
            self.chosen_size = size;
            cabinet.input(Input::Resized(size));
        }
    }

    fn is_fullscreen(&self) -> bool {
        #[cfg(target_os = "linux")]
        if let Some(x11) = &self.x11
            && let Ok(is_fullscreen) = x11.is_fullscreen()
        {
            return is_fullscreen;
        }
        self.window.fullscreen().is_some()
    }

    /// For an X11 desktop with no service that keeps the screen on.
    pub fn put_off_screen_saver(&self) {
        #[cfg(target_os = "linux")]
        if let Some(x11) = &self.x11 {
            _ = x11.put_off_screen_saver();
        }
    }
}

/// Wayland has no primary monitor.
fn monitor(event_loop: &ActiveEventLoop) -> Monitor {
    let primary = event_loop.primary_monitor();
    for monitor in primary.into_iter().chain(event_loop.available_monitors()) {
        let size = monitor.size();
        if size.height > 0 {
            return Monitor { size, scale_factor: monitor.scale_factor() };
        }
    }
    Monitor::SMALL_LAPTOP
}

/// By this a desktop groups the window and finds its rules. On X11 it is the window's class.
#[cfg(target_os = "linux")]
fn with_app_id(attributes: WindowAttributes) -> WindowAttributes {
    winit::platform::wayland::WindowAttributesExtWayland::with_name(attributes, NAME, NAME)
}

#[cfg(not(target_os = "linux"))]
fn with_app_id(attributes: WindowAttributes) -> WindowAttributes {
    attributes
}

fn icon() -> Option<Icon> {
    const SIDE_PX: i32 = 64;
    // The rest is for its barrel and its shadow.
    const HULL: Rect = Rect::new(12, 15, 40, 40);
    let tank = Model::new(Crew::Player(Player::One), HULL.w, Dir::Up);
    let mut image = Image::new(SIDE_PX, SIDE_PX);
    Sprites::default().tank(&mut image.canvas(), tank, HULL.corner());
    Icon::from_rgba(image.bytes().to_vec(), SIDE_PX as u32, SIDE_PX as u32).ok()
}

fn fullscreen(is_on: bool) -> Option<Fullscreen> {
    is_on.then_some(Fullscreen::Borderless(None))
}
