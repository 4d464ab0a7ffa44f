//! Small signs, flames and rings, which must show on light ground and on dark.

use std::sync::LazyLock;

use super::frames::{Cell, Frames, lazy_frames};
use super::palette::INK;
use crate::gfx::{Canvas, Color};
use crate::sim::Dir;

const FIRE_TICKS_A_FRAME: u32 = 4;

static SIGNS: LazyLock<Frames> = lazy_frames!("effects/signs", columns: 4);
static FIRE: LazyLock<Frames> = lazy_frames!("effects/fire", columns: 8);

#[derive(Clone, Copy)]
pub enum Sign {
    Star,
    SmallStar,
    Glint,
    Ice,
    Alert,
    Crosshair,
    Armour,
    Arrow(Dir),
}

impl Sign {
    pub fn draw(self, canvas: &mut Canvas, center: (i32, i32)) {
        let cell = match self {
            Self::Star => Cell { column: 0, row: 0 },
            Self::SmallStar => Cell { column: 1, row: 0 },
            Self::Glint => Cell { column: 2, row: 0 },
            Self::Ice => Cell { column: 3, row: 0 },
            Self::Alert => Cell { column: 0, row: 1 },
            Self::Crosshair => Cell { column: 1, row: 1 },
            Self::Armour => Cell { column: 2, row: 1 },
            Self::Arrow(dir) => Cell { column: dir as usize, row: 2 },
        };
        SIGNS.draw(canvas, cell, center);
    }
}

/// In the order of their rows.
#[derive(Clone, Copy)]
pub enum Fire {
    Small,
    Large,
    Huge,
}

impl Fire {
    pub fn draw(self, canvas: &mut Canvas, foot: (i32, i32), clock: u32) {
        let column = (clock / FIRE_TICKS_A_FRAME) as usize % FIRE.columns();
        FIRE.draw(canvas, Cell { column, row: self as usize }, foot);
    }
}

/// A bright ring in a dark one.
pub fn draw_ring(canvas: &mut Canvas, center: (i32, i32), radius: i32, color: Color) {
    let edge = color.mix(INK, 170);
    canvas.ring(center, radius, edge);
    canvas.ring(center, radius - 1, color);
    canvas.ring(center, radius - 2, color.lighter(130));
}
