//! A match that bots play for show, over and over.

use crate::gfx::{Canvas, Rect};
use crate::map::builtin;
use crate::rules::{Difficulty, Game};
use crate::session::{Driver, Drivers, LocalMatch, Phase};
use crate::sim::{Commands, Field, Setup};
use crate::view::{FIELD, Look, View, rect_of};

pub const BOTS: Drivers = Drivers::all(Driver::Bot(Difficulty::Normal));
const LINGER_TICKS: u16 = 100;

pub struct Demo {
    local: LocalMatch,
    view: View,
    camera: Option<(f32, f32)>,
}

/// Two ships would end a match at the first crash.
pub fn players_shown(game: Game) -> usize {
    if game == Game::Asteroids { 1 } else { 2 }
}

/// A good match of each game to show.
pub fn showcase(game: Game, seed: u64) -> Setup {
    let campaign = Setup::for_stage(3, 2, seed).filter(|_| game == Game::Campaign);
    let map = game.rule_set().map(|rule_set| builtin::usual(rule_set).map());
    campaign.unwrap_or_else(|| Setup::new(map, players_shown(game), seed))
}

impl Demo {
    pub fn new(setup: Setup) -> Self {
        Self { local: LocalMatch::new(setup, BOTS), view: View::default(), camera: None }
    }

    /// Joins the match when it is under way.
    pub fn warmed_up(setup: Setup) -> Self {
        let mut demo = Self::new(setup);
        (0..300).for_each(|_| demo.tick());
        demo
    }

    pub fn tick(&mut self) {
        if self.local.state().phase() == (Phase::Over { ticks: LINGER_TICKS }) {
            self.local = LocalMatch::new(self.local.setup().rematch(), BOTS);
        }
        self.local.step(Commands::IDLE);
        self.view.advance(self.local.scene(), self.local.events());
    }

    pub fn draw(&mut self, canvas: &mut Canvas, look: Look) {
        self.view.draw(canvas, self.local.scene(), Look { reduced_motion: true, ..look });
    }

    /// Shows the part of the field round a player in `window`, at full size.
    pub fn draw_close_up(&mut self, canvas: &mut Canvas, window: Rect, look: Look) {
        let subject = match &self.local.scene().field {
            Field::Battle(battle) => {
                battle.tank_of(crate::sim::Player::One).map(|tank| rect_of(tank.area))
            }
            Field::Space(space) => space.ships.first().map(|ship| rect_of(ship.area).moved(0, -40)),
        };
        let (x, y) = subject.unwrap_or(FIELD).center();
        let camera = self.camera.get_or_insert((x as f32, y as f32));
        *camera =
            (camera.0 + (x as f32 - camera.0) / 30.0, camera.1 + (y as f32 - camera.1) / 30.0);
        let seen =
            Rect::around((camera.0 as i32, camera.1 as i32), window.w, window.h).kept_inside(FIELD);
        let (dx, dy) = ((window.x - seen.x) as i16, (window.y - seen.y) as i16);
        canvas.clipped(window, |canvas| canvas.shifted(dx, dy, |canvas| self.draw(canvas, look)));
    }
}
