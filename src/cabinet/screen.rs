use super::context::Context;
use super::input::{Action, Browse, Scheme};
use super::widgets::hints::{self, Hints};
use crate::gfx::{Canvas, Rect};
use crate::sim::Dir;
use crate::view::Frame;
use crate::view::sound::Music;

/// Only the screen on top of the stack is ticked, drawn and given input.
pub trait Screen {
    fn needs(&self) -> Needs;

    fn handle(&mut self, action: Action, context: &mut Context) -> Nav;

    fn draw(&mut self, canvas: &mut Canvas, context: &Context);

    /// The keys to show. Clicking one does what it says.
    fn hints(&self, context: &Context) -> Hints;

    fn tick(&mut self, _context: &mut Context) -> Nav {
        Nav::Stay
    }

    /// It is new, or the frame has changed.
    fn lay_out(&mut self, _frame: Frame) {}

    /// It has come to the top.
    fn appear(&mut self, _context: &mut Context) {}

    /// It is covered, and may free what it can make again.
    fn rest(&mut self) {}

    /// The game is closing. A screen that says no stays on top.
    fn may_close(&mut self, _context: &mut Context) -> bool {
        true
    }
}

/// What a screen asks of the cabinet at this moment.
#[derive(Clone, Copy)]
pub struct Needs {
    pub name: &'static str,
    pub scheme: Scheme,
    pub repeats: Repeats,
    pub hint_bar: Option<hints::Place>,
    pub music: Option<Music>,
    /// The text field that has the focus.
    pub typing_area: Option<Rect>,
    pub hides_pointer: bool,
    /// Nothing moves until there is input.
    pub is_still: bool,
    /// Nothing may be put on top of it, and it is ticked on time even when it cannot be seen.
    pub must_keep_running: bool,
}

/// Which actions a held key does again and again.
#[derive(Clone, Copy)]
pub enum Repeats {
    Nothing,
    UpAndDown,
    AllThatCan,
}

#[must_use]
pub enum Nav {
    Stay,
    Push(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Back,
    Quit,
}

impl Needs {
    pub const fn menu(name: &'static str) -> Self {
        Self {
            name,
            scheme: Scheme::Menu,
            repeats: Repeats::AllThatCan,
            hint_bar: Some(hints::Place::Footer),
            music: Some(Music::Title),
            typing_area: None,
            hides_pointer: false,
            is_still: false,
            must_keep_running: false,
        }
    }

    pub const fn still_menu(name: &'static str) -> Self {
        Self { is_still: true, ..Self::menu(name) }
    }

    /// With no hints or pointer in front of the picture.
    pub const fn bare(self) -> Self {
        Self { hint_bar: None, hides_pointer: true, ..self }
    }
}

impl Repeats {
    pub fn includes(self, action: Action) -> bool {
        match self {
            Self::Nothing => false,
            Self::UpAndDown => matches!(action, Action::Browse(Browse::Step(Dir::Up | Dir::Down))),
            Self::AllThatCan => action.can_repeat(),
        }
    }
}

impl Nav {
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    pub fn replace(screen: impl Screen + 'static) -> Self {
        Self::Replace(Box::new(screen))
    }
}
