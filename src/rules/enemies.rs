//! What a row of the enemy table says.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::bosses::{self, BossPhase};
use super::{enemy_rows, keywords};

keywords! {
    pub enum TankKind {
        Normal, Fast, Heavy,
        Grunt, Scout, Gunner, Brute, Sapper, Sniper, Bulwark, Lobber,
        Roller, Turret, Splitter, Thief, Miner, Mender,
        Ram, Mortar, Dreadnought, Hive, Glacier, Mantis, Warlord,
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Enemy {
    pub size_px: i32,
    pub speed_px_s: i32,
    pub reload_ticks: u16,
    pub shell_px_s: i32,
    pub hits: u8,
    pub points: u32,
    /// How many pieces it scatters, where the rules have scrap.
    pub scrap: u8,
    /// Stops plain shells from the front.
    pub front_shield: bool,
    pub remains: Remains,
    pub knack: Option<Knack>,
    /// A ship is this long, and keeps to water.
    pub hull_px: Option<i32>,
    pub mind: Mind,
}

/// What is left when it is destroyed, where the rules have wrecks.
#[derive(Clone, Copy, Debug)]
pub enum Remains {
    Nothing,
    Wreck,
    /// A lit barrel, which the fatal shot sends rolling.
    Barrel,
    TwoOf(TankKind),
}

/// What it does besides driving and firing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knack {
    /// Eats scrap, and is the tougher for it.
    Steals,
    LaysTraps,
    /// Makes a tank of a wreck.
    Mends,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weapon {
    Gun,
    /// Thrown over walls at whoever is in range.
    Bombs,
    /// It blows up beside its prey.
    Itself,
}

#[derive(Clone, Copy, Debug)]
pub enum Mind {
    /// Drives straight, turns at random when blocked and fires whenever it is loaded.
    Roam,
    Think(Tactic),
    /// Hunts the players. Each phase lasts for an equal share of its hits.
    Boss(&'static [BossPhase]),
}

#[derive(Clone, Copy, Debug)]
pub struct Tactic {
    pub approach: Approach,
    /// What shooting through a cell of wall is worth, in half cells of driving.
    pub dig_cost: u8,
    /// It stops to fire this close to its target.
    pub range_px: i32,
    /// It turns on a player who is in line and this close.
    pub alert_px: i32,
    /// How long it stands before firing at a player.
    pub aim_ticks: u16,
    pub shows_aim: bool,
    pub weapon: Weapon,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Approach {
    /// Goes for the flag or the convoy or, where there is neither, for the players.
    Prize,
    /// Wanders for a while, then goes for the prize.
    Patrol {
        ticks: u16,
    },
    /// Runs down one side of the field, then goes for the prize.
    Flank,
    Players,
    /// Goes for scrap, and failing that for the players.
    Scrap,
    Wrecks,
    Stay,
}

/// Where the menus and the editor list an enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Classic,
    /// In the campaign's waves.
    Regular,
    Boss,
}

impl TankKind {
    pub const fn enemy(self) -> &'static Enemy {
        match self {
            Self::Normal => &enemy_rows::NORMAL,
            Self::Fast => &enemy_rows::FAST,
            Self::Heavy => &enemy_rows::HEAVY,
            Self::Grunt => &enemy_rows::GRUNT,
            Self::Scout => &enemy_rows::SCOUT,
            Self::Gunner => &enemy_rows::GUNNER,
            Self::Brute => &enemy_rows::BRUTE,
            Self::Sapper => &enemy_rows::SAPPER,
            Self::Sniper => &enemy_rows::SNIPER,
            Self::Bulwark => &enemy_rows::BULWARK,
            Self::Lobber => &enemy_rows::LOBBER,
            Self::Roller => &enemy_rows::ROLLER,
            Self::Turret => &enemy_rows::TURRET,
            Self::Splitter => &enemy_rows::SPLITTER,
            Self::Thief => &enemy_rows::THIEF,
            Self::Miner => &enemy_rows::MINER,
            Self::Mender => &enemy_rows::MENDER,
            Self::Dreadnought => &bosses::DREADNOUGHT,
            Self::Ram => &bosses::RAM,
            Self::Mortar => &bosses::MORTAR,
            Self::Hive => &bosses::HIVE,
            Self::Glacier => &bosses::GLACIER,
            Self::Mantis => &bosses::MANTIS,
            Self::Warlord => &bosses::WARLORD,
        }
    }

    /// Empty unless this is a boss.
    pub fn phases(self) -> &'static [BossPhase] {
        match self.enemy().mind {
            Mind::Boss(phases) => phases,
            Mind::Roam | Mind::Think(_) => &[],
        }
    }

    pub fn role(self) -> Role {
        match self.enemy().mind {
            Mind::Roam => Role::Classic,
            Mind::Think(_) => Role::Regular,
            Mind::Boss(_) => Role::Boss,
        }
    }

    pub fn is_boss(self) -> bool {
        self.role() == Role::Boss
    }
}
