//! Every enemy is a row of this table.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::bosses::{self, BossPhase};
use super::{Rules, keywords, seconds};

keywords! {
    pub enum TankKind {
        Normal, Fast, Heavy,
        Grunt, Scout, Gunner, Brute, Sapper, Sniper, Bulwark, Lobber,
        Ram, Mortar, Hive, Glacier, Mantis, Warlord,
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Enemy {
    pub size_px: i32,
    pub speed_px_s: i32,
    pub reload_ticks: u16,
    pub shell_px_s: i32,
    pub hits: u8,
    pub points: u32,
    /// How many pieces it scatters, where the rules have scrap.
    pub scrap: u8,
    /// Stops plain shells from the front.
    pub front_shield: bool,
    pub mind: Mind,
}

#[derive(Clone, Copy, Debug)]
pub enum Mind {
    /// Drives straight, turns at random when blocked and fires whenever it is loaded.
    Roam,
    Think(Tactic),
    /// Hunts the players. Each phase lasts for an equal share of its hits.
    Boss(&'static [BossPhase]),
}

#[derive(Clone, Copy, Debug)]
pub struct Tactic {
    pub approach: Approach,
    /// What shooting through a cell of wall is worth, in half cells of driving.
    pub dig_cost: u8,
    /// It stops to fire this close to its target.
    pub range_px: i32,
    /// It turns on a player who is in line and this close.
    pub alert_px: i32,
    /// How long it stands before firing at a player.
    pub aim_ticks: u16,
    pub shows_aim: bool,
    /// It throws bombs over walls at whoever is in range, and needs no line of fire.
    pub lobs: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Approach {
    /// Goes for the flag or the convoy or, where there is neither, for the players.
    Prize,
    /// Wanders for a while, then goes for the prize.
    Patrol {
        ticks: u16,
    },
    /// Runs down one side of the field, then goes for the prize.
    Flank,
    Players,
}

/// Where the menus and the editor list an enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Classic,
    /// In the campaign's waves.
    Regular,
    Boss,
}

impl TankKind {
    pub const fn enemy(self) -> &'static Enemy {
        match self {
            Self::Normal => &NORMAL,
            Self::Fast => &FAST,
            Self::Heavy => &HEAVY,
            Self::Grunt => &GRUNT,
            Self::Scout => &SCOUT,
            Self::Gunner => &GUNNER,
            Self::Brute => &BRUTE,
            Self::Sapper => &SAPPER,
            Self::Sniper => &SNIPER,
            Self::Bulwark => &BULWARK,
            Self::Lobber => &LOBBER,
            Self::Ram => &bosses::RAM,
            Self::Mortar => &bosses::MORTAR,
            Self::Hive => &bosses::HIVE,
            Self::Glacier => &bosses::GLACIER,
            Self::Mantis => &bosses::MANTIS,
            Self::Warlord => &bosses::WARLORD,
        }
    }

    /// Empty unless this is a boss.
    pub fn phases(self) -> &'static [BossPhase] {
        match self.enemy().mind {
            Mind::Boss(phases) => phases,
            Mind::Roam | Mind::Think(_) => &[],
        }
    }

    pub fn role(self) -> Role {
        match self.enemy().mind {
            Mind::Roam => Role::Classic,
            Mind::Think(_) => Role::Regular,
            Mind::Boss(_) => Role::Boss,
        }
    }

    pub fn is_boss(self) -> bool {
        self.role() == Role::Boss
    }
}

const NORMAL: Enemy = Enemy {
    size_px: 20,
    speed_px_s: 125,
    reload_ticks: 60,
    shell_px_s: 250,
    hits: 1,
    points: 100,
    scrap: 1,
    front_shield: false,
    mind: Mind::Roam,
};

const FAST: Enemy = Enemy { size_px: 15, speed_px_s: 250, shell_px_s: 350, points: 200, ..NORMAL };

const HEAVY: Enemy = Enemy { size_px: 25, speed_px_s: 150, hits: 3, points: 300, ..NORMAL };

/// Makes straight for the prize, and turns for nobody.
const SIEGE: Tactic = Tactic {
    approach: Approach::Prize,
    dig_cost: 8,
    range_px: 90,
    alert_px: 0,
    aim_ticks: Rules::GLOW_TICKS,
    shows_aim: false,
    lobs: false,
};

const GRUNT: Enemy = Enemy {
    size_px: 30,
    speed_px_s: 58,
    reload_ticks: 80,
    shell_px_s: 180,
    hits: 1,
    points: 100,
    scrap: 1,
    front_shield: false,
    mind: Mind::Think(Tactic {
        approach: Approach::Patrol { ticks: seconds(3) },
        range_px: 110,
        alert_px: 150,
        ..SIEGE
    }),
};

const SCOUT: Enemy = Enemy {
    size_px: 20,
    speed_px_s: 112,
    shell_px_s: 200,
    points: 200,
    mind: Mind::Think(Tactic { approach: Approach::Flank, dig_cost: 24, ..SIEGE }),
    ..GRUNT
};

const GUNNER: Enemy = Enemy {
    speed_px_s: 78,
    reload_ticks: 55,
    shell_px_s: 200,
    points: 200,
    scrap: 2,
    mind: Mind::Think(Tactic {
        approach: Approach::Players,
        range_px: 170,
        alert_px: 260,
        ..SIEGE
    }),
    ..GRUNT
};

const BRUTE: Enemy = Enemy {
    size_px: 40,
    speed_px_s: 50,
    reload_ticks: 70,
    hits: 3,
    points: 400,
    scrap: 3,
    mind: Mind::Think(Tactic { dig_cost: 3, range_px: 130, alert_px: 150, ..SIEGE }),
    ..GRUNT
};

const SAPPER: Enemy = Enemy {
    speed_px_s: 75,
    reload_ticks: 30,
    points: 250,
    mind: Mind::Think(Tactic { dig_cost: 0, range_px: 50, ..SIEGE }),
    ..GRUNT
};

const SNIPER: Enemy = Enemy {
    speed_px_s: 65,
    reload_ticks: 110,
    shell_px_s: 480,
    points: 350,
    scrap: 2,
    mind: Mind::Think(Tactic {
        approach: Approach::Players,
        dig_cost: 10,
        range_px: 420,
        alert_px: 420,
        aim_ticks: 48,
        shows_aim: true,
        lobs: false,
    }),
    ..GRUNT
};

const BULWARK: Enemy = Enemy {
    speed_px_s: 55,
    reload_ticks: 85,
    points: 350,
    scrap: 2,
    front_shield: true,
    mind: Mind::Think(Tactic { dig_cost: 6, ..SIEGE }),
    ..GRUNT
};

const LOBBER: Enemy = Enemy {
    speed_px_s: 55,
    reload_ticks: 150,
    points: 300,
    scrap: 2,
    mind: Mind::Think(Tactic { approach: Approach::Players, range_px: 250, lobs: true, ..SIEGE }),
    ..GRUNT
};
