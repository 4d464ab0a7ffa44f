//! Enemies that are sealed in, and would keep a match from ever ending.

use super::*;
use crate::map::reach;
use crate::rules::PowerUp;

/// How long it is since an enemy was destroyed.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub(super) struct Lull {
    enemies_left: u16,
    ticks: u16,
}

impl World {
    /// Blows up, for no points, each enemy that no player can drive to: at once if it can neither
    /// be shot nor shoot the flag, and otherwise once the match has come to a stalemate.
    pub(super) fn abandon_stranded_enemies(&mut self, log: &mut Log) {
        let enemies_left = self.enemy_count().left;
        if self.lull.enemies_left != enemies_left {
            self.lull = Lull { enemies_left, ticks: 0 };
        }
        self.lull.ticks = self.lull.ticks.saturating_add(1);
        let is_due = log.tick.is_multiple_of(Rules::ABANDON_EVERY_TICKS.into());
        if !is_due || self.enemies_on_field() == 0 {
            return;
        }
        let Some(players) = self.reach_of_players() else { return };
        for index in 0..self.units.len() {
            let tank = self.units[index].tank;
            let has_arrived = tank.entering_ticks == 0 && tank.shield_ticks == 0;
            let is_enemy = tank.crew.kind().is_some() && tank.hits_left > 0;
            if is_enemy && has_arrived && self.is_stranded(&tank, &players) {
                self.units[index].tank.hits_left = 0;
                log.add(tank.area, Happening::Destroyed { crew: tank.crew, points: 0 });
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
        let own = self.reach_of([enemy].into_iter(), false);
        let can_be_shot = !(own.ground & players.in_range()).is_empty();
        let can_fell_flag = self.flag.is_some_and(|flag| own.in_range().any_in(&flag.area.cells()));
        !can_be_shot && !can_fell_flag
    }

    /// None while no player is on the field.
    fn reach_of_players(&self) -> Option<Reach> {
        self.player_tanks().next()?;
        let reach = self.reach_of(self.player_tanks(), false);
        let is_way_to_grow = |item: &pickups::Item| {
            item.pickup.kind == PowerUp::Grow && reach.ground.any_in(&item.pickup.area.cells())
        };
        let may_grow =
            self.rules().sizes.mighty_px.is_some() && self.pickups.iter().any(is_way_to_grow);
        let breaks_steel = may_grow || self.player_tanks().any(|tank| tank.mighty);
        Some(if breaks_steel { self.reach_of(self.player_tanks(), true) } else { reach })
    }

    fn reach_of<'a>(&self, tanks: impl Iterator<Item = &'a Tank>, breaks_steel: bool) -> Reach {
        // Fortify's steel turns back to brick.
        let impassable = self.grid.impassable(breaks_steel) - self.fortified;
        let mut ground = CellSet::EMPTY;
        for tank in tanks {
            let corner = tank.area.at.map(|start| (start / px(1)) as i16);
            ground = ground | reach::roamed(&impassable, corner, tank.area.width_px());
            ground.insert_rect(&tank.area.cells());
        }
        Reach { ground, cover: impassable & *self.grid.steel() }
    }
}

struct Reach {
    /// The cells that can be driven over.
    ground: CellSet,
    /// What stops shells for good.
    cover: CellSet,
}

impl Reach {
    fn in_range(&self) -> CellSet {
        reach::shelled(&self.cover, &self.ground)
    }
}
