//! The places at which a tank of one size stops to turn.

use std::ops::Range;

use crate::map::{Cell, CellRect, CellSet};
use crate::rules::CELL_PX;
use crate::sim::{Area, Dir, Sub, px};

pub const CELL: Sub = px(CELL_PX);

/// A node is the top-left cell of the square of whole cells in
/// which the tank stands centred.
#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    size: Sub,
    /// In cells.
    pub(super) side: i32,
}

impl Lattice {
    pub fn for_tank(tank: Area) -> Self {
        Self { size: tank.size[0], side: (tank.size[0] + CELL - 1) / CELL }
    }

    fn margin(self) -> Sub {
        (self.side * CELL - self.size) / 2
    }

    pub fn node_of(self, tank: Area) -> Cell {
        let [x, y] = tank.at.map(|start| (start - self.margin() + CELL / 2).div_euclid(CELL));
        (x, y)
    }

    pub fn area_at(self, (x, y): Cell) -> Area {
        Area { at: [x, y].map(|cell| cell * CELL + self.margin()), size: [self.size; 2] }
    }

    /// The nodes that are clear of `cells`.
    pub fn room(self, cells: &CellSet) -> CellSet {
        cells.room_for(self.side)
    }

    /// The nodes that share a cell with `area`.
    pub fn touching(self, area: Area) -> CellSet {
        CellSet::of(&area.cells().reached_by(self.side))
    }

    /// The nodes that another tank is in the way of. A corner that barely overlaps is left to
    /// the nudge, until that has failed and this tank is `jammed`.
    pub fn obstructed_by(self, other: Area, jammed: bool) -> CellSet {
        self.touching(other.grown(if jammed { 0 } else { -px(3) }))
    }

    /// The one or two cells, counted from the node, that the tank's centre line runs along.
    pub(super) fn gun_cells(self) -> Range<i32> {
        (self.side - 1) / 2..self.side / 2 + 1
    }

    /// The nodes from which a shell, fired in the direction that goes with a target, meets it
    /// within `range` and before any of `cover`.
    pub fn firing_spots(
        self,
        targets: impl Iterator<Item = (Area, Dir)>,
        range: Sub,
        cover: &CellSet,
    ) -> CellSet {
        let (centre, mut spots) = (self.side * CELL / 2, CellSet::EMPTY);
        for (target, dir) in targets {
            let across = dir.cross_axis();
            let first = (target.at[across] - centre).div_euclid(CELL) + 1;
            let last = (target.end(across) - centre - 1).div_euclid(CELL);
            for line in first..=last {
                let along =
                    self.spots_on_line(line, target.ahead(dir.opposite(), range), dir, cover);
                spots.insert_rect(&match dir.axis() {
                    0 => CellRect { columns: along, rows: line..line + 1 },
                    _ => CellRect { columns: line..line + 1, rows: along },
                });
            }
        }
        spots
    }

    /// The nodes of one row or column whose muzzle is in `lane`, with no cover ahead of it there.
    fn spots_on_line(self, line: i32, mut lane: Area, dir: Dir, cover: &CellSet) -> Range<i32> {
        let (across, guns) = (dir.cross_axis(), self.gun_cells());
        (lane.at[across], lane.size[across]) =
            ((line + guns.start) * CELL, guns.len() as i32 * CELL);
        let along = |cells: CellRect| if dir.axis() == 0 { cells.columns } else { cells.rows };
        let (muzzles, wall) = (along(lane.cells()), cover.extent_in(&lane.cells()).map(along));
        if dir.sign() > 0 {
            let behind_muzzle = self.side - 1;
            wall.map_or(muzzles.start, |wall| wall.end) - behind_muzzle..muzzles.end - behind_muzzle
        } else {
            muzzles.start..wall.map_or(muzzles.end, |wall| wall.start)
        }
    }
}
