use super::*;
use crate::map::builtin;
use crate::rules::{CELLS, TILE_PX};
use Dir::*;
use RuleSet::Duel;
use Terrain::*;

// The corners of three tiles. B is to the right of A, and C is below it.
const A: [i32; 2] = [200, 200];
const B: [i32; 2] = [240, 200];
const C: [i32; 2] = [200, 240];

// What is left of a tile, by quarters: top left, top right, bottom left, bottom right.
const FULL: &str = "####";
const NONE: &str = "....";
const TOP: &str = "##..";
const BOTTOM: &str = "..##";
const LEFT: &str = "#.#.";
const RIGHT: &str = ".#.#";
const TOP_RIGHT: &str = ".#..";

/// A field with nothing but A, B and C on it.
fn tiles(terrains: [Terrain; 3]) -> Scenario {
    let mut scenario = Scenario::new(Duel, [0, 480]);
    for (terrain, [x, y]) in terrains.into_iter().zip([A, B, C]) {
        scenario.fill(terrain, [x, y, TILE_PX, TILE_PX]);
    }
    scenario
}

/// Puts the tank far from A, with its centre line `tenths` of a tile from A's left or top edge.
fn line_up(scenario: &mut Scenario, dir: Dir, tenths: i32) {
    const DISTANCE_PX: i32 = 160;
    let centre_line = A[dir.cross_axis()] + TILE_PX * tenths / 10;
    let mut spot = [0; 2];
    spot[dir.axis()] = A[dir.axis()] - DISTANCE_PX * dir.sign();
    spot[dir.cross_axis()] = centre_line - TILE_PX / 2;
    scenario.put(ONE, spot.map(|start| start as i16));
    scenario.unit(ONE).tank.dir = dir;
}

/// The quarters of a tile that are still walls. A `?` is one that is partly there.
fn remains(scenario: &Scenario, tile: [i32; 2]) -> String {
    let walls = scenario.world.grid.walls();
    let [x, y] = tile.map(|start| start / CELL_PX);
    let mut symbols = String::new();
    for corner in [(x, y), (x + 2, y), (x, y + 2), (x + 2, y + 2)] {
        let quarter = CellRect::square(corner, 2);
        if walls.all_in(&quarter) {
            symbols.push('#');
        } else if walls.any_in(&quarter) {
            symbols.push('?');
        } else {
            symbols.push('.');
        }
    }
    symbols
}

#[test]
fn the_brick_table() {
    struct Case {
        tiles: [Terrain; 3],
        /// Each one's direction, and its line in tenths of a tile.
        shots: &'static [(Dir, i32)],
        left: [&'static str; 3],
    }
    const ALONE: [Terrain; 3] = [Brick, Empty, Empty];
    const PAIR: [Terrain; 3] = [Brick, Brick, Empty];
    let cases = [
        Case { tiles: ALONE, shots: &[(Up, 5)], left: [TOP, NONE, NONE] },
        Case { tiles: ALONE, shots: &[(Down, 5)], left: [BOTTOM, NONE, NONE] },
        Case { tiles: ALONE, shots: &[(Left, 5)], left: [LEFT, NONE, NONE] },
        Case { tiles: ALONE, shots: &[(Right, 5)], left: [RIGHT, NONE, NONE] },
        Case { tiles: ALONE, shots: &[(Up, 5), (Up, 5)], left: [NONE, NONE, NONE] },
        Case { tiles: ALONE, shots: &[(Up, 5), (Down, 5)], left: [NONE, NONE, NONE] },
        Case { tiles: ALONE, shots: &[(Up, 5), (Right, 2)], left: [TOP_RIGHT, NONE, NONE] },
        Case { tiles: ALONE, shots: &[(Up, 5), (Right, 2), (Right, 2)], left: [NONE, NONE, NONE] },
        Case { tiles: ALONE, shots: &[(Up, 5), (Right, 2), (Up, 8)], left: [NONE, NONE, NONE] },
        Case { tiles: ALONE, shots: &[(Up, 5), (Right, 5)], left: [TOP_RIGHT, NONE, NONE] },
        Case { tiles: ALONE, shots: &[(Up, 5), (Right, 6)], left: [TOP, NONE, NONE] },
        Case { tiles: PAIR, shots: &[(Up, 5), (Right, 8)], left: [TOP, RIGHT, NONE] },
        Case { tiles: PAIR, shots: &[(Up, 10)], left: [TOP, TOP, NONE] },
        Case { tiles: [Brick, Empty, Brick], shots: &[(Right, 10)], left: [RIGHT, NONE, RIGHT] },
        Case { tiles: PAIR, shots: &[(Up, 5), (Up, 10)], left: [TOP, TOP, NONE] },
        Case { tiles: PAIR, shots: &[(Up, 9)], left: [TOP, FULL, NONE] },
        Case { tiles: [Empty, Brick, Empty], shots: &[(Up, 9)], left: [NONE, FULL, NONE] },
        Case { tiles: [Empty, Brick, Empty], shots: &[(Up, 10)], left: [NONE, TOP, NONE] },
        Case { tiles: [Brick, Steel, Empty], shots: &[(Up, 10)], left: [TOP, FULL, NONE] },
        Case { tiles: [Brick, Empty, Water], shots: &[(Up, 5)], left: [TOP, NONE, NONE] },
        Case { tiles: [Brick, Empty, Steel], shots: &[(Up, 5)], left: [FULL, NONE, FULL] },
    ];
    for case in cases {
        let mut scenario = tiles(case.tiles);
        for &(dir, tenths) in case.shots {
            line_up(&mut scenario, dir, tenths);
            scenario.run(Command::FIRE, 1);
            scenario.wait(120);
        }
        let left = [A, B, C].map(|tile| remains(&scenario, tile));
        assert_eq!(left, case.left, "{:?} {:?}", case.tiles, case.shots);
    }
}

#[test]
fn a_tank_that_touches_the_tile_takes_off_only_the_near_half() {
    let mut scenario = tiles([Brick, Empty, Empty]);
    scenario.put(ONE, [200, 240]);
    scenario.run(Command::FIRE, 6);
    scenario.wait(60);
    assert_eq!(remains(&scenario, A), TOP);
}

#[test]
fn only_one_shell_is_in_flight() {
    let mut scenario = tiles([Brick, Empty, Empty]);
    line_up(&mut scenario, Up, 5);
    scenario.run(Command::FIRE, 1);
    scenario.wait(16);
    let shell = scenario.world.shots[0].shell;
    assert_eq!(shell.area.width_px(), 6);
    assert_eq!(shell.speed, 267);
    scenario.run(Command::FIRE, 1);
    scenario.wait(120);
    assert_eq!(scenario.shots(ONE).len(), 1);
    assert_eq!(remains(&scenario, A), TOP);
}

#[test]
fn a_tank_drives_at_120_and_rests_on_a_multiple_of_four() {
    for (ticks, driven_px) in [(60, 120), (1, 4), (3, 8)] {
        let mut scenario = Scenario::new(Duel, [0, 480]);
        scenario.drive(Right, ticks);
        scenario.drive(Up, ticks);
        scenario.wait(5);
        assert_eq!(scenario.unit(ONE).tank.area.at, [px(driven_px), px(480 - driven_px)]);
    }
}

#[test]
fn five_hits_win_and_each_round_restores_the_walls_and_starts() {
    let mut map = Map::new("Test", Duel, Grid::default());
    map.grid.fill(&CellRect::square((0, 20), 4), Brick);
    let mut scenario = Scenario::on(map);
    for round in 1..=5 {
        assert_eq!([scenario.spot(ONE), scenario.spot(TWO)], [[0, 480], [480, 0]]);
        assert_eq!(scenario.world.grid.brick().len(), 16);
        scenario.shoot_and_wait(ONE, Up);
        scenario.put(ONE, [480, 300]);
        scenario.shoot_and_wait(ONE, Up);
        assert_eq!(scenario.status(Player::One).rounds_won, round);
        assert_eq!(scenario.world.grid.brick().len(), 8);
        scenario.wait(1);
    }
    assert_eq!(scenario.outcome, Some(Outcome::Winner(Team::One)));
}

#[test]
fn a_round_in_which_both_are_hit_is_played_again() {
    let mut scenario = Scenario::new(Duel, [470, 300]);
    scenario.shoot(TWO, Down);
    scenario.shoot_and_wait(ONE, Up);
    scenario.wait(1);
    assert_eq!(scenario.ticks_of(Happening::RoundOver { winner: None }).len(), 1);
    assert_eq!(scenario.world.scene().round().unwrap().number, 1);
    assert_eq!(scenario.world.units.len(), 2);
}

#[test]
fn after_a_minute_the_field_closes_in_until_one_is_caught() {
    let mut scenario = Scenario::new(Duel, [240, 240]);
    scenario.wait(3600);
    assert_eq!(scenario.world.scene().round().unwrap().closed, 0);
    scenario.wait(125);
    assert_eq!(scenario.ticks_of(Happening::RoundOver { winner: Some(Team::One) }).len(), 1);
}

#[test]
fn every_arena_is_the_same_from_both_starts() {
    let arenas: Vec<Map> = builtin::of(Duel).map(|arena| arena.map()).collect();
    assert_eq!(arenas.len(), 8);
    for arena in arenas {
        for (x, y) in CellSet::ALL.iter() {
            let opposite = (CELLS - 1 - x, CELLS - 1 - y);
            assert_eq!(arena.grid.get((x, y)), arena.grid.get(opposite), "{}", arena.name);
        }
    }
}
