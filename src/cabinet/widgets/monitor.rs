//! Shows and sounds a match, wherever its scenes come from.

use crate::cabinet::context::Context;
use crate::gfx::Canvas;
use crate::rules::Game;
use crate::session::{Match, Phase};
use crate::sim::{Event, Scene, Setup};
use crate::store::ScoreTable;
use crate::view::sound::{self, Effect};
use crate::view::{Caption, Hud, View};

#[derive(Default)]
pub struct Monitor {
    pub view: View,
    pub hud: Hud,
    last_tick: u32,
    was_waiting: bool,
    counted: Option<u8>,
}

impl Monitor {
    pub fn caption(&mut self, setup: &Setup, context: &Context) {
        let best = context
            .scores
            .top(&ScoreTable::of(Game::Asteroids, None))
            .first()
            .map(|score| score.points);
        let best_seconds = Some(best.unwrap_or(0));
        self.hud = Hud::new(Caption { best_seconds, ..Caption::new(setup.stage, setup.on_left) });
        self.view.forget();
    }

    pub fn advance(&mut self, scene: &Scene, events: &[Event]) {
        self.view.advance(scene, events);
        self.hud.advance(scene, events);
    }

    pub fn play(&mut self, scene: &Scene, events: &[Event], context: &mut Context) {
        self.advance(scene, events);
        if std::mem::replace(&mut self.last_tick, scene.tick) != scene.tick || !events.is_empty() {
            context.cues.extend(sound::cues(scene, events));
        }
    }

    /// Sounds the start and the end of a get-ready, and each number of a count-in.
    pub fn sound_waits(&mut self, state: &Match, context: &mut Context) {
        let is_waiting = matches!(state.phase(), Phase::GetReady { .. });
        if is_waiting != self.was_waiting {
            context.sound(if is_waiting { Effect::Ready } else { Effect::Go });
        }
        self.was_waiting = is_waiting;
        let number = state.count_in().number();
        if number != self.counted {
            context.sound(if number.is_some() { Effect::Move } else { Effect::Go });
        }
        self.counted = number;
    }

    pub fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, context: &Context) {
        self.view.draw(canvas, scene, context.look());
        self.hud.draw(canvas, scene, context.strings());
    }
}
