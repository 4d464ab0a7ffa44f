//! Naming, reading and writing files so that none is replaced by accident.

use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use super::{IfExists, IfHeld, Lock, Storage};

/// How the names of replays and screenshots begin.
pub const TIMESTAMP_FORMAT: &str = "%Y-%m-%d-%H%M%S";
const MOST_NAMES_TRIED: u32 = 10_000;
const LONGEST_STEM_CHARS: usize = 48;
/// Windows keeps names such as `nul` and `com1` for devices.
const WINDOWS_DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

pub fn read_at_most(storage: &dyn Storage, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    storage.open(path)?.take(limit as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The files in a folder, hidden ones aside, in the order 1, 2, 10.
pub fn files_in(storage: &dyn Storage, folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = storage.list(folder)?;
    paths.retain(|path| !is_hidden(path));
    alphanumeric_sort::sort_path_slice(&mut paths);
    Ok(paths)
}

fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    name.as_encoded_bytes().starts_with(b".")
}

pub fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension == wanted)
}

pub fn replace(storage: &dyn Storage, path: &Path, mut bytes: &[u8]) -> io::Result<()> {
    storage.write(path, &mut bytes, IfExists::Replace)
}

/// Replaces a file once it is copied to `NAME-damaged.toml`, and returns that path. It is not moved
/// there, because it may be a link.
pub fn replace_damaged(storage: &dyn Storage, path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let stem = format!("{}-damaged", path.file_stem().unwrap_or_default().display());
    let folder = path.parent().unwrap_or(path);
    let copy = |aside: &Path| {
        let mut damaged = storage.open(path)?;
        storage.write(aside, &mut damaged, IfExists::Fail)
    };
    let (aside, ()) = first_free(folder, &stem, "toml", copy)?;
    if let Err(error) = replace(storage, path, bytes) {
        // The damaged file is still in its place.
        _ = storage.remove(&aside);
        return Err(error);
    }
    Ok(aside)
}

/// Keeps other running copies from changing the files of this folder until it is dropped.
pub fn lock_beside(storage: &dyn Storage, path: &Path) -> io::Result<Lock> {
    storage.lock(&path.with_file_name(".lock"), IfHeld::WaitBriefly)
}

/// Calls `create` with `stem`, `stem-2`, `stem-3` and so on until one is not taken.
fn first_free<T>(
    folder: &Path,
    stem: &str,
    extension: &str,
    mut create: impl FnMut(&Path) -> io::Result<T>,
) -> io::Result<(PathBuf, T)> {
    for number in 1..MOST_NAMES_TRIED {
        let suffix = if number == 1 { String::new() } else { format!("-{number}") };
        let path = folder.join(format!("{stem}{suffix}.{extension}"));
        match create(&path) {
            Ok(created) => return Ok((path, created)),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            Err(error) => return Err(error),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}

/// Writes a whole file under a name that nothing else has.
pub fn write_new(
    storage: &dyn Storage,
    folder: &Path,
    stem: &str,
    extension: &str,
    bytes: &[u8],
) -> io::Result<PathBuf> {
    let write = |path: &Path| storage.write(path, &mut &*bytes, IfExists::Fail);
    let (path, ()) = first_free(folder, stem, extension, write)?;
    Ok(path)
}

/// Opens an empty file under a name that nothing else has.
pub fn create_new(
    storage: &dyn Storage,
    folder: &Path,
    stem: &str,
    extension: &str,
) -> io::Result<(PathBuf, Box<dyn Write + Send>)> {
    first_free(folder, stem, extension, |path| storage.create(path))
}

/// Gives a file a name that nothing else has.
pub fn move_to_new(
    storage: &dyn Storage,
    from: &Path,
    folder: &Path,
    stem: &str,
    extension: &str,
) -> io::Result<PathBuf> {
    let (path, _) = create_new(storage, folder, stem, extension)?;
    if let Err(error) = storage.rename(from, &path) {
        _ = storage.remove(&path);
        return Err(error);
    }
    Ok(path)
}

/// A file name made of the letters and digits of `text`, in whatever script.
pub fn file_stem_for(text: &str) -> String {
    let words = text.split(|symbol: char| !symbol.is_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").to_lowercase().chars().take(LONGEST_STEM_CHARS).collect();
    if stem.is_empty() {
        "map".to_owned()
    } else if WINDOWS_DEVICES.contains(&stem.trim_end_matches(char::is_numeric)) {
        format!("{stem}-map")
    } else {
        stem
    }
}

pub fn timestamp() -> String {
    chrono::Local::now().format(TIMESTAMP_FORMAT).to_string()
}
