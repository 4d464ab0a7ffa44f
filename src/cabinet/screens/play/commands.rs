//! What the people at this machine ask of their tanks.

use crate::cabinet::context::Context;
use crate::cabinet::input::Seating;
use crate::rules::{FixtureKind, Rules};
use crate::session::MatchSource;
use crate::sim::tanks::sight;
use crate::sim::{Battle, Commands, Dir, Tank, px};

/// With auto-fire for those who want it.
pub fn of_people(seating: &Seating, source: &MatchSource, context: &mut Context) -> Commands {
    let mut commands = context.controls.commands(&context.settings.keys, seating);
    // In a game with no special, its button is one more trigger.
    if !source.setup().game().has_specials() {
        for &player in &seating.people {
            let command = &mut commands[player];
            command.fire |= std::mem::take(&mut command.special);
        }
    }
    for (&player, wants_auto_fire) in seating.people.iter().zip(context.settings.auto_fire) {
        let command = &mut commands[player];
        if wants_auto_fire
            && let Some(rules) = source.setup().rules()
            && let Some(battle) = source.scene().battle()
            && let Some(tank) = battle.tank_of(player)
        {
            let dir = command.steer.unwrap_or(tank.dir);
            command.fire |= tank.loaded
                && !may_hit_flag(tank, dir, battle, rules)
                && !faces_near_barrel(tank, dir, battle);
        }
    }
    commands
}

/// It looks to either side too, because the tank may yet slide or be nudged before it fires.
fn may_hit_flag(tank: &Tank, dir: Dir, battle: &Battle, rules: &Rules) -> bool {
    let muzzle = sight::muzzle(rules, tank.area, dir);
    let drift = tank.area.size[0] / 4;
    [-drift, 0, drift].into_iter().any(|offset| {
        sight::endangers(&battle.grid, battle.flag(), muzzle.moved(dir.clockwise(), offset), dir)
    })
}

/// Whether a shot might light a barrel whose blast would reach the tank.
fn faces_near_barrel(tank: &Tank, dir: Dir, battle: &Battle) -> bool {
    let lane = tank.area.ahead(dir, px(FixtureKind::BARREL_BLAST_PX));
    battle.fixtures_of(FixtureKind::Barrel).any(|barrel| barrel.area.overlaps(lane))
}
