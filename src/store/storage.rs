//! The few things that the game asks of a place where files are kept.

use std::any::Any;
use std::fmt::Debug;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Folders need no making: one exists for as long as it holds a file.
pub trait Storage: Debug + Send + Sync {
    /// Refuses anything but an ordinary file.
    fn open(&self, path: &Path) -> io::Result<Box<dyn OpenFile>>;

    fn about(&self, path: &Path) -> io::Result<About>;

    /// The files that lie directly in `folder`, in any order.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    /// Writes a whole file or nothing, even if the power is cut.
    fn write(&self, path: &Path, contents: &mut dyn Read, old: IfExists) -> io::Result<()>;

    /// Begins a file that is written a piece at a time. Fails if there is one of that name.
    fn create(&self, path: &Path) -> io::Result<Box<dyn Write + Send>>;

    /// Replaces whatever is at `to`.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Keeps every other running copy from locking `path` until the lock is dropped.
    fn lock(&self, path: &Path, held: IfHeld) -> io::Result<Lock>;
}

pub trait OpenFile: Read + Seek + Debug + Send {}

impl<T: Read + Seek + Debug + Send> OpenFile for T {}

pub type Lock = Box<dyn Any + Send>;

#[derive(Clone, Copy, Debug)]
pub struct About {
    pub is_folder: bool,
    pub is_read_only: bool,
    pub modified: Option<SystemTime>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfExists {
    Replace,
    /// With [`io::ErrorKind::AlreadyExists`].
    Fail,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfHeld {
    WaitBriefly,
    Fail,
}
