use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::keywords;

keywords! {
    #[derive(Default)]
    pub enum Dir { #[default] Up, Right, Down, Left }
}

impl Dir {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The direction on `axis` in which `distance` points.
    pub const fn along(axis: usize, distance: i32) -> Self {
        match (axis, distance > 0) {
            (0, true) => Self::Right,
            (0, false) => Self::Left,
            (_, true) => Self::Down,
            (_, false) => Self::Up,
        }
    }

    /// 0 for x and 1 for y.
    pub const fn axis(self) -> usize {
        matches!(self, Self::Up | Self::Down) as usize
    }

    pub const fn cross_axis(self) -> usize {
        1 - self.axis()
    }

    pub const fn sign(self) -> i32 {
        if matches!(self, Self::Right | Self::Down) { 1 } else { -1 }
    }

    pub const fn step(self) -> (i32, i32) {
        if self.axis() == 0 { (self.sign(), 0) } else { (0, self.sign()) }
    }

    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub const fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// To its right, then to its left.
    pub const fn sides(self) -> [Self; 2] {
        [self.clockwise(), self.clockwise().opposite()]
    }
}
