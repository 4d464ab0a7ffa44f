//! The replays on disk.

use super::Viewer;
use super::prelude::*;
use crate::cabinet::recording;
use crate::session::replay::Replay;
use crate::store::{ReplayFile, TIMESTAMP_FORMAT};

pub struct ReplayList {
    menu: Menu,
    replays: Vec<ReplayFile>,
    /// What each is, once it has been in view.
    titles: Vec<Option<String>>,
}

impl Default for ReplayList {
    fn default() -> Self {
        Self {
            menu: Menu::new(Rect::new(24, 64, 472, 14 * 28), 28),
            replays: Vec::new(),
            titles: Vec::new(),
        }
    }
}

fn title_of(file: &ReplayFile, context: &Context) -> String {
    let strings = context.strings();
    Replay::open(context.storage(), &file.path).map_or(strings[Text::Broken].to_owned(), |replay| {
        let (header, length) = (replay.header(), widgets::results::clock_text(replay.last_tick()));
        let game = &strings.game(header.game).name;
        header.map.as_ref().map_or(format!("{game} · {length}"), |map| {
            format!("{game} · {} · {length}", strings.map_name(map))
        })
    })
}

impl ReplayList {
    fn rows(&mut self, context: &Context) -> Vec<Row> {
        let near = self.menu.selected.saturating_sub(14)..self.menu.selected + 15;
        let row = |(index, (file, title)): (usize, (&ReplayFile, &mut Option<String>))| {
            if near.contains(&index) {
                title.get_or_insert_with(|| title_of(file, context));
            }
            let name = file.name();
            let when = chrono::NaiveDateTime::parse_and_remainder(&name, TIMESTAMP_FORMAT);
            let when =
                when.map_or(name.clone(), |(time, _)| time.format("%Y-%m-%d %H:%M").to_string());
            let star = if file.is_kept || context.scores.holds_replay(&name) { " ★" } else { "" };
            Row::showing(&format!("{when}{star}"), title.as_deref().unwrap_or_default())
        };
        self.replays.iter().zip(&mut self.titles).enumerate().map(row).collect()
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
                if let Some(file) = self.replays.get_mut(self.menu.selected) {
                    recording::keep(file, context);
                }
            }
            Action::Confirm | Action::Browse(_) => {
                let rows = self.rows(context);
                if let Some(pick) = self.menu.handle(action, &rows, context) {
                    return Viewer::open(&self.replays[pick.row], context);
                }
            }
            Action::Type(_) | Action::Editor(_) | Action::OtherKey(_) | Action::Interrupt => {}
        }
        Nav::Stay
    }

    fn appear(&mut self, context: &mut Context) {
        self.replays = context.home.replays();
        self.titles = vec![None; self.replays.len()];
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let strings = context.strings();
        widgets::page(canvas, &strings[Text::Replays]);
        widgets::panel(canvas, self.menu.area().inset(-10, -8));
        let rows = self.rows(context);
        self.menu.draw(canvas, &rows);
        if rows.is_empty() {
            canvas.label(&strings[Text::NoReplays], self.menu.area(), BODY.centered());
        }
        canvas.label(&strings[Text::ReplaysNote], Rect::new(10, 470, 500, 20), QUIET.centered());
    }

    fn hints(&self, _: &Context) -> Hints {
        if self.replays.is_empty() {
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
