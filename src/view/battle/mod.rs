//! Everything in a tank game that moves, from the ground up.

mod devices;
mod night;
mod party;
mod tanks;
#[cfg(test)]
mod tests;
mod things;
mod warnings;

use super::art::palette::{DANGER, GOLD, INK, Livery};
use super::art::sign::{Fire, Sign};
use super::art::{Sprites, badge, flag, pulse, shell};
use super::effects::Effects;
use super::terrain::Backdrop;
use super::{FIELD, rect_of};
use crate::gfx::{Canvas, Rect};
use crate::rules::seconds;
use crate::sim::{Battle, Flag, Pickup, Round, to_px};
use tanks::Tanks;

/// Slower than three times a second.
const BLINK_TICKS: u32 = 26;
/// A fortified house blinks for this long before it is brick again.
const FORTIFIED_ENDING_TICKS: u16 = seconds(3);
/// A pickup blinks for this long before it goes.
const PICKUP_LEAVING_TICKS: u16 = 100;
const PICKUP_GLOW_TICKS: u32 = 70;
const PICKUP_BOB_PX: i32 = 2;
const CLOSING_PULSE_TICKS: u32 = 40;
/// A smaller flag burns with a smaller fire.
const LARGE_FLAG_PX: i32 = 30;

pub fn draw(
    canvas: &mut Canvas,
    backdrop: &Backdrop,
    sprites: &Sprites,
    battle: &Battle,
    effects: &Effects,
    clock: u32,
) {
    let livery = Livery::of(battle.theme);
    let tanks = Tanks { battle, sprites, effects, clock };
    sprites
        .make_room(battle.tanks.iter().map(|tank| tanks.model(tank)).chain(effects.ghost_models()));

    backdrop.draw_motion(canvas, clock);
    effects.draw_marks(canvas, battle);
    devices::draw(canvas, battle, clock);
    things::draw_flat(canvas, battle, clock);
    things::draw_standing(canvas, battle, clock);
    if let Some(flag) = battle.flag() {
        draw_flag(canvas, flag, clock);
    }
    tanks.draw(canvas, |tank| !tanks::is_above_foliage(tank));
    for shell in &battle.shells {
        shell::draw_trail(canvas, shell, livery);
        if !shell::is_in_the_open(shell, battle) {
            shell::draw(canvas, shell, livery);
        }
    }

    let drawn_on =
        battle.shells.iter().map(shell::bounds).chain(battle.tanks.iter().map(tanks::bounds));
    backdrop.draw_foliage(canvas, drawn_on, clock);

    things::draw_above_foliage(canvas, battle, clock);
    tanks.draw(canvas, tanks::is_above_foliage);
    devices::draw_overhead(canvas, battle);
    night::draw_beams(canvas, battle);
    for tank in battle.tanks.iter().filter(|tank| tank.crew.is_player()) {
        devices::draw_line_of_fire(canvas, battle, tank);
    }
    for pickup in &battle.pickups {
        draw_pickup(canvas, sprites, pickup, clock);
    }
    for warning in &battle.warnings {
        warnings::draw(canvas, warning, clock);
    }
    for tank in &battle.tanks {
        tanks.draw_marker(canvas, tank);
    }
    things::draw_gauges(canvas, battle, clock);
    warnings::draw_flag_alert(canvas, battle, clock);
    if let Some(round) = battle.round()
        && round.closed > 0
    {
        draw_closing(canvas, round, clock);
    }
}

/// Drawn last of all, so that no explosion hides a shell, a glowing gun or a player's own tank.
pub fn draw_what_nothing_may_hide(
    canvas: &mut Canvas,
    sprites: &Sprites,
    battle: &Battle,
    effects: &Effects,
    clock: u32,
) {
    let tanks = Tanks { battle, sprites, effects, clock };
    for tank in &battle.tanks {
        tanks.draw_over_all(canvas, tank);
    }
    for spotter in &battle.spotters {
        party::draw_spotter(canvas, battle, spotter);
    }
    let livery = Livery::of(battle.theme);
    for shell in battle.shells.iter().filter(|shell| shell::is_in_the_open(shell, battle)) {
        shell::draw(canvas, shell, livery);
    }
}

fn draw_flag(canvas: &mut Canvas, flag: &Flag, clock: u32) {
    let rect = rect_of(flag.area);
    flag::draw(canvas, rect, flag.is_fallen(), clock);
    if flag.is_fallen() {
        let fire = if rect.w < LARGE_FLAG_PX { Fire::Small } else { Fire::Large };
        fire.draw(canvas, (rect.center().0, rect.bottom() - rect.h / 3), clock);
    }
    if (1..FORTIFIED_ENDING_TICKS).contains(&flag.fortified_ticks) {
        let house = rect_of(flag.house);
        let alpha = pulse(clock, BLINK_TICKS);
        canvas.outline(house.inset(-3, -3), INK.faded(alpha));
        canvas.outline(house.inset(-2, -2), GOLD.faded(alpha));
        canvas.outline(house.inset(-1, -1), GOLD.faded(alpha));
    }
}

fn draw_pickup(canvas: &mut Canvas, sprites: &Sprites, pickup: &Pickup, clock: u32) {
    let rect = rect_of(pickup.area);
    let swell = pulse(clock, PICKUP_GLOW_TICKS);
    let glow_alpha = 150 + swell / 3;
    let glow = badge::color(pickup.kind).lighter(60).faded(glow_alpha);
    canvas.glow(rect.center(), rect.w + 6, glow);

    let is_leaving = pickup.ticks_left.is_some_and(|ticks| ticks < PICKUP_LEAVING_TICKS);
    let is_dimmed = is_leaving && clock % BLINK_TICKS < BLINK_TICKS / 2;
    let alpha = if is_dimmed { 80 } else { 255 };
    let lift = i32::from(swell) * PICKUP_BOB_PX / 200;
    let badge = rect.moved(0, -lift);
    sprites.badge(canvas, pickup.kind, badge, alpha);
    if lift == PICKUP_BOB_PX {
        Sign::Glint.draw(canvas, (badge.right(), badge.y));
    }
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
