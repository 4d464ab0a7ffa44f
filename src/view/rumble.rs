//! How hard a player's pad shakes for what has just happened to them.

use crate::sim::{Crew, Event, Happening, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rumble {
    Tap,
    Knock,
    Crash,
}

impl Rumble {
    pub fn of(events: &[Event], me: Player) -> Option<Self> {
        let felt = |event: &Event| match event.what {
            Happening::Special { player, .. } if player == me => Some(Self::Tap),
            Happening::Blast => Some(Self::Tap),
            Happening::Burst { player } if player == me => Some(Self::Knock),
            Happening::Dented { crew } if crew == Crew::Player(me) => Some(Self::Knock),
            Happening::Destroyed { crew, .. } if crew == Crew::Player(me) || crew.is_boss() => {
                Some(Self::Crash)
            }
            Happening::Crashed { player } if player == me => Some(Self::Crash),
            Happening::Razed { .. } | Happening::FlagFell => Some(Self::Crash),
            _ => None,
        };
        events.iter().filter_map(felt).max()
    }
}
