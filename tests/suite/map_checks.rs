//! What `check` finds wrong with a map.

use std::ops::Range;

use tankade::map::{CellRect, Map, Wave, builtin};
use tankade::rules::{CELLS, RuleSet, Terrain};

fn blank() -> Map {
    Map::blank("Test", RuleSet::Campaign)
}

/// With these rows filled from edge to edge.
fn with_band(rows: Range<i32>, terrain: Terrain) -> Map {
    let mut map = blank();
    map.grid.fill(&CellRect { columns: 0..CELLS, rows }, terrain);
    map
}

#[track_caller]
fn assert_warns(map: Map, first_problem: &str) {
    assert_eq!(map.problems()[0].to_string(), first_problem);
    assert!(map.playable().is_ok());
}

#[track_caller]
fn assert_refused(map: Map, first_problem: &str) {
    assert_eq!(map.problems()[0].to_string(), first_problem);
    assert!(map.playable().is_err());
}

#[test]
fn every_built_in_map_reads_and_has_no_problem() {
    for builtin in builtin::all() {
        assert_eq!(builtin.map().problems(), [], "{}", builtin.id);
    }
}

#[test]
fn check_names_each_warning_with_its_place() {
    let walled_off = with_band(20..21, Terrain::Steel);
    assert_warns(walled_off, "no player can reach the enemies that enter at (10, 10)");

    // Scouts get through the bend, and nothing larger does.
    let mut bend = with_band(20..26, Terrain::Steel);
    bend.grid.fill(&CellRect { columns: 0..2, rows: 20..24 }, Terrain::Empty);
    bend.grid.fill(&CellRect { columns: 0..8, rows: 22..24 }, Terrain::Empty);
    bend.grid.fill(&CellRect { columns: 6..8, rows: 22..26 }, Terrain::Empty);
    assert_warns(bend, "no player can reach the enemies that enter at (5, 5)");

    let mut puddle = blank();
    puddle.grid.fill(&CellRect::square((2, 2), 1), Terrain::Water);
    assert_warns(puddle, "no enemy has room to use the entry at (0, 0)");
}

#[test]
fn check_names_each_error_with_its_place() {
    assert_refused(
        with_band(49..50, Terrain::Water),
        "player 1 starts inside a wall or water at (160, 480)",
    );
    assert_refused(
        Map { players: Some(vec![[0, 0], [500, 0]]), ..blank() },
        "player 2 starts off the field at (500, 0)",
    );
    assert_refused(
        Map { players: Some(vec![[0, 0], [10, 0]]), ..blank() },
        "player 2 starts on the flag, a thing or the other player at (10, 0)",
    );
    assert_refused(Map { flag: Some([-1, 0]), ..blank() }, "the flag is off the field at (-1, 0)");
    assert_refused(
        with_band(1..2, Terrain::Brick),
        "no entry has the 40×40 px of clear ground that the brute needs; the first is at (0, 0)",
    );
    assert_refused(
        Map { waves: Some(vec![Wave::of(Vec::new())]), ..blank() },
        "wave 1 has no enemies",
    );
}
