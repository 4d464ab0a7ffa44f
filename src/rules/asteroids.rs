use std::ops::RangeInclusive;

use super::seconds;

pub struct AsteroidsRules {
    pub ship_radius_px: i32,
    pub ship_speed_px_s: i32,
    /// The centre of a lone ship.
    pub start_px: (i32, i32),
    /// Several ships start in a row round it, this far apart.
    pub start_spacing_px: i32,
    pub edge_margin_px: i32,
    pub rock_radius_px: RangeInclusive<i32>,
    pub rock_speed_px_s: RangeInclusive<i32>,
    pub first_rocks: usize,
    pub added_rocks: usize,
    pub add_every_ticks: u16,
}

pub static ASTEROIDS: AsteroidsRules = AsteroidsRules {
    ship_radius_px: 12,
    ship_speed_px_s: 90,
    start_px: (260, 433),
    start_spacing_px: 120,
    edge_margin_px: 20,
    rock_radius_px: 5..=15,
    rock_speed_px_s: 150..=300,
    first_rocks: 6,
    added_rocks: 3,
    add_every_ticks: seconds(5),
};
