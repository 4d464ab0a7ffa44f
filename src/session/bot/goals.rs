//! Where the bot wants to be.

use super::sighting::Sighting;
use crate::map::CellSet;
use crate::rules::{FIELD_PX, PowerUp};
use crate::sim::tanks::route::{Chart, Route};
use crate::sim::tanks::sight;
use crate::sim::{Area, Chance, Crew, Dir, Player, Sub, Tank, WarningKind, px};

const DIG_COST: u8 = 10;
const FIRING_RANGE_PX: i32 = 190;
/// In half cells: the longest errand that a power-up is worth.
const PICKUP_COST: u16 = 56;
/// An enemy this close to the flag comes before any power-up.
const URGENT_PX: i32 = 170;
/// A goalkeeper leaves its post only for an enemy this close to the flag.
const LEASH_PX: i32 = 230;
const BOSS_DISTANCE_PX: i32 = 80;
const LEAD_TICKS: i32 = 30;

impl Sighting<'_> {
    /// The first of its aims that there is a way to. With `jammed`, other tanks count as walls.
    pub fn plan(&self, jammed: bool, chance: &mut Chance) -> Route {
        let (chart, quarry) = (&self.chart(jammed), self.quarry());
        let may_stray = quarry.is_none_or(|foe| self.calm(foe) > px(URGENT_PX));
        self.flee_closing_edge(chart)
            .or_else(|| self.way_to(chart, chart.lattice.touching(self.shell_to_block()?)))
            .or_else(|| may_stray.then(|| self.fetch_pickup(chart))?)
            .or_else(|| self.attack(chart, quarry?).filter(|route| !(jammed && route.is_done())))
            .or_else(|| self.way_to(chart, self.post(chart, jammed, chance)))
            .unwrap_or_default()
    }

    fn chart(&self, jammed: bool) -> Chart {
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
            let nodes = lattice.obstructed_by(other.area, jammed);
            chart.avoided = chart.avoided | nodes;
            if jammed {
                chart.open = chart.open - nodes;
            }
        }
        chart
    }

    fn way_to(&self, chart: &Chart, goals: CellSet) -> Option<Route> {
        chart.route(self.me.area, self.me.dir, &goals)
    }

    fn flee_closing_edge(&self, chart: &Chart) -> Option<Route> {
        let round = self.round().filter(|round| round.ticks_until_closing < 180)?;
        let (me, safe) = (self.me.area, Area::FIELD.grown(-(round.closed + px(60)).min(px(240))));
        if safe.contains(Area::around(me.center(), 0)) {
            return None;
        }
        let inside = safe.grown(-me.size[0].min(safe.size[0] / 2 - px(1)));
        self.way_to(chart, chart.lattice.touching(inside))
    }

    fn quarry(&self) -> Option<&Tank> {
        let is_worth_it = |foe: &&Tank| {
            foe.shield_ticks == 0 && (!self.is_goalkeeper() || self.calm(foe) < px(LEASH_PX))
        };
        self.foes.iter().filter(is_worth_it).min_by_key(|foe| self.calm(foe) + self.effort(foe))
    }

    /// The nearest that it wants, unless that is far off or the partner is nearer.
    fn fetch_pickup(&self, chart: &Chart) -> Option<Route> {
        let wanted = self.pickups.iter().filter(|pickup| self.wants(pickup.kind));
        let pickup =
            wanted.map(|pickup| pickup.area).min_by_key(|area| area.distance(self.me.area))?;
        let most_cost = if self.is_goalkeeper() { PICKUP_COST / 2 } else { PICKUP_COST };
        let distance = pickup.distance(self.me.area);
        if distance >= px(most_cost.into()) * 5
            || self.partner.is_some_and(|other| other.area.distance(pickup) < distance)
        {
            return None;
        }
        let route = self.way_to(chart, chart.lattice.touching(pickup.grown(-px(6))));
        route.filter(|route| route.cost <= most_cost)
    }

    /// To a safe open line if there is one, else any open line, else one through bricks, else one
    /// from any distance.
    fn attack(&self, chart: &Chart, foe: &Tank) -> Option<Route> {
        let steel = *self.grid().steel();
        let open = self.firing_spots(chart, foe, self.grid().walls(), FIRING_RANGE_PX);
        self.way_to(chart, open - chart.avoided)
            .or_else(|| self.way_to(chart, open))
            .or_else(|| self.way_to(chart, self.firing_spots(chart, foe, steel, FIRING_RANGE_PX)))
            .or_else(|| self.way_to(chart, self.firing_spots(chart, foe, steel, FIELD_PX)))
    }

    /// Where any stray shell can fell the flag, chasing enemies loses more games than it wins.
    fn is_goalkeeper(&self) -> bool {
        self.rules.flag().is_some_and(|flag| flag.warning_ticks.is_none()) && self.foes.len() > 2
    }

    /// Where to stand to meet a shell that is bound for the flag, unless the partner is nearer.
    fn shell_to_block(&self) -> Option<Area> {
        let flag = self.flag().filter(|_| self.is_goalkeeper())?;
        let bound = self
            .shells
            .iter()
            .filter(|shell| sight::endangers(self.grid(), Some(flag), shell.area, shell.dir));
        let mut ends = bound.map(|shell| {
            let before_house = shell.area.gap_to(flag.house, shell.dir) - self.me.area.size[0];
            Area::around(shell.area.moved(shell.dir, before_house).center(), 2)
        });
        ends.find(|end| {
            self.partner
                .is_none_or(|other| other.area.distance(*end) >= self.me.area.distance(*end))
        })
    }

    /// How far a foe is from harming the flag.
    fn calm(&self, foe: &Tank) -> Sub {
        let Some(flag) = self.flag() else { return 0 };
        let aims = self.warnings.iter().filter(|warning| warning.kind == WarningKind::AimAtFlag);
        if aims.into_iter().any(|aim| aim.area.grown(px(4)).overlaps(foe.area)) {
            return -px(200);
        }
        let gun = sight::muzzle(self.rules, foe.area, foe.dir);
        if self.is_goalkeeper() && sight::endangers(self.grid(), Some(flag), gun, foe.dir) {
            return foe.area.distance(flag.area) / 8;
        }
        let in_line = foe.area.is_in_line_with(flag.area);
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

    fn firing_spots(
        &self,
        chart: &Chart,
        foe: &Tank,
        mut cover: CellSet,
        range_px: i32,
    ) -> CellSet {
        let target = self.after(foe, LEAD_TICKS);
        if let Some(flag) = self.flag() {
            cover.insert_rect(&flag.area.cells());
        }
        let respect_px = if foe.crew.is_boss() { BOSS_DISTANCE_PX } else { 0 };
        let core = target.grown(-px(3));
        let dirs = Dir::ALL.into_iter().filter(|&dir| {
            !foe.deflects(dir, self.me.mighty)
                && !sight::endangers(self.grid(), self.flag(), core, dir)
        });
        chart.lattice.firing_spots(dirs.map(|dir| (core, dir)), px(range_px), &cover)
            - chart.lattice.touching(target.grown(px(respect_px)))
    }

    /// With nobody to attack it guards the flag or, where there is none, goes looking.
    fn post(&self, chart: &Chart, jammed: bool, chance: &mut Chance) -> CellSet {
        let side = if self.me.crew == Crew::Player(Player::One) { Dir::Left } else { Dir::Right };
        let center = match self.flag().filter(|_| !jammed) {
            Some(flag) if self.is_goalkeeper() => {
                let out =
                    |dir: Dir| flag.area.moved(dir, flag.house.size[0] / 2 + self.me.area.size[0]);
                let is_exposed = sight::is_clear(self.grid(), out(side), side, px(40))
                    && !self.grid().is_solid_in(&out(side).grown(px(5)).cells());
                let post = out(if is_exposed { side } else { Dir::Up }).center();
                let post = Area::around(post, self.me.area.size[0]).kept_inside(Area::FIELD);
                return CellSet::from_iter([chart.lattice.node_of(post)]);
            }
            Some(flag) if self.foes.is_empty() => {
                let [x, y] = flag.area.moved(side, px(90)).center();
                [x, y + (Area::FIELD.center()[1] - y) / 3]
            }
            _ => [0, 1].map(|_| chance.within(0..=Area::FIELD.size[0])),
        };
        chart.lattice.touching(Area::around(center, px(40)))
    }
}
