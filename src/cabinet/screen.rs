use super::controls::{Button, PointerButton, arrow_dir};
use super::shell::Shell;
use super::widgets::hints::{self, Hints};
use crate::gfx::{Canvas, Rect};
use crate::store::KeyCode;
use crate::view::sound::Music;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signal {
    Key(KeyCode),
    Typed(char),
    Hover((i32, i32)),
    Click((i32, i32), PointerButton),
    Scroll(i32),
    /// The window lost the focus, or a pad was unplugged.
    Interrupted,
}

#[must_use]
pub enum Nav {
    Stay,
    Push(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Back,
    Quit,
}

impl Nav {
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    pub fn replace(screen: impl Screen + 'static) -> Self {
        Self::Replace(Box::new(screen))
    }
}

/// Only the screen on top of the stack is ticked, drawn and given input.
pub trait Screen {
    fn name(&self) -> &'static str;

    fn handle(&mut self, signal: Signal, shell: &mut Shell) -> Nav;

    fn draw(&mut self, canvas: &mut Canvas, shell: &Shell);

    /// The keys to show. Clicking one presses it.
    fn hints(&self, shell: &Shell) -> Hints;

    fn tick(&mut self, _shell: &mut Shell) -> Nav {
        Nav::Stay
    }

    /// It has come to the top.
    fn appear(&mut self, _shell: &mut Shell) {}

    /// It is covered, and may free what it can make again.
    fn rest(&mut self) {}

    /// The game is closing. A screen that says no stays on top.
    fn may_close(&mut self, _shell: &mut Shell) -> bool {
        true
    }

    fn hint_bar(&self) -> Option<Rect> {
        Some(hints::FOOTER)
    }

    /// Nothing moves until there is input.
    fn is_still(&self) -> bool {
        false
    }

    fn music(&self) -> Option<Music> {
        Some(Music::Title)
    }

    fn key_for(&self, button: Button) -> Option<KeyCode> {
        button.usual_key()
    }

    /// The players' own keys are not turned into arrows and Enter.
    fn takes_raw_keys(&self) -> bool {
        self.typing_area().is_some()
    }

    /// The text field that has the focus.
    fn typing_area(&self) -> Option<Rect> {
        None
    }

    fn repeats(&self, key: KeyCode) -> bool {
        arrow_dir(key).is_some()
            || matches!(key, KeyCode::PageUp | KeyCode::PageDown)
            || self.typing_area().is_some() && matches!(key, KeyCode::Backspace | KeyCode::Delete)
    }

    fn hides_pointer(&self) -> bool {
        false
    }

    /// Nothing may be put on top of it.
    fn must_keep_running(&self) -> bool {
        false
    }
}
