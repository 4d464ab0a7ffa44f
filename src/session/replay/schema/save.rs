//! From what the simulation shows to what the file holds.

use strum::VariantArray;

use super::{
    Area, Battle, Coming, Crew, EnemyCount, Event, Field, Flag, Frame, Grid, Group, Happening,
    Header, Objective, Outcome, Pickup, Prop, Rock, Round, Scene, Scenery, Shell, Ship, Space,
    Status, Tank, Warning,
};
use crate::map;
use crate::rules::Terrain;
use crate::session::replay::{self, FORMAT};
use crate::sim;

impl From<&replay::Header> for Header {
    fn from(header: &replay::Header) -> Self {
        Self {
            format: FORMAT,
            game: header.game,
            map: header.map.clone(),
            stage: header.stage,
            on_left: header.on_left.map(Into::into),
            source: header.source,
        }
    }
}

impl Frame {
    pub fn of(scene: &sim::Scene, events: &[sim::Event]) -> Self {
        let field = match &scene.field {
            sim::Field::Battle(battle) => Field::Battle(Box::new(battle.into())),
            sim::Field::Space(space) => {
                Field::Space(Space { ships: all(&space.ships), rocks: all(&space.rocks) })
            }
        };
        let scene = Scene { tick: scene.tick, outcome: scene.outcome.map(Into::into), field };
        Self { scene, events: all(events) }
    }
}

fn all<Shown: Copy, Stored: From<Shown>>(items: &[Shown]) -> Vec<Stored> {
    items.iter().map(|&item| item.into()).collect()
}

impl From<&sim::Battle> for Battle {
    fn from(battle: &sim::Battle) -> Self {
        let mut stored = Self {
            name: battle.name.to_string(),
            spotters: all(&battle.spotters),
            run: battle.run.as_ref().map(Into::into),
            theme: battle.theme,
            grid: rows_of(&battle.grid),
            scenery: (&battle.scenery).into(),
            tanks: all(&battle.tanks),
            shells: all(&battle.shells),
            pickups: all(&battle.pickups),
            warnings: all(&battle.warnings),
            players: all(&battle.players),
            freeze_ticks: battle.freeze_ticks,
            enemies: Some(battle.enemies.into()),
            coming: battle.coming.into(),
            feat: Some(battle.feat.into()),
            fixtures: all(&battle.fixtures),
            scrap: all(&battle.scrap),
            fire: (battle.fire != sim::Fire::default()).then(|| battle.fire.into()),
            ..Self::default()
        };
        match battle.objective {
            sim::ObjectiveState::Defend(flag) => stored.flag = Some(flag.into()),
            sim::ObjectiveState::Assault { factories } => {
                stored.objective = Some(Objective::Assault { factories })
            }
            sim::ObjectiveState::Escort(escort) => stored.objective = Some(escort.into()),
            sim::ObjectiveState::Survive => stored.objective = Some(Objective::Survive),
            sim::ObjectiveState::Boss => stored.objective = Some(Objective::Boss),
            sim::ObjectiveState::Rout => stored.objective = Some(Objective::Rout),
            sim::ObjectiveState::Rounds(round) => stored.round = Some(round.into()),
        }
        stored
    }
}

impl From<&map::Scenery> for Scenery {
    fn from(scenery: &map::Scenery) -> Self {
        let props = scenery.props.iter().map(|prop| Prop { kind: prop.kind, at: prop.at });
        Self {
            roads: scenery.roads,
            built: scenery.built,
            is_night: scenery.is_night,
            props: props.collect(),
        }
    }
}

fn rows_of(grid: &map::Grid) -> Grid {
    let mut rows = Grid::new();
    for &terrain in Terrain::VARIANTS {
        let cells = grid.cells_of(terrain);
        if terrain != Terrain::Empty && !cells.is_empty() {
            rows.insert(terrain, cells.into());
        }
    }
    rows
}

impl From<sim::Outcome> for Outcome {
    fn from(outcome: sim::Outcome) -> Self {
        match outcome {
            sim::Outcome::Won => Self::Won,
            sim::Outcome::Lost(_) => Self::Lost,
            sim::Outcome::Winner(team) => Self::Winner(team.into()),
            sim::Outcome::Draw => Self::Draw,
        }
    }
}

impl From<sim::Tank> for Tank {
    fn from(tank: sim::Tank) -> Self {
        Self {
            id: tank.id,
            crew: tank.crew.into(),
            area: tank.area.into(),
            dir: tank.dir.into(),
            speed: tank.speed,
            hits_left: tank.hits_left,
            hits: tank.hits,
            entering_ticks: tank.entering_ticks,
            shield_ticks: tank.shield_ticks,
            marked: tank.marked,
            loaded: tank.loaded,
            mighty: tank.mighty,
            dazed: tank.dazed,
            is_asleep: tank.is_asleep,
            is_armoured: tank.is_armoured,
            is_aiming: tank.is_aiming,
            flame: tank.flame,
        }
    }
}

impl From<sim::Shell> for Shell {
    fn from(shell: sim::Shell) -> Self {
        Self {
            crew: shell.crew.into(),
            area: shell.area.into(),
            dir: shell.dir.into(),
            speed: shell.speed,
            flown: shell.flown,
            drift: shell.drift,
        }
    }
}

impl From<sim::Status> for Status {
    fn from(status: sim::Status) -> Self {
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
            team: Some(status.team.into()),
        }
    }
}

impl From<sim::Event> for Event {
    fn from(event: sim::Event) -> Self {
        Self { tick: event.tick, area: event.area.into(), what: event.what.into() }
    }
}

impl From<sim::Area> for Area {
    fn from(area: sim::Area) -> Self {
        Self { at: area.at, size: area.size }
    }
}

impl From<sim::Pickup> for Pickup {
    fn from(pickup: sim::Pickup) -> Self {
        Self { kind: pickup.kind, area: pickup.area.into(), ticks_left: pickup.ticks_left }
    }
}

impl From<sim::Flag> for Flag {
    fn from(flag: sim::Flag) -> Self {
        Self {
            area: flag.area.into(),
            house: flag.house.into(),
            fallen: flag.is_fallen(),
            hits: Some([flag.hits_left, flag.hits]),
            shelled: flag.shelled,
            fortified_ticks: flag.fortified_ticks,
        }
    }
}

impl From<sim::Warning> for Warning {
    fn from(warning: sim::Warning) -> Self {
        Self {
            kind: warning.kind.into(),
            area: warning.area.into(),
            dir: warning.dir.into(),
            ticks_left: warning.ticks_left,
            ticks: warning.ticks,
        }
    }
}

impl From<sim::EnemyCount> for EnemyCount {
    fn from(count: sim::EnemyCount) -> Self {
        Self { left: count.left, total: count.total }
    }
}

impl From<sim::Ship> for Ship {
    fn from(ship: sim::Ship) -> Self {
        Self {
            player: ship.player.into(),
            area: ship.area.into(),
            heading: ship.heading,
            crashed: ship.crashed,
        }
    }
}

impl From<sim::Rock> for Rock {
    fn from(rock: sim::Rock) -> Self {
        Self { area: rock.area.into(), speed: rock.speed }
    }
}

impl From<sim::Round> for Round {
    fn from(round: sim::Round) -> Self {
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

impl From<sim::Crew> for Crew {
    fn from(crew: sim::Crew) -> Self {
        match crew {
            sim::Crew::Player(player) => Self::Player(player.into()),
            sim::Crew::Enemy(kind) => Self::Enemy(kind),
        }
    }
}

impl From<sim::Happening> for Happening {
    fn from(what: sim::Happening) -> Self {
        match what {
            sim::Happening::Shot { crew, dir } => Self::Shot { crew: crew.into(), dir: dir.into() },
            sim::Happening::WallBroken { terrain, dir } => {
                Self::WallBroken { terrain, dir: dir.into() }
            }
            sim::Happening::Ricochet { dir } => Self::Ricochet { dir: dir.into() },
            sim::Happening::Spent => Self::Spent,
            sim::Happening::ShellsCancelled => Self::ShellsCancelled,
            sim::Happening::Dented { crew } => Self::Dented { crew: crew.into() },
            sim::Happening::Destroyed { crew, points } => {
                Self::Destroyed { crew: crew.into(), points }
            }
            sim::Happening::Entering { crew } => Self::Entering { crew: crew.into() },
            sim::Happening::PickupAppeared => Self::PickupAppeared,
            sim::Happening::PickupTaken { kind } => Self::PickupTaken { kind },
            sim::Happening::LifeShared => Self::LifeShared,
            sim::Happening::Special { player, special, dir } => {
                Self::Special { player: player.into(), special, dir: dir.into() }
            }
            sim::Happening::NotReady => Self::NotReady,
            sim::Happening::CrateTaken { special } => Self::CrateTaken { special },
            sim::Happening::ScrapTaken { held } => Self::ScrapTaken { held },
            sim::Happening::ScrapShed => Self::ScrapShed,
            sim::Happening::Grew { player } => Self::Grew { player: player.into() },
            sim::Happening::Burst { player } => Self::Burst { player: player.into() },
            sim::Happening::Stunned => Self::Stunned,
            sim::Happening::Combo { count } => Self::Combo { count },
            sim::Happening::Trick { hazard } => Self::Trick { hazard },
            sim::Happening::FeatDone => Self::FeatDone,
            sim::Happening::FuseLit => Self::FuseLit,
            sim::Happening::Ignited => Self::Ignited,
            sim::Happening::Kicked { dir } => Self::Kicked { dir: dir.into() },
            sim::Happening::Sank => Self::Sank,
            sim::Happening::WreckGone { is_smashed } => Self::WreckGone { is_smashed },
            sim::Happening::Struck { is_ours } => Self::Struck { is_ours },
            sim::Happening::Razed { points } => Self::Razed { points },
            sim::Happening::Switched => Self::Switched,
            sim::Happening::Moved => Self::Moved,
            sim::Happening::Slammed => Self::Slammed,
            sim::Happening::Warped => Self::Warped,
            sim::Happening::Turned => Self::Turned,
            sim::Happening::Cracked => Self::Cracked,
            sim::Happening::Flooded => Self::Flooded,
            sim::Happening::Rebuilt => Self::Rebuilt,
            sim::Happening::ScrapStolen => Self::ScrapStolen,
            sim::Happening::TrapLaid => Self::TrapLaid,
            sim::Happening::Welding => Self::Welding,
            sim::Happening::Leapt => Self::Leapt,
            sim::Happening::Beam { dir } => Self::Beam { dir: dir.into() },
            sim::Happening::ConvoyMovesOn => Self::ConvoyMovesOn,
            sim::Happening::ExitOpened => Self::ExitOpened,
            sim::Happening::Aiming => Self::Aiming,
            sim::Happening::FlagThreatened => Self::FlagThreatened,
            sim::Happening::FlagFell => Self::FlagFell,
            sim::Happening::BossWindsUp => Self::BossWindsUp,
            sim::Happening::BossEnraged => Self::BossEnraged,
            sim::Happening::Blast => Self::Blast,
            sim::Happening::WaveBegan { number, of } => Self::WaveBegan { number, of },
            sim::Happening::FieldClosing => Self::FieldClosing,
            sim::Happening::RoundOver { winner } => {
                Self::RoundOver { winner: winner.map(Into::into) }
            }
            sim::Happening::RoundBegan => Self::RoundBegan,
            sim::Happening::ArenaCleared => Self::ArenaCleared,
            sim::Happening::PerkTaken { player, perk } => {
                Self::PerkTaken { player: player.into(), perk }
            }
            sim::Happening::PerkActed { player, perk } => {
                Self::PerkActed { player: player.into(), perk }
            }
            sim::Happening::Flare { player } => Self::Flare { player: player.into() },
            sim::Happening::Lightning { is_rising } => Self::Lightning { is_rising },
            sim::Happening::MoreRocks => Self::MoreRocks,
            sim::Happening::Crashed { player } => Self::Crashed { player: player.into() },
            sim::Happening::Over(outcome) => Self::Over(outcome.into()),
        }
    }
}

impl From<sim::Coming> for Coming {
    fn from(coming: sim::Coming) -> Self {
        let stored = |group: sim::Group| Group { kind: group.kind, count: group.count };
        Self {
            wave: coming.wave,
            waves: coming.waves,
            groups: coming.groups.into_iter().flatten().map(stored).collect(),
        }
    }
}
