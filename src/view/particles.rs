//! Short-lived things that fly, swell and fade.

use super::Look;
use super::art::palette::{FLAME, GOLD, INK};
use super::art::{badge, scatter};
use super::{FRAME, Line};
use crate::gfx::{Canvas, Color, Font, Rect, Style};
use crate::rules::PowerUp;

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
    pub fn new(form: Form, (x, y): (i32, i32), size: i32, color: Color, life: i32) -> Self {
        Self { form, at: (x as f32, y as f32), velocity: (0.0, 0.0), size, color, age: 0, life }
    }

    /// Says whether it lives on.
    pub fn advance(&mut self) -> bool {
        self.age += 1;
        if self.age > 0 {
            self.at = (self.at.0 + self.velocity.0, self.at.1 + self.velocity.1);
            let drag = if matches!(self.form, Form::Chip) { 0.93 } else { 0.97 };
            self.velocity = (self.velocity.0 * drag, self.velocity.1 * drag);
        }
        self.age < self.life
    }

    pub fn draw(&self, canvas: &mut Canvas, look: Look) {
        if self.age < 0 {
            return;
        }
        let (at, done) = ((self.at.0 as i32, self.at.1 as i32), self.age as f32 / self.life as f32);
        let (left, late) = (((1.0 - done) * 255.0) as u8, ((1.0 - done) * 765.0) as u8);
        let swollen = (self.size as f32 * (1.0 - (1.0 - done).powi(3))) as i32;
        match self.form {
            Form::Chip => {
                canvas.rect(Rect::around(at, self.size, self.size), self.color.faded(late))
            }
            Form::Smoke => canvas.disc(at, self.size / 2 + swollen / 2, self.color.faded(left)),
            Form::Flash if look.reduced_motion => {
                canvas.disc(at, self.size.min(12) / 4, self.color.faded(left))
            }
            Form::Flash => {
                canvas.glow(at, self.size, self.color.faded(left));
                canvas.disc(at, self.size.min(20) * i32::from(left) / 900, Color::WHITE);
            }
            Form::Shockwave => canvas.ring(at, swollen, self.color.faded(left)),
            Form::Fireball => self.draw_fireball(canvas, at, done),
            Form::Points(points) => {
                float(canvas, &Line::of(format_args!("+{points}")), at, self.color.faded(late))
            }
            Form::Gain(kind) => float(
                canvas,
                &look.strings.power_up(kind).name,
                at,
                badge::color(kind).lighter(150).faded(late),
            ),
        }
    }

    /// Lumps of flame in layers, of which the hottest burn out first.
    fn draw_fireball(&self, canvas: &mut Canvas, (x, y): (i32, i32), done: f32) {
        let layers = [
            (INK.lighter(45), 1.1, 1.0),
            (Color::hex(0xd8381c), 1.0, 0.8),
            (FLAME, 0.8, 0.68),
            (GOLD, 0.55, 0.55),
            (Color::hex(0xfff6d8), 0.33, 0.42),
        ];
        let reach = self.size as f32 * (0.45 + 0.55 * (done * 3.0).min(1.0).sqrt());
        for (color, scale, lasts) in layers.into_iter().filter(|&(.., lasts)| done < lasts) {
            let shrink = (2.5 * (1.0 - done / lasts)).min(1.0);
            canvas.disc((x, y), (reach * scale * shrink * 0.6) as i32, color);
            for lump in 0..6 {
                let random = (scatter(self.life + lump, x) % 100) as f32 / 100.0;
                let (angle, out) =
                    (lump as f32 * 1.05 + random, reach * scale * (0.5 + done * 0.3));
                let center = (x + (angle.cos() * out) as i32, y + (angle.sin() * out) as i32);
                canvas.disc(center, (reach * scale * shrink * (0.33 + random * 0.2)) as i32, color);
            }
        }
    }
}

fn float(canvas: &mut Canvas, text: &str, at: (i32, i32), color: Color) {
    let area = Rect::around(at, Font::Body.width(text) + 4, 18).kept_inside(FRAME);
    canvas.label(text, area, Style::new(Font::Body, color).centered().shadowed());
}
