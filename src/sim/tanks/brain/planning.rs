//! Where an enemy is going, and by which way.

use super::{Errand, Thinker};
use crate::map::CellSet;
use crate::rules::{Approach, DeviceKind, FIELD_PX, FixtureKind, Power, Tactic, TankKind, Weapon};
use crate::sim::tanks::route::{Chart, Route};
use crate::sim::tanks::{relays, sight};
use crate::sim::{Area, Crew, Dir, Fixture, px};

pub const REPLAN_TICKS: u16 = 60;
/// It keeps to a way round another tank for this long, so that two never dither face to face.
const DETOUR_TICKS: u16 = 100;
/// Enemies plan on different ticks, spread over this many.
const STAGGER_TICKS: u16 = 16;
/// A tank that is further off than this will have moved by the time it is reached.
const TRAFFIC_PX: i32 = 140;
/// How long enemies push against an obstacle. It differs, so that of two one yields first.
const PATIENCE_TICKS: [u16; 4] = [8, 15, 22, 29];

const STROLL_ONE_JAM_IN: u32 = 4;
const BEDSIDE_PX: i32 = 30;
const PATROLLED: Area = Area { at: [0, 0], size: [px(FIELD_PX), px(400)] };
const LEFT_FLANK: Area = Area { at: [0, px(340)], size: [px(60), px(120)] };
const RIGHT_FLANK: Area = LEFT_FLANK.moved(Dir::Right, LEFT_FLANK.gap_to_edge(Dir::Right));

impl Thinker<'_> {
    /// Finds a new route, if it is due one or is jammed.
    pub(super) fn plan(&mut self, tactic: &Tactic) {
        let patience_ticks = PATIENCE_TICKS[usize::from(self.me.id) % PATIENCE_TICKS.len()];
        let is_jammed = self.brain.stalled_ticks > patience_ticks;
        let is_due =
            self.brain.replan_ticks == 0 && self.brain.route.is_at_node(self.me.area, self.speed());
        if !is_jammed && !is_due {
            return;
        }
        let (errand, route) = self.find_way(tactic, is_jammed).unwrap_or_default();
        let lasts_ticks = if is_jammed { DETOUR_TICKS } else { REPLAN_TICKS };
        self.brain.errand = errand;
        self.brain.route = route;
        self.brain.replan_ticks = lasts_ticks + self.me.id % STAGGER_TICKS;
        self.brain.stalled_ticks = 0;
    }

    /// The errand that it prefers; failing that another; failing that a stroll to anywhere.
    fn find_way(&mut self, tactic: &Tactic, is_jammed: bool) -> Option<(Errand, Route)> {
        let chart = self.chart(tactic, is_jammed);
        let preferred = self.choose_errand(tactic, &chart);
        let route = self.route_for(preferred, tactic, &chart);
        // Staying where it is would not end a jam, nor might the same way as last time.
        let gives_up = is_jammed && self.chance.one_in(STROLL_ONE_JAM_IN);
        let is_futile = |route: &Route| gives_up || (is_jammed && route.is_done());
        if let Some(route) = route.filter(|route| !is_futile(route)) {
            return Some((preferred, route));
        }
        if !is_jammed {
            for other in [Errand::Prize, Errand::Players] {
                if other != preferred
                    && let Some(route) = self.route_for(other, tactic, &chart)
                {
                    return Some((other, route));
                }
            }
        }
        let stroll = self.random_waypoint(&chart, Area::FIELD)?;
        Some((stroll, self.route_for(stroll, tactic, &chart)?))
    }

    /// Tanks nearby are avoided or, once this one is jammed, count as walls.
    fn chart(&self, tactic: &Tactic, is_jammed: bool) -> Chart {
        let field = self.field;
        let mut chart = Chart::new(&field.grid, self.me.area, Power::Plain, tactic.dig_cost);
        chart.add_devices(field.fixtures());
        // A wreck will soon be gone, so it is a wall only to a tank that has run into it. A block
        // can be pushed.
        let is_wall = |fixture: &Fixture| match fixture.kind {
            FixtureKind::Wreck => is_jammed,
            FixtureKind::Device(DeviceKind::Block) => false,
            kind => fixture.is_solid() || kind == FixtureKind::Convoy,
        };
        chart.bar(&field.cells_under(is_wall));
        for loose in field.fixtures().filter(|fixture| fixture.kind.rules().can_slide) {
            chart.avoided = chart.avoided | chart.lattice.touching(loose.area);
        }
        for other in field.tanks() {
            if other.crew == Crew::Enemy(TankKind::Turret) {
                chart.open = chart.open - chart.lattice.touching(other.area);
            }
            if other.id == self.me.id || other.area.distance(self.me.area) > px(TRAFFIC_PX) {
                continue;
            }
            let nodes = chart.lattice.obstructed_by(other.area, is_jammed);
            if is_jammed {
                chart.open = chart.open - nodes;
            } else {
                chart.avoided = chart.avoided | nodes;
            }
        }
        chart
    }

    fn choose_errand(&mut self, tactic: &Tactic, chart: &Chart) -> Errand {
        if let Some(thing) = self.coveted(tactic.approach) {
            return Errand::Thing(thing);
        }
        if self.field.prize().is_none() {
            return Errand::Players;
        }
        let roams_in = match tactic.approach {
            Approach::Players | Approach::Scrap | Approach::Wrecks | Approach::Stay => {
                return Errand::Players;
            }
            Approach::Patrol { ticks } if self.brain.age_ticks < ticks => PATROLLED,
            Approach::Flank if !self.brain.has_flanked => {
                if self.me.id.is_multiple_of(2) {
                    LEFT_FLANK
                } else {
                    RIGHT_FLANK
                }
            }
            Approach::Prize | Approach::Patrol { .. } | Approach::Flank => return Errand::Prize,
        };
        match self.brain.errand {
            Errand::Waypoint(_) => self.brain.errand,
            _ => self.random_waypoint(chart, roams_in).unwrap_or(Errand::Prize),
        }
    }

    /// The ground round the nearest scrap or wreck, for one that goes for those.
    fn coveted(&self, approach: Approach) -> Option<Area> {
        let distance = |thing: &Area| thing.distance(self.me.area);
        match approach {
            Approach::Scrap => {
                let lying = self.field.scrap.iter().filter(|piece| piece.is_lying());
                lying.map(|piece| piece.scrap.area).min_by_key(distance)
            }
            Approach::Wrecks if self.unit.work.may_mend() => {
                let wrecks = self.field.fixtures_of(FixtureKind::Wreck);
                wrecks.map(|wreck| wreck.area.grown(px(BEDSIDE_PX))).min_by_key(distance)
            }
            _ => None,
        }
    }

    fn random_waypoint(&mut self, chart: &Chart, within: Area) -> Option<Errand> {
        let reachable = chart.open.connected_to(&chart.lattice.touching(self.me.area));
        let clear = chart.lattice.room(&self.field.grid.solid());
        let nodes = reachable & clear & CellSet::of(&within.cells());
        let node = self.chance.cell(&nodes)?;
        Some(Errand::Waypoint(chart.lattice.area_at(node)))
    }

    /// Where a tank's corner must be for `target` to be well within the range of its bombs.
    fn lobbing_ground(target: Area, tactic: &Tactic) -> Area {
        target.middle().grown(px(tactic.range_px) * 3 / 4)
    }

    fn route_for(&self, errand: Errand, tactic: &Tactic, chart: &Chart) -> Option<Route> {
        let route_to = |goals: CellSet| chart.route(self.me.area, self.me.dir, &goals);
        if let Errand::Waypoint(waypoint) = errand {
            return route_to(CellSet::from_iter([chart.lattice.node_of(waypoint)]));
        }
        if let Errand::Thing(thing) = errand {
            return route_to(chart.lattice.touching(thing));
        }
        if tactic.weapon == Weapon::Itself {
            let reaches = self.targets(errand).map(|target| chart.lattice.touching(target));
            return route_to(reaches.fold(CellSet::EMPTY, |all, one| all | one));
        }
        if tactic.weapon == Weapon::Bombs {
            let reaches = self.targets(errand).map(|target| Self::lobbing_ground(target, tactic));
            let nodes = reaches.map(|ground| CellSet::of(&ground.cells()));
            return route_to(nodes.fold(CellSet::EMPTY, |all, one| all | one));
        }
        let route_to_shot = |cover: &CellSet, range_px: i32| {
            let cores = self.targets(errand).map(sight::core_of);
            let lines = cores.flat_map(|core| Dir::ALL.map(|dir| (core, dir)));
            route_to(chart.lattice.firing_spots(lines, px(range_px), cover))
        };
        let relays = self.field.cells_under(|fixture| relays::mouth_of(fixture).is_some());
        // One that shows its aim wants an open line; the rest will shoot through bricks.
        if tactic.shows_aim
            && let Some(route) = route_to_shot(&(self.field.grid.walls() | relays), tactic.range_px)
        {
            return Some(route);
        }
        let cover = self.field.grid.cover(Power::Plain) | relays;
        // What it cannot get near, it shells from afar.
        route_to_shot(&cover, tactic.range_px).or_else(|| route_to_shot(&cover, FIELD_PX))
    }
}
