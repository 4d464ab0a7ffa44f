//! The machines that a map may place. Each kind is a row of this table.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{keywords, seconds};

keywords! {
    pub enum DeviceKind {
        Switch, Gate, Portcullis, Drawbridge, Beacon, Mirror, Block, Teleporter, Belt, Crusher,
    }
}

#[derive(Clone, Copy, Debug)]
pub struct DeviceRules {
    pub size_px: i32,
    /// A map may give it any size.
    pub is_stretchy: bool,
    /// How many of the four directions make a difference to it.
    pub facings: usize,
    pub linking: Linking,
    /// It lays terrain of its own, so it needs bare ground.
    pub changes_ground: bool,
}

/// What a device's link number does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Linking {
    Nothing,
    /// It works those that have its number.
    Works,
    /// A switch may work it.
    Optional,
    /// Only a switch works it.
    Needed,
    /// It leads to the one other of its kind that has its number.
    Pairs,
}

impl DeviceKind {
    pub const MOST_LINKS: u8 = 4;
    /// A switch stays thrown for this long, and then rests before it can be thrown again.
    pub const THROWN_TICKS: u16 = seconds(4);
    pub const SWITCH_REST_TICKS: u16 = seconds(2);
    pub const BELT_PX_S: i32 = 48;
    /// A crusher that no switch works comes down this often.
    pub const CRUSHER_TICKS: u16 = 150;
    /// Before a portcullis or a crusher comes down, or a drawbridge goes up.
    pub const WARNING_TICKS: u16 = 36;
    pub const BEACON_TURN_TICKS: u16 = seconds(8);

    pub const fn rules(self) -> DeviceRules {
        const PLAIN: DeviceRules = DeviceRules {
            size_px: 40,
            is_stretchy: false,
            facings: 1,
            linking: Linking::Nothing,
            changes_ground: false,
        };
        const STRETCHY: DeviceRules =
            DeviceRules { is_stretchy: true, linking: Linking::Optional, ..PLAIN };
        match self {
            Self::Switch => DeviceRules { size_px: 20, linking: Linking::Works, ..PLAIN },
            Self::Gate => DeviceRules { changes_ground: true, ..STRETCHY },
            Self::Portcullis | Self::Drawbridge => {
                DeviceRules { linking: Linking::Needed, changes_ground: true, ..STRETCHY }
            }
            Self::Beacon => DeviceRules { size_px: 20, ..PLAIN },
            Self::Mirror => {
                DeviceRules { size_px: 30, facings: 2, linking: Linking::Optional, ..PLAIN }
            }
            Self::Block => DeviceRules { size_px: 30, ..PLAIN },
            Self::Teleporter => DeviceRules { linking: Linking::Pairs, ..PLAIN },
            Self::Belt => DeviceRules { facings: 4, ..STRETCHY },
            Self::Crusher => DeviceRules { size_px: 60, ..STRETCHY },
        }
    }
}
