//! What the player can set.

mod file;
mod text;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{KeyCode, Keys};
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
            keys: Keys::default(),
            key_labels: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub const SLOWEST_PERCENT: u8 = 50;

    /// Within its limits, whatever the file says.
    pub fn speed(&self) -> u8 {
        self.speed_percent.clamp(Self::SLOWEST_PERCENT, 100)
    }
}
