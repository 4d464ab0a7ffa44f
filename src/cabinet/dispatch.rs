//! Taking each input: some are the cabinet's own, and the rest become actions for the top screen.

use std::error::Error;
use std::path::{Path, PathBuf};

use super::input::{Action, Browse, Source, Typing};
use super::screen::{Nav, Screen};
use super::screens::{Lobby, PartyLobby, Viewer};
use super::widgets::hints::Does;
use super::{Cabinet, Input, PointerButton};
use crate::map::is_unprintable;
use crate::rules::Game;
use crate::session::replay::{Replay, ReplayError};
use crate::store::{KeyCode, MapSource};
use crate::view::Text;
use crate::view::sound::Effect;

/// More than any text field holds.
const LONGEST_PASTE: usize = 200;

impl Cabinet {
    pub(super) fn take_inputs(&mut self) {
        // Put back afterwards, so that its buffer is used again.
        let mut inputs = std::mem::take(&mut self.inputs);
        for input in inputs.drain(..) {
            self.note_change();
            self.take(input);
        }
        self.inputs = inputs;
    }

    pub(super) fn repeat_held_key(&mut self) {
        if let Some(source) = self.context.controls.repeat()
            && let Some(action) = self.action_of(source)
            && self.needs().repeats.includes(action)
        {
            self.note_change();
            self.send(action);
        }
    }

    fn take(&mut self, input: Input) {
        let pointer_before = self.context.controls.pointer;
        let pressed = self.context.controls.latch(&input);
        if pressed.is_some() || matches!(input, Input::Click { down: true, .. }) {
            self.context.notices.dismiss_answer();
        }
        match input {
            Input::Key { key: KeyCode::F11, down: true } | Input::ToggleFullscreen => {
                self.context.toggle_fullscreen();
            }
            Input::Key { key: KeyCode::F12, down: true } | Input::Screenshot => {
                self.save_screenshot();
            }
            Input::Key { .. } | Input::Pad { .. } => {
                let took_text = self.takes_text();
                if let Some(source) = pressed {
                    self.press(source);
                }
                self.key_opened_text_field = !took_text && self.takes_text();
            }
            Input::Legend { .. } | Input::Preedit(_) => {}
            Input::Typed(_) if self.key_opened_text_field => {}
            Input::Typed(character) => self.send(Action::Type(Typing::Character(character))),
            Input::Pasted(text) => self.paste(text.trim()),
            // A click reports the pointer again, which must not choose a row of the next screen.
            Input::Pointer(at) if at == pointer_before => {}
            Input::Pointer(at) => self.send(Action::Browse(Browse::Hover(at))),
            Input::Click { button, down: true } => self.click(button),
            Input::Click { down: false, .. } => {}
            Input::Scroll(steps) => self.send(Action::Browse(Browse::Scroll(steps))),
            Input::FullscreenChanged(is_fullscreen) => self.context.set_fullscreen(is_fullscreen),
            Input::Resized(size) => {
                self.context.settings.update(|settings| settings.window = Some(size));
            }
            Input::FocusLost => self.send(Action::Interrupt),
            Input::PadUnplugged(_) => {
                self.context.notify(Text::PadUnplugged, &[]);
                self.send(Action::Interrupt);
            }
            Input::FileDropped(path) => self.open(path),
            Input::CloseRequested => self.go(Nav::Quit),
        }
    }

    fn action_of(&self, source: Source) -> Option<Action> {
        self.context.controls.action_of(source, self.needs().scheme, &self.context.settings.keys)
    }

    fn press(&mut self, source: Source) {
        if let Some(action) = self.action_of(source) {
            self.send(action);
        }
        self.context.remember_key_label();
    }

    fn paste(&mut self, text: &str) {
        if text.is_empty() {
            self.context.complain(Text::NothingToPaste, &[]);
        }
        for character in text.replace(is_unprintable, " ").chars().take(LONGEST_PASTE) {
            self.send(Action::Type(Typing::Character(character)));
        }
    }

    fn click(&mut self, button: PointerButton) {
        let at = self.context.controls.pointer;
        let hinted = match button {
            PointerButton::Primary => self.hint_bar().and_then(|bar| bar.hit(at)),
            PointerButton::Secondary => None,
        };
        match hinted {
            Some(Does::Action(action)) => self.send(action),
            Some(Does::ToggleFullscreen) => self.context.toggle_fullscreen(),
            Some(Does::Screenshot) => self.save_screenshot(),
            Some(Does::Nothing { .. }) | None => {
                self.send(Action::Browse(Browse::Click(at, button)))
            }
        }
    }

    fn send(&mut self, action: Action) {
        if let Some(screen) = self.stack.last_mut() {
            let nav = screen.handle(action, &mut self.context);
            self.go(nav);
        }
    }

    fn open(&mut self, path: PathBuf) {
        if self.needs().must_keep_running {
            self.context.sound(Effect::Refuse);
            return;
        }
        self.send(Action::Interrupt);
        match self.screen_for(&path) {
            Ok(screen) => self.go(Nav::Push(screen)),
            Err(cause) => {
                self.context.complain(Text::CannotOpen, &[&MapSource::File(path).id(), &cause]);
            }
        }
    }

    fn screen_for(&self, path: &Path) -> Result<Box<dyn Screen>, Box<dyn Error>> {
        match Replay::open(self.context.storage(), path) {
            Err(ReplayError::Foreign) => {
                let source = MapSource::File(path.into());
                let map = source.read(self.context.storage(), None)?.map;
                let game = map.rule_set.game();
                if game == Game::Party {
                    return Ok(Box::new(PartyLobby::new(Some(map.playable()?), &self.context)));
                }
                Ok(Box::new(Lobby::new(game, Some(source), &self.context)))
            }
            replay => Ok(Box::new(Viewer::new(replay?))),
        }
    }
}
