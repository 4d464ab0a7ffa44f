//! Enemies that are sealed in, and would keep a match from ever ending.

use super::Battlefield;
use super::harm::{Hit, Source, Target};
use super::pickups::Item;
use crate::map::{CellSet, reach};
use crate::rules::{Power, PowerUp, Rules};
use crate::sim::event::Log;
use crate::sim::{Tank, px};

const FATAL: Hit = Hit::blunt(Source::Field, u8::MAX);

/// How long it is since an enemy was destroyed.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub(super) struct Lull {
    enemies_left: u16,
    ticks: u16,
}

struct Reach {
    /// The cells that can be driven over.
    ground: CellSet,
    /// What stops shells for good.
    cover: CellSet,
}

impl Battlefield {
    /// Blows up, for no points, each enemy that no player can drive to: at once if it can neither
    /// be shot nor shoot the flag, and otherwise once the match has come to a stalemate.
    pub(super) fn abandon_stranded_enemies(&mut self, log: &mut Log) {
        let enemies_left = self.enemy_count().left;
        if self.lull.enemies_left != enemies_left {
            self.lull = Lull { enemies_left, ticks: 0 };
        }
        self.lull.ticks = self.lull.ticks.saturating_add(1);
        let is_due = log.tick.is_multiple_of(Rules::ABANDON_EVERY_TICKS.into());
        if !is_due || self.enemies_on_field() == 0 || self.player_tanks().next().is_none() {
            return;
        }
        let players = self.reach_of_players();
        for index in 0..self.units.len() {
            let tank = &self.units[index].tank;
            if !tank.crew.is_player() && self.is_stranded(tank, &players) {
                self.hit(Target::Unit(index), FATAL, log);
            }
        }
    }

    fn is_stranded(&self, enemy: &Tank, players: &Reach) -> bool {
        if players.ground.any_in(&enemy.area.cells()) {
            return false;
        }
        if self.lull.ticks >= Rules::STALEMATE_TICKS {
            return true;
        }
        let own = self.reach_of([enemy], Power::Plain);
        let can_be_shot = !(own.ground & self.in_range_of(players)).is_empty();
        let can_fell_flag =
            self.flag().is_some_and(|flag| self.in_range_of(&own).any_in(&flag.area.cells()));
        !can_be_shot && !can_fell_flag
    }

    fn in_range_of(&self, reach: &Reach) -> CellSet {
        reach::shelled(&reach.cover, &reach.ground, &self.given.map.things.ways_for_shells())
    }

    fn reach_of_players(&self) -> Reach {
        let plain = self.reach_of(self.player_tanks(), Power::Plain);
        let is_way_to_grow = |item: &Item| {
            item.pickup.kind == PowerUp::Grow && plain.ground.any_in(&item.pickup.area.cells())
        };
        // Scrap does not count, because it comes only from enemies that can be reached.
        let may_become_mighty = self.rules().has_scrap() && self.pickups.iter().any(is_way_to_grow);
        if may_become_mighty || self.player_tanks().any(|tank| tank.mighty) {
            self.reach_of(self.player_tanks(), Power::Mighty)
        } else {
            plain
        }
    }

    fn reach_of<'a>(&self, tanks: impl IntoIterator<Item = &'a Tank>, power: Power) -> Reach {
        let impassable = self.grid.impassable(power) - self.temporary_steel();
        let ways = self.given.map.things.ways_for_tanks();
        let mut ground = CellSet::EMPTY;
        for tank in tanks {
            let corner = tank.area.at.map(|start| (start / px(1)) as i16);
            ground = ground | reach::roamed(&impassable, corner, tank.area.width_px(), &ways);
            ground.insert_rect(&tank.area.cells());
        }
        Reach {
            ground,
            cover: self.grid.cover(power) - self.temporary_steel() - *self.grid.barriers(),
        }
    }
}
