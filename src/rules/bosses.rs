//! The bosses' rows of the enemy table, and their attacks.

use super::{Approach, Enemy, Mind, Tactic, TankKind};
use Attack::{Barrage, Charge, Cross, Summon, Volley};
use TankKind::{Gunner, Sapper, Scout};

#[derive(Clone, Copy, Debug)]
pub struct BossPhase {
    pub rest_ticks: u16,
    /// Used in turn.
    pub attacks: &'static [Attack],
    /// No shell gets through its front. It breaks off as the phase ends.
    pub has_plough: bool,
    /// Its charges leave a trail of fire.
    pub leaks_fuel: bool,
}

const PLAIN: BossPhase =
    BossPhase { rest_ticks: 0, attacks: &[], has_plough: false, leaks_fuel: false };

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Attack {
    /// Three shells abreast.
    Volley,
    /// Two shells in each direction.
    Cross,
    /// Rushes ahead through bricks and players, then stands dazed.
    Charge,
    /// Bombs land on the players and round them.
    Barrage { bombs: u8 },
    /// Calls in two helpers.
    Summon(TankKind),
}

impl Attack {
    pub const WARNING_TICKS: u16 = 66;
    pub const CHARGE_PX_S: i32 = 330;
    pub const DAZED_TICKS: u16 = 80;
}

impl Tactic {
    /// How a boss moves between attacks.
    pub const BOSS: Self = Self {
        approach: Approach::Players,
        dig_cost: 3,
        range_px: 200,
        alert_px: 0,
        aim_ticks: 36,
        shows_aim: true,
        lobs: false,
    };
}

pub const RAM: Enemy = Enemy {
    size_px: 60,
    speed_px_s: 55,
    reload_ticks: 40,
    shell_px_s: 200,
    hits: 120,
    points: 3000,
    scrap: 3,
    front_shield: false,
    mind: Mind::Boss(&[
        BossPhase { rest_ticks: 55, attacks: &[Charge], has_plough: true, ..PLAIN },
        BossPhase { rest_ticks: 50, attacks: &[Volley, Summon(Scout), Cross, Charge], ..PLAIN },
        BossPhase { rest_ticks: 25, attacks: &[Charge], leaks_fuel: true, ..PLAIN },
    ]),
};

pub const MORTAR: Enemy = Enemy {
    speed_px_s: 40,
    hits: 36,
    points: 3600,
    mind: Mind::Boss(&[
        BossPhase { rest_ticks: 140, attacks: &[Barrage { bombs: 3 }], ..PLAIN },
        BossPhase { rest_ticks: 110, attacks: &[Barrage { bombs: 5 }, Volley], ..PLAIN },
        BossPhase { rest_ticks: 70, attacks: &[Barrage { bombs: 8 }, Volley], ..PLAIN },
    ]),
    ..RAM
};

pub const HIVE: Enemy = Enemy {
    speed_px_s: 45,
    hits: 42,
    points: 4200,
    mind: Mind::Boss(&[
        BossPhase { rest_ticks: 130, attacks: &[Summon(Scout), Cross], ..PLAIN },
        BossPhase { rest_ticks: 100, attacks: &[Cross, Summon(Scout), Cross], ..PLAIN },
        BossPhase { rest_ticks: 70, attacks: &[Summon(Gunner), Cross, Cross], ..PLAIN },
    ]),
    ..RAM
};

pub const GLACIER: Enemy = Enemy {
    speed_px_s: 60,
    hits: 45,
    points: 4500,
    mind: Mind::Boss(&[
        BossPhase { rest_ticks: 110, attacks: &[Charge, Cross], ..PLAIN },
        BossPhase { rest_ticks: 85, attacks: &[Charge, Barrage { bombs: 4 }], ..PLAIN },
        BossPhase {
            rest_ticks: 55,
            attacks: &[Charge, Cross, Charge, Barrage { bombs: 6 }],
            ..PLAIN
        },
    ]),
    ..RAM
};

pub const MANTIS: Enemy = Enemy {
    speed_px_s: 80,
    hits: 45,
    points: 4500,
    mind: Mind::Boss(&[
        BossPhase { rest_ticks: 90, attacks: &[Volley, Volley, Summon(Sapper)], ..PLAIN },
        BossPhase { rest_ticks: 70, attacks: &[Volley, Cross, Summon(Sapper)], ..PLAIN },
        BossPhase { rest_ticks: 45, attacks: &[Volley, Charge, Volley, Summon(Scout)], ..PLAIN },
    ]),
    ..RAM
};

pub const WARLORD: Enemy = Enemy {
    hits: 45,
    points: 4500,
    mind: Mind::Boss(&[
        BossPhase { rest_ticks: 130, attacks: &[Volley, Barrage { bombs: 4 }], ..PLAIN },
        BossPhase { rest_ticks: 100, attacks: &[Charge, Cross, Summon(Scout), Charge], ..PLAIN },
        BossPhase {
            rest_ticks: 70,
            attacks: &[Barrage { bombs: 6 }, Charge, Volley, Summon(Sapper), Cross],
            ..PLAIN
        },
    ]),
    ..RAM
};
