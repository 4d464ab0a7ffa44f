//! PNGs that say what they were made from.

use std::io::{self, Cursor};

use png::text_metadata::ITXtChunk;
use png::{DeflateCompression, Filter};

use crate::gfx::Image;
use crate::map::{Map, PNG_KEYWORD};

/// The name of the text chunk that holds the stamp.
const STAMP_KEYWORD: &str = "tankade source";
const RGB_BYTES: usize = 3;
const QUICK: DeflateCompression = DeflateCompression::Level(2);

pub struct PngExport<'a> {
    /// It must be opaque.
    pub image: &'a Image,
    /// Each pixel becomes this many across.
    pub scale: u8,
    pub map: Option<&'a Map>,
    /// Stands for what the picture was made from; see [`is_export_of`].
    pub source: Option<u32>,
}

impl<'a> PngExport<'a> {
    pub fn of(image: &'a Image) -> Self {
        Self { image, scale: 1, map: None, source: None }
    }

    pub fn encode(&self) -> io::Result<Vec<u8>> {
        Ok(self.compress(&self.enlarged_rgb())?)
    }

    fn enlarged_rgb(&self) -> Vec<u8> {
        let size = self.image.bounds();
        let scale = usize::from(self.scale);
        let row_bytes = size.w as usize * scale * RGB_BYTES;
        let mut rgb = vec![0; row_bytes * size.h as usize * scale];
        let source_rows = self.image.pixels().chunks_exact(size.w as usize);
        for (rows, source) in rgb.chunks_exact_mut(row_bytes * scale).zip(source_rows) {
            let (first, copies) = rows.split_at_mut(row_bytes);
            let (pixels, _) = first.as_chunks_mut::<RGB_BYTES>();
            let runs = pixels.chunks_exact_mut(scale);
            for (run, &[r, g, b, _]) in runs.zip(source) {
                run.fill([r, g, b]);
            }
            for copy in copies.chunks_exact_mut(row_bytes) {
                copy.copy_from_slice(first);
            }
        }
        rgb
    }

    fn compress(&self, rgb: &[u8]) -> Result<Vec<u8>, png::EncodingError> {
        let size = self.image.bounds();
        let scale = u32::from(self.scale);
        let mut png = Vec::new();
        let mut encoder = png::Encoder::new(&mut png, size.w as u32 * scale, size.h as u32 * scale);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_deflate_compression(QUICK);
        // Tiles repeat exactly, which a filter would only hide. Enlarged rows repeat the one above.
        encoder.set_filter(if scale == 1 { Filter::NoFilter } else { Filter::Up });
        if let Some(source) = self.source {
            encoder.add_text_chunk(STAMP_KEYWORD.to_owned(), stamp(source, rgb))?;
        }
        let mut writer = encoder.write_header()?;
        if let Some(map) = self.map {
            let mut chunk = ITXtChunk::new(PNG_KEYWORD, map.to_toml());
            chunk.compressed = true;
            writer.write_text_chunk(&chunk)?;
        }
        writer.write_image_data(rgb)?;
        writer.finish()?;
        Ok(png)
    }
}

/// It covers the pixels too, so that a picture which someone has retouched is no longer ours.
fn stamp(source: u32, rgb: &[u8]) -> String {
    let mut sum = crc32fast::Hasher::new_with_initial(source);
    sum.update(rgb);
    format!("{:08x}", sum.finalize())
}

fn decode(png: &[u8]) -> Option<image::RgbImage> {
    let image = image::load_from_memory_with_format(png, image::ImageFormat::Png).ok()?;
    Some(image.into_rgb8())
}

/// Whether this PNG was made from `source`, and has not been changed since.
pub fn is_export_of(png: &[u8], source: u32) -> bool {
    let Ok(reader) = png::Decoder::new(Cursor::new(png)).read_info() else { return false };
    let chunks = &reader.info().uncompressed_latin1_text;
    let Some(chunk) = chunks.iter().find(|chunk| chunk.keyword == STAMP_KEYWORD) else {
        return false;
    };
    decode(png).is_some_and(|rgb| chunk.text == stamp(source, &rgb))
}

/// Whether two PNGs show the same picture and carry the same map, if any.
pub fn are_alike(first: &[u8], second: &[u8]) -> bool {
    let map_in = |png| Map::parse(png, "", None);
    if map_in(first) != map_in(second) {
        return false;
    }
    let picture = decode(first);
    picture.is_some() && picture == decode(second)
}
