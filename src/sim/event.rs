use super::{Area, Crew, Dir, Outcome, Player, Team};
use crate::rules::{Hazard, Perk, PowerUp, Special, Terrain};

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
    /// The area is what it reached: a dash's path, the rail's beam.
    Special {
        player: Player,
        special: Special,
        dir: Dir,
    },
    /// The second button was pressed during a recharge.
    NotReady,
    CrateTaken {
        special: Special,
    },
    ScrapTaken {
        held: u8,
    },
    ScrapShed,
    Grew {
        player: Player,
    },
    /// Growing has burst what is in the area.
    Burst {
        player: Player,
    },
    /// By a partner's blast.
    Stunned,
    Combo {
        count: u8,
    },
    Trick {
        hazard: Hazard,
    },
    FeatDone,
    FuseLit,
    Ignited,
    /// A wreck or a barrel begins to slide.
    Kicked {
        dir: Dir,
    },
    Sank,
    WreckGone {
        is_smashed: bool,
    },
    /// A factory, the convoy or the flag is hit and still stands.
    Struck {
        is_ours: bool,
    },
    /// A factory or the convoy is destroyed.
    Razed {
        points: u32,
    },
    ConvoyMovesOn,
    ExitOpened,
    Switched,
    /// A gate, a drawbridge, a mirror or a belt has changed.
    Moved,
    /// A crusher or a portcullis comes down.
    Slammed,
    /// Something leaves or arrives by a teleporter.
    Warped,
    /// By a mirror.
    Turned,
    Cracked,
    /// Ice or a drawbridge has given way somewhere in the area.
    Flooded,
    /// A device appears or goes.
    Rebuilt,
    ScrapStolen,
    TrapLaid,
    Welding,
    /// A boss has left this place.
    Leapt,
    /// A part of the rail beyond a mirror or a teleporter.
    Beam {
        dir: Dir,
    },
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
    /// Or an arena.
    RoundBegan,
    ArenaCleared,
    PerkTaken {
        player: Player,
        perk: Perk,
    },
    PerkActed {
        player: Player,
        perk: Perk,
    },
    /// A perk's blast.
    Flare {
        player: Player,
    },
    /// Between two opposite corners of the area.
    Lightning {
        is_rising: bool,
    },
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
