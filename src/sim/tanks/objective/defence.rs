//! The flag, which must stand until every enemy is destroyed.

use crate::map::CellSet;
use crate::rules::FlagRules;
use crate::sim::{Area, Flag, px};

#[derive(Clone, Copy, Debug, Hash)]
pub struct Defence {
    pub flag: Flag,
    /// The cells that Fortify has turned to steel.
    pub fortified: CellSet,
}

impl Defence {
    pub fn new(rules: &FlagRules) -> Self {
        let area = Area::square(rules.spot, rules.size_px);
        let flag = Flag {
            area,
            house: Area::of_cells(&area.grown(px(rules.wall_px)).cells()),
            hits_left: rules.hits,
            hits: rules.hits,
            shelled: false,
            fortified_ticks: 0,
        };
        Self { flag, fortified: CellSet::EMPTY }
    }
}
