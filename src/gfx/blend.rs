//! Source-over blending, a vector at a time, with the instruction set chosen at run time.
//!
//! A row's last vector overhangs it. Its extra lanes are made transparent, and blending with a
//! transparent pixel changes nothing, so there is no scalar loop for the remainder.

use fearless_simd::{Level, dispatch, prelude::*, u8x32, u16x16, u32x8};

use super::Pixel;
use super::canvas::Block;

pub const LANES: usize = 8;

/// Pixels with each channel widened to 16 bits: red and blue in `even`, green and alpha in `odd`.
#[derive(Clone, Copy)]
struct Wide<S: Simd> {
    even: u16x16<S>,
    odd: u16x16<S>,
}

impl<S: Simd> Wide<S> {
    #[inline(always)]
    fn new(bytes: u8x32<S>) -> Self {
        let pairs: u16x16<S> = bytes.bitcast();
        Self { even: pairs & 0xff, odd: pairs >> 8 }
    }

    /// Each channel times the other's, over 255 and rounded.
    #[inline(always)]
    fn times(self, other: Self) -> Self {
        let (even, odd) = (self.even * other.even + 128, self.odd * other.odd + 128);
        Self { even: (even + (even >> 8)) >> 8, odd: (odd + (odd >> 8)) >> 8 }
    }

    #[inline(always)]
    fn over(self, below: Self) -> u8x32<S> {
        let alpha: u32x8<S> = self.odd.bitcast::<u32x8<S>>() >> 16;
        let rest = (alpha | (alpha << 16)).bitcast::<u16x16<S>>() ^ 0xff;
        let shown = below.times(Self { even: rest, odd: rest });
        ((self.even + shown.even) | ((self.odd + shown.odd) << 8)).bitcast()
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, pixels: &[Pixel]) -> u8x32<S> {
    u8x32::from_slice(simd, pixels[..LANES].as_flattened())
}

#[inline(always)]
fn splat<S: Simd>(simd: S, pixel: Pixel) -> u8x32<S> {
    u32x8::splat(simd, u32::from_le_bytes(pixel)).bitcast()
}

/// Blends `shade(source(column, row))` over every vector of the block.
#[inline(always)]
fn blend_block<S: Simd>(
    simd: S,
    block: Block,
    source: impl Fn(usize, usize) -> u8x32<S>,
    shade: impl Fn(Wide<S>) -> Wide<S>,
) {
    const KEEP: [[Pixel; LANES]; 2] = [[[255; 4]; LANES], [[0; 4]; LANES]];
    let last = (block.width - 1) / LANES * LANES;
    let keep = load(simd, &KEEP.as_flattened()[last + LANES - block.width..]);
    for y in 0..block.height {
        let (whole, rest) = block.pixels[y * block.stride..].split_at_mut(last);
        for (index, below) in whole.as_chunks_mut::<LANES>().0.iter_mut().enumerate() {
            let above = shade(Wide::new(source(index * LANES, y)));
            above.over(Wide::new(load(simd, below))).store_slice(below.as_flattened_mut());
        }
        let above = shade(Wide::new(source(last, y) & keep));
        if let Some(below) = rest.first_chunk_mut::<LANES>() {
            above.over(Wide::new(load(simd, below))).store_slice(below.as_flattened_mut());
        } else {
            // The canvas ends within this vector.
            let mut below = [[0; 4]; LANES];
            below[..rest.len()].copy_from_slice(rest);
            above.over(Wide::new(load(simd, &below))).store_slice(below.as_flattened_mut());
            rest.copy_from_slice(&below[..rest.len()]);
        }
    }
}

pub fn color(level: Level, block: Block, pixel: Pixel) {
    dispatch!(level, simd => color_with(simd, block, pixel));
}

pub fn image(level: Level, block: Block, source: (&[Pixel], usize), tint: Pixel) {
    dispatch!(level, simd => image_with(simd, block, source, tint));
}

#[inline(always)]
fn color_with<S: Simd>(simd: S, block: Block, pixel: Pixel) {
    let color = splat(simd, pixel);
    blend_block(
        simd,
        block,
        #[inline(always)]
        |_, _| color,
        #[inline(always)]
        |above| above,
    );
}

#[inline(always)]
fn image_with<S: Simd>(simd: S, block: Block, (pixels, stride): (&[Pixel], usize), tint: Pixel) {
    if tint == [255; 4] {
        blend_block(
            simd,
            block,
            #[inline(always)]
            |x, y| load(simd, &pixels[y * stride + x..]),
            #[inline(always)]
            |above| above,
        );
    } else {
        let tint = Wide::new(splat(simd, tint));
        blend_block(
            simd,
            block,
            #[inline(always)]
            |x, y| load(simd, &pixels[y * stride + x..]),
            #[inline(always)]
            |above| above.times(tint),
        );
    }
}
