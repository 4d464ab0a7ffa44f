//! Real files, read and written so that nothing hangs, tears or is replaced by accident.

mod retry;
mod staged;

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Threads;
use crate::store::{About, Folders, Home, IfExists, IfHeld, Lock, OpenFile, Storage};
use retry::{retry_while, retry_while_held};
pub use staged::{StagedFile, abandon_staged_files};

#[derive(Debug)]
pub struct Disk;

/// Under `$TANKADE_HOME`, or else in the platform's usual folders.
pub fn usual_home() -> Home {
    if let Some(folder) = std::env::var_os("TANKADE_HOME").filter(|folder| !folder.is_empty()) {
        return home_at(folder.as_ref());
    }
    let Some(usual) = directories::ProjectDirs::from("", "", "tankade") else {
        return home_at(".tankade".as_ref());
    };
    let mut folders = Folders::all_in(usual.data_dir());
    folders.config = usual.config_dir().into();
    if let Some(user) = directories::UserDirs::new()
        && let Some(pictures) = user.picture_dir()
    {
        folders.pictures = pictures.join("tankade");
    }
    home_in(folders)
}

pub fn home_at(folder: &Path) -> Home {
    home_in(Folders::all_in(folder))
}

fn home_in(folders: Folders) -> Home {
    Home::new(Arc::new(Disk), Arc::new(Threads), folders)
}

fn make_folder_of(path: &Path) -> io::Result<()> {
    let Some(folder) = path.parent() else { return Ok(()) };
    fs::create_dir_all(folder).map_err(|error| match error.kind() {
        // Callers take that kind to mean that the file's own name is taken.
        ErrorKind::AlreadyExists => ErrorKind::NotADirectory.into(),
        _ => error,
    })
}

impl Storage for Disk {
    /// Pipes and devices could block for ever.
    fn open(&self, path: &Path) -> io::Result<Box<dyn OpenFile>> {
        let about = fs::metadata(path)?;
        if about.is_dir() {
            return Err(io::Error::other("this is a folder, not a file"));
        }
        if !about.is_file() {
            return Err(io::Error::other("this is not an ordinary file"));
        }
        Ok(Box::new(File::open(path)?))
    }

    fn about(&self, path: &Path) -> io::Result<About> {
        let about = fs::metadata(path)?;
        Ok(About {
            is_folder: about.is_dir(),
            is_read_only: about.permissions().readonly(),
            modified: about.modified().ok(),
        })
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let mut paths = Vec::new();
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            if !entry.file_type()?.is_dir() {
                paths.push(entry.path());
            }
        }
        Ok(paths)
    }

    fn write(&self, path: &Path, contents: &mut dyn Read, old: IfExists) -> io::Result<()> {
        if old == IfExists::Fail && path.exists() {
            return Err(ErrorKind::AlreadyExists.into());
        }
        let staged = StagedFile::holding(path, contents)?;
        match old {
            IfExists::Replace => staged.commit(),
            IfExists::Fail => staged.commit_as_new(),
        }
    }

    fn create(&self, path: &Path) -> io::Result<Box<dyn Write + Send>> {
        make_folder_of(path)?;
        Ok(Box::new(File::create_new(path)?))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        make_folder_of(to)?;
        retry_while_held(|| fs::rename(from, to))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn lock(&self, path: &Path, held: IfHeld) -> io::Result<Lock> {
        make_folder_of(path)?;
        let file = retry_while_held(|| File::create(path))?;
        let is_worth_waiting = |error: &TryLockError| {
            held == IfHeld::WaitBriefly && matches!(error, TryLockError::WouldBlock)
        };
        match retry_while(is_worth_waiting, || file.try_lock()) {
            Ok(()) => Ok(Box::new(file)),
            Err(TryLockError::WouldBlock) => {
                Err(io::Error::other("another copy of the game is holding it"))
            }
            Err(TryLockError::Error(error)) => Err(error),
        }
    }
}
