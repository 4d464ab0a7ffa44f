//! Finding a way for a tank of any size over the changing terrain. Enemies and the bot share it.

use arrayvec::ArrayVec;

use super::lattice::CELL;
pub use super::lattice::Lattice;
use crate::map::{Cell, CellSet, Grid};
use crate::rules::CELLS;
use crate::sim::{Area, Dir, Sub, px};

const STEP_COST: u16 = 2;
const TURN_COST: u16 = 2;
const AVOID_COST: u16 = 8;
/// More than the dearest single step.
const BUCKETS: usize = 64;
/// Nodes are numbered row by row, with rows this far apart.
const STRIDE: i32 = 64;
const NODES: usize = (STRIDE * CELLS) as usize;
const NONE: u16 = u16::MAX;

/// Nodes waiting by cost. Costs only rise, and by less than [`BUCKETS`], so a ring of stacks is
/// quicker than a heap.
struct Frontier {
    cost: u16,
    waiting: usize,
    /// The top link of each stack.
    tops: [u16; BUCKETS],
    /// A node, and the link under it.
    links: ArrayVec<(u16, u16), { 4 * NODES }>,
}

impl Frontier {
    fn push(&mut self, cost: u16, node: u16) {
        let top = &mut self.tops[usize::from(cost) % BUCKETS];
        self.links.push((node, *top));
        (*top, self.waiting) = (self.links.len() as u16 - 1, self.waiting + 1);
    }

    /// The cheapest, with its cost.
    fn pop(&mut self) -> Option<(u16, u16)> {
        self.waiting = self.waiting.checked_sub(1)?;
        loop {
            let top = &mut self.tops[usize::from(self.cost) % BUCKETS];
            if let Some(&(node, under)) = self.links.get(usize::from(*top)) {
                *top = under;
                return Some((self.cost, node));
            }
            self.cost += 1;
        }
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

    /// The cheapest way to any of `goals`: Dijkstra's search.
    pub fn route(&self, tank: Area, facing: Dir, goals: &CellSet) -> Option<Route> {
        let slot = |(x, y): Cell| (y * STRIDE + x) as usize;
        let start = self.lattice.node_of(tank);
        // Far cheaper than searching the whole field to learn the same.
        if (self.open.connected_to(&self.lattice.touching(tank)) & *goals).is_empty() {
            return None;
        }
        let (mut costs, mut came) = ([NONE; NODES], [facing; NODES]);
        let mut frontier =
            Frontier { cost: 0, waiting: 0, tops: [NONE; BUCKETS], links: ArrayVec::new() };
        frontier.push(0, slot(start) as u16);
        costs[slot(start)] = 0;
        while let Some((cost, index)) = frontier.pop() {
            let node = (i32::from(index) % STRIDE, i32::from(index) / STRIDE);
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
                    frontier.push(total, slot(onward) as u16);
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
