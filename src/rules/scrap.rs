//! Scrap is a player's size, armour and ammunition.

use super::seconds;

/// What so much scrap makes of a tank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Band {
    Small,
    Medium,
    Large,
}

#[derive(Clone, Copy, Debug)]
pub struct BandRules {
    pub least_scrap: u8,
    /// Where a hit or a pickup puts a tank that it moves into this band.
    pub middle_scrap: u8,
    pub hull_px: i32,
    /// As it is drawn. A large tank's hull is smaller, so that it slips into gaps of its own size.
    pub size_px: i32,
    pub speed_percent: i32,
    pub reload_percent: u16,
    /// Scrap flies to it from this far beyond its hull.
    pub pull_px: i32,
}

pub struct ScrapRules {
    pub most: u8,
    pub piece_px: i32,
    pub lasts_ticks: u16,
    /// After a hit, a tank is shielded for this long.
    pub grace_ticks: u16,
    /// So many of the pieces that a hit costs fall where they can be snatched back.
    pub spilt_by_hit: u8,
    /// A boss sheds a piece for every so many hits.
    pub boss_hits_a_piece: u8,
    /// Growing bursts what is round a tank at most this often.
    pub burst_every_ticks: u16,
    /// A large tank crushes enemies up to this size by driving.
    pub crushes_px: i32,
}

pub const SCRAP: ScrapRules = ScrapRules {
    most: 15,
    piece_px: 8,
    lasts_ticks: seconds(9),
    grace_ticks: seconds(1),
    spilt_by_hit: 2,
    boss_hits_a_piece: 8,
    burst_every_ticks: seconds(5),
    crushes_px: 20,
};

impl Band {
    pub const ALL: [Self; 3] = [Self::Small, Self::Medium, Self::Large];

    pub const fn rules(self) -> BandRules {
        const MEDIUM: BandRules = BandRules {
            least_scrap: 5,
            middle_scrap: 7,
            hull_px: 30,
            size_px: 30,
            speed_percent: 100,
            reload_percent: 100,
            pull_px: 26,
        };
        match self {
            Self::Small => BandRules {
                least_scrap: 0,
                middle_scrap: 2,
                hull_px: 20,
                size_px: 20,
                speed_percent: 120,
                reload_percent: 60,
                pull_px: 2 * MEDIUM.pull_px,
            },
            Self::Medium => MEDIUM,
            Self::Large => BandRules {
                least_scrap: 10,
                middle_scrap: 12,
                hull_px: 36,
                size_px: 40,
                speed_percent: 85,
                ..MEDIUM
            },
        }
    }

    pub const fn of(scrap: u8) -> Self {
        if scrap >= Self::Large.rules().least_scrap {
            Self::Large
        } else if scrap >= Self::Medium.rules().least_scrap {
            Self::Medium
        } else {
            Self::Small
        }
    }

    pub const fn above(self) -> Option<Self> {
        match self {
            Self::Small => Some(Self::Medium),
            Self::Medium => Some(Self::Large),
            Self::Large => None,
        }
    }

    pub const fn below(self) -> Option<Self> {
        match self {
            Self::Small => None,
            Self::Medium => Some(Self::Small),
            Self::Large => Some(Self::Medium),
        }
    }
}
