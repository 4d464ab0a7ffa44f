//! What can be seen. The view and the bot know nothing else, and a replay stores nothing else.
//!
//! Recorded scenes must stay readable: add fields with a default, and never rename or reuse one.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{Area, Dir, Sub};
use crate::map::Grid;
use crate::rules::{PowerUp, TankKind, Theme};

pub const MAX_TANKS: usize = 14;
pub const MAX_SHELLS: usize = 48;
pub const MAX_PICKUPS: usize = 16;
pub const MAX_WARNINGS: usize = 32;
pub const MAX_ROCKS: usize = 240;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scene {
    pub tick: u32,
    pub outcome: Option<Outcome>,
    pub field: Field,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(clippy::large_enum_variant, reason = "making a scene must not allocate")]
pub enum Field {
    Battle(Battle),
    Space(Space),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Won,
    Lost,
    Winner(Player),
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Player {
    One,
    Two,
}

impl Player {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    pub const fn index(self) -> usize {
        self as usize
    }

    pub const fn other(self) -> Self {
        Self::BOTH[1 - self.index()]
    }
}

/// Who is in a tank, or fired a shell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Crew {
    Player(Player),
    Enemy(TankKind),
}

impl Crew {
    pub const fn player(self) -> Option<Player> {
        match self {
            Self::Player(player) => Some(player),
            Self::Enemy(_) => None,
        }
    }

    pub const fn kind(self) -> Option<TankKind> {
        match self {
            Self::Player(_) => None,
            Self::Enemy(kind) => Some(kind),
        }
    }

    pub fn is_boss(self) -> bool {
        self.kind().is_some_and(TankKind::is_boss)
    }
}

/// Shells harm only the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Home,
    Away,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Battle {
    pub theme: Theme,
    pub grid: Grid,
    pub flag: Option<Flag>,
    pub tanks: ArrayVec<Tank, MAX_TANKS>,
    pub shells: ArrayVec<Shell, MAX_SHELLS>,
    pub pickups: ArrayVec<Pickup, MAX_PICKUPS>,
    pub warnings: ArrayVec<Warning, MAX_WARNINGS>,
    pub players: ArrayVec<Status, 2>,
    pub enemies: Option<EnemyCount>,
    pub round: Option<Round>,
    pub freeze_ticks: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tank {
    pub id: u16,
    pub crew: Crew,
    pub side: Side,
    pub area: Area,
    pub dir: Dir,
    /// How far it drove in `dir` during the last tick.
    pub speed: Sub,
    pub hits_left: u8,
    pub hits: u8,
    /// While this counts down it holds its place, but neither acts nor can be hit.
    pub entering_ticks: u16,
    pub shield_ticks: u16,
    /// It will drop a power-up.
    pub marked: bool,
    pub loaded: bool,
    /// Its shells break steel.
    pub mighty: bool,
    pub dazed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Shell {
    pub crew: Crew,
    pub side: Side,
    pub area: Area,
    pub dir: Dir,
    pub speed: Sub,
    pub flown: Sub,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pickup {
    pub kind: PowerUp,
    pub area: Area,
    /// One that the map placed stays until it is taken.
    pub ticks_left: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Flag {
    pub area: Area,
    /// The flag with the walls that are its own.
    pub house: Area,
    pub fallen: bool,
    /// An enemy's shell has struck its house.
    pub shelled: bool,
    pub fortified_ticks: u16,
}

/// Where harm is about to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Warning {
    pub kind: WarningKind,
    pub area: Area,
    pub dir: Dir,
    pub ticks_left: u16,
    pub ticks: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WarningKind {
    Aim,
    AimAtFlag,
    /// A boss's line of attack.
    Lane,
    /// A bomb will land on the disc that the area holds.
    Blast,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Status {
    pub lives: u8,
    pub kills: u16,
    pub score: u32,
    pub rounds_won: u8,
    /// Out of lives, and may take one of the partner's.
    pub may_borrow: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct EnemyCount {
    pub left: u16,
    pub total: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Round {
    pub number: u16,
    pub to_win: u8,
    pub ticks_until_closing: u16,
    /// How far the field has closed in from each edge.
    pub closed: Sub,
    pub over: bool,
    pub winner: Option<Player>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Space {
    pub ships: ArrayVec<Ship, 2>,
    pub rocks: ArrayVec<Rock, MAX_ROCKS>,
}

/// Its hit circle is the disc that its area holds, like a rock's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Ship {
    pub player: Player,
    pub area: Area,
    /// -1, 0 or 1 on each axis.
    pub heading: [i8; 2],
    pub crashed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rock {
    pub area: Area,
    pub speed: Sub,
}

impl Tank {
    /// Whether its front shield stops a shell that flies in `dir`, from a `mighty` tank or not.
    pub fn deflects(&self, dir: Dir, mighty: bool) -> bool {
        let has_shield = self.crew.kind().is_some_and(|kind| kind.enemy().front_shield);
        has_shield && self.dir == dir.opposite() && !mighty
    }
}

impl Battle {
    pub fn tank_of(&self, player: Player) -> Option<&Tank> {
        self.tanks.iter().find(|tank| tank.crew == Crew::Player(player))
    }

    pub fn is_hidden(&self, area: Area) -> bool {
        self.grid.bush().all_in(&area.cells())
    }
}

impl Scene {
    pub fn battle(&self) -> Option<&Battle> {
        match &self.field {
            Field::Battle(battle) => Some(battle),
            Field::Space(_) => None,
        }
    }

    pub fn space(&self) -> Option<&Space> {
        match &self.field {
            Field::Battle(_) => None,
            Field::Space(space) => Some(space),
        }
    }
}
