use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use serde::Serialize;

use super::args::MatchArgs;
use super::{bad_usage, batch, say, spare};
use crate::rules::{Difficulty, Game, TICKS_PER_SECOND};
use crate::session::Driver;
use crate::session::replay::{Header, Recorder};
use crate::session::trial::{self, Trial};
use crate::sim::{Outcome, Player, Setup};
use crate::store::{Home, StagedFile};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Who {
    Bot,
    EasyBot,
    HardBot,
    Idle,
    Random,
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
    #[arg(long, value_enum, default_value = "bot")]
    p1: Who,
    #[arg(long, value_enum, default_value = "bot")]
    p2: Who,
    /// Write a replay of the first game
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Print one line of JSON a game instead of a summary
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    seed: u64,
    outcome: &'static str,
    ticks: u32,
    checksum: String,
    /// Where a campaign ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    stage: Option<usize>,
    flag_fell: bool,
    kills: Vec<u16>,
    lives: Vec<u8>,
    rounds: Vec<u8>,
    scores: Vec<u32>,
}

const OUTCOMES: [(Option<Outcome>, &str); 5] = [
    (Some(Outcome::Won), "won"),
    (Some(Outcome::Lost), "lost"),
    (Some(Outcome::Winner(Player::One)), "p1"),
    (Some(Outcome::Winner(Player::Two)), "p2"),
    (None, "timeout"),
];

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
        if let Some((map, record)) = self.game.map.as_ref().zip(self.record.as_ref()) {
            spare(map, record)?;
        }
        let first = self.game.setup(home, self.p2 != Who::None, 1, || 1)?;
        let play = |number: u32| {
            let setup = Setup { seed: first.seed.wrapping_add(number.into()), ..first.clone() };
            let Some(path) = self.record.as_ref().filter(|_| number == 0) else {
                return Ok(self.play(setup, None));
            };
            let record = || {
                let staged = StagedFile::beside(path)?;
                let mut recorder = Recorder::new(staged.writer()?, Header::of(&setup));
                let report = self.play(setup, Some(&mut recorder));
                recorder.finish().and_then(|()| staged.commit()).map(|()| report)
            };
            record().with_context(|| path.display().to_string())
        };
        let mut summary = Summary::default();
        let status = batch::run(0..self.games, play, |report| {
            summary.add(&report);
            Ok(if self.json { say(serde_json::to_string(&report)?) } else { Ok(()) }?)
        })?;
        if !self.json && !summary.ticks.is_empty() {
            summary.print(&first)?;
        }
        Ok(status)
    }

    /// A campaign with no stage or map named goes on from stage to stage; its first is recorded.
    fn play(&self, mut setup: Setup, mut recorder: Option<&mut Recorder>) -> Report {
        let (seed, goes_on, mut ticks) =
            (setup.seed, self.game.stage.is_none() && self.game.map.is_none(), 0);
        let rival =
            if self.game.game == Game::Duel { self.game.difficulty } else { Difficulty::Normal };
        let drivers = [self.p1.driver(Difficulty::Normal), self.p2.driver(rival)];
        loop {
            let world = trial::run(
                &setup,
                drivers,
                self.seconds * TICKS_PER_SECOND - ticks,
                recorder.take(),
            );
            ticks += world.tick();
            if let Some(next) = goes_on.then(|| setup.next_stage(&world)).flatten() {
                setup = next;
                continue;
            }
            let Trial { outcome, checksum, flag_fell, records, .. } = Trial::of(&world);
            let statuses = || records.iter().map(|record| record.status);
            return Report {
                seed,
                outcome: OUTCOMES
                    .iter()
                    .find(|known| known.0 == outcome)
                    .map_or("", |known| known.1),
                ticks,
                checksum: format!("{checksum:016x}"),
                stage: setup.stage,
                flag_fell,
                kills: statuses().map(|status| status.kills).collect(),
                lives: statuses().map(|status| status.lives).collect(),
                rounds: statuses().map(|status| status.rounds_won).collect(),
                scores: statuses().map(|status| status.score).collect(),
            };
        }
    }
}

#[derive(Default)]
struct Summary {
    outcomes: [usize; OUTCOMES.len()],
    flags_fallen: usize,
    kills: u64,
    ticks: Vec<u32>,
    stages: Vec<u32>,
}

impl Summary {
    fn add(&mut self, report: &Report) {
        self.outcomes
            .iter_mut()
            .zip(OUTCOMES)
            .for_each(|(count, (_, name))| *count += usize::from(name == report.outcome));
        self.flags_fallen += usize::from(report.flag_fell);
        self.kills += report.kills.iter().map(|&kills| u64::from(kills)).sum::<u64>();
        self.ticks.push(report.ticks);
        self.stages.extend(report.stage.map(|stage| stage as u32));
    }

    fn print(&self, first: &Setup) -> std::io::Result<()> {
        let (games, seconds) = (self.ticks.len(), |ticks: Option<u32>| {
            f64::from(ticks.unwrap_or(0)) / f64::from(TICKS_PER_SECOND)
        });
        let went_on = self.stages.iter().any(|&stage| Some(stage as usize) != first.stage);
        let on = if went_on { "stage after stage from" } else { "on" };
        let place = first.map.as_ref().map_or(String::new(), |map| format!(" {on} {}", map.name));
        say(format_args!(
            "{}{place}: {games} game{} from seed {}",
            first.game(),
            if games == 1 { "" } else { "s" },
            first.seed
        ))?;
        for (count, (_, name)) in
            self.outcomes.iter().zip(OUTCOMES).filter(|(count, _)| **count > 0)
        {
            let cause = match (name, &first.map) {
                ("lost", Some(_)) => format!(
                    "  (flag fell {}, out of lives {})",
                    self.flags_fallen,
                    count - self.flags_fallen
                ),
                _ => String::new(),
            };
            say(format_args!(
                "  {name:<8} {count:>6}  {:5.1}%{cause}",
                100.0 * *count as f64 / games as f64
            ))?;
        }
        let ticks = || self.ticks.iter().copied();
        let [median, shortest, longest] =
            [Some(trial::median(ticks())), ticks().min(), ticks().max()].map(seconds);
        say(format_args!(
            "  length   median {median:.1} s, shortest {shortest:.1} s, longest {longest:.1} s"
        ))?;
        if went_on {
            say(format_args!(
                "  reached  median stage {}",
                trial::median(self.stages.iter().copied())
            ))?;
        } else if first.map.is_some() {
            say(format_args!("  kills    {:.1} a game", self.kills as f64 / games as f64))?;
        }
        Ok(())
    }
}
