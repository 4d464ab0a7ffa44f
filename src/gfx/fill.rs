//! Plain and outlined rectangles.

use fearless_simd::{Level, dispatch, prelude::*, u32x8};

use super::canvas::Block;
use super::{Canvas, Color, Pixel, Rect, blend};

impl Canvas<'_> {
    pub fn clear(&mut self, color: Color) {
        let simd = self.simd;
        if let Some(block) = self.block(self.clip()) {
            store(simd, block.joined(), color.pixel(), color.pixel());
        }
    }

    pub fn rect(&mut self, rect: Rect, color: Color) {
        let simd = self.simd;
        match (self.block(rect), color.a) {
            (None, _) | (_, 0) => {}
            (Some(block), 255) => store(simd, block.joined(), opaque(color), opaque(color)),
            (Some(block), _) => blend::color(simd, block, color.pixel()),
        }
    }

    /// The outermost pixels of `rect`.
    pub fn outline(&mut self, rect: Rect, color: Color) {
        if rect.w <= 2 || rect.h <= 2 {
            return self.rect(rect, color);
        }
        self.rect(rect.part(0, 0, rect.w, 1), color);
        self.rect(rect.part(0, rect.h - 1, rect.w, 1), color);
        self.rect(rect.part(0, 1, 1, rect.h - 2), color);
        self.rect(rect.part(rect.w - 1, 1, 1, rect.h - 2), color);
    }

    /// `rect` in `fill`, with its outermost pixels in `edge`.
    #[inline(always)]
    pub fn outlined_rect(&mut self, rect: Rect, fill: Color, edge: Color) {
        let simd = self.simd;
        let is_plain = fill.a & edge.a == 255 && rect.w > 2 && rect.h > 2;
        match self.block(rect) {
            None => {}
            Some(block)
                if is_plain && (block.width, block.height) == (rect.w as _, rect.h as _) =>
            {
                store(simd, block, opaque(fill), opaque(edge));
            }
            Some(_) => {
                self.outline(rect, edge);
                if !rect.is_empty() {
                    self.rect(rect.inset(1, 1), fill);
                }
            }
        }
    }
}

fn opaque(color: Color) -> Pixel {
    [color.r, color.g, color.b, 255]
}

/// Fills the block, with its outermost pixels in `edge`.
#[inline(always)]
fn store(level: Level, block: Block, fill: Pixel, edge: Pixel) {
    let Block { pixels, stride, width, height, .. } = block;
    let words = [fill, edge].map(u32::from_le_bytes);
    match STORE_NARROW.get(width - 1) {
        Some(store_narrow) => store_narrow(pixels, stride, height, words),
        None => store_wide(level, pixels, stride, (width, height), words),
    }
}

type StoreNarrow = fn(&mut [Pixel], usize, usize, [u32; 2]);

/// Most shapes are a few pixels wide. With the width known at compile time a row is a few plain
/// stores, which costs less than choosing an instruction set would.
const STORE_NARROW: [StoreNarrow; 16] = {
    macro_rules! for_widths {
        ($($width:literal)*) => { [$(store_narrow::<$width>),*] };
    }
    for_widths!(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16)
};

fn store_narrow<const WIDTH: usize>(
    pixels: &mut [Pixel],
    stride: usize,
    height: usize,
    [fill, edge]: [u32; 2],
) {
    let (border, mut inner) = ([edge; WIDTH], [fill; WIDTH]);
    (inner[0], inner[WIDTH - 1]) = (edge, edge);
    let last = (height - 1) * stride;
    let pixels = &mut pixels[..last + WIDTH];
    let mut put = |start: usize, row: [u32; WIDTH]| {
        pixels[start..][..WIDTH].copy_from_slice(&row.map(u32::to_le_bytes));
    };
    put(0, border);
    // `step_by` would divide.
    let mut start = stride;
    while start < last {
        put(start, inner);
        start += stride;
    }
    put(last, border);
}

fn store_wide(
    level: Level,
    pixels: &mut [Pixel],
    stride: usize,
    size: (usize, usize),
    words: [u32; 2],
) {
    #[inline(always)]
    fn store_with<S: Simd>(
        simd: S,
        pixels: &mut [Pixel],
        stride: usize,
        size: (usize, usize),
        words: [u32; 2],
    ) {
        if size.0 > 32 {
            store_rows::<S, S::u32s>(simd, pixels, stride, size, words);
        } else {
            store_rows::<S, u32x8<S>>(simd, pixels, stride, size, words);
        }
    }
    dispatch!(level, simd => store_with(simd, pixels, stride, size, words));
}

/// Rows must be longer than a vector. The last store overlaps the one before it: for short rows
/// that beats a loop with a remainder.
#[inline(always)]
fn store_rows<S: Simd, Words: SimdBase<S, Element = u32>>(
    simd: S,
    pixels: &mut [Pixel],
    stride: usize,
    (width, height): (usize, usize),
    [fill, edge]: [u32; 2],
) {
    let (fill, edge) = (Words::splat(simd, fill), Words::splat(simd, edge));
    let lane = Words::from_fn(simd, |index| index as u32);
    let left = lane.simd_eq(Words::splat(simd, 0)).select(edge, fill);
    let right = lane.simd_eq(Words::splat(simd, Words::LEN as u32 - 1)).select(edge, fill);
    let (pixels, stride, width) = (pixels.as_flattened_mut(), 4 * stride, 4 * width);
    for y in [0, height - 1].into_iter().take(height) {
        store_row(&mut pixels[y * stride..][..width], [edge; 3]);
    }
    for y in 1..height - 1 {
        store_row(&mut pixels[y * stride..][..width], [left, fill, right]);
    }
}

#[inline(always)]
fn store_row<S: Simd, Words: SimdBase<S, Element = u32>>(
    row: &mut [u8],
    [left, middle, right]: [Words; 3],
) {
    let (bytes, width) = (4 * Words::LEN, row.len());
    if width > 2 * bytes {
        // Stores that straddle cache lines take half as long again.
        let start = bytes - row.as_ptr().addr() % bytes / 4 * 4;
        for chunk in row[start..].chunks_exact_mut(bytes) {
            middle.to_bytes().store_slice(chunk);
        }
    }
    left.to_bytes().store_slice(&mut row[..bytes]);
    right.to_bytes().store_slice(&mut row[width - bytes..]);
}
