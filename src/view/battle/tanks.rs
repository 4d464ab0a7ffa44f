//! A tank, and the signs of the state that it is in.

use std::f32::consts::TAU;

use super::BLINK_TICKS;
use crate::gfx::{Canvas, Color, Font, Rect, Style};
use crate::rules::{Rules, seconds};
use crate::sim::{Battle, Tank};
use crate::view::art::palette::{self, FROST, GOLD, PAPER};
use crate::view::art::tank::Model;
use crate::view::art::{Sprites, pulse};
use crate::view::rect_of;

/// A marked tank's glow reaches this far beyond it, and nothing else reaches further.
const GLOW_PX: i32 = 14;
const GLOW_TICKS: u32 = 50;
/// Ice blinks for this long before it is gone.
const THAW_TICKS: u16 = seconds(2);
/// Over its last ticks a shield loses this much alpha in each.
const SHIELD_FADE_SPEED: u32 = 8;
const ORBIT_DOTS: i32 = 3;
const ORBIT_TICKS: u32 = 60;
/// A sparkle swells and shrinks over this much of a wait that is counted down from 255.
const SPARKLE_PERIOD: u32 = 300;
const MAX_SPARKLE_GLOW_PX: i32 = 60;

/// Dots that go round an ellipse.
struct Orbit {
    center: (i32, i32),
    radius_x: i32,
    radius_y: i32,
    color: Color,
}

/// All that is drawn of it.
pub fn bounds(tank: &Tank) -> Rect {
    rect_of(tank.area).inset(-GLOW_PX, -GLOW_PX)
}

pub fn draw(canvas: &mut Canvas, sprites: &Sprites, tank: &Tank, freeze_ticks: u16, clock: u32) {
    let rect = rect_of(tank.area);
    if tank.marked {
        let alpha = 130 + pulse(clock, GLOW_TICKS) / 3;
        canvas.glow(rect.center(), rect.w / 2 + GLOW_PX, GOLD.faded(alpha));
    }
    sprites.tank(canvas, Model::of(tank), rect.corner());
    if tank.marked {
        let star = Rect::around((rect.right() - 2, rect.y + 1), 12, 12);
        canvas.label("★", star, Style::new(Font::Body, GOLD).centered().shadowed());
    }
    let can_freeze = !tank.crew.is_player() && !tank.crew.is_boss();
    if can_freeze && freeze_ticks > 0 {
        draw_ice(canvas, rect, freeze_ticks, clock);
    }
    if tank.shield_ticks > 0 {
        draw_shield(canvas, rect, tank.shield_ticks, clock);
    }
    if tank.dazed {
        let center = (rect.center().0, rect.y + 4);
        let stars = Orbit { center, radius_x: rect.w / 3, radius_y: 5, color: GOLD };
        stars.draw(canvas, clock);
    }
}

/// Shows where a tank is that cannot itself be seen.
pub fn draw_marker(canvas: &mut Canvas, tank: &Tank, battle: &Battle) {
    let rect = rect_of(tank.area);
    if tank.entering_ticks > 0 {
        draw_sparkle(canvas, rect, tank.entering_ticks);
        return;
    }
    // Partners may see where they are; rivals may not.
    if let Some(player) = tank.crew.player()
        && !battle.has_rivals()
        && battle.is_hidden(tank.area)
    {
        canvas.ring(rect.center(), 5, palette::player(player));
    }
}

fn draw_ice(canvas: &mut Canvas, tank: Rect, ticks_left: u16, clock: u32) {
    let thaw = if ticks_left < THAW_TICKS { pulse(clock, BLINK_TICKS) / 3 } else { 0 };
    canvas.rounded_rect(tank.inset(-1, -1), 3, FROST.faded(130 - thaw));
    canvas.outline(tank.inset(1, 1), PAPER.faded(150));
}

fn draw_shield(canvas: &mut Canvas, tank: Rect, ticks_left: u16, clock: u32) {
    let center = tank.center();
    let radius = tank.w * 3 / 4 + 2;
    let alpha = (u32::from(ticks_left) * SHIELD_FADE_SPEED).min(255) as u8;
    canvas.disc(center, radius, FROST.faded(40).faded(alpha));
    canvas.ring(center, radius, FROST.faded(alpha));
    let color = Color::WHITE.faded(alpha);
    let glints = Orbit { center, radius_x: radius - 1, radius_y: radius - 1, color };
    glints.draw(canvas, clock);
}

/// A four-pointed star, and a ring that closes in on it.
fn draw_sparkle(canvas: &mut Canvas, tank: Rect, ticks_left: u16) {
    let center = tank.center();
    let ticks_left = ticks_left.min(Rules::ENTER_TICKS);
    let wait_left = i32::from(ticks_left) * 255 / i32::from(Rules::ENTER_TICKS);
    canvas.glow(center, tank.w.min(MAX_SPARKLE_GLOW_PX), PAPER.faded(120));
    canvas.ring(center, tank.w / 2 + wait_left / 24, FROST.faded((255 - wait_left) as u8));

    let swell = i32::from(pulse(wait_left as u32, SPARKLE_PERIOD));
    let reach = 3 + tank.w * swell / 400;
    let mut draw_cross = |arm: i32, thickness: i32| {
        let length = 2 * arm + 1;
        canvas.rect(Rect::around(center, length, thickness), Color::WHITE);
        canvas.rect(Rect::around(center, thickness, length), Color::WHITE);
    };
    draw_cross(reach, 1);
    draw_cross(reach / 2, 3);
    draw_cross(reach / 5, 5);
}

impl Orbit {
    fn draw(&self, canvas: &mut Canvas, clock: u32) {
        let (x, y) = self.center;
        let turned = (clock % ORBIT_TICKS) as f32 / ORBIT_TICKS as f32;
        for dot in 0..ORBIT_DOTS {
            let angle = (turned + dot as f32 / ORBIT_DOTS as f32) * TAU;
            let dx = (angle.cos() * self.radius_x as f32).round() as i32;
            let dy = (angle.sin() * self.radius_y as f32).round() as i32;
            canvas.disc((x + dx, y + dy), 2, self.color);
        }
    }
}
