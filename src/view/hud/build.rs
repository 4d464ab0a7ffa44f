//! A Gauntlet run in the wings: each player's perks, and how far it has got.

use super::Painter;
use super::readout::{Card, RunReading};
use crate::gfx::{Canvas, Font, Rect, Style};
use crate::rules::{ARENAS_A_LAP, ARENAS_AN_ACT, Perk, Perks};
use crate::view::art::palette::{DANGER, GOLD, INK, PAPER};
use crate::view::art::perks::Emblem;
use crate::view::ui::{self, CREAM};
use crate::view::{Line, Strings, Text};

const ROOMY_PITCH_PX: i32 = 28;
const FEWEST_COLUMNS: i32 = 6;

/// Where each perk of a build is on its panel. The more there are, the closer they lie.
pub fn places(panel: Rect, perks: Perks) -> impl Iterator<Item = (Perk, (i32, i32))> {
    let room = panel.part(7, 10, panel.w - 14, panel.h - 17);
    let pitch_with = |columns: i32| (room.w / columns).min(ROOMY_PITCH_PX);
    let fits = |&columns: &i32| columns * (room.h / pitch_with(columns)) >= perks.len() as i32;
    let columns = (FEWEST_COLUMNS..room.w).find(fits).unwrap_or(FEWEST_COLUMNS);
    let pitch = pitch_with(columns);
    (0..).zip(perks.iter()).map(move |(index, perk)| {
        let cell = room.part(pitch * (index % columns), pitch * (index / columns), pitch, pitch);
        (perk, cell.center())
    })
}

/// A reward says that it is one, or it would read as something that the player has now.
pub fn title_of(emblem: Emblem, strings: &Strings) -> Line {
    match emblem {
        Emblem::Perk(perk) => Line::of(&strings.perk(perk).name),
        Emblem::Twist(twist) => Line::of(&strings.twist(twist).name),
        Emblem::Reward(reward) => strings.fill(Text::Prize, &[&strings.reward(reward).name]),
    }
}

/// A ring as well as a glow, so that it is not told by colour alone.
pub fn draw_lit(canvas: &mut Canvas, perk: Perk, center: (i32, i32)) {
    let plate = Rect::around(center, Emblem::PLATE_PX, Emblem::PLATE_PX);
    canvas.rounded_rect(plate.inset(-3, -3), 5, GOLD);
    canvas.rounded_rect(plate.inset(-2, -2), 4, PAPER);
    Emblem::Perk(perk).draw(canvas, center);
}

impl Painter<'_> {
    pub(super) fn draw_build(&self, canvas: &mut Canvas, panel: Rect, card: &Card) {
        ui::titled_panel(canvas, panel, self.tones, &self.strings[Text::Perks]);
        for (perk, center) in places(panel, card.status.perks) {
            Emblem::Perk(perk).draw(canvas, center);
        }
    }

    /// The lap's arenas in a row, and under them this one's twist and reward.
    pub(super) fn draw_run(&self, canvas: &mut Canvas, panel: Rect, run: RunReading) {
        const PITCH_PX: i32 = 11;
        let strings = self.strings;
        ui::titled_panel(canvas, panel, self.tones, &strings[Text::TheRun]);
        let current = run.arena % ARENAS_A_LAP;
        for arena in 0..ARENAS_A_LAP {
            let is_boss = arena % ARENAS_AN_ACT == ARENAS_AN_ACT - 1;
            let center = (panel.x + 14 + PITCH_PX * i32::from(arena), panel.y + 16);
            let radius = if is_boss { 5 } else { 3 };
            let unplayed = if is_boss { DANGER.darker(70) } else { self.tones.shade };
            canvas.disc(center, radius + 1, if arena == current { PAPER } else { INK });
            canvas.disc(center, radius, if arena < current { GOLD } else { unplayed });
        }
        let emblems = run.twist.map(Emblem::Twist).into_iter().chain([Emblem::Reward(run.reward)]);
        for (row, emblem) in (0..).zip(emblems) {
            let line = panel.part(7, 24 + 21 * row, panel.w - 14, 20);
            emblem.draw_bare(canvas, (line.x + 11, line.center().1), u8::MAX);
            let style = Style::new(Font::Body, CREAM);
            canvas.label(&title_of(emblem, strings), line.part(26, 0, line.w - 26, line.h), style);
        }
    }
}
