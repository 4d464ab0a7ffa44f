//! Roads, which are only paint: those that a map lists, and those that a bare map is given.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Cell, CellRect, CellSet, Map};
use crate::rules::{CELL_PX, CELLS, FIELD_PX, Power, Spot};

const WIDTH_CELLS: i32 = Road::WIDTH_PX / CELL_PX;
/// Roads are laid out in steps of this many cells.
const STEP_CELLS: i32 = 2;
const NODES_A_SIDE: i32 = (CELLS - WIDTH_CELLS) / STEP_CELLS + 1;

const STEP_COST: u32 = 4;
const TURN_COST: u32 = 14;
const BRICK_COST: u32 = 22;
const THICKET_COST: u32 = 8;
/// Keeps roads off the field's edge, where they would frame the picture.
const EDGE_COST: u32 = 5;

/// The rectangle that has a square of [`Road::WIDTH_PX`] at each of two corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Road {
    pub from: Spot,
    pub to: Spot,
}

impl Road {
    pub const WIDTH_PX: i32 = 40;
    pub const LAST_PX: i16 = (FIELD_PX - Self::WIDTH_PX) as i16;

    pub(super) fn cells(&self) -> CellSet {
        let span = |axis: usize| {
            let from = i32::from(self.from[axis]) / CELL_PX;
            let to = i32::from(self.to[axis]) / CELL_PX;
            from.min(to)..from.max(to) + WIDTH_CELLS
        };
        CellSet::of(&CellRect { columns: span(0), rows: span(1) })
    }
}

/// A place on a road, and the way that the road runs there.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Stop {
    node: Cell,
    is_upright: bool,
}

impl Stop {
    const COUNT: usize = (2 * NODES_A_SIDE * NODES_A_SIDE) as usize;

    fn nearest(spot: Spot) -> Self {
        let node_of = |px: i16| (i32::from(px) / (CELL_PX * STEP_CELLS)).clamp(0, NODES_A_SIDE - 1);
        Self { node: (node_of(spot[0]), node_of(spot[1])), is_upright: true }
    }

    fn index(self) -> usize {
        2 * (self.node.1 * NODES_A_SIDE + self.node.0) as usize + usize::from(self.is_upright)
    }

    fn cells(self) -> CellRect {
        CellRect::square((self.node.0 * STEP_CELLS, self.node.1 * STEP_CELLS), WIDTH_CELLS)
    }

    fn neighbours(self) -> impl Iterator<Item = Self> {
        let (x, y) = self.node;
        let nodes = [(x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)].into_iter();
        let on_field = 0..NODES_A_SIDE;
        nodes
            .filter(move |(x, y)| on_field.contains(x) && on_field.contains(y))
            .map(move |node| Self { node, is_upright: node.0 == x })
    }
}

impl Map {
    /// From each entry to the flag, or along the convoy's route.
    pub(super) fn usual_roads(&self) -> CellSet {
        let mut roads = CellSet::EMPTY;
        let Some((flag, _)) = self.flag() else { return self.convoy_road() };
        let next_stops = self.ways_to(Stop::nearest(flag));
        for &entry in self.spawns() {
            let mut stop = Stop::nearest(entry);
            while let Some(next) = next_stops[stop.index()] {
                roads.insert_rect(&stop.cells());
                roads.insert_rect(&next.cells());
                stop = next;
            }
        }
        roads
    }

    /// For each stop, the next one on the cheapest way to `goal`.
    fn ways_to(&self, goal: Stop) -> Vec<Option<Stop>> {
        let blocked = self.grid.impassable(Power::Plain);
        let mut next_stops = vec![None; Stop::COUNT];
        let mut costs = vec![u32::MAX; Stop::COUNT];
        costs[goal.index()] = 0;
        let mut open = BinaryHeap::from([Reverse((0, goal))]);
        while let Some(Reverse((cost, stop))) = open.pop() {
            if cost > costs[stop.index()] {
                continue;
            }
            for before in stop.neighbours().filter(|before| !blocked.any_in(&before.cells())) {
                let turn_cost = if before.is_upright == stop.is_upright { 0 } else { TURN_COST };
                let total = cost + turn_cost + self.paving_cost(before);
                if total < costs[before.index()] {
                    costs[before.index()] = total;
                    next_stops[before.index()] = Some(stop);
                    open.push(Reverse((total, before)));
                }
            }
        }
        next_stops
    }

    fn paving_cost(&self, stop: Stop) -> u32 {
        let cells = stop.cells();
        let (x, y) = stop.node;
        let is_on_edge = x.min(y) == 0 || x.max(y) == NODES_A_SIDE - 1;
        STEP_COST
            + BRICK_COST * u32::from(self.grid.brick().any_in(&cells))
            + THICKET_COST * u32::from(self.grid.bush().any_in(&cells))
            + EDGE_COST * u32::from(is_on_edge)
    }
}
