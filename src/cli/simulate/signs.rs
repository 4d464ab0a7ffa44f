//! The signs of a good stage, added up over many games.

use strum::VariantArray;

use crate::rules::{Hazard, TICKS_PER_SECOND};
use crate::session::signs::Signs;
use crate::session::trial;

const LONG_LULL_TICKS: u32 = 6 * TICKS_PER_SECOND;

#[derive(Default)]
pub struct SignsSummary {
    games: Vec<Game>,
}

struct Game {
    signs: Signs,
    ticks: u32,
    is_won: bool,
}

fn percent(part: f64, whole: f64) -> f64 {
    100.0 * part / whole.max(1.0)
}

impl SignsSummary {
    pub fn add(&mut self, signs: Signs, ticks: u32, is_won: bool) {
        self.games.push(Game { signs, ticks, is_won });
    }

    fn total(&self, of: impl Fn(&Game) -> u32) -> f64 {
        self.games.iter().map(|game| f64::from(of(game))).sum()
    }

    fn percent_of_games(&self, holds: impl Fn(&Game) -> bool) -> f64 {
        percent(self.total(|game| holds(game).into()), self.games.len() as f64)
    }

    fn mean(&self, of: impl Fn(&Signs) -> u32) -> f64 {
        self.total(|game| of(&game.signs)) / self.games.len() as f64
    }

    /// Those that happen, each with a comma after it.
    fn tricks(&self) -> String {
        let mut text = String::new();
        for hazard in Hazard::VARIANTS {
            let mean = self.mean(|signs| signs.tricks.get(hazard).copied().unwrap_or(0));
            if mean > 0.0 {
                text += &format!("{mean:.1} by {hazard}, ");
            }
        }
        text
    }

    pub fn lines(&self) -> Vec<String> {
        if self.games.is_empty() {
            return Vec::new();
        }
        let second = f64::from(TICKS_PER_SECOND);
        let won = self.games.iter().filter(|game| game.is_won);
        let won_seconds = f64::from(trial::median(won.map(|game| game.ticks))) / second;
        let ticks = self.total(|game| game.ticks);
        let kills = self.total(|game| game.signs.enemies_destroyed);
        let enemies = self.total(|game| game.signs.enemy_ticks) / ticks;
        let kill_seconds = ticks / second / kills.max(1.0);
        let lulls = self.percent_of_games(|game| game.signs.longest_lull_ticks >= LONG_LULL_TICKS);
        let door = percent(self.total(|game| game.signs.door_kills), kills);
        let hits = self.mean(|signs| signs.hits_taken);
        let unwarned = percent(
            self.total(|game| game.signs.unwarned_hits),
            self.total(|game| game.signs.hits_taken),
        );
        let tricks = self.tricks();
        let combo = self.mean(|signs| signs.best_combo.into());
        let feat = self.percent_of_games(|game| game.is_won && game.signs.feat_met);
        vec![
            format!("  short    a win takes a median of {won_seconds:.1} s"),
            format!(
                "  full     {enemies:.1} enemies on the field, a kill every {kill_seconds:.1} s, a lull of 6 s in {lulls:.0}% of games"
            ),
            format!("  door     {door:.0}% of kills are within three tiles of the victim's entry"),
            format!(
                "  fair     {hits:.1} hits taken a game, {unwarned:.0}% without 0.4 s of warning"
            ),
            format!("  tricks   {tricks}best combo {combo:.1}"),
            format!("  feat     its medal is won in {feat:.0}% of games"),
        ]
    }
}
