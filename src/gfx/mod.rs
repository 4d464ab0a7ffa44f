//! Blitters over RGBA bytes. Every one is clipped and safe for any coordinates.

mod blend;
mod block;
mod cached;
mod canvas;
mod color;
mod damage;
mod fill;
mod font;
mod halve;
mod image;
mod rect;
mod round;
mod scale;
mod text;

pub use cached::Cached;
pub use canvas::Canvas;
pub use color::Color;
pub use damage::{Damage, Layer};
pub use font::Font;
pub use image::Image;
pub use rect::Rect;
pub use scale::Scaler;
pub use text::{Align, Style};

/// Red, green, blue and alpha, with the colours premultiplied by alpha.
pub type Pixel = [u8; 4];

pub const TRANSPARENT: Pixel = [0; 4];

#[cfg(test)]
mod tests;
