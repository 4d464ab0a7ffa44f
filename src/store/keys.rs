use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::KeyCode;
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

type Table = [[KeyCode; Control::VARIANTS.len()]; Keys::PLAYERS.len()];

/// Each player's physical keys, in the order of [`Control`]. No key appears twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Table", into = "Table")]
pub struct Keys(Table);

impl Default for Keys {
    fn default() -> Self {
        use KeyCode::*;
        // A MacBook has no right Ctrl.
        let second_fire = if cfg!(target_os = "macos") { Slash } else { ControlRight };
        Self([
            [ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Space, second_fire],
            [KeyW, KeyS, KeyA, KeyD, KeyF, Backquote],
        ])
    }
}

impl Keys {
    /// Those who have a set of keys, and so can play at this machine.
    pub const PLAYERS: [Player; 2] = [Player::One, Player::Two];

    /// The cabinet needs these for itself.
    pub const RESERVED: [KeyCode; 6] = {
        use KeyCode::*;
        [Escape, Enter, Backspace, Tab, F11, F12]
    };

    pub fn get(&self, player: Player, control: Control) -> KeyCode {
        self.0[player.index()][control as usize]
    }

    pub fn meaning_of(&self, key: KeyCode) -> Option<(Player, Control)> {
        Self::PLAYERS.into_iter().find_map(|player| {
            let index = self.0[player.index()].iter().position(|&bound| bound == key)?;
            Some((player, Control::VARIANTS[index]))
        })
    }

    pub fn all(&self) -> &[KeyCode] {
        self.0.as_flattened()
    }

    /// The player who steers with keys that are further left than the other's.
    pub fn player_on_left(&self) -> Player {
        let steering = [Control::Up, Control::Down, Control::Left, Control::Right];
        let position = |player| -> usize {
            steering.iter().map(|&control| column_of(self.get(player, control))).sum()
        };
        if position(Player::Two) < position(Player::One) { Player::Two } else { Player::One }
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

/// About how many keys lie to the left of this one.
fn column_of(key: KeyCode) -> usize {
    use KeyCode::*;
    const RIGHT_OF_THE_LETTERS: usize = 15;
    const NUMPAD: usize = 20;
    #[rustfmt::skip]
    const ROWS: [&[KeyCode]; 5] = [
        &[Backquote, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0],
        &[Tab, KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP, BracketLeft],
        &[CapsLock, KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL, Semicolon, Quote],
        &[ShiftLeft, KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma, Period, Slash],
        &[ControlLeft, SuperLeft, AltLeft, Space],
    ];
    let column = ROWS.iter().find_map(|row| row.iter().position(|&listed| listed == key));
    let is_on_numpad = format!("{key:?}").starts_with("Numpad");
    column.unwrap_or(if is_on_numpad { NUMPAD } else { RIGHT_OF_THE_LETTERS })
}

impl TryFrom<Table> for Keys {
    type Error = &'static str;

    fn try_from(table: Table) -> Result<Self, Self::Error> {
        let keys = table.as_flattened();
        let is_free = |(index, key)| !keys[..index].contains(key) && !Self::RESERVED.contains(key);
        keys.iter()
            .enumerate()
            .all(is_free)
            .then_some(Self(table))
            .ok_or("a key is bound twice, or is one that the cabinet needs")
    }
}

impl From<Keys> for Table {
    fn from(keys: Keys) -> Self {
        keys.0
    }
}
