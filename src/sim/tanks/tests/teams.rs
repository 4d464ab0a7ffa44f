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
    let mut scenario = two_against_two();
    let mut apart_px = |crew, partner| {
        let area = scenario.unit(crew).tank.area;
        to_px(area.distance(scenario.unit(partner).tank.area))
    };
    assert_eq!([apart_px(ONE, THREE), apart_px(TWO, FOUR)], [40, 40]);
    for (crew, x) in [(ONE, 40), (TWO, 160), (THREE, 280), (FOUR, 400)] {
        scenario.put(crew, [x, 240]);
    }
    scenario.run_all(&Dir::ALL.map(Command::drive), 20);
    let spots = [ONE, TWO, THREE, FOUR].map(|crew| scenario.spot(crew));
    assert_eq!(spots, [[40, 200], [200, 240], [280, 280], [360, 240]]);
}

#[test]
fn four_tanks_in_two_teams_play_a_match_to_its_end() {
    let mut scenario = two_against_two();
    for round in 1..=5 {
        for (crew, y) in [(ONE, 400), (THREE, 300), (TWO, 200), (FOUR, 100)] {
            scenario.put(crew, [240, y]);
        }
        scenario.shoot_and_wait(ONE, Dir::Up);
        assert!(scenario.has(THREE), "a shell passes a partner");
        assert!(!scenario.has(TWO), "a shell hits a rival");
        scenario.put(THREE, [0, 100]);
        scenario.shoot_and_wait(FOUR, Dir::Down);
        assert!(!scenario.has(ONE));
        scenario.wait(60);
        let before = round - 1;
        assert_eq!(rounds_won(&scenario), [before, 0, before, 0], "each team still has a tank");
        scenario.shoot_and_wait(THREE, Dir::Right);
        assert_eq!(rounds_won(&scenario), [round, 0, round, 0], "the fallen partner wins too");
        scenario.wait(1);
    }
    assert_eq!(scenario.outcome, Some(Outcome::Winner(Team::One)));
    assert_eq!(Player::ALL.map(|player| scenario.status(player).kills), [5, 0, 5, 5]);
}

#[test]
fn shells_cancel_between_teams_and_not_within_one() {
    for (other, cancellations) in [(THREE, 0), (FOUR, 1)] {
        let mut scenario = two_against_two();
        scenario.put(ONE, [100, 240]);
        scenario.put(other, [400, 240]);
        scenario.shoot(other, Dir::Left);
        scenario.shoot_and_wait(ONE, Dir::Right);
        assert_eq!(scenario.ticks_of(Happening::ShellsCancelled).len(), cancellations);
        assert_eq!(scenario.world.units.len(), 4);
    }
}

#[test]
fn of_three_partners_the_one_with_most_lives_lends_one() {
    let map = Map::blank("Test", RuleSet::Campaign);
    let mut scenario = Scenario::of(&Setup::new(Some(map), 4, 1));
    scenario.hold_back_enemies();
    for (state, lives) in scenario.world.players.iter_mut().zip([1, 2, 5, 3]) {
        state.record.status.lives = lives;
    }
    scenario.set_scrap(0);
    let enemy = scenario.add_dummy(TankKind::Grunt, [100, 100], Dir::Down);
    scenario.hurt(Player::One.index(), 1, enemy);
    scenario.wait(2);
    scenario.run(Command::FIRE, 2);
    assert_eq!(Player::ALL.map(|player| scenario.status(player).lives), [1, 2, 4, 3]);
}
