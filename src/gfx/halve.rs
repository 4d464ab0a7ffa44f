//! Pictures at half their size, for thumbnails.

use super::Image;
use super::scale::PAIR;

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
