//! Reading and writing files so that nothing hangs, tears or is replaced by accident.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::StagedFile;

const RETRY_PAUSE: Duration = Duration::from_millis(5);
/// Two seconds of them.
const MOST_TRIES: u32 = 400;

/// Refuses folders, and pipes and devices, which could block for ever.
pub fn open_file(path: &Path) -> io::Result<File> {
    match fs::metadata(path)? {
        kind if kind.is_file() => File::open(path),
        kind if kind.is_dir() => Err(io::Error::other("this is a folder, not a file")),
        _ => Err(io::Error::other("this is not an ordinary file")),
    }
}

pub(super) fn read_at_most(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(limit.min(8 << 10));
    open_file(path)?.take(limit as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The files in a folder, hidden ones aside, in the order 1, 2, 10.
pub fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !entry.file_name().as_encoded_bytes().starts_with(b".") && !entry.file_type()?.is_dir() {
            paths.push(entry.path());
        }
    }
    alphanumeric_sort::sort_path_slice(&mut paths);
    Ok(paths)
}

/// See [`StagedFile::holding`] for `durable`.
pub fn write_atomically(path: &Path, bytes: &[u8], durable: bool) -> io::Result<()> {
    StagedFile::holding(path, bytes, durable)?.commit()
}

/// On Windows a virus scanner or an indexer opens each new file, and until it lets go the file can
/// be neither renamed nor replaced.
pub(super) fn retry_while_held<T>(attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    let is_held = |error: &io::Error| {
        let code = error.raw_os_error();
        cfg!(windows) && matches!(code, Some(ACCESS_DENIED | SHARING_VIOLATION | LOCK_VIOLATION))
    };
    retry_while(is_held, attempt)
}

/// Waits a little, but never for ever.
fn retry_while<T, E>(
    is_passing: impl Fn(&E) -> bool,
    mut attempt: impl FnMut() -> Result<T, E>,
) -> Result<T, E> {
    for _ in 1..MOST_TRIES {
        match attempt() {
            Err(error) if is_passing(&error) => std::thread::sleep(RETRY_PAUSE),
            result => return result,
        }
    }
    attempt()
}

/// Keeps other running copies from changing the files of this folder until it is dropped.
pub(super) fn lock_beside(path: &Path) -> io::Result<File> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let file = retry_while_held(|| File::create(path.with_file_name(".lock")))?;
    match retry_while(|error| matches!(error, TryLockError::WouldBlock), || file.try_lock()) {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => {
            Err(io::Error::other("another copy of the game is holding it"))
        }
        Err(TryLockError::Error(error)) => Err(error),
    }
}

/// Copies a damaged file to `NAME-damaged.toml`. It is not moved, because it may be a link.
pub(super) fn copy_aside(path: &Path) -> io::Result<PathBuf> {
    let stem = format!("{}-damaged", path.file_stem().unwrap_or_default().display());
    let (aside, mut copy) = create_new(path.parent().unwrap_or(path), &stem, "toml")?;
    let copied = open_file(path).and_then(|mut original| io::copy(&mut original, &mut copy));
    copied.and_then(|_| copy.sync_all()).inspect_err(|_| _ = fs::remove_file(&aside))?;
    Ok(aside)
}

/// Calls `create` with `stem`, `stem-2`, `stem-3` and so on until one is not taken.
fn first_free<T>(
    folder: &Path,
    stem: &str,
    extension: &str,
    mut create: impl FnMut(&Path) -> io::Result<T>,
) -> io::Result<(PathBuf, T)> {
    for number in 1..10_000 {
        let suffix = if number == 1 { String::new() } else { format!("-{number}") };
        let path = folder.join(format!("{stem}{suffix}.{extension}"));
        match create(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            created => return Ok((path, created?)),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}

/// Writes a whole file under a name that nothing else has.
pub fn write_new(folder: &Path, stem: &str, extension: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let persist = |path: &Path| {
        if path.exists() {
            return Err(ErrorKind::AlreadyExists.into());
        }
        StagedFile::holding(path, bytes, true)?.commit_as_new()
    };
    Ok(first_free(folder, stem, extension, persist)?.0)
}

/// Opens an empty file under a name that nothing else has.
pub fn create_new(folder: &Path, stem: &str, extension: &str) -> io::Result<(PathBuf, File)> {
    fs::create_dir_all(folder)?;
    first_free(folder, stem, extension, |path| File::create_new(path))
}

/// Gives a file a name that nothing else has.
pub fn move_to_new(from: &Path, folder: &Path, stem: &str, extension: &str) -> io::Result<PathBuf> {
    let (path, _) = create_new(folder, stem, extension)?;
    retry_while_held(|| fs::rename(from, &path)).inspect_err(|_| _ = fs::remove_file(&path))?;
    Ok(path)
}

/// A file name made of the letters and digits of `text`, in whatever script.
pub fn file_stem_for(text: &str) -> String {
    let words: Vec<&str> =
        text.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty()).collect();
    let stem: String = words.join("-").to_lowercase().chars().take(48).collect();
    let is_windows_device = ["con", "prn", "aux", "nul", "com", "lpt"]
        .contains(&stem.trim_end_matches(char::is_numeric));
    match stem.as_str() {
        "" => "map".to_owned(),
        _ if is_windows_device => format!("{stem}-map"),
        _ => stem,
    }
}

pub(super) fn timestamp() -> String {
    chrono::Local::now().format("%Y-%m-%d-%H%M%S").to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_passing_failure_is_tried_again_and_another_is_not() {
        let outcome = |results: [Result<u8, &'static str>; 3]| {
            let mut results = results.into_iter();
            retry_while(|&error| error == "held", || results.next().unwrap())
        };
        assert_eq!(outcome([Err("held"), Err("held"), Ok(1)]), Ok(1));
        assert_eq!(outcome([Err("held"), Err("full"), Ok(1)]), Err("full"));
    }
}
