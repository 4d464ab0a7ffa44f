//! Lives, scores and what is left to do, in panels that fade when something is under them.

mod news;
mod pen;

use super::art::palette::{self, DANGER, GOLD, MUTED, PAPER};
use super::{FRAME, Line, Strings, Text, rect_of};
use crate::gfx::{Canvas, Font, Rect, Style};
use crate::rules::TICKS_PER_SECOND;
use crate::sim::{
    Battle, EnemyCount, Event, Field, MAX_PLAYERS, ObjectiveState, PerPlayer, Player, Round, Scene,
    Shell, Status, Team,
};
use news::News;
use pen::{Bar, PADDING, Pen, Pips};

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
/// Each of these fades by itself.
const PANELS: [Rect; 7] = [TOP, PLAYERS[0], PLAYERS[1], PLAYERS[2], PLAYERS[3], BOSS, NEWS];
const ROUND: Rect = TOP.inset(14, 0);
const TIME: Rect = Rect::new(0, 6, FRAME.w, 28);
const BEST_TIME: Rect = Rect::new(10, 6, 200, 20);

/// A panel fades for what comes this near it.
const NEAR_PX: i32 = 6;
const MAX_FADE: u8 = 170;
const FADE_OUT_SPEED: u8 = 24;
const FADE_IN_SPEED: u8 = 6;

/// With more enemies than this, their bar is all of a piece.
const MAX_SEGMENTS: u16 = 30;
/// As many lives as are shown.
const HEARTS: &str = "♥♥♥♥♥♥";
/// A round's clock is red from here down.
const URGENT_SECONDS: u32 = 10;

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
    /// How much alpha each panel has lost.
    fades: [u8; PANELS.len()],
    news: Option<News>,
}

impl Hud {
    pub fn new(caption: Caption) -> Self {
        Self { caption, ..Self::default() }
    }

    pub fn advance(&mut self, scene: &Scene, events: &[Event]) {
        for (fade, panel) in self.fades.iter_mut().zip(PANELS) {
            *fade = if is_in_the_way(panel, scene) {
                fade.saturating_add(FADE_OUT_SPEED).min(MAX_FADE)
            } else {
                fade.saturating_sub(FADE_IN_SPEED)
            };
        }
        self.news = self.news.and_then(News::aged);
        if let Some(news) = events.iter().find_map(|event| News::of(event.what)) {
            self.news = Some(news);
        }
    }

    /// The alpha of the panel that `rect` lies on.
    fn alpha_at(&self, rect: Rect) -> u8 {
        match PANELS.iter().position(|panel| panel.overlaps(rect)) {
            Some(index) => u8::MAX - self.fades[index],
            None => u8::MAX,
        }
    }

    fn begin_panel<'a, 'b>(&self, canvas: &'a mut Canvas<'b>, rect: Rect) -> Pen<'a, 'b> {
        Pen::begin(canvas, rect, self.alpha_at(rect))
    }

    pub fn draw(&self, canvas: &mut Canvas, scene: &Scene, strings: &Strings) {
        match &scene.field {
            Field::Battle(battle) => match battle.objective {
                ObjectiveState::Defend { enemies, .. } => {
                    self.draw_enemies(canvas, enemies, strings);
                    self.draw_players(canvas, battle, strings);
                    self.draw_boss(canvas, battle, strings);
                }
                ObjectiveState::Rounds(round) => self.draw_round(canvas, battle, round),
            },
            Field::Space(_) => self.draw_time(canvas, scene.tick / TICKS_PER_SECOND, strings),
        }
        if let Some(news) = self.news {
            news.draw(canvas, self.alpha_at(NEWS), strings);
        }
    }

    fn draw_enemies(&self, canvas: &mut Canvas, enemies: EnemyCount, strings: &Strings) {
        let title = match self.caption.stage {
            Some(stage) => strings.fill(Text::StageNumber, &[&stage]),
            None => strings.fill(Text::Enemies, &[]),
        };
        let segments = if enemies.total <= MAX_SEGMENTS { enemies.total } else { 1 };
        let mut pen = self.begin_panel(canvas, TOP);
        pen.write(&title, PAPER);
        pen.bar(Bar {
            right: TOP.right() - 29,
            value: enemies.left.into(),
            total: enemies.total.into(),
            segments: segments.into(),
            color: DANGER,
        });
        pen.write_right(&Line::of(format_args!("{}", enemies.left)), PAPER);
    }

    fn draw_players(&self, canvas: &mut Canvas, battle: &Battle, strings: &Strings) {
        for (player, panel) in self.caption.seating().into_iter().zip(PLAYERS) {
            if let Some(status) = battle.players.get(player.index()) {
                self.draw_player(self.begin_panel(canvas, panel), player, status, strings);
            }
        }
    }

    fn draw_player(&self, mut pen: Pen, player: Player, status: &Status, strings: &Strings) {
        let color = palette::player(player);
        pen.write(player_name(player), color);
        if status.may_borrow && !self.caption.is_bot[player] {
            pen.write(&strings[Text::BorrowLife], GOLD);
            return;
        }
        pen.write(&Line::of(format_args!("{:05}", status.score)), PAPER);
        if status.lives == 0 {
            pen.write(&strings[Text::Out], MUTED);
        } else {
            pen.write(hearts(status.lives), color);
        }
        let kills = Line::of(format_args!("{}", status.kills));
        pen.write_right(&kills, PAPER);
        pen.sight_before(&kills);
    }

    fn draw_boss(&self, canvas: &mut Canvas, battle: &Battle, strings: &Strings) {
        let Some(boss) = battle.tanks.iter().find(|tank| tank.crew.is_boss()) else { return };
        let Some(kind) = boss.crew.kind() else { return };
        let mut pen = self.begin_panel(canvas, BOSS);
        pen.write(&strings.enemy(kind).name, GOLD);
        pen.bar(Bar {
            right: BOSS.right() - PADDING,
            value: boss.hits_left.into(),
            total: boss.hits.into(),
            segments: kind.phases().len() as i32,
            color: GOLD,
        });
    }

    fn draw_round(&self, canvas: &mut Canvas, battle: &Battle, round: Round) {
        let pips_of = |player: Player| Pips {
            won: battle.players.get(player.index()).map_or(0, |status| status.rounds_won),
            total: round.to_win,
            color: palette::player(player),
        };
        let [left, right, ..] = self.caption.seating();
        let mut pen = self.begin_panel(canvas, ROUND);
        pen.write(player_name(left), palette::player(left));
        pen.pips(pips_of(left));

        let seconds = u32::from(round.ticks_until_closing).div_ceil(TICKS_PER_SECOND);
        let color = if seconds <= URGENT_SECONDS { DANGER } else { PAPER };
        pen.write_centered(&Line::of(format_args!("{seconds}")), color);

        let right_pips = pips_of(right);
        let right_name_x = ROUND.right() - 22;
        pen.move_to(right_name_x - right_pips.width());
        pen.pips(right_pips);
        pen.write_right(player_name(right), palette::player(right));
    }

    fn draw_time(&self, canvas: &mut Canvas, seconds: u32, strings: &Strings) {
        let color = PAPER.faded(self.alpha_at(TOP));
        let style = Style::new(Font::Heading, color).centered().shadowed();
        canvas.label(&Line::of(format_args!("{seconds}")), TIME, style);
        if let Some(best) = self.caption.best_seconds {
            let text = strings.fill(Text::BestSeconds, &[&best.max(seconds)]);
            let color = if seconds > best { GOLD } else { MUTED };
            canvas.label(&text, BEST_TIME, Style::new(Font::Body, color).shadowed());
        }
    }
}

fn hearts(lives: u8) -> &'static str {
    let bytes = usize::from(lives) * '♥'.len_utf8();
    &HEARTS[..bytes.min(HEARTS.len())]
}

/// Whether a panel hides, or is about to hide, something that a player needs to see.
fn is_in_the_way(panel: Rect, scene: &Scene) -> bool {
    let surroundings = panel.inset(-NEAR_PX, -NEAR_PX);
    let is_near = |area| rect_of(area).overlaps(surroundings);
    match &scene.field {
        Field::Battle(battle) => {
            let is_threat = |shell: &Shell| shell.team == Team::Enemies || battle.has_rivals();
            battle.tanks.iter().any(|tank| is_near(tank.area))
                || battle.flag().is_some_and(|flag| is_near(flag.area))
                || battle.pickups.iter().any(|pickup| is_near(pickup.area))
                || battle.shells.iter().any(|shell| is_threat(shell) && is_near(shell.area))
        }
        Field::Space(space) => space.ships.iter().any(|ship| is_near(ship.area)),
    }
}
