//! The map editor.

mod bot_test;
mod browser;
mod command;
mod details;
mod dialog;
mod document;
mod guide;
mod icons;
mod overlay;
mod painting;
mod toolbar;
mod waves;
mod wings;

use super::prelude::*;
use crate::cabinet::input::Typing;
use crate::cabinet::input::editing::{EditorAction, EditorCommand};
use crate::map::Map;
use crate::rules::RuleSet;
use crate::store::MapFile;
use crate::view::View;
use bot_test::BotTest;
use browser::Browser;
use details::Details;
use dialog::{Departure, Dialog, Question};
use document::Document;
use painting::{Held, Painter, Press};
use toolbar::{Place, Toolbar};
use waves::Waves;
use wings::Wings;

enum Page {
    Map,
    Dialog(Dialog),
    Details(Details),
    Waves(Waves),
    Open(Box<Browser>),
    Guide,
}

pub struct Editor {
    document: Document,
    painter: Painter,
    toolbar: Toolbar,
    view: View,
    wings: Wings,
    page: Page,
    bot_test: Option<BotTest>,
}

fn blank_map(rule_set: RuleSet, context: &Context) -> MapFile {
    MapFile::unsaved(Map::blank(&context.strings()[Text::Untitled], rule_set))
}

impl Editor {
    pub fn new(file: Option<MapFile>, context: &mut Context) -> Self {
        let page = match context.home.abandoned_map() {
            Some((recovery, file)) => {
                Page::Dialog(Dialog::new(Question::Recover { recovery, file: Box::new(file) }))
            }
            None => Page::Map,
        };
        let file = file.unwrap_or_else(|| blank_map(RuleSet::Campaign, context));
        context.mention(&file.map.name, &file.notes);
        let mut editor = Self {
            document: Document::new(file),
            painter: Painter::default(),
            toolbar: Toolbar::default(),
            view: View::default(),
            wings: Wings::default(),
            page,
            bot_test: None,
        };
        editor.toolbar.lay_out(context.frame);
        editor.uncover_first_problem();
        editor
    }

    fn uncover_first_problem(&mut self) {
        if let Some(problem) = self.document.problems().first()
            && let Some((spot, size_px)) = problem.place
        {
            self.toolbar.dodge(overlay::square(spot, size_px));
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
                let was_painting = self.painter.cancel_stroke(draft);
                if was_painting {
                    context.sound(Effect::Back);
                } else {
                    context.sound(Effect::Pause);
                    self.page = Page::Dialog(Dialog::new(Question::Command));
                }
            }
            Action::Alternate if self.toolbar.is_over_map() => {
                context.sound(Effect::Move);
                self.toolbar.flip();
            }
            Action::Alternate
            | Action::Type(_)
            | Action::OtherKey(_)
            | Action::Seat(_)
            | Action::Interrupt => {}
        }
        Nav::Stay
    }

    fn return_to_map(&mut self, context: &mut Context) {
        context.sound(Effect::Back);
        details::tidy(self.document.draft.map_mut(), context);
        self.document.draft.finish_stroke();
        self.page = Page::Map;
    }

    fn draw_map(&mut self, canvas: &mut Canvas, context: &Context) {
        self.view.draw(canvas, self.document.scene(), context.look());
        canvas.clipped(FIELD, |canvas| {
            overlay::draw(
                canvas,
                &self.document,
                &self.painter,
                &context.sprites,
                self.view.clock(),
            )
        });
        // Taken out meanwhile, because they are painted from the rest of the editor.
        let mut wings = std::mem::take(&mut self.wings);
        wings.draw(canvas, self, context);
        self.wings = wings;
    }

    /// It gets out of the way of a stroke.
    fn hides_toolbar(&self) -> bool {
        self.toolbar.is_over_map() && self.painter.is_drawing()
    }

    fn hint_place(&self) -> Option<hints::Place> {
        if self.toolbar.place() == Place::Wing {
            Some(hints::Place::Column(wings::HINTS))
        } else if self.hides_toolbar() {
            None
        } else {
            Some(hints::Place::Row(self.toolbar.hint_bar()))
        }
    }

    fn draw_toolbar(&self, canvas: &mut Canvas, context: &Context) {
        self.toolbar.draw(canvas, &self.painter, self.document.map(), context);
        self.draw_status(canvas, context);
        if let Some(bot_test) = &self.bot_test {
            self.toolbar.draw_report(canvas, &bot_test.summary(context.strings()));
        }
    }

    fn draw_status(&self, canvas: &mut Canvas, context: &Context) {
        let strings = context.strings();
        let area = self.toolbar.status_line();
        if let Some(name) = self.toolbar.name_under_pointer() {
            canvas.label(&strings[name], area, ACCENT);
        } else if let Some(problem) = self.document.problems().first() {
            let text = Line::of(format_args!("! {}", strings.fault(problem.fault)));
            canvas.label(&text, area, if problem.fault.is_warning() { ACCENT } else { ERROR });
        } else {
            let tool = self.painter.describe(self.document.map(), strings);
            let star = if self.document.is_unsaved() { "*" } else { "" };
            let name = &self.document.map().name;
            canvas.label(&Line::of(format_args!("{tool} · {star}{name}")), area, BODY);
        }
    }
}

impl Screen for Editor {
    fn needs(&self) -> Needs {
        let form = Needs { scheme: Scheme::Form, music: None, ..Needs::menu("editor menu") };
        match &self.page {
            Page::Map => {
                let hint_bar = self.hint_place();
                Needs { name: "editor", scheme: Scheme::EditorMap, hint_bar, ..form }
            }
            Page::Dialog(dialog) => match dialog.question() {
                Question::Command => Needs { scheme: Scheme::EditorMenu, ..form },
                Question::NewMap => form,
                Question::Unsaved(_) => Needs { name: "unsaved", ..form },
                Question::Recover { .. } => Needs { name: "recover", ..form },
            },
            Page::Details(details) => Needs { typing_area: details.typing_area(), ..form },
            Page::Waves(_) | Page::Open(_) | Page::Guide => form,
        }
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Nav {
        let draft = &mut self.document.draft;
        match &mut self.page {
            Page::Map => return self.handle_map(action, context),
            _ if action == Action::Back => self.return_to_map(context),
            Page::Dialog(dialog) if let Some(command) = dialog.shortcut(action) => {
                return self.run(command, context);
            }
            Page::Dialog(dialog) => {
                if let Some(pick) = dialog.handle(action, context) {
                    return self.answer_dialog(pick.row, context);
                }
            }
            Page::Details(_) if action == Action::Confirm => self.return_to_map(context),
            Page::Details(details) => details.handle(action, draft, context),
            Page::Waves(waves) => waves.handle(action, draft, context),
            Page::Open(browser) => {
                if let Some(file) = browser.handle(action, context) {
                    self.page = Page::Map;
                    return self.ask_then(Departure::Open(Box::new(file)), context);
                }
            }
            Page::Guide if action.is_press() => self.return_to_map(context),
            Page::Guide => {}
        }
        Nav::Stay
    }

    fn lay_out(&mut self, frame: Frame) {
        self.toolbar.lay_out(frame);
        if let Page::Open(browser) = &mut self.page {
            browser.lay_out(frame);
        }
    }

    fn rest(&mut self) {
        self.wings = Wings::default();
    }

    fn tick(&mut self, context: &mut Context) -> Nav {
        self.view.idle();
        self.painter.tick(&mut self.document.draft, context);
        let old_problem = self.document.problems().first().copied();
        let has_changed = self.document.tick(context);
        if has_changed {
            self.bot_test = None;
            if self.document.problems().first().copied() != old_problem {
                self.uncover_first_problem();
            }
        }
        if let Some(bot_test) = &mut self.bot_test {
            bot_test.tick();
        }
        Nav::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let is_map_covered = matches!(self.page, Page::Waves(_) | Page::Open(_));
        if !is_map_covered {
            self.draw_map(canvas, context);
        }
        let draws_toolbar = self.toolbar.place() != Place::Wing && !self.hides_toolbar();
        match &mut self.page {
            Page::Map if draws_toolbar => self.draw_toolbar(canvas, context),
            Page::Map => {}
            Page::Dialog(dialog) => dialog.draw(canvas, context),
            Page::Details(details) => details.draw(canvas, self.document.map(), context),
            Page::Waves(waves) => waves.draw(canvas, self.document.map(), context),
            Page::Open(browser) => browser.draw(canvas, context),
            Page::Guide => guide::draw(canvas, context),
        }
    }

    fn hints(&self, context: &Context) -> Hints {
        match &self.page {
            Page::Map => hints::of(&[
                hints::action(Action::Confirm, Text::Paint),
                hints::action(Action::run(EditorCommand::PlayTest), Text::Test),
                hints::action(Action::run(EditorCommand::Save), Text::Save),
                hints::action(Action::run(EditorCommand::Undo), Text::Undo),
                hints::action(Action::run(EditorCommand::Help), Text::Help),
                hints::action(Action::Back, Text::Menu),
            ]),
            Page::Guide => hints::of(&[hints::BACK]),
            Page::Details(details) => details.hints(context),
            Page::Waves(_) => hints::of(&[hints::CHOOSE, hints::CHANGE, hints::BACK]),
            Page::Dialog(_) | Page::Open(_) => {
                hints::of(&[hints::CHOOSE, hints::SELECT, hints::BACK])
            }
        }
    }

    fn may_close(&mut self, context: &mut Context) -> bool {
        self.painter.finish_stroke(&mut self.document.draft);
        let nav = self.ask_then(Departure::Close, context);
        matches!(nav, Nav::Quit)
    }
}
