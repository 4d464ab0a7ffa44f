//! The map editor.

mod browser;
mod command;
mod desk;
mod details;
mod easel;
mod guide;
mod survey;
mod toolbar;
mod waves;

use super::prelude::*;
use crate::map::Map;
use crate::rules::RuleSet;
use crate::store::{MapFile, Recovery};
use browser::Browser;
use command::Command;
use desk::Desk;
use easel::Easel;
use survey::Survey;
use toolbar::Toolbar;

const UNSAVED_ITEMS: [Text; 3] = [Text::Save, Text::Discard, Text::Cancel];
const RECOVER_ITEMS: [Text; 3] = [Text::Recover, Text::Discard, Text::NotNow];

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
    desk: Desk,
    easel: Easel,
    toolbar: Toolbar,
    page: Page,
    survey: Option<Survey>,
}

fn blank(rule_set: RuleSet, shell: &Shell) -> MapFile {
    MapFile::unsaved(Map::blank(&shell.strings()[Text::Untitled], rule_set))
}

impl Editor {
    pub fn new(file: Option<MapFile>, shell: &mut Shell) -> Self {
        let page = shell
            .home
            .abandoned_map()
            .map_or(Page::Map, |found| Page::Recover(Menu::dialog(380, 3), Box::new(found)));
        let file = file.unwrap_or_else(|| blank(RuleSet::Campaign, shell));
        shell.mention(&file.map.name, &file.notes);
        let desk = Desk::new(file);
        let mut editor =
            Self { desk, easel: Easel::default(), toolbar: Toolbar::default(), page, survey: None };
        editor.uncover_first_problem();
        editor
    }

    fn uncover_first_problem(&mut self) {
        if let Some((spot, size_px)) =
            self.desk.problems().first().and_then(|problem| problem.place)
        {
            self.toolbar.dodge(easel::square(spot, size_px));
        }
    }

    fn rows(&self, shell: &Shell) -> Vec<Row> {
        let strings = shell.strings();
        match &self.page {
            Page::Commands(_) => {
                Command::VARIANTS.iter().map(|command| command.row(shell)).collect()
            }
            Page::Details(_) => details::rows(self.desk.map(), shell),
            Page::New(_) => RuleSet::VARIANTS
                .iter()
                .map(|set| Row::action(&strings.game(set.game()).name))
                .collect(),
            Page::Unsaved(..) => rows_of(&UNSAVED_ITEMS, shell),
            Page::Recover(..) => rows_of(&RECOVER_ITEMS, shell),
            Page::Map | Page::Waves(_) | Page::Open(_) | Page::Guide => Vec::new(),
        }
    }

    fn ask_then(&mut self, departure: Departure, shell: &mut Shell) -> Nav {
        if !self.desk.is_unsaved() {
            return self.depart(departure, shell);
        }
        self.desk.back_up(shell);
        shell.sound(Effect::Pause);
        self.page = Page::Unsaved(Menu::dialog(380, 3), departure);
        Nav::Stay
    }

    fn depart(&mut self, departure: Departure, shell: &mut Shell) -> Nav {
        self.desk.give_up();
        match departure {
            Departure::Leave => back(shell),
            Departure::Close => Nav::Quit,
            Departure::Open(file) => {
                shell.mention(&file.map.name, &file.notes);
                self.desk = Desk::new(*file);
                self.survey = None;
                self.uncover_first_problem();
                Nav::Stay
            }
        }
    }

    fn handle_map(&mut self, signal: Signal, shell: &mut Shell) -> Nav {
        self.toolbar.follow(signal);
        let signal = match signal {
            Signal::Click(at, _) if self.toolbar.area().contains(at) => {
                match self.toolbar.key_at(at) {
                    Some(key) => Signal::Key(key),
                    None => return Nav::Stay,
                }
            }
            Signal::Key(KeyCode::F1) => Signal::Key(KeyCode::KeyH),
            signal => signal,
        };
        match (signal, Command::of(signal, shell)) {
            (_, Some(command)) => return self.run(command, shell),
            (ESCAPE, _) if self.easel.cancel(&mut self.desk.draft) => shell.sound(Effect::Back),
            (ESCAPE, _) => {
                shell.sound(Effect::Pause);
                self.page = Page::Commands(Menu::dialog(320, Command::VARIANTS.len() as i32));
            }
            (Signal::Key(KeyCode::Tab), _) => {
                shell.sound(Effect::Move);
                self.toolbar.flip();
            }
            _ => {
                self.easel.handle(signal, &mut self.desk.draft, shell);
                if matches!(signal, Signal::Key(key) if crate::cabinet::controls::arrow_dir(key).is_some())
                {
                    self.toolbar.dodge(self.easel.cursor_rect(self.desk.map()));
                }
            }
        }
        Nav::Stay
    }

    fn pick(&mut self, row: usize, shell: &mut Shell) -> Nav {
        match std::mem::replace(&mut self.page, Page::Map) {
            Page::Commands(_) => return self.run(Command::VARIANTS[row], shell),
            Page::New(_) => {
                return self.ask_then(
                    Departure::Open(Box::new(blank(RuleSet::VARIANTS[row], shell))),
                    shell,
                );
            }
            Page::Unsaved(_, departure) => match UNSAVED_ITEMS[row] {
                Text::Save if !self.desk.save(shell) => {}
                Text::Save | Text::Discard => return self.depart(departure, shell),
                _ => {}
            },
            Page::Recover(_, found) => match (RECOVER_ITEMS[row], *found) {
                (Text::Recover, (recovery, file)) => self.desk = Desk::recovered(file, recovery),
                (Text::Discard, (recovery, _)) => recovery.discard(),
                _ => {}
            },
            page => self.page = page,
        }
        Nav::Stay
    }

    fn status(&self, shell: &Shell) -> (Line, Color) {
        let strings = shell.strings();
        if let Some(name) = self.toolbar.name_under_pointer() {
            return (Line::of(&strings[name]), palette::GOLD);
        }
        match self.desk.problems().first() {
            Some(problem) => {
                let color = if problem.fault.is_warning() {
                    palette::GOLD
                } else {
                    palette::DANGER.lighter(90)
                };
                (Line::of(format_args!("! {}", strings.fault(problem.fault))), color)
            }
            None => {
                let star = if self.desk.is_unsaved() { "*" } else { "" };
                (
                    Line::of(format_args!(
                        "{} · {star}{}",
                        self.easel.describe(strings),
                        self.desk.map().name
                    )),
                    palette::PAPER,
                )
            }
        }
    }
}

impl Screen for Editor {
    fn name(&self) -> &'static str {
        match self.page {
            Page::Map => "editor",
            Page::Unsaved(..) => "unsaved",
            Page::Recover(..) => "recover",
            _ => "editor menu",
        }
    }

    fn handle(&mut self, signal: Signal, shell: &mut Shell) -> Nav {
        let rows = self.rows(shell);
        let is_done = match &mut self.page {
            Page::Map => return self.handle_map(signal, shell),
            _ if signal == ESCAPE => true,
            Page::Guide => matches!(signal, Signal::Key(_) | Signal::Click(..)),
            Page::Details(menu) => {
                details::handle(menu, &rows, signal, &mut self.desk.draft, shell)
            }
            Page::Waves(waves) => {
                waves.handle(signal, &mut self.desk.draft, shell);
                false
            }
            Page::Open(browser) => {
                let Some(file) = browser.handle(signal, shell) else { return Nav::Stay };
                self.page = Page::Map;
                return self.ask_then(Departure::Open(Box::new(file)), shell);
            }
            Page::Commands(_) if let Some(command) = Command::of(signal, shell) => {
                return self.run(command, shell);
            }
            Page::Commands(menu)
            | Page::New(menu)
            | Page::Unsaved(menu, _)
            | Page::Recover(menu, _) => {
                let pick = menu.handle(signal, &rows, shell);
                return pick.map_or(Nav::Stay, |pick| self.pick(pick.row, shell));
            }
        };
        if is_done {
            shell.sound(Effect::Back);
            details::tidy(self.desk.draft.map_mut(), shell);
            self.desk.draft.finish_stroke();
            self.page = Page::Map;
        }
        Nav::Stay
    }

    fn tick(&mut self, shell: &mut Shell) -> Nav {
        self.easel.tick(&mut self.desk.draft, shell);
        let known = self.desk.problems().first().copied();
        if self.desk.tick(shell) {
            self.survey = None;
            if self.desk.problems().first().copied() != known {
                self.uncover_first_problem();
            }
        }
        self.survey.iter_mut().for_each(Survey::collect);
        Nav::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, shell: &Shell) {
        let (strings, rows) = (shell.strings(), self.rows(shell));
        match &mut self.page {
            Page::Waves(waves) => return waves.draw(canvas, self.desk.map(), shell),
            Page::Open(browser) => return browser.draw(canvas, shell),
            _ => self.easel.draw(canvas, &self.desk, shell),
        }
        let (menu, heading) = match &self.page {
            Page::Waves(_) | Page::Open(_) => return,
            Page::Map if self.easel.is_drawing() => return,
            Page::Map => {
                self.toolbar.draw(canvas, &self.easel, self.desk.map(), self.status(shell), shell);
                if let Some(survey) = &self.survey {
                    self.toolbar.draw_report(canvas, &survey.summary(strings));
                }
                return;
            }
            Page::Guide => return guide::draw(canvas, shell),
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

    fn hints(&self, shell: &Shell) -> Hints {
        use hints::key;
        match self.page {
            Page::Map => hints::of(&[
                key(KeyCode::Space, Text::Paint),
                key(KeyCode::KeyT, Text::Test),
                key(KeyCode::KeyS, Text::Save),
                key(KeyCode::KeyZ, Text::Undo),
                key(KeyCode::KeyH, Text::Help),
                key(KeyCode::Escape, Text::Menu),
            ]),
            Page::Guide => hints::of(&[hints::BACK]),
            Page::Details(_) if self.typing_area().is_some() => {
                widgets::text_field::hints(shell).iter().copied().chain([hints::BACK]).collect()
            }
            Page::Details(_) | Page::Waves(_) => {
                hints::of(&[hints::CHOOSE, hints::CHANGE, hints::BACK])
            }
            _ => hints::of(&[hints::CHOOSE, hints::SELECT, hints::BACK]),
        }
    }

    fn hint_bar(&self) -> Option<Rect> {
        match self.page {
            Page::Map => (!self.easel.is_drawing()).then(|| self.toolbar.hint_bar()),
            _ => Some(hints::FOOTER),
        }
    }

    fn may_close(&mut self, shell: &mut Shell) -> bool {
        self.easel.lift(&mut self.desk.draft);
        matches!(self.ask_then(Departure::Close, shell), Nav::Quit)
    }

    fn music(&self) -> Option<Music> {
        None
    }

    fn key_for(&self, button: Button) -> Option<KeyCode> {
        match self.page {
            Page::Map => guide::PAD
                .iter()
                .find(|entry| entry.0 == button)
                .map_or(button.usual_key(), |entry| Some(entry.1)),
            _ => button.usual_key(),
        }
    }

    fn takes_raw_keys(&self) -> bool {
        true
    }

    fn typing_area(&self) -> Option<Rect> {
        let Page::Details(menu) = &self.page else { return None };
        details::is_text(menu.selected).then(|| menu.field_rect(menu.selected))
    }

    fn repeats(&self, key: KeyCode) -> bool {
        use KeyCode::*;
        matches!(key, ArrowUp | ArrowDown | ArrowLeft | ArrowRight | Backspace | PageUp | PageDown)
            || matches!((key, &self.page), (KeyZ | KeyY, Page::Map) | (Delete, Page::Details(_)))
    }
}
