//! How enemies choose their commands.

use super::route::Route;
use super::*;
use crate::rules::{Attack, Mind, Tactic};

pub const REPLAN_TICKS: u16 = 60;
/// A player in a bush is noticed only from this close.
const BUSH_SIGHT_PX: i32 = 40;
/// Even an enemy that turns for nobody fires at a player this close ahead.
const AHEAD_SIGHT_PX: i32 = 220;
const DIG_RANGE_PX: i32 = 40;

#[derive(Clone, Debug, Default, Hash)]
pub(super) struct Brain {
    pub action: Action,
    pub boss: boss::Rhythm,
    pub route: Route,
    pub errand: Errand,
    pub age_ticks: u16,
    pub replan_ticks: u16,
    pub stalled_ticks: u16,
    pub has_flanked: bool,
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
pub(super) enum Errand {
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
                    && sight::is_clear(&self.grid, shell, dir, range)
            })
        };
        let in_line = |player: &&Tank| player.area.is_in_line_with(tank.area);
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
            .any(|range| sight::is_clear(&self.grid, shell, dir, range));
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
        Command { fire: ticks == 0, ..Command::turn_and_fire(tank.dir, dir) }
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

    pub(super) fn quarry(&self, errand: Errand) -> impl Iterator<Item = Area> {
        let players = self.player_tanks().filter(move |_| errand == Errand::Players);
        players
            .map(|tank| tank.area)
            .chain(self.flag.filter(|_| errand == Errand::Flag).map(|flag| flag.area))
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
