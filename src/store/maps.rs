//! Finding, loading and saving maps.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use super::{Home, files};
use crate::map::builtin::{self, Builtin};
use crate::map::{MAX_TEXT_BYTES, Map, MapError};
use crate::rules::RuleSet;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MapSource {
    Builtin(Builtin),
    File(PathBuf),
}

/// A map, and the file that saving it may replace.
#[derive(Clone, Debug)]
pub struct MapFile {
    pub map: Map,
    pub saved: Option<SavedMap>,
}

/// A native map file, with its bytes as they were last read or written.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct SavedMap {
    pub path: PathBuf,
    bytes: Vec<u8>,
}

impl SavedMap {
    pub fn map(&self) -> Option<Map> {
        Map::parse(&self.bytes, &MapSource::File(self.path.clone()).id(), None).ok()
    }
}

impl MapSource {
    /// The name that the command line knows it by, and that its preview gets.
    pub fn id(&self) -> String {
        match self {
            Self::Builtin(builtin) => builtin.id.to_owned(),
            Self::File(path) => path.file_stem().unwrap_or_default().display().to_string(),
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Builtin(_) => None,
            Self::File(path) => Some(path),
        }
    }

    /// Reads the map without checking that it can be played.
    pub fn read(&self, game: Option<RuleSet>) -> Result<MapFile, MapError> {
        let path = match self {
            Self::Builtin(builtin) => return Ok(MapFile { map: builtin.map(), saved: None }),
            Self::File(path) => path,
        };
        let is_large = fs::metadata(path).map_err(MapError::new)?.len() > MAX_TEXT_BYTES as u64;
        if is_large && !Map::is_png(&files::read_at_most(path, 4).map_err(MapError::new)?) {
            return Err(MapError::too_large());
        }
        let bytes = files::read_at_most(path, MAX_TEXT_BYTES).map_err(MapError::new)?;
        let (map, is_native) = Map::parse_any(&bytes, &self.id(), game)?;
        Ok(MapFile {
            map,
            saved: is_native.then(|| SavedMap {
                path: std::path::absolute(path).unwrap_or(path.clone()),
                bytes,
            }),
        })
    }

    /// A playable map for `game` or, without one, for whatever game it belongs to.
    pub fn load(&self, game: Option<RuleSet>) -> Result<Map, MapError> {
        let map = self.read(game)?.map;
        match game.filter(|&game| game != map.rule_set) {
            Some(game) => {
                Err(MapError::new(format!("this is a {} map, not a {game} map", map.rule_set)))
            }
            None => map.playable(),
        }
    }
}

impl fmt::Display for MapSource {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Builtin(builtin) => f.write_str(builtin.id),
            Self::File(path) => {
                f.write_str(&path.display().to_string().replace(char::is_control, "?"))
            }
        }
    }
}

/// The files in a folder by name, hidden ones aside.
pub fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !entry.file_name().as_encoded_bytes().starts_with(b".") && !entry.file_type()?.is_dir() {
            paths.push(entry.path());
        }
    }
    paths.sort_unstable_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
    Ok(paths)
}

impl Home {
    pub fn maps_folder(&self) -> PathBuf {
        self.data.join("maps")
    }

    /// Opens none of them.
    pub fn user_maps(&self) -> Vec<MapSource> {
        files_in(&self.maps_folder()).unwrap_or_default().into_iter().map(MapSource::File).collect()
    }

    /// A file at that path; else the built-in or user map with that file name or title. A name
    /// that is written exactly comes before one that differs in case or punctuation.
    pub fn find_map(&self, wanted: &Path) -> io::Result<MapSource> {
        if wanted.is_file() || wanted.components().count() > 1 {
            return Ok(MapSource::File(wanted.into()));
        }
        let (wanted, users) = (wanted.to_string_lossy(), self.user_maps());
        let all: Vec<MapSource> = builtin::all().map(MapSource::Builtin).chain(users).collect();
        let stem = wanted.contains(char::is_alphanumeric).then(|| files::file_stem_for(&wanted));
        let is_like = |name: &str| name == wanted || stem == Some(files::file_stem_for(name));
        let has_title =
            |source: &&MapSource| source.read(None).is_ok_and(|file| is_like(&file.map.name));
        let exact = all.iter().find(|source| source.id() == wanted);
        let found = exact.or_else(|| all.iter().find(|source| is_like(&source.id())));
        found.or_else(|| all.iter().find(has_title)).cloned().ok_or_else(|| {
            io::Error::new(
                ErrorKind::NotFound,
                "no such file or map; `tankade maps` lists the maps",
            )
        })
    }

    /// Replaces `saved` if nobody else has changed it since. Otherwise it takes a new name among
    /// the user's maps.
    pub fn save_map(&self, map: &Map, saved: Option<&SavedMap>) -> io::Result<SavedMap> {
        let bytes = map.to_toml().into_bytes();
        let is_ours = |saved: &&SavedMap| {
            files::read_at_most(&saved.path, MAX_TEXT_BYTES).is_ok_and(|now| now == saved.bytes)
                && fs::metadata(&saved.path).is_ok_and(|about| !about.permissions().readonly())
        };
        let path = match saved.filter(is_ours) {
            Some(SavedMap { path, .. }) => {
                files::write_atomically(path, &bytes, true).map(|()| path.clone())
            }
            None => {
                let stem = files::file_stem_for(&map.name);
                let stem =
                    if builtin::named(&stem).is_some() { format!("my-{stem}") } else { stem };
                files::write_new(&self.maps_folder(), &stem, "toml", &bytes)
            }
        };
        Ok(SavedMap { path: path?, bytes })
    }
}
