//! Bots play while nobody else does.

use super::prelude::*;
use crate::cabinet::widgets::demo::{BOTS, players_shown, showcase};
use crate::cabinet::widgets::key_help;
use crate::cabinet::widgets::match_view::{MatchView, caption_of};
use crate::map::builtin;
use crate::rules::TICKS_PER_SECOND;
use crate::session::{LocalMatch, Phase};
use crate::sim::{Chance, Commands, Setup};
use crate::view::art::pulse;

const LONGEST_TICKS: u32 = 40 * TICKS_PER_SECOND;
const LINGER_TICKS: u16 = 120;
const PULSE_TICKS: u32 = 90;

pub struct Attract {
    local: LocalMatch,
    match_view: MatchView,
}

/// The campaign shows any of its stages.
fn random_setup(game: Game, mut chance: Chance) -> Setup {
    let stage_index = chance.index(builtin::stage_count());
    let seed = chance.seed();
    if game == Game::Campaign
        && let Some(index) = stage_index
        && let Some(setup) = Setup::for_stage(index + 1, players_shown(game), seed)
    {
        return setup;
    }
    showcase(game, seed)
}

impl Attract {
    pub fn new(game: Game, context: &mut Context) -> Self {
        let setup = random_setup(game, context.chance());
        let match_view = MatchView::new(caption_of(&setup, BOTS, context));
        Self { local: LocalMatch::new(setup, BOTS), match_view }
    }
}

impl Screen for Attract {
    fn needs(&self) -> Needs {
        Needs::menu("demo").bare()
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Nav {
        if action.is_press() { back(context) } else { Nav::Stay }
    }

    fn tick(&mut self, _: &mut Context) -> Nav {
        self.local.step(Commands::IDLE);
        self.match_view.advance(self.local.scene(), self.local.events());
        let is_over = matches!(self.local.state().phase(), Phase::Over { ticks: LINGER_TICKS.. });
        if is_over || self.match_view.view.clock() > LONGEST_TICKS { Nav::Back } else { Nav::Stay }
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let strings = context.strings();
        let keys = key_help::of_keys(&[("Enter", Text::Menu)]);
        self.match_view.draw(canvas, self.local.scene(), keys, context);
        let text = strings.fill(Text::DemoOf, &[&strings.game(self.local.setup().game()).name]);
        let ribbon = widgets::ribbon_rect(&text, 96, 26);
        canvas.rounded_rect(ribbon, 13, palette::INK.faded(210));
        let color = palette::GOLD.lighter(pulse(self.match_view.view.clock(), PULSE_TICKS));
        canvas.label(&text, ribbon, Style::new(Font::Body, color).centered());
    }

    fn hints(&self, _: &Context) -> Hints {
        Hints::new()
    }
}
