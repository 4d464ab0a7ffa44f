//! Small flat things that any map is strewn with: tufts, flowers, lilies, rubble.

use std::sync::LazyLock;

use super::land::Land;
use super::light::FLOOR_LAMPS;
use super::noise::smooth;
use super::region::Pattern;
use super::sheet::{FLOATERS, FLOOR_LAMP, FLOWERS, GRIT, PATCHES, REEDS, RUBBLE, TUFTS};
use super::{cell_at, cell_rect, cells_under, each_cell};
use crate::gfx::{Canvas, Rect};
use crate::map::{Cell, CellRect, CellSet};
use crate::view::art::frames::{self, Frames, lazy_frames};
use crate::view::art::scatter;

const ONE_PATCH_IN_CELLS: u32 = 90;
const ONE_FLOATER_IN_CELLS: u32 = 17;
const ONE_REED_IN_CELLS: u32 = 6;
const ONE_GRIT_IN_CELLS: u32 = 5;
/// Flowers grow where their noise is above this.
const FLOWER_BEDS: f32 = 0.82;
const JITTER_PX: i32 = 3;

static ASH: LazyLock<Frames> = lazy_frames!("effects/ash", columns: 4);

pub fn draw(canvas: &mut Canvas, land: &Land, rubble: &CellSet, area: Rect) {
    let cells = cells_under(area);
    for cell in each_cell(cells.grown(2)) {
        let random = scatter(cell.1, cell.0);
        if random.is_multiple_of(ONE_PATCH_IN_CELLS)
            && is_bare(land, &CellRect::square(cell, 1).grown(2))
        {
            land.sheet.draw(canvas, PATCHES.slot(random >> 9), cell_rect(cell).center());
        }
    }
    for cell in each_cell(cells.grown(1)) {
        let random = scatter(cell.0, cell.1);
        let jitter = |bits: u32| bits as i32 % (2 * JITTER_PX + 1) - JITTER_PX;
        let center = cell_rect(cell).moved(jitter(random >> 6), jitter(random >> 10)).center();
        if land.ash().contains(cell) {
            let column = (random >> 14) as usize % ASH.columns();
            ASH.draw(canvas, frames::Cell { column, row: 0 }, center);
        } else if rubble.contains(cell) {
            land.sheet.draw(canvas, RUBBLE.slot(random >> 14), center);
        } else if let Some(slot) = small_thing(land, cell, random) {
            land.sheet.draw(canvas, slot, center);
        }
    }
    if land.region.light.pattern == Pattern::FloorLamps {
        for (x, y) in FLOOR_LAMPS {
            if !land.water.cells.contains(cell_at(x, y)) {
                land.sheet.draw(canvas, FLOOR_LAMP.slot(0), (x, y));
            }
        }
    }
}

fn is_dry(land: &Land, cells: &CellRect) -> bool {
    !land.water.cells.any_in(cells) && !land.ice.cells.any_in(cells) && !land.has_bridge_in(cells)
}

fn is_bare(land: &Land, cells: &CellRect) -> bool {
    is_dry(land, cells) && !land.roads.cells.any_in(cells)
}

/// Its place in the sheet.
fn small_thing(land: &Land, cell: Cell, random: u32) -> Option<Rect> {
    if !CellSet::ALL.contains(cell) {
        return None;
    }
    let around = CellRect::square(cell, 1).grown(1);
    let choice = random >> 14;
    let one_in = |cells: u32| random.is_multiple_of(cells);
    if land.open_water.contains(cell) {
        let is_afloat = one_in(ONE_FLOATER_IN_CELLS) && land.open_water.all_in(&around);
        return is_afloat.then(|| FLOATERS.slot(choice));
    }
    if land.open_water.contains((cell.0, cell.1 - 1)) {
        let is_on_shore = !land.has_bridge_in(&around) && !land.ice.cells.contains(cell);
        return (is_on_shore && one_in(ONE_REED_IN_CELLS)).then(|| REEDS.slot(choice));
    }
    if !is_dry(land, &around) {
        return None;
    }
    if land.roads.cells.contains(cell) {
        return one_in(ONE_GRIT_IN_CELLS).then(|| GRIT.slot(choice));
    }
    let (x, y) = cell_rect(cell).center();
    let luck = (random % 100) as f32 / 100.0;
    let tuftiness = land.region.tuftiness;
    if smooth(x, y, 34.0, 8) > FLOWER_BEDS && luck < tuftiness {
        // One bed has one kind of flower.
        return Some(FLOWERS.slot(scatter(cell.0 / 7, cell.1 / 7)));
    }
    let lushness = smooth(x, y, 42.0, 9);
    (luck < tuftiness * lushness * lushness * 1.4).then(|| TUFTS.slot(choice))
}
