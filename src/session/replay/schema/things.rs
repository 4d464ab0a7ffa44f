//! What format 2 adds for the campaign: fixtures, scrap, fire, objectives and feats.

use serde::{Deserialize, Serialize};

use super::{Area, Dir};
use crate::map::CellSet;
use crate::rules::{Feat, FixtureKind, Special};
use crate::sim;

#[derive(Serialize, Deserialize)]
pub struct Fixture {
    kind: FixtureKind,
    area: Area,
    dir: Dir,
    speed: i32,
    hits_left: u8,
    hits: u8,
    timer: Option<Timer>,
    #[serde(default)]
    link: u8,
    #[serde(default)]
    is_on: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Timer {
    ticks_left: u16,
    ticks: u16,
}

#[derive(Serialize, Deserialize)]
pub struct Scrap {
    area: Area,
    ticks_left: u16,
}

#[derive(Serialize, Deserialize)]
pub struct Fire {
    smouldering: CellSet,
    blazing: CellSet,
    ash: CellSet,
}

#[derive(Serialize, Deserialize)]
pub struct Kit {
    scrap: u8,
    special: Special,
    recharge_ticks: u16,
    full_recharge_ticks: u16,
    is_free: bool,
    #[serde(default)]
    held_ticks: u16,
}

#[derive(Serialize, Deserialize)]
pub struct FeatProgress {
    feat: Feat,
    count: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Objective {
    Assault { factories: u8 },
    Escort { reached: u8, stops: u8, next: Area, state: ConvoyState },
    Survive,
    Boss,
    Rout,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ConvoyState {
    Alone,
    Rolling,
    Blocked,
    Loading(u8),
}

impl From<sim::Escort> for Objective {
    fn from(escort: sim::Escort) -> Self {
        let state = match escort.state {
            sim::ConvoyState::Alone => ConvoyState::Alone,
            sim::ConvoyState::Rolling => ConvoyState::Rolling,
            sim::ConvoyState::Blocked => ConvoyState::Blocked,
            sim::ConvoyState::Loading { percent } => ConvoyState::Loading(percent),
        };
        Self::Escort {
            reached: escort.reached,
            stops: escort.stops,
            next: escort.next.into(),
            state,
        }
    }
}

impl From<Objective> for sim::ObjectiveState {
    fn from(objective: Objective) -> Self {
        match objective {
            Objective::Assault { factories } => Self::Assault { factories },
            Objective::Survive => Self::Survive,
            Objective::Boss => Self::Boss,
            Objective::Rout => Self::Rout,
            Objective::Escort { reached, stops, next, state } => {
                let state = match state {
                    ConvoyState::Alone => sim::ConvoyState::Alone,
                    ConvoyState::Rolling => sim::ConvoyState::Rolling,
                    ConvoyState::Blocked => sim::ConvoyState::Blocked,
                    ConvoyState::Loading(percent) => sim::ConvoyState::Loading { percent },
                };
                Self::Escort(sim::Escort { reached, stops, next: next.into(), state })
            }
        }
    }
}

impl From<sim::Fixture> for Fixture {
    fn from(fixture: sim::Fixture) -> Self {
        Self {
            kind: fixture.kind,
            area: fixture.area.into(),
            dir: fixture.dir.into(),
            speed: fixture.speed,
            hits_left: fixture.hits_left,
            hits: fixture.hits,
            timer: fixture.timer.map(Into::into),
            link: fixture.link,
            is_on: fixture.is_on,
        }
    }
}

impl From<Fixture> for sim::Fixture {
    fn from(fixture: Fixture) -> Self {
        Self {
            kind: fixture.kind,
            area: fixture.area.into(),
            dir: fixture.dir.into(),
            speed: fixture.speed,
            hits_left: fixture.hits_left,
            hits: fixture.hits,
            timer: fixture.timer.map(Into::into),
            link: fixture.link,
            is_on: fixture.is_on,
        }
    }
}

impl From<sim::Timer> for Timer {
    fn from(timer: sim::Timer) -> Self {
        Self { ticks_left: timer.ticks_left, ticks: timer.ticks }
    }
}

impl From<Timer> for sim::Timer {
    fn from(timer: Timer) -> Self {
        Self { ticks_left: timer.ticks_left, ticks: timer.ticks }
    }
}

impl From<sim::Scrap> for Scrap {
    fn from(scrap: sim::Scrap) -> Self {
        Self { area: scrap.area.into(), ticks_left: scrap.ticks_left }
    }
}

impl From<Scrap> for sim::Scrap {
    fn from(scrap: Scrap) -> Self {
        Self { area: scrap.area.into(), ticks_left: scrap.ticks_left }
    }
}

impl From<sim::Fire> for Fire {
    fn from(fire: sim::Fire) -> Self {
        Self { smouldering: fire.smouldering, blazing: fire.blazing, ash: fire.ash }
    }
}

impl From<Fire> for sim::Fire {
    fn from(fire: Fire) -> Self {
        Self { smouldering: fire.smouldering, blazing: fire.blazing, ash: fire.ash }
    }
}

impl From<sim::Kit> for Kit {
    fn from(kit: sim::Kit) -> Self {
        Self {
            scrap: kit.scrap,
            special: kit.special,
            recharge_ticks: kit.recharge_ticks,
            full_recharge_ticks: kit.full_recharge_ticks,
            is_free: kit.is_free,
            held_ticks: kit.held_ticks,
        }
    }
}

impl From<Kit> for sim::Kit {
    fn from(kit: Kit) -> Self {
        Self {
            scrap: kit.scrap,
            special: kit.special,
            recharge_ticks: kit.recharge_ticks,
            full_recharge_ticks: kit.full_recharge_ticks,
            is_free: kit.is_free,
            held_ticks: kit.held_ticks,
        }
    }
}

impl From<sim::FeatProgress> for FeatProgress {
    fn from(progress: sim::FeatProgress) -> Self {
        Self { feat: progress.feat, count: progress.count }
    }
}

impl From<FeatProgress> for sim::FeatProgress {
    fn from(progress: FeatProgress) -> Self {
        Self { feat: progress.feat, count: progress.count }
    }
}
