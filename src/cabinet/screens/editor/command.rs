//! What the editor can be told to do, from its menu or by a key on the map.

use super::browser::Browser;
use super::survey::Survey;
use super::{Departure, Editor, Page, waves};
use crate::cabinet::input::editing::EditorCommand;
use crate::cabinet::input::keyboard::us_name;
use crate::cabinet::screens::Play;
use crate::cabinet::screens::prelude::*;
use crate::rules::Difficulty;
use crate::session::{Driver, Drivers};
use crate::sim::Setup;
use crate::view::picture::Studio;

impl Named for EditorCommand {
    fn name(self) -> Text {
        match self {
            Self::PlayTest => Text::PlayTest,
            Self::BotTest => Text::BotTest,
            Self::Save => Text::Save,
            Self::ExportPicture => Text::ExportPicture,
            Self::Details => Text::Details,
            Self::Waves => Text::Waves,
            Self::Undo => Text::Undo,
            Self::Redo => Text::Redo,
            Self::NewMap => Text::NewMap,
            Self::OpenMap => Text::OpenMap,
            Self::Help => Text::Help,
            Self::Leave => Text::LeaveEditor,
        }
    }
}

pub fn row(command: EditorCommand, context: &Context) -> Row {
    Row::showing(&context.strings()[command.name()], us_name(command.key()))
}

impl Editor {
    pub(super) fn run(&mut self, command: EditorCommand, context: &mut Context) -> Nav {
        self.painter.lift(&mut self.document.draft);
        self.page = Page::Map;
        if self.document.examine() {
            self.survey = None;
        }
        let map = self.document.map();
        let error = self.document.problems().iter().find(|problem| !problem.fault.is_warning());
        match (command, error) {
            (
                EditorCommand::PlayTest | EditorCommand::BotTest | EditorCommand::ExportPicture,
                Some(problem),
            ) => {
                context.complain(Text::FixFirst, &[&context.strings().fault(problem.fault)]);
            }
            (EditorCommand::PlayTest, None) => {
                let players = if map.rule_set.game().is_versus() { 2 } else { 1 };
                let setup = Setup::new(Some(map.clone()), players, context.seed());
                self.document.back_up(context);
                return Nav::push(Play::test(
                    setup,
                    Drivers::of(&[Driver::Human, Driver::Bot(Difficulty::Normal)]),
                    context,
                ));
            }
            (EditorCommand::BotTest, None) => {
                self.survey = Some(Survey::start(map, context.seed()))
            }
            (EditorCommand::ExportPicture, None) => {
                context.save_picture(Some(&map.name), Studio::default().preview(map).encode())
            }
            (EditorCommand::Save, _) => _ = self.document.save(context),
            (EditorCommand::Undo, _) => context.sound(if self.document.draft.undo() {
                Effect::Back
            } else {
                Effect::Refuse
            }),
            (EditorCommand::Redo, _) => context.sound(if self.document.draft.redo() {
                Effect::Accept
            } else {
                Effect::Refuse
            }),
            (EditorCommand::Details, _) => self.page = Page::Details(Menu::dialog(420, 4)),
            (EditorCommand::Waves, _) if map.rules().has_waves() => {
                self.page = Page::Waves(waves::Waves::default())
            }
            (EditorCommand::Waves, _) => context.complain(Text::OnlyCampaign, &[]),
            (EditorCommand::NewMap, _) => self.page = Page::New(Menu::dialog(260, 3)),
            (EditorCommand::OpenMap, _) => self.page = Page::Open(Box::new(Browser::new(context))),
            (EditorCommand::Help, _) => self.page = Page::Guide,
            (EditorCommand::Leave, _) => return self.ask_then(Departure::Leave, context),
        }
        if context.cues.is_empty() {
            context.sound(Effect::Accept);
        }
        Nav::Stay
    }
}
