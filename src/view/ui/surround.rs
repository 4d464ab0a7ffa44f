//! The cabinet round the field, before any panel is hung on it.

use super::{Decor, Lettering, icons};
use crate::gfx::{Canvas, Color, Rect};
use crate::view::art::palette::INK;
use crate::view::{FIELD, Frame, Line, Shape};

pub const RAIL_PX: i32 = 7;
/// Where the panels of each wing go.
pub const LEFT_COLUMN: Rect = Rect::new(-195, 80, 182, 431);
pub const RIGHT_COLUMN: Rect = Rect::new(533, 134, 182, 377);
/// Hangs under the vista of the right wing.
pub const SIGN: Rect = Rect::new(537, 99, 174, 21);

const LEFT_VISTA_FOOT: i32 = 68;
const RIGHT_VISTA_FOOT: i32 = 110;
/// A low strip of vista shows the horizon rather than the grass.
const LOW_VISTA_SUNK_PX: i32 = 18;
/// A tall frame with less than this above its bar has no vista.
const LEAST_VISTA_PX: i32 = 60;
const TRIMMINGS: [(i32, i32); 6] =
    [(-8, 50), (-199, 250), (-8, 436), (528, 104), (718, 270), (528, 436)];

const BRASS: [Color; RAIL_PX as usize] = [
    INK,
    Color::hex(0xffec86),
    Color::hex(0xffc53a),
    Color::hex(0xdc8f24),
    Color::hex(0xdc8f24),
    Color::hex(0x9c5420),
    INK,
];
const RIVET_PITCH_PX: usize = 40;

/// What is written on the vista.
pub struct Heading<'a> {
    pub above: &'a str,
    pub name: &'a str,
}

pub fn draw(canvas: &mut Canvas, decor: &Decor, frame: Frame, heading: &Heading) {
    decor.draw_wall(canvas);
    match frame.shape {
        Shape::Wide => draw_wide(canvas, decor, frame.bounds, heading),
        Shape::Tall => draw_tall(canvas, decor, frame, heading),
    }
}

fn draw_wide(canvas: &mut Canvas, decor: &Decor, bounds: Rect, heading: &Heading) {
    let down_to = |x: i32, w: i32, foot: i32| Rect::new(x, bounds.y, w, foot - bounds.y);
    let left = down_to(bounds.x, -bounds.x, LEFT_VISTA_FOOT);
    let right = down_to(FIELD.w, -bounds.x, RIGHT_VISTA_FOOT);
    decor.draw_vista(canvas, left, LOW_VISTA_SUNK_PX);
    decor.draw_vista(canvas, down_to(0, FIELD.w, -RAIL_PX), 0);
    decor.draw_vista(canvas, right, 0);
    let under_field = Rect::new(0, FIELD.h + RAIL_PX, FIELD.w, bounds.bottom() - FIELD.h - RAIL_PX);
    if under_field.h >= LEAST_VISTA_PX {
        icons::draw_logo(canvas, under_field.center());
    }
    decor.draw_landmark(canvas, 680, right.bottom());
    draw_ledge(canvas, left);
    draw_ledge(canvas, right);
    icons::draw_logo(canvas, (LEFT_COLUMN.center().0, 35));
    draw_heading(canvas, heading, Rect::new(RIGHT_COLUMN.x + 2, 6, RIGHT_COLUMN.w, 56));
    draw_rail_across(canvas, Rect::new(0, -RAIL_PX, FIELD.w, RAIL_PX));
    draw_rail_across(canvas, Rect::new(0, FIELD.h, FIELD.w, RAIL_PX));
    draw_rails_beside(canvas, FIELD, bounds);
}

fn draw_tall(canvas: &mut Canvas, decor: &Decor, frame: Frame, heading: &Heading) {
    let safe = frame.safe_area();
    let sky = Rect { h: safe.y - frame.bounds.y, ..frame.bounds };
    if sky.h >= LEAST_VISTA_PX {
        decor.draw_vista(canvas, sky, 0);
        canvas.clipped(sky, |canvas| decor.draw_landmark(canvas, 260, sky.bottom()));
        icons::draw_logo(canvas, (104, sky.bottom() - 34));
        draw_heading(canvas, heading, Rect::new(340, sky.bottom() - 62, 176, 56));
    }
    draw_rails_beside(canvas, safe, frame.bounds);
}

fn draw_heading(canvas: &mut Canvas, heading: &Heading, area: Rect) {
    Lettering::PLAIN.left().draw(canvas, &Line::capitals(heading.above), Rect { h: 18, ..area });
    let name = area.part(0, 23, area.w, 32);
    Lettering::HEADING.left().draw(canvas, &Line::capitals(heading.name), name);
}

/// They hang in front of the panels.
pub fn hang_trimmings(canvas: &mut Canvas, decor: &Decor) {
    for place in TRIMMINGS {
        decor.hang_trimming(canvas, place);
    }
}

/// A thin brass edge under `area`.
pub fn draw_ledge(canvas: &mut Canvas, area: Rect) {
    let ledge = area.part(0, area.h, area.w, 4);
    canvas.rect(ledge, INK);
    canvas.rect(ledge.part(0, 1, ledge.w, 1), BRASS[2]);
    canvas.rect(ledge.part(0, 2, ledge.w, 1), BRASS[3]);
}

fn draw_rail_across(canvas: &mut Canvas, rail: Rect) {
    for (y, color) in (0..).zip(BRASS) {
        canvas.rect(rail.part(0, y, rail.w, 1), color);
    }
}

/// On both sides of `area`, from the top of `bounds` to its foot.
pub fn draw_rails_beside(canvas: &mut Canvas, area: Rect, bounds: Rect) {
    for left in [area.x - RAIL_PX, area.right()] {
        let rail = Rect { x: left, w: RAIL_PX, ..bounds };
        for (x, color) in (0..).zip(BRASS) {
            canvas.rect(rail.part(x, 0, 1, rail.h), color);
        }
        for y in (18..rail.h).step_by(RIVET_PITCH_PX) {
            canvas.rect(rail.part(2, y, 3, 3), BRASS[5]);
            canvas.rect(rail.part(2, y, 2, 2), Color::WHITE);
        }
    }
}
