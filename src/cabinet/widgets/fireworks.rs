//! Fireworks that follow from the clock alone.

use crate::gfx::{Canvas, Color, Rect};
use crate::sim::Player;
use crate::view::art::{palette, scatter};

const MARGIN_PX: i32 = 40;
const SKY_HEIGHT_PX: i32 = 240;
const ROCKETS: u32 = 5;
const BURST_TICKS: u32 = 110;
const ROCKET_GAP_TICKS: u32 = BURST_TICKS / ROCKETS;
const GLOW_RADIUS_PX: i32 = 60;
const RINGS: u32 = 3;
const SPARKS_A_RING: u32 = 16;
/// About a sixteenth of a turn.
const SPARK_GAP_RADIANS: f32 = 0.393;
const INNER_RING_PX: f32 = 32.0;
const RING_GAP_PX: f32 = 16.0;
const FALL_PX: f32 = 40.0;

/// They burst in the upper part of `area`.
pub fn draw(canvas: &mut Canvas, area: Rect, ticks: u32) {
    let sky = Rect { h: SKY_HEIGHT_PX, ..area.inset(MARGIN_PX, MARGIN_PX) };
    let colors = [palette::GOLD, palette::DANGER, palette::FROST, palette::player(Player::Two)];
    for rocket in 0..ROCKETS {
        let clock = ticks + rocket * ROCKET_GAP_TICKS;
        let launch = clock / BURST_TICKS;
        let random = scatter(rocket as i32, launch as i32);
        let x = random % sky.w as u32;
        let y = random / sky.w as u32 % sky.h as u32;
        // Divided first, so that the colour does not follow x.
        let color = colors[random as usize / 7 % colors.len()];
        draw_burst(canvas, (sky.x + x as i32, sky.y + y as i32), color, clock % BURST_TICKS);
    }
}

fn draw_burst(canvas: &mut Canvas, (x, y): (i32, i32), color: Color, age_ticks: u32) {
    let color = color.faded((255 - age_ticks * 255 / BURST_TICKS) as u8);
    let progress = age_ticks as f32 / BURST_TICKS as f32;
    let spread = 1.0 - (1.0 - progress).powi(4);
    let fall = progress * progress * FALL_PX;
    canvas.glow((x, y), GLOW_RADIUS_PX, color.faded(70));
    for spark in 0..RINGS * SPARKS_A_RING {
        let ring = spark / SPARKS_A_RING;
        let angle = spark as f32 * SPARK_GAP_RADIANS;
        let radius = spread * (INNER_RING_PX + RING_GAP_PX * ring as f32);
        let dx = angle.cos() * radius;
        let dy = angle.sin() * radius + fall;
        canvas.disc((x + dx as i32, y + dy as i32), 2, color);
    }
}
