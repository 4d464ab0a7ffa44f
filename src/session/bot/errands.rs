//! What the bot fetches, and what the objective asks of it.

use super::Habit;
use super::sighting::Sighting;
use crate::map::CellSet;
use crate::rules::{Band, CELL_PX, Contest, FixtureKind, PowerUp, Special};
use crate::sim::tanks::route::{Chart, Route};
use crate::sim::{Area, ConvoyState, Escort, Fixture, ObjectiveState, px};

/// In half cells: the longest errand that each is worth.
const PICKUP_COST: u16 = 56;
const SCRAP_COST: u16 = 32;
const HOARD_COST: u16 = 90;
const CRATE_COST: u16 = 70;
/// It drives this far onto a thing, to be sure of it.
const OVERLAP_PX: i32 = 6;
/// It keeps this much nearer to the convoy than it must.
const ESCORT_MARGIN_PX: i32 = 45;
/// It leaves scrap that lies further than this from the convoy.
const CONVOY_LEASH_PX: i32 = 150;
/// How far ahead of the convoy it looks for what is in the way.
const ROADBLOCK_PX: i32 = 10;

impl Sighting<'_> {
    /// A crate, a power-up or scrap, if one is near enough.
    pub fn fetch(&self, chart: &Chart) -> Option<Route> {
        let crates = self.fixtures().iter().filter(|fixture| self.wants_crate(fixture));
        let pickups = self.pickups.iter().filter(|pickup| self.wants(pickup.kind));
        let pickup_cost = if self.is_goalkeeper() { PICKUP_COST / 2 } else { PICKUP_COST };
        let scrap_cost = if self.is_hoarding() { HOARD_COST } else { SCRAP_COST };
        let inner = |area: Area| area.grown(-px(OVERLAP_PX));
        self.fetch_nearest(chart, crates.map(|fixture| inner(fixture.area)), CRATE_COST)
            .or_else(|| self.fetch_nearest(chart, pickups.map(|p| inner(p.area)), pickup_cost))
            .or_else(|| self.fetch_nearest(chart, self.wanted_scrap(), scrap_cost))
    }

    /// Unless that is far off, or a partner is nearer.
    fn fetch_nearest(
        &self,
        chart: &Chart,
        things: impl Iterator<Item = Area>,
        most_cost: u16,
    ) -> Option<Route> {
        let thing = things.min_by_key(|thing| thing.distance(self.me.area))?;
        let furthest = i32::from(most_cost) * px(CELL_PX) / 2;
        if thing.distance(self.me.area) >= furthest || self.is_partner_nearer_to(thing) {
            return None;
        }
        self.way_to(chart, chart.lattice.touching(thing)).filter(|route| route.cost <= most_cost)
    }

    fn wants(&self, kind: PowerUp) -> bool {
        let is_oversized = self.me.area.width_px() > self.rules.player.size_px;
        match kind {
            PowerUp::Grow => self.rules.has_scrap() && !self.me.mighty,
            PowerUp::Shrink => !self.rules.has_scrap() && is_oversized,
            PowerUp::Life => self.lives < PowerUp::MOST_LIVES,
            _ => true,
        }
    }

    /// It trades only its dash, and only once no partner still has theirs.
    pub fn wants_crate(&self, fixture: &Fixture) -> bool {
        let FixtureKind::Crate(special) = fixture.kind else { return false };
        let has_dash = self.kit.is_some_and(|kit| kit.special == Special::Dash);
        has_dash
            && special != Special::Dash
            && fixture.timer.is_none()
            && !self.has_partner_with_dash()
    }

    fn wanted_scrap(&self) -> impl Iterator<Item = Area> {
        let has_room = self.kit.is_some_and(|kit| kit.scrap < Band::Large.rules().middle_scrap);
        let is_wanted = (has_room || self.is_hoarding())
            && !self.has_habit(Habit::Aloof)
            && !self.is_prize_in_danger();
        let is_on_the_way = |piece: &Area| {
            self.convoy().is_none_or(|convoy| convoy.area.distance(*piece) < px(CONVOY_LEASH_PX))
        };
        self.scrap.iter().filter(move |_| is_wanted).map(|piece| piece.area).filter(is_on_the_way)
    }

    pub fn is_hoarding(&self) -> bool {
        self.round().is_some_and(|round| round.contest == Contest::Hoard)
    }

    pub fn factories(&self) -> impl Iterator<Item = &Fixture> {
        self.now.fixtures_of(FixtureKind::Factory)
    }

    pub fn convoy(&self) -> Option<&Fixture> {
        self.now.fixtures_of(FixtureKind::Convoy).next()
    }

    pub fn is_with_working_convoy(&self) -> bool {
        matches!(
            self.now.objective,
            ObjectiveState::Escort(Escort { state: ConvoyState::Loading { .. }, .. })
        )
    }

    /// What is just ahead of a convoy that cannot go on. It aims at a piece of it.
    pub fn roadblock(&self) -> Option<Area> {
        let ObjectiveState::Escort(Escort { state: ConvoyState::Blocked, .. }) = self.now.objective
        else {
            return None;
        };
        let convoy = self.convoy()?;
        let ahead = convoy.area.ahead(convoy.dir, px(ROADBLOCK_PX));
        match (self.grid().walls() - *self.grid().barriers()).extent_in(&ahead.cells()) {
            Some(bricks) => Some(Area::of_cells(&bricks)),
            None => {
                Some(self.fixtures().iter().find(|f| f.is_solid() && f.area.overlaps(ahead))?.area)
            }
        }
    }

    pub fn way_to_open_exit(&self, chart: &Chart) -> Option<Route> {
        let exit = self.now.fixtures_of(FixtureKind::Exit).find(|exit| exit.timer.is_none())?;
        self.way_to(
            chart,
            CellSet::from_iter([chart
                .lattice
                .node_of(Area::around(exit.area.center(), self.me.area.size[0]))]),
        )
    }

    /// To where it can work at the objective.
    pub fn way_to_objective(&self, chart: &Chart) -> Option<Route> {
        let nearest_factory = self.factories().min_by_key(|f| f.area.distance(self.me.area));
        if let Some(target) = nearest_factory.map(|factory| factory.area).or(self.roadblock()) {
            return self.way_to_shoot(chart, target, |_| true, CellSet::EMPTY);
        }
        let convoy = self.convoy()?;
        let soon = convoy.area.moved(convoy.dir, convoy.speed * self.skill.reaction_ticks as i32);
        let beside = soon.middle().grown(px(Escort::NEAR_PX - ESCORT_MARGIN_PX));
        self.way_to(chart, chart.lattice.touching(beside))
    }
}
