//! Maps as people type, paste and export them, and what saving does to such a file.

use png::text_metadata::ZTXtChunk;
use proptest::prelude::*;
use tankade::map::{CellRect, Map, MapError, PNG_KEYWORD, Reading, Squad, Wave};
use tankade::rules::{RuleSet, TankKind, Terrain, Theme};

use crate::samples::{sample_bytes, sample_text};
use crate::seeded;
use crate::setups::random_map;

fn read(bytes: impl AsRef<[u8]>) -> Result<Reading, MapError> {
    Map::read(bytes.as_ref(), "file", None)
}

/// The map, which must come with nothing to mention.
#[track_caller]
fn whole(bytes: impl AsRef<[u8]>) -> Map {
    let reading = read(bytes).unwrap();
    assert_eq!(reading.notes, []);
    reading.map
}

#[test]
fn slips_of_typing_and_pasting_give_the_clean_map() {
    let clean = sample_text("typed/boss-no-room.toml");
    for name in ["plural", "gap30", "commentline", "smartall", "nbspindent", "fence"] {
        assert_eq!(whole(sample_bytes(&format!("typed/{name}.toml"))), whole(&clean), "{name}");
    }
    assert_eq!(whole(&clean).problems(), []);
    let siblings = [
        ("\"3 grunt\"", "“3 Grunts”"),
        ("\"ram\"", "\"ram”"),
        ("\"tundra\"", "‘tundra’"),
        ("at_once = 4", "at_once = \"4\""),
        ("format = 1", "format\u{a0}= 1.0"),
        ("....~~~~~....", "....~~~~~.... # the river"),
        ("....~~~~~....", "## 河 ##\n....~~~~~...."),
        ("grid = \"\"\"", "grid = “””"),
    ];
    for (from, to) in siblings {
        assert_eq!(whole(clean.replace(from, to)), whole(&clean), "{to}");
    }
    assert_eq!(whole(clean.replace("Ford", "The “Ford” #2")).name, "The “Ford” #2");
}

#[test]
fn an_empty_cell_of_a_spreadsheet_is_empty_ground() {
    let sheet = sample_text("typed/bare-csv-empty.csv");
    let expected = whole(sample_bytes("typed/plural.toml")).grid;
    for delimiter in [",", ";", "\t"] {
        assert_eq!(whole(sheet.replace(',', delimiter)).grid, expected);
    }
    assert_eq!(whole(sheet.replace('\n', ",\n")).grid, expected);
    let titled = whole(format!("Ford,,,,,,,,,,,,\n{sheet}"));
    assert_eq!(titled.name, "Ford");
    assert_eq!(titled.grid, expected);
    // Without its empty cells this would be a solid grid of 13.
    let pillars = format!("{}%,\n{}\n", "%,,".repeat(12), ",".repeat(25)).repeat(13);
    assert_eq!(whole(pillars).grid.bush().len(), 52 * 52 / 4);
}

#[test]
fn a_preview_keeps_its_map_through_programs_that_keep_text() {
    assert_eq!(whole(sample_bytes("typed/pilkeep.png")).name, "Two Fords");

    let map = whole(sample_bytes("typed/plural.toml"));
    let mut png = Vec::new();
    let mut writer = png::Encoder::new(&mut png, 1, 1).write_header().unwrap();
    writer.write_image_data(&[0]).unwrap();
    let after_the_pixels = ZTXtChunk::new(PNG_KEYWORD, map.to_toml());
    writer.write_text_chunk(&after_the_pixels).unwrap();
    writer.finish().unwrap();
    assert_eq!(whole(png), map);
}

#[test]
fn json_may_have_comments_and_trailing_commas() {
    for name in ["tokens.json", "regions.json"] {
        let clean = sample_text(name);
        let lenient = clean
            .replacen('{', "// mine\n/*\nformat: ours\n*/\n{ /* all */", 1)
            .replace("\n  ]", ",\n  ]");
        assert_eq!(whole(lenient), whole(clean));
    }
    let late_slip =
        sample_text("tokens.json").replacen('{', "{ /* 一\n二 */", 1).replace("Bf", "Q");
    assert_eq!(read(late_slip).unwrap_err().line, Some(6));
    assert!(read(format!("{{\"map\": {}", "[".repeat(500_000))).is_err());
    assert!(read(format!("{{\"name\": {}", "[".repeat(500_000))).is_err());
}

#[test]
fn an_enemy_list_may_be_called_enemies() {
    let map = whole(sample_bytes("typed/enemies-key.json"));
    let squads: Vec<_> =
        map.waves()[0].enemies.iter().map(|squad| (squad.count, squad.kind)).collect();
    assert_eq!(squads, [(2, TankKind::Gunner), (3, TankKind::Scout), (1, TankKind::Brute)]);
}

#[track_caller]
fn assert_refused(file: impl AsRef<[u8]>, cause: &str) {
    let error = read(file).unwrap_err().to_string();
    assert!(error.contains(cause), "{error:?} should say {cause:?}");
}

#[test]
fn a_slip_that_would_lose_content_is_refused_by_its_cause() {
    assert_refused(sample_bytes("typed/gird.toml"), "line 10: unknown field `gird`");
    assert_refused(sample_bytes("typed/gridcolon.toml"), "line 10: ");
    let fraction = sample_text("typed/gap30.toml").replace("3.0", "2.5");
    assert_refused(fraction, "line 7: 2.5 is not a whole number");

    let typo = sample_bytes("typed/region-typo.json");
    assert_refused(typo, "`terrain.region`; did you mean `terrain.regions`?");
    let regions = sample_text("regions.json");
    assert_refused(regions.replace("\"list\"", "\"lsit\""), "did you mean `spawn.enemy.list`?");
    assert_refused(regions.replace("\"drop\"", "\"drops\""), "`spawn.enemy.list.drops`");
    assert_refused(regions.replace("\"enemy\"", "\"enemies\""), "did you mean `spawn.enemy`?");

    let tokens = sample_text("tokens.json");
    let many_keys: String = (0..20).map(|number| format!("\"a{number}\": 0,")).collect();
    assert_refused(tokens.replace("\"bots\"", "\"bot\""), "did you mean `bots`?");
    assert_refused(tokens.replace("\"bots\"", &format!("{many_keys}\"bot\"")), "`bots`?");

    let grid = sample_text("bare-grid");
    assert_refused(format!("rules = \"duel\"\n{grid}"), "line 2: ");
    assert_refused(format!("rules: duel\n{grid}"), "line 1: ");

    let photo = b"\xff\xd8\xff\xe0\0\x10JFIF\0".repeat(200_000);
    assert_refused(photo, "this is a JPEG file, not a map");
    assert_refused(b"PK\x03\x04\x14\0\0\0", "this is a ZIP file, not a map; unpack it");
    assert_refused(sample_bytes("match-1.replay"), "this is a replay, not a map");

    let in_steel = sample_text("typed/boss-no-room.toml").replace(".#.#.@.@.#.#.", ".@.#.@.@.#.@.");
    let error = whole(in_steel).playable().unwrap_err();
    assert!(error.cause.contains("60×60 px of clear ground that the ram needs"), "{error}");
}

#[test]
fn whatever_a_map_leaves_out_of_its_file_is_mentioned() {
    let tokens = sample_text("tokens.json");
    let regions = sample_text("regions.json");
    let start = "{ \"x\": 192, \"y\": 768 }";
    let long_name = "long ".repeat(20);
    let cases = [
        (sample_text("map-1.toml").replace("Ford", &long_name), "line 2: the name has 103"),
        (
            format!("Ford\nby me\n{}", sample_text("bare-grid")),
            "line 2: of the text above the grid",
        ),
        (tokens.replace("\"name\"", "\"music\": [1], \"name\""), "the key `music` is not used"),
        (tokens.replace("\"name\"", "\"bits\": 1, \"name\""), "the key `bits` is not used"),
        (tokens.replace("\"name\"", "\"enemies\": 20, \"name\""), "the key `enemies` is not used"),
        (tokens.replacen("X  Bf", "E  Bf", 1), "there are 2 flags"),
        (tokens.replacen("X ", "Tf", 1), "were cleared"),
        (regions.replace(start, &[start; 3].join(",")), "only the first two players"),
        (regions.replace("\"x\": 640", "\"x\": 6400"), "1 of the regions are off the field"),
    ];
    for (text, expected) in cases {
        let notes = read(text).unwrap().notes;
        assert_eq!(notes.len(), 1, "{notes:?}");
        assert!(notes[0].to_string().contains(expected), "{notes:?}");
    }
    let as_duel = Map::read(tokens.as_bytes(), "file", Some(RuleSet::Duel)).unwrap();
    assert!(as_duel.notes[0].cause.contains("takes only the terrain"));
}

#[test]
fn saving_rewrites_only_the_values_that_changed() {
    let original = sample_text("typed/commented.toml").replace("Ford", &"Long ".repeat(20));
    for line_end in ["\n", "\r\n"] {
        let original = original.replace('\n', line_end);
        let mut map = read(&original).unwrap().map;
        assert_eq!(map.to_revised_toml(original.as_bytes()), original);
        map.theme = Some(Theme::Desert);
        map.grid.fill(&CellRect::square((0, 12), 4), Terrain::Water);
        let expected = original.replace("tundra", "desert").replace("....~~~~~", "~...~~~~~");
        assert_eq!(map.to_revised_toml(original.as_bytes()), expected);
    }
}

const NOTED: &str = r#"# note-1
Rules = "campaign" # note-2
author = "Me #1" # note-3
spawns = [
  [0, 0], # note-4
]
# note-5
waves = [ # note-6
  # note-7
  { enemies = ["2 grunts"] }, # note-8
  { enemies = ["scout"] }, # note-9
]
grid = '''
.............
.............
.............
# note-10
....~~~~~.... # note-11 \
.............
.............
.............
.............
.............
.............
.............
.............
.............
''' # note-12
# note-13
"#;

#[test]
fn a_comment_stays_with_its_wave_and_its_row() {
    let original = NOTED.replace(" \\", "");
    let mut map = whole(&original);
    let added = Wave::of(vec![Squad::of(1, TankKind::Brute)]);
    map.waves.as_mut().unwrap().insert(1, added);
    map.grid.fill(&CellRect::square((0, 0), 2), Terrain::Ice);
    let revised = map.to_revised_toml(original.as_bytes());
    let expected = [
        "# note-7\n  { at_once = 4, gap = 3, enemies = [\"2 grunt\"] }, # note-8",
        "[\"scout\"] }, # note-9",
        "..\n# note-10\n........~~~~~~~~~~........ # note-11\n",
    ];
    for part in expected {
        assert!(revised.contains(part), "{revised}");
    }
}

const NOTED_TABLES: &str = "[[pickups]] # note-14\nkind = \"life\" # note-15\nat = [50, 50]\n";

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn whatever_a_map_becomes_its_file_keeps_every_comment(
        seed: u64,
        is_rich: bool,
        has_tables: bool,
        has_backslash: bool,
    ) {
        let mut map = random_map(seed);
        if is_rich {
            map = Map { grid: map.grid, ..whole(sample_bytes("map-1.toml")) };
        }
        let mut original = NOTED.to_owned();
        if !has_backslash {
            original = original.replace(" \\", "");
        }
        if has_tables {
            original += NOTED_TABLES;
        }
        let revised = map.to_revised_toml(original.as_bytes());
        let comments_in = |file: &str| file.matches("# note-").count();
        prop_assert_eq!(comments_in(&revised), comments_in(&original), "{}", revised);
        prop_assert_eq!(whole(revised), map);
    }
}
