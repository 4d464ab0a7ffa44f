//! Texture without state: every number here depends only on a place and a seed.

use crate::gfx::Color;
use crate::view::art::scatter;

const SIDE: usize = 64;

/// Random fractions, which repeat in both directions.
static LATTICE: [[f32; SIDE]; SIDE] = {
    let mut lattice = [[0.0; SIDE]; SIDE];
    let mut index = 0;
    while index < SIDE * SIDE {
        let (x, y) = (index % SIDE, index / SIDE);
        lattice[y][x] = (scatter(x as i32, y as i32) % 1024) as f32 / 1024.0;
        index += 1;
    }
    lattice
};

/// From 0 up to 1, and unlike its neighbours'.
#[inline(always)]
pub fn grain(x: i32, y: i32, seed: i32) -> f32 {
    LATTICE[(y + seed * 23) as usize % SIDE][(x + seed * 11) as usize % SIDE]
}

/// From 0 up to 1, in hills and hollows about `size` apart. Neither `x` nor `y` is negative.
#[inline(always)]
pub fn smooth(x: i32, y: i32, size: f32, seed: i32) -> f32 {
    // Sheared, so that the lattice does not line up with the cells.
    let across = (x as f32 + y as f32 * 0.31) * (1.0 / size);
    let down = y as f32 * (1.0 / size);
    let (column, row) = (across as i32, down as i32);
    let ease = |part: f32| part * part * (3.0 - 2.0 * part);
    let rightward = ease(across - column as f32);
    let upper = lerp(grain(column, row, seed), grain(column + 1, row, seed), rightward);
    let lower = lerp(grain(column, row + 1, seed), grain(column + 1, row + 1, seed), rightward);
    lerp(upper, lower, ease(down - row as f32))
}

/// The same with finer detail on it.
#[inline(always)]
pub fn rough(x: i32, y: i32, size: f32, seed: i32) -> f32 {
    smooth(x, y, size, seed) * 0.68 + smooth(x, y, size * 0.33, seed + 1) * 0.32
}

/// Short upright strokes, from -0.5 to 0.5.
#[inline(always)]
pub fn blades(x: i32, y: i32) -> f32 {
    let stagger = (grain(x, 0, 1) * 4.0) as i32;
    grain(x, (y + stagger) / 3, 2) - 0.5
}

/// An ordered dither, from -0.5 to 0.5, for the seams between bands.
#[inline(always)]
pub fn dither(x: i32, y: i32) -> f32 {
    const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
    (f32::from(BAYER[y as usize % 4][x as usize % 4]) - 7.5) / 16.0
}

/// A place in a crazed surface.
pub struct Shard {
    /// From 0 up to 1, and the same all over one shard.
    pub tone: f32,
    /// About twice the distance to the nearest crack.
    pub margin_px: f32,
}

/// Neither `x` nor `y` is negative.
#[inline(always)]
pub fn shard(x: i32, y: i32, size: i32, seed: i32) -> Shard {
    let mut nearest = f32::MAX;
    let mut second = f32::MAX;
    let mut tone = 0.0;
    for corner in 0..4 {
        let column = x / size + corner % 2;
        let row = y / size + corner / 2;
        let dx = (column as f32 + (grain(column, row, seed) - 0.5) * 0.7) * size as f32 - x as f32;
        let dy = (row as f32 + (grain(column, row, seed + 1) - 0.5) * 0.7) * size as f32 - y as f32;
        let squared = dx * dx + dy * dy;
        second = second.min(squared.max(nearest));
        if squared < nearest {
            nearest = squared;
            tone = grain(column, row, seed + 2);
        }
    }
    Shard { tone, margin_px: second.sqrt() - nearest.sqrt() }
}

#[inline(always)]
pub fn lerp(from: f32, to: f32, part: f32) -> f32 {
    from + (to - from) * part
}

/// The step of `ramp` that `level` falls on, or the nearest.
#[inline(always)]
pub fn step(ramp: &[Color], level: f32) -> Color {
    ramp[(level as usize).min(ramp.len() - 1)]
}
