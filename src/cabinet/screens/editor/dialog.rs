//! The editor's menus of plain choices, and what comes of each choice.

use super::document::Document;
use super::{Editor, Page, blank_map, command};
use crate::cabinet::input::editing::{EditorAction, EditorCommand};
use crate::cabinet::screens::prelude::*;
use crate::rules::RuleSet;
use crate::store::{MapFile, Recovery};

const RECOVER_NOTE: Rect = Rect::new(56, 338, 408, 70);

pub struct Dialog {
    question: Question,
    menu: Menu,
}

pub enum Question {
    Command,
    NewMap,
    Unsaved(Departure),
    Recover { recovery: Recovery, file: Box<MapFile> },
}

/// Something that would lose unsaved work.
pub enum Departure {
    Leave,
    Close,
    Open(Box<MapFile>),
}

#[derive(Clone, Copy, VariantArray)]
enum UnsavedItem {
    Save,
    Discard,
    Cancel,
}

#[derive(Clone, Copy, VariantArray)]
enum RecoverItem {
    Recover,
    Discard,
    NotNow,
}

impl Named for UnsavedItem {
    fn name(self) -> Text {
        match self {
            Self::Save => Text::Save,
            Self::Discard => Text::Discard,
            Self::Cancel => Text::Cancel,
        }
    }
}

impl Named for RecoverItem {
    fn name(self) -> Text {
        match self {
            Self::Recover => Text::Recover,
            Self::Discard => Text::Discard,
            Self::NotNow => Text::NotNow,
        }
    }
}

impl Dialog {
    pub fn new(question: Question) -> Self {
        let menu = match question {
            Question::Command => Menu::dialog(320, EditorCommand::VARIANTS.len()),
            Question::NewMap => Menu::dialog(260, RuleSet::VARIANTS.len()),
            Question::Unsaved(_) => Menu::dialog(380, UnsavedItem::VARIANTS.len()),
            Question::Recover { .. } => Menu::dialog(380, RecoverItem::VARIANTS.len()),
        };
        Self { question, menu }
    }

    pub fn question(&self) -> &Question {
        &self.question
    }

    fn rows(&self, context: &Context) -> Vec<Row> {
        match self.question {
            Question::Command => {
                EditorCommand::VARIANTS.iter().map(|&item| command::row(item, context)).collect()
            }
            Question::NewMap => {
                let row =
                    |rule_set: &RuleSet| Row::action(&context.strings().game(rule_set.game()).name);
                RuleSet::VARIANTS.iter().map(row).collect()
            }
            Question::Unsaved(_) => rows_of(UnsavedItem::VARIANTS, context),
            Question::Recover { .. } => rows_of(RecoverItem::VARIANTS, context),
        }
    }

    /// The menu of commands takes their keys too.
    pub fn shortcut(&self, action: Action) -> Option<EditorCommand> {
        match (&self.question, action) {
            (Question::Command, Action::Editor(EditorAction::Run(command))) => Some(command),
            _ => None,
        }
    }

    pub fn handle(&mut self, action: Action, context: &mut Context) -> Option<Pick> {
        self.menu.handle(action, &self.rows(context), context)
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let strings = context.strings();
        let heading = match self.question {
            Question::Command => Text::MapEditor,
            Question::NewMap => Text::NewMap,
            Question::Unsaved(_) => Text::UnsavedChanges,
            Question::Recover { .. } => Text::RecoverMap,
        };
        self.menu.draw_dialog(canvas, &strings[heading], &self.rows(context));
        if let Question::Recover { file, .. } = &self.question {
            let note = strings.fill(Text::RecoverNote, &[&file.map.name]);
            widgets::panel(canvas, RECOVER_NOTE);
            canvas.paragraph(&note, RECOVER_NOTE.inset(12, 8), BODY.centered());
        }
    }
}

impl Editor {
    /// Closes the dialog, and does what its `row` says.
    pub(super) fn answer_dialog(&mut self, row: usize, context: &mut Context) -> Nav {
        let closed = std::mem::replace(&mut self.page, Page::Map);
        let Page::Dialog(dialog) = closed else { return Nav::Stay };
        match dialog.question {
            Question::Command => self.run(EditorCommand::VARIANTS[row], context),
            Question::NewMap => {
                let file = blank_map(RuleSet::VARIANTS[row], context);
                self.ask_then(Departure::Open(Box::new(file)), context)
            }
            Question::Unsaved(departure) => {
                let may_depart = match UnsavedItem::VARIANTS[row] {
                    UnsavedItem::Save => self.document.save(context),
                    UnsavedItem::Discard => true,
                    UnsavedItem::Cancel => false,
                };
                if may_depart { self.depart(departure, context) } else { Nav::Stay }
            }
            Question::Recover { recovery, file } => {
                match RecoverItem::VARIANTS[row] {
                    RecoverItem::Recover => {
                        self.document = Document::recovered(*file, recovery);
                        self.uncover_first_problem();
                    }
                    RecoverItem::Discard => recovery.discard(),
                    RecoverItem::NotNow => {}
                }
                Nav::Stay
            }
        }
    }

    /// Departs at once if nothing is unsaved.
    pub(super) fn ask_then(&mut self, departure: Departure, context: &mut Context) -> Nav {
        if !self.document.is_unsaved() {
            return self.depart(departure, context);
        }
        self.document.back_up(context);
        context.sound(Effect::Pause);
        self.page = Page::Dialog(Dialog::new(Question::Unsaved(departure)));
        Nav::Stay
    }

    fn depart(&mut self, departure: Departure, context: &mut Context) -> Nav {
        self.document.mark_clean();
        match departure {
            Departure::Leave => back(context),
            Departure::Close => Nav::Quit,
            Departure::Open(file) => {
                context.mention(&file.map.name, &file.notes);
                self.document = Document::new(*file);
                self.bot_test = None;
                self.uncover_first_problem();
                Nav::Stay
            }
        }
    }
}
