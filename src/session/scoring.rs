//! What a finished match is worth. These are pure functions: saving is the cabinet's job.

use super::{Driver, Drivers};
use crate::rules::{Difficulty, Game};
use crate::sim::{Outcome, Record, Roster, Setup, World};
use crate::store::Medals;

/// Whether the people at this machine have won.
pub fn have_humans_won(outcome: Outcome, roster: Roster, drivers: Drivers) -> bool {
    match outcome {
        Outcome::Won => true,
        Outcome::Winner(team) => drivers.humans(roster).any(|human| roster.team_of(human) == team),
        Outcome::Lost(_) | Outcome::Draw => false,
    }
}

pub fn has_bot_partner(roster: Roster, drivers: Drivers) -> bool {
    drivers
        .humans(roster)
        .any(|human| roster.members(roster.team_of(human)).any(|partner| drivers[partner].is_bot()))
}

/// Partners share a score. Of rivals, the best human's counts, and more against a better bot.
pub fn points(setup: &Setup, records: &[Record], drivers: Drivers) -> u32 {
    let roster = setup.roster;
    if !setup.game().is_versus() {
        let total: u64 = records.iter().map(|record| u64::from(record.status.score)).sum();
        // All runs share one table.
        let percent = match (setup.game(), setup.difficulty) {
            (Game::Gauntlet, Difficulty::Easy) => 50,
            (Game::Gauntlet, Difficulty::Hard) => 150,
            _ => 100,
        };
        return (total * percent / 100).try_into().unwrap_or(u32::MAX);
    }
    let scores = drivers.humans(roster).map(|human| records[human.index()].status.score);
    let best = scores.max().unwrap_or(0);
    // Its score is a time, which no rival makes harder to reach.
    if setup.game() == Game::Asteroids {
        return best;
    }
    let bots = roster.players().filter_map(|player| match drivers[player] {
        Driver::Bot(level) => Some(level),
        _ => None,
    });
    let multiplier = match bots.max() {
        Some(Difficulty::Easy) => 1,
        Some(Difficulty::Normal) | None => 2,
        Some(Difficulty::Hard) => 3,
    };
    best * multiplier
}

/// None unless a stage of the campaign has been won.
pub fn medals(setup: &Setup, world: &World, drivers: Drivers) -> Option<Medals> {
    if setup.stage.is_none() || world.outcome() != Some(Outcome::Won) {
        return None;
    }
    let scene = world.scene();
    let records = world.records();
    let mut people = setup.roster.players().filter(|&player| !drivers[player].is_bot());
    Some(Medals {
        cleared: true,
        feat: scene.battle()?.feat.is_met(),
        unscathed: people.all(|player| records[player.index()].status.lives_lost == 0),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::builtin;
    use crate::rules::RuleSet;
    use crate::sim::{Defeat, Status, Team};

    const EASY: Driver = Driver::Bot(Difficulty::Easy);
    const HARD: Driver = Driver::Bot(Difficulty::Hard);

    fn points_for(rule_set: Option<RuleSet>, second: Driver) -> u32 {
        let setup = Setup::new(rule_set.map(|rules| builtin::usual(rules).map()), 2, 1);
        let records = [100, 700].map(|score| Record {
            status: Status { score, ..Status::default() },
            ..Record::default()
        });
        points(&setup, &records, Drivers::of(&[Driver::Human, second]))
    }

    #[test]
    fn partners_add_up_and_a_rival_scores_more_against_a_better_bot() {
        assert_eq!(points_for(Some(RuleSet::Classic), HARD), 800);
        assert_eq!(points_for(Some(RuleSet::Duel), EASY), 100);
        assert_eq!(points_for(Some(RuleSet::Duel), Driver::Remote), 200);
        assert_eq!(points_for(Some(RuleSet::Duel), HARD), 300);
        assert_eq!(points_for(Some(RuleSet::Duel), Driver::Human), 1400);
        assert_eq!(points_for(None, HARD), 100);
    }

    #[test]
    fn people_win_with_their_team_whoever_fired_the_last_shot() {
        let roster = Roster::new(&[Team::One, Team::Two, Team::One, Team::Two]);
        let drivers = Drivers::of(&[EASY, EASY, Driver::Human, EASY]);
        assert!(have_humans_won(Outcome::Winner(Team::One), roster, drivers));
        assert!(!have_humans_won(Outcome::Winner(Team::Two), roster, drivers));
        assert!(!have_humans_won(Outcome::Lost(Defeat::Crashed), roster, drivers));
        assert!(has_bot_partner(roster, drivers));
        assert!(!has_bot_partner(Roster::rivals(4), drivers));
    }
}
