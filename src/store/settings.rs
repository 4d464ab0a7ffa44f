use serde::{Deserialize, Serialize};

use super::Keys;
pub use crate::view::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scaling {
    Fill,
    WholePixels,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The system's, until one is chosen.
    pub language: Option<Language>,
    pub music_percent: u8,
    pub effects_percent: u8,
    pub fullscreen: bool,
    pub scaling: Scaling,
    pub scanlines: bool,
    pub reduced_motion: bool,
    pub speed_percent: u8,
    pub auto_fire: [bool; 2],
    pub keys: Keys,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            music_percent: 60,
            effects_percent: 80,
            fullscreen: true,
            scaling: Scaling::Fill,
            scanlines: false,
            reduced_motion: false,
            speed_percent: 100,
            auto_fire: [false; 2],
            keys: Keys::default(),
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
