//! The grid as rows of symbols.

use super::{CellRect, Grid, MapError};
use crate::rules::{CELLS, Terrain};

pub const SIDES: [usize; 3] = [13, 26, 52];
const SMALLEST_SIDE: usize = SIDES[0];

/// A line of text and its number.
pub type NumberedLine<'a> = (usize, &'a str);

pub fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '"')
}

pub fn terrain_of(symbol: char) -> Option<Terrain> {
    Terrain::WRITTEN.iter().copied().find(|terrain| terrain.symbol() == symbol)
}

/// The lines that hold something, numbered from `first_line`.
pub fn lines(text: &str, first_line: usize) -> impl Iterator<Item = NumberedLine<'_>> + Clone {
    (first_line..).zip(text.lines()).filter(|(_, line)| !line.chars().all(is_separator))
}

/// Those of `lines` that hold more than a comment, without it.
pub fn rows<'a>(
    lines: impl Iterator<Item = NumberedLine<'a>> + Clone,
) -> impl Iterator<Item = NumberedLine<'a>> + Clone {
    let rows = lines.map(|(number, line)| (number, without_comment(line)));
    rows.filter(|(_, row)| !row.chars().all(is_separator))
}

pub fn without_comment(line: &str) -> &str {
    let comment = comment_of(line).unwrap_or_default();
    &line[..line.len() - comment.len()]
}

/// `#` is also a wall, so a comment needs a word in it, and comes after a whole row or none.
pub fn comment_of(line: &str) -> Option<&str> {
    let first_word = first_word_in(line)?;
    let before_word = &line[..first_word];
    let symbol_starts: Vec<usize> = before_word
        .match_indices(|symbol| !is_separator(symbol))
        .map(|(offset, _)| offset)
        .collect();
    for side in SIDES.into_iter().rev() {
        let Some(&start) = symbol_starts.get(side) else { continue };
        let (row, after_row) = line.split_at(start);
        if row.ends_with(char::is_whitespace) && after_row.starts_with('#') {
            return Some(after_row);
        }
    }
    let text = &line[*symbol_starts.first()?..];
    if !text.starts_with('#') {
        return None;
    }
    let known = count_known(line);
    let is_unlike_row = known <= SMALLEST_SIDE / 2 || known * 2 <= symbols(line).count();
    if is_unlike_row || text.starts_with("# ") { Some(text) } else { None }
}

/// Where the first word starts. One letter alone is more likely a slip in a row.
fn first_word_in(line: &str) -> Option<usize> {
    let is_word = |&(offset, letter): &(usize, char)| {
        let rest = &line[offset + letter.len_utf8()..];
        letter.is_alphabetic() && (!letter.is_ascii() || rest.starts_with(char::is_alphabetic))
    };
    line.char_indices().find(is_word).map(|(offset, _)| offset)
}

/// How many of a line's symbols stand for a terrain.
pub fn count_known(line: &str) -> usize {
    symbols(line).filter(|&(_, symbol)| terrain_of(symbol).is_some()).count()
}

/// Each symbol with its column.
pub fn symbols(line: &str) -> impl Iterator<Item = (usize, char)> {
    (1..).zip(line.chars()).filter(|&(_, character)| !is_separator(character))
}

pub fn is_row(line: &str) -> bool {
    let row = without_comment(line);
    let width = symbols(row).count();
    width >= SMALLEST_SIDE && count_known(row) == width
}

/// Whether most of a grid is there, each row on a line of its own.
pub fn has_rows(text: &str) -> bool {
    let mut rows = text.lines().filter(|line| is_row(line));
    rows.nth(SMALLEST_SIDE / 2).is_some()
}

/// The side that most rows are as wide as, so that a ragged first row is blamed rather than all
/// the others.
pub fn side_of<'a>(rows: impl Iterator<Item = NumberedLine<'a>> + Clone) -> Option<usize> {
    let as_wide_as = |side| rows.clone().filter(|(_, row)| symbols(row).count() == side).count();
    SIDES.into_iter().filter(|&side| as_wide_as(side) > 0).max_by_key(|&side| as_wide_as(side))
}

/// The grid, and how many symbols a side it was written with.
pub fn parse<'a>(
    lines: impl Iterator<Item = NumberedLine<'a>> + Clone,
) -> Result<(Grid, usize), MapError> {
    let rows: Vec<NumberedLine> = rows(lines).collect();
    let Some(&(last_line, _)) = rows.last() else {
        return Err(MapError::new("there is no grid"));
    };
    let side = side_of(rows.iter().copied());
    let mut grid = Grid::default();
    for (y, &row) in (0..).zip(&rows) {
        let terrains = parse_row(row, side)?;
        let size = CELLS / terrains.len() as i32;
        for (x, terrain) in (0..).zip(terrains) {
            if terrain != Terrain::Empty {
                grid.fill(&CellRect::square((x * size, y * size), size), terrain);
            }
        }
    }
    let height = rows.len();
    if let Some(side) = side
        && side != height
    {
        let cause = format!("the grid has {height} rows, but is {side} wide and must be square");
        return Err(MapError::new(cause).on_line(last_line));
    }
    Ok((grid, height))
}

/// Refuses a row that is not `side` wide, and so any row of a grid that has no side.
fn parse_row((line, row): NumberedLine, side: Option<usize>) -> Result<Vec<Terrain>, MapError> {
    let mut terrains = Vec::new();
    for (column, symbol) in symbols(row) {
        let Some(terrain) = terrain_of(symbol) else {
            let cause = format!("unknown symbol {symbol:?}; a grid is made of . # @ ~ % - ^ +");
            return Err(MapError::new(cause).at(line, column));
        };
        terrains.push(terrain);
    }
    let width = terrains.len();
    if side == Some(width) {
        return Ok(terrains);
    }
    let wanted = match side {
        Some(side) => side.to_string(),
        None => "13, 26 or 52".to_owned(),
    };
    let first_extra = side.and_then(|side| symbols(row).nth(side));
    let column = match first_extra {
        Some((column, _)) => column,
        None => row.trim_end().chars().count() + 1,
    };
    let cause = format!("this row has {width} cells, but should have {wanted}");
    Err(MapError::new(cause).at(line, column))
}

/// The coarsest rows that lose nothing, each ending in a newline.
pub fn write(grid: &Grid) -> String {
    let size = cells_per_symbol(grid) as usize;
    let mut text = String::new();
    for y in (0..CELLS).step_by(size) {
        for x in (0..CELLS).step_by(size) {
            text.push(grid.get((x, y)).symbol());
        }
        text.push('\n');
    }
    text
}

/// The side of the largest squares that the grid is made of.
fn cells_per_symbol(grid: &Grid) -> i32 {
    let is_made_of = |&size: &i32| {
        let is_like_corner = |x, y| grid.get((x, y)) == grid.get((x - x % size, y - y % size));
        (0..CELLS).all(|y| (0..CELLS).all(|x| is_like_corner(x, y)))
    };
    [4, 2].into_iter().find(is_made_of).unwrap_or(1)
}
