//! Plain and outlined rectangles.

use fearless_simd::{Level, dispatch, prelude::*, u32x8};

use super::block::Block;
use super::{Canvas, Color, Pixel, Rect, blend};

impl Canvas<'_> {
    pub fn clear(&mut self, color: Color) {
        let simd = self.simd;
        if let Some(block) = self.block(self.clip()) {
            store(simd, block.joined(), color.pixel());
        }
    }

    pub fn rect(&mut self, rect: Rect, color: Color) {
        let simd = self.simd;
        // Binding the block before the match spills it to the stack, which slows small rects.
        match self.block(rect) {
            Some(block) if color.a == 255 => store(simd, block.joined(), opaque(color)),
            Some(block) if color.a > 0 => blend::color(simd, block, color.pixel()),
            _ => {}
        }
    }

    /// The outermost pixels of `rect`.
    pub fn outline(&mut self, rect: Rect, color: Color) {
        if rect.w <= 2 || rect.h <= 2 {
            self.rect(rect, color);
            return;
        }
        self.rect(rect.part(0, 0, rect.w, 1), color);
        self.rect(rect.part(0, rect.h - 1, rect.w, 1), color);
        self.rect(rect.part(0, 1, 1, rect.h - 2), color);
        self.rect(rect.part(rect.w - 1, 1, 1, rect.h - 2), color);
    }
}

fn opaque(color: Color) -> Pixel {
    [color.r, color.g, color.b, 255]
}

/// Fills the block without blending.
#[inline(always)]
fn store(level: Level, block: Block, pixel: Pixel) {
    match STORE_NARROW.get(block.width - 1) {
        Some(store_narrow) => store_narrow(block.pixels, block.stride, block.height, pixel),
        None => store_wide(level, block, pixel),
    }
}

type StoreNarrow = fn(pixels: &mut [Pixel], stride: usize, height: usize, pixel: Pixel);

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
    pixel: Pixel,
) {
    let row = [u32::from_le_bytes(pixel); WIDTH].map(u32::to_le_bytes);
    for y in 0..height {
        pixels[y * stride..][..WIDTH].copy_from_slice(&row);
    }
}

fn store_wide(level: Level, block: Block, pixel: Pixel) {
    /// Wider rows than this are stored with the machine's widest vectors.
    const SHORT_ROW_PX: usize = 32;

    #[inline(always)]
    fn store_with<S: Simd>(simd: S, block: Block, word: u32) {
        if block.width > SHORT_ROW_PX {
            store_rows(block, S::u32s::splat(simd, word));
        } else {
            store_rows(block, u32x8::splat(simd, word));
        }
    }
    dispatch!(level, simd => store_with(simd, block, u32::from_le_bytes(pixel)));
}

/// Rows must be longer than a vector. The stores at a row's ends overlap those between: for short
/// rows that beats a loop with a remainder.
#[inline(always)]
fn store_rows<S: Simd, Words: SimdBase<S, Element = u32>>(block: Block, words: Words) {
    let vector = words.to_bytes();
    let vector_bytes = size_of::<Pixel>() * Words::LEN;
    for y in 0..block.height {
        let row = block.pixels[y * block.stride..][..block.width].as_flattened_mut();
        if row.len() > 2 * vector_bytes {
            // Stores that straddle cache lines take half as long again.
            let misaligned_pixels = row.as_ptr().addr() % vector_bytes / size_of::<Pixel>();
            let aligned = vector_bytes - misaligned_pixels * size_of::<Pixel>();
            for chunk in row[aligned..].chunks_exact_mut(vector_bytes) {
                vector.store_slice(chunk);
            }
        }
        let last = row.len() - vector_bytes;
        vector.store_slice(&mut row[..vector_bytes]);
        vector.store_slice(&mut row[last..]);
    }
}
