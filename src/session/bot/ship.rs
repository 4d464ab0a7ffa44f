//! Flying between rocks.

use arrayvec::ArrayVec;

use crate::sim::{Area, Command, Dir, MAX_PLAYERS, MAX_ROCKS, Rock, Ship, px};

/// People cannot change keys on every tick.
pub const DECIDE_EVERY_TICKS: u32 = 8;
const LOOK_AHEAD_TICKS: i32 = 54;
const STRIDE_TICKS: i32 = 3;
/// It tries holding the keys for each of these times.
const HOLD_TICKS: [i32; 3] = [9, 21, 45];
/// Rocks that fall further to the side than this are ignored.
const REACH_PX: i32 = 100;
const NEAR_MISS_PX: i32 = 8;
const NEAR_MISS_RISK: i32 = 12;
const CRASH_PX: i32 = 2;
const CRASH_RISK: i32 = 400;
/// A danger weighs by how long before this tick it comes.
const HORIZON_TICKS: i32 = LOOK_AHEAD_TICKS + 10;
/// Where each player's ship waits. In the same place, two bots would meet the same rocks.
const HOMES_X_PX: [i32; MAX_PLAYERS] = [260, 380, 140, 460];
const HOME_Y_PX: i32 = 450;
/// Anywhere this close to its home is as good as home.
const HOME_RADIUS_PX: i32 = 40;

/// Tries each way of holding the keys, briefly and for longer, and takes the safest.
pub fn steer(ship: Ship, rocks: &[Rock], delay: i32) -> Command {
    let reach = ship.area.grown(px(REACH_PX));
    let near: ArrayVec<Rock, MAX_ROCKS> =
        rocks.iter().copied().filter(|rock| rock.area.overlaps_on(reach, 0)).collect();
    let mut safest = Command::IDLE;
    let mut least_risk = i32::MAX;
    for steer in [None, Some(Dir::Left), Some(Dir::Right)] {
        for across in [None, Some(Dir::Up), Some(Dir::Down)] {
            let command = Command { steer, across, ..Command::IDLE };
            for held_ticks in HOLD_TICKS {
                let risk = risk_of(ship, command, held_ticks, &near, delay);
                if risk < least_risk {
                    least_risk = risk;
                    safest = command;
                }
            }
        }
    }
    safest
}

/// The rocks were where they are `delay` ticks ago.
fn risk_of(mut ship: Ship, command: Command, held_ticks: i32, rocks: &[Rock], delay: i32) -> i32 {
    let mut risk = 0;
    for tick in (STRIDE_TICKS..=LOOK_AHEAD_TICKS).step_by(STRIDE_TICKS as usize) {
        if tick <= held_ticks {
            for _ in 0..STRIDE_TICKS {
                ship.fly(command);
            }
        }
        for rock in rocks {
            let rock = rock.area.moved(Dir::Down, rock.speed * (delay + tick));
            if rock.discs_overlap(ship.area.grown(px(NEAR_MISS_PX))) {
                let is_crash = rock.discs_overlap(ship.area.grown(px(CRASH_PX)));
                let weight = if is_crash { CRASH_RISK } else { NEAR_MISS_RISK };
                risk += weight * (HORIZON_TICKS - tick);
            }
        }
    }
    let home = Area::around([px(HOMES_X_PX[ship.player.index()]), px(HOME_Y_PX)], 0);
    let from_home_px = ship.area.distance(home) / px(1);
    risk + from_home_px.max(HOME_RADIUS_PX)
}
