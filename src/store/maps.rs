//! Finding, loading and saving maps.

use std::fmt;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use strum::VariantArray;

use super::{Home, Storage, files};
use crate::map::builtin::{self, Builtin};
use crate::map::{self, MAX_PNG_BYTES, MAX_TEXT_BYTES, Map, MapError, Note, Reading};
use crate::rules::RuleSet;

/// Most maps are read in one go with this much room.
const USUAL_MAP_BYTES: usize = 8 * 1024;
/// What a desktop leaves in the folders that it shows.
const DESKTOP_FILES: [&str; 2] = ["desktop.ini", "thumbs.db"];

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
    match origin {
        Some(origin) => map.to_revised_toml(&origin.bytes),
        None => map.to_toml(),
    }
}

/// Reads one byte past the limit for the kind of file, so that the reader can tell it is too large.
fn read_map_bytes(mut input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(USUAL_MAP_BYTES);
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
        let parse = |game| Map::parse(&self.bytes, &stem, game).ok();
        if let Some(map) = parse(None) {
            return Some(map);
        }
        // A file that names no rules was read under those of some game.
        RuleSet::VARIANTS.iter().find_map(|&game| parse(Some(game)))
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
                let file = storage.open(path).map_err(MapError::new)?;
                read_map_bytes(file).map_err(MapError::new)?
            }
            Self::Piped(bytes) => bytes.clone(),
        };
        let Reading { map, notes, is_native } = Map::read(&bytes, &self.id(), game)?;
        if !is_native {
            return Ok(MapFile { map, saved: None, notes });
        }
        // Piped text has no file to go back to, but its comments are kept.
        let path = self.path().map(absolute).unwrap_or_default();
        Ok(MapFile { map, saved: Some(SavedMap { path, bytes }), notes })
    }

    /// A playable map for `game` or, without one, for whatever game it belongs to.
    pub fn load(&self, storage: &dyn Storage, game: Option<RuleSet>) -> Result<MapFile, MapError> {
        let file = self.read(storage, game)?;
        let found = file.map.rule_set;
        if let Some(wanted) = game
            && wanted != found
        {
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
    let mut paths = files::files_in(storage, folder)?;
    paths.retain(|path| may_be_map(path));
    Ok(paths)
}

fn may_be_map(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    // It may quote a map, and so cannot be told by what it holds.
    let is_readme = name.split('.').next() == Some("readme") && !name.ends_with(".toml");
    !is_readme && !DESKTOP_FILES.contains(&name.as_str())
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

    /// The user's playable Party maps.
    pub fn user_arenas(&self) -> Vec<Map> {
        let files =
            self.user_maps().into_iter().filter_map(|map| map.read(self.storage(), None).ok());
        let arenas = files.map(|file| file.map).filter(|map| map.rule_set == RuleSet::Party);
        arenas.filter_map(|map| map.playable().ok()).collect()
    }

    /// A file at that path; else the built-in or user map with that file name or title. A name
    /// that is written exactly comes before one that differs in case or punctuation.
    pub fn find_map(&self, wanted: &Path) -> io::Result<MapSource> {
        let about = self.storage.about(wanted).ok();
        let is_file = about.is_some_and(|about| !about.is_folder);
        let is_folder = about.is_some_and(|about| about.is_folder);
        let is_bare_name = wanted.components().count() <= 1;
        if is_file || !is_bare_name {
            return Ok(MapSource::File(wanted.into()));
        }
        if let Some(source) = self.map_named(&wanted.to_string_lossy()) {
            return Ok(source);
        }
        if is_folder {
            return Err(io::Error::other("this is a folder, not a map"));
        }
        let cause = "no such file or map; `tankade maps` lists the maps";
        Err(io::Error::new(ErrorKind::NotFound, cause))
    }

    fn map_named(&self, wanted: &str) -> Option<MapSource> {
        let builtins = builtin::all().map(MapSource::Builtin);
        let all: Vec<MapSource> = builtins.chain(self.user_maps()).collect();
        if let Some(source) = all.iter().find(|source| source.id() == wanted) {
            return Some(source.clone());
        }
        if let Some(source) = all.iter().find(|source| is_named_like(&source.id(), wanted)) {
            return Some(source.clone());
        }
        all.into_iter().find(|source| {
            let file = source.read(self.storage(), None);
            file.is_ok_and(|file| is_named_like(&file.map.name, wanted))
        })
    }

    /// Replaces `origin` if it is the same map and nobody else has changed it since. Otherwise it
    /// takes a new name among the user's maps. Either way it keeps the comments of `origin`.
    pub fn save_map(&self, map: &Map, origin: Option<&SavedMap>) -> io::Result<SavedMap> {
        let bytes = text_of(map, origin).into_bytes();
        let path = match origin {
            Some(origin) if self.may_replace(origin, map) => {
                files::replace(self.storage(), &origin.path, &bytes)?;
                origin.path.clone()
            }
            _ => {
                let stem = user_stem_for(&map.name);
                files::write_new(self.storage(), &self.maps_folder(), &stem, "toml", &bytes)?
            }
        };
        Ok(SavedMap { path: absolute(&path), bytes })
    }

    fn may_replace(&self, saved: &SavedMap, map: &Map) -> bool {
        // Under another name it is another map.
        let is_same_map = saved.map().is_some_and(|old| old.name == map.name);
        if !is_same_map {
            return false;
        }
        let bytes_now = files::read_at_most(self.storage(), &saved.path, MAX_TEXT_BYTES);
        let is_unchanged = bytes_now.is_ok_and(|bytes| bytes == saved.bytes);
        is_unchanged && self.storage.about(&saved.path).is_ok_and(|about| !about.is_read_only)
    }
}

/// Case and punctuation do not count, unless `wanted` is nothing but punctuation.
fn is_named_like(name: &str, wanted: &str) -> bool {
    if wanted.contains(char::is_alphanumeric) {
        files::file_stem_for(name) == files::file_stem_for(wanted)
    } else {
        name == wanted
    }
}

/// A file name that no built-in map has.
fn user_stem_for(map_name: &str) -> String {
    let stem = files::file_stem_for(map_name);
    if builtin::named(&stem).is_some() { format!("my-{stem}") } else { stem }
}
