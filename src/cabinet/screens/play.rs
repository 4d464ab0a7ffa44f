//! A match on this machine, with its pause menu and its results.

use arrayvec::ArrayVec;

use super::ending::Ending;
use super::how_to_play::HowToPlay;
use super::options::Options;
use super::prelude::*;
use crate::cabinet::recording;
use crate::cabinet::widgets::monitor::{self, Monitor};
use crate::cabinet::widgets::results::{self, Results};
use crate::session::{CountIn, Driver, Phase, Session};
use crate::sim::{Outcome, Player, Setup};
use crate::store::{Marks, ReplayFile};

const PAUSE_ITEMS: [Text; 5] =
    [Text::Resume, Text::Restart, Text::HowToPlay, Text::Settings, Text::QuitMatch];
const REWIND_BUTTONS: [Button; 2] = [Button::LeftShoulder, Button::RightShoulder];
/// After a rewind the match waits this long for the player to find the keys.
const BREATH_TICKS: u8 = 24;
const DELIBERATE_TICKS: u32 = 15;

enum Overlay {
    None,
    Paused(Menu),
    Results(Box<Results>),
}

pub struct Play {
    session: Session,
    monitor: Monitor,
    overlay: Overlay,
    /// A test from the editor counts for nothing, and is not recorded.
    is_test: bool,
    replay: Option<ReplayFile>,
    /// Hundredths of a tick that a slowed game has saved up.
    pace: u8,
    was_slowed: bool,
    rewinding_ticks: u32,
    breath_ticks: u8,
    count_in: CountIn,
}

impl Play {
    pub fn new(mut setup: Setup, drivers: [Driver; 2], shell: &mut Shell) -> Self {
        if drivers == [Driver::Human; 2] {
            setup = setup.with_on_left(shell.settings.keys.player_on_left());
        }
        let mut play = Self::resume(Session::new(setup, drivers), None, shell);
        if let Some((file, recorder)) = recording::start(play.session.setup(), shell) {
            play.session.record_with(recorder);
            play.replay = Some(file);
        }
        play
    }

    pub fn test(setup: Setup, drivers: [Driver; 2], shell: &Shell) -> Self {
        Self { is_test: true, ..Self::resume(Session::new(setup, drivers), None, shell) }
    }

    pub fn resume(session: Session, replay: Option<ReplayFile>, shell: &Shell) -> Self {
        let mut monitor = Monitor::default();
        monitor.caption(session.setup(), shell);
        monitor.hud.caption.is_bot = session.drivers().map(|driver| driver != Driver::Human);
        Self {
            session,
            monitor,
            overlay: Overlay::None,
            is_test: false,
            replay,
            pace: 0,
            was_slowed: false,
            rewinding_ticks: 0,
            breath_ticks: 0,
            count_in: CountIn::default(),
        }
    }

    fn humans(&self) -> ArrayVec<Player, 2> {
        let players = self.session.setup().players().iter().copied();
        players.filter(|player| self.session.drivers()[player.index()] == Driver::Human).collect()
    }

    fn has_won(&self) -> bool {
        match self.session.scene().outcome {
            Some(Outcome::Winner(player)) => self.humans().contains(&player),
            outcome => outcome == Some(Outcome::Won),
        }
    }

    fn may_rewind(&self) -> bool {
        self.session.may_rewind() && !self.has_won()
    }

    fn show_results(&mut self, shell: &mut Shell) {
        let replay = recording::written(self.replay.take(), self.session.recorder(), shell);
        let (setup, drivers) = (self.session.setup(), self.session.drivers());
        let bot = !setup.game().is_versus() && self.humans().len() < setup.players().len();
        let marks = Marks { slowed: self.was_slowed, bot, rewound: self.session.was_rewound() };
        let results = Results::new(
            setup,
            self.session.bout().world(),
            drivers,
            (!self.is_test).then_some(marks),
            replay,
            shell,
        );
        self.overlay = Overlay::Results(Box::new(results));
    }

    /// Puts the match on record, however far it got.
    fn wrap_up(&mut self, shell: &mut Shell) {
        if self.session.scene().outcome.is_some() && !matches!(self.overlay, Overlay::Results(_)) {
            self.show_results(shell);
        }
        if let Overlay::Results(results) = &mut self.overlay {
            results.commit(shell);
        }
        if !self.is_test {
            // A match that never began must not push a real one out of the last twenty.
            let unplayed = self.replay.take_if(|_| self.session.scene().tick == 0);
            recording::finish(self.session.take_recorder(), unplayed, shell);
        }
    }

    fn go_on(&mut self, shell: &mut Shell) -> Nav {
        self.wrap_up(shell);
        shell.sound(Effect::Accept);
        let (setup, drivers) = (self.session.setup(), self.session.drivers());
        match setup.next_stage(self.session.bout().world()) {
            Some(next) => Nav::replace(Self::new(next, drivers, shell)),
            None if setup.stage.is_some() && self.has_won() => {
                Nav::replace(Ending::new(setup.difficulty))
            }
            None if self.is_test => Nav::replace(Self::test(setup.rematch(), drivers, shell)),
            None => Nav::replace(Self::new(setup.rematch(), drivers, shell)),
        }
    }

    fn leave(&mut self, shell: &mut Shell) -> Nav {
        self.wrap_up(shell);
        back(shell)
    }

    /// Says whether the match is running backwards, or catching its breath afterwards.
    fn rewind(&mut self, shell: &mut Shell) -> bool {
        // On the results a tap of Backspace only goes back a letter.
        let needed = if matches!(self.overlay, Overlay::Results(_)) { DELIBERATE_TICKS } else { 0 };
        let held = shell.controls.held_ticks(KeyCode::Backspace, &REWIND_BUTTONS);
        if held < Some(needed) || !self.may_rewind() {
            (self.rewinding_ticks, self.breath_ticks) = (0, self.breath_ticks.saturating_sub(1));
            return self.breath_ticks > 0;
        }
        if self.session.rewind() {
            if let Overlay::Results(results) = std::mem::replace(&mut self.overlay, Overlay::None) {
                self.replay = results.withdraw(shell);
            }
            if self.rewinding_ticks.is_multiple_of(6) {
                shell.sound(Effect::Rewind);
            }
            (self.rewinding_ticks, self.breath_ticks) = (self.rewinding_ticks + 1, BREATH_TICKS);
            self.count_in = CountIn::default();
            self.monitor.view.forget();
            self.monitor.hud.advance(self.session.scene(), &[]);
        }
        self.breath_ticks > 0
    }
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        match self.overlay {
            Overlay::None => "playing",
            Overlay::Paused(_) => "paused",
            Overlay::Results(_) => "results",
        }
    }

    fn handle(&mut self, signal: Signal, shell: &mut Shell) -> Nav {
        let (is_over, is_test) = (self.session.scene().outcome.is_some(), self.is_test);
        let has_won = self.has_won();
        if let Overlay::Results(results) = &mut self.overlay
            && !results.admits(signal, shell)
        {
            return Nav::Stay;
        }
        match (&mut self.overlay, signal) {
            (Overlay::None, ESCAPE) if is_test => return self.leave(shell),
            (_, Signal::Key(KeyCode::KeyT))
                if is_test && shell.controls.use_of_last_press(&shell.settings.keys).is_none() =>
            {
                return self.leave(shell);
            }
            (Overlay::None, ESCAPE) if is_over => self.show_results(shell),
            (Overlay::None, ENTER) if is_over && !has_won => return self.go_on(shell),
            (Overlay::None, ESCAPE | Signal::Interrupted) if !is_over => {
                shell.sound(Effect::Pause);
                self.overlay = Overlay::Paused(Menu::dialog(240, PAUSE_ITEMS.len() as i32));
            }
            (Overlay::None, _) => {}
            (Overlay::Paused(menu), _) => {
                let pick = menu.handle(signal, &rows_of(&PAUSE_ITEMS, shell), shell);
                match pick
                    .map(|pick| PAUSE_ITEMS[pick.row])
                    .or((signal == ESCAPE).then_some(Text::Resume))
                {
                    None => {}
                    Some(Text::Resume) => {
                        shell.sound(Effect::Accept);
                        self.overlay = Overlay::None;
                        if self.session.bout().phase() == Phase::Playing {
                            self.count_in = CountIn::START;
                        }
                    }
                    Some(Text::Restart) => return self.go_on(shell),
                    Some(Text::HowToPlay) => {
                        return HowToPlay::open(self.session.setup().game(), shell);
                    }
                    Some(Text::Settings) => return Nav::push(Options::default()),
                    Some(_) => return self.leave(shell),
                }
            }
            (Overlay::Results(_), ENTER) => return self.go_on(shell),
            (Overlay::Results(_), ESCAPE) => return self.leave(shell),
            (Overlay::Results(results), _) => results.handle(signal, shell),
        }
        Nav::Stay
    }

    fn tick(&mut self, shell: &mut Shell) -> Nav {
        if matches!(self.overlay, Overlay::Paused(_)) || self.rewind(shell) {
            return Nav::Stay;
        }
        let is_counting_in = self.count_in.tick();
        self.monitor.sound_count_in(self.count_in, shell);
        if is_counting_in {
            return Nav::Stay;
        }
        let speed = shell.settings.speed();
        let is_playing = self.session.bout().phase() == Phase::Playing;
        self.was_slowed |= is_playing && speed < 100;
        self.pace += if is_playing { speed } else { 100 };
        if self.pace < 100 {
            return Nav::Stay;
        }
        self.pace -= 100;
        let commands = monitor::human_commands(
            &self.humans(),
            self.session.setup(),
            self.session.scene(),
            shell,
        );
        self.session.step(commands);
        self.monitor.play(self.session.scene(), self.session.events(), shell);
        self.monitor.sound_get_ready(self.session.bout().phase(), shell);
        if matches!(self.overlay, Overlay::None)
            && results::are_due(self.session.bout().phase(), shell)
        {
            self.show_results(shell);
        }
        Nav::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, shell: &Shell) {
        let session = &self.session;
        self.monitor.draw(canvas, session.scene(), shell);
        match &self.overlay {
            Overlay::None if self.breath_ticks > 0 => {
                let strength = u32::from(self.breath_ticks) * 255 / u32::from(BREATH_TICKS);
                widgets::rewind::draw(canvas, session, strength as u8, shell)
            }
            Overlay::None if self.count_in.number().is_some() => {
                widgets::count_in::draw(canvas, self.count_in)
            }
            Overlay::None => monitor::draw_phase(
                canvas,
                session.bout().phase(),
                session.setup(),
                session.scene(),
                &self.humans(),
                shell,
            ),
            Overlay::Paused(menu) => menu.draw_dialog(
                canvas,
                &shell.strings()[Text::Paused],
                &rows_of(&PAUSE_ITEMS, shell),
            ),
            Overlay::Results(results) => results.draw(canvas, shell),
        }
    }

    fn hints(&self, shell: &Shell) -> Hints {
        let rewind = self.may_rewind().then(|| {
            hints::arrows(
                if shell.controls.used_pad_last { "LB" } else { hints::BACKSPACE },
                Text::Rewind,
            )
        });
        let again = match (self.session.setup().stage, self.has_won()) {
            (Some(_), true) => Text::Continue,
            (Some(_), false) => Text::Retry,
            (None, _) => Text::Rematch,
        };
        match &self.overlay {
            Overlay::Paused(_) => hints::of(&[
                hints::CHOOSE,
                hints::SELECT,
                hints::key(KeyCode::Escape, Text::Resume),
            ]),
            Overlay::Results(results) => [hints::key(KeyCode::Enter, again)]
                .into_iter()
                .chain(rewind)
                .chain(results.hints())
                .chain([hints::BACK])
                .collect(),
            Overlay::None => Hints::new(),
        }
    }

    fn hint_bar(&self) -> Option<Rect> {
        (!self.hides_pointer()).then_some(hints::FOOTER)
    }

    fn may_close(&mut self, shell: &mut Shell) -> bool {
        self.wrap_up(shell);
        true
    }

    fn is_still(&self) -> bool {
        matches!(self.overlay, Overlay::Paused(_))
    }

    fn music(&self) -> Option<Music> {
        Music::for_scene(self.session.scene())
            .filter(|_| !self.is_still() && self.rewinding_ticks == 0)
    }

    fn key_for(&self, button: Button) -> Option<KeyCode> {
        match self.overlay {
            Overlay::None => (button == Button::Start).then_some(KeyCode::Escape),
            Overlay::Paused(_) | Overlay::Results(_) => button.usual_key(),
        }
    }

    fn takes_raw_keys(&self) -> bool {
        !self.is_still()
    }

    fn repeats(&self, key: KeyCode) -> bool {
        // A direction still held from the match must not spin the initials.
        self.is_still() && crate::cabinet::controls::arrow_dir(key).is_some()
    }

    fn hides_pointer(&self) -> bool {
        matches!(self.overlay, Overlay::None)
    }
}
