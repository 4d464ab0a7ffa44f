//! Which sound goes with what, and the chip that plays them. The notes are in `assets/sounds.toml`.

mod notation;
mod synth;

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;
use strum::VariantArray;

use crate::rules::{FIELD_PX, PowerUp, Terrain};
use crate::sim::{Area, Crew, Event, Field, Happening, Outcome, Scene, Ship, px};
use notation::Score;
pub use synth::Performance;

const THRUST_EVERY_TICKS: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    Shot,
    EnemyShot,
    Wall,
    Steel,
    Spent,
    Cancel,
    Dent,
    Explosion,
    BigExplosion,
    Spawn,
    Respawn,
    Appear,
    PowerUp,
    Life,
    Freeze,
    Aim,
    Alarm,
    WindUp,
    Wave,
    Round,
    Ready,
    Go,
    Thrust,
    Crash,
    Win,
    Loss,
    Rewind,
    Move,
    Accept,
    Back,
    Refuse,
    Pause,
    Paint,
    Shutter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Music {
    Title,
    Battle,
    Boss,
    Space,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub effect: Effect,
    /// From -1 on the left to 1 on the right.
    pub pan: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Library {
    effects: HashMap<Effect, Score>,
    music: HashMap<Music, Score>,
}

static LIBRARY: LazyLock<Library> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../assets/sounds.toml")).expect("a test plays every sound")
});

impl Effect {
    pub fn perform(self, sample_rate: u32) -> Performance {
        Performance::once(&LIBRARY.effects[&self], sample_rate)
    }

    pub fn centered(self) -> Cue {
        Cue { effect: self, pan: 0.0 }
    }

    fn at(self, area: Area) -> Cue {
        let [x, _] = area.center();
        let pan = 2.0 * x as f32 / px(FIELD_PX) as f32 - 1.0;
        Cue { effect: self, pan: pan.clamp(-1.0, 1.0) }
    }
}

impl Music {
    /// It never ends.
    pub fn perform(self, sample_rate: u32) -> Performance {
        Performance::looping(&LIBRARY.music[&self], sample_rate)
    }

    pub fn for_scene(scene: &Scene) -> Option<Self> {
        if scene.outcome.is_some() {
            return None;
        }
        let music = match &scene.field {
            Field::Battle(battle) => {
                let has_boss = battle.tanks.iter().any(|tank| tank.crew.is_boss());
                if has_boss { Self::Boss } else { Self::Battle }
            }
            Field::Space(_) => Self::Space,
        };
        Some(music)
    }
}

/// The sounds of one tick of play.
pub fn cues<'a>(scene: &'a Scene, events: &'a [Event]) -> impl Iterator<Item = Cue> + 'a {
    let event_cues = events.iter().filter_map(|event| {
        let effect = effect_of(event.what)?;
        Some(effect.at(event.area))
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
    climbing.map(|ship| Effect::Thrust.at(ship.area))
}

fn effect_of(what: Happening) -> Option<Effect> {
    let effect = match what {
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
        Happening::Blast => Effect::Explosion,
        Happening::Destroyed { .. } | Happening::FlagFell | Happening::BossEnraged => {
            Effect::BigExplosion
        }
        Happening::Entering { crew: Crew::Player(_) } => Effect::Respawn,
        Happening::Entering { crew: Crew::Enemy(_) } => Effect::Spawn,
        Happening::PickupAppeared => Effect::Appear,
        Happening::PickupTaken { kind: PowerUp::Life } | Happening::LifeShared => Effect::Life,
        Happening::PickupTaken { kind: PowerUp::Freeze } => Effect::Freeze,
        Happening::PickupTaken { .. } => Effect::PowerUp,
        Happening::Aiming => Effect::Aim,
        Happening::FlagThreatened | Happening::FieldClosing => Effect::Alarm,
        Happening::BossWindsUp => Effect::WindUp,
        Happening::WaveBegan { .. } | Happening::MoreRocks => Effect::Wave,
        Happening::RoundOver { .. } => Effect::Round,
        Happening::RoundBegan => return None,
        Happening::Crashed { .. } => Effect::Crash,
        Happening::Over(Outcome::Lost(_) | Outcome::Draw) => Effect::Loss,
        Happening::Over(Outcome::Won | Outcome::Winner(_)) => Effect::Win,
    };
    Some(effect)
}

#[cfg(test)]
mod tests {
    use super::*;

    const RATE: u32 = 22_050;
    /// At this rate a minute of music takes no time to play.
    const LOW_RATE: usize = 4000;

    fn peak(samples: impl Iterator<Item = f32>) -> f32 {
        samples.fold(0.0, |peak, sample| peak.max(sample.abs()))
    }

    #[test]
    fn every_effect_is_heard_at_once_and_ends_within_three_seconds() {
        for effect in Effect::VARIANTS {
            let samples: Vec<f32> = effect.perform(RATE).take(4 * RATE as usize).collect();
            assert!(samples.len() < 3 * RATE as usize, "{effect:?} goes on too long");
            let first_10_ms = samples.iter().copied().take(RATE as usize / 100);
            assert!(peak(first_10_ms) > 0.01, "{effect:?} starts late");
            assert!(peak(samples.into_iter()) < 0.9, "{effect:?} is too loud");
        }
    }

    #[test]
    fn music_loops_with_its_tracks_in_step() {
        for music in Music::VARIANTS {
            let lengths: Vec<u32> =
                LIBRARY.music[music].tracks.iter().map(|track| track.steps()).collect();
            let longest = *lengths.iter().max().unwrap();
            assert!(
                lengths.iter().all(|length| longest.is_multiple_of(*length)),
                "{music:?}: {lengths:?}"
            );
            let samples = music.perform(LOW_RATE as u32);
            let after_a_minute = samples.skip(60 * LOW_RATE).take(LOW_RATE);
            assert!((0.05..0.9).contains(&peak(after_a_minute)), "{music:?}");
        }
    }

    #[test]
    fn sounds_are_panned_to_where_they_happen() {
        let pan = |x| Effect::Shot.at(Area::square([x, 0], 20)).pan;
        assert!(pan(0) < -0.9);
        assert_eq!(pan(250), 0.0);
        assert!(pan(500) > 0.9);
    }
}
