//! A frame from a file may hold any numbers. The view is only given ones that a game could.

use super::Frame;
use crate::rules::FIELD_PX;
use crate::sim::{Area, Battle, Field, Sub, px};

const MAX_EVENTS: usize = 256;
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

fn is_battle(battle: &Battle) -> bool {
    battle.flag.is_none_or(|flag| is_body(flag.area) && is_area(flag.house))
        && battle.tanks.iter().all(|tank| {
            is_body(tank.area) && is_length(tank.speed) && (1..=tank.hits).contains(&tank.hits_left)
        })
        && battle
            .shells
            .iter()
            .all(|shell| is_body(shell.area) && is_length(shell.speed) && is_length(shell.flown))
        && battle.pickups.iter().all(|pickup| is_body(pickup.area))
        && battle.warnings.iter().all(|warning| {
            is_area(warning.area) && (1..=warning.ticks).contains(&warning.ticks_left)
        })
        && battle.enemies.is_none_or(|count| count.left <= count.total)
        && battle.round.is_none_or(|round| is_length(round.closed))
}

impl Frame {
    pub(super) fn is_sound(&self) -> bool {
        let field = match &self.scene.field {
            Field::Battle(battle) => is_battle(battle),
            Field::Space(space) => {
                space.ships.iter().all(|ship| {
                    is_body(ship.area) && ship.heading.iter().all(|way| (-1..=1).contains(way))
                }) && space.rocks.iter().all(|rock| is_body(rock.area) && is_length(rock.speed))
            }
        };
        field
            && self.events.len() <= MAX_EVENTS
            && self.events.iter().all(|event| is_area(event.area))
    }
}
