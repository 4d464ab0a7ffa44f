//! Barrels, wrecks, mines, crates, scrap, and what the objectives put on the field.

use std::sync::LazyLock;

use strum::VariantArray;

use super::frames::{Cell, Frames, lazy_frames, nearest};
use crate::gfx::{Canvas, Color};
use crate::rules::Special;
use crate::sim::Dir;

const WRECK_SIZES_PX: [i32; 3] = [20, 30, 40];
pub const FACTORY_DAMAGE_LEVELS: u8 = 3;

static BARREL: LazyLock<Frames> = lazy_frames!("things/barrel", columns: 2);
static WRECK: LazyLock<Frames> = lazy_frames!("things/wreck", columns: Dir::ALL.len());
static MINE: LazyLock<Frames> = lazy_frames!("things/mine", columns: 2);
static SPECIALS: LazyLock<Frames> =
    lazy_frames!("things/specials", columns: Special::VARIANTS.len());
static FACTORY: LazyLock<Frames> =
    lazy_frames!("things/factory", columns: FACTORY_DAMAGE_LEVELS.into());
static CONVOY: LazyLock<Frames> = lazy_frames!("things/convoy", columns: Dir::ALL.len());
static EXIT: LazyLock<Frames> = lazy_frames!("things/exit", columns: 2);
static TRAP: LazyLock<Frames> = lazy_frames!("things/trap", columns: 2);
static HULL: LazyLock<Frames> = lazy_frames!("things/hull", columns: 1);
static SCRAP: LazyLock<Frames> = lazy_frames!("things/scrap", columns: 4);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Thing {
    Barrel {
        is_lit: bool,
    },
    Wreck {
        size_px: i32,
        dir: Dir,
    },
    Mine {
        is_armed: bool,
    },
    Trap {
        is_lit: bool,
    },
    /// A ship's.
    Hull,
    Crate(Special),
    /// A special's icon by itself, and large.
    Icon(Special),
    Factory {
        damage: u8,
    },
    Convoy {
        dir: Dir,
        is_damaged: bool,
    },
    Exit {
        is_open: bool,
    },
    Scrap {
        shape: usize,
    },
}

impl Thing {
    pub const BARREL: Self = Self::Barrel { is_lit: false };
    pub const WRECK: Self = Self::Wreck { size_px: 30, dir: Dir::Up };
    pub const FACTORY: Self = Self::Factory { damage: 0 };
    pub const CONVOY: Self = Self::Convoy { dir: Dir::Right, is_damaged: false };
    pub const GEAR: Self = Self::Scrap { shape: 0 };

    fn place_in_sheet(self) -> (&'static Frames, Cell) {
        let in_top_row = |column: usize| Cell { column, row: 0 };
        match self {
            Self::Barrel { is_lit } => (&BARREL, in_top_row(is_lit.into())),
            Self::Wreck { size_px, dir } => {
                (&WRECK, Cell { column: dir as usize, row: nearest(WRECK_SIZES_PX, size_px) })
            }
            Self::Mine { is_armed } => (&MINE, in_top_row(is_armed.into())),
            Self::Trap { is_lit } => (&TRAP, in_top_row(is_lit.into())),
            Self::Hull => (&HULL, in_top_row(0)),
            Self::Crate(special) => (&SPECIALS, in_top_row(special as usize)),
            Self::Icon(special) => (&SPECIALS, Cell { column: special as usize, row: 1 }),
            Self::Factory { damage } => (&FACTORY, in_top_row(damage.into())),

            Self::Convoy { dir, is_damaged } => {
                (&CONVOY, Cell { column: dir as usize, row: is_damaged.into() })
            }
            Self::Exit { is_open } => (&EXIT, in_top_row(is_open.into())),
            Self::Scrap { shape } => (&SCRAP, in_top_row(shape % SCRAP.columns())),
        }
    }

    pub fn draw(self, canvas: &mut Canvas, center: (i32, i32)) {
        self.draw_faded(canvas, center, u8::MAX);
    }

    pub fn draw_faded(self, canvas: &mut Canvas, center: (i32, i32), alpha: u8) {
        let (frames, cell) = self.place_in_sheet();
        frames.draw_tinted(canvas, cell, center, Color::WHITE.faded(alpha));
    }
}
