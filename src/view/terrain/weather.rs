//! What drifts over the field. A mote's place depends only on the clock, so there is no state.
//! Motes are few, because each costs a patch, and too small to be taken for shells.

use super::FIELD;
use crate::gfx::{Canvas, Color, Rect};
use crate::rules::TICKS_PER_SECOND;
use crate::view::art::{pulse, scatter};

const SWAY_TICKS: u32 = 260;
const TWINKLE_TICKS: u32 = 170;
const FLUTTER_TICKS: u32 = 24;
/// The slowest mote has this share of the weather's speed, and the fastest as much more.
const SLOWEST_PERCENT: i64 = 70;

pub struct Weather {
    pub mote: Mote,
    pub count: i32,
    pub velocity_px_s: (i32, i32),
    pub sway_px: i32,
    pub color: Color,
    pub accent: Color,
}

#[derive(Clone, Copy)]
pub enum Mote {
    Petal,
    Rain,
    Sand,
    Flake,
    Firefly,
    Ember,
}

impl Weather {
    pub fn draw(&self, canvas: &mut Canvas, clock: u32) {
        for index in 0..self.count {
            let random = scatter(index, 0);
            let speed_percent = SLOWEST_PERCENT + i64::from(random) % (2 * (100 - SLOWEST_PERCENT));
            let travel = |start: u32, speed_px_s: i32| {
                let gone = i64::from(clock) * i64::from(speed_px_s) * speed_percent;
                let gone_px = gone / (100 * i64::from(TICKS_PER_SECOND));
                (i64::from(start) + gone_px).rem_euclid(FIELD.w.into()) as i32
            };
            let own_clock = clock.wrapping_add(random);
            let sway = self.sway_px * i32::from(pulse(own_clock, SWAY_TICKS)) / 128;
            let x = travel(scatter(index, 1), self.velocity_px_s.0) + sway - self.sway_px;
            let y = travel(scatter(index, 2), self.velocity_px_s.1);
            self.draw_mote(canvas, Rect::new(x, y, 1, 1), index, own_clock);
        }
    }

    fn draw_mote(&self, canvas: &mut Canvas, dot: Rect, index: i32, clock: u32) {
        let twinkle = pulse(clock, TWINKLE_TICKS);
        match self.mote {
            Mote::Petal => {
                let is_edge_on = (clock / FLUTTER_TICKS).is_multiple_of(2);
                canvas.rect(dot.part(0, 0, 3, if is_edge_on { 1 } else { 2 }), self.color);
                canvas.rect(dot.part(1, 1, 2, 1), self.accent);
            }
            Mote::Rain => {
                canvas.rect(dot.part(1, -4, 1, 4), self.accent.faded(150));
                canvas.rect(dot.part(0, 0, 1, 4), self.color.faded(170));
            }
            Mote::Sand => {
                canvas.rect(dot.part(0, 0, 7, 1), self.color.faded(twinkle));
                canvas.rect(dot.part(3, 1, 6, 1), self.accent.faded(twinkle));
            }
            Mote::Flake => {
                let side = 2 + i32::from(index % 3 == 0);
                canvas.rect(dot.part(1, 1, side, side), self.accent);
                canvas.rect(dot.part(0, 0, side, side), self.color);
            }
            Mote::Firefly => {
                canvas.glow(dot.corner(), 6, self.accent.faded(twinkle / 2));
                canvas.rect(dot.part(-1, -1, 2, 2), self.color.faded(twinkle));
            }
            Mote::Ember => {
                canvas.rect(dot.part(0, 0, 1, 3), self.accent.faded(twinkle));
                canvas.rect(dot, self.color.faded(twinkle));
            }
        }
    }
}
