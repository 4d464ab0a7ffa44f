//! How far the players have got with what the map asks of them.

use crate::rules::{Contest, Feat, TankKind};
use crate::sim::{Area, Status, Sub, Team};

/// Factories, the convoy and the exit are among the battle's fixtures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ObjectiveState {
    Defend(Flag),
    Assault {
        /// How many there were at first.
        factories: u8,
    },
    Escort(Escort),
    Survive,
    Boss,
    Rout,
    Rounds(Round),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Flag {
    pub area: Area,
    /// The flag with the walls that are its own.
    pub house: Area,
    pub hits_left: u8,
    pub hits: u8,
    /// An enemy's shell has struck its house.
    pub shelled: bool,
    pub fortified_ticks: u16,
}

impl Flag {
    pub const fn is_fallen(&self) -> bool {
        self.hits_left == 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Escort {
    /// How many of its stops the convoy has come to. The last is its goal.
    pub reached: u8,
    pub stops: u8,
    pub next: Area,
    pub state: ConvoyState,
}

impl Escort {
    /// The convoy works while a player is this close to it.
    pub const NEAR_PX: i32 = 80;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ConvoyState {
    Alone,
    Rolling,
    Blocked,
    Loading { percent: u8 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FeatProgress {
    pub feat: Feat,
    /// The best combo, the number of tricks, or 1 once the wall is shelled.
    pub count: u8,
}

impl FeatProgress {
    pub fn of_wall(flag: &Flag) -> Self {
        Self { feat: Feat::WallSafe, count: flag.shelled.into() }
    }

    /// Whether a win at this moment would earn its medal.
    pub fn is_met(&self) -> bool {
        match self.feat.target() {
            Some(target) => self.count >= target,
            None => self.count == 0,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct EnemyCount {
    pub left: u16,
    pub total: u16,
}

/// The enemies that enter next: the rest of this wave or, if it has all entered, the one after.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Coming {
    /// Counted from 1. Both are 0 where there are no waves.
    pub wave: u8,
    pub waves: u8,
    /// The first few kinds, in the order in which they enter.
    pub groups: [Option<Group>; Self::MOST_GROUPS],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Group {
    pub kind: TankKind,
    pub count: u16,
}

impl Coming {
    pub const MOST_GROUPS: usize = 4;

    pub fn add(&mut self, kind: TankKind, count: u16) {
        let is_its_place =
            |group: &&mut Option<Group>| group.is_none_or(|group| group.kind == kind);
        if count > 0
            && let Some(place) = self.groups.iter_mut().find(is_its_place)
        {
            let group = place.get_or_insert(Group { kind, count: 0 });
            group.count = group.count.saturating_add(count);
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Round {
    pub contest: Contest,
    pub number: u16,
    pub to_win: u8,
    /// Or, in a hoard, until the bell.
    pub ticks_until_closing: u16,
    /// How far the field has closed in from each edge.
    pub closed: Sub,
    pub over: bool,
    pub winner: Option<Team>,
}

/// The one team whose hoard is the largest, unless it is level with another.
pub fn richest_team<'a>(players: impl Iterator<Item = &'a Status> + Clone) -> Option<Team> {
    let hoard_of = |team: Team| -> u16 {
        let members = players.clone().filter(|status| status.team == team);
        members.map(|status| u16::from(status.hoard)).sum()
    };
    let mut teams = players.clone().map(|status| status.team);
    let leader = teams.clone().max_by_key(|&team| hoard_of(team))?;
    teams.all(|team| team == leader || hoard_of(team) < hoard_of(leader)).then_some(leader)
}
