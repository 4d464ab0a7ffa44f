//! Token JSON: thirteen rows of thirteen tokens.

use serde::Deserialize;

use super::{KINDS, Stage, json};
use crate::map::{CellRect, MapError, Note, Squad, grid_text};
use crate::rules::{TILE_PX, Terrain};

const SIDE: usize = 13;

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
    /// A terrain, and for each quarter a mask of the cells that have it.
    Tile(Terrain, [u32; 4]),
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
            let Token::Tile(terrain, quarters) = token else {
                stage.flag = Some([x, y].map(|tile| (tile * TILE_PX) as i16));
                flags += 1;
                continue;
            };
            for (quarter, mask) in (0..).zip(quarters) {
                for bit in (0..4).filter(|bit| mask >> bit & 1 == 1) {
                    let cell =
                        (4 * x + quarter % 2 * 2 + bit % 2, 4 * y + quarter / 2 * 2 + bit / 2);
                    stage.grid.fill(&CellRect::square(cell, 1), terrain);
                }
            }
        }
    }
    if flags > 1 {
        stage.notes.push(Note::new(format!("there are {flags} flags; only the last is used")));
    }
    Ok(stage)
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
            return Some(Self::Tile(terrain, [15; 4]));
        }
        let digits: Vec<u32> = characters.map(|digit| digit.to_digit(16)).collect::<Option<_>>()?;
        let quarters = match digits[..] {
            [] => [15; 4],
            [mask] => [0, 1, 2, 3].map(|quarter| 15 * (mask >> quarter & 1)),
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
        let tier = ["basic", "fast", "power", "armor"].iter().position(|&kind| kind == name.trim());
        match (count.trim().parse(), tier) {
            (Ok(count), Some(tier)) => Ok(Self(Squad { count, kind: KINDS[tier], marked: false })),
            _ => Err(format!("`{entry}` is not like 18*basic (or fast, power, armor)")),
        }
    }
}
