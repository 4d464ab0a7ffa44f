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

    /// Notes in `damage` all that is drawn. Nothing else may change these bytes.
    pub fn tracked(rgba: &'a mut [u8], width: usize, damage: &'a mut Damage) -> Self {
        Self { damage: Some(damage), ..Self::new(rgba, width) }
    }

    /// Whether `bounds` is the whole buffer, neither clipped nor shifted.
    pub(super) fn is_exactly(&self, bounds: Rect) -> bool {
        let size = (bounds.w * bounds.h) as usize;
        (self.clip, self.origin, self.pixels.len()) == (bounds, (0, 0), size)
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
        let (clip, origin) = (self.clip, self.origin);
        self.clip = clip.moved(-i32::from(dx), -i32::from(dy));
        self.origin = (origin.0 + i32::from(dx), origin.1 + i32::from(dy));
        draw(self);
        (self.clip, self.origin) = (clip, origin);
    }

    #[inline(always)]
    pub(super) fn block(&mut self, shape: Rect) -> Option<Block<'_>> {
        let visible = shape.intersection(self.clip);
        if visible.is_empty() {
            return None;
        }
        let (x, y) = ((visible.x + self.origin.0) as usize, (visible.y + self.origin.1) as usize);
        if let Some(damage) = &mut self.damage {
            damage.cover(Rect { x: x as i32, y: y as i32, ..visible });
        }
        Some(Block {
            pixels: &mut self.pixels[y * self.stride + x..],
            stride: self.stride,
            width: visible.w as usize,
            height: visible.h as usize,
            skipped: (visible.x.abs_diff(shape.x) as usize, visible.y.abs_diff(shape.y) as usize),
        })
    }

    /// Replaces pixels with the image's, without blending.
    pub fn copy(&mut self, image: &Image, (x, y): (i32, i32)) {
        let Some(mut block) = self.block(image.bounds().moved(x, y)) else { return };
        let (source, stride) = image.rows_from(block.skipped.0, block.skipped.1);
        if block.width == stride && block.stride == stride {
            let length = stride * block.height;
            return block.pixels[..length].copy_from_slice(&source[..length]);
        }
        for (row, source) in block.rows().zip(source.chunks(stride)) {
            row.copy_from_slice(&source[..row.len()]);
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
        let (dx, dy) = (inside.x.saturating_sub(part.x), inside.y.saturating_sub(part.y));
        let simd = self.simd;
        let target = Rect::new(at.0, at.1, inside.w, inside.h).moved(dx, dy);
        let Some(block) = self.block(target) else { return };
        let (x, y) = (inside.x as usize + block.skipped.0, inside.y as usize + block.skipped.1);
        blend::image(simd, block, image.rows_from(x, y), tint.pixel());
    }
}
