//! Choosing the map or stage, the players and the difficulty.

mod card;
mod party;
mod preview;

use std::net::{Ipv4Addr, SocketAddr};

use super::how_to_play::HowToPlay;
use super::prelude::*;
use super::{Editor, Hosting, Play};
use crate::cabinet::input::editing::EditorCommand;
use crate::cabinet::widgets::banners;
use crate::cabinet::widgets::carousel::{self, Carousel};
use crate::cabinet::widgets::demo::players_shown;
use crate::map::{Map, MapError};
use crate::rules::Difficulty;
use crate::session::net::DEFAULT_PORT;
use crate::session::{Driver, Drivers};
use crate::sim::Setup;
use crate::store::{Keys, MapSource, ScoreTable};
use party::Party;
use preview::Preview;

const PICTURE: Rect = Rect::new(16, 54, 260, 260);
const START: Rect = Rect::new(300, 274, 194, 30);
const CAROUSEL_TOP: i32 = 326;
const BRIEFING: Rect = Rect::new(15, CAROUSEL_TOP, 491, 112);
const MENU_UNDER_CAROUSEL: Rect = Rect::new(60, 416, 400, 75);
const MENU_UNDER_BRIEFING: Rect = Rect { y: 453, ..MENU_UNDER_CAROUSEL };
/// At half size things move half as far, so half the frames are as smooth.
const REDRAW_PREVIEW_EVERY_TICKS: u32 = 2;

#[derive(Clone, Copy, PartialEq)]
enum Setting {
    Map,
    Party,
    Difficulty,
}

pub struct Lobby {
    game: Game,
    carousel: Option<Carousel>,
    /// None in Asteroids.
    map: Result<Option<Map>, MapError>,
    table: ScoreTable,
    party: Party,
    difficulty: Difficulty,
    menu: Menu,
    preview: Option<Preview>,
    furthest_stage: usize,
    ticks: u32,
}

fn carousel_of(game: Game, wanted: Option<MapSource>, context: &Context) -> Option<Carousel> {
    Some(Carousel::new(game.rule_set()?, wanted, CAROUSEL_TOP, context))
}

fn name_of(difficulty: Difficulty) -> Text {
    match difficulty {
        Difficulty::Easy => Text::Easy,
        Difficulty::Normal => Text::Normal,
        Difficulty::Hard => Text::Hard,
    }
}

fn host(setup: Setup, context: &mut Context) -> Nav {
    let bind = SocketAddr::from((Ipv4Addr::UNSPECIFIED, DEFAULT_PORT));
    match Hosting::new(setup, bind, None, context) {
        Ok(hosting) => Nav::push(hosting),
        Err(error) => {
            context.complain(Text::CannotConnect, &[&error]);
            Nav::Stay
        }
    }
}

impl Lobby {
    pub fn new(game: Game, wanted: Option<MapSource>, context: &Context) -> Self {
        let carousel = carousel_of(game, wanted, context);
        let menu_area = if carousel.is_some() { MENU_UNDER_CAROUSEL } else { MENU_UNDER_BRIEFING };
        Self {
            game,
            carousel,
            map: Ok(None),
            table: ScoreTable::of(game, None),
            party: Party::usual(game),
            difficulty: Difficulty::Normal,
            menu: Menu::new(menu_area, 25),
            preview: None,
            furthest_stage: context.progress.furthest(),
            ticks: 0,
        }
    }

    fn settings(&self) -> Vec<Setting> {
        let mut settings = Vec::new();
        if self.carousel.is_some() {
            settings.push(Setting::Map);
        }
        settings.push(Setting::Party);
        let is_duel_with_bot = self.game == Game::Duel && self.party == Party::WithBot;
        if self.game == Game::Campaign || is_duel_with_bot {
            settings.push(Setting::Difficulty);
        }
        settings
    }

    fn rows(&self, context: &Context) -> Vec<Row> {
        let strings = context.strings();
        let choice = |name, value| Row::adjustable(&strings[name], &strings[value]);
        let row = |setting| match setting {
            Setting::Map => {
                let name = if self.stage().is_some() { Text::Stage } else { Text::Map };
                Row::adjustable(&strings[name], self.title(context))
            }
            Setting::Party => choice(Text::Players, self.party.name(self.game)),
            Setting::Difficulty => choice(Text::Difficulty, name_of(self.difficulty)),
        };
        self.settings().into_iter().map(row).collect()
    }

    fn title(&self, context: &Context) -> String {
        match (&self.map, &self.carousel) {
            (Ok(Some(map)), _) => context.strings().map_name(&map.name).to_owned(),
            (_, Some(carousel)) => carousel.source().id(),
            (_, None) => context.strings().game(self.game).name.clone(),
        }
    }

    fn stage(&self) -> Option<usize> {
        self.carousel.as_ref().and_then(|carousel| carousel.stage_at(carousel.selected))
    }

    fn is_locked(&self, context: &Context) -> bool {
        self.carousel
            .as_ref()
            .is_some_and(|carousel| carousel.is_locked(carousel.selected, context))
    }

    fn read_map(&self, context: &mut Context) -> Result<Option<Map>, MapError> {
        let Some(carousel) = &self.carousel else { return Ok(None) };
        let file = carousel.load(context.storage())?;
        context.mention(&file.map.name, &file.notes);
        Ok(Some(file.map))
    }

    fn load(&mut self, context: &mut Context) {
        self.map = self.read_map(context);
        self.preview = None;
        let Ok(map) = &self.map else {
            self.table = ScoreTable::of(self.game, None);
            return;
        };
        self.table = ScoreTable::of(self.game, map.as_ref());
        let setup = Setup::new(map.clone(), players_shown(self.game), context.seed());
        self.preview = Some(Preview::new(setup, context.look()));
    }

    fn step_carousel(&mut self, steps: i32, context: &mut Context) {
        if let Some(carousel) = &mut self.carousel {
            carousel.step(steps);
            context.sound(Effect::Move);
            self.load(context);
        }
    }

    fn browse(&mut self, browse: Browse, context: &mut Context) -> Nav {
        match browse {
            Browse::Page(pages) => self.step_carousel(pages * carousel::PAGE as i32, context),
            Browse::Scroll(steps) => self.step_carousel(steps, context),
            Browse::Click(at, _) if START.contains(at) || PICTURE.contains(at) => {
                return self.start(context);
            }
            Browse::Click(at, _) if let Some(steps) = self.carousel_steps_to(at) => {
                if steps == 0 {
                    return self.start(context);
                }
                self.step_carousel(steps, context);
            }
            Browse::Click(..)
            | Browse::Hover(_)
            | Browse::Step(_)
            | Browse::First
            | Browse::Last => {
                let rows = self.rows(context);
                if let Some(pick) = self.menu.handle(Action::Browse(browse), &rows, context) {
                    self.adjust(pick, context);
                }
            }
        }
        Nav::Stay
    }

    fn carousel_steps_to(&self, at: (i32, i32)) -> Option<i32> {
        self.carousel.as_ref()?.steps_to(at)
    }

    fn adjust(&mut self, Pick { row, step }: Pick, context: &mut Context) {
        match self.settings()[row] {
            Setting::Map => self.step_carousel(step, context),
            Setting::Party => self.party = cycle(Party::choices(self.game), self.party, step),
            Setting::Difficulty => {
                self.difficulty = cycle(Difficulty::VARIANTS, self.difficulty, step)
            }
        }
    }

    fn start(&mut self, context: &mut Context) -> Nav {
        let map = match &self.map {
            Ok(map) if !self.is_locked(context) => map.clone(),
            _ => {
                context.sound(Effect::Refuse);
                return Nav::Stay;
            }
        };
        context.sound(Effect::Accept);
        let setup = Setup {
            stage: self.stage(),
            difficulty: self.difficulty,
            ..Setup::new(map, self.party.players(), context.seed())
        };
        let partner = match self.party {
            Party::Alone | Party::Two => Driver::Human,
            Party::WithBot => Driver::Bot(self.game.level_of_bot(self.difficulty)),
            Party::Host => return host(setup, context),
        };
        Nav::push(Play::local(setup, Drivers::of(&[Driver::Human, partner]), context))
    }

    fn edit(&self, context: &mut Context) -> Nav {
        let Some(source) = self.carousel.as_ref().map(Carousel::source) else { return Nav::Stay };
        match source.read(context.storage(), self.game.rule_set()) {
            Ok(file) => Nav::push(Editor::new(Some(file), context)),
            Err(error) => {
                context.complain(Text::CannotOpen, &[&source.id(), &error]);
                Nav::Stay
            }
        }
    }

    fn draw_preview(&self, canvas: &mut Canvas, context: &Context) {
        match &self.preview {
            Some(preview) => canvas.copy(preview.picture(), PICTURE.corner()),
            None => canvas.rect(PICTURE, palette::INK),
        }
        if self.is_locked(context) {
            canvas.rect(PICTURE, palette::INK.faded(150));
            carousel::draw_padlock(canvas, PICTURE.center());
        }
        widgets::picture_frame(canvas, PICTURE, false);
    }

    fn draw_card(&self, canvas: &mut Canvas, context: &Context) {
        let strings = context.strings();
        card::draw_panel(canvas, &self.title(context));
        match &self.map {
            Ok(map) => card::draw_about(canvas, self.game, map.as_ref(), self.stage(), context),
            Err(error) => {
                widgets::broken(canvas, PICTURE, card::ERROR_TEXT, error, strings);
                return;
            }
        }
        match self.stage() {
            Some(stage) => {
                card::draw_medals(canvas, context.progress.result(self.difficulty, stage), context)
            }
            None => card::draw_podium(canvas, context.scores.top(&self.table), context),
        }
        if self.is_locked(context) {
            canvas.label(&strings[Text::Locked], START, ACCENT.centered());
        } else {
            widgets::button(canvas, START, &strings[Text::Start]);
        }
    }

    /// Where there are no maps to choose from, there is room for the rules and the keys.
    fn draw_briefing(&self, canvas: &mut Canvas, context: &Context) {
        widgets::panel(canvas, BRIEFING);
        let rules = &context.strings()[Text::AsteroidsRules];
        canvas.paragraph(rules, BRIEFING.inset(16, 10), BODY.centered());
        let players = &Keys::PLAYERS[..self.party.players_at_keyboard()];
        let mut y = BRIEFING.y + 91 - banners::KEY_LINE_PX * players.len() as i32 / 2;
        for &player in players {
            banners::draw_keys(canvas, player, player, false, y, context);
            y += banners::KEY_LINE_PX;
        }
    }
}

impl Screen for Lobby {
    fn needs(&self) -> Needs {
        Needs { scheme: Scheme::Lobby, ..Needs::menu("lobby") }
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Nav {
        match action {
            Action::Back => back(context),
            Action::Confirm => self.start(context),
            Action::Alternate => HowToPlay::open(self.game, context),
            Action::Editor(_) => self.edit(context),
            Action::Browse(browse) => self.browse(browse, context),
            Action::Type(_) | Action::OtherKey(_) | Action::Interrupt => Nav::Stay,
        }
    }

    /// Maps may have been saved, and stages won, since it was last on top.
    fn appear(&mut self, context: &mut Context) {
        let has_progressed = context.progress.furthest() != self.furthest_stage;
        self.furthest_stage = context.progress.furthest();
        let wanted = match &self.carousel {
            Some(carousel) if !has_progressed => Some(carousel.source().clone()),
            _ => None,
        };
        self.carousel = carousel_of(self.game, wanted, context);
        self.load(context);
    }

    fn rest(&mut self) {
        self.preview = None;
    }

    fn tick(&mut self, context: &mut Context) -> Nav {
        if let Some(carousel) = &mut self.carousel {
            let has_moved = carousel.read_some(context.storage());
            if has_moved {
                self.load(context);
            }
        }
        if !self.is_locked(context)
            && let Some(preview) = &mut self.preview
        {
            preview.tick();
            self.ticks += 1;
            if self.ticks.is_multiple_of(REDRAW_PREVIEW_EVERY_TICKS) {
                preview.redraw(context.look());
            }
        }
        Nav::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        widgets::page(canvas, &context.strings().game(self.game).name);
        self.draw_preview(canvas, context);
        self.draw_card(canvas, context);
        match &mut self.carousel {
            Some(carousel) => carousel.draw(canvas, self.difficulty, context),
            None => self.draw_briefing(canvas, context),
        }
        self.menu.draw(canvas, &self.rows(context));
    }

    fn hints(&self, _: &Context) -> Hints {
        let mut shown = hints::of(&[
            hints::symbols("←↑↓→", Text::Choose),
            hints::action(Action::Confirm, Text::Start),
            hints::action(Action::Alternate, Text::Help),
        ]);
        if self.carousel.is_some() {
            shown.push(hints::action(Action::run(EditorCommand::OpenMap), Text::Edit));
        }
        shown.push(hints::BACK);
        shown
    }
}
