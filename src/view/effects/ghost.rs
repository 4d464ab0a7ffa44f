//! A tank's silhouette where the tank no longer is: a victim held white, or the trail of a dash.

use crate::gfx::{Canvas, Color, Rect};
use crate::view::art::Sprites;
use crate::view::art::tank::Model;

#[derive(Clone, Copy)]
pub struct Ghost {
    pub model: Model,
    pub rect: Rect,
    pub color: Color,
    pub ticks_left: u8,
    /// It loses this much alpha in each of its last ticks.
    pub fade_speed: u8,
}

impl Ghost {
    /// Says whether it lives on.
    pub fn advance(&mut self) -> bool {
        self.ticks_left -= 1;
        self.ticks_left > 0
    }

    pub fn draw(&self, canvas: &mut Canvas, sprites: &Sprites) {
        let color = self.color.faded(self.ticks_left.saturating_mul(self.fade_speed));
        sprites.with_layers(self.model, self.rect, |layers| layers.draw_silhouette(canvas, color));
    }
}
