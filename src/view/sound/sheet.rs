//! A piece or an effect as its file has it. `docs/sound.md` explains each field.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::harmony::{Key, Pitch};
use super::notation::Patterns;
use super::piece::Danger;

const MIDDLE_C: Pitch = Pitch(60);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EffectSheet {
    pub step_ms: f32,
    pub tracks: Vec<Track>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PieceSheet {
    pub key: Key,
    pub bpm: f32,
    pub steps_a_beat: u32,
    pub beats_a_bar: u32,
    /// Every second step is late by this share of a step.
    #[serde(default)]
    pub swing: f32,
    pub echo_steps: u32,
    pub volume: f32,
    /// The names of the sections, in the order in which they are played.
    pub form: Vec<String>,
    pub tracks: BTreeMap<String, Track>,
    #[serde(default)]
    pub patterns: Patterns,
    pub sections: BTreeMap<String, Section>,
}

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Track {
    /// A track of drums needs none.
    pub instrument: String,
    pub volume: f32,
    pub pan: f32,
    pub echo: f32,
    /// How much of its loudness a note has lost by its end.
    pub fade: f32,
    /// The least danger in which it plays.
    pub from: Danger,
    /// Chords, and the roots of degrees, lie in the octave from here.
    pub lowest: Pitch,
    /// What it plays where a section does not say.
    pub notes: String,
    /// It plays the notes of this other track.
    pub follows: Option<String>,
    pub octaves: i32,
    /// It plays a note of the chord under each written one.
    pub harmonises: bool,
}

impl Default for Track {
    fn default() -> Self {
        Self {
            instrument: String::new(),
            volume: 1.0,
            pan: 0.0,
            echo: 0.0,
            fade: 0.0,
            from: Danger::Calm,
            lowest: MIDDLE_C,
            notes: ".".to_owned(),
            follows: None,
            octaves: 0,
            harmonises: false,
        }
    }
}

#[derive(Deserialize)]
pub struct Section {
    pub chords: String,
    /// By track, for those that change instrument here.
    #[serde(default)]
    pub instruments: BTreeMap<String, String>,
    /// By track.
    #[serde(flatten)]
    pub notes: BTreeMap<String, String>,
}
