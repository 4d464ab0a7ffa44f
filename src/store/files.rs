//! Reading and writing files so that nothing hangs, tears or is replaced by accident.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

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

/// A file that takes its name only when it is whole. Dropped before that, it leaves nothing.
pub struct StagedFile {
    file: NamedTempFile,
    path: PathBuf,
}

impl StagedFile {
    /// Makes the folder if need be. A link is followed, and an old file's permissions are kept.
    pub fn beside(path: &Path) -> io::Result<Self> {
        let old = fs::metadata(path).ok();
        let path = &match &old {
            None => path.into(),
            Some(old) if !old.is_file() => {
                return Err(io::Error::other("this is not an ordinary file"));
            }
            Some(old) if old.permissions().readonly() => {
                return Err(ErrorKind::PermissionDenied.into());
            }
            Some(_) => path.canonicalize()?,
        };
        let folder = path.parent().filter(|folder| *folder != "").unwrap_or(".".as_ref());
        fs::create_dir_all(folder)?;
        // Made like any other file: a temporary one would be readable by its owner alone.
        let file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        old.map_or(Ok(()), |old| file.as_file().set_permissions(old.permissions()))?;
        Ok(Self { file, path: path.clone() })
    }

    fn holding(path: &Path, bytes: &[u8], durable: bool) -> io::Result<Self> {
        let mut staged = Self::beside(path)?;
        staged.file.as_file_mut().write_all(bytes)?;
        if durable {
            staged.file.as_file().sync_all()?;
        }
        Ok(staged)
    }

    pub fn writer(&self) -> io::Result<File> {
        self.file.as_file().try_clone()
    }

    pub fn commit(self) -> io::Result<()> {
        self.file.persist(self.path).map(drop).map_err(|failed| failed.error)
    }
}

/// With `durable`, the bytes are on the disk before they replace anything, so that even a power
/// cut leaves the old file or the new one.
pub fn write_atomically(path: &Path, bytes: &[u8], durable: bool) -> io::Result<()> {
    StagedFile::holding(path, bytes, durable)?.commit()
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
        StagedFile::holding(path, bytes, true)?
            .file
            .persist_noclobber(path)
            .map_err(|failed| failed.error)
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
    fs::rename(from, &path).inspect_err(|_| _ = fs::remove_file(&path))?;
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
