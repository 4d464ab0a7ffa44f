//! Classic, Duel and Campaign: three values of one type.

use serde::{Deserialize, Serialize};

use super::{Difficulty, PowerUp, Spot, TankKind, Theme, seconds};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TankStats {
    pub size_px: i32,
    pub speed_px_s: i32,
    pub reload_ticks: u16,
    pub shell_px_s: i32,
}

#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub objective: Objective,
    pub wall_damage: WallDamage,
    pub reinforcements: Reinforcements,
    pub supply: Supply,
    pub player: TankStats,
    pub sizes: Sizes,
    pub lives: u8,
    /// Whether a player who is out may take one of the partner's lives.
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
    /// Whether each player keeps their own start, whichever side of the keyboard they are on.
    pub fixed_starts: bool,
    pub default_starts: [Spot; 2],
    /// With none, enemies enter anywhere on the top edge.
    pub default_spawns: &'static [Spot],
    pub default_theme: Theme,
    pub default_map: &'static str,
}

#[derive(Clone, Copy, Debug)]
pub enum Objective {
    /// Destroy every enemy before the flag falls or the lives run out.
    Defend(FlagRules),
    /// Hit the other player. A round that drags on is ended by the field closing in.
    Rounds {
        to_win: u8,
        /// This many drawn rounds in a row draw the match.
        to_draw: u8,
        close_after_ticks: u16,
        close_px_s: i32,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct FlagRules {
    pub size_px: i32,
    pub default_spot: Spot,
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

/// What T+ and T- can make of a player's tank.
#[derive(Clone, Copy, Debug)]
pub struct Sizes {
    pub step_px: i32,
    pub smallest_px: i32,
    pub largest_px: i32,
    /// From this size a tank's shells break steel, and a hit shrinks it instead of destroying it.
    pub mighty_px: Option<i32>,
}

impl Sizes {
    pub fn is_mighty(&self, size_px: i32) -> bool {
        self.mighty_px.is_some_and(|mighty| size_px >= mighty)
    }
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
    /// The longest slide on ice.
    pub const GLIDE_TICKS: u8 = 24;
    pub const POINTS_PER_SPARE_LIFE: u32 = 250;
    /// A win earns this much for every second under [`Self::PAR_SECONDS`].
    pub const POINTS_PER_SECOND: u32 = 5;
    pub const PAR_SECONDS: u32 = 240;
    pub const POINTS_PER_ROUND: u32 = 500;

    pub const fn flag(&self) -> Option<&FlagRules> {
        match &self.objective {
            Objective::Defend(flag) => Some(flag),
            Objective::Rounds { .. } => None,
        }
    }

    pub const fn has_enemies(&self) -> bool {
        !matches!(self.reinforcements, Reinforcements::None)
    }

    pub const fn has_waves(&self) -> bool {
        matches!(self.reinforcements, Reinforcements::Waves)
    }

    /// An enemy's speed at this tempo. It rises half as fast as its rate of fire.
    pub fn paced(&self, speed_px_s: i32) -> i32 {
        speed_px_s * (100 + i32::from(self.tempo_percent)) / 200
    }

    /// An enemy's wait at this tempo.
    pub fn hurried(&self, ticks: u16) -> u16 {
        (u32::from(ticks) * 100 / u32::from(self.tempo_percent)) as u16
    }

    /// Difficulty tunes the waves, which are made for two and eased for one. Rule sets without
    /// waves are always the same.
    pub fn at(mut self, difficulty: Difficulty, two_players: bool) -> Self {
        if self.has_waves() {
            self.tempo_percent = self.tempo_percent * if two_players { 100 } else { 70 } / 100;
            (self.lives, self.tempo_percent) = match difficulty {
                Difficulty::Easy => (self.lives + 2, self.tempo_percent * 75 / 100),
                Difficulty::Normal => (self.lives, self.tempo_percent),
                Difficulty::Hard => (self.lives - 1, self.tempo_percent * 125 / 100),
            };
        }
        self
    }
}

use PowerUp::*;

pub const CLASSIC: Rules = Rules {
    objective: Objective::Defend(FlagRules {
        size_px: 15,
        default_spot: [267, 505],
        wall_px: 15,
        warning_ticks: None,
    }),
    wall_damage: WallDamage::OneCell,
    reinforcements: Reinforcements::Random {
        total: 15,
        at_once: 5,
        kinds: &[TankKind::Normal, TankKind::Fast, TankKind::Heavy],
    },
    supply: Supply::Timed {
        every_ticks: seconds(8),
        lasts_ticks: seconds(5),
        kinds: &[Grow, Shrink, Life, Speed, Shell, Reload],
    },
    player: TankStats { size_px: 20, speed_px_s: 125, reload_ticks: 30, shell_px_s: 250 },
    sizes: Sizes { step_px: 5, smallest_px: 10, largest_px: 45, mighty_px: None },
    lives: 4,
    shared_lives: false,
    respawn_shield_ticks: seconds(2),
    nudge_px: 7,
    rest_on_px: None,
    shell_px: None,
    one_shell_in_flight: false,
    pickup_px: 15,
    berth_px: 20,
    tempo_percent: 100,
    fixed_starts: true,
    default_starts: [[220, 500], [310, 500]],
    default_spawns: &[],
    default_theme: Theme::Wood,
    default_map: "wood-crosses",
};

pub const DUEL: Rules = Rules {
    objective: Objective::Rounds {
        to_win: 5,
        to_draw: 3,
        close_after_ticks: seconds(60),
        close_px_s: 10,
    },
    wall_damage: WallDamage::HalfTile,
    reinforcements: Reinforcements::None,
    supply: Supply::None,
    // The short reload only keeps one tap from firing twice at a wall that the tank touches.
    player: TankStats { size_px: 40, speed_px_s: 120, reload_ticks: 15, shell_px_s: 267 },
    sizes: Sizes { step_px: 0, smallest_px: 40, largest_px: 40, mighty_px: None },
    lives: 1,
    shared_lives: false,
    respawn_shield_ticks: 0,
    nudge_px: 12,
    rest_on_px: Some(4),
    shell_px: Some(6),
    one_shell_in_flight: true,
    pickup_px: 20,
    berth_px: 40,
    tempo_percent: 100,
    fixed_starts: false,
    default_starts: [[0, 480], [480, 0]],
    default_spawns: &[],
    default_theme: Theme::Arena,
    default_map: "crossfire",
};

pub const CAMPAIGN: Rules = Rules {
    objective: Objective::Defend(FlagRules {
        size_px: 40,
        default_spot: [240, 480],
        wall_px: 20,
        warning_ticks: Some(seconds(2)),
    }),
    wall_damage: WallDamage::TankWide,
    reinforcements: Reinforcements::Waves,
    supply: Supply::Dropped {
        lasts_ticks: seconds(12),
        return_ticks: seconds(15),
        kinds: &[Grow, Shrink, Life, Speed, Shell, Reload, Shield, Freeze, Bomb, Fortify],
    },
    player: TankStats { size_px: 30, speed_px_s: 125, reload_ticks: 30, shell_px_s: 300 },
    sizes: Sizes { step_px: 10, smallest_px: 20, largest_px: 40, mighty_px: Some(40) },
    lives: 4,
    shared_lives: true,
    respawn_shield_ticks: seconds(2),
    nudge_px: 11,
    rest_on_px: None,
    shell_px: None,
    one_shell_in_flight: false,
    pickup_px: 20,
    berth_px: 40,
    tempo_percent: 100,
    fixed_starts: false,
    default_starts: [[160, 480], [320, 480]],
    default_spawns: &[[0, 0], [240, 0], [480, 0]],
    default_theme: Theme::Meadow,
    default_map: "first-light",
};
