//! What each terrain does. Driving, shells, sight, routes, the bot and `check` all read this table.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::keywords;

keywords! {
    /// The last three come and go in play: thin ice that is about to break, the water under broken
    /// ice or a raised drawbridge, and a shut gate.
    pub enum Terrain { Empty, Brick, Steel, Water, Bush, Ice, Bedrock, ThinIce, Cracked, Hole, Barrier }
}

#[derive(Clone, Copy, Debug)]
pub struct TerrainRules {
    /// In a map file.
    pub symbol: char,
    pub stops_tanks: bool,
    /// Nobody sees or aims through it either.
    pub stops_shells: bool,
    /// The weakest shell that breaks it.
    pub broken_by: Option<Power>,
    /// What stands wholly in it is hard to see.
    pub hides: bool,
    pub is_slippery: bool,
    pub burns: bool,
    pub melts: bool,
    /// It will be gone soon or can be opened, so it bars no way for good.
    pub is_passing: bool,
}

/// How hard a shell hits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Power {
    Plain,
    /// Breaks steel, and goes through a front shield.
    Mighty,
}

impl Terrain {
    /// Those that a map may hold.
    pub const WRITTEN: &[Self] = Self::VARIANTS.split_at(Self::Cracked as usize).0;

    #[inline]
    pub const fn rules(self) -> TerrainRules {
        const OPEN: TerrainRules = TerrainRules {
            symbol: '.',
            stops_tanks: false,
            stops_shells: false,
            broken_by: None,
            hides: false,
            is_slippery: false,
            burns: false,
            melts: false,
            is_passing: false,
        };
        const WALL: TerrainRules = TerrainRules { stops_tanks: true, stops_shells: true, ..OPEN };
        match self {
            Self::Empty => OPEN,
            Self::Brick => TerrainRules { symbol: '#', broken_by: Some(Power::Plain), ..WALL },
            Self::Steel => TerrainRules { symbol: '@', broken_by: Some(Power::Mighty), ..WALL },
            Self::Water => TerrainRules { symbol: '~', stops_tanks: true, ..OPEN },
            Self::Bush => TerrainRules { symbol: '%', hides: true, burns: true, ..OPEN },
            Self::Ice => TerrainRules { symbol: '-', is_slippery: true, melts: true, ..OPEN },
            Self::Bedrock => TerrainRules { symbol: '^', ..WALL },
            Self::ThinIce | Self::Cracked => {
                TerrainRules { symbol: '+', is_slippery: true, ..OPEN }
            }
            Self::Hole => TerrainRules { stops_tanks: true, is_passing: true, ..OPEN },
            Self::Barrier => TerrainRules { is_passing: true, ..WALL },
        }
    }

    pub const fn symbol(self) -> char {
        self.rules().symbol
    }
}

impl TerrainRules {
    #[inline]
    pub fn gives_way_to(self, power: Power) -> bool {
        self.broken_by.is_some_and(|weakest| power >= weakest)
    }
}
