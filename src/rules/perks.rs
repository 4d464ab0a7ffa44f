//! Gauntlet's perks. Most are a trigger and an effect, and effects pull triggers in turn, so perks
//! combine without knowing of each other.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::keywords;

keywords! {
    /// In the order of the sheet of icons.
    pub enum Perk {
        Twin, Tailgun, Broadside, Overcharge, Loader, Drill, Ricochet, Seeker,
        Heavy, Underdog, Warhead, Frostbite, Tesla, Prism, Shrapnel, Volatile,
        Chain, Napalm, Adrenaline, Salvage, Bowler, Booby, Streak, Cluster,
        Frag, Concussion, Cinders, Megaton, Flak, Slingshot, Static, Magnet,
        Timebomb, Overflow, Shockwave, Timeout, Spurt, Juggernaut, Plating, Guardian,
        Afterburner, Sower, Thunder, Thrift, Airstrike, Treads, Spare, Bounty,
    }
}

/// A set of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Perk>", into = "Vec<Perk>")]
pub struct Perks(u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    /// The gun fires.
    Fire,
    /// Any of the player's shells meets an enemy.
    Strike,
    /// One meets a wreck.
    Kick,
    Kill,
    /// A kill in a combo.
    Combo,
    /// Anything that the player has set off.
    Blast,
    Collect,
    /// Scrap is collected on a full meter.
    Overflow,
    /// An enemy drives over scrap.
    Tread,
    Hurt,
    Shrink,
    Grow,
    Special,
    /// An enemy's shell comes close.
    Threat,
    /// Every tick on which there is an enemy to aim at.
    Always,
}

/// It happens where its trigger was pulled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PerkEffect {
    /// From the tank, like those of its gun.
    ShellBehind,
    ShellsAside,
    Rail,
    /// One each way.
    Splinters,
    /// One at each of the nearest enemies.
    Darts {
        count: u8,
        damage: u8,
    },
    Flare {
        radius_px: i32,
        damage: u8,
    },
    /// A flare on each of the nearest enemies.
    Bombs {
        count: u8,
        range_px: i32,
    },
    Lightning {
        count: u8,
        range_px: i32,
    },
    Blaze {
        margin_px: i32,
    },
    Stun {
        radius_px: i32,
        ticks: u16,
    },
    Parry,
    Mine,
    Bowl,
    Scrap,
    Haste,
    FreeSpecial,
    Shield {
        ticks: u16,
    },
    Freeze {
        ticks: u16,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct PerkRules {
    /// What it acts on or, if it has no act, what it makes better.
    pub trigger: Option<Trigger>,
    pub working: Working,
    /// What it pulls, or makes more frequent.
    pub feeds: Option<Trigger>,
}

#[derive(Clone, Copy, Debug)]
pub enum Working {
    Acts(Act),
    /// The simulation asks for it where that rule is.
    ChangesRule,
    ChangesNumber,
}

#[derive(Clone, Copy, Debug)]
pub struct Act {
    pub effect: PerkEffect,
    /// It acts on one pull in this many.
    pub every: u8,
    /// Before it acts, so that a chain can be followed by eye.
    pub delay_ticks: u16,
    /// After that it is deaf for this long. This is what bounds a chain.
    pub rest_ticks: u16,
}

impl Perk {
    pub const COUNT: usize = Self::VARIANTS.len();
    pub const LOADER_PERCENT: u16 = 70;
    pub const HASTE_PERCENT: u16 = 55;
    pub const HASTE_TICKS: u16 = 150;
    pub const TREADS_PERCENT: i32 = 120;
    pub const MEGATON_PERCENT: i32 = 150;
    pub const MAGNET_TIMES: i32 = 3;
    pub const UNDERDOG_TIMES: u8 = 3;
    /// How many things a shell may go through.
    pub const DRILLS: u8 = 2;

    /// Whether it sets `other` going, or gives it more to do.
    pub fn feeds(self, other: Self) -> bool {
        let fed = self.rules().feeds;
        self != other && fed.is_some() && fed == other.rules().trigger
    }

    pub fn works_with(self, other: Self) -> bool {
        self.feeds(other) || other.feeds(self)
    }

    /// Whether it shows from the first shots on, with no other perk.
    pub fn is_opener(self) -> bool {
        let is_of_gun =
            |trigger| matches!(trigger, Trigger::Fire | Trigger::Strike | Trigger::Kill);
        self == Self::Twin || self.act().is_some() && self.rules().trigger.is_some_and(is_of_gun)
    }

    pub const fn act(self) -> Option<Act> {
        match self.rules().working {
            Working::Acts(act) => Some(act),
            Working::ChangesRule | Working::ChangesNumber => None,
        }
    }
}

impl Perks {
    pub const NONE: Self = Self(0);

    pub const fn has(self, perk: Perk) -> bool {
        self.0 & (1 << perk as u32) != 0
    }

    pub const fn with(self, perk: Perk) -> Self {
        Self(self.0 | 1 << perk as u32)
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn iter(self) -> impl Iterator<Item = Perk> + Clone {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let perk = *Perk::VARIANTS.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(perk)
        })
    }

    /// Whoever lays fire is proof against it, and so is their team.
    pub fn lay_fire(self) -> bool {
        self.iter().filter_map(Perk::act).any(|act| matches!(act.effect, PerkEffect::Blaze { .. }))
    }
}

impl FromIterator<Perk> for Perks {
    fn from_iter<I: IntoIterator<Item = Perk>>(perks: I) -> Self {
        perks.into_iter().fold(Self::NONE, Self::with)
    }
}

impl From<Vec<Perk>> for Perks {
    fn from(perks: Vec<Perk>) -> Self {
        perks.into_iter().collect()
    }
}

impl From<Perks> for Vec<Perk> {
    fn from(perks: Perks) -> Self {
        perks.iter().collect()
    }
}
