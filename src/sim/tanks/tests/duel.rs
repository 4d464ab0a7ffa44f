use super::*;
use Dir::*;
use RuleSet::Duel;
use Terrain::*;

/// Tile A. B is to its right and C is below it.
const A: [i32; 2] = [200, 200];
const FULL: &str = "####";
const NONE: &str = "....";
const TOP: &str = "##..";
const BOTTOM: &str = "..##";
const LEFT: &str = "#.#.";
const RIGHT: &str = ".#.#";
const TOP_RIGHT: &str = ".#..";

fn tiles(terrains: [Terrain; 3]) -> Scenario {
    let mut s = Scenario::new(Duel, [0, 480]);
    for (terrain, [dx, dy]) in terrains.into_iter().zip([[0, 0], [40, 0], [0, 40]]) {
        s.fill(terrain, [A[0] + dx, A[1] + dy, 40, 40]);
    }
    s
}

/// Puts the tank far from A, with its centre line `tenths` of a tile from A's left or top edge.
fn line_up(s: &mut Scenario, dir: Dir, tenths: i32) {
    let mut spot = A.map(|start| (start - 160 * dir.sign()) as i16);
    spot[dir.cross_axis()] = (A[dir.cross_axis()] + 4 * tenths - 20) as i16;
    s.put(ONE, spot);
    s.unit(ONE).tank.dir = dir;
}

/// The quarters of A, B and C that are still walls: top left, top right, bottom left, bottom right.
fn remains(s: &Scenario) -> [String; 3] {
    [[0, 0], [4, 0], [0, 4]].map(|[x, y]| {
        let quarter = |index: i32| {
            CellRect::square((A[0] / 10 + x + index % 2 * 2, A[1] / 10 + y + index / 2 * 2), 2)
        };
        let walls = s.world.grid.walls();
        (0..4)
            .map(quarter)
            .map(|cells| {
                if walls.all_in(&cells) {
                    '#'
                } else if walls.any_in(&cells) {
                    '?'
                } else {
                    '.'
                }
            })
            .collect()
    })
}

#[test]
#[rustfmt::skip]
fn the_brick_table() {
    type Row = ([Terrain; 3], &'static [(Dir, i32)], [&'static str; 3]);
    const ALONE: [Terrain; 3] = [Brick, Empty, Empty];
    const PAIR: [Terrain; 3] = [Brick, Brick, Empty];
    let table: [Row; 21] = [
        (ALONE, &[(Up, 5)], [TOP, NONE, NONE]),
        (ALONE, &[(Down, 5)], [BOTTOM, NONE, NONE]),
        (ALONE, &[(Left, 5)], [LEFT, NONE, NONE]),
        (ALONE, &[(Right, 5)], [RIGHT, NONE, NONE]),
        (ALONE, &[(Up, 5), (Up, 5)], [NONE, NONE, NONE]),
        (ALONE, &[(Up, 5), (Down, 5)], [NONE, NONE, NONE]),
        (ALONE, &[(Up, 5), (Right, 2)], [TOP_RIGHT, NONE, NONE]),
        (ALONE, &[(Up, 5), (Right, 2), (Right, 2)], [NONE, NONE, NONE]),
        (ALONE, &[(Up, 5), (Right, 2), (Up, 8)], [NONE, NONE, NONE]),
        (ALONE, &[(Up, 5), (Right, 5)], [TOP_RIGHT, NONE, NONE]),
        (ALONE, &[(Up, 5), (Right, 6)], [TOP, NONE, NONE]),
        (PAIR, &[(Up, 5), (Right, 8)], [TOP, RIGHT, NONE]),
        (PAIR, &[(Up, 10)], [TOP, TOP, NONE]),
        ([Brick, Empty, Brick], &[(Right, 10)], [RIGHT, NONE, RIGHT]),
        (PAIR, &[(Up, 5), (Up, 10)], [TOP, TOP, NONE]),
        (PAIR, &[(Up, 9)], [TOP, FULL, NONE]),
        ([Empty, Brick, Empty], &[(Up, 9)], [NONE, FULL, NONE]),
        ([Empty, Brick, Empty], &[(Up, 10)], [NONE, TOP, NONE]),
        ([Brick, Steel, Empty], &[(Up, 10)], [TOP, FULL, NONE]),
        ([Brick, Empty, Water], &[(Up, 5)], [TOP, NONE, NONE]),
        ([Brick, Empty, Steel], &[(Up, 5)], [FULL, NONE, FULL]),
    ];
    for (terrains, shots, expected) in table {
        let mut s = tiles(terrains);
        for &(dir, tenths) in shots {
            line_up(&mut s, dir, tenths);
            s.run(Command::FIRE, 1);
            s.wait(120);
        }
        assert_eq!(remains(&s), expected, "{terrains:?} {shots:?}");
    }
}

#[test]
fn a_tank_that_touches_the_tile_takes_off_only_the_near_half() {
    let mut s = tiles([Brick, Empty, Empty]);
    s.put(ONE, [200, 240]);
    s.run(Command::FIRE, 6);
    s.wait(60);
    assert_eq!(remains(&s)[0], TOP);
}

#[test]
fn only_one_shell_is_in_flight() {
    let mut s = tiles([Brick, Empty, Empty]);
    line_up(&mut s, Up, 5);
    s.run(Command::FIRE, 1);
    s.wait(16);
    assert_eq!((s.world.shots[0].shell.area.width_px(), s.world.shots[0].shell.speed), (6, 267));
    s.run(Command::FIRE, 1);
    s.wait(120);
    assert_eq!((s.shots(ONE).len(), &*remains(&s)[0]), (1, TOP));
}

#[test]
fn a_tank_drives_at_120_and_rests_on_a_multiple_of_four() {
    for (ticks, rest) in [(60, 120), (1, 4), (3, 8)] {
        let mut s = Scenario::new(Duel, [0, 480]);
        s.drive(Right, ticks);
        s.drive(Up, ticks);
        s.wait(5);
        assert_eq!(s.unit(ONE).tank.area.at, [px(rest), px(480 - rest)]);
    }
}

#[test]
fn five_hits_win_and_each_round_restores_the_walls_and_starts() {
    let mut map = Map::new("Test", Duel, Grid::default());
    map.grid.fill(&CellRect::square((0, 20), 4), Brick);
    let mut s = Scenario::on(map);
    for round in 1..=5 {
        assert_eq!(
            ([s.spot(ONE), s.spot(TWO)], s.world.grid.brick().len()),
            ([[0, 480], [480, 0]], 16)
        );
        s.shoot_and_wait(ONE, Up);
        s.put(ONE, [480, 300]);
        s.shoot_and_wait(ONE, Up);
        assert_eq!((s.status(Player::One).rounds_won, s.world.grid.brick().len()), (round, 8));
        s.wait(1);
    }
    assert_eq!(s.outcome, Some(Outcome::Winner(Team::One)));
}

#[test]
fn a_round_in_which_both_are_hit_is_played_again() {
    let mut s = Scenario::new(Duel, [470, 300]);
    s.shoot(TWO, Down);
    s.shoot_and_wait(ONE, Up);
    s.wait(1);
    assert_eq!(s.ticks_of(|what| what == Happening::RoundOver { winner: None }).len(), 1);
    assert_eq!((s.world.scene().round().unwrap().number, s.world.units.len()), (1, 2));
}

#[test]
fn after_a_minute_the_field_closes_in_until_one_is_caught() {
    let mut s = Scenario::new(Duel, [240, 240]);
    s.wait(3600);
    assert_eq!(s.world.scene().round().unwrap().closed, 0);
    s.wait(125);
    assert_eq!(
        s.ticks_of(|what| what == Happening::RoundOver { winner: Some(Team::One) }).len(),
        1
    );
}

#[test]
fn every_arena_is_the_same_from_both_starts() {
    let arenas: Vec<Map> = crate::map::builtin::of(Duel).map(|arena| arena.map()).collect();
    assert_eq!(arenas.len(), 8);
    for arena in arenas {
        assert!(
            CellSet::ALL
                .iter()
                .all(|(x, y)| arena.grid.get((x, y)) == arena.grid.get((51 - x, 51 - y))),
            "{}",
            arena.name
        );
    }
}
