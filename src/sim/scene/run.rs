//! How far a Gauntlet run has got, and what it is asking.

use arrayvec::ArrayString;

use crate::map::Map;
use crate::rules::{ObjectiveKind, Perk, Reward, TankKind, Theme, Twist};
use crate::sim::{Dir, PerPlayer};

/// With room for the longest, in the widest characters.
pub type MapName = ArrayString<{ 4 * Map::MAX_NAME_CHARS }>;

pub fn map_name(name: &str) -> MapName {
    let fitting = &name[..name.floor_char_boundary(MapName::new().capacity())];
    MapName::from(fitting).unwrap_or_default()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunState {
    /// How many arenas.
    pub cleared: u16,
    /// Spent fighting, in all sittings.
    pub ticks: u32,
    /// That led here.
    pub door: Door,
    pub is_fighting: bool,
    pub choice: Option<Choice>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[expect(clippy::large_enum_variant, reason = "making a scene must not allocate")]
pub enum Choice {
    Perks(PerPlayer<Offer>),
    /// Either player chooses for both.
    Doors([Door; 2]),
    /// Left goes home with the win, and right goes round again.
    Lap,
}

/// The perks that one player may pick from. A player who has picked has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Offer(pub [Option<Perk>; Self::SIZE]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Door {
    pub name: MapName,
    pub theme: Theme,
    pub objective: ObjectiveKind,
    pub boss: Option<TankKind>,
    pub twist: Option<Twist>,
    /// In skulls.
    pub danger: u8,
    pub reward: Reward,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Left,
    Right,
}

impl Door {
    pub const MOST_DANGER: u8 = 3;
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub const fn of(dir: Dir) -> Option<Self> {
        match dir {
            Dir::Left => Some(Self::Left),
            Dir::Right => Some(Self::Right),
            Dir::Up | Dir::Down => None,
        }
    }

    pub const fn dir(self) -> Dir {
        match self {
            Self::Left => Dir::Left,
            Self::Right => Dir::Right,
        }
    }
}

impl Offer {
    pub const SIZE: usize = 3;
    /// The press that picks each.
    pub const DIRS: [Dir; Self::SIZE] = [Dir::Left, Dir::Up, Dir::Right];

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(Option::is_none)
    }

    pub fn towards(&self, dir: Dir) -> Option<Perk> {
        self.0[Self::DIRS.iter().position(|&own| own == dir)?]
    }
}
