//! Bosses: their phases, and attacks that are always signalled first.

use super::enemy::Action;
use super::route::Lattice;
use super::*;
use crate::rules::{Attack, BossPhase, Tactic};

/// It waits this long for a player to come into line before attacking anyway.
const LINE_UP_TICKS: u16 = 90;
const MOST_HELPERS: usize = 4;

#[derive(Clone, Copy, Debug, Default, Hash)]
pub(super) struct Rhythm {
    attacks_made: u16,
    rested_ticks: u16,
}

/// Counted from 0; always 0 for other tanks.
pub(super) fn phase_of(tank: &Tank) -> usize {
    let phases = tank.crew.kind().map_or(0, |kind| kind.phases().len());
    usize::from(tank.hits - tank.hits_left.max(1)) * phases / usize::from(tank.hits)
}

impl World {
    pub(super) fn lead_boss(
        &mut self,
        index: usize,
        phases: &[BossPhase],
        log: &mut Log,
    ) -> Command {
        let Unit { tank, brain, .. } = &mut self.units[index];
        let phase = phases[phase_of(tank)];
        match &mut brain.action {
            Action::WindUp { ticks_left, .. } | Action::Dazed { ticks_left } if *ticks_left > 1 => {
                *ticks_left -= 1
            }
            Action::Dazed { .. } => (brain.action, tank.dazed) = (Action::Drive, false),
            &mut Action::WindUp { attack, .. } => {
                brain.action = Action::Drive;
                self.unleash(index, attack, log);
            }
            Action::Charge => return self.charge(index, log),
            Action::Aim { .. } | Action::Drive => return self.stalk(index, phase, log),
        }
        Command::IDLE
    }

    /// Hunts like any other enemy until it has rested for long enough to attack.
    fn stalk(&mut self, index: usize, phase: BossPhase, log: &mut Log) -> Command {
        let rest_ticks = self.rules().hurried(phase.rest_ticks);
        let enemy::Brain { action, boss: rhythm, .. } = &mut self.units[index].brain;
        rhythm.rested_ticks = rhythm.rested_ticks.saturating_add(1);
        if *action == Action::Drive && rhythm.rested_ticks >= rest_ticks {
            let attack = phase.attacks[usize::from(rhythm.attacks_made) % phase.attacks.len()];
            let impatient = rhythm.rested_ticks - rest_ticks > LINE_UP_TICKS;
            if let Some(command) = self.wind_up(index, attack, impatient, log) {
                return command;
            }
        }
        self.pursue(index, &Tactic::BOSS, log)
    }

    fn wind_up(
        &mut self,
        index: usize,
        attack: Attack,
        impatient: bool,
        log: &mut Log,
    ) -> Option<Command> {
        let tank = self.units[index].tank;
        let in_line = |player: &Tank| player.area.is_in_line_with(tank.area);
        let prey = *self
            .player_tanks()
            .min_by_key(|player| (!in_line(player), player.area.distance(tank.area)))?;
        if matches!(attack, Attack::Volley | Attack::Charge) && !in_line(&prey) && !impatient {
            return None;
        }
        let offset = [0, 1].map(|axis| prey.area.center()[axis] - tank.area.center()[axis]);
        let axis = usize::from(offset[1].abs() > offset[0].abs());
        let dir = Dir::along(axis, offset[axis]);
        let brain = &mut self.units[index].brain;
        brain.action = Action::WindUp { attack, ticks_left: Attack::WARNING_TICKS };
        brain.boss =
            Rhythm { attacks_made: brain.boss.attacks_made.wrapping_add(1), rested_ticks: 0 };
        log.add(tank.area, Happening::BossWindsUp);
        Some(if dir == tank.dir { Command::IDLE } else { Command::drive(dir) })
    }

    fn unleash(&mut self, index: usize, attack: Attack, log: &mut Log) {
        let tank = self.units[index].tank;
        let width = tank.area.size[0];
        match attack {
            Attack::Volley => [-1, 0, 1]
                .into_iter()
                .for_each(|n| self.launch(index, tank.dir, n * width / 3, log)),
            Attack::Cross => {
                for dir in Dir::ALL {
                    [-1, 1].into_iter().for_each(|n| self.launch(index, dir, n * width / 4, log));
                }
            }
            Attack::Charge => {
                let unit = &mut self.units[index];
                (unit.brain.action, unit.drive.stalled) = (Action::Charge, false);
            }
            Attack::Barrage { bombs } => self.drop_bombs(bombs.into()),
            Attack::Summon(kind) => {
                let lattice = Lattice::for_tank(Area::square([0, 0], kind.enemy().stats.size_px));
                for side in [tank.dir.clockwise(), tank.dir.clockwise().opposite()] {
                    let beside = tank.area.moved(side, width);
                    let places = lattice
                        .touching(tank.area.grown(px(10)))
                        .iter()
                        .map(|node| lattice.area_at(node));
                    let place = places
                        .filter(|&area| self.can_enter(area))
                        .min_by_key(|area| area.distance(beside));
                    if let Some(area) = place.filter(|_| self.enemies_on_field() <= MOST_HELPERS) {
                        self.add_enemy(kind, area, log);
                    }
                }
            }
        }
    }

    fn charge(&mut self, index: usize, log: &mut Log) -> Command {
        let Unit { tank, drive, .. } = self.units[index];
        let path = tank.area.ahead(tank.dir, Attack::CHARGE_PX_S);
        let usual = tank.crew.kind().map_or(0, |kind| kind.enemy().stats.speed_px_s);
        let unit = &mut self.units[index];
        if drive.stalled || self.flag.is_some_and(|flag| flag.house.overlaps(path)) {
            unit.brain = enemy::Brain::dazed(unit.brain.boss);
            (unit.stats.speed_px_s, unit.tank.dazed) = (self.given.rules.paced(usual), true);
            log.add(path, Happening::Blast);
            return Command::IDLE;
        }
        unit.stats.speed_px_s = Attack::CHARGE_PX_S;
        self.demolish(&path.cells(), &self.grid.brick().clone(), tank.dir, log);
        self.hurt_players(|player| player.overlaps(path), log);
        Command::drive(tank.dir)
    }

    /// How far a charge gets before something that it cannot crush.
    fn charge_range(&self, &Tank { area, dir, .. }: &Tank) -> Sub {
        let path = area.ahead(dir, area.gap_to_edge(dir));
        let terrain = self
            .grid
            .impassable(false)
            .extent_in(&path.cells())
            .map(|cells| Area::of_cells(&cells));
        let house = self.flag.map(|flag| flag.house).filter(|house| house.overlaps(path));
        let gaps = terrain.into_iter().chain(house).map(|stop| area.gap_to(stop, dir));
        gaps.fold(area.gap_to_edge(dir), Sub::min).max(0)
    }

    pub(super) fn lanes_of(
        &self,
        tank: &Tank,
        attack: Attack,
        ticks_left: u16,
    ) -> ArrayVec<Warning, 4> {
        let dirs: &[Dir] = match attack {
            Attack::Volley | Attack::Charge => &[tank.dir],
            Attack::Cross => &Dir::ALL,
            Attack::Barrage { .. } | Attack::Summon(_) => &[],
        };
        let lane = |&dir: &Dir| Warning {
            kind: WarningKind::Lane,
            area: tank.area.ahead(
                dir,
                if attack == Attack::Charge {
                    self.charge_range(tank)
                } else {
                    tank.area.gap_to_edge(dir)
                },
            ),
            dir,
            ticks_left,
            ticks: Attack::WARNING_TICKS,
        };
        dirs.iter().map(lane).collect()
    }
}
