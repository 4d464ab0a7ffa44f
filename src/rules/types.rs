//! What a rule set says.

use super::{
    Band, Contest, Difficulty, Hardship, Power, PowerUp, Special, Spot, TankKind, TankStats, Theme,
    seconds,
};

#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub objective: Objective,
    pub wall_damage: WallDamage,
    pub reinforcements: Reinforcements,
    pub supply: Supply,
    pub player: TankStats,
    pub sizing: Sizing,
    pub has_wrecks: bool,
    /// Kills that come within this long of each other build a combo.
    pub combo_ticks: Option<u16>,
    pub hardship: Hardship,
    pub drops: Option<Drops>,
    /// Whether a player who is out may call down bombs.
    pub has_spotters: bool,
    /// Whether doing the map's feat is announced.
    pub has_feat: bool,
    /// Whether a map may place barrels, crates and devices.
    pub has_things: bool,
    pub lives: u8,
    /// Whether a player who is out may take one of a partner's lives.
    pub shared_lives: bool,
    pub respawn_shield_ticks: u16,
    /// How far a tank may miss an opening and still be slid into it.
    pub nudge_px: i32,
    /// Tanks come to rest on a multiple of this.
    pub rest_on_px: Option<i32>,
    /// Without a fixed size, a shell is a quarter of its tank's.
    pub shell_px: Option<i32>,
    pub one_shell_in_flight: bool,
    pub pickup_px: i32,
    /// The side of the square that a start or an enemy entry marks. Tanks are centred in it.
    pub berth_px: i32,
    /// Scales how fast enemies drive, reload and arrive.
    pub tempo_percent: u16,
    /// How much of a wave's `at_once` may be on the field.
    pub crowd_percent: u16,
    /// What the players protect takes this much of its usual hits.
    pub prize_percent: u16,
    /// Whether the difficulty, the number of players and the map change the tempo and the lives.
    pub is_tunable: bool,
    /// Whether an enemy that is larger than its berth may break bricks to enter.
    pub bosses_break_in: bool,
    /// Whether each player keeps their own start, whichever side of the keyboard they are on.
    pub fixed_starts: bool,
    /// A map marks as many.
    pub default_starts: &'static [Spot],
    /// With none, enemies enter anywhere on the top edge.
    pub default_spawns: &'static [Spot],
    pub default_theme: Theme,
    pub default_map: &'static str,
}

#[derive(Clone, Copy, Debug)]
pub enum Objective {
    /// Destroy every enemy before the flag falls or the lives run out.
    Defend(FlagRules),
    /// Destroy the factories that enemies come from.
    Assault,
    /// Bring the convoy to the end of its route.
    Escort,
    /// Last until the exit opens, and drive into it.
    Survive,
    /// Destroy every boss that the waves bring.
    Boss,
    /// Destroy every enemy.
    Rout,
    /// Win round after round. One that drags on is ended by the field closing in.
    Rounds(RoundRules),
}

impl Objective {
    /// Where destroying enemies does not end the match, its last wave comes again and again.
    pub const fn has_endless_waves(&self) -> bool {
        matches!(self, Self::Assault | Self::Escort | Self::Survive | Self::Boss)
    }
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct RoundRules {
    pub contest: Contest,
    pub to_win: u8,
    /// This many drawn rounds in a row draw the match.
    pub to_draw: u8,
    /// Or, in a hoard, until the bell.
    pub close_after_ticks: u16,
    pub close_px_s: i32,
}

#[derive(Clone, Copy, Debug)]
pub struct FlagRules {
    pub size_px: i32,
    pub spot: Spot,
    pub hits: u8,
    /// Walls within this distance are the flag's own.
    pub wall_px: i32,
    /// When set, only an enemy that has shown its aim for this long can harm the flag.
    pub warning_ticks: Option<u16>,
}

#[derive(Clone, Copy, Debug)]
pub enum WallDamage {
    OneCell,
    /// The near half of each tile that the shell touches, across its whole width.
    HalfTile,
    /// One cell deep and as wide as the tank that fired.
    TankWide,
}

#[derive(Clone, Copy, Debug)]
pub enum Reinforcements {
    None,
    Random {
        total: u16,
        at_once: u8,
        kinds: &'static [TankKind],
    },
    /// From the map.
    Waves,
}

#[derive(Clone, Copy, Debug)]
pub enum Supply {
    None,
    Timed {
        every_ticks: u16,
        lasts_ticks: u16,
        kinds: &'static [PowerUp],
    },
    /// By marked enemies. The map may also place pickups, which come back after `return_ticks`.
    Dropped {
        lasts_ticks: u16,
        return_ticks: u16,
        kinds: &'static [PowerUp],
    },
}

/// What falls on the field by itself.
#[derive(Clone, Copy, Debug)]
pub struct Drops {
    pub scrap_every_ticks: u16,
    pub crate_every_ticks: u16,
    /// What any crate may hold, even one that the map places.
    pub specials: &'static [Special],
}

/// What decides the size of a player's tank.
#[derive(Clone, Copy, Debug)]
pub enum Sizing {
    Steps(Sizes),
    /// The scrap that it holds, which is also its armour and pays for its special.
    Scrap,
}

/// What T+ and T- can make of a player's tank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sizes {
    pub step_px: i32,
    pub smallest_px: i32,
    pub largest_px: i32,
}

impl Rules {
    pub const ENTER_TICKS: u16 = 30;
    /// A wave's enemies are shielded for this long from when they begin to enter, so that waiting
    /// at an entry is no way to win.
    pub const WAVE_SHIELD_TICKS: u16 = 110;
    /// An enemy whose entries are kept blocked by players for this long enters beside one.
    pub const BLOCKED_ENTRY_TICKS: u16 = seconds(3);
    /// With no enemy destroyed for this long, those that no player can drive to are abandoned.
    pub const STALEMATE_TICKS: u16 = seconds(90);
    /// This often, the field is searched for enemies to abandon.
    pub const ABANDON_EVERY_TICKS: u16 = seconds(5);
    /// A press of fire this long before the gun is ready still fires it.
    pub const FIRE_BUFFER_TICKS: u8 = 7;
    /// An enemy that thinks shows a glowing barrel for at least this long before it fires.
    pub const GLOW_TICKS: u16 = 25;
    /// No more enemies than this attack one player at once.
    pub const MOST_ATTACKERS: usize = 3;
    /// A longer combo multiplies the score by no more than this.
    pub const TOP_MULTIPLIER: u8 = 9;
    pub const POINTS_PER_SPARE_LIFE: u32 = 250;
    /// A win earns this much for every second under [`Self::PAR_SECONDS`].
    pub const POINTS_PER_SECOND: u32 = 5;
    pub const PAR_SECONDS: u32 = 240;
    pub const POINTS_PER_ROUND: u32 = 500;

    pub const fn flag(&self) -> Option<&FlagRules> {
        if let Objective::Defend(flag) = &self.objective { Some(flag) } else { None }
    }

    pub const fn has_scrap(&self) -> bool {
        matches!(self.sizing, Sizing::Scrap)
    }

    /// Of a player's tank with this hull.
    pub const fn power_at(&self, hull_px: i32) -> Power {
        let is_large = self.has_scrap() && hull_px >= Band::Large.rules().hull_px;
        if is_large { Power::Mighty } else { Power::Plain }
    }

    pub const fn has_enemies(&self) -> bool {
        !matches!(self.reinforcements, Reinforcements::None)
    }

    /// A map that has waves also chooses its objective and its feat, and may post guards.
    pub const fn has_waves(&self) -> bool {
        matches!(self.reinforcements, Reinforcements::Waves)
    }

    /// Whether a map may place pickups.
    pub const fn has_placed_pickups(&self) -> bool {
        matches!(self.supply, Supply::Dropped { .. })
    }

    /// An enemy at this tempo. Its speed rises half as fast as its rate of fire.
    pub fn stats_of(&self, kind: TankKind) -> TankStats {
        let enemy = kind.enemy();
        TankStats {
            size_px: enemy.size_px,
            speed_px_s: enemy.speed_px_s * (100 + i32::from(self.tempo_percent)) / 200,
            reload_ticks: self.hurried(enemy.reload_ticks),
            shell_px_s: enemy.shell_px_s * i32::from(self.hardship.shell_speed_percent) / 100,
        }
    }

    /// An enemy's wait at this tempo.
    pub fn hurried(&self, ticks: u16) -> u16 {
        (u32::from(ticks) * 100 / u32::from(self.tempo_percent)) as u16
    }

    pub fn most_attackers(&self) -> usize {
        Self::MOST_ATTACKERS + usize::from(self.hardship.more_attackers)
    }

    pub fn crowd_of(&self, at_once: u8) -> usize {
        usize::from((u16::from(at_once) * self.crowd_percent).div_ceil(100))
    }

    pub fn hits_of_prize(&self, usual_hits: u8) -> u8 {
        (u16::from(usual_hits) * self.prize_percent / 100) as u8
    }

    /// Waves are made for one player on normal, and tuned from there.
    pub fn tuned(mut self, difficulty: Difficulty, players: usize) -> Self {
        const TEAM_TEMPO_PERCENT: u16 = 135;
        const EASY_TEMPO_PERCENT: u16 = 75;
        const HARD_TEMPO_PERCENT: u16 = 145;
        const EASY_CROWD_PERCENT: u16 = 55;
        const EASY_PRIZE_PERCENT: u16 = 170;
        const MORE_LIVES_ON_EASY: u8 = 2;
        const FEWER_LIVES_ON_HARD: u8 = 1;
        const HARD_FOR_A_TEAM: Hardship = Hardship {
            plated_percent: 70,
            plating_hits: 2,
            toughness_percent: 200,
            ..Hardship::NONE
        };
        if !self.is_tunable {
            return self;
        }
        if players > 1 {
            self.scale_tempo(TEAM_TEMPO_PERCENT);
        }
        match difficulty {
            Difficulty::Easy => {
                self.lives += MORE_LIVES_ON_EASY;
                self.crowd_percent = EASY_CROWD_PERCENT;
                self.prize_percent = EASY_PRIZE_PERCENT;
                self.scale_tempo(EASY_TEMPO_PERCENT);
            }
            Difficulty::Normal => {}
            Difficulty::Hard => {
                self.lives -= FEWER_LIVES_ON_HARD;
                self.scale_tempo(HARD_TEMPO_PERCENT);
                if players > 1 {
                    self.hardship = HARD_FOR_A_TEAM;
                }
            }
        }
        self
    }

    pub fn scale_tempo(&mut self, percent: u16) {
        self.tempo_percent = (u32::from(self.tempo_percent) * u32::from(percent) / 100) as u16;
    }
}
