//! The part of the picture that seldom changes. It is painted once, and then only where cells do.
//!
//! Every pixel depends only on its place and on the cells near it, so painting a part again gives
//! just what painting the whole would.

mod blob;
mod decals;
mod foliage;
mod ground;
mod land;
mod light;
mod motion;
mod noise;
mod painter;
mod props;
mod region;
mod regions;
mod sheet;
#[cfg(test)]
mod tests;
mod walls;
mod water;
mod weather;

use super::{FIELD, blank_field, space};
use crate::gfx::{Canvas, Color, Layer, Rect};
use crate::map::{Cell, CellRect, CellSet};
use crate::rules::{CELL_PX, Terrain, Theme};
use crate::sim::{Battle, Scene};
use land::Land;
use painter::Painter;
pub use props::draw_prop;
use region::Region;
use sheet::Sheet;
use walls::Walls;

/// How many cells away a change of land can be seen. A tree's shadow reaches the furthest.
const LAND_REACH: i32 = 7;

#[derive(Default)]
pub struct Backdrop {
    layer: Option<Layer>,
    /// What the layer shows; nothing here means space.
    shows: Option<Box<Plan>>,
    painter: Painter,
    is_calm: bool,
}

/// All that the picture is painted from.
struct Plan {
    land: Land,
    walls: Walls,
}

/// A sample of a terrain, for the editor's tools and the help.
pub fn draw_swatch(canvas: &mut Canvas, theme: Theme, terrain: Terrain, rect: Rect) {
    let region = Region::of(theme);
    let sheet = Sheet::of(theme);
    canvas.clipped(rect, |canvas| {
        canvas.rect(rect, region.ground_ramp[2]);
        match terrain {
            Terrain::Empty | Terrain::Barrier => {}
            Terrain::Brick | Terrain::Steel | Terrain::Bedrock => {
                sheet.draw_wall_sample(canvas, terrain, rect);
            }
            Terrain::Water | Terrain::Hole => water::draw_sample(canvas, &region.water.ramp, rect),
            Terrain::Ice => water::draw_ice_sample(canvas, &region.ice_ramp, rect),
            Terrain::ThinIce | Terrain::Cracked => {
                water::draw_ice_sample(canvas, &region.ice_ramp, rect);
                canvas.rect(rect, water::UNDER_THIN_ICE);
            }
            Terrain::Bush => sheet.draw(canvas, sheet::CLUMPS.slot(0), rect.center()),
        }
    });
}

/// Of the chips that fly from a broken wall.
pub fn debris_color(theme: Theme, terrain: Terrain) -> Color {
    let region = Region::of(theme);
    if terrain == Terrain::Steel { region.steel_chips } else { region.brick_chips }
}

impl Backdrop {
    /// For reduced motion: a calm field has no weather, and its leaves and sails keep still.
    pub fn set_calm(&mut self, is_calm: bool) {
        self.is_calm = is_calm;
    }

    /// What moves on the ground, under the tanks.
    pub fn draw_motion(&self, canvas: &mut Canvas, clock: u32) {
        let Some(plan) = &self.shows else { return };
        motion::draw(canvas, &plan.land, clock);
        props::draw_moving_parts(canvas, &plan.land, self.wind_clock(clock).unwrap_or(0));
        if let Some(clock) = self.wind_clock(clock) {
            foliage::draw_swaying(canvas, &plan.land, clock);
        }
    }

    /// Foliage is in the layer, and so must be drawn again over whatever was drawn in `areas`.
    /// The weather goes over that.
    pub fn draw_foliage(&self, canvas: &mut Canvas, areas: impl Iterator<Item = Rect>, clock: u32) {
        let Some(plan) = &self.shows else { return };
        let clock = self.wind_clock(clock);
        for area in areas {
            foliage::draw(canvas, &plan.land, area, clock);
        }
        if let (Some(weather), Some(clock)) = (&plan.land.region.weather, clock) {
            canvas.clipped(FIELD, |canvas| weather.draw(canvas, clock));
        }
    }

    fn wind_clock(&self, clock: u32) -> Option<u32> {
        if self.is_calm { None } else { Some(clock) }
    }

    pub fn layer(&self) -> Option<&Layer> {
        self.layer.as_ref()
    }

    pub fn update(&mut self, scene: &Scene) {
        match scene.battle() {
            Some(battle) => self.show_battle(battle),
            None => self.show_space(),
        }
    }

    fn show_space(&mut self) {
        let showed_battle = self.shows.take().is_some();
        if showed_battle || self.layer.is_none() {
            self.layer.get_or_insert_with(blank_layer).repaint(space::paint_sky);
        }
    }

    fn show_battle(&mut self, battle: &Battle) {
        let stale = match &mut self.shows {
            Some(plan) => plan.follow(battle),
            None => CellSet::ALL,
        };
        let plan = self.shows.get_or_insert_with(|| Box::new(Plan::of(battle)));
        if !stale.is_empty() {
            let layer = self.layer.get_or_insert_with(blank_layer);
            layer.repaint(|canvas| self.painter.paint(canvas, plan, &stale));
        }
    }
}

fn blank_layer() -> Layer {
    Layer::new(blank_field())
}

impl Plan {
    fn of(battle: &Battle) -> Self {
        let land = Land::of(battle);
        let walls = Walls::of(battle, &land);
        Self { land, walls }
    }

    /// Becomes the plan of `battle`, and returns the cells that must be painted again.
    fn follow(&mut self, battle: &Battle) -> CellSet {
        let mut stale = CellSet::EMPTY;
        if !self.land.is_of(battle) {
            let land = Land::of(battle);
            for cell in land.differences(&self.land).iter() {
                stale.insert_rect(&CellRect::square(cell, 1).grown(LAND_REACH));
            }
            self.land = land;
        }
        let walls = Walls::of(battle, &self.land);
        for cell in walls.differences(&self.walls).iter() {
            stale.insert_rect(&walls::reach_of(cell));
        }
        self.walls = walls;
        stale
    }
}

pub fn cell_rect((x, y): Cell) -> Rect {
    Rect::new(x * CELL_PX, y * CELL_PX, CELL_PX, CELL_PX)
}

/// Beyond the field, this is the nearest cell in it, so that nothing has an edge there.
#[inline]
fn cell_at(x: i32, y: i32) -> Cell {
    (x.clamp(0, FIELD.w - 1) / CELL_PX, y.clamp(0, FIELD.h - 1) / CELL_PX)
}

/// The cells of the field that `area` touches.
fn cells_under(area: Rect) -> CellRect {
    let (left, top) = cell_at(area.x, area.y);
    let (right, bottom) = cell_at(area.right().saturating_sub(1), area.bottom().saturating_sub(1));
    CellRect { columns: left..right + 1, rows: top..bottom + 1 }
}

fn each_cell(cells: CellRect) -> impl Iterator<Item = Cell> {
    cells.rows.flat_map(move |y| cells.columns.clone().map(move |x| (x, y)))
}
