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
pub struct MatchView {
    pub view: View,
    pub hud: Hud,
    last_tick: u32,
    was_waiting: bool,
    last_count: Option<u8>,
}

impl MatchView {
    pub fn caption(&mut self, setup: &Setup, context: &Context) {
        let top_flights = context.scores.top(&ScoreTable::of(Game::Asteroids, None));
        let best_seconds = Some(top_flights.first().map_or(0, |score| score.points));
        self.hud = Hud::new(Caption { best_seconds, ..Caption::new(setup.stage, setup.on_left) });
        self.view.forget();
    }

    pub fn advance(&mut self, scene: &Scene, events: &[Event]) {
        self.view.advance(scene, events);
        self.hud.advance(scene, events);
    }

    pub fn advance_with_sound(&mut self, scene: &Scene, events: &[Event], context: &mut Context) {
        self.advance(scene, events);
        if scene.tick != self.last_tick || !events.is_empty() {
            context.cues.extend(sound::cues(scene, events));
        }
        self.last_tick = scene.tick;
    }

    /// Sounds the start and the end of a get-ready, and each number of a count-in.
    pub fn sound_waits(&mut self, state: &Match, context: &mut Context) {
        let is_waiting = matches!(state.phase(), Phase::GetReady { .. });
        if is_waiting != self.was_waiting {
            context.sound(if is_waiting { Effect::Ready } else { Effect::Go });
        }
        self.was_waiting = is_waiting;
        let number = state.count_in().number();
        if number != self.last_count {
            context.sound(if number.is_some() { Effect::Move } else { Effect::Go });
        }
        self.last_count = number;
    }

    pub fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, context: &Context) {
        self.view.draw(canvas, scene, context.look());
        self.hud.draw(canvas, scene, context.strings());
    }
}
