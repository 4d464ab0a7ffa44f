//! Fills one panel from left to right.

use crate::gfx::{Canvas, Color, Font, Rect, Style};
use crate::view::art::palette::{DANGER, INK, MUTED};

pub const CORNER_RADIUS: i32 = 6;
/// Between a panel's side and what is in it.
pub const PADDING: i32 = 7;
const WORD_GAP: i32 = 5;
const BAR_HEIGHT: i32 = 6;
const PIP_RADIUS: i32 = 4;
const PIP_PITCH: i32 = 10;
const MAX_PIPS: u8 = 7;

pub struct Pen<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    panel: Rect,
    x: i32,
    alpha: u8,
}

pub struct Bar {
    /// Where it ends.
    pub right: i32,
    pub value: i32,
    pub total: i32,
    pub segments: i32,
    pub color: Color,
}

/// A row of dots, solid for each that is won and hollow for the rest.
pub struct Pips {
    pub won: u8,
    pub total: u8,
    pub color: Color,
}

impl Pips {
    fn shown(&self) -> u8 {
        self.total.min(MAX_PIPS)
    }

    pub fn width(&self) -> i32 {
        PIP_PITCH * i32::from(self.shown())
    }
}

impl<'a, 'b> Pen<'a, 'b> {
    /// Draws the empty panel.
    pub fn begin(canvas: &'a mut Canvas<'b>, panel: Rect, alpha: u8) -> Self {
        canvas.rounded_rect(panel, CORNER_RADIUS, INK.faded(215).faded(alpha));
        Self { canvas, panel, x: panel.x + PADDING, alpha }
    }

    pub fn move_to(&mut self, x: i32) {
        self.x = x;
    }

    pub fn write(&mut self, text: &str, color: Color) {
        let width_left = self.panel.right() - self.x;
        let area = Rect::new(self.x, self.panel.y + 1, width_left, self.panel.h);
        // Chinese has only one size, beside which small digits would be lost.
        let is_chinese = text.contains(|letter: char| letter.is_alphabetic() && !letter.is_ascii());
        let font = if is_chinese { Font::Body } else { Font::Small };
        self.canvas.label(text, area, Style::new(font, color.faded(self.alpha)));
        self.x += font.width(text) + WORD_GAP;
    }

    pub fn write_centered(&mut self, text: &str, color: Color) {
        let style = Style::new(Font::Body, color.faded(self.alpha)).centered();
        self.canvas.label(text, self.panel, style);
    }

    pub fn write_right(&mut self, text: &str, color: Color) {
        let style = Style::new(Font::Small, color.faded(self.alpha)).right();
        self.canvas.label(text, self.panel.inset(PADDING, 0).moved(0, 1), style);
    }

    /// A gun sight, just before `text` that is written on the right.
    pub fn sight_before(&mut self, text: &str) {
        let text_left = self.panel.right() - PADDING - Font::Small.width(text);
        let center = (text_left - 7, self.panel.center().1);
        let crosshair = DANGER.faded(self.alpha / 2);
        self.canvas.ring(center, 4, DANGER.faded(self.alpha));
        self.canvas.rect(Rect::around(center, 10, 2), crosshair);
        self.canvas.rect(Rect::around(center, 2, 10), crosshair);
    }

    pub fn bar(&mut self, Bar { right, value, total, segments, color }: Bar) {
        let whole = Rect::new(self.x, self.panel.y + 6, right - self.x, BAR_HEIGHT);
        // Rounded up, so that the last little bit shows.
        let filled = Rect { w: (whole.w * value + total - 1) / total.max(1), ..whole };
        let highlight = Rect { h: 1, ..filled };
        self.canvas.rect(whole, MUTED.darker(150).faded(self.alpha));
        self.canvas.rect(filled, color.faded(self.alpha));
        self.canvas.rect(highlight, color.lighter(120).faded(self.alpha));
        for segment in 1..segments {
            let divider = whole.part(whole.w * segment / segments - 1, 0, 2, whole.h);
            self.canvas.rect(divider, INK.faded(self.alpha));
        }
    }

    pub fn pips(&mut self, pips: Pips) {
        for pip in 0..pips.shown() {
            let center = (self.x + PIP_RADIUS, self.panel.center().1);
            if pip < pips.won {
                self.canvas.disc(center, PIP_RADIUS, pips.color.faded(self.alpha));
            } else {
                self.canvas.ring(center, PIP_RADIUS, MUTED.darker(80).faded(self.alpha));
            }
            self.x += PIP_PITCH;
        }
    }
}
