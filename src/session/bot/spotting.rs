//! Calling down bombs, once it is out of a round.

use crate::sim::{Battle, Command, Spotter, px};

/// It fires from this near, and steers until then.
const NEAR_ENOUGH_PX: i32 = 24;

/// `then` is the field as it saw it a reaction time ago.
pub fn command(spotter: &Spotter, then: &Battle) -> Command {
    let team = then.players[spotter.player.index()].team;
    let rivals = then.tanks.iter().filter(|tank| tank.team != team && !then.is_hidden(tank.area));
    let Some(rival) = rivals.min_by_key(|tank| tank.area.distance(spotter.area)) else {
        return Command::IDLE;
    };
    if spotter.area.distance(rival.area) < px(NEAR_ENOUGH_PX) {
        Command::FIRE
    } else {
        Command::drive(spotter.area.dir_to(rival.area))
    }
}
