//! The pictures of things. They come from the sheets in `assets/sprites`; see `docs/art.md`.

pub mod badge;
pub mod devices;
pub mod flag;
pub mod frames;
pub mod palette;
pub mod perks;
pub mod sheet;
pub mod shell;
mod ship;
pub mod sign;
mod sprites;
pub mod tank;
mod tank_sheets;
#[cfg(test)]
mod tests;
pub mod things;

use crate::gfx::{Canvas, Color, Rect};
pub use sprites::Sprites;

/// A fixed, well-mixed number for a place: texture without state.
pub const fn scatter(x: i32, y: i32) -> u32 {
    let mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca77);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_add(0x27d4_eb2f).wrapping_mul(0x2c1b_3c6d);
    (mixed ^ (mixed >> 13)).wrapping_mul(0x297a_2d39) >> 8
}

/// Rises from 0 to 255 and falls again over `period` ticks.
pub const fn pulse(clock: u32, period: u32) -> u8 {
    const PEAK: u32 = 255;
    let phase = clock % period * 2 * PEAK / period;
    let level = if phase > PEAK { 2 * PEAK - phase } else { phase };
    level as u8
}

/// A plate lit from the top left.
pub fn bevel(canvas: &mut Canvas, rect: Rect, color: Color) {
    canvas.rect(rect, color.darker(85));
    canvas.rect(rect.part(0, 0, rect.w - 1, rect.h - 1), color.lighter(80));
    canvas.rect(rect.inset(1, 1), color);
}
