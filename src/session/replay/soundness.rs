//! A frame from a file may hold any numbers. The view is only given ones that a game could.

use super::Frame;
use crate::rules::{FIELD_PX, FixtureKind, SCRAP};
use crate::sim::{
    Area, Battle, Field, Fixture, Kit, ObjectiveState, Shell, Ship, Space, Spotter, Sub, Tank,
    Warning, px,
};

const MAX_EVENTS: usize = 512;
const LARGEST_BODY_PX: i32 = 128;

fn is_length(length: Sub) -> bool {
    (0..=px(2 * FIELD_PX)).contains(&length)
}

fn is_area(area: Area) -> bool {
    area.at.iter().all(|start| start.unsigned_abs() <= px(2 * FIELD_PX) as u32)
        && area.size.into_iter().all(is_length)
}

fn is_body(area: Area) -> bool {
    is_area(area) && area.size.iter().all(|size| (1..=px(LARGEST_BODY_PX)).contains(size))
}

fn is_objective(objective: &ObjectiveState) -> bool {
    match objective {
        ObjectiveState::Defend(flag) => {
            is_body(flag.area) && is_area(flag.house) && flag.hits_left <= flag.hits
        }
        ObjectiveState::Escort(escort) => is_area(escort.next),
        ObjectiveState::Assault { .. }
        | ObjectiveState::Survive
        | ObjectiveState::Boss
        | ObjectiveState::Rout => true,
        ObjectiveState::Rounds(round) => is_length(round.closed),
    }
}

fn is_fixture(fixture: &Fixture) -> bool {
    let is_stretchy = matches!(fixture.kind, FixtureKind::Device(kind) if kind.rules().is_stretchy);
    (is_body(fixture.area) || is_stretchy && is_area(fixture.area))
        && is_length(fixture.speed)
        && (1..=fixture.hits).contains(&fixture.hits_left)
        && fixture.timer.is_none_or(|timer| (1..=timer.ticks).contains(&timer.ticks_left))
}

fn is_kit(kit: Kit) -> bool {
    kit.scrap <= SCRAP.most && kit.recharge_ticks <= kit.full_recharge_ticks
}

fn is_spotter(spotter: &Spotter) -> bool {
    is_body(spotter.area) && spotter.reload_ticks <= Spotter::RELOAD_TICKS
}

fn is_battle(battle: &Battle) -> bool {
    let is_tank = |tank: &Tank| {
        is_body(tank.area)
            && is_length(tank.speed)
            && is_length(tank.flame)
            && (1..=tank.hits).contains(&tank.hits_left)
    };
    let is_shell = |shell: &Shell| {
        is_body(shell.area)
            && is_length(shell.speed)
            && is_length(shell.flown)
            && shell.drift.is_none_or(|drift| is_length(drift.saturating_abs()))
    };
    let is_warning = |warning: &Warning| {
        is_area(warning.area) && (1..=warning.ticks).contains(&warning.ticks_left)
    };
    is_objective(&battle.objective)
        && battle.enemies.left <= battle.enemies.total
        && battle.fixtures.iter().all(is_fixture)
        && battle.scrap.iter().all(|piece| is_body(piece.area))
        && battle.players.iter().all(|status| status.kit.is_none_or(is_kit))
        && battle.spotters.iter().all(is_spotter)
        && battle.tanks.iter().all(is_tank)
        && battle.shells.iter().all(is_shell)
        && battle.pickups.iter().all(|pickup| is_body(pickup.area))
        && battle.warnings.iter().all(is_warning)
}

fn is_space(space: &Space) -> bool {
    let is_ship =
        |ship: &Ship| is_body(ship.area) && ship.heading.iter().all(|way| (-1..=1).contains(way));
    space.ships.iter().all(is_ship)
        && space.rocks.iter().all(|rock| is_body(rock.area) && is_length(rock.speed))
}

impl Frame {
    pub(super) fn is_sound(&self) -> bool {
        let is_field = match &self.scene.field {
            Field::Battle(battle) => is_battle(battle),
            Field::Space(space) => is_space(space),
        };
        is_field
            && self.events.len() <= MAX_EVENTS
            && self.events.iter().all(|event| is_area(event.area))
    }
}
