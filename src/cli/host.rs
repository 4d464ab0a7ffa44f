use std::net::SocketAddr;
use std::process::ExitCode;

use anyhow::Result;

use super::args::MatchArgs;
use super::window::WindowArgs;
use crate::cabinet::Start;
use crate::platform::{Udp, random_seed};
use crate::session::net::{Code, PLAYERS};
use crate::store::{Home, seeds};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    match_args: MatchArgs,
    /// Where to listen; the UDP port is 5252 unless one is given
    #[arg(long, value_name = "ADDRESS", default_value = "0.0.0.0", value_parser = Udp::resolve)]
    bind: SocketAddr,
    /// What the guest must know; a random one unless it is given
    #[arg(long)]
    code: Option<Code>,
    #[command(flatten)]
    window: WindowArgs,
}

impl Args {
    pub fn run(self, home: Home, window: WindowArgs) -> Result<ExitCode> {
        self.match_args.ensure_unlocked(&home)?;
        let source = self.match_args.source(&home, || home.furthest_stage())?;
        let setup =
            self.match_args.setup(source.as_ref(), PLAYERS, seeds::shortened(random_seed()))?;
        let start = Start::Host { setup, bind: self.bind, code: self.code };
        self.window.or(window).open(home, start)
    }
}
