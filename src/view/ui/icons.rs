//! The cabinet's small pictures, from `assets/cabinet`. Each is drawn about its centre.

use std::sync::LazyLock;

use crate::gfx::{Canvas, Color, Image, Rect};
use crate::sim::Player;
use crate::view::art::palette::Livery;
use crate::view::art::sheet::decode;

/// A picture that is decoded when it is first drawn.
macro_rules! sheet {
    ($name:literal) => {{
        static SHEET: LazyLock<Image> = LazyLock::new(|| {
            decode(include_bytes!(concat!("../../../assets/cabinet/", $name, ".png")))
        });
        &SHEET
    }};
}

fn icons() -> &'static Image {
    sheet!("icons")
}

const FIRST_MEDAL: Rect = Rect::new(0, 0, 32, 40);
pub const PORTRAIT: Rect = Rect::new(0, 0, 80, 62);
const FIRST_HERO: Rect = Rect::new(0, 0, 160, 128);

#[derive(Clone, Copy)]
pub enum Icon {
    Heart,
    NoHeart,
    Star,
    NoStar,
    SmallTank,
    MediumTank,
    LargeTank,
    Padlock,
    Skull,
    Cross,
}

/// In the order of the sheet's columns.
#[derive(Clone, Copy)]
pub enum Medal {
    Cleared,
    Feat,
    Unscathed,
}

/// In the order of the sheet's rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Earned,
    Open,
    Missed,
}

/// In the order of the sheet's columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Portrait {
    Small,
    Medium,
    Large,
    Wrecked,
    Ship,
}

/// Large tanks seen from the side, which face each other.
#[derive(Clone, Copy)]
pub enum Hero {
    Left,
    Right,
}

fn draw_cell(canvas: &mut Canvas, sheet: &Image, cell: Rect, center: (i32, i32)) {
    canvas.sprite_part(sheet, cell, Rect::around(center, cell.w, cell.h).corner(), Color::WHITE);
}

const fn cell_of(first: Rect, column: usize, row: usize) -> Rect {
    first.moved(first.w * column as i32, first.h * row as i32)
}

impl Icon {
    pub fn draw(self, canvas: &mut Canvas, center: (i32, i32)) {
        let cell = match self {
            Self::Heart => Rect::new(96, 0, 12, 12),
            Self::NoHeart => Rect::new(108, 0, 12, 12),
            Self::Star => Rect::new(120, 0, 12, 12),
            Self::NoStar => Rect::new(132, 0, 12, 12),
            Self::SmallTank => Rect::new(96, 12, 24, 12),
            Self::MediumTank => Rect::new(120, 12, 24, 12),
            Self::LargeTank => Rect::new(96, 24, 24, 12),
            Self::Padlock => Rect::new(96, 36, 16, 16),
            Self::Skull => Rect::new(112, 36, 16, 16),
            Self::Cross => Rect::new(128, 36, 16, 16),
        };
        draw_cell(canvas, icons(), cell, center);
    }
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Cleared, Self::Feat, Self::Unscathed];

    pub fn draw(self, canvas: &mut Canvas, standing: Standing, center: (i32, i32)) {
        draw_cell(canvas, icons(), cell_of(FIRST_MEDAL, self as usize, standing as usize), center);
    }
}

impl Portrait {
    pub fn draw(self, canvas: &mut Canvas, player: Player, livery: Livery, center: (i32, i32)) {
        let sheet: &Image = match (livery, player) {
            (Livery::Classic, Player::One) => sheet!("portraits/classic-1"),
            (Livery::Classic, Player::Two) => sheet!("portraits/classic-2"),
            (_, Player::One) => sheet!("portraits/player-1"),
            (_, Player::Two) => sheet!("portraits/player-2"),
            (_, Player::Three) => sheet!("portraits/player-3"),
            (_, Player::Four) => sheet!("portraits/player-4"),
        };
        draw_cell(canvas, sheet, cell_of(PORTRAIT, self as usize, 0), center);
    }
}

impl Hero {
    pub fn draw(self, canvas: &mut Canvas, center_x: i32, foot_y: i32) {
        let center = (center_x, foot_y - FIRST_HERO.h / 2);
        draw_cell(canvas, sheet!("heroes"), cell_of(FIRST_HERO, self as usize, 0), center);
    }
}

pub fn draw_logo(canvas: &mut Canvas, center: (i32, i32)) {
    let logo: &Image = sheet!("logo");
    draw_cell(canvas, logo, logo.bounds(), center);
}

pub fn draw_large_logo(canvas: &mut Canvas, center: (i32, i32)) {
    let logo: &Image = sheet!("logo-large");
    draw_cell(canvas, logo, logo.bounds(), center);
}
