//! Bots play the map a little on every tick, to tell its maker how hard it is.

use crate::cabinet::widgets::demo::BOTS;
use crate::cabinet::widgets::results::clock_text;
use crate::map::Map;
use crate::session::trial::{self, Runner, Trial};
use crate::sim::{Outcome, Setup, Team};
use crate::view::{Line, Strings, Text};

const GAMES: usize = 20;
/// A few milliseconds' worth, so that the editor stays smooth.
const GAME_TICKS_A_TICK: usize = 800;

pub struct BotTest {
    setup: Setup,
    run: Runner,
    trials: Vec<Trial>,
}

fn run_of(setup: &Setup) -> Runner {
    Runner::new(setup, BOTS, trial::USUAL_LIMIT_TICKS)
}

impl BotTest {
    pub fn start(map: &Map, seed: u64) -> Self {
        let setup = Setup::new(Some(map.clone()), map.starts().len(), seed);
        Self { run: run_of(&setup), setup, trials: Vec::new() }
    }

    pub fn tick(&mut self) {
        for _ in 0..GAME_TICKS_A_TICK {
            if self.trials.len() == GAMES {
                return;
            }
            self.run.step();
            if self.run.is_over() {
                self.trials.push(self.run.trial());
                self.setup = self.setup.rematch();
                self.run = run_of(&self.setup);
            }
        }
    }

    pub fn summary(&self, strings: &Strings) -> Line {
        let is_win = |trial: &&Trial| {
            matches!(trial.outcome, Some(Outcome::Won | Outcome::Winner(Team::One)))
        };
        let wins = self.trials.iter().filter(is_win).count();
        let percent = 100 * wins / self.trials.len().max(1);
        let median_ticks = trial::median(self.trials.iter().map(|trial| trial.ticks));
        let length = clock_text(median_ticks);
        let is_versus = self.setup.roster.has_rivals();
        let text = if is_versus { Text::BotTestVersus } else { Text::BotTestTeam };
        strings.fill(text, &[&self.trials.len(), &GAMES, &percent, &length])
    }
}
