//! Where tanks stand when they enter a map.

use super::{CellRect, CellSet, Grid, Map};
use crate::rules::{CELL_PX, CELLS, Enemy, FIELD_PX, Power, Spot, TankKind};

/// A square's corner and size in pixels.
pub type Place = (Spot, i32);

pub fn on_field((spot, size_px): Place) -> bool {
    let [x, y] = spot.map(i32::from);
    let allowed = 0..=FIELD_PX - size_px;
    allowed.contains(&x) && allowed.contains(&y)
}

pub fn overlap((spot, size_px): Place, (other, other_px): Place) -> bool {
    let overlap_on = |axis: usize| {
        let start = i32::from(spot[axis]);
        let other_start = i32::from(other[axis]);
        start < other_start + other_px && other_start < start + size_px
    };
    overlap_on(0) && overlap_on(1)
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
        let obstacles = self.entry_obstacles(&self.grid, size_px);
        self.marked_entries(size_px).filter(move |&spot| self.is_clear((spot, size_px), &obstacles))
    }

    /// What in `grid` keeps an enemy from entering. A boss is larger than the square that an entry
    /// marks. Where none has room round it, the boss breaks the bricks that are in its way.
    pub fn entry_obstacles(&self, grid: &Grid, size_px: i32) -> CellSet {
        let has_room = |spot| self.has_room((spot, size_px));
        let may_break_in = self.rules().bosses_break_in && size_px > self.rules().berth_px;
        if may_break_in && !self.marked_entries(size_px).any(has_room) {
            grid.impassable(Power::Plain)
        } else {
            grid.solid()
        }
    }

    /// Where a ship enters: the corner of its middle, as near to the centre as it has water.
    pub fn anchorage(&self, ship: TankKind) -> Option<Spot> {
        let Enemy { size_px, hull_px: Some(length_px), .. } = *ship.enemy() else { return None };
        let (width, height) = (length_px / CELL_PX, size_px / CELL_PX);
        let dry = CellSet::ALL - *self.grid.water();
        let on_field = CellRect { columns: 0..CELLS - width + 1, rows: 0..CELLS - height + 1 };
        let corners = CellSet::of(&on_field) - dry.smeared_left(0..width).smeared_up(0..height);
        let (x, y) = corners
            .iter()
            .min_by_key(|&(x, y)| (2 * x + width - CELLS).abs() + (2 * y + height - CELLS).abs())?;
        Some([(x * CELL_PX + (length_px - size_px) / 2) as i16, (y * CELL_PX) as i16])
    }

    /// A map that marks none lets enemies in all along the top edge.
    fn marked_entries(&self, size_px: i32) -> impl Iterator<Item = Spot> {
        let open_columns = if self.spawns().is_empty() { CELLS } else { 0 };
        let top_edge = (0..open_columns).map(|column| [(column * CELL_PX) as i16, 0]);
        top_edge.chain(self.spawns().iter().map(move |&spot| self.berthed(spot, size_px)))
    }

    pub(super) fn has_room(&self, place: Place) -> bool {
        self.is_clear(place, &self.grid.solid())
    }

    fn is_clear(&self, place: Place, obstacles: &CellSet) -> bool {
        let is_off_flag = || self.flag().is_none_or(|flag| !overlap(flag, place));
        let is_off_things = || self.things.solid_places().all(|thing| !overlap(thing, place));
        let mut solid_devices = self.things.devices.iter().filter(|device| device.is_solid());
        on_field(place)
            && !obstacles.any_in(&cells(place))
            && is_off_flag()
            && is_off_things()
            && solid_devices.all(|device| !overlap(device.place(), place))
    }
}
