//! Scaling the frame to any size of screen.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*};

use super::{Pixel, Rect};

/// Two channels of a pixel, with room above each for sums and products.
pub(super) const PAIR: u32 = 0x00ff_00ff;

/// Scales a square RGBA frame to `0x00RRGGBB` pixels. Only a pixel that straddles two of the
/// frame's is blended, so the picture stays sharp and even at any size.
pub struct Scaler {
    source_side: usize,
    /// For each output row or column, and one more: the first source pixel under it.
    firsts: Vec<u16>,
    /// For each, out of 256, the share of the source pixel that the next one starts in.
    shares: Vec<u32>,
    picked: Vec<Pixel>,
    /// The source rows that the output row lies between, at the output's width.
    widened: [Vec<u32>; 2],
}

impl Scaler {
    pub fn new(source_side: usize, side: usize) -> Self {
        let first = |index: usize| (index * source_side / side.max(1)).min(source_side - 1);
        let share = |index: usize| {
            let beyond = ((index + 1) * source_side).saturating_sub((first(index) + 1) * side);
            (beyond * 256 / source_side) as u32
        };
        Self {
            source_side,
            firsts: (0..=side).map(|index| first(index) as u16).collect(),
            shares: (0..side).map(share).collect(),
            picked: vec![[0; 4]; side + 1],
            widened: [vec![0; side], vec![0; side]],
        }
    }

    /// Writes the frame's `area` to the picture at the start of `screen`, whose rows are `stride`
    /// apart.
    pub fn scale(&mut self, frame: &[Pixel], area: Rect, screen: &mut [u32], stride: usize) {
        // The loops are plain, and the compiler vectorises them for each instruction set.
        dispatch!(Level::new(), simd => self.scale_with(simd, frame, area, screen, stride));
    }

    /// The output rows or columns that show any of the source's from `start` up to `end`.
    fn showing(&self, start: i32, end: i32) -> Range<usize> {
        let before = |firsts: &[u16], at| firsts.partition_point(|&first| i32::from(first) < at);
        let side = self.shares.len();
        let from = before(&self.firsts[1..], start);
        from..before(&self.firsts[..side], end).max(from)
    }

    #[inline(always)]
    fn scale_with<S: Simd>(
        &mut self,
        _: S,
        frame: &[Pixel],
        area: Rect,
        screen: &mut [u32],
        stride: usize,
    ) {
        let (columns, source_side) = (self.showing(area.x, area.right()), self.source_side);
        let source_row = |y: u16| &frame[usize::from(y) * source_side..][..source_side];
        let mut held = [None; 2];
        for y in self.showing(area.y, area.bottom()) {
            let row = &mut screen[y * stride..][columns.clone()];
            if self.shares.len() == source_side {
                for (pixel, &source) in
                    row.iter_mut().zip(&source_row(self.firsts[y])[columns.start..])
                {
                    *pixel = repacked(source);
                }
                continue;
            }
            if held[1] == Some(self.firsts[y]) {
                held.swap(0, 1);
                self.widened.swap(0, 1);
            }
            let share = self.shares[y];
            for (slot, held) in held.iter_mut().enumerate().take(1 + usize::from(share > 0)) {
                let wanted = self.firsts[y + slot];
                if held.replace(wanted) != Some(wanted) {
                    self.widen(source_row(wanted), &columns, slot);
                }
            }
            let [upper, lower] = &self.widened;
            if share == 0 {
                row.copy_from_slice(&upper[..row.len()]);
                continue;
            }
            for (pixel, (&upper, &lower)) in row.iter_mut().zip(upper.iter().zip(lower)) {
                *pixel = mix(upper, lower, share);
            }
        }
    }

    /// Picking and blending are separate loops because only the second can be vectorised.
    #[inline(always)]
    fn widen(&mut self, source: &[Pixel], columns: &Range<usize>, slot: usize) {
        for (pixel, &x) in self.picked.iter_mut().zip(&self.firsts[columns.start..=columns.end]) {
            *pixel = source[usize::from(x)];
        }
        let pairs = self.picked.iter().zip(&self.picked[1..]).zip(&self.shares[columns.clone()]);
        for (pixel, ((&first, &next), &share)) in self.widened[slot].iter_mut().zip(pairs) {
            *pixel = mix(repacked(first), repacked(next), share);
        }
    }
}

#[inline(always)]
fn repacked(pixel: Pixel) -> u32 {
    u32::from_be_bytes(pixel) >> 8
}

#[inline(always)]
fn mix(first: u32, second: u32, share: u32) -> u32 {
    let keep = 256 - share;
    let red_blue = ((first & PAIR) * keep + (second & PAIR) * share) >> 8 & PAIR;
    let green = ((first & 0xff00) * keep + (second & 0xff00) * share) >> 8 & 0xff00;
    red_blue | green
}
