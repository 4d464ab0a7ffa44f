//! The game's name, built of crates.

use std::sync::LazyLock;

use crate::gfx::{Canvas, Color, Font, Image, Rect};
use crate::view::art::bevel;
use crate::view::art::palette::{DANGER, FLAME, GOLD, INK};

const NAME: &str = "TANKADE";
const DOT_PX: i32 = 8;

static LETTERS: LazyLock<Vec<Image>> =
    LazyLock::new(|| NAME.split_inclusive(|_| true).map(letter).collect());

fn letter(text: &str) -> Image {
    let (width, height) = (Font::Body.width(text), Font::Body.cap_height());
    let glyph = Image::painted(width, height, |canvas| {
        _ = canvas.glyphs(text, (0, 0), Font::Body, Color::WHITE)
    });
    let dots = || {
        (0..height)
            .flat_map(|y| (0..width).map(move |x| (x, y)))
            .filter(|&(x, y)| glyph.get(x, y)[3] > 0)
    };
    let place = |(x, y)| Rect::new(2 + x * DOT_PX, 2 + y * DOT_PX, DOT_PX, DOT_PX);
    Image::painted(width * DOT_PX + 2, height * DOT_PX + 12, |canvas| {
        dots().for_each(|dot| canvas.rect(place(dot).part(-2, -2, DOT_PX + 6, DOT_PX + 10), INK));
        dots().for_each(|dot| {
            canvas.rect(place(dot).part(1, 1, DOT_PX + 1, DOT_PX + 5), DANGER.darker(140))
        });
        for dot in dots() {
            let color = if dot.1 < 5 {
                GOLD.lighter((4 - dot.1) as u8 * 28)
            } else {
                GOLD.mix(FLAME.mix(DANGER, 90), (dot.1 - 4) as u8 * 50)
            };
            bevel(canvas, place(dot), color);
        }
    })
}

/// The letters drop into place, and then a ripple runs through them now and again.
pub fn draw(canvas: &mut Canvas, top: i32, ticks: u32) {
    let mut x = 264 - LETTERS.iter().map(|letter| letter.bounds().w - 2).sum::<i32>() / 2;
    for (index, letter) in (0..).zip(LETTERS.iter()) {
        let falling = (14 + 3 * index as i32 - ticks.min(99) as i32).max(0);
        let ripple = [0, 2, 4, 6, 7, 7, 6, 4, 2]
            .get(((ticks + 40 - 4 * index) % 200 / 2) as usize)
            .unwrap_or(&0);
        canvas.sprite(letter, (x, top - falling * falling / 2 - ripple));
        x += letter.bounds().w - 2;
    }
}
