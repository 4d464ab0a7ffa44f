use std::fmt;
use std::str::FromStr;

use crate::sim::Chance;

/// What a guest must know to get in: letters and digits, in either case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code(String);

impl Code {
    pub const LONGEST: usize = 16;

    pub fn random(chance: &mut Chance) -> Self {
        /// Without the ones that are easily taken for another.
        const SYMBOLS: &[u8] = b"ACDEFHJKLMNPRTUVWXY34679";
        Self((0..6).filter_map(|_| chance.pick(SYMBOLS)).map(char::from).collect())
    }
}

impl FromStr for Code {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        match (1..=Self::LONGEST).contains(&text.len())
            && text.chars().all(|c| c.is_ascii_alphanumeric())
        {
            true => Ok(Self(text.to_ascii_uppercase())),
            false => Err("a code is 1 to 16 letters and digits"),
        }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
