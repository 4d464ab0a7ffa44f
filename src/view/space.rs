//! Asteroids' sky, and what flies in it.

use std::sync::LazyLock;

use super::art::frames::{Cell, Frames, lazy_frames};
use super::art::palette::{FLAME, PAPER};
use super::art::{Sprites, scatter};
use super::{FIELD, rect_of};
use crate::gfx::{Canvas, Color, Rect};
use crate::sim::{Rock, Ship, Space};

const SKY_TOP: Color = Color::hex(0x05060f);
const SKY_BOTTOM: Color = Color::hex(0x111634);
const NEBULA_COLORS: [Color; 3] =
    [Color::hex(0x6a2fa0), Color::hex(0x2450b0), Color::hex(0xa03878)];
const NEBULA_PUFFS: i32 = 70;
const DIMMEST_STAR: Color = Color::hex(0x0c1028);
const BRIGHTEST_STAR: Color = Color::hex(0xcfe0ff);
const FLICKER_TICKS: u32 = 3;
/// A rock rolls on by one picture for each this many pixels that it falls.
const FALL_PER_TURN_PX: i32 = 22;
const TRAIL_PUFFS: i32 = 3;
/// A faster rock has a longer trail.
const SPEED_PER_TRAIL_PX: i32 = 30;
const PLANET_CENTER: (i32, i32) = (99, 111);

static PLANET: LazyLock<Frames> = lazy_frames!("space/planet", columns: 1);
static EXHAUST: LazyLock<Frames> = lazy_frames!("space/exhaust", columns: 4);

/// A star's speed is the pixels that it falls in this many ticks.
const STAR_SPEED_TICKS: u32 = 16;

struct StarLayer {
    count: i32,
    speed: u32,
    size_px: i32,
    brightness: u8,
}

/// From far to near.
const STAR_LAYERS: [StarLayer; 3] = [
    StarLayer { count: 60, speed: 2, size_px: 1, brightness: 80 },
    StarLayer { count: 34, speed: 6, size_px: 1, brightness: 150 },
    StarLayer { count: 14, speed: 14, size_px: 2, brightness: 200 },
];

pub fn paint_sky(canvas: &mut Canvas) {
    for y in 0..FIELD.h {
        let color = SKY_TOP.mix(SKY_BOTTOM, (y * 255 / FIELD.h) as u8);
        canvas.rect(Rect::new(0, y, FIELD.w, 1), color);
    }
    paint_nebula(canvas);
    PLANET.draw(canvas, Cell::default(), PLANET_CENTER);
}

/// A band of glows that rises from left to right.
fn paint_nebula(canvas: &mut Canvas) {
    for puff in 0..NEBULA_PUFFS {
        let along = puff * 9 - 50;
        let across = (scatter(puff, 1) % 170) as i32 - 85;
        let center = (along + across, 400 - along * 2 / 3 + across);
        let color = NEBULA_COLORS[puff as usize % NEBULA_COLORS.len()];
        canvas.glow(center, 64, color.faded(42));
    }
}

pub fn draw(canvas: &mut Canvas, sprites: &Sprites, space: &Space, clock: u32) {
    draw_stars(canvas, clock);
    for ship in space.ships.iter().filter(|ship| !ship.crashed) {
        draw_ship(canvas, sprites, ship, clock);
    }
    for rock in &space.rocks {
        draw_rock(canvas, sprites, rock);
    }
}

fn draw_stars(canvas: &mut Canvas, clock: u32) {
    let width = FIELD.w as u32;
    let height = FIELD.h as u32;
    // By then every star is back where it began.
    let ticks = clock % (STAR_SPEED_TICKS * height);
    for (depth, layer) in (0..).zip(STAR_LAYERS) {
        let fallen_px = ticks * layer.speed / STAR_SPEED_TICKS;
        let color = DIMMEST_STAR.mix(BRIGHTEST_STAR, layer.brightness);
        for star in 0..layer.count {
            let x = scatter(star, depth) % width;
            let y = (scatter(depth + 7, star) + fallen_px) % height;
            canvas.rect(Rect::new(x as i32, y as i32, layer.size_px, layer.size_px), color);
        }
    }
}

fn draw_rock(canvas: &mut Canvas, sprites: &Sprites, rock: &Rock) {
    let rect = rect_of(rock.area);
    let (x, y) = rect.center();
    for puff in 1..=TRAIL_PUFFS {
        let behind = puff * (rect.w + rock.speed / SPEED_PER_TRAIL_PX) / (TRAIL_PUFFS + 1);
        canvas.disc((x, y - behind), rect.w / (2 + puff), PAPER.faded(18));
    }
    // Its speed never changes, so it can set each rock off from another angle.
    let turn = rect.y.div_euclid(FALL_PER_TURN_PX) + rock.speed % 100;
    sprites.rock(canvas, rect, turn as u8);
}

fn draw_ship(canvas: &mut Canvas, sprites: &Sprites, ship: &Ship, clock: u32) {
    let rect = rect_of(ship.area);
    let [bank, heading_y] = ship.heading;
    let nozzle = (rect.center().0, rect.bottom() - 1);
    let is_thrusting = heading_y < 0;
    let column = (clock / FLICKER_TICKS) as usize % EXHAUST.columns();
    let glow_px = if is_thrusting { 20 } else { 10 };
    canvas.glow((nozzle.0, nozzle.1 + 4), glow_px, FLAME.faded(150));
    EXHAUST.draw(canvas, Cell { column, row: usize::from(is_thrusting) }, nozzle);
    sprites.ship(canvas, ship.player, rect, bank);
}
