mod report;
mod signs;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Result;

use super::args::{MatchArgs, keyword};
use super::export::{Replacing, SourceHasher, ensure_named_as, ensure_not_input};
use super::{bad_usage, batch, is_standard_stream, modes};
use crate::platform::{Disk, Threads};
use crate::rules::{Difficulty, Game, Perk, TICKS_PER_SECOND};
use crate::session::bot::Habit;
use crate::session::replay::{Header, Recorder, Replay};
use crate::session::trial;
use crate::session::{Driver, Drivers};
use crate::sim::{MAX_PLAYERS, Player, Setup};
use crate::store::{Home, MapSource};
use report::{Report, Summary};

const MAX_GAMES: i64 = 10_000_000;
const MAX_SECONDS: i64 = 24 * 60 * 60;
const USUAL_SEED: u64 = 1;
/// Whatever the player's own progress, so that a command gives the same result anywhere.
const USUAL_STAGE: usize = 1;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum DriverChoice {
    /// The bot; as a rival of player 1 in a duel or a party, at --difficulty
    Bot,
    /// A bot that reacts late and hesitates
    EasyBot,
    /// A bot that reacts quickly
    HardBot,
    /// The bot, but it keeps to one tile
    Camper,
    /// The bot, but it goes for the objective and ignores enemies
    Rusher,
    /// The bot, but it never uses its special
    Hoarder,
    /// The bot, but it never goes for scrap
    Aloof,
    /// Presses nothing
    Idle,
    /// Presses keys at random
    Random,
    /// There is no such player; not for --p1
    None,
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    match_args: MatchArgs,
    /// How many games, with seeds that count up from --seed (1 unless given)
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=MAX_GAMES))]
    games: u32,
    /// The most game time that each may take: 600 unless given, and 3600 for a Gauntlet run
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=MAX_SECONDS))]
    seconds: Option<u32>,
    /// Who is player 1
    #[arg(long, value_enum, value_name = "DRIVER", default_value = "bot")]
    p1: DriverChoice,
    /// Who is player 2
    #[arg(long, value_enum, value_name = "DRIVER", default_value = "bot")]
    p2: DriverChoice,
    /// Who is player 3 of a party; the bot unless given
    #[arg(long, value_enum, value_name = "DRIVER")]
    p3: Option<DriverChoice>,
    /// Who is player 4 of a party; the bot, if there is a player 3
    #[arg(long, value_enum, value_name = "DRIVER")]
    p4: Option<DriverChoice>,
    /// Perks that a Gauntlet run begins with
    #[arg(long, value_name = "PERK,...", value_delimiter = ',', value_parser = keyword::<Perk>(), ignore_case = true, hide_possible_values = true)]
    perks: Vec<Perk>,
    /// Write a replay of the first game; of a whole campaign, its first stage. With -, it is all that is printed
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Take the barrels and bushes out of the chosen map, to see whether they matter; in Gauntlet, offer no perks
    #[arg(long)]
    bare: bool,
    /// Print one line of JSON a game instead of a summary
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    replacing: Replacing,
}

impl DriverChoice {
    fn driver(self, bot_level: Difficulty) -> Driver {
        match self {
            Self::Bot => Driver::Bot(bot_level),
            Self::EasyBot => Driver::Bot(Difficulty::Easy),
            Self::HardBot => Driver::Bot(Difficulty::Hard),
            Self::Camper => Driver::Habitual(Habit::Camper),
            Self::Rusher => Driver::Habitual(Habit::Rusher),
            Self::Hoarder => Driver::Habitual(Habit::Hoarder),
            Self::Aloof => Driver::Habitual(Habit::Aloof),
            Self::Random => Driver::Random,
            Self::Idle | Self::None => Driver::Idle,
        }
    }
}

impl Args {
    pub fn run(self, home: &Home) -> Result<ExitCode> {
        self.ensure_sensible()?;
        let source = self.match_args.source(home, || USUAL_STAGE)?;
        let players = self.seats().iter().take_while(|&&seat| seat != DriverChoice::None).count();
        let mut first = self.match_args.setup(source.as_ref(), players, USUAL_SEED)?;
        modes::give_perks(&mut first, &self.perks, !self.bare);
        if self.bare {
            first.map = first.map.map(|map| Arc::new(Arc::unwrap_or_clone(map).bared()));
        }
        if let Some(path) = &self.record {
            self.record(&first, source.as_ref(), path)?;
        }
        if self.is_recording_printed() {
            return Ok(ExitCode::SUCCESS);
        }
        let games = 0..self.games;
        let play = |number| Ok(self.play(&first, number));
        if self.json {
            return batch::run(games, play, print_json);
        }
        let mut summary = Summary::default();
        let status = batch::run(games, play, |report| {
            summary.add(&report);
            Ok(())
        })?;
        summary.print(&first)?;
        Ok(status)
    }

    fn ensure_sensible(&self) -> Result<()> {
        let game = self.match_args.game;
        let seats = self.seats();
        let is_seated = seats.map(|seat| seat != DriverChoice::None);
        if game != Game::Party && is_seated[2..].contains(&true) {
            return Err(bad_usage("only a party has more than two players"));
        }
        let lacks_rival = !is_seated[1] && matches!(game, Game::Duel | Game::Party);
        if !is_seated[0] || lacks_rival {
            return Err(bad_usage("player 1 cannot be none, nor player 2 in a duel or a party"));
        }
        if is_seated[3] && !is_seated[2] {
            return Err(bad_usage("player 4 needs a player 3"));
        }
        if game != Game::Gauntlet && !self.perks.is_empty() {
            return Err(bad_usage("only gauntlet has --perks"));
        }
        if self.bare && !self.is_map_chosen() && game != Game::Gauntlet {
            return Err(bad_usage("--bare needs --stage or --map"));
        }
        if self.is_recording_printed() && (self.json || self.games > 1) {
            return Err(bad_usage("--record - leaves no room for --json or more --games"));
        }
        Ok(())
    }

    fn is_recording_printed(&self) -> bool {
        self.record.as_deref().is_some_and(is_standard_stream)
    }

    /// `number` counts from 0.
    fn play(&self, first: &Setup, number: u32) -> Report {
        let seed = first.seed.wrapping_add(number.into());
        let setup = Setup { seed, ..first.clone() };
        let is_campaign = setup.game() == Game::Campaign;
        let trial = match (self.is_map_chosen(), is_campaign) {
            (true, true) => trial::watch(&setup, self.drivers(), self.limit_ticks()),
            (true, false) => trial::play(&setup, self.drivers(), self.limit_ticks()),
            (false, _) => trial::play_on(setup, self.drivers(), self.limit_ticks()),
        };
        Report::new(seed, trial)
    }

    fn is_map_chosen(&self) -> bool {
        self.match_args.stage.is_some() || self.match_args.map.is_some()
    }

    fn seats(&self) -> [DriverChoice; MAX_PLAYERS] {
        let bot_if = |is_usual| if is_usual { DriverChoice::Bot } else { DriverChoice::None };
        let p3 = self.p3.unwrap_or(bot_if(self.match_args.game == Game::Party));
        [self.p1, self.p2, p3, self.p4.unwrap_or(bot_if(p3 != DriverChoice::None))]
    }

    fn drivers(&self) -> Drivers {
        let MatchArgs { game, difficulty, .. } = self.match_args;
        Drivers::from_fn(|player| {
            let is_first = player == Player::One;
            let level = if is_first { Difficulty::Normal } else { game.level_of_bot(difficulty) };
            self.seats()[player.index()].driver(level)
        })
    }

    fn limit_ticks(&self) -> u32 {
        let usual = trial::usual_limit_ticks(self.match_args.game);
        self.seconds.map_or(usual, |seconds| seconds * TICKS_PER_SECOND)
    }

    fn record(&self, setup: &Setup, map_source: Option<&MapSource>, path: &Path) -> Result<()> {
        if let Some(input) = map_source.and_then(MapSource::path) {
            ensure_not_input(input, path)?;
        }
        ensure_named_as(path, "replay")?;
        let source = Some(source_number(setup, map_source));
        let is_own = || Replay::open(&Disk, path).is_ok_and(|old| old.header().source == source);
        let export = self.replacing.begin(path, is_own)?;
        export.write(|output| {
            let header = Header { source, ..Header::of(setup) };
            let mut recorder = Recorder::new(output, &header, &Threads);
            trial::record(setup, self.drivers(), self.limit_ticks(), &mut recorder);
            recorder.flush()?;
            Ok(())
        })
    }
}

fn source_number(setup: &Setup, map_source: Option<&MapSource>) -> u32 {
    let mut hasher = SourceHasher::default().word(setup.game().into());
    if let Some(map_source) = map_source
        && let Some(map) = &setup.map
    {
        hasher = hasher.map(map_source, map);
    }
    hasher.finish()
}

/// Unlike `print_line` it fails once nobody reads, so that the other games are not played.
fn print_json(report: Report) -> Result<()> {
    let json = serde_json::to_string(&report)?;
    writeln!(io::stdout(), "{json}")?;
    Ok(())
}
