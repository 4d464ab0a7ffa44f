//! The copy of an unsaved map that outlives a crash.

use std::fs::{self, File};
use std::io;
use std::path::PathBuf;

use super::{Home, MapFile, MapSource, SavedMap, files, files_in};
use crate::map::Map;

/// One editor's copy. The lock tells other running games that its owner is still alive.
#[derive(Debug)]
pub struct Recovery {
    path: PathBuf,
    _lock: File,
}

impl Home {
    fn recovery_folder(&self) -> PathBuf {
        self.data.join("recovery")
    }

    pub fn new_recovery(&self) -> io::Result<Recovery> {
        let (path, lock) = files::create_new(&self.recovery_folder(), &files::timestamp(), "lock")?;
        lock.lock()?;
        Ok(Recovery { path: path.with_extension("toml"), _lock: lock })
    }

    /// The newest copy whose editor is no longer running.
    pub fn abandoned_map(&self) -> Option<(Recovery, MapFile)> {
        let copies = files_in(&self.recovery_folder()).ok()?.into_iter().rev();
        copies
            .filter(|path| path.extension().is_some_and(|extension| extension == "toml"))
            .find_map(|path| {
                let lock = File::create(path.with_extension("lock")).ok()?;
                lock.try_lock().ok()?;
                let map = MapSource::File(path.clone()).read(None).ok()?.map;
                let origin = fs::read(path.with_extension("origin")).unwrap_or_default();
                let saved = serde_json::from_slice(&origin).unwrap_or_default();
                Some((Recovery { path, _lock: lock }, MapFile { map, saved, notes: Vec::new() }))
            })
    }
}

impl Recovery {
    /// `saved` is the file that the map came from, and goes back to once it is recovered.
    pub fn write(&self, map: &Map, saved: Option<&SavedMap>) -> io::Result<()> {
        let origin = serde_json::to_vec(&saved).unwrap_or_default();
        files::write_atomically(&self.path.with_extension("origin"), &origin, false)?;
        files::write_atomically(&self.path, map.to_toml().as_bytes(), true)
    }

    /// For when the map has been saved, or its maker has given it up.
    pub fn discard(self) {
        // At worst a copy that cannot be removed is offered once more.
        for extension in ["toml", "origin", "lock"] {
            _ = fs::remove_file(self.path.with_extension(extension));
        }
    }
}
