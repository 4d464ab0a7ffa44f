//! What is shown over the field while a match waits.

use super::key_help::Buttons;
use super::{ACCENT, BODY, QUIET, heading, key_help};
use crate::cabinet::context::Context;
use crate::cabinet::input::{Controller, Seating};
use crate::gfx::{Canvas, Font, Rect, Style};
use crate::rules::Game;
use crate::session::{MatchSource, Phase};
use crate::sim::{Battle, Plan, Player, RunState, Scene, Setup, Team};
use crate::view::art::palette::{self, INK};
use crate::view::art::perks::Emblem;
use crate::view::ui::{Lettering, surround};
use crate::view::{FIELD, Strings, Text, player_name, rect_of, team_name};

const ROUND_BAND: Rect = Rect::new(0, 232, FIELD.w, 56);
pub const KEY_LINE_PX: i32 = 24;
const FEAT_LINE_PX: i32 = 20;
/// A tank that is above this has its name below it.
const TOP_ZONE_PX: i32 = 60;

pub fn draw(canvas: &mut Canvas, source: &MatchSource, seating: &Seating, context: &Context) {
    let scene = source.scene();
    let strings = context.strings();
    let battle = scene.battle();
    let round = battle.and_then(Battle::round);
    match source.announced_phase() {
        Phase::BetweenRounds { .. } => {
            let has_teams = source.setup().roster.has_partners();
            draw_round_result(canvas, round.and_then(|round| round.winner), has_teams, strings);
        }
        Phase::GetReady { .. } if let Some(run) = scene.run() => {
            draw_arena(canvas, run, scene, strings);
            draw_name_tags(canvas, source.setup(), scene);
        }
        Phase::GetReady { .. }
            if let Some(round) = round
                && scene.tick > 0 =>
        {
            let band = draw_band(canvas, ROUND_BAND);
            heading(canvas, &strings.fill(Text::RoundNumber, &[&round.number]), band);
        }
        Phase::GetReady { .. } | Phase::Briefing { .. } | Phase::AwaitingKey => {
            draw_get_ready(canvas, source.setup(), seating, context);
            // A party's tanks always have theirs.
            if source.setup().game() != Game::Party {
                draw_name_tags(canvas, source.setup(), scene);
            }
        }
        Phase::Playing
            if scene.run().is_some_and(|run| !run.is_fighting && run.choice.is_none()) =>
        {
            heading(canvas, &strings[Text::ArenaCleared], ROUND_BAND);
        }
        Phase::Playing | Phase::Over { .. } => {}
    }
}

/// In whichever half of the field the first player is not.
fn draw_arena(canvas: &mut Canvas, run: &RunState, scene: &Scene, strings: &Strings) {
    const HEIGHT_PX: i32 = 104;
    let is_player_low =
        scene.body_of(Player::One).is_some_and(|body| rect_of(body).y > FIELD.h / 2);
    let top = if is_player_low { 70 } else { FIELD.h - 70 - HEIGHT_PX };
    let band = draw_band(canvas, Rect::new(0, top, FIELD.w, HEIGHT_PX));
    let door = &run.door;
    heading(canvas, strings.map_name(&door.name), band.part(0, 8, band.w, 40));
    canvas.label(
        &strings.objective(door.objective).note,
        band.part(0, 52, band.w, 18),
        BODY.centered(),
    );
    if let Some(twist) = door.twist {
        let note = &strings.twist(twist).note;
        let line = Rect::around((FIELD.w / 2, band.y + 85), Font::Body.width(note) + 30, 20);
        Emblem::Twist(twist).draw(canvas, (line.x + 11, line.center().1));
        canvas.label(note, line, ACCENT.right());
    }
}

/// Returns where its text goes.
fn draw_band(canvas: &mut Canvas, band: Rect) -> Rect {
    canvas.rect(band, INK.faded(195));
    surround::draw_ledge(canvas, Rect { h: 0, ..band });
    surround::draw_ledge(canvas, band);
    band.inset(10, 0)
}

fn draw_round_result(
    canvas: &mut Canvas,
    winner: Option<Team>,
    has_teams: bool,
    strings: &Strings,
) {
    let band = draw_band(canvas, ROUND_BAND);
    match winner {
        Some(team) => {
            let text = if has_teams {
                strings.fill(Text::RoundToTeam, &[&team_name(team)])
            } else {
                strings.fill(Text::RoundTo, &[&team.number()])
            };
            Lettering::HEADING.colored(palette::side(team, has_teams)).draw(canvas, &text, band);
        }
        None => heading(canvas, &strings[Text::RoundDrawn], band),
    }
}

fn draw_get_ready(canvas: &mut Canvas, setup: &Setup, seating: &Seating, context: &Context) {
    let strings = context.strings();
    let feat = setup.stage.and(setup.map.as_ref()).map(|map| map.feat());
    let feat_px = if feat.is_some() { FEAT_LINE_PX } else { 0 };
    // A stage's briefing must leave the stage to be seen, so a wing may show the keys instead.
    let has_keys = setup.stage.is_none_or(|stage| stage == 1) || !context.frame.is_wide();
    let people = if has_keys { seating.people.len() } else { 0 };
    let height = 116 + feat_px * 3 / 2 + KEY_LINE_PX * people as i32;
    let top = if setup.stage.is_some() { 0 } else { 170 };
    let band = draw_band(canvas, Rect::new(0, top, FIELD.w, height));
    let map_name = setup.map.as_ref().map(|map| map.name.as_str());
    let title = match map_name {
        Some(name) if setup.stage.is_some() => strings.map_name(name),
        None if setup.rules().is_none() => &strings[Text::PressToFly],
        _ => &strings[Text::GetReady],
    };
    heading(canvas, title, band.part(0, 10, band.w, 40));
    let note = match &setup.plan {
        Plan::Party(party) => &strings.contest(party.options.contest).note,
        Plan::OneField | Plan::Gauntlet(_) => strings.briefing(setup.game(), setup.map.as_deref()),
    };
    canvas.paragraph(note, band.part(0, 56, band.w, 36), BODY.centered());
    let mut y = band.y + 110;
    if let Some(feat) = feat {
        let line = strings.fill(Text::FeatIs, &[&strings.feat_note(feat)]);
        canvas.label(&line, band.part(0, 94, band.w, 18), ACCENT.centered());
        y += FEAT_LINE_PX;
    }
    let buttons = Buttons::of(setup.game());
    for (player, keys_of) in seating.controllers(|seat| context.controller_of(seat)).take(people) {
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
    keys_of: Controller,
    buttons: Buttons,
    (x, y): (i32, i32),
    context: &Context,
) {
    let strings = context.strings();
    let line = key_help::full_line(player, keys_of, buttons, context);
    line.draw(canvas, (x - line.width(strings) / 2, y), strings);
}
