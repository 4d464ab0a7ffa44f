//! What is on the field besides tanks, shells and pickups.

use crate::map::CellSet;
use crate::rules::{FixtureKind, Special};
use crate::sim::{Area, Dir, Sub, Team, px};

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
    /// opens.
    pub timer: Option<Timer>,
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

    /// Whether it is a bomb, or a barrel that is lit.
    pub fn is_about_to_blow(&self) -> bool {
        matches!(self.kind, FixtureKind::Bomb | FixtureKind::Barrel) && self.timer.is_some()
    }

    /// Of a barrel or a bomb.
    pub fn blast_disc(&self) -> Area {
        match self.kind {
            FixtureKind::Barrel => {
                Area::around(self.area.center(), px(2 * FixtureKind::BARREL_BLAST_PX))
            }
            _ => self.area,
        }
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
