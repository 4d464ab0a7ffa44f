use std::io;
use std::path::PathBuf;

/// Something that the player should be told. The game goes on regardless.
#[derive(Debug)]
pub enum Trouble {
    /// One or more lines of the file made no sense. The others are in use.
    Slips(PathBuf, Vec<Slip>),
    /// The file was damaged. What could be read is in use, and the file as it was is at this path.
    SetAside(PathBuf),
    /// A newer tankade wrote the file, so it is left alone.
    Newer(PathBuf),
    Failed(PathBuf, io::Error),
}

#[derive(Debug)]
pub struct Slip {
    pub line: usize,
    pub cause: String,
}
