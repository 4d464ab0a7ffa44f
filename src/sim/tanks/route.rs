//! Finding a way for a tank of any size over the changing terrain. Enemies and the bot share it.

use arrayvec::ArrayVec;

use crate::map::{Cell, CellRect, CellSet, Grid};
use crate::rules::{CELL_PX, CELLS};
use crate::sim::{Area, Dir, Sub, px};

const CELL: Sub = px(CELL_PX);
const STEP_COST: u16 = 2;
const TURN_COST: u16 = 2;
const AVOID_COST: u16 = 8;
/// More than the dearest single step.
const BUCKETS: usize = 64;
const NODES: usize = 64 * CELLS as usize;

/// The places of a tank of one size. A node is the top-left cell of the square of whole cells in
/// which the tank stands centred.
#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    size: Sub,
    side: i32,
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
    fn gun_cells(self) -> std::ops::Range<i32> {
        (self.side - 1) / 2..self.side / 2 + 1
    }

    /// The nodes from which a shell fired in `dir` meets `target` within `range` and before any
    /// of `cover`.
    pub fn firing_spots(self, target: Area, dir: Dir, range: Sub, cover: &CellSet) -> CellSet {
        let (axis, across, mut spots) = (dir.axis(), dir.cross_axis(), CellSet::EMPTY);
        let centre = self.side * CELL / 2;
        let first = (target.at[across] - centre).div_euclid(CELL) + 1;
        let last = (target.end(across) - centre - 1).div_euclid(CELL);
        let oriented = |along, across| match axis {
            0 => CellRect { columns: along, rows: across },
            _ => CellRect { columns: across, rows: along },
        };
        for line in first..=last {
            let guns = self.gun_cells();
            let mut lane = target.ahead(dir.opposite(), range);
            (lane.at[across], lane.size[across]) =
                ((line + guns.start) * CELL, guns.len() as i32 * CELL);
            let cells = lane.cells();
            let mut muzzles = if axis == 0 { cells.columns.clone() } else { cells.rows.clone() };
            if let Some(wall) = cover.extent_in(&cells) {
                let wall = if axis == 0 { wall.columns } else { wall.rows };
                muzzles =
                    if dir.sign() > 0 { wall.end..muzzles.end } else { muzzles.start..wall.start };
            }
            let back = if dir.sign() > 0 { self.side - 1 } else { 0 };
            spots.insert_rect(&oriented(muzzles.start - back..muzzles.end - back, line..line + 1));
        }
        spots
    }
}

/// Where one tank may go, and at what price.
pub struct Chart {
    pub lattice: Lattice,
    /// Nodes that it can stand on, once bricks are shot away.
    pub open: CellSet,
    /// Nodes that it would rather go round.
    pub avoided: CellSet,
    /// For each axis: where a line as wide as the tank holds a wall, and where its shell would hit.
    walls: [(CellSet, CellSet); 2],
    dig_cost: u16,
}

impl Chart {
    /// `barred` is an area that the tank must neither enter nor dig through.
    pub fn new(
        grid: &Grid,
        tank: Area,
        breaks_steel: bool,
        barred: Option<Area>,
        dig_cost: u8,
    ) -> Self {
        let (lattice, mut impassable) = (Lattice::for_tank(tank), grid.impassable(breaks_steel));
        if let Some(area) = barred {
            impassable.insert_rect(&area.cells());
        }
        let (walls, whole, guns) = (grid.walls(), 0..lattice.side, lattice.gun_cells());
        Self {
            lattice,
            open: lattice.room(&impassable),
            avoided: CellSet::EMPTY,
            walls: [
                (walls.smeared_up(whole.clone()), walls.smeared_up(guns.clone())),
                (walls.smeared_left(whole), walls.smeared_left(guns)),
            ],
            dig_cost: u16::from(dig_cost)
                .min(BUCKETS as u16 - 1 - STEP_COST - TURN_COST - AVOID_COST),
        }
    }

    /// The price of driving into `node`. A wall that the tank's shell would miss cannot be dug.
    #[inline]
    fn cost_into(&self, node: Cell, dir: Dir) -> Option<u16> {
        if !self.open.contains(node) {
            return None;
        }
        let lead = if dir.sign() > 0 { self.lattice.side - 1 } else { 0 };
        let front = if dir.axis() == 0 { (node.0 + lead, node.1) } else { (node.0, node.1 + lead) };
        let (in_the_way, in_line) = &self.walls[dir.axis()];
        let digging = match in_the_way.contains(front) {
            false => 0,
            true => in_line.contains(front).then_some(self.dig_cost)?,
        };
        Some(STEP_COST + digging + AVOID_COST * u16::from(self.avoided.contains(node)))
    }

    /// The cheapest way to any of `goals`: Dijkstra's search, with a bucket for each cost.
    pub fn route(&self, tank: Area, facing: Dir, goals: &CellSet) -> Option<Route> {
        const NONE: u16 = u16::MAX;
        let slot = |(x, y): Cell| (y * 64 + x) as usize;
        let start = self.lattice.node_of(tank);
        // Far cheaper than searching the whole field to learn the same.
        if (self.open.connected_to(&self.lattice.touching(tank)) & *goals).is_empty() {
            return None;
        }
        let (mut costs, mut came) = ([NONE; NODES], [facing; NODES]);
        let (mut heads, mut links) =
            ([NONE; BUCKETS], ArrayVec::<(u16, u16), { 4 * NODES }>::new());
        links.push((slot(start) as u16, NONE));
        (costs[slot(start)], heads[0]) = (0, 0);
        let (mut cost, mut waiting) = (0, 1);
        while waiting > 0 {
            let head = &mut heads[usize::from(cost) % BUCKETS];
            let Some(&(index, next)) = links.get(usize::from(*head)) else {
                cost += 1;
                continue;
            };
            (*head, waiting) = (next, waiting - 1);
            let node = (i32::from(index % 64), i32::from(index / 64));
            if costs[usize::from(index)] < cost {
                continue;
            }
            if goals.contains(node) {
                return Some(self.trace(tank, node, cost, |node| came[slot(node)]));
            }
            for dir in Dir::ALL {
                let onward = (node.0 + dir.step().0, node.1 + dir.step().1);
                let Some(price) = self.cost_into(onward, dir) else { continue };
                let total = cost
                    .saturating_add(price + TURN_COST * u16::from(dir != came[usize::from(index)]));
                if total < costs[slot(onward)] {
                    (costs[slot(onward)], came[slot(onward)]) = (total, dir);
                    let head = &mut heads[usize::from(total) % BUCKETS];
                    links.push((slot(onward) as u16, *head));
                    (*head, waiting) = (links.len() as u16 - 1, waiting + 1);
                }
            }
        }
        None
    }

    fn trace(&self, tank: Area, goal: Cell, cost: u16, came: impl Fn(Cell) -> Dir) -> Route {
        let (start, mut node) = (self.lattice.node_of(tank), goal);
        let mut route = Route { legs: ArrayVec::new(), cost };
        while node != start {
            let dir = came(node);
            if route.legs.last().is_none_or(|leg| leg.dir != dir) {
                route.prepend(dir, self.lattice.area_at(node));
            }
            node = (node.0 - dir.step().0, node.1 - dir.step().1);
        }
        // First get onto the line that the route starts along.
        let on_node = self.lattice.area_at(start);
        let first_axis = route.legs.last().map(|leg| leg.dir.axis());
        for axis in (0..2).filter(|&axis| Some(axis) != first_axis) {
            let error = on_node.at[axis] - tank.at[axis];
            if error.abs() > px(2) {
                route.prepend(Dir::along(axis, error), on_node);
            }
        }
        route
    }
}

/// The first straight legs of a way. An empty one has arrived, or needs planning again.
#[derive(Clone, Debug, Default, Hash)]
pub struct Route {
    /// The next leg is last.
    legs: ArrayVec<Leg, 8>,
    /// In half cells of driving.
    pub cost: u16,
}

#[derive(Clone, Copy, Debug, Hash)]
struct Leg {
    dir: Dir,
    /// Where the tank's front is at the end of it.
    front: Sub,
}

impl Route {
    fn prepend(&mut self, dir: Dir, end: Area) {
        if self.legs.is_full() {
            self.legs.remove(0);
        }
        self.legs.push(Leg { dir, front: end.front(dir) });
    }

    pub fn is_done(&self) -> bool {
        self.legs.is_empty()
    }

    /// The way to drive now and how far, for a tank that covers `speed` in a tick.
    pub fn follow(&mut self, tank: Area, speed: Sub) -> Option<(Dir, Sub)> {
        loop {
            let Leg { dir, front } = *self.legs.last()?;
            let left = front - tank.front(dir);
            if 2 * left > speed {
                return Some((dir, left));
            }
            self.legs.pop();
        }
    }

    /// Whether a tank on this route is on a node, where it can turn without first backing up.
    pub fn is_at_node(&self, tank: Area, speed: Sub) -> bool {
        self.legs.last().is_none_or(|leg| {
            let past = (tank.front(leg.dir) - leg.front).rem_euclid(CELL);
            2 * past.min(CELL - past) <= speed
        })
    }
}
