//! Reading, writing and checking maps.

use proptest::prelude::*;
use tankade::map::*;
use tankade::rules::{RuleSet, TankKind, Terrain, Theme};
use tankade::view::picture::{Studio, screenshot_png};

use crate::invariants::random_map;

const SAMPLES: [&str; 4] = ["map-1.toml", "bare-grid", "tokens.json", "regions.json"];

fn text(name: &str) -> String {
    std::fs::read_to_string(crate::sample(name)).unwrap()
}

fn parse(text: impl AsRef<[u8]>) -> Result<Map, MapError> {
    Map::parse(text.as_ref(), "file", None)
}

#[test]
fn the_format_1_sample_opens_whole() {
    let map = parse(text("map-1.toml")).unwrap();
    assert_eq!(
        (&*map.name, map.author.as_deref(), map.rule_set),
        ("Ford 渡口", Some("A Map Maker"), RuleSet::Campaign)
    );
    assert_eq!(
        (map.theme, map.tempo_percent, map.flag),
        (Some(Theme::Tundra), Some(120), Some([240, 440]))
    );
    assert_eq!(
        (map.starts(), map.spawns(), map.pickups[0].at),
        ([[120, 480], [360, 480]], &[[0, 0], [480, 0]][..], [10, 410])
    );
    let last = Wave {
        at_once: 2,
        gap: 5,
        enemies: vec![
            Squad { count: 1, kind: TankKind::Ram, marked: false },
            Squad { count: 2, kind: TankKind::Scout, marked: true },
        ],
    };
    assert_eq!((map.waves().len(), &map.waves()[1]), (2, &last));
    let terrains =
        [(0, 20), (4, 4), (8, 4), (12, 4), (16, 4), (20, 4)].map(|cell| map.grid.get(cell));
    assert_eq!(
        terrains,
        [
            Terrain::Water,
            Terrain::Brick,
            Terrain::Steel,
            Terrain::Bush,
            Terrain::Ice,
            Terrain::Empty
        ]
    );
}

#[test]
fn every_built_in_map_reads_and_has_no_problem() {
    for builtin in builtin::all() {
        assert_eq!(builtin.map().problems(), [], "{}", builtin.id);
    }
}

#[test]
fn the_three_foreign_forms_give_the_same_terrain() {
    let [grid, tokens, regions] = ["bare-grid", "tokens.json", "regions.json"]
        .map(|name| parse(text(name)).unwrap().playable().unwrap());
    assert_eq!((&grid.grid, &grid.grid), (&tokens.grid, &regions.grid));
    let kinds = |map: &Map| {
        map.waves()[0].roster().map(|squad| (squad.kind, squad.marked)).collect::<Vec<_>>()
    };
    assert_eq!(
        kinds(&tokens),
        [(TankKind::Grunt, false), (TankKind::Grunt, false), (TankKind::Brute, false)]
    );
    assert_eq!(kinds(&regions), [(TankKind::Scout, false), (TankKind::Gunner, true)]);
    assert_eq!((regions.spawns(), regions.starts()), (&[[40, 0]][..], [[120, 480], [320, 480]]));
}

#[test]
fn four_digits_give_each_quarter_its_cells() {
    let map = parse(text("tokens.json").replacen("Bf", "b1248", 1)).unwrap();
    let bricks: Vec<Cell> =
        (*map.grid.brick() & CellSet::of(&CellRect::square((4, 4), 4))).iter().collect();
    assert_eq!(bricks, [(4, 4), (7, 4), (4, 7), (7, 7)]);
}

#[test]
fn a_foreign_stage_takes_the_named_games_rules_and_has_walls_cleared_from_its_starts() {
    let solid = |symbol: &str, side| format!("{}\n", symbol.repeat(side)).repeat(side);
    assert_eq!(
        [52, 26].map(|side| parse(solid("#", side)).unwrap().rule_set),
        [RuleSet::Classic, RuleSet::Campaign]
    );
    let duel = Map::parse(solid("@", 13).as_bytes(), "file", Some(RuleSet::Duel)).unwrap();
    assert_eq!((duel.rule_set, duel.grid.steel().len()), (RuleSet::Duel, 52 * 52 - 32));
    assert_eq!(parse(solid("%", 13)).unwrap().grid.bush().len(), 52 * 52);
}

#[test]
fn a_file_as_people_save_it_is_the_same_map() {
    for name in SAMPLES {
        let (clean, is_json) = (text(name), name.ends_with("json"));
        let utf16 = |to_bytes: fn(u16) -> [u8; 2]| {
            "\u{feff}".encode_utf16().chain(clean.encode_utf16()).flat_map(to_bytes).collect()
        };
        let each_line = |change: &dyn Fn(&str) -> String| {
            clean.lines().map(|line| change(line) + "\n").collect::<String>().into_bytes()
        };
        let is_row =
            |line: &str| !is_json && line.len() >= 13 && line.chars().all(|c| ".#@~%-".contains(c));
        let mut variants = vec![
            clean.replace('\n', "\r\n").into_bytes(),
            format!("\u{feff}\n\n{}", clean.trim_end()).into_bytes(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
            each_line(&|line| format!("  \t{line} \n")),
            clean
                .replace("rules = \"campaign\"", "Rules = \"CAMPAIGN\"")
                .replace("scout", "Scout")
                .replace("brick", "BRICK")
                .replace("bots", "Bots")
                .into_bytes(),
        ];
        for separator in [" ", "\t", ",", "; "] {
            variants.push(each_line(&|line| {
                if is_row(line) {
                    line.split_inclusive(|_| true).collect::<Vec<_>>().join(separator)
                } else {
                    line.to_owned()
                }
            }));
        }
        for (index, variant) in variants.iter().enumerate() {
            assert_eq!(
                parse(variant),
                parse(&clean).inspect_err(|error| panic!("{error}")),
                "{name}, variant {index}"
            );
        }
    }
}

#[test]
fn a_title_above_a_bare_grid_is_its_name_and_stays_text() {
    for (title, name) in [
        ("Река - 2,,,", "Река - 2"),
        ("a\u{1b}[31mb", "a [31mb"),
        ("# My map", "My map"),
        ("a\u{202e}b", "a b"),
    ]
    .into_iter()
    .chain(
        [
            "----- Ford -----",
            "{Ice} level",
            "Rules = none",
            "Waves: the river",
            "Grid: 13x13",
            "Format: 1",
            "abcdefghijklmnopqrstuvwxyz",
        ]
        .map(|title| (title, title)),
    ) {
        assert_eq!(parse(format!("{title}\n\n{}", text("bare-grid"))).unwrap().name, name);
    }
}

#[test]
fn errors_name_the_line_and_the_cause() {
    let native = |from, to| text("map-1.toml").replacen(from, to, 1);
    let cases = [
        (native(".#@%-", ".#?%-"), "line 18, column 3: unknown symbol '?'"),
        (native(".#@%-", ".#@%"), "line 18, column 13: this row has 12 cells, but should have 13"),
        (native("author", "colour"), "line 3: unknown field `colour`"),
        (native("format = 1", "format = 2\nnew = 1"), "line 1: format 2 needs a newer tankade"),
        (native("[240, 440]", "[240, 440, 1]"), "line 7: expected two items, found 3"),
        (native("marked scout", "marked tiger"), "line 15: `2 marked tiger` is not like"),
        (native("gap = 5", "gap = 0"), "line 15: `gap` is 0, but must be 1 to 15"),
        (native("\"campaign\"", "\"duel\""), "line 7: a duel map has no `flag`"),
        (text("bare-grid").replacen('.', "x", 1), "line 1, column 1: unknown symbol 'x'"),
        (text("bare-grid").replacen('.', "x", 26), "line 1, column 1: unknown symbol 'x'"),
        (native("at = [", "at = [1, "), "expected two items, found 3"),
        (text("tokens.json").replacen("Bf", "Q", 1), "unknown token `q`"),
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
fn check_names_each_fault_with_its_place() {
    let first = |change: fn(&mut Map)| {
        let mut map = Map::blank("Test", RuleSet::Campaign);
        change(&mut map);
        (map.problems()[0].to_string(), map.playable().is_ok())
    };
    fn fill(map: &mut Map, rows: std::ops::Range<i32>, terrain: Terrain) {
        map.grid.fill(&CellRect { columns: 0..52, rows }, terrain);
    }
    let cases: [(fn(&mut Map), _, _); 9] = [
        (
            |map| {
                // Scouts get through the bend, and nothing larger does.
                fill(map, 20..26, Terrain::Steel);
                for (columns, rows) in [(0..2, 20..24), (0..8, 22..24), (6..8, 22..26)] {
                    map.grid.fill(&CellRect { columns, rows }, Terrain::Empty);
                }
            },
            "no player can reach the enemies that enter at (5, 5)",
            true,
        ),
        (
            |map| map.grid.fill(&CellRect::square((2, 2), 1), Terrain::Water),
            "no enemy has room to use the entry at (0, 0)",
            true,
        ),
        (
            |map| fill(map, 49..50, Terrain::Water),
            "player 1 starts inside a wall or water at (160, 480)",
            false,
        ),
        (
            |map| map.players = Some([[0, 0], [500, 0]]),
            "player 2 starts off the field at (500, 0)",
            false,
        ),
        (
            |map| map.players = Some([[0, 0], [10, 0]]),
            "player 2 starts on the flag or the other player at (10, 0)",
            false,
        ),
        (|map| map.flag = Some([-1, 0]), "the flag is off the field at (-1, 0)", false),
        (
            |map| fill(map, 1..2, Terrain::Brick),
            "no entry has the 40×40 px of clear ground that the brute needs; the first is at (0, 0)",
            false,
        ),
        (|map| map.waves = Some(vec![Wave::of(Vec::new())]), "wave 1 has no enemies", false),
        (
            |map| fill(map, 20..21, Terrain::Steel),
            "no player can reach the enemies that enter at (10, 10)",
            true,
        ),
    ];
    for (change, message, loads) in cases {
        assert_eq!(first(change), (message.to_owned(), loads));
    }
}

#[test]
fn a_mirrored_fill_stops_at_the_walls_of_either_side() {
    let mut grid = tankade::map::Grid::default();
    grid.fill(&CellRect::square((4, 4), 4), Terrain::Steel);
    for start in [(40, 30), (46, 5)] {
        let filled = Mirror::LeftRight.shape(Shape::Fill, &grid, start, start, 1);
        assert_eq!((filled.len(), filled.contains((5, 5))), (52 * 52 - 16, false));
    }
}

#[test]
fn a_preview_is_small_and_carries_its_map() {
    let mut studio = Studio::default();
    let (mut noise, mut chance) =
        (Map::blank("Noise", RuleSet::Campaign), tankade::sim::Chance::new(1));
    for cell in CellSet::of(&CellRect { columns: 0..52, rows: 4..46 }).iter() {
        noise.grid.fill(
            &CellRect::square(cell, 1),
            chance.pick(<Terrain as strum::VariantArray>::VARIANTS).unwrap(),
        );
    }
    for map in builtin::all().map(|builtin| builtin.map()).chain([noise]) {
        let png = studio.preview(&map).encode().unwrap();
        assert!(png.len() <= 60_000, "{}: {} bytes", map.name, png.len());
        assert_eq!(parse(&png[..png.len() / 2]), Ok(map), "the pixels are not needed");
    }
    let bare = screenshot_png(&tankade::view::blank_frame()).unwrap();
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
        assert!(draft.undo() && draft.map().grid.ice().len() == left);
    }
    assert!(!draft.undo() && draft.redo() && draft.map().grid.ice().len() == 1);
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn what_is_written_reads_back_the_same(seed: u64, name in "\\PC{1,20}|[\"'\\\\=#a ]{1,9}", is_rich: bool) {
        prop_assume!(!plain_text(&name).is_empty());
        let rich = Map { grid: random_map(seed).grid, ..parse(text("map-1.toml")).unwrap() };
        let map = Map { name: plain_text(&name), ..if is_rich { rich } else { random_map(seed) } };
        prop_assert_eq!(parse(map.to_toml()), Ok(map));
    }

    #[test]
    fn no_bytes_make_a_reader_or_the_check_panic(
        name in prop::sample::select(&SAMPLES[..]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), prop_oneof![any::<u8>(), 0x2d..0x3a_u8]), 1..4),
    ) {
        let mut bytes = text(name).into_bytes();
        for (index, byte) in edits {
            *index.get_mut(&mut bytes) = byte;
        }
        match parse(&bytes).and_then(Map::playable) {
            Ok(map) => prop_assert_eq!(tankade::view::picture::opening_scene(&map).battle().unwrap().tanks.len(), 2),
            Err(error) => prop_assert!(!error.cause.is_empty() && !error.cause.contains(is_unprintable)),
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
