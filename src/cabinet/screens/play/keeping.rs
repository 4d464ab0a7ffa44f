//! What is kept of one match: its replay, its medals, its score and, of a run, how far it got.

use super::saving::RunSaver;
use crate::cabinet::context::Context;
use crate::cabinet::input::Action;
use crate::cabinet::recording::{self, Recording};
use crate::cabinet::widgets::results::{Placing, Results};
use crate::session::{MatchSource, Settled, scoring};
use crate::sim::{Scene, Setup};
use crate::store::{Marks, Score, ScoreTable, StageResult};

#[derive(Default)]
pub struct Keeping {
    recording: Option<Recording>,
    top_score: Option<TopScore>,
    pub run_saver: Option<RunSaver>,
    pub results: Option<Results>,
}

/// A top-ten score that awaits its initials. It is saved already, under the last ones used.
struct TopScore {
    table: ScoreTable,
    saved: Score,
}

impl Keeping {
    pub fn start(setup: &Setup, opening: &Scene, has_bot: bool, context: &mut Context) -> Self {
        Self {
            recording: Recording::start(setup, opening, context),
            run_saver: opening.run().map(|_| RunSaver::new(context.seed() as u32, has_bot)),
            ..Self::default()
        }
    }

    pub fn record(&mut self, settled: &Settled, context: &mut Context) {
        if let Some(recording) = &mut self.recording {
            recording.push(settled.scene, settled.events);
        }
        if let Some(saver) = &mut self.run_saver {
            saver.follow(settled, context);
        }
    }

    /// The match is over. If it `counts`, its score and medals are saved at once.
    pub fn conclude(&mut self, source: &MatchSource, counts: bool, context: &mut Context) {
        // No score may point to a replay that was not written.
        if let Some(recording) = &mut self.recording
            && !recording.flush(context)
        {
            self.recording = None;
        }
        let setup = source.setup();
        let world = source.settled().world();
        let Some(outcome) = world.outcome() else { return };
        let mut results = Results::new(setup, world, outcome, source.drivers(), context.strings());
        if let Some(saver) = &self.run_saver {
            results.announce_unlocked(&saver.unlocked);
        }
        if counts && setup.game().has_scores() {
            let points = scoring::points(setup, &world.records(), source.drivers());
            results.medals = scoring::medals(setup, world, source.drivers());
            if let Some(stage) = setup.stage
                && let Some(medals) = results.medals
            {
                let result = StageResult { best: points, medals };
                context.progress.update(|progress| progress.add(setup.difficulty, stage, result));
            }
            results.placing = self.enter_score(setup, points, source.marks(), context);
        }
        self.results = Some(results);
    }

    /// None unless it is among the top ten.
    fn enter_score(
        &mut self,
        setup: &Setup,
        points: u32,
        marks: Marks,
        context: &mut Context,
    ) -> Option<Placing> {
        let table = ScoreTable::for_match(setup);
        context.scores.place_for(&table, points)?;
        let initials = context.scores.last_initials;
        let saved = Score { initials, points, marks, replay: self.replay_name() };
        let place = context.scores.update(|scores| scores.add_for_now(&table, saved.clone()))?;
        self.top_score = Some(TopScore { table, saved });
        Some(Placing::new(place, points, initials))
    }

    fn replay_name(&self) -> Option<String> {
        Some(self.recording.as_ref()?.file.name())
    }

    pub fn sign(&mut self, action: Action, context: &mut Context) {
        if let Some(results) = &mut self.results {
            results.sign(action, context);
        }
    }

    /// The match goes on after all.
    pub fn withdraw(&mut self, context: &mut Context) {
        self.results = None;
        if let Some(TopScore { table, saved }) = self.top_score.take() {
            context.scores.update(|scores| scores.withdraw(&table, &saved));
        }
    }

    pub fn may_keep_replay(&self) -> bool {
        self.recording.as_ref().is_some_and(|recording| !recording.file.is_kept)
    }

    pub fn keep_replay(&mut self, context: &mut Context) {
        if let Some(recording) = &mut self.recording {
            recording::keep(&mut recording.file, context);
        }
    }

    /// Signs the score with the initials as they now stand, and closes the replay.
    pub fn finish(&mut self, context: &mut Context) {
        if let Some(TopScore { table, saved }) = self.top_score.take()
            && let Some(initials) = self.results.as_ref().and_then(Results::initials)
        {
            let signed = Score { initials, replay: self.replay_name(), ..saved };
            context.scores.update(|scores| {
                scores.withdraw(&table, &saved);
                scores.add(&table, signed)
            });
        }
        if let Some(recording) = self.recording.take() {
            recording.finish(context);
        }
        recording::prune(context);
    }
}
