//! Pitches, chords and keys. A pitch is a MIDI number: a semitone is 1, and C4 is 60.

use serde::Deserialize;

pub const OCTAVE: i32 = 12;
const A4: f32 = 69.0;
const A4_HZ: f32 = 440.0;

pub fn hertz(pitch: f32) -> f32 {
    A4_HZ * ((pitch - A4) / OCTAVE as f32).exp2()
}

/// Reads a name such as `F#` or `Bb` as semitones above C, and returns what follows it too.
fn split_name(text: &str) -> Option<(i32, &str)> {
    const WHITE_KEYS: &str = "C D EF G A B";
    let (letter, rest) = text.split_at_checked(1)?;
    let natural = WHITE_KEYS.find(letter)? as i32;
    Some(match rest.split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, rest),
    })
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct Pitch(pub i32);

impl Pitch {
    pub fn parse(word: &str) -> Option<Self> {
        let (semitones, octave) = split_name(word)?;
        let octave: u8 = octave.parse().ok()?;
        Some(Self(semitones + OCTAVE * (i32::from(octave) + 1)))
    }
}

impl TryFrom<String> for Pitch {
    type Error = String;

    fn try_from(word: String) -> Result<Self, String> {
        Self::parse(&word).ok_or_else(|| format!("`{word}` is not a note"))
    }
}

/// The first pitch from `lowest` upwards that has the same name as `pitch`.
fn at_or_above(lowest: i32, pitch: i32) -> i32 {
    lowest + (pitch - lowest).rem_euclid(OCTAVE)
}

#[derive(Clone, Copy)]
pub struct Chord {
    root: i32,
    /// Semitones above the root.
    intervals: &'static [i32],
}

impl Chord {
    pub fn parse(word: &str) -> Option<Self> {
        let (root, quality) = split_name(word)?;
        let intervals: &[i32] = match quality {
            "" => &[0, 4, 7],
            "m" => &[0, 3, 7],
            "7" => &[0, 4, 7, 10],
            "m7" => &[0, 3, 7, 10],
            "sus" => &[0, 5, 7],
            _ => return None,
        };
        Some(Self { root, intervals })
    }

    /// The root is degree 1, and lies in the octave from `lowest`. A triad's 7 is its octave.
    pub fn degree(self, degree: u8, lowest: i32) -> Option<i32> {
        const DEGREES_AN_OCTAVE: u8 = 7;
        let above_root = degree.checked_sub(1)?;
        let interval = match above_root % DEGREES_AN_OCTAVE {
            0 => self.intervals[0],
            2 => self.intervals[1],
            4 => self.intervals[2],
            6 => self.intervals.get(3).copied().unwrap_or(OCTAVE),
            _ => return None,
        };
        let octaves = i32::from(above_root / DEGREES_AN_OCTAVE);
        Some(at_or_above(lowest, self.root) + interval + OCTAVE * octaves)
    }

    /// Every note, within the octave from `lowest`, so that one chord moves little to the next.
    pub fn voicing(self, lowest: i32) -> impl Iterator<Item = i32> {
        self.intervals.iter().map(move |interval| at_or_above(lowest, self.root + interval))
    }

    /// The nearest of its notes under `melody` that agrees with it.
    pub fn note_under(self, melody: i32) -> i32 {
        const CONSONANCES: [i32; 6] = [3, 4, 5, 7, 8, 9];
        let is_in_chord = |pitch: &i32| self.voicing(*pitch).any(|note| note == *pitch);
        let mut candidates = CONSONANCES.into_iter().map(|interval| melody - interval);
        candidates.find(is_in_chord).unwrap_or(melody - OCTAVE)
    }
}

/// The notes that a piece may use, as in `D minor` or `D minor + C#`.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Key {
    notes: Vec<i32>,
}

impl Key {
    pub fn holds(&self, pitch: i32) -> bool {
        self.notes.iter().any(|note| (pitch - note).rem_euclid(OCTAVE) == 0)
    }

    fn parse(text: &str) -> Option<Self> {
        let mut words = text.split_whitespace().filter(|word| *word != "+");
        let (tonic, _) = split_name(words.next()?)?;
        let scale = match words.next()? {
            "major" => [0, 2, 4, 5, 7, 9, 11],
            "minor" => [0, 2, 3, 5, 7, 8, 10],
            "dorian" => [0, 2, 3, 5, 7, 9, 10],
            "phrygian" => [0, 1, 3, 5, 7, 8, 10],
            "lydian" => [0, 2, 4, 6, 7, 9, 11],
            "hijaz" => [0, 1, 4, 5, 7, 8, 10],
            _ => return None,
        };
        let mut notes = scale.map(|interval| tonic + interval).to_vec();
        for word in words {
            let (borrowed, _) = split_name(word)?;
            notes.push(borrowed);
        }
        Some(Self { notes })
    }
}

impl TryFrom<String> for Key {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::parse(&text).ok_or_else(|| format!("`{text}` is not a key"))
    }
}
