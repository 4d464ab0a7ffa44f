//! The end of a party: everyone on a step, and the awards.

use std::cmp::Reverse;

use crate::cabinet::context::Context;
use crate::cabinet::widgets::{self, ACCENT, BODY};
use crate::gfx::{Canvas, Color, Rect};
use crate::session::awards::{self, Awarded};
use crate::sim::{Player, Record};
use crate::view::art::bevel;
use crate::view::art::palette::{self, GOLD, INK, Livery};
use crate::view::ui::Lettering;
use crate::view::ui::icons::{Icon, PORTRAIT, Portrait};
use crate::view::{Line, player_name};

const STAGE_PX: i32 = 176;
const STEP_WIDTH_PX: i32 = 98;
const AWARD_PX: i32 = 40;

struct Step {
    height_px: i32,
    metal: Color,
    portrait: Portrait,
}

/// By place.
const STEPS: [Step; 4] = [
    Step { height_px: 96, metal: GOLD, portrait: Portrait::Large },
    Step { height_px: 74, metal: Color::hex(0xa8b8d0), portrait: Portrait::Medium },
    Step { height_px: 58, metal: Color::hex(0xc27046), portrait: Portrait::Small },
    Step { height_px: 46, metal: Color::hex(0x66799a), portrait: Portrait::Wrecked },
];

pub struct Podium {
    awards: Vec<Awarded>,
}

impl Podium {
    pub fn of(records: &[Record]) -> Self {
        Self { awards: awards::hand_out(records) }
    }

    pub fn height(&self) -> i32 {
        STAGE_PX + AWARD_PX * self.awards.len() as i32
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, records: &[Record], context: &Context) {
        let mut players: Vec<(Player, &Record)> = Player::ALL.into_iter().zip(records).collect();
        players.sort_by_key(|(_, record)| Reverse(record.status.rounds_won));
        // The winner stands between the second and the third.
        players.swap(0, 1.min(records.len() - 1));
        let left = area.center().0 - STEP_WIDTH_PX * players.len() as i32 / 2;
        for (column, (player, record)) in (0..).zip(players) {
            let won = record.status.rounds_won;
            let place = records.iter().filter(|other| other.status.rounds_won > won).count();
            let foot = (left + STEP_WIDTH_PX * column, area.y + STAGE_PX - 8);
            draw_step(canvas, foot, place, player, won);
        }
        for (row, awarded) in (0..).zip(&self.awards) {
            let line = area.part(0, STAGE_PX + AWARD_PX * row, area.w, AWARD_PX - 3);
            draw_award(canvas, line, awarded, context);
        }
    }
}

fn draw_step(canvas: &mut Canvas, (x, foot_y): (i32, i32), place: usize, player: Player, won: u8) {
    let Step { height_px, metal, portrait } = STEPS[place];
    let step = Rect::new(x + 2, foot_y - height_px, STEP_WIDTH_PX - 4, height_px);
    canvas.rect(step.inset(-1, -1), INK);
    bevel(canvas, step, metal.darker(60));
    bevel(canvas, Rect { h: 6, ..step }, metal);
    let picture =
        Rect::around((step.center().0, step.y - PORTRAIT.h / 2 - 5), PORTRAIT.w, PORTRAIT.h);
    canvas.rect(picture.inset(-3, -3), INK);
    canvas.rect(picture.inset(-2, -2), palette::player(player));
    portrait.draw(canvas, player, Livery::Standard, picture.center());
    let lettering = if place == 0 { Lettering::LARGE } else { Lettering::GILT };
    let name = step.part(0, 8, step.w, if place == 0 { 34 } else { 18 });
    lettering.colored(palette::player(player)).draw(canvas, player_name(player), name);
    for star in 0..i32::from(won) {
        let x = step.center().0 + 13 * star - 13 * (i32::from(won) - 1) / 2;
        Icon::Star.draw(canvas, (x, name.bottom() + 9));
    }
}

fn draw_award(canvas: &mut Canvas, line: Rect, awarded: &Awarded, context: &Context) {
    let strings = context.strings();
    widgets::well(canvas, line.inset(-4, 0));
    let name = Lettering::LARGE.colored(palette::player(awarded.player));
    name.draw(canvas, player_name(awarded.player), line.part(2, 0, 46, line.h));
    let text = line.part(54, 1, line.w - 54, 18);
    canvas.label(&Line::of(&strings.award(awarded.award).name), text, ACCENT);
    canvas.label(&strings.award_note(awarded.award, awarded.count), text.moved(0, 17), BODY);
}
