//! Sets of cells as one word a row, so that questions about areas are a few bit operations.

use std::hash::{Hash, Hasher};
use std::ops::{BitAnd, BitOr, BitXor, Range, Sub};

use serde::{Deserialize, Serialize};

use crate::rules::{CELL_PX, CELLS, Spot};

/// Column and row.
pub type Cell = (i32, i32);

const ROWS: usize = CELLS as usize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellRect {
    pub columns: Range<i32>,
    pub rows: Range<i32>,
}

impl CellRect {
    pub fn square((x, y): Cell, side: i32) -> Self {
        Self { columns: x..x + side, rows: y..y + side }
    }

    /// The cells that a square of pixels touches.
    pub fn under(spot: Spot, size_px: i32) -> Self {
        let touched = |start_px: i16| {
            let start_px = i32::from(start_px);
            let end_px = start_px + size_px;
            start_px.div_euclid(CELL_PX)..(end_px + CELL_PX - 1).div_euclid(CELL_PX)
        };
        let [x, y] = spot;
        Self { columns: touched(x), rows: touched(y) }
    }

    /// The corners from which a square of `side` cells would overlap this.
    pub fn reached_by(&self, side: i32) -> Self {
        let widen = |range: &Range<i32>| range.start - side + 1..range.end;
        Self { columns: widen(&self.columns), rows: widen(&self.rows) }
    }

    /// The smallest rectangle round both.
    pub fn joined(&self, other: &Self) -> Self {
        let join = |a: &Range<i32>, b: &Range<i32>| a.start.min(b.start)..a.end.max(b.end);
        Self { columns: join(&self.columns, &other.columns), rows: join(&self.rows, &other.rows) }
    }

    pub fn grown(&self, cells: i32) -> Self {
        let widen = |range: &Range<i32>| range.start - cells..range.end + cells;
        Self { columns: widen(&self.columns), rows: widen(&self.rows) }
    }

    #[inline]
    fn column_bits(&self) -> u64 {
        let below = |column: i32| (1_u64 << column.clamp(0, CELLS)) - 1;
        below(self.columns.end) & !below(self.columns.start)
    }

    #[inline]
    fn row_indices(&self) -> Range<usize> {
        let start = self.rows.start.clamp(0, CELLS);
        let end = self.rows.end.clamp(start, CELLS);
        start as usize..end as usize
    }
}

/// Cells outside the field are never in a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<u64>", into = "Vec<u64>")]
pub struct CellSet([u64; ROWS]);

impl CellSet {
    pub const EMPTY: Self = Self([0; ROWS]);
    pub const ALL: Self = Self([(1 << CELLS) - 1; ROWS]);

    pub fn of(rect: &CellRect) -> Self {
        let mut set = Self::EMPTY;
        set.insert_rect(rect);
        set
    }

    #[inline]
    pub fn contains(&self, (x, y): Cell) -> bool {
        (0..CELLS).contains(&x) && self.0.get(y as usize).is_some_and(|row| (row >> x) & 1 == 1)
    }

    pub fn insert(&mut self, cell: Cell) {
        self.insert_rect(&CellRect::square(cell, 1));
    }

    pub fn insert_rect(&mut self, rect: &CellRect) {
        for row in &mut self.0[rect.row_indices()] {
            *row |= rect.column_bits();
        }
    }

    pub fn remove_rect(&mut self, rect: &CellRect) {
        for row in &mut self.0[rect.row_indices()] {
            *row &= !rect.column_bits();
        }
    }

    #[inline]
    pub fn any_in(&self, rect: &CellRect) -> bool {
        let used_columns = self.0[rect.row_indices()].iter().fold(0, |all, row| all | row);
        used_columns & rect.column_bits() != 0
    }

    pub fn all_in(&self, rect: &CellRect) -> bool {
        let columns = rect.column_bits();
        self.0[rect.row_indices()].iter().all(|row| row & columns == columns)
    }

    /// The smallest rectangle round the cells that lie in `rect`.
    #[inline]
    pub fn extent_in(&self, rect: &CellRect) -> Option<CellRect> {
        let columns = rect.column_bits();
        let mut used_columns = 0;
        let mut used_rows = 0;
        for y in rect.row_indices() {
            let row = self.0[y] & columns;
            used_columns |= row;
            used_rows |= u64::from(row != 0) << y;
        }
        if used_rows == 0 {
            return None;
        }
        Some(CellRect { columns: span_of(used_columns), rows: span_of(used_rows) })
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    pub fn len(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    /// Row by row, from the top left.
    pub fn iter(&self) -> impl Iterator<Item = Cell> + use<> {
        (0..).zip(self.0).flat_map(|(y, mut row)| {
            std::iter::from_fn(move || {
                if row == 0 {
                    return None;
                }
                let x = row.trailing_zeros() as i32;
                // Clears the lowest bit.
                row &= row - 1;
                Some((x, y))
            })
        })
    }

    /// The cells from which one of this set lies `offsets` columns to the right.
    pub fn smeared_left(&self, offsets: Range<i32>) -> Self {
        let smear = |row: u64| offsets.clone().fold(0, |all, offset| all | (row >> offset));
        Self(self.0.map(smear))
    }

    /// The cells from which one of this set lies `offsets` rows below.
    pub fn smeared_up(&self, offsets: Range<i32>) -> Self {
        let mut smeared = Self::EMPTY;
        for offset in offsets {
            for (row, below) in smeared.0.iter_mut().zip(&self.0[offset as usize..]) {
                *row |= below;
            }
        }
        smeared
    }

    /// With every cell that shares a side with one of these.
    pub fn with_neighbours(&self) -> Self {
        let row = |y: usize| self.0.get(y).copied().unwrap_or(0);
        let spread = |y| row(y) | row(y) << 1 | row(y) >> 1 | row(y.wrapping_sub(1)) | row(y + 1);
        Self(std::array::from_fn(spread)) & Self::ALL
    }

    /// The corners at which a square of `side` cells is on the field and clear of this set.
    pub fn room_for(&self, side: i32) -> Self {
        let on_field = Self::of(&CellRect::square((0, 0), CELLS - side + 1));
        on_field - self.smeared_left(0..side).smeared_up(0..side)
    }

    /// The cells of this set that are joined to `seeds` side by side.
    pub fn connected_to(&self, seeds: &Self) -> Self {
        let mut found = *self & *seeds;
        loop {
            let before = found;
            let mut previous_row = 0;
            let down_and_up = (0..ROWS).chain((0..ROWS).rev());
            for y in down_and_up {
                let reached = found.0[y] | (previous_row & self.0[y]);
                found.0[y] = spread_sideways(reached, self.0[y]);
                previous_row = found.0[y];
            }
            if found == before {
                return found;
            }
        }
    }
}

/// From the lowest bit that is set to just past the highest.
#[inline]
fn span_of(bits: u64) -> Range<i32> {
    let end = u64::BITS - bits.leading_zeros();
    bits.trailing_zeros() as i32..end as i32
}

/// `row`, and the cells of `allowed` that are joined to it.
#[inline]
fn spread_sideways(mut row: u64, allowed: u64) -> u64 {
    let beside = |row: u64| ((row << 1) | (row >> 1)) & allowed;
    while beside(row) & !row != 0 {
        row |= beside(row);
    }
    row
}

macro_rules! set_operator {
    ($operator:ident, $method:ident, $combine:expr) => {
        impl $operator for CellSet {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let combine: fn(u64, u64) -> u64 = $combine;
                Self(std::array::from_fn(|y| combine(self.0[y], other.0[y])))
            }
        }
    };
}
set_operator!(BitOr, bitor, u64::bitor);
set_operator!(BitAnd, bitand, u64::bitand);
set_operator!(BitXor, bitxor, u64::bitxor);
set_operator!(Sub, sub, |row, removed| row & !removed);

impl Default for CellSet {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        for cell in cells {
            set.insert(cell);
        }
        set
    }
}

/// Word by word: a slice of words would be hashed in the machine's byte order.
impl Hash for CellSet {
    fn hash<H: Hasher>(&self, state: &mut H) {
        for &row in &self.0 {
            state.write_u64(row);
        }
    }
}

impl TryFrom<Vec<u64>> for CellSet {
    type Error = &'static str;

    fn try_from(rows: Vec<u64>) -> Result<Self, Self::Error> {
        let rows = rows.try_into().map_err(|_| "the field has the wrong number of rows")?;
        Ok(Self(rows) & Self::ALL)
    }
}

impl From<CellSet> for Vec<u64> {
    fn from(set: CellSet) -> Self {
        set.0.to_vec()
    }
}
