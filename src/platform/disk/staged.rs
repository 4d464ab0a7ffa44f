//! Files that take their name only when they are whole.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::make_folder_of;
use super::retry::retry_while_held;

/// The temporary files that exist now. A signal ends the process without dropping anything.
static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Removes every unfinished file, and lets no other be begun until `end` has ended the process.
pub fn abandon_staged_files(end: impl FnOnce()) {
    let paths = unfinished();
    for path in paths.iter() {
        _ = fs::remove_file(path);
    }
    end();
}

/// Dropped before it is committed, it leaves nothing.
pub struct StagedFile {
    file: File,
    temporary: PathBuf,
    path: PathBuf,
}

impl StagedFile {
    /// Makes the folder if need be. A link is followed, and an old file's permissions are kept.
    pub fn beside(path: &Path) -> io::Result<Self> {
        let old = fs::metadata(path).ok();
        let path = match &old {
            None => target_of_dangling_link(path).unwrap_or_else(|| path.into()),
            Some(old) if !old.is_file() => {
                return Err(io::Error::other("this is not an ordinary file"));
            }
            Some(old) if old.permissions().readonly() => {
                return Err(ErrorKind::PermissionDenied.into());
            }
            Some(_) => path.canonicalize()?,
        };
        let folder = path.parent().filter(|folder| *folder != "").unwrap_or(".".as_ref());
        make_folder_of(&path)?;
        let (file, temporary) = create_temporary(folder)?;
        let staged = Self { file, temporary, path };
        if let Some(old) = old {
            staged.file.set_permissions(old.permissions())?;
        }
        Ok(staged)
    }

    /// The bytes are on the disk before they replace anything, so that even a power cut leaves the
    /// old file or the new one.
    pub(super) fn holding(path: &Path, contents: &mut dyn Read) -> io::Result<Self> {
        let mut staged = Self::beside(path)?;
        io::copy(contents, &mut staged.file)?;
        staged.file.sync_all()?;
        Ok(staged)
    }

    pub fn writer(&self) -> io::Result<File> {
        self.file.try_clone()
    }

    pub fn commit(self) -> io::Result<()> {
        retry_while_held(|| fs::rename(&self.temporary, &self.path))
    }

    /// Fails if there is a file of that name by now.
    pub(super) fn commit_as_new(self) -> io::Result<()> {
        retry_while_held(|| {
            let mut temporary = tempfile::TempPath::try_from_path(&self.temporary)?;
            temporary.disable_cleanup(true);
            temporary.persist_noclobber(&self.path).map_err(|failed| failed.error)
        })
    }
}

impl Drop for StagedFile {
    fn drop(&mut self) {
        // Once it is committed there is nothing left to remove.
        _ = fs::remove_file(&self.temporary);
        unfinished().retain(|path| *path != self.temporary);
    }
}

fn create_temporary(folder: &Path) -> io::Result<(File, PathBuf)> {
    let mut paths = unfinished();
    // Made like any other file: a temporary one would be readable by its owner alone.
    let made = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    let (file, path) = made.keep().map_err(|failed| failed.error)?;
    paths.push(path.clone());
    Ok((file, path))
}

fn target_of_dangling_link(link: &Path) -> Option<PathBuf> {
    Some(link.parent()?.join(fs::read_link(link).ok()?))
}
