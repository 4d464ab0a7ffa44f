//! Recordings of what was seen. They hold no commands, so retuning the rules cannot spoil one.
//!
//! `docs/replays.md` describes the file.

mod delta;
mod reader;
mod recorder;
mod soundness;

use serde::{Deserialize, Serialize};

use crate::rules::Game;
use crate::sim::{Event, Scene, Setup};
pub use reader::{Replay, ReplayError};
pub use recorder::Recorder;

const MAGIC: &[u8] = b"tankade replay\n";
const FORMAT: u32 = 1;
/// Two seconds: the most that a kill can lose, and that a seek must decode.
const CHUNK_FRAMES: u32 = 120;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    pub format: u32,
    pub game: Game,
    #[serde(default)]
    pub map: Option<String>,
    #[serde(default)]
    pub stage: Option<usize>,
}

/// One tick.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    pub scene: Scene,
    #[serde(default)]
    pub events: Vec<Event>,
}

impl Header {
    pub fn of(setup: &Setup) -> Self {
        let map = setup.map.as_ref().map(|map| map.name.clone());
        Self { format: FORMAT, game: setup.game(), map, stage: setup.stage }
    }
}
