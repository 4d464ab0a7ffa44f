//! Which effect goes with which event, and where it is heard.

use super::effect::{Cue, Effect};
use crate::rules::{FIELD_PX, PowerUp, Special, Terrain};
use crate::sim::{Area, Crew, Event, Field, Happening, Outcome, Scene, Ship, px};

const THRUST_EVERY_TICKS: u32 = 6;

/// From -1 at the left edge to 1 at the right.
pub fn pan_of(area: Area) -> f32 {
    let [x, _] = area.center();
    let pan = 2.0 * x as f32 / px(FIELD_PX) as f32 - 1.0;
    pan.clamp(-1.0, 1.0)
}

/// The sounds of one tick of play.
pub fn cues<'a>(scene: &'a Scene, events: &'a [Event]) -> impl Iterator<Item = Cue> + 'a {
    let is_boss_entering = events.iter().any(|event| effect_of(event.what) == Some(Effect::Boss));
    let event_cues = events.iter().filter_map(move |event| {
        let effect = effect_of(event.what)?;
        // A boss often leads a wave, and one sting is enough.
        if effect == Effect::Wave && is_boss_entering {
            return None;
        }
        Some(Cue { effect, pan: pan_of(event.area), semitones: rise_of(event.what) })
    });
    event_cues.chain(thrust_cues(scene))
}

/// A ship is heard again and again while it climbs.
fn thrust_cues(scene: &Scene) -> impl Iterator<Item = Cue> {
    let is_due = scene.outcome.is_none() && scene.tick.is_multiple_of(THRUST_EVERY_TICKS);
    let ships: &[Ship] = match &scene.field {
        Field::Space(space) if is_due => &space.ships,
        Field::Space(_) | Field::Battle(_) => &[],
    };
    let climbing = ships.iter().filter(|ship| ship.heading[1] < 0);
    climbing.map(|ship| Cue { pan: pan_of(ship.area), ..Effect::Thrust.centered() })
}

/// Notes climb a major scale as the scrap meter fills, and as a combo grows.
fn rise_of(what: Happening) -> u8 {
    const SCALE: [u8; 15] = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19, 21, 23, 24];
    let step = match what {
        Happening::ScrapTaken { held } => held.saturating_sub(1),
        Happening::Combo { count } => count.saturating_sub(2),
        _ => 0,
    };
    SCALE[usize::from(step).min(SCALE.len() - 1)]
}

fn effect_of(what: Happening) -> Option<Effect> {
    let effect = match what {
        Happening::Special { special, .. } => match special {
            Special::Dash => Effect::Dash,
            Special::Mine => Effect::Mine,
            Special::Spread => Effect::Spread,
            Special::Flamer => Effect::Flamer,
            Special::Rail => Effect::Rail,
        },
        Happening::NotReady => Effect::Refuse,
        Happening::CrateTaken { .. } => Effect::Crate,
        Happening::ScrapTaken { .. } => Effect::Scrap,
        Happening::ScrapShed => Effect::Shed,
        Happening::Grew { .. } => Effect::Grow,
        Happening::Burst { .. } | Happening::WreckGone { is_smashed: true } => Effect::Wall,
        Happening::Dented { crew: Crew::Player(_) } | Happening::Struck { is_ours: true } => {
            Effect::Hurt
        }
        Happening::Struck { is_ours: false } | Happening::Stunned => Effect::Dent,
        Happening::Combo { .. } => Effect::Combo,
        Happening::FeatDone | Happening::ExitOpened => Effect::Feat,
        Happening::FuseLit => Effect::Fuse,
        Happening::Ignited => Effect::Ignite,
        Happening::Kicked { .. } => Effect::Kick,
        Happening::Sank => Effect::Splash,
        Happening::Razed { .. } => Effect::BigExplosion,
        Happening::Switched => Effect::Lever,
        Happening::Moved => Effect::Winch,
        Happening::Slammed => Effect::Slam,
        Happening::Warped => Effect::Warp,
        Happening::Turned => Effect::Glint,
        Happening::Cracked => Effect::Crack,
        Happening::Flooded => Effect::Splash,
        Happening::Rebuilt => Effect::Appear,
        Happening::ScrapStolen => Effect::Shed,
        Happening::TrapLaid => Effect::Mine,
        Happening::Welding => Effect::Weld,
        Happening::Leapt => Effect::Dash,
        Happening::Beam { .. } => Effect::Glint,
        Happening::ConvoyMovesOn => Effect::Horn,
        Happening::Trick { .. } | Happening::WreckGone { is_smashed: false } => return None,
        Happening::Shot { crew: Crew::Player(_), .. } => Effect::Shot,
        Happening::Shot { crew: Crew::Enemy(_), .. } => Effect::EnemyShot,
        Happening::WallBroken { terrain: Terrain::Steel, .. } | Happening::Dented { .. } => {
            Effect::Dent
        }
        Happening::WallBroken { .. } => Effect::Wall,
        Happening::Ricochet { .. } => Effect::Steel,
        Happening::Spent => Effect::Spent,
        Happening::ShellsCancelled => Effect::Cancel,
        Happening::Destroyed { crew: Crew::Enemy(kind), .. } if !kind.is_boss() => {
            Effect::Explosion
        }
        Happening::Destroyed { crew: Crew::Enemy(_), .. } => Effect::Doom,
        Happening::Blast => Effect::Blast,
        Happening::Destroyed { .. } | Happening::FlagFell | Happening::BossEnraged => {
            Effect::BigExplosion
        }
        Happening::Entering { crew: Crew::Player(_) } => Effect::Respawn,
        Happening::Entering { crew } if crew.is_boss() => Effect::Boss,
        Happening::Entering { crew: Crew::Enemy(_) } => Effect::Spawn,
        Happening::PickupAppeared => Effect::Appear,
        Happening::PickupTaken { kind: PowerUp::Life } | Happening::LifeShared => Effect::Life,
        Happening::PickupTaken { kind: PowerUp::Freeze } => Effect::Freeze,
        Happening::PickupTaken { .. } => Effect::PowerUp,
        Happening::Aiming => Effect::Aim,
        Happening::FlagThreatened | Happening::FieldClosing => Effect::Alarm,
        Happening::BossWindsUp => Effect::WindUp,
        Happening::WaveBegan { .. } => Effect::Wave,
        Happening::MoreRocks => Effect::Rocks,
        Happening::RoundOver { .. } => Effect::Round,
        Happening::RoundBegan | Happening::PerkActed { .. } => return None,
        Happening::ArenaCleared => Effect::Win,
        Happening::PerkTaken { .. } => Effect::Perk,
        Happening::Flare { .. } => Effect::Flare,
        Happening::Lightning { .. } => Effect::Zap,
        Happening::Crashed { .. } => Effect::Crash,
        Happening::Over(Outcome::Lost(_) | Outcome::Draw) => Effect::Loss,
        Happening::Over(Outcome::Won | Outcome::Winner(_)) => Effect::Win,
    };
    Some(effect)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sounds_are_panned_to_where_they_happen() {
        let pan = |x| pan_of(Area::square([x, 0], 20));
        assert!(pan(0) < -0.9);
        assert_eq!(pan(250), 0.0);
        assert!(pan(500) > 0.9);
    }
}
