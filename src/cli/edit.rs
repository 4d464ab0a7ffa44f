use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};

use super::inputs::find_map;
use super::window::WindowArgs;
use crate::cabinet::Start;
use crate::platform::Disk;
use crate::store::Home;

#[derive(clap::Args)]
pub struct Args {
    /// A map's name or file, or - for standard input; without one, a new map
    map: Option<PathBuf>,
    #[command(flatten)]
    window: WindowArgs,
}

impl Args {
    pub fn run(self, home: Home, window: WindowArgs) -> Result<ExitCode> {
        let source = self.map.map(|wanted| find_map(&home, &wanted)).transpose()?;
        let file = source
            .map(|source| source.read(&Disk, None).context(source.to_string()))
            .transpose()?;
        self.window.or(window).open(home, Start::Edit(file.map(Box::new)))
    }
}
