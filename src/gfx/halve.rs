//! Pictures at half their size, for thumbnails.

use super::scale::TWO_CHANNELS;
use super::{Image, Pixel};

impl Image {
    /// Makes `self` the picture `source` at half its size, each pixel the average of four.
    pub fn halve_from(&mut self, source: &Image) {
        let width = self.bounds().w as usize;
        let source_width = source.bounds().w as usize;
        let rows = self.pixels_mut().chunks_exact_mut(width.max(1));
        let source_row_pairs = source.pixels().chunks_exact(2 * source_width.max(1));
        for (row, source_rows) in rows.zip(source_row_pairs) {
            let (upper, lower) = source_rows.split_at(source_width);
            let (upper_pairs, _) = upper.as_chunks::<2>();
            let (lower_pairs, _) = lower.as_chunks::<2>();
            let squares = upper_pairs.iter().zip(lower_pairs);
            for (pixel, (upper, lower)) in row.iter_mut().zip(squares) {
                *pixel = average([upper[0], upper[1], lower[0], lower[1]]);
            }
        }
    }

    pub fn halved(&self) -> Image {
        let mut half = Image::new(self.bounds().w / 2, self.bounds().h / 2);
        half.halve_from(self);
        half
    }
}

#[inline(always)]
fn average(pixels: [Pixel; 4]) -> Pixel {
    /// Half of the divisor, in both channels.
    const ROUNDING: u32 = 0x0002_0002;
    let words = pixels.map(u32::from_le_bytes);
    let average_channels = |shift: u32| {
        let sum: u32 = words.iter().map(|word| (word >> shift) & TWO_CHANNELS).sum();
        (((sum + ROUNDING) / 4) & TWO_CHANNELS) << shift
    };
    let red_blue = average_channels(0);
    let green_alpha = average_channels(8);
    (red_blue | green_alpha).to_le_bytes()
}
