//! What the platform tells the cabinet.

use std::path::PathBuf;

use super::keyboard::Legend;
use crate::sim::{Dir, Player};
use crate::store::KeyCode;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// By its place on the keyboard.
    Key {
        key: KeyCode,
        down: bool,
    },
    /// What the layout has made of the key at that place.
    Legend {
        key: KeyCode,
        legend: Legend,
    },
    Typed(char),
    Pasted(String),
    /// What the input method is composing. Empty once it has finished.
    Preedit(String),
    Pad {
        player: Player,
        button: Button,
        down: bool,
    },
    PadUnplugged(Player),
    /// In the frame's pixels.
    Pointer((i32, i32)),
    Click {
        button: PointerButton,
        down: bool,
    },
    /// Positive is down.
    Scroll(i32),
    ToggleFullscreen,
    Screenshot,
    /// The desktop has put the window into fullscreen, or taken it out.
    FullscreenChanged(bool),
    /// The player has given the window this size, in the desktop's own units.
    Resized([u16; 2]),
    FocusLost,
    FileDropped(PathBuf),
    CloseRequested,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerButton {
    Primary,
    Secondary,
}

/// Face buttons are named by where they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Dir(Dir),
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    Start,
    Select,
}

impl Button {
    /// All but the directions, with what is printed on them.
    pub const NAMED: [(Self, &str); 8] = [
        (Self::South, "A"),
        (Self::East, "B"),
        (Self::West, "X"),
        (Self::North, "Y"),
        (Self::LeftShoulder, "LB"),
        (Self::RightShoulder, "RB"),
        (Self::Start, "Start"),
        (Self::Select, "Select"),
    ];
}
