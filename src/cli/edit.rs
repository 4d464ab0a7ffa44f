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
        let mut file = None;
        if let Some(wanted) = &self.map {
            let source = find_map(&home, wanted)?;
            let read = source.read(&Disk, None).context(source.to_string())?;
            file = Some(Box::new(read));
        }
        self.window.or(window).open(home, Start::Edit(file))
    }
}
