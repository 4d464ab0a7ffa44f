//! The glyph blitter, and text set in boxes.

use super::font::Glyph;
use super::{Canvas, Color, Font, Rect};

const UNIFONT_CELL_PX: i32 = 16;
const ELLIPSIS: &str = "…";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Center,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub font: Font,
    pub color: Color,
    pub align: Align,
    pub shadow: bool,
}

impl Style {
    pub const fn new(font: Font, color: Color) -> Self {
        Self { font, color, align: Align::Left, shadow: false }
    }

    pub const fn centered(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub const fn shadowed(self) -> Self {
        Self { shadow: true, ..self }
    }
}

impl Canvas<'_> {
    /// Draws `text` with the top left of its first capital at `at`, and returns where it ends.
    pub fn glyphs(&mut self, text: &str, (mut x, y): (i32, i32), font: Font, color: Color) -> i32 {
        for character in text.chars() {
            let glyph = font.glyph(character);
            match glyph {
                Glyph::Own(image) => self.tinted(image, (x, y), color),
                Glyph::Unifont(bitmap) => {
                    let top = y.saturating_sub(font.unifont_rise());
                    self.bitmap(bitmap, (x, top), font.zoom(), color);
                }
                Glyph::Invisible => {}
            }
            x = x.saturating_add(font.advance(&glyph));
        }
        x
    }

    /// Draws each row's runs of set bits; enlarged, a pixel bolder, to stand beside our own face.
    fn bitmap(&mut self, bitmap: &unifont::Glyph, (x, y): (i32, i32), zoom: i32, color: Color) {
        let cell = Rect::new(x, y, UNIFONT_CELL_PX * zoom, UNIFONT_CELL_PX * zoom);
        for row in 0..UNIFONT_CELL_PX {
            // The leftmost pixel is the highest bit.
            let mut bits = match bitmap {
                unifont::Glyph::Halfwidth(rows) => u32::from(rows[row as usize]) << 24,
                unifont::Glyph::Fullwidth(rows) => u32::from(rows[row as usize]) << 16,
            };
            while bits != 0 {
                let start = bits.leading_zeros();
                let length = (bits << start).leading_ones();
                let left = start as i32 * zoom;
                let width = length as i32 * zoom + zoom - 1;
                self.rect(cell.part(left, row * zoom, width, zoom), color);
                bits &= u32::MAX >> (start + length);
            }
        }
    }

    /// One line, centred vertically in `area`. Text too wide for it ends in an ellipsis.
    pub fn label(&mut self, mut text: &str, area: Rect, style: Style) {
        let Style { font, color, .. } = style;
        let mut ellipsis = "";
        let mut width = font.width(text);
        if width > area.w {
            self.cut_texts += 1;
            ellipsis = ELLIPSIS;
            text = font.fitting(text, area.w.saturating_sub(font.width(ellipsis)));
            width = font.width(text) + font.width(ellipsis);
        }
        let spare = area.w.saturating_sub(width - font.zoom());
        let indent = match style.align {
            Align::Left => 0,
            Align::Center => spare / 2,
            Align::Right => spare,
        };
        let line = area.moved(indent, area.h.saturating_sub(font.cap_height()) / 2);
        let mut draw = |line: Rect, color: Color| {
            let end = self.glyphs(text, line.corner(), font, color);
            self.glyphs(ellipsis, (end, line.y), font, color);
        };
        if style.shadow {
            draw(line.moved(font.zoom(), font.zoom()), Color::BLACK.faded(color.a));
        }
        draw(line, color);
    }

    /// Wrapped text from the top of `area`. Lines that do not fit in it are left out.
    pub fn paragraph(&mut self, text: &str, area: Rect, style: Style) {
        let pitch = Self::LINE_PITCH * style.font.zoom();
        for (row, line) in (0..).zip(style.font.wrap(text, area.w)) {
            if (row + 1) * pitch > area.h {
                self.cut_texts += 1;
                return;
            }
            self.label(line, area.part(0, row * pitch, area.w, pitch), style);
        }
    }

    /// The distance between the lines of a paragraph in the body font.
    pub const LINE_PITCH: i32 = 18;

    /// How many labels and paragraphs have not fitted their box.
    pub fn cut_texts(&self) -> u32 {
        self.cut_texts
    }
}
