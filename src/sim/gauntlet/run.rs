//! All that lasts from one arena to the next. With its seed, it is the whole of a saved run.

use arrayvec::ArrayVec;
use strum::VariantArray;

use super::doors::{self, Stream};
use crate::rules::{
    ARENAS_A_LAP, Band, Bulk, Chassis, Difficulty, Loadout, Perk, Perks, PowerUp, Reward, RuleSet,
    SCRAP, Special,
};
use crate::sim::event::Log;
use crate::sim::{
    Area, Choice, Happening, MAX_PLAYERS, Offer, PerPlayer, Player, Record, Side, Status, Upgrades,
};

const USUAL_SCRAP: u8 = Band::Medium.rules().middle_scrap;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Run {
    /// That every player began with.
    pub chassis: Chassis,
    /// How many arenas.
    pub cleared: u16,
    /// How many have been begun.
    pub laps: u16,
    /// The door to the next arena, once it is chosen.
    pub side: Option<Side>,
    /// Spent fighting.
    pub ticks: u32,
    /// Without them, a run shows what the perks that it began with are worth.
    pub offers_perks: bool,
    pub entrants: ArrayVec<Entrant, MAX_PLAYERS>,
}

/// One player's part of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Entrant {
    pub perks: Perks,
    pub special: Special,
    pub scrap: u8,
    pub lives: u8,
    pub kills: u16,
    pub score: u32,
    /// How many perks they have yet to pick.
    pub picks: u8,
}

impl Entrant {
    fn new(chassis: Chassis, lives: u8) -> Self {
        let rules = chassis.rules();
        Self {
            perks: rules.perks.iter().copied().collect(),
            special: rules.special,
            scrap: USUAL_SCRAP,
            lives: lives.saturating_sub(rules.fewer_lives).max(1),
            kills: 0,
            score: 0,
            picks: 1,
        }
    }

    pub fn add(&mut self, perk: Perk) {
        if perk == Perk::Spare && !self.perks.has(perk) {
            self.gain_life();
        }
        self.perks = self.perks.with(perk);
    }

    pub(super) fn take(&mut self, perk: Perk) {
        self.add(perk);
        self.picks -= 1;
    }

    fn gain_life(&mut self) {
        self.lives = (self.lives + 1).min(PowerUp::MOST_LIVES);
    }

    pub(super) fn show_in(&self, status: &mut Status) {
        status.perks = self.perks;
        status.lives = self.lives;
        status.kills = self.kills;
        status.score = self.score;
        status.may_borrow = false;
    }

    /// As they come into an arena.
    pub(super) fn record(&self) -> Record {
        let loadout = Loadout {
            bulk: Bulk::Scrap(self.scrap),
            special: self.special,
            perks: self.perks,
            ..Loadout::plain(RuleSet::Campaign.rules())
        };
        let upgrades = Some(Upgrades { loadout, lives: self.lives });
        let mut record = Record { upgrades, ..Record::default() };
        self.show_in(&mut record.status);
        record
    }

    /// A partner who was out comes back with one life.
    fn bring_from_arena(&mut self, record: &Record) {
        let status = record.status;
        self.lives = status.lives.max(1);
        self.kills = status.kills;
        self.score = status.score;
        if let Some(Upgrades { loadout, .. }) = record.upgrades {
            self.special = loadout.special;
            self.scrap = loadout.bulk.scrap().unwrap_or(0).max(USUAL_SCRAP);
        }
    }

    fn receive(&mut self, reward: Reward) {
        match reward {
            Reward::Scrap => self.scrap = SCRAP.most,
            Reward::Points => self.score = self.score.saturating_add(Reward::POINTS),
            Reward::Life => self.gain_life(),
            Reward::Perk => self.picks += 1,
        }
    }
}

impl Run {
    /// It opens with a pick, and no door.
    pub fn new(chassis: Chassis, players: usize, difficulty: Difficulty) -> Self {
        let lives = RuleSet::Campaign.rules().tuned(difficulty, players).lives;
        Self {
            chassis,
            cleared: 0,
            laps: 1,
            side: Some(Side::Left),
            ticks: 0,
            offers_perks: true,
            entrants: std::iter::repeat_n(Entrant::new(chassis, lives), players).collect(),
        }
    }

    pub(super) fn clear_arena(
        &mut self,
        records: impl Iterator<Item = Record>,
        reward: Reward,
        log: &mut Log,
    ) {
        self.cleared = self.cleared.saturating_add(1);
        self.side = None;
        for ((entrant, record), player) in self.entrants.iter_mut().zip(records).zip(Player::ALL) {
            entrant.bring_from_arena(&record);
            entrant.picks = 1;
            entrant.receive(reward);
            if entrant.perks.has(Perk::Bounty) && record.exploits.hits_taken == 0 {
                entrant.gain_life();
                log.add(Area::FIELD, Happening::PerkActed { player, perk: Perk::Bounty });
            }
        }
    }

    /// None when it is time to fight.
    pub(super) fn next_choice(&self, seed: u64) -> Option<Choice> {
        if self.cleared / ARENAS_A_LAP >= self.laps {
            return Some(Choice::Lap);
        }
        let offers = PerPlayer::from_fn(|player| self.offer_to(player, seed));
        if offers.values().any(|offer| !offer.is_empty()) {
            return Some(Choice::Perks(offers));
        }
        let doors = || {
            Choice::Doors(Side::BOTH.map(|side| doors::destination(side, self.cleared, seed).door))
        };
        self.side.is_none().then(doors)
    }

    /// The same whenever it is asked, so that taking up a run again changes nothing.
    fn offer_to(&self, player: Player, seed: u64) -> Offer {
        let entrant = self.entrants.get(player.index());
        let Some(entrant) = entrant.filter(|entrant| entrant.picks > 0 && self.offers_perks) else {
            return Offer::default();
        };
        let stream = Stream::Perks { player, held: entrant.perks.len() };
        let mut perks: ArrayVec<Perk, { Perk::COUNT }> = Perk::VARIANTS.iter().copied().collect();
        stream.chance(seed, self.cleared).shuffle(&mut perks);
        perks.retain(|perk| !entrant.perks.has(*perk));
        if self.cleared == 0 {
            perks.retain(|perk| perk.is_opener());
        }
        // One card builds on what the player has.
        let builds_on = |&perk: &Perk| entrant.perks.iter().any(|own| own.works_with(perk));
        if let Some(place @ Offer::SIZE..) = perks.iter().position(builds_on) {
            perks.swap(place % Offer::SIZE, place);
        }
        let mut cards = perks.into_iter();
        Offer([(); Offer::SIZE].map(|()| cards.next()))
    }
}
