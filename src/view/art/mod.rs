//! The pictures of things, painted by code so that they exist at every size.

pub mod badge;
pub mod flag;
pub mod palette;
pub mod ship;
pub mod tank;
pub mod tiles;

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::hash::Hash;

use crate::gfx::{Canvas, Color, Image, Rect};

/// A fixed, well-mixed number for a place: texture without state.
pub const fn scatter(x: i32, y: i32) -> u32 {
    let mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca77);
    let mixed = (mixed ^ mixed >> 15).wrapping_add(0x27d4_eb2f).wrapping_mul(0x2c1b_3c6d);
    (mixed ^ mixed >> 13).wrapping_mul(0x297a_2d39) >> 8
}

/// Rises from 0 to 255 and falls again over `period` ticks.
pub const fn pulse(clock: u32, period: u32) -> u8 {
    let phase = clock % period * 510 / period;
    (if phase > 255 { 510 - phase } else { phase }) as u8
}

/// A plate lit from the top left.
pub fn bevel(canvas: &mut Canvas, rect: Rect, color: Color) {
    canvas.rect(rect, color.darker(85));
    canvas.rect(rect.part(0, 0, rect.w - 1, rect.h - 1), color.lighter(80));
    canvas.rect(rect.inset(1, 1), color);
}

/// Sprites that are painted the first time they are needed.
struct Cache<K> {
    sprites: RefCell<HashMap<K, Image>>,
    bytes: Cell<usize>,
}

impl<K: Copy + Eq + Hash> Cache<K> {
    /// More than one match uses. Past it the cache starts afresh.
    const MOST_BYTES: usize = 2 << 20;

    fn new() -> Self {
        Self { sprites: RefCell::default(), bytes: Cell::new(0) }
    }

    fn clear(&self) {
        self.sprites.borrow_mut().clear();
        self.bytes.set(0);
    }

    fn draw(
        &self,
        canvas: &mut Canvas,
        key: K,
        at: (i32, i32),
        tint: Color,
        paint: fn(K) -> Image,
    ) {
        if self.bytes.get() > Self::MOST_BYTES {
            self.clear();
        }
        let mut sprites = self.sprites.borrow_mut();
        let sprite = sprites.entry(key).or_insert_with(|| {
            let sprite = paint(key);
            self.bytes.update(|bytes| bytes + sprite.bytes().len());
            sprite
        });
        canvas.tinted(sprite, at, tint);
    }
}
