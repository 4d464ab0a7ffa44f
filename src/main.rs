use std::process::ExitCode;

use clap::Parser;
use tankade::cli::{Cli, report};

fn main() -> ExitCode {
    Cli::parse().run().unwrap_or_else(|error| report(&error))
}
