//! Where tanks and their shells can get to. Bricks stop neither for good.

use super::{CellRect, CellSet};
use crate::rules::{CELL_PX, CELLS, Spot};

/// To the right, left, down and up.
const STEPS: [(i32, i32); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

/// What gets to one place goes on from another.
#[derive(Clone, Debug)]
pub struct Link {
    pub from: CellRect,
    pub to: CellRect,
}

/// All that `spread` comes to from `seeds`, and from wherever the `links` that it meets lead.
pub fn through_links(
    mut seeds: CellSet,
    links: &[Link],
    spread: impl Fn(&CellSet) -> CellSet,
) -> CellSet {
    loop {
        let reached = spread(&seeds);
        let before = seeds;
        for link in links.iter().filter(|link| reached.any_in(&link.from)) {
            seeds.insert_rect(&link.to);
        }
        if seeds == before {
            return reached;
        }
    }
}

/// The cells that a tank of `size_px` can drive over from `spot`.
pub fn roamed(impassable: &CellSet, spot: Spot, size_px: i32, links: &[Link]) -> CellSet {
    let side = (size_px + CELL_PX - 1) / CELL_PX;
    let [column, row] = spot.map(|pixels| i32::from(pixels) / CELL_PX);
    let start = CellSet::from_iter([(column, row)]);
    let room = impassable.room_for(side);
    let corners = through_links(start, links, |seeds| room.connected_to(seeds));
    let mut covered = CellSet::EMPTY;
    for corner in corners.iter() {
        covered.insert_rect(&CellRect::square(corner, side));
    }
    covered
}

/// The cells that a shell fired from any of `from` can get to.
pub fn shelled(cover: &CellSet, from: &CellSet, links: &[Link]) -> CellSet {
    through_links(*from, links, |seeds| shelled_straight(cover, seeds))
}

fn shelled_straight(cover: &CellSet, from: &CellSet) -> CellSet {
    let mut reached = *from;
    for (x, y) in from.iter() {
        for (dx, dy) in STEPS {
            for distance in 1..CELLS {
                let cell = (x + dx * distance, y + dy * distance);
                // From another cell of `from`, the rest of this line is followed anyway.
                if from.contains(cell) || cover.contains(cell) {
                    break;
                }
                reached.insert(cell);
            }
        }
    }
    reached
}
