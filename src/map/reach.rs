//! Where tanks and their shells can get to. Bricks stop neither for good.

use super::{CellRect, CellSet};
use crate::rules::{CELL_PX, CELLS, Spot};

/// The cells that a tank of `size_px` can drive over from `spot`.
pub fn roamed(impassable: &CellSet, spot: Spot, size_px: i32) -> CellSet {
    let side = (size_px + CELL_PX - 1) / CELL_PX;
    let [column, row] = spot.map(|pixels| i32::from(pixels) / CELL_PX);
    let corners = impassable.room_for(side).connected_to(&CellSet::from_iter([(column, row)]));
    let mut covered = CellSet::EMPTY;
    for corner in corners.iter() {
        covered.insert_rect(&CellRect::square(corner, side));
    }
    covered
}

/// The cells that a shell fired from any of `from` can get to.
pub fn shelled(cover: &CellSet, from: &CellSet) -> CellSet {
    let mut reached = *from;
    for (x, y) in from.iter() {
        for (dx, dy) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
            let line = (1..CELLS).map(|steps| (x + dx * steps, y + dy * steps));
            for cell in line.take_while(|&cell| !from.contains(cell) && !cover.contains(cell)) {
                reached.insert(cell);
            }
        }
    }
    reached
}
