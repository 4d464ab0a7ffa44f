//! Each theme's repeating textures.

use std::sync::OnceLock;

use strum::VariantArray;

use super::palette::{self, Ground, Masonry, Scenery};
use super::{bevel, scatter};
use crate::gfx::{Canvas, Color, Image, Rect};
use crate::rules::{Terrain, Theme};

/// Every texture repeats at this distance, which is a whole number of cells.
pub const REPEAT_PX: i32 = 80;
pub const LEAVES_PX: i32 = 16;

pub struct Tiles {
    pub scenery: Scenery,
    pub ground: Image,
    pub wall: Image,
    /// Steel comes in plates of 20 px where four cells allow, and of 10 px elsewhere.
    pub plates: Image,
    pub small_plates: Image,
    pub water: Image,
    pub ice: Image,
    /// Every pixel is opaque or clear, so drawing one twice changes nothing.
    pub leaves: [Image; 4],
}

pub fn of(theme: Theme) -> &'static Tiles {
    static ALL: [OnceLock<Tiles>; Theme::VARIANTS.len()] = [const { OnceLock::new() }; _];
    ALL[theme as usize].get_or_init(|| {
        let scenery = palette::scenery(theme);
        let texture = |color: fn(&Scenery, i32, i32) -> Color| {
            Image::from_fn(REPEAT_PX, REPEAT_PX, |x, y| color(&scenery, x, y).pixel())
        };
        Tiles {
            scenery,
            ground: texture(ground),
            wall: texture(wall),
            plates: plates(scenery.steel, 20),
            small_plates: plates(scenery.steel, 10),
            water: texture(water),
            ice: texture(ice),
            leaves: [0, 1, 2, 3].map(|variant| leaves(scenery.bush, variant)),
        }
    })
}

impl Tiles {
    /// A sample of a terrain, 20 px square.
    pub fn draw_swatch(&self, canvas: &mut Canvas, terrain: Terrain, rect: Rect) {
        let texture = match terrain {
            Terrain::Empty | Terrain::Bush => &self.ground,
            Terrain::Brick => &self.wall,
            Terrain::Steel => &self.plates,
            Terrain::Water => &self.water,
            Terrain::Ice => &self.ice,
        };
        canvas.clipped(rect, |canvas| canvas.copy(texture, rect.corner()));
        for (quarter, leaves) in (0..).zip(&self.leaves).filter(|_| terrain == Terrain::Bush) {
            canvas.sprite(leaves, rect.moved(quarter % 2 * 8 - 2, quarter / 2 * 8 - 2).corner());
        }
    }
}

fn wave(x: i32, period: i32, height: f32) -> i32 {
    ((x as f32 / period as f32 * std::f32::consts::TAU).sin() * height).round() as i32
}

fn ground(scenery: &Scenery, x: i32, y: i32) -> Color {
    let Scenery { ground, speck, .. } = *scenery;
    let checker = if (x / 40 + y / 40) % 2 == 0 { ground } else { ground.mix(speck, 26) };
    match scenery.pattern {
        Ground::Plain => checker,
        Ground::Tiles if x % 40 == 0 || y % 40 == 0 => ground.mix(speck, 110),
        Ground::Tiles => checker,
        Ground::Grass if scatter(x, y / 2).is_multiple_of(37) => checker.mix(speck, 60),
        Ground::Grass => checker,
        Ground::Planks => {
            let along = (x + y / 10 * 30) % REPEAT_PX;
            match (along, y % 10) {
                (0, _) | (_, 0) => ground.darker(60),
                (3 | 77, 3 | 7) => speck,
                _ => ground.mix(speck, (scatter(y / 10, 3) % 4 * 16) as u8),
            }
        }
        Ground::Dunes => {
            match (y + wave(x + y / 20 * 23, 80, 3.0) + wave(x, 40, 1.0) + 10).rem_euclid(20) {
                0 => ground.mix(speck, 80),
                1 | 2 => ground.darker(16),
                _ if scatter(x, y).is_multiple_of(61) => ground.mix(speck, 100),
                _ => ground,
            }
        }
        Ground::Plates => match (x % 40, y % 40) {
            (0, _) | (_, 0) => ground.darker(90),
            (1, _) | (_, 1) => ground.mix(speck, 90),
            (5 | 35, 5 | 35) => speck.lighter(20),
            (x, y) if (x / 2 + y / 2) % 5 == 0 && x % 10 > 3 && y % 10 > 3 && x % 2 == y % 2 => {
                checker.mix(speck, 70)
            }
            _ => checker,
        },
    }
}

fn wall(scenery: &Scenery, x: i32, y: i32) -> Color {
    let wall = scenery.wall;
    let (width, height) = match scenery.masonry {
        Masonry::Crates => (10, 10),
        Masonry::Bricks => (10, 5),
        Masonry::Blocks => (20, 10),
    };
    let stagger = if scenery.masonry == Masonry::Crates { 0 } else { y / height % 2 * width / 2 };
    let along = (x + stagger) % REPEAT_PX;
    let stone = wall.darker((scatter(along / width, y / height) % 4 * 11) as u8);
    match (along % width, y % height) {
        (u, v) if u == width - 1 || v == height - 1 => wall.darker(165),
        (_, 0) => stone.lighter(70),
        (0, _) if height > 5 => stone.lighter(45),
        (u, v) if height > 5 && (u == width - 2 || v == height - 2) => stone.darker(55),
        (u, v) if scenery.masonry == Masonry::Crates && v % 3 == 0 && u != 2 + v / 3 * 2 => {
            stone.darker(42)
        }
        _ if scenery.masonry == Masonry::Blocks && scatter(x / 2, y).is_multiple_of(13) => {
            stone.darker(36)
        }
        _ => stone,
    }
}

fn plates(steel: Color, side: i32) -> Image {
    Image::painted(REPEAT_PX, REPEAT_PX, |canvas| {
        let corners = (0..REPEAT_PX).step_by(side as usize);
        for (x, y) in corners.clone().flat_map(|y| corners.clone().map(move |x| (x, y))) {
            let plate = Rect::new(x, y, side, side);
            bevel(canvas, plate, steel);
            bevel(canvas, plate.inset(side / 4 + 1, side / 4 + 1), steel.lighter(50));
            for (dx, dy) in [(2, 2), (16, 2), (2, 16), (16, 16)].into_iter().filter(|_| side == 20)
            {
                canvas.rect(plate.part(dx, dy, 2, 2), steel.darker(90));
                canvas.rect(plate.part(dx, dy, 1, 1), steel.lighter(130));
            }
        }
    })
}

fn water(scenery: &Scenery, x: i32, y: i32) -> Color {
    match (y + wave(x + y / 10 * 13, 40, 1.5) + 5).rem_euclid(10) {
        0..=2 => scenery.water.darker(22),
        _ => scenery.water,
    }
}

fn ice(scenery: &Scenery, x: i32, y: i32) -> Color {
    let sheet = scenery.ice.darker((scatter(x / 20, y / 20) % 3 * 9) as u8);
    let streak = scatter(x / 20, y / 20) as i32;
    match (x % 20, y % 20) {
        (0, _) | (_, 0) => sheet.lighter(26),
        (u, v) if u + v == 12 + streak % 13 && (u - v).abs() < 5 => sheet.lighter(140),
        (u, v) if u + v == 15 + streak % 13 && (u - v).abs() < 3 => sheet.lighter(80),
        _ => sheet,
    }
}

fn leaves(bush: Color, variant: i32) -> Image {
    let bush = bush.darker((variant * 12) as u8);
    Image::from_fn(LEAVES_PX, LEAVES_PX, |x, y| {
        let rough = (scatter(x / 2 + variant * 9, y / 2) % 9) as f32 - 4.0;
        let within = |cx: f32, cy: f32, radius: f32| {
            (x as f32 - cx).powi(2) + (y as f32 - cy).powi(2) + rough * radius / 4.0
                < radius * radius
        };
        let rings = [
            (5.5, 5.0, 1.9, bush.lighter(50).mix(Color::hex(0xd8f080), 50)),
            (6.5, 6.0, 4.3, bush),
            (7.2, 7.0, 6.0, bush.darker(70)),
            (7.5, 7.5, 7.3, bush.darker(150)),
        ];
        let ring = rings.into_iter().find(|&(cx, cy, radius, _)| within(cx, cy, radius));
        ring.map_or([0; 4], |(.., color)| color.pixel())
    })
}
