//! What may be chosen for a party, and the rules that follow from it.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{Drops, Objective, RoundRules, Rules, Special, keywords, rule_sets, seconds};

keywords! {
    /// How a round is won: by standing last, or by having collected the most scrap at the bell.
    #[derive(Default)]
    pub enum Contest { #[default] Standing, Hoard }
}

keywords! {
    /// Who is on player 1's team: nobody, or player 2, 3 or 4. Under `gang` the others are one team.
    #[derive(Default)]
    pub enum Teams { #[default] None, Two, Three, Four, Gang }
}

keywords! {
    /// Which specials the crates hold.
    #[derive(Default)]
    pub enum Crates { #[default] All, Mine, Spread, Flamer, Rail, None }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PartyOptions {
    pub contest: Contest,
    pub rounds: u8,
    pub crates: Crates,
}

impl Default for PartyOptions {
    fn default() -> Self {
        Self { contest: Contest::default(), rounds: 3, crates: Crates::default() }
    }
}

impl Crates {
    pub const fn specials(self) -> &'static [Special] {
        match self {
            Self::All => &[Special::Mine, Special::Spread, Special::Flamer, Special::Rail],
            Self::Mine => &[Special::Mine],
            Self::Spread => &[Special::Spread],
            Self::Flamer => &[Special::Flamer],
            Self::Rail => &[Special::Rail],
            Self::None => &[],
        }
    }
}

impl PartyOptions {
    pub const ROUNDS: RangeInclusive<u8> = 1..=7;

    pub fn rules(self) -> Rules {
        const BELL_TICKS: u16 = seconds(35);
        /// More than anyone can lose before the bell.
        const HOARD_LIVES: u8 = 99;
        let mut rules = rule_sets::PARTY;
        let drops = Drops { specials: self.crates.specials(), ..rule_sets::PARTY_DROPS };
        let mut rounds = RoundRules {
            to_win: self.rounds.clamp(*Self::ROUNDS.start(), *Self::ROUNDS.end()),
            contest: self.contest,
            ..rule_sets::PARTY_ROUNDS
        };
        if self.contest == Contest::Hoard {
            rules.lives = HOARD_LIVES;
            rounds.close_after_ticks = BELL_TICKS;
        }
        rules.objective = Objective::Rounds(rounds);
        rules.drops = Some(drops);
        rules
    }
}

/// For the podium, from the rarest, which is handed out first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Award {
    OwnWorstEnemy,
    Poltergeist,
    Trickster,
    Shrub,
    Punchbag,
    Magpie,
    ShowOff,
    Sharpshooter,
    TriggerHappy,
}
