//! The one match screen, for a match on this machine or with another.

mod commands;
mod dialog;
mod keeping;
pub mod online;
mod rewinding;

use arrayvec::ArrayVec;

use super::ending::Ending;
use super::how_to_play::HowToPlay;
use super::options::Options;
use super::prelude::*;
use crate::cabinet::input::editing::{EditorAction, EditorCommand};
use crate::cabinet::widgets::banners;
use crate::cabinet::widgets::key_help::{self, Abilities, Buttons};
use crate::cabinet::widgets::match_view::{MatchView, caption_of, podium_of};
use crate::cabinet::widgets::results;
use crate::session::net::OnlineMatch;
use crate::session::{Drivers, LocalMatch, MatchSource, scoring};
use crate::sim::{MAX_PLAYERS, Player, Setup};
use crate::store::ScoreTable;
use crate::view::{Hud, Rumble};
use dialog::{Dialog, Item};
use keeping::Keeping;
use rewinding::Rewinding;

const DEFEATS_TO_SKIP: u8 = 3;

pub struct Play {
    source: MatchSource,
    match_view: MatchView,
    keeping: Keeping,
    /// Up while the match is paused or has lost its peer, unless the results are.
    dialog: Option<Dialog>,
    rewinding: Rewinding,
    /// A test from the editor counts for nothing, and is not recorded.
    is_test: bool,
    /// How often this stage has just been lost.
    defeats: u8,
}

impl Play {
    pub fn local(mut setup: Setup, drivers: Drivers, context: &mut Context) -> Self {
        if drivers.humans(setup.roster).count() > 1 {
            setup = setup.with_on_left(context.settings.keys.player_on_left());
        }
        Self::recorded(MatchSource::Local(LocalMatch::new(setup, drivers)), context)
    }

    pub fn online(online: OnlineMatch, context: &mut Context) -> Self {
        Self::recorded(MatchSource::Online(online), context)
    }

    pub fn test(setup: Setup, drivers: Drivers, context: &Context) -> Self {
        let source = MatchSource::Local(LocalMatch::new(setup, drivers));
        Self { is_test: true, ..Self::new(source, Keeping::default(), context) }
    }

    fn recorded(source: MatchSource, context: &mut Context) -> Self {
        let keeping = Keeping::start(source.setup(), source.scene(), context);
        Self::new(source, keeping, context)
    }

    fn new(source: MatchSource, keeping: Keeping, context: &Context) -> Self {
        Self {
            match_view: MatchView::new(caption_of(source.setup(), source.drivers(), context)),
            source,
            keeping,
            dialog: None,
            rewinding: Rewinding::default(),
            is_test: false,
            defeats: 0,
        }
    }

    fn caption(&mut self, context: &Context) {
        self.match_view.hud =
            Hud::new(caption_of(self.source.setup(), self.source.drivers(), context));
        self.match_view.forget();
    }

    fn humans(&self) -> ArrayVec<Player, MAX_PLAYERS> {
        self.source.drivers().humans(self.source.setup().roster).collect()
    }

    fn is_over(&self) -> bool {
        self.source.settled().world().outcome().is_some()
    }

    fn has_won(&self) -> bool {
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

    fn is_online(&self) -> bool {
        matches!(self.source, MatchSource::Online(_))
    }

    fn is_still(&self) -> bool {
        !self.is_online() && self.source.present().is_paused()
    }

    fn show_results(&mut self, context: &mut Context) {
        if self.is_over() && self.keeping.results.is_none() {
            self.keeping.conclude(&self.source, !self.is_test, context);
            self.update_podium(context);
        }
    }

    fn update_podium(&mut self, context: &Context) {
        let setup = self.source.setup();
        let table = ScoreTable::of(setup.game(), setup.map.as_deref());
        self.match_view.hud.set_podium(podium_of(&table, context));
    }

    /// Puts the match on record, however far it got.
    fn wrap_up(&mut self, context: &mut Context) {
        self.show_results(context);
        if !self.is_test {
            self.keeping.finish(context);
        }
    }

    fn leave(&mut self, context: &mut Context) -> Nav {
        self.wrap_up(context);
        back(context)
    }

    /// To the ending, the next stage or a rematch.
    fn go_on(&mut self, context: &mut Context) -> Nav {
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
        let next = next.unwrap_or_else(|| setup.rematch());
        if self.is_test {
            return Nav::replace(Self::test(next, self.source.drivers(), context));
        }
        let defeats =
            if self.has_won() { 0 } else { self.defeats.saturating_add(self.is_over().into()) };
        let play = Self { defeats, ..Self::local(next, self.source.drivers(), context) };
        if play.may_skip() {
            context.notify(Text::MaySkip, &[]);
        }
        Nav::replace(play)
    }

    fn may_skip(&self) -> bool {
        self.defeats >= DEFEATS_TO_SKIP && self.source.setup().skipped().is_some()
    }

    fn skip(&mut self, context: &mut Context) -> Nav {
        let Some(next) = self.source.setup().skipped() else { return Nav::Stay };
        context.sound(Effect::Accept);
        self.wrap_up(context);
        Nav::replace(Self::local(next, self.source.drivers(), context))
    }

    fn toggle_pause(&mut self, context: &mut Context) {
        let is_resuming = self.source.present().is_paused();
        context.sound(if is_resuming { Effect::Accept } else { Effect::Pause });
        self.source.toggle_pause();
    }

    fn handle_in_play(&mut self, action: Action, context: &mut Context) -> Nav {
        let is_connecting =
            matches!(&self.source, MatchSource::Online(online) if !online.is_running());
        match action {
            Action::Back if self.is_test || is_connecting => return self.leave(context),
            Action::Back if self.is_over() => self.show_results(context),
            Action::Back => self.toggle_pause(context),
            Action::Confirm if self.is_over() && !self.has_won() && !self.is_online() => {
                return self.go_on(context);
            }
            // A peer is not held up just because another window was clicked.
            Action::Interrupt if self.is_online() && !context.controls.used_pad_last => {}
            Action::Interrupt if !self.is_over() => self.toggle_pause(context),
            Action::Interrupt
            | Action::Confirm
            | Action::Alternate
            | Action::Browse(_)
            | Action::Type(_)
            | Action::Editor(_)
            | Action::OtherKey(_) => {}
        }
        Nav::Stay
    }

    fn pick(&mut self, item: Item, context: &mut Context) -> Nav {
        match item {
            Item::Resume => self.toggle_pause(context),
            Item::Restart => return self.go_on(context),
            Item::Skip => return self.skip(context),
            Item::HowToPlay => return HowToPlay::open(self.source.setup().game(), context),
            Item::Settings => return Nav::push(Options::default()),
            Item::GoOnWithBot => {
                self.source.replace_peer_with_bot();
                self.caption(context);
            }
            Item::Quit => return self.leave(context),
        }
        Nav::Stay
    }

    fn handle_on_results(&mut self, action: Action, context: &mut Context) -> Nav {
        let Some(results) = &mut self.keeping.results else { return Nav::Stay };
        if !results.admits(action, context) {
            return Nav::Stay;
        }
        match action {
            Action::Back => return self.leave(context),
            Action::Confirm if self.may_go_on() => return self.go_on(context),
            Action::Alternate => self.keeping.keep_replay(context),
            Action::Browse(_) | Action::Type(_) => self.keeping.sign(action, context),
            Action::Confirm | Action::Editor(_) | Action::OtherKey(_) | Action::Interrupt => {}
        }
        Nav::Stay
    }

    fn step(&mut self, context: &mut Context) {
        let pressed = commands::of_humans(&self.humans(), &self.source, context);
        let mut has_new_match = false;
        self.source.step(pressed, |settled| {
            // Online, one match follows another on the same screen.
            if settled.scene.tick == 0 {
                self.keeping.finish(context);
                self.keeping = Keeping::start(settled.setup, settled.scene, context);
                has_new_match = true;
            } else {
                self.keeping.record(settled.scene, settled.events);
            }
        });
        if has_new_match {
            self.caption(context);
        }
        if self.source.failure().is_some() {
            context.sound(Effect::Refuse);
        }
        let present = self.source.present();
        if !present.is_paused() {
            self.match_view.advance_with_sound(self.source.scene(), self.source.events(), context);
            self.match_view.sound_waits(present, context);
            self.rumble(context);
        }
    }

    /// The first person here has the first pad, and so on.
    fn rumble(&self, context: &mut Context) {
        if context.settings.reduced_motion {
            return;
        }
        for (rumble, human) in context.rumbles.iter_mut().zip(self.humans()) {
            *rumble = Rumble::of(self.source.events(), human);
        }
    }

    /// The match may have been paused, resumed or cut off, here or by the peer.
    fn update_dialog(&mut self) {
        let wanted = if self.keeping.results.is_some() {
            None
        } else {
            Dialog::kind_for(&self.source, self.may_skip())
        };
        if self.dialog.as_ref().map(Dialog::kind) != wanted {
            self.dialog = wanted.map(Dialog::new);
        }
    }

    fn name(&self) -> &'static str {
        let has_results = self.keeping.results.is_some();
        match self.source {
            MatchSource::Local(_) if has_results => "results",
            MatchSource::Local(_) if self.dialog.is_some() => "paused",
            MatchSource::Local(_) => "playing",
            MatchSource::Online(_) if self.source.failure().is_some() => "disconnected",
            MatchSource::Online(_) if has_results => "online results",
            MatchSource::Online(_) if self.dialog.is_some() => "online paused",
            MatchSource::Online(_) => "online",
        }
    }

    fn results_hints(&self, context: &Context) -> Hints {
        let mut shown = Hints::new();
        if self.may_go_on() {
            let label = match self.source.setup().stage {
                Some(_) if self.has_won() => Text::Continue,
                Some(_) => Text::Retry,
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

impl Screen for Play {
    fn needs(&self) -> Needs {
        let needs = Needs {
            music: None,
            // A direction still held from the match must not spin the initials, or a peer's menu.
            repeats: if self.is_still() { Repeats::AllThatCan } else { Repeats::Nothing },
            is_still: self.is_still(),
            must_keep_running: self.is_online() && self.source.failure().is_none(),
            ..Needs::menu(self.name())
        };
        if let Some(results) = &self.keeping.results {
            return Needs { scheme: results.scheme(), ..needs };
        }
        if let Some(dialog) = &self.dialog {
            return Needs { scheme: dialog.scheme(), ..needs };
        }
        let scene = self.source.scene();
        let music = if self.rewinding.is_running() { None } else { Music::for_scene(scene) };
        Needs { scheme: Scheme::Match, music, ..needs.bare() }
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Nav {
        if self.is_test && action == Action::Editor(EditorAction::Run(EditorCommand::PlayTest)) {
            return self.leave(context);
        }
        let nav = if self.keeping.results.is_some() {
            self.handle_on_results(action, context)
        } else if let Some(dialog) = &mut self.dialog {
            match dialog.handle(action, context) {
                Some(item) => self.pick(item, context),
                None => Nav::Stay,
            }
        } else {
            self.handle_in_play(action, context)
        };
        self.update_dialog();
        nav
    }

    fn tick(&mut self, context: &mut Context) -> Nav {
        if let Some(dialog) = &mut self.dialog {
            dialog.tick();
        }
        if let Some(results) = &mut self.keeping.results {
            results.tick();
        }
        if self.is_still() || self.rewind(context) {
            return Nav::Stay;
        }
        if self.source.is_step_due(context.settings.speed()) {
            self.step(context);
        }
        let has_failed = self.source.failure().is_some();
        let has_beaten_boss = self.source.setup().ends_region() && self.has_won();
        if has_failed || results::are_due(self.source.settled().phase(), has_beaten_boss, context) {
            self.show_results(context);
        }
        self.update_dialog();
        Nav::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let source = &self.source;
        let abilities = Abilities {
            buttons: Buttons::of(source.setup().game()),
            may_rewind: !self.is_online(),
        };
        let keys = key_help::for_match(&self.humans(), abilities, context);
        self.match_view.draw(canvas, source.scene(), keys, context);
        if let Some(results) = &self.keeping.results {
            results.draw(canvas, context);
        } else if let Some(dialog) = &self.dialog {
            dialog.draw(canvas, context);
        } else if self.rewinding.is_shown()
            && let MatchSource::Local(local) = source
        {
            self.rewinding.draw(canvas, local, context);
        } else if source.present().count_in().number().is_some() {
            widgets::count_in::draw(canvas, source.present().count_in());
        } else {
            banners::draw(canvas, source, &self.humans(), context);
        }
        if let MatchSource::Online(online) = source {
            online::draw_status(canvas, online, self.keeping.results.is_some(), context);
        }
    }

    fn hints(&self, context: &Context) -> Hints {
        match &self.dialog {
            Some(dialog) => dialog.hints(),
            None => self.results_hints(context),
        }
    }

    fn may_close(&mut self, context: &mut Context) -> bool {
        self.wrap_up(context);
        true
    }
}
