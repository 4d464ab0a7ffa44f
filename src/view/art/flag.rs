use super::bevel;
use super::palette::{GOLD, INK, PAPER};
use crate::gfx::{Canvas, Color, Rect};

const CLOTH: Color = Color::hex(0xf0282c);
const STONE: Color = Color::hex(0x70778a);

pub fn draw(canvas: &mut Canvas, rect: Rect, fallen: bool, clock: u32) {
    let size = rect.w;
    let (base, pole) = ((size / 6).max(2), (size / 20).max(1));
    let mast = rect.part(size / 5, size / 12, pole, size - base - size / 12);
    bevel(canvas, rect.part(size / 16, size - base, size - size / 8, base), STONE);
    if fallen {
        canvas.disc(rect.center(), size / 2, INK.faded(130));
        canvas.rect(mast.part(0, mast.h / 2, pole, mast.h - mast.h / 2), PAPER.darker(110));
        for column in 0..size / 2 {
            let height = 1 + (column * 7 % 4 + size / 10) * (size / 2 - column) / (size / 2);
            canvas.rect(
                rect.part(size / 3 + column, size - base - height, 1, height),
                CLOTH.darker(120),
            );
        }
        return;
    }
    let (width, height) = (size * 13 / 20, size * 9 / 20);
    for column in 0..width {
        let phase = column as f32 / width as f32 * 6.5 - (clock % 3770) as f32 / 10.0;
        let lift = phase.sin() * size as f32 / 14.0 * (column as f32 / width as f32).sqrt();
        let light = phase.cos() * 48.0;
        let color = if light > 0.0 {
            CLOTH.lighter(light as u8)
        } else {
            CLOTH.darker((-1.5 * light) as u8)
        };
        canvas.rect(mast.part(pole + column, size / 14 + lift.round() as i32, 1, height), color);
    }
    canvas.rect(mast, PAPER);
    canvas.disc((mast.x + pole / 2, mast.y), pole, GOLD);
}
