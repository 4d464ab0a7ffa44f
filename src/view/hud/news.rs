//! A line that appears for a moment when something changes in the match.

use super::NEWS;
use super::pen::CORNER_RADIUS;
use crate::gfx::{Canvas, Font, Rect, Style};
use crate::sim::Happening;
use crate::view::art::palette::{GOLD, INK};
use crate::view::{Strings, Text};

const NEWS_TICKS: u8 = 130;
/// Over its last ticks it loses this much alpha in each.
const FADE_SPEED: u8 = 12;

#[derive(Clone, Copy)]
enum Subject {
    Wave { number: u8, of: u8 },
    FieldClosing,
    LifeShared,
}

#[derive(Clone, Copy)]
pub struct News {
    subject: Subject,
    ticks_left: u8,
}

impl News {
    pub fn of(what: Happening) -> Option<Self> {
        let subject = match what {
            Happening::WaveBegan { number, of } if of > 1 => Subject::Wave { number, of },
            Happening::FieldClosing => Subject::FieldClosing,
            Happening::LifeShared => Subject::LifeShared,
            _ => return None,
        };
        Some(Self { subject, ticks_left: NEWS_TICKS })
    }

    /// A tick later, unless it is gone by then.
    pub fn aged(self) -> Option<Self> {
        let ticks_left = self.ticks_left.checked_sub(1)?;
        Some(Self { ticks_left, ..self })
    }

    pub fn draw(self, canvas: &mut Canvas, panel_alpha: u8, strings: &Strings) {
        let text = match self.subject {
            Subject::Wave { number, of } => strings.fill(Text::WaveOf, &[&number, &of]),
            Subject::FieldClosing => strings.fill(Text::FieldClosing, &[]),
            Subject::LifeShared => strings.fill(Text::LifeShared, &[]),
        };
        let alpha = self.ticks_left.saturating_mul(FADE_SPEED).min(panel_alpha);
        let rect = Rect::around(NEWS.center(), Font::Body.width(&text) + 24, NEWS.h);
        canvas.rounded_rect(rect, CORNER_RADIUS, INK.faded(200).faded(alpha));
        canvas.label(&text, rect, Style::new(Font::Body, GOLD.faded(alpha)).centered());
    }
}
