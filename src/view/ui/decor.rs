//! The pictures of one skin: the striped wall, the vista, its landmark and a trimming.

use super::{Skin, Tones};
use crate::gfx::{Canvas, Color, Image, Rect};
use crate::view::FIELD;
use crate::view::art::sheet;

const VISTA: Rect = Rect::new(0, 0, 462, 150);
/// The top of the vista is plain sky, which is repeated upwards.
const SKY: Rect = Rect { h: 28, ..VISTA };
const LANDMARK: Rect = Rect::new(VISTA.right(), 0, 112, VISTA.h);
const TRIMMING: Rect = Rect::new(LANDMARK.right(), 0, 16, 84);
/// The vista is repeated from here, so that each wing shows a part that suits it.
const VISTA_ORIGIN_X: i32 = -202;

const STRIPE_PX: i32 = 10;
/// Two stripes wide, and as high as the tallest frame.
const WALL_TILE: Rect = Rect::new(0, -360, 2 * STRIPE_PX, 1240);

pub struct Decor {
    pub skin: Skin,
    pub tones: Tones,
    sheet: Image,
    wall_tile: Image,
}

impl Decor {
    pub fn new(skin: Skin, tones: Tones) -> Self {
        Self { skin, tones, sheet: sheet::decode(skin.sheet_png()), wall_tile: wall_tile(tones) }
    }

    /// The one in `slot`, which is replaced unless it is this one already.
    pub fn kept_in(slot: &mut Option<Self>, skin: Skin, tones: Tones) -> &mut Self {
        slot.take_if(|decor| decor.skin != skin || decor.tones != tones);
        slot.get_or_insert_with(|| Self::new(skin, tones))
    }

    pub fn draw_wall(&self, canvas: &mut Canvas) {
        for x in repeats(canvas.clip(), 0, WALL_TILE.w) {
            canvas.copy(&self.wall_tile, (x, WALL_TILE.y));
        }
    }

    /// Fills `area`. The foot of the picture lies `sunk_px` below the area's.
    pub fn draw_vista(&self, canvas: &mut Canvas, area: Rect, sunk_px: i32) {
        let top = area.bottom() + sunk_px - VISTA.h;
        canvas.clipped(area, |canvas| {
            for x in repeats(canvas.clip(), VISTA_ORIGIN_X, VISTA.w) {
                canvas.sprite_part(&self.sheet, VISTA, (x, top), Color::WHITE);
                self.draw_sky_above(canvas, (x, top));
            }
        });
    }

    fn draw_sky_above(&self, canvas: &mut Canvas, (x, mut y): (i32, i32)) {
        // Each band is moved along, so that its stars do not stand in columns.
        const BAND_SHIFT_PX: i32 = 173;
        let mut shift = 0;
        while y > canvas.clip().y {
            y -= SKY.h;
            shift = (shift + BAND_SHIFT_PX) % SKY.w;
            canvas.clipped(SKY.moved(x, y), |canvas| {
                canvas.sprite_part(&self.sheet, SKY, (x + shift, y), Color::WHITE);
                canvas.sprite_part(&self.sheet, SKY, (x + shift - SKY.w, y), Color::WHITE);
            });
        }
    }

    /// It stands on a vista whose foot is at `foot_y`.
    pub fn draw_landmark(&self, canvas: &mut Canvas, center_x: i32, foot_y: i32) {
        let corner = (center_x - LANDMARK.w / 2, foot_y - LANDMARK.h);
        canvas.sprite_part(&self.sheet, LANDMARK, corner, Color::WHITE);
    }

    pub fn hang_trimming(&self, canvas: &mut Canvas, (x, y): (i32, i32)) {
        canvas.sprite_part(&self.sheet, TRIMMING, (x - TRIMMING.w / 2, y), Color::WHITE);
    }
}

/// The left edges of the copies that cover `area`, when one copy starts at `origin`.
fn repeats(area: Rect, origin: i32, width: i32) -> impl Iterator<Item = i32> {
    let first = area.x - (area.x - origin).rem_euclid(width);
    (first..area.right()).step_by(width as usize)
}

/// Diagonal stripes that darken towards the floor.
fn wall_tile(tones: Tones) -> Image {
    const STEPS: i32 = 6;
    const LIGHT_A_STEP: i32 = 22;
    const STRIPE_LIGHT: i32 = 70;
    Image::from_fn(WALL_TILE.w, WALL_TILE.h, |x, row| {
        let y = row + WALL_TILE.y;
        let steps_up = (STEPS - y * STEPS / FIELD.h).clamp(0, STEPS);
        let is_light_stripe = (x + row) / STRIPE_PX % 2 == 0;
        let light = steps_up * LIGHT_A_STEP + if is_light_stripe { STRIPE_LIGHT } else { 0 };
        let brightest = tones.wall.mix(tones.shade, 150);
        tones.plate.mix(brightest, light as u8).pixel()
    })
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn every_skin_has_a_whole_sheet_and_fills_the_largest_area() {
        for &skin in Skin::VARIANTS {
            let decor = Decor::new(skin, skin.tones());
            assert_eq!(decor.sheet.bounds(), Rect::new(0, 0, TRIMMING.right(), VISTA.h));
            let sky = Image::painted(1240, 400, |canvas| {
                decor.draw_vista(canvas, Rect::new(0, 0, 1240, 400), 0);
            });
            assert!(sky.pixels().iter().all(|&[.., alpha]| alpha == u8::MAX), "{skin:?}");
        }
    }
}
