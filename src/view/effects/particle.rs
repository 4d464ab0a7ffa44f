//! Short-lived things that fly, swell and fade.

use std::sync::LazyLock;

use super::{LARGE_SMOKE_PX, SMALL_SMOKE_PX, words};
use crate::gfx::{Canvas, Color, Rect};
use crate::rules::{Hazard, Perk, PowerUp, Special, TankKind};
use crate::sim::Dir;
use crate::view::Look;
use crate::view::art::frames::{Cell, Frames, lazy_frames, nearest};
use crate::view::art::palette::{FROST, INK};
use crate::view::art::perks::Emblem;
use crate::view::art::sign::draw_ring;
use crate::view::art::{badge, scatter};

/// The share of its speed that a particle keeps from one tick to the next.
const CHIP_DRAG: f32 = 0.93;
const USUAL_DRAG: f32 = 0.97;
/// Chips and words stay solid, and then fade this many times as fast as the rest.
const LATE_FADE_SPEED: f32 = 3.0;

/// Reduced motion leaves out this much of a fireball, which is white hot.
const WHITE_HOT_SHARE: f32 = 0.22;
/// A chip of this size or more has a dark underside.
const SOLID_CHIP_PX: i32 = 2;

const FIREBALL_RADII_PX: [i32; 3] = [10, 19, 29];
static FIREBALLS: [LazyLock<Frames>; FIREBALL_RADII_PX.len()] = [
    lazy_frames!("effects/explosion-small", columns: 7),
    lazy_frames!("effects/explosion-medium", columns: 7),
    lazy_frames!("effects/explosion-large", columns: 7),
];

/// One for each row of smoke. Dust has the row after them.
const SMOKE_SIZES_PX: [i32; 2] = [SMALL_SMOKE_PX, LARGE_SMOKE_PX];
static SMOKE: LazyLock<Frames> = lazy_frames!("effects/smoke", columns: 8);
static FLAME_PUFF: LazyLock<Frames> = lazy_frames!("effects/flame", columns: 8);
static SPARK: LazyLock<Frames> = lazy_frames!("effects/spark", columns: 4);

/// The players' rows come first, and then as many for the enemies.
const MUZZLE_FRAMES: usize = 3;
static MUZZLE: LazyLock<Frames> = lazy_frames!("effects/muzzle", columns: Dir::ALL.len());

#[derive(Clone, Copy, Debug)]
pub enum Form {
    /// A splinter or a spark.
    Chip,
    Smoke,
    Dust,
    /// The light that something bright throws round it.
    Flash,
    /// Where a shell strikes metal.
    Spark,
    Muzzle {
        dir: Dir,
        is_enemy: bool,
    },
    Shockwave,
    Fireball,
    Points(u32),
    /// Says what a power-up did.
    Gain(PowerUp),
    Special(Special),
    /// A boss's name, as it enters.
    Title(TankKind),
    Combo(u8),
    Trick(Hazard),
    Perk(Perk),
    Lightning {
        to: (i32, i32),
    },
    /// A puff from the flamer.
    Flame,
    /// The rail. Its size is its length.
    Beam {
        is_level: bool,
    },
}

/// Each is drawn over those before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Height {
    /// Under the tanks.
    Ground,
    Smoke,
    Fire,
    Words,
}

/// What a new particle looks like.
#[derive(Clone, Copy, Debug)]
pub struct Spec {
    pub form: Form,
    /// In pixels.
    pub size: i32,
    pub color: Color,
    /// In ticks.
    pub life: i32,
}

#[derive(Clone, Copy, Debug)]
pub struct Particle {
    pub form: Form,
    pub at: (f32, f32),
    pub velocity: (f32, f32),
    pub size: i32,
    pub color: Color,
    /// It waits unseen while this is negative.
    pub age: i32,
    pub life: i32,
}

impl Particle {
    pub fn new((x, y): (i32, i32), Spec { form, size, color, life }: Spec) -> Self {
        Self { form, at: (x as f32, y as f32), velocity: (0.0, 0.0), size, color, age: 0, life }
    }

    /// Says whether it lives on.
    pub fn advance(&mut self) -> bool {
        self.age += 1;
        if self.age > 0 {
            self.at.0 += self.velocity.0;
            self.at.1 += self.velocity.1;
            let drag = if matches!(self.form, Form::Chip) { CHIP_DRAG } else { USUAL_DRAG };
            self.velocity.0 *= drag;
            self.velocity.1 *= drag;
        }
        self.age < self.life
    }

    pub const fn height(&self) -> Height {
        match self.form {
            Form::Dust => Height::Ground,
            Form::Smoke => Height::Smoke,
            Form::Points(_)
            | Form::Gain(_)
            | Form::Special(_)
            | Form::Title(_)
            | Form::Combo(_)
            | Form::Perk(_)
            | Form::Trick(_) => Height::Words,
            _ => Height::Fire,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, look: Look) {
        if self.age < 0 {
            return;
        }
        let at = self.place();
        let progress = self.progress();
        let remaining = 1.0 - progress;
        let alpha = (remaining * 255.0) as u8;
        let late_alpha = (remaining * (255.0 * LATE_FADE_SPEED)) as u8;
        match self.form {
            Form::Chip => self.draw_chip(canvas, late_alpha),
            Form::Smoke => self.draw_puff(canvas, nearest(SMOKE_SIZES_PX, self.size)),
            Form::Dust => self.draw_dust(canvas),
            Form::Flash if look.reduced_motion => {}
            Form::Flash => canvas.glow(at, self.size, self.color.faded(alpha)),
            Form::Spark => SPARK.draw(canvas, SPARK.cell_at(progress), at),
            Form::Muzzle { dir, is_enemy } => {
                let smallest = MUZZLE_FRAMES - 1;
                let due = (progress * MUZZLE_FRAMES as f32) as usize;
                let frame = if look.reduced_motion { smallest } else { due };
                let row = usize::from(is_enemy) * MUZZLE_FRAMES + frame;
                MUZZLE.draw(canvas, Cell { column: dir as usize, row }, at);
            }
            Form::Shockwave => {
                let radius = (self.size as f32 * (1.0 - remaining.powi(3))) as i32;
                draw_ring(canvas, at, radius, self.color.faded(alpha));
            }
            Form::Fireball => {
                let sheet = &FIREBALLS[nearest(FIREBALL_RADII_PX, self.size)];
                let earliest = if look.reduced_motion { WHITE_HOT_SHARE } else { 0.0 };
                sheet.draw(canvas, sheet.cell_at(progress.max(earliest)), at);
            }
            Form::Flame => FLAME_PUFF.draw(canvas, FLAME_PUFF.cell_at(progress), at),
            Form::Beam { is_level } => self.draw_beam(canvas, is_level, look),
            Form::Perk(perk) => Emblem::Perk(perk).draw_bare(canvas, at, late_alpha),
            Form::Lightning { to } => self.draw_lightning(canvas, to, late_alpha),
            Form::Title(kind) => words::draw_title(canvas, &look.strings.enemy(kind).name, at),
            Form::Combo(count) => words::draw_combo(canvas, count, at, late_alpha),
            Form::Trick(hazard) => {
                words::draw_tag(canvas, look.strings.trick(hazard), at, late_alpha);
            }
            Form::Special(special) => {
                let name = &look.strings.special(special).name;
                words::draw_outlined(canvas, name, at, FROST.lighter(120).faded(late_alpha));
            }
            Form::Points(points) => words::draw_points(canvas, points, at, late_alpha),
            Form::Gain(kind) => {
                let name = &look.strings.power_up(kind).name;
                let color = badge::color(kind).lighter(170);
                words::draw_outlined(canvas, name, at, color.faded(late_alpha));
            }
        }
    }

    pub fn draw_dust(&self, canvas: &mut Canvas) {
        self.draw_puff(canvas, SMOKE_SIZES_PX.len());
    }

    fn draw_puff(&self, canvas: &mut Canvas, row: usize) {
        let column = (self.progress() * SMOKE.columns() as f32) as usize;
        SMOKE.draw_tinted(canvas, Cell { column, row }, self.place(), self.color);
    }

    /// It thins until it is gone, with a coil of sparks round it.
    fn draw_beam(&self, canvas: &mut Canvas, is_level: bool, look: Look) {
        const COIL_PITCH_PX: usize = 2;
        const EDGE: Color = Color::hex(0x1f78e6);
        let (x, y) = self.place();
        let remaining = 1.0 - self.progress();
        let strip = |width: f32| {
            let width = (width * remaining) as i32 + 1;
            if is_level {
                Rect::around((x, y), self.size, width)
            } else {
                Rect::around((x, y), width, self.size)
            }
        };
        canvas.rect(strip(26.0), EDGE.faded(70));
        canvas.rect(strip(14.0), EDGE);
        canvas.rect(strip(10.0), self.color);
        if !look.reduced_motion {
            canvas.rect(strip(6.0), Color::WHITE);
        }
        let swing = 7.0 + 8.0 * self.progress();
        for along in (-self.size / 2..self.size / 2).step_by(COIL_PITCH_PX) {
            let aside = (((along + 2 * self.age) as f32 / 6.0).sin() * swing) as i32;
            let at = if is_level { (x + along, y + aside) } else { (x + aside, y + along) };
            canvas.rect(Rect::around(at, 2, 2), self.color.faded((255.0 * remaining) as u8));
        }
    }

    /// Straight strokes between kinks that lie off the line by chance.
    fn draw_lightning(&self, canvas: &mut Canvas, (to_x, to_y): (i32, i32), alpha: u8) {
        const STROKE_PX: i32 = 16;
        const SWING_PX: i32 = 8;
        let (x, y) = self.place();
        let strokes = ((to_x - x).abs().max((to_y - y).abs()) / STROKE_PX).max(2);
        let kink = |number: i32| {
            let is_end = number == 0 || number == strokes;
            let swing = |axis| {
                if is_end {
                    0
                } else {
                    (scatter(x + number, y + axis) % (2 * SWING_PX) as u32) as i32 - SWING_PX
                }
            };
            (
                x + (to_x - x) * number / strokes + swing(0),
                y + (to_y - y) * number / strokes + swing(7),
            )
        };
        for (width, color) in [(5, Color::hex(0x1f78e6)), (2, Color::WHITE)] {
            for number in 0..strokes {
                let (from, to) = (kink(number), kink(number + 1));
                for step in 0..=STROKE_PX {
                    let along = |from: i32, to: i32| from + (to - from) * step / STROKE_PX;
                    let dot =
                        Rect::around((along(from.0, to.0), along(from.1, to.1)), width, width);
                    canvas.rect(dot, color.faded(alpha));
                }
            }
        }
    }

    fn draw_chip(&self, canvas: &mut Canvas, alpha: u8) {
        let chip = Rect::around(self.place(), self.size, self.size * 3 / 4 + 1);
        if self.size >= SOLID_CHIP_PX {
            canvas.rect(chip.moved(1, 1), self.color.mix(INK, 190).faded(alpha));
        }
        canvas.rect(chip, self.color.faded(alpha));
        canvas.rect(Rect { h: 1, ..chip }, self.color.lighter(90).faded(alpha));
    }

    pub const fn place(&self) -> (i32, i32) {
        (self.at.0 as i32, self.at.1 as i32)
    }

    /// From 0 up to 1.
    const fn progress(&self) -> f32 {
        self.age as f32 / self.life as f32
    }
}
