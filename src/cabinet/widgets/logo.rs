//! The game's name, built of crates.

use std::sync::LazyLock;

use crate::gfx::{Canvas, Color, Font, Image, Rect};
use crate::view::art::bevel;
use crate::view::art::palette::{DANGER, FLAME, GOLD, INK};

const NAME: &str = "TANKADE";
const CRATE_PX: i32 = 8;
/// Neighbouring letters overlap by this much.
const OUTLINE_PX: i32 = 2;
const CENTER_X: i32 = 264;
/// The row of crates that is pure gold. Those above are paler, and those below redder.
const GOLD_ROW: i32 = 4;

const FIRST_LANDING_TICK: u32 = 14;
const LANDING_GAP_TICKS: u32 = 3;

const RIPPLE_HEIGHTS_PX: [i32; 9] = [0, 2, 4, 6, 7, 7, 6, 4, 2];
const TICKS_A_RIPPLE_HEIGHT: u32 = 2;
const RIPPLE_EVERY_TICKS: u32 = 200;
/// Where in its period the ripple starts, so that the first comes well after the letters land.
const RIPPLE_PHASE_TICKS: u32 = 40;
/// From one letter to the next.
const RIPPLE_DELAY_TICKS: u32 = 4;

static LETTERS: LazyLock<Vec<Image>> = LazyLock::new(|| NAME.chars().map(paint_letter).collect());

/// One crate for each pixel of the letter's glyph.
fn paint_letter(letter: char) -> Image {
    let text = letter.to_string();
    let width = Font::Body.width(&text);
    let height = Font::Body.cap_height();
    let glyph = Image::painted(width, height, |canvas| {
        canvas.glyphs(&text, (0, 0), Font::Body, Color::WHITE);
    });
    let pixels = opaque_pixels(&glyph);
    Image::painted(width * CRATE_PX + OUTLINE_PX, height * CRATE_PX + 12, |canvas| {
        for &pixel in &pixels {
            let outline =
                crate_at(pixel).part(-OUTLINE_PX, -OUTLINE_PX, CRATE_PX + 6, CRATE_PX + 10);
            canvas.rect(outline, INK);
        }
        for &pixel in &pixels {
            let side = crate_at(pixel).part(1, 1, CRATE_PX + 1, CRATE_PX + 5);
            canvas.rect(side, DANGER.darker(140));
        }
        for &(x, y) in &pixels {
            bevel(canvas, crate_at((x, y)), color_of_row(y));
        }
    })
}

fn opaque_pixels(image: &Image) -> Vec<(i32, i32)> {
    let mut pixels = Vec::new();
    for y in 0..image.bounds().h {
        for x in 0..image.bounds().w {
            let [.., alpha] = image.get(x, y);
            if alpha > 0 {
                pixels.push((x, y));
            }
        }
    }
    pixels
}

fn crate_at((x, y): (i32, i32)) -> Rect {
    Rect::new(OUTLINE_PX + x * CRATE_PX, OUTLINE_PX + y * CRATE_PX, CRATE_PX, CRATE_PX)
}

fn color_of_row(row: i32) -> Color {
    let distance = row.abs_diff(GOLD_ROW) as u8;
    if row <= GOLD_ROW {
        GOLD.lighter(distance * 28)
    } else {
        GOLD.mix(FLAME.mix(DANGER, 90), distance * 50)
    }
}

fn advance_px(letter: &Image) -> i32 {
    letter.bounds().w - OUTLINE_PX
}

fn fall_height_px(index: u32, ticks: u32) -> i32 {
    let landing_tick = FIRST_LANDING_TICK + LANDING_GAP_TICKS * index;
    let ticks_left = landing_tick.saturating_sub(ticks) as i32;
    ticks_left * ticks_left / 2
}

fn ripple_height_px(index: u32, ticks: u32) -> i32 {
    let age = (ticks + RIPPLE_PHASE_TICKS - RIPPLE_DELAY_TICKS * index) % RIPPLE_EVERY_TICKS;
    let step = (age / TICKS_A_RIPPLE_HEIGHT) as usize;
    RIPPLE_HEIGHTS_PX.get(step).copied().unwrap_or(0)
}

/// The letters drop into place, and then a ripple runs through them now and again.
pub fn draw(canvas: &mut Canvas, top: i32, ticks: u32) {
    let width: i32 = LETTERS.iter().map(advance_px).sum();
    let mut x = CENTER_X - width / 2;
    for (index, letter) in (0..).zip(LETTERS.iter()) {
        let y = top - fall_height_px(index, ticks) - ripple_height_px(index, ticks);
        canvas.sprite(letter, (x, y));
        x += advance_px(letter);
    }
}
