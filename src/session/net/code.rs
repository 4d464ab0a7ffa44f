use std::fmt;
use std::str::FromStr;

use crate::sim::Chance;

/// What a guest must know to get in: letters and digits, in either case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code(String);

impl Code {
    pub const LONGEST: usize = 16;
    const RANDOM_LENGTH: usize = 6;

    pub fn random(chance: &mut Chance) -> Self {
        /// Without the ones that are easily taken for another.
        const SYMBOLS: &[u8] = b"ACDEFHJKLMNPRTUVWXY34679";
        Self(
            (0..Self::RANDOM_LENGTH).filter_map(|_| chance.pick(SYMBOLS)).map(char::from).collect(),
        )
    }
}

impl FromStr for Code {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let has_right_length = (1..=Self::LONGEST).contains(&text.len());
        if !has_right_length || !text.chars().all(|symbol| symbol.is_ascii_alphanumeric()) {
            return Err("a code is 1 to 16 letters and digits");
        }
        Ok(Self(text.to_ascii_uppercase()))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
