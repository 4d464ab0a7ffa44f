//! How large the window opens.

use winit::dpi::{LogicalSize, PhysicalSize};

use crate::store::{Scaling, Settings};
use crate::view::{FIELD, Frame};

/// The rest is for the desktop's own bars, and the window's title.
const USABLE_PERCENT: u32 = 85;
/// A whole multiple of the frame is the sharpest, and is taken if it fills this much of the room.
const ENOUGH_PERCENT: u32 = 80;
/// A remembered size may be larger than ours, but leaves room for a title.
const LARGEST_PERCENT: u32 = 97;
/// Nothing in a smaller window could be read.
pub const SMALLEST_SIDE: u32 = FIELD.w as u32 / 2;

#[derive(Clone, Copy)]
pub struct Monitor {
    pub size: PhysicalSize<u32>,
    pub scale_factor: f64,
}

impl Monitor {
    /// For a desktop that tells of none.
    pub const SMALL_LAPTOP: Self = Self { size: PhysicalSize::new(1366, 768), scale_factor: 1.0 };
}

/// In the desktop's own units, because Wayland tells a window its scale only once it is shown.
pub fn opening_size(monitor: Monitor, settings: &Settings) -> LogicalSize<f64> {
    let remembered = settings.window.map(|[width, height]| {
        LogicalSize::new(width, height).to_physical::<u32>(monitor.scale_factor)
    });
    let fits = |size: &PhysicalSize<u32>| {
        let largest_height = monitor.size.height * LARGEST_PERCENT / 100;
        (SMALLEST_SIDE..=monitor.size.width).contains(&size.width)
            && (SMALLEST_SIDE..=largest_height).contains(&size.height)
    };
    let size =
        remembered.filter(fits).unwrap_or_else(|| usual_size(monitor.size, settings.scaling));
    size.to_logical(monitor.scale_factor)
}

fn usual_size(screen: PhysicalSize<u32>, scaling: Scaling) -> PhysicalSize<u32> {
    let frame = if screen.width >= screen.height { Frame::WIDE } else { Frame::SQUARE };
    let frame_size = PhysicalSize::new(frame.bounds.w as u32, frame.bounds.h as u32);
    let usable = |length: u32| length * USABLE_PERCENT / 100;
    let height_for_width = usable(screen.width) * frame_size.height / frame_size.width;
    let room = usable(screen.height).min(height_for_width).max(SMALLEST_SIDE);
    let whole = room - room % frame_size.height;
    let is_whole_enough = match scaling {
        Scaling::Fill => whole * 100 >= room * ENOUGH_PERCENT,
        Scaling::WholePixels => whole > 0,
    };
    let height = if is_whole_enough { whole } else { room };
    PhysicalSize::new(height * frame_size.width / frame_size.height, height)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn opens(size: (u32, u32), scale_factor: f64, window: Option<[u16; 2]>) -> (u32, u32) {
        let monitor = Monitor { size: size.into(), scale_factor };
        let settings = Settings { window, ..Settings::default() };
        opening_size(monitor, &settings).to_physical::<u32>(scale_factor).into()
    }

    #[test]
    fn a_new_window_fills_most_of_any_screen_and_stays_on_it() {
        assert_eq!(opens((1920, 1080), 1.0, None), (1631, 918));
        assert_eq!(opens((1080, 1920), 1.0, None), (917, 988));
        assert_eq!(opens((2560, 1440), 1.0, None), (1848, 1040));
        assert_eq!(opens((3840, 2160), 2.0, None), (2772, 1560));
        assert_eq!(opens((640, 480), 1.0, None), (543, 306));
    }

    #[test]
    fn a_remembered_size_is_used_where_it_fits_and_can_be_read() {
        assert_eq!(opens((3840, 2160), 2.0, Some([800, 600])), (1600, 1200));
        assert_eq!(opens((1920, 1080), 1.0, Some([1300, 1300])), (1631, 918));
        assert_eq!(opens((1920, 1080), 1.0, Some([0, 700])), (1631, 918));
    }
}
