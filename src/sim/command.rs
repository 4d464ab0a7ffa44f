use serde::{Deserialize, Serialize};

use super::{Dir, PerPlayer};

/// What a person, a bot, an enemy or a remote player asks for during one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Command {
    pub steer: Option<Dir>,
    /// A direction held across `steer`. Ships fly diagonally; tanks ignore it.
    pub across: Option<Dir>,
    pub fire: bool,
    /// The second button.
    pub special: bool,
}

pub type Commands = PerPlayer<Command>;

impl Command {
    pub const IDLE: Self = Self { steer: None, across: None, fire: false, special: false };
    pub const FIRE: Self = Self { fire: true, ..Self::IDLE };

    pub const fn drive(dir: Dir) -> Self {
        Self { steer: Some(dir), ..Self::IDLE }
    }

    /// Steers only if it must, because steering also drives.
    pub fn turn(facing: Dir, dir: Dir) -> Self {
        if dir == facing { Self::IDLE } else { Self::drive(dir) }
    }

    pub fn turn_and_fire(facing: Dir, dir: Dir) -> Self {
        Self { fire: true, ..Self::turn(facing, dir) }
    }
}

impl Commands {
    pub const IDLE: Self = Self::all(Command::IDLE);
}
