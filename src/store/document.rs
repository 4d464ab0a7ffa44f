//! A versioned TOML file that the game writes, and that several running copies of it may change.

use std::io::{self, ErrorKind};
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Home, Storage, Trouble, files};

const MAX_BYTES: usize = 16 * 1024 * 1024;

pub trait Document: Default + Serialize + DeserializeOwned {
    /// Every earlier format is read too.
    const FORMAT: u32;

    /// Takes in a part that was rescued from a damaged file.
    fn absorb(&mut self, rescued: Self);

    /// Whether the table that begins so means nothing without the one before it.
    fn is_part_of_last(_header: &str) -> bool {
        false
    }
}

#[derive(Debug)]
pub struct Stored<T> {
    storage: Arc<dyn Storage>,
    path: PathBuf,
    value: T,
    /// The file as it was last read or written. While it is unchanged, `value` is the truth.
    seen: Option<Vec<u8>>,
    is_whole: bool,
    troubles: Vec<Trouble>,
}

/// What a file was found to hold.
pub(super) enum Found<T> {
    Nothing,
    Newer,
    /// With what could still be read.
    Damaged(T),
    Whole {
        value: T,
        bytes: Vec<u8>,
    },
}

/// Whether a file must be set aside before it is written over.
#[derive(Clone, Copy, PartialEq)]
enum Condition {
    Sound,
    Damaged,
}

/// Changes nothing on disk.
pub(super) fn read<T: Document>(storage: &dyn Storage, path: &Path) -> io::Result<Found<T>> {
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }
    let bytes = match files::read_at_most(storage, path, MAX_BYTES + 1) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Found::Nothing),
        Err(error) => return Err(error),
    };
    if bytes.len() > MAX_BYTES {
        return Ok(Found::Damaged(T::default()));
    }
    let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
    let head = sections::<T>(&text).next().unwrap_or_default();
    if let Ok(Version { format }) = toml::from_str(head) {
        if format > T::FORMAT {
            return Ok(Found::Newer);
        }
        if let Some(value) = parse_all(&text) {
            return Ok(Found::Whole { value, bytes });
        }
    }
    Ok(Found::Damaged(rescue(&text)))
}

/// None if any of it would be passed over.
fn parse_all<T: Document>(text: &str) -> Option<T> {
    let mut has_unknown_keys = false;
    let on_ignored_key = |key: serde_ignored::Path| {
        if key.to_string() != "format" {
            has_unknown_keys = true;
        }
    };
    let deserializer = toml::Deserializer::parse(text).ok()?;
    let value = serde_ignored::deserialize(deserializer, on_ignored_key).ok()?;
    if has_unknown_keys { None } else { Some(value) }
}

/// A mistake costs only the score or the stage that it is in.
fn rescue<T: Document>(text: &str) -> T {
    let mut value = T::default();
    for section in sections::<T>(text) {
        if let Ok(part) = toml::from_str(section) {
            value.absorb(part);
        }
    }
    value
}

/// What comes before the first table, and then each table.
fn sections<T: Document>(text: &str) -> impl Iterator<Item = &str> {
    let table_starts = text.match_indices("\n[").map(|(offset, _)| offset);
    let table_starts = table_starts.filter(|&offset| !T::is_part_of_last(&text[offset + 1..]));
    let starts = [0].into_iter().chain(table_starts.clone());
    let ends = table_starts.chain([text.len()]);
    starts.zip(ends).map(|(start, end)| &text[start..end])
}

impl<T: Document> Stored<T> {
    pub(super) fn load(home: &Home, path: PathBuf) -> Self {
        let mut stored = Self {
            storage: Arc::clone(&home.storage),
            path,
            value: T::default(),
            seen: None,
            is_whole: true,
            troubles: Vec::new(),
        };
        stored.reload();
        stored
    }

    /// A damaged file is mended at once, while this copy still knows what it held.
    pub fn reload(&mut self) {
        match self.refresh() {
            Ok(Condition::Sound) => {}
            Ok(Condition::Damaged) => self.update(|_| ()),
            Err(trouble) => self.troubles.push(trouble),
        }
    }

    /// Applies `change` to what is on disk now, so that another copy's changes are kept. If the
    /// file cannot be written, the change still holds for this run.
    pub fn update<R>(&mut self, change: impl FnOnce(&mut T) -> R) -> R {
        let lock = files::lock_beside(&*self.storage, &self.path);
        let condition = self.refresh();
        let result = change(&mut self.value);
        let written = match (condition, lock) {
            (Ok(condition), Ok(_lock)) => self.write(condition).map_err(|error| self.failed(error)),
            (Ok(_), Err(error)) => Err(self.failed(error)),
            (Err(trouble), _) => Err(trouble),
        };
        if let Err(trouble) = written {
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
    fn refresh(&mut self) -> Result<Condition, Trouble> {
        let found = read(&*self.storage, &self.path);
        if !matches!(found, Ok(Found::Nothing | Found::Whole { .. })) {
            self.is_whole = false;
        }
        match found.map_err(|error| self.failed(error))? {
            Found::Nothing => Ok(Condition::Sound),
            Found::Newer => Err(Trouble::Newer(self.path.clone())),
            Found::Damaged(rescued) => {
                self.value.absorb(rescued);
                Ok(Condition::Damaged)
            }
            Found::Whole { value, bytes } => {
                let has_changed = self.seen.as_ref() != Some(&bytes);
                if has_changed {
                    self.value = value;
                    self.seen = Some(bytes);
                }
                Ok(Condition::Sound)
            }
        }
    }

    fn write(&mut self, condition: Condition) -> io::Result<()> {
        let body = toml::to_string(&self.value).map_err(io::Error::other)?;
        let bytes = format!("format = {}\n{body}", T::FORMAT).into_bytes();
        match condition {
            Condition::Sound => files::replace(&*self.storage, &self.path, &bytes)?,
            Condition::Damaged => {
                let aside = files::replace_damaged(&*self.storage, &self.path, &bytes)?;
                self.troubles.push(Trouble::SetAside(aside));
            }
        }
        self.seen = Some(bytes);
        Ok(())
    }
}

impl<T> Deref for Stored<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}
