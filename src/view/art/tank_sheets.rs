//! Which sheet holds each tank.

use super::frames::{Frames, nearest, png};
use super::palette::Livery;
use crate::rules::TankKind;
use crate::sim::{Crew, Dir, Player};

const PLAYER_SIZES_PX: [i32; 8] = [10, 15, 20, 25, 30, 35, 40, 45];

type Png = &'static [u8];

/// In the order of [`PLAYER_SIZES_PX`].
macro_rules! every_size {
    ($name:literal) => {
        [
            png!($name, "-10"),
            png!($name, "-15"),
            png!($name, "-20"),
            png!($name, "-25"),
            png!($name, "-30"),
            png!($name, "-35"),
            png!($name, "-40"),
            png!($name, "-45"),
        ]
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TankSheet {
    Player { who: Player, livery: Livery, size_index: usize },
    Enemy(TankKind),
}

impl TankSheet {
    pub fn nearest(crew: Crew, livery: Livery, size_px: i32) -> Self {
        match crew {
            Crew::Player(who) => {
                Self::Player { who, livery, size_index: nearest(PLAYER_SIZES_PX, size_px) }
            }
            Crew::Enemy(kind) => Self::Enemy(kind),
        }
    }

    /// Of the hull that it shows.
    pub const fn size_px(self) -> i32 {
        match self {
            Self::Player { size_index, .. } => PLAYER_SIZES_PX[size_index],
            Self::Enemy(kind) => kind.enemy().size_px,
        }
    }

    pub fn decode(self) -> Frames {
        let png = match self {
            Self::Player { who, livery, size_index } => player_pngs(who, livery)[size_index],
            Self::Enemy(kind) => enemy_png(kind),
        };
        Frames::decode(png, Dir::ALL.len())
    }
}

const fn player_pngs(who: Player, livery: Livery) -> [Png; PLAYER_SIZES_PX.len()] {
    match (who, livery) {
        (Player::One, Livery::Standard) => every_size!("players/one"),
        (Player::Two, Livery::Standard) => every_size!("players/two"),
        (Player::One, Livery::Classic) => every_size!("classic/one"),
        (Player::Two, Livery::Classic) => every_size!("classic/two"),
        (Player::Three, _) => every_size!("players/three"),
        (Player::Four, _) => every_size!("players/four"),
    }
}

const fn enemy_png(kind: TankKind) -> Png {
    match kind {
        TankKind::Normal => png!("enemies/normal"),
        TankKind::Fast => png!("enemies/fast"),
        TankKind::Heavy => png!("enemies/heavy"),
        TankKind::Grunt => png!("enemies/grunt"),
        TankKind::Scout => png!("enemies/scout"),
        TankKind::Gunner => png!("enemies/gunner"),
        TankKind::Brute => png!("enemies/brute"),
        TankKind::Sapper => png!("enemies/sapper"),
        TankKind::Sniper => png!("enemies/sniper"),
        TankKind::Bulwark => png!("enemies/bulwark"),
        TankKind::Lobber => png!("enemies/lobber"),
        TankKind::Roller => png!("enemies/roller"),
        TankKind::Turret => png!("enemies/turret"),
        TankKind::Splitter => png!("enemies/splitter"),
        TankKind::Thief => png!("enemies/thief"),
        TankKind::Miner => png!("enemies/miner"),
        TankKind::Mender => png!("enemies/mender"),
        TankKind::Dreadnought => png!("enemies/dreadnought"),
        TankKind::Ram => png!("enemies/ram"),
        TankKind::Mortar => png!("enemies/mortar"),
        TankKind::Hive => png!("enemies/hive"),
        TankKind::Glacier => png!("enemies/glacier"),
        TankKind::Mantis => png!("enemies/mantis"),
        TankKind::Warlord => png!("enemies/warlord"),
    }
}
