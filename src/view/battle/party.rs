//! What tells rivals apart in a party: the tag over each tank, and the sights of those who are out.

use crate::gfx::{Canvas, Font, Rect, Style};
use crate::rules::Contest;
use crate::sim::{Battle, Dir, Player, Spotter, richest_team};
use crate::view::art::palette::{self, GOLD, INK};
use crate::view::art::sign::{Sign, draw_ring};
use crate::view::{FIELD, Line, rect_of, team_name};

const TAG_PX: i32 = 11;

/// The player's number, after the team's letter where there are teams.
fn tag_text(battle: &Battle, player: Player) -> Line {
    if battle.has_partners() {
        let team = team_name(battle.players[player.index()].team);
        Line::of(format_args!("{team}{}", player.number()))
    } else {
        Line::of(player.number())
    }
}

/// Returns where it is.
fn draw_tag(canvas: &mut Canvas, battle: &Battle, player: Player, center: (i32, i32)) -> Rect {
    let text = tag_text(battle, player);
    let tag =
        Rect::around(center, Font::Small.width(&text) + 7, TAG_PX).kept_inside(FIELD.inset(1, 1));
    let color = palette::side(battle.players[player.index()].team, battle.has_partners());
    canvas.rounded_rect(tag.inset(-1, -1), 4, INK);
    canvas.rounded_rect(tag, 3, color);
    canvas.label(&text, tag, Style::new(Font::Small, INK).centered());
    tag
}

pub fn draw_tag_over(canvas: &mut Canvas, battle: &Battle, player: Player, hull: Rect) {
    let is_hoard = battle.round().is_some_and(|round| round.contest == Contest::Hoard);
    let shift = if is_hoard { -9 } else { 0 };
    let status = battle.players[player.index()];
    if battle.has_partners() {
        draw_ring(canvas, hull.center(), hull.w * 3 / 4 + 2, palette::side(status.team, true));
    }
    // At the top edge it hangs under the tank's pips.
    let has_room_above = hull.y > 2 * TAG_PX;
    let y = if has_room_above { hull.y - 12 } else { hull.bottom() + 18 };
    let tag = draw_tag(canvas, battle, player, (hull.center().0 + shift, y));
    if !is_hoard {
        return;
    }
    let count = Line::of(status.hoard);
    let plate = tag.part(tag.w + 1, -1, Font::Small.width(&count) + 7, tag.h + 2);
    canvas.rounded_rect(plate, 3, INK);
    canvas.label(&count, plate, Style::new(Font::Small, GOLD).centered());
    if richest_team(battle.players.iter()) == Some(status.team) {
        let y = if has_room_above { tag.y - 8 } else { tag.bottom() + 8 };
        Sign::Star.draw(canvas, (plate.x, y));
    }
}

/// Its arms close in as its next bomb is made ready.
pub fn draw_spotter(canvas: &mut Canvas, battle: &Battle, spotter: &Spotter) {
    const RADIUS_PX: i32 = 12;
    const WIDEST_PX: i32 = 12;
    if spotter.player.index() >= battle.players.len() {
        return;
    }
    let (x, y) = rect_of(spotter.area).center();
    let color = palette::player(spotter.player).lighter(60);
    let is_ready = spotter.reload_ticks == 0;
    let waiting = i32::from(spotter.reload_ticks) * WIDEST_PX / i32::from(Spotter::RELOAD_TICKS);
    canvas.disc((x, y), RADIUS_PX + 2, INK.faded(120));
    draw_ring(canvas, (x, y), RADIUS_PX, color);
    for dir in Dir::ALL {
        let (dx, dy) = dir.step();
        let reach = RADIUS_PX + waiting;
        let arm =
            Rect::around((x + dx * reach, y + dy * reach), 2 + 6 * dx.abs(), 2 + 6 * dy.abs());
        canvas.rect(arm.inset(-1, -1), INK);
        canvas.rect(arm, color);
    }
    if is_ready {
        canvas.disc((x, y), 4, INK);
        canvas.disc((x, y), 3, color);
    }
    draw_tag(canvas, battle, spotter.player, (x + 17, y - 15));
}
