//! One card for each game: its aim, keys, enemies and power-ups.

use super::prelude::*;
use crate::cabinet::input::keyboard;
use crate::cabinet::widgets::banners;
use crate::rules::{Mind, PowerUp, Reinforcements, Supply, TankKind, Terrain, Theme};
use crate::sim::{Crew, Dir, Player};
use crate::store::Keys;
use crate::view::art::tank::Model;
use crate::view::art::tiles;

const LIST: Rect = Rect::new(12, 170, 496, 316);
const ROW_PX: i32 = 38;
const ROWS: usize = 8;

#[derive(Clone, Copy)]
enum Topic {
    Enemy(TankKind),
    PowerUp(PowerUp),
    /// With its name and its note.
    Terrain(Terrain, Text, Text),
    Ship,
    Rock,
}

const TERRAINS: [Topic; 5] = [
    Topic::Terrain(Terrain::Brick, Text::Brick, Text::BrickNote),
    Topic::Terrain(Terrain::Steel, Text::Steel, Text::SteelNote),
    Topic::Terrain(Terrain::Water, Text::Water, Text::WaterNote),
    Topic::Terrain(Terrain::Bush, Text::Bush, Text::BushNote),
    Topic::Terrain(Terrain::Ice, Text::Ice, Text::IceNote),
];

pub struct HowToPlay {
    game: Game,
    topics: Vec<Topic>,
    page: usize,
}

impl HowToPlay {
    pub fn open(game: Game, context: &mut Context) -> Nav {
        let topics = game.rule_set().map_or(vec![Topic::Ship, Topic::Rock], |rule_set| {
            let enemies =
                TankKind::VARIANTS.iter().filter(|kind| match rule_set.rules().reinforcements {
                    Reinforcements::None => false,
                    Reinforcements::Random { kinds, .. } => kinds.contains(kind),
                    Reinforcements::Waves => matches!(kind.enemy().mind, Mind::Think(_)),
                });
            let power_ups = match rule_set.rules().supply {
                Supply::None => &[],
                Supply::Timed { kinds, .. } | Supply::Dropped { kinds, .. } => kinds,
            };
            let power_ups = power_ups.iter().map(|&kind| Topic::PowerUp(kind));
            enemies.map(|&kind| Topic::Enemy(kind)).chain(power_ups).chain(TERRAINS).collect()
        });
        context.sound(Effect::Accept);
        Nav::push(Self { game, topics, page: 0 })
    }

    fn pages(&self) -> usize {
        self.topics.len().div_ceil(2 * ROWS)
    }

    fn draw_topic(&self, canvas: &mut Canvas, topic: Topic, cell: Rect, context: &Context) {
        let (strings, center) = (context.strings(), (cell.x + 20, cell.center().1));
        let icon = |size| Rect::around(center, size, size);
        let (name, note) = match topic {
            Topic::Enemy(kind) => {
                let size = kind.enemy().size_px.min(34);
                context.sprites.tank(
                    canvas,
                    Model::new(Crew::Enemy(kind), size, Dir::Up),
                    icon(size).corner(),
                );
                (&*strings.enemy(kind).name, &*strings.enemy(kind).note)
            }
            Topic::PowerUp(kind) => {
                context.sprites.badge(canvas, kind, icon(20), 255);
                (&*strings.power_up(kind).name, &*strings.power_up(kind).note)
            }
            Topic::Terrain(terrain, name, note) => {
                let theme = self
                    .game
                    .rule_set()
                    .map_or(Theme::Arena, |rule_set| rule_set.rules().default_theme);
                tiles::of(theme).draw_swatch(canvas, terrain, icon(20));
                (&strings[name], &strings[note])
            }
            Topic::Ship => {
                context.sprites.ship(canvas, Player::One, icon(24), 0);
                (&strings[Text::Ship], &strings[Text::ShipNote])
            }
            Topic::Rock => {
                context.sprites.rock(canvas, icon(26), 1);
                (&strings[Text::Rocks], &strings[Text::RocksNote])
            }
        };
        canvas.label(name, cell.part(44, 1, cell.w - 44, 18), ACCENT);
        canvas.label(note, cell.part(44, 18, cell.w - 44, 18), BODY);
    }
}

impl Screen for HowToPlay {
    fn needs(&self) -> Needs {
        Needs::still_menu("help")
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Nav {
        match action {
            Action::Back | Action::Confirm => return back(context),
            Action::Alternate
            | Action::Browse(Browse::Step(Dir::Left | Dir::Right) | Browse::Click(..))
                if self.pages() > 1 =>
            {
                self.page = (self.page + 1) % self.pages();
                context.sound(Effect::Move);
            }
            Action::Alternate
            | Action::Browse(_)
            | Action::Type(_)
            | Action::Editor(_)
            | Action::OtherKey(_)
            | Action::Interrupt => {}
        }
        Nav::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let strings = context.strings();
        widgets::page(canvas, &strings.game(self.game).name);
        let rules =
            [Text::CampaignRules, Text::ClassicRules, Text::DuelRules, Text::AsteroidsRules]
                [self.game as usize];
        canvas.paragraph(&strings[rules], Rect::new(16, 52, 488, 54), BODY.centered());
        for (y, player) in [124, 148].into_iter().zip(Keys::PLAYERS) {
            banners::draw_keys(canvas, player, player, self.game != Game::Asteroids, y, context);
        }
        let topics = self.topics.chunks(2 * ROWS).nth(self.page).unwrap_or_default();
        let rows = topics.len().div_ceil(2);
        widgets::panel(canvas, Rect { h: rows as i32 * ROW_PX + 12, ..LIST });
        for (index, &topic) in topics.iter().enumerate() {
            let cell = LIST.part(
                6 + 244 * (index / rows) as i32,
                6 + ROW_PX * (index % rows) as i32,
                242,
                ROW_PX,
            );
            self.draw_topic(canvas, topic, cell, context);
        }
    }

    fn hints(&self, _: &Context) -> Hints {
        let next = (self.pages() > 1).then_some(hints::action(Action::Alternate, Text::NextPage));
        next.into_iter()
            .chain([hints::symbols(keyboard::BACKSPACE, Text::HoldToRewind), hints::BACK])
            .collect()
    }
}
