//! A set of cells with its corners worn off, for shores, ice and roads.

use super::noise::{lerp, smooth};
use crate::map::{CellRect, CellSet};
use crate::rules::{CELL_PX, CELLS};

const SIDE: usize = CELLS as usize;
const BLUR: [f32; 7] = [1.0, 3.0, 5.0, 6.0, 5.0, 3.0, 1.0];
const BLUR_REACH: i32 = BLUR.len() as i32 / 2;
/// How far a worn edge may stray. At a corner this comes to just under 4 px.
const MOST_STRAY_PX: f32 = 3.0;
const ROUNDING_PX: f32 = 15.0;
const WOBBLE_PX: f32 = 6.0;
const WOBBLE_LENGTH_PX: f32 = 13.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Edge {
    Worn,
    Straight,
}

pub struct Blob {
    pub cells: CellSet,
    edge: Edge,
    /// At the centre of each cell.
    centers: Vec<Center>,
}

#[derive(Clone, Copy)]
struct Center {
    /// 1 in the set, and 0 outside.
    inside: f32,
    body: f32,
}

/// How a pixel lies in a blob.
#[derive(Clone, Copy)]
pub struct Depth {
    /// How far inside the edge; negative outside. It levels off a few pixels from the edge.
    pub px: f32,
    /// How much of its surroundings the blob covers, from 0 to 1.
    pub body: f32,
}

impl Depth {
    pub const FAR_OUTSIDE: Self = Self { px: -8.0, body: 0.0 };
}

#[inline(always)]
fn index(x: i32, y: i32) -> usize {
    y.clamp(0, CELLS - 1) as usize * SIDE + x.clamp(0, CELLS - 1) as usize
}

fn blurred(values: &[f32], (dx, dy): (i32, i32)) -> Vec<f32> {
    let total: f32 = BLUR.iter().sum();
    let blur = |(x, y): (i32, i32)| {
        let taps = (-BLUR_REACH..).zip(BLUR);
        let sum: f32 =
            taps.map(|(far, weight)| values[index(x + far * dx, y + far * dy)] * weight).sum();
        sum / total
    };
    CellSet::ALL.iter().map(blur).collect()
}

impl Blob {
    pub fn new(cells: CellSet, edge: Edge) -> Self {
        let inside: Vec<f32> =
            CellSet::ALL.iter().map(|cell| cells.contains(cell).into()).collect();
        let body = blurred(&blurred(&inside, (1, 0)), (0, 1));
        let centers = inside.into_iter().zip(body).map(|(inside, body)| Center { inside, body });
        Self { cells, edge, centers: centers.collect() }
    }

    /// Whether any pixel of `cells` is other than [`Depth::FAR_OUTSIDE`].
    pub fn is_near(&self, cells: &CellRect) -> bool {
        self.cells.any_in(&cells.grown(BLUR_REACH + 1))
    }

    #[inline(always)]
    pub fn depth(&self, x: i32, y: i32) -> Depth {
        let between_centers = |px: i32| {
            let shifted = px + CELL_PX / 2;
            (shifted / CELL_PX - 1, ((shifted % CELL_PX) as f32 + 0.5) * (1.0 / CELL_PX as f32))
        };
        let y = y.max(0);
        let (column, rightward) = between_centers(x);
        let (row, downward) = between_centers(y);
        let top_left = self.centers[index(column, row)];
        let top_right = self.centers[index(column + 1, row)];
        let bottom_left = self.centers[index(column, row + 1)];
        let bottom_right = self.centers[index(column + 1, row + 1)];
        let blend = |of: fn(Center) -> f32| {
            let upper = lerp(of(top_left), of(top_right), rightward);
            let lower = lerp(of(bottom_left), of(bottom_right), rightward);
            lerp(upper, lower, downward)
        };
        let body = blend(|center| center.body);
        let inside = blend(|center| center.inside);
        if inside == 0.0 {
            return Depth { body, ..Depth::FAR_OUTSIDE };
        }
        let mut px = (inside - 0.5) * CELL_PX as f32;
        if self.edge == Edge::Worn {
            let wobble = (smooth(x, y, WOBBLE_LENGTH_PX, 3) - 0.5) * WOBBLE_PX;
            px += ((body - 0.5) * ROUNDING_PX + wobble).clamp(-MOST_STRAY_PX, MOST_STRAY_PX);
        }
        Depth { px, body }
    }
}
