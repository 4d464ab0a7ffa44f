//! Fixed-point boxes that move along the axes.

use crate::map::CellRect;
pub use crate::rules::Dir;
use crate::rules::{CELL_PX, FIELD_PX, Spot, TICKS_PER_SECOND};

/// A length in sixtieths of a pixel, so that a speed in px/s is also exactly the step of one tick.
pub type Sub = i32;

pub const fn px(pixels: i32) -> Sub {
    pixels * TICKS_PER_SECOND as i32
}

/// To the nearest pixel.
pub const fn to_px(length: Sub) -> i32 {
    (length + px(1) / 2).div_euclid(px(1))
}

/// A box. Two that only touch do not overlap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Area {
    pub at: [Sub; 2],
    pub size: [Sub; 2],
}

impl Area {
    pub const FIELD: Self = Self { at: [0; 2], size: [px(FIELD_PX); 2] };

    pub fn square(spot: Spot, size_px: i32) -> Self {
        Self { at: spot.map(|start| px(start.into())), size: [px(size_px); 2] }
    }

    pub fn around(center: [Sub; 2], side: Sub) -> Self {
        Self { at: center.map(|middle| middle - side / 2), size: [side; 2] }
    }

    pub fn of_cells(cells: &CellRect) -> Self {
        let CellRect { columns, rows } = cells;
        Self {
            at: [columns.start, rows.start].map(|cell| px(cell * CELL_PX)),
            size: [columns.end - columns.start, rows.end - rows.start].map(|n| px(n * CELL_PX)),
        }
    }

    /// The cells that it overlaps.
    #[inline]
    pub fn cells(self) -> CellRect {
        const CELL: Sub = px(CELL_PX);
        let span = |axis: usize| {
            self.at[axis].div_euclid(CELL)..(self.end(axis) + CELL - 1).div_euclid(CELL)
        };
        CellRect { columns: span(0), rows: span(1) }
    }

    #[inline]
    pub const fn end(self, axis: usize) -> Sub {
        self.at[axis] + self.size[axis]
    }

    pub const fn center(self) -> [Sub; 2] {
        [self.at[0] + self.size[0] / 2, self.at[1] + self.size[1] / 2]
    }

    /// The smallest box round its centre.
    pub fn middle(self) -> Self {
        Self::around(self.center(), 2)
    }

    pub const fn with_span(mut self, axis: usize, start: Sub, length: Sub) -> Self {
        self.at[axis] = start;
        self.size[axis] = length;
        self
    }

    pub const fn width_px(self) -> i32 {
        to_px(self.size[0])
    }

    #[inline]
    pub const fn overlaps_on(self, other: Self, axis: usize) -> bool {
        (self.at[axis] < other.end(axis)) & (other.at[axis] < self.end(axis))
    }

    /// Whether they share a row or a column.
    pub const fn is_in_line_with(self, other: Self) -> bool {
        self.overlaps_on(other, 0) || self.overlaps_on(other, 1)
    }

    #[inline]
    pub const fn overlaps(self, other: Self) -> bool {
        self.overlaps_on(other, 0) & self.overlaps_on(other, 1)
    }

    pub fn contains(self, other: Self) -> bool {
        (0..2).all(|axis| self.at[axis] <= other.at[axis] && other.end(axis) <= self.end(axis))
    }

    #[inline]
    pub const fn moved(self, dir: Dir, distance: Sub) -> Self {
        let (dx, dy) = dir.step();
        Self { at: [self.at[0] + dx * distance, self.at[1] + dy * distance], ..self }
    }

    pub const fn shifted(self, [dx, dy]: [Sub; 2]) -> Self {
        Self { at: [self.at[0] + dx, self.at[1] + dy], ..self }
    }

    pub fn grown(self, margin: Sub) -> Self {
        Self { at: self.at.map(|start| start - margin), size: self.size.map(|s| s + 2 * margin) }
    }

    pub fn kept_inside(self, bounds: Self) -> Self {
        let start = |axis: usize| {
            self.at[axis].min(bounds.end(axis) - self.size[axis]).max(bounds.at[axis])
        };
        Self { at: [start(0), start(1)], ..self }
    }

    /// The side that leads when moving in `dir`, as a distance that grows in that direction.
    #[inline]
    pub const fn front(self, dir: Dir) -> Sub {
        match dir {
            Dir::Up => -self.at[1],
            Dir::Right => self.end(0),
            Dir::Down => self.end(1),
            Dir::Left => -self.at[0],
        }
    }

    /// How far it can move in `dir` before its front meets the near side of `other`.
    #[inline]
    pub const fn gap_to(self, other: Self, dir: Dir) -> Sub {
        -other.front(dir.opposite()) - self.front(dir)
    }

    #[inline]
    pub const fn gap_to_edge(self, dir: Dir) -> Sub {
        Self::FIELD.front(dir) - self.front(dir)
    }

    /// All that it covers while moving `distance` in `dir`.
    #[inline]
    pub const fn swept(self, dir: Dir, distance: Sub) -> Self {
        let [x, y] = self.at;
        let [w, h] = self.size;
        match dir {
            Dir::Up => Self { at: [x, y - distance], size: [w, h + distance] },
            Dir::Right => Self { at: [x, y], size: [w + distance, h] },
            Dir::Down => Self { at: [x, y], size: [w, h + distance] },
            Dir::Left => Self { at: [x - distance, y], size: [w + distance, h] },
        }
    }

    /// The strip of `depth` just beyond its front.
    #[inline]
    pub const fn ahead(self, dir: Dir, depth: Sub) -> Self {
        self.swept(dir, depth).swept(dir.opposite(), -self.size[dir.axis()])
    }

    /// From centre to centre.
    pub fn offset_to(self, other: Self) -> [Sub; 2] {
        let [x, y] = self.center();
        let [other_x, other_y] = other.center();
        [other_x - x, other_y - y]
    }

    /// Between centres, along the axes.
    pub fn distance(self, other: Self) -> Sub {
        let [dx, dy] = self.offset_to(other);
        dx.abs() + dy.abs()
    }

    /// The direction in which `other` mostly lies.
    pub fn dir_to(self, other: Self) -> Dir {
        let [dx, dy] = self.offset_to(other);
        if dy.abs() > dx.abs() { Dir::along(1, dy) } else { Dir::along(0, dx) }
    }

    /// Whether a disc comes closer to the box than its radius.
    pub fn touches_disc(self, disc: Self) -> bool {
        let center = disc.center();
        let radius = i64::from(disc.size[0] / 2);
        let off = |axis: usize| {
            i64::from(center[axis] - center[axis].clamp(self.at[axis], self.end(axis)))
        };
        off(0).pow(2) + off(1).pow(2) < radius.pow(2)
    }

    /// Whether the discs that the two boxes hold overlap.
    pub fn discs_overlap(self, other: Self) -> bool {
        let [dx, dy] = self.offset_to(other).map(i64::from);
        let radii = i64::from((self.size[0] + other.size[0]) / 2);
        dx.pow(2) + dy.pow(2) < radii.pow(2)
    }
}
