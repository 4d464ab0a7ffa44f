//! What each perk does: those of a run, or all that there are.

use super::prelude::*;
use crate::rules::{Perk, Perks};
use crate::sim::Dir;
use crate::view::art::perks::Emblem;

const TALL_LIST: Rect = Rect::new(12, 58, 496, 446);
const ROWS: usize = 8;

pub struct PerkList {
    perks: Vec<Perk>,
    title: Text,
    page: usize,
    is_wide: bool,
}

impl PerkList {
    pub fn of_all() -> Self {
        Self::titled(Perk::VARIANTS.to_vec(), Text::AllPerks)
    }

    pub fn of_run(perks: Perks) -> Self {
        Self::titled(perks.into(), Text::YourPerks)
    }

    fn titled(perks: Vec<Perk>, title: Text) -> Self {
        Self { perks, title, page: 0, is_wide: false }
    }

    fn columns(&self) -> usize {
        if self.is_wide { 2 } else { 1 }
    }

    fn pages(&self) -> usize {
        self.perks.len().div_ceil(ROWS * self.columns()).max(1)
    }

    fn turn(&mut self, steps: i32, context: &mut Context) {
        self.page = cycle_index(self.page, steps, self.pages());
        context.sound(Effect::Move);
    }
}

impl Screen for PerkList {
    fn needs(&self) -> Needs {
        Needs::still_menu("perks")
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Nav {
        match action {
            Action::Back | Action::Confirm => return back(context),
            Action::Browse(Browse::Step(Dir::Left | Dir::Up)) => self.turn(-1, context),
            Action::Alternate | Action::Browse(Browse::Step(_) | Browse::Click(..)) => {
                self.turn(1, context)
            }
            Action::Browse(Browse::Page(steps) | Browse::Scroll(steps)) => {
                self.turn(steps, context)
            }
            Action::Browse(_)
            | Action::Type(_)
            | Action::Editor(_)
            | Action::OtherKey(_)
            | Action::Seat(_)
            | Action::Interrupt => {}
        }
        Nav::Stay
    }

    fn lay_out(&mut self, frame: Frame) {
        self.is_wide = frame.is_wide();
        self.page = 0;
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let strings = context.strings();
        let mut title = Line::of(&strings[self.title]);
        if self.pages() > 1 {
            title = Line::of(format_args!("{title} {}/{}", self.page + 1, self.pages()));
        }
        page::draw(canvas, Skin::Foundry, &title, context);
        let list = if self.is_wide { page::WIDE_AREA.inset(0, -4) } else { TALL_LIST };
        widgets::panel(canvas, list);
        let first =
            list.part(8, 6, (list.w - 16) / self.columns() as i32, (list.h - 12) / ROWS as i32);
        let shown = self.perks.chunks(ROWS * self.columns()).nth(self.page).unwrap_or_default();
        for (index, &perk) in shown.iter().enumerate() {
            let cell =
                first.moved(first.w * (index / ROWS) as i32, first.h * (index % ROWS) as i32);
            Emblem::Perk(perk).draw_large(canvas, (cell.x + 26, cell.center().1));
            let line = cell.part(58, 7, cell.w - 60, 18);
            canvas.label(&strings.perk(perk).name, line, ACCENT);
            canvas.label(&strings.perk(perk).note, line.moved(0, 19), BODY);
        }
    }

    fn hints(&self, _: &Context) -> Hints {
        hints::of(&[hints::symbols("←→", Text::Page), hints::BACK])
    }
}
