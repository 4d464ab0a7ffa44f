use super::gauntlet::GauntletLobby;
use super::how_to_play::HowToPlay;
use super::prelude::*;
use super::{Lobby, PartyLobby};
use crate::cabinet::widgets::demo::{Demo, showcase};
use crate::sim::Dir;
use crate::view::ui::Tones;

const COLUMNS: usize = 3;
/// Our own games are the first row, and the three originals the second.
const WIDE_ROWS: [Rect; 2] = [Rect::new(-186, 64, 286, 222), Rect::new(-186, 302, 286, 142)];
const TALL_ROWS: [Rect; 2] = [Rect::new(11, 64, 156, 216), Rect::new(11, 296, 156, 152)];
const WIDE_GAP_PX: i32 = 17;
const TALL_GAP_PX: i32 = 15;
const NAME_PLATE_PX: i32 = 38;
const WIDE_NOTE: Rect = Rect::new(-186, 460, 892, 30);
const TALL_NOTE: Rect = Rect::new(11, 464, 498, 36);

#[derive(Default)]
pub struct GamePicker {
    selected: usize,
    demos: Vec<Demo>,
    cards: Cached<u64>,
}

fn card(index: usize, frame: Frame) -> Rect {
    let (rows, gap) =
        if frame.is_wide() { (WIDE_ROWS, WIDE_GAP_PX) } else { (TALL_ROWS, TALL_GAP_PX) };
    let first = rows[index / COLUMNS];
    first.moved((index % COLUMNS) as i32 * (first.w + gap), 0)
}

/// Where a card's match is played.
fn window_of(card: Rect) -> Rect {
    Rect { h: card.h - NAME_PLATE_PX, ..card }
}

fn card_at(at: (i32, i32), frame: Frame) -> Option<usize> {
    (0..Game::VARIANTS.len()).find(|&index| card(index, frame).contains(at))
}

fn paint_card(canvas: &mut Canvas, card: Rect, game: Game, is_chosen: bool, context: &Context) {
    let strings = context.strings();
    let entry = strings.game(game);
    let tones = Tones::MENU;
    canvas.rect(card, if is_chosen { tones.shade } else { tones.plate });
    widgets::picture_frame(canvas, card, is_chosen);
    let lettering =
        if is_chosen { Lettering::HEADING } else { Lettering::HEADING.colored(tones.text) };
    lettering.draw(
        canvas,
        &entry.name,
        card.part(0, card.h - NAME_PLATE_PX, card.w, NAME_PLATE_PX),
    );
}

fn paint_cards(canvas: &mut Canvas, selected: usize, context: &Context) {
    let strings = context.strings();
    page::draw(canvas, Skin::Meadow, &strings[Text::ChooseGame], context);
    for (index, &game) in Game::VARIANTS.iter().enumerate() {
        paint_card(canvas, card(index, context.frame), game, index == selected, context);
    }
    let note = if context.frame.is_wide() { WIDE_NOTE } else { TALL_NOTE };
    canvas.paragraph(&strings.game(Game::VARIANTS[selected]).note, note, ACCENT.centered());
}

impl GamePicker {
    fn open(&mut self, index: usize, context: &mut Context) -> Nav {
        self.selected = index;
        context.sound(Effect::Accept);
        match Game::VARIANTS[index] {
            Game::Gauntlet => Nav::push(GauntletLobby::default()),
            Game::Party => Nav::push(PartyLobby::new(None, context)),
            game => Nav::push(Lobby::new(game, None, context)),
        }
    }

    fn browse(&mut self, browse: Browse, context: &mut Context) -> Nav {
        let row = self.selected / COLUMNS;
        let column = self.selected % COLUMNS;
        let wanted = match browse {
            Browse::Step(sideways @ (Dir::Left | Dir::Right)) => {
                row * COLUMNS + cycle_index(column, sideways.sign(), COLUMNS)
            }
            Browse::Step(Dir::Up | Dir::Down) => (self.selected + COLUMNS) % Game::VARIANTS.len(),
            Browse::Hover(at) => card_at(at, context.frame).unwrap_or(self.selected),
            Browse::Click(at, PointerButton::Primary)
                if let Some(index) = card_at(at, context.frame) =>
            {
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
            Action::Type(_)
            | Action::Editor(_)
            | Action::OtherKey(_)
            | Action::Seat(_)
            | Action::Interrupt => Nav::Stay,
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
        self.cards = Cached::default();
    }

    fn tick(&mut self, _: &mut Context) -> Nav {
        for demo in &mut self.demos {
            demo.tick();
        }
        Nav::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let frame = context.frame;
        self.cards.draw(canvas, frame.bounds, context.revision, |canvas| {
            paint_cards(canvas, self.selected, context)
        });
        for (index, demo) in self.demos.iter_mut().enumerate() {
            demo.draw_close_up(canvas, window_of(card(index, frame)), context.look());
        }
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
