//! The same map, turned or mirrored.

use super::{CellSet, Device, Grid, Map, Placed, Prop, PropKind, Road};
use crate::rules::{CELLS, DeviceKind, Dir, FIELD_PX, FixtureKind, Spot, Terrain};

/// One of the eight ways to lay a square down. The axes are swapped first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turn {
    pub swaps_axes: bool,
    /// Left for right, and top for bottom.
    pub flips: [bool; 2],
}

impl Turn {
    fn size(self, [width, height]: [i16; 2]) -> [i16; 2] {
        if self.swaps_axes { [height, width] } else { [width, height] }
    }

    /// The new corner of a box, in a square of `side`.
    fn corner_in(self, side: i16, corner: Spot, size: [i16; 2]) -> Spot {
        let corner = self.size(corner);
        let size = self.size(size);
        [0, 1].map(
            |axis| {
                if self.flips[axis] { side - corner[axis] - size[axis] } else { corner[axis] }
            },
        )
    }

    fn square(self, corner: Spot, size_px: i32) -> Spot {
        self.corner_in(FIELD_PX as i16, corner, [size_px as i16; 2])
    }

    fn squares(self, corners: &mut [Spot], size_px: i32) {
        for corner in corners {
            *corner = self.square(*corner, size_px);
        }
    }

    fn placed<Kind: Copy>(self, items: &mut [Placed<Kind>], size_px: impl Fn(Kind) -> i32) {
        for item in items {
            item.at = self.square(item.at, size_px(item.kind));
        }
    }

    fn dir(self, dir: Dir) -> Dir {
        let axis = if self.swaps_axes { dir.cross_axis() } else { dir.axis() };
        Dir::along(axis, if self.flips[axis] { -dir.sign() } else { dir.sign() })
    }

    fn grid(self, grid: &Grid) -> Grid {
        let cell = |(x, y): (i32, i32)| {
            let [x, y] = self.corner_in(CELLS as i16, [x as i16, y as i16], [1, 1]);
            (x.into(), y.into())
        };
        let mut turned = Grid::default();
        for &terrain in Terrain::WRITTEN {
            turned.paint(&grid.cells_of(terrain).iter().map(cell).collect::<CellSet>(), terrain);
        }
        turned
    }

    fn device(self, device: Device) -> Device {
        let [flips_x, flips_y] = self.flips;
        let dir = match device.kind {
            // Swapping the axes leaves a diagonal as it is.
            DeviceKind::Mirror if flips_x == flips_y => device.dir,
            DeviceKind::Mirror => device.dir.clockwise(),
            _ => self.dir(device.dir),
        };
        let at = self.corner_in(FIELD_PX as i16, device.at, device.size);
        Device { at, size: self.size(device.size), dir, ..device }.tidied()
    }

    /// None if it has no picture that lies the other way. What it stood on stays.
    fn prop(self, prop: Prop) -> Option<Prop> {
        let (width, height) = prop.kind.size_px();
        let kind = match prop.kind {
            kind if width == height || !self.swaps_axes => kind,
            PropKind::Container => PropKind::Stack,
            PropKind::Stack => PropKind::Container,
            _ => return None,
        };
        let at = self.corner_in(FIELD_PX as i16, prop.at, [width as i16, height as i16]);
        Some(Prop { kind, at })
    }

    fn road(self, road: Road) -> Road {
        let [from, to] = [road.from, road.to].map(|end| self.square(end, Road::WIDTH_PX));
        Road { from, to }
    }
}

impl Map {
    pub fn turned(mut self, turn: Turn) -> Self {
        let rules = self.rules();
        let mut starts = self.starts().to_vec();
        let mut spawns = self.spawns().to_vec();
        turn.squares(&mut starts, rules.berth_px);
        turn.squares(&mut spawns, rules.berth_px);
        self.players = Some(starts);
        self.spawns = rules.has_enemies().then_some(spawns);
        self.flag = self.flag().map(|(spot, size_px)| turn.square(spot, size_px));
        self.grid = turn.grid(&self.grid);
        self.props = self.props.iter().filter_map(|&prop| turn.prop(prop)).collect();
        for road in self.roads.iter_mut().flatten() {
            *road = turn.road(*road);
        }
        turn.placed(&mut self.pickups, |_| rules.pickup_px);

        let things = &mut self.things;
        turn.squares(&mut things.barrels, FixtureKind::Barrel.size_px());
        turn.squares(&mut things.factories, FixtureKind::Factory.size_px());
        turn.squares(&mut things.route, FixtureKind::Convoy.size_px());
        turn.squares(things.exit.as_mut_slice(), FixtureKind::Exit.size_px());
        turn.placed(&mut things.crates, |special| FixtureKind::Crate(special).size_px());
        turn.placed(&mut things.guards, |kind| kind.enemy().size_px);
        for device in &mut things.devices {
            *device = turn.device(*device);
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::builtin;

    const QUARTER: Turn = Turn { swaps_axes: true, flips: [true, false] };

    #[test]
    fn four_quarter_turns_bring_everything_back() {
        for map in builtin::all().map(builtin::Builtin::map) {
            let round = (0..4).fold(map.clone(), |map, _| map.turned(QUARTER));
            assert_eq!(round.grid, map.grid);
            assert_eq!(round.things, map.things);
            assert_eq!(round.starts(), map.starts());
            assert_eq!(round.flag(), map.flag());
        }
    }

    #[test]
    fn a_quarter_turn_turns_belts_and_leans_mirrors_the_other_way() {
        let belt = Device { dir: Dir::Up, size: [40, 80], ..Device::new(DeviceKind::Belt, [0, 0]) };
        let turned = Device { dir: Dir::Right, size: [80, 40], at: [440, 0], ..belt };
        assert_eq!(QUARTER.device(belt), turned);
        assert_eq!(QUARTER.device(Device::new(DeviceKind::Mirror, [0, 0])).dir, Dir::Right);
    }
}
