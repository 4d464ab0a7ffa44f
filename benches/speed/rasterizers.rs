//! Our blitters beside tiny-skia and vello_cpu, drawing the same pictures.
//!
//! The peers keep their contexts, paths and glyph images between frames, draw whole-pixel rects
//! without anti-aliasing, and outline a rect with two fills, which they do faster than a stroke.

mod scenes;
mod skia;
mod vello;

use std::hint::black_box;

use scenes::{GROUND, LINE, Scene, Shape};
use skia::Skia;
use tankade::gfx::{Color, Font, Image, Pixel};
use tankade::view::blank_field;
use vello::Vello;

/// A byte that differs by no more than this is on an edge that was anti-aliased another way.
const SLIGHT_DIFFERENCE: u8 = 48;
/// One byte in this many may differ by more.
const BYTES_A_LARGE_DIFFERENCE: usize = 2000;

pub fn run() {
    println!(
        "{:<22}{:>10}{:>11}{:>11}{:>8}{:>8}",
        "microseconds", "ours", "tiny-skia", "vello_cpu", "ratio", "target"
    );
    for scene in scenes::all() {
        compare(&scene);
    }
}

fn compare(Scene { name, shapes, side_px, target_ratio }: &Scene) {
    let mut frame = blank_field();
    let mut skia = Skia::new(shapes);
    let mut vello = Vello::new(shapes, *side_px);
    draw(shapes, &mut frame);
    skia.draw();
    vello.draw();
    assert_alike(name, &frame, skia.bytes());
    assert_alike(name, &frame, vello.bytes());
    let [our_time, skia_time, vello_time] = crate::race([
        &mut || draw(black_box(shapes), black_box(&mut frame)),
        &mut || skia.draw(),
        &mut || vello.draw(),
    ]);
    let ratio = skia_time.min(vello_time) / our_time;
    let verdict = crate::verdict(ratio >= *target_ratio);
    print!("{name:<22}{our_time:>10.2}{skia_time:>11.2}{vello_time:>11.2}");
    println!("{ratio:>7.1}×{target_ratio:>7}× {verdict}");
}

fn draw(shapes: &[Shape], frame: &mut Image) {
    let mut canvas = frame.canvas();
    for &shape in shapes {
        match shape {
            Shape::Clear => canvas.clear(GROUND),
            Shape::Rect(rect, color) => canvas.rect(rect, color),
            Shape::Outlined(rect, color) => {
                canvas.rect(rect, Color::BLACK);
                canvas.rect(rect.inset(1, 1), color);
            }
            Shape::Disc { center, radius, color } => canvas.disc(center, radius, color),
            Shape::Rounded { rect, radius, color } => canvas.rounded_rect(rect, radius, color),
            Shape::Text { y } => {
                canvas.glyphs(LINE, (0, y), Font::Body, Color::WHITE);
            }
        }
    }
}

/// `theirs` is a square, and may be only the top left of `ours`.
fn assert_alike(name: &str, ours: &Image, theirs: &[u8]) {
    let their_side = (theirs.len() / size_of::<Pixel>()).isqrt();
    let our_rows = ours.bytes().chunks(ours.bounds().w as usize * size_of::<Pixel>());
    let their_rows = theirs.chunks(their_side * size_of::<Pixel>());
    let mut unlike = 0;
    for (our_row, their_row) in our_rows.zip(their_rows) {
        for (our_byte, &their_byte) in our_row.iter().zip(their_row) {
            if our_byte.abs_diff(their_byte) > SLIGHT_DIFFERENCE {
                unlike += 1;
            }
        }
    }
    assert!(unlike <= theirs.len() / BYTES_A_LARGE_DIFFERENCE, "{name}: {unlike} bytes differ");
}
