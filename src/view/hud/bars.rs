//! The compact HUD: one line for the match, and one for each player.

use super::Painter;
use super::panels::URGENT_SECONDS;
use super::pen::Pen;
use super::readout::{Card, Goal};
use crate::gfx::{Canvas, Rect};
use crate::rules::Contest;
use crate::sim::Player;
use crate::view::art::palette::{DANGER, GOLD, INK, MUTED, PAPER};
use crate::view::art::things::Thing;
use crate::view::ui::icons::Icon;
use crate::view::{FIELD, Frame, Line, Text, player_name};

const TOP_BAR: Rect = Rect { h: -Frame::SQUARE.bounds.y, ..Frame::SQUARE.bounds };
const BOTTOM_BAR: Rect = Rect { y: FIELD.h, ..TOP_BAR };
/// Between the clock and the pause key.
const MATCH_LINE: Rect = TOP_BAR.inset(112, 0);
const FIRST_INSET: Rect = Rect::new(3, 499, 148, 18);
const INSET_PITCH_PX: i32 = 20;

impl Painter<'_> {
    fn seated_cards(&self) -> impl Iterator<Item = &Card> {
        let cards = &self.readout.players;
        let card_of = |player: Player| cards.iter().find(|card| card.player == player);
        self.caption.seating().into_iter().filter_map(card_of)
    }

    pub(super) fn draw_bars(&self, canvas: &mut Canvas) {
        for bar in [TOP_BAR, BOTTOM_BAR] {
            canvas.rect(bar, INK);
            canvas.rect(bar.inset(0, 1), self.tones.rim);
            canvas.rect(bar.inset(0, 2), self.tones.plate);
        }
        Pen::new(canvas, TOP_BAR).write(&Line::clock(self.readout.seconds), PAPER);
        self.write_match(Pen::new(canvas, MATCH_LINE));
        let brief = &self.keys.brief;
        let key_x = TOP_BAR.right() - brief.width(self.strings);
        brief.draw(canvas, (key_x, TOP_BAR.center().1), self.strings);

        let width = BOTTOM_BAR.w / self.readout.players.len().max(2) as i32;
        for (column, card) in (0..).zip(self.seated_cards()) {
            let line = BOTTOM_BAR.part(width * column, 0, width, BOTTOM_BAR.h);
            self.write_player(Pen::new(canvas, line), card);
        }
    }

    pub(super) fn draw_inset(&self, canvas: &mut Canvas) {
        let place = |index: i32| {
            let x = if index % 2 == 0 { FIRST_INSET.x } else { FIELD.w - FIRST_INSET.right() };
            Rect { x, ..FIRST_INSET.moved(0, -INSET_PITCH_PX * (index / 2)) }
        };
        let mut count = 0;
        for card in self.seated_cards() {
            self.write_player(Pen::on_plate(canvas, place(count)), card);
            count += 1;
        }
        self.write_match(Pen::on_plate(canvas, place(count)));
    }

    fn write_match(&self, mut pen: Pen) {
        let strings = self.strings;
        if let Some(news) = self.readout.news {
            pen.write_centered(&news.text(strings), GOLD);
            return;
        }
        match self.readout.goal {
            Goal::Fight(fight) => {
                pen.write(fight.task.title(strings), PAPER);
                let bar = fight.task.bar();
                pen.write_right(&Line::of(bar.value), PAPER);
                pen.fill_with(&bar, self.tones);
            }
            Goal::Rounds { number, seconds_left, .. } => {
                pen.write(&strings.fill(Text::RoundNumber, &[&number]), PAPER);
                let color = if seconds_left <= URGENT_SECONDS { DANGER } else { PAPER };
                pen.write_right(&Line::clock(seconds_left), color);
            }
            Goal::Survive { .. } => match self.caption.best_points() {
                Some(best) => pen.write_centered(&strings.fill(Text::BestSeconds, &[&best]), GOLD),
                None => pen.write_centered(&strings[Text::DodgeTheRocks], PAPER),
            },
        }
    }

    fn write_player(&self, mut pen: Pen, card: &Card) {
        let status = card.status;
        pen.write(player_name(card.player), self.readout.livery.color(card.player).lighter(60));
        if status.may_borrow && !self.caption.is_bot[card.player] {
            pen.write(&self.strings[Text::BorrowLife], GOLD);
            return;
        }
        match self.readout.goal {
            Goal::Rounds { contest, .. } => {
                pen.pips(self.readout.goal, card);
                if contest == Contest::Hoard {
                    pen.write_if_it_fits(&Line::of(status.hoard), GOLD);
                }
            }
            Goal::Survive { .. } => {
                pen.write(&self.strings.fill(Text::SecondsSurvived, &[&status.score]), GOLD);
            }
            Goal::Fight(_) => {
                pen.write(&Line::of(format_args!("{:06}", status.score)), GOLD);
                if status.lives == 0 {
                    pen.write(&self.strings[Text::Out], MUTED);
                    return;
                }
                pen.icon(Icon::Heart);
                pen.write(&Line::of(status.lives), PAPER);
                let Some(kit) = card.kit else {
                    pen.icon(Icon::Skull);
                    pen.write(&Line::of(status.kills), PAPER);
                    return;
                };
                pen.thing(Thing::GEAR);
                pen.write(&Line::of(kit.scrap), GOLD);
                let name = &self.strings.special(kit.special).name;
                pen.write_if_it_fits(name, if kit.is_ready() { PAPER } else { MUTED });
            }
        }
    }
}
