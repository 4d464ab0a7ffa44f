//! Each theme's colours, light and weather.

use super::blob::Edge;
use super::region::{Ground, Growth, Light, Pattern, Paving, Region, Tint, Water};
use super::weather::{Mote, Weather};
use crate::gfx::Color;

const DAYLIGHT: Tint = [1.0; 3];
const ICE: [Color; 5] = ramp([0x7cbcdc, 0x8ccae4, 0x9ed6ec, 0xb4e4f2, 0xf0fbff]);

const fn ramp<const STEPS: usize>(codes: [u32; STEPS]) -> [Color; STEPS] {
    let mut colors = [Color::BLACK; STEPS];
    let mut step = 0;
    while step < STEPS {
        colors[step] = Color::hex(codes[step]);
        step += 1;
    }
    colors
}

/// Classic's dark ground, yellow wood and grey steel.
pub static WOOD: Region = Region {
    ground: Ground::Slate,
    ground_ramp: ramp([0x10121c, 0x141724, 0x181c2c, 0x1d2234, 0x232940]),
    road: Paving::Asphalt,
    road_ramp: ramp([0x14161e, 0x1a1d26, 0x1d202a, 0x20242f]),
    road_trim: Color::hex(0x3a4052),
    water: Water {
        is_lava: false,
        edge: Edge::Straight,
        ramp: ramp([0x123870, 0x164484, 0x1a4f94, 0x3c7cc0]),
        foam: Color::hex(0x9cc8f0),
        bank_ramp: ramp([0x0c0e14, 0x1c2030, 0x2c3040, 0x3c4254]),
        rim: Color::hex(0x2c3040),
    },
    ice_ramp: ramp([0x527898, 0x5e86a4, 0x6a92b0, 0x7ca4c0, 0xc0dcec]),
    growth: Growth::Nothing,
    tuftiness: 0.25,
    one_tree_in_places: 2,
    light: Light {
        shadow_px: (5, 5),
        shadow: [0.4, 0.4, 0.5],
        ambient: DAYLIGHT,
        glow: [0.3, 0.3, 0.4],
        pattern: Pattern::Spotlight,
    },
    weather: None,
    brick_chips: Color::hex(0xffcc33),
    steel_chips: Color::hex(0x666666),
};

/// A floodlit court.
pub static ARENA: Region = Region {
    ground: Ground::Court,
    ground_ramp: ramp([0x474668, 0x545478, 0x5a5a80, 0x606288, 0x9496bc]),
    road: Paving::Asphalt,
    road_ramp: ramp([0x3c3a5c, 0x464468, 0x4a486e, 0x4e4c72]),
    road_trim: Color::hex(0xd8b860),
    water: Water {
        is_lava: false,
        edge: Edge::Straight,
        ramp: ramp([0x143c8c, 0x1850a8, 0x2068c0, 0x3890dc]),
        foam: Color::hex(0x88c4f0),
        bank_ramp: ramp([0x242a45, 0x3f4b6b, 0x66799a, 0x8fa3bd]),
        rim: Color::hex(0xc0c8dc),
    },
    ice_ramp: ICE,
    growth: Growth::Nothing,
    tuftiness: 0.3,
    one_tree_in_places: 2,
    light: Light {
        shadow_px: (5, 6),
        shadow: [0.58, 0.58, 0.74],
        ambient: [0.84, 0.84, 0.96],
        glow: [0.46, 0.42, 0.24],
        pattern: Pattern::Spotlight,
    },
    weather: None,
    brick_chips: Color::hex(0xdc7c3c),
    steel_chips: Color::hex(0x8fa3bd),
};

/// A summer noon.
pub static MEADOW: Region = Region {
    ground: Ground::Grass,
    ground_ramp: ramp([0x4c9148, 0x5aa04a, 0x69ad4d, 0x7bba52, 0x90c75a]),
    road: Paving::Dirt,
    road_ramp: ramp([0xa67e4e, 0xbd9559, 0xcfab69, 0xdcbd7a]),
    road_trim: Color::hex(0xa3bd5c),
    water: Water {
        is_lava: false,
        edge: Edge::Worn,
        ramp: ramp([0x1c64a4, 0x2183bd, 0x2fa6cf, 0x62cfd8]),
        foam: Color::hex(0xeafcf4),
        bank_ramp: ramp([0x3a2226, 0x5e3a2e, 0x8a5a38, 0xb07c48]),
        rim: Color::hex(0xd8c888),
    },
    ice_ramp: ICE,
    growth: Growth::Ivy,
    tuftiness: 0.5,
    one_tree_in_places: 2,
    light: Light {
        shadow_px: (7, 6),
        shadow: [0.56, 0.64, 0.78],
        ambient: DAYLIGHT,
        glow: [0.5, 0.34, 0.0],
        pattern: Pattern::Clouds,
    },
    weather: Some(Weather {
        mote: Mote::Petal,
        count: 10,
        velocity_px_s: (26, 14),
        sway_px: 9,
        color: Color::hex(0xffe4ee),
        accent: Color::hex(0xff9cc0),
    }),
    brick_chips: Color::hex(0xc27046),
    steel_chips: Color::hex(0x8fa3bd),
};

/// A wet quay at dusk.
pub static HARBOUR: Region = Region {
    ground: Ground::Quay,
    ground_ramp: ramp([0x646c7c, 0x76808e, 0x7e8996, 0x87929e, 0x929ca8]),
    road: Paving::Asphalt,
    road_ramp: ramp([0x484e60, 0x565c6e, 0x5a6274, 0x606878]),
    road_trim: Color::hex(0xe0c060),
    water: Water {
        is_lava: false,
        edge: Edge::Straight,
        ramp: ramp([0x14508c, 0x1868a8, 0x2088c0, 0x60c8e0]),
        foam: Color::hex(0xc8ecf8),
        bank_ramp: ramp([0x181c34, 0x303a58, 0x4c5c7c, 0x66799a]),
        rim: Color::hex(0xd0d0c4),
    },
    ice_ramp: ICE,
    growth: Growth::Nothing,
    tuftiness: 0.3,
    one_tree_in_places: 2,
    light: Light {
        shadow_px: (6, 6),
        shadow: [0.55, 0.58, 0.72],
        ambient: [0.42, 0.46, 0.68],
        glow: [0.95, 0.62, 0.02],
        pattern: Pattern::FloorLamps,
    },
    weather: Some(Weather {
        mote: Mote::Rain,
        count: 16,
        velocity_px_s: (-70, 260),
        sway_px: 0,
        color: Color::hex(0xa8c8f0),
        accent: Color::hex(0x6484b8),
    }),
    brick_chips: Color::hex(0xc48c50),
    steel_chips: Color::hex(0x38a090),
};

/// Dunes and long shadows.
pub static DESERT: Region = Region {
    ground: Ground::Dunes,
    ground_ramp: ramp([0xdcb884, 0xe6c690, 0xeed49e, 0xf4e0ae, 0xfaecc2]),
    road: Paving::Highway,
    road_ramp: ramp([0xa88c74, 0xc0a484, 0xc8ad8c, 0xd0b694]),
    road_trim: Color::hex(0xfff4d8),
    water: Water {
        is_lava: false,
        edge: Edge::Worn,
        ramp: ramp([0x1890b0, 0x20b0bc, 0x48d0c4, 0x90ecd4]),
        foam: Color::hex(0xf4fff4),
        bank_ramp: ramp([0x5a3038, 0x8e5442, 0xc08450, 0xdca262]),
        rim: Color::hex(0xb4c070),
    },
    ice_ramp: ramp([0xb4ccc8, 0xc4d8d0, 0xd4e4d8, 0xe4f0e4, 0xffffff]),
    growth: Growth::Nothing,
    tuftiness: 0.2,
    one_tree_in_places: 1,
    light: Light {
        shadow_px: (18, 9),
        shadow: [0.7, 0.62, 0.72],
        ambient: DAYLIGHT,
        glow: [0.1, 0.06, 0.0],
        pattern: Pattern::Even,
    },
    weather: Some(Weather {
        mote: Mote::Sand,
        count: 14,
        velocity_px_s: (150, 26),
        sway_px: 4,
        color: Color::hex(0xfff8e0),
        accent: Color::hex(0xc8a070),
    }),
    brick_chips: Color::hex(0xdca262),
    steel_chips: Color::hex(0xa09cac),
};

/// Snow under a low sun.
pub static TUNDRA: Region = Region {
    ground: Ground::Snow,
    ground_ramp: ramp([0xc4d6ee, 0xd6e4f6, 0xe6f0fa, 0xf4f9fe, 0xffffff]),
    road: Paving::Ruts,
    road_ramp: ramp([0xb4c6e6, 0xd0def2, 0xdae6f6, 0xe2ecf8]),
    road_trim: Color::hex(0xa8bce0),
    water: Water {
        is_lava: false,
        edge: Edge::Worn,
        ramp: ramp([0x1c4884, 0x24589c, 0x3070b0, 0x58a0d0]),
        foam: Color::hex(0xe4f6ff),
        bank_ramp: ramp([0x4c74ac, 0x6c9ccc, 0x88bce0, 0xb4e4f2]),
        rim: Color::hex(0xffffff),
    },
    ice_ramp: ICE,
    growth: Growth::Snow,
    tuftiness: 0.22,
    one_tree_in_places: 1,
    light: Light {
        shadow_px: (10, 8),
        shadow: [0.7, 0.77, 0.92],
        ambient: [0.96, 0.97, 1.0],
        glow: [0.16, 0.05, -0.07],
        pattern: Pattern::LowSun,
    },
    weather: Some(Weather {
        mote: Mote::Flake,
        count: 30,
        velocity_px_s: (-12, 30),
        sway_px: 7,
        color: Color::hex(0xffffff),
        accent: Color::hex(0x9cb4dc),
    }),
    brick_chips: Color::hex(0x9c7c88),
    steel_chips: Color::hex(0x8fa3bd),
};

/// Ruins in the evening, under a canopy.
pub static JUNGLE: Region = Region {
    ground: Ground::Grass,
    ground_ramp: ramp([0x245c54, 0x28665a, 0x2e725c, 0x367e5e, 0x428a60]),
    road: Paving::Flagstones,
    road_ramp: ramp([0x38505c, 0x586878, 0x5e707c, 0x667880]),
    road_trim: Color::hex(0x4c8c54),
    water: Water {
        is_lava: false,
        edge: Edge::Worn,
        ramp: ramp([0x14566a, 0x1a7078, 0x28908c, 0x60c0a8]),
        foam: Color::hex(0xb8f0d8),
        bank_ramp: ramp([0x2a2438, 0x584c5c, 0x7c7060, 0x948468]),
        rim: Color::hex(0x5c7c54),
    },
    ice_ramp: ramp([0x4c8890, 0x589c9c, 0x68b0a8, 0x80c4b8, 0xd0f4e8]),
    growth: Growth::Moss,
    tuftiness: 0.4,
    one_tree_in_places: 2,
    light: Light {
        shadow_px: (10, 6),
        shadow: [0.58, 0.6, 0.76],
        ambient: [0.68, 0.68, 0.9],
        glow: [0.8, 0.34, -0.08],
        pattern: Pattern::Dapples,
    },
    weather: Some(Weather {
        mote: Mote::Firefly,
        count: 14,
        velocity_px_s: (3, -4),
        sway_px: 16,
        color: Color::hex(0xf4ffa0),
        accent: Color::hex(0xb8ff40),
    }),
    brick_chips: Color::hex(0xbcac80),
    steel_chips: Color::hex(0x6c9c90),
};

/// Iron plates, lit by lava. Its ice is spilt oil, and its bushes are steam.
pub static FOUNDRY: Region = Region {
    ground: Ground::Plates,
    ground_ramp: ramp([0x383a4c, 0x4c5064, 0x53586c, 0x5a6074, 0x6c7488]),
    road: Paving::Walkway,
    road_ramp: ramp([0x1e1c2c, 0x302e42, 0x38364c, 0x44425a]),
    road_trim: Color::hex(0xc8a848),
    water: Water {
        is_lava: true,
        edge: Edge::Straight,
        ramp: ramp([0xcf3526, 0xf7701c, 0xffae28, 0xffe661]),
        foam: Color::hex(0xfffbe0),
        bank_ramp: ramp([0x1a1424, 0x3a1428, 0x5a2024, 0x7d1c2c]),
        rim: Color::hex(0x4a4250),
    },
    ice_ramp: ramp([0x304c74, 0x3c5c88, 0x4c709c, 0x6088b0, 0xb0d4ec]),
    growth: Growth::Nothing,
    tuftiness: 0.3,
    one_tree_in_places: 2,
    light: Light {
        shadow_px: (5, 7),
        shadow: [0.55, 0.52, 0.66],
        ambient: [0.78, 0.74, 0.92],
        glow: [1.3, 0.4, -0.16],
        pattern: Pattern::FloorLamps,
    },
    weather: Some(Weather {
        mote: Mote::Ember,
        count: 18,
        velocity_px_s: (6, -34),
        sway_px: 6,
        color: Color::hex(0xffe661),
        accent: Color::hex(0xf7701c),
    }),
    brick_chips: Color::hex(0xa86a48),
    steel_chips: Color::hex(0x8fa3bd),
};
