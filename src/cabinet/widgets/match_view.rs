//! Shows and sounds a match, wherever its scenes come from.

use crate::cabinet::context::Context;
use crate::gfx::Canvas;
use crate::session::{Drivers, Match, Phase};
use crate::sim::{Event, PerPlayer, Scene, Setup};
use crate::store::{Score, ScoreTable};
use crate::view::sound::{self, Effect};
use crate::view::{Caption, Hud, KeyHelp, TopScore, View};

pub struct MatchView {
    pub view: View,
    pub hud: Hud,
    last_tick: u32,
    was_waiting: bool,
    last_count: Option<u8>,
}

pub fn podium_of(table: &ScoreTable, context: &Context) -> Vec<TopScore> {
    let top_score =
        |score: &Score| TopScore { initials: score.initials.to_string(), points: score.points };
    context.scores.top(table).iter().map(top_score).collect()
}

pub fn caption_of(setup: &Setup, drivers: Drivers, context: &Context) -> Caption {
    let table = ScoreTable::for_match(setup);
    Caption {
        game: setup.game(),
        map_name: setup.map.as_ref().map(|map| map.name.clone()),
        stage: setup.stage,
        on_left: setup.on_left,
        podium: Some(podium_of(&table, context)),
        is_bot: PerPlayer::from_fn(|player| drivers[player].is_bot()),
    }
}

impl MatchView {
    pub fn new(caption: Caption) -> Self {
        Self {
            view: View::default(),
            hud: Hud::new(caption),
            last_tick: 0,
            was_waiting: false,
            last_count: None,
        }
    }

    /// The match has jumped to another moment.
    pub fn forget(&mut self) {
        self.view.forget();
        self.hud.forget();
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
        let is_waiting = matches!(state.phase(), Phase::GetReady { .. } | Phase::Briefing { .. });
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

    pub fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, keys: KeyHelp, context: &Context) {
        self.view.draw(canvas, scene, context.look());
        self.hud.draw(canvas, scene, context.frame, keys, context.strings());
    }
}
