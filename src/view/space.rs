//! Asteroids' sky, and what flies in it.

use super::art::palette::{FLAME, GOLD, PAPER};
use super::art::{Sprites, pulse, scatter};
use super::{FIELD, rect_of};
use crate::gfx::{Canvas, Color, Image, Rect};
use crate::sim::{Rock, Ship, Space};

const SKY_TOP: Color = Color::hex(0x05060f);
const SKY_BOTTOM: Color = Color::hex(0x111634);
const NEBULA_COLORS: [Color; 3] =
    [Color::hex(0x6a2fa0), Color::hex(0x2450b0), Color::hex(0xa03878)];
const NEBULA_PUFFS: i32 = 70;
const PLANET_BLUE: Color = Color::hex(0x3c5c9c);
const PLANET_VIOLET: Color = Color::hex(0x8a5aa8);
const PLANET_NIGHT: Color = Color::hex(0x070914);
const DIMMEST_STAR: Color = Color::hex(0x0c1028);
const BRIGHTEST_STAR: Color = Color::hex(0xcfe0ff);
const FLICKER_TICKS: i32 = 3;
const IDLE_GLOW_TICKS: u32 = 40;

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
    canvas.sprite(&planet(), (54, 66));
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

fn planet() -> Image {
    const SIDE_PX: i32 = 90;
    const CENTER_PX: f32 = 44.5;
    const RADIUS_PX: f32 = 44.0;
    Image::from_fn(SIDE_PX, SIDE_PX, |x, y| {
        let x = (x as f32 - CENTER_PX) / RADIUS_PX;
        let y = (y as f32 - CENTER_PX) / RADIUS_PX;
        let distance = (x * x + y * y).sqrt();
        let band = ((y * 9.0 + x * 2.5).sin() * 0.5 + 0.5) * 70.0;
        let shadow = 120.0 + (x + y) * 75.0 + distance * 40.0;
        let coverage = (1.0 - distance) * RADIUS_PX * 255.0;
        let color = PLANET_BLUE.mix(PLANET_VIOLET, band as u8).mix(PLANET_NIGHT, shadow as u8);
        color.faded(coverage as u8).pixel()
    })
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
    let trail_length = rock.speed / 9;
    let trail = rect.part(rect.w / 4, -trail_length / 2, rect.w / 2, trail_length);
    canvas.rect(trail, PAPER.faded(14));
    // Its speed never changes, so it can choose the picture.
    sprites.rock(canvas, rect, rock.speed as u8);
}

fn draw_ship(canvas: &mut Canvas, sprites: &Sprites, ship: &Ship, clock: u32) {
    let rect = rect_of(ship.area);
    let [bank, heading_y] = ship.heading;
    let nozzle = (rect.center().0, rect.bottom() - 1);
    if heading_y < 0 {
        draw_exhaust(canvas, nozzle, clock);
    } else {
        let alpha = 130 + pulse(clock, IDLE_GLOW_TICKS) / 3;
        canvas.glow((nozzle.0, nozzle.1 + 1), 7, FLAME.faded(alpha));
    }
    sprites.ship(canvas, ship.player, rect, bank);
}

fn draw_exhaust(canvas: &mut Canvas, (x, top): (i32, i32), clock: u32) {
    let flicker = scatter(clock as i32 / FLICKER_TICKS, 0) % 6;
    let length = 15 + flicker as i32;
    let bulge = 1..length / 3;
    canvas.glow((x, top + 6), 18, FLAME.faded(150));
    for row in 0..length {
        let mut half_width = 1 + 3 * (length - row) / length;
        if bulge.contains(&row) {
            half_width += 1;
        }
        let flame = Rect::new(x - half_width, top + row, 2 * half_width, 1);
        canvas.rect(flame, FLAME);
        canvas.rect(flame.inset(2, 0), GOLD.lighter(120));
    }
}
