//! Reads the notation that `assets/sounds.toml` explains.

use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    pub step_ms: u32,
    pub tracks: Vec<Track>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Track {
    pub wave: Wave,
    pub volume: f32,
    /// How much of its loudness a note has lost by its end.
    pub decay: f32,
    pub notes: Notes,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Wave {
    Square,
    Pulse,
    Triangle,
    Noise,
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Notes(pub Vec<Note>);

#[derive(Clone, Copy)]
pub struct Note {
    /// A rest has none.
    pub pitch: Option<Pitch>,
    pub steps: u32,
}

#[derive(Clone, Copy)]
pub struct Pitch {
    pub start_hz: f32,
    pub end_hz: f32,
}

#[cfg(test)]
impl Track {
    pub fn steps(&self) -> u32 {
        self.notes.0.iter().map(|note| note.steps).sum()
    }
}

fn hertz(name: &str) -> Option<f32> {
    const NAMES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
    const SEMITONES_AN_OCTAVE: f32 = 12.0;
    const A4_HZ: f32 = 440.0;
    const A4_SEMITONES_ABOVE_C0: f32 = 57.0;
    let last_byte = name.len().checked_sub(1)?;
    let (letter, octave) = name.split_at_checked(last_byte)?;
    let octave: f32 = octave.parse().ok()?;
    let semitone = NAMES.iter().position(|&known| known == letter)? as f32;
    let above_a4 = semitone + SEMITONES_AN_OCTAVE * octave - A4_SEMITONES_ABOVE_C0;
    Some(A4_HZ * (above_a4 / SEMITONES_AN_OCTAVE).exp2())
}

impl Pitch {
    /// One note, or a slide such as `C4>G4`.
    fn parse(word: &str) -> Option<Self> {
        let (start, end) = word.split_once('>').unwrap_or((word, word));
        Some(Self { start_hz: hertz(start)?, end_hz: hertz(end)? })
    }
}

impl TryFrom<String> for Notes {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let mut notes: Vec<Note> = Vec::new();
        for word in text.split_whitespace() {
            match (word, notes.last_mut()) {
                ("|", _) => {}
                ("-", Some(held)) => held.steps += 1,
                (".", _) => notes.push(Note { pitch: None, steps: 1 }),
                _ => {
                    let pitch = Pitch::parse(word).ok_or(format!("`{word}` is not a note"))?;
                    notes.push(Note { pitch: Some(pitch), steps: 1 });
                }
            }
        }
        if notes.is_empty() { Err("a track needs a note".to_owned()) } else { Ok(Self(notes)) }
    }
}
