//! What moves on water, lava and ice. Each thing keeps inside one 20 px patch of the frame, and
//! only some patches have one, because every patch that is drawn on must be restored and scaled.

use std::ops::Range;
use std::sync::LazyLock;

use super::cell_rect;
use super::land::Land;
use super::region::Water;
use crate::gfx::{Canvas, Color, Rect};
use crate::map::{Cell, CellSet};
use crate::view::art::scatter;

const ONE_MOVING_IN_PATCHES: u32 = 2;

/// A picture that is shown a frame at a time, and then not at all until its cycle is over.
struct Cycle<T: 'static> {
    frames: &'static [T],
    ticks_a_frame: u32,
    length_in_frames: u32,
}

impl<T> Cycle<T> {
    /// `lead` is how many frames ahead of the clock this one runs.
    fn frame(&self, clock: u32, lead: u32) -> Option<&T> {
        let index = (clock / self.ticks_a_frame).wrapping_add(lead) % self.length_in_frames;
        self.frames.get(index as usize)
    }
}

/// The columns that a ripple covers.
const RIPPLE: Cycle<Range<i32>> = Cycle {
    frames: &[0..2, 0..4, 0..6, 1..8, 2..9, 3..10, 5..11, 7..11, 10..12],
    ticks_a_frame: 9,
    length_in_frames: 16,
};
/// A bubble's radius. At the last it has burst.
const BUBBLE: Cycle<i32> =
    Cycle { frames: &[1, 1, 2, 2, 3, 3, 3, 4, 5], ticks_a_frame: 8, length_in_frames: 16 };
const BURST_RADIUS: i32 = 4;
/// How long a glint's rays are.
const GLINT: Cycle<i32> =
    Cycle { frames: &[1, 2, 3, 2, 1], ticks_a_frame: 6, length_in_frames: 50 };

/// The centres of the patches that move and lie wholly in `cells`, each with its random number.
fn moving_patches(cells: &CellSet) -> impl Iterator<Item = ((i32, i32), u32)> + use<> {
    static CHOSEN: LazyLock<CellSet> = LazyLock::new(|| {
        let is_chosen = |&(x, y): &Cell| {
            x % 2 == 0 && y % 2 == 0 && (scatter(y, x) >> 4).is_multiple_of(ONE_MOVING_IN_PATCHES)
        };
        CellSet::ALL.iter().filter(is_chosen).collect()
    });
    let corners = (CellSet::ALL - *cells).room_for(2) & *CHOSEN;
    corners.iter().map(|(x, y)| (cell_rect((x + 1, y + 1)).corner(), scatter(x, y)))
}

pub fn draw(canvas: &mut Canvas, land: &Land, clock: u32) {
    let water = &land.region.water;
    for ((x, y), random) in moving_patches(&land.open_water) {
        // Low in the patch, to be clear of a bank.
        let center = (x, y + 1 + (random >> 8) as i32 % 3);
        if water.is_lava {
            if let Some(&radius) = BUBBLE.frame(clock, random) {
                draw_bubble(canvas, water, center, radius);
            }
        } else if let Some(columns) = RIPPLE.frame(clock, random) {
            let crest = Rect::new(x - 6 + columns.start, center.1, columns.len() as i32, 1);
            canvas.rect(crest.inset(1, 0).moved(0, -1), water.foam.faded(210));
            canvas.rect(crest, water.ramp[3].faded(170));
        }
    }
    for (center, random) in moving_patches(&(*land.bare_ice() - land.thin_ice)) {
        if let Some(&ray) = GLINT.frame(clock, random) {
            let middle = Rect::around(center, 1, 1);
            canvas.rect(middle.inset(-ray, 0), Color::WHITE);
            canvas.rect(middle.inset(0, -ray), Color::WHITE);
        }
    }
}

fn draw_bubble(canvas: &mut Canvas, lava: &Water, (x, y): (i32, i32), radius: i32) {
    if radius >= BURST_RADIUS {
        canvas.ring((x, y), radius, lava.ramp[3]);
        return;
    }
    canvas.disc((x, y + 1), radius + 1, lava.ramp[0]);
    canvas.disc((x, y), radius, lava.ramp[2]);
    canvas.rect(Rect::new(x - radius / 2, y - radius / 2 - 1, 2, 1), lava.foam);
}
