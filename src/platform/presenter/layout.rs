use std::num::NonZeroU32;

use crate::gfx::Rect;
use crate::store::Scaling;
use crate::view::{Frame, Shape};

/// A window's size, the frame that suits it, and where that goes in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub(super) width: NonZeroU32,
    pub(super) height: NonZeroU32,
    pub(super) scaling: Scaling,
    pub frame: Frame,
    /// In the window's pixels.
    pub(super) picture: Rect,
}

impl Layout {
    /// None while the window has no area.
    pub fn new((width, height): (u32, u32), scaling: Scaling) -> Option<Self> {
        let shape = Shape::of_window(width, height);
        let window = Rect::new(0, 0, width as i32, height as i32);
        let largest_scale = scale_to_fit(shape.safe_area(), window);
        // Whole pixels would crop a window that is smaller than the frame.
        let scaling = if largest_scale < 1.0 { Scaling::Fill } else { scaling };
        let scale = match scaling {
            Scaling::Fill => largest_scale,
            Scaling::WholePixels => largest_scale.floor(),
        };
        // A frame grows by two pixels at a time. The GPU keeps its proportions, so to leave the least
        // black it takes the nearest size, and not the largest that fits.
        let slack = if scaling == Scaling::Fill { 1.0 } else { 0.0 };
        let unscaled = |length: i32| (f64::from(length) / scale + slack) as i32;
        let frame = Frame::filling(shape, unscaled(window.w), unscaled(window.h));
        let scaled = |length: i32, room: i32| {
            let scaled = (f64::from(length) * scale).round() as i32;
            // Stretching by less than a pixel at each end is better than a black line there.
            let is_nearly_full =
                scaling == Scaling::Fill && f64::from(room - scaled) <= 2.0 * scale;
            if is_nearly_full { room } else { scaled }
        };
        let w = scaled(frame.bounds.w, window.w);
        let h = scaled(frame.bounds.h, window.h);
        Some(Self {
            width: width.try_into().ok()?,
            height: height.try_into().ok()?,
            scaling,
            frame,
            picture: Rect::new((window.w - w) / 2, (window.h - h) / 2, w, h),
        })
    }

    /// Where a part of the frame is in the window.
    pub fn to_window(self, area: Rect) -> Rect {
        let bounds = self.frame.bounds;
        let scaled = |length: i32| length * self.picture.w / bounds.w;
        let area = area.moved(-bounds.x, -bounds.y);
        self.picture.part(scaled(area.x), scaled(area.y), scaled(area.w), scaled(area.h))
    }

    /// The frame's pixel under a point of the window.
    pub fn to_frame(self, (x, y): (f32, f32)) -> (i32, i32) {
        let bounds = self.frame.bounds;
        let convert = |at: f32, start: i32, length: i32, frame_length: i32| {
            let into_picture = at + 0.5 - start as f32;
            (into_picture * frame_length as f32 / length as f32).floor() as i32
        };
        let x = convert(x, self.picture.x, self.picture.w, bounds.w);
        let y = convert(y, self.picture.y, self.picture.h, bounds.h);
        (x.saturating_add(bounds.x), y.saturating_add(bounds.y))
    }
}

fn scale_to_fit(needed: Rect, window: Rect) -> f64 {
    let across = f64::from(window.w) / f64::from(needed.w);
    let down = f64::from(window.h) / f64::from(needed.h);
    across.min(down)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_screen_is_filled_to_its_edges() {
        let screens = [
            ((1920, 1080), Rect::new(-202, 0, 924, 520)),
            ((1920, 1200), Rect::new(-202, -29, 924, 578)),
            ((1024, 768), Rect::new(-202, -87, 924, 694)),
            ((2560, 1080), Rect::new(-356, 0, 1232, 520)),
            ((900, 900), Rect::new(-20, -20, 560, 560)),
            ((1080, 1920), Rect::new(0, -202, 520, 924)),
        ];
        for ((width, height), bounds) in screens {
            let layout = Layout::new((width, height), Scaling::Fill).unwrap();
            assert_eq!(layout.frame.bounds, bounds);
            assert_eq!(layout.picture, Rect::new(0, 0, width as i32, height as i32));
        }
    }

    #[test]
    fn whole_pixels_show_more_of_the_cabinet_and_never_crop() {
        let layout = Layout::new((1920, 1080), Scaling::WholePixels).unwrap();
        assert_eq!(layout.frame.bounds, Rect::new(-220, -10, 960, 540));
        assert_eq!(layout.picture, Rect::new(0, 0, 1920, 1080));
        assert_eq!(Layout::new((301, 777), Scaling::WholePixels).unwrap().scaling, Scaling::Fill);
        assert_eq!(Layout::new((0, 600), Scaling::Fill), None);
    }

    #[test]
    fn a_very_long_window_has_black_ends() {
        let layout = Layout::new((5000, 1040), Scaling::Fill).unwrap();
        assert_eq!(layout.picture, Rect::new(1260, 0, 2480, 1040));
    }

    #[test]
    fn the_pointer_finds_its_pixel_at_any_size() {
        let layout = Layout::new((1920, 1080), Scaling::Fill).unwrap();
        assert_eq!(layout.to_frame((0.0, 0.0)), (-202, 0));
        assert_eq!(layout.to_frame((420.0, 0.0)), (0, 0));
        assert_eq!(layout.to_frame((960.0, 540.0)), (260, 260));
        assert_eq!(layout.to_frame((1919.0, 1079.0)), (721, 519));
    }
}
