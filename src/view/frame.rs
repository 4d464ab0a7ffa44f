//! The whole picture: the field, and the cabinet round it.
//!
//! Everything is measured from the field's top-left corner, so the left wing is at negative x.

use super::FIELD;
use crate::gfx::{Canvas, Image, Rect};

const WING_PX: i32 = 202;
/// A tall frame has at least this much above and below the field.
const BAR_PX: i32 = 20;
/// Enough for 21:9 either way up. A window that is longer still has black ends.
const LONGEST_SIDE_PX: i32 = 1240;
/// From this shape on, a window has wings. It lies between 5:4 and 4:3.
const WIDE_PERCENT: u64 = 130;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    /// Its shape's [`Shape::safe_area`], with as much on each side as the window has room for.
    pub bounds: Rect,
    pub shape: Shape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// With a wing on each side of the field.
    Wide,
    /// Square or portrait, with a bar above and below the field.
    Tall,
}

impl Shape {
    pub fn of_window(width: u32, height: u32) -> Self {
        let is_wide = 100 * u64::from(width) >= WIDE_PERCENT * u64::from(height);
        if is_wide { Self::Wide } else { Self::Tall }
    }

    /// What every frame of this shape shows.
    pub const fn safe_area(self) -> Rect {
        match self {
            Self::Wide => FIELD.inset(-WING_PX, 0),
            Self::Tall => FIELD.inset(0, -BAR_PX),
        }
    }
}

impl Frame {
    /// 16:9.
    pub const WIDE: Self = Self::smallest(Shape::Wide);
    pub const SQUARE: Self = Self::smallest(Shape::Tall);
    pub const LEFT_WING: Rect = Rect::new(-WING_PX, 0, WING_PX, FIELD.h);
    pub const RIGHT_WING: Rect = Rect::new(FIELD.w, 0, WING_PX, FIELD.h);

    const fn smallest(shape: Shape) -> Self {
        Self { bounds: shape.safe_area(), shape }
    }

    /// The largest that fits in `width` by `height` of its own pixels, with the field centred.
    pub fn filling(shape: Shape, width: i32, height: i32) -> Self {
        let safe = shape.safe_area();
        let margin = |room: i32, needed: i32| (room.clamp(needed, LONGEST_SIDE_PX) - needed) / 2;
        Self { bounds: safe.inset(-margin(width, safe.w), -margin(height, safe.h)), shape }
    }

    pub const fn is_wide(self) -> bool {
        matches!(self.shape, Shape::Wide)
    }

    pub const fn safe_area(self) -> Rect {
        self.shape.safe_area()
    }

    /// All that is not the field: left, right, above and below. Some may be empty.
    pub const fn sides(self) -> [Rect; 4] {
        let Rect { x, y, h, .. } = self.bounds;
        [
            Rect::new(x, y, -x, h),
            Rect::new(FIELD.w, y, -x, h),
            Rect::new(0, y, FIELD.w, -y),
            Rect::new(0, FIELD.h, FIELD.w, -y),
        ]
    }

    pub fn painted(self, paint: impl FnOnce(&mut Canvas)) -> Image {
        let mut image = Image::new(self.bounds.w, self.bounds.h);
        paint(&mut Canvas::over(image.bytes_mut(), self.bounds));
        image
    }
}
