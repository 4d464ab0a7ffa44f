//! What earns a stage's second medal.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Hazard;

/// Written as `"wall safe"`, `"combo 5"` or `"barrel 6"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Feat {
    /// No enemy shell strikes the flag's wall.
    WallSafe,
    Combo(u8),
    /// So many kills by this hazard. Any but fire counts on a boss or a factory too.
    Tricks(Hazard, u8),
}

impl Feat {
    pub const MOST: u8 = 30;

    /// How many it asks for, if it is a thing to be counted.
    pub const fn target(self) -> Option<u8> {
        match self {
            Self::WallSafe => None,
            Self::Combo(count) | Self::Tricks(_, count) => Some(count),
        }
    }

    pub const fn with_target(self, count: u8) -> Self {
        match self {
            Self::WallSafe => self,
            Self::Combo(_) => Self::Combo(count),
            Self::Tricks(hazard, _) => Self::Tricks(hazard, count),
        }
    }

    fn parse(text: &str) -> Option<Self> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let [name, value] = words[..] else { return None };
        if name == "wall" && value == "safe" {
            return Some(Self::WallSafe);
        }
        let count = value.parse().ok().filter(|count| (1..=Self::MOST).contains(count))?;
        if name == "combo" {
            return Some(Self::Combo(count));
        }
        let hazard = name.strip_suffix('s').unwrap_or(name).parse().ok()?;
        Some(Self::Tricks(hazard, count))
    }
}

impl TryFrom<String> for Feat {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::parse(&text).ok_or_else(|| {
            let most = Self::MOST;
            format!(
                "`{text}` is neither \"wall safe\" nor combo, barrel, wreck, fire, water, mirror, teleporter or crusher with a count from 1 to {most}, like \"combo 5\""
            )
        })
    }
}

impl fmt::Display for Feat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::WallSafe => f.write_str("wall safe"),
            Self::Combo(count) => write!(f, "combo {count}"),
            Self::Tricks(hazard, count) => write!(f, "{hazard} {count}"),
        }
    }
}

impl From<Feat> for String {
    fn from(feat: Feat) -> Self {
        feat.to_string()
    }
}
