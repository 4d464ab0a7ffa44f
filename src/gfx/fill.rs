//! Plain and outlined rectangles.

use super::canvas::Block;
use super::{Canvas, Color, Pixel, Rect, blend};

impl Canvas<'_> {
    pub fn clear(&mut self, color: Color) {
        if let Some(block) = self.block(self.clip()) {
            store(block, color.pixel());
        }
    }

    pub fn rect(&mut self, rect: Rect, color: Color) {
        let simd = self.simd;
        match (self.block(rect), color.a) {
            (None, _) | (_, 0) => {}
            (Some(block), 255) => store(block, [color.r, color.g, color.b, 255]),
            (Some(block), _) => blend::color(simd, block, color.pixel()),
        }
    }

    /// The outermost pixels of `rect`.
    pub fn outline(&mut self, rect: Rect, color: Color) {
        if rect.w <= 2 || rect.h <= 2 {
            return self.rect(rect, color);
        }
        self.rect(rect.part(0, 0, rect.w, 1), color);
        self.rect(rect.part(0, rect.h - 1, rect.w, 1), color);
        self.rect(rect.part(0, 1, 1, rect.h - 2), color);
        self.rect(rect.part(rect.w - 1, 1, 1, rect.h - 2), color);
    }

    /// `rect` in `fill`, with its outermost pixels in `edge`.
    #[inline]
    pub fn outlined_rect(&mut self, rect: Rect, fill: Color, edge: Color) {
        let opaque = fill.a & edge.a == 255 && rect.w > 2 && rect.h > 2;
        match self.block(rect) {
            None => {}
            Some(block) if opaque && (block.width, block.height) == (rect.w as _, rect.h as _) => {
                let [fill, edge] = [fill, edge].map(|color| [color.r, color.g, color.b, 255]);
                match block.width {
                    9.. => store_outlined::<8>(block, fill, edge),
                    5.. => store_outlined::<4>(block, fill, edge),
                    _ => store_outlined::<2>(block, fill, edge),
                }
            }
            Some(_) => {
                self.outline(rect, edge);
                if !rect.is_empty() {
                    self.rect(rect.inset(1, 1), fill);
                }
            }
        }
    }
}

fn store(mut block: Block, pixel: Pixel) {
    fn narrow<const N: usize>(mut block: Block, pixel: Pixel) {
        block.rows().for_each(|row| store_row(row, [pixel; N], [pixel; N], [pixel; N]));
    }
    match block.width {
        8.. => narrow::<8>(block, pixel),
        4.. => narrow::<4>(block, pixel),
        2.. => narrow::<2>(block, pixel),
        _ => block.rows().for_each(|row| row[0] = pixel),
    }
}

/// The block must be wider than `N` and at least three rows high.
#[inline(always)]
fn store_outlined<const N: usize>(block: Block, fill: Pixel, edge: Pixel) {
    let (mut left, mut right) = ([fill; N], [fill; N]);
    (left[0], right[N - 1]) = (edge, edge);
    let Block { pixels, stride, width, height, .. } = block;
    for y in [0, height - 1] {
        store_row(&mut pixels[y * stride..][..width], [edge; N], [edge; N], [edge; N]);
    }
    for y in 1..height - 1 {
        store_row(&mut pixels[y * stride..][..width], left, [fill; N], right);
    }
}

/// Fills a row of at least `N` pixels with fixed-size stores, the last overlapping the one before:
/// for short rows that beats a loop with a remainder.
#[inline(always)]
fn store_row<const N: usize>(
    row: &mut [Pixel],
    left: [Pixel; N],
    middle: [Pixel; N],
    right: [Pixel; N],
) {
    let width = row.len();
    if width > 2 * N {
        row[N..].as_chunks_mut().0.fill(middle);
    }
    row[..N].copy_from_slice(&left);
    row[width - N..].copy_from_slice(&right);
}
