//! Gauntlet runs that can be taken up again, and how far any has got.

use serde::{Deserialize, Serialize};

use super::Progress;
use super::document::Document;
use crate::rules::{Chassis, Difficulty, Perks, PowerUp, SCRAP, Special, Unlock};
use crate::sim::{Entrant, Run, Setup, Side};

/// One more takes the place of the one that was played longest ago.
const MOST_SAVED: usize = 20;
const MOST_PLAYERS: usize = 2;
const MOST_PICKS: u8 = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Runs {
    /// The most arenas that a finished run has cleared.
    pub best: u16,
    /// The latest first.
    saved: Vec<SavedRun>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedRun {
    /// Tells two runs of one seed apart.
    pub id: u32,
    /// TOML has no unsigned numbers, so the upper half of all seeds are negative here.
    seed: i64,
    difficulty: Difficulty,
    pub tank: Chassis,
    pub has_bot: bool,
    pub cleared: u16,
    laps: u16,
    door: Option<SavedDoor>,
    ticks: u32,
    players: Players,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedDoor {
    Left,
    Right,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<SavedPlayer>")]
struct Players(Vec<SavedPlayer>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SavedPlayer {
    perks: Perks,
    special: Special,
    scrap: u8,
    lives: u8,
    kills: u16,
    score: u32,
    picks: u8,
}

impl TryFrom<Vec<SavedPlayer>> for Players {
    type Error = &'static str;

    fn try_from(players: Vec<SavedPlayer>) -> Result<Self, Self::Error> {
        let is_possible = |player: &SavedPlayer| {
            (1..=PowerUp::MOST_LIVES).contains(&player.lives)
                && player.scrap <= SCRAP.most
                && player.picks <= MOST_PICKS
        };
        let is_sound =
            (1..=MOST_PLAYERS).contains(&players.len()) && players.iter().all(is_possible);
        is_sound.then_some(Self(players)).ok_or("no run has such players")
    }
}

impl SavedRun {
    /// `run` is how far the match of `setup` has got.
    pub fn new(id: u32, setup: &Setup, run: &Run, has_bot: bool) -> Self {
        let saved = |&Entrant { perks, special, scrap, lives, kills, score, picks }| SavedPlayer {
            perks,
            special,
            scrap,
            lives,
            kills,
            score,
            picks,
        };
        Self {
            id,
            seed: setup.seed.cast_signed(),
            difficulty: setup.difficulty,
            tank: run.chassis,
            has_bot,
            cleared: run.cleared,
            laps: run.laps,
            door: run.side.map(|side| match side {
                Side::Left => SavedDoor::Left,
                Side::Right => SavedDoor::Right,
            }),
            ticks: run.ticks,
            players: Players(run.entrants.iter().map(saved).collect()),
        }
    }

    pub fn setup(&self) -> Setup {
        Setup::resuming(self.run(), self.difficulty, self.seed.cast_unsigned())
    }

    pub fn run(&self) -> Run {
        let entrant = |&SavedPlayer { perks, special, scrap, lives, kills, score, picks }| {
            Entrant { perks, special, scrap, lives, kills, score, picks }
        };
        Run {
            chassis: self.tank,
            cleared: self.cleared,
            laps: self.laps,
            side: self.door.map(|door| match door {
                SavedDoor::Left => Side::Left,
                SavedDoor::Right => Side::Right,
            }),
            ticks: self.ticks,
            offers_perks: true,
            entrants: self.players.0.iter().map(entrant).collect(),
        }
    }
}

impl Document for Runs {
    const FORMAT: u32 = 1;

    fn absorb(&mut self, rescued: Self) {
        self.best = self.best.max(rescued.best);
        for run in rescued.saved {
            if self.saved.iter().all(|known| known.id != run.id) {
                self.saved.push(run);
            }
        }
    }

    /// A run's players are tables of their own, and belong with it.
    fn is_part_of_last(header: &str) -> bool {
        header.starts_with("[[saved.")
    }
}

impl Runs {
    /// The latest first.
    pub fn saved(&self) -> &[SavedRun] {
        &self.saved
    }

    pub fn save(&mut self, run: SavedRun) {
        self.saved.retain(|old| old.id != run.id);
        self.saved.insert(0, run);
        self.saved.truncate(MOST_SAVED);
    }

    /// The run has ended, in a win or in death.
    pub fn finish(&mut self, id: u32, cleared: u16) {
        self.saved.retain(|run| run.id != id);
        self.best = self.best.max(cleared);
    }

    pub fn has_unlocked(&self, chassis: Chassis, progress: &Progress) -> bool {
        match chassis.rules().unlock {
            Unlock::Nothing => true,
            Unlock::Arenas(count) => self.best >= count,
            Unlock::Medals(count) => progress.medals() >= count,
        }
    }
}
