//! The top ten of each map.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::seeds;
use crate::map::{Map, builtin};
use crate::rules::Game;
use crate::sim::Setup;

const TABLE_LENGTH: usize = 10;
const INITIALS_LENGTH: usize = 3;

/// Three capitals or digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Initials([u8; INITIALS_LENGTH]);

/// The help that a run had.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Marks {
    pub slowed: bool,
    pub bot: bool,
    pub rewound: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub initials: Initials,
    pub points: u32,
    #[serde(flatten)]
    pub marks: Marks,
    /// The name of its replay, which is kept for as long as the score is.
    #[serde(default)]
    pub replay: Option<String>,
}

/// What a top ten is for: one map of one game.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ScoreTable {
    pub game: Game,
    /// Tells a user's map from any other of its name, and from its own earlier layouts.
    pub fingerprint: Option<u32>,
    pub map: Option<String>,
}

impl ScoreTable {
    /// Each day's run has a table of its own, with the date in the place of a map's name.
    pub fn for_match(setup: &Setup) -> Self {
        let table = Self::of(setup.game(), setup.map.as_deref());
        match seeds::day_of(setup.seed) {
            Some(day) if table.game == Game::Gauntlet => {
                Self { map: Some(day.to_string()), ..table }
            }
            _ => table,
        }
    }

    pub fn of(game: Game, map: Option<&Map>) -> Self {
        let Some(map) = map else { return Self { game, fingerprint: None, map: None } };
        let fingerprint = if builtin::includes(map) { None } else { Some(map.fingerprint()) };
        Self { game, fingerprint, map: Some(map.name.clone()) }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "File", into = "File")]
pub struct Scores {
    pub last_initials: Initials,
    /// Best first.
    tables: BTreeMap<ScoreTable, Vec<Score>>,
}

/// Format 1 has the same form, with no fingerprints and ten scores a game.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct File {
    last_initials: Initials,
    top: BTreeMap<Game, Vec<FiledScore>>,
}

#[derive(Serialize, Deserialize)]
struct FiledScore {
    map: Option<String>,
    fingerprint: Option<u32>,
    #[serde(flatten)]
    score: Score,
}

impl From<File> for Scores {
    fn from(file: File) -> Self {
        let mut tables = BTreeMap::<ScoreTable, Vec<Score>>::new();
        for (game, scores) in file.top {
            for FiledScore { map, fingerprint, score } in scores {
                let table = ScoreTable { game, fingerprint, map };
                tables.entry(table).or_default().push(score);
            }
        }
        for scores in tables.values_mut() {
            scores.sort_by_key(|score| Reverse(score.points));
        }
        Self { last_initials: file.last_initials, tables }
    }
}

impl From<Scores> for File {
    fn from(scores: Scores) -> Self {
        let mut top = BTreeMap::<Game, Vec<FiledScore>>::new();
        for (table, table_scores) in scores.tables {
            let ScoreTable { game, fingerprint, map } = table;
            let filed = top.entry(game).or_default();
            for score in table_scores {
                filed.push(FiledScore { map: map.clone(), fingerprint, score });
            }
        }
        Self { last_initials: scores.last_initials, top }
    }
}

impl Document for Scores {
    const FORMAT: u32 = 2;

    fn absorb(&mut self, rescued: Self) {
        if self.last_initials == Initials::default() {
            self.last_initials = rescued.last_initials;
        }
        for (table, scores) in rescued.tables {
            for score in scores {
                if !self.top(&table).contains(&score) {
                    self.add_for_now(&table, score);
                }
            }
        }
    }
}

impl Scores {
    /// Best first.
    pub fn top(&self, table: &ScoreTable) -> &[Score] {
        let Some(scores) = self.tables.get(table) else { return &[] };
        &scores[..scores.len().min(TABLE_LENGTH)]
    }

    /// Those of a game that have a score.
    pub fn tables(&self, game: Game) -> impl Iterator<Item = &ScoreTable> {
        self.tables.keys().filter(move |table| table.game == game)
    }

    /// The place, from 0, that these points would take.
    pub fn place_for(&self, table: &ScoreTable, points: u32) -> Option<usize> {
        let place = self.top(table).iter().take_while(|score| score.points >= points).count();
        if points > 0 && place < TABLE_LENGTH { Some(place) } else { None }
    }

    pub fn add(&mut self, table: &ScoreTable, score: Score) -> Option<usize> {
        self.last_initials = score.initials;
        let place = self.add_for_now(table, score)?;
        self.tables.get_mut(table)?.truncate(TABLE_LENGTH);
        Some(place)
    }

    /// Keeps the score that it pushes out of the table, in case this one is withdrawn.
    pub fn add_for_now(&mut self, table: &ScoreTable, score: Score) -> Option<usize> {
        let place = self.place_for(table, score.points)?;
        self.tables.entry(table.clone()).or_default().insert(place, score);
        Some(place)
    }

    pub fn withdraw(&mut self, table: &ScoreTable, score: &Score) {
        let Some(scores) = self.tables.get_mut(table) else { return };
        if let Some(place) = scores.iter().rposition(|listed| listed == score) {
            scores.remove(place);
        }
        if scores.is_empty() {
            self.tables.remove(table);
        }
    }

    pub fn holds_replay(&self, name: &str) -> bool {
        self.tables.values().flatten().any(|score| score.replay.as_deref() == Some(name))
    }
}

impl Initials {
    const SYMBOLS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

    pub fn letters(self) -> [char; INITIALS_LENGTH] {
        self.0.map(char::from)
    }

    /// Refuses anything but a letter or a digit.
    pub fn set(&mut self, position: usize, letter: char) -> bool {
        let Ok(symbol) = u8::try_from(letter.to_ascii_uppercase()) else { return false };
        if !Self::SYMBOLS.contains(&symbol) {
            return false;
        }
        self.0[position] = symbol;
        true
    }

    /// Steps one of them through the symbols, round and round.
    pub fn turn(&mut self, position: usize, steps: i32) {
        let current = self.0[position];
        let index = Self::SYMBOLS.iter().position(|&symbol| symbol == current).unwrap_or(0);
        let turned = (index as i32 + steps).rem_euclid(Self::SYMBOLS.len() as i32);
        self.0[position] = Self::SYMBOLS[turned as usize];
    }
}

impl Default for Initials {
    fn default() -> Self {
        Self(*b"AAA")
    }
}

impl fmt::Display for Initials {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for letter in self.letters() {
            write!(f, "{letter}")?;
        }
        Ok(())
    }
}

impl TryFrom<String> for Initials {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        const CAUSE: &str = "initials are three letters or digits";
        if text.len() != INITIALS_LENGTH {
            return Err(CAUSE);
        }
        let mut initials = Self::default();
        for (position, letter) in text.chars().enumerate() {
            let is_accepted = initials.set(position, letter);
            if !is_accepted {
                return Err(CAUSE);
            }
        }
        Ok(initials)
    }
}

impl From<Initials> for String {
    fn from(initials: Initials) -> Self {
        initials.to_string()
    }
}
