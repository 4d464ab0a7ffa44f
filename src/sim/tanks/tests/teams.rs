use super::*;

const THREE: Crew = Crew::Player(Player::Three);
const FOUR: Crew = Crew::Player(Player::Four);

/// Players 1 and 3 against 2 and 4.
fn two_against_two() -> Scenario {
    let map = Map::new("Test", RuleSet::Duel, Grid::default());
    let roster = Roster::new(&[Team::One, Team::Two, Team::One, Team::Two]);
    Scenario::of(&Setup { roster, ..Setup::new(Some(map), 4, 1) })
}

fn rounds_won(scenario: &Scenario) -> [u8; 4] {
    Player::ALL.map(|player| scenario.status(player).rounds_won)
}

#[test]
fn partners_start_side_by_side_and_each_obeys_their_own_commands() {
    let mut s = two_against_two();
    let mut apart_px = |a, b| {
        let first = s.unit(a).tank.area;
        to_px(first.distance(s.unit(b).tank.area))
    };
    assert_eq!([apart_px(ONE, THREE), apart_px(TWO, FOUR)], [40, 40]);
    for (crew, x) in [(ONE, 40), (TWO, 160), (THREE, 280), (FOUR, 400)] {
        s.put(crew, [x, 240]);
    }
    s.all(&Dir::ALL.map(Command::drive), 20);
    let spots = [ONE, TWO, THREE, FOUR].map(|crew| s.spot(crew));
    assert_eq!(spots, [[40, 200], [200, 240], [280, 280], [360, 240]]);
}

#[test]
fn four_tanks_in_two_teams_play_a_match_to_its_end() {
    let mut s = two_against_two();
    for round in 1..=5 {
        for (crew, y) in [(ONE, 400), (THREE, 300), (TWO, 200), (FOUR, 100)] {
            s.put(crew, [240, y]);
        }
        s.shoot_and_wait(ONE, Dir::Up);
        assert!(s.has(THREE) && !s.has(TWO), "a shell passes a partner and hits a rival");
        s.put(THREE, [0, 100]);
        s.shoot_and_wait(FOUR, Dir::Down);
        assert!(!s.has(ONE));
        s.wait(60);
        assert_eq!(rounds_won(&s), [round - 1, 0, round - 1, 0], "each team still has a tank");
        s.shoot_and_wait(THREE, Dir::Right);
        assert_eq!(rounds_won(&s), [round, 0, round, 0], "the fallen partner wins too");
        s.wait(1);
    }
    assert_eq!(s.outcome, Some(Outcome::Winner(Team::One)));
    assert_eq!(Player::ALL.map(|player| s.status(player).kills), [5, 0, 5, 5]);
}

#[test]
fn shells_cancel_between_teams_and_not_within_one() {
    for (other, cancellations) in [(THREE, 0), (FOUR, 1)] {
        let mut s = two_against_two();
        s.put(ONE, [100, 240]);
        s.put(other, [400, 240]);
        s.shoot(other, Dir::Left);
        s.shoot_and_wait(ONE, Dir::Right);
        assert_eq!(s.ticks_of(|what| what == Happening::ShellsCancelled).len(), cancellations);
        assert_eq!(s.world.units.len(), 4);
    }
}

#[test]
fn of_three_partners_the_one_with_most_lives_lends_one() {
    let mut s = Scenario::of(&Setup::new(Some(Map::blank("Test", RuleSet::Campaign)), 4, 1));
    s.hold_back_enemies();
    for (state, lives) in s.world.players.iter_mut().zip([1, 2, 5, 3]) {
        state.record.status.lives = lives;
    }
    let enemy = s.dummy(TankKind::Grunt, [100, 100], Dir::Down);
    s.hurt(0, 1, enemy);
    s.wait(2);
    s.run(Command::FIRE, 2);
    assert_eq!(Player::ALL.map(|player| s.status(player).lives), [1, 2, 4, 3]);
}
