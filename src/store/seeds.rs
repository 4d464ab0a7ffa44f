//! Seeds that people pass round: the day's, and any that they type.

use chrono::{Datelike, NaiveDate};

/// A new run's seed has nine digits, so that it is easy to copy and is never a date.
const LEAST_RANDOM: u64 = 100_000_000;
/// Above every random seed.
const LEAST_OF_WORDS: u64 = 10 * LEAST_RANDOM;

pub fn shortened(random: u64) -> u64 {
    LEAST_RANDOM + random % (LEAST_OF_WORDS - LEAST_RANDOM)
}

/// The date where the player is, as in 20270104.
pub fn daily() -> u64 {
    let today = chrono::Local::now().date_naive();
    u64::from(today.year().unsigned_abs() * 10_000 + today.month() * 100 + today.day())
}

/// The day whose seed this is, if it is one's.
pub fn day_of(seed: u64) -> Option<NaiveDate> {
    let seed = u32::try_from(seed).ok().filter(|seed| (20_000_000..30_000_000).contains(seed))?;
    NaiveDate::from_ymd_opt((seed / 10_000) as i32, seed / 100 % 100, seed % 100)
}

/// Digits stand for themselves, and any other text for a number of its own. Case, spaces and
/// punctuation do not count. None if nothing else is there.
pub fn typed(text: &str) -> Option<u64> {
    let letters = text.chars().filter(|letter| letter.is_alphanumeric());
    let word: String = letters.flat_map(char::to_lowercase).collect();
    let of_word = LEAST_OF_WORDS + u64::from(crc32fast::hash(word.as_bytes()));
    (!word.is_empty()).then(|| word.parse().unwrap_or(of_word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_is_the_same_however_it_is_typed() {
        assert_eq!(typed(" 2027-01-04 "), Some(20_270_104));
        assert_eq!(typed("Big Tank"), typed("bigtank!"));
        assert_ne!(typed("big tank"), typed("small tank"));
        assert_eq!(typed(" - "), None);
    }

    #[test]
    fn only_a_date_is_a_daily_seed() {
        assert_eq!(day_of(20_270_104).unwrap().to_string(), "2027-01-04");
        assert_eq!(day_of(daily()), Some(chrono::Local::now().date_naive()));
        assert_eq!(day_of(20_271_304), None);
        assert_eq!(day_of(shortened(20_270_104)), None);
    }
}
