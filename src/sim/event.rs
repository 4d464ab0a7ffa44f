use super::{Area, Crew, Dir, Outcome, Player, Team};
use crate::rules::{PowerUp, Terrain};

/// Something that happened, for the view to show and sound. No rule depends on one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub tick: u32,
    pub area: Area,
    pub what: Happening,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    Shot {
        crew: Crew,
        dir: Dir,
    },
    WallBroken {
        terrain: Terrain,
        dir: Dir,
    },
    /// A shell met steel or a shield.
    Ricochet {
        dir: Dir,
    },
    /// A shell left the field.
    Spent,
    ShellsCancelled,
    Dented {
        crew: Crew,
    },
    Destroyed {
        crew: Crew,
        points: u32,
    },
    Entering {
        crew: Crew,
    },
    PickupAppeared,
    PickupTaken {
        kind: PowerUp,
    },
    LifeShared,
    /// An enemy shows its aim.
    Aiming,
    FlagThreatened,
    FlagFell,
    BossWindsUp,
    BossEnraged,
    Blast,
    WaveBegan {
        number: u8,
        of: u8,
    },
    FieldClosing,
    RoundOver {
        winner: Option<Team>,
    },
    RoundBegan,
    MoreRocks,
    Crashed {
        player: Player,
    },
    Over(Outcome),
}

/// Stamps events with the tick that is being played.
pub(super) struct Log<'a> {
    pub tick: u32,
    pub events: &'a mut Vec<Event>,
}

impl Log<'_> {
    pub fn add(&mut self, area: Area, what: Happening) {
        self.events.push(Event { tick: self.tick, area, what });
    }
}
