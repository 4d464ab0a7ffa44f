//! The command line: one file a subcommand.

mod args;
mod batch;
mod check;
mod convert;
mod edit;
mod export;
mod host;
mod inputs;
mod join;
mod maps;
mod modes;
mod play;
mod preview;
mod renderer;
mod replay;
mod simulate;
mod window;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::cabinet::Start;
use crate::map::is_unprintable;
use crate::platform;
use window::WindowArgs;

const EXAMPLES: &str = "\
Examples:
  tankade                                    the title screen
  tankade play classic --players 2           straight into a match
  tankade preview wood-crosses --scale 2     writes wood-crosses.png
  tankade simulate campaign --stage 7 --games 100
  tankade host duel                          then a friend runs: tankade join ADDRESS --code CODE

Settings, scores, maps and replays are kept in the usual folders, or under $TANKADE_HOME.";

/// A retro arcade cabinet: Classic tank battle, Duel, Asteroids and a campaign
#[derive(Parser)]
#[command(name = "tankade", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    window: WindowArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Go straight into a match
    Play(play::Args),
    /// Open the map editor
    Edit(edit::Args),
    /// List the built-in maps and yours
    Maps,
    /// Write PNG previews of maps; each one also carries its map
    Preview(preview::Args),
    /// Say what makes maps unplayable
    Check(check::Args),
    /// Write any map, another game's stage included, in tankade's format
    Convert(convert::Args),
    /// Play games without a window, and say how they went
    Simulate(simulate::Args),
    /// Watch a replay, or make a PNG or GIF of it
    Replay(replay::Args),
    /// Wait for a friend on another machine
    Host(host::Args),
    /// Join a friend who is hosting
    Join(join::Args),
}

impl Cli {
    pub fn run(self) -> Result<ExitCode> {
        let home = platform::usual_home();
        let window = self.window;
        platform::watch_for_signals();
        match self.command {
            None => window.open(home, Start::Title),
            Some(Command::Play(args)) => args.run(home, window),
            Some(Command::Edit(args)) => args.run(home, window),
            Some(Command::Maps) => maps::run(&home),
            Some(Command::Preview(args)) => args.run(&home),
            Some(Command::Check(args)) => args.run(&home),
            Some(Command::Convert(args)) => args.run(&home),
            Some(Command::Simulate(args)) => args.run(&home),
            Some(Command::Replay(args)) => args.run(home, window),
            Some(Command::Host(args)) => args.run(home, window),
            Some(Command::Join(args)) => args.run(home, window),
        }
    }
}

/// Something that was passed over. It is mentioned, but the command has not failed.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Skipped(String);

/// Prints an error as one line, and gives the exit status for it.
pub fn report(error: &anyhow::Error) -> ExitCode {
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        print_usage(usage);
        return ExitCode::from(usage.exit_code() as u8);
    }
    // Whoever was reading, such as `head`, has seen enough.
    if error.downcast_ref().is_some_and(is_broken_pipe) {
        return ExitCode::SUCCESS;
    }
    eprint_line(format_args!("tankade: {error:#}"));
    if error.is::<Skipped>() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn print_usage(usage: &clap::Error) {
    // It may quote an argument, which may be any file's name.
    let text = usage.to_string();
    let is_printable = !text.lines().any(|line| line.contains(is_unprintable));
    if is_printable {
        _ = usage.print();
        return;
    }
    for line in text.lines() {
        eprint_line(line);
    }
}

fn is_broken_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

/// A file's name may hold anything, but must not reach the terminal as an escape.
fn printable(line: impl Display) -> String {
    line.to_string().replace(is_unprintable, "?")
}

/// A command's work and its exit status do not depend on anyone reading this.
fn print_line(line: impl Display) -> io::Result<()> {
    match writeln!(io::stdout(), "{}", printable(line)) {
        Err(error) if is_broken_pipe(&error) => Ok(()),
        written => written,
    }
}

fn eprint_line(line: impl Display) {
    _ = writeln!(io::stderr(), "{}", printable(line));
}

fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

fn bad_usage(message: impl Display) -> anyhow::Error {
    clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, format!("{message}\n")).into()
}
