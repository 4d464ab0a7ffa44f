use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};

use super::args::find_map;
use super::say;
use crate::store::{Home, MapSource, write_atomically};

#[derive(clap::Args)]
pub struct Args {
    /// A map's name or file
    map: PathBuf,
    #[arg(value_name = "OUT.toml")]
    out: PathBuf,
    /// Replace the file even if it holds something else
    #[arg(long)]
    force: bool,
}

impl Args {
    pub fn run(self, home: &Home) -> Result<ExitCode> {
        let (source, target) = (find_map(home, &self.map)?, MapSource::File(self.out.clone()));
        let map = source.read(None).context(source.to_string())?.map;
        if self.force || !self.out.is_file() {
            write_atomically(&self.out, map.to_toml().as_bytes(), true)
                .context(target.to_string())?;
        } else {
            // Writing the same map again would only lose the file's comments.
            let is_same =
                target.read(None).is_ok_and(|file| file.saved.is_some() && file.map == map);
            ensure!(is_same, "{target}: this file holds something else; --force replaces it");
        }
        say(target)?;
        Ok(ExitCode::SUCCESS)
    }
}
