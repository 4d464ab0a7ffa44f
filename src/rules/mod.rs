//! Data only: the rule sets, and the tables of enemies, terrain, fixtures, specials, perks and power-ups.

mod asteroids;
mod bosses;
mod devices;
mod dir;
mod enemies;
mod enemy_rows;
mod feats;
mod fixtures;
mod gauntlet;
mod loadout;
mod party;
mod perk_rows;
mod perks;
mod rule_sets;
mod scrap;
mod specials;
mod terrain;
mod types;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

pub use asteroids::ASTEROIDS;
pub use bosses::{Armour, Attack, BossPhase};
pub use devices::{DeviceKind, DeviceRules, Linking};
pub use dir::Dir;
pub use enemies::{Approach, Enemy, Knack, Mind, Remains, Role, Tactic, TankKind, Weapon};
pub use feats::Feat;
pub use fixtures::{FixtureKind, FixtureRules, Hazard};
pub use gauntlet::{
    ARENAS_A_LAP, ARENAS_AN_ACT, Chassis, ChassisRules, Hardship, Reward, Twist, Unlock,
};
pub use loadout::{Bulk, Loadout, TankStats};
pub use party::{Award, Contest, Crates, PartyOptions, Teams};
pub use perks::{Act, Perk, PerkEffect, PerkRules, Perks, Trigger, Working};
pub use scrap::{Band, BandRules, SCRAP};
pub use specials::{Special, SpecialRules};
pub use terrain::{Power, Terrain, TerrainRules};
pub use types::{
    Drops, FlagRules, Objective, Reinforcements, RoundRules, Rules, Sizes, Sizing, Supply,
    WallDamage,
};

pub const TICKS_PER_SECOND: u32 = 60;
pub const FIELD_PX: i32 = 520;
pub const CELL_PX: i32 = 10;
pub const TILE_PX: i32 = 40;
/// Cells along one side of the field.
pub const CELLS: i32 = FIELD_PX / CELL_PX;

/// A top-left corner in pixels.
pub type Spot = [i16; 2];

pub const fn seconds(count: u16) -> u16 {
    count * TICKS_PER_SECOND as u16
}

/// Declares an enum that files and the command line name by a lower-case word.
macro_rules! keywords {
    ($(#[$meta:meta])* pub enum $name:ident $variants:tt) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[derive(Display, EnumString, IntoStaticStr, VariantArray)]
        #[serde(rename_all = "lowercase")]
        #[strum(serialize_all = "lowercase")]
        $(#[$meta])*
        pub enum $name $variants
    };
}
use keywords;

keywords! {
    pub enum Game { Campaign, Gauntlet, Party, Classic, Duel, Asteroids }
}

keywords! {
    /// The games that are played on a map.
    pub enum RuleSet { Classic, Duel, Campaign, Party }
}

keywords! {
    #[derive(Default)]
    pub enum Difficulty { Easy, #[default] Normal, Hard }
}

keywords! {
    /// How a map's ground and walls look. It changes no rule.
    #[derive(Default)]
    pub enum Theme { #[default] Wood, Arena, Meadow, Harbour, Desert, Tundra, Jungle, Foundry }
}

keywords! {
    /// What a campaign map may ask of the players.
    #[derive(Default)]
    pub enum ObjectiveKind { #[default] Defend, Assault, Escort, Survive, Boss, Rout }
}

keywords! {
    pub enum PowerUp { Grow, Shrink, Life, Speed, Shell, Reload, Shield, Freeze, Bomb, Fortify }
}

impl Game {
    pub const fn rule_set(self) -> Option<RuleSet> {
        match self {
            Self::Classic => Some(RuleSet::Classic),
            Self::Duel => Some(RuleSet::Duel),
            Self::Campaign | Self::Gauntlet => Some(RuleSet::Campaign),
            Self::Party => Some(RuleSet::Party),
            Self::Asteroids => None,
        }
    }

    pub fn has_specials(self) -> bool {
        self.rule_set().is_some_and(|rule_set| rule_set.rules().has_scrap())
    }

    /// A run's deaths are for good, and a party is too quick to need it.
    pub const fn has_rewind(self) -> bool {
        !matches!(self, Self::Gauntlet | Self::Party)
    }

    pub const fn has_scores(self) -> bool {
        !matches!(self, Self::Party)
    }

    /// Only against rivals does the chosen difficulty say how well the bot plays.
    pub const fn level_of_bot(self, chosen: Difficulty) -> Difficulty {
        if matches!(self, Self::Duel | Self::Party) { chosen } else { Difficulty::Normal }
    }

    /// Whether the players are against each other rather than partners.
    pub const fn is_versus(self) -> bool {
        matches!(self, Self::Duel | Self::Party | Self::Asteroids)
    }
}

impl RuleSet {
    pub const fn rules(self) -> &'static Rules {
        match self {
            Self::Classic => &rule_sets::CLASSIC,
            Self::Duel => &rule_sets::DUEL,
            Self::Campaign => &rule_sets::CAMPAIGN,
            Self::Party => &rule_sets::PARTY,
        }
    }

    pub const fn game(self) -> Game {
        match self {
            Self::Classic => Game::Classic,
            Self::Duel => Game::Duel,
            Self::Campaign => Game::Campaign,
            Self::Party => Game::Party,
        }
    }
}

impl PowerUp {
    pub const SPEED_STEP_PX_S: i32 = 25;
    pub const TOP_SPEED_PX_S: i32 = 225;
    pub const SHELL_STEP_PX_S: i32 = 50;
    pub const TOP_SHELL_PX_S: i32 = 500;
    pub const RELOAD_STEP_TICKS: u16 = 3;
    pub const QUICKEST_RELOAD_TICKS: u16 = 15;
    pub const MOST_LIVES: u8 = 6;
    pub const SHIELD_TICKS: u16 = seconds(10);
    pub const FREEZE_TICKS: u16 = seconds(7);
    pub const FORTIFY_TICKS: u16 = seconds(20);
    /// Enough for every enemy but a boss.
    pub const BOMB_HITS: u8 = 4;
    pub const POINTS: u32 = 50;
}
