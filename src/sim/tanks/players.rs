//! Players' lives, starts and sizes, which outlast any one tank.

use super::route::Lattice;
use super::*;

/// How far a tank may be moved to give it room to grow, beyond the growth itself.
const GROWING_ROOM_PX: i32 = 10;
/// A grown tank that would return further than this from its start returns at the usual size.
const FURTHEST_RETURN_PX: i32 = 80;

#[derive(Clone, Debug, Hash)]
pub(super) struct Pilot {
    pub player: Player,
    /// The tank takes on this size as soon as it has room.
    pub stats: TankStats,
    pub record: Record,
    fire_held: bool,
}

impl Pilot {
    pub fn new(player: Player, rules: &Rules, setup: &Setup) -> Self {
        let brought = setup.upgrades[player.index()];
        let stats = brought.map_or(rules.player, |upgrades| upgrades.stats);
        let lives = brought.map_or(0, |upgrades| upgrades.lives).max(rules.lives);
        Self {
            player,
            stats: TankStats { size_px: rules.player.size_px, ..stats },
            record: Record { status: Status { lives, ..Status::default() }, ..Record::default() },
            fire_held: false,
        }
    }
}

impl World {
    /// Returns players to the field, and brings their tanks up to date with their upgrades.
    pub(super) fn tend_players(&mut self, commands: [Command; 2], log: &mut Log) {
        for (seat, command) in commands.iter().enumerate().take(self.pilots.len()) {
            self.offer_life(seat, command.fire, log);
            let Pilot { player, stats, .. } = self.pilots[seat];
            let crew = Crew::Player(player);
            match self.units.iter().position(|unit| unit.tank.crew == crew) {
                Some(index) => {
                    self.units[index].stats = stats;
                    if self.units[index].tank.area.width_px() != stats.size_px {
                        self.resize(index, player, stats.size_px);
                    }
                }
                None if self.pilots[seat].record.status.lives > 0 => {
                    let shield_ticks = self.rules().respawn_shield_ticks;
                    if let Some(unit) = self.field_player(player) {
                        unit.tank.shield_ticks = shield_ticks;
                        log.add(unit.tank.area, Happening::Entering { crew });
                    }
                }
                None => {}
            }
        }
    }

    fn offer_life(&mut self, seat: usize, fire: bool, log: &mut Log) {
        let shared = self.rules().shared_lives;
        let Ok([pilot, partner]) = self.pilots.get_disjoint_mut([seat, 1 - seat]) else { return };
        let pressed = !std::mem::replace(&mut pilot.fire_held, fire) && fire;
        let (own, theirs) = (&mut pilot.record.status, &mut partner.record.status);
        if own.may_borrow && theirs.lives > 1 && pressed {
            (own.lives, theirs.lives) = (1, theirs.lives - 1);
            log.add(Area::FIELD, Happening::LifeShared);
        }
        own.may_borrow = shared && own.lives == 0 && theirs.lives > 1;
    }

    fn start_of(&self, player: Player, size_px: i32) -> Area {
        let start = self.given.starts[player.index()];
        Area::square(self.given.map.berthed(start, size_px), size_px)
    }

    /// Puts a player's tank on their start, or as near to it as there is room.
    pub(super) fn field_player(&mut self, player: Player) -> Option<&mut Unit> {
        let stats = self.pilots[player.index()].stats;
        let place = |size_px, reach_px| {
            self.room_near(self.start_of(player, size_px), reach_px, player, None)
        };
        let usual_px = self.rules().player.size_px.min(stats.size_px);
        let area = place(stats.size_px, FURTHEST_RETURN_PX)
            .or_else(|| place(usual_px, i32::from(i16::MAX)))?;
        let dir = if area.center()[1] < Area::FIELD.center()[1] { Dir::Down } else { Dir::Up };
        Some(self.add_unit(Crew::Player(player), area, dir, stats))
    }

    fn resize(&mut self, index: usize, player: Player, size_px: i32) {
        let Tank { area, id, .. } = self.units[index].tank;
        let wanted = Area::around(area.center(), px(size_px));
        let room = if area.contains(wanted) {
            Some(wanted)
        } else {
            let reach_px = size_px - area.width_px() + GROWING_ROOM_PX;
            let room = self.room_near(wanted.kept_inside(Area::FIELD), reach_px, player, Some(id));
            // Overlapping its old place, it cannot have been put through a wall.
            room.filter(|room| room.overlaps(area))
        };
        if let Some(room) = room {
            let mighty = self.rules().sizes.is_mighty(size_px);
            self.units[index].tank = Tank { area: room, mighty, ..self.units[index].tank };
        }
    }

    /// The free place nearest to `wanted` from which a tank of that size can get to the player's
    /// start, shooting its way if need be. So no size leaves anyone walled in.
    fn room_near(
        &self,
        wanted: Area,
        reach_px: i32,
        player: Player,
        own: Option<u16>,
    ) -> Option<Area> {
        let (lattice, size_px) = (Lattice::for_tank(wanted), wanted.width_px());
        let mut barred =
            self.grid.impassable(self.rules().sizes.is_mighty(size_px)) - self.fortified;
        if let Some(flag) = self.flag {
            barred.insert_rect(&flag.area.cells());
        }
        let start = self.start_of(player, self.rules().player.size_px);
        let homeward = lattice.room(&barred).connected_to(&lattice.touching(start));
        if self.is_free(wanted, own)
            && (wanted == start || homeward.contains(lattice.node_of(wanted)))
        {
            return Some(wanted);
        }
        let near = homeward & lattice.touching(wanted.grown(px(reach_px)));
        let places = near.iter().map(|node| lattice.area_at(node));
        places
            .filter(|&area| area.distance(wanted) <= px(reach_px) && self.is_free(area, own))
            .min_by_key(|area| area.distance(wanted))
    }
}
