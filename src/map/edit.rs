//! Changing a map, with undo.

use std::collections::VecDeque;

use super::{Cell, CellRect, CellSet, Grid, Map, PlacedPickup};
use crate::rules::{CELL_PX, CELLS, FIELD_PX, PowerUp, RuleSet, Spot, Terrain};

const UNDO_DEPTH: usize = 1000;

/// A map being edited, and the strokes that led to it.
#[derive(Clone, Debug)]
pub struct Draft {
    map: Map,
    /// The map as the last finished stroke left it.
    settled: Map,
    undo: VecDeque<Map>,
    redo: Vec<Map>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Shape {
    Line,
    Rectangle,
    Fill,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Mirror {
    Off,
    LeftRight,
    FourWay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    Flag,
    Start(usize),
    Entry,
    Pickup(PowerUp),
}

impl Draft {
    pub fn new(map: Map) -> Self {
        Self { settled: map.clone(), map, undo: VecDeque::new(), redo: Vec::new() }
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    /// Changes made through this are one stroke until [`Self::finish_stroke`].
    pub fn map_mut(&mut self) -> &mut Map {
        &mut self.map
    }

    /// Other rules bring their own positions and waves. Coming back to the first within one stroke
    /// brings back the map's.
    pub fn set_rule_set(&mut self, rule_set: RuleSet) {
        let Map { name, author, theme, grid, .. } = self.map.clone();
        let base = if rule_set == self.settled.rule_set {
            self.settled.clone()
        } else {
            Map::new("", rule_set, Grid::default())
        };
        self.map = Map { name, author, theme, grid, ..base };
    }

    /// Takes back the unfinished stroke.
    pub fn revert_stroke(&mut self) {
        self.map.clone_from(&self.settled);
    }

    pub fn finish_stroke(&mut self) {
        if self.map != self.settled {
            if self.undo.len() == UNDO_DEPTH {
                self.undo.pop_front();
            }
            self.undo.push_back(std::mem::replace(&mut self.settled, self.map.clone()));
            self.redo.clear();
        }
    }

    pub fn undo(&mut self) -> bool {
        self.finish_stroke();
        let Some(earlier) = self.undo.pop_back() else { return false };
        self.redo.push(std::mem::replace(&mut self.settled, earlier));
        self.revert_stroke();
        true
    }

    pub fn redo(&mut self) -> bool {
        self.finish_stroke();
        let Some(later) = self.redo.pop() else { return false };
        self.undo.push_back(std::mem::replace(&mut self.settled, later));
        self.revert_stroke();
        true
    }
}

impl Shape {
    /// The cells covered from one corner of a brush, `side` cells wide, to another.
    pub fn cells(self, grid: &Grid, from: Cell, to: Cell, side: i32) -> CellSet {
        match self {
            Self::Line => {
                let (across, down) = ((to.0 - from.0) / side, (to.1 - from.1) / side);
                let steps = across.abs().max(down.abs()).max(1);
                let mut cells = CellSet::EMPTY;
                for step in 0..=steps {
                    let part = |whole: i32| (2 * whole * step + steps).div_euclid(2 * steps) * side;
                    let corner = (from.0 + part(across), from.1 + part(down));
                    cells.insert_rect(&CellRect::square(corner, side));
                }
                cells
            }
            Self::Rectangle => {
                let span = |a: i32, b: i32| a.min(b)..a.max(b) + side;
                CellSet::of(&CellRect { columns: span(from.0, to.0), rows: span(from.1, to.1) })
            }
            Self::Fill => grid.cells_of(grid.get(to)).connected_to(&CellSet::from_iter([to])),
        }
    }
}

impl Mirror {
    /// The cells of a shape and of its reflections. A fill spreads afresh from each reflection of
    /// its start, so that it stops at the walls that are there.
    pub fn shape(self, shape: Shape, grid: &Grid, from: Cell, to: Cell, brush: i32) -> CellSet {
        if shape != Shape::Fill {
            return self.apply(shape.cells(grid, from, to, brush));
        }
        let starts = self.apply(CellSet::from_iter([to]));
        let alike = starts.iter().filter(|&start| grid.get(start) == grid.get(to));
        alike.fold(CellSet::EMPTY, |all, start| all | shape.cells(grid, start, start, brush))
    }

    /// The cells together with their reflections.
    fn apply(self, cells: CellSet) -> CellSet {
        let far = CELLS - 1;
        let across = cells | cells.iter().map(|(x, y)| (far - x, y)).collect();
        match self {
            Self::Off => cells,
            Self::LeftRight => across,
            Self::FourWay => across | across.iter().map(|(x, y)| (x, far - y)).collect(),
        }
    }
}

impl Map {
    /// An empty field, with a wall round the flag.
    pub fn blank(name: &str, rule_set: RuleSet) -> Self {
        let mut map = Self::new(name, rule_set, Grid::default());
        if let Some(flag) = map.rules().flag() {
            let house = CellRect::under(flag.spot, flag.size_px);
            map.grid.fill(&house.grown(flag.wall_px / CELL_PX), Terrain::Brick);
            map.grid.fill(&house, Terrain::Empty);
        }
        map
    }

    /// How large a marker is, if these rules have it.
    pub fn marker_px(&self, marker: Marker) -> Option<i32> {
        let rules = self.rules();
        match marker {
            Marker::Flag => rules.flag().map(|flag| flag.size_px),
            Marker::Start(_) => Some(rules.berth_px),
            Marker::Entry => rules.has_enemies().then_some(rules.berth_px),
            Marker::Pickup(_) => rules.has_placed_pickups().then_some(rules.pickup_px),
        }
    }

    /// Moves the flag or a start to `cell`; adds an entry or pickup there, or removes the one that
    /// is. Returns false if the rules have no such marker or there are too many.
    pub fn place(&mut self, marker: Marker, cell: Cell) -> bool {
        let Some(size_px) = self.marker_px(marker) else { return false };
        let spot: Spot = [cell.0, cell.1].map(|at| (at * CELL_PX).min(FIELD_PX - size_px) as i16);
        let touches = |other: Spot| (0..2).all(|i| i32::from(other[i].abs_diff(spot[i])) < size_px);
        fn toggle<T>(
            list: &mut Vec<T>,
            item: T,
            most: usize,
            is_here: impl Fn(&T) -> bool,
        ) -> bool {
            match list.iter().position(is_here) {
                Some(index) => drop(list.remove(index)),
                None if list.len() < most => list.push(item),
                None => return false,
            }
            true
        }
        match marker {
            Marker::Flag => self.flag = Some(spot),
            Marker::Start(index) => self.players.insert(self.starts())[index] = spot,
            Marker::Entry => {
                let spawns = self.spawns.insert(self.spawns().to_vec());
                return toggle(spawns, spot, Self::MAX_SPAWNS, |&other| touches(other));
            }
            Marker::Pickup(kind) => {
                let pickup = PlacedPickup { kind, at: spot };
                return toggle(&mut self.pickups, pickup, Self::MAX_PICKUPS, |p| touches(p.at));
            }
        }
        true
    }
}
