//! The replays on disk.

use super::Viewer;
use super::prelude::*;
use crate::cabinet::recording;
use crate::session::replay::Replay;
use crate::store::ReplayFile;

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

fn title_of(file: &ReplayFile, shell: &Shell) -> String {
    let strings = shell.strings();
    Replay::open(&file.path).map_or(strings[Text::Broken].to_owned(), |replay| {
        let (header, length) = (replay.header(), widgets::results::clock_text(replay.last_tick()));
        let game = &strings.game(header.game).name;
        header.map.as_ref().map_or(format!("{game} · {length}"), |map| {
            format!("{game} · {} · {length}", strings.map_name(map))
        })
    })
}

impl ReplayList {
    fn rows(&mut self, shell: &Shell) -> Vec<Row> {
        let near = self.menu.selected.saturating_sub(14)..self.menu.selected + 15;
        let row = |(index, (file, title)): (usize, (&ReplayFile, &mut Option<String>))| {
            if near.contains(&index) {
                title.get_or_insert_with(|| title_of(file, shell));
            }
            let name = file.name();
            let when = chrono::NaiveDateTime::parse_and_remainder(&name, "%Y-%m-%d-%H%M%S");
            let when =
                when.map_or(name.clone(), |(time, _)| time.format("%Y-%m-%d %H:%M").to_string());
            let star = if file.is_kept || shell.scores.holds_replay(&name) { " ★" } else { "" };
            Row::showing(&format!("{when}{star}"), title.as_deref().unwrap_or_default())
        };
        self.replays.iter().zip(&mut self.titles).enumerate().map(row).collect()
    }
}

impl Screen for ReplayList {
    fn name(&self) -> &'static str {
        "replays"
    }

    fn handle(&mut self, signal: Signal, shell: &mut Shell) -> Nav {
        let rows = self.rows(shell);
        let pick = self.menu.handle(signal, &rows, shell);
        match (signal, self.replays.get_mut(self.menu.selected)) {
            (ESCAPE, _) => return back(shell),
            (Signal::Key(KeyCode::Tab), Some(file)) => recording::keep(file, shell),
            (_, Some(file)) if pick.is_some() => return Viewer::open(file, shell),
            _ => {}
        }
        Nav::Stay
    }

    fn appear(&mut self, shell: &mut Shell) {
        self.replays = shell.home.replays();
        self.titles = vec![None; self.replays.len()];
    }

    fn draw(&mut self, canvas: &mut Canvas, shell: &Shell) {
        let strings = shell.strings();
        widgets::page(canvas, &strings[Text::Replays]);
        widgets::panel(canvas, self.menu.area().inset(-10, -8));
        let rows = self.rows(shell);
        self.menu.draw(canvas, &rows);
        if rows.is_empty() {
            canvas.label(&strings[Text::NoReplays], self.menu.area(), BODY.centered());
        }
        canvas.label(&strings[Text::ReplaysNote], Rect::new(10, 470, 500, 20), QUIET.centered());
    }

    fn is_still(&self) -> bool {
        true
    }

    fn hints(&self, _: &Shell) -> Hints {
        if self.replays.is_empty() {
            return hints::of(&[hints::BACK]);
        }
        hints::of(&[
            hints::CHOOSE,
            hints::key(KeyCode::Enter, Text::Watch),
            hints::key(KeyCode::Tab, Text::KeepReplay),
            hints::BACK,
        ])
    }
}
