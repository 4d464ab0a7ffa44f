//! The picture of a tape being wound back.

use crate::cabinet::shell::Shell;
use crate::gfx::{Canvas, Color, Font, Rect, Style};
use crate::session::Session;
use crate::view::art::palette::FROST;
use crate::view::{FRAME, Text};

const PLATE: Rect = Rect::new(180, 70, 160, 42);

pub fn draw(canvas: &mut Canvas, session: &Session, strength: u8, shell: &Shell) {
    canvas.rect(FRAME, Color::hex(0x3050c8).faded(70).faded(strength));
    for band in (0..4).filter(|_| !shell.settings.reduced_motion) {
        let y = (session.scene().tick * 2 + band * 137) % FRAME.h as u32;
        canvas.rect(
            Rect::new(0, y as i32, FRAME.w, 2 + band as i32),
            FROST.faded(50).faded(strength),
        );
    }
    super::panel(canvas, PLATE);
    let style = Style::new(Font::Body, FROST).centered();
    canvas.label(&shell.strings()[Text::Rewinding], PLATE.part(0, 4, PLATE.w, 22), style);
    let bar = PLATE.part(12, 28, PLATE.w - 24, 5);
    canvas.rect(bar, super::RIM);
    canvas.rect(Rect { w: (bar.w as f32 * session.rewind_left()) as i32, ..bar }, FROST);
}
