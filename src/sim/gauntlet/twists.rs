//! What each twist does to an arena's ground and to its rules.

use strum::VariantArray;

use crate::map::{Cell, CellRect, CellSet, Device, Map, Placed, Things};
use crate::rules::{
    CELL_PX, CELLS, DeviceKind, Rules, Special, Spot, TankKind, Terrain, Twist, seconds,
};
use crate::sim::Chance;

/// Every arena has this many barrels at least, so that perks for blasts are never idle.
const LEAST_BARRELS: usize = 4;
const POWDER_BARRELS: usize = 22;
const TURRETS: usize = 3;
const PATCHES: usize = 12;
/// A new thing has this many clear cells on every side.
const CLEARANCE_CELLS: i32 = 1;
/// And is this many from where a player or an enemy comes in.
const ELBOW_ROOM_CELLS: i32 = 5;

pub(super) fn change_rules(rules: &mut Rules, twist: Twist) {
    const RUSH_PERCENT: u16 = 135;
    let hardship = &mut rules.hardship;
    match twist {
        Twist::Plated => hardship.plated_percent = 100,
        Twist::Shelling => hardship.shelling_ticks = Some(seconds(5)),
        Twist::Minefield => hardship.traps = 14,
        Twist::Unstable => hardship.leaves_barrels = true,
        Twist::Famine => hardship.scrap_percent /= 2,
        Twist::Rush => rules.scale_tempo(RUSH_PERCENT),
        Twist::Swarm => hardship.plated_percent /= 2,
        Twist::Night
        | Twist::Powder
        | Twist::Frost
        | Twist::Overgrown
        | Twist::Ruins
        | Twist::Crossfire
        | Twist::Portals => {}
    }
}

/// One that no teleporter has, if there is room for a pair.
pub(super) fn free_link(map: &Map) -> Option<u8> {
    let has_room = map.things.devices.len() + 2 <= Things::MAX_DEVICES;
    let is_free =
        |&link: &u8| map.things.devices_of(DeviceKind::Teleporter).all(|pad| pad.link != link);
    (1..=DeviceKind::MOST_LINKS).find(is_free).filter(|_| has_room)
}

fn spot_of((column, row): Cell) -> Spot {
    [column, row].map(|cells| (cells * CELL_PX) as i16)
}

/// Adds things to a map where they are in nobody's way.
pub(super) struct Dresser<'a> {
    map: &'a mut Map,
    chance: &'a mut Chance,
    /// Open ground that a player can drive to, and that nothing stands on.
    open: CellSet,
    /// Less the room round each start and entry.
    free: CellSet,
}

impl<'a> Dresser<'a> {
    pub fn new(map: &'a mut Map, chance: &'a mut Chance) -> Self {
        let open = map.vacant_ground();
        let mut free = open;
        for &spot in map.starts().iter().chain(map.spawns()) {
            free.remove_rect(&CellRect::under(spot, map.rules().berth_px).grown(ELBOW_ROOM_CELLS));
        }
        Self { map, chance, open, free }
    }

    pub fn dress(&mut self, twist: Option<Twist>) {
        match twist {
            Some(Twist::Night) => self.map.is_night = true,
            Some(Twist::Powder) => self.add_barrels(POWDER_BARRELS),
            Some(Twist::Frost) => self.add_patches(Terrain::Ice, 9),
            Some(Twist::Overgrown) => self.add_patches(Terrain::Bush, 5),
            Some(Twist::Ruins) => {
                let bricks = *self.map.grid.brick();
                self.map.grid.paint(&bricks, Terrain::Empty);
            }
            Some(Twist::Crossfire) => self.add_turrets(),
            Some(Twist::Portals) => self.add_portals(),
            Some(
                Twist::Swarm
                | Twist::Plated
                | Twist::Rush
                | Twist::Shelling
                | Twist::Minefield
                | Twist::Unstable
                | Twist::Famine,
            )
            | None => {}
        }
        self.add_barrels(LEAST_BARRELS);
        self.replace_crates();
    }

    /// Takes a square of `size_px`, if there is one.
    fn claim(&mut self, size_px: i32) -> Option<Spot> {
        const TRIES: usize = 12;
        let side = size_px / CELL_PX;
        let corners = (CellSet::ALL - self.free).room_for(side + 2 * CLEARANCE_CELLS);
        for _ in 0..TRIES {
            let (x, y) = self.chance.cell(&corners)?;
            let corner = (x + CLEARANCE_CELLS, y + CLEARANCE_CELLS);
            let square = CellRect::square(corner, side);
            if self.can_be_driven_round(&square) {
                self.free.remove_rect(&square);
                self.open.remove_rect(&square);
                return Some(spot_of(corner));
            }
        }
        None
    }

    /// Whether every place beside it would still lead to every other, for the usual tank and a large one.
    fn can_be_driven_round(&self, square: &CellRect) -> bool {
        let obstacles = (CellSet::ALL - self.open) | CellSet::of(square);
        [3, 4].into_iter().all(|tank_cells| {
            let beside = square.reached_by(tank_cells).grown(1);
            let places = obstacles.room_for(tank_cells) & CellSet::of(&beside);
            places.connected_to(&places.iter().take(1).collect()) == places
        })
    }

    fn add_barrels(&mut self, wanted: usize) {
        while self.map.things.barrels.len() < wanted
            && let Some(spot) = self.claim(20)
        {
            self.map.things.barrels.push(spot);
        }
    }

    fn replace_crates(&mut self) {
        let Some(kind) = self.chance.pick(Special::VARIANTS) else { return };
        if let Some(at) = self.claim(20) {
            self.map.things.crates = vec![Placed { kind, at }];
        }
    }

    fn add_turrets(&mut self) {
        self.map.things.guards.truncate(Things::MAX_GUARDS - TURRETS);
        for _ in 0..TURRETS {
            if let Some(at) = self.claim(TankKind::Turret.enemy().size_px) {
                self.map.things.guards.push(Placed { kind: TankKind::Turret, at });
            }
        }
    }

    /// The second is the furthest from the first of a few tries.
    fn add_portals(&mut self) {
        const TRIES: usize = 5;
        let size_px = DeviceKind::Teleporter.rules().size_px;
        let Some(first) = self.claim(size_px) else { return };
        let distance = |spot: &Spot| first[0].abs_diff(spot[0]) + first[1].abs_diff(spot[1]);
        let second = (0..TRIES).filter_map(|_| self.claim(size_px)).max_by_key(distance);
        if let Some(second) = second
            && let Some(link) = free_link(self.map)
        {
            let pad = |at| Device { link, ..Device::new(DeviceKind::Teleporter, at) };
            self.map.things.devices.extend([pad(first), pad(second)]);
        }
    }

    /// Round ones, on bare ground.
    fn add_patches(&mut self, terrain: Terrain, radius: i32) {
        let bare = self.free & self.map.grid.cells_of(Terrain::Empty);
        for _ in 0..PATCHES {
            let [x, y] = [(); 2].map(|()| self.chance.within(0..=CELLS - 1));
            let is_near =
                |&(column, row): &Cell| (column - x).pow(2) + (row - y).pow(2) < radius.pow(2);
            self.map.grid.paint(&bare.iter().filter(is_near).collect(), terrain);
        }
    }
}
