use super::Pixel;

/// The visible part of a shape: `height` rows of `width` pixels, `stride` apart.
pub struct Block<'a> {
    /// Runs on to the end of the canvas.
    pub pixels: &'a mut [Pixel],
    pub stride: usize,
    pub width: usize,
    pub height: usize,
    /// How much of the shape was clipped on the left and at the top.
    pub skipped: (usize, usize),
}

impl Block<'_> {
    /// The same pixels as one long row, if nothing lies between its rows.
    #[inline(always)]
    pub fn joined(self) -> Self {
        let whole = self.width * self.height;
        if self.width == self.stride {
            Self { width: whole, stride: whole, height: 1, ..self }
        } else {
            self
        }
    }

    #[inline(always)]
    pub fn rows(&mut self) -> impl Iterator<Item = &mut [Pixel]> {
        let width = self.width;
        self.pixels.chunks_mut(self.stride).take(self.height).map(move |row| &mut row[..width])
    }
}
