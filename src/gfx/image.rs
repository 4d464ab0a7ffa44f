use super::blend::MOST_LANES;
use super::block::Rows;
use super::{Canvas, Pixel, Rect, TRANSPARENT};

/// Owned pixels: a sprite, a cached layer or a whole frame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    width: usize,
    height: usize,
    /// Followed by [`MOST_LANES`] spare pixels, so that a blitter can always read a whole vector.
    padded: Vec<Pixel>,
}

impl Image {
    /// A transparent image.
    pub fn new(width: i32, height: i32) -> Self {
        let width = width.max(0) as usize;
        let height = height.max(0) as usize;
        Self { width, height, padded: vec![TRANSPARENT; width * height + MOST_LANES] }
    }

    pub fn painted(width: i32, height: i32, paint: impl FnOnce(&mut Canvas)) -> Self {
        let mut image = Self::new(width, height);
        paint(&mut image.canvas());
        image
    }

    pub fn from_fn(width: i32, height: i32, mut pixel: impl FnMut(i32, i32) -> Pixel) -> Self {
        let mut image = Self::new(width, height);
        for (y, row) in (0..height).zip(image.padded.chunks_mut(image.width.max(1))) {
            for (x, target) in (0..width).zip(row) {
                *target = pixel(x, y);
            }
        }
        image
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width as i32, self.height as i32)
    }

    pub fn pixels(&self) -> &[Pixel] {
        &self.padded[..self.width * self.height]
    }

    pub(super) fn pixels_mut(&mut self) -> &mut [Pixel] {
        &mut self.padded[..self.width * self.height]
    }

    pub fn bytes(&self) -> &[u8] {
        self.pixels().as_flattened()
    }

    pub fn bytes_mut(&mut self) -> &mut [u8] {
        self.pixels_mut().as_flattened_mut()
    }

    /// The pixel at (`x`, `y`); transparent outside the image.
    pub fn get(&self, x: i32, y: i32) -> Pixel {
        let inside = self.bounds().contains((x, y));
        if inside { self.padded[y as usize * self.width + x as usize] } else { TRANSPARENT }
    }

    pub fn canvas(&mut self) -> Canvas<'_> {
        let width = self.width;
        Canvas::new(self.bytes_mut(), width)
    }

    /// The pixels from (`x`, `y`) on.
    pub(super) fn rows_from(&self, x: usize, y: usize) -> Rows<'_, Pixel> {
        Rows { values: &self.padded[y * self.width + x..], stride: self.width }
    }
}
