//! The three, two, one between a pause and play.

use super::HEADING;
use crate::gfx::{Canvas, Rect};
use crate::session::CountIn;
use crate::view::Line;
use crate::view::art::palette::{GOLD, INK, MUTED};

/// Small and see-through, because the field is what the player needs to look at.
pub fn draw(canvas: &mut Canvas, count_in: CountIn) {
    const CENTER: (i32, i32) = (260, 250);
    let Some(number) = count_in.number() else { return };
    canvas.disc(CENTER, 28, INK.faded(205));
    canvas.ring(CENTER, 28, GOLD);
    canvas.label(&Line::of(number), Rect::around((CENTER.0, CENTER.1 - 4), 40, 40), HEADING);
    for (dot, dx) in (1..).zip([-9, 0, 9]) {
        let color = if dot <= number { GOLD } else { MUTED.darker(130) };
        canvas.disc((CENTER.0 + dx, CENTER.1 + 16), if dot <= number { 3 } else { 2 }, color);
    }
}
