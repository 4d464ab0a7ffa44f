//! What the editor can be told to do, from its menu or by a key on the map.

use super::browser::Browser;
use super::survey::Survey;
use super::{Departure, Editor, Page, waves};
use crate::cabinet::keyboard::us_name;
use crate::cabinet::screens::Play;
use crate::cabinet::screens::prelude::*;
use crate::rules::Difficulty;
use crate::session::Driver;
use crate::sim::Setup;
use crate::view::picture::Studio;

#[derive(Clone, Copy, PartialEq, VariantArray)]
pub enum Command {
    PlayTest,
    BotTest,
    Save,
    ExportPicture,
    Details,
    Waves,
    Undo,
    Redo,
    NewMap,
    OpenMap,
    Help,
    Leave,
}

impl Command {
    const fn name_and_key(self) -> (Text, KeyCode) {
        match self {
            Self::PlayTest => (Text::PlayTest, KeyCode::KeyT),
            Self::BotTest => (Text::BotTest, KeyCode::KeyG),
            Self::Save => (Text::Save, KeyCode::KeyS),
            Self::ExportPicture => (Text::ExportPicture, KeyCode::KeyX),
            Self::Details => (Text::Details, KeyCode::KeyD),
            Self::Waves => (Text::Waves, KeyCode::KeyW),
            Self::Undo => (Text::Undo, KeyCode::KeyZ),
            Self::Redo => (Text::Redo, KeyCode::KeyY),
            Self::NewMap => (Text::NewMap, KeyCode::KeyN),
            Self::OpenMap => (Text::OpenMap, KeyCode::KeyO),
            Self::Help => (Text::Help, KeyCode::KeyH),
            Self::Leave => (Text::LeaveEditor, KeyCode::KeyQ),
        }
    }

    pub fn of(signal: Signal, shell: &Shell) -> Option<Self> {
        if signal == Signal::Key(KeyCode::KeyZ) && shell.controls.is_shift_held() {
            return Some(Self::Redo);
        }
        Self::VARIANTS
            .iter()
            .copied()
            .find(|command| signal == Signal::Key(command.name_and_key().1))
    }

    pub fn row(self, shell: &Shell) -> Row {
        let (name, key) = self.name_and_key();
        Row::showing(&shell.strings()[name], us_name(key))
    }
}

impl Editor {
    pub(super) fn run(&mut self, command: Command, shell: &mut Shell) -> Nav {
        self.easel.lift(&mut self.desk.draft);
        self.page = Page::Map;
        if self.desk.examine() {
            self.survey = None;
        }
        let map = self.desk.map();
        let error = self.desk.problems().iter().find(|problem| !problem.fault.is_warning());
        match (command, error) {
            (Command::PlayTest | Command::BotTest | Command::ExportPicture, Some(problem)) => {
                shell.complain(Text::FixFirst, &[&shell.strings().fault(problem.fault)]);
            }
            (Command::PlayTest, None) => {
                let setup =
                    Setup::new(Some(map.clone()), map.rule_set.game().is_versus(), shell.seed());
                self.desk.back_up(shell);
                return Nav::push(Play::test(
                    setup,
                    [Driver::Human, Driver::Bot(Difficulty::Normal)],
                    shell,
                ));
            }
            (Command::BotTest, None) => self.survey = Some(Survey::start(map, shell.seed())),
            (Command::ExportPicture, None) => {
                shell.save_picture(Some(&map.name), Studio::default().preview(map).encode())
            }
            (Command::Save, _) => _ = self.desk.save(shell),
            (Command::Undo, _) => {
                shell.sound(if self.desk.draft.undo() { Effect::Back } else { Effect::Refuse })
            }
            (Command::Redo, _) => {
                shell.sound(if self.desk.draft.redo() { Effect::Accept } else { Effect::Refuse })
            }
            (Command::Details, _) => self.page = Page::Details(Menu::dialog(420, 4)),
            (Command::Waves, _) if map.rules().has_waves() => {
                self.page = Page::Waves(waves::Waves::default())
            }
            (Command::Waves, _) => shell.complain(Text::OnlyCampaign, &[]),
            (Command::NewMap, _) => self.page = Page::New(Menu::dialog(260, 3)),
            (Command::OpenMap, _) => self.page = Page::Open(Box::new(Browser::new(shell))),
            (Command::Help, _) => self.page = Page::Guide,
            (Command::Leave, _) => return self.ask_then(Departure::Leave, shell),
        }
        if shell.cues.is_empty() {
            shell.sound(Effect::Accept);
        }
        Nav::Stay
    }
}
