//! Smoke, sprays, explosions and floating text: what the look of an event is built from.

use std::ops::RangeInclusive;

use super::Effects;
use super::particle::{Form, Particle, Spec};
use crate::gfx::{Color, Rect};
use crate::sim::Dir;
use crate::view::art::palette::{FLAME, GOLD, MUTED};

const FLOATING_TEXT: Color = GOLD.lighter(110);
/// Speeds are in pixels a tick.
const FLOATING_TEXT_SPEED: f32 = 0.6;

const SMOKE: Color = Color::hex(0x8a8f9c).faded(120);
const SMOKE_TICKS: i32 = 30;
const SMOKE_RISE_SPEED: f32 = 0.45;
const SMOKE_DRIFT_TENTHS: RangeInclusive<i32> = -3..=3;

/// To either side of a spray's direction.
const FAN_DEGREES: i32 = 60;
const CHIP_SPEED_PERCENT: RangeInclusive<i32> = 25..=100;
const CHIP_DARKENING: RangeInclusive<i32> = 0..=70;
const CHIP_MIN_TICKS: i32 = 14;
const CHIP_MAX_TICKS: i32 = 22;
/// A large chip may last longer.
const CHIP_EXTRA_TICKS_PER_PX: i32 = 6;

const MAX_FIREBALL_PX: i32 = 44;
const FIREBALL_TICKS: RangeInclusive<i32> = 28..=36;
const SHOCKWAVE: Color = MUTED.lighter(90);
const SPARK: Color = GOLD.lighter(70);
const ECHO_TICKS: i32 = 26;
const TICKS_BETWEEN_ECHOES: i32 = 8;

/// Chips that fly out from a point. `speed` and `size` are the most that any has.
#[derive(Clone, Copy)]
pub struct Spray {
    /// They fan out round this, or without it fly all round.
    pub dir: Option<Dir>,
    pub count: u32,
    pub speed: f32,
    pub size: i32,
    pub color: Color,
}

pub struct Explosion {
    /// What blows up.
    pub rect: Rect,
    pub debris: Color,
    /// How many smaller fireballs follow the first.
    pub echoes: i32,
}

impl Effects {
    /// One particle that stays where it is.
    pub(super) fn emit(&mut self, at: (i32, i32), spec: Spec) {
        self.add_particle(Particle::new(at, spec));
    }

    pub(super) fn float_text(&mut self, at: (i32, i32), form: Form, life: i32) {
        let text = Particle::new(at, Spec { form, size: 0, color: FLOATING_TEXT, life });
        self.add_particle(Particle { velocity: (0.0, -FLOATING_TEXT_SPEED), ..text });
    }

    pub(super) fn smoke(&mut self, at: (i32, i32), size: i32) {
        let drift = self.chance.within(SMOKE_DRIFT_TENTHS) as f32 / 10.0;
        let spec = Spec { form: Form::Smoke, size, color: SMOKE, life: SMOKE_TICKS };
        let puff = Particle::new(at, spec);
        self.add_particle(Particle { velocity: (drift, -SMOKE_RISE_SPEED), ..puff });
    }

    pub(super) fn spray(&mut self, at: (i32, i32), spray: Spray) {
        for _ in 0..spray.count {
            let degrees = self.chance.within(fan_degrees(spray.dir));
            let angle = (degrees as f32).to_radians();
            let speed = spray.speed * self.chance.within(CHIP_SPEED_PERCENT) as f32 / 100.0;
            let velocity = (angle.cos() * speed, angle.sin() * speed);
            let half_size = (spray.size + 1) / 2;
            let size = self.chance.within(half_size..=spray.size);
            let color = spray.color.darker(self.chance.within(CHIP_DARKENING) as u8);
            let longest_life = CHIP_MAX_TICKS + CHIP_EXTRA_TICKS_PER_PX * size;
            let life = self.chance.within(CHIP_MIN_TICKS..=longest_life);
            let chip = Particle::new(at, Spec { form: Form::Chip, size, color, life });
            self.add_particle(Particle { velocity, ..chip });
        }
    }

    pub(super) fn explode(&mut self, Explosion { rect, debris, echoes }: Explosion) {
        let at = rect.center();
        let size = (rect.w * 3 / 4 + 6).min(MAX_FIREBALL_PX);
        self.emit(at, Spec { form: Form::Flash, size: size + 20, color: FLAME, life: 18 });
        self.emit(at, Spec { form: Form::Shockwave, size: size + 16, color: SHOCKWAVE, life: 20 });
        let life = self.chance.within(FIREBALL_TICKS);
        self.emit(at, Spec { form: Form::Fireball, size, color: FLAME, life });
        for number in 1..=echoes {
            self.echo(at, size, number);
        }
        self.spray(at, Spray { dir: None, count: 14, speed: 4.4, size: 2, color: SPARK });
        self.spray(at, Spray { dir: None, count: 9, speed: 3.4, size: 4, color: debris });
    }

    /// A later fireball near the first, at two thirds of its size.
    fn echo(&mut self, (x, y): (i32, i32), first_size: i32, number: i32) {
        let dx = self.chance.within(-first_size..=first_size) * 2 / 3;
        let dy = self.chance.within(-first_size..=first_size) * 2 / 3;
        let size = first_size * 2 / 3;
        let spec = Spec { form: Form::Fireball, size, color: FLAME, life: ECHO_TICKS + number };
        let fireball = Particle::new((x + dx, y + dy), spec);
        self.add_particle(Particle { age: -TICKS_BETWEEN_ECHOES * number, ..fireball });
    }
}

/// Clockwise from the right.
fn fan_degrees(dir: Option<Dir>) -> RangeInclusive<i32> {
    let middle = match dir {
        None => return -180..=180,
        Some(Dir::Up) => -90,
        Some(Dir::Right) => 0,
        Some(Dir::Down) => 90,
        Some(Dir::Left) => 180,
    };
    middle - FAN_DEGREES..=middle + FAN_DEGREES
}
