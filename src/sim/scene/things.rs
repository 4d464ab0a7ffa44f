//! What is on the field besides tanks, shells and pickups.

use crate::map::CellSet;
use crate::rules::{DeviceKind, FixtureKind, Special, seconds};
use crate::sim::{Area, Dir, Player, Sub, Team, px};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fixture {
    pub kind: FixtureKind,
    pub area: Area,
    pub dir: Dir,
    /// How far it slides or rolls in a tick.
    pub speed: Sub,
    pub hits_left: u8,
    pub hits: u8,
    /// Until a bomb or a barrel goes off, a wreck is gone, a mine is armed, or a crate or the exit
    /// opens. A device's runs until it next does something.
    pub timer: Option<Timer>,
    /// Of a device, as in its map.
    pub link: u8,
    /// A switch is thrown, a gate or a portcullis shut, a drawbridge up, a crusher down, or a
    /// mirror or a belt turned.
    pub is_on: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Timer {
    pub ticks_left: u16,
    pub ticks: u16,
}

/// One piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scrap {
    pub area: Area,
    pub ticks_left: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fire {
    /// Harmless yet.
    pub smouldering: CellSet,
    pub blazing: CellSet,
    /// Where bushes have burnt.
    pub ash: CellSet,
}

/// A player's scrap and special.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Kit {
    pub scrap: u8,
    pub special: Special,
    pub recharge_ticks: u16,
    pub full_recharge_ticks: u16,
    /// The next use costs nothing.
    pub is_free: bool,
    /// Up to [`Special::SHED_AFTER_TICKS`], when it begins to shed scrap.
    pub held_ticks: u16,
}

/// The sight of a player who is out of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spotter {
    pub player: Player,
    pub area: Area,
    pub reload_ticks: u16,
}

impl Spotter {
    pub const RELOAD_TICKS: u16 = seconds(5);
}

impl Fixture {
    pub const fn is_solid(&self) -> bool {
        self.kind.rules().stops_tanks
    }

    pub const fn is_immovable(&self) -> bool {
        self.is_solid() && !self.kind.rules().can_slide
    }

    pub fn stops_shells_of(&self, team: Team) -> bool {
        let rules = self.kind.rules();
        if team == Team::Enemies { rules.stops_enemy_shells } else { rules.stops_player_shells }
    }

    pub fn is_device(&self, kind: DeviceKind) -> bool {
        self.kind == FixtureKind::Device(kind)
    }

    /// Whether it is a bomb, or a barrel or a trap that is lit.
    pub fn is_about_to_blow(&self) -> bool {
        matches!(self.kind, FixtureKind::Bomb | FixtureKind::Barrel | FixtureKind::Trap)
            && self.timer.is_some()
    }

    /// Of a barrel, a trap or a bomb.
    pub fn blast_disc(&self) -> Area {
        let radius_px = match self.kind {
            FixtureKind::Barrel => FixtureKind::BARREL_BLAST_PX,
            FixtureKind::Trap => FixtureKind::TRAP_BLAST_PX,
            _ => return self.area,
        };
        Area::around(self.area.center(), px(2 * radius_px))
    }

    pub(in crate::sim) fn start_timer(&mut self, ticks: u16) {
        self.timer = Some(Timer { ticks_left: ticks, ticks });
    }

    /// Says whether its timer has just ended.
    pub(in crate::sim) fn count_down(&mut self) -> bool {
        let Some(timer) = &mut self.timer else { return false };
        timer.ticks_left -= 1;
        self.timer.take_if(|timer| timer.ticks_left == 0).is_some()
    }
}
