//! Source-over blending, a vector at a time, with the instruction set chosen at run time.
//!
//! A row's last vector overhangs it. Its extra lanes are made transparent, and blending with a
//! transparent pixel changes nothing, so there is no scalar loop for the remainder.

use fearless_simd::{Level, dispatch, prelude::*};

use super::Pixel;
use super::block::Block;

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
        let (even, odd) = (self.even * other.even + 128, self.odd * other.odd + 128);
        Self { even: (even + (even >> 8)) >> 8, odd: (odd + (odd >> 8)) >> 8 }
    }

    #[inline(always)]
    fn blend_onto(self, simd: S, below: &mut [Pixel]) {
        let alpha = self.odd.bitcast::<S::u32s>() >> 16;
        let rest = (alpha | (alpha << 16)).bitcast::<S::u16s>() ^ 0xff;
        let shown = Self::new(load(simd, below)).times(Self { even: rest, odd: rest });
        let blended: S::u8s = ((self.even + shown.even) | ((self.odd + shown.odd) << 8)).bitcast();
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

struct Picture<'a> {
    pixels: &'a [Pixel],
    stride: usize,
}

struct Tinted<'a>(Picture<'a>, Pixel);

/// One colour, covering each pixel by as much as its byte says.
struct Masked<'a> {
    coverage: &'a [u8],
    stride: usize,
    pixel: Pixel,
}

impl<S: Simd> Source<S> for Flat {
    #[inline(always)]
    fn at(&self, simd: S, _: usize, _: usize, keep: S::u8s) -> Wide<S> {
        Wide::new(splat(simd, self.0) & keep)
    }
}

impl<S: Simd> Source<S> for Picture<'_> {
    #[inline(always)]
    fn at(&self, simd: S, x: usize, y: usize, keep: S::u8s) -> Wide<S> {
        Wide::new(load(simd, &self.pixels[y * self.stride + x..]) & keep)
    }
}

impl<S: Simd> Source<S> for Tinted<'_> {
    #[inline(always)]
    fn at(&self, simd: S, x: usize, y: usize, keep: S::u8s) -> Wide<S> {
        self.0.at(simd, x, y, keep).times(Wide::new(splat(simd, self.1)))
    }
}

impl<S: Simd> Source<S> for Masked<'_> {
    #[inline(always)]
    fn at(&self, simd: S, x: usize, y: usize, keep: S::u8s) -> Wide<S> {
        let bytes = &self.coverage[y * self.stride + x..][..S::u32s::LEN];
        let coverage = S::u32s::from_fn(simd, |lane| bytes[lane].into());
        let both: S::u16s = ((coverage | (coverage << 16)) & keep.bitcast::<S::u32s>()).bitcast();
        Wide { even: both, odd: both }.times(Wide::new(splat(simd, self.pixel)))
    }
}

#[inline(always)]
fn blend_block<S: Simd>(simd: S, block: Block, source: impl Source<S>) {
    const KEEP: [[Pixel; MOST_LANES]; 2] = [[[255; 4]; MOST_LANES], [[0; 4]; MOST_LANES]];
    let lanes = S::u32s::LEN;
    let last = (block.width - 1) / lanes * lanes;
    let keep_some = load(simd, &KEEP.as_flattened()[MOST_LANES + last - block.width..]);
    let keep_all = splat(simd, [255; 4]);
    for y in 0..block.height {
        let (whole, rest) = block.pixels[y * block.stride..].split_at_mut(last);
        for (index, below) in whole.chunks_exact_mut(lanes).enumerate() {
            source.at(simd, index * lanes, y, keep_all).blend_onto(simd, below);
        }
        let above = source.at(simd, last, y, keep_some);
        if rest.len() >= lanes {
            above.blend_onto(simd, rest);
        } else {
            // The canvas ends within this vector.
            let mut below = [[0; 4]; MOST_LANES];
            below[..rest.len()].copy_from_slice(rest);
            above.blend_onto(simd, &mut below);
            rest.copy_from_slice(&below[..rest.len()]);
        }
    }
}

pub fn color(level: Level, block: Block, pixel: Pixel) {
    dispatch!(level, simd => blend_block(simd, block.joined(), Flat(pixel)));
}

pub fn image(level: Level, block: Block, (pixels, stride): (&[Pixel], usize), tint: Pixel) {
    let picture = Picture { pixels, stride };
    if tint == [255; 4] {
        dispatch!(level, simd => blend_block(simd, block, picture));
    } else {
        dispatch!(level, simd => blend_block(simd, block, Tinted(picture, tint)));
    }
}

pub fn mask(level: Level, block: Block, (coverage, stride): (&[u8], usize), pixel: Pixel) {
    dispatch!(level, simd => blend_block(simd, block, Masked { coverage, stride, pixel }));
}
