//! From the window's events to the cabinet's input.

use winit::event::{Ime, MouseButton, WindowEvent};
use winit::keyboard::{KeyCode, PhysicalKey};
use winit_input_helper::WinitInputHelper;

use super::presenter::Layout;
use crate::cabinet::{Cabinet, Input, PointerButton};

/// Keys and clicks are passed on one by one, because their order matters and the helper does not
/// keep it. The helper supplies what is held, the pointer, the wheel, drops and closing.
#[derive(Default)]
pub struct Reader {
    pub helper: WinitInputHelper,
    /// A touchpad scrolls by fractions of a line.
    scrolled: f32,
    has_focus: bool,
}

impl Reader {
    pub fn window_event(
        &mut self,
        event: &WindowEvent,
        layout: Option<Layout>,
        cabinet: &mut Cabinet,
    ) {
        // The helper indexes a fixed table by button, and panics on a mouse with very many.
        if !matches!(event, WindowEvent::MouseInput { button: MouseButton::Other(_), .. }) {
            self.helper.process_window_event(event);
        }
        match event {
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                let (PhysicalKey::Code(key), down) = (event.physical_key, event.state.is_pressed())
                else {
                    return;
                };
                if down && key == KeyCode::Enter && self.helper.held_alt() {
                    if !event.repeat && !is_synthetic {
                        cabinet.input(Input::ToggleFullscreen);
                    }
                    return;
                }
                // A key that is already down when the focus arrives was meant for another window.
                if down && *is_synthetic {
                    return;
                }
                if !event.repeat {
                    cabinet.input(Input::Key { key, down });
                }
                // AltGr may arrive as Ctrl with Alt.
                let is_shortcut = self.helper.held_control() && !self.helper.held_alt();
                let text = event
                    .text
                    .as_deref()
                    .filter(|_| down && !is_shortcut && (!event.repeat || cabinet.takes_text()));
                text.unwrap_or_default()
                    .chars()
                    .for_each(|character| cabinet.input(Input::Typed(character)));
            }
            WindowEvent::Ime(Ime::Commit(text)) => {
                text.chars().for_each(|character| cabinet.input(Input::Typed(character)))
            }
            WindowEvent::MouseInput {
                state,
                button: button @ (MouseButton::Left | MouseButton::Right),
                ..
            } => {
                self.move_pointer(layout, cabinet);
                let button = if *button == MouseButton::Left {
                    PointerButton::Primary
                } else {
                    PointerButton::Secondary
                };
                cabinet.input(Input::Click { button, down: state.is_pressed() });
            }
            // A new window is told that it has no focus just before it gets it.
            WindowEvent::Focused(has_focus)
                if std::mem::replace(&mut self.has_focus, *has_focus) && !has_focus =>
            {
                cabinet.input(Input::FocusLost)
            }
            _ => {}
        }
    }

    fn move_pointer(&self, layout: Option<Layout>, cabinet: &mut Cabinet) {
        if let Some((layout, cursor)) = layout.zip(self.helper.cursor()) {
            cabinet.input(Input::Pointer(layout.to_frame(cursor)));
        }
    }

    pub fn end_step(&mut self, layout: Option<Layout>, cabinet: &mut Cabinet) {
        self.helper.end_step();
        // A pointer that merely lies there when the window opens must not choose a menu's row.
        if self.helper.cursor_diff() != (0.0, 0.0) {
            self.move_pointer(layout, cabinet);
        }
        self.scrolled -= self.helper.scroll_diff().1;
        if self.scrolled.abs() >= 1.0 {
            cabinet.input(Input::Scroll(self.scrolled.clamp(-100.0, 100.0) as i32));
            self.scrolled = self.scrolled.fract();
        }
        if let Some(path) = self.helper.dropped_file() {
            cabinet.input(Input::FileDropped(path));
        }
        if self.helper.close_requested() {
            cabinet.input(Input::CloseRequested);
        }
    }
}
