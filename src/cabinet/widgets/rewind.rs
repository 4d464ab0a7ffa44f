//! The picture of a tape being wound back.

use crate::cabinet::context::Context;
use crate::gfx::{Canvas, Color, Font, Rect, Style};
use crate::session::LocalMatch;
use crate::view::art::palette::FROST;
use crate::view::{FRAME, Text};

const PLATE: Rect = Rect::new(180, 70, 160, 42);

pub fn draw(canvas: &mut Canvas, local: &LocalMatch, strength: u8, context: &Context) {
    canvas.rect(FRAME, Color::hex(0x3050c8).faded(70).faded(strength));
    for band in (0..4).filter(|_| !context.settings.reduced_motion) {
        let y = (local.scene().tick * 2 + band * 137) % FRAME.h as u32;
        canvas.rect(
            Rect::new(0, y as i32, FRAME.w, 2 + band as i32),
            FROST.faded(50).faded(strength),
        );
    }
    super::panel(canvas, PLATE);
    let style = Style::new(Font::Body, FROST).centered();
    canvas.label(&context.strings()[Text::Rewinding], PLATE.part(0, 4, PLATE.w, 22), style);
    let bar = PLATE.part(12, 28, PLATE.w - 24, 5);
    canvas.rect(bar, super::RIM);
    canvas.rect(Rect { w: (bar.w as f32 * local.rewind_left()) as i32, ..bar }, FROST);
}
