//! Bots play while nobody else does.

use super::prelude::*;
use crate::cabinet::widgets::demo::{BOTS, showcase};
use crate::cabinet::widgets::monitor::Monitor;
use crate::map::builtin;
use crate::rules::TICKS_PER_SECOND;
use crate::session::{Phase, Session};
use crate::sim::{Command, Setup};
use crate::view::art::pulse;

const LONGEST_TICKS: u32 = 40 * TICKS_PER_SECOND;

pub struct Attract {
    session: Session,
    monitor: Monitor,
}

impl Attract {
    pub fn new(game: Game, shell: &mut Shell) -> Self {
        let (mut chance, mut monitor) = (shell.chance(), Monitor::default());
        let stage = chance.index(builtin::stage_count()).filter(|_| game == Game::Campaign);
        let setup = stage.and_then(|index| Setup::for_stage(index + 1, true, chance.seed()));
        let setup = setup.unwrap_or_else(|| showcase(game, chance.seed()));
        monitor.caption(&setup, shell);
        Self { session: Session::new(setup, BOTS), monitor }
    }
}

impl Screen for Attract {
    fn name(&self) -> &'static str {
        "demo"
    }

    fn handle(&mut self, signal: Signal, shell: &mut Shell) -> Nav {
        if matches!(signal, Signal::Key(_) | Signal::Click(..)) { back(shell) } else { Nav::Stay }
    }

    fn tick(&mut self, _: &mut Shell) -> Nav {
        self.session.step([Command::IDLE; 2]);
        self.monitor.advance(self.session.scene(), self.session.events());
        let is_over = matches!(self.session.bout().phase(), Phase::Over { ticks: 120.. });
        if is_over || self.monitor.view.clock() > LONGEST_TICKS { Nav::Back } else { Nav::Stay }
    }

    fn draw(&mut self, canvas: &mut Canvas, shell: &Shell) {
        self.monitor.draw(canvas, self.session.scene(), shell);
        let strings = shell.strings();
        let text = strings.fill(Text::DemoOf, &[&strings.game(self.session.setup().game()).name]);
        let ribbon = Rect::around((260, 96), Font::Body.width(&text) + 28, 26);
        canvas.rounded_rect(ribbon, 13, palette::INK.faded(210));
        let color = palette::GOLD.lighter(pulse(self.monitor.view.clock(), 90));
        canvas.label(&text, ribbon, Style::new(Font::Body, color).centered());
    }

    fn hints(&self, _: &Shell) -> Hints {
        Hints::new()
    }

    fn hint_bar(&self) -> Option<Rect> {
        None
    }

    fn hides_pointer(&self) -> bool {
        true
    }
}
