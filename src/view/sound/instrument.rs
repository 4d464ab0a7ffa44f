//! The instruments and the drums of `assets/music/instruments.toml`.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::harmony::Pitch;
use super::oscillator::Wave;

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Instrument {
    pub wave: Wave,
    /// Brings it to about the loudness of the others.
    pub gain: f32,
    pub attack_ms: f32,
    /// In this long, its loudness goes about two thirds of the way from 1 to `sustain`.
    pub decay_ms: f32,
    pub sustain: f32,
    pub release_ms: f32,
    /// In this long, it loses about two thirds of its bite: its `flare`, or its wave's own.
    pub mellow_ms: f32,
    /// The harmonic at which a saw or a pulse begins to fall away.
    pub brightness: f32,
    /// Added to `brightness` as the note begins.
    pub flare: f32,
    /// A filter's cutoff, as a multiple of the note's frequency.
    pub low_pass: Option<f32>,
    pub high_pass_hz: Option<f32>,
    /// In semitones.
    pub vibrato: f32,
    /// It starts this many semitones off, and finds the note in about `bend_ms`.
    pub bend: f32,
    pub bend_ms: f32,
}

impl Default for Instrument {
    fn default() -> Self {
        Self {
            wave: Wave::default(),
            gain: 1.0,
            attack_ms: 2.0,
            decay_ms: 200.0,
            sustain: 1.0,
            release_ms: 8.0,
            mellow_ms: 200.0,
            brightness: 14.0,
            flare: 0.0,
            low_pass: None,
            high_pass_hz: None,
            vibrato: 0.0,
            bend: 0.0,
            bend_ms: 30.0,
        }
    }
}

/// A drum is one or more of these at once.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Strike {
    pub instrument: String,
    pub note: Pitch,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Band {
    instruments: HashMap<String, Instrument>,
    drums: HashMap<String, Vec<Strike>>,
}

static BAND: LazyLock<Band> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../assets/music/instruments.toml")).expect("a test reads it")
});

pub fn instrument(name: &str) -> Result<&'static Instrument, String> {
    BAND.instruments.get(name).ok_or_else(|| format!("`{name}` is not an instrument"))
}

pub fn drum(name: &str) -> Option<&'static [Strike]> {
    BAND.drums.get(name).map(Vec::as_slice)
}
