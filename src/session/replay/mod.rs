//! Recordings of what was seen. They hold no commands, so retuning the rules cannot spoil one.
//!
//! `docs/replays.md` describes the file.

mod chunk;
mod delta;
mod reader;
mod recorder;
mod soundness;
mod spool;

use serde::{Deserialize, Serialize};

use crate::rules::Game;
use crate::sim::{Event, Player, Scene, Setup};
pub use reader::{Replay, ReplayError, worth_of};
pub use recorder::Recorder;

const MAGIC: &[u8] = b"tankade replay\n";
/// Format 2 adds the drawn match.
const FORMAT: u32 = 2;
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
    /// Who starts on the left, where the keys chose that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub on_left: Option<Player>,
    /// In a replay that `simulate` wrote, this stands for the map that it was given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<u32>,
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
        Self {
            format: FORMAT,
            game: setup.game(),
            map,
            stage: setup.stage,
            on_left: setup.on_left,
            source: None,
        }
    }
}
