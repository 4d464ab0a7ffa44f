//! All that is told of a match beside its field: in the wings, or in a bar above and below.

mod bars;
mod cards;
mod kit;
mod news;
mod panels;
mod pen;
mod readout;
mod task;

use arrayvec::ArrayVec;

use super::art::Sprites;
use super::ui::surround::{self, LEFT_COLUMN, RIGHT_COLUMN, SIGN};
use super::ui::{self, Decor, KeyLine, Tones};
use super::{FIELD, Frame, Line, Shape, Strings, Text};
use crate::gfx::{Cached, Canvas, Rect};
use crate::rules::{Game, PowerUp};
use crate::sim::{Event, Happening, MAX_PLAYERS, PerPlayer, Player, Scene};
use news::News;
pub use panels::{draw_medals, draw_podium};
use readout::{Goal, Readout};

const PANEL_GAP_PX: i32 = 14;
const OBJECTIVE_PX: i32 = 62;
const COMING_PX: i32 = 76;
const TIME_PX: i32 = 52;
const HONOURS_PX: i32 = 72;
const KEYS_PX: i32 = 63;

pub const fn player_name(player: Player) -> &'static str {
    match player {
        Player::One => "1P",
        Player::Two => "2P",
        Player::Three => "3P",
        Player::Four => "4P",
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
    pub lines: ArrayVec<KeyLine, 3>,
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
    decor: Option<Decor>,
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
            decor: None,
            sprites: Sprites::default(),
            sides: Default::default(),
        }
    }

    pub fn advance(&mut self, scene: &Scene, events: &[Event]) {
        self.news = self.news.and_then(News::aged);
        for event in events {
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
        match (self.readout.news, &self.caption.map_name) {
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
        self.draw_honours(canvas, next(HONOURS_PX));
        self.draw_keys(
            canvas,
            Rect { y: RIGHT_COLUMN.bottom() - KEYS_PX, h: KEYS_PX, ..RIGHT_COLUMN },
        );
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
        if second.bottom() < frame.bounds.bottom() {
            self.draw_objective(canvas, second);
            self.draw_keys(canvas, beside(second));
        }
    }
}
