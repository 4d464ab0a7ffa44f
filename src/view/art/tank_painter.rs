//! Paints the parts of a tank. They are given facing up on a grid of 40, then scaled and turned
//! before they are lit, so the light always falls from the top left.

use super::palette::INK;
use crate::gfx::{Canvas, Color, Rect};
use crate::sim::Dir;

pub const GRID: i32 = 40;
pub const TREAD_FRAMES: i32 = 4;
pub const LINK: Color = Color::hex(0x747b8c);
const RUBBER: Color = Color::hex(0x23262e);
const OUTLINE: Color = INK.faded(190);
/// Smaller tanks have no room for these.
const OUTLINES_FROM_PX: i32 = 15;
const VENTS_FROM_PX: i32 = 25;
/// A thinner part has no room for a lit and a shaded edge.
const BEVELS_FROM_PX: i32 = 3;

/// A rectangle on a tank that faces up: on the grid until it is scaled, and then in pixels.
#[derive(Clone, Copy)]
pub struct Part {
    left: i32,
    top: i32,
    right: i32,
    bottom: i32,
    corner_radius: i32,
}

impl Part {
    pub const fn new(left: i32, top: i32, right: i32, bottom: i32) -> Self {
        Self { left, top, right, bottom, corner_radius: 0 }
    }

    pub const fn rounded(self, corner_radius: i32) -> Self {
        Self { corner_radius, ..self }
    }

    /// Its twin on the other side of the tank.
    const fn mirrored(self) -> Self {
        Self { left: GRID - self.right, right: GRID - self.left, ..self }
    }

    const fn row(self, y: i32) -> Self {
        Self { top: y, bottom: y + 1, ..self }
    }

    const fn widened(self, each_side: i32) -> Self {
        Self { left: self.left - each_side, right: self.right + each_side, ..self }
    }
}

pub struct TankPainter<'a, 'b> {
    pub canvas: &'a mut Canvas<'b>,
    pub size_px: i32,
    pub dir: Dir,
    pub tread_frame: i32,
}

impl TankPainter<'_, '_> {
    pub fn flat(&mut self, part: Part, color: Color) {
        self.canvas.rect(self.turned(self.scaled(part)), color);
    }

    pub fn flat_pair(&mut self, left_part: Part, color: Color) {
        self.flat(left_part, color);
        self.flat(left_part.mirrored(), color);
    }

    /// With a dark outline, a lit edge and a shaded one.
    pub fn raised(&mut self, part: Part, color: Color) {
        let part = self.scaled(part);
        let rect = self.turned(part);
        let radius = part.corner_radius;
        if self.size_px >= OUTLINES_FROM_PX {
            self.canvas.rounded_rect(rect.inset(-1, -1), radius + 1, OUTLINE);
        }
        if rect.w.min(rect.h) < BEVELS_FROM_PX {
            self.canvas.rect(rect, color);
            return;
        }
        let lit = rect.part(0, 0, rect.w - 1, rect.h - 1);
        self.canvas.rounded_rect(rect, radius, color.darker(95));
        self.canvas.rounded_rect(lit, radius, color.lighter(105));
        self.canvas.rounded_rect(rect.inset(1, 1), (radius - 1).max(0), color);
    }

    pub fn raised_pair(&mut self, left_part: Part, color: Color) {
        self.raised(left_part, color);
        self.raised(left_part.mirrored(), color);
    }

    pub fn treads(&mut self, left_tread: Part) {
        for tread in [left_tread, left_tread.mirrored()] {
            let tread = self.scaled(tread.rounded(2));
            self.canvas.rounded_rect(self.turned(tread), tread.corner_radius, RUBBER);
            for y in tread.top + 1..tread.bottom - 1 {
                let color = match (y + self.tread_frame) % TREAD_FRAMES {
                    0 => LINK,
                    1 => LINK.darker(90),
                    _ => continue,
                };
                self.canvas.rect(self.turned(tread.row(y)), color);
            }
        }
    }

    /// A pointed nose in the middle of the tank, with stripes that move as the treads do.
    pub fn cone(&mut self, part: Part, stripes: [Color; 2]) {
        let Part { left, top, bottom, .. } = self.scaled(part);
        let tip_x = self.size_px / 2 - 1;
        for y in top..bottom {
            let inset = left + (tip_x - left) * (bottom - 1 - y) / (bottom - top);
            let row = Part::new(inset, y, self.size_px - inset, y + 1);
            let stripe = (y + self.tread_frame) / 2 % 2;
            self.canvas.rect(self.turned(row.widened(1)), OUTLINE);
            self.canvas.rect(self.turned(row), stripes[stripe as usize]);
        }
    }

    /// A slit along the top of `part`, and one along its bottom.
    pub fn vents(&mut self, part: Part, hull_color: Color) {
        if self.size_px >= VENTS_FROM_PX {
            self.flat(part.row(part.top), hull_color.darker(140));
            self.flat(part.row(part.bottom - 1), hull_color.darker(140));
        }
    }

    /// From the grid to pixels. No part shrinks to nothing.
    fn scaled(&self, part: Part) -> Part {
        let top = self.scale(part.top);
        let scaled = Part {
            left: self.scale(part.left),
            top,
            right: self.scale(part.right),
            bottom: self.scale(part.bottom).max(top + 1),
            corner_radius: part.corner_radius * self.size_px / GRID,
        };
        if scaled.left == scaled.right { scaled.widened(1) } else { scaled }
    }

    /// Scales from the nearer side, so that a symmetric part stays symmetric at any size.
    fn scale(&self, at: i32) -> i32 {
        const ROUNDING: i32 = GRID / 2 - 1;
        let to_px = |length: i32| (length * self.size_px + ROUNDING) / GRID;
        if at <= GRID / 2 { to_px(at) } else { self.size_px - to_px(GRID - at) }
    }

    /// Where a scaled part is once the tank faces its own way.
    fn turned(&self, Part { left, top, right, bottom, .. }: Part) -> Rect {
        let size = self.size_px;
        let width = right - left;
        let length = bottom - top;
        match self.dir {
            Dir::Up => Rect::new(left, top, width, length),
            Dir::Down => Rect::new(size - right, size - bottom, width, length),
            Dir::Left => Rect::new(top, size - right, length, width),
            Dir::Right => Rect::new(size - bottom, left, length, width),
        }
    }
}
