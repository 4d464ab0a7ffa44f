//! What the second button fires.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{Band, keywords};

keywords! {
    #[derive(Default)]
    pub enum Special { #[default] Dash, Mine, Spread, Flamer, Rail }
}

#[derive(Clone, Copy, Debug)]
pub struct SpecialRules {
    /// In pieces of scrap.
    pub cost: u8,
    /// The least time between two uses.
    pub rest_ticks: u16,
    pub damage: u8,
    /// How far it goes, or its blast's radius.
    pub reach_px: i32,
}

impl Special {
    /// Spending stops here, so that a special never leaves a tank one hit from death.
    pub const KEPT_SCRAP: u8 = Band::Medium.rules().least_scrap;
    /// For each piece that could not be paid.
    pub const RECHARGE_TICKS: u16 = 90;
    /// A tank that stands with only this button held for so long begins to shed scrap.
    pub const SHED_AFTER_TICKS: u16 = 70;
    pub const SHED_EVERY_TICKS: u16 = 5;
    pub const FLAME_TICKS: u16 = 40;

    /// How much of its cost a tank with so much scrap can pay.
    pub fn payable(self, scrap: u8) -> u8 {
        self.rules().cost.min(scrap.saturating_sub(Self::KEPT_SCRAP))
    }

    pub const fn rules(self) -> SpecialRules {
        match self {
            Self::Dash => SpecialRules { cost: 1, rest_ticks: 24, damage: 2, reach_px: 80 },
            Self::Mine => SpecialRules { cost: 1, rest_ticks: 20, damage: 4, reach_px: 68 },
            Self::Spread => SpecialRules { cost: 2, rest_ticks: 30, damage: 1, reach_px: 170 },
            Self::Flamer => {
                SpecialRules { cost: 2, rest_ticks: Self::FLAME_TICKS, damage: 1, reach_px: 105 }
            }
            Self::Rail => SpecialRules { cost: 3, rest_ticks: 40, damage: 4, reach_px: 520 },
        }
    }
}
