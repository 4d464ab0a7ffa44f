use std::fmt;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde::Deserialize;
use strum::VariantArray;

use super::number::whole;
use crate::rules::TankKind;

/// Enemies that enter in order. The next wave starts when at most one of them is left.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wave {
    pub enemies: Vec<Squad>,
    /// The most that are on the field together.
    #[serde(default = "Wave::usual_at_once", deserialize_with = "whole")]
    pub at_once: u8,
    /// Seconds between one entering and the next.
    #[serde(default = "Wave::usual_gap", deserialize_with = "whole")]
    pub gap: u8,
}

/// Written as `"3 scout"` or `"marked brute"`. A marked enemy drops a power-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Squad {
    pub count: u8,
    pub kind: TankKind,
    pub marked: bool,
}

pub(super) static DEFAULT: LazyLock<Vec<Wave>> = LazyLock::new(|| {
    vec![
        Wave::of(vec![
            Squad { count: 3, kind: TankKind::Grunt, marked: false },
            Squad { count: 1, kind: TankKind::Scout, marked: true },
            Squad { count: 3, kind: TankKind::Grunt, marked: false },
        ]),
        Wave::of(vec![
            Squad { count: 3, kind: TankKind::Grunt, marked: false },
            Squad { count: 1, kind: TankKind::Gunner, marked: true },
            Squad { count: 3, kind: TankKind::Scout, marked: false },
        ]),
        Wave::of(vec![
            Squad { count: 3, kind: TankKind::Gunner, marked: false },
            Squad { count: 1, kind: TankKind::Brute, marked: true },
            Squad { count: 3, kind: TankKind::Sapper, marked: false },
        ]),
    ]
});

impl Wave {
    pub const AT_ONCE: RangeInclusive<u8> = 1..=10;
    pub const GAPS: RangeInclusive<u8> = 1..=15;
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
        if let Some(kind) = words.next().and_then(kind_named)
            && words.next().is_none()
        {
            return Ok(Self { count, kind, marked });
        }
        let kinds: Vec<&str> = TankKind::VARIANTS.iter().map(Into::into).collect();
        Err(format!("`{text}` is not like \"2 marked scout\"; kinds: {}", kinds.join(", ")))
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
        write!(f, "{}", self.kind)
    }
}
