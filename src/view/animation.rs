//! GIFs in which each frame holds only what changed.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};

use super::FIELD;
use crate::gfx::{Image, Pixel, TRANSPARENT};

pub const FRAMES_PER_SECOND: u32 = 25;
/// A GIF counts time in hundredths of a second.
const FRAME_DELAY: u16 = (100 / FRAMES_PER_SECOND) as u16;
/// One of a frame's 256 means "as before".
const COLORS: usize = 255;
const SIDE: u16 = FIELD.w as u16;
/// The stamp comes within this many bytes of a file's start.
pub const HEAD_BYTES: u64 = 256;

pub struct GifWriter<W: Write> {
    encoder: gif::Encoder<W>,
    previous: Option<Image>,
}

impl<W: Write> GifWriter<W> {
    /// `source` stands for what the frames are made from; see [`is_export_of`].
    pub fn new(output: W, source: u32) -> io::Result<Self> {
        let mut encoder = gif::Encoder::new(output, SIDE, SIDE, &[]).map_err(io_error)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io_error)?;
        let comment = gif::Extension::Comment.into();
        encoder.write_raw_extension(comment, &[stamp(source).as_bytes()]).map_err(io_error)?;
        Ok(Self { encoder, previous: None })
    }

    pub fn add(&mut self, image: &Image) -> io::Result<()> {
        let mut pixels = image.pixels().to_vec();
        if let Some(previous) = &self.previous {
            clear_unchanged(&mut pixels, previous);
        }
        self.previous = Some(image.clone());
        keep_commonest_colors(&mut pixels);
        let mut frame = gif::Frame::from_rgba(SIDE, SIDE, pixels.as_flattened_mut());
        frame.delay = FRAME_DELAY;
        frame.dispose = gif::DisposalMethod::Keep;
        self.encoder.write_frame(&frame).map_err(io_error)
    }

    pub fn finish(self) -> io::Result<()> {
        self.encoder.into_inner().map_err(io_error)?.flush()
    }
}

fn io_error(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}

fn stamp(source: u32) -> String {
    format!("tankade source {source:08x}")
}

/// Whether the GIF that starts with these bytes was made from `source`.
pub fn is_export_of(head: &[u8], source: u32) -> bool {
    let stamp = stamp(source);
    head.starts_with(b"GIF") && head.windows(stamp.len()).any(|bytes| bytes == stamp.as_bytes())
}

fn clear_unchanged(pixels: &mut [Pixel], previous: &Image) {
    for (pixel, before) in pixels.iter_mut().zip(previous.pixels()) {
        if pixel == before {
            *pixel = TRANSPARENT;
        }
    }
}

/// Pixel art is best served by its own exact colours; the rare ones take the nearest of those.
fn keep_commonest_colors(pixels: &mut [Pixel]) {
    let mut counts = BTreeMap::<Pixel, u32>::new();
    for &pixel in pixels.iter() {
        if is_visible(pixel) {
            *counts.entry(pixel).or_default() += 1;
        }
    }
    let mut colors: Vec<Pixel> = counts.keys().copied().collect();
    colors.sort_by_cached_key(|color| Reverse(counts[color]));
    let Some((kept, rare)) = colors.split_at_checked(COLORS) else { return };
    let replacements: BTreeMap<Pixel, Pixel> =
        rare.iter().map(|&color| (color, nearest(color, kept))).collect();
    for pixel in pixels {
        if is_visible(*pixel)
            && let Some(&replacement) = replacements.get(pixel)
        {
            *pixel = replacement;
        }
    }
}

fn is_visible([.., alpha]: Pixel) -> bool {
    alpha > 0
}

fn nearest(color: Pixel, palette: &[Pixel]) -> Pixel {
    let squared_distance = |other: &Pixel| {
        let squared = |channel: usize| u32::from(color[channel].abs_diff(other[channel])).pow(2);
        squared(0) + squared(1) + squared(2)
    };
    palette.iter().copied().min_by_key(squared_distance).unwrap_or(color)
}
