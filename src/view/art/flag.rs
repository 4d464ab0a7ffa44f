use super::bevel;
use super::palette::{GOLD, INK, PAPER};
use crate::gfx::{Canvas, Color, Rect};

const CLOTH: Color = Color::hex(0xf0282c);
const STONE: Color = Color::hex(0x70778a);
/// How much of a wave lies along the cloth.
const RADIANS_ALONG_CLOTH: f32 = 6.5;
const TICKS_A_RADIAN: f32 = 10.0;
/// Almost exactly sixty waves, so the clock can start again here and stay small enough for a float.
const LOOP_TICKS: u32 = 3770;

pub fn draw(canvas: &mut Canvas, rect: Rect, fallen: bool, clock: u32) {
    let size = rect.w;
    let base_height = (size / 6).max(2);
    let base = rect.part(size / 16, size - base_height, size - size / 8, base_height);
    let pole_width = (size / 20).max(1);
    let pole = rect.part(size / 5, size / 12, pole_width, size - base_height - size / 12);
    bevel(canvas, base, STONE);
    if fallen {
        let stump = pole.part(0, pole.h / 2, pole.w, pole.h - pole.h / 2);
        canvas.disc(rect.center(), size / 2, INK.faded(130));
        canvas.rect(stump, PAPER.darker(110));
        draw_fallen_cloth(canvas, (rect.x + size / 3, base.y), size);
    } else {
        draw_flying_cloth(canvas, (pole.right(), pole.y + size / 14), size, clock);
        canvas.rect(pole, PAPER);
        canvas.disc((pole.center().0, pole.y), pole.w, GOLD);
    }
}

/// A ragged heap that thins out to the right.
fn draw_fallen_cloth(canvas: &mut Canvas, (left, bottom): (i32, i32), flag_size: i32) {
    let width = flag_size / 2;
    for column in 0..width {
        let fold = column * 7 % 4;
        let height = 1 + (fold + flag_size / 10) * (width - column) / width;
        canvas.rect(Rect::new(left + column, bottom - height, 1, height), CLOTH.darker(120));
    }
}

fn draw_flying_cloth(canvas: &mut Canvas, (left, top): (i32, i32), flag_size: i32, clock: u32) {
    let width = flag_size * 13 / 20;
    let height = flag_size * 9 / 20;
    let travelled = (clock % LOOP_TICKS) as f32 / TICKS_A_RADIAN;
    for column in 0..width {
        let along = column as f32 / width as f32;
        let phase = along * RADIANS_ALONG_CLOTH - travelled;
        let dy = phase.sin() * flag_size as f32 / 14.0 * along.sqrt();
        let light = phase.cos() * 48.0;
        let color = if light > 0.0 {
            CLOTH.lighter(light as u8)
        } else {
            CLOTH.darker((-1.5 * light) as u8)
        };
        canvas.rect(Rect::new(left + column, top + dy.round() as i32, 1, height), color);
    }
}
