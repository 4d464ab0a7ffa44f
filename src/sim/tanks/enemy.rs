//! How enemies choose their commands.

use super::route::{Chart, Route};
use super::*;
use crate::rules::{Approach, Attack, FIELD_PX, Mind, Tactic};

const REPLAN_TICKS: u16 = 60;
/// It keeps to a way round another tank for this long, so that two never dither face to face.
const DETOUR_TICKS: u16 = 100;
/// A player in a bush is noticed only from this close.
const BUSH_SIGHT_PX: i32 = 40;
/// Even an enemy that turns for nobody fires at a player this close ahead.
const AHEAD_SIGHT_PX: i32 = 220;
const DIG_RANGE_PX: i32 = 40;

#[derive(Clone, Debug, Default, Hash)]
pub(super) struct Brain {
    pub action: Action,
    pub boss: boss::Rhythm,
    route: Route,
    errand: Errand,
    age_ticks: u16,
    replan_ticks: u16,
    stalled_ticks: u16,
    has_flanked: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub(super) enum Action {
    #[default]
    Drive,
    Aim {
        ticks_left: u16,
        ticks: u16,
        warning: Option<WarningKind>,
    },
    WindUp {
        attack: Attack,
        ticks_left: u16,
    },
    Charge,
    Dazed {
        ticks_left: u16,
    },
}

/// What the route leads to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
enum Errand {
    #[default]
    None,
    Waypoint(Area),
    Flag,
    Players,
}

impl Brain {
    /// After a charge, which leaves its old route far behind.
    pub fn dazed(boss: boss::Rhythm) -> Self {
        Self { action: Action::Dazed { ticks_left: Attack::DAZED_TICKS }, boss, ..Self::default() }
    }
}

impl World {
    pub(super) fn think(&mut self, index: usize, kind: TankKind, log: &mut Log) -> Command {
        match kind.enemy().mind {
            Mind::Roam => {
                let Unit { tank, drive, .. } = self.units[index];
                let dir = if drive.stalled { self.random_dir() } else { tank.dir };
                Command { fire: true, ..Command::drive(dir) }
            }
            Mind::Think(tactic) => self.pursue(index, &tactic, log),
            Mind::Boss(phases) => self.lead_boss(index, phases, log),
        }
    }

    pub(super) fn pursue(&mut self, index: usize, tactic: &Tactic, log: &mut Log) -> Command {
        let Unit { tank, gun, brain, drive, .. } = &mut self.units[index];
        brain.age_ticks = brain.age_ticks.saturating_add(1);
        brain.replan_ticks = brain.replan_ticks.saturating_sub(1);
        brain.stalled_ticks =
            if drive.stalled && !drive.nudged { brain.stalled_ticks + 1 } else { 0 };
        if let Action::Aim { ticks_left, warning, .. } = &mut brain.action {
            *ticks_left -= 1;
            if *ticks_left > 0 {
                return Command::IDLE;
            }
            gun.announced = *warning == Some(WarningKind::AimAtFlag);
            brain.action = Action::Drive;
            return Command::FIRE;
        }
        let tank = *tank;
        if tank.loaded
            && let Some(dir) = self.player_in_sights(&tank, tactic)
        {
            let warning = tactic.shows_aim.then_some(WarningKind::Aim);
            return self.take_aim(index, dir, tactic.aim_ticks, warning, log);
        }

        self.plan(index, tactic);
        let Unit { brain, stats, .. } = &mut self.units[index];
        let Some((dir, left)) = brain.route.follow(tank.area, stats.speed_px_s) else {
            return self.besiege(index, tactic, log);
        };
        let shell = sight::muzzle(self.rules(), tank.area, dir);
        if sight::faces_bricks(&self.grid, shell, dir, left.min(px(DIG_RANGE_PX))) {
            self.units[index].brain.stalled_ticks = 0;
            if tank.loaded {
                return self.take_aim(index, dir, 0, None, log);
            }
        }
        Command::drive(dir)
    }

    fn player_in_sights(&self, tank: &Tank, tactic: &Tactic) -> Option<Dir> {
        let sees = |dir: Dir, player: &Tank| {
            let shell = sight::muzzle(self.rules(), tank.area, dir);
            sight::range_to(shell, dir, player.area).is_some_and(|range| {
                let hidden = self.grid.bush().all_in(&player.area.cells());
                let sight_px = match dir == tank.dir {
                    true => tactic.alert_px.max(AHEAD_SIGHT_PX),
                    false => tactic.alert_px,
                };
                range < px(if hidden { sight_px.min(BUSH_SIGHT_PX) } else { sight_px })
                    && sight::clear_range(&self.grid, shell, dir, range) == range
            })
        };
        let in_line = |player: &&Tank| (0..2).any(|axis| player.area.overlaps_on(tank.area, axis));
        self.player_tanks()
            .filter(in_line)
            .find_map(|player| Dir::ALL.into_iter().find(|&dir| sees(dir, player)))
    }

    /// Turns and fires after `ticks`; or, with the flag in line, after the warning that it is owed.
    fn take_aim(
        &mut self,
        index: usize,
        dir: Dir,
        ticks: u16,
        warning: Option<WarningKind>,
        log: &mut Log,
    ) -> Command {
        let tank = self.units[index].tank;
        let shell = sight::muzzle(self.rules(), tank.area, dir);
        let is_shielded = self
            .player_tanks()
            .filter_map(|player| sight::range_to(shell, dir, player.area))
            .any(|range| sight::clear_range(&self.grid, shell, dir, range) == range);
        let owed = self.rules().flag().and_then(|flag| flag.warning_ticks);
        let owed = owed.filter(|_| {
            !is_shielded && sight::endangers(&self.grid, self.flag.as_ref(), shell, dir)
        });
        let (ticks, warning) =
            owed.map_or((ticks, warning), |owed| (owed, Some(WarningKind::AimAtFlag)));
        match warning {
            Some(WarningKind::AimAtFlag) => log.add(tank.area, Happening::FlagThreatened),
            Some(_) => log.add(tank.area, Happening::Aiming),
            None => {}
        }
        if ticks > 0 {
            self.units[index].brain.action = Action::Aim { ticks_left: ticks, ticks, warning };
        }
        Command { steer: (dir != tank.dir).then_some(dir), across: None, fire: ticks == 0 }
    }

    /// At the end of its route: fires at what it came for, or finds something else to do.
    fn besiege(&mut self, index: usize, tactic: &Tactic, log: &mut Log) -> Command {
        let (tank, errand) = (self.units[index].tank, self.units[index].brain.errand);
        let in_line = |dir: &Dir| {
            let shell = sight::muzzle(self.rules(), tank.area, *dir);
            self.quarry(errand)
                .filter_map(|target| sight::range_to(shell, *dir, target))
                .any(|range| !self.grid.steel().any_in(&shell.swept(*dir, range).cells()))
        };
        match Dir::ALL.into_iter().find(in_line) {
            Some(dir) if tank.loaded => {
                let warning = tactic.shows_aim.then_some(WarningKind::Aim);
                return self.take_aim(index, dir, tactic.aim_ticks, warning, log);
            }
            Some(_) => {}
            None => {
                let brain = &mut self.units[index].brain;
                // A sniper holds its line for a while after the player has left it.
                let patience = if tactic.shows_aim { REPLAN_TICKS } else { 6 };
                brain.replan_ticks = brain.replan_ticks.min(patience);
                if let Errand::Waypoint(waypoint) = errand
                    && waypoint.grown(px(10)).overlaps(tank.area)
                {
                    (brain.errand, brain.has_flanked, brain.replan_ticks) = (Errand::None, true, 0);
                }
            }
        }
        Command::IDLE
    }

    fn quarry(&self, errand: Errand) -> impl Iterator<Item = Area> {
        let players = self.player_tanks().filter(move |_| errand == Errand::Players);
        players
            .map(|tank| tank.area)
            .chain(self.flag.filter(|_| errand == Errand::Flag).map(|flag| flag.area))
    }

    fn plan(&mut self, index: usize, tactic: &Tactic) {
        let Unit { tank, stats, brain, .. } = &self.units[index];
        // Patience differs, so that of two tanks in each other's way one yields first.
        let jammed = brain.stalled_ticks > 8 + tank.id % 4 * 7;
        if !jammed
            && (brain.replan_ticks > 0 || !brain.route.is_at_node(tank.area, stats.speed_px_s))
        {
            return;
        }
        let tank = *tank;
        let mut chart = Chart::new(
            &self.grid,
            tank.area,
            false,
            self.flag.map(|flag| flag.area),
            tactic.dig_cost,
        );
        for other in self.tanks().filter(|other| other.id != tank.id) {
            let nodes = chart.lattice.obstructed_by(other.area, jammed);
            match other.area.distance(tank.area) {
                distance if distance > px(140) => {}
                _ if jammed => chart.open = chart.open - nodes,
                _ => chart.avoided = chart.avoided | nodes,
            }
        }
        let preferred = self.choose_errand(index, tactic, &chart);
        let fallbacks = [Errand::Flag, Errand::Players]
            .into_iter()
            .filter(|&other| !jammed && other != preferred);
        let mut errands = [preferred].into_iter().chain(fallbacks);
        let found = errands
            .find_map(|errand| Some((errand, self.route_for(&tank, errand, tactic, &chart)?)));
        let found = found.filter(|(_, route)| !(jammed && route.is_done())).or_else(|| {
            let errand = self.random_waypoint(&tank, &chart, Area::FIELD)?;
            Some((errand, self.route_for(&tank, errand, tactic, &chart)?))
        });
        let brain = &mut self.units[index].brain;
        (brain.errand, brain.route) = found.unwrap_or_default();
        brain.replan_ticks = if jammed { DETOUR_TICKS } else { REPLAN_TICKS } + tank.id % 16;
        brain.stalled_ticks = 0;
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
        let mut goals = open.into_iter().chain([(steel, tactic.range_px), (steel, FIELD_PX)]).map(
            |(cover, range_px)| {
                let lines = self
                    .quarry(errand)
                    .flat_map(|target| Dir::ALL.map(|dir| (target.grown(-px(3)), dir)));
                let spots = lines.map(|(target, dir)| {
                    chart.lattice.firing_spots(target, dir, px(range_px), &cover)
                });
                spots.fold(CellSet::EMPTY, |all, spots| all | spots)
            },
        );
        goals.find_map(|goals| chart.route(tank.area, tank.dir, &goals))
    }

    /// What a unit shows of the harm that it is about to do.
    pub(super) fn warnings_of(&self, unit: &Unit) -> ArrayVec<Warning, 4> {
        let Tank { area, dir, .. } = unit.tank;
        match unit.brain.action {
            Action::Aim { ticks_left, ticks, warning: Some(kind) } => {
                let shell = sight::muzzle(self.rules(), area, dir);
                let flag = self.flag.and_then(|flag| sight::range_to(shell, dir, flag.area));
                let range = sight::clear_range(&self.grid, shell, dir, flag.unwrap_or(Sub::MAX));
                [Warning { kind, area: shell.ahead(dir, range), dir, ticks_left, ticks }]
                    .into_iter()
                    .collect()
            }
            Action::WindUp { attack, ticks_left } => self.lanes_of(&unit.tank, attack, ticks_left),
            _ => ArrayVec::new(),
        }
    }
}
