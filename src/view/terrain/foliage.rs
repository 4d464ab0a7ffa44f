//! Bushes, as leafy clumps that reach at most 4 px beyond their cells.

use super::land::Land;
use super::sheet::{CLUMPS, SPRIGS, TREES};
use super::{cell_rect, cells_under};
use crate::gfx::{Canvas, Rect};
use crate::map::{CellRect, CellSet};
use crate::view::art::scatter;

/// Only so many clumps sway, because each costs the patches that it covers.
const MOST_SWAYING: usize = 16;
const GUST_TICKS: u32 = 200;
/// How long a gust bends a clump.
const BENT_TICKS: u32 = 44;
const GUST_PX_A_TICK: u32 = 3;
/// A clump's picture is this much smaller than its place in the sheet, all round.
const SPARE_PX: i32 = 2;

#[derive(Clone, Copy)]
pub struct Clump {
    slot: Rect,
    center: (i32, i32),
    sways: bool,
}

impl Clump {
    fn new(slot: Rect, center: (i32, i32)) -> Self {
        Self { slot, center, sways: false }
    }

    fn bounds(&self) -> Rect {
        Rect::around(self.center, self.slot.w, self.slot.h)
    }

    fn is_bent(&self, clock: u32) -> bool {
        let delay = (self.center.0 + self.center.1 / 2) as u32 / GUST_PX_A_TICK;
        self.sways && clock.wrapping_sub(delay) % GUST_TICKS < BENT_TICKS
    }
}

/// From the back to the front.
pub fn clumps_of(bush: &CellSet, one_tree_in_places: u32) -> Vec<Clump> {
    let mut clumps = Vec::new();
    let mut trees = Vec::new();
    let mut covered = CellSet::EMPTY;
    let wide_places = (CellSet::ALL - *bush).room_for(4);
    // Clumps stand on corners of cells, as the black squares lie on a chessboard.
    for (x, y) in (CellSet::ALL - *bush).room_for(2).iter().filter(|(x, y)| (x + y) % 2 == 0) {
        let random = scatter(x, y);
        let mut center = cell_rect((x + 1, y + 1)).corner();
        if wide_places.contains((x - 1, y - 1)) {
            if x % 2 == 1 && (x + y) % 4 == 2 && (random >> 3).is_multiple_of(one_tree_in_places) {
                trees.push(Clump::new(TREES.slot(random >> 12), center));
            }
            center.0 += (random >> 4) as i32 % 7 - 3;
            center.1 += (random >> 8) as i32 % 7 - 3;
        }
        clumps.push(Clump::new(CLUMPS.slot(random >> 12), center));
        covered.insert_rect(&CellRect::square((x, y), 2));
    }
    for cell in (*bush - covered).iter() {
        clumps.push(Clump::new(SPRIGS.slot(scatter(cell.0, cell.1)), cell_rect(cell).center()));
    }
    clumps.sort_by_key(|clump| (clump.center.1, clump.center.0));
    clumps.append(&mut trees);
    let spacing = clumps.len() / MOST_SWAYING + 1;
    for clump in clumps.iter_mut().step_by(spacing) {
        clump.sways = true;
    }
    clumps
}

fn clumps_over(land: &Land, area: Rect) -> impl Iterator<Item = &Clump> {
    let is_near = land.bush().any_in(&cells_under(area).grown(1));
    let clumps = if is_near { &land.clumps[..] } else { &[] };
    clumps.iter().filter(move |clump| clump.bounds().overlaps(area))
}

/// Draws the bushes over whatever is in `area`. Without a clock, there is no wind.
pub fn draw(canvas: &mut Canvas, land: &Land, area: Rect, clock: Option<u32>) {
    canvas.clipped(area, |canvas| {
        for clump in clumps_over(land, area) {
            let is_bent = clock.is_some_and(|clock| clump.is_bent(clock));
            let (x, y) = clump.center;
            land.sheet.draw(canvas, clump.slot, (x + i32::from(is_bent), y));
        }
    });
}

/// The clumps that a gust is bending, with those that overlap them.
pub fn draw_swaying(canvas: &mut Canvas, land: &Land, clock: u32) {
    for clump in land.clumps.iter().filter(|clump| clump.is_bent(clock)) {
        draw(canvas, land, clump.bounds().inset(SPARE_PX - 1, SPARE_PX), Some(clock));
    }
}

pub fn draw_shadows(canvas: &mut Canvas, land: &Land, area: Rect) {
    let (dx, dy) = land.region.light.shadow_px;
    for (dx, dy) in [(dx / 3, dy / 3), (dx * 3 / 4, dy * 3 / 4)] {
        for clump in clumps_over(land, area.moved(-dx, -dy)) {
            land.sheet.draw(canvas, clump.slot, (clump.center.0 + dx, clump.center.1 + dy));
        }
    }
}
