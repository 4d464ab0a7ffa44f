//! What is shown over the field while a match waits.

use super::key_help::Buttons;
use super::{ACCENT, BODY, QUIET, heading, key_help};
use crate::cabinet::context::Context;
use crate::gfx::{Canvas, Font, Rect, Style};
use crate::session::{MatchSource, Phase};
use crate::sim::{Battle, Player, Scene, Setup, Team};
use crate::store::Keys;
use crate::view::art::palette::{self, INK};
use crate::view::ui::{Lettering, surround};
use crate::view::{FIELD, Strings, Text, player_name, rect_of};

const ROUND_BAND: Rect = Rect::new(0, 232, FIELD.w, 56);
pub const KEY_LINE_PX: i32 = 24;
const FEAT_LINE_PX: i32 = 20;
/// A tank that is above this has its name below it.
const TOP_ZONE_PX: i32 = 60;

pub fn draw(canvas: &mut Canvas, source: &MatchSource, humans: &[Player], context: &Context) {
    let scene = source.scene();
    let strings = context.strings();
    let round = scene.battle().and_then(Battle::round);
    match source.announced_phase() {
        Phase::BetweenRounds { .. } => {
            draw_round_result(canvas, round.and_then(|round| round.winner), strings)
        }
        Phase::GetReady { .. }
            if let Some(round) = round
                && scene.tick > 0 =>
        {
            let band = draw_band(canvas, ROUND_BAND);
            heading(canvas, &strings.fill(Text::RoundNumber, &[&round.number]), band);
        }
        Phase::GetReady { .. } | Phase::Briefing { .. } | Phase::AwaitingKey => {
            draw_get_ready(canvas, source.setup(), humans, context);
            draw_name_tags(canvas, source.setup(), scene);
        }
        Phase::Playing | Phase::Over { .. } => {}
    }
}

/// Returns where its text goes.
fn draw_band(canvas: &mut Canvas, band: Rect) -> Rect {
    canvas.rect(band, INK.faded(195));
    surround::draw_ledge(canvas, Rect { h: 0, ..band });
    surround::draw_ledge(canvas, band);
    band.inset(10, 0)
}

fn draw_round_result(canvas: &mut Canvas, winner: Option<Team>, strings: &Strings) {
    let band = draw_band(canvas, ROUND_BAND);
    match winner {
        Some(team) => {
            let text = strings.fill(Text::RoundTo, &[&team.number()]);
            Lettering::HEADING.colored(palette::team(team)).draw(canvas, &text, band);
        }
        None => heading(canvas, &strings[Text::RoundDrawn], band),
    }
}

fn draw_get_ready(canvas: &mut Canvas, setup: &Setup, humans: &[Player], context: &Context) {
    let strings = context.strings();
    let feat = setup.stage.and(setup.map.as_ref()).map(|map| map.feat());
    let feat_px = if feat.is_some() { FEAT_LINE_PX } else { 0 };
    // A stage's briefing must leave the stage to be seen, so a wing may show the keys instead.
    let has_keys = setup.stage.is_none_or(|stage| stage == 1) || !context.frame.is_wide();
    let humans = if has_keys { humans } else { &[] };
    let height = 116 + feat_px * 3 / 2 + KEY_LINE_PX * humans.len() as i32;
    let top = if setup.stage.is_some() { 0 } else { 170 };
    let band = draw_band(canvas, Rect::new(0, top, FIELD.w, height));
    let map_name = setup.map.as_ref().map(|map| map.name.as_str());
    let title = match map_name {
        Some(name) if setup.stage.is_some() => strings.map_name(name),
        Some(_) => &strings[Text::GetReady],
        None => &strings[Text::PressToFly],
    };
    heading(canvas, title, band.part(0, 10, band.w, 40));
    let note = strings.briefing(setup.game(), setup.map.as_deref());
    canvas.paragraph(note, band.part(0, 56, band.w, 36), BODY.centered());
    let mut y = band.y + 110;
    if let Some(feat) = feat {
        let line = strings.fill(Text::FeatIs, &[&strings.feat_note(feat)]);
        canvas.label(&line, band.part(0, 94, band.w, 18), ACCENT.centered());
        y += FEAT_LINE_PX;
    }
    let buttons = Buttons::of(setup.game());
    for (&player, keys_of) in humans.iter().zip(Keys::PLAYERS) {
        draw_keys(canvas, player, keys_of, buttons, (FIELD.w / 2, y), context);
        y += KEY_LINE_PX;
    }
    if setup.stage.is_some() {
        canvas.label(
            &strings[Text::MoveToBegin],
            Rect::new(band.x, y - 10, band.w, 18),
            QUIET.centered(),
        );
    }
}

fn draw_name_tags(canvas: &mut Canvas, setup: &Setup, scene: &Scene) {
    for player in setup.roster.players() {
        let Some(body) = scene.body_of(player).map(rect_of) else { continue };
        let y = if body.y < TOP_ZONE_PX { body.bottom() + 12 } else { body.y - 14 };
        let tag = Rect::around((body.center().0, y), 24, 16).kept_inside(FIELD);
        canvas.rounded_rect(tag, 4, palette::Livery::of_scene(scene).color(player));
        canvas.label(player_name(player), tag, Style::new(Font::Body, INK).centered());
    }
}

/// One centred line of the keys that `keys_of` has.
pub fn draw_keys(
    canvas: &mut Canvas,
    player: Player,
    keys_of: Player,
    buttons: Buttons,
    (x, y): (i32, i32),
    context: &Context,
) {
    let strings = context.strings();
    let line = key_help::full_line(player, keys_of, buttons, context);
    line.draw(canvas, (x - line.width(strings) / 2, y), strings);
}
