use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::document::Document;
use crate::map::{Map, builtin};
use crate::rules::Game;

const TABLE_LENGTH: usize = 10;

/// Three capitals or digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Initials([u8; 3]);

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
    pub fn of(game: Game, map: Option<&Map>) -> Self {
        let own = map.filter(|map| !builtin::includes(map));
        Self { game, fingerprint: own.map(Map::fingerprint), map: map.map(|map| map.name.clone()) }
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
                tables.entry(ScoreTable { game, fingerprint, map }).or_default().push(score);
            }
        }
        for scores in tables.values_mut() {
            scores.sort_by_key(|score| std::cmp::Reverse(score.points));
        }
        Self { last_initials: file.last_initials, tables }
    }
}

impl From<Scores> for File {
    fn from(scores: Scores) -> Self {
        let mut top = BTreeMap::<Game, Vec<FiledScore>>::new();
        for (ScoreTable { game, fingerprint, map }, scores) in scores.tables {
            let filed = |score| FiledScore { map: map.clone(), fingerprint, score };
            top.entry(game).or_default().extend(scores.into_iter().map(filed));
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
        self.tables.get(table).map_or(&[], |scores| &scores[..scores.len().min(TABLE_LENGTH)])
    }

    /// Those of a game that have a score.
    pub fn tables(&self, game: Game) -> impl Iterator<Item = &ScoreTable> {
        self.tables.keys().filter(move |table| table.game == game)
    }

    /// The place, from 0, that these points would take.
    pub fn place_for(&self, table: &ScoreTable, points: u32) -> Option<usize> {
        let place = self.top(table).iter().take_while(|score| score.points >= points).count();
        (points > 0 && place < TABLE_LENGTH).then_some(place)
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

    pub fn letters(self) -> [char; 3] {
        self.0.map(char::from)
    }

    pub fn set(&mut self, position: usize, letter: char) -> bool {
        let symbol =
            u8::try_from(letter.to_ascii_uppercase()).ok().filter(|s| Self::SYMBOLS.contains(s));
        symbol.map(|symbol| self.0[position] = symbol).is_some()
    }

    pub fn turn(&mut self, position: usize, steps: i32) {
        let index =
            Self::SYMBOLS.iter().position(|&symbol| symbol == self.0[position]).unwrap_or(0);
        self.0[position] =
            Self::SYMBOLS[(index as i32 + steps).rem_euclid(Self::SYMBOLS.len() as i32) as usize];
    }
}

impl Default for Initials {
    fn default() -> Self {
        Self(*b"AAA")
    }
}

impl fmt::Display for Initials {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.letters().iter().try_for_each(|letter| write!(f, "{letter}"))
    }
}

impl TryFrom<String> for Initials {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let mut initials = Self::default();
        let is_valid = text.len() == 3
            && text.chars().enumerate().all(|(at, letter)| initials.set(at, letter));
        is_valid.then_some(initials).ok_or("initials are three letters or digits")
    }
}

impl From<Initials> for String {
    fn from(initials: Initials) -> Self {
        initials.to_string()
    }
}
