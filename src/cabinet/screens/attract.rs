//! Bots play while nobody else does.

use super::prelude::*;
use crate::cabinet::widgets::demo::{BOTS, showcase};
use crate::cabinet::widgets::monitor::Monitor;
use crate::map::builtin;
use crate::rules::TICKS_PER_SECOND;
use crate::session::{LocalMatch, Phase};
use crate::sim::{Commands, Setup};
use crate::view::art::pulse;

const LONGEST_TICKS: u32 = 40 * TICKS_PER_SECOND;

pub struct Attract {
    local: LocalMatch,
    monitor: Monitor,
}

impl Attract {
    pub fn new(game: Game, context: &mut Context) -> Self {
        let (mut chance, mut monitor) = (context.chance(), Monitor::default());
        let stage = chance.index(builtin::stage_count()).filter(|_| game == Game::Campaign);
        let setup = stage.and_then(|index| Setup::for_stage(index + 1, 2, chance.seed()));
        let setup = setup.unwrap_or_else(|| showcase(game, chance.seed()));
        monitor.caption(&setup, context);
        Self { local: LocalMatch::new(setup, BOTS), monitor }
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
        self.monitor.advance(self.local.scene(), self.local.events());
        let is_over = matches!(self.local.state().phase(), Phase::Over { ticks: 120.. });
        if is_over || self.monitor.view.clock() > LONGEST_TICKS { Nav::Back } else { Nav::Stay }
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        self.monitor.draw(canvas, self.local.scene(), context);
        let strings = context.strings();
        let text = strings.fill(Text::DemoOf, &[&strings.game(self.local.setup().game()).name]);
        let ribbon = Rect::around((260, 96), Font::Body.width(&text) + 28, 26);
        canvas.rounded_rect(ribbon, 13, palette::INK.faded(210));
        let color = palette::GOLD.lighter(pulse(self.monitor.view.clock(), 90));
        canvas.label(&text, ribbon, Style::new(Font::Body, color).centered());
    }

    fn hints(&self, _: &Context) -> Hints {
        Hints::new()
    }
}
