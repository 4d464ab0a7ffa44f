//! The places at which a tank of one size stops to turn.

use std::ops::Range;

use crate::map::{Cell, CellRect, CellSet};
use crate::rules::CELL_PX;
use crate::sim::{Area, Dir, Sub, px};

pub const CELL: Sub = px(CELL_PX);
/// A tank is nudged round a corner that it overlaps by no more than this.
const CORNER_PX: i32 = 3;

/// A node is the top-left cell of the square of whole cells in which the tank stands centred.
#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    size: Sub,
    /// In cells.
    pub(super) side: i32,
}

impl Lattice {
    pub fn for_tank(tank: Area) -> Self {
        Self::for_size(tank.size[0])
    }

    pub fn for_size(size: Sub) -> Self {
        Self { size, side: (size + CELL - 1) / CELL }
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

    pub fn areas_at(self, nodes: &CellSet) -> impl Iterator<Item = Area> + use<> {
        nodes.iter().map(move |node| self.area_at(node))
    }

    /// The nodes that are clear of `cells`.
    pub fn room(self, cells: &CellSet) -> CellSet {
        cells.room_for(self.side)
    }

    /// The nodes that share a cell with `area`.
    pub fn touching(self, area: Area) -> CellSet {
        CellSet::of(&area.cells().reached_by(self.side))
    }

    /// The nodes at which the tank's centre is inside `area`.
    pub(super) fn centred_in(self, area: Area) -> CellRect {
        let centre = self.side * CELL / 2;
        let span = |axis: usize| {
            (area.at[axis] - centre).div_euclid(CELL) + 1
                ..(area.end(axis) - centre - 1).div_euclid(CELL) + 1
        };
        CellRect { columns: span(0), rows: span(1) }
    }

    /// The nodes that another tank is in the way of. A corner that barely overlaps is left to
    /// the nudge, until that has failed and this tank is `jammed`.
    pub fn obstructed_by(self, other: Area, jammed: bool) -> CellSet {
        self.touching(other.grown(if jammed { 0 } else { -px(CORNER_PX) }))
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
        let centre = self.side * CELL / 2;
        let mut spots = CellSet::EMPTY;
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
    fn spots_on_line(self, line: i32, lane: Area, dir: Dir, cover: &CellSet) -> Range<i32> {
        let guns = self.gun_cells();
        let start = (line + guns.start) * CELL;
        let lane = lane.with_span(dir.cross_axis(), start, guns.len() as i32 * CELL);
        let along = |cells: CellRect| if dir.axis() == 0 { cells.columns } else { cells.rows };
        let muzzles = along(lane.cells());
        let wall = cover.extent_in(&lane.cells()).map(along);
        if dir.sign() > 0 {
            let behind_muzzle = self.side - 1;
            let first = wall.map_or(muzzles.start, |wall| wall.end);
            first - behind_muzzle..muzzles.end - behind_muzzle
        } else {
            muzzles.start..wall.map_or(muzzles.end, |wall| wall.start)
        }
    }
}
