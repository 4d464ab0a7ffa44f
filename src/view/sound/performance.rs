//! Plays a score: keeps its time, and gives each note a voice.

use std::sync::Arc;

use arrayvec::ArrayVec;

use super::block::{self, Block, Stereo, block_seconds};
use super::piece::Danger;
use super::score::Score;
use super::voice::Voice;

const MAX_VOICES: usize = 32;
/// Layers leave only after this many beats of less danger, so that they do not flicker.
const SETTLING_BEATS: u32 = 8;

pub struct Performance {
    score: Arc<Score>,
    sample_rate: f32,
    is_looped: bool,
    /// Added to each note's own.
    pan: f32,
    semitones: u8,
    next_step: u32,
    ms_to_next_step: f32,
    next_note: usize,
    danger: Danger,
    calmer_beats: u32,
    voices: ArrayVec<Voice, MAX_VOICES>,
}

impl Performance {
    pub fn once(score: Arc<Score>, sample_rate: f32, pan: f32) -> Self {
        Self {
            score,
            sample_rate,
            is_looped: false,
            pan,
            semitones: 0,
            next_step: 0,
            ms_to_next_step: 0.0,
            next_note: 0,
            danger: Danger::Calm,
            calmer_beats: 0,
            voices: ArrayVec::new(),
        }
    }

    pub fn raised(self, semitones: u8) -> Self {
        Self { semitones, ..self }
    }

    pub fn looping(score: Arc<Score>, sample_rate: f32) -> Self {
        Self { is_looped: true, ..Self::once(score, sample_rate, 0.0) }
    }

    /// Its last notes may ring on after this.
    pub fn has_steps_left(&self) -> bool {
        self.next_step < self.score.steps
    }

    pub fn has_ended(&self) -> bool {
        !self.has_steps_left() && self.voices.is_empty()
    }

    /// Adds the next block to `out`, and what is to be echoed of it to `echo`.
    pub fn render(&mut self, danger: Danger, out: &mut Stereo, echo: &mut Block) {
        while self.ms_to_next_step <= 0.0 {
            self.begin_step(danger);
        }
        self.ms_to_next_step -= 1000.0 * block_seconds(self.sample_rate);
        for voice in &mut self.voices {
            let mono = voice.render(self.sample_rate);
            out.add_panned(&mono, self.pan + voice.note.pan);
            if voice.note.echo > 0.0 {
                block::add(echo, &mono, voice.note.echo);
            }
        }
        self.voices.retain(|voice| !voice.has_ended());
    }

    /// Danger decides only which notes begin. One that has begun is never cut, so nothing clicks.
    fn begin_step(&mut self, danger: Danger) {
        let score = Arc::clone(&self.score);
        let step = self.next_step;
        if step.is_multiple_of(score.beat_steps) {
            self.follow(danger, step.is_multiple_of(score.bar_steps));
        }
        while let Some(note) = score.notes.get(self.next_note).filter(|note| note.start == step) {
            if self.danger >= note.least_danger && !self.voices.is_full() {
                let mut note = note.clone();
                note.pitch += i32::from(self.semitones);
                self.voices.push(Voice::new(note, score.step_ms));
            }
            self.next_note += 1;
        }
        let swing = if step.is_multiple_of(2) { score.swing } else { -score.swing };
        self.ms_to_next_step += score.step_ms * (1.0 + swing);
        self.next_step += 1;
        if self.is_looped && self.next_step == score.steps {
            self.next_step = 0;
            self.next_note = 0;
        }
    }

    /// Layers come in on any beat, and leave at a bar line.
    fn follow(&mut self, danger: Danger, is_bar_line: bool) {
        let has_settled = is_bar_line && self.calmer_beats >= SETTLING_BEATS;
        if danger >= self.danger || has_settled {
            self.danger = danger;
            self.calmer_beats = 0;
        } else {
            self.calmer_beats += 1;
        }
    }
}
