//! Power-ups' badges.

use super::palette::{INK, PAPER};
use crate::gfx::{Color, Font, Image, Rect, Style, TRANSPARENT};
use crate::rules::PowerUp;

pub(super) const RIM_PX: i32 = 2;
const ICON_PX: i32 = 11;
/// A badge that is smaller than this has its letters in the small font.
const BODY_FONT_FROM_PX: i32 = 18;

pub const fn color(kind: PowerUp) -> Color {
    match kind {
        PowerUp::Grow => Color::rgb(102, 204, 204),
        PowerUp::Shrink => Color::rgb(0, 204, 51),
        PowerUp::Life => Color::rgb(204, 102, 0),
        PowerUp::Speed => Color::rgb(204, 0, 204),
        PowerUp::Shell => Color::rgb(102, 102, 102),
        PowerUp::Reload => Color::rgb(204, 153, 204),
        PowerUp::Shield => Color::hex(0x3068e0),
        PowerUp::Freeze => Color::hex(0xa8e4ff),
        PowerUp::Bomb => Color::hex(0xd82c28),
        PowerUp::Fortify => Color::hex(0xffcc33),
    }
}

type Icon = [&'static [u8; ICON_PX as usize]; ICON_PX as usize];

#[rustfmt::skip]
const SHIELD: Icon = [
    b"....###....",
    b".#########.",
    b".####....#.",
    b".####....#.",
    b".####....#.",
    b".#...#####.",
    b".#...#####.",
    b"..#..####..",
    b"...#.###...",
    b"....###....",
    b".....#.....",
];

#[rustfmt::skip]
const SNOWFLAKE: Icon = [
    b"...#.#.#...",
    b".#..###..#.",
    b"..#..#..#..",
    b"#..#.#.#..#",
    b".#..###..#.",
    b"###########",
    b".#..###..#.",
    b"#..#.#.#..#",
    b"..#..#..#..",
    b".#..###..#.",
    b"...#.#.#...",
];

#[rustfmt::skip]
const BOMB: Icon = [
    b"........#.#",
    b"......##.#.",
    b".....#..#.#",
    b"...####....",
    b"..######...",
    b".##.#####..",
    b".#.######..",
    b".########..",
    b".########..",
    b"..######...",
    b"...####....",
];

#[rustfmt::skip]
const CASTLE: Icon = [
    b"...........",
    b"##..###..##",
    b"##..###..##",
    b"###########",
    b"###########",
    b".#########.",
    b".####.####.",
    b".###...###.",
    b".###...###.",
    b"####...####",
    b"...........",
];

enum Face {
    Letters(&'static str),
    Icon(Icon),
}

const fn face(kind: PowerUp) -> Face {
    match kind {
        PowerUp::Grow => Face::Letters("T+"),
        PowerUp::Shrink => Face::Letters("T-"),
        PowerUp::Life => Face::Letters("H+"),
        PowerUp::Speed => Face::Letters("V+"),
        PowerUp::Shell => Face::Letters("S+"),
        PowerUp::Reload => Face::Letters("S-"),
        PowerUp::Shield => Face::Icon(SHIELD),
        PowerUp::Freeze => Face::Icon(SNOWFLAKE),
        PowerUp::Bomb => Face::Icon(BOMB),
        PowerUp::Fortify => Face::Icon(CASTLE),
    }
}

pub(super) fn paint(kind: PowerUp, size: i32) -> Image {
    let color = color(kind);
    let rect = Rect::new(RIM_PX, RIM_PX, size, size);
    let ink = if is_light(color) { INK } else { Color::WHITE };
    Image::painted(size + 2 * RIM_PX, size + 2 * RIM_PX, |canvas| {
        let outer_rim = rect.inset(-RIM_PX, -RIM_PX);
        let inner_rim = rect.inset(-1, -1);
        let lit_part = rect.part(0, 0, size, size - 2);
        canvas.rounded_rect(outer_rim, 6, INK);
        canvas.rounded_rect(inner_rim, 5, PAPER);
        canvas.rounded_rect(rect, 4, color.darker(70));
        canvas.rounded_rect(lit_part, 4, color);
        match face(kind) {
            Face::Letters(label) => {
                let font = if size >= BODY_FONT_FROM_PX { Font::Body } else { Font::Small };
                canvas.label(label, rect, Style::new(font, ink).centered());
            }
            Face::Icon(icon) => {
                let area = Rect::around(rect.center(), ICON_PX, ICON_PX).moved(0, -1);
                canvas.sprite(&paint_icon(icon, ink), area.corner());
            }
        }
    })
}

fn paint_icon(icon: Icon, ink: Color) -> Image {
    Image::from_fn(ICON_PX, ICON_PX, |x, y| {
        if icon[y as usize][x as usize] == b'#' { ink.pixel() } else { TRANSPARENT }
    })
}

/// Whether it is more than half as bright as white, to an eye that sees green best.
fn is_light(color: Color) -> bool {
    let brightness = |Color { r, g, b, .. }| 2 * u32::from(r) + 5 * u32::from(g) + u32::from(b);
    brightness(color) > brightness(Color::WHITE) / 2
}
