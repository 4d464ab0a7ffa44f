//! The flag: waving, or fallen.

use std::sync::LazyLock;

use super::frames::{Cell, Frames, lazy_frames, nearest};
use crate::gfx::{Canvas, Rect};

/// The fallen flag comes after these.
const WAVING_FRAMES: usize = 8;
const TICKS_A_FRAME: u32 = 7;

const SIZES_PX: [i32; 6] = [15, 20, 30, 40, 60, 80];
static SHEETS: [LazyLock<Frames>; SIZES_PX.len()] = [
    lazy_frames!("flag/15", columns: WAVING_FRAMES + 1),
    lazy_frames!("flag/20", columns: WAVING_FRAMES + 1),
    lazy_frames!("flag/30", columns: WAVING_FRAMES + 1),
    lazy_frames!("flag/40", columns: WAVING_FRAMES + 1),
    lazy_frames!("flag/60", columns: WAVING_FRAMES + 1),
    lazy_frames!("flag/80", columns: WAVING_FRAMES + 1),
];

/// Draws the flag of the nearest size in the middle of `rect`.
pub fn draw(canvas: &mut Canvas, rect: Rect, fallen: bool, clock: u32) {
    let waving = (clock / TICKS_A_FRAME) as usize % WAVING_FRAMES;
    let column = if fallen { WAVING_FRAMES } else { waving };
    SHEETS[nearest(SIZES_PX, rect.w)].draw(canvas, Cell { column, row: 0 }, rect.center());
}
