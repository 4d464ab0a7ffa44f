//! Changing a picture's size: halves for thumbnails, any size for the screen.

use super::{Image, Pixel};

const PAIR: u32 = 0x00ff_00ff;

impl Image {
    /// Makes `self` the picture `source` at half its size, each pixel the average of four.
    pub fn halve_from(&mut self, source: &Image) {
        let (width, source_width) = (self.bounds().w as usize, source.bounds().w as usize);
        let rows = self.bytes_mut().as_chunks_mut::<4>().0.chunks_exact_mut(width.max(1));
        for (row, both) in rows.zip(source.pixels().chunks_exact(2 * source_width.max(1))) {
            let (upper, lower) = both.split_at(source_width);
            let squares = upper.as_chunks::<2>().0.iter().zip(lower.as_chunks::<2>().0);
            for (pixel, (upper, lower)) in row.iter_mut().zip(squares) {
                let four = [upper[0], upper[1], lower[0], lower[1]].map(u32::from_le_bytes);
                let mean = |shift: u32| {
                    let sum: u32 = four.iter().map(|pixel| pixel >> shift & PAIR).sum();
                    ((sum + 0x0002_0002) >> 2 & PAIR) << shift
                };
                *pixel = (mean(0) | mean(8)).to_le_bytes();
            }
        }
    }

    pub fn halved(&self) -> Image {
        let mut half = Image::new(self.bounds().w / 2, self.bounds().h / 2);
        half.halve_from(self);
        half
    }
}

/// Scales a square RGBA frame to `0x00RRGGBB` pixels. Only a pixel that straddles two of the
/// frame's is blended, so the picture stays sharp and even at any size.
pub struct Scaler {
    source_side: usize,
    /// For each output row or column: the first source pixel under it, and the next one's share
    /// out of 256.
    taps: Vec<(u16, u16)>,
    line: Vec<u32>,
    /// The last two source rows that were widened, by their parity.
    widened: [Vec<u32>; 2],
}

impl Scaler {
    pub fn new(source_side: usize, side: usize) -> Self {
        let taps = (0..side).map(|index| {
            let (start, end) = (index * source_side, (index + 1) * source_side);
            let first = start / side;
            let share = end.saturating_sub((first + 1) * side) * 256 / source_side;
            (first as u16, if first + 1 < source_side { share as u16 } else { 0 })
        });
        let widened = [vec![0; side], vec![0; side]];
        Self { source_side, taps: taps.collect(), line: vec![0; source_side + 1], widened }
    }

    pub fn side(&self) -> usize {
        self.taps.len()
    }

    /// Writes the picture to the start of `screen`, whose rows are `stride` apart.
    pub fn scale(&mut self, frame: &[Pixel], screen: &mut [u32], stride: usize) {
        let Self { source_side, taps, line, widened } = self;
        let source_row = |y: usize| &frame[y * *source_side..][..*source_side];
        let mut held = [usize::MAX; 2];
        for (row, &(y, share)) in screen.chunks_mut(stride).zip(taps.iter()) {
            let (row, y) = (&mut row[..taps.len()], usize::from(y));
            if taps.len() == *source_side {
                repack(source_row(y), row);
                continue;
            }
            for y in y..=y + usize::from(share > 0) {
                if std::mem::replace(&mut held[y % 2], y) != y {
                    repack(source_row(y), line);
                    for (pixel, &(x, share)) in widened[y % 2].iter_mut().zip(taps.iter()) {
                        *pixel = mix(line[usize::from(x)], line[usize::from(x) + 1], share);
                    }
                }
            }
            let (upper, lower) = (&widened[y % 2], &widened[(y + 1) % 2]);
            for (pixel, (&upper, &lower)) in row.iter_mut().zip(upper.iter().zip(lower)) {
                *pixel = mix(upper, lower, share);
            }
        }
    }
}

fn repack(source: &[Pixel], target: &mut [u32]) {
    for (target, &source) in target.iter_mut().zip(source) {
        let rgba = u32::from_le_bytes(source);
        *target = (rgba & 0xff) << 16 | rgba & 0xff00 | rgba >> 16 & 0xff;
    }
}

fn mix(first: u32, second: u32, share: u16) -> u32 {
    let (keep, take) = (256 - u32::from(share), u32::from(share));
    let channels = |mask: u32| ((first & mask) * keep + (second & mask) * take) >> 8 & mask;
    channels(PAIR) | channels(0xff00)
}
