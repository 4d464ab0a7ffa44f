use super::attract::Attract;
use super::game_picker::GamePicker;
use super::high_scores::HighScores;
use super::options::Options;
use super::prelude::*;
use super::replay_list::ReplayList;
use super::{Editor, Joining};
use crate::cabinet::widgets::demo::{Demo, showcase};
use crate::cabinet::widgets::hints::{Does, Hint};
use crate::cabinet::widgets::logo;
use crate::rules::TICKS_PER_SECOND;

const MENU: Rect = Rect::new(150, 232, 220, 210);
const ATTRACT_AFTER_TICKS: u32 = 15 * TICKS_PER_SECOND;

#[derive(Clone, Copy, PartialEq, VariantArray)]
enum Item {
    Play,
    JoinGame,
    MapEditor,
    Replays,
    HighScores,
    Settings,
    Quit,
}

impl Named for Item {
    fn name(self) -> Text {
        match self {
            Self::Play => Text::Play,
            Self::JoinGame => Text::JoinGame,
            Self::MapEditor => Text::MapEditor,
            Self::Replays => Text::Replays,
            Self::HighScores => Text::HighScores,
            Self::Settings => Text::Settings,
            Self::Quit => Text::Quit,
        }
    }
}

pub struct Title {
    menu: Menu,
    backdrop: Option<Demo>,
    ticks: u32,
    idle_ticks: u32,
    demos_shown: usize,
}

impl Default for Title {
    fn default() -> Self {
        Self { menu: Menu::new(MENU, 30), backdrop: None, ticks: 0, idle_ticks: 0, demos_shown: 0 }
    }
}

impl Title {
    /// The first press only selects the row.
    fn go_to_quit(&mut self, context: &mut Context) -> Nav {
        context.sound(Effect::Back);
        if Item::VARIANTS[self.menu.selected] == Item::Quit {
            return Nav::Quit;
        }
        self.menu.jump_to(Item::Quit, Item::VARIANTS);
        Nav::Stay
    }

    fn backdrop(&mut self) -> &mut Demo {
        let seed = self.ticks.into();
        self.backdrop.get_or_insert_with(|| Demo::warmed_up(showcase(Game::Campaign, seed)))
    }
}

impl Screen for Title {
    fn needs(&self) -> Needs {
        Needs::menu("title")
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Nav {
        self.idle_ticks = 0;
        match action {
            Action::Back => self.go_to_quit(context),
            Action::Confirm | Action::Browse(_) => {
                match self.menu.choose(action, Item::VARIANTS, context) {
                    None => Nav::Stay,
                    Some(Item::Play) => Nav::push(GamePicker::default()),
                    Some(Item::JoinGame) => Nav::push(Joining::default()),
                    Some(Item::MapEditor) => Nav::push(Editor::new(None, context)),
                    Some(Item::Replays) => Nav::push(ReplayList::default()),
                    Some(Item::HighScores) => Nav::push(HighScores::default()),
                    Some(Item::Settings) => Nav::push(Options::default()),
                    Some(Item::Quit) => Nav::Quit,
                }
            }
            Action::Alternate
            | Action::Type(_)
            | Action::Editor(_)
            | Action::OtherKey(_)
            | Action::Interrupt => Nav::Stay,
        }
    }

    fn tick(&mut self, context: &mut Context) -> Nav {
        self.backdrop().tick();
        self.ticks = self.ticks.wrapping_add(1);
        self.idle_ticks += 1;
        if self.idle_ticks < ATTRACT_AFTER_TICKS {
            return Nav::Stay;
        }
        self.idle_ticks = 0;
        self.demos_shown += 1;
        let game = Game::VARIANTS[self.demos_shown % Game::VARIANTS.len()];
        Nav::push(Attract::new(game, context))
    }

    fn rest(&mut self) {
        self.backdrop = None;
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        self.backdrop().draw(canvas, context.look());
        canvas.rect(FRAME, palette::INK.faded(105));
        logo::draw(canvas, 70, self.ticks);
        let tagline = &context.strings()[Text::Tagline];
        let ribbon = widgets::ribbon_rect(tagline, 186, 24);
        canvas.rounded_rect(ribbon, 12, palette::INK.faded(220));
        canvas.label(tagline, ribbon, BODY.centered());
        widgets::panel(canvas, self.menu.area().inset(-10, -10));
        self.menu.draw(canvas, &rows_of(Item::VARIANTS, context));
    }

    fn hints(&self, _: &Context) -> Hints {
        hints::of(&[
            hints::CHOOSE,
            hints::SELECT,
            Hint { does: Does::ToggleFullscreen, label: Text::Fullscreen },
            Hint { does: Does::Screenshot, label: Text::Screenshot },
        ])
    }
}
