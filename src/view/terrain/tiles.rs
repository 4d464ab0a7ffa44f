//! Each theme's repeating textures.

use std::f32::consts::TAU;
use std::sync::OnceLock;

use strum::VariantArray;

use super::scenery::{self, Ground, Masonry, Scenery};
use crate::gfx::{Canvas, Color, Image, Rect, TRANSPARENT};
use crate::rules::{Terrain, Theme};
use crate::view::art::{bevel, scatter};

/// Every texture repeats at this distance, which is a whole number of cells.
pub const REPEAT_PX: i32 = 80;
pub const LEAVES_PX: i32 = 16;
const PLATE_PX: i32 = 20;
const SMALL_PLATE_PX: i32 = 10;
/// The side of the squares that most grounds are laid in.
const SLAB_PX: i32 = 40;
const SUNLIT_LEAF: Color = Color::hex(0xd8f080);

pub struct Tiles {
    pub scenery: Scenery,
    pub ground: Image,
    pub wall: Image,
    /// Steel comes in large plates where four cells allow, and in small ones elsewhere.
    pub plates: Image,
    pub small_plates: Image,
    pub water: Image,
    pub ice: Image,
    /// Every pixel is opaque or clear, so drawing one twice changes nothing.
    pub leaves: [Image; 4],
}

pub fn of(theme: Theme) -> &'static Tiles {
    static ALL: [OnceLock<Tiles>; Theme::VARIANTS.len()] = [const { OnceLock::new() }; _];
    ALL[theme as usize].get_or_init(|| Tiles::paint(theme))
}

impl Tiles {
    fn paint(theme: Theme) -> Self {
        let scenery = scenery::scenery(theme);
        let texture = |color: fn(&Scenery, i32, i32) -> Color| {
            Image::from_fn(REPEAT_PX, REPEAT_PX, |x, y| color(&scenery, x, y).pixel())
        };
        Self {
            scenery,
            ground: texture(ground),
            wall: texture(wall),
            plates: plates(scenery.steel, PLATE_PX),
            small_plates: plates(scenery.steel, SMALL_PLATE_PX),
            water: texture(water),
            ice: texture(ice),
            leaves: [0, 1, 2, 3].map(|variant| leaves(scenery.bush, variant)),
        }
    }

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
        if terrain == Terrain::Bush {
            for (quarter, leaves) in (0..).zip(&self.leaves) {
                let dx = quarter % 2 * 8 - 2;
                let dy = quarter / 2 * 8 - 2;
                canvas.sprite(leaves, rect.moved(dx, dy).corner());
            }
        }
    }
}

fn sine(x: i32, period: i32, amplitude: f32) -> i32 {
    let angle = x as f32 / period as f32 * TAU;
    (angle.sin() * amplitude).round() as i32
}

fn ground(scenery: &Scenery, x: i32, y: i32) -> Color {
    match scenery.pattern {
        Ground::Plain => checker(scenery, x, y),
        Ground::Paving => paving(scenery, x, y),
        Ground::Grass => grass(scenery, x, y),
        Ground::Planks => planks(scenery, x, y),
        Ground::Dunes => dunes(scenery, x, y),
        Ground::Plates => floor_plates(scenery, x, y),
    }
}

fn checker(scenery: &Scenery, x: i32, y: i32) -> Color {
    let is_dark = (x / SLAB_PX + y / SLAB_PX) % 2 == 0;
    if is_dark { scenery.ground } else { scenery.ground.mix(scenery.speck, 26) }
}

fn paving(scenery: &Scenery, x: i32, y: i32) -> Color {
    let is_joint = x % SLAB_PX == 0 || y % SLAB_PX == 0;
    if is_joint { scenery.ground.mix(scenery.speck, 110) } else { checker(scenery, x, y) }
}

fn grass(scenery: &Scenery, x: i32, y: i32) -> Color {
    let lawn = checker(scenery, x, y);
    let is_blade = scatter(x, y / 2).is_multiple_of(37);
    if is_blade { lawn.mix(scenery.speck, 60) } else { lawn }
}

fn planks(scenery: &Scenery, x: i32, y: i32) -> Color {
    const PLANK_PX: i32 = 10;
    let plank = y / PLANK_PX;
    let along = (x + plank * 30) % REPEAT_PX;
    let across = y % PLANK_PX;
    let is_gap = along == 0 || across == 0;
    let is_nail = matches!(along, 3 | 77) && matches!(across, 3 | 7);
    if is_gap {
        scenery.ground.darker(60)
    } else if is_nail {
        scenery.speck
    } else {
        let wear = scatter(plank, 3) % 4 * 16;
        scenery.ground.mix(scenery.speck, wear as u8)
    }
}

fn dunes(scenery: &Scenery, x: i32, y: i32) -> Color {
    const DUNE_PX: i32 = 20;
    let dune = y / DUNE_PX;
    let bend = sine(x + dune * 23, REPEAT_PX, 3.0) + sine(x, REPEAT_PX / 2, 1.0);
    let below_crest = (y + bend + DUNE_PX / 2).rem_euclid(DUNE_PX);
    let is_grain = scatter(x, y).is_multiple_of(61);
    match below_crest {
        0 => scenery.ground.mix(scenery.speck, 80),
        1 | 2 => scenery.ground.darker(16),
        _ if is_grain => scenery.ground.mix(scenery.speck, 100),
        _ => scenery.ground,
    }
}

fn floor_plates(scenery: &Scenery, x: i32, y: i32) -> Color {
    let plate = checker(scenery, x, y);
    let x = x % SLAB_PX;
    let y = y % SLAB_PX;
    let is_joint = x == 0 || y == 0;
    let is_lit_edge = x == 1 || y == 1;
    let is_rivet = matches!(x, 5 | 35) && matches!(y, 5 | 35);
    let is_on_diagonal = (x / 2 + y / 2) % 5 == 0 && x % 2 == y % 2;
    let is_grip = is_on_diagonal && x % 10 > 3 && y % 10 > 3;
    if is_joint {
        scenery.ground.darker(90)
    } else if is_lit_edge {
        scenery.ground.mix(scenery.speck, 90)
    } else if is_rivet {
        scenery.speck.lighter(20)
    } else if is_grip {
        plate.mix(scenery.speck, 70)
    } else {
        plate
    }
}

fn wall(scenery: &Scenery, x: i32, y: i32) -> Color {
    let masonry = scenery.masonry;
    let width = if masonry == Masonry::Blocks { 20 } else { 10 };
    let height = if masonry == Masonry::Bricks { 5 } else { 10 };
    let course = y / height;
    let stagger = if masonry == Masonry::Crates { 0 } else { course % 2 * width / 2 };
    let along = (x + stagger) % REPEAT_PX;
    let wear = scatter(along / width, course) % 4 * 11;
    let stone = scenery.wall.darker(wear as u8);

    let stone_x = along % width;
    let stone_y = y % height;
    let is_mortar = stone_x == width - 1 || stone_y == height - 1;
    let is_bevelled = masonry != Masonry::Bricks;
    let is_shaded_edge = stone_x == width - 2 || stone_y == height - 2;
    let is_brace = stone_x == 2 + stone_y / 3 * 2;
    let is_between_slats = masonry == Masonry::Crates && stone_y % 3 == 0 && !is_brace;
    let is_pit = masonry == Masonry::Blocks && scatter(x / 2, y).is_multiple_of(13);
    if is_mortar {
        scenery.wall.darker(165)
    } else if stone_y == 0 {
        stone.lighter(70)
    } else if is_bevelled && stone_x == 0 {
        stone.lighter(45)
    } else if is_bevelled && is_shaded_edge {
        stone.darker(55)
    } else if is_between_slats {
        stone.darker(42)
    } else if is_pit {
        stone.darker(36)
    } else {
        stone
    }
}

fn plates(steel: Color, side: i32) -> Image {
    Image::painted(REPEAT_PX, REPEAT_PX, |canvas| {
        for y in (0..REPEAT_PX).step_by(side as usize) {
            for x in (0..REPEAT_PX).step_by(side as usize) {
                paint_plate(canvas, Rect::new(x, y, side, side), steel);
            }
        }
    })
}

fn paint_plate(canvas: &mut Canvas, plate: Rect, steel: Color) {
    let margin = plate.w / 4 + 1;
    bevel(canvas, plate, steel);
    bevel(canvas, plate.inset(margin, margin), steel.lighter(50));
    if plate.w == PLATE_PX {
        for (x, y) in [(2, 2), (16, 2), (2, 16), (16, 16)] {
            let rivet = plate.part(x, y, 2, 2);
            canvas.rect(rivet, steel.darker(90));
            canvas.rect(rivet.part(0, 0, 1, 1), steel.lighter(130));
        }
    }
}

fn water(scenery: &Scenery, x: i32, y: i32) -> Color {
    const WAVE_PX: i32 = 10;
    let wave = y / WAVE_PX;
    let bend = sine(x + wave * 13, REPEAT_PX / 2, 1.5);
    let is_trough = (y + bend + WAVE_PX / 2).rem_euclid(WAVE_PX) < 3;
    if is_trough { scenery.water.darker(22) } else { scenery.water }
}

fn ice(scenery: &Scenery, x: i32, y: i32) -> Color {
    const SHEET_PX: i32 = 20;
    let random = scatter(x / SHEET_PX, y / SHEET_PX) as i32;
    let sheet = scenery.ice.darker((random % 3 * 9) as u8);
    let x = x % SHEET_PX;
    let y = y % SHEET_PX;
    let is_crack = x == 0 || y == 0;
    let streak_diagonal = 12 + random % 13;
    let is_long_streak = x + y == streak_diagonal && (x - y).abs() < 5;
    let is_short_streak = x + y == streak_diagonal + 3 && (x - y).abs() < 3;
    if is_crack {
        sheet.lighter(26)
    } else if is_long_streak {
        sheet.lighter(140)
    } else if is_short_streak {
        sheet.lighter(80)
    } else {
        sheet
    }
}

/// Ragged discs, one inside another, that get lighter towards the top left.
fn leaves(bush: Color, variant: i32) -> Image {
    struct Disc {
        x: f32,
        y: f32,
        radius: f32,
        color: Color,
    }
    let bush = bush.darker((variant * 12) as u8);
    let discs = [
        Disc { x: 5.5, y: 5.0, radius: 1.9, color: bush.lighter(50).mix(SUNLIT_LEAF, 50) },
        Disc { x: 6.5, y: 6.0, radius: 4.3, color: bush },
        Disc { x: 7.2, y: 7.0, radius: 6.0, color: bush.darker(70) },
        Disc { x: 7.5, y: 7.5, radius: 7.3, color: bush.darker(150) },
    ];
    Image::from_fn(LEAVES_PX, LEAVES_PX, |x, y| {
        let roughness = (scatter(x / 2 + variant * 9, y / 2) % 9) as f32 - 4.0;
        for disc in &discs {
            let distance_squared = (x as f32 - disc.x).powi(2) + (y as f32 - disc.y).powi(2);
            if distance_squared + roughness * disc.radius / 4.0 < disc.radius * disc.radius {
                return disc.color.pixel();
            }
        }
        TRANSPARENT
    })
}
