//! Which key does what for each player.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::KeyCode;
use crate::sim::{Dir, MAX_PLAYERS, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Control {
    Up,
    Down,
    Left,
    Right,
    Fire,
    SecondFire,
    Special,
}

impl Control {
    pub fn dir(self) -> Option<Dir> {
        match self {
            Self::Up => Some(Dir::Up),
            Self::Down => Some(Dir::Down),
            Self::Left => Some(Dir::Left),
            Self::Right => Some(Dir::Right),
            Self::Fire | Self::SecondFire | Self::Special => None,
        }
    }
}

type Row = [KeyCode; Control::VARIANTS.len()];
type Table = [Row; MAX_PLAYERS];
/// As a file has it. Format 1 has two sets, and no key for the special.
type Stored = Vec<Vec<KeyCode>>;

/// For a third or a fourth set whose usual key a file has taken. There are more than it can have.
const SPARE_KEYS: [KeyCode; 28] = {
    use KeyCode::*;
    [
        KeyT,
        KeyY,
        KeyH,
        KeyB,
        KeyN,
        KeyV,
        KeyC,
        KeyX,
        KeyZ,
        KeyQ,
        KeyR,
        Digit6,
        Digit7,
        Digit8,
        Digit9,
        Numpad1,
        Numpad2,
        Numpad3,
        NumpadAdd,
        NumpadSubtract,
        NumpadMultiply,
        NumpadDivide,
        Digit1,
        Digit2,
        Digit3,
        Digit4,
        Digit5,
        Minus,
    ]
};

/// For each player, from the likeliest. There are more than a file can have taken.
const SPECIAL_KEYS: [[KeyCode; 14]; Keys::PLAYERS.len()] = {
    use KeyCode::*;
    [
        [
            KeyM, KeyN, Comma, Period, KeyB, KeyK, KeyL, KeyJ, Semicolon, Quote, KeyO, KeyP, KeyI,
            KeyU,
        ],
        [
            KeyG, KeyR, KeyC, KeyV, KeyH, KeyQ, KeyX, KeyZ, KeyY, Digit1, Digit2, Digit3, Digit4,
            Digit5,
        ],
    ]
};

/// Each set's physical keys, in the order of [`Control`]. No key appears twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Table")]
pub struct Keys(Table);

impl Default for Keys {
    fn default() -> Self {
        use KeyCode::*;
        // A MacBook has no right Ctrl.
        let second_fire = if cfg!(target_os = "macos") { Slash } else { ControlRight };
        Self([
            [ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Space, second_fire, SPECIAL_KEYS[0][0]],
            [KeyW, KeyS, KeyA, KeyD, KeyF, Backquote, SPECIAL_KEYS[1][0]],
            [KeyI, KeyK, KeyJ, KeyL, KeyO, KeyU, KeyP],
            [Numpad8, Numpad5, Numpad4, Numpad6, Numpad0, Numpad7, Numpad9],
        ])
    }
}

impl Keys {
    /// Those whose keys work in every game and in the menus. The other two sets are for a party.
    pub const PLAYERS: [Player; 2] = [Player::One, Player::Two];

    /// The cabinet needs these for itself.
    pub const RESERVED: [KeyCode; 6] = {
        use KeyCode::*;
        [Escape, Enter, Backspace, Tab, F11, F12]
    };

    pub fn get(&self, player: Player, control: Control) -> KeyCode {
        self.0[player.index()][control as usize]
    }

    fn set(&mut self, player: Player, control: Control, key: KeyCode) {
        self.0[player.index()][control as usize] = key;
    }

    pub fn meaning_of(&self, key: KeyCode) -> Option<(Player, Control)> {
        for player in Player::ALL {
            for &control in Control::VARIANTS {
                if self.get(player, control) == key {
                    return Some((player, control));
                }
            }
        }
        None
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
            let old_key = self.get(player, control);
            self.set(owner, its_control, old_key);
        }
        self.set(player, control, key);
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
    for row in ROWS {
        if let Some(column) = row.iter().position(|&listed| listed == key) {
            return column;
        }
    }
    let is_on_numpad = format!("{key:?}").starts_with("Numpad");
    if is_on_numpad { NUMPAD } else { RIGHT_OF_THE_LETTERS }
}

impl TryFrom<Stored> for Keys {
    type Error = &'static str;

    fn try_from(mut rows: Stored) -> Result<Self, Self::Error> {
        let usual = Self::default().0;
        if rows.len() != Self::PLAYERS.len() && rows.len() != MAX_PLAYERS {
            return Err("there must be two sets of keys, or four");
        }
        let first_free = |rows: &Stored, choices: &[KeyCode]| {
            choices.iter().copied().find(|key| !rows.iter().any(|row| row.contains(key)))
        };
        for (index, choices) in SPECIAL_KEYS.into_iter().enumerate() {
            if rows[index].len() == Control::Special as usize {
                let free = first_free(&rows, &choices);
                rows[index].extend(free);
            }
        }
        for index in rows.len()..MAX_PLAYERS {
            rows.push(Vec::new());
            for key in usual[index] {
                let free = first_free(&rows, &[key]).or_else(|| first_free(&rows, &SPARE_KEYS));
                rows[index].extend(free);
            }
        }
        let mut table = usual;
        for (set, row) in table.iter_mut().zip(rows) {
            *set = row.try_into().map_err(|_| "a player needs seven keys")?;
        }
        let keys = table.as_flattened();
        for (index, key) in keys.iter().enumerate() {
            let is_bound_twice = keys[..index].contains(key);
            if is_bound_twice || Self::RESERVED.contains(key) {
                return Err("a key is bound twice, or is one that the cabinet needs");
            }
        }
        Ok(Self(table))
    }
}

impl From<Keys> for Table {
    fn from(keys: Keys) -> Self {
        keys.0
    }
}
