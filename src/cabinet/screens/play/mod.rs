//! The one match screen, for a match on this machine or with another.

mod aftermath;
mod commands;
mod dialog;
mod keeping;
pub mod online;
mod rewinding;
mod saving;
mod slow_motion;

use super::how_to_play::HowToPlay;
use super::options::Options;
use super::perk_list::PerkList;
use super::prelude::*;
use crate::cabinet::input::editing::{EditorAction, EditorCommand};
use crate::cabinet::input::{Controller, Joined, Seating};
use crate::cabinet::widgets::banners;
use crate::cabinet::widgets::key_help::{self, Abilities, Buttons};
use crate::cabinet::widgets::match_view::{MatchView, caption_of};
use crate::cabinet::widgets::results;
use crate::session::net::OnlineMatch;
use crate::session::{Drivers, LocalMatch, MatchSource};
use crate::sim::{Dir, Player, Setup};
use crate::store::SavedRun;
use crate::view::{Hud, Rumble, press_at};
use dialog::{Dialog, Item};
use keeping::Keeping;
use rewinding::Rewinding;
use saving::RunSaver;
use slow_motion::SlowMotion;

pub struct Play {
    source: MatchSource,
    match_view: MatchView,
    keeping: Keeping,
    /// Up while the match is paused or has lost its peer, unless the results are.
    dialog: Option<Dialog>,
    rewinding: Rewinding,
    slow_motion: Option<SlowMotion>,
    joined: Joined,
    /// A card of a run was clicked, which stands for this press.
    clicked: Option<(Player, Dir)>,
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

    pub fn resumed(saved: &SavedRun, drivers: Drivers, context: &mut Context) -> Self {
        let mut play = Self::local(saved.setup(), drivers, context);
        play.keeping.run_saver = Some(RunSaver::new(saved.id, saved.has_bot));
        play
    }

    pub fn joined_by(self, joined: Joined) -> Self {
        Self { joined, ..self }
    }

    pub fn online(online: OnlineMatch, context: &mut Context) -> Self {
        Self::recorded(MatchSource::Online(online), context)
    }

    pub fn test(setup: Setup, drivers: Drivers, context: &Context) -> Self {
        let source = MatchSource::Local(LocalMatch::new(setup, drivers));
        Self { is_test: true, ..Self::new(source, Keeping::default(), context) }
    }

    fn recorded(source: MatchSource, context: &mut Context) -> Self {
        let keeping = Keeping::start(source.setup(), source.scene(), source.marks().bot, context);
        Self::new(source, keeping, context)
    }

    fn new(source: MatchSource, keeping: Keeping, context: &Context) -> Self {
        Self {
            match_view: MatchView::new(caption_of(source.setup(), source.drivers(), context)),
            slow_motion: SlowMotion::for_match(source.setup()),
            joined: Joined::new(),
            clicked: None,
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

    fn seating(&self) -> Seating {
        let people = self.source.drivers().humans(self.source.setup().roster).collect();
        Seating { people, joined: self.joined.clone() }
    }

    fn is_over(&self) -> bool {
        self.source.settled().world().outcome().is_some()
    }

    fn is_online(&self) -> bool {
        matches!(self.source, MatchSource::Online(_))
    }

    fn awaits_slow_motion(&self) -> bool {
        self.slow_motion.as_ref().is_some_and(SlowMotion::is_due)
    }

    fn is_still(&self) -> bool {
        !self.is_online() && self.source.present().is_paused()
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
            Action::Confirm if self.is_over() && self.shows_more_than_a_tally() => {
                self.show_results(context)
            }
            Action::Browse(Browse::Click(at, _)) => self.click(at),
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
            | Action::OtherKey(_)
            | Action::Seat(_) => {}
        }
        Nav::Stay
    }

    fn click(&mut self, at: (i32, i32)) {
        let Some(battle) = self.source.scene().battle() else { return };
        let press = |player| Some((player, press_at(battle, player, at)?));
        self.clicked = self.seating().people.into_iter().find_map(press);
    }

    fn pick(&mut self, item: Item, context: &mut Context) -> Nav {
        match item {
            Item::Resume => self.toggle_pause(context),
            Item::Restart => return self.go_on(context),
            Item::Skip => return self.skip(context),
            Item::HowToPlay => return HowToPlay::open(self.source.setup().game(), context),
            Item::Perks => {
                let statuses =
                    self.source.scene().battle().into_iter().flat_map(|battle| &battle.players);
                return Nav::push(PerkList::of_run(
                    statuses.flat_map(|status| status.perks.iter()).collect(),
                ));
            }
            Item::Settings => return Nav::push(Options::default()),
            Item::GoOnWithBot => {
                self.source.replace_peer_with_bot();
                self.caption(context);
            }
            Item::Quit | Item::SaveAndQuit => return self.leave(context),
        }
        Nav::Stay
    }

    fn step(&mut self, context: &mut Context) {
        let mut pressed = commands::of_people(&self.seating(), &self.source, context);
        if let Some((player, dir)) = self.clicked.take() {
            pressed[player].steer = Some(dir);
        }
        let mut has_new_match = false;
        self.source.step(pressed, |settled| {
            // Online, one match follows another on the same screen.
            if settled.scene.tick == 0 {
                self.keeping.finish(context);
                self.keeping = Keeping::start(settled.setup, settled.scene, false, context);
                has_new_match = true;
            } else {
                self.keeping.record(&settled, context);
            }
            if let Some(slow_motion) = &mut self.slow_motion {
                slow_motion.record(settled.scene, settled.events);
            }
        });
        if has_new_match {
            self.caption(context);
        }
        if self.source.failure().is_some() {
            context.sound(Effect::Refuse);
        }
        let present = self.source.present();
        let view = &mut self.match_view.view;
        if !present.is_paused()
            && !self.slow_motion.as_mut().is_some_and(|slow| slow.tick(view, context))
        {
            self.match_view.advance_with_sound(self.source.scene(), self.source.events(), context);
            self.match_view.sound_waits(present, context);
            self.rumble(context);
        }
    }

    fn rumble(&self, context: &mut Context) {
        if context.settings.reduced_motion {
            return;
        }
        for (player, controller) in self.seating().controllers(Controller::Pad) {
            if let Controller::Pad(pad) = controller {
                context.rumbles[pad.index()] = Rumble::of(self.source.events(), player);
            }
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
        Needs {
            scheme: Scheme::Match,
            music,
            hides_pointer: scene.choice().is_none(),
            ..needs.bare()
        }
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
        let are_due = results::are_due(self.source.settled().phase(), has_beaten_boss, context);
        if has_failed || (are_due && !self.awaits_slow_motion()) {
            self.show_results(context);
        }
        self.update_dialog();
        Nav::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let source = &self.source;
        let abilities = Abilities {
            buttons: Buttons::of(source.setup().game()),
            may_rewind: !self.is_online() && source.setup().game().has_rewind(),
        };
        let keys = key_help::for_match(&self.seating(), abilities, context);
        let MatchView { view, hud, .. } = &mut self.match_view;
        if !self.slow_motion.as_mut().is_some_and(|slow| slow.draw(canvas, view, context)) {
            view.draw(canvas, source.scene(), context.look());
        }
        hud.draw(canvas, source.scene(), context.frame, keys, context.strings());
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
        } else if !self.awaits_slow_motion() {
            banners::draw(canvas, source, &self.seating(), context);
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
