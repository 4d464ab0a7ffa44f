//! The icons of Gauntlet's perks, twists and rewards. A plate's colour tells what sets a perk going.

use std::sync::LazyLock;

use super::frames::{Cell, Frames, lazy_frames};
use super::palette::INK;
use crate::gfx::{Canvas, Color, Rect};
use crate::rules::{Perk, Reward, Trigger, Twist};

const COLUMNS: usize = 8;
/// The perks come first.
const FIRST_TWIST: usize = Perk::COUNT;
const FIRST_REWARD: usize = FIRST_TWIST + 16;

static SMALL: LazyLock<Frames> = lazy_frames!("gauntlet/icons", columns: COLUMNS);
static LARGE: LazyLock<Frames> = lazy_frames!("gauntlet/icons-large", columns: COLUMNS);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emblem {
    Perk(Perk),
    Twist(Twist),
    Reward(Reward),
}

impl Emblem {
    pub const PLATE_PX: i32 = 22;
    pub const LARGE_PLATE_PX: i32 = 48;

    pub const fn color(self) -> Color {
        let perk = match self {
            Self::Perk(perk) => perk,
            Self::Twist(_) => return Color::hex(0x8c2c3c),
            Self::Reward(_) => return Color::hex(0x2c7c4c),
        };
        Color::hex(match perk.rules().trigger {
            Some(Trigger::Fire) => 0x2860c8,
            Some(Trigger::Strike | Trigger::Kick) => 0x188c9c,
            Some(Trigger::Kill | Trigger::Combo) => 0xb02c48,
            Some(Trigger::Blast) => 0xc05c1c,
            Some(Trigger::Collect | Trigger::Overflow | Trigger::Tread) => 0x98781c,
            Some(Trigger::Hurt | Trigger::Shrink | Trigger::Grow | Trigger::Threat) => 0x308c44,
            Some(Trigger::Special) => 0x7848c0,
            Some(Trigger::Always) | None => 0x566488,
        })
    }

    fn cell(self) -> Cell {
        let index = match self {
            Self::Perk(perk) => perk as usize,
            Self::Twist(twist) => FIRST_TWIST + twist as usize,
            Self::Reward(reward) => FIRST_REWARD + reward as usize,
        };
        Cell { column: index % COLUMNS, row: index / COLUMNS }
    }

    pub fn draw(self, canvas: &mut Canvas, center: (i32, i32)) {
        self.draw_plate(canvas, Rect::around(center, Self::PLATE_PX, Self::PLATE_PX));
        self.draw_bare(canvas, center, u8::MAX);
    }

    pub fn draw_large(self, canvas: &mut Canvas, center: (i32, i32)) {
        self.draw_plate(canvas, Rect::around(center, Self::LARGE_PLATE_PX, Self::LARGE_PLATE_PX));
        LARGE.draw(canvas, self.cell(), center);
    }

    pub fn draw_bare(self, canvas: &mut Canvas, center: (i32, i32), alpha: u8) {
        SMALL.draw_tinted(canvas, self.cell(), center, Color::WHITE.faded(alpha));
    }

    fn draw_plate(self, canvas: &mut Canvas, plate: Rect) {
        let color = self.color();
        let radius = plate.w / 7;
        let bevel = plate.w / 20;
        canvas.rounded_rect(plate, radius, INK);
        canvas.rounded_rect(plate.inset(1, 1), radius, color.darker(90));
        canvas.rounded_rect(
            plate.part(1, 1, plate.w - 2, plate.h - 2 - bevel),
            radius,
            color.lighter(90),
        );
        canvas.rounded_rect(plate.inset(1 + bevel, 1 + bevel), radius - 1, color);
    }
}
