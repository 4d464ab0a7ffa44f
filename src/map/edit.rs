//! Changing a map, with undo.

use std::collections::VecDeque;

use super::{Cell, CellRect, CellSet, Grid, Map, Prop, PropKind, Road};
use crate::rules::{CELL_PX, CELLS, FIELD_PX, ObjectiveKind, RuleSet, Terrain};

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
        let Map { name, author, theme, roads, props, grid, .. } = self.map.clone();
        let base = if rule_set == self.settled.rule_set {
            self.settled.clone()
        } else {
            Map::new("", rule_set, Grid::default())
        };
        self.map = Map { name, author, theme, roads, props, grid, ..base };
    }

    /// Coming back to the first objective within one stroke brings back its places.
    pub fn set_objective(&mut self, kind: ObjectiveKind) {
        self.map.set_objective(kind);
        if kind == self.settled.objective_kind() && self.map.rule_set == self.settled.rule_set {
            self.map.flag = self.settled.flag;
            self.map.things.clone_from(&self.settled.things);
        }
    }

    /// Takes back the unfinished stroke.
    pub fn revert_stroke(&mut self) {
        self.map.clone_from(&self.settled);
    }

    pub fn finish_stroke(&mut self) {
        if self.map == self.settled {
            return;
        }
        if self.undo.len() == UNDO_DEPTH {
            self.undo.pop_front();
        }
        let before = self.settle_on(self.map.clone());
        self.undo.push_back(before);
        self.redo.clear();
    }

    /// Says whether there was anything to undo.
    pub fn undo(&mut self) -> bool {
        self.finish_stroke();
        let Some(earlier) = self.undo.pop_back() else { return false };
        let undone = self.settle_on(earlier);
        self.redo.push(undone);
        true
    }

    /// Says whether there was anything to redo.
    pub fn redo(&mut self) -> bool {
        self.finish_stroke();
        let Some(later) = self.redo.pop() else { return false };
        let before = self.settle_on(later);
        self.undo.push_back(before);
        true
    }

    /// Makes `map` the finished map, and returns the one that was.
    fn settle_on(&mut self, map: Map) -> Map {
        self.map.clone_from(&map);
        std::mem::replace(&mut self.settled, map)
    }
}

impl Shape {
    /// The cells covered from one corner of a brush, `side` cells wide, to another.
    pub fn cells(self, grid: &Grid, from: Cell, to: Cell, side: i32) -> CellSet {
        match self {
            Self::Line => line(from, to, side),
            Self::Rectangle => rectangle(from, to, side),
            Self::Fill => flood(grid, to),
        }
    }
}

/// It moves by whole brushes, so that they tile.
fn line((from_x, from_y): Cell, (to_x, to_y): Cell, side: i32) -> CellSet {
    let brushes_across = (to_x - from_x) / side;
    let brushes_down = (to_y - from_y) / side;
    let steps = brushes_across.abs().max(brushes_down.abs()).max(1);
    let mut cells = CellSet::EMPTY;
    for step in 0..=steps {
        let x = from_x + rounded_quotient(brushes_across * step, steps) * side;
        let y = from_y + rounded_quotient(brushes_down * step, steps) * side;
        cells.insert_rect(&CellRect::square((x, y), side));
    }
    cells
}

/// A half is rounded up.
fn rounded_quotient(dividend: i32, divisor: i32) -> i32 {
    (2 * dividend + divisor).div_euclid(2 * divisor)
}

fn rectangle((from_x, from_y): Cell, (to_x, to_y): Cell, side: i32) -> CellSet {
    let columns = from_x.min(to_x)..from_x.max(to_x) + side;
    let rows = from_y.min(to_y)..from_y.max(to_y) + side;
    CellSet::of(&CellRect { columns, rows })
}

/// The cells of one terrain that are joined to `start`.
fn flood(grid: &Grid, start: Cell) -> CellSet {
    let alike = grid.cells_of(grid.get(start));
    alike.connected_to(&CellSet::from_iter([start]))
}

impl Mirror {
    /// The cells of a shape and of its reflections. A fill spreads afresh from each reflection of
    /// its start, so that it stops at the walls that are there.
    pub fn shape(self, shape: Shape, grid: &Grid, from: Cell, to: Cell, brush: i32) -> CellSet {
        if shape != Shape::Fill {
            return self.apply(shape.cells(grid, from, to, brush));
        }
        let starts = self.apply(CellSet::from_iter([to]));
        let mut filled = CellSet::EMPTY;
        for start in starts.iter() {
            if grid.get(start) == grid.get(to) {
                filled = filled | flood(grid, start);
            }
        }
        filled
    }

    /// The cells together with their reflections.
    fn apply(self, cells: CellSet) -> CellSet {
        match self {
            Self::Off => cells,
            Self::LeftRight => mirrored_across(cells),
            Self::FourWay => mirrored_down(mirrored_across(cells)),
        }
    }
}

fn mirrored_across(cells: CellSet) -> CellSet {
    let reflection = cells.iter().map(|(x, y)| (CELLS - 1 - x, y)).collect();
    cells | reflection
}

fn mirrored_down(cells: CellSet) -> CellSet {
    let reflection = cells.iter().map(|(x, y)| (x, CELLS - 1 - y)).collect();
    cells | reflection
}

impl Map {
    /// An empty field, with a wall round the flag.
    pub fn blank(name: &str, rule_set: RuleSet) -> Self {
        let mut map = Self::new(name, rule_set, Grid::default());
        if let Some(flag) = map.rules().flag() {
            let under_flag = CellRect::under(flag.spot, flag.size_px);
            let house = under_flag.grown(flag.wall_px / CELL_PX);
            map.grid.fill(&house, Terrain::Brick);
            map.grid.fill(&under_flag, Terrain::Empty);
        }
        map
    }
}

impl Prop {
    /// With its corner at a cell, or as near to that as the field allows.
    pub fn at_cell(kind: PropKind, (column, row): Cell) -> Self {
        let (width, height) = kind.size_px();
        let to_pixels = |cells: i32, size_px: i32| (cells * CELL_PX).min(FIELD_PX - size_px) as i16;
        Self { kind, at: [to_pixels(column, width), to_pixels(row, height)] }
    }
}

impl Map {
    /// Adds a prop, and lays what it must stand on. Returns false if there are too many.
    pub fn add_prop(&mut self, prop: Prop) -> bool {
        if self.props.len() >= Self::MAX_PROPS {
            return false;
        }
        if let Some(footing) = prop.kind.footing() {
            self.grid.fill(&prop.cells(), footing);
        }
        self.props.push(prop);
        true
    }

    /// Takes its bedrock with it. Says whether there was one.
    pub fn remove_prop_at(&mut self, cell: Cell) -> bool {
        let is_here = |prop: &Prop| CellSet::of(&prop.cells()).contains(cell);
        let Some(index) = self.props.iter().rposition(is_here) else { return false };
        let prop = self.props.remove(index);
        if prop.kind.footing() == Some(Terrain::Bedrock) && prop.can_stand_on(&self.grid) {
            self.grid.fill(&prop.cells(), Terrain::Empty);
        }
        true
    }

    /// The first takes the place of those that a bare map is given. Returns false if there are too
    /// many.
    pub fn add_road(&mut self, from: Cell, to: Cell) -> bool {
        let to_pixels = |cells: i32| ((cells * CELL_PX) as i16).min(Road::LAST_PX);
        let spot = |(column, row): Cell| [to_pixels(column), to_pixels(row)];
        let roads = self.roads.get_or_insert_default();
        let has_room = roads.len() < Self::MAX_ROADS;
        if has_room {
            roads.push(Road { from: spot(from), to: spot(to) });
        }
        has_room
    }

    /// Those that a bare map is given all go together.
    pub fn remove_roads_at(&mut self, cell: Cell) {
        if self.scenery().roads.contains(cell) {
            self.roads.get_or_insert_default().retain(|road| !road.cells().contains(cell));
        }
    }
}
