//! Where a command's output goes, and what it may replace.

use std::fs;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::{bad_usage, is_standard_stream, print_line};
use crate::map::Map;
use crate::platform::{Disk, StagedFile};
use crate::store::{MapSource, Storage};
use crate::view::png_export;

/// No picture of ours is larger.
const MOST_PNG_BYTES: u64 = 256 * 1024 * 1024;

#[derive(clap::Args, Clone, Copy)]
pub struct Replacing {
    /// Replace any file, not only this command's own earlier output for the same source
    #[arg(long)]
    pub force: bool,
}

/// An output that is being written: a file, or standard output for `-`.
pub struct Export<'a> {
    path: &'a Path,
    staged: Option<StagedFile>,
}

impl Replacing {
    /// `is_own` is asked if there is a file at `path` already.
    pub fn begin(self, path: &Path, is_own: impl FnOnce() -> bool) -> Result<Export<'_>> {
        if is_standard_stream(path) {
            ensure!(
                !io::stdout().is_terminal(),
                "this output is not text; pipe it, or name a file"
            );
            return Ok(Export { path, staged: None });
        }
        let holds_something = fs::metadata(path).is_ok_and(|old| old.is_file() && old.len() > 0);
        ensure!(
            self.force || !holds_something || is_own(),
            "{}: this file has been changed, or is not an export of the same source under the same name; --force replaces it",
            path.display()
        );
        let staged = StagedFile::beside(path).with_context(|| path.display().to_string())?;
        Ok(Export { path, staged: Some(staged) })
    }

    /// `png` must bear the stamp of `source`.
    pub fn write_png(self, path: &Path, png: &[u8], source: u32) -> Result<()> {
        let is_own = || {
            let old = head_of(path, MOST_PNG_BYTES);
            png_export::is_export_of(&old, source) || png_export::are_alike(&old, png)
        };
        let export = self.begin(path, is_own)?;
        export.write(|mut output| Ok(output.write_all(png)?))
    }
}

impl Export<'_> {
    /// The file takes its name only if `fill` succeeds.
    pub fn write(self, fill: impl FnOnce(Box<dyn Write + Send>) -> Result<()>) -> Result<()> {
        let Some(staged) = self.staged else {
            fill(Box::new(io::stdout()))?;
            io::stdout().flush()?;
            return Ok(());
        };
        let name = || self.path.display().to_string();
        let writer = staged.writer().with_context(name)?;
        fill(Box::new(writer)).with_context(name)?;
        staged.commit().with_context(name)
    }
}

/// Tells the user which file was written.
pub fn announce(path: &Path) -> io::Result<()> {
    if is_standard_stream(path) { Ok(()) } else { print_line(path.display()) }
}

/// Empty if the file cannot be read.
pub fn head_of(path: &Path, most_bytes: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    if let Ok(file) = Disk.open(path) {
        _ = file.take(most_bytes).read_to_end(&mut bytes);
    }
    bytes
}

/// Works out the number that stands, in an export, for what it was made from. It is a short
/// checksum, so that a shared picture gives no path away.
#[derive(Default)]
pub struct SourceHasher(crc32fast::Hasher);

impl SourceHasher {
    pub fn word(mut self, word: &str) -> Self {
        self.0.update(word.as_bytes());
        self.0.update(b"\n");
        self
    }

    /// The same however the file is reached.
    pub fn path(self, path: &Path) -> Self {
        let canonical = path.canonicalize().unwrap_or_else(|_| path.into());
        self.word(&canonical.to_string_lossy())
    }

    /// A map stays the same source while it is edited, but not under another name.
    pub fn map(self, source: &MapSource, map: &Map) -> Self {
        match source {
            MapSource::Builtin(builtin) => self.word(builtin.id),
            MapSource::File(path) => self.path(path).word(&map.name),
            MapSource::Piped(_) => self.word(&map.to_toml()),
        }
    }

    pub fn finish(self) -> u32 {
        self.0.finalize()
    }
}

/// Refuses a name that promises another kind of file than the command writes.
pub fn ensure_named_as(path: &Path, own_extension: &str) -> Result<()> {
    const KNOWN: [&str; 12] =
        ["png", "gif", "jpg", "jpeg", "webp", "bmp", "mp4", "json", "csv", "tmx", "toml", "replay"];
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if extension != own_extension && KNOWN.contains(&extension.as_str()) {
        let path = path.display();
        return Err(bad_usage(format!(
            "{path}: this writes no .{extension}; end the name in .{own_extension}"
        )));
    }
    Ok(())
}

pub fn is_same_file(first: &Path, second: &Path) -> bool {
    let Ok(first) = first.canonicalize() else { return false };
    let Ok(second) = second.canonicalize() else { return false };
    first == second
}

/// Refuses, even with `--force`, to write over a file that the command reads.
pub fn ensure_not_input(input: &Path, output: &Path) -> Result<()> {
    ensure!(
        !is_same_file(input, output),
        "{}: this is also an input; name another output",
        output.display()
    );
    Ok(())
}
