//! One card for each game: its aim, keys, enemies and power-ups.

use super::prelude::*;
use crate::cabinet::input::keyboard;
use crate::cabinet::widgets::banners;
use crate::cabinet::widgets::key_help::Buttons;
use crate::rules::{
    Band, DeviceKind, Hazard, ObjectiveKind, PowerUp, Reinforcements, Role, Rules, Special, Supply,
    TankKind, Terrain, Theme,
};
use crate::sim::{Crew, Dir, Player};
use crate::store::Keys;
use crate::view::Strings;
use crate::view::art::devices::Picture;
use crate::view::art::sign::{Fire, Sign};
use crate::view::art::tank::Model;
use crate::view::art::things::Thing;
use crate::view::terrain;
use crate::view::ui::{self, Tones};

const TALL_RULES: Rect = Rect::new(12, 56, 496, 122);
const WIDE_RULES: Rect = Rect { h: 106, ..page::WIDE_AREA };
const TALL_LIST: Rect = Rect::new(12, 188, 496, 316);
const WIDE_LIST: Rect = Rect { y: 182, h: 300, ..page::WIDE_AREA };
const ROW_PX: i32 = 38;
const WIDE_ROW_PX: i32 = 48;
const WIDE_TOPICS_A_PAGE: usize = 24;
const TALL_TOPICS_A_PAGE: usize = 16;
const LARGEST_PLAYER_PX: i32 = 35;
const LARGEST_ENEMY_PX: i32 = 30;

#[derive(Clone, Copy)]
enum Topic {
    Enemy(TankKind),
    PowerUp(PowerUp),
    Terrain { terrain: Terrain, name: Text, note: Text },
    Special(Special),
    Hazard(Hazard),
    Device(DeviceKind),
    Scrap,
    Size(Band),
    Shedding,
    Combo,
    Objective(ObjectiveKind),
    Ship,
    Rock,
}

const TERRAINS: [Topic; 5] = [
    Topic::Terrain { terrain: Terrain::Brick, name: Text::Brick, note: Text::BrickNote },
    Topic::Terrain { terrain: Terrain::Steel, name: Text::Steel, note: Text::SteelNote },
    Topic::Terrain { terrain: Terrain::Water, name: Text::Water, note: Text::WaterNote },
    Topic::Terrain { terrain: Terrain::Bush, name: Text::Bush, note: Text::BushNote },
    Topic::Terrain { terrain: Terrain::Ice, name: Text::Ice, note: Text::IceNote },
];

const BEDROCK: Topic =
    Topic::Terrain { terrain: Terrain::Bedrock, name: Text::Bedrock, note: Text::BedrockNote };

const THIN_ICE: Topic =
    Topic::Terrain { terrain: Terrain::ThinIce, name: Text::ThinIce, note: Text::ThinIceNote };

pub struct HowToPlay {
    game: Game,
    topics: Vec<Topic>,
    page: usize,
    is_wide: bool,
}

/// Bosses are left out.
fn has_enemy(rules: &Rules, kind: TankKind) -> bool {
    match rules.reinforcements {
        Reinforcements::None => false,
        Reinforcements::Random { kinds, .. } => kinds.contains(&kind),
        Reinforcements::Waves => kind.role() == Role::Regular,
    }
}

fn topics_of(game: Game) -> Vec<Topic> {
    let Some(rule_set) = game.rule_set() else { return vec![Topic::Ship, Topic::Rock] };
    let rules = rule_set.rules();
    let mut topics = Vec::new();
    if rules.has_scrap() {
        topics.push(Topic::Scrap);
        topics.extend(Band::ALL.map(Topic::Size));
        topics.push(Topic::Shedding);
        topics.extend(rules.combo_ticks.map(|_| Topic::Combo));
        topics.extend([Hazard::Barrel, Hazard::Wreck, Hazard::Fire].map(Topic::Hazard));
        topics.extend(Special::VARIANTS.iter().copied().map(Topic::Special));
    }
    if rules.has_waves() {
        topics.extend(ObjectiveKind::VARIANTS.iter().copied().map(Topic::Objective));
    }
    for &kind in TankKind::VARIANTS {
        if has_enemy(rules, kind) {
            topics.push(Topic::Enemy(kind));
        }
    }
    match rules.supply {
        Supply::None => {}
        Supply::Timed { kinds, .. } | Supply::Dropped { kinds, .. } => {
            topics.extend(kinds.iter().copied().map(Topic::PowerUp));
            if rules.has_placed_pickups() {
                topics.push(Topic::PowerUp(PowerUp::Shrink));
            }
        }
    }
    topics.extend(TERRAINS);
    if rules.has_things {
        topics.extend([BEDROCK, THIN_ICE]);
        topics.extend(DeviceKind::VARIANTS.iter().copied().map(Topic::Device));
    }
    topics
}

impl Topic {
    fn name(self, strings: &Strings) -> &str {
        match self {
            Self::Enemy(kind) => &strings.enemy(kind).name,
            Self::PowerUp(kind) => &strings.power_up(kind).name,
            Self::Terrain { name, .. } => &strings[name],
            Self::Special(special) => &strings.special(special).name,
            Self::Hazard(hazard) => &strings.hazard(hazard).name,
            Self::Device(kind) => &strings.device(kind).name,
            Self::Scrap => &strings[Text::Scrap],
            Self::Size(Band::Small) => &strings[Text::SizeSmall],
            Self::Size(Band::Medium) => &strings[Text::SizeMedium],
            Self::Size(Band::Large) => &strings[Text::SizeLarge],
            Self::Shedding => &strings[Text::Shedding],
            Self::Combo => &strings[Text::Combo],
            Self::Objective(kind) => &strings.objective(kind).name,
            Self::Ship => &strings[Text::Ship],
            Self::Rock => &strings[Text::Rocks],
        }
    }

    fn note(self, strings: &Strings) -> &str {
        match self {
            Self::Enemy(kind) => &strings.enemy(kind).note,
            Self::PowerUp(kind) => &strings.power_up(kind).note,
            Self::Terrain { note, .. } => &strings[note],
            Self::Special(special) => &strings.special(special).note,
            Self::Hazard(hazard) => &strings.hazard(hazard).note,
            Self::Device(kind) => &strings.device(kind).note,
            Self::Scrap => &strings[Text::ScrapNote],
            Self::Size(Band::Small) => &strings[Text::SmallNote],
            Self::Size(Band::Medium) => &strings[Text::MediumNote],
            Self::Size(Band::Large) => &strings[Text::LargeNote],
            Self::Shedding => &strings[Text::SheddingNote],
            Self::Combo => &strings[Text::ComboNote],
            Self::Objective(ObjectiveKind::Defend) => &strings[Text::GuardTheFlag],
            Self::Objective(ObjectiveKind::Assault) => &strings[Text::RazeFactories],
            Self::Objective(ObjectiveKind::Escort) => &strings[Text::GuardTheConvoy],
            Self::Objective(ObjectiveKind::Survive) => &strings[Text::ExitNote],
            Self::Objective(ObjectiveKind::Boss) => &strings[Text::BeatTheBoss],
            Self::Objective(ObjectiveKind::Rout) => &strings[Text::DestroyThemAll],
            Self::Ship => &strings[Text::ShipNote],
            Self::Rock => &strings[Text::RocksNote],
        }
    }
}

impl HowToPlay {
    pub fn open(game: Game, context: &mut Context) -> Nav {
        context.sound(Effect::Accept);
        Nav::push(Self { game, topics: topics_of(game), page: 0, is_wide: false })
    }

    fn topics_a_page(&self) -> usize {
        if self.is_wide { WIDE_TOPICS_A_PAGE } else { TALL_TOPICS_A_PAGE }
    }

    fn pages(&self) -> usize {
        self.topics.len().div_ceil(self.topics_a_page())
    }

    fn theme(&self) -> Theme {
        match self.game.rule_set() {
            Some(rule_set) => rule_set.rules().default_theme,
            None => Theme::Arena,
        }
    }

    /// Down the first column, then down the next.
    fn draw_topics(&self, canvas: &mut Canvas, context: &Context) {
        let strings = context.strings();
        let topics = self.topics.chunks(self.topics_a_page()).nth(self.page).unwrap_or_default();
        let list = if self.is_wide { WIDE_LIST } else { TALL_LIST };
        let columns = if self.is_wide { 4 } else { 2 };
        let rows = topics.len().div_ceil(columns) as i32;
        let row_px = if self.is_wide { WIDE_ROW_PX } else { ROW_PX };
        widgets::panel(canvas, Rect { h: rows * row_px + 14, ..list });
        let first_cell = list.part(7, 6, (list.w - 10) / columns as i32, row_px);
        for (index, &topic) in (0..).zip(topics) {
            let place = first_cell.moved(first_cell.w * (index / rows), row_px * (index % rows));
            let cell = place.inset(0, (row_px - ROW_PX) / 2);
            ui::well(canvas, cell.part(1, 1, 38, 36), Tones::MENU, Tones::MENU.shade);
            self.draw_icon(canvas, topic, (cell.x + 20, cell.center().1), context);
            let text_line = |y| cell.part(44, y, cell.w - 44, 18);
            canvas.label(topic.name(strings), text_line(1), ACCENT);
            canvas.label(topic.note(strings), text_line(18), BODY);
        }
    }

    fn draw_icon(&self, canvas: &mut Canvas, topic: Topic, center: (i32, i32), context: &Context) {
        let sprites = &context.sprites;
        let icon = |size| Rect::around(center, size, size);
        match topic {
            Topic::Enemy(kind) => {
                let size = kind.enemy().size_px.min(LARGEST_ENEMY_PX);
                let model = Model::new(Crew::Enemy(kind), size, Dir::Up);
                sprites.tank(canvas, model, icon(size).corner());
            }
            Topic::PowerUp(kind) => {
                let size = self.game.rule_set().map_or(0, |rule_set| rule_set.rules().pickup_px);
                sprites.badge(canvas, kind, icon(size), u8::MAX);
            }
            Topic::Terrain { terrain, .. } => {
                terrain::draw_swatch(canvas, self.theme(), terrain, icon(30))
            }
            Topic::Special(special) => Thing::Crate(special).draw(canvas, center),
            Topic::Hazard(Hazard::Barrel) => Thing::BARREL.draw(canvas, center),
            Topic::Hazard(Hazard::Wreck) => Thing::WRECK.draw(canvas, center),
            Topic::Device(kind) => canvas
                .clipped(icon(34), |canvas| Picture::sample(kind, icon(30)).draw_whole(canvas)),
            Topic::Hazard(_) => Fire::Large.draw(canvas, (center.0, center.1 + 10), 0),
            Topic::Scrap => Thing::GEAR.draw(canvas, center),
            Topic::Size(band) => {
                let size = band.rules().size_px.min(LARGEST_PLAYER_PX);
                let model = Model::new(Crew::Player(Player::One), size, Dir::Up);
                sprites.tank(canvas, model, icon(size).corner());
            }
            Topic::Shedding => Sign::Arrow(Dir::Down).draw(canvas, center),
            Topic::Combo => ui::Lettering::LARGE.draw(canvas, "×3", icon(36)),
            Topic::Objective(kind) => canvas.clipped(icon(34), |canvas| match kind {
                ObjectiveKind::Defend => crate::view::art::flag::draw(canvas, icon(30), false, 0),
                ObjectiveKind::Assault => Thing::FACTORY.draw(canvas, center),
                ObjectiveKind::Escort => Thing::CONVOY.draw(canvas, center),
                ObjectiveKind::Survive => Thing::Exit { is_open: true }.draw(canvas, center),
                ObjectiveKind::Rout => ui::icons::Icon::Skull.draw(canvas, center),
                ObjectiveKind::Boss => {
                    self.draw_icon(canvas, Topic::Enemy(TankKind::Ram), center, context)
                }
            }),
            Topic::Ship => sprites.ship(canvas, Player::One, icon(24), 0),
            Topic::Rock => sprites.rock(canvas, icon(26), 1),
        }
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
        let buttons = Buttons::of(self.game);
        let skin =
            if self.game != Game::Asteroids { Skin::of_theme(self.theme()) } else { Skin::Space };
        let mut title = Line::of(&strings.game(self.game).name);
        if self.pages() > 1 {
            title = Line::of(format_args!("{title} {}/{}", self.page + 1, self.pages()));
        }
        page::draw(canvas, skin, &title, context);
        let rules = if self.is_wide { WIDE_RULES } else { TALL_RULES };
        widgets::panel(canvas, rules);
        canvas.paragraph(strings.rules(self.game), rules.inset(8, 8), BODY.centered());
        let mut y = rules.bottom() - 42;
        for player in Keys::PLAYERS {
            banners::draw_keys(
                canvas,
                player,
                context.controller_of(player),
                buttons,
                (rules.center().0, y),
                context,
            );
            y += banners::KEY_LINE_PX;
        }
        self.draw_topics(canvas, context);
    }

    fn hints(&self, _: &Context) -> Hints {
        let mut shown = Hints::new();
        if self.pages() > 1 {
            shown.push(hints::action(Action::Alternate, Text::NextPage));
        }
        if self.game.has_rewind() {
            shown.push(hints::symbols(keyboard::BACKSPACE, Text::HoldToRewind));
        }
        shown.push(hints::BACK);
        shown
    }
}
