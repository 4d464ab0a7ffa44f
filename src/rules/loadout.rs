//! What a player has collected, and the tank that it adds up to.

use super::{Band, Perk, Perks, PowerUp, Rules, SCRAP, Sizes, Sizing, Special};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TankStats {
    pub size_px: i32,
    pub speed_px_s: i32,
    pub reload_ticks: u16,
    pub shell_px_s: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Loadout {
    /// The tank takes on this size as soon as it has room.
    pub bulk: Bulk,
    pub special: Special,
    pub perks: Perks,
    pub speed_ups: u8,
    pub shell_ups: u8,
    pub reload_ups: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bulk {
    Stepped { size_px: i32, sizes: Sizes },
    Scrap(u8),
}

impl Bulk {
    pub const fn usual(rules: &Rules) -> Self {
        match rules.sizing {
            Sizing::Steps(sizes) => Self::Stepped { size_px: rules.player.size_px, sizes },
            Sizing::Scrap => Self::Scrap(Band::Medium.rules().middle_scrap),
        }
    }

    pub const fn scrap(self) -> Option<u8> {
        match self {
            Self::Stepped { .. } => None,
            Self::Scrap(scrap) => Some(scrap),
        }
    }

    pub const fn size_px(self) -> i32 {
        match self {
            Self::Stepped { size_px, .. } => size_px,
            Self::Scrap(scrap) => Band::of(scrap).rules().hull_px,
        }
    }

    pub fn grown(self) -> Self {
        match self {
            Self::Stepped { size_px, sizes } => {
                Self::Stepped { size_px: (size_px + sizes.step_px).min(sizes.largest_px), sizes }
            }
            Self::Scrap(scrap) => {
                let above = Band::of(scrap).above();
                Self::Scrap(above.map_or(SCRAP.most, |band| band.rules().middle_scrap))
            }
        }
    }

    pub fn shrunk(self) -> Self {
        match self {
            Self::Stepped { size_px, sizes } => {
                Self::Stepped { size_px: (size_px - sizes.step_px).max(sizes.smallest_px), sizes }
            }
            Self::Scrap(scrap) => {
                let below = Band::of(scrap).below();
                Self::Scrap(below.map_or(scrap, |band| band.rules().middle_scrap))
            }
        }
    }

    /// Whether a hit would shrink the tank instead of destroying it.
    pub fn is_armoured(self) -> bool {
        self.scrap().is_some_and(|scrap| Band::of(scrap) > Band::Small)
    }
}

impl Loadout {
    pub const fn plain(rules: &Rules) -> Self {
        Self {
            bulk: Bulk::usual(rules),
            special: Special::Dash,
            perks: Perks::NONE,
            speed_ups: 0,
            shell_ups: 0,
            reload_ups: 0,
        }
    }

    pub fn stats(self, base: TankStats) -> TankStats {
        let mut band = self.bulk.scrap().map_or(Band::Medium, Band::of).rules();
        if self.perks.has(Perk::Juggernaut) {
            band.speed_percent = band.speed_percent.max(100);
        }
        if self.perks.has(Perk::Treads) {
            band.speed_percent = band.speed_percent * Perk::TREADS_PERCENT / 100;
        }
        if self.perks.has(Perk::Loader) {
            band.reload_percent = band.reload_percent * Perk::LOADER_PERCENT / 100;
        }
        let speed_px_s = base.speed_px_s + i32::from(self.speed_ups) * PowerUp::SPEED_STEP_PX_S;
        let shell_px_s = base.shell_px_s + i32::from(self.shell_ups) * PowerUp::SHELL_STEP_PX_S;
        let saved_ticks = u16::from(self.reload_ups) * PowerUp::RELOAD_STEP_TICKS;
        let reload_ticks = base.reload_ticks.saturating_sub(saved_ticks);
        let reload_ticks = reload_ticks.max(PowerUp::QUICKEST_RELOAD_TICKS);
        TankStats {
            size_px: self.bulk.size_px(),
            speed_px_s: speed_px_s.min(PowerUp::TOP_SPEED_PX_S) * band.speed_percent / 100,
            reload_ticks: reload_ticks * band.reload_percent / 100,
            shell_px_s: shell_px_s.min(PowerUp::TOP_SHELL_PX_S),
        }
    }
}
