//! The ways in which the cabinet can be dressed.

use strum::VariantArray;

use crate::gfx::Color;
use crate::rules::Theme;
use crate::sim::{Field, Scene};
use crate::view::art::palette::INK;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Skin {
    Meadow,
    Harbour,
    Desert,
    Tundra,
    Jungle,
    Foundry,
    Wood,
    Arena,
    Space,
}

/// The shades of a wall and its panels, from darkest to lightest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tones {
    pub well: Color,
    pub plate: Color,
    pub wall: Color,
    pub shade: Color,
    pub rim: Color,
    pub shine: Color,
    pub text: Color,
}

impl Tones {
    pub const MENU: Self = Self::between(Color::hex(0x161a38), Color::hex(0x4a56a0));

    const fn between(plate: Color, rim: Color) -> Self {
        Self {
            well: plate.darker(85),
            plate,
            wall: plate.mix(rim, 55),
            shade: plate.mix(rim, 125),
            rim,
            shine: rim.lighter(65),
            text: rim.lighter(135),
        }
    }

    /// With a rim of another colour.
    pub const fn rimmed(self, rim: Color) -> Self {
        Self { shade: rim.mix(INK, 110), rim, shine: rim.lighter(120), ..self }
    }
}

impl Skin {
    pub const fn of_theme(theme: Theme) -> Self {
        match theme {
            Theme::Meadow => Self::Meadow,
            Theme::Harbour => Self::Harbour,
            Theme::Desert => Self::Desert,
            Theme::Tundra => Self::Tundra,
            Theme::Jungle => Self::Jungle,
            Theme::Foundry => Self::Foundry,
            Theme::Wood => Self::Wood,
            Theme::Arena => Self::Arena,
        }
    }

    pub const fn of_scene(scene: &Scene) -> Self {
        match &scene.field {
            Field::Battle(battle) => Self::of_theme(battle.theme),
            Field::Space(_) => Self::Space,
        }
    }

    pub const fn tones(self) -> Tones {
        const fn between(plate: u32, rim: u32) -> Tones {
            Tones::between(Color::hex(plate), Color::hex(rim))
        }
        match self {
            Self::Meadow => between(0x10282e, 0x3a8064),
            Self::Harbour => between(0x101c3a, 0x3868a4),
            Self::Desert => between(0x341c24, 0xac6c40),
            Self::Tundra => between(0x18284c, 0x5c8cc4),
            Self::Jungle => between(0x14201e, 0x5c7c38),
            Self::Foundry => between(0x20141e, 0x8c4440),
            Self::Wood => between(0x2a1a1c, 0x946038),
            Self::Arena => between(0x1a1c2c, 0x5c6890),
            Self::Space => between(0x161030, 0x6448a8),
        }
    }

    /// A vista that repeats sideways, then a landmark, then a trimming.
    pub(super) const fn sheet_png(self) -> &'static [u8] {
        match self {
            Self::Meadow => include_bytes!("../../../assets/cabinet/meadow.png"),
            Self::Harbour => include_bytes!("../../../assets/cabinet/harbour.png"),
            Self::Desert => include_bytes!("../../../assets/cabinet/desert.png"),
            Self::Tundra => include_bytes!("../../../assets/cabinet/tundra.png"),
            Self::Jungle => include_bytes!("../../../assets/cabinet/jungle.png"),
            Self::Foundry => include_bytes!("../../../assets/cabinet/foundry.png"),
            Self::Wood => include_bytes!("../../../assets/cabinet/wood.png"),
            Self::Arena => include_bytes!("../../../assets/cabinet/arena.png"),
            Self::Space => include_bytes!("../../../assets/cabinet/space.png"),
        }
    }
}
