use std::process::ExitCode;

use anyhow::Result;

use super::args::WindowArgs;
use crate::cabinet::Start;
use crate::session::net::Code;
use crate::store::Home;

#[derive(clap::Args)]
pub struct Args {
    /// As the host's screen shows it
    address: String,
    /// As the host's screen shows it
    #[arg(long)]
    code: Code,
}

impl Args {
    pub fn run(self, home: Home, window: WindowArgs) -> Result<ExitCode> {
        window.open(home, Start::Join { address: self.address, code: self.code })
    }
}
