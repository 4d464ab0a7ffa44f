//! The short sounds. Their notes are in `assets/sounds.toml`.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use serde::Deserialize;
use strum::VariantArray;

use super::score::Score;
use super::sheet::EffectSheet;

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
    Boss,
    Dash,
    Mine,
    Spread,
    Flamer,
    Rail,
    Crate,
    Scrap,
    Shed,
    Grow,
    Hurt,
    Combo,
    Feat,
    Fuse,
    Ignite,
    Kick,
    Splash,
    Blast,
    Horn,
    Lever,
    Winch,
    Slam,
    Warp,
    Glint,
    Crack,
    Weld,
    Doom,
    Perk,
    Flare,
    Zap,
    Rocks,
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub effect: Effect,
    /// From -1 on the left to 1 on the right.
    pub pan: f32,
    /// Above the written notes.
    pub semitones: u8,
}

static SCORES: LazyLock<HashMap<Effect, Arc<Score>>> = LazyLock::new(|| {
    let text = include_str!("../../../assets/sounds.toml");
    let sheets: HashMap<Effect, EffectSheet> = toml::from_str(text).expect("a test reads it");
    let score = |sheet| Score::of_effect(sheet).expect("a test plays every effect");
    sheets.iter().map(|(effect, sheet)| (*effect, Arc::new(score(sheet)))).collect()
});

impl Effect {
    pub fn centered(self) -> Cue {
        Cue { effect: self, pan: 0.0, semitones: 0 }
    }

    /// A sting is a tune with a key of its own, so the music makes way for it.
    pub(super) fn is_sting(self) -> bool {
        matches!(self, Self::Ready | Self::Win | Self::Loss | Self::Wave | Self::Boss | Self::Life)
    }

    pub(super) fn score(self) -> Arc<Score> {
        Arc::clone(&SCORES[&self])
    }
}
