//! Turns a sheet into one list of notes, in the order in which they begin.

use super::harmony::{Chord, OCTAVE};
use super::instrument::{Instrument, instrument};
use super::notation::{Line, Patterns, Tone, Word, chords_by_step};
use super::piece::Danger;
use super::sheet::{EffectSheet, PieceSheet, Section, Track};

const MS_A_MINUTE: f32 = 60_000.0;

pub struct Score {
    pub notes: Vec<Note>,
    pub steps: u32,
    pub step_ms: f32,
    pub beat_steps: u32,
    pub bar_steps: u32,
    pub swing: f32,
    pub echo_steps: u32,
}

#[derive(Clone)]
pub struct Note {
    pub start: u32,
    pub steps: u32,
    pub instrument: &'static Instrument,
    pub pitch: i32,
    pub slide: i32,
    pub is_drum: bool,
    pub volume: f32,
    pub fade: f32,
    pub pan: f32,
    pub echo: f32,
    pub least_danger: Danger,
}

impl Score {
    pub fn of_effect(sheet: &EffectSheet) -> Result<Self, String> {
        let mut score = Self {
            notes: Vec::new(),
            steps: 0,
            step_ms: sheet.step_ms,
            beat_steps: 1,
            bar_steps: 1,
            swing: 0.0,
            echo_steps: 0,
        };
        for track in &sheet.tracks {
            let line = Line::parse(&track.notes, &Patterns::new(), score.bar_steps)?;
            let part = Part { track, instrument: &track.instrument };
            for word in &line.words {
                score.notes.extend(part.notes(word, word.start, None)?);
            }
            score.steps = score.steps.max(line.steps);
        }
        score.notes.sort_by_key(|note| note.start);
        Ok(score)
    }

    pub fn of_piece(sheet: &PieceSheet) -> Result<Self, String> {
        let mut score = Self {
            notes: Vec::new(),
            steps: 0,
            step_ms: MS_A_MINUTE / sheet.bpm / sheet.steps_a_beat as f32,
            beat_steps: sheet.steps_a_beat,
            bar_steps: sheet.steps_a_beat * sheet.beats_a_bar,
            swing: sheet.swing,
            echo_steps: sheet.echo_steps,
        };
        for name in &sheet.form {
            let section = sheet.sections.get(name).ok_or_else(|| format!("no section `{name}`"))?;
            score.add_section(sheet, section).map_err(|error| format!("{name}: {error}"))?;
        }
        for note in &mut score.notes {
            note.volume *= sheet.volume;
            if !note.is_drum && !sheet.key.holds(note.pitch) {
                return Err(format!("bar {} leaves the key", note.start / score.bar_steps + 1));
            }
        }
        score.notes.sort_by_key(|note| note.start);
        score.notes.shrink_to_fit();
        Ok(score)
    }

    fn add_section(&mut self, sheet: &PieceSheet, section: &Section) -> Result<(), String> {
        let mut named = section.notes.keys().chain(section.instruments.keys());
        if let Some(unknown) = named.find(|name| !sheet.tracks.contains_key(*name)) {
            return Err(format!("no track `{unknown}`"));
        }
        let chords = chords_by_step(&section.chords, self.bar_steps)?;
        for (name, track) in &sheet.tracks {
            let source = track.follows.as_ref().unwrap_or(name);
            let usual = sheet.tracks.get(source).ok_or_else(|| format!("no track `{source}`"))?;
            let text = section.notes.get(source).unwrap_or(&usual.notes);
            let instrument = section.instruments.get(name).unwrap_or(&track.instrument);
            Line::parse(text, &sheet.patterns, self.bar_steps)
                .and_then(|line| self.add_line(&line, &Part { track, instrument }, &chords))
                .map_err(|error| format!("{source}: {error}"))?;
        }
        self.steps += chords.len() as u32;
        Ok(())
    }

    /// Repeats the line to fill the section. It must fit exactly, which keeps the tracks in step.
    fn add_line(&mut self, line: &Line, part: &Part, chords: &[Chord]) -> Result<(), String> {
        let section_steps = chords.len() as u32;
        if !section_steps.is_multiple_of(line.steps) {
            return Err(format!("{} steps do not go into {section_steps}", line.steps));
        }
        for repeat in 0..section_steps / line.steps {
            for word in &line.words {
                let step = repeat * line.steps + word.start;
                let chord = chords[step as usize];
                self.notes.extend(part.notes(word, self.steps + step, Some(chord))?);
            }
        }
        Ok(())
    }
}

/// A track, with the instrument that it has for now.
struct Part<'a> {
    track: &'a Track,
    instrument: &'a str,
}

impl Part<'_> {
    fn notes(&self, word: &Word, start: u32, chord: Option<Chord>) -> Result<Vec<Note>, String> {
        let track = self.track;
        let note = |instrument, pitch| Note {
            start,
            steps: word.steps,
            instrument,
            pitch: pitch + OCTAVE * track.octaves,
            slide: 0,
            is_drum: false,
            volume: track.volume * word.accent,
            fade: track.fade,
            pan: track.pan,
            echo: track.echo,
            least_danger: track.from,
        };
        let chord = chord.ok_or("an effect has no chords");
        let mut notes = Vec::new();
        for &tone in &word.tones {
            match tone {
                Tone::Note { pitch, slide } => {
                    let pitch = if track.harmonises { chord?.note_under(pitch) } else { pitch };
                    notes.push(Note { slide, ..note(instrument(self.instrument)?, pitch) });
                }
                Tone::Degree(degree) => {
                    let pitch = chord?.degree(degree, track.lowest.0);
                    let pitch = pitch.ok_or_else(|| format!("a chord has no degree {degree}"))?;
                    notes.push(note(instrument(self.instrument)?, pitch));
                }
                Tone::Chord => {
                    for pitch in chord?.voicing(track.lowest.0) {
                        notes.push(note(instrument(self.instrument)?, pitch));
                    }
                }
                Tone::Drum(strikes) => {
                    for strike in strikes {
                        let stroke = note(instrument(&strike.instrument)?, strike.note.0);
                        notes.push(Note { is_drum: true, ..stroke });
                    }
                }
            }
        }
        Ok(notes)
    }
}
