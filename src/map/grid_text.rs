//! The grid as rows of symbols.

use strum::VariantArray;

use super::{CellRect, Grid, MapError};
use crate::rules::{CELLS, Terrain};

const SIDES: [usize; 3] = [13, 26, 52];

pub fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '"')
}

pub fn terrain_of(symbol: char) -> Option<Terrain> {
    Terrain::VARIANTS.iter().copied().find(|terrain| terrain.symbol() == symbol)
}

/// The lines that hold something, numbered from `first_line`.
pub fn rows(text: &str, first_line: usize) -> impl Iterator<Item = (usize, &str)> + Clone {
    (first_line..).zip(text.lines()).filter(|(_, line)| !line.chars().all(is_separator))
}

/// Each symbol with its column.
pub fn symbols(line: &str) -> impl Iterator<Item = (usize, char)> {
    (1..).zip(line.chars()).filter(|&(_, character)| !is_separator(character))
}

/// Whether most of a grid is there, each row on a line of its own.
pub fn has_rows(text: &str) -> bool {
    let is_row = |line: &&str| {
        symbols(line).all(|(_, symbol)| terrain_of(symbol).is_some())
            && symbols(line).count() >= SIDES[0]
    };
    text.lines().filter(is_row).nth(SIDES[0] / 2).is_some()
}

/// The side that most rows are as wide as, so that a ragged first row is blamed rather than all
/// the others.
pub fn side_of<'a>(rows: impl Iterator<Item = (usize, &'a str)> + Clone) -> Option<usize> {
    let as_wide_as = |side| rows.clone().filter(|(_, row)| symbols(row).count() == side).count();
    SIDES.into_iter().filter(|&side| as_wide_as(side) > 0).max_by_key(|&side| as_wide_as(side))
}

/// The grid, and how many symbols a side it was written with.
pub fn parse<'a>(
    rows: impl Iterator<Item = (usize, &'a str)> + Clone,
) -> Result<(Grid, usize), MapError> {
    let (mut grid, mut height, mut last_line) = (Grid::default(), 0, None);
    let side = side_of(rows.clone());
    for (line, row) in rows.clone() {
        let mut width = 0;
        for (column, symbol) in symbols(row) {
            let terrain = terrain_of(symbol).ok_or_else(|| {
                let cause = format!("unknown symbol {symbol:?}; a grid is made of . # @ ~ % -");
                MapError::new(cause).at(line, column)
            })?;
            let size = CELLS / side.unwrap_or(1) as i32;
            if terrain != Terrain::Empty {
                grid.fill(
                    &CellRect::square((width as i32 * size, height as i32 * size), size),
                    terrain,
                );
            }
            width += 1;
        }
        if side != Some(width) {
            let wanted = side.map_or("13, 26 or 52".to_owned(), |side| side.to_string());
            let extra = side.and_then(|side| symbols(row).nth(side));
            let column = extra.map_or(row.trim_end().chars().count() + 1, |(column, _)| column);
            let cause = format!("this row has {width} cells, but should have {wanted}");
            return Err(MapError::new(cause).at(line, column));
        }
        (height, last_line) = (height + 1, Some(line));
    }
    match side.zip(last_line) {
        Some((side, _)) if side == height => Ok((grid, side)),
        Some((side, line)) => {
            let cause =
                format!("the grid has {height} rows, but is {side} wide and must be square");
            Err(MapError::new(cause).on_line(line))
        }
        None => Err(MapError::new("there is no grid")),
    }
}

/// The coarsest rows that lose nothing, each ending in a newline.
pub fn write(grid: &Grid) -> String {
    let is_made_of = |&size: &i32| {
        let mut cells = (0..CELLS).flat_map(|y| (0..CELLS).map(move |x| (x, y)));
        cells.all(|(x, y)| grid.get((x, y)) == grid.get((x - x % size, y - y % size)))
    };
    let size = [4, 2].into_iter().find(is_made_of).unwrap_or(1) as usize;
    let row = |y| (0..CELLS).step_by(size).map(move |x| grid.get((x, y)).symbol()).chain(['\n']);
    (0..CELLS).step_by(size).flat_map(row).collect()
}
