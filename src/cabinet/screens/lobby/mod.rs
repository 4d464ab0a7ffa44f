//! Choosing the map or stage, the players and the difficulty.

mod card;

use std::net::{Ipv4Addr, SocketAddr};

use super::how_to_play::HowToPlay;
use super::prelude::*;
use super::{Editor, Hosting, Play};
use crate::cabinet::input::editing::EditorCommand;
use crate::cabinet::widgets::banners;
use crate::cabinet::widgets::demo::{Demo, players_shown};
use crate::cabinet::widgets::shelf::{self, Shelf};
use crate::gfx::Image;
use crate::map::{Map, MapError};
use crate::rules::Difficulty;
use crate::session::net::DEFAULT_PORT;
use crate::session::{Driver, Drivers};
use crate::sim::Setup;
use crate::store::{Keys, MapSource, ScoreTable};
use crate::view::blank_field;

const PICTURE: Rect = Rect::new(16, 54, 260, 260);
const START: Rect = Rect::new(300, 274, 194, 30);
const SHELF_TOP: i32 = 326;

#[derive(Clone, Copy, PartialEq)]
enum Party {
    Alone,
    WithBot,
    Two,
    Host,
}

#[derive(Clone, Copy, PartialEq)]
enum Setting {
    Map,
    Party,
    Difficulty,
}

pub struct Lobby {
    game: Game,
    shelf: Option<Shelf>,
    /// None in Asteroids.
    map: Result<Option<Map>, MapError>,
    table: ScoreTable,
    party: Party,
    difficulty: Difficulty,
    menu: Menu,
    /// The match that bots are playing on it, at full and at half size.
    live: Option<(Demo, Image, Image)>,
    furthest_stage: usize,
    ticks: u32,
}

impl Lobby {
    pub fn new(game: Game, wanted: Option<MapSource>, context: &Context) -> Self {
        let shelf =
            game.rule_set().map(|rule_set| Shelf::new(rule_set, wanted, SHELF_TOP, context));
        Self {
            game,
            menu: Menu::new(Rect::new(60, if shelf.is_some() { 416 } else { 453 }, 400, 75), 25),
            shelf,
            map: Ok(None),
            table: ScoreTable::of(game, None),
            party: if game == Game::Duel { Party::WithBot } else { Party::Alone },
            difficulty: Difficulty::Normal,
            live: None,
            furthest_stage: context.progress.furthest(),
            ticks: 0,
        }
    }

    fn settings(&self) -> Vec<Setting> {
        let has_levels =
            self.game == Game::Campaign || self.game == Game::Duel && self.party == Party::WithBot;
        let all = [
            (Setting::Map, self.shelf.is_some()),
            (Setting::Party, true),
            (Setting::Difficulty, has_levels),
        ];
        all.into_iter().filter_map(|(setting, applies)| applies.then_some(setting)).collect()
    }

    fn rows(&self, context: &Context) -> Vec<Row> {
        let strings = context.strings();
        let party = match self.party {
            Party::Alone => Text::OnePlayer,
            Party::WithBot if self.game.is_versus() => Text::AgainstBot,
            Party::WithBot => Text::WithBot,
            Party::Two => Text::TwoPlayers,
            Party::Host => Text::HostOnline,
        };
        let row = |setting| match setting {
            Setting::Map => Row::adjustable(
                &strings[if self.stage().is_some() { Text::Stage } else { Text::Map }],
                self.title(context),
            ),
            Setting::Party => Row::adjustable(&strings[Text::Players], &strings[party]),
            Setting::Difficulty => Row::adjustable(
                &strings[Text::Difficulty],
                &strings[[Text::Easy, Text::Normal, Text::Hard][self.difficulty as usize]],
            ),
        };
        self.settings().into_iter().map(row).collect()
    }

    fn title(&self, context: &Context) -> String {
        match (&self.map, &self.shelf) {
            (Ok(Some(map)), _) => context.strings().map_name(&map.name).to_owned(),
            (_, Some(shelf)) => shelf.source().id(),
            (_, None) => context.strings().game(self.game).name.clone(),
        }
    }

    fn stage(&self) -> Option<usize> {
        self.shelf.as_ref().and_then(|shelf| shelf.stage_at(shelf.selected))
    }

    fn is_locked(&self, context: &Context) -> bool {
        self.shelf.as_ref().is_some_and(|shelf| shelf.is_locked(shelf.selected, context))
    }

    fn load(&mut self, context: &mut Context) {
        let file = self.shelf.as_ref().map(|shelf| shelf.load(context.storage())).transpose();
        if let Ok(Some(file)) = &file {
            context.mention(&file.map.name, &file.notes);
        }
        self.map = file.map(|file| file.map(|file| file.map));
        self.table = ScoreTable::of(self.game, self.map.as_ref().ok().and_then(Option::as_ref));
        self.live = None;
        self.live = self.map.clone().ok().map(|map| {
            let demo = Demo::new(Setup::new(map, players_shown(self.game), context.seed()));
            (demo, blank_field(), Image::new(PICTURE.w, PICTURE.h))
        });
        self.film(context);
    }

    fn film(&mut self, context: &Context) {
        if let Some((demo, full, half)) = &mut self.live {
            demo.draw(&mut full.canvas(), context.look());
            half.halve_from(full);
        }
    }

    fn step_shelf(&mut self, steps: i32, context: &mut Context) {
        if let Some(shelf) = &mut self.shelf {
            shelf.step(steps);
            context.sound(Effect::Move);
            self.load(context);
        }
    }

    fn browse(&mut self, browse: Browse, context: &mut Context) -> Nav {
        match browse {
            Browse::Page(pages) => self.step_shelf(pages * shelf::PAGE as i32, context),
            Browse::Scroll(steps) => self.step_shelf(steps, context),
            Browse::Click(at, _) if START.contains(at) || PICTURE.contains(at) => {
                return self.start(context);
            }
            Browse::Click(at, _) if let Some(steps) = self.shelf_steps_to(at) => {
                if steps == 0 {
                    return self.start(context);
                }
                self.step_shelf(steps, context);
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

    fn shelf_steps_to(&self, at: (i32, i32)) -> Option<i32> {
        self.shelf.as_ref()?.steps_to(at)
    }

    fn adjust(&mut self, Pick { row, step }: Pick, context: &mut Context) {
        let parties: &[Party] = if self.game == Game::Duel {
            &[Party::Two, Party::WithBot, Party::Host]
        } else {
            &[Party::Alone, Party::Two, Party::WithBot, Party::Host]
        };
        match self.settings()[row] {
            Setting::Map => self.step_shelf(step, context),
            Setting::Party => self.party = cycle(parties, self.party, step),
            Setting::Difficulty => {
                self.difficulty = cycle(Difficulty::VARIANTS, self.difficulty, step)
            }
        }
    }

    fn start(&mut self, context: &mut Context) -> Nav {
        let Some(map) = self.map.clone().ok().filter(|_| !self.is_locked(context)) else {
            context.sound(Effect::Refuse);
            return Nav::Stay;
        };
        context.sound(Effect::Accept);
        let players = if self.party == Party::Alone { 1 } else { 2 };
        let setup = Setup {
            stage: self.stage(),
            difficulty: self.difficulty,
            ..Setup::new(map, players, context.seed())
        };
        let partner = match self.party {
            Party::Alone | Party::Two => Driver::Human,
            Party::WithBot => Driver::Bot(self.game.level_of_bot(self.difficulty)),
            Party::Host => {
                let hosting = Hosting::new(
                    setup,
                    SocketAddr::from((Ipv4Addr::UNSPECIFIED, DEFAULT_PORT)),
                    None,
                    context,
                );
                return hosting
                    .map_err(|error| context.complain(Text::CannotConnect, &[&error]))
                    .map_or(Nav::Stay, Nav::push);
            }
        };
        Nav::push(Play::local(setup, Drivers::of(&[Driver::Human, partner]), context))
    }

    fn edit(&self, context: &mut Context) -> Nav {
        let Some(source) = self.shelf.as_ref().map(Shelf::source) else { return Nav::Stay };
        match source.read(context.storage(), self.game.rule_set()) {
            Ok(file) => Nav::push(Editor::new(Some(file), context)),
            Err(error) => {
                context.complain(Text::CannotOpen, &[&source.id(), &error]);
                Nav::Stay
            }
        }
    }

    fn draw_card(&self, canvas: &mut Canvas, context: &Context) {
        let strings = context.strings();
        widgets::panel(canvas, Rect::new(288, 53, 218, 262));
        canvas.label(&self.title(context), card::lines(2, 1), ACCENT);
        match &self.map {
            Ok(map) => card::draw_about(canvas, self.game, map.as_ref(), self.stage(), context),
            Err(error) => {
                return widgets::broken(canvas, PICTURE, card::lines(28, 11), error, strings);
            }
        }
        match self.stage() {
            Some(stage) => {
                card::draw_medals(canvas, context.progress.result(self.difficulty, stage), context)
            }
            None => card::draw_podium(canvas, context.scores.top(&self.table), context),
        }
        match self.is_locked(context) {
            true => canvas.label(&strings[Text::Locked], START, ACCENT.centered()),
            false => widgets::button(canvas, START, &strings[Text::Start]),
        }
    }

    /// Where there are no maps to choose from, there is room for the rules and the keys.
    fn draw_briefing(&self, canvas: &mut Canvas, context: &Context) {
        let panel = Rect::new(15, SHELF_TOP, 491, 112);
        widgets::panel(canvas, panel);
        let rules = &context.strings()[Text::AsteroidsRules];
        canvas.paragraph(rules, panel.inset(16, 10), BODY.centered());
        let players = &Keys::PLAYERS[..if self.party == Party::Two { 2 } else { 1 }];
        for (y, &player) in (panel.y + 91 - 12 * players.len() as i32..).step_by(24).zip(players) {
            banners::draw_keys(canvas, player, player, false, y, context);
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
        let has_progressed =
            std::mem::replace(&mut self.furthest_stage, context.progress.furthest())
                != self.furthest_stage;
        let wanted =
            self.shelf.as_ref().map(|shelf| shelf.source().clone()).filter(|_| !has_progressed);
        self.shelf =
            self.game.rule_set().map(|rule_set| Shelf::new(rule_set, wanted, SHELF_TOP, context));
        self.load(context);
    }

    fn rest(&mut self) {
        self.live = None;
    }

    fn tick(&mut self, context: &mut Context) -> Nav {
        if self.shelf.as_mut().is_some_and(|shelf| shelf.read_some(context.storage())) {
            self.load(context);
        }
        let is_locked = self.is_locked(context);
        if let Some((demo, ..)) = self.live.as_mut().filter(|_| !is_locked) {
            demo.tick();
            self.ticks += 1;
            // At half size things move half as far, so half the frames are as smooth.
            if self.ticks.is_multiple_of(2) {
                self.film(context);
            }
        }
        Nav::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        widgets::page(canvas, &context.strings().game(self.game).name);
        match &self.live {
            Some((.., half)) => canvas.copy(half, PICTURE.corner()),
            None => canvas.rect(PICTURE, palette::INK),
        }
        if self.is_locked(context) {
            canvas.rect(PICTURE, palette::INK.faded(150));
            shelf::draw_padlock(canvas, PICTURE.center());
        }
        widgets::picture_frame(canvas, PICTURE, false);
        self.draw_card(canvas, context);
        match &mut self.shelf {
            Some(shelf) => shelf.draw(canvas, self.difficulty, context),
            None => self.draw_briefing(canvas, context),
        }
        self.menu.draw(canvas, &self.rows(context));
    }

    fn hints(&self, _: &Context) -> Hints {
        let edit = self
            .shelf
            .as_ref()
            .map(|_| hints::action(Action::run(EditorCommand::OpenMap), Text::Edit));
        let first = [
            hints::symbols("←↑↓→", Text::Choose),
            hints::action(Action::Confirm, Text::Start),
            hints::action(Action::Alternate, Text::Help),
        ];
        first.into_iter().chain(edit).chain([hints::BACK]).collect()
    }
}
