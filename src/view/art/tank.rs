//! A tank is a stack of layers, each a row of its sheet.

use super::frames::{Cell, Frames};
use super::palette::Livery;
use super::tank_sheets::TankSheet;
use crate::gfx::{Canvas, Color, Image};
use crate::rules::Band;
use crate::sim::{Crew, Dir, Tank};
use crate::view::rect_of;

/// The treads' frames are the first rows.
const TREAD_FRAMES: i32 = 3;
const SILHOUETTE_ROW: usize = 3;
const OUTLINE_ROW: usize = 4;
/// Each row after this one is more damaged.
const FIRST_BODY_ROW: usize = 5;

/// Links move this many times slower than the ground, because at its speed they would strobe.
const TREAD_SLOWDOWN: i32 = 3;
const DAMAGE_LEVELS: u32 = 3;
const SHADOW: Color = Color::hex(0x14143c).faded(95);
const MAX_SHADOW_PX: i32 = 4;
/// A shadow falls a pixel further for each this many of the tank's size.
const SIZE_PER_SHADOW_PX: i32 = 10;
pub const PLAYER_RIM: Color = Color::hex(0xe8fdff);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Model {
    pub crew: Crew,
    pub size_px: i32,
    pub dir: Dir,
    livery: Livery,
    tread_frame: i32,
    damage: u8,
}

impl Model {
    pub const fn new(crew: Crew, size_px: i32, dir: Dir) -> Self {
        Self { crew, size_px, dir, livery: Livery::Standard, tread_frame: 0, damage: 0 }
    }

    pub fn of(tank: &Tank) -> Self {
        let rect = rect_of(tank.area);
        let position = [rect.x, rect.y][tank.dir.axis()];
        let size_px = if tank.mighty { Band::Large.rules().size_px } else { rect.w };
        let travelled = position * tank.dir.sign() / TREAD_SLOWDOWN;
        Self {
            tread_frame: travelled.rem_euclid(TREAD_FRAMES),
            damage: damage_level(tank),
            ..Self::new(tank.crew, size_px, tank.dir)
        }
    }

    pub const fn in_livery(self, livery: Livery) -> Self {
        Self { livery, ..self }
    }

    pub const fn is_damaged(self) -> bool {
        self.damage > 0
    }

    pub const fn is_badly_damaged(self) -> bool {
        self.damage > 1
    }

    pub(super) fn sheet(self) -> TankSheet {
        TankSheet::nearest(self.crew, self.livery, self.size_px)
    }
}

/// Any tank but a boss shows its very first hit.
fn damage_level(tank: &Tank) -> u8 {
    let hits_taken = u32::from(tank.hits - tank.hits_left);
    let level = (hits_taken * DAMAGE_LEVELS / u32::from(tank.hits)) as u8;
    if hits_taken > 0 && !tank.crew.is_boss() { level.max(1) } else { level }
}

/// A model with its sheet, placed by the middle of its hull.
#[derive(Clone, Copy)]
pub struct Layers<'a> {
    pub(super) frames: &'a Frames,
    pub(super) model: Model,
    pub(super) center: (i32, i32),
}

impl Layers<'_> {
    pub fn draw_shadow(self, canvas: &mut Canvas) {
        let reach = (self.model.size_px / SIZE_PER_SHADOW_PX).min(MAX_SHADOW_PX);
        let center = (self.center.0 + reach, self.center.1 + reach);
        Self { center, ..self }.draw_silhouette(canvas, SHADOW);
    }

    /// It is a pixel larger than the tank, so under the tank it shows as a rim.
    pub fn draw_silhouette(self, canvas: &mut Canvas, color: Color) {
        self.draw_row(canvas, SILHOUETTE_ROW, color);
    }

    /// A player's has an arrow in it, which shows the way that the tank faces.
    pub fn draw_outline(self, canvas: &mut Canvas, color: Color) {
        self.draw_row(canvas, OUTLINE_ROW, color);
    }

    /// The body rocks back on the treads by `recoil_px`.
    pub fn draw_tank(self, canvas: &mut Canvas, rim: Option<Color>, recoil_px: i32) {
        let chassis = self.pushed_back(recoil_px / 2);
        if let Some(rim) = rim {
            chassis.draw_silhouette(canvas, rim);
        }
        chassis.draw_row(canvas, self.model.tread_frame as usize, Color::WHITE);
        let last_row = self.frames.rows() - 1;
        let body_row = (FIRST_BODY_ROW + usize::from(self.model.damage)).min(last_row);
        self.pushed_back(recoil_px).draw_row(canvas, body_row, Color::WHITE);
    }

    fn pushed_back(self, distance_px: i32) -> Self {
        let (dx, dy) = self.model.dir.step();
        let center = (self.center.0 - dx * distance_px, self.center.1 - dy * distance_px);
        Self { center, ..self }
    }

    fn draw_row(self, canvas: &mut Canvas, row: usize, tint: Color) {
        let cell = Cell { column: self.model.dir as usize, row };
        self.frames.draw_tinted(canvas, cell, self.center, tint);
    }
}

/// The whole tank at rest, at the size at which `sheet` has it.
pub(super) fn still(model: Model, sheet: TankSheet) -> Image {
    let frames = sheet.decode();
    let model = Model { size_px: sheet.size_px(), ..model };
    frames.compose(|canvas, center| {
        let layers = Layers { frames: &frames, model, center };
        layers.draw_shadow(canvas);
        layers.draw_tank(canvas, model.crew.is_player().then_some(PLAYER_RIM), 0);
    })
}
