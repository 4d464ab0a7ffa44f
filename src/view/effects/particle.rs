//! Short-lived things that fly, swell and fade.

use crate::gfx::{Canvas, Color, Font, Rect, Style};
use crate::rules::PowerUp;
use crate::view::art::palette::{FLAME, GOLD, INK};
use crate::view::art::{badge, scatter_fraction};
use crate::view::{FIELD, Line, Look};

/// The share of its speed that a particle keeps from one tick to the next.
const CHIP_DRAG: f32 = 0.93;
const USUAL_DRAG: f32 = 0.97;
/// Chips and words stay solid, and then fade this many times as fast as the rest.
const LATE_FADE_SPEED: f32 = 3.0;

/// A fireball starts at this share of its size, and grows by the rest.
const FIREBALL_START: f32 = 0.45;
const FIREBALL_GROWTH: f32 = 0.55;
/// It is fully grown after a third of its life.
const FIREBALL_GROWTH_SPEED: f32 = 3.0;
/// A layer keeps its size, and then shrinks this many times as fast as it ages.
const FLAME_SHRINK_SPEED: f32 = 2.5;
const LUMPS: i32 = 6;
const RADIANS_BETWEEN_LUMPS: f32 = 1.05;

struct FlameLayer {
    color: Color,
    /// Its share of the fireball's size.
    scale: f32,
    /// Its share of the fireball's life.
    lasts: f32,
}

/// From the outside in. The hottest burn out first.
const FLAME_LAYERS: [FlameLayer; 5] = [
    FlameLayer { color: INK.lighter(45), scale: 1.1, lasts: 1.0 },
    FlameLayer { color: Color::hex(0xd8381c), scale: 1.0, lasts: 0.8 },
    FlameLayer { color: FLAME, scale: 0.8, lasts: 0.68 },
    FlameLayer { color: GOLD, scale: 0.55, lasts: 0.55 },
    FlameLayer { color: Color::hex(0xfff6d8), scale: 0.33, lasts: 0.42 },
];

#[derive(Clone, Copy, Debug)]
pub enum Form {
    /// A splinter or a spark.
    Chip,
    Smoke,
    Flash,
    Shockwave,
    Fireball,
    Points(u32),
    /// Says what a power-up did.
    Gain(PowerUp),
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

    pub fn draw(&self, canvas: &mut Canvas, look: Look) {
        if self.age < 0 {
            return;
        }
        let at = (self.at.0 as i32, self.at.1 as i32);
        let progress = self.age as f32 / self.life as f32;
        let remaining = 1.0 - progress;
        let alpha = (remaining * 255.0) as u8;
        let late_alpha = (remaining * (255.0 * LATE_FADE_SPEED)) as u8;
        let swollen_size = (self.size as f32 * (1.0 - remaining.powi(3))) as i32;
        match self.form {
            Form::Chip => {
                let chip = Rect::around(at, self.size, self.size);
                canvas.rect(chip, self.color.faded(late_alpha));
            }
            Form::Smoke => {
                let radius = self.size / 2 + swollen_size / 2;
                canvas.disc(at, radius, self.color.faded(alpha));
            }
            Form::Flash if look.reduced_motion => {
                let radius = self.size.min(12) / 4;
                canvas.disc(at, radius, self.color.faded(alpha));
            }
            Form::Flash => {
                let core_radius = self.size.min(20) * i32::from(alpha) / 900;
                canvas.glow(at, self.size, self.color.faded(alpha));
                canvas.disc(at, core_radius, Color::WHITE);
            }
            Form::Shockwave => canvas.ring(at, swollen_size, self.color.faded(alpha)),
            Form::Fireball => self.draw_fireball(canvas, at, progress),
            Form::Points(points) => {
                let text = Line::of(format_args!("+{points}"));
                draw_floating_text(canvas, &text, at, self.color.faded(late_alpha));
            }
            Form::Gain(kind) => {
                let name = &look.strings.power_up(kind).name;
                let color = badge::color(kind).lighter(150);
                draw_floating_text(canvas, name, at, color.faded(late_alpha));
            }
        }
    }

    /// Each layer is a core with lumps round it.
    fn draw_fireball(&self, canvas: &mut Canvas, (x, y): (i32, i32), progress: f32) {
        let grown = (progress * FIREBALL_GROWTH_SPEED).min(1.0).sqrt();
        let size = self.size as f32 * (FIREBALL_START + FIREBALL_GROWTH * grown);
        for layer in FLAME_LAYERS.iter().filter(|layer| progress < layer.lasts) {
            let full_size = size * layer.scale;
            let remaining = 1.0 - progress / layer.lasts;
            let shrunk_size = full_size * (FLAME_SHRINK_SPEED * remaining).min(1.0);
            let core_radius = shrunk_size * 0.6;
            canvas.disc((x, y), core_radius as i32, layer.color);
            let lump_distance = full_size * (0.5 + progress * 0.3);
            for lump in 0..LUMPS {
                let random = scatter_fraction(self.life + lump, x);
                let angle = lump as f32 * RADIANS_BETWEEN_LUMPS + random;
                let dx = (angle.cos() * lump_distance) as i32;
                let dy = (angle.sin() * lump_distance) as i32;
                let lump_radius = shrunk_size * (0.33 + random * 0.2);
                canvas.disc((x + dx, y + dy), lump_radius as i32, layer.color);
            }
        }
    }
}

fn draw_floating_text(canvas: &mut Canvas, text: &str, at: (i32, i32), color: Color) {
    let area = Rect::around(at, Font::Body.width(text) + 4, 18).kept_inside(FIELD);
    canvas.label(text, area, Style::new(Font::Body, color).centered().shadowed());
}
