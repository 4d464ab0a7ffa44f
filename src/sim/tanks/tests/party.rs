//! Rivals with scrap: teams, hoards, spotters, and what falls.

use super::*;
use crate::rules::{Contest, Crates, PartyOptions, Teams};

const THREE: Crew = Crew::Player(Player::Three);

/// Four tanks in the corners of an empty field.
fn party(options: PartyOptions, teams: Teams) -> Scenario {
    let arena = Arc::new(Map::new("Test", RuleSet::Party, Grid::default()));
    let party = Party { options, arenas: Arc::new([arena]) };
    let setup = Setup { roster: Roster::in_teams(teams, 4), ..Setup::new(None, 1, 1) };
    let world = Battlefield::for_party(&party, &setup);
    Scenario { world, tick: 0, events: Vec::new(), outcome: None }
}

fn with_nothing_falling(contest: Contest, teams: Teams) -> Scenario {
    let mut scenario = party(PartyOptions { contest, ..PartyOptions::default() }, teams);
    scenario.world.given.rules.drops = None;
    scenario
}

fn hits_taken(scenario: &Scenario, player: Player) -> u32 {
    scenario.world.player(player).record.exploits.hits_taken
}

#[test]
fn a_pushed_wreck_harms_a_rival_and_spares_a_partner() {
    for (teams, hits) in [(Teams::None, 1), (Teams::Two, 0)] {
        let mut scenario = with_nothing_falling(Contest::Standing, teams);
        scenario.add_fixture(FixtureKind::Wreck, [300, 30]);
        scenario.shoot_and_wait(ONE, Dir::Right);
        scenario.wait(60);
        assert_eq!(hits_taken(&scenario, Player::Two), hits);
    }
}

#[test]
fn one_breath_of_the_flamer_is_one_hit() {
    let mut scenario = with_nothing_falling(Contest::Standing, Teams::None);
    scenario.put(TWO, [25, 80]);
    scenario.world.players[0].loadout.special = Special::Flamer;
    scenario.run(Command { special: true, ..Command::IDLE }, 1);
    scenario.wait(50);
    assert_eq!(hits_taken(&scenario, Player::Two), 1);
}

#[test]
fn a_player_who_is_out_steers_a_sight_and_drops_bombs() {
    let mut scenario = with_nothing_falling(Contest::Standing, Teams::None);
    scenario.set_scrap(2);
    scenario.put(THREE, [195, 25]);
    scenario.hurt(0, 1, TWO);
    scenario.drive(Dir::Right, 60);
    scenario.run(Command::FIRE, 200);
    assert_eq!(hits_taken(&scenario, Player::Three), 1);
    assert_eq!(scenario.world.players[0].record.exploits.hits_while_out, 1);
}

#[test]
fn a_hit_spills_a_third_of_a_hoard_and_the_richest_team_wins_at_the_bell() {
    let mut scenario = with_nothing_falling(Contest::Hoard, Teams::Three);
    for (state, hoard) in scenario.world.players.iter_mut().zip([9, 5, 3, 5]) {
        state.record.status.hoard = hoard;
    }
    scenario.hurt(0, 1, TWO);
    assert_eq!(scenario.status(Player::One).hoard, 6);
    assert_eq!(scenario.world.scrap.len(), 3);
    scenario.world.scrap.clear();
    scenario.wait(35 * 60 + 1);
    assert_eq!(scenario.ticks_of(Happening::RoundOver { winner: Some(Team::Two) }).len(), 1);
}

#[test]
fn idle_parties_end_in_a_draw_in_either_mode() {
    for contest in [Contest::Standing, Contest::Hoard] {
        let mut scenario = with_nothing_falling(contest, Teams::None);
        scenario.wait(4 * 60 * 60);
        assert_eq!(scenario.outcome, Some(Outcome::Draw), "{contest}");
    }
}

#[test]
fn only_the_chosen_crates_fall() {
    for (crates, rails) in [(Crates::Rail, 3), (Crates::None, 0)] {
        let mut scenario = party(PartyOptions { crates, ..PartyOptions::default() }, Teams::None);
        scenario.wait(20 * 60);
        assert_eq!(scenario.world.fixtures.len(), rails);
        assert_eq!(scenario.fixtures(FixtureKind::Crate(Special::Rail)), rails);
        assert!(!scenario.world.scrap.is_empty());
    }
}
