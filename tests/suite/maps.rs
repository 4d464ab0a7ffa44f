//! Reading, writing and editing maps.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use tankade::map::{
    Cell, CellRect, CellSet, Draft, Grid, MAX_TEXT_BYTES, Map, MapError, Mirror, Shape, Squad,
    Wave, builtin, is_unprintable, plain_text,
};
use tankade::rules::{RuleSet, TankKind, Terrain, Theme};
use tankade::sim::Chance;
use tankade::view::blank_field;
use tankade::view::picture::{Studio, opening_scene, screenshot_png};

use crate::samples::sample_text;
use crate::seeded;
use crate::setups::random_map;

const SAMPLES: [&str; 4] = ["map-1.toml", "bare-grid", "tokens.json", "regions.json"];

fn parse(text: impl AsRef<[u8]>) -> Result<Map, MapError> {
    Map::parse(text.as_ref(), "file", None)
}

#[test]
fn the_format_1_sample_opens_whole() {
    let map = parse(sample_text("map-1.toml")).unwrap();
    assert_eq!(map.name, "Ford 渡口");
    assert_eq!(map.author.as_deref(), Some("A Map Maker"));
    assert_eq!(map.rule_set, RuleSet::Campaign);
    assert_eq!(map.theme, Some(Theme::Tundra));
    assert_eq!(map.tempo_percent, Some(120));
    assert_eq!(map.flag, Some([240, 440]));
    assert_eq!(map.starts(), [[120, 480], [360, 480]]);
    assert_eq!(map.spawns(), [[0, 0], [480, 0]]);
    assert_eq!(map.pickups[0].at, [10, 410]);

    let enemies = vec![Squad::of(1, TankKind::Ram), Squad::of(2, TankKind::Scout).marked()];
    assert_eq!(map.waves().len(), 2);
    assert_eq!(map.waves()[1], Wave { at_once: 2, gap: 5, enemies });

    assert_eq!(map.grid.get((0, 20)), Terrain::Water);
    assert_eq!(map.grid.get((4, 4)), Terrain::Brick);
    assert_eq!(map.grid.get((8, 4)), Terrain::Steel);
    assert_eq!(map.grid.get((12, 4)), Terrain::Bush);
    assert_eq!(map.grid.get((16, 4)), Terrain::Ice);
    assert_eq!(map.grid.get((20, 4)), Terrain::Empty);
}

#[test]
fn the_three_foreign_forms_give_the_same_terrain() {
    let open = |name| parse(sample_text(name)).unwrap().playable().unwrap();
    let bare = open("bare-grid");
    let tokens = open("tokens.json");
    let regions = open("regions.json");
    assert_eq!(tokens.grid, bare.grid);
    assert_eq!(regions.grid, bare.grid);

    let enemies = |map: &Map| -> Vec<(TankKind, bool)> {
        map.waves()[0].roster().map(|squad| (squad.kind, squad.marked)).collect()
    };
    let plain = |kind| (kind, false);
    let marked = |kind| (kind, true);
    assert_eq!(enemies(&tokens), [TankKind::Grunt, TankKind::Grunt, TankKind::Brute].map(plain));
    assert_eq!(enemies(&regions), [plain(TankKind::Scout), marked(TankKind::Gunner)]);
    assert_eq!(regions.spawns(), [[40, 0]]);
    assert_eq!(regions.starts(), [[120, 480], [320, 480]]);
}

#[test]
fn four_digits_give_each_quarter_its_cells() {
    let map = parse(sample_text("tokens.json").replacen("Bf", "b1248", 1)).unwrap();
    let tile = CellSet::of(&CellRect::square((4, 4), 4));
    let bricks: Vec<Cell> = (*map.grid.brick() & tile).iter().collect();
    assert_eq!(bricks, [(4, 4), (7, 4), (4, 7), (7, 7)]);
}

#[test]
fn a_foreign_stage_takes_the_named_games_rules_and_has_walls_cleared_from_its_starts() {
    let solid = |symbol: &str, side| format!("{}\n", symbol.repeat(side)).repeat(side);
    assert_eq!(parse(solid("#", 52)).unwrap().rule_set, RuleSet::Classic);
    assert_eq!(parse(solid("#", 26)).unwrap().rule_set, RuleSet::Campaign);
    let duel = Map::parse(solid("@", 13).as_bytes(), "file", Some(RuleSet::Duel)).unwrap();
    assert_eq!(duel.rule_set, RuleSet::Duel);
    assert_eq!(duel.grid.steel().len(), 52 * 52 - 32);
    assert_eq!(parse(solid("%", 13)).unwrap().grid.bush().len(), 52 * 52);
}

fn in_utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes).collect()
}

fn with_each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

fn in_other_letter_case(text: &str) -> String {
    text.replace("rules = \"campaign\"", "Rules = \"CAMPAIGN\"")
        .replace("scout", "Scout")
        .replace("brick", "BRICK")
        .replace("bots", "Bots")
}

/// Puts `separator` between the symbols of `line`, if it is a row of a grid.
fn spread_out(line: &str, separator: &str) -> String {
    let is_row = line.len() >= 13 && line.chars().all(|symbol| ".#@~%-".contains(symbol));
    if !is_row {
        return line.to_owned();
    }
    let symbols: Vec<String> = line.chars().map(String::from).collect();
    symbols.join(separator)
}

#[test]
fn a_file_as_people_save_it_is_the_same_map() {
    for name in SAMPLES {
        let clean = sample_text(name);
        let mut variants: Vec<Vec<u8>> = vec![
            clean.replace('\n', "\r\n").into(),
            format!("\u{feff}\n\n{}", clean.trim_end()).into(),
            in_utf16(&clean, u16::to_le_bytes),
            in_utf16(&clean, u16::to_be_bytes),
            with_each_line(&clean, |line| format!("  \t{line} \n")).into(),
            in_other_letter_case(&clean).into(),
        ];
        for separator in [" ", "\t", ",", "; "] {
            variants.push(with_each_line(&clean, |line| spread_out(line, separator)).into());
        }
        let expected = parse(&clean).unwrap();
        for (index, variant) in variants.iter().enumerate() {
            assert_eq!(parse(variant).as_ref(), Ok(&expected), "{name}, variant {index}");
        }
    }
}

#[test]
fn a_title_above_a_bare_grid_is_its_name_and_stays_text() {
    let name_for = |title| parse(format!("{title}\n\n{}", sample_text("bare-grid"))).unwrap().name;
    assert_eq!(name_for("Река - 2,,,"), "Река - 2");
    assert_eq!(name_for("a\u{1b}[31mb"), "a [31mb");
    assert_eq!(name_for("# My map"), "My map");
    assert_eq!(name_for("a\u{202e}b"), "a b");
    let kept_as_they_are = [
        "----- Ford -----",
        "{Ice} level",
        "Rules = none",
        "Waves: the river",
        "Grid: 13x13",
        "Format: 1",
        "abcdefghijklmnopqrstuvwxyz",
    ];
    for title in kept_as_they_are {
        assert_eq!(name_for(title), title);
    }
}

#[test]
fn errors_name_the_line_and_the_cause() {
    let native = |from, to| sample_text("map-1.toml").replacen(from, to, 1);
    let cases = [
        (native(".#@%-", ".#?%-"), "line 18, column 3: unknown symbol '?'"),
        (native(".#@%-", ".#@%"), "line 18, column 13: this row has 12 cells, but should have 13"),
        (native("author", "colour"), "line 3: unknown field `colour`"),
        (native("format = 1", "format = 3\nnew = 1"), "line 1: format 3 needs a newer tankade"),
        (native("[240, 440]", "[240, 440, 1]"), "line 7: expected two items, found 3"),
        (native("marked scout", "marked tiger"), "line 15: `2 marked tiger` is not like"),
        (native("gap = 5", "gap = 16"), "line 15: `gap` is 16, but must be 0 to 15"),
        (native("\"campaign\"", "\"duel\""), "line 7: a duel map has no `flag`"),
        (sample_text("bare-grid").replacen('.', "x", 1), "line 1, column 1: unknown symbol 'x'"),
        (sample_text("bare-grid").replacen('.', "x", 26), "line 1, column 1: unknown symbol 'x'"),
        (native("at = [", "at = [1, "), "expected two items, found 3"),
        (sample_text("tokens.json").replacen("Bf", "Q", 1), "unknown token `q`"),
        (".............\n".repeat(12), "line 12: the grid has 12 rows"),
        (" ".repeat(MAX_TEXT_BYTES + 1), "at most 1 MiB"),
        (String::new(), "there is no grid"),
    ];
    for (text, expected) in cases {
        let error = parse(&text).unwrap_err().to_string();
        assert!(error.contains(expected), "{error:?} should say {expected:?}");
    }
}

#[test]
fn a_mirrored_fill_stops_at_the_walls_of_either_side() {
    let mut grid = Grid::default();
    grid.fill(&CellRect::square((4, 4), 4), Terrain::Steel);
    for start in [(40, 30), (46, 5)] {
        let filled = Mirror::LeftRight.shape(Shape::Fill, &grid, start, start, 1);
        assert_eq!(filled.len(), 52 * 52 - 16);
        assert!(!filled.contains((5, 5)));
    }
}

/// The worst case for a PNG's size.
fn noise_map() -> Map {
    let mut map = Map::blank("Noise", RuleSet::Campaign);
    let mut chance = Chance::new(1);
    for cell in CellSet::of(&CellRect { columns: 0..52, rows: 4..46 }).iter() {
        map.grid.fill(&CellRect::square(cell, 1), chance.pick(Terrain::WRITTEN).unwrap());
    }
    map
}

#[test]
fn a_preview_is_small_and_carries_its_map() {
    let mut studio = Studio::default();
    for map in builtin::all().map(|builtin| builtin.map()).chain([noise_map()]) {
        let png = studio.preview(&map).encode().unwrap();
        assert!(png.len() <= 200_000, "{}: {} bytes", map.name, png.len());
        assert_eq!(parse(&png[..png.len() / 2]), Ok(map), "the pixels are not needed");
    }
    let bare = screenshot_png(&blank_field()).unwrap();
    assert!(parse(bare).unwrap_err().to_string().contains("carries no map"));
}

#[test]
fn undo_goes_back_stroke_by_stroke_at_least_500_deep() {
    let mut draft = Draft::new(Map::new("Test", RuleSet::Duel, Grid::default()));
    for cell in CellSet::ALL.iter().take(600) {
        draft.map_mut().grid.fill(&CellRect::square(cell, 1), Terrain::Ice);
        draft.finish_stroke();
    }
    for left in (0..600).rev() {
        assert!(draft.undo());
        assert_eq!(draft.map().grid.ice().len(), left);
    }
    assert!(!draft.undo());
    assert!(draft.redo());
    assert_eq!(draft.map().grid.ice().len(), 1);
}

/// Half are digits, or what goes with digits.
fn stray_byte() -> impl Strategy<Value = u8> {
    prop_oneof![any::<u8>(), b'-'..b':']
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn what_is_written_reads_back_the_same(
        seed: u64,
        name in "\\PC{1,20}|[\"'\\\\=#a ]{1,9}",
        is_rich: bool,
    ) {
        let name = plain_text(&name);
        prop_assume!(!name.is_empty());
        let mut map = random_map(seed);
        if is_rich {
            map = Map { grid: map.grid, ..parse(sample_text("map-1.toml")).unwrap() };
        }
        map.name = name;
        prop_assert_eq!(parse(map.to_toml()), Ok(map));
    }

    #[test]
    fn no_bytes_make_a_reader_or_the_check_panic(
        name in select(&SAMPLES[..]),
        edits in vec((any::<Index>(), stray_byte()), 1..4),
    ) {
        let mut bytes = sample_text(name).into_bytes();
        for (index, byte) in edits {
            *index.get_mut(&mut bytes) = byte;
        }
        match parse(&bytes).and_then(Map::playable) {
            Ok(map) => prop_assert_eq!(opening_scene(&map).battle().unwrap().tanks.len(), 2),
            Err(error) => {
                prop_assert!(!error.cause.is_empty());
                prop_assert!(!error.cause.contains(is_unprintable));
            }
        }
    }
}

#[test]
fn the_writer_picks_the_coarsest_grid() {
    for (side, rows) in [(4, 13), (2, 26), (1, 52)] {
        let mut map = Map::new("Test", RuleSet::Duel, Grid::default());
        map.grid.fill(&CellRect::square((8, 8), side), Terrain::Bush);
        assert_eq!(map.to_toml().lines().filter(|line| line.starts_with('.')).count(), rows);
    }
}
