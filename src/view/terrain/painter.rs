//! Painting the field a tile at a time, from the ground up.

use super::blob::{Blob, Depth};
use super::land::Land;
use super::light::{Glow, Lighting};
use super::{Plan, cell_rect, cells_under, decals, foliage, ground, props, water};
use crate::gfx::{Canvas, Color, Image, Rect};
use crate::map::{CellRect, CellSet};
use crate::rules::{CELL_PX, CELLS, TILE_PX};

const TILE_CELLS: i32 = TILE_PX / CELL_PX;
const TILE_PIXELS: usize = (TILE_PX * TILE_PX) as usize;

/// Room to paint one tile in, so that painting allocates nothing.
pub struct Painter {
    picture: Image,
    /// Whatever is not transparent here lies in shadow.
    shadows: Image,
    glows: Vec<Glow>,
}

impl Default for Painter {
    fn default() -> Self {
        Self {
            picture: Image::new(TILE_PX, TILE_PX),
            shadows: Image::new(TILE_PX, TILE_PX),
            glows: vec![Glow::NONE; TILE_PIXELS],
        }
    }
}

/// The part of a tile that is being painted.
#[derive(Clone, Copy)]
struct Piece {
    tile: Rect,
    area: Rect,
}

impl Piece {
    /// Visits each pixel's place on the field, and its index in the tile.
    #[inline(always)]
    fn each_pixel(self, mut visit: impl FnMut(i32, i32, usize)) {
        for y in self.area.y..self.area.bottom() {
            for x in self.area.x..self.area.right() {
                visit(x, y, ((y - self.tile.y) * TILE_PX + x - self.tile.x) as usize);
            }
        }
    }

    fn draw(self, image: &mut Image, draw: impl FnOnce(&mut Canvas)) {
        Canvas::over(image.bytes_mut(), self.tile).clipped(self.area, draw);
    }
}

impl Painter {
    pub fn paint(&mut self, canvas: &mut Canvas, plan: &Plan, stale: &CellSet) {
        for y in (0..CELLS).step_by(TILE_CELLS as usize) {
            for x in (0..CELLS).step_by(TILE_CELLS as usize) {
                let Some(cells) = stale.extent_in(&CellRect::square((x, y), TILE_CELLS)) else {
                    continue;
                };
                let tile = Rect { w: TILE_PX, h: TILE_PX, ..cell_rect((x, y)) };
                let area = Rect {
                    w: cells.columns.len() as i32 * CELL_PX,
                    h: cells.rows.len() as i32 * CELL_PX,
                    ..cell_rect((cells.columns.start, cells.rows.start))
                };
                self.paint_piece(plan, Piece { tile, area });
                canvas.clipped(area, |canvas| canvas.copy(&self.picture, tile.corner()));
            }
        }
    }

    fn paint_piece(&mut self, plan: &Plan, piece: Piece) {
        let Plan { land, walls } = plan;
        let area = piece.area;
        let lighting = Lighting::over(land, area);
        self.paint_floor(land, &lighting, piece);
        piece.draw(&mut self.picture, |canvas| {
            decals::draw(canvas, land, &walls.rubble, area);
            props::draw_flat(canvas, land);
        });
        self.shadows.bytes_mut().fill(0);
        piece.draw(&mut self.shadows, |canvas| {
            walls.draw_shadows(canvas, land.region.light.shadow_px, area);
            foliage::draw_shadows(canvas, land, area);
            props::draw_shadows(canvas, land);
        });
        self.light_and_build(plan, &lighting, piece);
        piece.draw(&mut self.picture, |canvas| {
            props::draw_standing(canvas, land);
            foliage::draw(canvas, land, area, None);
        });
        if lighting.has_beam() {
            let pixels = self.picture.bytes_mut().as_chunks_mut().0;
            piece.each_pixel(|x, y, index| {
                let [r, g, b, _] = pixels[index];
                pixels[index] = opaque(lighting.through_beams(Color::rgb(r, g, b), x, y));
            });
        }
    }

    fn paint_floor(&mut self, land: &Land, lighting: &Lighting, piece: Piece) {
        let cells = cells_under(piece.area);
        let has_water = land.water.is_near(&cells);
        let has_ice = land.ice.cells.any_in(&cells.grown(1));
        let has_road = land.roads.cells.any_in(&cells.grown(1));
        let has_bridge = land.has_bridge_in(&cells.grown(1));
        let pixels = self.picture.bytes_mut().as_chunks_mut().0;
        piece.each_pixel(|x, y, index| {
            let depth_in =
                |blob: &Blob, is_near| if is_near { blob.depth(x, y) } else { Depth::FAR_OUTSIDE };
            let in_water = depth_in(&land.water, has_water);
            let mut color = if in_water.px > 0.0 {
                water::surface(land, in_water, x, y)
            } else {
                let in_ice = depth_in(&land.ice, has_ice);
                let dry = if in_ice.px > 0.0 {
                    water::ice(land, in_ice, x, y)
                } else {
                    let bare = ground::color(land, depth_in(&land.roads, has_road), x, y);
                    water::beside_ice(land, bare, in_ice)
                };
                water::shore(land, dry, in_water, x, y)
            };
            let mut is_molten = land.region.water.is_lava && in_water.px > 0.0;
            if has_bridge && let Some(deck) = water::bridge(land, x, y) {
                color = deck;
                is_molten = false;
            }
            pixels[index] = opaque(color);
            self.glows[index] = lighting.glow(in_water, is_molten, x, y);
        });
    }

    /// Lights the floor, and stands the walls on it.
    fn light_and_build(&mut self, plan: &Plan, lighting: &Lighting, piece: Piece) {
        let walls = plan.walls.round(piece.area);
        let pixels = self.picture.bytes_mut().as_chunks_mut().0;
        let shadows = self.shadows.pixels();
        piece.each_pixel(|x, y, index| {
            let glow = self.glows[index];
            let wall = walls.as_ref().and_then(|walls| walls.color(&plan.land, x, y));
            let [r, g, b, _] = pixels[index];
            pixels[index] = opaque(match wall {
                Some(wall) => lighting.on_wall(wall, glow),
                None => lighting.on_floor(Color::rgb(r, g, b), glow, shadows[index][3] > 0),
            });
        });
    }
}

#[inline(always)]
fn opaque(color: Color) -> [u8; 4] {
    [color.r, color.g, color.b, u8::MAX]
}
