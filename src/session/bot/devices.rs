//! Using what a map places: shots round corners, switches, and blocks.

use super::sighting::Sighting;
use crate::map::CellSet;
use crate::rules::{DeviceKind, FixtureKind};
use crate::sim::tanks::relays::{self, Leg};
use crate::sim::tanks::route::{Chart, Route};
use crate::sim::tanks::sight;
use crate::sim::{Area, Dir, Fixture, px};

/// From a shot at a switch until its device acts.
const SWITCH_LEAD_TICKS: i32 = 60;
/// It goes round to shoot a switch, if that is no further than this in half cells.
const SWITCH_COST: u16 = 30;
const BOWLING_RANGE_PX: i32 = 300;
/// It keeps this far from a mirror or a teleporter that it fires into.
const RELAY_ROOM_PX: i32 = 5;

impl Sighting<'_> {
    fn devices(&self, kind: DeviceKind) -> impl Iterator<Item = &Fixture> {
        self.now.fixtures_of(FixtureKind::Device(kind))
    }

    pub fn is_relayed_within(&self, dir: Dir, range: i32) -> bool {
        relays::next(self.muzzle(dir), dir, range, self.fixtures().iter()).is_some()
    }

    /// Those after the first, for a shell that starts as `shell`.
    fn later_legs(&self, shell: Area, dir: Dir) -> impl Iterator<Item = Leg> {
        relays::line_of_fire(self.grid(), shell, dir, self.fixtures().iter()).into_iter().skip(1)
    }

    pub fn shot_round_a_corner(&self) -> Option<Dir> {
        self.fixtures().iter().find_map(relays::mouth_of)?;
        let meets_target = |leg: Leg| {
            let path = leg.path().swept(leg.dir, 1);
            let ticks = leg.length / self.rules.player.shell_px_s;
            let mut foes = self.quarry().filter(|foe| !foe.deflects(leg.dir, self.me.power()));
            foes.any(|foe| self.after(foe, ticks).overlaps(path))
                || self.factories().any(|factory| factory.area.overlaps(path))
        };
        Dir::ALL.into_iter().find(|&dir| self.later_legs(self.muzzle(dir), dir).any(meets_target))
    }

    /// To where a shell into a mirror or a teleporter would come to `target`.
    pub fn way_to_shoot_round_a_corner(&self, chart: &Chart, target: Area) -> Option<Route> {
        let mut spots = CellSet::EMPTY;
        for relay in self.fixtures() {
            let Some(mouth) = relays::mouth_of(relay) else { continue };
            let leads_to_target = |dir: Dir| {
                let outside = mouth.middle().moved(dir, -mouth.size[0] / 2 - px(1));
                self.later_legs(outside, dir)
                    .any(|leg| leg.path().swept(leg.dir, 1).overlaps(target))
            };
            let too_near = chart.lattice.touching(relay.area.grown(px(RELAY_ROOM_PX)));
            spots = spots | (self.open_firing_spots(chart, mouth, leads_to_target) - too_near);
        }
        self.way_to(chart, spots - chart.avoided).or_else(|| self.way_to(chart, spots))
    }

    pub fn shot_at_switch(&self) -> Option<Dir> {
        Dir::ALL.into_iter().find(|&dir| {
            let first = self.fixture_in_line(dir);
            first.is_some_and(|(switch, _)| self.is_worth_throwing(switch)) && self.may_fire(dir)
        })
    }

    pub fn way_to_throw_switch(&self, chart: &Chart) -> Option<Route> {
        let mut spots = CellSet::EMPTY;
        for switch in
            self.devices(DeviceKind::Switch).filter(|switch| self.is_worth_throwing(switch))
        {
            spots = spots | self.open_firing_spots(chart, switch.area, |_| true);
        }
        self.way_to(chart, spots).filter(|route| route.cost <= SWITCH_COST && !route.is_done())
    }

    fn is_worth_throwing(&self, switch: &Fixture) -> bool {
        if !switch.is_device(DeviceKind::Switch) || switch.timer.is_some() {
            return false;
        }
        let mut linked = self.fixtures().iter().filter(|device| device.link == switch.link);
        let has_friend_on = |device: &Fixture| {
            let mut friends = self.partners.iter().chain([&self.me]);
            is_trap(device) && friends.any(|friend| friend.area.overlaps(device.area))
        };
        !linked.clone().any(has_friend_on) && linked.any(|device| self.would_serve(device))
    }

    fn would_serve(&self, device: &Fixture) -> bool {
        let is_on_it = |foe: Area| device.area.overlaps(foe.middle());
        let mut foes_soon = self.quarry().map(|foe| self.after(foe, SWITCH_LEAD_TICKS));
        if is_trap(device) || device.is_device(DeviceKind::Belt) {
            return foes_soon.any(is_on_it);
        }
        let standing = self.quarry().filter(|foe| foe.crew.is_boss()).map(|boss| boss.area);
        let mut goals = standing.chain(self.factories().map(|factory| factory.area));
        if device.is_device(DeviceKind::Mirror) {
            return goals.any(|goal| goal.is_in_line_with(device.area.middle()))
                && self.shot_round_a_corner().is_none();
        }
        let has_convoy = self.convoy().is_some_and(|convoy| {
            convoy.area.ahead(convoy.dir, convoy.area.size[0]).overlaps(device.area)
        });
        device.is_device(DeviceKind::Gate) && device.is_on && (has_convoy || goals.next().is_some())
    }

    /// At a block that has a foe beyond it.
    pub fn shot_at_block(&self) -> Option<Dir> {
        Dir::ALL.into_iter().find(|&dir| {
            let Some((block, _)) = self.fixture_in_line(dir) else { return false };
            if !block.is_device(DeviceKind::Block) || block.speed > 0 {
                return false;
            }
            let range = sight::room_ahead(self.grid(), block.area, dir, px(BOWLING_RANGE_PX));
            self.quarry().any(|foe| foe.area.overlaps(block.area.ahead(dir, range)))
        })
    }

    /// Where it would rather not drive or stand.
    pub fn treacherous_ground(&self) -> CellSet {
        let mut ground = if self.me.mighty { *self.grid().thin_ice() } else { CellSet::EMPTY };
        for fixture in self.fixtures() {
            if fixture.kind == FixtureKind::Trap {
                ground.insert_rect(&fixture.area.cells().grown(1));
            } else if fixture.is_device(DeviceKind::Crusher)
                || fixture.is_device(DeviceKind::Teleporter)
            {
                ground.insert_rect(&fixture.area.cells());
            }
        }
        ground
    }
}

/// Whether its switch makes it harm whoever is on it.
fn is_trap(device: &Fixture) -> bool {
    matches!(
        device.kind,
        FixtureKind::Device(DeviceKind::Drawbridge | DeviceKind::Portcullis | DeviceKind::Crusher)
    )
}
