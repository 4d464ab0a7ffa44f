//! What falls on the field by itself: a party's scrap and crates, and a hard arena's bombs and mines.

use super::Battlefield;
use super::fixtures::FixtureState;
use super::harm::Source;
use super::lattice::Lattice;
use super::scrap::Throw;
use crate::map::CellSet;
use crate::rules::{FixtureKind, Special};
use crate::sim::event::Log;
use crate::sim::{Area, Happening, px};

/// With this many on the field, no more crates fall.
const MOST_CRATES: usize = 3;
/// Nothing falls this close to the edge, or to where the field has closed in to.
const MARGIN_PX: i32 = 40;
/// Nor is a mine laid this close to a player.
const MINE_FREE_PX: i32 = 70;

impl Battlefield {
    pub(super) fn let_things_fall(&mut self, log: &mut Log) {
        let age_ticks = self.age_ticks(log);
        let is_due = |every_ticks: u16| age_ticks.is_multiple_of(every_ticks.into());
        if self.rules().hardship.shelling_ticks.is_some_and(is_due) {
            self.drop_bombs(self.player_tanks().count(), Source::Field);
        }
        let Some(drops) = self.rules().drops else { return };
        if is_due(drops.scrap_every_ticks)
            && let Some(place) = self.landing_place(CellSet::EMPTY)
        {
            self.scatter_scrap(place, 1, Throw::NEAR);
        }
        if is_due(drops.crate_every_ticks) {
            self.drop_crate(drops.specials, log);
        }
    }

    fn drop_crate(&mut self, specials: &[Special], log: &mut Log) {
        let crates = self.fixtures().filter(|lying| matches!(lying.kind, FixtureKind::Crate(_)));
        if crates.count() < MOST_CRATES
            && let Some(special) = self.chance.pick(specials)
            && let Some(place) = self.landing_place(CellSet::EMPTY)
        {
            self.add_fixture(FixtureState::new(FixtureKind::Crate(special), place));
            log.add(place, Happening::PickupAppeared);
        }
    }

    pub(super) fn lay_minefield(&mut self) {
        let mut near_players = CellSet::EMPTY;
        for tank in self.player_tanks() {
            near_players.insert_rect(&tank.area.grown(px(MINE_FREE_PX)).cells());
        }
        for _ in 0..self.rules().hardship.traps {
            if let Some(place) = self.landing_place(near_players) {
                self.add_fixture(FixtureState::new(FixtureKind::Trap, place));
            }
        }
    }

    fn landing_place(&mut self, barred: CellSet) -> Option<Area> {
        let lattice = Lattice::for_size(px(self.rules().pickup_px));
        let inner = Area::FIELD.grown(-self.mission.closed() - px(MARGIN_PX));
        let taken = barred | self.cells_under(|_| true);
        let places = self.places_for_pickups() & lattice.room(&taken) & lattice.touching(inner);
        Some(lattice.area_at(self.chance.cell(&places)?))
    }
}
