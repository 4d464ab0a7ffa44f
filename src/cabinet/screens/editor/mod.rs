//! The map editor.

mod browser;
mod command;
mod details;
mod document;
mod guide;
mod painting;
mod survey;
mod toolbar;
mod waves;

use super::prelude::*;
use crate::cabinet::input::Typing;
use crate::cabinet::input::editing::{EditorAction, EditorCommand};
use crate::map::Map;
use crate::rules::RuleSet;
use crate::store::{MapFile, Recovery};
use browser::Browser;
use document::Document;
use painting::{Held, Painter, Press};
use survey::Survey;
use toolbar::Toolbar;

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

/// Something that would lose unsaved work.
enum Departure {
    Leave,
    Close,
    Open(Box<MapFile>),
}

enum Page {
    Map,
    Commands(Menu),
    Details(Menu),
    Waves(waves::Waves),
    New(Menu),
    Open(Box<Browser>),
    Guide,
    Unsaved(Menu, Departure),
    Recover(Menu, Box<(Recovery, MapFile)>),
}

pub struct Editor {
    document: Document,
    painter: Painter,
    toolbar: Toolbar,
    page: Page,
    survey: Option<Survey>,
}

fn blank(rule_set: RuleSet, context: &Context) -> MapFile {
    MapFile::unsaved(Map::blank(&context.strings()[Text::Untitled], rule_set))
}

impl Editor {
    pub fn new(file: Option<MapFile>, context: &mut Context) -> Self {
        let page = context
            .home
            .abandoned_map()
            .map_or(Page::Map, |found| Page::Recover(Menu::dialog(380, 3), Box::new(found)));
        let file = file.unwrap_or_else(|| blank(RuleSet::Campaign, context));
        context.mention(&file.map.name, &file.notes);
        let document = Document::new(file);
        let mut editor = Self {
            document,
            painter: Painter::default(),
            toolbar: Toolbar::default(),
            page,
            survey: None,
        };
        editor.uncover_first_problem();
        editor
    }

    fn uncover_first_problem(&mut self) {
        if let Some((spot, size_px)) =
            self.document.problems().first().and_then(|problem| problem.place)
        {
            self.toolbar.dodge(painting::square(spot, size_px));
        }
    }

    fn rows(&self, context: &Context) -> Vec<Row> {
        let strings = context.strings();
        match &self.page {
            Page::Commands(_) => EditorCommand::VARIANTS
                .iter()
                .map(|command| command::row(*command, context))
                .collect(),
            Page::Details(_) => details::rows(self.document.map(), context),
            Page::New(_) => RuleSet::VARIANTS
                .iter()
                .map(|set| Row::action(&strings.game(set.game()).name))
                .collect(),
            Page::Unsaved(..) => rows_of(UnsavedItem::VARIANTS, context),
            Page::Recover(..) => rows_of(RecoverItem::VARIANTS, context),
            Page::Map | Page::Waves(_) | Page::Open(_) | Page::Guide => Vec::new(),
        }
    }

    fn ask_then(&mut self, departure: Departure, context: &mut Context) -> Nav {
        if !self.document.is_unsaved() {
            return self.depart(departure, context);
        }
        self.document.back_up(context);
        context.sound(Effect::Pause);
        self.page = Page::Unsaved(Menu::dialog(380, 3), departure);
        Nav::Stay
    }

    fn depart(&mut self, departure: Departure, context: &mut Context) -> Nav {
        self.document.give_up();
        match departure {
            Departure::Leave => back(context),
            Departure::Close => Nav::Quit,
            Departure::Open(file) => {
                context.mention(&file.map.name, &file.notes);
                self.document = Document::new(*file);
                self.survey = None;
                self.uncover_first_problem();
                Nav::Stay
            }
        }
    }

    fn handle_map(&mut self, action: Action, context: &mut Context) -> Nav {
        self.toolbar.follow(action);
        let draft = &mut self.document.draft;
        match action {
            Action::Browse(Browse::Click(at, _)) if self.toolbar.area().contains(at) => {
                if let Some(clicked) = self.toolbar.action_at(at) {
                    return self.handle_map(clicked, context);
                }
            }
            Action::Browse(browse) => {
                self.painter.browse(browse, draft, context);
                if let Browse::Step(_) = browse {
                    self.toolbar.dodge(self.painter.cursor_rect(self.document.map()));
                }
            }
            Action::Confirm => self.painter.press(Press::Paint, Held::Key, draft, context),
            Action::Type(Typing::EraseBehind | Typing::EraseAhead) => {
                self.painter.press(Press::Erase, Held::Key, draft, context)
            }
            Action::Editor(EditorAction::Choose(choice)) => {
                self.painter.choose(choice, draft, context)
            }
            Action::Editor(EditorAction::Run(command)) => return self.run(command, context),
            Action::Back => {
                if self.painter.cancel(draft) {
                    context.sound(Effect::Back);
                } else {
                    context.sound(Effect::Pause);
                    self.page =
                        Page::Commands(Menu::dialog(320, EditorCommand::VARIANTS.len() as i32));
                }
            }
            Action::Alternate => {
                context.sound(Effect::Move);
                self.toolbar.flip();
            }
            Action::Type(_) | Action::OtherKey(_) | Action::Interrupt => {}
        }
        Nav::Stay
    }

    fn typing_field(&self) -> Option<Rect> {
        let Page::Details(menu) = &self.page else { return None };
        details::is_text(menu.selected).then(|| menu.field_rect(menu.selected))
    }

    fn pick(&mut self, row: usize, context: &mut Context) -> Nav {
        match std::mem::replace(&mut self.page, Page::Map) {
            Page::Commands(_) => return self.run(EditorCommand::VARIANTS[row], context),
            Page::New(_) => {
                return self.ask_then(
                    Departure::Open(Box::new(blank(RuleSet::VARIANTS[row], context))),
                    context,
                );
            }
            Page::Unsaved(_, departure) => match UnsavedItem::VARIANTS[row] {
                UnsavedItem::Save => {
                    if self.document.save(context) {
                        return self.depart(departure, context);
                    }
                }
                UnsavedItem::Discard => return self.depart(departure, context),
                UnsavedItem::Cancel => {}
            },
            Page::Recover(_, found) => {
                let (recovery, file) = *found;
                match RecoverItem::VARIANTS[row] {
                    RecoverItem::Recover => self.document = Document::recovered(file, recovery),
                    RecoverItem::Discard => recovery.discard(),
                    RecoverItem::NotNow => {}
                }
            }
            page => self.page = page,
        }
        Nav::Stay
    }

    fn status(&self, context: &Context) -> (Line, Color) {
        let strings = context.strings();
        if let Some(name) = self.toolbar.name_under_pointer() {
            return (Line::of(&strings[name]), palette::GOLD);
        }
        match self.document.problems().first() {
            Some(problem) => {
                let color = if problem.fault.is_warning() {
                    palette::GOLD
                } else {
                    palette::DANGER.lighter(90)
                };
                (Line::of(format_args!("! {}", strings.fault(problem.fault))), color)
            }
            None => {
                let star = if self.document.is_unsaved() { "*" } else { "" };
                (
                    Line::of(format_args!(
                        "{} · {star}{}",
                        self.painter.describe(strings),
                        self.document.map().name
                    )),
                    palette::PAPER,
                )
            }
        }
    }
}

impl Screen for Editor {
    fn needs(&self) -> Needs {
        let form = |name| Needs {
            scheme: Scheme::Form,
            music: None,
            typing_area: self.typing_field(),
            ..Needs::menu(name)
        };
        match self.page {
            Page::Map => Needs {
                scheme: Scheme::EditorMap,
                hint_bar: (!self.painter.is_drawing()).then(|| self.toolbar.hint_bar()),
                ..form("editor")
            },
            Page::Commands(_) => Needs { scheme: Scheme::EditorMenu, ..form("editor menu") },
            Page::Unsaved(..) => form("unsaved"),
            Page::Recover(..) => form("recover"),
            Page::Details(_) | Page::Waves(_) | Page::New(_) | Page::Open(_) | Page::Guide => {
                form("editor menu")
            }
        }
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Nav {
        let rows = self.rows(context);
        let is_done = match &mut self.page {
            Page::Map => return self.handle_map(action, context),
            _ if action == Action::Back => true,
            Page::Guide => action.is_press(),
            Page::Details(menu) => {
                details::handle(menu, &rows, action, &mut self.document.draft, context)
            }
            Page::Waves(waves) => {
                waves.handle(action, &mut self.document.draft, context);
                false
            }
            Page::Open(browser) => {
                let Some(file) = browser.handle(action, context) else { return Nav::Stay };
                self.page = Page::Map;
                return self.ask_then(Departure::Open(Box::new(file)), context);
            }
            Page::Commands(_) if let Action::Editor(EditorAction::Run(command)) = action => {
                return self.run(command, context);
            }
            Page::Commands(menu)
            | Page::New(menu)
            | Page::Unsaved(menu, _)
            | Page::Recover(menu, _) => {
                let pick = menu.handle(action, &rows, context);
                return pick.map_or(Nav::Stay, |pick| self.pick(pick.row, context));
            }
        };
        if is_done {
            context.sound(Effect::Back);
            details::tidy(self.document.draft.map_mut(), context);
            self.document.draft.finish_stroke();
            self.page = Page::Map;
        }
        Nav::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Nav {
        self.painter.tick(&mut self.document.draft, context);
        let known = self.document.problems().first().copied();
        if self.document.tick(context) {
            self.survey = None;
            if self.document.problems().first().copied() != known {
                self.uncover_first_problem();
            }
        }
        if let Some(survey) = &mut self.survey {
            survey.tick();
        }
        Nav::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let (strings, rows) = (context.strings(), self.rows(context));
        match &mut self.page {
            Page::Waves(waves) => return waves.draw(canvas, self.document.map(), context),
            Page::Open(browser) => return browser.draw(canvas, context),
            _ => self.painter.draw(canvas, &self.document, context),
        }
        let (menu, heading) = match &self.page {
            Page::Waves(_) | Page::Open(_) => return,
            Page::Map if self.painter.is_drawing() => return,
            Page::Map => {
                self.toolbar.draw(
                    canvas,
                    &self.painter,
                    self.document.map(),
                    self.status(context),
                    context,
                );
                if let Some(survey) = &self.survey {
                    self.toolbar.draw_report(canvas, &survey.summary(strings));
                }
                return;
            }
            Page::Guide => return guide::draw(canvas, context),
            Page::Commands(menu) => (menu, Text::MapEditor),
            Page::Details(menu) => (menu, Text::Details),
            Page::New(menu) => (menu, Text::NewMap),
            Page::Unsaved(menu, _) => (menu, Text::UnsavedChanges),
            Page::Recover(menu, _) => (menu, Text::RecoverMap),
        };
        menu.draw_dialog(canvas, &strings[heading], &rows);
        if let Page::Recover(_, found) = &self.page {
            let note = Rect::new(56, 338, 408, 70);
            widgets::panel(canvas, note);
            canvas.paragraph(
                &strings.fill(Text::RecoverNote, &[&found.1.map.name]),
                note.inset(12, 8),
                BODY.centered(),
            );
        }
    }

    fn hints(&self, context: &Context) -> Hints {
        match self.page {
            Page::Map => hints::of(&[
                hints::action(Action::Confirm, Text::Paint),
                hints::action(Action::run(EditorCommand::PlayTest), Text::Test),
                hints::action(Action::run(EditorCommand::Save), Text::Save),
                hints::action(Action::run(EditorCommand::Undo), Text::Undo),
                hints::action(Action::run(EditorCommand::Help), Text::Help),
                hints::action(Action::Back, Text::Menu),
            ]),
            Page::Guide => hints::of(&[hints::BACK]),
            Page::Details(_) if self.typing_field().is_some() => {
                widgets::text_field::hints(context).iter().copied().chain([hints::BACK]).collect()
            }
            Page::Details(_) | Page::Waves(_) => {
                hints::of(&[hints::CHOOSE, hints::CHANGE, hints::BACK])
            }
            _ => hints::of(&[hints::CHOOSE, hints::SELECT, hints::BACK]),
        }
    }

    fn may_close(&mut self, context: &mut Context) -> bool {
        self.painter.lift(&mut self.document.draft);
        matches!(self.ask_then(Departure::Close, context), Nav::Quit)
    }
}
