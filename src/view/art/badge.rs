//! Power-ups' badges.

use super::palette::{INK, PAPER};
use crate::gfx::{Color, Font, Image, Rect, Style};
use crate::rules::PowerUp;

pub(super) const RIM_PX: i32 = 2;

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

enum Face {
    Letters(&'static str),
    Picture([u16; 11]),
}

const fn face(kind: PowerUp) -> Face {
    match kind {
        PowerUp::Grow => Face::Letters("T+"),
        PowerUp::Shrink => Face::Letters("T-"),
        PowerUp::Life => Face::Letters("H+"),
        PowerUp::Speed => Face::Letters("V+"),
        PowerUp::Shell => Face::Letters("S+"),
        PowerUp::Reload => Face::Letters("S-"),
        PowerUp::Shield => Face::Picture([
            0x070, 0x3fe, 0x3c2, 0x3c2, 0x3c2, 0x23e, 0x23e, 0x13c, 0x0b8, 0x070, 0x020,
        ]),
        PowerUp::Freeze => Face::Picture([
            0x0a8, 0x272, 0x124, 0x4a9, 0x272, 0x7ff, 0x272, 0x4a9, 0x124, 0x272, 0x0a8,
        ]),
        PowerUp::Bomb => Face::Picture([
            0x005, 0x01a, 0x025, 0x0f0, 0x1f8, 0x37c, 0x2fc, 0x3fc, 0x3fc, 0x1f8, 0x0f0,
        ]),
        PowerUp::Fortify => {
            Face::Picture([0, 0x673, 0x673, 0x7ff, 0x7ff, 0x3fe, 0x3de, 0x38e, 0x38e, 0x78f, 0])
        }
    }
}

pub(super) fn paint(kind: PowerUp, size: i32) -> Image {
    let color = color(kind);
    let rect = Rect::new(RIM_PX, RIM_PX, size, size);
    let is_light = 2 * u32::from(color.r) + 5 * u32::from(color.g) + u32::from(color.b) > 1020;
    let ink = if is_light { INK } else { Color::WHITE };
    Image::painted(size + 2 * RIM_PX, size + 2 * RIM_PX, |canvas| {
        canvas.rounded_rect(rect.inset(-RIM_PX, -RIM_PX), 6, INK);
        canvas.rounded_rect(rect.inset(-1, -1), 5, PAPER);
        canvas.rounded_rect(rect, 4, color.darker(70));
        canvas.rounded_rect(rect.part(0, 0, size, size - 2), 4, color);
        match face(kind) {
            Face::Letters(label) => {
                let font = if size >= 18 { Font::Body } else { Font::Small };
                canvas.label(label, rect, Style::new(font, ink).centered());
            }
            Face::Picture(rows) => {
                let icon = Image::from_fn(11, 11, |x, y| {
                    [255 * (rows[y as usize] >> (10 - x) & 1) as u8; 4]
                });
                canvas.tinted(&icon, Rect::around(rect.center(), 11, 12).corner(), ink);
            }
        }
    })
}
