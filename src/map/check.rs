//! What makes a map unplayable, or doubtful. The loader, `check` and the editor all ask here.

use std::collections::BTreeSet;

use super::places::{Place, cells, on_field, overlap};
use super::{CellSet, Fault, Map, MapError, Problem, reach};
use crate::rules::{DeviceKind, Power, Reinforcements, Spot, TankKind};

/// Where enemies of one size can get to.
struct EnemyGround {
    cells: CellSet,
    /// One entry to each part of it that no player's shell can reach.
    cut_off_entries: Vec<Spot>,
}

fn size_px_of(kind: TankKind) -> i32 {
    kind.enemy().size_px
}

impl Map {
    /// This map, unless something makes it unplayable.
    pub fn playable(self) -> Result<Self, MapError> {
        match self.errors().first() {
            Some(problem) => Err(MapError::new(problem)),
            None => Ok(self),
        }
    }

    /// What makes the map unplayable or, where nothing does, the warnings.
    pub fn problems(&self) -> Vec<Problem> {
        let errors = self.errors();
        if errors.is_empty() { self.warnings() } else { errors }
    }

    pub(super) fn enemy_kinds(&self) -> impl Iterator<Item = TankKind> {
        let random: &[TankKind] = match self.rules().reinforcements {
            Reinforcements::Random { kinds, .. } => kinds,
            Reinforcements::None | Reinforcements::Waves => &[],
        };
        let squads = self.waves().iter().flat_map(|wave| &wave.enemies);
        let in_waves = squads.filter(|squad| squad.count > 0).map(|squad| squad.kind);
        random.iter().copied().chain(in_waves)
    }

    fn land_kinds(&self) -> impl Iterator<Item = TankKind> {
        self.enemy_kinds().filter(|kind| kind.enemy().hull_px.is_none())
    }

    /// The square that a start or an entry marks.
    fn marked_square(&self, spot: Spot) -> Place {
        (spot, self.rules().berth_px)
    }

    /// Where a tank stands that has just entered at `spot`.
    fn tank_at(&self, spot: Spot, size_px: i32) -> Place {
        (self.berthed(spot, size_px), size_px)
    }

    pub(super) fn player_tanks(&self) -> Vec<Place> {
        let size_px = self.rules().player.size_px;
        self.starts().iter().map(|&spot| self.tank_at(spot, size_px)).collect()
    }

    fn is_in_wall(&self, place: Place) -> bool {
        self.grid.is_solid_in(&cells(place))
    }

    fn errors(&self) -> Vec<Problem> {
        let mut problems = Vec::new();
        self.check_starts(&mut problems);
        self.check_flag(&mut problems);
        self.check_entries(&mut problems);
        self.check_pickups(&mut problems);
        self.check_waves(&mut problems);
        self.check_named_entries(&mut problems);
        self.check_things(&mut problems);
        self.check_devices(&mut problems);
        self.check_objective(&mut problems);
        problems
    }

    fn check_starts(&self, problems: &mut Vec<Problem>) {
        let tanks = self.player_tanks();
        for (index, &spot) in self.starts().iter().enumerate() {
            let square = self.marked_square(spot);
            let tank = tanks[index];
            let is_on_other_player = tanks[..index].iter().any(|&other| overlap(other, tank));
            let fault = if !on_field(square) {
                Fault::StartOffField
            } else if self.is_in_wall(tank) {
                Fault::StartInWall
            } else if !self.has_room(tank) || is_on_other_player {
                Fault::StartTaken
            } else {
                continue;
            };
            problems.push(Problem { number: Some(index + 1), ..Problem::at(fault, square) });
        }
    }

    fn check_flag(&self, problems: &mut Vec<Problem>) {
        let Some(flag) = self.flag() else { return };
        if !on_field(flag) {
            problems.push(Problem::at(Fault::FlagOffField, flag));
        } else if self.is_in_wall(flag) {
            problems.push(Problem::at(Fault::FlagInWall, flag));
        }
    }

    fn check_entries(&self, problems: &mut Vec<Problem>) {
        for &spot in self.spawns() {
            let square = self.marked_square(spot);
            if !on_field(square) {
                problems.push(Problem::at(Fault::EntryOffField, square));
            }
        }
        let is_beached =
            |kind: &TankKind| kind.enemy().hull_px.is_some() && self.anchorage(*kind).is_none();
        if let Some(ship) = self.enemy_kinds().find(is_beached) {
            problems.push(Problem { enemy: Some(ship), ..Problem::new(Fault::NoAnchorage) });
        }
        let Some(largest) = self.land_kinds().max_by_key(|&kind| size_px_of(kind)) else { return };
        let can_enter =
            !self.things.factories.is_empty() || self.entries(size_px_of(largest)).next().is_some();
        if !can_enter {
            let first = self.spawns().first().copied().unwrap_or_default();
            let problem = Problem::at(Fault::NoRoomToEnter, self.marked_square(first));
            problems.push(Problem { enemy: Some(largest), ..problem });
        }
    }

    fn check_pickups(&self, problems: &mut Vec<Problem>) {
        for pickup in &self.pickups {
            let place = (pickup.at, self.rules().pickup_px);
            if !self.has_room(place) {
                problems.push(Problem::at(Fault::PickupInWall, place));
            }
        }
    }

    fn check_waves(&self, problems: &mut Vec<Problem>) {
        for (number, wave) in (1..).zip(self.waves()) {
            if wave.size() == 0 {
                problems.push(Problem { number: Some(number), ..Problem::new(Fault::EmptyWave) });
            }
        }
        if self.rules().has_waves() && self.waves().is_empty() {
            problems.push(Problem::new(Fault::NoWaves));
        }
    }

    fn warnings(&self) -> Vec<Problem> {
        let mut problems = Vec::new();
        let enemy_sizes: BTreeSet<i32> = self.land_kinds().map(size_px_of).collect();
        if let Some(&smallest_px) = enemy_sizes.first() {
            self.check_blocked_entries(smallest_px, &mut problems);
            self.check_enemy_routes(&enemy_sizes, &mut problems);
        } else {
            self.check_rivals_meet(&mut problems);
        }
        let ground = self.players_ground();
        self.check_goals_in_reach(&ground, &self.in_range_of(&ground), &mut problems);
        self.check_feat(&mut problems);
        self.check_props(&mut problems);
        problems
    }

    fn check_props(&self, problems: &mut Vec<Problem>) {
        for prop in self.props.iter().filter(|prop| !prop.can_stand_on(&self.grid)) {
            let (width, height) = prop.kind.size_px();
            let problem = Problem::at(Fault::PropMisplaced, (prop.at, width.min(height)));
            problems.push(Problem { prop: Some(prop.kind), ..problem });
        }
    }

    fn check_rivals_meet(&self, problems: &mut Vec<Problem>) {
        let tanks = self.player_tanks();
        let first_range = self.in_range_of(&self.ground_of(tanks[0]));
        for (&start, &tank) in self.starts().iter().zip(&tanks).skip(1) {
            if (first_range & self.ground_of(tank)).is_empty() {
                problems.push(Problem::at(Fault::RivalUnreachable, self.marked_square(start)));
            }
        }
    }

    fn check_blocked_entries(&self, smallest_px: i32, problems: &mut Vec<Problem>) {
        for &spot in self.spawns() {
            if !self.has_room(self.tank_at(spot, smallest_px)) {
                problems.push(Problem::at(Fault::EntryBlocked, self.marked_square(spot)));
            }
        }
    }

    /// The players must be able to shoot every enemy, and some enemy the flag.
    fn check_enemy_routes(&self, sizes: &BTreeSet<i32>, problems: &mut Vec<Problem>) {
        let players_range = self.in_range_of(&self.players_ground());
        let mut all_enemy_ground = CellSet::EMPTY;
        let mut is_reported = false;
        for &size_px in sizes {
            let ground = self.enemy_ground(size_px, &players_range);
            all_enemy_ground = all_enemy_ground | ground.cells;
            // Where small enemies are cut off so are large ones, which need not be said again.
            if is_reported {
                continue;
            }
            for entry in ground.cut_off_entries {
                problems.push(Problem::at(Fault::EnemiesUnreachable, (entry, size_px)));
                is_reported = true;
            }
        }
        if let Some(flag) = self.flag()
            && !self.in_range_of(&all_enemy_ground).any_in(&cells(flag))
        {
            problems.push(Problem::at(Fault::FlagUnreachable, flag));
        }
    }

    fn players_ground(&self) -> CellSet {
        let grounds = self.player_tanks().into_iter().map(|tank| self.ground_of(tank));
        grounds.fold(CellSet::EMPTY, |all, ground| all | ground)
    }

    /// Open ground that a player can get to, and on which nothing stands.
    pub fn vacant_ground(&self) -> CellSet {
        let mut ground = self.players_ground() - self.grid.solid();
        for place in self.standing_places() {
            ground.remove_rect(&cells(place));
        }
        for device in &self.things.devices {
            ground.remove_rect(&device.cells());
        }
        ground
    }

    fn enemy_ground(&self, size_px: i32, players_range: &CellSet) -> EnemyGround {
        let mut ground = EnemyGround { cells: CellSet::EMPTY, cut_off_entries: Vec::new() };
        let has_entries = self.things.factories.is_empty() || !self.spawns().is_empty();
        for entry in self.entries(size_px).filter(|_| has_entries) {
            let tank = (entry, size_px);
            let is_known = ground.cells.any_in(&cells(tank));
            if is_known {
                continue;
            }
            let part = self.ground_of(tank);
            if (part & *players_range).is_empty() {
                ground.cut_off_entries.push(entry);
            }
            ground.cells = ground.cells | part;
        }
        ground
    }

    /// The cells that a tank can drive over, shooting its way if need be.
    fn ground_of(&self, (spot, size_px): Place) -> CellSet {
        reach::roamed(&self.lasting_obstacles(), spot, size_px, &self.things.ways_for_tanks())
    }

    fn in_range_of(&self, ground: &CellSet) -> CellSet {
        reach::shelled(&self.grid.cover(Power::Plain), ground, &self.things.ways_for_shells())
    }

    /// What the plain gun cannot clear away.
    pub(super) fn lasting_obstacles(&self) -> CellSet {
        let mut obstacles = self.grid.impassable(Power::Plain);
        for device in &self.things.devices {
            if device.is_solid() && device.kind != DeviceKind::Block {
                obstacles.insert_rect(&device.cells());
            }
        }
        obstacles
    }
}
