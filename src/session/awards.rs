//! A party's awards. Each goes to the one player who did most of something, so each is true.

use strum::VariantArray;

use crate::rules::{Award, TICKS_PER_SECOND};
use crate::sim::{Exploits, Player, Record};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Awarded {
    pub award: Award,
    pub player: Player,
    pub count: u32,
}

impl Award {
    fn count_in(self, exploits: &Exploits) -> u32 {
        match self {
            Self::OwnWorstEnemy => exploits.own_goals,
            Self::Poltergeist => exploits.hits_while_out,
            Self::Trickster => exploits.hits_by_hazards,
            Self::Shrub => exploits.hidden_ticks / TICKS_PER_SECOND,
            Self::Punchbag => exploits.hits_taken,
            Self::Magpie => exploits.scrap,
            Self::ShowOff => exploits.specials,
            Self::Sharpshooter => exploits.hits_landed,
            Self::TriggerHappy => exploits.shots,
        }
    }

    /// Less is not worth a laugh.
    fn least_count(self) -> u32 {
        match self {
            Self::OwnWorstEnemy | Self::Poltergeist | Self::Trickster => 1,
            _ => 3,
        }
    }
}

/// At most one for each player, in the order of the players.
pub fn hand_out(records: &[Record]) -> Vec<Awarded> {
    let mut given: Vec<Awarded> = Vec::new();
    for &award in Award::VARIANTS {
        let counts = Player::ALL.into_iter().zip(records);
        let counts = counts.map(|(player, record)| (player, award.count_in(&record.exploits)));
        let Some((player, count)) = counts.clone().max_by_key(|&(_, count)| count) else { break };
        let is_alone = counts.filter(|&(_, other)| other == count).count() == 1;
        let has_one = given.iter().any(|awarded| awarded.player == player);
        if is_alone && !has_one && count >= award.least_count() {
            given.push(Awarded { award, player, count });
        }
    }
    given.sort_by_key(|awarded| awarded.player);
    given
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_award_goes_only_to_a_clear_leader_and_nobody_gets_two() {
        let none = Exploits::default();
        let records = [
            Exploits { own_goals: 2, shots: 90, scrap: 7, ..none },
            Exploits { shots: 40, scrap: 7, specials: 5, ..none },
            Exploits { shots: 10, hits_taken: 2, ..none },
        ];
        let records = records.map(|exploits| Record { exploits, ..Record::default() });
        let expected = [
            Awarded { award: Award::OwnWorstEnemy, player: Player::One, count: 2 },
            Awarded { award: Award::ShowOff, player: Player::Two, count: 5 },
        ];
        assert_eq!(hand_out(&records), expected);
    }
}
