use fearless_simd::Level;

use super::block::Block;
use super::{Color, Damage, Image, Pixel, Rect, blend};

/// A clipped, movable window on RGBA bytes.
pub struct Canvas<'a> {
    pixels: &'a mut [Pixel],
    stride: usize,
    /// In the caller's coordinates, and never outside `pixels`.
    clip: Rect,
    /// Where the caller's (0, 0) lies in `pixels`.
    origin: (i32, i32),
    pub(super) simd: Level,
    pub(super) cut_texts: u32,
    pub(super) damage: Option<&'a mut Damage>,
}

impl<'a> Canvas<'a> {
    /// A canvas over as many whole rows of `width` pixels as `rgba` holds.
    pub fn new(rgba: &'a mut [u8], width: usize) -> Self {
        let pixels = rgba.as_chunks_mut().0;
        let height = pixels.len().checked_div(width).unwrap_or(0);
        let clip = Rect::new(0, 0, width as i32, height as i32);
        Self {
            pixels,
            stride: width,
            clip,
            origin: (0, 0),
            simd: Level::new(),
            cut_texts: 0,
            damage: None,
        }
    }

    /// A canvas whose pixels are those of `bounds`, which need not start at (0, 0).
    pub fn over(rgba: &'a mut [u8], bounds: Rect) -> Self {
        let canvas = Self::new(rgba, bounds.w.max(0) as usize);
        let clip = canvas.clip.moved(bounds.x, bounds.y).intersection(bounds);
        Self { clip, origin: (-bounds.x, -bounds.y), ..canvas }
    }

    /// Notes in `damage` all that is drawn. Nothing else may change these bytes.
    pub fn tracked(rgba: &'a mut [u8], damage: &'a mut Damage) -> Self {
        let bounds = damage.bounds();
        Self { damage: Some(damage), ..Self::over(rgba, bounds) }
    }

    /// Whether it is a canvas over `bounds` that has not been shifted.
    pub(super) fn is_aligned_with(&self, bounds: Rect) -> bool {
        self.origin == (-bounds.x, -bounds.y)
    }

    pub fn clip(&self) -> Rect {
        self.clip
    }

    /// Runs `draw` with everything outside `area` protected.
    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.intersection(area);
        draw(self);
        self.clip = outer;
    }

    /// Runs `draw` with its (0, 0) at (`dx`, `dy`).
    pub fn shifted(&mut self, dx: i16, dy: i16, draw: impl FnOnce(&mut Self)) {
        let dx = i32::from(dx);
        let dy = i32::from(dy);
        let outer_clip = self.clip;
        let outer_origin = self.origin;
        self.clip = outer_clip.moved(-dx, -dy);
        self.origin = (outer_origin.0 + dx, outer_origin.1 + dy);
        draw(self);
        self.clip = outer_clip;
        self.origin = outer_origin;
    }

    #[inline(always)]
    pub(super) fn block(&mut self, shape: Rect) -> Option<Block<'_>> {
        let visible = shape.intersection(self.clip);
        if visible.is_empty() {
            return None;
        }
        let x = visible.x + self.origin.0;
        let y = visible.y + self.origin.1;
        if let Some(damage) = &mut self.damage {
            damage.cover(Rect { x, y, ..visible });
        }
        Some(Block {
            pixels: &mut self.pixels[y as usize * self.stride + x as usize..],
            stride: self.stride,
            width: visible.w as usize,
            height: visible.h as usize,
            skipped_columns: visible.x.abs_diff(shape.x) as usize,
            skipped_rows: visible.y.abs_diff(shape.y) as usize,
        })
    }

    /// Replaces pixels with the image's, without blending.
    pub fn copy(&mut self, image: &Image, (x, y): (i32, i32)) {
        let Some(mut block) = self.block(image.bounds().moved(x, y)) else { return };
        let source = image.rows_from(block.skipped_columns, block.skipped_rows);
        let is_contiguous = block.width == source.stride && block.stride == source.stride;
        if is_contiguous {
            let length = block.width * block.height;
            block.pixels[..length].copy_from_slice(&source.values[..length]);
            return;
        }
        for (row, source_row) in block.rows().zip(source.values.chunks(source.stride)) {
            row.copy_from_slice(&source_row[..row.len()]);
        }
    }

    /// Blends an image with its corner at `at`.
    pub fn sprite(&mut self, image: &Image, at: (i32, i32)) {
        self.sprite_part(image, image.bounds(), at, Color::WHITE);
    }

    /// Blends an image with its channels multiplied by `tint`: a white image takes that colour.
    pub fn tinted(&mut self, image: &Image, at: (i32, i32), tint: Color) {
        self.sprite_part(image, image.bounds(), at, tint);
    }

    /// Blends `part` of an image, tinted, with that part's corner at `at`.
    pub fn sprite_part(&mut self, image: &Image, part: Rect, at: (i32, i32), tint: Color) {
        let inside = part.intersection(image.bounds());
        let dx = inside.x.saturating_sub(part.x);
        let dy = inside.y.saturating_sub(part.y);
        let simd = self.simd;
        let target = Rect::new(at.0, at.1, inside.w, inside.h).moved(dx, dy);
        let Some(block) = self.block(target) else { return };
        let x = inside.x as usize + block.skipped_columns;
        let y = inside.y as usize + block.skipped_rows;
        blend::image(simd, block, image.rows_from(x, y), tint.pixel());
    }
}
