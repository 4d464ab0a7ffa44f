//! Settings, scores, progress, user maps and replays on disk.

mod document;
mod files;
mod keys;
mod maps;
mod progress;
mod recovery;
mod replays;
mod scores;
mod settings;
mod staged;
mod trouble;

use std::io;
use std::path::{Path, PathBuf};

use document::Found;
pub use document::Stored;
pub use files::{file_stem_for, files_in, open_file, write_atomically};
pub use keys::{Control, KeyCode, Keys};
pub use maps::{MapFile, MapSource, SavedMap, map_files_in};
pub use progress::{Medals, Progress, StageResult};
pub use recovery::Recovery;
pub use replays::{ReplayFile, ReplayWorth};
pub use scores::{Initials, Marks, Score, ScoreTable, Scores};
pub use settings::{Language, Scaling, Settings, SettingsFile};
pub use staged::{StagedFile, abandon_staged_files};
pub use trouble::{Slip, Trouble};

const PROGRESS: &str = "progress.toml";

/// Where the player's things are kept. Nothing is created until something is saved.
#[derive(Clone, Debug)]
pub struct Home {
    config: PathBuf,
    data: PathBuf,
    pictures: PathBuf,
}

impl Home {
    /// `$TANKADE_HOME`, or else the platform's usual folders.
    pub fn locate() -> Self {
        let chosen = std::env::var_os("TANKADE_HOME").filter(|folder| !folder.is_empty());
        match (chosen, directories::ProjectDirs::from("", "", "tankade")) {
            (Some(folder), _) => Self::at(folder.as_ref()),
            (None, None) => Self::at(".tankade".as_ref()),
            (None, Some(usual)) => {
                let home = Self { config: usual.config_dir().into(), ..Self::at(usual.data_dir()) };
                let pictures = directories::UserDirs::new()
                    .and_then(|user| Some(user.picture_dir()?.join("tankade")));
                Self { pictures: pictures.unwrap_or(home.pictures), ..home }
            }
        }
    }

    pub fn at(folder: &Path) -> Self {
        Self { config: folder.into(), data: folder.into(), pictures: folder.join("screenshots") }
    }

    pub fn settings(&self) -> SettingsFile {
        SettingsFile::load(self.config.join("settings.toml"))
    }

    pub fn scores(&self) -> Stored<Scores> {
        Stored::load(self.data.join("scores.toml"))
    }

    pub fn progress(&self) -> Stored<Progress> {
        Stored::load(self.data.join(PROGRESS))
    }

    /// Leaves a damaged file where it is, for the cabinet to set aside and tell the player of.
    pub fn furthest_stage(&self) -> usize {
        match document::read::<Progress>(&self.data.join(PROGRESS)) {
            Ok(Found::Whole(progress, _) | Found::Damaged(progress)) => progress.furthest(),
            _ => 1,
        }
    }

    /// Saves a PNG under `name` or, without one, the time.
    pub fn save_picture(&self, name: Option<&str>, png: &[u8]) -> io::Result<PathBuf> {
        files::write_new(
            &self.pictures,
            &name.map_or_else(files::timestamp, files::file_stem_for),
            "png",
            png,
        )
    }
}
