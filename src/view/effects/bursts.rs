//! Smoke, sprays, explosions and floating text: what the look of an event is built from.

use std::ops::RangeInclusive;

use super::Effects;
use super::particle::{Form, Particle, Spec};
use crate::gfx::{Color, Rect};
use crate::rules::Theme;
use crate::sim::{Dir, Tank};
use crate::view::art::palette::{FLAME, GOLD};
use crate::view::rect_of;

/// Speeds are in pixels a tick.
const FLOATING_TEXT_SPEED: f32 = 0.6;

/// A victim is held white for this long before its fireball.
pub const HELD_WHITE_TICKS: u8 = 3;

const SMOKE_TICKS: i32 = 40;
const SMOKE_RISE_SPEED: f32 = 0.8;
const SMOKE_DRIFT_TENTHS: RangeInclusive<i32> = -1..=5;

const DUST_TICKS: RangeInclusive<i32> = 16..=26;
const DUST_SCATTER_PX: RangeInclusive<i32> = -1..=1;

/// To either side of a spray's direction.
const FAN_DEGREES: i32 = 60;
const CHIP_SPEED_PERCENT: RangeInclusive<i32> = 25..=100;
const CHIP_DARKENING: RangeInclusive<i32> = 0..=70;
const CHIP_MIN_TICKS: i32 = 14;
const CHIP_MAX_TICKS: i32 = 22;
/// A large chip may last longer.
const CHIP_EXTRA_TICKS_PER_PX: i32 = 6;

const MAX_FIREBALL_PX: i32 = 30;
const FIREBALL_TICKS: RangeInclusive<i32> = 38..=44;
const SPARK: Color = GOLD.lighter(70);
const ECHO_TICKS: i32 = 32;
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
        let text = Particle::new(at, Spec { form, size: 0, color: Color::WHITE, life });
        self.add_particle(Particle { velocity: (0.0, -FLOATING_TEXT_SPEED), ..text });
    }

    pub(super) fn smoke(&mut self, at: (i32, i32), size: i32) {
        let drift = self.chance.within(SMOKE_DRIFT_TENTHS) as f32 / 10.0;
        let spec = Spec { form: Form::Smoke, size, color: Color::WHITE, life: SMOKE_TICKS };
        let puff = Particle::new(at, spec);
        self.add_particle(Particle { velocity: (drift, -SMOKE_RISE_SPEED), ..puff });
    }

    /// A puff behind each tread.
    pub(super) fn raise_dust(&mut self, tank: &Tank, theme: Theme) {
        let width = tank.area.size[0];
        let rear = tank.area.moved(tank.dir.opposite(), width / 2);
        for side in tank.dir.sides() {
            let (x, y) = rect_of(rear.moved(side, width * 3 / 8)).center();
            let x = x + self.chance.within(DUST_SCATTER_PX);
            let y = y + self.chance.within(DUST_SCATTER_PX);
            let life = self.chance.within(DUST_TICKS);
            self.emit((x, y), Spec { form: Form::Dust, size: 0, color: dust_color(theme), life });
        }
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
        let size = (rect.w * 3 / 4 + 3).clamp(1, MAX_FIREBALL_PX);
        self.emit(at, Spec { form: Form::Flash, size: size * 2 + 4, color: FLAME, life: 20 });
        let life = self.chance.within(FIREBALL_TICKS);
        let fireball = Particle::new(at, Spec { form: Form::Fireball, size, color: FLAME, life });
        self.add_particle(Particle { age: -i32::from(HELD_WHITE_TICKS), ..fireball });
        for number in 1..=echoes {
            self.echo(at, size, number);
        }
        self.spray(at, Spray { dir: None, count: 14, speed: 5.5, size: 1, color: SPARK });
        self.spray(at, Spray { dir: None, count: 9, speed: 4.2, size: 4, color: debris });
    }

    /// A later fireball near the first, at two thirds of its size.
    fn echo(&mut self, (x, y): (i32, i32), first_size: i32, number: i32) {
        let dx = self.chance.within(-first_size..=first_size);
        let dy = self.chance.within(-first_size..=first_size);
        let size = first_size * 2 / 3;
        let spec = Spec { form: Form::Fireball, size, color: FLAME, life: ECHO_TICKS + number };
        let fireball = Particle::new((x + dx, y + dy), spec);
        self.add_particle(Particle { age: -TICKS_BETWEEN_ECHOES * number, ..fireball });
    }
}

const fn dust_color(theme: Theme) -> Color {
    match theme {
        Theme::Meadow | Theme::Desert => Color::hex(0xfff0c4),
        Theme::Tundra => Color::hex(0xe4f0ff),
        Theme::Wood | Theme::Arena => Color::hex(0xe0d0b0).faded(60),
        Theme::Harbour | Theme::Foundry => Color::hex(0x9c98b4).faded(170),
        Theme::Jungle => Color::hex(0x98a884).faded(170),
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
