use std::fmt;
use std::num::NonZeroU8;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde::Deserialize;
use strum::VariantArray;

use super::number::whole;
use crate::rules::TankKind;

/// Enemies that enter in order. The next wave starts when few of them are left.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wave {
    pub enemies: Vec<Squad>,
    /// The most that are on the field together.
    #[serde(default = "Wave::usual_at_once", deserialize_with = "whole")]
    pub at_once: u8,
    /// Seconds between one entering and the next. With 0 they come in a rush.
    #[serde(default = "Wave::usual_gap", deserialize_with = "whole")]
    pub gap: u8,
}

/// Written as `"3 scout"`, `"marked brute"` or `"4 grunt from 2"`. A marked enemy drops a power-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Squad {
    pub count: u8,
    pub kind: TankKind,
    pub marked: bool,
    /// Which of the map's entries it comes from, counted from 1. It then comes as a column.
    pub entry: Option<NonZeroU8>,
}

pub(super) static DEFAULT: LazyLock<Vec<Wave>> = LazyLock::new(|| {
    vec![
        Wave::of(vec![
            Squad::of(3, TankKind::Grunt),
            Squad::of(1, TankKind::Scout).marked(),
            Squad::of(3, TankKind::Grunt),
        ]),
        Wave::of(vec![
            Squad::of(3, TankKind::Grunt),
            Squad::of(1, TankKind::Gunner).marked(),
            Squad::of(3, TankKind::Scout),
        ]),
        Wave::of(vec![
            Squad::of(3, TankKind::Gunner),
            Squad::of(1, TankKind::Brute).marked(),
            Squad::of(3, TankKind::Sapper),
        ]),
    ]
});

impl Wave {
    pub const AT_ONCE: RangeInclusive<u8> = 1..=10;
    pub const GAPS: RangeInclusive<u8> = 0..=15;
    pub const MAX_ENEMIES: usize = 200;

    const fn usual_at_once() -> u8 {
        4
    }

    const fn usual_gap() -> u8 {
        3
    }

    pub fn of(enemies: Vec<Squad>) -> Self {
        Self { enemies, at_once: Self::usual_at_once(), gap: Self::usual_gap() }
    }

    pub fn size(&self) -> usize {
        self.enemies.iter().map(|squad| usize::from(squad.count)).sum()
    }

    /// The next wave begins when no more than this many enemies are left.
    pub fn stragglers(&self) -> usize {
        usize::from(self.at_once / 2).max(1)
    }

    /// The entry with this number is gone, and those after it have moved up.
    pub(super) fn forget_entry(&mut self, gone: u8) {
        for squad in &mut self.enemies {
            squad.entry = match squad.entry.map(NonZeroU8::get) {
                Some(number) if number > gone => NonZeroU8::new(number - 1),
                Some(number) if number == gone => None,
                _ => squad.entry,
            };
        }
    }

    pub fn count(&self, is_wanted: impl Fn(&Squad) -> bool) -> usize {
        self.roster().filter(is_wanted).count()
    }

    /// Changes the enemies one by one, then groups neighbours that are alike again.
    pub fn rearrange(&mut self, change: impl FnOnce(&mut Vec<Squad>)) {
        let mut roster: Vec<Squad> =
            self.roster().map(|squad| Squad { count: 1, ..squad }).collect();
        change(&mut roster);
        roster.truncate(Self::MAX_ENEMIES);
        self.enemies = Squad::grouped(&roster);
    }

    /// The squad of each enemy, in the order in which they enter.
    pub fn roster(&self) -> impl Iterator<Item = Squad> {
        self.enemies.iter().flat_map(|&squad| std::iter::repeat_n(squad, squad.count.into()))
    }
}

impl Squad {
    pub const fn of(count: u8, kind: TankKind) -> Self {
        Self { count, kind, marked: false, entry: None }
    }

    pub const fn marked(self) -> Self {
        Self { marked: true, ..self }
    }

    /// Joins lone enemies into squads where neighbours are alike.
    pub(super) fn grouped(roster: &[Self]) -> Vec<Self> {
        let runs = roster.chunk_by(Self::eq).flat_map(|run| run.chunks(u8::MAX.into()));
        runs.map(|alike| Self { count: alike.len() as u8, ..alike[0] }).collect()
    }
}

impl TryFrom<String> for Squad {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let mut words = text.split_whitespace().peekable();
        let is_number = |word: &&str| word.starts_with(|first: char| first.is_ascii_digit());
        let count = match words.next_if(is_number) {
            Some(word) => word.parse().map_err(|_| format!("`{word}` is not a count up to 255"))?,
            None => 1,
        };
        let marked = words.next_if_eq(&"marked").is_some();
        let kind = words.next().and_then(kind_named);
        let entry = match words.collect::<Vec<_>>()[..] {
            [] => Ok(None),
            ["from", number] => number.parse().map(Some).map_err(|_| ()),
            _ => Err(()),
        };
        if let (Some(kind), Ok(entry)) = (kind, entry) {
            return Ok(Self { count, kind, marked, entry });
        }
        let kinds: Vec<&str> = TankKind::VARIANTS.iter().map(Into::into).collect();
        Err(format!(
            "`{text}` is not like \"2 marked scout\" or \"3 grunt from 1\"; kinds: {}",
            kinds.join(", ")
        ))
    }
}

/// By its name or its plural.
fn kind_named(word: &str) -> Option<TankKind> {
    const ENDINGS: [(&str, &str); 4] = [("", ""), ("s", ""), ("es", ""), ("ies", "y")];
    for (plural, singular) in ENDINGS {
        if let Some(stem) = word.strip_suffix(plural)
            && let Ok(kind) = format!("{stem}{singular}").parse()
        {
            return Some(kind);
        }
    }
    None
}

impl fmt::Display for Squad {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.count != 1 {
            write!(f, "{} ", self.count)?;
        }
        if self.marked {
            f.write_str("marked ")?;
        }
        write!(f, "{}", self.kind)?;
        match self.entry {
            Some(entry) => write!(f, " from {entry}"),
            None => Ok(()),
        }
    }
}
