//! Fills one line of the compact HUD from both ends.

use super::cards::draw_pips;
use super::readout::{Card, Goal};
use crate::gfx::{Canvas, Color, Font, Rect, Style};
use crate::view::art::palette::INK;
use crate::view::art::things::Thing;
use crate::view::ui::icons::Icon;
use crate::view::ui::{self, Bar, Tones};

const PADDING_PX: i32 = 6;
const WORD_GAP_PX: i32 = 4;
const ICON_PX: i32 = 14;
/// A line that is narrower than this is written small.
const ROOMY_PX: i32 = 200;

pub struct Pen<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    /// What is not yet written on.
    room: Rect,
    is_roomy: bool,
}

impl<'a, 'b> Pen<'a, 'b> {
    pub fn new(canvas: &'a mut Canvas<'b>, line: Rect) -> Self {
        Self { canvas, room: line.inset(PADDING_PX, 0), is_roomy: line.w >= ROOMY_PX }
    }

    pub fn on_plate(canvas: &'a mut Canvas<'b>, line: Rect) -> Self {
        canvas.rounded_rect(line, 5, INK.faded(200));
        Self::new(canvas, line)
    }

    fn style(&self, text: &str, color: Color) -> Style {
        if self.is_roomy { Style::new(Font::Body, color) } else { ui::small_style(text, color) }
    }

    fn advance(&mut self, px: i32) {
        self.room = self.room.part(px, 0, self.room.w - px, self.room.h);
    }

    pub fn write(&mut self, text: &str, color: Color) {
        let style = self.style(text, color);
        self.canvas.label(text, self.room, style);
        self.advance(style.font.width(text) + WORD_GAP_PX);
    }

    pub fn write_if_it_fits(&mut self, text: &str, color: Color) {
        if self.style(text, color).font.width(text) <= self.room.w {
            self.write(text, color);
        }
    }

    pub fn write_right(&mut self, text: &str, color: Color) {
        let style = self.style(text, color);
        self.canvas.label(text, self.room, style.right());
        self.room.w -= style.font.width(text) + WORD_GAP_PX;
    }

    pub fn write_centered(&mut self, text: &str, color: Color) {
        let style = self.style(text, color);
        self.canvas.label(text, self.room.inset(-PADDING_PX, 0), style.centered());
    }

    pub fn icon(&mut self, icon: Icon) {
        icon.draw(self.canvas, (self.room.x + ICON_PX / 2, self.room.center().1));
        self.advance(ICON_PX + 1);
    }

    pub fn thing(&mut self, thing: Thing) {
        thing.draw(self.canvas, (self.room.x + ICON_PX / 2, self.room.center().1));
        self.advance(ICON_PX + 1);
    }

    pub fn pips(&mut self, goal: Goal, card: &Card) {
        let end = draw_pips(self.canvas, (self.room.x, self.room.center().1), goal, card);
        self.advance(end - self.room.x);
    }

    pub fn fill_with(&mut self, bar: &Bar, tones: Tones) {
        bar.draw(self.canvas, self.room.inset(0, 4), tones);
    }
}
