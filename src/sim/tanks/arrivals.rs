//! Bringing enemies onto the field.

use super::lattice::Lattice;
use super::*;
use crate::map::Wave;
use crate::rules::{CELLS, Mind, Reinforcements, seconds};

/// Players can look round before the first wave.
const OPENING_TICKS: u16 = seconds(3);

#[derive(Clone, Copy, Debug, Hash)]
pub(super) struct Arrivals {
    total: u16,
    to_come: u16,
    wave: usize,
    entered_of_wave: usize,
    wait_ticks: u16,
    /// For how long the next enemy has found no entry free.
    blocked_ticks: u16,
}

impl Arrivals {
    pub fn new(map: &Map) -> Self {
        let total = match map.rules().reinforcements {
            Reinforcements::Random { total, .. } => total,
            _ => map.waves().iter().map(Wave::size).sum::<usize>() as u16,
        };
        Self {
            total,
            to_come: total,
            wave: 0,
            entered_of_wave: 0,
            wait_ticks: OPENING_TICKS,
            blocked_ticks: 0,
        }
    }
}

impl World {
    pub(super) fn enemy_count(&self) -> EnemyCount {
        let left = self.arrivals.to_come + self.enemies_on_field() as u16;
        EnemyCount { left, total: self.arrivals.total.max(left) }
    }

    pub(super) fn bring_in_enemies(&mut self, log: &mut Log) {
        match self.rules().reinforcements {
            _ if self.arrivals.to_come == 0 => {}
            Reinforcements::None => {}
            Reinforcements::Random { at_once, kinds, .. } => {
                let wanted = usize::from(at_once).saturating_sub(self.enemies_on_field());
                for _ in 0..wanted.min(self.arrivals.to_come.into()) {
                    if let Some(kind) = self.chance.pick(kinds) {
                        self.enter(kind, log);
                    }
                }
            }
            Reinforcements::Waves => self.bring_in_wave(log),
        }
    }

    fn bring_in_wave(&mut self, log: &mut Log) {
        let (on_field, waves, arrivals) =
            (self.enemies_on_field(), self.given.map.waves(), &mut self.arrivals);
        let wave = &waves[arrivals.wave];
        let gap_ticks = self.given.rules.hurried(seconds(wave.gap.into()));
        let Some(squad) = wave.roster().nth(arrivals.entered_of_wave) else {
            if on_field <= 1 {
                *arrivals = Arrivals {
                    wave: arrivals.wave + 1,
                    entered_of_wave: 0,
                    wait_ticks: gap_ticks,
                    ..*arrivals
                };
            }
            return;
        };
        arrivals.wait_ticks = arrivals.wait_ticks.saturating_sub(1);
        let began = Happening::WaveBegan { number: arrivals.wave as u8 + 1, of: waves.len() as u8 };
        if arrivals.wait_ticks == 0
            && on_field < wave.at_once.into()
            && let Some(tank) = self.enter(squad.kind, log)
        {
            (tank.marked, tank.shield_ticks) = (squad.marked, Rules::WAVE_SHIELD_TICKS);
            if self.arrivals.entered_of_wave == 0 {
                log.add(Area::FIELD, began);
            }
            self.arrivals.entered_of_wave += 1;
            self.arrivals.wait_ticks = gap_ticks;
        }
    }

    /// Puts an enemy on a random free entry, if there is one.
    fn enter(&mut self, kind: TankKind, log: &mut Log) -> Option<&mut Tank> {
        let size_px = kind.enemy().stats.size_px;
        let breaks_in = self.given.map.must_break_in(size_px);
        let obstacles = if breaks_in { self.grid.impassable(false) } else { self.grid.solid() };
        let entries = self.given.map.entries(size_px).map(|spot| Area::square(spot, size_px));
        let free: ArrayVec<Area, { CELLS as usize }> =
            entries.filter(|&area| self.can_enter_past(area, &obstacles)).collect();
        self.arrivals.blocked_ticks = self.arrivals.blocked_ticks.saturating_add(1);
        let area = self.chance.pick(&free).or_else(|| self.place_beside_blocked_entry(size_px))?;
        self.arrivals.blocked_ticks = 0;
        self.arrivals.to_come -= 1;
        let bricks = *self.grid.brick();
        self.demolish(&area.cells(), &bricks, Dir::Down, log);
        Some(&mut self.add_enemy(kind, area, log).tank)
    }

    /// Parking on the only entry must not hold up the match for ever.
    fn place_beside_blocked_entry(&self, size_px: i32) -> Option<Area> {
        if self.arrivals.blocked_ticks < Rules::BLOCKED_ENTRY_TICKS {
            return None;
        }
        let is_parked_on =
            |entry: &Area| self.player_tanks().any(|tank| tank.area.overlaps(*entry));
        let entries = self.given.map.entries(size_px);
        let entry = entries.map(|spot| Area::square(spot, size_px)).find(is_parked_on)?;
        let lattice = Lattice::for_tank(entry);
        let joined =
            lattice.room(&self.grid.impassable(false)).connected_to(&lattice.touching(entry));
        let places = joined.iter().map(|node| lattice.area_at(node));
        places.filter(|&area| self.can_enter(area)).min_by_key(|area| area.distance(entry))
    }

    pub(super) fn can_enter(&self, area: Area) -> bool {
        self.can_enter_past(area, &self.grid.solid())
    }

    fn can_enter_past(&self, area: Area, obstacles: &CellSet) -> bool {
        // A pickup that never leaves would bar an entry for good.
        let mut passing = self.pickups.iter().filter(|item| item.pickup.ticks_left.is_some());
        self.enemies_on_field() + self.pilots.len() < MAX_TANKS
            && !obstacles.any_in(&area.cells())
            && self.is_vacant(area, None)
            && !passing.any(|item| item.pickup.area.overlaps(area))
    }

    pub(super) fn add_enemy(&mut self, kind: TankKind, area: Area, log: &mut Log) -> &mut Unit {
        let crew = Crew::Enemy(kind);
        let mut stats = kind.enemy().stats;
        stats.speed_px_s = self.rules().paced(stats.speed_px_s);
        stats.reload_ticks = self.rules().hurried(stats.reload_ticks);
        let dir = match kind.enemy().mind {
            Mind::Roam => self.random_dir(),
            Mind::Think(_) | Mind::Boss(_) => Dir::Down,
        };
        log.add(area, Happening::Entering { crew });
        let unit = self.add_unit(crew, area, dir, stats);
        unit.tank.entering_ticks = Rules::ENTER_TICKS;
        unit
    }

    pub(super) fn random_dir(&mut self) -> Dir {
        self.chance.pick(&Dir::ALL).unwrap_or_default()
    }
}
