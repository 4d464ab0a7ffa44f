//! A versioned TOML file that the game writes, and that several running copies of it may change.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Home, Storage, Trouble, files};

const MAX_BYTES: usize = 16 << 20;

pub trait Document: Default + Serialize + DeserializeOwned {
    /// Every earlier format is read too.
    const FORMAT: u32;

    /// Takes in a part that was rescued from a damaged file.
    fn absorb(&mut self, rescued: Self);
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
    Whole(T, Vec<u8>),
}

/// Changes nothing on disk.
pub(super) fn read<T: Document>(storage: &dyn Storage, path: &Path) -> io::Result<Found<T>> {
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }
    let bytes = match files::read_at_most(storage, path, MAX_BYTES + 1) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Found::Nothing),
        bytes => bytes?,
    };
    if bytes.len() > MAX_BYTES {
        return Ok(Found::Damaged(T::default()));
    }
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    let head = sections(&text).next().unwrap_or_default();
    let whole = match toml::from_str::<Version>(head) {
        Ok(version) if version.format > T::FORMAT => return Ok(Found::Newer),
        Ok(_) => parse_all(&text),
        Err(_) => None,
    };
    Ok(match whole {
        Some(value) => Found::Whole(value, bytes),
        None => Found::Damaged(rescue(&text)),
    })
}

/// None if any of it would be passed over.
fn parse_all<T: Document>(text: &str) -> Option<T> {
    let mut has_unknown_keys = false;
    let note = |path: serde_ignored::Path| has_unknown_keys |= path.to_string() != "format";
    let value = serde_ignored::deserialize(toml::Deserializer::parse(text).ok()?, note).ok()?;
    (!has_unknown_keys).then_some(value)
}

/// A slip costs only the score or the stage that it is in.
fn rescue<T: Document>(text: &str) -> T {
    let mut value = T::default();
    for part in sections(text).filter_map(|section| toml::from_str(section).ok()) {
        value.absorb(part);
    }
    value
}

/// What comes before the first table, and then each table.
fn sections(text: &str) -> impl Iterator<Item = &str> {
    let starts = text.match_indices("\n[").map(|(offset, _)| offset);
    let mut start = 0;
    starts.chain([text.len()]).map(move |end| &text[std::mem::replace(&mut start, end)..end])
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
        let lock =
            files::lock_beside(&*self.storage, &self.path).map_err(|error| self.failed(error));
        let condition = self.refresh();
        let result = change(&mut self.value);
        let written = condition.and_then(|condition| {
            let _lock = lock?;
            self.write(condition).map_err(|error| self.failed(error))
        });
        self.troubles.extend(written.err());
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
        self.is_whole &= matches!(found, Ok(Found::Nothing | Found::Whole(..)));
        match found.map_err(|error| self.failed(error))? {
            Found::Newer => return Err(Trouble::Newer(self.path.clone())),
            Found::Damaged(rescued) => {
                self.value.absorb(rescued);
                return Ok(Condition::Damaged);
            }
            Found::Whole(value, bytes) if self.seen.as_ref() != Some(&bytes) => {
                self.value = value;
                self.seen = Some(bytes);
            }
            Found::Whole(..) | Found::Nothing => {}
        }
        Ok(Condition::Sound)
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

#[derive(Clone, Copy, PartialEq)]
enum Condition {
    Sound,
    Damaged,
}

impl<T> std::ops::Deref for Stored<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}
