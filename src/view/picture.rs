//! Pictures that leave the game: previews, contact sheets, screenshots.

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder, ImageResult};
use png::text_metadata::{EncodableTextChunk, ITXtChunk};

use super::art::palette::{INK, PAPER};
use super::{FRAME, Look, View, blank_frame};
use crate::gfx::{Font, Image, Rect, Style};
use crate::map::{Map, PNG_KEYWORD};
use crate::sim::{Scene, Setup, World};

/// The signature and the header chunk, which must come first.
const PNG_HEADER_BYTES: usize = 33;
/// A frame that is larger than this is worth compressing slowly.
const SMALL_BYTES: usize = 56_000;

/// A map's first moment: terrain, flag, players and pickups.
pub fn opening_scene(map: &Map) -> Scene {
    World::new(&Setup::new(Some(map.clone()), true, 0)).scene()
}

/// Draws maps' opening frames, reusing its buffers.
pub struct Studio {
    view: View,
    frame: Image,
}

impl Default for Studio {
    fn default() -> Self {
        Self { view: View::default(), frame: blank_frame() }
    }
}

impl Studio {
    pub fn shoot(&mut self, map: &Map) -> &Image {
        self.view.draw(&mut self.frame.canvas(), &opening_scene(map), Look::default());
        &self.frame
    }

    /// A PNG of the map that also carries it.
    pub fn preview(&mut self, map: &Map, scale: u8) -> ImageResult<Vec<u8>> {
        let mut png = encode_png(self.shoot(map), scale)?;
        let (mut chunk, mut bytes) = (ITXtChunk::new(PNG_KEYWORD, map.to_toml()), Vec::new());
        chunk.compressed = true;
        chunk.encode(&mut bytes).map_err(std::io::Error::from)?;
        png.splice(PNG_HEADER_BYTES..PNG_HEADER_BYTES, bytes);
        Ok(png)
    }
}

/// An opaque image, each pixel `scale` times as large.
pub fn encode_png(image: &Image, scale: u8) -> ImageResult<Vec<u8>> {
    let (size, scale) = (image.bounds(), usize::from(scale));
    let row_bytes = size.w as usize * scale * 3;
    let mut rgb = vec![0; row_bytes * size.h as usize * scale];
    for (rows, source) in
        rgb.chunks_exact_mut(row_bytes * scale).zip(image.pixels().chunks_exact(size.w as usize))
    {
        let (first, copies) = rows.split_at_mut(row_bytes);
        for (run, &[r, g, b, _]) in first.as_chunks_mut::<3>().0.chunks_exact_mut(scale).zip(source)
        {
            run.fill([r, g, b]);
        }
        copies.chunks_exact_mut(row_bytes).for_each(|copy| copy.copy_from_slice(first));
    }
    // Tiles repeat exactly, and a filter would only hide that; enlarged rows repeat the one above.
    let filter = if scale == 1 { FilterType::NoFilter } else { FilterType::Up };
    let (width, height) = ((size.w as usize * scale) as u32, (size.h as usize * scale) as u32);
    let encode = |level| {
        let mut png = Vec::new();
        let encoder = PngEncoder::new_with_quality(&mut png, CompressionType::Level(level), filter);
        encoder.write_image(&rgb, width, height, ExtendedColorType::Rgb8).map(|()| png)
    };
    let quick = encode(2)?;
    if size == FRAME && scale == 1 && quick.len() > SMALL_BYTES { encode(9) } else { Ok(quick) }
}

/// Lays out half-size previews with their names, about as many across as down.
pub fn contact_sheet(maps: &[(String, Image)]) -> Image {
    const GAP: i32 = 10;
    const LABEL: i32 = 22;
    let side = FRAME.w / 2;
    let columns = (maps.len() as f32).sqrt().ceil().max(1.0) as i32;
    let rows = (maps.len() as i32 + columns - 1) / columns;
    Image::painted(GAP + columns * (side + GAP), GAP + rows * (side + LABEL + GAP / 2), |canvas| {
        canvas.clear(INK.darker(110));
        for (index, (name, picture)) in (0..).zip(maps) {
            let (x, y) = (
                GAP + index % columns * (side + GAP),
                GAP + index / columns * (side + LABEL + GAP / 2),
            );
            canvas.copy(picture, (x, y));
            canvas.label(
                name,
                Rect::new(x, y + side, side, LABEL),
                Style::new(Font::Body, PAPER).centered(),
            );
        }
    })
}
