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
        let [columns, rows] = spot.map(i32::from).map(|start| {
            start.div_euclid(CELL_PX)..(start + size_px + CELL_PX - 1).div_euclid(CELL_PX)
        });
        Self { columns, rows }
    }

    /// The corners from which a square of `side` cells would overlap this.
    pub fn reached_by(&self, side: i32) -> Self {
        let widen = |range: &Range<i32>| range.start - side + 1..range.end;
        Self { columns: widen(&self.columns), rows: widen(&self.rows) }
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
        start as usize..self.rows.end.clamp(start, CELLS) as usize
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
        (0..CELLS).contains(&x) && self.0.get(y as usize).is_some_and(|row| row >> x & 1 == 1)
    }

    pub fn insert(&mut self, cell: Cell) {
        self.insert_rect(&CellRect::square(cell, 1));
    }

    pub fn insert_rect(&mut self, rect: &CellRect) {
        self.0[rect.row_indices()].iter_mut().for_each(|row| *row |= rect.column_bits());
    }

    pub fn remove_rect(&mut self, rect: &CellRect) {
        self.0[rect.row_indices()].iter_mut().for_each(|row| *row &= !rect.column_bits());
    }

    #[inline]
    pub fn any_in(&self, rect: &CellRect) -> bool {
        self.0[rect.row_indices()].iter().fold(0, |all, row| all | row) & rect.column_bits() != 0
    }

    pub fn all_in(&self, rect: &CellRect) -> bool {
        self.0[rect.row_indices()].iter().all(|row| !row & rect.column_bits() == 0)
    }

    /// The smallest rectangle round the cells that lie in `rect`.
    #[inline]
    pub fn extent_in(&self, rect: &CellRect) -> Option<CellRect> {
        let (mut columns, mut rows, mask) = (0, 0_u64, rect.column_bits());
        for y in rect.row_indices() {
            columns |= self.0[y] & mask;
            rows |= u64::from(self.0[y] & mask != 0) << y;
        }
        let span = |bits: u64| bits.trailing_zeros() as i32..64 - bits.leading_zeros() as i32;
        (rows != 0).then(|| CellRect { columns: span(columns), rows: span(rows) })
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
                let x = (row != 0).then(|| row.trailing_zeros() as i32)?;
                row &= row - 1;
                Some((x, y))
            })
        })
    }

    /// The cells from which one of this set lies `offsets` columns to the right.
    pub fn smeared_left(&self, offsets: Range<i32>) -> Self {
        Self(self.0.map(|row| offsets.clone().fold(0, |all, offset| all | row >> offset)))
    }

    /// The cells from which one of this set lies `offsets` rows below.
    pub fn smeared_up(&self, offsets: Range<i32>) -> Self {
        let mut smeared = Self::EMPTY;
        for offset in offsets {
            let rows = smeared.0.iter_mut().zip(&self.0[offset as usize..]);
            rows.for_each(|(all, row)| *all |= row);
        }
        smeared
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
            let mut neighbour = 0;
            for y in (0..ROWS).chain((0..ROWS).rev()) {
                let mut row = found.0[y] | neighbour & self.0[y];
                while (row << 1 | row >> 1) & self.0[y] & !row != 0 {
                    row |= (row << 1 | row >> 1) & self.0[y];
                }
                (found.0[y], neighbour) = (row, row);
            }
            if found == before {
                return found;
            }
        }
    }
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
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

/// Word by word: a slice of words would be hashed in the machine's byte order.
impl Hash for CellSet {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.iter().for_each(|&row| state.write_u64(row));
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
