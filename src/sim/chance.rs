use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::Dir;
use crate::map::{Cell, CellSet};

/// A random stream that is the same on every machine.
#[derive(Clone, Debug)]
pub struct Chance(Pcg32);

impl Chance {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    pub fn within(&mut self, range: RangeInclusive<i32>) -> i32 {
        self.0.random_range(range)
    }

    pub fn one_in(&mut self, count: u32) -> bool {
        self.0.random_ratio(1, count)
    }

    /// What is certain either way takes nothing from the stream.
    pub fn percent(&mut self, likelihood: u8) -> bool {
        likelihood >= 100 || likelihood > 0 && self.0.random_ratio(likelihood.into(), 100)
    }

    /// An index into something of `length`, unless it is empty.
    pub fn index(&mut self, length: usize) -> Option<usize> {
        (length > 0).then(|| self.0.random_range(0..length as u32) as usize)
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        self.index(items.len()).map(|index| items[index])
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }

    pub fn cell(&mut self, cells: &CellSet) -> Option<Cell> {
        let index = self.index(cells.len() as usize)?;
        cells.iter().nth(index)
    }

    pub fn dir(&mut self) -> Dir {
        self.pick(&Dir::ALL).unwrap_or_default()
    }

    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }
}

impl Hash for Chance {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.clone().seed());
    }
}
