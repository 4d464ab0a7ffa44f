//! The three, two, one between a pause and play.

use crate::gfx::{Canvas, Rect};
use crate::session::CountIn;
use crate::view::art::palette::{GOLD, INK, MUTED};
use crate::view::{FIELD, Line};

const DIAL: Rect = Rect::around((FIELD.w / 2, 250), 56, 56);

/// Small and see-through, because the field is what the player needs to look at.
pub fn draw(canvas: &mut Canvas, count_in: CountIn) {
    let Some(number) = count_in.number() else { return };
    let (x, y) = DIAL.center();
    canvas.disc((x, y), DIAL.w / 2, INK.faded(205));
    canvas.ring((x, y), DIAL.w / 2, GOLD);
    super::heading(canvas, &Line::of(number), Rect::around((x, y - 6), 40, 40));
    for (dot, dx) in (1..).zip([-9, 0, 9]) {
        let center = (x + dx, y + 16);
        if dot <= number {
            canvas.disc(center, 3, GOLD);
        } else {
            canvas.disc(center, 2, MUTED.darker(130));
        }
    }
}
