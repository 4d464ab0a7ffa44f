//! The copy of an unsaved map that outlives a crash.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::{Home, IfHeld, Lock, MapFile, MapSource, SavedMap, Storage, files};
use crate::map::{MAX_TEXT_BYTES, Map};

/// A map's own file may be as long as a map can be, and JSON takes four bytes for each of its own.
const MAX_ORIGIN_BYTES: usize = 5 * MAX_TEXT_BYTES;

/// One editor's copy. The lock tells other running games that its owner is still alive.
#[derive(Debug)]
pub struct Recovery {
    storage: Arc<dyn Storage>,
    path: PathBuf,
    _lock: Lock,
}

impl Home {
    fn recovery_folder(&self) -> PathBuf {
        self.folders.data.join("recovery")
    }

    pub fn new_recovery(&self) -> io::Result<Recovery> {
        let folder = self.recovery_folder();
        let (path, _) = files::create_new(self.storage(), &folder, &files::timestamp(), "lock")?;
        self.claim(path.with_extension("toml"))
    }

    /// Fails if the copy's editor is still running.
    fn claim(&self, path: PathBuf) -> io::Result<Recovery> {
        let lock = self.storage.lock(&path.with_extension("lock"), IfHeld::Fail)?;
        Ok(Recovery { storage: Arc::clone(&self.storage), path, _lock: lock })
    }

    /// The newest copy whose editor is no longer running.
    pub fn abandoned_map(&self) -> Option<(Recovery, MapFile)> {
        let paths = files::files_in(self.storage(), &self.recovery_folder()).ok()?;
        for path in paths.into_iter().rev() {
            if files::has_extension(&path, "toml")
                && let Ok(recovery) = self.claim(path)
                && let Some(file) = recovery.read()
            {
                return Some((recovery, file));
            }
        }
        None
    }
}

impl Recovery {
    fn origin_path(&self) -> PathBuf {
        self.path.with_extension("origin")
    }

    fn read_origin(&self) -> io::Result<Vec<u8>> {
        files::read_at_most(&*self.storage, &self.origin_path(), MAX_ORIGIN_BYTES)
    }

    fn read(&self) -> Option<MapFile> {
        let copy = MapSource::File(self.path.clone()).read(&*self.storage, None).ok()?;
        let origin = self.read_origin().unwrap_or_default();
        let saved = serde_json::from_slice(&origin).unwrap_or_default();
        Some(MapFile { map: copy.map, saved, notes: Vec::new() })
    }

    /// `saved` is the file that the map came from, and goes back to once it is recovered.
    pub fn write(&self, map: &Map, saved: Option<&SavedMap>) -> io::Result<()> {
        let origin = serde_json::to_vec(&saved).unwrap_or_default();
        let is_written = self.read_origin().is_ok_and(|old| old == origin);
        if !is_written {
            files::replace(&*self.storage, &self.origin_path(), &origin)?;
        }
        files::replace(&*self.storage, &self.path, map.to_toml().as_bytes())
    }

    /// For when the map has been saved, or its maker has given it up.
    pub fn discard(self) {
        // At worst a copy that cannot be removed is offered once more.
        for extension in ["toml", "origin", "lock"] {
            _ = self.storage.remove(&self.path.with_extension(extension));
        }
    }
}
