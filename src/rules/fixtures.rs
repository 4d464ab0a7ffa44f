//! Things that stand on the field and are not tanks. Each kind is a row of this table.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{DeviceKind, Special, keywords};

/// Replays name these in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FixtureKind {
    Flag,
    /// An enemy's bomb, while it falls.
    Bomb,
    Barrel,
    Wreck,
    Mine,
    /// An enemy's mine.
    Trap,
    Crate(Special),
    Factory,
    Convoy,
    Exit,
    Device(DeviceKind),
}

keywords! {
    /// What harms whoever is in its way. A kill by one counts double.
    pub enum Hazard { Barrel, Wreck, Fire, Water, Mirror, Teleporter, Crusher }
}

impl Hazard {
    /// Luring a boss into it pays this many times over.
    pub const fn times_on_bosses(self) -> u8 {
        match self {
            Self::Wreck | Self::Fire | Self::Mirror | Self::Teleporter => 1,
            Self::Barrel | Self::Water | Self::Crusher => 2,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct FixtureRules {
    /// The flag, bombs and wrecks have sizes of their own.
    pub size_px: i32,
    pub hits: u8,
    pub stops_tanks: bool,
    pub stops_enemy_shells: bool,
    pub stops_player_shells: bool,
    /// A push sends it down the lane, so it bars nobody's way for good.
    pub can_slide: bool,
}

impl FixtureKind {
    pub const BARREL_BLAST_PX: i32 = 54;
    pub const TRAP_BLAST_PX: i32 = 42;

    pub const fn rules(self) -> FixtureRules {
        const FLAT: FixtureRules = FixtureRules {
            size_px: 20,
            hits: 1,
            stops_tanks: false,
            stops_enemy_shells: false,
            stops_player_shells: false,
            can_slide: false,
        };
        const SOLID: FixtureRules = FixtureRules {
            stops_tanks: true,
            stops_enemy_shells: true,
            stops_player_shells: true,
            ..FLAT
        };
        match self {
            Self::Flag => SOLID,
            Self::Bomb | Self::Mine | Self::Crate(_) => FLAT,
            Self::Barrel | Self::Wreck => FixtureRules { can_slide: true, ..SOLID },
            Self::Factory => FixtureRules { size_px: 60, hits: 28, ..SOLID },
            Self::Convoy => {
                FixtureRules { size_px: 40, hits: 12, stops_enemy_shells: true, ..FLAT }
            }
            Self::Exit => FixtureRules { size_px: 40, ..FLAT },
            Self::Trap => FixtureRules { stops_player_shells: true, ..FLAT },
            Self::Device(kind) => {
                let body = match kind {
                    DeviceKind::Switch => SOLID,
                    DeviceKind::Block => FixtureRules { can_slide: true, ..SOLID },
                    // It turns shells instead.
                    DeviceKind::Mirror => FixtureRules { stops_tanks: true, ..FLAT },
                    DeviceKind::Gate
                    | DeviceKind::Portcullis
                    | DeviceKind::Drawbridge
                    | DeviceKind::Beacon
                    | DeviceKind::Teleporter
                    | DeviceKind::Belt
                    | DeviceKind::Crusher => FLAT,
                };
                FixtureRules { size_px: kind.rules().size_px, ..body }
            }
        }
    }

    pub const fn size_px(self) -> i32 {
        self.rules().size_px
    }
}
