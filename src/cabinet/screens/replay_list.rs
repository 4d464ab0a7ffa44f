//! The replays on disk.

use super::Viewer;
use super::prelude::*;
use crate::cabinet::recording;
use crate::gfx::Image;
use crate::session::replay::Replay;
use crate::store::{ReplayFile, TIMESTAMP_FORMAT};
use crate::view::{View, blank_field};

const ROWS_SHOWN: usize = 14;
const ROW_PX: i32 = 28;
const TALL_MENU: Rect = Rect::new(24, 70, 472, ROWS_SHOWN as i32 * ROW_PX);
const WIDE_MENU: Rect = Rect { x: -178, y: 76, w: 590, ..TALL_MENU };
const TALL_NOTE: Rect = Rect::new(10, 484, 500, 20);
const PICTURE: Rect = Rect::new(444, 72, 260, 260);
const WIDE_NOTE: Rect = Rect::new(440, 352, 268, 124);

pub struct ReplayList {
    menu: Menu,
    entries: Vec<Entry>,
    /// Which row was pictured last, and its picture if it could be read.
    pictured: Option<(usize, Option<Image>)>,
}

struct Entry {
    file: ReplayFile,
    /// Read from the file once it may be in view.
    title: Option<String>,
}

impl Default for ReplayList {
    fn default() -> Self {
        Self { menu: Menu::new(TALL_MENU, ROW_PX), entries: Vec::new(), pictured: None }
    }
}

fn title_of(file: &ReplayFile, context: &Context) -> String {
    let strings = context.strings();
    let Ok(replay) = Replay::open(context.storage(), &file.path) else {
        return strings[Text::Broken].to_owned();
    };
    let header = replay.header();
    let game = &strings.game(header.game).name;
    let length = widgets::results::clock_text(replay.last_tick());
    match &header.map {
        Some(map) => format!("{game} · {} · {length}", strings.map_name(map)),
        None => format!("{game} · {length}"),
    }
}

/// The middle of the match, at half size.
fn picture_of(file: &ReplayFile, context: &Context) -> Option<Image> {
    let mut replay = Replay::open(context.storage(), &file.path).ok()?;
    let frame = replay.frame(replay.last_tick() / 2).ok()?;
    let mut picture = blank_field();
    View::default().draw(&mut picture.canvas(), &frame.scene, context.look());
    Some(picture.halved())
}

impl Entry {
    fn row(&self, context: &Context) -> Row {
        let name = self.file.name();
        let mut label = match chrono::NaiveDateTime::parse_and_remainder(&name, TIMESTAMP_FORMAT) {
            Ok((time, _)) => time.format("%Y-%m-%d %H:%M").to_string(),
            Err(_) => name.clone(),
        };
        if self.file.is_kept || context.scores.holds_replay(&name) {
            label.push_str(" ★");
        }
        Row::showing(&label, self.title.as_deref().unwrap_or_default())
    }
}

impl ReplayList {
    fn draw_picture(&mut self, canvas: &mut Canvas, context: &Context) {
        page::draw_postcard(canvas, PICTURE, Skin::Tundra, None, context);
        let row = self.menu.selected;
        let Some(entry) = self.entries.get(row) else { return };
        self.pictured.take_if(|(pictured_row, _)| *pictured_row != row);
        let (_, picture) =
            self.pictured.get_or_insert_with(|| (row, picture_of(&entry.file, context)));
        if let Some(picture) = picture {
            canvas.copy(picture, PICTURE.corner());
        }
    }

    fn rows(&mut self, context: &Context) -> Vec<Row> {
        for (index, entry) in self.entries.iter_mut().enumerate() {
            let may_be_in_view = index.abs_diff(self.menu.selected) <= ROWS_SHOWN;
            if may_be_in_view && entry.title.is_none() {
                entry.title = Some(title_of(&entry.file, context));
            }
        }
        self.entries.iter().map(|entry| entry.row(context)).collect()
    }
}

impl Screen for ReplayList {
    fn needs(&self) -> Needs {
        Needs::still_menu("replays")
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Nav {
        match action {
            Action::Back => return back(context),
            Action::Alternate => {
                if let Some(entry) = self.entries.get_mut(self.menu.selected) {
                    recording::keep(&mut entry.file, context);
                }
            }
            Action::Confirm | Action::Browse(_) => {
                let rows = self.rows(context);
                if let Some(pick) = self.menu.handle(action, &rows, context) {
                    return Viewer::open(&self.entries[pick.row].file, context);
                }
            }
            Action::Type(_)
            | Action::Editor(_)
            | Action::OtherKey(_)
            | Action::Seat(_)
            | Action::Interrupt => {}
        }
        Nav::Stay
    }

    fn appear(&mut self, context: &mut Context) {
        let files = context.home.replays();
        self.entries = files.into_iter().map(|file| Entry { file, title: None }).collect();
        self.pictured = None;
    }

    fn lay_out(&mut self, frame: Frame) {
        self.menu.place(if frame.is_wide() { WIDE_MENU } else { TALL_MENU });
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let strings = context.strings();
        page::draw(canvas, Skin::Tundra, &strings[Text::Replays], context);
        widgets::panel(canvas, self.menu.area().inset(-10, -8));
        let rows = self.rows(context);
        self.menu.draw(canvas, &rows);
        if rows.is_empty() {
            canvas.label(&strings[Text::NoReplays], self.menu.area(), BODY.centered());
        }
        let note = &strings[Text::ReplaysNote];
        if context.frame.is_wide() {
            self.draw_picture(canvas, context);
            widgets::titled_panel(canvas, WIDE_NOTE, &strings[Text::Help]);
            canvas.paragraph(note, WIDE_NOTE.inset(16, 18), BODY);
        } else {
            canvas.label(note, TALL_NOTE, QUIET.centered());
        }
    }

    fn hints(&self, _: &Context) -> Hints {
        if self.entries.is_empty() {
            return hints::of(&[hints::BACK]);
        }
        hints::of(&[
            hints::CHOOSE,
            hints::action(Action::Confirm, Text::Watch),
            hints::action(Action::Alternate, Text::KeepReplay),
            hints::BACK,
        ])
    }
}
