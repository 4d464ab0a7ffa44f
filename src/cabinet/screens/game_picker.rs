use super::Lobby;
use super::how_to_play::HowToPlay;
use super::prelude::*;
use crate::cabinet::widgets::demo::{Demo, showcase};
use crate::sim::Dir;

const COLUMNS: usize = 2;
const FIRST_CARD: Rect = Rect::new(16, 58, 236, 186);
const CARD_GAP_PX: i32 = 16;
const NAME_PLATE_PX: i32 = 36;
const NOTE: Rect = Rect::new(16, 455, 488, 36);

#[derive(Default)]
pub struct GamePicker {
    selected: usize,
    demos: Vec<Demo>,
}

fn card(index: usize) -> Rect {
    let column = (index % COLUMNS) as i32;
    let row = (index / COLUMNS) as i32;
    FIRST_CARD.moved(column * (FIRST_CARD.w + CARD_GAP_PX), row * (FIRST_CARD.h + CARD_GAP_PX))
}

fn card_at(at: (i32, i32)) -> Option<usize> {
    (0..Game::VARIANTS.len()).find(|&index| card(index).contains(at))
}

fn draw_name_plate(canvas: &mut Canvas, plate: Rect, name: &str, is_chosen: bool) {
    canvas.rect(plate, if is_chosen { palette::GOLD } else { widgets::PLATE });
    let color = if is_chosen { palette::INK } else { palette::PAPER };
    canvas.label(name, plate, Style::new(Font::Heading, color).centered());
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
        self.demos.clear();
        for &game in Game::VARIANTS {
            self.demos.push(Demo::warmed_up(showcase(game, context.seed())));
        }
    }

    fn rest(&mut self) {
        self.demos.clear();
    }

    fn tick(&mut self, _: &mut Context) -> Nav {
        for demo in &mut self.demos {
            demo.tick();
        }
        Nav::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let strings = context.strings();
        widgets::page(canvas, &strings[Text::ChooseGame]);
        for (index, demo) in self.demos.iter_mut().enumerate() {
            let card = card(index);
            let window = Rect { h: card.h - NAME_PLATE_PX, ..card };
            let plate = card.part(0, window.h, card.w, NAME_PLATE_PX);
            let is_chosen = index == self.selected;
            demo.draw_close_up(canvas, window, context.look());
            draw_name_plate(canvas, plate, &strings.game(Game::VARIANTS[index]).name, is_chosen);
            widgets::picture_frame(canvas, card, is_chosen);
        }
        let note = &strings.game(Game::VARIANTS[self.selected]).note;
        canvas.paragraph(note, NOTE, BODY.centered());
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
