//! GIFs in which each frame holds only what changed.

use std::collections::BTreeMap;
use std::io::{self, Write};

use image::codecs::gif::{GifEncoder, Repeat};
use image::{Delay, Frame, RgbaImage};

use super::FRAME;
use crate::gfx::{Image, Pixel};

pub const FRAMES_PER_SECOND: u32 = 25;
/// One of a frame's 256 means "as before".
const COLORS: usize = 255;
const FRAME_START: [u8; 3] = [0x21, 0xf9, 0x04];
const DISPOSAL_BITS: u8 = 0b11100;
const KEEP_PREVIOUS: u8 = 0b00100;
const TRAILER: u8 = 0x3b;

pub struct GifWriter<W> {
    output: W,
    previous: Option<Image>,
}

impl<W: Write> GifWriter<W> {
    pub fn new(output: W) -> Self {
        Self { output, previous: None }
    }

    pub fn add(&mut self, frame: &Image) -> io::Result<()> {
        let mut pixels = frame.pixels().to_vec();
        let previous = self.previous.replace(frame.clone());
        for (pixel, before) in pixels.iter_mut().zip(previous.iter().flat_map(Image::pixels)) {
            if pixel == before {
                *pixel = [0; 4];
            }
        }
        keep_commonest_colors(&mut pixels);
        // `image` would clear the picture between frames, which makes a file twenty times the
        // size. So each frame is encoded as a file of its own, marked as kept, and joined on.
        let mut file = encode(pixels).map_err(io::Error::other)?;
        let start = file
            .windows(3)
            .position(|bytes| bytes == FRAME_START)
            .ok_or(io::ErrorKind::InvalidData)?;
        file[start + 3] = file[start + 3] & !DISPOSAL_BITS | KEEP_PREVIOUS;
        self.output.write_all(&file[if previous.is_some() { start } else { 0 }..file.len() - 1])
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.output.write_all(&[TRAILER])?;
        self.output.flush()
    }
}

fn encode(pixels: Vec<Pixel>) -> image::ImageResult<Vec<u8>> {
    let (mut file, side) = (Vec::new(), FRAME.w as u32);
    let image = RgbaImage::from_raw(side, side, pixels.into_flattened()).unwrap_or_default();
    let mut encoder = GifEncoder::new(&mut file);
    encoder.set_repeat(Repeat::Infinite)?;
    encoder.encode_frame(Frame::from_parts(
        image,
        0,
        0,
        Delay::from_numer_denom_ms(1000, FRAMES_PER_SECOND),
    ))?;
    drop(encoder);
    Ok(file)
}

/// Pixel art is best served by its own exact colours; the rare ones take the nearest of those.
fn keep_commonest_colors(pixels: &mut [Pixel]) {
    let mut counts = BTreeMap::<Pixel, u32>::new();
    pixels
        .iter()
        .filter(|pixel| pixel[3] > 0)
        .for_each(|&pixel| *counts.entry(pixel).or_default() += 1);
    let mut colors: Vec<Pixel> = counts.keys().copied().collect();
    colors.sort_by_cached_key(|color| std::cmp::Reverse(counts[color]));
    let Some((kept, rare)) = colors.split_at_checked(COLORS) else { return };
    let distance = |a: Pixel, b: Pixel| {
        (0..3).map(|channel| u32::from(a[channel].abs_diff(b[channel])).pow(2)).sum::<u32>()
    };
    let nearest = |color: Pixel| {
        kept.iter().copied().min_by_key(|&other| distance(color, other)).unwrap_or(color)
    };
    let stand_ins: BTreeMap<Pixel, Pixel> =
        rare.iter().map(|&color| (color, nearest(color))).collect();
    for pixel in pixels.iter_mut().filter(|pixel| pixel[3] > 0) {
        *pixel = stand_ins.get(pixel).copied().unwrap_or(*pixel);
    }
}
