//! Everything in a tank game that moves, from the ground up.

mod tanks;
mod warnings;

use super::art::palette::{self, DANGER, FLAME, GOLD, INK};
use super::art::{Sprites, badge, flag, pulse};
use super::effects::Effects;
use super::terrain::Backdrop;
use super::{FIELD, rect_of};
use crate::gfx::{Canvas, Color, Rect};
use crate::rules::seconds;
use crate::sim::{Battle, Crew, Flag, Pickup, Round, Shell, Sub, Team, px, to_px};

/// Slower than three times a second.
const BLINK_TICKS: u32 = 26;
/// A fortified house blinks for this long before it is brick again.
const FORTIFIED_ENDING_TICKS: u16 = seconds(3);
/// A pickup blinks for this long before it goes.
const PICKUP_LEAVING_TICKS: u16 = 100;
const PICKUP_GLOW_TICKS: u32 = 70;
const CLOSING_PULSE_TICKS: u32 = 40;

const ENEMY_SHELL: Color = DANGER.mix(FLAME, 110);
const TRAIL_PX: i32 = 22;

struct TrailLayer {
    /// How much of the trail's length it covers.
    thirds: i32,
    alpha: u8,
}

const TRAIL_LAYERS: [TrailLayer; 3] = [
    TrailLayer { thirds: 3, alpha: 45 },
    TrailLayer { thirds: 2, alpha: 60 },
    TrailLayer { thirds: 1, alpha: 90 },
];

pub fn draw(
    canvas: &mut Canvas,
    backdrop: &Backdrop,
    sprites: &Sprites,
    battle: &Battle,
    effects: &Effects,
    clock: u32,
) {
    backdrop.draw_motion(canvas, battle, clock);
    effects.draw_marks(canvas, battle);
    if let Some(flag) = battle.flag() {
        draw_flag(canvas, flag, clock);
    }
    for tank in &battle.tanks {
        if tank.entering_ticks == 0 && !tank.crew.is_boss() {
            tanks::draw(canvas, sprites, tank, battle.freeze_ticks, clock);
        }
    }
    for shell in &battle.shells {
        draw_shell(canvas, shell);
    }

    let drawn_on =
        battle.shells.iter().map(shell_bounds).chain(battle.tanks.iter().map(tanks::bounds));
    backdrop.draw_foliage(canvas, battle, drawn_on, clock);

    // A boss stands taller than the bushes.
    for tank in &battle.tanks {
        if tank.entering_ticks == 0 && tank.crew.is_boss() {
            tanks::draw(canvas, sprites, tank, battle.freeze_ticks, clock);
        }
    }
    for pickup in &battle.pickups {
        draw_pickup(canvas, sprites, pickup, clock);
    }
    for warning in &battle.warnings {
        warnings::draw(canvas, warning, clock);
    }
    for tank in &battle.tanks {
        tanks::draw_marker(canvas, tank, battle);
    }
    warnings::draw_flag_alert(canvas, battle, clock);
    if let Some(round) = battle.round()
        && round.closed > 0
    {
        draw_closing(canvas, round, clock);
    }
}

fn draw_flag(canvas: &mut Canvas, flag: &Flag, clock: u32) {
    flag::draw(canvas, rect_of(flag.area), flag.fallen, clock);
    if (1..FORTIFIED_ENDING_TICKS).contains(&flag.fortified_ticks) {
        let outline = rect_of(flag.house).inset(-1, -1);
        canvas.outline(outline, GOLD.faded(pulse(clock, BLINK_TICKS)));
    }
}

fn trail_length(shell: &Shell) -> Sub {
    shell.flown.min(px(TRAIL_PX))
}

/// All that is drawn of it, with its trail and glow.
fn shell_bounds(shell: &Shell) -> Rect {
    let with_trail = shell.area.swept(shell.dir.opposite(), trail_length(shell));
    let glow_px = shell.area.width_px() + 2;
    rect_of(with_trail).inset(-glow_px, -glow_px)
}

fn draw_shell(canvas: &mut Canvas, shell: &Shell) {
    let color = match shell.crew {
        Crew::Player(player) => palette::player(player),
        Crew::Enemy(_) => ENEMY_SHELL,
    };
    let rect = rect_of(shell.area);
    let core = shell.area.grown(-shell.area.size[0] / 4);
    for layer in TRAIL_LAYERS {
        let trail = core.swept(shell.dir.opposite(), trail_length(shell) * layer.thirds / 3);
        canvas.rect(rect_of(trail), color.faded(layer.alpha));
    }
    canvas.glow(rect.center(), rect.w + 4, color.faded(190));
    // The first team's are round, and all others square.
    let corner_radius = if shell.team == Team::One { rect.w / 2 } else { 1 };
    canvas.rounded_rect(rect, corner_radius, color.lighter(70));
    canvas.rect(rect_of(core), Color::WHITE);
}

fn draw_pickup(canvas: &mut Canvas, sprites: &Sprites, pickup: &Pickup, clock: u32) {
    let rect = rect_of(pickup.area);
    let glow_alpha = 110 + pulse(clock, PICKUP_GLOW_TICKS) / 3;
    let glow = badge::color(pickup.kind).lighter(60).faded(glow_alpha);
    canvas.glow(rect.center(), rect.w + 6, glow);

    let is_leaving = pickup.ticks_left.is_some_and(|ticks| ticks < PICKUP_LEAVING_TICKS);
    let is_dimmed = is_leaving && clock % BLINK_TICKS < BLINK_TICKS / 2;
    let alpha = if is_dimmed { 80 } else { 255 };
    sprites.badge(canvas, pickup.kind, rect, alpha);
}

/// The edges of a duel's field as they close in.
fn draw_closing(canvas: &mut Canvas, round: &Round, clock: u32) {
    let closed = to_px(round.closed).min(FIELD.w / 2);
    let safe = FIELD.inset(closed, closed);
    let top = Rect::new(0, 0, FIELD.w, closed);
    let left = Rect::new(0, safe.y, closed, safe.h);
    let bottom = Rect { y: safe.bottom(), ..top };
    let right = Rect { x: safe.right(), ..left };
    for band in [top, left, bottom, right] {
        canvas.rect(band, DANGER.darker(90).faded(150));
    }
    canvas.outline(safe.inset(-2, -2), INK);
    canvas.outline(safe.inset(-1, -1), DANGER);
    canvas.outline(safe, DANGER.lighter(pulse(clock, CLOSING_PULSE_TICKS) / 2));
}
