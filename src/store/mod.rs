//! Settings, scores, progress, runs, user maps and replays, kept in any [`Storage`].

mod background;
mod document;
mod files;
mod home;
mod key_code;
mod keys;
mod maps;
mod memory;
mod progress;
mod recovery;
mod replays;
mod runs;
mod scores;
pub mod seeds;
mod settings;
mod storage;
mod trouble;

pub use background::{Background, Inline, Task, Worker};
pub use document::Stored;
pub use files::{TIMESTAMP_FORMAT, file_stem_for};
pub use home::{Folders, Home};
pub use key_code::KeyCode;
pub use keys::{Control, Keys};
pub use maps::{MapFile, MapSource, SavedMap, map_files_in};
pub use memory::Memory;
pub use progress::{Medals, Progress, StageResult};
pub use recovery::Recovery;
pub use replays::{ReplayFile, ReplayWorth};
pub use runs::{Runs, SavedRun};
pub use scores::{Initials, Marks, Score, ScoreTable, Scores};
pub use settings::{Language, Scaling, Settings, SettingsFile};
pub use storage::{About, IfExists, IfHeld, Lock, OpenFile, Storage};
pub use trouble::{Slip, Trouble};
