//! Source-over blending, a vector at a time, with the instruction set chosen at run time.
//!
//! A row's last vector overhangs it. Its extra lanes are made transparent, and blending with a
//! transparent pixel changes nothing, so there is no scalar loop for the remainder.

use fearless_simd::{Level, dispatch, prelude::*};

use super::block::{Block, Rows};
use super::{Color, Pixel, TRANSPARENT};

/// The pixels in the widest vector of any machine.
pub const MOST_LANES: usize = 16;

/// Pixels with each channel widened to 16 bits: red and blue in `even`, green and alpha in `odd`.
#[derive(Clone, Copy)]
struct Wide<S: Simd> {
    even: S::u16s,
    odd: S::u16s,
}

impl<S: Simd> Wide<S> {
    #[inline(always)]
    fn new(bytes: S::u8s) -> Self {
        let pairs: S::u16s = bytes.bitcast();
        Self { even: pairs & 0xff, odd: pairs >> 8 }
    }

    /// Each channel times the other's, over 255 and rounded.
    #[inline(always)]
    fn times(self, other: Self) -> Self {
        let even = self.even * other.even + 128;
        let odd = self.odd * other.odd + 128;
        Self { even: (even + (even >> 8)) >> 8, odd: (odd + (odd >> 8)) >> 8 }
    }

    #[inline(always)]
    fn blend_onto(self, simd: S, below: &mut [Pixel]) {
        let alpha = self.odd.bitcast::<S::u32s>() >> 16;
        let transparency = (alpha | (alpha << 16)).bitcast::<S::u16s>() ^ 0xff;
        let transparency = Self { even: transparency, odd: transparency };
        let showing_through = Self::new(load(simd, below)).times(transparency);
        let even = self.even + showing_through.even;
        let odd = self.odd + showing_through.odd;
        let blended: S::u8s = (even | (odd << 8)).bitcast();
        blended.store_slice(below[..S::u32s::LEN].as_flattened_mut());
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, pixels: &[Pixel]) -> S::u8s {
    S::u8s::from_slice(simd, pixels[..S::u32s::LEN].as_flattened())
}

#[inline(always)]
fn splat<S: Simd>(simd: S, pixel: Pixel) -> S::u8s {
    S::u32s::splat(simd, u32::from_le_bytes(pixel)).bitcast()
}

/// Where the pixels that are blended on come from.
trait Source<S: Simd> {
    /// The vector at (`x`, `y`), with the lanes that `keep` lacks made transparent.
    fn at(&self, simd: S, x: usize, y: usize, keep: S::u8s) -> Wide<S>;
}

struct Flat(Pixel);

struct Tinted<'a> {
    image: Rows<'a, Pixel>,
    tint: Pixel,
}

/// One colour, covering each pixel by as much as its byte says.
struct Masked<'a> {
    coverage: Rows<'a, u8>,
    pixel: Pixel,
}

impl<S: Simd> Source<S> for Flat {
    #[inline(always)]
    fn at(&self, simd: S, _: usize, _: usize, keep: S::u8s) -> Wide<S> {
        Wide::new(splat(simd, self.0) & keep)
    }
}

impl<S: Simd> Source<S> for Rows<'_, Pixel> {
    #[inline(always)]
    fn at(&self, simd: S, x: usize, y: usize, keep: S::u8s) -> Wide<S> {
        Wide::new(load(simd, &self.values[y * self.stride + x..]) & keep)
    }
}

impl<S: Simd> Source<S> for Tinted<'_> {
    #[inline(always)]
    fn at(&self, simd: S, x: usize, y: usize, keep: S::u8s) -> Wide<S> {
        self.image.at(simd, x, y, keep).times(Wide::new(splat(simd, self.tint)))
    }
}

impl<S: Simd> Source<S> for Masked<'_> {
    #[inline(always)]
    fn at(&self, simd: S, x: usize, y: usize, keep: S::u8s) -> Wide<S> {
        let bytes = &self.coverage.values[y * self.coverage.stride + x..][..S::u32s::LEN];
        let coverage = S::u32s::from_fn(simd, |lane| bytes[lane].into());
        let both: S::u16s = ((coverage | (coverage << 16)) & keep.bitcast::<S::u32s>()).bitcast();
        Wide { even: both, odd: both }.times(Wide::new(splat(simd, self.pixel)))
    }
}

#[inline(always)]
fn blend_block<S: Simd>(simd: S, block: Block, source: impl Source<S>) {
    const KEEP: Pixel = [255; 4];
    /// A vector loaded from across the middle of this keeps only its first lanes.
    const KEEP_THEN_DROP: [[Pixel; MOST_LANES]; 2] = [[KEEP; _], [TRANSPARENT; _]];
    let lanes = S::u32s::LEN;
    let last_x = (block.width - 1) / lanes * lanes;
    let last_width = block.width - last_x;
    let keep_last = load(simd, &KEEP_THEN_DROP.as_flattened()[MOST_LANES - last_width..]);
    let keep_all = splat(simd, KEEP);
    for y in 0..block.height {
        let (whole, rest) = block.pixels[y * block.stride..].split_at_mut(last_x);
        for (index, below) in whole.chunks_exact_mut(lanes).enumerate() {
            source.at(simd, index * lanes, y, keep_all).blend_onto(simd, below);
        }
        let above = source.at(simd, last_x, y, keep_last);
        if rest.len() >= lanes {
            above.blend_onto(simd, rest);
        } else {
            // The canvas ends within this vector.
            let mut below = [TRANSPARENT; MOST_LANES];
            below[..rest.len()].copy_from_slice(rest);
            above.blend_onto(simd, &mut below);
            rest.copy_from_slice(&below[..rest.len()]);
        }
    }
}

pub fn color(level: Level, block: Block, pixel: Pixel) {
    dispatch!(level, simd => blend_block(simd, block.joined(), Flat(pixel)));
}

pub fn image(level: Level, block: Block, image: Rows<Pixel>, tint: Pixel) {
    if tint == Color::WHITE.pixel() {
        dispatch!(level, simd => blend_block(simd, block, image));
    } else {
        dispatch!(level, simd => blend_block(simd, block, Tinted { image, tint }));
    }
}

pub fn mask(level: Level, block: Block, coverage: Rows<u8>, pixel: Pixel) {
    dispatch!(level, simd => blend_block(simd, block, Masked { coverage, pixel }));
}
