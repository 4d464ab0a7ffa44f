//! From what the file holds to what the view is shown.

use arrayvec::ArrayVec;

use super::{
    Area, Battle, Coming, Crew, EnemyCount, Event, Field, Flag, Frame, Grid, Happening, Header,
    Outcome, Pickup, Rock, Round, Scenery, Shell, Ship, Space, Status, Tank, Warning,
};
use crate::map::{self, CellSet, plain_text};
use crate::rules::{Feat, FixtureKind};
use crate::session::replay;
use crate::sim::{self, Defeat, PerPlayer};

impl From<Header> for replay::Header {
    fn from(header: Header) -> Self {
        Self {
            game: header.game,
            map: header.map.as_deref().map(plain_text),
            stage: header.stage,
            on_left: header.on_left.map(Into::into),
            source: header.source,
        }
    }
}

impl Frame {
    /// None if no game could have shown it.
    pub fn load(self) -> Option<replay::Frame> {
        let field = match self.scene.field {
            Field::Battle(battle) => sim::Field::Battle(battle.load()?),
            Field::Space(space) => sim::Field::Space(space.load()?),
        };
        let defeat = defeat_shown_by(&field);
        let outcome = self.scene.outcome.map(|outcome| outcome.load(defeat));
        let events = self.events.into_iter().map(|event| event.load(defeat));
        Some(replay::Frame {
            scene: sim::Scene { tick: self.scene.tick, outcome, field },
            events: events.collect(),
        })
    }
}

/// Why the match was lost, if it was.
fn defeat_shown_by(field: &sim::Field) -> Defeat {
    match field {
        sim::Field::Battle(battle) if battle.flag().is_some_and(sim::Flag::is_fallen) => {
            Defeat::FlagFell
        }
        sim::Field::Battle(battle) if has_lost_convoy(battle) => Defeat::ConvoyLost,
        sim::Field::Battle(_) => Defeat::OutOfLives,
        sim::Field::Space(_) => Defeat::Crashed,
    }
}

fn has_lost_convoy(battle: &sim::Battle) -> bool {
    matches!(battle.objective, sim::ObjectiveState::Escort(_))
        && battle.fixtures_of(FixtureKind::Convoy).next().is_none()
}

/// None if there are more than a scene has room for.
fn all<Stored, Shown, const MOST: usize>(
    items: Vec<Stored>,
    load: impl FnMut(Stored) -> Shown,
) -> Option<ArrayVec<Shown, MOST>> {
    (items.len() <= MOST).then(|| items.into_iter().map(load).collect())
}

type Teams = PerPlayer<sim::Team>;

impl Battle {
    fn load(self) -> Option<sim::Battle> {
        let teams = self.teams();
        let flag = self.flag.map(sim::Flag::from);
        let objective = match (self.round, flag, self.objective) {
            (Some(round), _, _) => sim::ObjectiveState::Rounds(round.into()),
            (None, Some(flag), _) => sim::ObjectiveState::Defend(flag),
            (None, None, objective) => objective?.into(),
        };
        let is_shelled = flag.is_some_and(|flag| flag.shelled);
        let wall = sim::FeatProgress { feat: Feat::WallSafe, count: is_shelled.into() };
        let mut players = all(self.players, sim::Status::from)?;
        for (status, &team) in players.iter_mut().zip(teams.values()) {
            status.team = team;
        }
        Some(sim::Battle {
            name: sim::map_name(&plain_text(&self.name)),
            spotters: all(self.spotters, Into::into)?,
            run: self.run.map(Into::into),
            theme: self.theme,
            grid: grid_of(self.grid)?,
            scenery: self.scenery.load()?,
            objective,
            enemies: self.enemies.map(Into::into).unwrap_or_default(),
            coming: self.coming.into(),
            feat: self.feat.map_or(wall, Into::into),
            fixtures: all(self.fixtures, Into::into)?,
            scrap: all(self.scrap, Into::into)?,
            fire: self.fire.map(Into::into).unwrap_or_default(),
            tanks: all(self.tanks, |tank| tank.load(teams))?,
            shells: all(self.shells, |shell| shell.load(teams))?,
            pickups: all(self.pickups, Into::into)?,
            warnings: all(self.warnings, Into::into)?,
            players,
            freeze_ticks: self.freeze_ticks,
        })
    }

    fn teams(&self) -> Teams {
        Teams::from_fn(|player| {
            match self.players.get(player.index()).and_then(|status| status.team) {
                Some(team) => team.into(),
                None if self.round.is_some() => sim::Team::of_lone(player),
                None => sim::Team::One,
            }
        })
    }
}

fn grid_of(rows: Grid) -> Option<map::Grid> {
    let mut grid = map::Grid::default();
    for (terrain, rows) in rows {
        grid.paint(&CellSet::try_from(rows).ok()?, terrain);
    }
    Some(grid)
}

impl Scenery {
    fn load(self) -> Option<map::Scenery> {
        let props = all(self.props, |prop| map::Prop { kind: prop.kind, at: prop.at })?;
        Some(map::Scenery { roads: self.roads, built: self.built, is_night: self.is_night, props })
    }
}

impl Space {
    fn load(self) -> Option<sim::Space> {
        Some(sim::Space {
            ships: all(self.ships, Into::into)?,
            rocks: all(self.rocks, Into::into)?,
        })
    }
}

impl Outcome {
    fn load(self, defeat: Defeat) -> sim::Outcome {
        match self {
            Self::Won => sim::Outcome::Won,
            Self::Lost => sim::Outcome::Lost(defeat),
            Self::Winner(team) => sim::Outcome::Winner(team.into()),
            Self::Draw => sim::Outcome::Draw,
        }
    }
}

impl Crew {
    fn team(self, teams: Teams) -> sim::Team {
        match self {
            Self::Player(player) => teams[player.into()],
            Self::Enemy(_) => sim::Team::Enemies,
        }
    }
}

impl Tank {
    fn load(self, teams: Teams) -> sim::Tank {
        sim::Tank {
            team: self.crew.team(teams),
            id: self.id,
            crew: self.crew.into(),
            area: self.area.into(),
            dir: self.dir.into(),
            speed: self.speed,
            hits_left: self.hits_left,
            hits: self.hits,
            entering_ticks: self.entering_ticks,
            shield_ticks: self.shield_ticks,
            marked: self.marked,
            loaded: self.loaded,
            mighty: self.mighty,
            dazed: self.dazed,
            is_asleep: self.is_asleep,
            is_armoured: self.is_armoured,
            is_aiming: self.is_aiming,
            flame: self.flame,
        }
    }
}

impl Shell {
    fn load(self, teams: Teams) -> sim::Shell {
        sim::Shell {
            team: self.crew.team(teams),
            crew: self.crew.into(),
            area: self.area.into(),
            dir: self.dir.into(),
            speed: self.speed,
            flown: self.flown,
            drift: self.drift,
        }
    }
}

impl From<Status> for sim::Status {
    fn from(status: Status) -> Self {
        Self {
            lives: status.lives,
            lives_lost: status.lives_lost,
            kills: status.kills,
            score: status.score,
            rounds_won: status.rounds_won,
            may_borrow: status.may_borrow,
            combo: status.combo,
            kit: status.kit.map(Into::into),
            perks: status.perks,
            hoard: status.hoard,
            ..Self::default()
        }
    }
}

impl From<Area> for sim::Area {
    fn from(area: Area) -> Self {
        Self { at: area.at, size: area.size }
    }
}

impl From<Pickup> for sim::Pickup {
    fn from(pickup: Pickup) -> Self {
        Self { kind: pickup.kind, area: pickup.area.into(), ticks_left: pickup.ticks_left }
    }
}

impl From<Flag> for sim::Flag {
    fn from(flag: Flag) -> Self {
        let [hits_left, hits] = flag.hits.unwrap_or([u8::from(!flag.fallen), 1]);
        Self {
            area: flag.area.into(),
            house: flag.house.into(),
            hits_left,
            hits,
            shelled: flag.shelled,
            fortified_ticks: flag.fortified_ticks,
        }
    }
}

impl From<Warning> for sim::Warning {
    fn from(warning: Warning) -> Self {
        Self {
            kind: warning.kind.into(),
            area: warning.area.into(),
            dir: warning.dir.into(),
            ticks_left: warning.ticks_left,
            ticks: warning.ticks,
        }
    }
}

impl From<EnemyCount> for sim::EnemyCount {
    fn from(count: EnemyCount) -> Self {
        Self { left: count.left, total: count.total }
    }
}

impl From<Ship> for sim::Ship {
    fn from(ship: Ship) -> Self {
        Self {
            player: ship.player.into(),
            area: ship.area.into(),
            heading: ship.heading,
            crashed: ship.crashed,
        }
    }
}

impl From<Rock> for sim::Rock {
    fn from(rock: Rock) -> Self {
        Self { area: rock.area.into(), speed: rock.speed }
    }
}

impl From<Round> for sim::Round {
    fn from(round: Round) -> Self {
        Self {
            contest: round.contest,
            number: round.number,
            to_win: round.to_win,
            ticks_until_closing: round.ticks_until_closing,
            closed: round.closed,
            over: round.over,
            winner: round.winner.map(Into::into),
        }
    }
}

impl From<Crew> for sim::Crew {
    fn from(crew: Crew) -> Self {
        match crew {
            Crew::Player(player) => Self::Player(player.into()),
            Crew::Enemy(kind) => Self::Enemy(kind),
        }
    }
}

impl Event {
    fn load(self, defeat: Defeat) -> sim::Event {
        sim::Event { tick: self.tick, area: self.area.into(), what: self.what.load(defeat) }
    }
}

impl Happening {
    fn load(self, defeat: Defeat) -> sim::Happening {
        match self {
            Self::Shot { crew, dir } => sim::Happening::Shot { crew: crew.into(), dir: dir.into() },
            Self::WallBroken { terrain, dir } => {
                sim::Happening::WallBroken { terrain, dir: dir.into() }
            }
            Self::Ricochet { dir } => sim::Happening::Ricochet { dir: dir.into() },
            Self::Spent => sim::Happening::Spent,
            Self::ShellsCancelled => sim::Happening::ShellsCancelled,
            Self::Dented { crew } => sim::Happening::Dented { crew: crew.into() },
            Self::Destroyed { crew, points } => {
                sim::Happening::Destroyed { crew: crew.into(), points }
            }
            Self::Entering { crew } => sim::Happening::Entering { crew: crew.into() },
            Self::PickupAppeared => sim::Happening::PickupAppeared,
            Self::PickupTaken { kind } => sim::Happening::PickupTaken { kind },
            Self::LifeShared => sim::Happening::LifeShared,
            Self::Special { player, special, dir } => {
                sim::Happening::Special { player: player.into(), special, dir: dir.into() }
            }
            Self::NotReady => sim::Happening::NotReady,
            Self::CrateTaken { special } => sim::Happening::CrateTaken { special },
            Self::ScrapTaken { held } => sim::Happening::ScrapTaken { held },
            Self::ScrapShed => sim::Happening::ScrapShed,
            Self::Grew { player } => sim::Happening::Grew { player: player.into() },
            Self::Burst { player } => sim::Happening::Burst { player: player.into() },
            Self::Stunned => sim::Happening::Stunned,
            Self::Combo { count } => sim::Happening::Combo { count },
            Self::Trick { hazard } => sim::Happening::Trick { hazard },
            Self::FeatDone => sim::Happening::FeatDone,
            Self::FuseLit => sim::Happening::FuseLit,
            Self::Ignited => sim::Happening::Ignited,
            Self::Kicked { dir } => sim::Happening::Kicked { dir: dir.into() },
            Self::Sank => sim::Happening::Sank,
            Self::WreckGone { is_smashed } => sim::Happening::WreckGone { is_smashed },
            Self::Struck { is_ours } => sim::Happening::Struck { is_ours },
            Self::Razed { points } => sim::Happening::Razed { points },
            Self::Switched => sim::Happening::Switched,
            Self::Moved => sim::Happening::Moved,
            Self::Slammed => sim::Happening::Slammed,
            Self::Warped => sim::Happening::Warped,
            Self::Turned => sim::Happening::Turned,
            Self::Cracked => sim::Happening::Cracked,
            Self::Flooded => sim::Happening::Flooded,
            Self::Rebuilt => sim::Happening::Rebuilt,
            Self::ScrapStolen => sim::Happening::ScrapStolen,
            Self::TrapLaid => sim::Happening::TrapLaid,
            Self::Welding => sim::Happening::Welding,
            Self::Leapt => sim::Happening::Leapt,
            Self::Beam { dir } => sim::Happening::Beam { dir: dir.into() },
            Self::ConvoyMovesOn => sim::Happening::ConvoyMovesOn,
            Self::ExitOpened => sim::Happening::ExitOpened,
            Self::Aiming => sim::Happening::Aiming,
            Self::FlagThreatened => sim::Happening::FlagThreatened,
            Self::FlagFell => sim::Happening::FlagFell,
            Self::BossWindsUp => sim::Happening::BossWindsUp,
            Self::BossEnraged => sim::Happening::BossEnraged,
            Self::Blast => sim::Happening::Blast,
            Self::WaveBegan { number, of } => sim::Happening::WaveBegan { number, of },
            Self::FieldClosing => sim::Happening::FieldClosing,
            Self::RoundOver { winner } => {
                sim::Happening::RoundOver { winner: winner.map(Into::into) }
            }
            Self::RoundBegan => sim::Happening::RoundBegan,
            Self::ArenaCleared => sim::Happening::ArenaCleared,
            Self::PerkTaken { player, perk } => {
                sim::Happening::PerkTaken { player: player.into(), perk }
            }
            Self::PerkActed { player, perk } => {
                sim::Happening::PerkActed { player: player.into(), perk }
            }
            Self::Flare { player } => sim::Happening::Flare { player: player.into() },
            Self::Lightning { is_rising } => sim::Happening::Lightning { is_rising },
            Self::MoreRocks => sim::Happening::MoreRocks,
            Self::Crashed { player } => sim::Happening::Crashed { player: player.into() },
            Self::Over(outcome) => sim::Happening::Over(outcome.load(defeat)),
        }
    }
}

impl From<Coming> for sim::Coming {
    fn from(stored: Coming) -> Self {
        let mut coming = Self { wave: stored.wave, waves: stored.waves, ..Self::default() };
        for group in stored.groups {
            coming.add(group.kind, group.count);
        }
        coming
    }
}
