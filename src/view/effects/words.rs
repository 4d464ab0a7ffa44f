//! Points and words that float over the field.

use std::sync::LazyLock;

use crate::gfx::{Canvas, Color, Font, Rect, Style};
use crate::view::art::frames::{Cell, Frames, lazy_frames};
use crate::view::art::palette::{DANGER, INK};
use crate::view::ui;
use crate::view::{FIELD, Line};

/// It comes after the ten digits.
const PLUS_COLUMN: usize = 10;
const DIGIT_PITCH_PX: i32 = 9;
const COMBO_PITCH_PX: i32 = 16;
const LINE_PX: i32 = 18;
const OUTLINE_OFFSETS: [(i32, i32); 9] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1), (0, 2)];

static DIGITS: LazyLock<Frames> = lazy_frames!("effects/digits", columns: PLUS_COLUMN + 1);

static COMBO_DIGITS: LazyLock<Frames> = lazy_frames!("effects/combo", columns: PLUS_COLUMN + 1);

/// The sign for times stands where the plus does among the small digits.
pub fn draw_combo(canvas: &mut Canvas, count: u8, at: (i32, i32), alpha: u8) {
    draw_number(canvas, &COMBO_DIGITS, COMBO_PITCH_PX, count.into(), at, alpha);
}

pub fn draw_title(canvas: &mut Canvas, text: &str, at: (i32, i32)) {
    let text = Line::capitals(text);
    let area = Rect::around(at, Font::Heading.width(&text) + 8, 40).kept_inside(FIELD);
    ui::Lettering::HEADING.colored(Color::WHITE).draw(canvas, &text, area);
}

/// A word on a red plate.
pub fn draw_tag(canvas: &mut Canvas, text: &str, at: (i32, i32), alpha: u8) {
    let style = ui::small_style(text, Color::WHITE.faded(alpha)).centered();
    let plate = Rect::around(at, style.font.width(text) + 10, style.font.cap_height() + 7);
    let plate = plate.kept_inside(FIELD);
    canvas.rounded_rect(plate.inset(-1, -1), 3, INK.faded(alpha));
    canvas.rounded_rect(plate, 2, DANGER.darker(40).faded(alpha));
    canvas.label(text, plate, style);
}

pub fn draw_points(canvas: &mut Canvas, points: u32, at: (i32, i32), alpha: u8) {
    draw_number(canvas, &DIGITS, DIGIT_PITCH_PX, points, at, alpha);
}

/// After the sheet's sign.
fn draw_number(
    canvas: &mut Canvas,
    digits: &Frames,
    pitch: i32,
    number: u32,
    at: (i32, i32),
    alpha: u8,
) {
    let text = Line::of(format_args!("+{number}"));
    let area = Rect::around(at, text.len() as i32 * pitch, 2 * pitch).kept_inside(FIELD);
    for (place, character) in (0..).zip(text.chars()) {
        let column = character.to_digit(10).map_or(PLUS_COLUMN, |digit| digit as usize);
        let center = area.part(place * pitch, 0, pitch, area.h).center();
        digits.draw_tinted(canvas, Cell { column, row: 0 }, center, Color::WHITE.faded(alpha));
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
