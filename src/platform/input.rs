//! From the window's events to the cabinet's input.

use winit::event::{DeviceEvent, Ime, MouseButton, WindowEvent};
use winit::keyboard::ModifiersState;
use winit_input_helper::WinitInputHelper;

use super::keys::{Keystroke, Request};
use super::presenter::Layout;
use crate::cabinet::{Cabinet, Input, PointerButton};

const MOST_LINES_A_SCROLL: f32 = 100.0;

/// Keys and clicks are passed on one by one, because their order matters and the helper does not
/// keep it. The helper supplies the pointer's motion, the wheel, drops and closing.
#[derive(Default)]
pub struct Reader {
    helper: WinitInputHelper,
    modifiers: ModifiersState,
    /// The helper forgets it while the window has no focus, and so for the click that brings it.
    cursor: Option<(f32, f32)>,
    /// A touchpad scrolls by fractions of a line.
    scrolled: f32,
    focus: Focus,
    wants_paste: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Focus {
    /// A new window is told that it has none just before it gets it, and some are never told.
    #[default]
    Unknown,
    Ours,
    Lost,
}

impl Reader {
    pub fn has_focus(&self) -> bool {
        self.focus != Focus::Lost
    }

    pub fn take_paste_request(&mut self) -> bool {
        std::mem::take(&mut self.wants_paste)
    }

    pub fn begin_step(&mut self) {
        self.helper.step();
    }

    pub fn device_event(&mut self, event: &DeviceEvent) {
        self.helper.process_device_event(event);
    }

    pub fn window_event(
        &mut self,
        event: &WindowEvent,
        layout: Option<Layout>,
        cabinet: &mut Cabinet,
    ) {
        // The helper indexes a fixed table by button, and panics on a mouse with very many.
        let is_extra_button =
            matches!(event, WindowEvent::MouseInput { button: MouseButton::Other(_), .. });
        if !is_extra_button {
            self.helper.process_window_event(event);
        }
        match event {
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                self.take_key(&Keystroke::of(event, *is_synthetic), cabinet);
            }
            WindowEvent::Ime(Ime::Preedit(text, _)) => cabinet.input(Input::Preedit(text.clone())),
            WindowEvent::Ime(Ime::Disabled) => cabinet.input(Input::Preedit(String::new())),
            WindowEvent::Ime(Ime::Commit(text)) => {
                for character in text.chars() {
                    cabinet.input(Input::Typed(character));
                }
            }
            WindowEvent::CursorMoved { position, .. } => self.cursor = Some((*position).into()),
            WindowEvent::MouseInput { state, button, .. } => {
                let button = match button {
                    MouseButton::Left => PointerButton::Primary,
                    MouseButton::Right => PointerButton::Secondary,
                    _ => return,
                };
                self.move_pointer(layout, cabinet);
                cabinet.input(Input::Click { button, down: state.is_pressed() });
            }
            WindowEvent::Focused(true) => self.focus = Focus::Ours,
            WindowEvent::Focused(false) if self.focus == Focus::Ours => {
                self.focus = Focus::Lost;
                cabinet.input(Input::FocusLost);
            }
            _ => {}
        }
    }

    fn take_key(&mut self, stroke: &Keystroke, cabinet: &mut Cabinet) {
        for request in stroke.requests(self.modifiers, cabinet.takes_text()) {
            match request {
                Request::Input(input) => cabinet.input(input),
                Request::Paste => self.wants_paste = true,
            }
        }
    }

    fn move_pointer(&self, layout: Option<Layout>, cabinet: &mut Cabinet) {
        if let Some(layout) = layout
            && let Some(cursor) = self.cursor
        {
            cabinet.input(Input::Pointer(layout.to_frame(cursor)));
        }
    }

    fn scroll(&mut self, cabinet: &mut Cabinet) {
        let (_, lines_up) = self.helper.scroll_diff();
        self.scrolled -= lines_up;
        if self.scrolled.abs() >= 1.0 {
            let lines = self.scrolled.clamp(-MOST_LINES_A_SCROLL, MOST_LINES_A_SCROLL);
            cabinet.input(Input::Scroll(lines as i32));
            self.scrolled = self.scrolled.fract();
        }
    }

    pub fn end_step(&mut self, layout: Option<Layout>, cabinet: &mut Cabinet) {
        self.helper.end_step();
        // A pointer that merely lies there when the window opens must not choose a menu's row.
        if self.helper.cursor_diff() != (0.0, 0.0) {
            self.move_pointer(layout, cabinet);
        }
        self.scroll(cabinet);
        if let Some(path) = self.helper.dropped_file() {
            cabinet.input(Input::FileDropped(path));
        }
        if self.helper.close_requested() {
            cabinet.input(Input::CloseRequested);
        }
    }
}
