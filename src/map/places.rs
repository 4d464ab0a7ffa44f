//! Where tanks stand when they enter a map.

use super::{CellRect, CellSet, Map};
use crate::rules::{CELL_PX, CELLS, FIELD_PX, Spot};

/// A square's corner and size in pixels.
pub type Place = (Spot, i32);

pub fn on_field((spot, size_px): Place) -> bool {
    spot.iter().all(|&start| (0..=FIELD_PX - size_px).contains(&start.into()))
}

pub fn overlap(a: Place, b: Place) -> bool {
    (0..2).all(|axis| (1 - b.1..a.1).contains(&(i32::from(b.0[axis]) - i32::from(a.0[axis]))))
}

pub fn cells((spot, size_px): Place) -> CellRect {
    CellRect::under(spot, size_px)
}

impl Map {
    /// Where a tank of `size_px` stands when it enters at `spot`: centred, but on the field.
    pub fn berthed(&self, spot: Spot, size_px: i32) -> Spot {
        let margin = (self.rules().berth_px - size_px) / 2;
        spot.map(|start| (i32::from(start) + margin).clamp(0, FIELD_PX - size_px) as i16)
    }

    /// Where an enemy of `size_px` has room to enter, tanks aside.
    pub fn entries(&self, size_px: i32) -> impl Iterator<Item = Spot> {
        let breaks_in = self.must_break_in(size_px);
        let obstacles = if breaks_in { self.grid.impassable(false) } else { self.grid.solid() };
        self.marked_entries(size_px).filter(move |&spot| self.is_clear((spot, size_px), &obstacles))
    }

    /// A boss is larger than the square that an entry marks. Where none has room round it, the
    /// boss breaks the bricks that are in its way.
    pub fn must_break_in(&self, size_px: i32) -> bool {
        let has_room = |spot| self.has_room((spot, size_px));
        let is_oversized = self.rules().has_waves() && size_px > self.rules().berth_px;
        is_oversized && !self.marked_entries(size_px).any(has_room)
    }

    fn marked_entries(&self, size_px: i32) -> impl Iterator<Item = Spot> {
        let top_edge = (0..CELLS).map(|column| [(column * CELL_PX) as i16, 0]);
        let top_edge = top_edge.take_while(|_| self.spawns().is_empty());
        top_edge.chain(self.spawns().iter().map(move |&spot| self.berthed(spot, size_px)))
    }

    pub(super) fn has_room(&self, place: Place) -> bool {
        self.is_clear(place, &self.grid.solid())
    }

    fn is_clear(&self, place: Place, obstacles: &CellSet) -> bool {
        on_field(place)
            && !obstacles.any_in(&cells(place))
            && !self.flag().is_some_and(|flag| overlap(flag, place))
    }
}
