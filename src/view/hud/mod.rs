//! All that is told of a match beside its field: in the wings, or in a bar above and below.

mod bars;
mod build;
mod cards;
mod choice;
mod kit;
mod news;
mod panels;
mod pen;
mod readout;
mod task;

use arrayvec::ArrayVec;

use super::art::Sprites;
use super::ui::surround::{self, LEFT_COLUMN, RIGHT_COLUMN, SIGN};
use super::ui::{self, Decor, KeyLine, KeyName, Tones};
use super::{FIELD, Frame, Line, Shape, Strings, Text};
use crate::gfx::{Cached, Canvas, Rect};
use crate::rules::{ARENAS_A_LAP, ARENAS_AN_ACT, Game, Perk, PowerUp};
use crate::sim::{Event, Happening, MAX_PLAYERS, PerPlayer, Player, Scene, Team};
use choice::ChoicePainter;
pub use choice::press_at;
use news::News;
pub use panels::{draw_medals, draw_podium};
use readout::{Goal, Readout};

const PANEL_GAP_PX: i32 = 14;
const OBJECTIVE_PX: i32 = 62;
const COMING_PX: i32 = 76;
const TIME_PX: i32 = 52;
const HONOURS_PX: i32 = 72;
const KEYS_PX: i32 = 63;
const USUAL_KEY_LINES: usize = 3;
/// A perk stays lit for this long after it acts, so that none can flicker.
const LIT_TICKS: u8 = 30;

pub const fn player_name(player: Player) -> &'static str {
    match player {
        Player::One => "1P",
        Player::Two => "2P",
        Player::Three => "3P",
        Player::Four => "4P",
    }
}

pub const fn team_name(team: Team) -> &'static str {
    match team {
        Team::One => "A",
        Team::Two => "B",
        Team::Three => "C",
        Team::Four => "D",
        Team::Enemies => "E",
    }
}

/// What the HUD says that is no part of the scene.
#[derive(Clone, Debug)]
pub struct Caption {
    pub game: Game,
    pub map_name: Option<String>,
    pub stage: Option<usize>,
    /// Who starts on the left, and so has the left of the bar.
    pub on_left: Option<Player>,
    /// The best three, unless this is a replay.
    pub podium: Option<Vec<TopScore>>,
    pub is_bot: PerPlayer<bool>,
}

#[derive(Clone, Debug)]
pub struct TopScore {
    pub initials: String,
    pub points: u32,
}

impl Caption {
    pub fn of(game: Game) -> Self {
        let is_bot = PerPlayer::default();
        Self { game, map_name: None, stage: None, on_left: None, podium: None, is_bot }
    }

    fn best_points(&self) -> Option<u32> {
        Some(self.podium.as_ref()?.first()?.points)
    }

    /// From left to right.
    fn seating(&self) -> [Player; MAX_PLAYERS] {
        let mut seating = Player::ALL;
        if self.on_left == Some(Player::Two) {
            seating.swap(0, 1);
        }
        seating
    }
}

/// The keys that work just now.
#[derive(Clone, Default, PartialEq)]
pub struct KeyHelp {
    /// One for each person at most, and the pause.
    pub lines: ArrayVec<KeyLine, { MAX_PLAYERS + 1 }>,
    /// Of each person here, in the order of `Dir`.
    pub directions: PerPlayer<Option<[KeyName; 4]>>,
    /// All that a bar has room for.
    pub brief: KeyLine,
}

/// All that the picture round the field depends on.
#[derive(Clone, PartialEq)]
struct Shown {
    readout: Readout,
    keys: KeyHelp,
    frame: Frame,
    language: &'static str,
}

impl Shown {
    /// Without what that side of a wide frame does not show, so that it is repainted less often.
    fn as_seen_in(&self, side: Rect) -> Self {
        let mut seen = self.clone();
        if !self.frame.is_wide() {
            return seen;
        }
        if !side.overlaps(LEFT_COLUMN) && matches!(seen.readout.goal, Goal::Fight(_)) {
            seen.readout.players.clear();
        }
        if !side.overlaps(RIGHT_COLUMN) {
            seen.readout.seconds = 0;
            seen.readout.news = None;
        }
        seen
    }
}

pub struct Hud {
    caption: Caption,
    news: Option<News>,
    last_power_ups: PerPlayer<Option<PowerUp>>,
    lit_ticks: PerPlayer<[u8; Perk::COUNT]>,
    decor: Option<Decor>,
    door_decors: [Option<Decor>; 2],
    sprites: Sprites,
    sides: [Cached<Shown>; 4],
}

/// What every part of the HUD draws from.
struct Painter<'a> {
    readout: &'a Readout,
    caption: &'a Caption,
    keys: &'a KeyHelp,
    sprites: &'a Sprites,
    strings: &'a Strings,
    tones: Tones,
}

impl Hud {
    pub fn new(caption: Caption) -> Self {
        Self {
            caption,
            news: None,
            last_power_ups: PerPlayer::default(),
            lit_ticks: PerPlayer::all([0; _]),
            decor: None,
            door_decors: Default::default(),
            sprites: Sprites::default(),
            sides: Default::default(),
        }
    }

    pub fn advance(&mut self, scene: &Scene, events: &[Event]) {
        self.news = self.news.and_then(News::aged);
        for player in Player::ALL {
            self.lit_ticks[player] = self.lit_ticks[player].map(|ticks| ticks.saturating_sub(1));
        }
        for event in events {
            if let Happening::PerkActed { player, perk } | Happening::PerkTaken { player, perk } =
                event.what
            {
                self.lit_ticks[player][perk as usize] = LIT_TICKS;
            }
            if let Some(news) = News::of(event.what) {
                self.news = Some(news);
            }
            if let Happening::PickupTaken { kind } = event.what
                && let Some(player) = nearest_player(event, scene)
            {
                self.last_power_ups[player] = Some(kind);
            }
        }
    }

    /// The match has ended, and may be on the podium now.
    pub fn set_podium(&mut self, podium: Vec<TopScore>) {
        self.caption.podium = Some(podium);
        self.sides = Default::default();
    }

    /// Drops what it has heard, for when the match jumps to another moment.
    pub fn forget(&mut self) {
        self.news = None;
        self.last_power_ups = PerPlayer::default();
    }

    fn read(&self, scene: &Scene) -> Readout {
        let news = self.news.map(|news| news.subject);
        Readout::of(scene, &self.caption, self.last_power_ups, news)
    }

    /// Fills all of the frame but the field.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        scene: &Scene,
        frame: Frame,
        keys: KeyHelp,
        strings: &'static Strings,
    ) {
        let language = &strings[Text::LanguageName];
        let shown = Shown { readout: self.read(scene), keys, frame, language };
        let skin = shown.readout.skin;
        let decor = Decor::kept_in(&mut self.decor, skin, skin.tones());
        let painter = Painter {
            readout: &shown.readout,
            caption: &self.caption,
            keys: &shown.keys,
            sprites: &self.sprites,
            strings,
            tones: decor.tones,
        };
        for (cached, side) in self.sides.iter_mut().zip(frame.sides()) {
            cached.draw(canvas, side, shown.as_seen_in(side), |canvas| {
                painter.paint(canvas, decor, frame)
            });
        }
        if frame.is_wide() {
            self.light_perks(canvas, &shown.readout);
        }
        self.draw_choice(canvas, scene, &shown.keys, strings);
    }

    /// Over the wing, which then need not be painted again.
    fn light_perks(&self, canvas: &mut Canvas, readout: &Readout) {
        for card in readout.players.iter().filter(|_| readout.run.is_some()) {
            let panel = cards::build_panel(card.player, readout.players.len());
            for (perk, center) in build::places(panel, card.status.perks) {
                if self.lit_ticks[card.player][perk as usize] > 0 {
                    build::draw_lit(canvas, perk, center);
                }
            }
        }
    }

    fn draw_choice(
        &mut self,
        canvas: &mut Canvas,
        scene: &Scene,
        keys: &KeyHelp,
        strings: &Strings,
    ) {
        match scene.battle() {
            Some(battle) if scene.choice().is_some() && scene.outcome.is_none() => {
                let painter = ChoicePainter {
                    battle,
                    caption: &self.caption,
                    keys,
                    sprites: &self.sprites,
                    strings,
                };
                canvas.clipped(FIELD, |canvas| painter.draw(canvas, &mut self.door_decors));
            }
            _ => self.door_decors = Default::default(),
        }
    }

    /// Small panels in the bottom corners of the field, for a picture that has nothing round it.
    pub fn draw_inset(&self, canvas: &mut Canvas, scene: &Scene, strings: &Strings) {
        let readout = self.read(scene);
        let painter = Painter {
            readout: &readout,
            caption: &self.caption,
            keys: &KeyHelp::default(),
            sprites: &self.sprites,
            strings,
            tones: readout.skin.tones(),
        };
        painter.draw_inset(canvas);
    }
}

fn nearest_player(event: &Event, scene: &Scene) -> Option<Player> {
    let (x, y) = super::rect_of(event.area).center();
    let distance_to = |player: Player| {
        let (body_x, body_y) = super::rect_of(scene.body_of(player)?).center();
        Some((body_x.abs_diff(x).max(body_y.abs_diff(y)), player))
    };
    let nearest = Player::ALL.into_iter().filter_map(distance_to).min_by_key(|(px, _)| *px);
    nearest.map(|(_, player)| player)
}

impl Painter<'_> {
    fn paint(&self, canvas: &mut Canvas, decor: &Decor, frame: Frame) {
        let above = self.stage_or_game();
        let heading = surround::Heading { above: &above, name: self.place_name() };
        surround::draw(canvas, decor, frame, &heading);
        match frame.shape {
            Shape::Wide => {
                if canvas.clip().overlaps(LEFT_COLUMN) {
                    self.draw_cards(canvas, LEFT_COLUMN);
                }
                if canvas.clip().overlaps(RIGHT_COLUMN) {
                    self.draw_right_wing(canvas);
                }
                surround::hang_trimmings(canvas, decor);
            }
            Shape::Tall => {
                self.draw_bars(canvas);
                self.draw_under_bars(canvas, frame);
            }
        }
    }

    fn stage_or_game(&self) -> Line {
        if let Some(run) = self.readout.run {
            let act = run.arena % ARENAS_A_LAP / ARENAS_AN_ACT + 1;
            return self.strings.fill(Text::ActAndArena, &[&act, &(u32::from(run.arena) + 1)]);
        }
        match self.caption.stage {
            Some(stage) => self.strings.fill(Text::StageNumber, &[&stage]),
            None => Line::of(&self.strings.game(self.caption.game).name),
        }
    }

    fn place_name(&self) -> &str {
        match self.readout.theme {
            Some(theme) => self.strings.theme(theme),
            None => &self.strings[Text::Space],
        }
    }

    fn draw_right_wing(&self, canvas: &mut Canvas) {
        let own_name = Some(self.readout.map_name.as_str()).filter(|name| !name.is_empty());
        match (self.readout.news, own_name.or(self.caption.map_name.as_deref())) {
            (Some(news), _) => ui::sign(canvas, SIGN, &news.text(self.strings), true),
            (None, Some(name)) => ui::sign(canvas, SIGN, self.strings.map_name(name), false),
            (None, None) => ui::sign(canvas, SIGN, &self.strings[Text::RockBelt], false),
        }
        let mut top = RIGHT_COLUMN.y;
        let mut next = |h: i32| {
            let panel = Rect { y: top, h, ..RIGHT_COLUMN };
            top += h + PANEL_GAP_PX;
            panel
        };
        self.draw_objective(canvas, next(OBJECTIVE_PX));
        self.draw_coming(canvas, next(COMING_PX));
        self.draw_time(canvas, next(TIME_PX));
        let keys = Rect { y: RIGHT_COLUMN.bottom() - KEYS_PX, h: KEYS_PX, ..RIGHT_COLUMN };
        let honours = next(HONOURS_PX);
        // The keys of three or four people need the room of both.
        if self.keys.lines.len() > USUAL_KEY_LINES {
            self.draw_keys(canvas, Rect { h: keys.bottom() - honours.y, ..honours });
        } else {
            self.draw_honours(canvas, honours);
            self.draw_keys(canvas, keys);
        }
    }

    /// As many rows of panels as a portrait frame has room for.
    fn draw_under_bars(&self, canvas: &mut Canvas, frame: Frame) {
        const WIDTH: i32 = 242;
        let top = frame.safe_area().bottom() + PANEL_GAP_PX + 2;
        let first = Rect::new(12, top, WIDTH, COMING_PX);
        let second = Rect { y: first.bottom() + PANEL_GAP_PX, h: KEYS_PX, ..first };
        let beside = |panel: Rect| Rect { x: FIELD.w - panel.right(), ..panel };
        if first.bottom() < frame.bounds.bottom() {
            self.draw_coming(canvas, first);
            self.draw_honours(canvas, beside(first));
        }
        if second.bottom() < frame.bounds.bottom() && self.keys.lines.len() <= USUAL_KEY_LINES {
            self.draw_objective(canvas, second);
            self.draw_keys(canvas, beside(second));
        }
    }
}
