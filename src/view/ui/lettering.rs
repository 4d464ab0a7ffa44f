//! Outlined text that stands out on any picture.

use crate::gfx::{Align, Canvas, Color, Font, Rect, Style};
use crate::view::art::palette::INK;

const BANDS: usize = 4;
const GILT: [Color; BANDS] =
    [Color::WHITE, Color::hex(0xfff3a0), Color::hex(0xffd23e), Color::hex(0xffa82a)];

#[derive(Clone, Copy)]
pub struct Lettering {
    font: Font,
    align: Align,
    /// From top to bottom.
    bands: [Color; BANDS],
    /// How far the letters stand out, and the colour of their sides.
    depth_px: i32,
    side: Color,
}

impl Lettering {
    pub const HEADING: Self = Self {
        font: Font::Heading,
        align: Align::Center,
        bands: GILT,
        depth_px: 4,
        side: Color::hex(0x8a1f2c),
    };
    pub const LARGE: Self = Self { depth_px: 0, ..Self::HEADING };
    pub const GILT: Self = Self { font: Font::Body, ..Self::LARGE };
    pub const PLAIN: Self = Self { bands: [Color::WHITE; BANDS], ..Self::GILT };

    pub const fn left(self) -> Self {
        Self { align: Align::Left, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub const fn colored(self, color: Color) -> Self {
        let bands = [color.lighter(190), color.lighter(110), color.lighter(40), color];
        Self { bands, side: color.mix(INK, 150), ..self }
    }

    pub fn draw(mut self, canvas: &mut Canvas, text: &str, area: Rect) {
        if super::is_chinese(text) {
            // Its strokes are so close that their sides would run together.
            self.depth_px = 0;
        }
        let style = |color| Style { align: self.align, ..Style::new(self.font, color) };
        for dy in -1..=self.depth_px + 1 {
            for dx in -1..=1 {
                canvas.label(text, area.moved(dx, dy), style(INK));
            }
        }
        for dy in 2..=self.depth_px {
            canvas.label(text, area.moved(0, dy), style(self.side));
        }
        if self.depth_px > 0 {
            canvas.label(text, area.moved(0, 1), style(INK));
        }
        let [top_band, lower_bands @ ..] = self.bands;
        canvas.label(text, area, style(top_band));
        let cap_height = self.font.cap_height();
        let cap_top = area.y + (area.h - cap_height) / 2;
        for (band, color) in (1..).zip(lower_bands) {
            let top = cap_top + cap_height * band / BANDS as i32;
            let from_there_down = Rect { y: top, h: 2 * cap_height, ..area };
            canvas.clipped(from_there_down, |canvas| canvas.label(text, area, style(color)));
        }
    }
}
