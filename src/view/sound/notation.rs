//! Reads a line of notes, and a line of chords.

use std::collections::BTreeMap;

use super::harmony::{Chord, Pitch};
use super::instrument::{self, Strike};

/// The share of its volume that a note marked `?` has.
const SOFT: f32 = 0.5;

#[derive(Clone, Copy)]
pub enum Tone {
    /// It slides by `slide` semitones as it plays.
    Note {
        pitch: i32,
        slide: i32,
    },
    /// Of the present chord.
    Degree(u8),
    Chord,
    Drum(&'static [Strike]),
}

/// Tones that begin together. A rest has none.
pub struct Word {
    pub tones: Vec<Tone>,
    pub start: u32,
    pub steps: u32,
    pub accent: f32,
}

#[derive(Default)]
pub struct Line {
    pub words: Vec<Word>,
    pub steps: u32,
}

pub type Patterns = BTreeMap<String, String>;

impl Line {
    pub fn parse(text: &str, patterns: &Patterns, bar_steps: u32) -> Result<Self, String> {
        let mut line = Self::default();
        for word in text.split_whitespace() {
            let words = match word.strip_prefix('$') {
                Some(name) => patterns.get(name).ok_or_else(|| format!("no pattern `{name}`"))?,
                None => word,
            };
            for word in words.split_whitespace() {
                line.read(word, bar_steps)?;
            }
        }
        Ok(line)
    }

    fn read(&mut self, text: &str, bar_steps: u32) -> Result<(), String> {
        match (text, self.words.last_mut()) {
            ("|", _) if self.steps.is_multiple_of(bar_steps) => {}
            ("|", _) => {
                return Err(format!("bar {} is the wrong length", self.steps / bar_steps + 1));
            }
            ("-", Some(held)) => {
                held.steps += 1;
                self.steps += 1;
            }
            _ => {
                let word = Word::parse(text, self.steps);
                let word = word.ok_or_else(|| format!("`{text}` is not a note"))?;
                self.steps += word.steps;
                self.words.push(word);
            }
        }
        Ok(())
    }
}

impl Word {
    fn parse(text: &str, start: u32) -> Option<Self> {
        let (text, steps) = text.split_once(':').unwrap_or((text, "1"));
        let steps = steps.parse().ok().filter(|steps| *steps > 0)?;
        let accent = if text.ends_with('?') { SOFT } else { 1.0 };
        let tones = match text.trim_end_matches('?') {
            "." => Vec::new(),
            tones => tones.split('+').map(Tone::parse).collect::<Option<_>>()?,
        };
        Some(Self { tones, start, steps, accent })
    }
}

impl Tone {
    fn parse(text: &str) -> Option<Self> {
        if text == "*" {
            return Some(Self::Chord);
        }
        if let Ok(degree) = text.parse() {
            return Some(Self::Degree(degree));
        }
        if let Some(strikes) = instrument::drum(text) {
            return Some(Self::Drum(strikes));
        }
        let (start, end) = text.split_once('>').unwrap_or((text, text));
        let Pitch(pitch) = Pitch::parse(start)?;
        let Pitch(end) = Pitch::parse(end)?;
        Some(Self::Note { pitch, slide: end - pitch })
    }
}

/// The chord at each step. A word is a bar, and commas share one out, as in `C,G`.
pub fn chords_by_step(text: &str, bar_steps: u32) -> Result<Vec<Chord>, String> {
    let mut chords = Vec::new();
    for bar in text.split_whitespace() {
        let names: Vec<&str> = bar.split(',').collect();
        for step in 0..bar_steps as usize {
            let name = names[step * names.len() / bar_steps as usize];
            chords.push(Chord::parse(name).ok_or_else(|| format!("`{name}` is not a chord"))?);
        }
    }
    Ok(chords)
}
