//! Which sound goes with what, and the synthesiser that plays it. See `docs/sound.md`.
//!
//! A `sheet` is a file as it is written, and a `score` is its notes in order. A `performance`
//! gives each note a `voice` when its time comes, and the `mixer` adds up all that is playing.

mod block;
#[cfg(test)]
mod checks;
mod echo;
mod effect;
mod engine;
mod events;
mod harmony;
mod instrument;
mod mixer;
mod music;
mod notation;
mod oscillator;
mod performance;
mod piece;
mod score;
mod sheet;
mod voice;

pub use block::{BLOCK_FRAMES, Stereo};
pub use effect::{Cue, Effect};
pub use events::cues;
pub use mixer::{Controls, Mixer, Sound, Transport};
pub use music::Music;
