mod report;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;

use super::args::MatchArgs;
use super::export::{Replacing, Source, ensure_named_as, spare};
use super::{bad_usage, batch, is_standard_stream};
use crate::platform::{Disk, Threads};
use crate::rules::{Difficulty, Game, TICKS_PER_SECOND};
use crate::session::replay::{Header, Recorder, Replay};
use crate::session::trial;
use crate::session::{Driver, Drivers};
use crate::sim::Setup;
use crate::store::{Home, MapSource};
use report::{Report, Summary};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Who {
    /// The bot; as player 2 of a duel, at --difficulty
    Bot,
    /// A bot that reacts late and hesitates
    EasyBot,
    /// A bot that reacts quickly
    HardBot,
    /// Presses nothing
    Idle,
    /// Presses keys at random
    Random,
    /// There is no such player; only for --p2
    None,
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: MatchArgs,
    /// How many games, with seeds that count up from --seed (1 unless given)
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    /// The most game time that each may take
    #[arg(long, value_name = "N", default_value_t = 600, value_parser = clap::value_parser!(u32).range(1..=86_400))]
    seconds: u32,
    /// Who is player 1
    #[arg(long, value_enum, value_name = "DRIVER", default_value = "bot")]
    p1: Who,
    /// Who is player 2
    #[arg(long, value_enum, value_name = "DRIVER", default_value = "bot")]
    p2: Who,
    /// Write a replay of the first game; of a whole campaign, its first stage. With -, it is all that is printed
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Print one line of JSON a game instead of a summary
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    replacing: Replacing,
}

impl Who {
    fn driver(self, usual: Difficulty) -> Driver {
        match self {
            Self::Bot => Driver::Bot(usual),
            Self::EasyBot => Driver::Bot(Difficulty::Easy),
            Self::HardBot => Driver::Bot(Difficulty::Hard),
            Self::Random => Driver::Random,
            Self::Idle | Self::None => Driver::Idle,
        }
    }
}

impl Args {
    pub fn run(self, home: &Home) -> Result<ExitCode> {
        if self.p1 == Who::None || self.p2 == Who::None && self.game.game == Game::Duel {
            return Err(bad_usage("only player 2 can be none, and not in a duel"));
        }
        let is_recording_printed = self.record.as_deref().is_some_and(is_standard_stream);
        if is_recording_printed && (self.json || self.games > 1) {
            return Err(bad_usage("--record - leaves no room for --json or more --games"));
        }
        let source = self.game.source(home, || 1)?;
        let players = if self.p2 == Who::None { 1 } else { 2 };
        let first = self.game.setup(source.as_ref(), players, 1)?;
        if let Some(path) = &self.record {
            self.record(&first, source.as_ref(), path)?;
        }
        if is_recording_printed {
            return Ok(ExitCode::SUCCESS);
        }
        let play = |number: u32| {
            let seed = first.seed.wrapping_add(number.into());
            let (setup, drivers) = (Setup { seed, ..first.clone() }, self.drivers());
            let trial = match self.game.stage.is_none() && self.game.map.is_none() {
                true => trial::play_on(setup, drivers, self.limit_ticks()),
                false => trial::play(&setup, drivers, self.limit_ticks()),
            };
            Ok(Report::new(seed, trial))
        };
        let mut summary = Summary::default();
        let status = batch::run(0..self.games, play, |report| {
            match self.json {
                // Not `say`: once nobody reads, the other games need not be played.
                true => writeln!(io::stdout(), "{}", serde_json::to_string(&report)?)?,
                false => summary.add(&report),
            }
            Ok(())
        })?;
        if !self.json {
            summary.print(&first)?;
        }
        Ok(status)
    }

    fn drivers(&self) -> Drivers {
        let second = self.game.game.level_of_bot(self.game.difficulty);
        Drivers::of(&[self.p1.driver(Difficulty::Normal), self.p2.driver(second)])
    }

    fn limit_ticks(&self) -> u32 {
        self.seconds * TICKS_PER_SECOND
    }

    fn record(&self, setup: &Setup, map: Option<&MapSource>, path: &Path) -> Result<()> {
        if let Some(input) = map.and_then(MapSource::path) {
            spare(input, path)?;
        }
        ensure_named_as(path, "replay")?;
        let mut source = Source::default().word(setup.game().into());
        if let Some((map_source, map)) = map.zip(setup.map.as_deref()) {
            source = source.map(map_source, map);
        }
        let source = Some(source.number());
        let is_own = || Replay::open(&Disk, path).is_ok_and(|old| old.header().source == source);
        self.replacing.begin(path, is_own)?.write(|output| {
            let header = Header { source, ..Header::of(setup) };
            let mut recorder = Recorder::new(output, &header, &Threads);
            trial::record(setup, self.drivers(), self.limit_ticks(), &mut recorder);
            Ok(recorder.flush()?)
        })
    }
}
