//! The pictures that every rasterizer draws.

use tankade::gfx::{Color, Font, Image, Rect};
use tankade::rules::{CELL_PX, CELLS};
use tankade::sim::Chance;
use tankade::view::FIELD;
use vello_cpu::kurbo::{self, Shape as _};

pub const GROUND: Color = Color::hex(0x101218);
pub const LINE: &str = "The quick brown fox jumps over 12 lazy tanks, and then it does it again!";
const WALL: Color = Color::hex(0xffcc33);
const TANK: Color = Color::hex(0x00cccc);
const SHELL: Color = Color::hex(0xff0000);
const ROCK: Color = Color::hex(0xc0c0c0);
const VEIL: Color = Color::hex(0x3050c8).faded(128);
const TANK_PX: i32 = 20;
const SHELL_PX: i32 = 5;
const GLYPH_HEIGHT_PX: i32 = 13;
const LINE_PITCH_PX: i32 = 16;
/// How far a path may stray from the curve that it stands for.
const TOLERANCE_PX: f64 = 0.1;

pub struct Scene {
    pub name: &'static str,
    pub shapes: Vec<Shape>,
    /// Of the smallest square at the top left that holds the shapes.
    pub side_px: u16,
    /// How many times as fast as the faster peer we mean to be.
    pub target_ratio: f64,
}

#[derive(Clone, Copy)]
pub enum Shape {
    Clear,
    Rect(Rect, Color),
    Outlined(Rect, Color),
    Disc { center: (i32, i32), radius: i32, color: Color },
    Rounded { rect: Rect, radius: i32, color: Color },
    Text { y: i32 },
}

impl Shape {
    /// Empty unless the shape is curved.
    pub fn path(&self) -> kurbo::BezPath {
        match *self {
            Self::Disc { center: (x, y), radius, .. } => {
                let center = kurbo::Point::new(x.into(), y.into());
                kurbo::Circle::new(center, radius.into()).to_path(TOLERANCE_PX)
            }
            Self::Rounded { rect, radius, .. } => {
                kurbo_rect(rect).to_rounded_rect(f64::from(radius)).to_path(TOLERANCE_PX)
            }
            _ => kurbo::BezPath::new(),
        }
    }
}

pub fn kurbo_rect(rect: Rect) -> kurbo::Rect {
    kurbo::Rect::new(rect.x.into(), rect.y.into(), rect.right().into(), rect.bottom().into())
}

pub fn all() -> Vec<Scene> {
    let side_px = FIELD.w as u16;
    let usual = Battle { walls: 200, tanks: 7, shells: 12 };
    let dense = Battle { walls: (CELLS * CELLS) as usize, tanks: 64, shells: 256 };
    let veil = Shape::Rect(FIELD, VEIL);
    let button = Shape::Rounded { rect: Rect::new(0, 0, 32, 32), radius: 8, color: WALL };
    vec![
        Scene { name: "battle", shapes: usual.shapes(), side_px, target_ratio: 8.0 },
        Scene { name: "dense", shapes: dense.shapes(), side_px, target_ratio: 25.0 },
        Scene { name: "300 discs", shapes: discs(300), side_px, target_ratio: 8.0 },
        Scene { name: "full-frame alpha", shapes: vec![veil], side_px, target_ratio: 2.0 },
        Scene { name: "rounded rect", shapes: vec![button], side_px: 32, target_ratio: 5.0 },
        Scene { name: "a screen of glyphs", shapes: page(), side_px, target_ratio: 5.0 },
    ]
}

struct Battle {
    walls: usize,
    tanks: usize,
    shells: usize,
}

impl Battle {
    fn shapes(&self) -> Vec<Shape> {
        let mut shapes = vec![Shape::Clear];
        let cells = 0..CELLS * CELLS;
        let spacing = cells.len() / self.walls;
        for cell in cells.step_by(spacing).take(self.walls) {
            let wall = Rect::new(cell % CELLS * CELL_PX, cell / CELLS * CELL_PX, CELL_PX, CELL_PX);
            shapes.push(Shape::Outlined(wall, WALL));
        }
        let mut chance = Chance::new(1);
        let mut anywhere = |side| {
            let x = chance.within(0..=FIELD.w - TANK_PX);
            let y = chance.within(0..=FIELD.h - TANK_PX);
            Rect::new(x, y, side, side)
        };
        for _ in 0..self.tanks {
            for part in tank_parts(anywhere(TANK_PX)) {
                shapes.push(Shape::Outlined(part, TANK));
            }
        }
        for _ in 0..self.shells {
            shapes.push(Shape::Rect(anywhere(SHELL_PX), SHELL));
        }
        shapes
    }
}

fn tank_parts(tank: Rect) -> [Rect; 5] {
    let left_tread = tank.part(0, 6, 6, 14);
    let right_tread = tank.part(14, 6, 6, 14);
    let hull = tank.part(5, 8, 10, 10);
    let turret = tank.part(7, 10, 6, 6);
    let barrel = tank.part(8, 0, 4, 9);
    [left_tread, right_tread, hull, turret, barrel]
}

fn discs(count: usize) -> Vec<Shape> {
    let mut chance = Chance::new(1);
    let mut shapes = vec![Shape::Clear];
    for _ in 0..count {
        let x = chance.within(0..=FIELD.w);
        let y = chance.within(0..=FIELD.h);
        let radius = chance.within(5..=15);
        shapes.push(Shape::Disc { center: (x, y), radius, color: ROCK });
    }
    shapes
}

fn page() -> Vec<Shape> {
    let mut shapes = vec![Shape::Clear];
    for row in 0..FIELD.h / LINE_PITCH_PX {
        shapes.push(Shape::Text { y: row * LINE_PITCH_PX });
    }
    shapes
}

/// One letter of [`LINE`], ready for a peer to draw.
pub struct Glyph {
    pub x: i32,
    pub image: Image,
}

pub fn glyphs() -> Vec<Glyph> {
    let mut glyphs = Vec::new();
    for (index, letter) in LINE.char_indices().filter(|&(_, letter)| letter != ' ') {
        let text = letter.to_string();
        let mut image = Image::new(Font::Body.width(&text), GLYPH_HEIGHT_PX);
        image.canvas().glyphs(&text, (0, 0), Font::Body, Color::WHITE);
        glyphs.push(Glyph { x: Font::Body.width(&LINE[..index]), image });
    }
    glyphs
}
