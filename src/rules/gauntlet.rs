//! The shape of a Gauntlet run: its acts, tanks, twists and rewards.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{Perk, Special, keywords};

/// The last of each act is a boss.
pub const ARENAS_AN_ACT: u16 = 5;
pub const ARENAS_A_LAP: u16 = 3 * ARENAS_AN_ACT;

keywords! {
    /// The tank that a run begins with.
    #[derive(Default)]
    pub enum Chassis { #[default] Trooper, Wasp, Bull, Mole, Torch, Volt }
}

#[derive(Clone, Copy, Debug)]
pub struct ChassisRules {
    pub special: Special,
    pub perks: &'static [Perk],
    /// What it pays for those.
    pub fewer_lives: u8,
    pub unlock: Unlock,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unlock {
    Nothing,
    /// Cleared in one run.
    Arenas(u16),
    /// Of the campaign, at any difficulty.
    Medals(usize),
}

keywords! {
    /// What makes an arena unlike the map that it was made from.
    pub enum Twist {
        Night, Powder, Frost, Overgrown, Swarm, Plated, Rush,
        Shelling, Minefield, Unstable, Ruins, Famine, Crossfire, Portals,
    }
}

keywords! {
    /// For clearing an arena. Every arena also brings one perk.
    pub enum Reward { Scrap, Points, Life, Perk }
}

/// What makes enemies and their ground harder than a map alone can.
#[derive(Clone, Copy, Debug)]
pub struct Hardship {
    /// So many of a wave's enemies are plated, and take `plating_hits` more.
    pub plated_percent: u8,
    pub plating_hits: u8,
    /// A boss or a factory takes this much of its usual harm to destroy.
    pub toughness_percent: u16,
    /// Beyond the usual number that may attack one player at once.
    pub more_attackers: u8,
    pub shell_speed_percent: u16,
    /// A bomb falls on each player this often.
    pub shelling_ticks: Option<u16>,
    /// What would leave a wreck leaves a lit barrel.
    pub leaves_barrels: bool,
    pub scrap_percent: u8,
    /// Enemies' mines that lie there at the start.
    pub traps: u8,
}

impl Hardship {
    pub const NONE: Self = Self {
        plated_percent: 0,
        plating_hits: 0,
        toughness_percent: 100,
        more_attackers: 0,
        shell_speed_percent: 100,
        shelling_ticks: None,
        leaves_barrels: false,
        scrap_percent: 100,
        traps: 0,
    };
}

impl Reward {
    pub const POINTS: u32 = 20_000;
}

impl Chassis {
    pub const fn rules(self) -> ChassisRules {
        const fn with(special: Special, perks: &'static [Perk], unlock: Unlock) -> ChassisRules {
            ChassisRules { special, perks, fewer_lives: 1, unlock }
        }
        match self {
            Self::Trooper => {
                ChassisRules { fewer_lives: 0, ..with(Special::Dash, &[], Unlock::Nothing) }
            }
            Self::Wasp => {
                with(Special::Dash, &[Perk::Underdog, Perk::Thrift], Unlock::Arenas(ARENAS_AN_ACT))
            }
            Self::Bull => {
                with(Special::Spread, &[Perk::Juggernaut, Perk::Salvage], Unlock::Medals(12))
            }
            Self::Mole => with(
                Special::Mine,
                &[Perk::Booby, Perk::Cluster],
                Unlock::Arenas(2 * ARENAS_AN_ACT),
            ),
            Self::Torch => {
                with(Special::Flamer, &[Perk::Napalm, Perk::Afterburner], Unlock::Medals(45))
            }
            Self::Volt => {
                with(Special::Rail, &[Perk::Static, Perk::Thunder], Unlock::Arenas(ARENAS_A_LAP))
            }
        }
    }
}
