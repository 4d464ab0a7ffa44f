//! What the editor can be told to do, from its menu or by a key on the map.

use super::bot_test::BotTest;
use super::browser::Browser;
use super::details::Details;
use super::dialog::{Departure, Dialog, Question};
use super::waves::Waves;
use super::{Editor, Page};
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
        self.painter.finish_stroke(&mut self.document.draft);
        self.page = Page::Map;
        if self.document.examine() {
            self.bot_test = None;
        }
        let map = self.document.map();
        match command {
            EditorCommand::PlayTest | EditorCommand::BotTest | EditorCommand::ExportPicture
                if let Some(fault) = self.document.first_error() =>
            {
                context.complain(Text::FixFirst, &[&context.strings().fault(fault)]);
            }
            EditorCommand::PlayTest => return self.play_test(context),
            EditorCommand::BotTest => self.bot_test = Some(BotTest::start(map, context.seed())),
            EditorCommand::ExportPicture => {
                let png = Studio::default().preview(map).encode();
                context.save_picture(Some(&map.name), png);
            }
            EditorCommand::Save => {
                self.document.save(context);
            }
            EditorCommand::Undo => {
                let was_undone = self.document.draft.undo();
                context.sound(if was_undone { Effect::Back } else { Effect::Refuse });
            }
            EditorCommand::Redo => {
                let was_redone = self.document.draft.redo();
                context.sound(if was_redone { Effect::Accept } else { Effect::Refuse });
            }
            EditorCommand::Details => self.page = Page::Details(Details::default()),
            EditorCommand::Waves if map.rules().has_waves() => {
                self.page = Page::Waves(Waves::default())
            }
            EditorCommand::Waves => context.complain(Text::OnlyCampaign, &[]),
            EditorCommand::NewMap => self.page = Page::Dialog(Dialog::new(Question::NewMap)),
            EditorCommand::OpenMap => self.page = Page::Open(Box::new(Browser::new(context))),
            EditorCommand::Help => self.page = Page::Guide,
            EditorCommand::Leave => return self.ask_then(Departure::Leave, context),
        }
        if context.cues.is_empty() {
            context.sound(Effect::Accept);
        }
        Nav::Stay
    }

    fn play_test(&mut self, context: &mut Context) -> Nav {
        let map = self.document.map();
        let players = if map.rule_set.game().is_versus() { 2 } else { 1 };
        let setup = Setup::new(Some(map.clone()), players, context.seed());
        let drivers = Drivers::of(&[Driver::Human, Driver::Bot(Difficulty::Normal)]);
        self.document.back_up(context);
        Nav::push(Play::test(setup, drivers, context))
    }
}
