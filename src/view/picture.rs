//! Pictures that leave the game: previews, contact sheets, screenshots.

use image::{ExtendedColorType, ImageEncoder, ImageResult};

use super::art::palette::{INK, PAPER};
use super::png_export::PngExport;
use super::{FIELD, Look, View, blank_field};
use crate::gfx::{Font, Image, Rect, Style};
use crate::map::Map;
use crate::sim::{Scene, Setup, World};

/// A map's first moment: terrain, flag, players and pickups.
pub fn opening_scene(map: &Map) -> Scene {
    World::new(&Setup::new(Some(map.clone()), map.starts().len(), 0)).scene()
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
    const GAP: i32 = 10;
    const LABEL: i32 = 22;
    let side = FIELD.w / 2;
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
