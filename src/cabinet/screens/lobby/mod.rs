//! Choosing the map or stage, the players and the difficulty.

mod card;

use std::net::{Ipv4Addr, SocketAddr};

use super::how_to_play::HowToPlay;
use super::prelude::*;
use super::{Editor, Hosting, Play};
use crate::cabinet::widgets::demo::Demo;
use crate::cabinet::widgets::monitor;
use crate::cabinet::widgets::shelf::{self, Shelf};
use crate::gfx::Image;
use crate::map::{Map, MapError};
use crate::rules::Difficulty;
use crate::session::Driver;
use crate::session::net::DEFAULT_PORT;
use crate::sim::{Player, Setup};
use crate::store::{MapSource, ScoreTable};
use crate::view::blank_frame;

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
    pub fn new(game: Game, wanted: Option<MapSource>, shell: &Shell) -> Self {
        let shelf = game.rule_set().map(|rule_set| Shelf::new(rule_set, wanted, SHELF_TOP, shell));
        Self {
            game,
            menu: Menu::new(Rect::new(60, if shelf.is_some() { 416 } else { 453 }, 400, 75), 25),
            shelf,
            map: Ok(None),
            table: ScoreTable::of(game, None),
            party: if game == Game::Duel { Party::WithBot } else { Party::Alone },
            difficulty: Difficulty::Normal,
            live: None,
            furthest_stage: shell.progress.furthest(),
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

    fn rows(&self, shell: &Shell) -> Vec<Row> {
        let strings = shell.strings();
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
                self.title(shell),
            ),
            Setting::Party => Row::adjustable(&strings[Text::Players], &strings[party]),
            Setting::Difficulty => Row::adjustable(
                &strings[Text::Difficulty],
                &strings[[Text::Easy, Text::Normal, Text::Hard][self.difficulty as usize]],
            ),
        };
        self.settings().into_iter().map(row).collect()
    }

    fn title(&self, shell: &Shell) -> String {
        match (&self.map, &self.shelf) {
            (Ok(Some(map)), _) => shell.strings().map_name(&map.name).to_owned(),
            (_, Some(shelf)) => shelf.source().id(),
            (_, None) => shell.strings().game(self.game).name.clone(),
        }
    }

    fn stage(&self) -> Option<usize> {
        self.shelf.as_ref().and_then(|shelf| shelf.stage_at(shelf.selected))
    }

    fn is_locked(&self, shell: &Shell) -> bool {
        self.shelf.as_ref().is_some_and(|shelf| shelf.is_locked(shelf.selected, shell))
    }

    fn load(&mut self, shell: &mut Shell) {
        let file = self.shelf.as_ref().map(Shelf::load).transpose();
        if let Ok(Some(file)) = &file {
            shell.mention(&file.map.name, &file.notes);
        }
        self.map = file.map(|file| file.map(|file| file.map));
        self.table = ScoreTable::of(self.game, self.map.as_ref().ok().and_then(Option::as_ref));
        self.live = None;
        self.live = self.map.clone().ok().map(|map| {
            let demo = Demo::new(Setup::new(map, self.game != Game::Asteroids, shell.seed()));
            (demo, blank_frame(), Image::new(PICTURE.w, PICTURE.h))
        });
        self.film(shell);
    }

    fn film(&mut self, shell: &Shell) {
        if let Some((demo, full, half)) = &mut self.live {
            demo.draw(&mut full.canvas(), shell.look());
            half.halve_from(full);
        }
    }

    fn step_shelf(&mut self, steps: i32, shell: &mut Shell) {
        if let Some(shelf) = &mut self.shelf {
            shelf.step(steps);
            shell.sound(Effect::Move);
            self.load(shell);
        }
    }

    fn start(&mut self, shell: &mut Shell) -> Nav {
        let Some(map) = self.map.clone().ok().filter(|_| !self.is_locked(shell)) else {
            shell.sound(Effect::Refuse);
            return Nav::Stay;
        };
        shell.sound(Effect::Accept);
        let setup = Setup {
            stage: self.stage(),
            difficulty: self.difficulty,
            ..Setup::new(map, self.party != Party::Alone, shell.seed())
        };
        let partner = match self.party {
            Party::Alone | Party::Two => Driver::Human,
            Party::WithBot => Driver::Bot(self.game.level_of_bot(self.difficulty)),
            Party::Host => {
                let hosting = Hosting::new(
                    setup,
                    SocketAddr::from((Ipv4Addr::UNSPECIFIED, DEFAULT_PORT)),
                    None,
                    shell,
                );
                return hosting
                    .map_err(|error| shell.complain(Text::CannotConnect, &[&error]))
                    .map_or(Nav::Stay, Nav::push);
            }
        };
        Nav::push(Play::new(setup, [Driver::Human, partner], shell))
    }

    fn edit(&self, shell: &mut Shell) -> Nav {
        let Some(source) = self.shelf.as_ref().map(Shelf::source) else { return Nav::Stay };
        match source.read(self.game.rule_set()) {
            Ok(file) => Nav::push(Editor::new(Some(file), shell)),
            Err(error) => {
                shell.complain(Text::CannotOpen, &[&source.id(), &error]);
                Nav::Stay
            }
        }
    }

    fn draw_card(&self, canvas: &mut Canvas, shell: &Shell) {
        let strings = shell.strings();
        widgets::panel(canvas, Rect::new(288, 53, 218, 262));
        canvas.label(&self.title(shell), card::lines(2, 1), ACCENT);
        match &self.map {
            Ok(map) => card::draw_about(canvas, self.game, map.as_ref(), self.stage(), shell),
            Err(error) => {
                return widgets::broken(canvas, PICTURE, card::lines(28, 11), error, strings);
            }
        }
        match self.stage() {
            Some(stage) => {
                card::draw_medals(canvas, shell.progress.result(self.difficulty, stage), shell)
            }
            None => card::draw_podium(canvas, shell.scores.top(&self.table), shell),
        }
        match self.is_locked(shell) {
            true => canvas.label(&strings[Text::Locked], START, ACCENT.centered()),
            false => widgets::button(canvas, START, &strings[Text::Start]),
        }
    }

    /// Where there are no maps to choose from, there is room for the rules and the keys.
    fn draw_briefing(&self, canvas: &mut Canvas, shell: &Shell) {
        let panel = Rect::new(15, SHELF_TOP, 491, 112);
        widgets::panel(canvas, panel);
        let rules = &shell.strings()[Text::AsteroidsRules];
        canvas.paragraph(rules, panel.inset(16, 10), BODY.centered());
        let players = &Player::BOTH[..if self.party == Party::Two { 2 } else { 1 }];
        for (y, &player) in (panel.y + 91 - 12 * players.len() as i32..).step_by(24).zip(players) {
            monitor::draw_keys(canvas, player, player, false, y, shell);
        }
    }
}

impl Screen for Lobby {
    fn name(&self) -> &'static str {
        "lobby"
    }

    fn handle(&mut self, signal: Signal, shell: &mut Shell) -> Nav {
        let clicked = |shelf: &Shelf| {
            if let Signal::Click(at, _) = signal { shelf.steps_to(at) } else { None }
        };
        match (signal, self.shelf.as_ref().and_then(clicked)) {
            (ESCAPE, _) => return back(shell),
            (ENTER, _) | (_, Some(0)) => return self.start(shell),
            (Signal::Click(at, _), _) if START.contains(at) || PICTURE.contains(at) => {
                return self.start(shell);
            }
            (Signal::Key(KeyCode::Tab), _) => return HowToPlay::open(self.game, shell),
            (Signal::Key(KeyCode::KeyE), _) => return self.edit(shell),
            (Signal::Key(KeyCode::PageUp), _) => self.step_shelf(-(shelf::PAGE as i32), shell),
            (Signal::Key(KeyCode::PageDown), _) => self.step_shelf(shelf::PAGE as i32, shell),
            (Signal::Scroll(steps), _) | (_, Some(steps)) => self.step_shelf(steps, shell),
            _ => {
                let Some(Pick { row, step }) = self.menu.handle(signal, &self.rows(shell), shell)
                else {
                    return Nav::Stay;
                };
                let parties = &[Party::Alone, Party::Two, Party::WithBot, Party::Host]
                    [usize::from(self.game == Game::Duel)..];
                match self.settings()[row] {
                    Setting::Map => self.step_shelf(step, shell),
                    Setting::Party => self.party = cycle(parties, self.party, step),
                    Setting::Difficulty => {
                        self.difficulty = cycle(Difficulty::VARIANTS, self.difficulty, step)
                    }
                }
            }
        }
        Nav::Stay
    }

    /// Maps may have been saved, and stages won, since it was last on top.
    fn appear(&mut self, shell: &mut Shell) {
        let has_progressed = std::mem::replace(&mut self.furthest_stage, shell.progress.furthest())
            != self.furthest_stage;
        let wanted =
            self.shelf.as_ref().map(|shelf| shelf.source().clone()).filter(|_| !has_progressed);
        self.shelf =
            self.game.rule_set().map(|rule_set| Shelf::new(rule_set, wanted, SHELF_TOP, shell));
        self.load(shell);
    }

    fn rest(&mut self) {
        self.live = None;
    }

    fn tick(&mut self, shell: &mut Shell) -> Nav {
        if self.shelf.as_mut().is_some_and(Shelf::read_some) {
            self.load(shell);
        }
        let is_locked = self.is_locked(shell);
        if let Some((demo, ..)) = self.live.as_mut().filter(|_| !is_locked) {
            demo.tick();
            self.ticks += 1;
            // At half size things move half as far, so half the frames are as smooth.
            if self.ticks.is_multiple_of(2) {
                self.film(shell);
            }
        }
        Nav::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, shell: &Shell) {
        widgets::page(canvas, &shell.strings().game(self.game).name);
        match &self.live {
            Some((.., half)) => canvas.copy(half, PICTURE.corner()),
            None => canvas.rect(PICTURE, palette::INK),
        }
        if self.is_locked(shell) {
            canvas.rect(PICTURE, palette::INK.faded(150));
            shelf::draw_padlock(canvas, PICTURE.center());
        }
        widgets::picture_frame(canvas, PICTURE, false);
        self.draw_card(canvas, shell);
        match &mut self.shelf {
            Some(shelf) => shelf.draw(canvas, self.difficulty, shell),
            None => self.draw_briefing(canvas, shell),
        }
        self.menu.draw(canvas, &self.rows(shell));
    }

    fn key_for(&self, button: Button) -> Option<KeyCode> {
        if button == Button::West { Some(KeyCode::KeyE) } else { button.usual_key() }
    }

    fn hints(&self, _: &Shell) -> Hints {
        let edit = self.shelf.as_ref().map(|_| hints::key(KeyCode::KeyE, Text::Edit));
        let first = [
            hints::arrows("←↑↓→", Text::Choose),
            hints::key(KeyCode::Enter, Text::Start),
            hints::key(KeyCode::Tab, Text::Help),
        ];
        first.into_iter().chain(edit).chain([hints::BACK]).collect()
    }
}
