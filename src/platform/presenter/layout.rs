use std::num::NonZeroU32;

use crate::gfx::Rect;
use crate::store::Scaling;
use crate::view::FRAME;

/// A window's size, and where the frame goes in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub(super) width: NonZeroU32,
    pub(super) height: NonZeroU32,
    pub(super) scaling: Scaling,
}

impl Layout {
    /// None while the window has no area.
    pub fn new((width, height): (u32, u32), scaling: Scaling) -> Option<Self> {
        // Whole pixels would crop a window that is smaller than the frame.
        let scaling = if width.min(height) < FRAME.w as u32 { Scaling::Fill } else { scaling };
        Some(Self { width: width.try_into().ok()?, height: height.try_into().ok()?, scaling })
    }

    pub(super) fn picture(self) -> Rect {
        let width = self.width.get() as i32;
        let height = self.height.get() as i32;
        let room = width.min(height);
        let side = match self.scaling {
            Scaling::Fill => room,
            Scaling::WholePixels => room - room % FRAME.w,
        };
        Rect::new((width - side) / 2, (height - side) / 2, side, side)
    }

    /// Where a part of the frame is in the window.
    pub fn to_window(self, area: Rect) -> Rect {
        let picture = self.picture();
        let scaled = |length: i32| length * picture.w / FRAME.w;
        picture.part(scaled(area.x), scaled(area.y), scaled(area.w), scaled(area.h))
    }

    /// The frame's pixel under a point of the window.
    pub fn to_frame(self, (x, y): (f32, f32)) -> (i32, i32) {
        let picture = self.picture();
        let convert = |at: f32, start: i32| {
            let into_picture = at + 0.5 - start as f32;
            (into_picture * FRAME.w as f32 / picture.w as f32).floor() as i32
        };
        (convert(x, picture.x), convert(y, picture.y))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_picture_is_square_centred_and_as_large_as_the_scaling_allows() {
        let picture = |size, scaling| Layout::new(size, scaling).map(Layout::picture);
        assert_eq!(picture((1920, 1080), Scaling::Fill), Some(Rect::new(420, 0, 1080, 1080)));
        assert_eq!(
            picture((1920, 1080), Scaling::WholePixels),
            Some(Rect::new(440, 20, 1040, 1040))
        );
        assert_eq!(picture((301, 777), Scaling::WholePixels), Some(Rect::new(0, 238, 301, 301)));
        assert_eq!(picture((0, 600), Scaling::Fill), None);
    }

    #[test]
    fn the_pointer_finds_its_pixel_at_any_size() {
        let layout = Layout::new((1920, 1080), Scaling::Fill).unwrap();
        assert_eq!(layout.to_frame((420.0, 0.0)), (0, 0));
        assert_eq!(layout.to_frame((1499.0, 1079.0)), (519, 519));
        assert_eq!(layout.to_frame((960.0, 540.0)), (260, 260));
        assert_eq!(layout.to_frame((419.0, 0.0)), (-1, 0));
    }
}
