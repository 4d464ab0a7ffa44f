//! A player who is out of a round steers a sight over the field, and calls down bombs.

use super::Battlefield;
use super::harm::Source;
use crate::sim::event::Log;
use crate::sim::{Area, Command, Crew, Dir, Happening, Player, Spotter, Sub, px};

const SIGHT_PX: i32 = 24;
const SPEED_PX_S: Sub = 170;

impl Battlefield {
    pub(super) fn become_spotter(&mut self, player: Player, wreck: Area) {
        let area = Area::around(wreck.center(), px(SIGHT_PX)).kept_inside(Area::FIELD);
        let reload_ticks = Spotter::RELOAD_TICKS / 2;
        self.player_mut(player).spotter = Some(Spotter { player, area, reload_ticks });
    }

    pub(super) fn run_spotter(&mut self, player: Player, command: Command, log: &mut Log) {
        let Some(mut spotter) = self.player(player).spotter else { return };
        for dir in [command.steer, command.across].into_iter().flatten() {
            spotter.area = spotter.area.moved(dir, SPEED_PX_S).kept_inside(Area::FIELD);
        }
        spotter.reload_ticks = spotter.reload_ticks.saturating_sub(1);
        if command.fire && spotter.reload_ticks == 0 {
            spotter.reload_ticks = Spotter::RELOAD_TICKS;
            let crew = Crew::Player(player);
            let team = self.given.roster.team_of(player);
            self.lob_bomb(spotter.area, Source::Tank { crew, team });
            log.add(spotter.area, Happening::Shot { crew, dir: Dir::Down });
        }
        self.player_mut(player).spotter = Some(spotter);
    }
}
