use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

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
    #[serde(default)]
    pub map: Option<String>,
    #[serde(flatten)]
    pub marks: Marks,
    /// The name of its replay, which is kept for as long as the score is.
    #[serde(default)]
    pub replay: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Scores {
    pub last_initials: Initials,
    top: BTreeMap<Game, Vec<Score>>,
}

impl Scores {
    /// Best first.
    pub fn top(&self, game: Game) -> &[Score] {
        self.top.get(&game).map_or(&[], |table| &table[..table.len().min(TABLE_LENGTH)])
    }

    /// The place, from 0, that these points would take.
    pub fn place_for(&self, game: Game, points: u32) -> Option<usize> {
        let place = self.top(game).iter().take_while(|score| score.points >= points).count();
        (points > 0 && place < TABLE_LENGTH).then_some(place)
    }

    pub fn add(&mut self, game: Game, score: Score) -> Option<usize> {
        self.last_initials = score.initials;
        let place = self.add_for_now(game, score)?;
        self.top.entry(game).or_default().truncate(TABLE_LENGTH);
        Some(place)
    }

    /// Keeps the score that it pushes out of the table, in case this one is withdrawn.
    pub fn add_for_now(&mut self, game: Game, score: Score) -> Option<usize> {
        let place = self.place_for(game, score.points)?;
        self.top.entry(game).or_default().insert(place, score);
        Some(place)
    }

    pub fn withdraw(&mut self, game: Game, score: &Score) {
        let table = self.top.entry(game).or_default();
        if let Some(place) = table.iter().rposition(|listed| listed == score) {
            table.remove(place);
        }
    }

    pub fn holds_replay(&self, name: &str) -> bool {
        self.top.values().flatten().any(|score| score.replay.as_deref() == Some(name))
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
