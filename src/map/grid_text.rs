//! The grid as rows of symbols.

use strum::VariantArray;

use super::{CellRect, Grid, MapError};
use crate::rules::{CELLS, Terrain};

pub const SIDES: [usize; 3] = [13, 26, 52];

pub fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '"')
}

pub fn terrain_of(symbol: char) -> Option<Terrain> {
    Terrain::VARIANTS.iter().copied().find(|terrain| terrain.symbol() == symbol)
}

/// The lines that hold something, numbered from `first_line`.
pub fn lines(text: &str, first_line: usize) -> impl Iterator<Item = (usize, &str)> + Clone {
    (first_line..).zip(text.lines()).filter(|(_, line)| !line.chars().all(is_separator))
}

/// Those of `lines` that hold more than a comment, without it.
pub fn rows<'a>(
    lines: impl Iterator<Item = (usize, &'a str)> + Clone,
) -> impl Iterator<Item = (usize, &'a str)> + Clone {
    let rows = lines.map(|(number, line)| (number, without_comment(line)));
    rows.filter(|(_, row)| !row.chars().all(is_separator))
}

pub fn without_comment(line: &str) -> &str {
    comment_of(line).map_or(line, |comment| &line[..line.len() - comment.len()])
}

/// `#` is also a wall, so a comment needs a word in it, and comes after a whole row or none.
pub fn comment_of(line: &str) -> Option<&str> {
    let first_word = first_word_in(line)?;
    let before_word = &line[..first_word];
    let symbol_starts: Vec<usize> = before_word
        .match_indices(|symbol| !is_separator(symbol))
        .map(|(offset, _)| offset)
        .collect();
    let is_hash = |&offset: &usize| line[offset..].starts_with('#');
    let follows_space = |&offset: &usize| line[..offset].ends_with(char::is_whitespace);
    let mut after_row = SIDES.iter().rev().filter_map(|&side| symbol_starts.get(side).copied());
    if let Some(start) = after_row.find(|start| is_hash(start) && follows_space(start)) {
        return Some(&line[start..]);
    }
    let start = symbol_starts.first().copied().filter(is_hash)?;
    let known = count_known(line);
    let is_unlike_row = known <= SIDES[0] / 2 || known * 2 <= symbols(line).count();
    (is_unlike_row || line[start..].starts_with("# ")).then(|| &line[start..])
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
    width >= SIDES[0] && count_known(row) == width
}

/// Whether most of a grid is there, each row on a line of its own.
pub fn has_rows(text: &str) -> bool {
    text.lines().filter(|line| is_row(line)).nth(SIDES[0] / 2).is_some()
}

/// The side that most rows are as wide as, so that a ragged first row is blamed rather than all
/// the others.
pub fn side_of<'a>(rows: impl Iterator<Item = (usize, &'a str)> + Clone) -> Option<usize> {
    let as_wide_as = |side| rows.clone().filter(|(_, row)| symbols(row).count() == side).count();
    SIDES.into_iter().filter(|&side| as_wide_as(side) > 0).max_by_key(|&side| as_wide_as(side))
}

/// The grid, and how many symbols a side it was written with.
pub fn parse<'a>(
    lines: impl Iterator<Item = (usize, &'a str)> + Clone,
) -> Result<(Grid, usize), MapError> {
    let rows: Vec<(usize, &str)> = rows(lines).collect();
    let side = side_of(rows.iter().copied());
    let mut grid = Grid::default();
    for (height, &(line, row)) in rows.iter().enumerate() {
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
    }
    let height = rows.len();
    match side.zip(rows.last()) {
        Some((side, _)) if side == height => Ok((grid, side)),
        Some((side, &(line, _))) => {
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
