//! What is shown over the field while a match waits, and the pause key while it does not.

use super::hints::{self, key_cap};
use super::{BODY, HEADING, QUIET};
use crate::cabinet::context::Context;
use crate::gfx::{Canvas, Font, Rect, Style};
use crate::session::{MatchSource, Phase};
use crate::sim::{Battle, Player, Scene, Setup};
use crate::store::{Control, KeyCode, Keys};
use crate::view::art::palette::{self, GOLD, INK, PAPER};
use crate::view::{FRAME, Line, Text, player_name, rect_of};

pub fn draw(canvas: &mut Canvas, source: &MatchSource, humans: &[Player], context: &Context) {
    let setup = source.setup();
    let scene = source.scene();
    let strings = context.strings();
    let round = scene.battle().and_then(Battle::round);
    match source.announced_phase() {
        Phase::Playing => {
            let key = if context.controls.used_pad_last { "START" } else { "ESC" };
            let style = Style::new(Font::Small, PAPER.faded(150)).right().shadowed();
            canvas.label(key, Rect::new(400, 4, 104, 12), style);
            [508, 513]
                .into_iter()
                .for_each(|x| canvas.rect(Rect::new(x, 6, 3, 7), PAPER.faded(150)));
        }
        Phase::BetweenRounds { .. } => {
            let winner = round.and_then(|round| round.winner);
            let text = winner.map_or(strings.fill(Text::RoundDrawn, &[]), |w| {
                strings.fill(Text::RoundTo, &[&w.number()])
            });
            let band = band(canvas, 232, 56);
            canvas.label(
                &text,
                band,
                Style { color: winner.map_or(GOLD, palette::team), ..HEADING },
            );
        }
        Phase::GetReady { .. } if round.is_some() && scene.tick > 0 => {
            let band = band(canvas, 232, 56);
            canvas.label(
                &strings.fill(Text::RoundNumber, &[&round.map_or(0, |round| round.number)]),
                band,
                HEADING,
            );
        }
        Phase::GetReady { .. } | Phase::AwaitingKey => {
            draw_get_ready(canvas, setup, scene, humans, context)
        }
        Phase::Over { .. } => {}
    }
}

fn band(canvas: &mut Canvas, top: i32, height: i32) -> Rect {
    let band = Rect::new(0, top, FRAME.w, height);
    canvas.rect(band, INK.faded(215));
    [0, height - 2].into_iter().for_each(|y| canvas.rect(band.part(0, y, band.w, 2), GOLD));
    band.inset(10, 0)
}

fn draw_get_ready(
    canvas: &mut Canvas,
    setup: &Setup,
    scene: &Scene,
    humans: &[Player],
    context: &Context,
) {
    let strings = context.strings();
    let band = band(canvas, 170, 116 + 24 * humans.len() as i32);
    let name = setup.map.as_ref().map(|map| &*map.name);
    let heading = match (setup.stage, name) {
        (Some(_), Some(name)) => strings.map_name(name),
        (None, Some(_)) => &strings[Text::GetReady],
        (_, None) => &strings[Text::PressToFly],
    };
    canvas.label(heading, band.part(0, 10, band.w, 40), HEADING);
    let note = strings.briefing(setup.game(), name);
    canvas.paragraph(note, band.part(0, 56, band.w, 36), BODY.centered());
    for (row, (&player, keys_of)) in (0..).zip(humans.iter().zip(Keys::PLAYERS)) {
        draw_keys(canvas, player, keys_of, setup.map.is_some(), band.y + 110 + 24 * row, context);
    }
    for player in setup.roster.players() {
        if let Some(rect) = scene.body_of(player).map(rect_of) {
            let y = if rect.y < 60 { rect.bottom() + 12 } else { rect.y - 14 };
            let tag = Rect::around((rect.center().0, y), 24, 16).kept_inside(FRAME);
            canvas.rounded_rect(tag, 4, palette::player(player));
            canvas.label(player_name(player), tag, Style::new(Font::Body, INK).centered());
        }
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
    use Control::*;
    let (strings, key) =
        (context.strings(), |control| -> KeyCode { context.settings.keys.get(keys_of, control) });
    let groups: [(&[Control], Text); 2] =
        [(&[Up, Left, Down, Right], Text::Move), (&[Fire, SecondFire], Text::Fire)];
    let groups = &groups[..1 + usize::from(has_gun)];
    let name = |control| -> Line { context.controls.keyboard.label(key(control)) };
    let width = |(controls, text): &(&[Control], Text)| {
        controls.iter().map(|&control| hints::cap_width(&name(control)) + 2).sum::<i32>()
            + Font::Body.width(&strings[*text])
            + 20
    };
    let mut x = 260 - (groups.iter().map(width).sum::<i32>() + 12) / 2;
    x = canvas.glyphs(player_name(player), (x, y - 5), Font::Body, palette::player(player)) + 10;
    for (controls, text) in groups {
        controls.iter().for_each(|&control| x = key_cap(canvas, &name(control), (x, y)) + 2);
        x = canvas.glyphs(&strings[*text], (x + 4, y - 5), Font::Body, QUIET.color) + 16;
    }
}
