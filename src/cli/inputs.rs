//! The maps that a command is given.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::{Skipped, eprint_line, is_standard_stream};
use crate::map::{MapError, Note};
use crate::platform::Disk;
use crate::store::{Home, MapFile, MapSource, map_files_in};

pub fn find_map(home: &Home, wanted: &Path) -> Result<MapSource> {
    if is_standard_stream(wanted) {
        return MapSource::piped(io::stdin()).context("standard input");
    }
    home.find_map(wanted).with_context(|| wanted.display().to_string())
}

/// Says what a file holds that its map does not.
pub fn print_notes(source: &MapSource, notes: &[Note]) {
    for note in notes {
        eprint_line(format_args!("tankade: {source}: warning: {note}"));
    }
}

/// One of the maps of a batch.
pub struct Input {
    pub source: MapSource,
    /// It was not named, but lies in a folder that was.
    pub is_in_folder: bool,
}

impl Input {
    /// The maps that the arguments name; a folder stands for the files in it.
    pub fn all(home: &Home, wanted: &[PathBuf]) -> Vec<Result<Self>> {
        let mut inputs = Vec::new();
        for path in wanted {
            if !path.is_dir() {
                inputs.push(Self::named(home, path));
                continue;
            }
            match Self::in_folder(path) {
                Ok(found) => inputs.extend(found.into_iter().map(Ok)),
                Err(error) => inputs.push(Err(error.context(path.display().to_string()))),
            }
        }
        inputs
    }

    fn named(home: &Home, wanted: &Path) -> Result<Self> {
        Ok(Self { source: find_map(home, wanted)?, is_in_folder: false })
    }

    fn in_folder(folder: &Path) -> Result<Vec<Self>> {
        let files = map_files_in(&Disk, folder)?;
        if files.is_empty() {
            bail!("this folder has no maps, and the folders in it are not searched");
        }
        let input = |file| Self { source: MapSource::File(file), is_in_folder: true };
        Ok(files.into_iter().map(input).collect())
    }

    pub fn read(&self) -> Result<MapFile> {
        self.source.read(&Disk, None).map_err(|error| self.explain(error))
    }

    pub fn load(&self) -> Result<MapFile> {
        self.source.load(&Disk, None).map_err(|error| self.explain(error))
    }

    /// A folder of maps may hold other things too.
    fn explain(&self, error: MapError) -> anyhow::Error {
        let extension = self.source.path().and_then(Path::extension);
        let is_named_like_map = extension.is_some_and(|extension| extension == "toml");
        if self.is_in_folder && error.is_other_file && !is_named_like_map {
            return Skipped(format!("{}: skipped: {error}", self.source)).into();
        }
        anyhow::Error::new(error).context(self.source.to_string())
    }
}
