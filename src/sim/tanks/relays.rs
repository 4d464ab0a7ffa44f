//! Mirrors and teleporters pass on whatever flies or slides into them. Shells, the rail, wrecks,
//! enemies' aim and the bot all follow them here.

use arrayvec::ArrayVec;

use super::sight;
use crate::map::Grid;
use crate::rules::{DeviceKind, FixtureKind, Hazard};
use crate::sim::{Area, Dir, Fixture, Sub, px};

/// Nothing is passed on more often than this, so nothing goes round for ever.
pub const MOST_RELAYS: usize = 6;
/// A teleporter takes what comes this far onto it.
const PAD_RIM_PX: i32 = 8;

/// Where something goes on from.
#[derive(Clone, Copy, Debug)]
pub struct Exit {
    pub area: Area,
    pub dir: Dir,
    pub via: Hazard,
}

/// One straight part of a line of fire.
#[derive(Clone, Copy, Debug)]
pub struct Leg {
    /// The shell, at its beginning.
    pub start: Area,
    pub dir: Dir,
    pub length: Sub,
    /// The first has none.
    pub via: Option<Hazard>,
}

pub type Line = ArrayVec<Leg, { MOST_RELAYS + 1 }>;

impl Leg {
    pub fn path(&self) -> Area {
        self.start.swept(self.dir, self.length)
    }
}

/// The part of a mirror or a teleporter that takes things in.
pub fn mouth_of(fixture: &Fixture) -> Option<Area> {
    match fixture.kind {
        FixtureKind::Device(DeviceKind::Mirror) => Some(fixture.area),
        FixtureKind::Device(DeviceKind::Teleporter) => Some(fixture.area.grown(-px(PAD_RIM_PX))),
        _ => None,
    }
}

pub fn twin_of<'a>(
    pad: &Fixture,
    mut fixtures: impl Iterator<Item = &'a Fixture>,
) -> Option<&'a Fixture> {
    fixtures
        .find(|other| other.kind == pad.kind && other.link == pad.link && other.area != pad.area)
}

/// The way that something leaves a mirror which it met going in `dir`.
fn turned_by(mirror: &Fixture, dir: Dir) -> Dir {
    let leans_right = mirror.dir.axis() == 1;
    let is_upright = dir.axis() == 1;
    if leans_right == is_upright { dir.clockwise() } else { dir.clockwise().opposite() }
}

/// Where `body` leaves `relay`.
pub fn exit_from<'a>(
    relay: &Fixture,
    body: Area,
    dir: Dir,
    fixtures: impl Iterator<Item = &'a Fixture>,
) -> Option<Exit> {
    let centred_on = |fixture: &Fixture| Area::around(fixture.area.center(), body.size[0]);
    if relay.kind == FixtureKind::Device(DeviceKind::Mirror) {
        return Some(Exit {
            area: centred_on(relay),
            dir: turned_by(relay, dir),
            via: Hazard::Mirror,
        });
    }
    Some(Exit { area: centred_on(twin_of(relay, fixtures)?), dir, via: Hazard::Teleporter })
}

/// The first relay within `range` of a shell: how far off it is, and where the shell leaves it. One
/// that the shell is in already has had its turn.
pub fn next<'a>(
    shell: Area,
    dir: Dir,
    range: Sub,
    fixtures: impl Iterator<Item = &'a Fixture> + Clone,
) -> Option<(Sub, Exit)> {
    let distance_to = |relay: &Fixture| {
        let mouth = mouth_of(relay).filter(|mouth| !mouth.overlaps(shell))?;
        sight::range_to(shell, dir, mouth).filter(|&distance| distance < range)
    };
    let ahead = fixtures.clone().filter_map(|relay| Some((distance_to(relay)?, relay)));
    let (distance, relay) = ahead.min_by_key(|&(distance, _)| distance)?;
    Some((distance, exit_from(relay, shell, dir, fixtures)?))
}

/// A whole line of fire. `range_of` says how far each leg would go if it met no relay.
pub fn trace<'a>(
    shell: Area,
    dir: Dir,
    fixtures: impl Iterator<Item = &'a Fixture> + Clone,
    range_of: impl Fn(Area, Dir) -> Sub,
) -> Line {
    let mut line = Line::new();
    let mut leg = Leg { start: shell, dir, length: 0, via: None };
    loop {
        let range = range_of(leg.start, leg.dir);
        let relayed = next(leg.start, leg.dir, range, fixtures.clone());
        line.push(Leg { length: relayed.map_or(range, |(distance, _)| distance), ..leg });
        let Some((_, exit)) = relayed.filter(|_| !line.is_full()) else { return line };
        leg = Leg { start: exit.area, dir: exit.dir, length: 0, via: Some(exit.via) };
    }
}

/// A shell's line of fire, as far as the first wall or solid thing.
pub fn line_of_fire<'a>(
    grid: &Grid,
    shell: Area,
    dir: Dir,
    fixtures: impl Iterator<Item = &'a Fixture> + Clone,
) -> Line {
    trace(shell, dir, fixtures.clone(), |shell, dir| {
        let stops = fixtures.clone().filter(|fixture| fixture.kind.rules().stops_enemy_shells);
        let ranges = stops.filter_map(|fixture| sight::range_to(shell, dir, fixture.area));
        sight::clear_range(grid, shell, dir, ranges.min().unwrap_or(Sub::MAX))
    })
}
