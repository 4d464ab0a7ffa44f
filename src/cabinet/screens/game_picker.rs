use super::Lobby;
use super::how_to_play::HowToPlay;
use super::prelude::*;
use crate::cabinet::widgets::demo::{Demo, showcase};
use crate::sim::Dir;

const COLUMNS: usize = 2;

#[derive(Default)]
pub struct GamePicker {
    selected: usize,
    demos: Vec<Demo>,
}

fn card(index: usize) -> Rect {
    Rect::new(16 + 252 * (index % COLUMNS) as i32, 58 + 202 * (index / COLUMNS) as i32, 236, 186)
}

fn card_at(at: (i32, i32)) -> Option<usize> {
    (0..Game::VARIANTS.len()).find(|&index| card(index).contains(at))
}

impl GamePicker {
    fn open(&mut self, index: usize, context: &mut Context) -> Nav {
        self.selected = index;
        context.sound(Effect::Accept);
        Nav::push(Lobby::new(Game::VARIANTS[index], None, context))
    }

    fn browse(&mut self, browse: Browse, context: &mut Context) -> Nav {
        let row = self.selected / COLUMNS;
        let column = self.selected % COLUMNS;
        let wanted = match browse {
            Browse::Step(Dir::Left | Dir::Right) => row * COLUMNS + (column + 1) % COLUMNS,
            Browse::Step(Dir::Up | Dir::Down) => (self.selected + COLUMNS) % Game::VARIANTS.len(),
            Browse::Hover(at) => card_at(at).unwrap_or(self.selected),
            Browse::Click(at, PointerButton::Primary) if let Some(index) = card_at(at) => {
                return self.open(index, context);
            }
            Browse::Click(..)
            | Browse::Page(_)
            | Browse::Scroll(_)
            | Browse::First
            | Browse::Last => self.selected,
        };
        if wanted != self.selected {
            self.selected = wanted;
            context.sound(Effect::Move);
        }
        Nav::Stay
    }
}

impl Screen for GamePicker {
    fn needs(&self) -> Needs {
        Needs::menu("games")
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Nav {
        match action {
            Action::Back => back(context),
            Action::Confirm => self.open(self.selected, context),
            Action::Alternate => HowToPlay::open(Game::VARIANTS[self.selected], context),
            Action::Browse(browse) => self.browse(browse, context),
            Action::Type(_) | Action::Editor(_) | Action::OtherKey(_) | Action::Interrupt => {
                Nav::Stay
            }
        }
    }

    fn appear(&mut self, context: &mut Context) {
        self.demos = Game::VARIANTS
            .iter()
            .map(|&game| Demo::warmed_up(showcase(game, context.seed())))
            .collect();
    }

    fn rest(&mut self) {
        self.demos.clear();
    }

    fn tick(&mut self, _: &mut Context) -> Nav {
        self.demos.iter_mut().for_each(Demo::tick);
        Nav::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let strings = context.strings();
        widgets::page(canvas, &strings[Text::ChooseGame]);
        for (index, (demo, &game)) in self.demos.iter_mut().zip(Game::VARIANTS).enumerate() {
            let (card, is_chosen) = (card(index), index == self.selected);
            demo.draw_close_up(canvas, Rect { h: card.h - 36, ..card }, context.look());
            let plate = card.part(0, card.h - 36, card.w, 36);
            canvas.rect(plate, if is_chosen { palette::GOLD } else { widgets::PLATE });
            let style =
                Style::new(Font::Heading, if is_chosen { palette::INK } else { palette::PAPER });
            canvas.label(&strings.game(game).name, plate, style.centered());
            widgets::picture_frame(canvas, card, is_chosen);
        }
        canvas.paragraph(
            &strings.game(Game::VARIANTS[self.selected]).note,
            Rect::new(16, 455, 488, 36),
            BODY.centered(),
        );
    }

    fn hints(&self, _: &Context) -> Hints {
        hints::of(&[
            hints::symbols("←↑↓→", Text::Choose),
            hints::SELECT,
            hints::action(Action::Alternate, Text::HowToPlay),
            hints::BACK,
        ])
    }
}
