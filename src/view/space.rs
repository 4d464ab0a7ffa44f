//! Asteroids' sky, and what flies in it.

use super::art::palette::{FLAME, GOLD, PAPER};
use super::art::{Sprites, pulse, scatter};
use super::{FRAME, rect_of};
use crate::gfx::{Canvas, Color, Image, Rect};
use crate::sim::{Ship, Space};

pub fn paint_sky(canvas: &mut Canvas) {
    for y in 0..FRAME.h {
        canvas.rect(
            Rect::new(0, y, FRAME.w, 1),
            Color::hex(0x05060f).mix(Color::hex(0x111634), (y * 255 / FRAME.h) as u8),
        );
    }
    for puff in 0..70 {
        let along = puff * 9 - 50;
        let across = (scatter(puff, 1) % 170) as i32 - 85;
        let color = [0x6a2fa0, 0x2450b0, 0xa03878][puff as usize % 3];
        canvas.glow(
            (along + across, 400 - along * 2 / 3 + across),
            64,
            Color::hex(color).faded(42),
        );
    }
    let planet = Image::from_fn(90, 90, |x, y| {
        let (u, v) = ((x as f32 - 44.5) / 44.0, (y as f32 - 44.5) / 44.0);
        let (distance, band) =
            ((u * u + v * v).sqrt(), ((v * 9.0 + u * 2.5).sin() * 0.5 + 0.5) * 70.0);
        let shadow = (120.0 + (u + v) * 75.0 + distance * 40.0) as u8;
        let color = Color::hex(0x3c5c9c)
            .mix(Color::hex(0x8a5aa8), band as u8)
            .mix(Color::hex(0x070914), shadow);
        color.faded(((1.0 - distance) * 44.0 * 255.0) as u8).pixel()
    });
    canvas.sprite(&planet, (54, 66));
}

pub fn draw(canvas: &mut Canvas, sprites: &Sprites, space: &Space, clock: u32) {
    // Count, sixteenths of a pixel a tick, size and brightness: the nearer, the faster.
    for (layer, (count, speed, size, alpha)) in
        (0..).zip([(60, 2, 1, 80), (34, 6, 1, 150), (14, 14, 2, 200)])
    {
        for star in 0..count {
            let fallen = clock % (16 * FRAME.h as u32) * speed / 16;
            let (x, y) = (
                scatter(star, layer) % FRAME.w as u32,
                (scatter(layer + 7, star) + fallen) % FRAME.h as u32,
            );
            canvas.rect(
                Rect::new(x as i32, y as i32, size, size),
                Color::hex(0x0c1028).mix(Color::hex(0xcfe0ff), alpha),
            );
        }
    }
    for ship in space.ships.iter().filter(|ship| !ship.crashed) {
        draw_ship(canvas, sprites, ship, clock);
    }
    for rock in &space.rocks {
        let rect = rect_of(rock.area);
        let length = rock.speed / 9;
        canvas.rect(
            Rect::new(rect.x + rect.w / 4, rect.y - length / 2, rect.w / 2, length),
            PAPER.faded(14),
        );
        sprites.rock(canvas, rect, rock.speed as u8);
    }
}

fn draw_ship(canvas: &mut Canvas, sprites: &Sprites, flying: &Ship, clock: u32) {
    let rect = rect_of(flying.area);
    let (x, top) = (rect.center().0, rect.bottom() - 1);
    if flying.heading[1] < 0 {
        let length = 15 + (scatter(clock as i32 / 3, 0) % 6) as i32;
        canvas.glow((x, top + 6), 18, FLAME.faded(150));
        for row in 0..length {
            let half = 1 + 3 * (length - row) / length + i32::from((1..length / 3).contains(&row));
            canvas.rect(Rect::new(x - half, top + row, 2 * half, 1), FLAME);
            canvas.rect(Rect::new(x - half + 2, top + row, 2 * half - 4, 1), GOLD.lighter(120));
        }
    } else {
        canvas.glow((x, top + 1), 7, FLAME.faded(130 + pulse(clock, 40) / 3));
    }
    sprites.ship(canvas, flying.player, rect, flying.heading[0]);
}
