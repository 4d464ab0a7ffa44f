//! Bringing enemies onto the field.

use std::num::NonZeroU8;

use arrayvec::ArrayVec;

use super::Battlefield;
use super::lattice::Lattice;
use crate::map::{CellSet, Map, Squad, Wave};
use crate::rules::{
    CELLS, FixtureKind, Mind, Objective, Power, Reinforcements, Rules, TankKind, seconds,
};
use crate::sim::event::Log;
use crate::sim::{Area, Coming, Crew, Dir, EnemyCount, Happening, Tank, px};

/// Players can look round before the first wave.
const OPENING_TICKS: u16 = seconds(3);
/// The enemies of a squad that names its entry, or of a wave with no gap, follow each other
/// this closely.
const COLUMN_TICKS: u16 = 20;
/// Where waves are endless, one that has all entered holds up the next for no longer than this.
const PATIENCE_TICKS: u16 = seconds(8);
/// An enemy that comes out of something appears with some part of it this close.
const BESIDE_PX: i32 = 10;

#[derive(Clone, Copy, Debug, Hash)]
pub(super) struct Arrivals {
    total: u16,
    to_come: u16,
    wave: usize,
    entered_of_wave: usize,
    wait_ticks: u16,
    /// For how long the next enemy has found no entry free.
    blocked_ticks: u16,
    /// For how long the next wave has been held up.
    held_ticks: u16,
    /// The last wave is coming again, without its bosses.
    is_repeat: bool,
}

impl Arrivals {
    pub fn new(map: &Map) -> Self {
        let total = match map.rules().reinforcements {
            Reinforcements::None => 0,
            Reinforcements::Random { total, .. } => total,
            Reinforcements::Waves => map.waves().iter().map(Wave::size).sum::<usize>() as u16,
        };
        Self {
            total: total + map.things.guards.len() as u16,
            to_come: total,
            wave: 0,
            entered_of_wave: 0,
            wait_ticks: OPENING_TICKS,
            blocked_ticks: 0,
            held_ticks: 0,
            is_repeat: false,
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
                if !(self.arrivals.is_repeat && squad.kind.is_boss()) {
                    coming.add(squad.kind, u16::from(squad.count) - entered_of_squad as u16);
                }
            }
            if coming.groups[0].is_some() {
                break;
            }
        }
        coming
    }

    pub(super) fn bring_in_enemies(&mut self, log: &mut Log) {
        if self.arrivals.to_come == 0 && !self.rules().objective.has_endless_waves() {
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
                self.enter(Squad::of(1, kind), log);
            }
        }
    }

    pub(super) fn is_boss_to_come(&self) -> bool {
        let Arrivals { wave, entered_of_wave, is_repeat, .. } = self.arrivals;
        let rosters = self.given.map.waves()[wave..].iter().flat_map(Wave::roster);
        !is_repeat && rosters.skip(entered_of_wave).any(|squad| squad.kind.is_boss())
    }

    pub(super) fn post_guards(&mut self) {
        let map = self.given.map.clone();
        let start = Area::square(map.starts()[0], self.rules().berth_px);
        for guard in &map.things.guards {
            let area = Area::square(guard.at, guard.kind.enemy().size_px);
            if self.can_enter(area) {
                self.add_unit(Crew::Enemy(guard.kind), area, area.dir_to(start));
                let index = self.units.len() - 1;
                self.units[index].brain.stand_guard();
                self.units[index].tank.is_asleep = true;
            }
        }
    }

    fn bring_in_wave(&mut self, log: &mut Log) {
        let map = self.given.map.clone();
        let Arrivals { wave: wave_index, entered_of_wave, is_repeat, .. } = self.arrivals;
        let wave = &map.waves()[wave_index];
        let gap_ticks = self.rules().hurried(seconds(wave.gap.max(1).into()));
        let mut to_enter = wave.roster().skip(entered_of_wave);
        let Some(squad) = to_enter.next() else {
            self.await_next_wave(wave, gap_ticks, log);
            return;
        };
        if is_repeat && squad.kind.is_boss() {
            self.arrivals.entered_of_wave += 1;
            return;
        }
        self.arrivals.wait_ticks = self.arrivals.wait_ticks.saturating_sub(1);
        if self.arrivals.wait_ticks > 0
            || self.enemies_on_field() >= self.rules().crowd_of(wave.at_once)
        {
            return;
        }
        let hardship = self.rules().hardship;
        let is_plated = !squad.kind.is_boss() && self.chance.percent(hardship.plated_percent);
        let Some(tank) = self.enter(squad, log) else { return };
        if is_plated {
            tank.hits += hardship.plating_hits;
            tank.hits_left = tank.hits;
        }
        tank.marked = squad.marked && !is_repeat;
        tank.shield_ticks = Rules::WAVE_SHIELD_TICKS;
        if entered_of_wave == 0 && !is_repeat && !matches!(self.rules().objective, Objective::Boss)
        {
            let of = map.waves().len() as u8;
            log.add(Area::FIELD, Happening::WaveBegan { number: wave_index as u8 + 1, of });
        }
        let is_followed =
            squad.entry.is_some() && to_enter.next().is_some_and(|next| next.entry == squad.entry);
        self.arrivals.entered_of_wave += 1;
        self.arrivals.wait_ticks =
            if is_followed || wave.gap == 0 { COLUMN_TICKS } else { gap_ticks };
    }

    fn await_next_wave(&mut self, wave: &Wave, gap_ticks: u16, log: &mut Log) {
        let is_endless = self.rules().objective.has_endless_waves();
        let on_field = self.tanks().filter(|t| !t.crew.is_player() && !t.crew.is_boss()).count();
        let arrivals = &mut self.arrivals;
        arrivals.held_ticks = arrivals.held_ticks.saturating_add(1);
        let is_overdue = is_endless && arrivals.held_ticks > PATIENCE_TICKS;
        if on_field > wave.stragglers() && !is_overdue {
            return;
        }
        if arrivals.wave + 1 < self.given.map.waves().len() {
            arrivals.wave += 1;
        } else {
            arrivals.is_repeat = true;
        }
        arrivals.entered_of_wave = 0;
        arrivals.held_ticks = 0;
        arrivals.wait_ticks = gap_ticks;
        // Where the players stand their ground, each wave finds the powder laid again.
        if let Objective::Defend(_) | Objective::Survive | Objective::Rout = self.rules().objective
        {
            self.restock_barrels(log);
        }
    }

    /// Brings in one enemy of a squad, if there is room.
    fn enter(&mut self, squad: Squad, log: &mut Log) -> Option<&mut Tank> {
        let size_px = squad.kind.enemy().size_px;
        self.arrivals.blocked_ticks = self.arrivals.blocked_ticks.saturating_add(1);
        let is_overdue = self.arrivals.blocked_ticks >= Rules::BLOCKED_ENTRY_TICKS;
        let has_factory = self.fixtures_of(FixtureKind::Factory).next().is_some();
        let area = match squad.entry {
            _ if squad.kind.enemy().hull_px.is_some() => self.free_anchorage(squad.kind),
            Some(number) if !is_overdue => self.named_entry(number, size_px),
            None if has_factory && !is_overdue => self.factory_door(size_px),
            // A walled-in factory may have no room for a large tank.
            None if has_factory => self.factory_door(size_px).or_else(|| self.any_entry(size_px)),
            Some(_) | None => self.any_entry(size_px),
        }?;
        self.arrivals.blocked_ticks = 0;
        self.arrivals.to_come = self.arrivals.to_come.saturating_sub(1);
        let bricks = self.grid.breakable(Power::Plain);
        self.demolish(area, &bricks, Dir::Down, log);
        Some(self.add_enemy(squad.kind, area, log))
    }

    fn named_entry(&self, number: NonZeroU8, size_px: i32) -> Option<Area> {
        let map = &self.given.map;
        let spot = *map.spawns().get(usize::from(number.get()) - 1)?;
        let area = Area::square(map.berthed(spot, size_px), size_px);
        self.can_enter_past(area, &map.entry_obstacles(&self.grid, size_px)).then_some(area)
    }

    pub(super) fn any_entry(&mut self, size_px: i32) -> Option<Area> {
        let obstacles = self.given.map.entry_obstacles(&self.grid, size_px);
        let free: ArrayVec<Area, { CELLS as usize }> =
            self.entries(size_px).filter(|&area| self.can_enter_past(area, &obstacles)).collect();
        self.chance.pick(&free).or_else(|| self.place_beside_blocked_entry(size_px))
    }

    /// Below a factory or, if that is taken, on another side of it.
    fn factory_door(&mut self, size_px: i32) -> Option<Area> {
        let index = self.chance.index(self.fixtures_of(FixtureKind::Factory).count())?;
        let factory = self.fixtures_of(FixtureKind::Factory).nth(index)?.area;
        self.place_beside(factory, factory.ahead(Dir::Down, px(size_px)), size_px)
    }

    /// The free place next to `body` that is nearest to `wanted`.
    pub(super) fn place_beside(&self, body: Area, wanted: Area, size_px: i32) -> Option<Area> {
        let lattice = Lattice::for_size(px(size_px));
        let near = lattice.touching(body.grown(px(BESIDE_PX)));
        let places = lattice.areas_at(&near).filter(|&area| self.can_enter(area));
        places.min_by_key(|area| area.distance(wanted))
    }

    fn entries(&self, size_px: i32) -> impl Iterator<Item = Area> {
        self.given.map.entries(size_px).map(move |spot| Area::square(spot, size_px))
    }

    /// A player who parks on the only entry, or a block that has slid there, must not hold up the match for ever.
    fn place_beside_blocked_entry(&self, size_px: i32) -> Option<Area> {
        if self.arrivals.blocked_ticks < Rules::BLOCKED_ENTRY_TICKS {
            return None;
        }
        let is_parked_on = |entry: &Area| {
            let mut parked = self.player_tanks().map(|tank| tank.area).chain(self.solid_fixtures());
            parked.any(|body| body.overlaps(*entry))
        };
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
        self.has_room_for_a_tank()
            && !obstacles.any_in(&area.cells())
            && !(*self.grid.holes() | *self.grid.barriers()).any_in(&area.cells())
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
