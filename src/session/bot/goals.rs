//! Where the bot wants to be.

use super::sighting::Sighting;
use crate::map::CellSet;
use crate::rules::PowerUp;
use crate::sim::tanks::route::{Chart, Route};
use crate::sim::tanks::sight;
use crate::sim::{Area, Chance, Dir, Sub, Tank, WarningKind, px};

const DIG_COST: u8 = 10;
const FIRING_RANGE_PX: i32 = 190;
/// In half cells: the longest errand that a power-up is worth.
const PICKUP_COST: u16 = 56;
/// An enemy this close to the flag comes before any power-up.
const URGENT_PX: i32 = 170;
const LEAD_TICKS: i32 = 30;

impl Sighting<'_> {
    /// With `jammed`, other tanks count as walls.
    pub fn plan(&self, jammed: bool, chance: &mut Chance) -> Route {
        let me = self.me;
        let mut chart = Chart::new(self.grid(), me.area, me.mighty, None, DIG_COST);
        let lattice = chart.lattice;
        if let Some(flag) = self.flag() {
            let mut house = CellSet::of(&flag.house.cells()) & self.grid().walls();
            house.insert_rect(&flag.area.cells());
            chart.open = chart.open & lattice.room(&house);
        }
        for area in self.hot_spots() {
            chart.avoided = chart.avoided | lattice.touching(area);
        }
        for other in self.foes.iter().chain(&self.partner) {
            let nodes = lattice.touching(other.area.grown(-px(3)));
            chart.avoided = chart.avoided | nodes;
            if jammed {
                chart.open = chart.open - nodes;
            }
        }
        let route = |goals: CellSet| chart.route(me.area, me.dir, &goals);

        if let Some(round) = self.round().filter(|round| round.ticks_until_closing < 180) {
            let safe = Area::FIELD.grown(-(round.closed + px(60)).min(px(240)));
            if !safe.contains(Area::around(me.area.center(), 0)) {
                let inside =
                    lattice.touching(safe.grown(-me.area.size[0].min(safe.size[0] / 2 - px(1))));
                if let Some(route) = route(inside) {
                    return route;
                }
            }
        }
        let quarry = self.foes.iter().min_by_key(|foe| self.calm(foe) + self.effort(foe));
        let wanted = self.pickups.iter().filter(|pickup| self.wants(pickup.kind));
        if quarry.is_none_or(|foe| self.calm(foe) > px(URGENT_PX))
            && let Some(pickup) = wanted.min_by_key(|pickup| pickup.area.distance(me.area))
            && pickup.area.distance(me.area) < px(PICKUP_COST.into()) * 5
            && self.partner.is_none_or(|other| {
                other.area.distance(pickup.area) >= me.area.distance(pickup.area)
            })
            && let Some(route) =
                route(lattice.touching(pickup.area.grown(-px(6)))).filter(|r| r.cost <= PICKUP_COST)
        {
            return route;
        }
        let attack = quarry.and_then(|foe| {
            let open = self.firing_spots(&chart, foe, self.grid().walls());
            let covered = || self.firing_spots(&chart, foe, *self.grid().steel());
            route(open - chart.avoided).or_else(|| route(open)).or_else(|| route(covered()))
        });
        attack
            .filter(|route| !(jammed && route.is_done()))
            .or_else(|| route(self.post(&chart, jammed, chance)))
            .unwrap_or_default()
    }

    /// How far a foe is from harming the flag.
    fn calm(&self, foe: &Tank) -> Sub {
        let Some(flag) = self.flag() else { return 0 };
        let aims = self.warnings.iter().filter(|warning| warning.kind == WarningKind::AimAtFlag);
        if aims.into_iter().any(|aim| aim.area.grown(px(4)).overlaps(foe.area)) {
            return -px(200);
        }
        let in_line = (0..2).any(|axis| foe.area.overlaps_on(flag.area, axis));
        foe.area.distance(flag.area) * if in_line { 3 } else { 4 } / 4
    }

    /// Foes that are nearer to the partner are left to them.
    fn effort(&self, foe: &Tank) -> Sub {
        let own = foe.area.distance(self.me.area);
        let theirs = self.partner.map_or(Sub::MAX, |partner| foe.area.distance(partner.area));
        own * 2 / 3 + if theirs < own { px(110) } else { 0 }
    }

    fn wants(&self, kind: PowerUp) -> bool {
        let (sizes, size_px) = (self.rules.sizes, self.me.area.width_px());
        match kind {
            PowerUp::Grow => sizes.mighty_px.is_some() && !self.me.mighty,
            PowerUp::Shrink => sizes.mighty_px.is_none() && size_px > self.rules.player.size_px,
            PowerUp::Life => self.lives < PowerUp::MOST_LIVES,
            _ => true,
        }
    }

    fn firing_spots(&self, chart: &Chart, foe: &Tank, mut cover: CellSet) -> CellSet {
        let target = self.after(foe, LEAD_TICKS);
        if let Some(flag) = self.flag() {
            cover.insert_rect(&flag.area.cells());
        }
        let core = target.grown(-px(3));
        let dirs = Dir::ALL.into_iter().filter(|&dir| {
            !self.is_shielded(foe, dir) && !sight::endangers(self.grid(), self.flag(), core, dir)
        });
        let spots =
            dirs.map(|dir| chart.lattice.firing_spots(core, dir, px(FIRING_RANGE_PX), &cover));
        spots.fold(CellSet::EMPTY, |all, spots| all | spots) - chart.lattice.touching(target)
    }

    /// With nobody to attack it guards the flag or, where there is none, goes looking.
    fn post(&self, chart: &Chart, jammed: bool, chance: &mut Chance) -> CellSet {
        let center = match self.flag().filter(|_| !jammed && self.foes.is_empty()) {
            Some(flag) => {
                let side = if self.me.crew.player().is_some_and(|player| player.index() == 0) {
                    -1
                } else {
                    1
                };
                let [x, y] = flag.area.center();
                [x + side * px(90), y + (Area::FIELD.center()[1] - y) / 2]
            }
            None => [0, 1].map(|_| chance.within(0..=Area::FIELD.size[0])),
        };
        chart.lattice.touching(Area::around(center, px(40)))
    }
}
