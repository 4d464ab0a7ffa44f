//! A versioned TOML file that several running copies of the game may change.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::files;

const FORMAT: u32 = 1;
const MAX_BYTES: usize = 1 << 20;
const LOCK_TRIES: u32 = 400;

/// Something that the player should be told. The game goes on regardless.
#[derive(Debug)]
pub enum Trouble {
    /// The file made no sense and is now at this path.
    SetAside(PathBuf),
    /// A newer tankade wrote the file, so it is left alone.
    Newer(PathBuf),
    Failed(PathBuf, io::Error),
}

#[derive(Debug)]
pub struct Stored<T> {
    path: PathBuf,
    value: T,
    /// The file as it was last read or written. While it is unchanged, `value` is the truth.
    seen: Option<Vec<u8>>,
    is_whole: bool,
    troubles: Vec<Trouble>,
}

#[derive(Serialize, Deserialize)]
struct Version {
    format: u32,
}

/// What a file was found to hold.
pub(super) enum Found<T> {
    Nothing,
    Newer,
    Damaged,
    Value(T, Vec<u8>),
}

/// Changes nothing on disk.
pub(super) fn read<T: DeserializeOwned>(path: &Path) -> io::Result<Found<T>> {
    let bytes = match files::read_at_most(path, MAX_BYTES + 1) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Found::Nothing),
        bytes => bytes?,
    };
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    Ok(match toml::from_str::<Version>(&text) {
        Ok(Version { format }) if format > FORMAT => Found::Newer,
        Ok(_)
            if bytes.len() <= MAX_BYTES
                && let Ok(value) = toml::from_str(&text) =>
        {
            Found::Value(value, bytes)
        }
        _ => Found::Damaged,
    })
}

impl<T: Default + Serialize + DeserializeOwned> Stored<T> {
    pub(super) fn load(path: PathBuf) -> Self {
        let mut stored =
            Self { path, value: T::default(), seen: None, is_whole: true, troubles: Vec::new() };
        stored.reload();
        stored
    }

    pub fn reload(&mut self) {
        if let Err(trouble) = self.refresh() {
            self.troubles.push(trouble);
        }
    }

    /// Applies `change` to what is on disk now, so that another copy's changes are kept. If the
    /// file cannot be written, the change still holds for this run.
    pub fn update<R>(&mut self, change: impl FnOnce(&mut T) -> R) -> R {
        let lock = lock(&self.path).map_err(|error| self.failed(error));
        let ready = self.refresh().and(lock);
        let result = change(&mut self.value);
        if let Err(trouble) =
            ready.and_then(|_lock| self.write().map_err(|error| self.failed(error)))
        {
            self.troubles.push(trouble);
        }
        result
    }

    /// Whether everything that the file held was understood.
    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    pub fn was_set_aside(&self) -> bool {
        self.troubles.iter().any(|trouble| matches!(trouble, Trouble::SetAside(_)))
    }

    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.troubles)
    }

    fn failed(&self, error: io::Error) -> Trouble {
        Trouble::Failed(self.path.clone(), error)
    }

    /// Fails if the file must not be written over.
    fn refresh(&mut self) -> Result<(), Trouble> {
        let found = read(&self.path);
        self.is_whole &= matches!(found, Ok(Found::Nothing | Found::Value(..)));
        match found.map_err(|error| self.failed(error))? {
            Found::Newer => return Err(Trouble::Newer(self.path.clone())),
            Found::Damaged => self.set_aside().map_err(|error| self.failed(error))?,
            Found::Value(value, bytes) if self.seen.as_ref() != Some(&bytes) => {
                (self.value, self.seen) = (value, Some(bytes))
            }
            Found::Value(..) | Found::Nothing => {}
        }
        Ok(())
    }

    fn set_aside(&mut self) -> io::Result<()> {
        let stem = format!("{}-damaged", self.path.file_stem().unwrap_or_default().display());
        let folder = self.path.parent().unwrap_or(&self.path);
        let aside = files::move_to_new(&self.path, folder, &stem, "toml")?;
        self.troubles.push(Trouble::SetAside(aside));
        Ok(())
    }

    fn write(&mut self) -> io::Result<()> {
        let body = toml::to_string(&self.value).map_err(io::Error::other)?;
        let bytes = format!("format = {FORMAT}\n{body}").into_bytes();
        files::write_atomically(&self.path, &bytes, true)?;
        self.seen = Some(bytes);
        Ok(())
    }
}

impl<T> std::ops::Deref for Stored<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

/// Waits a little for other copies, but never for ever.
fn lock(path: &Path) -> io::Result<File> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let file = File::create(path.with_file_name(".lock"))?;
    for _ in 0..LOCK_TRIES {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(5)),
            Err(TryLockError::Error(error)) => return Err(error),
        }
    }
    Err(io::Error::other("another copy of the game is holding it"))
}
