use std::process::ExitCode;

use clap::Parser;
use tankade::cli::{Cli, report};

fn main() -> ExitCode {
    let cli = Cli::try_parse().map_err(anyhow::Error::from);
    cli.and_then(Cli::run).unwrap_or_else(|error| report(&error))
}
