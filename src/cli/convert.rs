use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};

use super::export::ensure_named_as;
use super::inputs::{find_map, print_notes};
use super::{is_standard_stream, print_line};
use crate::platform::Disk;
use crate::store::{Home, IfExists, MapSource, Storage};

#[derive(clap::Args)]
pub struct Args {
    /// A map's name or file; - is standard input
    map: PathBuf,
    /// The file to write; - is standard output
    #[arg(value_name = "OUT.toml")]
    out: PathBuf,
    /// Replace the file even if it holds something else
    #[arg(long)]
    force: bool,
}

impl Args {
    pub fn run(self, home: &Home) -> Result<ExitCode> {
        ensure_named_as(&self.out, "toml")?;
        let source = find_map(home, &self.map)?;
        let file = source.read(&Disk, None).context(source.to_string())?;
        print_notes(&source, &file.notes);
        let text = file.to_toml();
        if is_standard_stream(&self.out) {
            io::stdout().write_all(text.as_bytes())?;
            return Ok(ExitCode::SUCCESS);
        }
        let target = MapSource::File(self.out.clone());
        if self.force || !self.out.is_file() {
            Disk.write(&self.out, &mut text.as_bytes(), IfExists::Replace)
                .context(target.to_string())?;
        } else {
            // Writing the same map again would only lose the file's comments.
            let old = target.read(&Disk, None);
            let is_same = old.is_ok_and(|old| old.saved.is_some() && old.map == file.map);
            ensure!(is_same, "{target}: this file holds something else; --force replaces it");
        }
        print_line(target)?;
        Ok(ExitCode::SUCCESS)
    }
}
