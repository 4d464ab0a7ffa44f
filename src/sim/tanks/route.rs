//! Finding a way for a tank of any size over the changing terrain. Enemies and the bot share it.

use arrayvec::ArrayVec;

use super::lattice::CELL;
pub use super::lattice::Lattice;
use super::relays;
use crate::map::reach::{self, Link};
use crate::map::{Cell, CellRect, CellSet, Grid, Things};
use crate::rules::{CELLS, DeviceKind, Power};
use crate::sim::{Area, Dir, Fixture, Sub, px};

const STEP_COST: u16 = 2;
const TURN_COST: u16 = 2;
const AVOID_COST: u16 = 8;
const AGAINST_BELT_COST: u16 = 8;
/// More than the dearest single step.
const BUCKETS: usize = 64;
/// Nodes are numbered row by row, with rows this far apart.
const STRIDE: i32 = 64;
const NODES: usize = (STRIDE * CELLS) as usize;
const NONE: u16 = u16::MAX;
/// A tank that is this close to a node's line need not first drive onto it.
const ON_LINE_PX: i32 = 2;
const LEGS_KEPT: usize = 8;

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
        *top = self.links.len() as u16 - 1;
        self.waiting += 1;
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
    /// For driving along each axis.
    walls: [WallsAhead; 2],
    dig_cost: u16,
    /// For each direction, the nodes where a belt runs the other way.
    upstream: [CellSet; Dir::ALL.len()],
    /// From the nodes of each teleporter's mouth to the node on its twin.
    jumps: ArrayVec<Link, { Things::MAX_DEVICES }>,
    mouths: CellSet,
}

/// Looked up by the cell at the front of a node.
struct WallsAhead {
    /// A line as wide as the tank holds a wall.
    in_the_way: CellSet,
    /// The tank's shell would hit one.
    in_line: CellSet,
}

impl Chart {
    pub fn new(grid: &Grid, tank: Area, power: Power, dig_cost: u8) -> Self {
        const MOST_DIG_COST: u16 =
            BUCKETS as u16 - 1 - STEP_COST - TURN_COST - AVOID_COST - AGAINST_BELT_COST;
        let lattice = Lattice::for_tank(tank);
        let walls = grid.walls();
        let across = WallsAhead {
            in_the_way: walls.smeared_up(0..lattice.side),
            in_line: walls.smeared_up(lattice.gun_cells()),
        };
        let up_and_down = WallsAhead {
            in_the_way: walls.smeared_left(0..lattice.side),
            in_line: walls.smeared_left(lattice.gun_cells()),
        };
        Self {
            lattice,
            open: lattice.room(&(grid.impassable(power) | *grid.holes())),
            upstream: Default::default(),
            jumps: ArrayVec::new(),
            mouths: CellSet::EMPTY,
            avoided: CellSet::EMPTY,
            walls: [across, up_and_down],
            dig_cost: u16::from(dig_cost).min(MOST_DIG_COST),
        }
    }

    /// Gates need no adding: they are walls that can be dug.
    pub fn add_devices<'a>(&mut self, fixtures: impl Iterator<Item = &'a Fixture> + Clone) {
        for device in fixtures.clone() {
            if device.is_device(DeviceKind::Belt) {
                let nodes = self.lattice.centred_in(device.area);
                self.upstream[device.dir.opposite() as usize].insert_rect(&nodes);
            } else if device.is_device(DeviceKind::Teleporter)
                && self.lattice.side * CELL <= device.area.size[0]
                && let Some(mouth) = relays::mouth_of(device)
                && let Some(twin) = relays::twin_of(device, fixtures.clone())
            {
                let from = self.lattice.centred_in(mouth);
                let arrival = self
                    .lattice
                    .node_of(Area::around(twin.area.center(), self.lattice.side * CELL));
                self.mouths.insert_rect(&from);
                // A scene from a replay may hold more than a map can.
                _ = self.jumps.try_push(Link { from, to: CellRect::square(arrival, 1) });
            }
        }
    }

    /// Where a step from one node to the next really ends.
    #[inline]
    fn landing(&self, from: Cell, onto: Cell) -> Cell {
        if !self.mouths.contains(onto) || self.mouths.contains(from) {
            return onto;
        }
        let holds =
            |jump: &&Link| jump.from.columns.contains(&onto.0) && jump.from.rows.contains(&onto.1);
        self.jumps
            .iter()
            .find(holds)
            .map_or(onto, |jump| (jump.to.columns.start, jump.to.rows.start))
    }

    /// The tank must neither enter these cells nor dig through them.
    pub fn bar(&mut self, cells: &CellSet) {
        self.open = self.open & self.lattice.room(cells);
    }

    /// The price of driving into `node`. A wall that the tank's shell would miss cannot be dug.
    #[inline]
    fn cost_into(&self, node: Cell, dir: Dir) -> Option<u16> {
        if !self.open.contains(node) {
            return None;
        }
        let lead = if dir.sign() > 0 { self.lattice.side - 1 } else { 0 };
        let front = if dir.axis() == 0 { (node.0 + lead, node.1) } else { (node.0, node.1 + lead) };
        let walls = &self.walls[dir.axis()];
        let mut cost = STEP_COST;
        if walls.in_the_way.contains(front) {
            if !walls.in_line.contains(front) {
                return None;
            }
            cost += self.dig_cost;
        }
        if self.avoided.contains(node) {
            cost += AVOID_COST;
        }
        if self.upstream[dir as usize].contains(node) {
            cost += AGAINST_BELT_COST;
        }
        Some(cost)
    }

    /// The cheapest way to any of `goals`: Dijkstra's search.
    pub fn route(&self, tank: Area, facing: Dir, goals: &CellSet) -> Option<Route> {
        let slot = |(x, y): Cell| (y * STRIDE + x) as usize;
        let node_at = |slot: u16| (i32::from(slot) % STRIDE, i32::from(slot) / STRIDE);
        let start = self.lattice.node_of(tank);
        // Far cheaper than searching the whole field to learn the same.
        let spread = |seeds: &CellSet| self.open.connected_to(seeds);
        if (reach::through_links(self.lattice.touching(tank), &self.jumps, spread) & *goals)
            .is_empty()
        {
            return None;
        }
        let mut costs = [NONE; NODES];
        let mut came = [facing; NODES];
        let mut sources = [NONE; NODES];
        let mut frontier =
            Frontier { cost: 0, waiting: 0, tops: [NONE; BUCKETS], links: ArrayVec::new() };
        frontier.push(0, slot(start) as u16);
        costs[slot(start)] = 0;
        while let Some((cost, index)) = frontier.pop() {
            let node = node_at(index);
            if costs[usize::from(index)] < cost {
                continue;
            }
            if goals.contains(node) {
                let step_to = |node| (node_at(sources[slot(node)]), came[slot(node)]);
                return Some(self.trace(tank, node, cost, step_to));
            }
            for dir in Dir::ALL {
                let onward = (node.0 + dir.step().0, node.1 + dir.step().1);
                let Some(price) = self.cost_into(onward, dir) else { continue };
                let onward = self.landing(node, onward);
                let turning = if dir == came[usize::from(index)] { 0 } else { TURN_COST };
                let total = cost.saturating_add(price + turning);
                if total < costs[slot(onward)] {
                    costs[slot(onward)] = total;
                    came[slot(onward)] = dir;
                    sources[slot(onward)] = index;
                    frontier.push(total, slot(onward) as u16);
                }
            }
        }
        None
    }

    /// `step_to` gives the node before a node, and the way from it. A route ends at a teleporter.
    fn trace(
        &self,
        tank: Area,
        goal: Cell,
        cost: u16,
        step_to: impl Fn(Cell) -> (Cell, Dir),
    ) -> Route {
        let start = self.lattice.node_of(tank);
        let mut node = goal;
        let mut route = Route { legs: ArrayVec::new(), cost };
        while node != start {
            let (before, dir) = step_to(node);
            let (dx, dy) = dir.step();
            if (before.0 + dx, before.1 + dy) != node {
                route.legs.clear();
                route.prepend(dir, self.lattice.area_at((before.0 + 2 * dx, before.1 + 2 * dy)));
            } else if route.legs.last().is_none_or(|leg| leg.dir != dir) {
                route.prepend(dir, self.lattice.area_at(node));
            }
            node = before;
        }
        // First get onto the line that the route starts along.
        let on_node = self.lattice.area_at(start);
        let first_axis = route.legs.last().map(|leg| leg.dir.axis());
        for axis in (0..2).filter(|&axis| Some(axis) != first_axis) {
            let error = on_node.at[axis] - tank.at[axis];
            if error.abs() > px(ON_LINE_PX) {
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
    legs: ArrayVec<Leg, LEGS_KEPT>,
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

    pub fn skip_leg(&mut self) {
        self.legs.pop();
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
