//! What is shown over the field while a match waits, and the pause key while it does not.

use super::hints::{self, key_cap};
use super::{BODY, HEADING, QUIET};
use crate::cabinet::context::Context;
use crate::gfx::{Canvas, Font, Rect, Style};
use crate::session::{MatchSource, Phase};
use crate::sim::{Battle, Player, Scene, Setup, Team};
use crate::store::{Control, Keys};
use crate::view::art::palette::{self, GOLD, INK, PAPER};
use crate::view::{FRAME, Line, Strings, Text, player_name, rect_of};

const ROUND_BAND: Rect = Rect::new(0, 232, FRAME.w, 56);
pub const KEY_LINE_PX: i32 = 24;
const KEY_GAP_PX: i32 = 2;
/// A tank that is above this has its name below it.
const TOP_ZONE_PX: i32 = 60;

/// Keys that share a caption.
struct KeyGroup {
    controls: &'static [Control],
    caption: Text,
}

const MOVE_KEYS: KeyGroup = KeyGroup {
    controls: &[Control::Up, Control::Left, Control::Down, Control::Right],
    caption: Text::Move,
};
const FIRE_KEYS: KeyGroup =
    KeyGroup { controls: &[Control::Fire, Control::SecondFire], caption: Text::Fire };

pub fn draw(canvas: &mut Canvas, source: &MatchSource, humans: &[Player], context: &Context) {
    let scene = source.scene();
    let strings = context.strings();
    let round = scene.battle().and_then(Battle::round);
    match source.announced_phase() {
        Phase::Playing => draw_pause_key(canvas, context),
        Phase::BetweenRounds { .. } => {
            draw_round_result(canvas, round.and_then(|round| round.winner), strings)
        }
        Phase::GetReady { .. }
            if let Some(round) = round
                && scene.tick > 0 =>
        {
            let band = draw_band(canvas, ROUND_BAND);
            canvas.label(&strings.fill(Text::RoundNumber, &[&round.number]), band, HEADING);
        }
        Phase::GetReady { .. } | Phase::AwaitingKey => {
            draw_get_ready(canvas, source.setup(), humans, context);
            draw_name_tags(canvas, source.setup(), scene);
        }
        Phase::Over { .. } => {}
    }
}

fn draw_pause_key(canvas: &mut Canvas, context: &Context) {
    let key = if context.controls.used_pad_last { "START" } else { "ESC" };
    let color = PAPER.faded(150);
    canvas.label(
        key,
        Rect::new(400, 4, 104, 12),
        Style::new(Font::Small, color).right().shadowed(),
    );
    let pause_bar = Rect::new(508, 6, 3, 7);
    canvas.rect(pause_bar, color);
    canvas.rect(pause_bar.moved(5, 0), color);
}

/// Returns where its text goes.
fn draw_band(canvas: &mut Canvas, band: Rect) -> Rect {
    let edge = Rect { h: 2, ..band };
    canvas.rect(band, INK.faded(215));
    canvas.rect(edge, GOLD);
    canvas.rect(edge.moved(0, band.h - edge.h), GOLD);
    band.inset(10, 0)
}

fn draw_round_result(canvas: &mut Canvas, winner: Option<Team>, strings: &Strings) {
    let band = draw_band(canvas, ROUND_BAND);
    match winner {
        Some(team) => {
            let text = strings.fill(Text::RoundTo, &[&team.number()]);
            canvas.label(&text, band, Style { color: palette::team(team), ..HEADING });
        }
        None => canvas.label(&strings[Text::RoundDrawn], band, HEADING),
    }
}

fn draw_get_ready(canvas: &mut Canvas, setup: &Setup, humans: &[Player], context: &Context) {
    let strings = context.strings();
    let height = 116 + KEY_LINE_PX * humans.len() as i32;
    let band = draw_band(canvas, Rect::new(0, 170, FRAME.w, height));
    let map_name = setup.map.as_ref().map(|map| map.name.as_str());
    let heading = match map_name {
        Some(name) if setup.stage.is_some() => strings.map_name(name),
        Some(_) => &strings[Text::GetReady],
        None => &strings[Text::PressToFly],
    };
    canvas.label(heading, band.part(0, 10, band.w, 40), HEADING);
    let note = strings.briefing(setup.game(), map_name);
    canvas.paragraph(note, band.part(0, 56, band.w, 36), BODY.centered());
    let has_gun = setup.map.is_some();
    let mut y = band.y + 110;
    for (&player, keys_of) in humans.iter().zip(Keys::PLAYERS) {
        draw_keys(canvas, player, keys_of, has_gun, y, context);
        y += KEY_LINE_PX;
    }
}

fn draw_name_tags(canvas: &mut Canvas, setup: &Setup, scene: &Scene) {
    for player in setup.roster.players() {
        let Some(body) = scene.body_of(player).map(rect_of) else { continue };
        let y = if body.y < TOP_ZONE_PX { body.bottom() + 12 } else { body.y - 14 };
        let tag = Rect::around((body.center().0, y), 24, 16).kept_inside(FRAME);
        canvas.rounded_rect(tag, 4, palette::player(player));
        canvas.label(player_name(player), tag, Style::new(Font::Body, INK).centered());
    }
}

/// One centred line of the keys that `keys_of` has.
pub fn draw_keys(
    canvas: &mut Canvas,
    player: Player,
    keys_of: Player,
    has_gun: bool,
    y: i32,
    context: &Context,
) {
    const BEFORE_CAPTION_PX: i32 = 4;
    const AFTER_CAPTION_PX: i32 = 16;
    let strings = context.strings();
    let groups: &[KeyGroup] = if has_gun { &[MOVE_KEYS, FIRE_KEYS] } else { &[MOVE_KEYS] };
    let key_name = |control: Control| -> Line {
        let key = context.settings.keys.get(keys_of, control);
        context.controls.keyboard.label(key)
    };

    let mut width = 12;
    for group in groups {
        for &control in group.controls {
            width += hints::cap_width(&key_name(control)) + KEY_GAP_PX;
        }
        width += BEFORE_CAPTION_PX + Font::Body.width(&strings[group.caption]) + AFTER_CAPTION_PX;
    }

    let text_y = y - 5;
    let mut x = FRAME.w / 2 - width / 2;
    x = canvas.glyphs(player_name(player), (x, text_y), Font::Body, palette::player(player)) + 10;
    for group in groups {
        for &control in group.controls {
            x = key_cap(canvas, &key_name(control), (x, y)) + KEY_GAP_PX;
        }
        x += BEFORE_CAPTION_PX;
        x = canvas.glyphs(&strings[group.caption], (x, text_y), Font::Body, QUIET.color);
        x += AFTER_CAPTION_PX;
    }
}
