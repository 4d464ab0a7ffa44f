//! Token JSON: thirteen rows of thirteen tokens.

use serde::Deserialize;

use super::{KINDS, Stage, json};
use crate::map::{Cell, CellRect, Grid, MapError, Note, Squad, grid_text};
use crate::rules::{CELL_PX, TILE_PX, Terrain};

const SIDE: usize = 13;
const TILE_CELLS: i32 = TILE_PX / CELL_PX;
const QUARTER_CELLS: i32 = TILE_CELLS / 2;
/// In the order of [`KINDS`].
const TIERS: [&str; 4] = ["basic", "fast", "power", "armor"];

/// For each quarter of a tile, a bit for each of its cells. Both go in reading order.
type Quarters = [u32; 4];
const WHOLE_QUARTER: u32 = 0b1111;
const WHOLE_TILE: Quarters = [WHOLE_QUARTER; 4];

#[derive(Deserialize)]
struct File {
    map: Rows,
    #[serde(default)]
    bots: Vec<Bots>,
}

/// Some files call the list this.
#[derive(Deserialize)]
struct WithEnemies {
    map: Rows,
    enemies: Vec<Bots>,
}

fn parse_file(text: &str) -> Result<(File, Vec<Note>), MapError> {
    let whole: serde_json::Value = json::parse(text)?;
    if whole["enemies"].is_array() && whole.get("bots").is_none() {
        let (WithEnemies { map, enemies }, notes) = json::parse_all(text, &[])?;
        return Ok((File { map, bots: enemies }, notes));
    }
    json::parse_all(text, &["bots", "enemies"])
}

#[derive(Deserialize)]
#[serde(try_from = "Vec<Row>")]
struct Rows(Vec<Row>);

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Row(Vec<Token>);

enum Token {
    Flag,
    Tile(Terrain, Quarters),
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Bots(Squad);

pub fn parse(text: &str) -> Result<Stage, MapError> {
    let (file, notes) = parse_file(text)?;
    let enemies = file.bots.iter().map(|bots| bots.0).collect();
    let mut stage = Stage { enemies, notes, ..Stage::default() };
    let mut flags = 0;
    for (y, row) in (0..).zip(file.map.0) {
        for (x, token) in (0..).zip(row.0) {
            match token {
                Token::Flag => {
                    stage.flag = Some([(x * TILE_PX) as i16, (y * TILE_PX) as i16]);
                    flags += 1;
                }
                Token::Tile(terrain, quarters) => {
                    let corner = (x * TILE_CELLS, y * TILE_CELLS);
                    fill_tile(&mut stage.grid, corner, terrain, quarters);
                }
            }
        }
    }
    if flags > 1 {
        stage.notes.push(Note::new(format!("there are {flags} flags; only the last is used")));
    }
    Ok(stage)
}

fn fill_tile(grid: &mut Grid, (left, top): Cell, terrain: Terrain, quarters: Quarters) {
    for (quarter, mask) in (0..).zip(quarters) {
        let quarter_x = left + quarter % 2 * QUARTER_CELLS;
        let quarter_y = top + quarter / 2 * QUARTER_CELLS;
        for bit in 0..4 {
            if has_bit(mask, bit) {
                let cell = (quarter_x + bit % 2, quarter_y + bit / 2);
                grid.fill(&CellRect::square(cell, 1), terrain);
            }
        }
    }
}

fn has_bit(mask: u32, bit: i32) -> bool {
    (mask >> bit) & 1 == 1
}

impl Token {
    fn parse(token: &str) -> Option<Self> {
        let mut characters = token.chars();
        let terrain = match characters.next()? {
            'e' => return Some(Self::Flag),
            'x' => Terrain::Empty,
            'r' => Terrain::Water,
            's' => Terrain::Ice,
            'f' => Terrain::Bush,
            'b' => Terrain::Brick,
            't' => Terrain::Steel,
            _ => return None,
        };
        if !matches!(terrain, Terrain::Brick | Terrain::Steel) {
            return Some(Self::Tile(terrain, WHOLE_TILE));
        }
        let digits: Vec<u32> = characters.map(|digit| digit.to_digit(16)).collect::<Option<_>>()?;
        let quarters = match digits[..] {
            [] => WHOLE_TILE,
            // A digit alone has a bit for each quarter.
            [mask] => [0, 1, 2, 3].map(|bit| if has_bit(mask, bit) { WHOLE_QUARTER } else { 0 }),
            _ => digits.try_into().ok()?,
        };
        Some(Self::Tile(terrain, quarters))
    }
}

impl TryFrom<String> for Row {
    type Error = String;

    fn try_from(row: String) -> Result<Self, String> {
        let words = row.split(grid_text::is_separator).filter(|word| !word.is_empty());
        let token = |word| Token::parse(word).ok_or(format!("unknown token `{word}` in this row"));
        let tokens: Vec<Token> = words.map(token).collect::<Result<_, _>>()?;
        match tokens.len() {
            0 | SIDE => Ok(Self(tokens)),
            count => Err(format!("this row has {count} tokens, but should have {SIDE}")),
        }
    }
}

impl TryFrom<Vec<Row>> for Rows {
    type Error = String;

    fn try_from(mut rows: Vec<Row>) -> Result<Self, String> {
        rows.retain(|row| !row.0.is_empty());
        match rows.len() {
            SIDE => Ok(Self(rows)),
            count => Err(format!("`map` has {count} rows, but should have {SIDE}")),
        }
    }
}

impl TryFrom<String> for Bots {
    type Error = String;

    fn try_from(entry: String) -> Result<Self, String> {
        let (count, name) = entry.split_once('*').unwrap_or(("1", &entry));
        let tier = TIERS.iter().position(|&tier| tier == name.trim());
        if let Some(tier) = tier
            && let Ok(count) = count.trim().parse()
        {
            return Ok(Self(Squad::of(count, KINDS[tier])));
        }
        Err(format!("`{entry}` is not like 18*basic (or fast, power, armor)"))
    }
}
