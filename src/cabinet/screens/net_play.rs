//! A match with a player on another machine.

use super::Play;
use super::ending::Ending;
use super::prelude::*;
use crate::cabinet::recording;
use crate::cabinet::widgets::monitor::{self, Monitor};
use crate::cabinet::widgets::results::{self, Results};
use crate::rules::Difficulty;
use crate::session::net::{NetError, Online, Settled};
use crate::session::replay::Recorder;
use crate::session::{Driver, Phase, Session};
use crate::sim::{Outcome, Player};
use crate::store::{Marks, ReplayFile};
use crate::view::Strings;

const PAUSE_ITEMS: [Text; 2] = [Text::Resume, Text::QuitMatch];
const GRACE_TICKS: u32 = 40;

pub fn describe(error: &NetError, strings: &Strings) -> Line {
    match error {
        NetError::NoAnswer => strings.fill(Text::NoAnswer, &[]),
        NetError::WrongCode => strings.fill(Text::WrongCode, &[]),
        NetError::OtherVersion { theirs } => {
            strings.fill(Text::OtherVersion, &[theirs, &env!("CARGO_PKG_VERSION")])
        }
        NetError::BadMap(error) => strings.fill(Text::BadMap, &[error]),
        NetError::PeerLeft => strings.fill(Text::PeerLeft, &[]),
        NetError::PeerLost => strings.fill(Text::PeerLost, &[]),
        NetError::Desync => strings.fill(Text::Desync, &[]),
    }
}

pub struct NetPlay {
    online: Online,
    monitor: Monitor,
    menu: Menu,
    tape: Tape,
    failure: Option<NetError>,
    /// For how long a menu or the results have been up.
    menu_ticks: u32,
}

/// What is kept of one match. It only ever sees confirmed ticks.
#[derive(Default)]
struct Tape {
    replay: Option<ReplayFile>,
    recorder: Option<Recorder>,
    results: Option<Results>,
    are_results_due: bool,
}

impl Tape {
    fn start(Settled { table, .. }: Settled, shell: &mut Shell) -> Self {
        let (replay, mut recorder) = recording::start(&table.setup, shell).unzip();
        recorder.iter_mut().for_each(|recorder| recorder.push(&table.bout.world().scene(), &[]));
        Self { replay, recorder, ..Self::default() }
    }

    fn finish(&mut self, shell: &mut Shell) {
        self.results.iter_mut().for_each(|results| results.commit(shell));
        recording::finish(self.recorder.take(), None, shell);
    }

    /// Says whether a new match has begun.
    fn add(&mut self, settled: Settled, player: Player, shell: &mut Shell) -> bool {
        let world = settled.table.bout.world();
        if world.tick() == 0 {
            self.finish(shell);
            *self = Self::start(settled, shell);
            return true;
        }
        self.recorder.iter_mut().for_each(|recorder| recorder.push(&world.scene(), settled.events));
        if world.outcome().is_some() {
            let drivers =
                Player::BOTH.map(|seat| if seat == player { Driver::Human } else { Driver::Idle });
            let replay = recording::written(self.replay.take(), self.recorder.as_mut(), shell);
            self.results = Some(Results::new(
                &settled.table.setup,
                world,
                drivers,
                Some(Marks::default()),
                replay,
                shell,
            ));
        }
        false
    }
}

impl NetPlay {
    pub fn new(online: Online, shell: &mut Shell) -> Self {
        let mut monitor = Monitor::default();
        monitor.caption(&online.table().setup, shell);
        let tape = Tape::start(Settled { table: online.confirmed(), events: &[] }, shell);
        Self { online, monitor, menu: Menu::dialog(340, 2), tape, failure: None, menu_ticks: 0 }
    }

    fn shows_results(&self) -> bool {
        self.tape.results.is_some() && (self.tape.are_results_due || self.failure.is_some())
    }

    /// A menu may appear while the player is still firing, which must not choose from it.
    fn is_listening(&self) -> bool {
        self.menu_ticks > GRACE_TICKS
    }

    fn items(&self) -> &'static [Text] {
        match self.failure {
            _ if self.shows_results() => &[],
            Some(_) if self.online.table().setup.game().is_versus() => &[Text::QuitMatch],
            Some(_) => &[Text::GoOnWithBot, Text::QuitMatch],
            None if self.online.table().paused => &PAUSE_ITEMS,
            None => &[],
        }
    }

    fn leave(&mut self, shell: &mut Shell) -> Nav {
        self.tape.finish(shell);
        back(shell)
    }

    fn go_on_with_bot(&mut self, shell: &mut Shell) -> Nav {
        let table = self.online.confirmed().clone();
        let drivers = Player::BOTH.map(|seat| {
            if seat == self.online.player() {
                Driver::Human
            } else {
                Driver::Bot(Difficulty::Normal)
            }
        });
        let mut session = Session::resume(table.setup, drivers, table.bout);
        self.tape.recorder.take().into_iter().for_each(|recorder| session.record_with(recorder));
        Nav::replace(Play::resume(session, self.tape.replay.take(), shell))
    }

    fn has_won_campaign(&self) -> bool {
        let table = self.online.confirmed();
        table.bout.world().outcome() == Some(Outcome::Won)
            && table.setup.stage == Some(crate::map::builtin::stage_count())
    }

    /// The ending needs no peer, who may well have gone to see it first.
    fn may_go_on(&self) -> bool {
        self.failure.is_none() || self.has_won_campaign()
    }

    fn go_on(&mut self, shell: &mut Shell) -> Nav {
        if self.has_won_campaign() {
            self.tape.finish(shell);
            return Nav::replace(Ending::new(self.online.confirmed().setup.difficulty));
        }
        shell.sound(Effect::Accept);
        self.online.go_on();
        Nav::Stay
    }

    fn status(&self, strings: &Strings) -> Option<Line> {
        let is_ready = |player| self.online.table().is_ready(player);
        match &self.failure {
            Some(failure) => Some(describe(failure, strings)),
            None if !self.online.is_running() => Some(strings.fill(Text::Connecting, &[])),
            None if !self.shows_results() => None,
            None if is_ready(self.online.player()) => Some(strings.fill(Text::WaitingForPeer, &[])),
            None => {
                is_ready(self.online.player().other()).then(|| strings.fill(Text::PeerIsReady, &[]))
            }
        }
    }
}

impl Screen for NetPlay {
    fn name(&self) -> &'static str {
        match self.failure {
            Some(_) => "disconnected",
            None if self.shows_results() => "online results",
            None if self.online.table().paused => "online paused",
            None => "online",
        }
    }

    fn handle(&mut self, signal: Signal, shell: &mut Shell) -> Nav {
        let (items, shows_results, has_failed) =
            (self.items(), self.shows_results(), self.failure.is_some());
        let may_go_on = self.may_go_on();
        if let Some(results) = self.tape.results.as_mut().filter(|_| shows_results)
            && !results.admits(signal, shell)
        {
            return Nav::Stay;
        }
        let picked =
            self.menu.handle(signal, &rows_of(items, shell), shell).map(|pick| items[pick.row]);
        match (picked, signal, &mut self.tape.results) {
            (Some(Text::GoOnWithBot), ..) => return self.go_on_with_bot(shell),
            (Some(Text::QuitMatch), ..) => return self.leave(shell),
            (None, ESCAPE, _) if shows_results || has_failed || !self.online.is_running() => {
                return self.leave(shell);
            }
            (None, ENTER, _) if shows_results && may_go_on => return self.go_on(shell),
            (None, _, Some(results)) if shows_results => results.handle(signal, shell),
            (Some(_), ..) | (None, ESCAPE, _) => {
                shell.sound(Effect::Pause);
                self.online.toggle_pause();
            }
            (None, Signal::Interrupted, _) if items.is_empty() && shell.controls.used_pad_last => {
                self.online.toggle_pause()
            }
            _ => {}
        }
        Nav::Stay
    }

    fn tick(&mut self, shell: &mut Shell) -> Nav {
        self.menu_ticks = if self.hides_pointer() { 0 } else { self.menu_ticks.saturating_add(1) };
        if self.failure.is_some() {
            return Nav::Stay;
        }
        let (player, mut has_begun) = (self.online.player(), false);
        let command = monitor::human_commands(
            &[player],
            &self.online.table().setup,
            self.online.scene(),
            shell,
        )[player.index()];
        self.failure = self
            .online
            .step(command, |settled| has_begun |= self.tape.add(settled, player, shell))
            .err();
        if self.failure.is_some() {
            shell.sound(Effect::Refuse);
            self.menu = Menu::dialog(340, self.items().len().max(1) as i32);
        }
        self.tape.are_results_due |= results::are_due(self.online.confirmed().bout.phase(), shell);
        if has_begun {
            self.monitor.caption(&self.online.confirmed().setup, shell);
        }
        if !self.online.table().paused {
            self.monitor.play(self.online.scene(), self.online.events(), shell);
            self.monitor.sound_get_ready(self.online.table().bout.phase(), shell);
            self.monitor.sound_count_in(self.online.table().count_in, shell);
        }
        Nav::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, shell: &Shell) {
        let (strings, table, scene) = (shell.strings(), self.online.table(), self.online.scene());
        self.monitor.draw(canvas, scene, shell);
        match (&self.tape.results, self.items()) {
            (Some(results), _) if self.shows_results() => results.draw(canvas, shell),
            (_, []) if table.count_in.number().is_some() => {
                widgets::count_in::draw(canvas, table.count_in)
            }
            (_, []) => {
                // Who took a round is only said once it is certain.
                let phase = Some(table.bout.phase()).filter(|phase| {
                    !matches!(phase, Phase::BetweenRounds { .. })
                        || self.online.confirmed().bout.phase() != Phase::Playing
                });
                monitor::draw_phase(
                    canvas,
                    phase.unwrap_or(Phase::Playing),
                    &table.setup,
                    scene,
                    &[self.online.player()],
                    shell,
                );
            }
            (_, items) => {
                let heading =
                    if self.failure.is_some() { Text::Disconnected } else { Text::Paused };
                self.menu.draw_dialog(canvas, &strings[heading], &rows_of(items, shell));
            }
        }
        if let Some(status) = self.status(strings) {
            let ribbon = Rect::around((260, 446), (Font::Body.width(&status) + 28).min(510), 28);
            widgets::panel(canvas, ribbon);
            canvas.label(&status, ribbon.inset(6, 0), ACCENT.centered());
        }
        if let Some(ping) = self.online.ping_ms().filter(|_| self.failure.is_none()) {
            // The top right is a duellist's start, and in Asteroids the top left has the best time.
            let place = Rect::new(6, if scene.battle().is_some() { 4 } else { 26 }, 116, 12);
            let style = Style::new(Font::Small, palette::PAPER).shadowed();
            canvas.label(&Line::of(format_args!("PING {ping} MS")), place, style);
        }
    }

    fn hints(&self, _: &Shell) -> Hints {
        match &self.tape.results {
            Some(results) if self.shows_results() => {
                let go_on = self.may_go_on().then_some(hints::key(KeyCode::Enter, Text::Continue));
                go_on.into_iter().chain(results.hints()).chain([hints::BACK]).collect()
            }
            _ => hints::of(&[hints::CHOOSE, hints::SELECT]),
        }
    }

    fn hint_bar(&self) -> Option<Rect> {
        (!self.hides_pointer()).then_some(hints::FOOTER)
    }

    fn may_close(&mut self, shell: &mut Shell) -> bool {
        self.tape.finish(shell);
        true
    }

    fn music(&self) -> Option<Music> {
        Music::for_scene(self.online.scene()).filter(|_| self.hides_pointer())
    }

    fn key_for(&self, button: Button) -> Option<KeyCode> {
        if self.is_listening() {
            button.usual_key()
        } else {
            (button == Button::Start).then_some(KeyCode::Escape)
        }
    }

    fn takes_raw_keys(&self) -> bool {
        !self.is_listening() || self.shows_results()
    }

    fn repeats(&self, _: KeyCode) -> bool {
        false
    }

    fn hides_pointer(&self) -> bool {
        self.items().is_empty() && !self.shows_results()
    }

    fn must_keep_running(&self) -> bool {
        self.failure.is_none()
    }
}
