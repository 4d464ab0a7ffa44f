//! The left wing: a card for each player, and a guide in what room is left.

use super::readout::{Card, Fight, Goal, KitReading};
use super::{PANEL_GAP_PX, Painter, player_name, team_name};
use crate::gfx::{Canvas, Color, Font, Rect, Style};
use crate::rules::{Contest, Game};
use crate::sim::Player;
use crate::view::art::palette::{self, FROST, GOLD, INK, PAPER};
use crate::view::art::things::Thing;
use crate::view::ui::icons::{Icon, PORTRAIT, Portrait};
use crate::view::ui::surround::LEFT_COLUMN;
use crate::view::ui::{self, Bar, CREAM, Lettering};
use crate::view::{Line, Text};

const FULL_CARD_PX: i32 = 208;
const SHORT_CARD_PX: i32 = 104;
const HEAD_PX: i32 = 23;
const LEAST_GUIDE_PX: i32 = 100;
const MOST_LIVES: u8 = 6;
const MOST_ROUNDS: u8 = 7;
const LONGEST_SHIELD_SECONDS: i32 = 10;

pub struct Size {
    portrait: Portrait,
    icon: Icon,
    name: Text,
}

pub const SIZES: [Size; 3] = [
    Size { portrait: Portrait::Small, icon: Icon::SmallTank, name: Text::SizeSmall },
    Size { portrait: Portrait::Medium, icon: Icon::MediumTank, name: Text::SizeMedium },
    Size { portrait: Portrait::Large, icon: Icon::LargeTank, name: Text::SizeLarge },
];

/// So many are filled in, out of a row of `total`.
pub fn draw_pips(canvas: &mut Canvas, (x, y): (i32, i32), goal: Goal, card: &Card) -> i32 {
    const PITCH_PX: i32 = 13;
    let (full, empty, count, total) = match goal {
        Goal::Fight(_) => (Icon::Heart, Icon::NoHeart, card.status.lives, MOST_LIVES),
        Goal::Survive { .. } => (Icon::Heart, Icon::NoHeart, card.status.lives, 1),
        Goal::Rounds { to_win, .. } => {
            (Icon::Star, Icon::NoStar, card.status.rounds_won, to_win.min(MOST_ROUNDS))
        }
    };
    for pip in 0..total {
        let icon = if pip < count { full } else { empty };
        icon.draw(canvas, (x + PITCH_PX * i32::from(pip) + PITCH_PX / 2, y));
    }
    x + PITCH_PX * i32::from(total)
}

/// Under a lone player's full card, or under each partner's short one.
pub fn build_panel(player: Player, players: usize) -> Rect {
    let share = (LEFT_COLUMN.h + PANEL_GAP_PX / 2) / players.max(1) as i32;
    let card_px = if players == 1 { FULL_CARD_PX } else { SHORT_CARD_PX } + PANEL_GAP_PX;
    let top = share * player.index() as i32;
    LEFT_COLUMN.part(
        0,
        top + card_px,
        LEFT_COLUMN.w,
        (share - card_px - PANEL_GAP_PX / 2).max(SHORT_CARD_PX / 2),
    )
}

impl Painter<'_> {
    pub(super) fn draw_cards(&self, canvas: &mut Canvas, column: Rect) {
        let players = &self.readout.players;
        if self.readout.run.is_some() && players.len() > 1 {
            for card in players {
                let build = build_panel(card.player, players.len());
                let top = build.y - PANEL_GAP_PX - SHORT_CARD_PX;
                self.draw_card(canvas, Rect { y: top, h: SHORT_CARD_PX, ..column }, card);
                self.draw_build(canvas, build, card);
            }
            return;
        }
        let is_full = matches!(self.readout.goal, Goal::Fight(_)) && players.len() <= 2;
        let height = if is_full { FULL_CARD_PX } else { SHORT_CARD_PX };
        let gap = if players.len() > 3 { 5 } else { PANEL_GAP_PX };
        let mut top = column.y;
        for card in players {
            let rect = Rect { y: top, h: height, ..column };
            self.draw_card(canvas, rect, card);
            if is_full && let Some(kit) = card.kit {
                self.draw_scrap(canvas, rect.part(7, 99, rect.w - 14, 48), card, kit.scrap);
                let area = rect.part(7, 153, rect.w - 14, 46);
                if self.draw_well_unless_out(canvas, area, card) {
                    self.draw_special(canvas, area, card, kit);
                }
            } else if is_full {
                self.draw_size(canvas, rect.part(7, 99, rect.w - 14, 36), card);
                self.draw_shield(canvas, rect.part(7, 139, rect.w - 14, 18), card);
                self.draw_power_up(canvas, rect.part(7, 160, rect.w - 14, 39), card);
            }
            top += height + gap;
        }
        let rest = Rect { y: top + 2, h: column.bottom() - top - 2, ..column };
        match &self.readout.goal {
            _ if self.readout.run.is_some()
                && let [card] = &players[..] =>
            {
                self.draw_build(canvas, build_panel(card.player, 1), card)
            }
            _ if rest.h < LEAST_GUIDE_PX => {}
            Goal::Fight(fight) => self.draw_enemy_guide(canvas, rest, fight),
            Goal::Rounds { .. } | Goal::Survive { .. } => self.draw_rules(canvas, rest),
        }
    }

    pub(super) fn caption_label(&self, canvas: &mut Canvas, text: Text, area: Rect) {
        let text = &self.strings[text];
        canvas.label(text, area, ui::small_style(text, self.tones.text));
    }

    fn draw_card(&self, canvas: &mut Canvas, rect: Rect, card: &Card) {
        let color = self.readout.livery.color(card.player);
        ui::panel(canvas, rect, self.tones.rimmed(color));
        self.draw_head(canvas, rect.part(2, 2, rect.w - 4, HEAD_PX), card, color);
        let picture = rect.part(7, 31, PORTRAIT.w + 2, PORTRAIT.h + 2);
        ui::well(canvas, picture, self.tones, INK);
        card.portrait.draw(canvas, card.player, self.readout.livery, picture.center());
        if self.caption.is_bot[card.player] {
            let word = &self.strings[Text::Bot];
            let font = ui::small_font_for(word);
            let tag = picture.part(1, 1, font.width(word) + 7, font.cap_height() + 6);
            canvas.rect(tag, INK);
            canvas.label(word, tag, Style::new(font, PAPER).centered());
        }

        let line = |y: i32| rect.part(96, y, rect.w - 103, 16);
        let is_duel = matches!(self.readout.goal, Goal::Rounds { .. });
        self.caption_label(canvas, if is_duel { Text::Rounds } else { Text::Lives }, line(29));
        draw_pips(canvas, (rect.x + 95, rect.y + 52), self.readout.goal, card);
        if let Some(kit) = card.kit
            && rect.h == SHORT_CARD_PX
        {
            self.draw_short_kit(canvas, line(68).inset(0, -5).moved(0, 5), card, kit);
        } else if !matches!(self.readout.goal, Goal::Survive { .. }) {
            let kills = line(68);
            ui::well(canvas, kills.inset(0, -5).moved(0, 5), self.tones, self.tones.well);
            self.caption_label(canvas, Text::Kills, kills.moved(5, 5));
            let count = Line::of(card.status.kills);
            Lettering::GILT.right().draw(canvas, &count, kills.moved(-5, 5));
        }
    }

    /// The special, and the scrap that matters: the hoard, where there is one.
    fn draw_short_kit(&self, canvas: &mut Canvas, well: Rect, card: &Card, kit: KitReading) {
        ui::well(canvas, well, self.tones, self.tones.well);
        if card.status.lives == 0 {
            let may_borrow = card.status.may_borrow && !self.caption.is_bot[card.player];
            let word =
                &self.strings[if may_borrow { Text::PressFire } else { self.word_for_out() }];
            canvas.label(word, well, ui::small_style(word, PAPER).centered());
            return;
        }
        let is_hoard = matches!(self.readout.goal, Goal::Rounds { contest: Contest::Hoard, .. });
        let (_, y) = well.center();
        let alpha = if kit.is_ready() { u8::MAX } else { 90 };
        Thing::Icon(kit.special).draw_faded(canvas, (well.x + 15, y), alpha);
        Thing::GEAR.draw(canvas, (well.x + 43, y));
        let count = Line::of(if is_hoard { card.status.hoard } else { kit.scrap });
        Lettering::GILT.right().draw(canvas, &count, well.moved(-5, 0));
    }

    fn draw_head(&self, canvas: &mut Canvas, head: Rect, card: &Card, color: Color) {
        const FLASH_PX: i32 = 52;
        let flash = color.mix(INK, 45);
        canvas.rect(head, color.mix(INK, 125));
        for y in 0..head.h {
            let slant = y * 2 / 5;
            canvas.rect(head.part(0, y, FLASH_PX - slant, 1), flash);
            canvas.rect(head.part(FLASH_PX + 3 - slant, y, 2, 1), color);
        }
        canvas.rect(Rect { h: 1, ..head }, color.lighter(60));
        canvas.rect(head.part(0, head.h, head.w, 1), INK);
        let text = head.inset(7, 0);
        Lettering::LARGE.colored(PAPER).left().draw(canvas, player_name(card.player), text);
        if self.readout.has_teams {
            let team = card.status.team;
            let lettering = Lettering::LARGE.colored(palette::side(team, true));
            lettering.right().draw(canvas, team_name(team), text);
        }
        if !self.caption.game.has_scores() {
            return;
        }
        let score = Line::of(format_args!("{:06}", card.status.score));
        Lettering::LARGE.right().draw(canvas, &score, text);
    }

    fn draw_size(&self, canvas: &mut Canvas, area: Rect, card: &Card) {
        let heading = Rect { h: 16, ..area };
        Lettering::PLAIN.left().draw(canvas, &Line::capitals(&self.strings[Text::Size]), heading);
        let pitch = (area.w + 3) / SIZES.len() as i32;
        for (column, size) in (0..).zip(SIZES) {
            let cell = area.part(pitch * column, 17, pitch - 3, 19);
            let is_current = size.portrait == card.portrait;
            self.draw_size_cell(canvas, cell, card, &size, is_current);
            if is_current {
                let name = Line::capitals(&self.strings[size.name]);
                Lettering::GILT.right().draw(canvas, &name, heading);
            }
        }
    }

    pub(super) fn draw_size_cell(
        &self,
        canvas: &mut Canvas,
        cell: Rect,
        card: &Card,
        size: &Size,
        is_current: bool,
    ) {
        let fill =
            if is_current { self.readout.livery.color(card.player) } else { self.tones.well };
        ui::well(canvas, cell, self.tones, fill);
        size.icon.draw(canvas, cell.center());
        if !is_current {
            canvas.rect(cell.inset(1, 1), self.tones.well.faded(140));
        }
    }

    fn draw_shield(&self, canvas: &mut Canvas, area: Rect, card: &Card) {
        self.caption_label(canvas, Text::Shield, area);
        let bar = Bar {
            value: card.shield_seconds as i32,
            total: LONGEST_SHIELD_SECONDS,
            segments: LONGEST_SHIELD_SECONDS,
            color: FROST,
        };
        bar.draw(canvas, area.part(44, 3, area.w - 44, 12), self.tones);
    }

    /// In a party, whoever is out drops bombs.
    fn word_for_out(&self) -> Text {
        if self.caption.game == crate::rules::Game::Party { Text::DropBombs } else { Text::Out }
    }

    /// Says whether the well is still empty. For a player who is out, it tells what they can do.
    fn draw_well_unless_out(&self, canvas: &mut Canvas, area: Rect, card: &Card) -> bool {
        ui::well(canvas, area, self.tones, self.tones.well);
        let room = area.inset(4, 0);
        if card.status.may_borrow && !self.caption.is_bot[card.player] {
            Lettering::GILT.draw(canvas, &self.strings[Text::BorrowLife], room);
        } else if card.status.lives == 0 {
            Lettering::PLAIN.draw(canvas, &self.strings[self.word_for_out()], room);
        }
        card.status.lives > 0
    }

    /// The last one taken.
    fn draw_power_up(&self, canvas: &mut Canvas, area: Rect, card: &Card) {
        if !self.draw_well_unless_out(canvas, area, card) {
            return;
        }
        let socket = area.part(3, 3, 33, 33);
        ui::well(canvas, socket, self.tones, self.tones.wall);
        let text = area.part(41, 1, area.w - 43, area.h - 2);
        let Some(kind) = card.last_power_up else {
            self.caption_label(canvas, Text::NoPowerUp, text);
            return;
        };
        self.sprites.badge(
            canvas,
            kind,
            Rect::around(socket.center(), self.pickup_px(), self.pickup_px()),
            u8::MAX,
        );
        let entry = self.strings.power_up(kind);
        self.draw_entry(canvas, text, &entry.name, &entry.note, ui::GOOD.lighter(70));
    }

    /// The size tells Classic's labels from the campaign's icons.
    fn pickup_px(&self) -> i32 {
        self.caption.game.rule_set().map_or(0, |rule_set| rule_set.rules().pickup_px)
    }

    /// A name, and under it a note if that fits.
    fn draw_entry(&self, canvas: &mut Canvas, area: Rect, name: &str, note: &str, color: Color) {
        let name_style = Style::new(Font::Body, PAPER);
        let font = ui::small_font_for(note);
        let lines = font.wrap(note, area.w).count() as i32;
        let pitch = if font == Font::Small { 9 } else { 17 };
        let name_line = Rect { h: 18, ..area };
        if name_line.h + lines * pitch > area.h {
            canvas.label(name, area, name_style);
            return;
        }
        let name_line = name_line.moved(0, (area.h - name_line.h - lines * pitch) / 2);
        canvas.label(name, name_line, name_style);
        for (row, line) in (0..).zip(font.wrap(note, area.w)) {
            let place = name_line.part(0, name_line.h + row * pitch, area.w, pitch);
            canvas.label(line, place, Style::new(font, color));
        }
    }

    fn draw_enemy_guide(&self, canvas: &mut Canvas, rect: Rect, fight: &Fight) {
        const PITCH_PX: i32 = 48;
        ui::titled_panel(canvas, rect, self.tones, &self.strings[Text::OnTheField]);
        let rows = (rect.h - 14) / PITCH_PX;
        for (row, group) in (0..rows).zip(fight.on_field.groups) {
            let place = rect.part(7, 12 + PITCH_PX * row, rect.w - 14, PITCH_PX - 5);
            self.draw_group(canvas, Rect { w: 40, ..place }, group);
            if let Some(group) = group {
                let entry = self.strings.enemy(group.kind);
                let text = place.part(46, 0, place.w - 46, place.h);
                self.draw_entry(canvas, text, &entry.name, &entry.note, GOLD.lighter(90));
            }
        }
    }

    fn draw_rules(&self, canvas: &mut Canvas, rect: Rect) {
        let text = match self.caption.game {
            Game::Party => &self.strings.game(Game::Party).note,
            game => self.strings.rules(game),
        };
        let width = rect.w - 16;
        let height = Font::Body.wrap(text, width).count() as i32 * Canvas::LINE_PITCH;
        let panel = Rect { h: rect.h.min(height + 20), ..rect };
        ui::titled_panel(canvas, panel, self.tones, &self.strings[Text::Rules]);
        canvas.paragraph(
            text,
            panel.part(9, 11, width, panel.h - 16),
            Style::new(Font::Body, CREAM),
        );
    }
}
