//! What a player has collected, and the tank that it adds up to.

use super::PowerUp;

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
    pub size_px: i32,
    pub speed_ups: u8,
    pub shell_ups: u8,
    pub reload_ups: u8,
}

impl Loadout {
    pub const fn plain(base: TankStats) -> Self {
        Self { size_px: base.size_px, speed_ups: 0, shell_ups: 0, reload_ups: 0 }
    }

    pub fn stats(self, base: TankStats) -> TankStats {
        let speed_px_s = base.speed_px_s + i32::from(self.speed_ups) * PowerUp::SPEED_STEP_PX_S;
        let shell_px_s = base.shell_px_s + i32::from(self.shell_ups) * PowerUp::SHELL_STEP_PX_S;
        let saved_ticks = u16::from(self.reload_ups) * PowerUp::RELOAD_STEP_TICKS;
        let reload_ticks = base.reload_ticks.saturating_sub(saved_ticks);
        TankStats {
            size_px: self.size_px,
            speed_px_s: speed_px_s.min(PowerUp::TOP_SPEED_PX_S),
            reload_ticks: reload_ticks.max(PowerUp::QUICKEST_RELOAD_TICKS),
            shell_px_s: shell_px_s.min(PowerUp::TOP_SHELL_PX_S),
        }
    }
}
