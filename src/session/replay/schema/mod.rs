//! What a replay file holds, field for field. Every released file must fit these types, so a field
//! is never renamed or reused, and a new one has a default.
//!
//! The simulation's own types are free to change: only [`load`] and [`save`] must follow them.
//! Enemies, power-ups, specials, fixtures, terrain, props and themes go by the words that map files use for them.

mod load;
mod run;
mod save;
mod things;

use serde::{Deserialize, Serialize};

use crate::map::{CellSet, PropKind};
use crate::rules::{
    Contest, Game, Hazard, Perk, Perks, PowerUp, Special, TankKind, Terrain, Theme,
};
use run::{Run, Spotter};
use things::{FeatProgress, Fire, Fixture, Kit, Objective, Scrap};

#[derive(Serialize, Deserialize)]
pub struct Header {
    format: u32,
    game: Game,
    #[serde(default)]
    map: Option<String>,
    #[serde(default)]
    stage: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    on_left: Option<Player>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    source: Option<u32>,
}

#[derive(Serialize, Deserialize)]
pub struct Frame {
    scene: Scene,
    #[serde(default)]
    events: Vec<Event>,
}

#[derive(Serialize, Deserialize)]
struct Scene {
    tick: u32,
    outcome: Option<Outcome>,
    field: Field,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Field {
    Battle(Box<Battle>),
    Space(Space),
}

/// Why a match was lost is not stored: its last scene shows that.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Outcome {
    Won,
    Lost,
    Winner(Team),
    Draw,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Player {
    One,
    Two,
    Three,
    Four,
}

/// Format 1 has a player here, which is the same word as that player's own team.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Team {
    One,
    Two,
    Three,
    Four,
    Enemies,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Crew {
    Player(Player),
    Enemy(TankKind),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Dir {
    Up,
    Right,
    Down,
    Left,
}

/// Like every length, in sixtieths of a pixel.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Area {
    at: [i32; 2],
    size: [i32; 2],
}

/// It has one of `flag`, `round` and `objective`.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Battle {
    theme: Theme,
    grid: Grid,
    scenery: Scenery,
    flag: Option<Flag>,
    tanks: Vec<Tank>,
    shells: Vec<Shell>,
    pickups: Vec<Pickup>,
    warnings: Vec<Warning>,
    players: Vec<Status>,
    enemies: Option<EnemyCount>,
    coming: Coming,
    round: Option<Round>,
    freeze_ticks: u16,
    objective: Option<Objective>,
    /// Format 1 knows only the flag's wall.
    feat: Option<FeatProgress>,
    fixtures: Vec<Fixture>,
    scrap: Vec<Scrap>,
    fire: Option<Fire>,
    /// Of the map.
    name: String,
    spotters: Vec<Spotter>,
    run: Option<Run>,
}

/// For each terrain, a number for each row, whose lowest bit is the leftmost cell.
type Grid = std::collections::BTreeMap<Terrain, Vec<u64>>;

/// Its sets of cells are rows, as in a [`Grid`].
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Scenery {
    roads: CellSet,
    built: CellSet,
    is_night: bool,
    props: Vec<Prop>,
}

#[derive(Serialize, Deserialize)]
struct Prop {
    kind: PropKind,
    /// In pixels, as in a map file.
    at: [i16; 2],
}

/// A tank's or a shell's team is its crew's. Format 1 also has a `side`, which says no more.
#[derive(Serialize, Deserialize)]
struct Tank {
    id: u16,
    crew: Crew,
    area: Area,
    dir: Dir,
    speed: i32,
    hits_left: u8,
    hits: u8,
    entering_ticks: u16,
    shield_ticks: u16,
    marked: bool,
    loaded: bool,
    mighty: bool,
    dazed: bool,
    #[serde(default)]
    is_asleep: bool,
    #[serde(default)]
    is_armoured: bool,
    #[serde(default)]
    is_aiming: bool,
    #[serde(default)]
    flame: i32,
}

#[derive(Serialize, Deserialize)]
struct Shell {
    crew: Crew,
    area: Area,
    dir: Dir,
    speed: i32,
    flown: i32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    drift: Option<i32>,
}

#[derive(Serialize, Deserialize)]
struct Pickup {
    kind: PowerUp,
    area: Area,
    ticks_left: Option<u16>,
}

#[derive(Serialize, Deserialize)]
struct Flag {
    area: Area,
    house: Area,
    fallen: bool,
    /// Left, and in all. In format 1 it takes one.
    #[serde(default)]
    hits: Option<[u8; 2]>,
    shelled: bool,
    fortified_ticks: u16,
}

#[derive(Serialize, Deserialize)]
struct Warning {
    kind: WarningKind,
    area: Area,
    dir: Dir,
    ticks_left: u16,
    ticks: u16,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum WarningKind {
    Aim,
    AimAtFlag,
    Lane,
    Blast,
    Slam,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Status {
    /// Format 1 has none: its players are rivals if they play rounds, and otherwise partners.
    team: Option<Team>,
    lives: u8,
    /// Format 1 does not count them.
    lives_lost: u16,
    kills: u16,
    score: u32,
    rounds_won: u8,
    may_borrow: bool,
    combo: u8,
    kit: Option<Kit>,
    perks: Perks,
    hoard: u8,
}

#[derive(Serialize, Deserialize)]
struct EnemyCount {
    left: u16,
    total: u16,
}

#[derive(Default, Serialize, Deserialize)]
struct Coming {
    wave: u8,
    waves: u8,
    groups: Vec<Group>,
}

#[derive(Serialize, Deserialize)]
struct Group {
    kind: TankKind,
    count: u16,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Round {
    contest: Contest,
    number: u16,
    to_win: u8,
    ticks_until_closing: u16,
    closed: i32,
    over: bool,
    winner: Option<Team>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Space {
    ships: Vec<Ship>,
    rocks: Vec<Rock>,
}

#[derive(Serialize, Deserialize)]
struct Ship {
    player: Player,
    area: Area,
    heading: [i8; 2],
    crashed: bool,
}

#[derive(Serialize, Deserialize)]
struct Rock {
    area: Area,
    speed: i32,
}

#[derive(Serialize, Deserialize)]
struct Event {
    tick: u32,
    area: Area,
    what: Happening,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Happening {
    Shot { crew: Crew, dir: Dir },
    WallBroken { terrain: Terrain, dir: Dir },
    Ricochet { dir: Dir },
    Spent,
    ShellsCancelled,
    Dented { crew: Crew },
    Destroyed { crew: Crew, points: u32 },
    Entering { crew: Crew },
    PickupAppeared,
    PickupTaken { kind: PowerUp },
    LifeShared,
    Special { player: Player, special: Special, dir: Dir },
    NotReady,
    CrateTaken { special: Special },
    ScrapTaken { held: u8 },
    ScrapShed,
    Grew { player: Player },
    Burst { player: Player },
    Stunned,
    Combo { count: u8 },
    Trick { hazard: Hazard },
    FeatDone,
    FuseLit,
    Ignited,
    Kicked { dir: Dir },
    Sank,
    WreckGone { is_smashed: bool },
    Struck { is_ours: bool },
    Razed { points: u32 },
    ConvoyMovesOn,
    ExitOpened,
    Switched,
    Moved,
    Slammed,
    Warped,
    Turned,
    Cracked,
    Flooded,
    Rebuilt,
    ScrapStolen,
    TrapLaid,
    Welding,
    Leapt,
    Beam { dir: Dir },
    Aiming,
    FlagThreatened,
    FlagFell,
    BossWindsUp,
    BossEnraged,
    Blast,
    WaveBegan { number: u8, of: u8 },
    FieldClosing,
    RoundOver { winner: Option<Team> },
    RoundBegan,
    ArenaCleared,
    PerkTaken { player: Player, perk: Perk },
    PerkActed { player: Player, perk: Perk },
    Flare { player: Player },
    Lightning { is_rising: bool },
    MoreRocks,
    Crashed { player: Player },
    Over(Outcome),
}

/// Converts both ways between an enum here and the simulation's of that name, variant by variant.
macro_rules! same_variants {
    ($name:ident: $($variant:ident),+) => {
        impl From<crate::sim::$name> for $name {
            fn from(value: crate::sim::$name) -> Self {
                match value {
                    $(crate::sim::$name::$variant => Self::$variant),+
                }
            }
        }

        impl From<$name> for crate::sim::$name {
            fn from(value: $name) -> Self {
                match value {
                    $($name::$variant => Self::$variant),+
                }
            }
        }
    };
}
same_variants!(Player: One, Two, Three, Four);
same_variants!(Team: One, Two, Three, Four, Enemies);
same_variants!(Dir: Up, Right, Down, Left);
same_variants!(WarningKind: Aim, AimAtFlag, Lane, Blast, Slam);
