//! Adds the music, the effects and the engines into one stereo stream.

use std::sync::Arc;

use super::block::{SILENCE, Stereo, approach, block_seconds};
use super::echo::Echo;
use super::effect::Cue;
use super::engine::{Driving, Engine};
use super::performance::Performance;
use super::piece::{Danger, Piece};
use crate::sim::MAX_PLAYERS;

const MAX_EFFECTS: usize = 24;
/// One that plays, and those that fade out.
const USUAL_TUNES: usize = 4;
const MASTER_GAIN: f32 = 1.3;
/// The mix is untouched up to the knee, and above it is bent to stay under the ceiling.
pub const LIMITER_KNEE: f32 = 0.75;
pub const LIMITER_CEILING: f32 = 0.97;
/// How long a gain takes to go all the way.
const FADE_SECONDS: f32 = 0.12;
/// The music's share of its loudness while a sting plays.
const UNDER_A_STING: f32 = 0.3;

/// What may change on any tick.
#[derive(Clone, Copy, Default)]
pub struct Controls {
    pub music_gain: f32,
    pub effects_gain: f32,
    pub danger: Danger,
    pub driving: [Option<Driving>; MAX_PLAYERS],
}

/// What the music does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Transport {
    /// A piece that is playing or paused carries on.
    Play(Piece),
    Pause,
    #[default]
    Stop,
}

#[derive(Clone, Copy)]
pub enum Sound {
    Effect(Cue),
    Music(Transport),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum TuneState {
    Playing,
    Paused,
    Leaving,
}

struct Tune {
    piece: Piece,
    state: TuneState,
    performance: Performance,
    echo: Echo,
    gain: f32,
}

struct PlayingEffect {
    performance: Performance,
    is_sting: bool,
}

pub struct Mixer {
    sample_rate: f32,
    tunes: Vec<Tune>,
    effects: Vec<PlayingEffect>,
    engines: [Engine; MAX_PLAYERS],
    /// Where the last block ended.
    effects_gain: f32,
}

impl Mixer {
    pub fn new(sample_rate: u32) -> Self {
        Self {
            sample_rate: sample_rate as f32,
            tunes: Vec::with_capacity(USUAL_TUNES),
            effects: Vec::with_capacity(MAX_EFFECTS),
            engines: std::array::from_fn(Engine::of_player),
            effects_gain: 0.0,
        }
    }

    pub fn start(&mut self, sound: Sound) {
        match sound {
            Sound::Effect(cue) => self.start_effect(cue),
            Sound::Music(transport) => self.set_music(transport),
        }
    }

    fn start_effect(&mut self, cue: Cue) {
        if self.effects.len() < MAX_EFFECTS {
            let performance = Performance::once(cue.effect.score(), self.sample_rate, cue.pan)
                .raised(cue.semitones);
            self.effects.push(PlayingEffect { performance, is_sting: cue.effect.is_sting() });
        }
    }

    fn set_music(&mut self, transport: Transport) {
        for tune in self.tunes.iter_mut().filter(|tune| tune.state != TuneState::Leaving) {
            tune.state = match transport {
                Transport::Play(piece) if piece == tune.piece => TuneState::Playing,
                Transport::Pause => TuneState::Paused,
                Transport::Play(_) | Transport::Stop => TuneState::Leaving,
            };
        }
        if let Transport::Play(piece) = transport
            && !self.tunes.iter().any(|tune| tune.state == TuneState::Playing)
        {
            let score = piece.score();
            self.tunes.push(Tune {
                piece,
                state: TuneState::Playing,
                echo: Echo::new(score.step_ms * score.echo_steps as f32, self.sample_rate),
                performance: Performance::looping(Arc::new(score), self.sample_rate),
                gain: 0.0,
            });
        }
    }

    /// However much is playing, no sample reaches full scale.
    pub fn render(&mut self, controls: &Controls) -> Stereo {
        let mut out = Stereo::SILENCE;
        self.add_music(controls, &mut out);
        self.add_effects(controls, &mut out);
        for side in [&mut out.left, &mut out.right] {
            for sample in side {
                *sample = limit(MASTER_GAIN * *sample);
            }
        }
        out
    }

    fn add_music(&mut self, controls: &Controls, out: &mut Stereo) {
        let has_sting = self
            .effects
            .iter()
            .any(|effect| effect.is_sting && effect.performance.has_steps_left());
        let share = if has_sting { UNDER_A_STING } else { 1.0 };
        let fade_step = block_seconds(self.sample_rate) / FADE_SECONDS;
        for tune in &mut self.tunes {
            let is_playing = tune.state == TuneState::Playing;
            if !is_playing && tune.gain == 0.0 {
                continue;
            }
            let mut music = Stereo::SILENCE;
            let mut echoed = SILENCE;
            tune.performance.render(controls.danger, &mut music, &mut echoed);
            tune.echo.render(echoed, &mut music);
            let wanted = if is_playing { share * controls.music_gain } else { 0.0 };
            let gain = approach(tune.gain, wanted, fade_step);
            out.add_ramped(music, tune.gain, gain);
            tune.gain = gain;
        }
        self.tunes.retain(|tune| tune.state != TuneState::Leaving || tune.gain > 0.0);
    }

    fn add_effects(&mut self, controls: &Controls, out: &mut Stereo) {
        let mut effects = Stereo::SILENCE;
        // Only music has an echo.
        let mut unheard = SILENCE;
        for effect in &mut self.effects {
            effect.performance.render(controls.danger, &mut effects, &mut unheard);
        }
        self.effects.retain(|effect| !effect.performance.has_ended());
        for (engine, driving) in self.engines.iter_mut().zip(controls.driving) {
            engine.render(driving, self.sample_rate, &mut effects);
        }
        out.add_ramped(effects, self.effects_gain, controls.effects_gain);
        self.effects_gain = controls.effects_gain;
    }
}

fn limit(sample: f32) -> f32 {
    const ROOM: f32 = LIMITER_CEILING - LIMITER_KNEE;
    let under = sample.abs().min(LIMITER_KNEE);
    let over = sample.abs() - under;
    (under + ROOM * over / (ROOM + over)).copysign(sample)
}
