//! What `simulate` prints: a line a game, or a summary of them all.

use std::collections::HashMap;
use std::io;

use serde::Serialize;

use super::signs::SignsSummary;
use crate::cli::print_line;
use crate::rules::{ObjectiveKind, Perks, TICKS_PER_SECOND};
use crate::session::signs::Signs;
use crate::session::trial::{self, Trial};
use crate::sim::{Defeat, Outcome, Setup, Team};

#[derive(Serialize)]
pub struct Report {
    seed: u64,
    outcome: &'static str,
    ticks: u32,
    checksum: String,
    /// Where a campaign ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    stage: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    objective: Option<ObjectiveKind>,
    /// How many a Gauntlet run cleared.
    #[serde(skip_serializing_if = "Option::is_none")]
    arenas: Option<u16>,
    /// Player 1's, at the end of a Gauntlet run.
    #[serde(skip_serializing_if = "Option::is_none")]
    perks: Option<Perks>,
    flag_fell: bool,
    convoy_lost: bool,
    kills: Vec<u16>,
    lives: Vec<u8>,
    rounds: Vec<u8>,
    scores: Vec<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    signs: Option<Signs>,
}

/// In the order of the summary.
const OUTCOMES: [&str; 8] = ["won", "lost", "p1", "p2", "p3", "p4", "draw", "timeout"];

fn name_of(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost(_) | Outcome::Winner(Team::Enemies)) => "lost",
        Some(Outcome::Winner(Team::One)) => "p1",
        Some(Outcome::Winner(Team::Two)) => "p2",
        Some(Outcome::Winner(Team::Three)) => "p3",
        Some(Outcome::Winner(Team::Four)) => "p4",
        Some(Outcome::Draw) => "draw",
        None => "timeout",
    }
}

impl Report {
    pub fn new(seed: u64, trial: Trial) -> Self {
        let Trial { outcome, ticks, checksum, stage, objective, arenas, players, signs } = trial;
        Self {
            seed,
            outcome: name_of(outcome),
            ticks,
            checksum: format!("{checksum:016x}"),
            stage,
            objective,
            signs,
            arenas,
            perks: arenas.map(|_| players[0].perks),
            convoy_lost: outcome == Some(Outcome::Lost(Defeat::ConvoyLost)),
            flag_fell: outcome == Some(Outcome::Lost(Defeat::FlagFell)),
            kills: players.iter().map(|status| status.kills).collect(),
            lives: players.iter().map(|status| status.lives).collect(),
            rounds: players.iter().map(|status| status.rounds_won).collect(),
            scores: players.iter().map(|status| status.score).collect(),
        }
    }
}

#[derive(Default)]
pub struct Summary {
    /// How many games ended in each way.
    outcomes: HashMap<&'static str, usize>,
    flags_fallen: usize,
    convoys_lost: usize,
    signs: SignsSummary,
    kills: u64,
    ticks: Vec<u32>,
    stages: Vec<u32>,
    arenas: Vec<u32>,
}

impl Summary {
    pub fn add(&mut self, report: &Report) {
        *self.outcomes.entry(report.outcome).or_default() += 1;
        if report.flag_fell {
            self.flags_fallen += 1;
        }
        self.convoys_lost += usize::from(report.convoy_lost);
        if let Some(signs) = report.signs.clone() {
            self.signs.add(signs, report.ticks, report.outcome == "won");
        }
        for &kills in &report.kills {
            self.kills += u64::from(kills);
        }
        self.ticks.push(report.ticks);
        self.arenas.extend(report.arenas.map(u32::from));
        if let Some(stage) = report.stage {
            self.stages.push(stage as u32);
        }
    }

    pub fn print(&self, first: &Setup) -> io::Result<()> {
        print_line(self.heading(first))?;
        for name in OUTCOMES {
            if let Some(&count) = self.outcomes.get(name) {
                print_line(self.outcome_line(name, count, first))?;
            }
        }
        print_line(self.length_line())?;
        if self.went_past(first) {
            let stage = trial::median(self.stages.iter().copied());
            print_line(format_args!("  reached  median stage {stage}"))?;
        } else if !self.arenas.is_empty() {
            let arenas = trial::median(self.arenas.iter().copied());
            print_line(format_args!("  cleared  a median of {arenas} arenas"))?;
        } else if first.rules().is_some() {
            let kills = self.kills as f64 / self.games() as f64;
            print_line(format_args!("  kills    {kills:.1} a game"))?;
        }
        for line in self.signs.lines() {
            print_line(line)?;
        }
        Ok(())
    }

    fn games(&self) -> usize {
        self.ticks.len()
    }

    /// Whether any game went on to another stage.
    fn went_past(&self, first: &Setup) -> bool {
        self.stages.iter().any(|&stage| Some(stage as usize) != first.stage)
    }

    fn heading(&self, first: &Setup) -> String {
        let place = match &first.map {
            Some(map) if self.went_past(first) => format!(" stage after stage from {}", map.name),
            Some(map) => format!(" on {}", map.name),
            None => String::new(),
        };
        let count = self.games();
        let games = if count == 1 { "game" } else { "games" };
        format!("{}{place}: {count} {games} from seed {}", first.game(), first.seed)
    }

    fn outcome_line(&self, name: &str, count: usize, first: &Setup) -> String {
        let percent = 100.0 * count as f64 / self.games() as f64;
        let mut line = format!("  {name:<8} {count:>6}  {percent:5.1}%");
        if name == "lost" && first.map.is_some() {
            let flag_fell = self.flags_fallen;
            let out_of_lives = count - flag_fell - self.convoys_lost;
            let convoys = match self.convoys_lost {
                0 => String::new(),
                lost => format!("convoy lost {lost}, "),
            };
            line += &format!("  (flag fell {flag_fell}, {convoys}out of lives {out_of_lives})");
        }
        line
    }

    fn length_line(&self) -> String {
        let ticks = || self.ticks.iter().copied();
        let median = seconds_of(trial::median(ticks()));
        let shortest = seconds_of(ticks().min().unwrap_or(0));
        let longest = seconds_of(ticks().max().unwrap_or(0));
        format!("  length   median {median:.1} s, shortest {shortest:.1} s, longest {longest:.1} s")
    }
}

fn seconds_of(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(TICKS_PER_SECOND)
}
