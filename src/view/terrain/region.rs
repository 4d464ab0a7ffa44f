//! What makes one theme's field unlike another's. `regions` has the values, and `sheet` the art.

use super::blob::Edge;
use super::regions;
use super::weather::Weather;
use crate::gfx::Color;
use crate::rules::Theme;

/// Factors for red, green and blue.
pub type Tint = [f32; 3];

/// Every ramp runs from dark to light.
pub struct Region {
    pub ground: Ground,
    pub ground_ramp: [Color; 5],
    pub road: Paving,
    pub road_ramp: [Color; 4],
    /// What is painted or worn into a road, or grows beside it.
    pub road_trim: Color,
    pub water: Water,
    pub ice_ramp: [Color; 5],
    pub growth: Growth,
    /// How much of the ground has tufts on it, from 0 to 1.
    pub tuftiness: f32,
    /// Of those in a thicket that have room for one.
    pub one_tree_in_places: u32,
    pub light: Light,
    pub weather: Option<Weather>,
    pub brick_chips: Color,
    pub steel_chips: Color,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ground {
    Slate,
    Court,
    Grass,
    Quay,
    Dunes,
    Snow,
    Plates,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Paving {
    Dirt,
    Asphalt,
    /// Asphalt that the sand is taking back.
    Highway,
    Ruts,
    Flagstones,
    Walkway,
}

pub struct Water {
    pub is_lava: bool,
    pub edge: Edge,
    pub ramp: [Color; 4],
    pub foam: Color,
    pub bank_ramp: [Color; 4],
    /// The beach or the kerb.
    pub rim: Color,
}

/// What lies on top of walls.
#[derive(Clone, Copy, PartialEq)]
pub enum Growth {
    Nothing,
    Ivy,
    Moss,
    Snow,
}

#[derive(Clone, Copy)]
pub struct Light {
    /// How far a wall's shadow falls, to the right and down.
    pub shadow_px: (i32, i32),
    pub shadow: Tint,
    pub ambient: Tint,
    /// What full light adds to the ambient.
    pub glow: Tint,
    pub pattern: Pattern,
}

/// Where light falls, other than from props and lava.
#[derive(Clone, Copy, PartialEq)]
pub enum Pattern {
    Even,
    Clouds,
    LowSun,
    Dapples,
    FloorLamps,
    Spotlight,
}

impl Region {
    pub fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Wood => &regions::WOOD,
            Theme::Arena => &regions::ARENA,
            Theme::Meadow => &regions::MEADOW,
            Theme::Harbour => &regions::HARBOUR,
            Theme::Desert => &regions::DESERT,
            Theme::Tundra => &regions::TUNDRA,
            Theme::Jungle => &regions::JUNGLE,
            Theme::Foundry => &regions::FOUNDRY,
        }
    }
}

impl Paving {
    pub fn edge(self) -> Edge {
        match self {
            Self::Dirt | Self::Highway | Self::Ruts | Self::Flagstones => Edge::Worn,
            Self::Asphalt | Self::Walkway => Edge::Straight,
        }
    }
}
