//! Bombs, which mark where they will land.

use super::*;
use crate::rules::Attack;

pub const MAX_BOMBS: usize = 16;
const SCATTER_PX: i32 = 110;

impl World {
    /// One on each player, and the rest scattered round them.
    pub(super) fn drop_bombs(&mut self, count: usize) {
        let players: ArrayVec<Area, 2> = self.player_tanks().map(|tank| tank.area).collect();
        for (number, player) in players.iter().cycle().take(count).enumerate() {
            let scatter = if number < players.len() { 0 } else { px(SCATTER_PX) };
            let center =
                player.center().map(|middle| middle + self.chance.within(-scatter..=scatter));
            let center = Area::around(center, 0).kept_inside(Area::FIELD).center();
            let ticks = Attack::WARNING_TICKS + 14 + 6 * number as u16;
            let area = Area::around(center, px(2 * Attack::BLAST_RADIUS_PX));
            _ = self.bombs.try_push(Warning {
                kind: WarningKind::Blast,
                area,
                dir: Dir::Down,
                ticks_left: ticks,
                ticks,
            });
        }
    }

    /// Bombs spare the flag and its house.
    pub(super) fn land_bombs(&mut self, log: &mut Log) {
        for index in 0..self.bombs.len() {
            self.bombs[index].ticks_left -= 1;
            let Warning { area, ticks_left: 0, .. } = self.bombs[index] else { continue };
            log.add(area, Happening::Blast);
            self.hurt_players(|player| player.grown(-px(4)).touches_disc(area), log);
            let mut bricks = *self.grid.brick();
            if let Some(flag) = self.flag {
                bricks.remove_rect(&flag.house.cells());
            }
            self.demolish(&area.grown(-area.size[0] / 4).cells(), &bricks, Dir::Down, log);
        }
        self.bombs.retain(|bomb| bomb.ticks_left > 0);
    }
}
