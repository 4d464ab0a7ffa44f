//! Where tanks stand when they enter a map.

use super::{CellRect, Map};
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
        let top_edge = (0..CELLS).map(|column| [(column * CELL_PX) as i16, 0]);
        let top_edge = top_edge.take_while(|_| self.spawns().is_empty());
        let marked = self.spawns().iter().map(move |&spot| self.berthed(spot, size_px));
        top_edge.chain(marked).filter(move |&spot| self.has_room((spot, size_px)))
    }

    pub(super) fn has_room(&self, place: Place) -> bool {
        on_field(place)
            && !self.grid.is_solid_in(&cells(place))
            && !self.flag().is_some_and(|flag| overlap(flag, place))
    }
}
