//! Pictures from `assets`, which an artist can edit.

use image::ImageFormat;

use crate::gfx::{Color, Image};

/// # Panics
/// If `png` is not one. Those that are built in are all decoded by a test.
pub fn decode(png: &[u8]) -> Image {
    let decoded = image::load_from_memory_with_format(png, ImageFormat::Png);
    let rgba = decoded.expect("a built-in picture is a PNG").into_rgba8();
    Image::from_fn(rgba.width() as i32, rgba.height() as i32, |x, y| {
        let [r, g, b, a] = rgba.get_pixel(x as u32, y as u32).0;
        Color { r, g, b, a }.pixel()
    })
}
