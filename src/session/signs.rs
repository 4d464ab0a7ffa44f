//! The signs of a good stage, read from what a match shows. `docs/balance.md` explains them.

use std::collections::{BTreeMap, HashMap, VecDeque};

use serde::Serialize;

use crate::rules::{FixtureKind, Hazard, TILE_PX, TankKind};
use crate::sim::tanks::{relays, sight};
use crate::sim::{Area, Battle, ConvoyState, Crew, Event, Happening, ObjectiveState, px};

/// 0.4 s.
const WARNING_TICKS: usize = 24;
const DOOR_PX: i32 = 3 * TILE_PX;
/// A shell threatens all that it would reach in this long.
const THREAT_TICKS: i32 = 2 * WARNING_TICKS as i32;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Signs {
    /// The enemies on the field, added up over every tick.
    pub enemy_ticks: u32,
    pub enemies_destroyed: u32,
    /// Within three tiles of where the victim entered.
    pub door_kills: u32,
    /// The longest time without a hit, a pickup or progress.
    pub longest_lull_ticks: u32,
    pub hits_taken: u32,
    /// Where nothing had threatened that place 0.4 s before.
    pub unwarned_hits: u32,
    /// By hazard.
    pub tricks: BTreeMap<Hazard, u32>,
    pub best_combo: u8,
    pub feat_met: bool,
}

#[derive(Default)]
pub struct Watcher {
    pub signs: Signs,
    lull_ticks: u32,
    /// By tank id. Guards have none.
    entries: HashMap<u16, Area>,
    /// Oldest first.
    past: VecDeque<Battle>,
}

impl Watcher {
    pub fn watch(&mut self, battle: &Battle, events: &[Event]) {
        for tank in battle.tanks.iter().filter(|tank| !tank.crew.is_player()) {
            self.signs.enemy_ticks += 1;
            if tank.entering_ticks > 0 {
                self.entries.entry(tank.id).or_insert(tank.area);
            }
        }
        let is_won = events.iter().any(|event| matches!(event.what, Happening::Over(_)));
        for event in events {
            self.note(event, is_won);
        }
        let has_life = is_progressing(battle) || events.iter().any(|event| ends_lull(event.what));
        self.lull_ticks = if has_life { 0 } else { self.lull_ticks + 1 };
        self.signs.longest_lull_ticks = self.signs.longest_lull_ticks.max(self.lull_ticks);
        self.signs.feat_met = battle.feat.is_met();
        if self.past.len() == WARNING_TICKS {
            self.past.pop_front();
        }
        self.past.push_back(battle.clone());
    }

    fn note(&mut self, event: &Event, is_last_tick: bool) {
        let signs = &mut self.signs;
        match event.what {
            // Those that are blown up at a victory were not shot.
            Happening::Destroyed { crew: Crew::Enemy(_), points: 0 } if is_last_tick => {}
            Happening::Destroyed { crew: Crew::Enemy(kind), .. } => {
                self.note_kill(kind, event.area)
            }
            Happening::Destroyed { crew: Crew::Player(_), .. }
            | Happening::Dented { crew: Crew::Player(_) } => {
                let was_warned = self.past.front().is_some_and(|then| threatens(then, event.area));
                signs.hits_taken += 1;
                signs.unwarned_hits += u32::from(!was_warned);
            }
            Happening::Trick { hazard } => *signs.tricks.entry(hazard).or_default() += 1,
            Happening::Combo { count } => signs.best_combo = signs.best_combo.max(count),
            _ => {}
        }
    }

    fn note_kill(&mut self, kind: TankKind, place: Area) {
        self.signs.enemies_destroyed += 1;
        let tanks = self.past.back().map_or(&[][..], |before| &before.tanks);
        let alike = tanks.iter().filter(|tank| tank.crew == Crew::Enemy(kind));
        let victim = alike.min_by_key(|tank| tank.area.distance(place));
        if let Some(entry) = victim.and_then(|victim| self.entries.get(&victim.id)) {
            let door = Area::around(entry.center(), px(2 * DOOR_PX));
            self.signs.door_kills += u32::from(place.middle().touches_disc(door));
        }
    }
}

fn ends_lull(what: Happening) -> bool {
    matches!(
        what,
        Happening::Dented { .. }
            | Happening::Destroyed { .. }
            | Happening::Struck { .. }
            | Happening::Razed { .. }
            | Happening::PickupTaken { .. }
            | Happening::CrateTaken { .. }
            | Happening::ScrapTaken { .. }
    )
}

fn is_progressing(battle: &Battle) -> bool {
    matches!(battle.objective, ObjectiveState::Escort(escort) if escort.state == ConvoyState::Rolling)
}

/// Whether anything that could be seen pointed at `place`.
fn threatens(battle: &Battle, place: Area) -> bool {
    let hostile = battle.shells.iter().filter(|shell| !shell.crew.is_player());
    let shells = hostile.flat_map(|shell| {
        let range = |_, _| shell.speed * THREAT_TICKS;
        relays::trace(shell.area, shell.dir, battle.fixtures.iter(), range)
    });
    let shells = shells.map(|leg| leg.path());
    let aiming = battle.tanks.iter().filter(|tank| tank.is_aiming || tank.is_charging());
    let guns = aiming.map(|tank| {
        let range = sight::clear_range(&battle.grid, tank.area.middle(), tank.dir, i32::MAX);
        tank.area.swept(tank.dir, range)
    });
    let warned = battle.warnings.iter().map(|warning| warning.area);
    let sliding = battle.fixtures_of(FixtureKind::Barrel).filter(|barrel| barrel.speed > 0);
    let barrels = sliding.map(|b| b.blast_disc().swept(b.dir, b.speed * THREAT_TICKS));
    let burning = battle.fire.smouldering | battle.fire.blazing | *battle.grid.cracked();
    shells.chain(guns).chain(warned).chain(barrels).any(|threat| threat.overlaps(place))
        || burning.any_in(&place.cells())
}
