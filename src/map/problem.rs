//! What can be wrong with a map, and how it is said.

use std::fmt;

use super::PropKind;
use super::places::Place;
use crate::rules::TankKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    StartOffField,
    StartInWall,
    StartTaken,
    FlagOffField,
    FlagInWall,
    EntryOffField,
    NoRoomToEnter,
    PickupInWall,
    EmptyWave,
    NoWaves,
    NoSuchEntry,
    ThingMisplaced,
    LinkLoose,
    TeleporterUnpaired,
    NoAnchorage,
    NoFactories,
    NoRoute,
    RouteBlocked,
    NoExit,
    NoBoss,
    GoalUnreachable,
    FeatImpossible,
    EntryBlocked,
    EnemiesUnreachable,
    FlagUnreachable,
    RivalUnreachable,
    PropMisplaced,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Problem {
    pub fault: Fault,
    pub place: Option<Place>,
    /// The player or wave at fault, counted from 1.
    pub number: Option<usize>,
    /// The enemy at fault.
    pub enemy: Option<TankKind>,
    /// The prop at fault.
    pub prop: Option<PropKind>,
}

impl Fault {
    /// A warning does not stop the map from loading.
    pub fn is_warning(self) -> bool {
        matches!(
            self,
            Self::EntryBlocked
                | Self::EnemiesUnreachable
                | Self::FlagUnreachable
                | Self::RivalUnreachable
                | Self::GoalUnreachable
                | Self::FeatImpossible
                | Self::PropMisplaced
        )
    }
}

impl Problem {
    pub(super) fn new(fault: Fault) -> Self {
        Self { fault, place: None, number: None, enemy: None, prop: None }
    }

    pub(super) fn at(fault: Fault, place: Place) -> Self {
        Self { place: Some(place), ..Self::new(fault) }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let number = self.number.unwrap_or_default();
        match self.fault {
            Fault::StartOffField => write!(f, "player {number} starts off the field"),
            Fault::StartInWall => write!(f, "player {number} starts inside a wall or water"),
            Fault::StartTaken => {
                write!(f, "player {number} starts on the flag, a thing or the other player")
            }
            Fault::FlagOffField => write!(f, "the flag is off the field"),
            Fault::FlagInWall => write!(f, "the flag is inside a wall or water"),
            Fault::EntryOffField => write!(f, "an enemy entry is off the field"),
            Fault::NoRoomToEnter => {
                let kind = self.enemy.unwrap_or(TankKind::Grunt);
                let size_px = kind.enemy().size_px;
                write!(
                    f,
                    "no entry has the {size_px}×{size_px} px of clear ground that the {kind} needs; the first is"
                )
            }
            Fault::PickupInWall => write!(f, "a pickup is inside a wall or off the field"),
            Fault::EmptyWave => write!(f, "wave {number} has no enemies"),
            Fault::NoWaves => write!(f, "`waves` is empty"),
            Fault::NoSuchEntry => write!(f, "wave {number} names an entry that `spawns` lacks"),
            Fault::ThingMisplaced => {
                write!(f, "a thing that is off the field, in a wall or on another stands")
            }
            Fault::LinkLoose => write!(f, "a `link` joins no switch to anything that it can work"),
            Fault::TeleporterUnpaired => {
                write!(f, "a teleporter needs exactly one other with its `link`")
            }
            Fault::NoAnchorage => {
                let kind = self.enemy.unwrap_or(TankKind::Dreadnought);
                let length_px = kind.enemy().hull_px.unwrap_or_default();
                write!(f, "the {kind} needs {length_px}×{} px of water", kind.enemy().size_px)
            }
            Fault::NoFactories => write!(f, "an assault needs `factories`"),
            Fault::NoRoute => write!(f, "an escort needs a `route` of at least two places"),
            Fault::RouteBlocked => write!(f, "the convoy cannot drive to the place"),
            Fault::NoExit => write!(f, "a survival needs an `exit`"),
            Fault::NoBoss => write!(f, "a boss stage needs a boss in its `waves`"),
            Fault::GoalUnreachable => write!(f, "no player can get to the objective"),
            Fault::FeatImpossible => write!(f, "the map lacks what its `feat` needs"),
            Fault::EntryBlocked => write!(f, "no enemy has room to use the entry"),
            Fault::EnemiesUnreachable => write!(f, "no player can reach the enemies that enter"),
            Fault::FlagUnreachable => write!(f, "no enemy can reach the flag"),
            Fault::RivalUnreachable => write!(f, "the players cannot reach each other"),
            Fault::PropMisplaced => {
                let kind = self.prop.unwrap_or(PropKind::Boulder);
                let (width, height) = kind.size_px();
                let footing = kind.footing().map_or("the field", <&str>::from);
                write!(f, "the {kind} needs {width}×{height} px of {footing}")
            }
        }?;
        if let Some(([x, y], _)) = self.place {
            write!(f, " at ({x}, {y})")?;
        }
        Ok(())
    }
}
