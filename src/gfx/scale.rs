//! Scaling the frame to any size of screen.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*};

use super::{Pixel, Rect, TRANSPARENT};

/// Two channels of a pixel, with room above each for sums and products.
pub(super) const TWO_CHANNELS: u32 = 0x00ff_00ff;
const GREEN: u32 = 0x0000_ff00;
/// Shares of a pixel are counted out of this.
const FULL_SHARE: u32 = 256;
/// The two source rows that an output row lies between.
const UPPER: usize = 0;
const LOWER: usize = 1;

/// Scales an RGBA frame to `0x00RRGGBB` pixels. Only a pixel that straddles two of the frame's is
/// blended, so the picture stays sharp and even at any size.
pub struct Scaler {
    columns: Axis,
    rows: Axis,
    /// The source pixels that `columns` picks from the row that is being widened.
    picked: Vec<Pixel>,
    /// The [`UPPER`] and the [`LOWER`] source row, at the output's width.
    widened: [Vec<u32>; 2],
}

struct Axis {
    source_length: usize,
    /// For each output pixel, and one more: the first source pixel under it.
    firsts: Vec<u16>,
    /// For each, the share of the source pixel that the next one starts in.
    shares: Vec<u32>,
}

impl Axis {
    fn new(source_length: usize, length: usize) -> Self {
        let first = |index: usize| (index * source_length / length.max(1)).min(source_length - 1);
        let share = |index: usize| {
            let output_end = (index + 1) * source_length;
            let first_end = (first(index) + 1) * length;
            let beyond = output_end.saturating_sub(first_end);
            (beyond * FULL_SHARE as usize / source_length) as u32
        };
        Self {
            source_length,
            firsts: (0..=length).map(|index| first(index) as u16).collect(),
            shares: (0..length).map(share).collect(),
        }
    }

    fn is_unscaled(&self) -> bool {
        self.shares.len() == self.source_length
    }

    /// The output pixels that show any of the source's from `start` up to `end`.
    fn showing(&self, start: i32, end: i32) -> Range<usize> {
        let before = |firsts: &[u16], at| firsts.partition_point(|&first| i32::from(first) < at);
        let from = before(&self.firsts[1..], start);
        let to = before(&self.firsts[..self.shares.len()], end);
        from..to.max(from)
    }
}

impl Scaler {
    /// Only the sizes of `source` and `output` count.
    pub fn new(source: Rect, output: Rect) -> Self {
        let width = output.w as usize;
        Self {
            columns: Axis::new(source.w as usize, width),
            rows: Axis::new(source.h as usize, output.h as usize),
            picked: vec![TRANSPARENT; width + 1],
            widened: [vec![0; width], vec![0; width]],
        }
    }

    /// Writes the frame's `area` to the picture at the start of `screen`, whose rows are `stride`
    /// apart.
    pub fn scale(&mut self, frame: &[Pixel], area: Rect, screen: &mut [u32], stride: usize) {
        // The loops are plain, and the compiler vectorises them for each instruction set.
        dispatch!(Level::new(), simd => self.scale_with(simd, frame, area, screen, stride));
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
        let source_width = self.columns.source_length;
        let is_same_size = self.columns.is_unscaled() && self.rows.is_unscaled();
        let columns = self.columns.showing(area.x, area.right());
        let source_row = |y: u16| &frame[usize::from(y) * source_width..][..source_width];
        // Which source rows `widened` holds.
        let mut held = [None; 2];
        for y in self.rows.showing(area.y, area.bottom()) {
            let row = &mut screen[y * stride..][columns.clone()];
            let upper_y = self.rows.firsts[y];
            if is_same_size {
                let source = &source_row(upper_y)[columns.start..];
                for (pixel, &source) in row.iter_mut().zip(source) {
                    *pixel = repacked(source);
                }
                continue;
            }
            if held[LOWER] == Some(upper_y) {
                held.swap(UPPER, LOWER);
                self.widened.swap(UPPER, LOWER);
            }
            let share = self.rows.shares[y];
            let rows_needed = if share > 0 { 2 } else { 1 };
            for (slot, held) in held.iter_mut().enumerate().take(rows_needed) {
                let wanted = self.rows.firsts[y + slot];
                if *held != Some(wanted) {
                    *held = Some(wanted);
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
        for (pixel, &x) in
            self.picked.iter_mut().zip(&self.columns.firsts[columns.start..=columns.end])
        {
            *pixel = source[usize::from(x)];
        }
        let pairs =
            self.picked.iter().zip(&self.picked[1..]).zip(&self.columns.shares[columns.clone()]);
        for (pixel, ((&first, &next), &share)) in self.widened[slot].iter_mut().zip(pairs) {
            *pixel = mix(repacked(first), repacked(next), share);
        }
    }
}

/// From RGBA bytes to `0x00RRGGBB`.
#[inline(always)]
fn repacked(pixel: Pixel) -> u32 {
    u32::from_be_bytes(pixel) >> 8
}

#[inline(always)]
fn mix(first: u32, second: u32, share: u32) -> u32 {
    let first_share = FULL_SHARE - share;
    let red_blue = (first & TWO_CHANNELS) * first_share + (second & TWO_CHANNELS) * share;
    let green = (first & GREEN) * first_share + (second & GREEN) * share;
    ((red_blue / FULL_SHARE) & TWO_CHANNELS) | ((green / FULL_SHARE) & GREEN)
}
