//! Recordings of what was seen. They hold no commands, so retuning the rules cannot spoil one.
//!
//! `docs/replays.md` describes the file.

mod chunk;
mod delta;
mod reader;
mod recorder;
mod schema;
mod soundness;

use crate::rules::Game;
use crate::sim::{Event, Player, Scene, Setup};
use crate::view::Caption;
pub use reader::{MAX_FILE_BYTES, Replay, ReplayError, worth_of};
pub use recorder::Recorder;

const MAGIC: &[u8] = b"tankade replay\n";
/// Format 2 adds the drawn match, teams, a third and fourth player, scenery, the campaign's things,
/// Gauntlet and Party.
const FORMAT: u32 = 2;
/// Two seconds: the most that a kill can lose, and that a seek must decode.
const CHUNK_FRAMES: u32 = 120;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    pub game: Game,
    pub map: Option<String>,
    pub stage: Option<usize>,
    /// Who starts on the left, where the keys chose that.
    pub on_left: Option<Player>,
    /// In a replay that `simulate` wrote, this stands for the map that it was given.
    pub source: Option<u32>,
}

impl Header {
    pub fn caption(&self) -> Caption {
        let map_name = self.map.clone();
        Caption { map_name, stage: self.stage, on_left: self.on_left, ..Caption::of(self.game) }
    }
}

/// One tick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub scene: Scene,
    pub events: Vec<Event>,
}

impl Header {
    pub fn of(setup: &Setup) -> Self {
        let map = setup.map.as_ref().map(|map| map.name.clone());
        Self { game: setup.game(), map, stage: setup.stage, on_left: setup.on_left, source: None }
    }
}
