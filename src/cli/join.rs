use std::process::ExitCode;

use anyhow::Result;

use super::window::WindowArgs;
use crate::cabinet::Start;
use crate::session::net::Code;
use crate::store::Home;

#[derive(clap::Args)]
pub struct Args {
    /// The address that the host's screen shows
    address: String,
    /// The code that the host's screen shows
    #[arg(long)]
    code: Code,
    #[command(flatten)]
    window: WindowArgs,
}

impl Args {
    pub fn run(self, home: Home, window: WindowArgs) -> Result<ExitCode> {
        let start = Start::Join { address: self.address, code: self.code };
        self.window.or(window).open(home, start)
    }
}
