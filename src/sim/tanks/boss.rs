//! Bosses: their phases, and attacks that are always signalled first.

use super::enemy::Action;
use super::route::Lattice;
use super::*;
use crate::rules::{Attack, BossPhase, Tactic};

pub const MAX_BOMBS: usize = 16;
/// It waits this long for a player to come into line before attacking anyway.
const LINE_UP_TICKS: u16 = 90;
const MOST_HELPERS: usize = 4;
const BOMB_SCATTER_PX: i32 = 110;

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
            Action::Aim { .. } | Action::Drive => {
                brain.boss.rested_ticks = brain.boss.rested_ticks.saturating_add(1);
                let overdue = brain
                    .boss
                    .rested_ticks
                    .checked_sub(self.given.rules.hurried(phase.rest_ticks))
                    .filter(|_| brain.action == Action::Drive);
                let attack =
                    phase.attacks[usize::from(brain.boss.attacks_made) % phase.attacks.len()];
                let wound_up = overdue
                    .and_then(|ticks| self.wind_up(index, attack, ticks > LINE_UP_TICKS, log));
                return wound_up.unwrap_or_else(|| self.pursue(index, &Tactic::BOSS, log));
            }
        }
        Command::IDLE
    }

    fn wind_up(
        &mut self,
        index: usize,
        attack: Attack,
        impatient: bool,
        log: &mut Log,
    ) -> Option<Command> {
        let tank = self.units[index].tank;
        let in_line = |player: &Tank| (0..2).any(|axis| player.area.overlaps_on(tank.area, axis));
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
        self.hurt_players(tank.crew, |player| player.overlaps(path), log);
        Command::drive(tank.dir)
    }

    fn hurt_players(&mut self, by: Crew, is_caught: impl Fn(Area) -> bool, log: &mut Log) {
        for index in 0..self.units.len() {
            let tank = self.units[index].tank;
            if tank.crew.player().is_some() && is_caught(tank.area) {
                self.hurt(index, 1, by, log);
            }
        }
    }

    /// One on each player, and the rest scattered round them.
    fn drop_bombs(&mut self, count: usize) {
        let players: ArrayVec<Area, 2> = self.player_tanks().map(|tank| tank.area).collect();
        for (number, player) in players.iter().cycle().take(count).enumerate() {
            let scatter = if number < players.len() { 0 } else { px(BOMB_SCATTER_PX) };
            let center =
                player.center().map(|middle| middle + self.chance.within(-scatter..=scatter));
            let center = Area::around(center, 0).kept_inside(Area::FIELD).center();
            let ticks = Attack::WARNING_TICKS + 14 + 6 * number as u16;
            let area = Area::around(center, px(2 * Attack::BLAST_RADIUS_PX));
            _ = self.bombs.try_push(Warning {
                kind: WarningKind::Blast,
                area,
                dir: Dir::Down,
                ticks_left: ticks,
                ticks,
            });
        }
    }

    /// Bombs spare the flag and its house.
    pub(super) fn land_bombs(&mut self, log: &mut Log) {
        for index in 0..self.bombs.len() {
            self.bombs[index].ticks_left -= 1;
            let Warning { area, ticks_left: 0, .. } = self.bombs[index] else { continue };
            log.add(area, Happening::Blast);
            self.hurt_players(
                Crew::Enemy(TankKind::Mortar),
                |player| player.grown(-px(4)).touches_disc(area),
                log,
            );
            let mut bricks = *self.grid.brick();
            if let Some(flag) = self.flag {
                bricks.remove_rect(&flag.house.cells());
            }
            self.demolish(&area.grown(-area.size[0] / 4).cells(), &bricks, Dir::Down, log);
        }
        self.bombs.retain(|bomb| bomb.ticks_left > 0);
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
