//! Shells and their trails. Each player's has its own shape, and the enemies' is pointed.

use std::sync::LazyLock;

use super::frames::{Cell, Frames, lazy_frames, nearest};
use super::palette::{self, Livery};
use crate::gfx::{Canvas, Color, Rect};
use crate::sim::{Battle, Crew, Dir, Player, Shell, Sub, px};
use crate::view::rect_of;

/// One for each row of shells, and then for each row of trails.
const SIZES_PX: [i32; 5] = [4, 6, 8, 10, 14];
const TRAIL_PX: i32 = 32;
/// Its nose and its shadow reach this far beyond its area.
const MARGIN_PX: i32 = 8;

static ONE: LazyLock<Frames> = lazy_frames!("shells/one", columns: Dir::ALL.len());
static TWO: LazyLock<Frames> = lazy_frames!("shells/two", columns: Dir::ALL.len());
static THREE: LazyLock<Frames> = lazy_frames!("shells/three", columns: Dir::ALL.len());
static FOUR: LazyLock<Frames> = lazy_frames!("shells/four", columns: Dir::ALL.len());
static CLASSIC_ONE: LazyLock<Frames> = lazy_frames!("shells/classic-one", columns: Dir::ALL.len());
static CLASSIC_TWO: LazyLock<Frames> = lazy_frames!("shells/classic-two", columns: Dir::ALL.len());
static ENEMY: LazyLock<Frames> = lazy_frames!("shells/enemy", columns: Dir::ALL.len());

fn sheet(crew: Crew, livery: Livery) -> &'static Frames {
    match (crew, livery) {
        (Crew::Player(Player::One), Livery::Standard) => &ONE,
        (Crew::Player(Player::Two), Livery::Standard) => &TWO,
        (Crew::Player(Player::One), Livery::Classic) => &CLASSIC_ONE,
        (Crew::Player(Player::Two), Livery::Classic) => &CLASSIC_TWO,
        (Crew::Player(Player::Three), _) => &THREE,
        (Crew::Player(Player::Four), _) => &FOUR,
        (Crew::Enemy(_), _) => &ENEMY,
    }
}

fn cell(shell: &Shell) -> Cell {
    Cell { column: shell.dir as usize, row: nearest(SIZES_PX, shell.area.width_px()) }
}

/// The last stretch of its flight, so that no trail reaches back over the gun.
fn wake(shell: &Shell) -> Rect {
    rect_of(shell.area.swept(shell.dir.opposite(), shell.flown.min(px(TRAIL_PX))))
}

/// Nothing may be drawn over such a shell.
pub fn is_in_the_open(shell: &Shell, battle: &Battle) -> bool {
    !battle.grid.bush().any_in(&shell.area.cells())
}

/// All that is drawn of it.
pub fn bounds(shell: &Shell) -> Rect {
    wake(shell).inset(-MARGIN_PX, -MARGIN_PX)
}

fn draw_pellet(canvas: &mut Canvas, shell: &Shell, drift: Sub) {
    let color = palette::crew(shell.crew, 0).lighter(60);
    for (ticks_ago, radius) in [(3, 1), (2, 2), (1, 3)] {
        if ticks_ago * shell.speed <= shell.flown {
            let back = shell.area.moved(shell.dir, -ticks_ago * shell.speed);
            let then = back.moved(shell.dir.clockwise(), -ticks_ago * drift);
            canvas.disc(rect_of(then).center(), radius, color);
        }
    }
    let center = rect_of(shell.area).center();
    canvas.disc(center, 5, palette::INK);
    canvas.disc(center, 4, color);
    canvas.disc(center, 3, Color::WHITE);
}

pub fn draw(canvas: &mut Canvas, shell: &Shell, livery: Livery) {
    if let Some(drift) = shell.drift {
        draw_pellet(canvas, shell, drift);
        return;
    }
    sheet(shell.crew, livery).draw(canvas, cell(shell), rect_of(shell.area).center());
}

pub fn draw_trail(canvas: &mut Canvas, shell: &Shell, livery: Livery) {
    if shell.drift.is_some() {
        return;
    }
    let head = cell(shell);
    let trail = Cell { row: SIZES_PX.len() + head.row, ..head };
    let behind = shell.area.moved(shell.dir.opposite(), px(TRAIL_PX / 2));
    canvas.clipped(wake(shell).inset(-1, -1), |canvas| {
        sheet(shell.crew, livery).draw(canvas, trail, rect_of(behind).center());
    });
}
