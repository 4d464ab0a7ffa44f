//! Finding, loading and saving maps.

use std::fmt;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use strum::VariantArray;

use super::{Home, Storage, files};
use crate::map::builtin::{self, Builtin};
use crate::map::{self, MAX_PNG_BYTES, MAX_TEXT_BYTES, Map, MapError, Note, Reading};
use crate::rules::RuleSet;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MapSource {
    Builtin(Builtin),
    File(PathBuf),
    /// What came in on standard input.
    Piped(Vec<u8>),
}

#[derive(Clone, Debug)]
pub struct MapFile {
    pub map: Map,
    /// The file that saving the map may replace.
    pub saved: Option<SavedMap>,
    pub notes: Vec<Note>,
}

impl MapFile {
    pub fn unsaved(map: Map) -> Self {
        Self { map, saved: None, notes: Vec::new() }
    }

    /// The map in our format, with the comments that its file has.
    pub fn to_toml(&self) -> String {
        text_of(&self.map, self.saved.as_ref())
    }
}

/// So that a recovery copy finds its file from any working folder.
fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.into())
}

fn text_of(map: &Map, origin: Option<&SavedMap>) -> String {
    origin.map_or_else(|| map.to_toml(), |origin| map.to_revised_toml(&origin.bytes))
}

/// Reads one byte past the limit for the kind of file, so that the reader can tell it is too large.
fn read_map_bytes(mut input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(8 << 10);
    input.by_ref().take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_TEXT_BYTES && map::is_png(&bytes) {
        input.take((MAX_PNG_BYTES - MAX_TEXT_BYTES) as u64).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

/// A native map file, with its bytes as they were last read or written.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct SavedMap {
    pub path: PathBuf,
    bytes: Vec<u8>,
}

impl SavedMap {
    pub fn map(&self) -> Option<Map> {
        let stem = MapSource::File(self.path.clone()).id();
        // A file that names no rules was read under those of some game.
        let games = RuleSet::VARIANTS.iter().copied().map(Some);
        [None].into_iter().chain(games).find_map(|game| Map::parse(&self.bytes, &stem, game).ok())
    }
}

impl MapSource {
    /// The name that the command line knows it by, and that its preview gets.
    pub fn id(&self) -> String {
        match self {
            Self::Builtin(builtin) => builtin.id.to_owned(),
            Self::File(path) => path.file_stem().unwrap_or_default().display().to_string(),
            Self::Piped(_) => "map".to_owned(),
        }
    }

    pub fn piped(input: impl Read) -> io::Result<Self> {
        read_map_bytes(input).map(Self::Piped)
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Builtin(_) | Self::Piped(_) => None,
            Self::File(path) => Some(path),
        }
    }

    /// Reads the map without checking that it can be played.
    pub fn read(&self, storage: &dyn Storage, game: Option<RuleSet>) -> Result<MapFile, MapError> {
        let bytes = match self {
            Self::Builtin(builtin) => return Ok(MapFile::unsaved(builtin.map())),
            Self::File(path) => {
                storage.open(path).and_then(read_map_bytes).map_err(MapError::new)?
            }
            Self::Piped(bytes) => bytes.clone(),
        };
        let Reading { map, notes, is_native } = Map::read(&bytes, &self.id(), game)?;
        // Piped text has no file to go back to, but its comments are kept.
        let path = self.path().map(absolute).unwrap_or_default();
        Ok(MapFile { map, saved: is_native.then_some(SavedMap { path, bytes }), notes })
    }

    /// A playable map for `game` or, without one, for whatever game it belongs to.
    pub fn load(&self, storage: &dyn Storage, game: Option<RuleSet>) -> Result<MapFile, MapError> {
        let file = self.read(storage, game)?;
        let found = file.map.rule_set;
        if let Some(wanted) = game.filter(|&game| game != found) {
            return Err(MapError::new(format!("this is a {found} map, not a {wanted} map")));
        }
        Ok(MapFile { map: file.map.playable()?, ..file })
    }
}

impl fmt::Display for MapSource {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Builtin(builtin) => f.write_str(builtin.id),
            Self::File(path) => path.display().fmt(f),
            Self::Piped(_) => f.write_str("standard input"),
        }
    }
}

/// The files in a folder, but for those that go with maps without being any.
pub fn map_files_in(storage: &dyn Storage, folder: &Path) -> io::Result<Vec<PathBuf>> {
    const DESKTOP_FILES: [&str; 2] = ["desktop.ini", "thumbs.db"];
    let mut paths = files::files_in(storage, folder)?;
    paths.retain(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        // It may quote a map, and so cannot be told by what it holds.
        let is_readme = name.split('.').next() == Some("readme") && !name.ends_with(".toml");
        !is_readme && !DESKTOP_FILES.contains(&name.as_str())
    });
    Ok(paths)
}

impl Home {
    pub fn maps_folder(&self) -> PathBuf {
        self.folders.data.join("maps")
    }

    /// Opens none of them.
    pub fn user_maps(&self) -> Vec<MapSource> {
        let paths = map_files_in(self.storage(), &self.maps_folder()).unwrap_or_default();
        paths.into_iter().map(MapSource::File).collect()
    }

    /// A file at that path; else the built-in or user map with that file name or title. A name
    /// that is written exactly comes before one that differs in case or punctuation.
    pub fn find_map(&self, wanted: &Path) -> io::Result<MapSource> {
        let is_folder = self.storage.about(wanted).ok().map(|about| about.is_folder);
        if is_folder == Some(false) || wanted.components().count() > 1 {
            return Ok(MapSource::File(wanted.into()));
        }
        if let Some(source) = self.map_named(&wanted.to_string_lossy()) {
            return Ok(source);
        }
        if is_folder == Some(true) {
            return Err(io::Error::other("this is a folder, not a map"));
        }
        Err(io::Error::new(
            ErrorKind::NotFound,
            "no such file or map; `tankade maps` lists the maps",
        ))
    }

    fn map_named(&self, wanted: &str) -> Option<MapSource> {
        let builtins = builtin::all().map(MapSource::Builtin);
        let all: Vec<MapSource> = builtins.chain(self.user_maps()).collect();
        let stem = wanted.contains(char::is_alphanumeric).then(|| files::file_stem_for(wanted));
        let is_like = |name: &str| name == wanted || stem == Some(files::file_stem_for(name));
        let has_title = |source: &&MapSource| {
            source.read(self.storage(), None).is_ok_and(|file| is_like(&file.map.name))
        };
        let exact = all.iter().find(|source| source.id() == wanted);
        let found = exact.or_else(|| all.iter().find(|source| is_like(&source.id())));
        found.or_else(|| all.iter().find(has_title)).cloned()
    }

    /// Replaces `origin` if it is the same map and nobody else has changed it since. Otherwise it
    /// takes a new name among the user's maps. Either way it keeps the comments of `origin`.
    pub fn save_map(&self, map: &Map, origin: Option<&SavedMap>) -> io::Result<SavedMap> {
        let bytes = text_of(map, origin).into_bytes();
        // Under another name it is another map.
        let is_same_map = |saved: &&SavedMap| saved.map().is_some_and(|old| old.name == map.name);
        let is_ours = |saved: &&SavedMap| {
            files::read_at_most(self.storage(), &saved.path, MAX_TEXT_BYTES)
                .is_ok_and(|now| now == saved.bytes)
                && self.storage.about(&saved.path).is_ok_and(|about| !about.is_read_only)
        };
        let path = match origin.filter(is_same_map).filter(is_ours) {
            Some(SavedMap { path, .. }) => {
                files::replace(self.storage(), path, &bytes).map(|()| path.clone())
            }
            None => {
                let stem = files::file_stem_for(&map.name);
                let stem =
                    if builtin::named(&stem).is_some() { format!("my-{stem}") } else { stem };
                files::write_new(self.storage(), &self.maps_folder(), &stem, "toml", &bytes)
            }
        };
        Ok(SavedMap { path: absolute(&path?), bytes })
    }
}
