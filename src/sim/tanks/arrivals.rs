//! Bringing enemies onto the field.

use arrayvec::ArrayVec;

use super::Battlefield;
use super::lattice::Lattice;
use crate::map::{CellSet, Map, Wave};
use crate::rules::{CELLS, Mind, Power, Reinforcements, Rules, TankKind, seconds};
use crate::sim::event::Log;
use crate::sim::{Area, Coming, Crew, Dir, EnemyCount, Happening, MAX_TANKS, Tank};

/// Players can look round before the first wave.
const OPENING_TICKS: u16 = seconds(3);
/// The next wave begins when no more than this many enemies are left.
const STRAGGLERS: usize = 1;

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
            Reinforcements::None => 0,
            Reinforcements::Random { total, .. } => total,
            Reinforcements::Waves => map.waves().iter().map(Wave::size).sum::<usize>() as u16,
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

impl Battlefield {
    pub(super) fn enemy_count(&self) -> EnemyCount {
        let left = self.arrivals.to_come + self.enemies_on_field() as u16;
        EnemyCount { left, total: self.arrivals.total.max(left) }
    }

    pub(super) fn coming(&self) -> Coming {
        let waves = self.given.map.waves();
        let mut coming = Coming { waves: waves.len() as u8, ..Coming::default() };
        let mut entered = self.arrivals.entered_of_wave;
        for (index, wave) in waves.iter().enumerate().skip(self.arrivals.wave) {
            coming.wave = index as u8 + 1;
            for squad in &wave.enemies {
                let entered_of_squad = entered.min(squad.count.into());
                entered -= entered_of_squad;
                coming.add(squad.kind, u16::from(squad.count) - entered_of_squad as u16);
            }
            if coming.groups[0].is_some() {
                break;
            }
        }
        coming
    }

    pub(super) fn bring_in_enemies(&mut self, log: &mut Log) {
        if self.arrivals.to_come == 0 {
            return;
        }
        match self.rules().reinforcements {
            Reinforcements::None => {}
            Reinforcements::Random { at_once, kinds, .. } => self.top_up(at_once, kinds, log),
            Reinforcements::Waves => self.bring_in_wave(log),
        }
    }

    fn top_up(&mut self, at_once: u8, kinds: &[TankKind], log: &mut Log) {
        let missing = usize::from(at_once).saturating_sub(self.enemies_on_field());
        for _ in 0..missing.min(self.arrivals.to_come.into()) {
            if let Some(kind) = self.chance.pick(kinds) {
                self.enter(kind, log);
            }
        }
    }

    fn bring_in_wave(&mut self, log: &mut Log) {
        let on_field = self.enemies_on_field();
        let waves = self.given.map.waves();
        let arrivals = &mut self.arrivals;
        let wave = &waves[arrivals.wave];
        let gap_ticks = self.given.rules.hurried(seconds(wave.gap.into()));
        let Some(squad) = wave.roster().nth(arrivals.entered_of_wave) else {
            if on_field <= STRAGGLERS {
                arrivals.wave += 1;
                arrivals.entered_of_wave = 0;
                arrivals.wait_ticks = gap_ticks;
            }
            return;
        };
        arrivals.wait_ticks = arrivals.wait_ticks.saturating_sub(1);
        if arrivals.wait_ticks > 0 || on_field >= wave.at_once.into() {
            return;
        }
        let began = Happening::WaveBegan { number: arrivals.wave as u8 + 1, of: waves.len() as u8 };
        let Some(tank) = self.enter(squad.kind, log) else { return };
        tank.marked = squad.marked;
        tank.shield_ticks = Rules::WAVE_SHIELD_TICKS;
        if self.arrivals.entered_of_wave == 0 {
            log.add(Area::FIELD, began);
        }
        self.arrivals.entered_of_wave += 1;
        self.arrivals.wait_ticks = gap_ticks;
    }

    /// Puts an enemy on a random free entry, if there is one.
    fn enter(&mut self, kind: TankKind, log: &mut Log) -> Option<&mut Tank> {
        let size_px = kind.enemy().size_px;
        let obstacles = self.given.map.entry_obstacles(&self.grid, size_px);
        let free: ArrayVec<Area, { CELLS as usize }> =
            self.entries(size_px).filter(|&area| self.can_enter_past(area, &obstacles)).collect();
        self.arrivals.blocked_ticks = self.arrivals.blocked_ticks.saturating_add(1);
        let area = self.chance.pick(&free).or_else(|| self.place_beside_blocked_entry(size_px))?;
        self.arrivals.blocked_ticks = 0;
        self.arrivals.to_come -= 1;
        let bricks = self.grid.breakable(Power::Plain);
        self.demolish(area, &bricks, Dir::Down, log);
        Some(self.add_enemy(kind, area, log))
    }

    fn entries(&self, size_px: i32) -> impl Iterator<Item = Area> {
        self.given.map.entries(size_px).map(move |spot| Area::square(spot, size_px))
    }

    /// Parking on the only entry must not hold up the match for ever.
    fn place_beside_blocked_entry(&self, size_px: i32) -> Option<Area> {
        if self.arrivals.blocked_ticks < Rules::BLOCKED_ENTRY_TICKS {
            return None;
        }
        let is_parked_on =
            |entry: &Area| self.player_tanks().any(|tank| tank.area.overlaps(*entry));
        let entry = self.entries(size_px).find(is_parked_on)?;
        let lattice = Lattice::for_tank(entry);
        let passable = lattice.room(&self.grid.impassable(Power::Plain));
        let joined = passable.connected_to(&lattice.touching(entry));
        let places = lattice.areas_at(&joined).filter(|&area| self.can_enter(area));
        places.min_by_key(|area| area.distance(entry))
    }

    pub(super) fn can_enter(&self, area: Area) -> bool {
        self.can_enter_past(area, &self.grid.solid())
    }

    fn can_enter_past(&self, area: Area, obstacles: &CellSet) -> bool {
        // A pickup that never leaves would bar an entry for good.
        let mut temporary = self.pickups.iter().filter(|item| item.pickup.ticks_left.is_some());
        self.enemies_on_field() + self.players.len() < MAX_TANKS
            && !obstacles.any_in(&area.cells())
            && self.is_vacant(area, None)
            && !temporary.any(|item| item.pickup.area.overlaps(area))
    }

    pub(super) fn add_enemy(&mut self, kind: TankKind, area: Area, log: &mut Log) -> &mut Tank {
        let crew = Crew::Enemy(kind);
        let dir = match kind.enemy().mind {
            Mind::Roam => self.chance.dir(),
            Mind::Think(_) | Mind::Boss(_) => Dir::Down,
        };
        log.add(area, Happening::Entering { crew });
        let tank = self.add_unit(crew, area, dir);
        tank.entering_ticks = Rules::ENTER_TICKS;
        tank
    }
}
