//! The screens and their widgets. It needs no window: input in, tick, draw, requests out.

mod controls;
mod keyboard;
mod notices;
mod recording;
mod screen;
mod screens;
mod shell;
mod widgets;

use std::io;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use crate::gfx::{Canvas, Color, Image, Rect};
use crate::map::is_unprintable;
use crate::session::Driver;
use crate::session::net::Code;
use crate::session::replay::{Replay, ReplayError};
use crate::sim::Setup;
use crate::store::{KeyCode, MapFile, MapSource, Settings};
use crate::view::sound::{Cue, Effect, Music};
use crate::view::{FRAME, Text, blank_frame, picture};
pub use controls::{Button, Input, PointerButton};
pub use keyboard::Legend;
use screen::{Nav, Screen, Signal};
use screens::*;
use shell::Shell;
pub use shell::{Network, Surroundings};
use widgets::hints;

/// What a screen is sent for a key that is no shortcut, but may still be bound or close a page.
const NO_SHORTCUT: KeyCode = KeyCode::Fn;
/// More than any text field holds.
const LONGEST_PASTE: usize = 200;

/// The screen to open on.
pub enum Start {
    Title,
    Play(Setup, [Driver; 2]),
    Edit(Option<Box<MapFile>>),
    Replay(Replay),
    Host { setup: Setup, bind: SocketAddr, code: Option<Code> },
    Join { address: String, code: Code },
}

pub struct Cabinet {
    /// Empty once the player has quit.
    stack: Vec<Box<dyn Screen>>,
    shell: Shell,
    inputs: Vec<Input>,
    needs_drawing: bool,
    /// The letter of that key must not be typed into it.
    key_opened_text_field: bool,
}

impl Cabinet {
    /// Fails only if a network game cannot get its socket.
    pub fn new(surroundings: Surroundings, start: Start) -> io::Result<Self> {
        let mut shell = Shell::new(surroundings);
        let first: Option<Box<dyn Screen>> = match start {
            Start::Title => None,
            Start::Play(setup, drivers) => Some(Box::new(Play::new(setup, drivers, &mut shell))),
            Start::Edit(file) => Some(Box::new(Editor::new(file.map(|file| *file), &mut shell))),
            Start::Replay(replay) => Some(Box::new(Viewer::new(replay))),
            Start::Host { setup, bind, code } => {
                Some(Box::new(Hosting::new(setup, bind, code, &mut shell)?))
            }
            Start::Join { address, code } => {
                Some(Box::new(Joining::dial(&address, code, &mut shell)?))
            }
        };
        let mut stack: Vec<Box<dyn Screen>> = vec![Box::new(Title::default())];
        match first {
            Some(screen) => stack.push(screen),
            // Work that a crash interrupted is offered before anything else.
            None if shell.home.abandoned_map().is_some() => {
                stack.push(Box::new(Editor::new(None, &mut shell)))
            }
            None => {}
        }
        Ok(Self {
            stack,
            shell,
            inputs: Vec::new(),
            needs_drawing: true,
            key_opened_text_field: false,
        })
    }

    /// It takes effect in the next tick.
    pub fn input(&mut self, input: Input) {
        self.inputs.push(input);
    }

    pub fn tick(&mut self) {
        self.shell.cues.clear();
        let had_input = !self.inputs.is_empty();
        self.take_inputs();
        let repeated = self.shell.controls.repeat();
        if let Some(source) = repeated {
            self.press(source, true);
        }
        if let Some(screen) = self.stack.last_mut() {
            let nav = screen.tick(&mut self.shell);
            self.go(nav);
        }
        let shows_notice = self.shell.tick();
        let is_still = self.stack.last().is_none_or(|screen| screen.is_still());
        self.needs_drawing |= had_input || repeated.is_some() || shows_notice || !is_still;
    }

    /// The process is about to end, and nobody can be asked anything. Scores, replays and settings
    /// are saved, and an unsaved map is left to be recovered.
    pub fn shut_down(&mut self) {
        self.take_inputs();
        while let Some(mut screen) = self.stack.pop() {
            screen.may_close(&mut self.shell);
        }
        self.shell.finish_saving();
    }

    fn take_inputs(&mut self) {
        let mut inputs = std::mem::take(&mut self.inputs);
        for input in inputs.drain(..) {
            self.take(input);
        }
        self.inputs = inputs;
    }

    fn take(&mut self, input: Input) {
        let pointer = self.shell.controls.pointer;
        let pressed = self.shell.controls.latch(&input);
        if pressed.is_some() || matches!(input, Input::Click { down: true, .. }) {
            self.shell.notices.dismiss_answer();
        }
        match input {
            Input::Key { key: KeyCode::F11, down: true } | Input::ToggleFullscreen => {
                self.shell.toggle_fullscreen()
            }
            Input::Key { key: KeyCode::F12, down: true } | Input::Screenshot => {
                self.save_screenshot()
            }
            Input::FullscreenChanged(is_fullscreen) => self.shell.set_fullscreen(is_fullscreen),
            Input::Resized(size) => {
                self.shell.settings.update(|settings| settings.window = Some(size))
            }
            Input::Legend { .. } | Input::Preedit(_) => {}
            Input::Pasted(text) if text.trim().is_empty() => {
                self.shell.complain(Text::NothingToPaste, &[])
            }
            Input::Pasted(text) => {
                for character in
                    text.trim().replace(is_unprintable, " ").chars().take(LONGEST_PASTE)
                {
                    self.send(Signal::Typed(character));
                }
            }
            Input::Key { .. } | Input::Pad { .. } => {
                let took_text = self.takes_text();
                if let Some(source) = pressed {
                    self.press(source, false);
                    self.shell.remember_key_label();
                }
                self.key_opened_text_field = !took_text && self.takes_text();
            }
            Input::Typed(_) if self.key_opened_text_field => {}
            Input::Typed(character) => self.send(Signal::Typed(character)),
            // A click reports the pointer again, which must not choose a row of the next screen.
            Input::Pointer(at) if at == pointer => {}
            Input::Pointer(at) => self.send(Signal::Hover(at)),
            Input::Click { button, down: true } => self.click(button),
            Input::Click { down: false, .. } => {}
            Input::Scroll(steps) => self.send(Signal::Scroll(steps)),
            Input::FocusLost => self.send(Signal::Interrupted),
            Input::PadUnplugged(_) => {
                self.shell.notify(Text::PadUnplugged, &[]);
                self.send(Signal::Interrupted);
            }
            Input::FileDropped(path) => self.open(path),
            Input::CloseRequested => self.go(Nav::Quit),
        }
    }

    /// Screens know only keys: a pad's button, or a player's own key in a menu, stands for one.
    fn press(&mut self, source: controls::Source, is_repeat: bool) {
        let Some(screen) = self.stack.last() else { return };
        let key = match source {
            controls::Source::Pad(_, button) => screen.key_for(button),
            controls::Source::Key(key) => self.meaning_of(key, &**screen),
        };
        if let Some(key) = key.filter(|&key| !is_repeat || screen.repeats(key)) {
            self.send(Signal::Key(key));
        }
    }

    fn meaning_of(&self, key: KeyCode, screen: &dyn Screen) -> Option<KeyCode> {
        if key == KeyCode::NumpadEnter {
            return Some(KeyCode::Enter);
        }
        let shortcut = self.shell.controls.keyboard.shortcut(key);
        if screen.takes_raw_keys() {
            return shortcut.or(Some(NO_SHORTCUT));
        }
        let hints = screen.hints(&self.shell);
        if shortcut.is_some() && hints.iter().any(|hint| hint.key == shortcut) {
            return shortcut;
        }
        controls::menu_key(key, shortcut, &self.shell.settings.keys)
    }

    fn click(&mut self, button: PointerButton) {
        let (Some(screen), at) = (self.stack.last(), self.shell.controls.pointer) else { return };
        let bar = screen.hint_bar().filter(|_| button == PointerButton::Primary);
        let hit = bar
            .and_then(|bar| hints::hit(&screen.hints(&self.shell), bar, at, self.shell.strings()));
        match hit {
            Some(KeyCode::F11) => self.shell.toggle_fullscreen(),
            Some(KeyCode::F12) => self.save_screenshot(),
            _ => self.send(hit.map_or(Signal::Click(at, button), Signal::Key)),
        }
    }

    fn send(&mut self, signal: Signal) {
        if let Some(screen) = self.stack.last_mut() {
            let nav = screen.handle(signal, &mut self.shell);
            self.go(nav);
        }
    }

    fn go(&mut self, nav: Nav) {
        match nav {
            Nav::Stay => return,
            Nav::Push(screen) => self.stack.push(screen),
            Nav::Replace(screen) => {
                self.stack.pop();
                self.stack.push(screen);
            }
            Nav::Back => drop(self.stack.pop()),
            Nav::Quit => {
                while self.stack.pop_if(|screen| screen.may_close(&mut self.shell)).is_some() {}
            }
        }
        self.needs_drawing = true;
        self.stack.iter_mut().rev().skip(1).for_each(|covered| covered.rest());
        if let Some(screen) = self.stack.last_mut() {
            screen.appear(&mut self.shell);
        }
    }

    fn open(&mut self, path: PathBuf) {
        if self.stack.last().is_some_and(|screen| screen.must_keep_running()) {
            return self.shell.sound(Effect::Refuse);
        }
        self.send(Signal::Interrupted);
        match self.screen_for(&path) {
            Ok(screen) => self.go(Nav::Push(screen)),
            Err(cause) => {
                self.shell.complain(Text::CannotOpen, &[&MapSource::File(path).id(), &cause])
            }
        }
    }

    fn screen_for(&mut self, path: &Path) -> Result<Box<dyn Screen>, Box<dyn std::error::Error>> {
        match Replay::open(path) {
            Err(ReplayError::Foreign) => {
                let source = MapSource::File(path.into());
                let game = source.read(None)?.map.rule_set.game();
                Ok(Box::new(Lobby::new(game, Some(source), &self.shell)))
            }
            replay => Ok(Box::new(Viewer::new(replay?))),
        }
    }

    fn save_screenshot(&mut self) {
        let mut frame = blank_frame();
        self.draw_screen(&mut frame.canvas());
        self.shell.save_picture(None, picture::screenshot_png(&frame).map_err(io::Error::other));
    }

    fn draw_screen(&mut self, canvas: &mut Canvas) {
        if let Some(screen) = self.stack.last_mut() {
            screen.draw(canvas, &self.shell);
            if let Some(bar) = screen.hint_bar() {
                let pad_keys: hints::PadKeys = &|button| screen.key_for(button);
                let pad = self.shell.controls.used_pad_last.then_some(pad_keys);
                hints::draw(canvas, &screen.hints(&self.shell), bar, self.shell.strings(), pad);
            }
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        self.needs_drawing = false;
        self.draw_screen(canvas);
        self.shell.notices.draw(canvas);
        if self.shell.settings.scanlines {
            (1..FRAME.h)
                .step_by(2)
                .for_each(|y| canvas.rect(Rect::new(0, y, FRAME.w, 1), Color::BLACK.faded(56)));
        }
    }

    pub fn frame(&mut self) -> Image {
        Image::painted(FRAME.w, FRAME.h, |canvas| self.draw(canvas))
    }

    /// False while the last frame drawn is still right.
    pub fn needs_drawing(&self) -> bool {
        self.needs_drawing
    }

    /// Whether ticks may come late without anyone noticing.
    pub fn may_doze(&self, is_unseen: bool) -> bool {
        let is_waiting = self.inputs.is_empty() && !self.shell.controls.is_anything_held();
        self.stack.last().is_some_and(|screen| match is_unseen {
            true => !screen.must_keep_running(),
            false => is_waiting && screen.is_still() && self.notice().is_none(),
        })
    }

    pub fn has_quit(&self) -> bool {
        self.stack.is_empty()
    }

    /// The effects that the last tick started.
    pub fn cues(&self) -> &[Cue] {
        &self.shell.cues
    }

    pub fn music(&self) -> Option<Music> {
        self.stack.last()?.music()
    }

    pub fn settings(&self) -> &Settings {
        &self.shell.settings
    }

    pub fn is_fullscreen(&self) -> bool {
        self.shell.is_fullscreen
    }

    pub fn hides_pointer(&self) -> bool {
        self.stack.last().is_some_and(|screen| screen.hides_pointer())
    }

    /// Whether an input method should be offered.
    pub fn takes_text(&self) -> bool {
        self.typing_area().is_some()
    }

    /// The text field that has the focus, beside which an input method shows its choices.
    pub fn typing_area(&self) -> Option<Rect> {
        self.stack.last()?.typing_area()
    }

    /// What is on top.
    pub fn screen_name(&self) -> &'static str {
        self.stack.last().map_or("", |screen| screen.name())
    }

    pub fn notice(&self) -> Option<&str> {
        self.shell.notices.showing()
    }
}
