//! What `simulate` prints: a line a game, or a summary of them all.

use serde::Serialize;

use crate::cli::say;
use crate::rules::TICKS_PER_SECOND;
use crate::session::trial::{self, Trial};
use crate::sim::{Outcome, Player, Setup};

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

const OUTCOMES: [(Option<Outcome>, &str); 6] = [
    (Some(Outcome::Won), "won"),
    (Some(Outcome::Lost), "lost"),
    (Some(Outcome::Winner(Player::One)), "p1"),
    (Some(Outcome::Winner(Player::Two)), "p2"),
    (Some(Outcome::Draw), "draw"),
    (None, "timeout"),
];

impl Report {
    pub fn new(
        seed: u64,
        Trial { outcome, ticks, checksum, stage, flag_fell, players }: Trial,
    ) -> Self {
        Self {
            seed,
            outcome: OUTCOMES.iter().find(|known| known.0 == outcome).map_or("", |known| known.1),
            ticks,
            checksum: format!("{checksum:016x}"),
            stage,
            flag_fell,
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
            .for_each(|(count, (_, name))| *count += usize::from(name == report.outcome));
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
