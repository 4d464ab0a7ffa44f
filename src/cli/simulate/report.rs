//! What `simulate` prints: a line a game, or a summary of them all.

use serde::Serialize;

use crate::cli::say;
use crate::rules::TICKS_PER_SECOND;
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
    flag_fell: bool,
    kills: Vec<u16>,
    lives: Vec<u8>,
    rounds: Vec<u8>,
    scores: Vec<u32>,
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
    pub fn new(seed: u64, Trial { outcome, ticks, checksum, stage, players }: Trial) -> Self {
        Self {
            seed,
            outcome: name_of(outcome),
            ticks,
            checksum: format!("{checksum:016x}"),
            stage,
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
    outcomes: [usize; OUTCOMES.len()],
    flags_fallen: usize,
    kills: u64,
    ticks: Vec<u32>,
    stages: Vec<u32>,
}

impl Summary {
    pub fn add(&mut self, report: &Report) {
        self.outcomes
            .iter_mut()
            .zip(OUTCOMES)
            .for_each(|(count, name)| *count += usize::from(name == report.outcome));
        self.flags_fallen += usize::from(report.flag_fell);
        self.kills += report.kills.iter().map(|&kills| u64::from(kills)).sum::<u64>();
        self.ticks.push(report.ticks);
        self.stages.extend(report.stage.map(|stage| stage as u32));
    }

    pub fn print(&self, first: &Setup) -> std::io::Result<()> {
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
        for (count, name) in self.outcomes.iter().zip(OUTCOMES).filter(|(count, _)| **count > 0) {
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
