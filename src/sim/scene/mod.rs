//! What can be seen. The view, the bot and replays know nothing else.

mod objective;
mod run;
mod things;

use arrayvec::ArrayVec;

use super::roster::are_one_team;
use super::{Area, Dir, MAX_PLAYERS, Player, Sub, Team, px};
use crate::map::{Grid, Scenery};
use crate::rules::{
    Armour, Attack, BossPhase, FixtureKind, Perks, Power, PowerUp, TankKind, Theme,
};
pub use objective::*;
pub use run::*;
pub use things::*;

pub const MAX_TANKS: usize = 14;
pub const MAX_SHELLS: usize = 64;
pub const MAX_PICKUPS: usize = 16;
pub const MAX_FIXTURES: usize = 120;
pub const MAX_SCRAP: usize = 40;
pub const MAX_WARNINGS: usize = 40;
pub const MAX_ROCKS: usize = 240;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub tick: u32,
    pub outcome: Option<Outcome>,
    pub field: Field,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "making a scene must not allocate")]
pub enum Field {
    Battle(Battle),
    Space(Space),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The players, together, have done what the map asks.
    Won,
    /// Every player has lost.
    Lost(Defeat),
    /// One team of players has outlasted the others.
    Winner(Team),
    /// Too many rounds in a row had no winner.
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Defeat {
    FlagFell,
    ConvoyLost,
    OutOfLives,
    Crashed,
}

/// Who is in a tank, or fired a shell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Crew {
    Player(Player),
    Enemy(TankKind),
}

impl Crew {
    pub const fn player(self) -> Option<Player> {
        match self {
            Self::Player(player) => Some(player),
            Self::Enemy(_) => None,
        }
    }

    pub const fn kind(self) -> Option<TankKind> {
        match self {
            Self::Player(_) => None,
            Self::Enemy(kind) => Some(kind),
        }
    }

    pub const fn is_player(self) -> bool {
        matches!(self, Self::Player(_))
    }

    pub fn is_boss(self) -> bool {
        self.kind().is_some_and(TankKind::is_boss)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    /// Empty in a replay of format 1, whose header has it.
    pub name: MapName,
    pub theme: Theme,
    pub grid: Grid,
    pub scenery: Scenery,
    pub objective: ObjectiveState,
    pub enemies: EnemyCount,
    pub coming: Coming,
    pub feat: FeatProgress,
    pub tanks: ArrayVec<Tank, MAX_TANKS>,
    pub shells: ArrayVec<Shell, MAX_SHELLS>,
    pub pickups: ArrayVec<Pickup, MAX_PICKUPS>,
    pub fixtures: ArrayVec<Fixture, MAX_FIXTURES>,
    pub scrap: ArrayVec<Scrap, MAX_SCRAP>,
    pub fire: Fire,
    pub warnings: ArrayVec<Warning, MAX_WARNINGS>,
    /// One for each player, in order.
    pub players: ArrayVec<Status, MAX_PLAYERS>,
    pub spotters: ArrayVec<Spotter, MAX_PLAYERS>,
    pub freeze_ticks: u16,
    pub run: Option<RunState>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tank {
    pub id: u16,
    pub crew: Crew,
    pub team: Team,
    pub area: Area,
    pub dir: Dir,
    /// How far it drove in `dir` during the last tick.
    pub speed: Sub,
    pub hits_left: u8,
    pub hits: u8,
    /// While this counts down it holds its place, but neither acts nor can be hit.
    pub entering_ticks: u16,
    pub shield_ticks: u16,
    /// It will drop a power-up.
    pub marked: bool,
    pub loaded: bool,
    /// Its shells break steel.
    pub mighty: bool,
    pub dazed: bool,
    /// It is a guard that nothing has disturbed.
    pub is_asleep: bool,
    /// It is a boss that only a hazard can harm just now.
    pub is_armoured: bool,
    /// Its barrel glows, because it is about to fire.
    pub is_aiming: bool,
    /// How far its flamer reaches just now.
    pub flame: Sub,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shell {
    pub crew: Crew,
    pub team: Team,
    pub area: Area,
    pub dir: Dir,
    pub speed: Sub,
    pub flown: Sub,
    /// A spread's pellet also goes this far to its right in a tick.
    pub drift: Option<Sub>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pickup {
    pub kind: PowerUp,
    pub area: Area,
    /// One that the map placed stays until it is taken.
    pub ticks_left: Option<u16>,
}

/// Where harm is about to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Warning {
    pub kind: WarningKind,
    pub area: Area,
    pub dir: Dir,
    pub ticks_left: u16,
    pub ticks: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WarningKind {
    Aim,
    AimAtFlag,
    /// A boss's line of attack.
    Lane,
    /// A bomb will land on the disc that the area holds.
    Blast,
    /// Something will come down on the area, or it will give way.
    Slam,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Status {
    pub team: Team,
    pub lives: u8,
    pub lives_lost: u16,
    pub kills: u16,
    pub score: u32,
    pub rounds_won: u8,
    /// Out of lives, and may take one of a partner's.
    pub may_borrow: bool,
    /// How many kills have followed each other closely.
    pub combo: u8,
    /// Where the rules have scrap.
    pub kit: Option<Kit>,
    pub perks: Perks,
    /// The scrap that counts at the bell.
    pub hoard: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Space {
    pub ships: ArrayVec<Ship, MAX_PLAYERS>,
    pub rocks: ArrayVec<Rock, MAX_ROCKS>,
}

/// Its hit circle is the disc that its area holds, like a rock's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ship {
    pub player: Player,
    pub area: Area,
    /// -1, 0 or 1 on each axis.
    pub heading: [i8; 2],
    pub crashed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rock {
    pub area: Area,
    pub speed: Sub,
}

impl Tank {
    pub fn power(&self) -> Power {
        if self.mighty { Power::Mighty } else { Power::Plain }
    }

    /// Whether a shield on its front stops a shell that flies in `dir`.
    pub fn deflects(&self, dir: Dir, power: Power) -> bool {
        let Some(kind) = self.crew.kind() else { return false };
        let has_plough = self.boss_phase().is_some_and(|phase| phase.armour == Armour::Plough);
        let is_stopped = has_plough || (kind.enemy().front_shield && power == Power::Plain);
        is_stopped && self.dir == dir.opposite()
    }

    pub fn boss_phase(&self) -> Option<&'static BossPhase> {
        self.crew.kind()?.phases().get(self.phase())
    }

    /// A ship's. Only its middle, which is the tank's own area, can be hit.
    pub fn hull(&self) -> Option<Area> {
        let length = px(self.crew.kind()?.enemy().hull_px?);
        Some(self.area.with_span(0, self.area.center()[0] - length / 2, length))
    }

    pub fn is_charging(&self) -> bool {
        self.crew.is_boss() && self.speed == Attack::CHARGE_PX_S
    }

    /// Which phase a boss is in, counted from 0. Always 0 for other tanks.
    pub fn phase(&self) -> usize {
        let phases = self.crew.kind().map_or(0, |kind| kind.phases().len());
        let hits_taken = self.hits - self.hits_left.max(1);
        usize::from(hits_taken) * phases / usize::from(self.hits)
    }
}

impl Battle {
    pub fn tank_of(&self, player: Player) -> Option<&Tank> {
        self.tanks.iter().find(|tank| tank.crew == Crew::Player(player))
    }

    pub fn statuses(&self) -> impl Iterator<Item = (Player, &Status)> {
        Player::ALL.into_iter().zip(&self.players)
    }

    /// Whether any players are against each other.
    pub fn has_rivals(&self) -> bool {
        !are_one_team(self.players.iter().map(|status| status.team))
    }

    /// Whether any players share a team.
    pub fn has_partners(&self) -> bool {
        let teams = || self.players.iter().map(|status| status.team);
        teams().any(|team| teams().filter(|&other| other == team).count() > 1)
    }

    pub fn flag(&self) -> Option<&Flag> {
        if let ObjectiveState::Defend(flag) = &self.objective { Some(flag) } else { None }
    }

    pub fn round(&self) -> Option<&Round> {
        if let ObjectiveState::Rounds(round) = &self.objective { Some(round) } else { None }
    }

    pub fn fixtures_of(&self, kind: FixtureKind) -> impl Iterator<Item = &Fixture> {
        self.fixtures.iter().filter(move |fixture| fixture.kind == kind)
    }

    pub fn is_hidden(&self, area: Area) -> bool {
        self.grid.hides(&area.cells())
    }
}

impl Scene {
    /// Where a player's tank or ship is.
    pub fn body_of(&self, player: Player) -> Option<Area> {
        match &self.field {
            Field::Battle(battle) => Some(battle.tank_of(player)?.area),
            Field::Space(space) => Some(space.ships.get(player.index())?.area),
        }
    }

    pub fn run(&self) -> Option<&RunState> {
        self.battle()?.run.as_ref()
    }

    /// What a Gauntlet run is waiting to be told.
    pub fn choice(&self) -> Option<&Choice> {
        self.run()?.choice.as_ref()
    }

    pub fn battle(&self) -> Option<&Battle> {
        match &self.field {
            Field::Battle(battle) => Some(battle),
            Field::Space(_) => None,
        }
    }

    pub fn space(&self) -> Option<&Space> {
        match &self.field {
            Field::Battle(_) => None,
            Field::Space(space) => Some(space),
        }
    }
}
