use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::document::{self, Found};
use super::{
    Background, Inline, Memory, Progress, Runs, Scores, SettingsFile, Storage, Stored, files,
};

/// Where the player's things are kept. Nothing is created until something is saved.
#[derive(Clone, Debug)]
pub struct Home {
    pub(super) storage: Arc<dyn Storage>,
    background: Arc<dyn Background>,
    pub(super) folders: Folders,
}

#[derive(Clone, Debug)]
pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
    pub pictures: PathBuf,
}

impl Folders {
    pub fn all_in(folder: &Path) -> Self {
        Self { config: folder.into(), data: folder.into(), pictures: folder.join("screenshots") }
    }
}

impl Home {
    pub fn new(
        storage: Arc<dyn Storage>,
        background: Arc<dyn Background>,
        folders: Folders,
    ) -> Self {
        Self { storage, background, folders }
    }

    /// One that needs neither a disk nor a thread.
    pub fn in_memory() -> Self {
        let folders = Folders::all_in(Path::new("/"));
        Self::new(Arc::new(Memory::default()), Arc::new(Inline), folders)
    }

    pub fn storage(&self) -> &dyn Storage {
        &*self.storage
    }

    pub fn background(&self) -> &dyn Background {
        &*self.background
    }

    pub fn settings(&self) -> SettingsFile {
        SettingsFile::load(self, self.folders.config.join("settings.toml"))
    }

    pub fn scores(&self) -> Stored<Scores> {
        Stored::load(self, self.folders.data.join("scores.toml"))
    }

    pub fn progress(&self) -> Stored<Progress> {
        Stored::load(self, self.progress_path())
    }

    pub fn runs(&self) -> Stored<Runs> {
        Stored::load(self, self.folders.data.join("gauntlet.toml"))
    }

    fn progress_path(&self) -> PathBuf {
        self.folders.data.join("progress.toml")
    }

    /// Leaves a damaged file where it is, for the cabinet to set aside and tell the player of.
    pub fn furthest_stage(&self) -> usize {
        match document::read::<Progress>(self.storage(), &self.progress_path()) {
            Ok(Found::Whole { value: progress, .. } | Found::Damaged(progress)) => {
                progress.furthest()
            }
            Ok(Found::Nothing | Found::Newer) | Err(_) => 1,
        }
    }

    /// Saves a PNG under `name` or, without one, the time.
    pub fn save_picture(&self, name: Option<&str>, png: &[u8]) -> io::Result<PathBuf> {
        let stem = match name {
            Some(name) => files::file_stem_for(name),
            None => files::timestamp(),
        };
        files::write_new(self.storage(), &self.folders.pictures, &stem, "png", png)
    }
}
