//! The bosses' rows of the enemy table, and their attacks.

use super::{Approach, Enemy, Mind, Remains, Tactic, TankKind, Weapon};
use Attack::{Barrage, Broadside, Charge, Cross, Hide, Pounce, Summon, Swivel, Volley};
use TankKind::{Gunner, Mender, Miner, Roller, Scout, Splitter, Thief};

#[derive(Clone, Copy, Debug)]
pub struct BossPhase {
    pub rest_ticks: u16,
    /// Used in turn.
    pub attacks: &'static [Attack],
    /// It breaks off as the phase ends.
    pub armour: Armour,
    /// Its charges leave a trail of fire.
    pub leaks_fuel: bool,
    /// It does not hunt between attacks.
    pub holds_ground: bool,
    /// A ship raises a turret this far to the right of its middle for each.
    pub turrets_px: &'static [i32],
}

/// None of these stops a hazard, and each leaves a way to win with the plain gun.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Armour {
    None,
    /// No shell gets through its front.
    Plough,
    /// While any of its turrets stands.
    Turrets,
    /// Unless it is dazed.
    Plates,
    /// While it is in a bush, unless it is dazed.
    Cover,
}

const PLAIN: BossPhase = BossPhase {
    rest_ticks: 0,
    attacks: &[],
    armour: Armour::None,
    leaks_fuel: false,
    holds_ground: false,
    turrets_px: &[],
};
const STILL: BossPhase = BossPhase { holds_ground: true, ..PLAIN };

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
    /// Calls in two helpers. One that wears plates opens them to do so, and stands dazed.
    Summon(TankKind),
    /// A pair of shells from each of several ports along a ship's side.
    Broadside,
    /// Turns every mirror.
    Swivel,
    /// Leaps into a bush.
    Hide,
    /// Leaps on a player, then stands dazed.
    Pounce,
}

impl Attack {
    pub const WARNING_TICKS: u16 = 66;
    pub const CHARGE_PX_S: i32 = 330;
    pub const DAZED_TICKS: u16 = 80;
    /// To the right of a ship's middle.
    pub const PORTS_PX: [i32; 3] = [-90, 0, 90];
    pub const PORT_WIDTH_PX: i32 = 40;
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
        weapon: Weapon::Gun,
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
    remains: Remains::Nothing,
    knack: None,
    hull_px: None,
    mind: Mind::Boss(&[
        BossPhase { rest_ticks: 55, attacks: &[Charge], armour: Armour::Plough, ..PLAIN },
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

pub const DREADNOUGHT: Enemy = Enemy {
    speed_px_s: 20,
    hits: 39,
    points: 3600,
    hull_px: Some(240),
    mind: Mind::Boss(&[
        BossPhase {
            rest_ticks: 110,
            attacks: &[Barrage { bombs: 3 }],
            armour: Armour::Turrets,
            turrets_px: &[-90, -50, 50, 90],
            ..STILL
        },
        BossPhase {
            rest_ticks: 50,
            attacks: &[Summon(Roller), Barrage { bombs: 5 }, Broadside],
            turrets_px: &[-90, 90],
            ..STILL
        },
        BossPhase {
            rest_ticks: 35,
            attacks: &[Broadside, Broadside, Summon(Roller), Broadside, Barrage { bombs: 4 }],
            armour: Armour::Turrets,
            turrets_px: &[-50, 50],
            ..STILL
        },
    ]),
    ..RAM
};

pub const HIVE: Enemy = Enemy {
    speed_px_s: 60,
    hits: 108,
    points: 4200,
    mind: Mind::Boss(&[
        BossPhase {
            rest_ticks: 70,
            attacks: &[Cross, Summon(Scout), Barrage { bombs: 2 }, Swivel],
            armour: Armour::Plates,
            ..STILL
        },
        BossPhase {
            rest_ticks: 40,
            attacks: &[Swivel, Barrage { bombs: 4 }, Summon(Splitter), Cross],
            armour: Armour::Plates,
            ..STILL
        },
        BossPhase { rest_ticks: 65, attacks: &[Cross, Volley, Summon(Scout), Cross], ..PLAIN },
    ]),
    ..RAM
};

pub const GLACIER: Enemy = Enemy {
    speed_px_s: 60,
    hits: 162,
    points: 4500,
    mind: Mind::Boss(&[
        BossPhase { rest_ticks: 70, attacks: &[Charge], armour: Armour::Plough, ..PLAIN },
        BossPhase {
            rest_ticks: 45,
            attacks: &[Barrage { bombs: 5 }, Summon(Thief), Charge],
            armour: Armour::Plates,
            ..PLAIN
        },
        BossPhase { rest_ticks: 25, attacks: &[Pounce, Cross, Charge], ..PLAIN },
    ]),
    ..RAM
};

pub const MANTIS: Enemy = Enemy {
    speed_px_s: 85,
    hits: 180,
    points: 4500,
    mind: Mind::Boss(&[
        BossPhase {
            rest_ticks: 40,
            attacks: &[Hide, Cross, Summon(Gunner), Volley, Barrage { bombs: 2 }],
            armour: Armour::Cover,
            ..STILL
        },
        BossPhase {
            rest_ticks: 25,
            attacks: &[Hide, Summon(Miner), Cross, Pounce],
            armour: Armour::Cover,
            ..STILL
        },
        BossPhase { rest_ticks: 15, attacks: &[Pounce, Volley, Charge, Summon(Scout)], ..PLAIN },
    ]),
    ..RAM
};

pub const WARLORD: Enemy = Enemy {
    hits: 180,
    points: 6000,
    mind: Mind::Boss(&[
        BossPhase {
            rest_ticks: 45,
            attacks: &[Charge, Summon(Roller), Charge, Volley],
            armour: Armour::Plough,
            ..PLAIN
        },
        BossPhase {
            rest_ticks: 40,
            attacks: &[Cross, Barrage { bombs: 4 }, Summon(Mender), Swivel, Volley],
            armour: Armour::Plates,
            ..PLAIN
        },
        BossPhase {
            rest_ticks: 25,
            attacks: &[Pounce, Cross, Charge, Summon(Gunner), Barrage { bombs: 6 }],
            leaks_fuel: true,
            ..PLAIN
        },
    ]),
    ..RAM
};
