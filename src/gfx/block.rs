use super::Pixel;

/// The visible part of a shape: `height` rows of `width` pixels, `stride` apart.
pub struct Block<'a> {
    /// Runs on to the end of the canvas.
    pub pixels: &'a mut [Pixel],
    pub stride: usize,
    pub width: usize,
    pub height: usize,
    /// How much of the shape was clipped on the left.
    pub skipped_columns: usize,
    /// How much of the shape was clipped at the top.
    pub skipped_rows: usize,
}

/// What a blitter reads: the rows of an image or a mask, `stride` apart.
pub struct Rows<'a, T> {
    /// Has spare values at its end, so that a whole vector can always be read.
    pub values: &'a [T],
    pub stride: usize,
}

impl Block<'_> {
    /// The same pixels as one long row, if nothing lies between its rows.
    #[inline(always)]
    pub fn joined(self) -> Self {
        if self.width != self.stride {
            return self;
        }
        let length = self.width * self.height;
        Self { width: length, stride: length, height: 1, ..self }
    }

    #[inline(always)]
    pub fn rows(&mut self) -> impl Iterator<Item = &mut [Pixel]> {
        let width = self.width;
        self.pixels.chunks_mut(self.stride).take(self.height).map(move |row| &mut row[..width])
    }
}
