//! The picture of a tape being wound back.

use crate::cabinet::context::Context;
use crate::gfx::{Canvas, Color, Font, Rect, Style};
use crate::session::LocalMatch;
use crate::view::art::palette::FROST;
use crate::view::{FIELD, Text};

const PLATE: Rect = Rect::new(180, 70, 160, 42);
const TINT: Color = Color::hex(0x3050c8).faded(70);
const BANDS: u32 = 4;
const BAND_GAP_PX: u32 = 137;
const BAND_PX_A_TICK: u32 = 2;

pub fn draw(canvas: &mut Canvas, local: &LocalMatch, strength: u8, context: &Context) {
    canvas.rect(FIELD, TINT.faded(strength));
    if !context.settings.reduced_motion {
        draw_bands(canvas, local.scene().tick, strength);
    }
    super::panel(canvas, PLATE);
    let style = Style::new(Font::Body, FROST).centered();
    canvas.label(&context.strings()[Text::Rewinding], PLATE.part(0, 4, PLATE.w, 22), style);
    let bar = PLATE.part(12, 28, PLATE.w - 24, 5);
    let left_px = (bar.w as f32 * local.rewind_left()) as i32;
    canvas.rect(bar, super::RIM);
    canvas.rect(Rect { w: left_px, ..bar }, FROST);
}

fn draw_bands(canvas: &mut Canvas, tick: u32, strength: u8) {
    let color = FROST.faded(50).faded(strength);
    for band in 0..BANDS {
        let y = (tick * BAND_PX_A_TICK + band * BAND_GAP_PX) % FIELD.h as u32;
        let height = 2 + band as i32;
        canvas.rect(Rect::new(0, y as i32, FIELD.w, height), color);
    }
}
