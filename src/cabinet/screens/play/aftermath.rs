//! What follows a match: its results, and the way to the next one.

use super::{Play, rewinding};
use crate::cabinet::screens::ending::Ending;
use crate::cabinet::screens::prelude::*;
use crate::cabinet::widgets::match_view::podium_of;
use crate::session::{MatchSource, scoring};
use crate::store::{ScoreTable, seeds};

const DEFEATS_TO_SKIP: u8 = 3;

impl Play {
    pub(super) fn has_won(&self) -> bool {
        let Some(outcome) = self.source.settled().world().outcome() else { return false };
        scoring::have_humans_won(outcome, self.source.setup().roster, self.source.drivers())
    }

    fn has_won_campaign(&self) -> bool {
        self.has_won() && self.source.setup().is_last_stage()
    }

    /// The ending needs no peer, who may well have gone to see it first.
    fn may_go_on(&self) -> bool {
        self.source.failure().is_none() || self.has_won_campaign()
    }

    pub(super) fn show_results(&mut self, context: &mut Context) {
        if self.is_over() && self.keeping.results.is_none() {
            self.keeping.conclude(&self.source, !self.is_test, context);
            self.update_podium(context);
            if let Some(slow_motion) = &mut self.slow_motion {
                slow_motion.cut_short();
            }
        }
    }

    pub(super) fn update_podium(&mut self, context: &Context) {
        let setup = self.source.setup();
        let table = ScoreTable::for_match(setup);
        self.match_view.hud.set_podium(podium_of(&table, context));
    }

    /// Puts the match on record, however far it got.
    pub(super) fn wrap_up(&mut self, context: &mut Context) {
        self.show_results(context);
        if let Some(saver) = &mut self.keeping.run_saver {
            saver.save(self.source.setup(), self.source.settled().world(), context);
        }
        if !self.is_test {
            self.keeping.finish(context);
        }
    }

    pub(super) fn leave(&mut self, context: &mut Context) -> Nav {
        self.wrap_up(context);
        back(context)
    }

    /// To the ending, the next stage or a rematch.
    pub(super) fn go_on(&mut self, context: &mut Context) -> Nav {
        context.sound(Effect::Accept);
        if self.has_won_campaign() {
            self.wrap_up(context);
            return Nav::replace(Ending::new(self.source.setup().difficulty));
        }
        if let MatchSource::Online(online) = &mut self.source {
            online.go_on();
            return Nav::Stay;
        }
        self.wrap_up(context);
        let setup = self.source.setup();
        let next = setup.next_stage(self.source.settled().world());
        let mut next = next.unwrap_or_else(|| setup.rematch());
        if next.game() == Game::Gauntlet {
            // The seed after a day's is the next day's.
            next.seed = seeds::shortened(context.seed());
        }
        if self.is_test {
            return Nav::replace(Self::test(next, self.source.drivers(), context));
        }
        let defeats =
            if self.has_won() { 0 } else { self.defeats.saturating_add(self.is_over().into()) };
        let joined = self.joined.clone();
        let play = Self { defeats, joined, ..Self::local(next, self.source.drivers(), context) };
        if play.may_skip() {
            context.notify(Text::MaySkip, &[]);
        }
        Nav::replace(play)
    }

    pub(super) fn may_skip(&self) -> bool {
        self.defeats >= DEFEATS_TO_SKIP && self.source.setup().skipped().is_some()
    }

    pub(super) fn skip(&mut self, context: &mut Context) -> Nav {
        let Some(next) = self.source.setup().skipped() else { return Nav::Stay };
        context.sound(Effect::Accept);
        self.wrap_up(context);
        Nav::replace(Self::local(next, self.source.drivers(), context))
    }

    /// Such results are never skipped by a quick retry.
    pub(super) fn shows_more_than_a_tally(&self) -> bool {
        matches!(self.source.setup().game(), Game::Gauntlet | Game::Party)
    }

    pub(super) fn handle_on_results(&mut self, action: Action, context: &mut Context) -> Nav {
        let Some(results) = &mut self.keeping.results else { return Nav::Stay };
        if !results.admits(action, context) {
            return Nav::Stay;
        }
        match action {
            Action::Back => return self.leave(context),
            Action::Confirm if self.may_go_on() => return self.go_on(context),
            Action::Alternate => self.keeping.keep_replay(context),
            Action::Browse(_) | Action::Type(_) => self.keeping.sign(action, context),
            Action::Confirm
            | Action::Editor(_)
            | Action::OtherKey(_)
            | Action::Seat(_)
            | Action::Interrupt => {}
        }
        Nav::Stay
    }

    pub(super) fn results_hints(&self, context: &Context) -> Hints {
        let mut shown = Hints::new();
        if self.may_go_on() {
            let label = match self.source.setup().stage {
                Some(_) if self.has_won() => Text::Continue,
                Some(_) => Text::Retry,
                None if self.source.setup().game() == Game::Gauntlet => Text::NewRun,
                None => Text::Rematch,
            };
            shown.push(hints::action(Action::Confirm, label));
        }
        if self.may_rewind() {
            shown.push(rewinding::hint(context));
        }
        if self.keeping.may_keep_replay() {
            shown.push(hints::action(Action::Alternate, Text::KeepReplay));
        }
        shown.push(hints::BACK);
        shown
    }
}
