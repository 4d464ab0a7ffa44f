//! What the player can set.

mod file;
mod text;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{KeyCode, Keys};
use crate::rules::{Contest, Crates, Difficulty, PartyOptions, Teams};
pub use crate::view::Language;
pub use file::SettingsFile;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scaling {
    Fill,
    WholePixels,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The system's, until one is chosen.
    pub language: Option<Language>,
    pub music_percent: u8,
    pub effects_percent: u8,
    pub fullscreen: bool,
    /// Width and height in the desktop's own units, once the player has resized the window.
    pub window: Option<[u16; 2]>,
    pub scaling: Scaling,
    pub scanlines: bool,
    pub reduced_motion: bool,
    pub speed_percent: u8,
    pub auto_fire: [bool; Keys::PLAYERS.len()],
    pub party_mode: Contest,
    pub party_teams: Teams,
    pub party_rounds: u8,
    pub party_crates: Crates,
    /// Bots fill the seats that people leave.
    pub party_tanks: u8,
    pub party_bots: Difficulty,
    pub keys: Keys,
    /// What is printed on the players' keys, where a US keyboard has something else. Most systems
    /// tell only when a key is pressed.
    pub key_labels: BTreeMap<KeyCode, char>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            music_percent: 60,
            effects_percent: 80,
            fullscreen: true,
            window: None,
            scaling: Scaling::Fill,
            scanlines: false,
            reduced_motion: false,
            speed_percent: 100,
            auto_fire: Default::default(),
            party_mode: Contest::default(),
            party_teams: Teams::default(),
            party_rounds: PartyOptions::default().rounds,
            party_crates: Crates::default(),
            party_tanks: *Self::PARTY_TANKS.end(),
            party_bots: Difficulty::Normal,
            keys: Keys::default(),
            key_labels: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub const SLOWEST_PERCENT: u8 = 50;
    pub const PARTY_TANKS: RangeInclusive<u8> = 2..=4;

    pub fn party_options(&self) -> PartyOptions {
        PartyOptions {
            contest: self.party_mode,
            rounds: self.party_rounds,
            crates: self.party_crates,
        }
    }

    /// Within its limits, whatever the file says.
    pub fn speed(&self) -> u8 {
        self.speed_percent.clamp(Self::SLOWEST_PERCENT, 100)
    }
}
