//! Lives, scores and what is left to do, in panels that fade when something is under them.

use super::art::palette::{self, DANGER, GOLD, INK, MUTED, PAPER};
use super::{FRAME, Line, Strings, Text, rect_of};
use crate::gfx::{Canvas, Color, Font, Rect, Style};
use crate::rules::TICKS_PER_SECOND;
use crate::sim::{
    Battle, EnemyCount, Event, Field, Happening, MAX_PLAYERS, ObjectiveState, PerPlayer, Player,
    Round, Scene, Status, Tank, Team,
};

const HEIGHT: i32 = 18;
const TOP: Rect = Rect::new(150, 3, 220, HEIGHT);
const LEFT_CORNER: Rect = Rect::new(3, 499, 148, HEIGHT);
const RIGHT_CORNER: Rect = Rect::new(369, 499, 148, HEIGHT);
const ROW_PITCH: i32 = HEIGHT + 2;
const PLAYERS: [Rect; MAX_PLAYERS] = [
    LEFT_CORNER,
    RIGHT_CORNER,
    LEFT_CORNER.moved(0, -ROW_PITCH),
    RIGHT_CORNER.moved(0, -ROW_PITCH),
];
const BOSS: Rect = Rect::new(110, 24, 300, HEIGHT);
const NEWS: Rect = Rect::new(130, 48, 260, 22);
const PANELS: [Rect; 7] = [TOP, PLAYERS[0], PLAYERS[1], PLAYERS[2], PLAYERS[3], BOSS, NEWS];
const MOST_FADE: u8 = 170;
const NEWS_TICKS: u8 = 130;

pub const fn player_name(player: Player) -> &'static str {
    match player {
        Player::One => "1P",
        Player::Two => "2P",
        Player::Three => "3P",
        Player::Four => "4P",
    }
}

/// What the HUD says that is no part of the scene.
#[derive(Clone, Copy, Debug, Default)]
pub struct Caption {
    pub stage: Option<usize>,
    pub best_seconds: Option<u32>,
    /// A bot is not told which key to press.
    pub is_bot: PerPlayer<bool>,
    /// Player 2 starts on the left, and has the left of the HUD too.
    pub is_mirrored: bool,
}

impl Caption {
    pub fn new(stage: Option<usize>, on_left: Option<Player>) -> Self {
        Self { stage, is_mirrored: on_left == Some(Player::Two), ..Self::default() }
    }

    /// Left, right, and then the row above.
    fn seating(self) -> [Player; MAX_PLAYERS] {
        let mut seating = Player::ALL;
        if self.is_mirrored {
            seating.swap(0, 1);
        }
        seating
    }
}

#[derive(Default)]
pub struct Hud {
    pub caption: Caption,
    fades: [u8; PANELS.len()],
    news: Option<(Happening, u8)>,
}

/// Draws one panel from left to right.
struct Pen<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    rect: Rect,
    x: i32,
    alpha: u8,
}

impl Pen<'_, '_> {
    fn write(&mut self, text: &str, color: Color) {
        let area = Rect::new(self.x, self.rect.y + 1, self.rect.right() - self.x, self.rect.h);
        // Chinese has only one size, beside which small digits would be lost.
        let is_chinese = text.contains(|letter: char| letter.is_alphabetic() && !letter.is_ascii());
        let font = if is_chinese { Font::Body } else { Font::Small };
        self.canvas.label(text, area, Style::new(font, color.faded(self.alpha)));
        self.x += font.width(text) + 5;
    }

    fn write_right(&mut self, text: &str, color: Color) {
        let style = Style::new(Font::Small, color.faded(self.alpha)).right();
        self.canvas.label(text, self.rect.inset(7, 0).moved(0, 1), style);
    }

    /// A bar up to `right`, in `parts` pieces.
    fn bar(&mut self, right: i32, (filled, whole): (i32, i32), parts: i32, color: Color) {
        let bar = Rect::new(self.x, self.rect.y + 6, right - self.x, 6);
        self.canvas.rect(bar, MUTED.darker(150).faded(self.alpha));
        let width = (bar.w * filled + whole - 1) / whole.max(1);
        self.canvas.rect(Rect { w: width, ..bar }, color.faded(self.alpha));
        self.canvas.rect(Rect { w: width, h: 1, ..bar }, color.lighter(120).faded(self.alpha));
        for part in 1..parts {
            self.canvas
                .rect(bar.part(bar.w * part / parts - 1, 0, 2, bar.h), INK.faded(self.alpha));
        }
    }

    /// Solid for each that is won and hollow for the rest.
    fn pips(&mut self, won: u8, of: u8, color: Color) {
        for pip in 0..of.min(7) {
            let center = (self.x + 4, self.rect.center().1);
            if pip < won {
                self.canvas.disc(center, 4, color.faded(self.alpha));
            } else {
                self.canvas.ring(center, 4, MUTED.darker(80).faded(self.alpha));
            }
            self.x += 10;
        }
    }
}

impl Hud {
    pub fn new(caption: Caption) -> Self {
        Self { caption, ..Self::default() }
    }

    pub fn advance(&mut self, scene: &Scene, events: &[Event]) {
        for (fade, panel) in self.fades.iter_mut().zip(PANELS) {
            let is_near = |area| rect_of(area).overlaps(panel.inset(-6, -6));
            let is_covering = match &scene.field {
                Field::Battle(battle) => {
                    let things = battle
                        .tanks
                        .iter()
                        .map(|tank| tank.area)
                        .chain(battle.flag().map(|flag| flag.area));
                    let things = things.chain(battle.pickups.iter().map(|pickup| pickup.area));
                    let threats = battle
                        .shells
                        .iter()
                        .filter(|shell| shell.team == Team::Enemies || battle.has_rivals());
                    things.chain(threats.map(|shell| shell.area)).any(is_near)
                }
                Field::Space(space) => space.ships.iter().any(|ship| is_near(ship.area)),
            };
            *fade = if is_covering {
                fade.saturating_add(24).min(MOST_FADE)
            } else {
                fade.saturating_sub(6)
            };
        }
        let is_news = |what: &Happening| {
            matches!(
                what,
                Happening::WaveBegan { of: 2.., .. }
                    | Happening::FieldClosing
                    | Happening::LifeShared
            )
        };
        let fresh =
            events.iter().map(|event| event.what).find(is_news).map(|what| (what, NEWS_TICKS));
        self.news =
            fresh.or(self.news.and_then(|(what, ticks)| Some((what, ticks.checked_sub(1)?))));
    }

    fn panel<'a, 'b>(&self, canvas: &'a mut Canvas<'b>, rect: Rect) -> Pen<'a, 'b> {
        let fade = PANELS
            .iter()
            .position(|panel| panel.overlaps(rect))
            .map_or(0, |index| self.fades[index]);
        canvas.rounded_rect(rect, 6, INK.faded(215).faded(255 - fade));
        Pen { canvas, rect, x: rect.x + 7, alpha: 255 - fade }
    }

    pub fn draw(&self, canvas: &mut Canvas, scene: &Scene, strings: &Strings) {
        match &scene.field {
            Field::Battle(battle) => match battle.objective {
                ObjectiveState::Defend { enemies, .. } => {
                    self.draw_defence(canvas, battle, enemies, strings)
                }
                ObjectiveState::Rounds(round) => self.draw_round(canvas, battle, round),
            },
            Field::Space(_) => self.draw_time(canvas, scene.tick / TICKS_PER_SECOND, strings),
        }
        if let Some((what, ticks)) = self.news {
            let text = match what {
                Happening::WaveBegan { number, of } => strings.fill(Text::WaveOf, &[&number, &of]),
                Happening::FieldClosing => strings.fill(Text::FieldClosing, &[]),
                _ => strings.fill(Text::LifeShared, &[]),
            };
            let alpha = ticks.saturating_mul(12).min(255 - self.fades[PANELS.len() - 1]);
            let rect = Rect::around(NEWS.center(), Font::Body.width(&text) + 24, NEWS.h);
            canvas.rounded_rect(rect, 6, INK.faded(200).faded(alpha));
            canvas.label(&text, rect, Style::new(Font::Body, GOLD.faded(alpha)).centered());
        }
    }

    fn draw_defence(
        &self,
        canvas: &mut Canvas,
        battle: &Battle,
        count: EnemyCount,
        strings: &Strings,
    ) {
        let mut pen = self.panel(canvas, TOP);
        let title = self
            .caption
            .stage
            .map_or(strings.fill(Text::Enemies, &[]), |n| strings.fill(Text::StageNumber, &[&n]));
        pen.write(&title, PAPER);
        let parts = if count.total <= 30 { count.total.into() } else { 1 };
        pen.bar(TOP.right() - 29, (count.left.into(), count.total.into()), parts, DANGER);
        pen.write_right(&Line::of(format_args!("{}", count.left)), PAPER);
        for (player, panel) in self.caption.seating().into_iter().zip(PLAYERS) {
            if let Some(status) = battle.players.get(player.index()) {
                self.draw_player(self.panel(canvas, panel), player, status, strings);
            }
        }
        if let Some(Tank { crew, hits_left, hits, .. }) =
            battle.tanks.iter().find(|tank| tank.crew.is_boss())
            && let Some(kind) = crew.kind()
        {
            let mut pen = self.panel(canvas, BOSS);
            pen.write(&strings.enemy(kind).name, GOLD);
            pen.bar(
                BOSS.right() - 7,
                ((*hits_left).into(), (*hits).into()),
                kind.phases().len() as i32,
                GOLD,
            );
        }
    }

    fn draw_player(&self, mut pen: Pen, player: Player, status: &Status, strings: &Strings) {
        let color = palette::player(player);
        pen.write(player_name(player), color);
        if status.may_borrow && !self.caption.is_bot[player] {
            return pen.write(&strings[Text::BorrowLife], GOLD);
        }
        pen.write(&Line::of(format_args!("{:05}", status.score)), PAPER);
        match status.lives {
            0 => pen.write(&strings[Text::Out], MUTED),
            lives => pen.write(&"♥♥♥♥♥♥"[..'♥'.len_utf8() * usize::from(lives.min(6))], color),
        }
        let kills = Line::of(format_args!("{}", status.kills));
        pen.write_right(&kills, PAPER);
        let sight = (pen.rect.right() - 14 - Font::Small.width(&kills), pen.rect.center().1);
        pen.canvas.ring(sight, 4, DANGER.faded(pen.alpha));
        for (w, h) in [(10, 2), (2, 10)] {
            pen.canvas.rect(Rect::around(sight, w, h), DANGER.faded(pen.alpha / 2));
        }
    }

    fn draw_round(&self, canvas: &mut Canvas, battle: &Battle, round: Round) {
        let mut pen = self.panel(canvas, TOP.inset(14, 0));
        let won = |player: Player| {
            battle.players.get(player.index()).map_or(0, |status| status.rounds_won)
        };
        let [left, right, ..] = self.caption.seating();
        pen.write(player_name(left), palette::player(left));
        pen.pips(won(left), round.to_win, palette::player(left));
        let seconds = u32::from(round.ticks_until_closing).div_ceil(TICKS_PER_SECOND);
        let style =
            Style::new(Font::Body, if seconds <= 10 { DANGER } else { PAPER }.faded(pen.alpha));
        pen.canvas.label(&Line::of(format_args!("{seconds}")), pen.rect, style.centered());
        pen.x = pen.rect.right() - 22 - 10 * i32::from(round.to_win.min(7));
        pen.pips(won(right), round.to_win, palette::player(right));
        pen.write_right(player_name(right), palette::player(right));
    }

    fn draw_time(&self, canvas: &mut Canvas, seconds: u32, strings: &Strings) {
        let style =
            Style::new(Font::Heading, PAPER.faded(255 - self.fades[0])).centered().shadowed();
        canvas.label(&Line::of(format_args!("{seconds}")), Rect::new(0, 6, FRAME.w, 28), style);
        if let Some(best) = self.caption.best_seconds {
            let text = strings.fill(Text::BestSeconds, &[&best.max(seconds)]);
            let style =
                Style::new(Font::Body, if seconds > best { GOLD } else { MUTED }).shadowed();
            canvas.label(&text, Rect::new(10, 6, 200, 20), style);
        }
    }
}
