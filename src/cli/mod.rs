//! The command line: one file a subcommand.

mod args;
mod batch;
mod check;
mod convert;
mod edit;
mod host;
mod join;
mod maps;
mod play;
mod preview;
mod projector;
mod replay;
mod simulate;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::cabinet::Start;
use crate::store::Home;
use args::WindowArgs;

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
        let (home, window) = (Home::locate(), self.window);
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

/// Prints an error as one line, and gives the exit status for it.
pub fn report(error: &anyhow::Error) -> ExitCode {
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        _ = usage.print();
        return ExitCode::from(2);
    }
    // Whoever was reading, such as `head`, has seen enough.
    if error.downcast_ref().is_some_and(is_unread) {
        return ExitCode::SUCCESS;
    }
    remark(format_args!("tankade: {error:#}"));
    ExitCode::FAILURE
}

fn is_unread(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

/// A file's name may hold anything, but must not reach the terminal as an escape.
fn printable(line: impl Display) -> String {
    line.to_string().replace(char::is_control, "?")
}

/// A command's work and its exit status do not depend on anyone reading this.
fn say(line: impl Display) -> io::Result<()> {
    match writeln!(io::stdout(), "{}", printable(line)) {
        Err(error) if is_unread(&error) => Ok(()),
        written => written,
    }
}

fn remark(line: impl Display) {
    _ = writeln!(io::stderr(), "{}", printable(line));
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

/// Refuses to write over a file that the command reads.
fn spare(input: &Path, output: &Path) -> Result<()> {
    anyhow::ensure!(
        !is_same_file(input, output),
        "{}: this is also an input; name another output",
        output.display()
    );
    Ok(())
}

fn bad_usage(message: impl Display) -> anyhow::Error {
    clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, format!("{message}\n")).into()
}
