//! Asteroids' ships and rocks.

use std::sync::LazyLock;

use super::frames::{Cell, Drawing, Frames, lazy_frames, nearest};
use crate::sim::Player;

const SHIP_PX: i32 = 24;
/// One for each row.
const ROCK_SIZES_PX: [i32; 11] = [10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30];

static SHIPS: LazyLock<Frames> = lazy_frames!("space/ships", columns: 3);
static ROCKS: LazyLock<Frames> = lazy_frames!("space/rocks", columns: 12);

pub fn ship(player: Player, bank: i8) -> Drawing {
    let cell = Cell { column: (bank.signum() + 1) as usize, row: player.index() };
    Drawing { frames: &SHIPS, cell, size_px: SHIP_PX }
}

pub fn rock(size_px: i32, turn: u8) -> Drawing {
    let row = nearest(ROCK_SIZES_PX, size_px);
    let cell = Cell { column: usize::from(turn) % ROCKS.columns(), row };
    Drawing { frames: &ROCKS, cell, size_px: ROCK_SIZES_PX[row] }
}
