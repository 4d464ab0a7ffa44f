//! A match that bots play for show, over and over.

use crate::gfx::{Canvas, Rect};
use crate::map::builtin;
use crate::rules::{ARENAS_AN_ACT, Chassis, Difficulty, Game, Perk};
use crate::session::{Driver, Drivers, LocalMatch, Phase};
use crate::sim::{Commands, Field, MAX_PLAYERS, Run, Setup};
use crate::view::{FIELD, Look, View, rect_of};

pub const BOTS: Drivers = Drivers::all(Driver::Bot(Difficulty::Normal));
const LINGER_TICKS: u16 = 100;
const WARM_UP_TICKS: u32 = 300;
const SHOWCASE_STAGE: usize = 4;
/// Each tick, the camera closes one part in this many of its distance to the player.
const CAMERA_LAG: f32 = 30.0;
/// The camera looks this far ahead of a ship, to where the rocks come from.
const LOOK_AHEAD_PX: i32 = 40;

pub struct Demo {
    local: LocalMatch,
    view: View,
    camera: Option<(f32, f32)>,
}

/// Two ships would end a match at the first crash.
pub fn players_shown(game: Game) -> usize {
    match game {
        Game::Asteroids | Game::Gauntlet => 1,
        Game::Party => MAX_PLAYERS,
        _ => 2,
    }
}

/// A good match of each game to show.
pub fn showcase(game: Game, seed: u64) -> Setup {
    let players = players_shown(game);
    if game == Game::Campaign
        && let Some(setup) = Setup::for_stage(SHOWCASE_STAGE, players, seed)
    {
        return setup;
    }
    if game == Game::Gauntlet {
        return showcase_run(seed);
    }
    let map = game.rule_set().map(|rule_set| builtin::usual(rule_set).map());
    Setup::new(map, players, seed)
}

/// Late in a run, with a build worth watching.
fn showcase_run(seed: u64) -> Setup {
    use Perk::{Chain, Frag, Magnet, Plating, Shrapnel, Slingshot, Tesla, Twin, Volatile, Warhead};
    let mut run = Run::new(Chassis::default(), 1, Difficulty::Normal);
    run.cleared = ARENAS_AN_ACT + 1;
    for entrant in &mut run.entrants {
        entrant.picks = 0;
        let build =
            [Chain, Frag, Magnet, Plating, Shrapnel, Slingshot, Tesla, Twin, Volatile, Warhead];
        entrant.perks = build.into_iter().collect();
    }
    Setup::resuming(run, Difficulty::Normal, seed)
}

impl Demo {
    pub fn new(setup: Setup) -> Self {
        Self { local: LocalMatch::new(setup, BOTS), view: View::steady(), camera: None }
    }

    /// Joins the match when it is under way.
    pub fn warmed_up(setup: Setup) -> Self {
        let mut demo = Self::new(setup);
        for _ in 0..WARM_UP_TICKS {
            demo.tick();
        }
        demo
    }

    pub fn tick(&mut self) {
        let is_over = self.local.state().phase() == Phase::Over { ticks: LINGER_TICKS };
        if is_over || self.local.scene().choice().is_some() {
            // Not a rematch, which would begin a run again.
            let setup = self.local.setup();
            self.local =
                LocalMatch::new(Setup { seed: setup.seed.wrapping_add(1), ..setup.clone() }, BOTS);
        }
        self.local.step(Commands::IDLE);
        self.view.advance(self.local.scene(), self.local.events());
        self.move_camera();
    }

    pub fn draw(&mut self, canvas: &mut Canvas, look: Look) {
        self.view.draw(canvas, self.local.scene(), look);
    }

    /// Shows the part of the field round a player in `window`, at full size.
    pub fn draw_close_up(&mut self, canvas: &mut Canvas, window: Rect, look: Look) {
        let center = self.camera.map_or(FIELD.center(), |(x, y)| (x as i32, y as i32));
        let seen = Rect::around(center, window.w, window.h).kept_inside(FIELD);
        self.draw_part(canvas, window, seen, look);
    }

    /// The corner of `seen`, a part of the field, goes to the corner of `window`.
    pub fn draw_part(&mut self, canvas: &mut Canvas, window: Rect, seen: Rect, look: Look) {
        let dx = (window.x - seen.x) as i16;
        let dy = (window.y - seen.y) as i16;
        canvas.clipped(window, |canvas| canvas.shifted(dx, dy, |canvas| self.draw(canvas, look)));
    }

    fn move_camera(&mut self) {
        let (target_x, target_y) = self.camera_target().unwrap_or(FIELD).center();
        let (x, y) = self.camera.get_or_insert((target_x as f32, target_y as f32));
        *x += (target_x as f32 - *x) / CAMERA_LAG;
        *y += (target_y as f32 - *y) / CAMERA_LAG;
    }

    fn camera_target(&self) -> Option<Rect> {
        match &self.local.scene().field {
            Field::Battle(battle) => {
                Some(rect_of(battle.tanks.iter().find(|tank| tank.crew.is_player())?.area))
            }
            Field::Space(space) => {
                Some(rect_of(space.ships.first()?.area).moved(0, -LOOK_AHEAD_PX))
            }
        }
    }
}
