//! The enemy table. The bosses' rows are in `bosses`.

use super::{Approach, Enemy, Knack, Mind, Remains, Rules, Tactic, TankKind, Weapon, seconds};

pub const NORMAL: Enemy = Enemy {
    size_px: 20,
    speed_px_s: 125,
    reload_ticks: 60,
    shell_px_s: 250,
    hits: 1,
    points: 100,
    scrap: 1,
    front_shield: false,
    remains: Remains::Wreck,
    knack: None,
    hull_px: None,
    mind: Mind::Roam,
};

pub const FAST: Enemy =
    Enemy { size_px: 15, speed_px_s: 250, shell_px_s: 350, points: 200, ..NORMAL };

pub const HEAVY: Enemy = Enemy { size_px: 25, speed_px_s: 150, hits: 3, points: 300, ..NORMAL };

/// Makes straight for the prize, and turns for nobody.
const SIEGE: Tactic = Tactic {
    approach: Approach::Prize,
    dig_cost: 8,
    range_px: 90,
    alert_px: 0,
    aim_ticks: Rules::GLOW_TICKS,
    shows_aim: false,
    weapon: Weapon::Gun,
};

pub const GRUNT: Enemy = Enemy {
    size_px: 30,
    speed_px_s: 58,
    reload_ticks: 80,
    shell_px_s: 180,
    hits: 1,
    points: 100,
    scrap: 1,
    front_shield: false,
    remains: Remains::Wreck,
    knack: None,
    hull_px: None,
    mind: Mind::Think(Tactic {
        approach: Approach::Patrol { ticks: seconds(3) },
        range_px: 110,
        alert_px: 150,
        ..SIEGE
    }),
};

pub const SCOUT: Enemy = Enemy {
    size_px: 20,
    speed_px_s: 112,
    shell_px_s: 200,
    points: 200,
    mind: Mind::Think(Tactic { approach: Approach::Flank, dig_cost: 24, ..SIEGE }),
    ..GRUNT
};

pub const GUNNER: Enemy = Enemy {
    speed_px_s: 78,
    reload_ticks: 55,
    shell_px_s: 200,
    points: 200,
    mind: Mind::Think(Tactic {
        approach: Approach::Players,
        range_px: 170,
        alert_px: 260,
        ..SIEGE
    }),
    ..GRUNT
};

pub const BRUTE: Enemy = Enemy {
    size_px: 40,
    speed_px_s: 50,
    reload_ticks: 70,
    hits: 3,
    points: 400,
    scrap: 3,
    mind: Mind::Think(Tactic { dig_cost: 3, range_px: 130, alert_px: 150, ..SIEGE }),
    ..GRUNT
};

pub const SAPPER: Enemy = Enemy {
    speed_px_s: 75,
    reload_ticks: 30,
    points: 250,
    mind: Mind::Think(Tactic { dig_cost: 0, range_px: 50, ..SIEGE }),
    ..GRUNT
};

pub const SNIPER: Enemy = Enemy {
    speed_px_s: 65,
    reload_ticks: 110,
    shell_px_s: 480,
    points: 350,
    mind: Mind::Think(Tactic {
        approach: Approach::Players,
        dig_cost: 10,
        range_px: 420,
        alert_px: 420,
        aim_ticks: 48,
        shows_aim: true,
        weapon: Weapon::Gun,
    }),
    ..GRUNT
};

pub const BULWARK: Enemy = Enemy {
    speed_px_s: 55,
    reload_ticks: 85,
    points: 350,
    scrap: 2,
    front_shield: true,
    mind: Mind::Think(Tactic { dig_cost: 6, ..SIEGE }),
    ..GRUNT
};

pub const LOBBER: Enemy = Enemy {
    speed_px_s: 55,
    reload_ticks: 150,
    points: 300,
    mind: Mind::Think(Tactic {
        approach: Approach::Players,
        range_px: 250,
        weapon: Weapon::Bombs,
        ..SIEGE
    }),
    ..GRUNT
};

const HUNT: Tactic = Tactic { approach: Approach::Players, range_px: 130, alert_px: 150, ..SIEGE };

pub const ROLLER: Enemy = Enemy {
    size_px: 20,
    speed_px_s: 88,
    points: 150,
    remains: Remains::Barrel,
    mind: Mind::Think(Tactic { dig_cost: 30, range_px: 22, weapon: Weapon::Itself, ..HUNT }),
    ..GRUNT
};

pub const TURRET: Enemy = Enemy {
    speed_px_s: 0,
    reload_ticks: 120,
    shell_px_s: 200,
    hits: 4,
    points: 400,
    scrap: 3,
    mind: Mind::Think(Tactic {
        approach: Approach::Stay,
        alert_px: 420,
        aim_ticks: 40,
        shows_aim: true,
        ..SIEGE
    }),
    ..GRUNT
};

pub const SPLITTER: Enemy = Enemy {
    size_px: 40,
    hits: 2,
    points: 300,
    remains: Remains::TwoOf(TankKind::Scout),
    mind: Mind::Think(Tactic { dig_cost: 4, range_px: 120, alert_px: 150, ..SIEGE }),
    ..GRUNT
};

pub const THIEF: Enemy = Enemy {
    size_px: 20,
    speed_px_s: 125,
    points: 300,
    knack: Some(Knack::Steals),
    mind: Mind::Think(Tactic { approach: Approach::Scrap, dig_cost: 24, ..HUNT }),
    ..GRUNT
};

pub const MINER: Enemy = Enemy {
    speed_px_s: 80,
    points: 300,
    knack: Some(Knack::LaysTraps),
    mind: Mind::Think(Tactic { approach: Approach::Flank, range_px: 70, ..SIEGE }),
    ..GRUNT
};

pub const MENDER: Enemy = Enemy {
    speed_px_s: 85,
    hits: 2,
    points: 400,
    scrap: 2,
    knack: Some(Knack::Mends),
    mind: Mind::Think(Tactic { approach: Approach::Wrecks, range_px: 220, ..HUNT }),
    ..GRUNT
};
