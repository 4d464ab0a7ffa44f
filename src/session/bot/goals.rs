//! Where the bot wants to be.

use super::Habit;
use super::sighting::Sighting;
use crate::map::{Cell, CellSet};
use crate::rules::{FIELD_PX, FixtureKind, Power, seconds};
use crate::sim::tanks::route::{Chart, Route};
use crate::sim::tanks::{relays, sight};
use crate::sim::{Area, Chance, Dir, Fixture, Flag, Sub, Tank, Warning, WarningKind, px};

const DIG_COST: u8 = 10;
const FIRING_RANGE_PX: i32 = 190;
const BOSS_DISTANCE_PX: i32 = 80;
const LEAD_TICKS: i32 = 30;

/// With an objective to work at, it turns aside only for a foe that is this close.
const BOTHER_PX: i32 = 150;
/// It goes round to shoot a barrel, if that is no further than this in half cells.
const BARREL_COST: u16 = 24;
const BLAST_ROOM_PX: i32 = 15;
/// It keeps this far from a crate that it means to leave.
const CRATE_ROOM_PX: i32 = 5;
/// An enemy this close to the flag comes before any power-up.
const URGENT_PX: i32 = 170;
/// And one this close comes before scrap.
const DANGER_PX: i32 = 240;
/// A goalkeeper leaves its post only for an enemy this close to the flag.
const LEASH_PX: i32 = 230;
/// Against fewer foes than this it hunts instead of keeping goal.
const GOALKEEPING_FOES: usize = 3;
/// A foe that a partner is nearer to counts as this much further off.
const PARTNERS_FOE_PX: i32 = 110;

/// And an armoured one as this much.
const ARMOURED_FOE_PX: i32 = 90;
/// It makes for the middle this long before the field closes in, and keeps this far from the edge.
const FLEE_TICKS: u16 = seconds(3);
const EDGE_MARGIN_PX: i32 = 60;
const MOST_EDGE_PX: i32 = 240;

impl Sighting<'_> {
    /// The first of its aims that there is a way to. Once it is jammed, tanks count as walls.
    pub fn plan(&self, is_jammed: bool, chance: &mut Chance) -> Route {
        let chart = &self.chart(is_jammed);
        if let Some(route) = self.flee_closing_edge(chart) {
            return route;
        }
        if let Some(place) = self.place_to_block_shell()
            && let Some(route) = self.way_to(chart, chart.lattice.touching(place))
        {
            return route;
        }
        if let Some(route) = self.way_to_open_exit(chart)
            && !(is_jammed && route.is_done())
        {
            return route;
        }
        if self.has_habit(Habit::Camper) && !is_jammed {
            return self.way_to(chart, self.camp(chart)).unwrap_or_default();
        }
        let target = self.target();
        let may_stray = target.is_none_or(|foe| self.distance_from_harm(foe) > px(URGENT_PX));
        if may_stray && let Some(route) = self.fetch(chart) {
            return route;
        }
        if !is_jammed && let Some(route) = self.way_to_light_barrel(chart) {
            return route;
        }
        if !is_jammed && let Some(route) = self.way_to_throw_switch(chart) {
            return route;
        }
        let is_bothered = target.is_some_and(|foe| {
            foe.area.distance(self.me.area).min(self.distance_from_harm(foe)) < px(BOTHER_PX)
        });
        if !is_bothered
            && let Some(route) = self.way_to_objective(chart)
            && !(is_jammed && route.is_done())
        {
            return route;
        }
        if let Some(foe) = target
            && let Some(route) = self.attack(chart, foe)
            // Staying where it is would not end the jam.
            && !(is_jammed && route.is_done())
        {
            return route;
        }
        self.way_to(chart, self.post(chart, is_jammed, chance)).unwrap_or_default()
    }

    fn chart(&self, is_jammed: bool) -> Chart {
        let mut chart = Chart::new(self.grid(), self.me.area, self.me.power(), DIG_COST);
        let lattice = chart.lattice;
        if let Some(flag) = self.flag() {
            let mut house = CellSet::of(&flag.house.cells()) & self.grid().walls();
            house.insert_rect(&flag.area.cells());
            chart.bar(&house);
        }
        for fixture in self.fixtures() {
            let nodes = lattice.touching(fixture.area);
            match fixture.kind {
                FixtureKind::Barrel | FixtureKind::Factory => chart.open = chart.open - nodes,
                FixtureKind::Device(_) if fixture.is_solid() => chart.open = chart.open - nodes,
                FixtureKind::Crate(_) if !self.wants_crate(fixture) => {
                    let berth = lattice.touching(fixture.area.grown(px(CRATE_ROOM_PX)));
                    chart.avoided = chart.avoided | berth;
                    if !is_jammed && !berth.contains(lattice.node_of(self.me.area)) {
                        chart.open = chart.open - berth;
                    }
                }
                _ => {}
            }
        }
        chart.add_devices(self.fixtures().iter());
        let dangerous = self.burning | self.treacherous_ground();
        if !dangerous.is_empty() {
            chart.avoided = chart.avoided | (CellSet::ALL - lattice.room(&dangerous));
        }
        for area in self.hot_spots() {
            chart.avoided = chart.avoided | lattice.touching(area);
        }
        for other in self.other_tanks() {
            let nodes = lattice.obstructed_by(other.area, is_jammed);
            chart.avoided = chart.avoided | nodes;
            if is_jammed {
                chart.open = chart.open - nodes;
            }
        }
        chart
    }

    pub fn way_to(&self, chart: &Chart, goals: CellSet) -> Option<Route> {
        chart.route(self.me.area, self.me.dir, &goals)
    }

    fn flee_closing_edge(&self, chart: &Chart) -> Option<Route> {
        let round = self
            .round()
            .filter(|round| round.ticks_until_closing < FLEE_TICKS && !self.is_hoarding())?;
        let me = self.me.area;
        let edge = (round.closed + px(EDGE_MARGIN_PX)).min(px(MOST_EDGE_PX));
        let safe = Area::FIELD.grown(-edge);
        if safe.contains(Area::around(me.center(), 0)) {
            return None;
        }
        let depth = me.size[0].min(safe.size[0] / 2 - px(1));
        self.way_to(chart, chart.lattice.touching(safe.grown(-depth)))
    }

    pub fn is_prize_in_danger(&self) -> bool {
        self.foes.iter().any(|foe| self.distance_from_harm(foe) < px(DANGER_PX))
    }

    fn target(&self) -> Option<&Tank> {
        let is_in_reach =
            |foe: &Tank| !self.is_goalkeeper() || self.distance_from_harm(foe) < px(LEASH_PX);
        let worthwhile = self.quarry().filter(|foe| foe.shield_ticks == 0 && is_in_reach(foe));
        worthwhile.min_by_key(|foe| self.distance_from_harm(foe) + self.effort(foe))
    }

    /// How far a foe is from harming the flag or the convoy.
    fn distance_from_harm(&self, foe: &Tank) -> Sub {
        const ABOUT_TO_FIRE_PX: i32 = -200;
        const MUZZLE_REACH_PX: i32 = 4;
        const FACING_DIVISOR: Sub = 8;
        const IN_LINE_PERCENT: Sub = 75;
        let Some(flag) = self.flag() else {
            // Only a duellist has nothing better to do than to attack.
            let has_errands = self.rules.has_enemies() || self.rules.has_scrap();
            let unprized = if has_errands { px(FIELD_PX) } else { 0 };
            return self.convoy().map_or(unprized, |convoy| foe.area.distance(convoy.area));
        };
        let is_its_aim = |warning: &Warning| {
            warning.kind == WarningKind::AimAtFlag
                && warning.area.grown(px(MUZZLE_REACH_PX)).overlaps(foe.area)
        };
        let distance = foe.area.distance(flag.area);
        let muzzle = sight::muzzle(self.rules, foe.area, foe.dir);
        if self.warnings.iter().any(is_its_aim) {
            px(ABOUT_TO_FIRE_PX)
        } else if self.is_goalkeeper() && self.is_bound_for_flag(muzzle, foe.dir) {
            distance / FACING_DIVISOR
        } else if foe.area.is_in_line_with(flag.area) {
            distance * IN_LINE_PERCENT / 100
        } else {
            distance
        }
    }

    /// Its own way counts for two thirds. Foes that are nearer to a partner are left to them.
    fn effort(&self, foe: &Tank) -> Sub {
        let armour = if foe.is_armoured { px(ARMOURED_FOE_PX) } else { 0 };
        let own = foe.area.distance(self.me.area) * 2 / 3 + armour;
        if self.is_partner_nearer_to(foe.area) { own + px(PARTNERS_FOE_PX) } else { own }
    }

    fn attack(&self, chart: &Chart, foe: &Tank) -> Option<Route> {
        let target = self.after(foe, LEAD_TICKS);
        if foe.is_armoured
            && let Some(route) = self.way_to_shoot_round_a_corner(chart, target)
        {
            return Some(route);
        }
        let respect_px = if foe.crew.is_boss() { BOSS_DISTANCE_PX } else { 0 };
        let too_near = chart.lattice.touching(target.grown(px(respect_px)));
        self.way_to_shoot(chart, target, |dir| !foe.deflects(dir, self.me.power()), too_near)
    }

    /// To a safe open line if there is one, else any open line, else one through bricks, else one
    /// from any distance.
    pub fn way_to_shoot(
        &self,
        chart: &Chart,
        target: Area,
        is_good_dir: impl Fn(Dir) -> bool,
        too_near: CellSet,
    ) -> Option<Route> {
        let spots = |cover, range_px| {
            self.firing_spots(chart, target, &is_good_dir, cover, range_px) - too_near
        };
        let cover = self.grid().cover(Power::Plain) - *self.grid().barriers();
        let open = spots(self.grid().walls(), FIRING_RANGE_PX);
        self.way_to(chart, open - chart.avoided)
            .or_else(|| self.way_to(chart, open))
            .or_else(|| self.way_to_shoot_round_a_corner(chart, target))
            .or_else(|| self.way_to(chart, spots(cover, FIRING_RANGE_PX)))
            .or_else(|| self.way_to(chart, spots(cover, FIELD_PX)))
    }

    pub fn open_firing_spots(
        &self,
        chart: &Chart,
        target: Area,
        is_good_dir: impl Fn(Dir) -> bool,
    ) -> CellSet {
        self.firing_spots(chart, target, is_good_dir, self.grid().walls(), FIRING_RANGE_PX)
    }

    fn firing_spots(
        &self,
        chart: &Chart,
        target: Area,
        is_good_dir: impl Fn(Dir) -> bool,
        mut cover: CellSet,
        range_px: i32,
    ) -> CellSet {
        let is_screen = |fixture: &&Fixture| {
            let is_solid = fixture.is_solid() && fixture.kind != FixtureKind::Wreck;
            let is_relay = relays::mouth_of(fixture).is_some() && !fixture.area.overlaps(target);
            is_relay || (is_solid && fixture.area != target)
        };
        for screen in self.fixtures().iter().filter(is_screen) {
            cover.insert_rect(&screen.area.cells());
        }
        let core = sight::core_of(target);
        let is_good = |&dir: &Dir| is_good_dir(dir) && !self.is_bound_for_flag(core, dir);
        let lines = Dir::ALL.into_iter().filter(is_good).map(|dir| (core, dir));
        chart.lattice.firing_spots(lines, px(range_px), &cover)
    }

    fn way_to_light_barrel(&self, chart: &Chart) -> Option<Route> {
        let barrels = self.now.fixtures_of(FixtureKind::Barrel);
        let worthwhile = barrels.filter(|barrel| self.is_worth_lighting(barrel));
        let barrel = worthwhile.min_by_key(|barrel| barrel.area.distance(self.me.area))?;
        let mut spots = self.open_firing_spots(chart, barrel.area, |_| true);
        for blast in self.chain_from(barrel) {
            spots = spots - chart.lattice.touching(blast.grown(px(BLAST_ROOM_PX)));
        }
        let is_roadblock = self.roadblock() == Some(barrel.area);
        let route = self.way_to(chart, spots)?;
        (is_roadblock || route.cost <= BARREL_COST && !route.is_done()).then_some(route)
    }

    /// Before the flag if there is one. Otherwise the nearest nook, where foes can come from two
    /// sides at most.
    fn camp(&self, chart: &Chart) -> CellSet {
        let me = self.me.area;
        if let Some(flag) = self.flag() {
            let post = flag.house.ahead(flag.area.dir_to(Area::FIELD), me.size[0]);
            return chart.lattice.touching(post.middle());
        }
        let walls = self.grid().walls();
        let clear = chart.lattice.room(&walls);
        let is_nook = |&(x, y): &Cell| {
            let is_backed_across = !clear.contains((x - 1, y)) || !clear.contains((x + 1, y));
            is_backed_across && (!clear.contains((x, y - 1)) || !clear.contains((x, y + 1)))
        };
        (clear & chart.open).iter().filter(is_nook).collect()
    }

    /// Where any stray shell can fell the flag, chasing enemies loses more games than it wins.
    pub fn is_goalkeeper(&self) -> bool {
        let is_flag_frail = self.rules.flag().is_some_and(|flag| flag.warning_ticks.is_none());
        is_flag_frail && self.foes.len() >= GOALKEEPING_FOES
    }

    /// Where to stand to meet a shell that is bound for the flag, unless a partner is nearer.
    fn place_to_block_shell(&self) -> Option<Area> {
        if !self.is_goalkeeper() {
            return None;
        }
        let flag = self.flag()?;
        let shells = self.shells.iter();
        let threats = shells.filter(|shell| self.is_bound_for_flag(shell.area, shell.dir));
        let mut places = threats.map(|shell| {
            let before_house = shell.area.gap_to(flag.house, shell.dir) - self.me.area.size[0];
            shell.area.moved(shell.dir, before_house).middle()
        });
        places.find(|&place| !self.is_partner_nearer_to(place))
    }

    /// With nobody to attack it guards the flag or, where there is none, goes looking.
    fn post(&self, chart: &Chart, is_jammed: bool, chance: &mut Chance) -> CellSet {
        const ASIDE_PX: i32 = 90;
        const POST_SIZE_PX: i32 = 40;
        let side = if self.player.index().is_multiple_of(2) { Dir::Left } else { Dir::Right };
        let center = match self.flag() {
            Some(flag) if !is_jammed && self.is_goalkeeper() => {
                return CellSet::from_iter([chart.lattice.node_of(self.goal_post(flag, side))]);
            }
            Some(flag) if !is_jammed && self.foes.is_empty() => {
                let [x, y] = flag.area.moved(side, px(ASIDE_PX)).center();
                let to_middle = Area::FIELD.center()[1] - y;
                [x, y + to_middle / 3]
            }
            _ => Area::FIELD.size.map(|length| chance.within(0..=length)),
        };
        chart.lattice.touching(Area::around(center, px(POST_SIZE_PX)))
    }

    /// Beside the house if shells can come from that side, and otherwise above it.
    fn goal_post(&self, flag: &Flag, side: Dir) -> Area {
        const OPEN_LANE_PX: i32 = 40;
        const ELBOW_ROOM_PX: i32 = 5;
        let size = self.me.area.size[0];
        let outside = |dir: Dir| flag.area.moved(dir, flag.house.size[0] / 2 + size);
        let is_exposed = sight::is_clear(self.grid(), outside(side), side, px(OPEN_LANE_PX))
            && !self.grid().is_solid_in(&outside(side).grown(px(ELBOW_ROOM_PX)).cells());
        let center = outside(if is_exposed { side } else { Dir::Up }).center();
        Area::around(center, size).kept_inside(Area::FIELD)
    }
}
