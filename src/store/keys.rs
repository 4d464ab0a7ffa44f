use serde::{Deserialize, Serialize};
use strum::VariantArray;
pub use winit::keyboard::KeyCode;

use crate::sim::{Dir, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Control {
    Up,
    Down,
    Left,
    Right,
    Fire,
    SecondFire,
}

impl Control {
    pub fn dir(self) -> Option<Dir> {
        [Dir::Up, Dir::Down, Dir::Left, Dir::Right].get(self as usize).copied()
    }
}

type Table = [[KeyCode; Control::VARIANTS.len()]; 2];

/// Each player's physical keys, in the order of [`Control`]. No key appears twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Table", into = "Table")]
pub struct Keys(Table);

impl Default for Keys {
    fn default() -> Self {
        use KeyCode::*;
        Self([
            [ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Space, ControlRight],
            [KeyW, KeyS, KeyA, KeyD, KeyF, Backquote],
        ])
    }
}

impl Keys {
    /// The cabinet needs these for itself.
    pub const RESERVED: [KeyCode; 6] = {
        use KeyCode::*;
        [Escape, Enter, Backspace, Tab, F11, F12]
    };

    pub fn get(&self, player: Player, control: Control) -> KeyCode {
        self.0[player.index()][control as usize]
    }

    pub fn meaning_of(&self, key: KeyCode) -> Option<(Player, Control)> {
        Player::BOTH.into_iter().find_map(|player| {
            let index = self.0[player.index()].iter().position(|&bound| bound == key)?;
            Some((player, Control::VARIANTS[index]))
        })
    }

    /// Whatever had the key before gets this control's old one. A reserved key is refused.
    pub fn bind(&mut self, player: Player, control: Control, key: KeyCode) -> bool {
        if Self::RESERVED.contains(&key) {
            return false;
        }
        if let Some((owner, its_control)) = self.meaning_of(key) {
            self.0[owner.index()][its_control as usize] = self.get(player, control);
        }
        self.0[player.index()][control as usize] = key;
        true
    }
}

impl TryFrom<Table> for Keys {
    type Error = &'static str;

    fn try_from(table: Table) -> Result<Self, Self::Error> {
        let keys = table.as_flattened();
        let is_free = |(index, key)| !keys[..index].contains(key) && !Self::RESERVED.contains(key);
        keys.iter().enumerate().all(is_free).then_some(Self(table)).ok_or("a key is bound twice")
    }
}

impl From<Keys> for Table {
    fn from(keys: Keys) -> Self {
        keys.0
    }
}
