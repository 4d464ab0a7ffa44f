//! Storage that lasts only as long as the process.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{About, IfExists, IfHeld, Lock, OpenFile, Storage};

#[derive(Debug, Default)]
pub struct Memory {
    files: Mutex<BTreeMap<PathBuf, File>>,
    locked: Arc<Mutex<BTreeSet<PathBuf>>>,
}

/// Shared with whoever is writing it, who may go on after it has been renamed.
#[derive(Clone, Debug, Default)]
struct File(Arc<Mutex<Vec<u8>>>);

struct HeldLock {
    path: PathBuf,
    locked: Arc<Mutex<BTreeSet<PathBuf>>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Memory {
    fn insert(&self, path: &Path, file: File, old: IfExists) -> io::Result<()> {
        let mut files = lock(&self.files);
        if old == IfExists::Fail && files.contains_key(path) {
            return Err(ErrorKind::AlreadyExists.into());
        }
        files.insert(path.into(), file);
        Ok(())
    }

    fn take(&self, path: &Path) -> io::Result<File> {
        let file = lock(&self.files).remove(path).ok_or(ErrorKind::NotFound)?;
        Ok(file)
    }
}

impl Storage for Memory {
    fn open(&self, path: &Path) -> io::Result<Box<dyn OpenFile>> {
        let files = lock(&self.files);
        let file = files.get(path).ok_or(ErrorKind::NotFound)?;
        let bytes = lock(&file.0).clone();
        Ok(Box::new(Cursor::new(bytes)))
    }

    fn about(&self, path: &Path) -> io::Result<About> {
        let files = lock(&self.files);
        let found = files.keys().find(|file| file.starts_with(path)).ok_or(ErrorKind::NotFound)?;
        Ok(About { is_folder: found != path, is_read_only: false, modified: None })
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let files = lock(&self.files);
        Ok(files.keys().filter(|path| path.parent() == Some(folder)).cloned().collect())
    }

    fn write(&self, path: &Path, contents: &mut dyn Read, old: IfExists) -> io::Result<()> {
        let mut file = File::default();
        io::copy(contents, &mut file)?;
        self.insert(path, file, old)
    }

    fn create(&self, path: &Path) -> io::Result<Box<dyn Write + Send>> {
        let file = File::default();
        self.insert(path, file.clone(), IfExists::Fail)?;
        Ok(Box::new(file))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let file = self.take(from)?;
        self.insert(to, file, IfExists::Replace)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.take(path)?;
        Ok(())
    }

    /// It never waits: with no other process, nothing could let go meanwhile.
    fn lock(&self, path: &Path, _: IfHeld) -> io::Result<Lock> {
        let was_free = lock(&self.locked).insert(path.into());
        if !was_free {
            return Err(ErrorKind::WouldBlock.into());
        }
        Ok(Box::new(HeldLock { path: path.into(), locked: Arc::clone(&self.locked) }))
    }
}

impl Write for File {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        lock(&self.0).write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for HeldLock {
    fn drop(&mut self) {
        lock(&self.locked).remove(&self.path);
    }
}
