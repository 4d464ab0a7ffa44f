//! Points and words that float over the field.

use std::sync::LazyLock;

use crate::gfx::{Canvas, Color, Font, Rect, Style};
use crate::view::art::frames::{Cell, Frames, lazy_frames};
use crate::view::art::palette::INK;
use crate::view::{FIELD, Line};

/// It comes after the ten digits.
const PLUS_COLUMN: usize = 10;
const DIGIT_PITCH_PX: i32 = 9;
const LINE_PX: i32 = 18;
const OUTLINE_OFFSETS: [(i32, i32); 9] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1), (0, 2)];

static DIGITS: LazyLock<Frames> = lazy_frames!("effects/digits", columns: PLUS_COLUMN + 1);

pub fn draw_points(canvas: &mut Canvas, points: u32, at: (i32, i32), alpha: u8) {
    let text = Line::of(format_args!("+{points}"));
    let area = Rect::around(at, text.len() as i32 * DIGIT_PITCH_PX, LINE_PX).kept_inside(FIELD);
    for (place, character) in (0..).zip(text.chars()) {
        let column = character.to_digit(10).map_or(PLUS_COLUMN, |digit| digit as usize);
        let center = area.part(place * DIGIT_PITCH_PX, 0, DIGIT_PITCH_PX, LINE_PX).center();
        DIGITS.draw_tinted(canvas, Cell { column, row: 0 }, center, Color::WHITE.faded(alpha));
    }
}

pub fn draw_outlined(canvas: &mut Canvas, text: &str, at: (i32, i32), color: Color) {
    let area = Rect::around(at, Font::Body.width(text) + 4, LINE_PX).kept_inside(FIELD);
    // The outline's strokes overlap, so it must fade sooner than the letters.
    let ink = Style::new(Font::Body, INK.faded(color.a).faded(color.a)).centered();
    for (dx, dy) in OUTLINE_OFFSETS {
        canvas.label(text, area.moved(dx, dy), ink);
    }
    canvas.label(text, area, Style { color, ..ink });
}
