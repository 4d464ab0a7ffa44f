//! How Gauntlet's lobby looks.

use super::{GauntletLobby, Kind, MENU, START};
use crate::cabinet::screens::prelude::*;
use crate::cabinet::widgets::match_view::podium_of;
use crate::rules::{ARENAS_A_LAP, Chassis, Perk, Unlock};
use crate::sim::{Player, Run, Setup};
use crate::store::{ScoreTable, seeds};
use crate::view::art::palette::{INK, Livery};
use crate::view::art::perks::Emblem;
use crate::view::art::things::Thing;
use crate::view::ui::icons::{Icon, PORTRAIT, Portrait};
use crate::view::ui::{self, Tones};
use crate::view::{self, player_name};

const FIRST_TANK: Rect = Rect::new(6, 64, 80, 88);
const TANK_PITCH_PX: i32 = 86;
const ABOUT: Rect = Rect::new(12, 168, 496, 152);
const LEFT_WING: Rect = Rect::new(-192, 68, 182, 414);
const RIGHT_WING: Rect = Rect::new(530, 68, 182, 414);

fn tank_card(chassis: Chassis) -> Rect {
    FIRST_TANK.moved(TANK_PITCH_PX * chassis as i32, 0)
}

pub fn chassis_at(at: (i32, i32)) -> Option<Chassis> {
    Chassis::VARIANTS.iter().copied().find(|&chassis| tank_card(chassis).contains(at))
}

fn portrait_of(chassis: Chassis) -> (Player, Portrait) {
    match chassis {
        Chassis::Trooper => (Player::One, Portrait::Medium),
        Chassis::Wasp => (Player::Two, Portrait::Small),
        Chassis::Bull => (Player::One, Portrait::Large),
        Chassis::Mole => (Player::Four, Portrait::Small),
        Chassis::Torch => (Player::Three, Portrait::Medium),
        Chassis::Volt => (Player::Two, Portrait::Large),
    }
}

fn draw_tank(canvas: &mut Canvas, chassis: Chassis, is_chosen: bool, context: &Context) {
    let card = tank_card(chassis);
    let picture = Rect { h: PORTRAIT.h, ..card };
    let (crew, portrait) = portrait_of(chassis);
    canvas.rect(card, if is_chosen { Tones::MENU.shade } else { Tones::MENU.plate });
    portrait.draw(canvas, crew, Livery::Standard, picture.center());
    Thing::Icon(chassis.rules().special).draw(canvas, (picture.right() - 14, picture.y + 15));
    if !context.runs.has_unlocked(chassis, &context.progress) {
        canvas.rect(picture, INK.faded(190));
        Icon::Padlock.draw(canvas, picture.center());
    }
    let name = card.part(0, picture.h, card.w, card.h - picture.h);
    let style = if is_chosen { ACCENT } else { BODY };
    canvas.label(&context.strings().chassis(chassis).name, name, style.centered());
    widgets::picture_frame(canvas, card.inset(2, 2), is_chosen);
}

fn draw_about_tank(canvas: &mut Canvas, chassis: Chassis, context: &Context) {
    let strings = context.strings();
    let rules = chassis.rules();
    let line = |row: i32| ABOUT.part(12, 9 + 27 * row, ABOUT.w - 24, 24);
    let entry = |canvas: &mut Canvas, row, name: &str, note: &str| {
        canvas.label(name, line(row).part(30, 0, 100, 24), ACCENT);
        canvas.label(note, line(row).part(126, 0, line(row).w - 126, 24), BODY);
    };
    let icon_at = |row| (line(row).x + 12, line(row).center().1);
    canvas.label(&strings.chassis(chassis).note, line(0), BODY.centered());
    let special = strings.special(rules.special);
    Thing::Icon(rules.special).draw(canvas, icon_at(1));
    entry(canvas, 1, &special.name, &special.note);
    for (row, &perk) in (2..).zip(rules.perks) {
        Emblem::Perk(perk).draw(canvas, icon_at(row));
        entry(canvas, row, &strings.perk(perk).name, &strings.perk(perk).note);
    }
    let footnote = match rules.unlock {
        Unlock::Nothing => {
            let area = line(2).part(0, 6, line(2).w, 72);
            canvas.paragraph(&strings[Text::GauntletRules], area, QUIET.centered());
            return;
        }
        _ if context.runs.has_unlocked(chassis, &context.progress) => {
            strings.fill(Text::OneLifeFewer, &[])
        }
        Unlock::Arenas(count) => strings.fill(Text::UnlockByArenas, &[&count]),
        Unlock::Medals(count) => {
            strings.fill(Text::UnlockByMedals, &[&count, &context.progress.medals()])
        }
    };
    canvas.label(&footnote, line(4), QUIET.centered());
}

fn draw_about_run(canvas: &mut Canvas, run: &Run, context: &Context) {
    const COLUMNS: i32 = 18;
    const PITCH_PX: i32 = 26;
    const NOTE_PX: i32 = 18;
    let note = ABOUT.part(0, ABOUT.h - NOTE_PX - 8, ABOUT.w, NOTE_PX);
    canvas.label(&context.strings()[Text::StartsAfresh], note, QUIET.centered());
    let height = (ABOUT.h - 16 - NOTE_PX) / run.entrants.len() as i32;
    for ((row, player), entrant) in (0..).zip(Player::ALL).zip(&run.entrants) {
        let line = ABOUT.part(14, 9 + height * row, ABOUT.w - 28, 20);
        canvas.label(player_name(player), line, ACCENT);
        for heart in 0..i32::from(entrant.lives) {
            Icon::Heart.draw(canvas, (line.x + 36 + 13 * heart, line.center().1));
        }
        let kills = context.strings().fill(Text::KillCount, &[&entrant.kills]);
        canvas.label(&kills, line, BODY.centered());
        canvas.label(&Line::of(entrant.score), line, ACCENT.right());
        let most = (COLUMNS * ((height - line.h) / PITCH_PX)) as usize;
        for (index, perk) in (0..).zip(entrant.perks.iter().take(most)) {
            let x = line.x + 12 + PITCH_PX * (index % COLUMNS);
            Emblem::Perk(perk).draw(canvas, (x, line.bottom() + 14 + PITCH_PX * (index / COLUMNS)));
        }
    }
}

fn draw_wings(canvas: &mut Canvas, context: &Context) {
    const COLUMNS: i32 = 4;
    let strings = context.strings();
    let daily = Setup::for_run(Chassis::default(), 1, Default::default(), seeds::daily());
    let tables = [
        (Text::HighScores, ScoreTable::of(Game::Gauntlet, None)),
        (Text::DailyRun, ScoreTable::for_match(&daily)),
    ];
    for (row, (title, table)) in (0..).zip(tables) {
        let panel = LEFT_WING.part(0, 98 * row, LEFT_WING.w, 80);
        widgets::titled_panel(canvas, panel, &strings[title]);
        view::draw_podium(
            canvas,
            panel.part(7, 12, panel.w - 14, 60),
            &podium_of(&table, context),
            Tones::MENU,
        );
    }
    let panel = LEFT_WING.part(0, 196, LEFT_WING.w, 80);
    widgets::titled_panel(canvas, panel, &strings[Text::FurthestRun]);
    let best = context.runs.best;
    Lettering::HEADING.draw(
        canvas,
        &Line::of(format_args!("{best} / {ARENAS_A_LAP}")),
        panel.part(0, 12, panel.w, 36),
    );
    let total = ARENAS_A_LAP.into();
    let bar = ui::Bar { value: best.into(), total, segments: total, color: palette::GOLD };
    bar.draw(canvas, panel.part(10, 54, panel.w - 20, 14), Tones::MENU);
    let postcard = LEFT_WING.part(4, 292, LEFT_WING.w - 8, LEFT_WING.h - 296);
    page::draw_postcard(canvas, postcard, Skin::Foundry, None, context);
    canvas.clipped(postcard, |canvas| {
        context.decor(Skin::Foundry).draw_landmark(canvas, postcard.center().0, postcard.bottom());
    });

    widgets::titled_panel(canvas, RIGHT_WING, &strings[Text::AllPerks]);
    for (index, &perk) in (0..).zip(Perk::VARIANTS) {
        let center = (
            RIGHT_WING.x + 34 + 38 * (index % COLUMNS),
            RIGHT_WING.y + 27 + 33 * (index / COLUMNS),
        );
        Emblem::Perk(perk).draw(canvas, center);
    }
}

impl GauntletLobby {
    pub(super) fn paint(&self, canvas: &mut Canvas, context: &Context) {
        let strings = context.strings();
        page::draw(canvas, Skin::Foundry, &strings.game(Game::Gauntlet).name, context);
        if context.frame.is_wide() {
            draw_wings(canvas, context);
        }
        let chosen = self.shown_chassis(context);
        for &chassis in Chassis::VARIANTS {
            draw_tank(canvas, chassis, chassis == chosen, context);
        }
        widgets::panel(canvas, ABOUT);
        match self.saved(context) {
            Some(saved) => draw_about_run(canvas, &saved.run(), context),
            None => draw_about_tank(canvas, chosen, context),
        }
        widgets::panel(canvas, MENU.inset(-10, -6).moved(0, 1));
        self.menu.draw(canvas, &self.rows(context));
        if self.is_locked(context) {
            widgets::well(canvas, START);
            Icon::Padlock.draw(canvas, START.center());
        } else {
            let label = if matches!(self.kind, Kind::Saved(_)) { Text::GoOn } else { Text::Start };
            widgets::button(canvas, START, &strings[label]);
        }
    }
}
