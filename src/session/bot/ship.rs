//! Flying between rocks.

use arrayvec::ArrayVec;

use crate::sim::{Area, Command, Dir, MAX_ROCKS, Rock, Ship, px};

/// People cannot change keys on every tick.
pub const DECIDE_EVERY_TICKS: u32 = 8;
const LOOK_AHEAD_TICKS: i32 = 54;
const STRIDE_TICKS: i32 = 3;
/// Where each player's ship waits. In the same place, two bots would meet the same rocks.
const HOMES_PX: [[i32; 2]; 2] = [[260, 450], [380, 450]];

/// Tries each way of holding the keys, briefly and for longer, and takes the safest.
pub fn steer(ship: Ship, rocks: &[Rock], delay: i32) -> Command {
    let reach = ship.area.grown(px(100));
    let near: ArrayVec<Rock, MAX_ROCKS> =
        rocks.iter().copied().filter(|rock| rock.area.overlaps_on(reach, 0)).collect();
    let risk = |command: Command, held_ticks: i32| {
        let (mut ship, mut risk) = (ship, 0);
        for tick in (STRIDE_TICKS..=LOOK_AHEAD_TICKS).step_by(STRIDE_TICKS as usize) {
            for _ in (0..STRIDE_TICKS).filter(|_| tick <= held_ticks) {
                ship.fly(command);
            }
            for rock in &near {
                let rock = rock.area.moved(Dir::Down, rock.speed * (delay + tick));
                if rock.discs_overlap(ship.area.grown(px(8))) {
                    let weight = if rock.discs_overlap(ship.area.grown(px(2))) { 400 } else { 12 };
                    risk += weight * (LOOK_AHEAD_TICKS + 10 - tick);
                }
            }
        }
        risk + (ship.area.distance(Area::around(HOMES_PX[ship.player.index()].map(px), 0)) / px(1))
            .max(40)
    };
    let keys = |keys: [Dir; 2]| [None, Some(keys[0]), Some(keys[1])];
    let commands = keys([Dir::Left, Dir::Right]).into_iter().flat_map(|steer| {
        keys([Dir::Up, Dir::Down]).map(|across| Command { steer, across, fire: false })
    });
    let best = commands
        .min_by_key(|&command| [9, 21, 45].map(|held| risk(command, held)).into_iter().min());
    best.unwrap_or_default()
}
