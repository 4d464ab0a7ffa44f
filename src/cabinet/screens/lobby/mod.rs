//! Choosing the map or stage, the players and the difficulty.

mod card;
mod company;
mod drawing;
mod journey;
mod layout;
mod preview;

use std::net::{Ipv4Addr, SocketAddr};

use super::how_to_play::HowToPlay;
use super::prelude::*;
use super::{Editor, Hosting, Play};
use crate::cabinet::input::editing::EditorCommand;
use crate::cabinet::widgets::carousel::{self, Carousel};
use crate::cabinet::widgets::demo::players_shown;
use crate::map::{Map, MapError};
use crate::rules::Difficulty;
use crate::session::net::DEFAULT_PORT;
use crate::session::{Driver, Drivers};
use crate::sim::Setup;
use crate::store::{MapSource, ScoreTable};
pub use company::Company;
use journey::{Journey, Window};
use layout::{Layout, MENU_ROW_PX};
use preview::Preview;

/// At half size things move half as far, so half the frames are as smooth.
const REDRAW_PREVIEW_EVERY_TICKS: u32 = 2;

#[derive(Clone, Copy, PartialEq)]
enum Setting {
    Map,
    Company,
    Difficulty,
}

pub struct Lobby {
    game: Game,
    carousel: Option<Carousel>,
    /// None in Asteroids.
    map: Result<Option<Map>, MapError>,
    table: ScoreTable,
    company: Company,
    difficulty: Difficulty,
    menu: Menu,
    preview: Option<Preview>,
    /// Only in the campaign, and only while the lobby is on top.
    journey: Option<Journey>,
    still_parts: Cached<Revision>,
    furthest_stage: usize,
    ticks: u32,
}

/// The still parts change with any input, and as maps are read.
#[derive(PartialEq)]
struct Revision {
    inputs: u64,
    maps: usize,
}

fn carousel_of(game: Game, wanted: Option<MapSource>, context: &Context) -> Option<Carousel> {
    Some(Carousel::new(game.rule_set()?, wanted, context))
}

pub fn name_of_difficulty(difficulty: Difficulty) -> Text {
    match difficulty {
        Difficulty::Easy => Text::Easy,
        Difficulty::Normal => Text::Normal,
        Difficulty::Hard => Text::Hard,
    }
}

pub fn host(setup: Setup, context: &mut Context) -> Nav {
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
        Self {
            game,
            carousel,
            map: Ok(None),
            table: ScoreTable::of(game, None),
            company: Company::usual(game),
            difficulty: Difficulty::Normal,
            menu: Menu::new(Layout::of(context.frame).menu, MENU_ROW_PX),
            journey: None,
            still_parts: Cached::default(),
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
        settings.push(Setting::Company);
        let is_duel_with_bot = self.game == Game::Duel && self.company == Company::WithBot;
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
            Setting::Company => choice(Text::Players, self.company.name(self.game)),
            Setting::Difficulty => choice(Text::Difficulty, name_of_difficulty(self.difficulty)),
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
            self.load(context);
        }
    }

    fn move_by(&mut self, steps: i32, context: &mut Context) {
        if self.carousel.is_some() {
            context.sound(Effect::Move);
        }
        self.step_carousel(steps, context);
    }

    fn browse(&mut self, browse: Browse, context: &mut Context) -> Nav {
        let layout = Layout::of(context.frame);
        match browse {
            Browse::Page(pages) => self.move_by(pages * carousel::PAGE as i32, context),
            Browse::Scroll(steps) => self.move_by(steps, context),
            Browse::Click(at, _) if layout.start.contains(at) || layout.picture.contains(at) => {
                return self.start(context);
            }
            Browse::Click(at, _) if let Some(steps) = self.steps_to(at, context) => {
                if steps == 0 {
                    return self.start(context);
                }
                self.move_by(steps, context);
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

    /// While a stage is chosen. Other maps are shown as thumbnails.
    fn journey_in_view(&self, context: &Context) -> Option<(&Journey, Window)> {
        let journey = self.journey.as_ref()?;
        let area = Layout::of(context.frame).chooser;
        Some((journey, journey.window(area, self.stage()? - 1)))
    }

    /// How far a click there moves the selection.
    fn steps_to(&self, at: (i32, i32), context: &Context) -> Option<i32> {
        let carousel = self.carousel.as_ref()?;
        let index = match self.journey_in_view(context) {
            Some((_, window)) => window.stage_at(at)?,
            None => carousel.index_at(at, Layout::of(context.frame).chooser)?,
        };
        Some(index as i32 - carousel.selected as i32)
    }

    fn adjust(&mut self, Pick { row, step }: Pick, context: &mut Context) {
        match self.settings()[row] {
            Setting::Map => self.step_carousel(step, context),
            Setting::Company => {
                self.company = cycle(Company::choices(self.game), self.company, step)
            }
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
            ..Setup::new(map, self.company.players(), context.seed())
        };
        let partner = match self.company {
            Company::Alone | Company::Two => Driver::Human,
            Company::WithBot => Driver::Bot(self.game.level_of_bot(self.difficulty)),
            Company::Host => return host(setup, context),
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
            Action::Type(_) | Action::OtherKey(_) | Action::Seat(_) | Action::Interrupt => {
                Nav::Stay
            }
        }
    }

    /// Maps may have been saved, and stages won, since it was last on top.
    fn appear(&mut self, context: &mut Context) {
        let has_progressed = context.progress.furthest() != self.furthest_stage;
        let last_stage = self.stage();
        self.furthest_stage = context.progress.furthest();
        let wanted = match &self.carousel {
            Some(carousel) if !has_progressed => Some(carousel.source().clone()),
            _ => None,
        };
        self.carousel = carousel_of(self.game, wanted, context);
        self.load(context);
        if self.game == Game::Campaign {
            self.journey = Some(Journey::new(last_stage.unwrap_or(1) - 1));
        }
    }

    fn lay_out(&mut self, frame: Frame) {
        self.menu.place(Layout::of(frame).menu);
    }

    fn rest(&mut self) {
        self.preview = None;
        self.journey = None;
        self.still_parts = Cached::default();
    }

    fn tick(&mut self, context: &mut Context) -> Nav {
        if let Some(carousel) = &mut self.carousel {
            let has_moved = carousel.read_some(context.storage());
            if has_moved {
                self.load(context);
            }
        }
        match (self.stage(), &mut self.journey, &mut self.carousel) {
            (Some(stage), Some(journey), _) => journey.drive_to(stage - 1),
            (_, _, Some(carousel)) => carousel.paint_a_thumbnail(context.storage()),
            (_, _, None) => {}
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
        let maps = self.carousel.as_ref().map_or(0, Carousel::progress);
        let revision = Revision { inputs: context.revision, maps };
        // Taken out meanwhile, because it is painted from the rest of the lobby.
        let mut still_parts = std::mem::take(&mut self.still_parts);
        still_parts.draw(canvas, context.frame.bounds, revision, |canvas| {
            self.paint_still_parts(canvas, context)
        });
        self.still_parts = still_parts;
        self.draw_moving_parts(canvas, context);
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
