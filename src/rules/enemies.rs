//! Every enemy is a row of this table.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{TankStats, keywords, seconds};

keywords! {
    pub enum TankKind {
        Normal, Fast, Heavy,
        Grunt, Scout, Gunner, Brute, Sapper, Sniper, Bulwark,
        Ram, Mortar, Hive, Glacier, Mantis, Warlord,
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Enemy {
    pub stats: TankStats,
    pub hits: u8,
    pub points: u32,
    /// Stops shells from the front, except those that break steel.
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
    /// It stops to fire this close to its quarry.
    pub range_px: i32,
    /// It turns on a player who is in line and this close.
    pub alert_px: i32,
    /// How long it stands before firing at a player.
    pub aim_ticks: u16,
    pub shows_aim: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Approach {
    Flag,
    /// Wanders for a while, then goes for the flag.
    Patrol {
        ticks: u16,
    },
    /// Runs down one side of the field, then goes for the flag.
    Flank,
    Players,
}

#[derive(Clone, Copy, Debug)]
pub struct BossPhase {
    /// Used in turn.
    pub attacks: &'static [Attack],
    pub rest_ticks: u16,
}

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
    pub const BLAST_RADIUS_PX: i32 = 34;
    pub const CHARGE_PX_S: i32 = 330;
    pub const DAZED_TICKS: u16 = 80;
}

const fn row(stats: (i32, i32, u16, i32), hits: u8, points: u32, mind: Mind) -> Enemy {
    let (size_px, speed_px_s, reload_ticks, shell_px_s) = stats;
    let stats = TankStats { size_px, speed_px_s, reload_ticks, shell_px_s };
    Enemy { stats, hits, points, front_shield: false, mind }
}

const fn tactic(approach: Approach, dig_cost: u8, range_px: i32, alert_px: i32) -> Tactic {
    Tactic { approach, dig_cost, range_px, alert_px, aim_ticks: 14, shows_aim: false }
}

const fn boss(speed_px_s: i32, hits: u8, phases: &'static [BossPhase]) -> Enemy {
    row((60, speed_px_s, 40, 260), hits, hits as u32 * 100, Mind::Boss(phases))
}

const fn phase(rest_ticks: u16, attacks: &'static [Attack]) -> BossPhase {
    BossPhase { attacks, rest_ticks }
}

impl Tactic {
    /// How a boss moves between attacks.
    pub const BOSS: Self =
        Self { aim_ticks: 36, shows_aim: true, ..tactic(Approach::Players, 3, 200, 0) };
}

impl TankKind {
    /// A row is size, speed, reload ticks and shell speed; then hits, points and mind.
    #[rustfmt::skip]
    pub const fn enemy(self) -> &'static Enemy {
        use {Approach::*, Attack::*, Mind::*, TankKind::*};
        const SNIPE: Tactic = Tactic { aim_ticks: 48, shows_aim: true, ..tactic(Players, 10, 420, 420) };
        match self {
            Normal  => const { &row((20, 125, 60, 250), 1, 100, Roam) },
            Fast    => const { &row((15, 250, 60, 350), 1, 200, Roam) },
            Heavy   => const { &row((25, 150, 60, 250), 3, 300, Roam) },
            Grunt   => const { &row((30,  70, 80, 220), 1, 100, Think(tactic(Patrol { ticks: seconds(14) }, 8, 110, 110))) },
            Scout   => const { &row((20, 125, 80, 260), 1, 200, Think(tactic(Flank, 24, 90, 0))) },
            Gunner  => const { &row((30,  85, 55, 280), 2, 300, Think(tactic(Players, 8, 170, 260))) },
            Brute   => const { &row((40,  50, 70, 220), 4, 400, Think(tactic(Flag, 3, 130, 150))) },
            Sapper  => const { &row((30,  75, 30, 220), 2, 250, Think(tactic(Flag, 0, 50, 0))) },
            Sniper  => const { &row((30,  65, 110, 480), 1, 350, Think(SNIPE)) },
            Bulwark => const { &Enemy { front_shield: true, ..row((30, 55, 85, 220), 1, 350, Think(tactic(Flag, 6, 90, 0))) } },
            Ram => const { &boss(55, 30, const { &[
                phase(150, &[Charge]),
                phase(110, &[Volley, Charge]),
                phase(70, &[Charge, Volley, Charge]),
            ] }) },
            Mortar => const { &boss(40, 36, const { &[
                phase(140, &[Barrage { bombs: 3 }]),
                phase(110, &[Barrage { bombs: 5 }, Volley]),
                phase(70, &[Barrage { bombs: 8 }, Volley]),
            ] }) },
            Hive => const { &boss(45, 42, const { &[
                phase(130, &[Summon(Scout), Cross]),
                phase(100, &[Cross, Summon(Scout), Cross]),
                phase(70, &[Summon(Gunner), Cross, Cross]),
            ] }) },
            Glacier => const { &boss(60, 45, const { &[
                phase(110, &[Charge, Cross]),
                phase(85, &[Charge, Barrage { bombs: 4 }]),
                phase(55, &[Charge, Cross, Charge, Barrage { bombs: 6 }]),
            ] }) },
            Mantis => const { &boss(80, 45, const { &[
                phase(90, &[Volley, Volley, Summon(Sapper)]),
                phase(70, &[Volley, Cross, Summon(Sapper)]),
                phase(45, &[Volley, Charge, Volley, Summon(Scout)]),
            ] }) },
            Warlord => const { &boss(55, 45, const { &[
                phase(130, &[Volley, Barrage { bombs: 4 }]),
                phase(100, &[Charge, Cross, Summon(Scout), Charge]),
                phase(70, &[Barrage { bombs: 6 }, Charge, Volley, Summon(Sapper), Cross]),
            ] }) },
        }
    }

    /// Empty unless this is a boss.
    pub fn phases(self) -> &'static [BossPhase] {
        match self.enemy().mind {
            Mind::Boss(phases) => phases,
            Mind::Roam | Mind::Think(_) => &[],
        }
    }

    pub fn is_boss(self) -> bool {
        !self.phases().is_empty()
    }
}
