//! Power-ups' badges.

use std::sync::LazyLock;

use strum::VariantArray;

use super::frames::{Cell, Drawing, Frames, lazy_frames};
use crate::gfx::Color;
use crate::rules::PowerUp;

const ICON_PX: i32 = 20;
/// Classic's pickups are this small, and have the letters of its original.
const LABEL_PX: i32 = 15;

static ICONS: LazyLock<Frames> = lazy_frames!("power-ups/icons", columns: PowerUp::VARIANTS.len());
static LABELS: LazyLock<Frames> =
    lazy_frames!("power-ups/labels", columns: PowerUp::VARIANTS.len());

/// Of its glow, and of the words and sparks when it is taken.
pub const fn color(kind: PowerUp) -> Color {
    match kind {
        PowerUp::Grow => Color::hex(0xffd23e),
        PowerUp::Shrink => Color::hex(0xff80c0),
        PowerUp::Life => Color::hex(0xff8a5c),
        PowerUp::Speed => Color::hex(0xc42cc4),
        PowerUp::Shell => Color::hex(0x8c9cc8),
        PowerUp::Reload => Color::hex(0x9c64dc),
        PowerUp::Shield => Color::hex(0x3068e0),
        PowerUp::Freeze => Color::hex(0x48a8e8),
        PowerUp::Bomb => Color::hex(0xffb02c),
        PowerUp::Fortify => Color::hex(0xc87828),
    }
}

pub(super) fn drawing(kind: PowerUp, size_px: i32) -> Drawing {
    let cell = Cell { column: kind as usize, row: 0 };
    if size_px == LABEL_PX {
        Drawing { frames: &LABELS, cell, size_px: LABEL_PX }
    } else {
        Drawing { frames: &ICONS, cell, size_px: ICON_PX }
    }
}
