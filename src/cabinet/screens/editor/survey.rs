//! Bots play the map on another thread, to tell its maker how hard it is.

use std::sync::mpsc::{Receiver, channel};

use crate::cabinet::widgets::demo::BOTS;
use crate::cabinet::widgets::results::clock_text;
use crate::map::Map;
use crate::session::trial::{self, Trial};
use crate::sim::{Outcome, Player, Setup};
use crate::view::{Line, Strings, Text};

const GAMES: u64 = 20;

pub struct Survey {
    finished: Receiver<Trial>,
    trials: Vec<Trial>,
    is_versus: bool,
}

impl Survey {
    /// The thread stops after the game in hand once the survey is dropped.
    pub fn start(map: &Map, seed: u64) -> Self {
        let (setup, (sender, finished)) = (Setup::new(Some(map.clone()), true, seed), channel());
        let is_versus = setup.game().is_versus();
        std::thread::spawn(move || {
            let setups = std::iter::successors(Some(setup), |setup| Some(setup.rematch()));
            setups.take(GAMES as usize).try_for_each(|setup| {
                sender.send(trial::play(&setup, BOTS, trial::USUAL_LIMIT_TICKS, None))
            })
        });
        Self { finished, trials: Vec::new(), is_versus }
    }

    pub fn collect(&mut self) {
        self.trials.extend(self.finished.try_iter());
    }

    pub fn summary(&self, strings: &Strings) -> Line {
        let is_win = |trial: &&Trial| {
            matches!(trial.outcome, Some(Outcome::Won | Outcome::Winner(Player::One)))
        };
        let percent = 100 * self.trials.iter().filter(is_win).count() / self.trials.len().max(1);
        let length = clock_text(trial::median(self.trials.iter().map(|trial| trial.ticks)));
        strings.fill(
            if self.is_versus { Text::SurveyVersus } else { Text::SurveyTeam },
            &[&self.trials.len(), &GAMES, &percent, &length],
        )
    }
}
