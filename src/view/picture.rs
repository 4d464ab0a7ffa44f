//! Pictures that leave the game: previews, contact sheets, screenshots.

use image::{ExtendedColorType, ImageEncoder, ImageResult};

use super::art::palette::{INK, PAPER};
use super::png_export::PngExport;
use super::{FIELD, Look, View, blank_field};
use crate::gfx::{Font, Image, Rect, Style};
use crate::map::Map;
use crate::sim::{Scene, Setup, World};

/// A contact sheet's previews are half size.
const SHEET_PREVIEW_PX: i32 = FIELD.w / 2;
const SHEET_GAP: i32 = 10;
const SHEET_LABEL_HEIGHT: i32 = 22;
const SHEET_COLUMN_PITCH: i32 = SHEET_PREVIEW_PX + SHEET_GAP;
const SHEET_ROW_PITCH: i32 = SHEET_PREVIEW_PX + SHEET_LABEL_HEIGHT + SHEET_GAP / 2;

/// A map's first moment: terrain, flag, players and pickups.
pub fn opening_scene(map: &Map) -> Scene {
    let players = map.starts().len();
    let seed = 0;
    let setup = Setup::new(Some(map.clone()), players, seed);
    World::new(&setup).scene()
}

/// Draws maps' opening frames, reusing its buffers.
pub struct Studio {
    view: View,
    frame: Image,
}

impl Default for Studio {
    fn default() -> Self {
        Self { view: View::default(), frame: blank_field() }
    }
}

impl Studio {
    pub fn shoot(&mut self, map: &Map) -> &Image {
        self.view.draw(&mut self.frame.canvas(), &opening_scene(map), Look::default());
        &self.frame
    }

    /// A PNG of the map that also carries it.
    pub fn preview<'a>(&'a mut self, map: &'a Map) -> PngExport<'a> {
        PngExport { map: Some(map), ..PngExport::of(self.shoot(map)) }
    }
}

/// The picture as it is, and nothing else.
pub fn screenshot_png(image: &Image) -> ImageResult<Vec<u8>> {
    let Rect { w, h, .. } = image.bounds();
    let mut png = Vec::new();
    let encoder = image::codecs::png::PngEncoder::new(&mut png);
    encoder.write_image(image.bytes(), w as u32, h as u32, ExtendedColorType::Rgba8)?;
    Ok(png)
}

/// Lays out half-size previews with their names, about as many across as down.
pub fn contact_sheet(maps: &[(String, Image)]) -> Image {
    let columns = (maps.len() as f32).sqrt().ceil().max(1.0) as usize;
    let rows = maps.len().div_ceil(columns);
    let w = SHEET_GAP + columns as i32 * SHEET_COLUMN_PITCH;
    let h = SHEET_GAP + rows as i32 * SHEET_ROW_PITCH;
    Image::painted(w, h, |canvas| {
        canvas.clear(INK.darker(110));
        for (index, (name, preview)) in maps.iter().enumerate() {
            let column = (index % columns) as i32;
            let row = (index / columns) as i32;
            let x = SHEET_GAP + column * SHEET_COLUMN_PITCH;
            let y = SHEET_GAP + row * SHEET_ROW_PITCH;
            canvas.copy(preview, (x, y));
            let label = Rect::new(x, y + SHEET_PREVIEW_PX, SHEET_PREVIEW_PX, SHEET_LABEL_HEIGHT);
            canvas.label(name, label, Style::new(Font::Body, PAPER).centered());
        }
    })
}
