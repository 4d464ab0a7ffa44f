//! Panels, and what is set into them.

use super::{CREAM, Lettering, Tones, is_chinese, small_font_for, small_style};
use crate::gfx::{Canvas, Color, Font, Rect, Style};
use crate::view::art::palette::{GOLD, INK};

const DROP_SHADOW: Color = Color::BLACK.faded(110);
const TAB_EDGE: Color = Color::hex(0xdc8f24);
const TAB_TEXT: Color = Color::hex(0x40201c);
const PLANK: Color = Color::hex(0xb07c48);
const PLANK_EDGE: Color = Color::hex(0x8a5a38);
const PLANK_SHINE: Color = Color::hex(0xf0cd8c);
const LIT_PLANK: Color = Color::hex(0xda3038);

/// A plate with a raised rim, lit from the top left.
pub fn panel(canvas: &mut Canvas, rect: Rect, tones: Tones) {
    canvas.rounded_rect(rect.part(0, rect.h - 8, rect.w + 1, 11), 4, DROP_SHADOW);
    canvas.rounded_rect(rect.inset(-1, -1), 5, INK);
    canvas.rounded_rect(rect, 4, tones.shade);
    canvas.rounded_rect(rect.part(0, 0, rect.w, rect.h - 2), 4, tones.shine);
    canvas.rounded_rect(rect.part(1, 1, rect.w - 1, rect.h - 3), 4, tones.rim);
    canvas.rounded_rect(rect.part(2, 2, rect.w - 4, rect.h - 6), 3, INK);
    canvas.rounded_rect(rect.part(3, 3, rect.w - 6, rect.h - 8), 2, tones.plate);
}

/// With its title on a gold tab.
pub fn titled_panel(canvas: &mut Canvas, rect: Rect, tones: Tones, title: &str) {
    panel(canvas, rect, tones);
    let font = small_font_for(title);
    let height = if font == Font::Small { 11 } else { 18 };
    let tab = rect.part(8, 7 - height, font.width(title) + 11, height);
    canvas.rounded_rect(tab.inset(-1, -1), 2, INK);
    canvas.rect(tab, TAB_EDGE);
    canvas.rect(Rect { h: tab.h - 1, ..tab }, GOLD);
    canvas.label(title, tab, small_style(title, TAB_TEXT).centered());
}

/// A hollow in a panel.
pub fn well(canvas: &mut Canvas, rect: Rect, tones: Tones, fill: Color) {
    canvas.rounded_rect(rect.moved(0, 1), 2, tones.rim);
    canvas.rounded_rect(rect, 2, INK);
    canvas.rect(rect.inset(1, 1), fill);
}

/// A wooden board. A lit one is red, for news. Long text is shortened.
pub fn sign(canvas: &mut Canvas, rect: Rect, text: &str, is_lit: bool) {
    let face = if is_lit { LIT_PLANK } else { PLANK };
    canvas.rounded_rect(rect, 3, INK);
    canvas.rounded_rect(rect.inset(1, 1), 2, PLANK_EDGE.mix(face, 60));
    canvas.rounded_rect(rect.part(1, 1, rect.w - 2, rect.h - 5), 2, face);
    canvas.rect(rect.part(3, 1, rect.w - 6, 1), PLANK_SHINE);
    let room = rect.inset(4, 0);
    let text = Font::Body.fitting(text, room.w);
    if is_chinese(text) {
        // An outline would clog its strokes.
        canvas.rounded_rect(rect.inset(2, 2), 2, face.mix(INK, 150));
        canvas.label(text, room, Style::new(Font::Body, Color::WHITE).centered());
    } else {
        Lettering::PLAIN.colored(CREAM).draw(canvas, text, room);
    }
}

/// A gauge in a well.
pub struct Bar {
    pub value: i32,
    pub total: i32,
    pub segments: i32,
    pub color: Color,
}

impl Bar {
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect, tones: Tones) {
        well(canvas, rect, tones, tones.well);
        let whole = rect.inset(2, 2);
        let total = i64::from(self.total.max(1));
        let value = i64::from(self.value).clamp(0, total);
        // Rounded up, so that the last little bit shows.
        let width = (i64::from(whole.w) * value + total - 1) / total;
        let filled = Rect { w: width as i32, ..whole };
        canvas.rect(whole, tones.wall);
        canvas.rect(filled, self.color.mix(INK, 70));
        canvas.rect(Rect { h: filled.h * 3 / 4, ..filled }, self.color);
        canvas.rect(Rect { h: (filled.h / 4).max(1), ..filled }, self.color.lighter(120));
        for segment in 1..self.segments {
            let divider = whole.part(whole.w * segment / self.segments - 1, 0, 1, whole.h);
            canvas.rect(divider, tones.well);
        }
    }
}
