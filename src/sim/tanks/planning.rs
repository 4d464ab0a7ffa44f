//! Where an enemy is going, and by which way.

use super::enemy::{Errand, REPLAN_TICKS};
use super::route::{Chart, Route};
use super::*;
use crate::rules::{Approach, FIELD_PX, Tactic};

/// It keeps to a way round another tank for this long, so that two never dither face to face.
const DETOUR_TICKS: u16 = 100;
/// A tank that is further off than this will have moved by the time it is reached.
const TRAFFIC_PX: i32 = 140;

impl World {
    /// Gives the unit a new route, if it is due one or is jammed.
    pub(super) fn plan(&mut self, index: usize, tactic: &Tactic) {
        let Unit { tank, stats, ref brain, .. } = self.units[index];
        // Patience differs, so that of two tanks in each other's way one yields first.
        let jammed = brain.stalled_ticks > 8 + tank.id % 4 * 7;
        let is_due = brain.replan_ticks == 0 && brain.route.is_at_node(tank.area, stats.speed_px_s);
        if !jammed && !is_due {
            return;
        }
        let chart = self.chart_for(&tank, tactic, jammed);
        let preferred = self.choose_errand(index, tactic, &chart);
        let attempt =
            |world: &Self, errand| Some((errand, world.route_for(&tank, errand, tactic, &chart)?));
        let found = if jammed {
            attempt(self, preferred).filter(|(_, route)| !route.is_done())
        } else {
            let others =
                [Errand::Flag, Errand::Players].into_iter().filter(|&other| other != preferred);
            [preferred].into_iter().chain(others).find_map(|errand| attempt(self, errand))
        };
        let found = found.or_else(|| {
            let anywhere = self.random_waypoint(&tank, &chart, Area::FIELD)?;
            attempt(self, anywhere)
        });
        let brain = &mut self.units[index].brain;
        (brain.errand, brain.route) = found.unwrap_or_default();
        brain.replan_ticks = if jammed { DETOUR_TICKS } else { REPLAN_TICKS } + tank.id % 16;
        brain.stalled_ticks = 0;
    }

    /// Tanks nearby are avoided or, once this one is `jammed`, count as walls.
    fn chart_for(&self, tank: &Tank, tactic: &Tactic, jammed: bool) -> Chart {
        let flag = self.flag.map(|flag| flag.area);
        let mut chart = Chart::new(&self.grid, tank.area, false, flag, tactic.dig_cost);
        let is_near = |other: &&Tank| other.area.distance(tank.area) <= px(TRAFFIC_PX);
        for other in self.tanks().filter(|other| other.id != tank.id).filter(is_near) {
            let nodes = chart.lattice.obstructed_by(other.area, jammed);
            if jammed {
                chart.open = chart.open - nodes;
            } else {
                chart.avoided = chart.avoided | nodes;
            }
        }
        chart
    }

    fn choose_errand(&mut self, index: usize, tactic: &Tactic, chart: &Chart) -> Errand {
        let Unit { tank, ref brain, .. } = self.units[index];
        let roams_in = match tactic.approach {
            Approach::Players => return Errand::Players,
            Approach::Patrol { ticks } if brain.age_ticks < ticks => {
                Area { at: [0; 2], size: [px(FIELD_PX), px(400)] }
            }
            Approach::Flank if !brain.has_flanked => {
                let x = if tank.id.is_multiple_of(2) { 0 } else { FIELD_PX - 60 };
                Area { at: [px(x), px(340)], size: [px(60), px(120)] }
            }
            Approach::Flag | Approach::Patrol { .. } | Approach::Flank => return Errand::Flag,
        };
        match brain.errand {
            Errand::Waypoint(_) => brain.errand,
            _ => self.random_waypoint(&tank, chart, roams_in).unwrap_or(Errand::Flag),
        }
    }

    fn random_waypoint(&mut self, tank: &Tank, chart: &Chart, within: Area) -> Option<Errand> {
        let reached = chart.open.connected_to(&chart.lattice.touching(tank.area));
        let nodes = reached & chart.lattice.room(&self.grid.solid()) & CellSet::of(&within.cells());
        let node = nodes.iter().nth(self.chance.index(nodes.len() as usize)?)?;
        Some(Errand::Waypoint(chart.lattice.area_at(node)))
    }

    fn route_for(
        &self,
        tank: &Tank,
        errand: Errand,
        tactic: &Tactic,
        chart: &Chart,
    ) -> Option<Route> {
        if let Errand::Waypoint(waypoint) = errand {
            return chart.route(
                tank.area,
                tank.dir,
                &CellSet::from_iter([chart.lattice.node_of(waypoint)]),
            );
        }
        // One that shows its aim wants an open line; the rest will shoot through bricks.
        let (open, steel) =
            (tactic.shows_aim.then(|| (self.grid.walls(), tactic.range_px)), *self.grid.steel());
        // What it cannot get near, it shells from afar.
        let mut ways = open.into_iter().chain([(steel, tactic.range_px), (steel, FIELD_PX)]);
        ways.find_map(|(cover, range_px)| {
            let cores = self.quarry(errand).map(|target| target.grown(-px(3)));
            let lines = cores.flat_map(|core| Dir::ALL.map(|dir| (core, dir)));
            chart.route(
                tank.area,
                tank.dir,
                &chart.lattice.firing_spots(lines, px(range_px), &cover),
            )
        })
    }
}
