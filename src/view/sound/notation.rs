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
    /// In hertz, at its start and its end. A rest has none.
    pub pitch: Option<(f32, f32)>,
    pub steps: u32,
}

#[cfg(test)]
impl Track {
    pub fn steps(&self) -> u32 {
        self.notes.0.iter().map(|note| note.steps).sum()
    }
}

fn hertz(name: &str) -> Option<f32> {
    const NAMES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
    let (letter, octave) = name.split_at_checked(name.len().checked_sub(1)?)?;
    let semitones = NAMES.iter().position(|&known| known == letter)? as f32
        + 12.0 * octave.parse::<f32>().ok()?;
    Some(440.0 * ((semitones - 57.0) / 12.0).exp2())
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
                    let (from, to) = word.split_once('>').unwrap_or((word, word));
                    let pitch =
                        hertz(from).zip(hertz(to)).ok_or(format!("`{word}` is not a note"))?;
                    notes.push(Note { pitch: Some(pitch), steps: 1 });
                }
            }
        }
        if notes.is_empty() { Err("a track needs a note".to_owned()) } else { Ok(Self(notes)) }
    }
}
