use super::Lobby;
use super::how_to_play::HowToPlay;
use super::prelude::*;
use crate::cabinet::widgets::demo::{Demo, showcase};

#[derive(Default)]
pub struct GamePicker {
    selected: usize,
    demos: Vec<Demo>,
}

fn card(index: usize) -> Rect {
    Rect::new(16 + 252 * (index % 2) as i32, 58 + 202 * (index / 2) as i32, 236, 186)
}

impl Screen for GamePicker {
    fn name(&self) -> &'static str {
        "games"
    }

    fn handle(&mut self, signal: Signal, shell: &mut Shell) -> Nav {
        let under = |at| (0..Game::VARIANTS.len()).find(|&index| card(index).contains(at));
        let (selected, opens) = match signal {
            ESCAPE => return back(shell),
            Signal::Key(KeyCode::Tab) => {
                return HowToPlay::open(Game::VARIANTS[self.selected], shell);
            }
            Signal::Key(KeyCode::ArrowLeft | KeyCode::ArrowRight) => {
                (Some(self.selected ^ 1), false)
            }
            Signal::Key(KeyCode::ArrowUp | KeyCode::ArrowDown) => (Some(self.selected ^ 2), false),
            Signal::Hover(at) => (under(at), false),
            Signal::Click(at, PointerButton::Primary) => (under(at), true),
            ENTER => (Some(self.selected), true),
            _ => (None, false),
        };
        let Some(selected) = selected.filter(|&selected| opens || selected != self.selected) else {
            return Nav::Stay;
        };
        self.selected = selected;
        shell.sound(if opens { Effect::Accept } else { Effect::Move });
        if opens { Nav::push(Lobby::new(Game::VARIANTS[selected], None, shell)) } else { Nav::Stay }
    }

    fn appear(&mut self, shell: &mut Shell) {
        self.demos = Game::VARIANTS
            .iter()
            .map(|&game| Demo::warmed_up(showcase(game, shell.seed())))
            .collect();
    }

    fn rest(&mut self) {
        self.demos.clear();
    }

    fn tick(&mut self, _: &mut Shell) -> Nav {
        self.demos.iter_mut().for_each(Demo::tick);
        Nav::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, shell: &Shell) {
        let strings = shell.strings();
        widgets::page(canvas, &strings[Text::ChooseGame]);
        for (index, (demo, &game)) in self.demos.iter_mut().zip(Game::VARIANTS).enumerate() {
            let (card, is_chosen) = (card(index), index == self.selected);
            demo.draw_close_up(canvas, Rect { h: card.h - 36, ..card }, shell.look());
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

    fn hints(&self, _: &Shell) -> Hints {
        hints::of(&[
            hints::arrows("←↑↓→", Text::Choose),
            hints::SELECT,
            hints::key(KeyCode::Tab, Text::HowToPlay),
            hints::BACK,
        ])
    }
}
