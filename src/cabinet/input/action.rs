//! What the player asks of a screen, whichever device they ask with.

use super::editing::{EditorAction, EditorCommand};
use super::{Controller, PointerButton};
use crate::sim::Dir;
use crate::store::KeyCode;

/// A screen matches every variant by name, so that a new one cannot be overlooked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Confirm,
    Back,
    /// The screen's second choice, such as help or keeping a replay.
    Alternate,
    Browse(Browse),
    Type(Typing),
    Editor(EditorAction),
    Seat(Sitting),
    /// The place of a key that means nothing here.
    OtherKey(KeyCode),
    /// The window lost the focus, or a pad was unplugged.
    Interrupt,
}

/// Coming to a party, or leaving it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sitting {
    Join(Controller),
    Leave(Controller),
}

/// Moving about in a list, a map or a recording.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Browse {
    Step(Dir),
    /// -1 or 1.
    Page(i32),
    /// Positive is down.
    Scroll(i32),
    First,
    Last,
    Hover((i32, i32)),
    Click((i32, i32), PointerButton),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Typing {
    Character(char),
    EraseBehind,
    EraseAhead,
    /// For a pad, which then turns the letter with its shoulders.
    AddLetter,
}

impl Action {
    /// In a match, taking back is rewinding, for as long as it is held.
    pub const REWIND: Self = Self::Type(Typing::EraseBehind);

    pub const fn step(dir: Dir) -> Self {
        Self::Browse(Browse::Step(dir))
    }

    pub const fn run(command: EditorCommand) -> Self {
        Self::Editor(EditorAction::Run(command))
    }

    /// Whether it is a key, a button or a click, and not just the mouse moving.
    pub fn is_press(self) -> bool {
        !matches!(self, Self::Interrupt | Self::Browse(Browse::Hover(_) | Browse::Scroll(_)))
    }

    /// Whether holding its key can do it again and again.
    pub fn can_repeat(self) -> bool {
        matches!(
            self,
            Self::Browse(Browse::Step(_) | Browse::Page(_))
                | Self::Type(Typing::EraseBehind | Typing::EraseAhead)
                | Self::Editor(EditorAction::Run(EditorCommand::Undo | EditorCommand::Redo))
        )
    }
}
