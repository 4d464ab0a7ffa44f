use super::attract::Attract;
use super::game_picker::GamePicker;
use super::high_scores::HighScores;
use super::options::Options;
use super::prelude::*;
use super::replay_list::ReplayList;
use super::{Editor, Joining};
use crate::cabinet::widgets::demo::{Demo, showcase};
use crate::cabinet::widgets::logo;
use crate::rules::TICKS_PER_SECOND;

const ATTRACT_AFTER_TICKS: u32 = 15 * TICKS_PER_SECOND;
const ITEMS: [Text; 7] = [
    Text::Play,
    Text::JoinGame,
    Text::MapEditor,
    Text::Replays,
    Text::HighScores,
    Text::Settings,
    Text::Quit,
];

pub struct Title {
    menu: Menu,
    backdrop: Option<Demo>,
    ticks: u32,
    idle_ticks: u32,
    demos_shown: usize,
}

impl Default for Title {
    fn default() -> Self {
        Self {
            menu: Menu::new(Rect::new(150, 232, 220, 210), 30),
            backdrop: None,
            ticks: 0,
            idle_ticks: 0,
            demos_shown: 0,
        }
    }
}

impl Title {
    fn backdrop(&mut self) -> &mut Demo {
        self.backdrop
            .get_or_insert_with(|| Demo::warmed_up(showcase(Game::Campaign, self.ticks.into())))
    }
}

impl Screen for Title {
    fn name(&self) -> &'static str {
        "title"
    }

    fn handle(&mut self, signal: Signal, shell: &mut Shell) -> Nav {
        self.idle_ticks = 0;
        if signal == ESCAPE {
            let was_on_quit =
                std::mem::replace(&mut self.menu.selected, ITEMS.len() - 1) == ITEMS.len() - 1;
            shell.sound(Effect::Back);
            return if was_on_quit { Nav::Quit } else { Nav::Stay };
        }
        match self.menu.handle(signal, &rows_of(&ITEMS, shell), shell).map(|pick| ITEMS[pick.row]) {
            None => Nav::Stay,
            Some(Text::Play) => Nav::push(GamePicker::default()),
            Some(Text::JoinGame) => Nav::push(Joining::default()),
            Some(Text::MapEditor) => Nav::push(Editor::new(None, shell)),
            Some(Text::Replays) => Nav::push(ReplayList::default()),
            Some(Text::HighScores) => Nav::push(HighScores::default()),
            Some(Text::Settings) => Nav::push(Options::default()),
            Some(_) => Nav::Quit,
        }
    }

    fn tick(&mut self, shell: &mut Shell) -> Nav {
        self.backdrop().tick();
        (self.ticks, self.idle_ticks) = (self.ticks.wrapping_add(1), self.idle_ticks + 1);
        if self.idle_ticks < ATTRACT_AFTER_TICKS {
            return Nav::Stay;
        }
        (self.idle_ticks, self.demos_shown) = (0, self.demos_shown + 1);
        Nav::push(Attract::new(Game::VARIANTS[self.demos_shown % Game::VARIANTS.len()], shell))
    }

    fn rest(&mut self) {
        self.backdrop = None;
    }

    fn draw(&mut self, canvas: &mut Canvas, shell: &Shell) {
        self.backdrop().draw(canvas, shell.look());
        canvas.rect(FRAME, palette::INK.faded(105));
        logo::draw(canvas, 70, self.ticks);
        let tagline = &shell.strings()[Text::Tagline];
        let ribbon = Rect::around((260, 186), Font::Body.width(tagline) + 28, 24);
        canvas.rounded_rect(ribbon, 12, palette::INK.faded(220));
        canvas.label(tagline, ribbon, BODY.centered());
        widgets::panel(canvas, self.menu.area().inset(-10, -10));
        self.menu.draw(canvas, &rows_of(&ITEMS, shell));
    }

    fn hints(&self, _: &Shell) -> Hints {
        hints::of(&[
            hints::CHOOSE,
            hints::SELECT,
            hints::key(KeyCode::F11, Text::Fullscreen),
            hints::key(KeyCode::F12, Text::Screenshot),
        ])
    }
}
