use super::attract::Attract;
use super::game_picker::GamePicker;
use super::high_scores::HighScores;
use super::options::Options;
use super::prelude::*;
use super::replay_list::ReplayList;
use super::{Editor, Joining, PartyLobby};
use crate::cabinet::widgets::demo::{Demo, showcase};
use crate::cabinet::widgets::hints::{Does, Hint};
use crate::rules::TICKS_PER_SECOND;
use crate::view::ui::icons::{self, Hero};
use crate::view::ui::surround;

const ROW_PX: i32 = 29;
const POSTER: Rect = Rect::new(58, 0, 404, 246);
const MENU: Rect = Rect::new(140, 272, 240, 7 * ROW_PX);
/// In a wide frame the poster moves to the left, and bots play beside it.
const WIDE_POSTER_SHIFT_PX: i32 = -260;
const WIDE_MATCH: Rect = Rect::new(202, 0, FIELD.w, 494);
const LOGO_LANDING_TICK: u32 = 16;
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
    scenery: Cached<u64>,
    ticks: u32,
    idle_ticks: u32,
    demos_shown: usize,
}

impl Default for Title {
    fn default() -> Self {
        Self {
            menu: Menu::new(MENU, ROW_PX),
            backdrop: None,
            scenery: Cached::default(),
            ticks: 0,
            idle_ticks: 0,
            demos_shown: 0,
        }
    }
}

fn poster_shift_px(frame: Frame) -> i32 {
    if frame.is_wide() { WIDE_POSTER_SHIFT_PX } else { 0 }
}

fn paint_scenery(canvas: &mut Canvas, menu: &Menu, context: &Context) {
    let frame = context.frame;
    let poster = POSTER.moved(poster_shift_px(frame), 0);
    let sky = Rect { h: poster.bottom() - frame.bounds.y, ..frame.bounds };
    let decor = context.decor(Skin::Meadow);
    decor.draw_wall(canvas);
    decor.draw_vista(canvas, sky, 0);
    decor.draw_landmark(canvas, poster.center().0 + 8, sky.bottom() - 8);
    Hero::Left.draw(canvas, poster.x + 84, sky.bottom() - 2);
    Hero::Right.draw(canvas, poster.right() - 74, sky.bottom() - 2);
    surround::draw_ledge(canvas, sky);
    Lettering::PLAIN.draw(
        canvas,
        &context.strings()[Text::Tagline],
        poster.part(0, 103, poster.w, 18),
    );
    let panel = menu.area().inset(-9, -8);
    widgets::panel(canvas, panel);
    menu.draw(canvas, &rows_of(Item::VARIANTS, context));
    for x in [panel.x, panel.right()] {
        decor.hang_trimming(canvas, (x, sky.bottom()));
    }
    if frame.is_wide() {
        canvas.rect(WIDE_MATCH.inset(0, -2), palette::INK);
        surround::draw_rails_beside(canvas, WIDE_MATCH, frame.bounds);
    }
    page::draw_footer(canvas, frame);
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
            Action::Alternate => {
                context.sound(Effect::Accept);
                Nav::push(PartyLobby::new(None, context))
            }
            Action::Type(_)
            | Action::Editor(_)
            | Action::OtherKey(_)
            | Action::Seat(_)
            | Action::Interrupt => Nav::Stay,
        }
    }

    fn tick(&mut self, context: &mut Context) -> Nav {
        if context.frame.is_wide() {
            self.backdrop().tick();
        }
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
        self.scenery = Cached::default();
    }

    fn lay_out(&mut self, frame: Frame) {
        self.menu.place(MENU.moved(poster_shift_px(frame), 0));
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let frame = context.frame;
        let menu = &self.menu;
        self.scenery.draw(canvas, frame.bounds, context.revision, |canvas| {
            paint_scenery(canvas, menu, context)
        });
        if frame.is_wide() {
            self.backdrop().draw_part(
                canvas,
                WIDE_MATCH,
                FIELD.moved(0, FIELD.h - WIDE_MATCH.h),
                context.look(),
            );
        }
        let ticks_left = LOGO_LANDING_TICK.saturating_sub(self.ticks) as i32;
        let (x, _) = POSTER.moved(poster_shift_px(frame), 0).center();
        icons::draw_large_logo(canvas, (x, 58 - ticks_left * ticks_left / 2));
    }

    fn hints(&self, _: &Context) -> Hints {
        hints::of(&[
            hints::CHOOSE,
            hints::SELECT,
            hints::action(Action::Alternate, Text::Party),
            Hint { does: Does::ToggleFullscreen, label: Text::Fullscreen },
            Hint { does: Does::Screenshot, label: Text::Screenshot },
        ])
    }
}
