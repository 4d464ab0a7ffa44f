//! Where harm is about to come.

use crate::gfx::{Canvas, Rect};
use crate::sim::{Battle, Dir, Warning, WarningKind};
use crate::view::art::palette::{DANGER, GOLD, INK};
use crate::view::art::pulse;
use crate::view::art::sign::{Sign, draw_ring};
use crate::view::rect_of;

const DASH_PITCH: i32 = 12;
const ARROW_PITCH: i32 = 40;
/// Dashes and arrows move along at this pace.
const TICKS_PER_PX: u32 = 2;
const ALERT_PULSE_TICKS: u32 = 30;

pub fn draw(canvas: &mut Canvas, warning: &Warning, clock: u32) {
    let rect = rect_of(warning.area);
    // Rises from 0 to 255 as the harm comes nearer.
    let urgency = 255 - i32::from(warning.ticks_left) * 255 / i32::from(warning.ticks);
    match warning.kind {
        WarningKind::Aim | WarningKind::AimAtFlag => {
            canvas.clipped(rect, |canvas| draw_aim(canvas, rect, warning.dir, urgency, clock));
        }
        WarningKind::Lane => {
            canvas.clipped(rect, |canvas| draw_lane(canvas, rect, warning.dir, urgency, clock));
        }
        WarningKind::Blast => draw_target(canvas, rect, urgency),
        WarningKind::Slam => draw_slam(canvas, rect, urgency),
    }
}

fn draw_aim(canvas: &mut Canvas, line: Rect, dir: Dir, urgency: i32, clock: u32) {
    canvas.rect(line, DANGER.faded((urgency / 4) as u8));
    let color = DANGER.mix(GOLD, urgency as u8);
    for at in moving_points(line, dir, DASH_PITCH, clock) {
        let dash = match dir {
            Dir::Left | Dir::Right => Rect::around(at, 6, 2),
            Dir::Up | Dir::Down => Rect::around(at, 2, 6),
        };
        canvas.rect(dash.inset(-1, -1), DANGER.mix(INK, 170));
        canvas.rect(dash, color);
    }
}

fn draw_lane(canvas: &mut Canvas, lane: Rect, dir: Dir, urgency: i32, clock: u32) {
    const GLOW_STEPS: i32 = 4;
    const GLOW_STEP_PX: i32 = 3;
    const STRIPE_PITCH: i32 = 16;
    const EDGE_PX: i32 = 3;
    let is_horizontal = dir.axis() == 0;
    let strips = |depth: i32| {
        if is_horizontal {
            [Rect { h: depth, ..lane }, lane.part(0, lane.h - depth, lane.w, depth)]
        } else {
            [Rect { w: depth, ..lane }, lane.part(lane.w - depth, 0, depth, lane.h)]
        }
    };
    canvas.rect(lane, DANGER.faded((30 + urgency / 8) as u8));
    // It glows from its edges, so that what is in it can still be seen.
    for step in 1..=GLOW_STEPS {
        for strip in strips(EDGE_PX + step * GLOW_STEP_PX) {
            canvas.rect(strip, DANGER.faded((18 + urgency / 8) as u8));
        }
    }
    for edge in strips(EDGE_PX) {
        canvas.rect(edge, INK);
        for at in moving_points(edge, dir, STRIPE_PITCH, clock) {
            let stripe = Rect::around(at, STRIPE_PITCH / 2, STRIPE_PITCH / 2).intersection(edge);
            canvas.rect(stripe, DANGER.mix(GOLD, urgency as u8));
        }
    }
    for at in moving_points(lane, dir, ARROW_PITCH, clock) {
        Sign::Arrow(dir).draw(canvas, at);
    }
}

/// Points down the middle of `rect` that move in `dir`. They run on past both its ends.
fn moving_points(rect: Rect, dir: Dir, pitch: i32, clock: u32) -> impl Iterator<Item = (i32, i32)> {
    let is_horizontal = dir.axis() == 0;
    let length = if is_horizontal { rect.w } else { rect.h };
    let moved = (clock / TICKS_PER_PX % pitch as u32) as i32 * dir.sign();
    let (middle_x, middle_y) = rect.center();
    let distances = (moved - pitch..length + pitch).step_by(pitch as usize);
    distances.map(move |distance| {
        if is_horizontal { (rect.x + distance, middle_y) } else { (middle_x, rect.y + distance) }
    })
}

/// A disc that fills up until the bomb lands.
fn draw_target(canvas: &mut Canvas, rect: Rect, urgency: i32) {
    let center = rect.center();
    let radius = rect.w / 2;
    canvas.disc(center, radius, DANGER.faded(35));
    canvas.disc(center, radius * urgency / 255, DANGER.faded(70));
    draw_ring(canvas, center, radius, DANGER);
    Sign::Crosshair.draw(canvas, center);
}

/// A box that fills up from its edges.
fn draw_slam(canvas: &mut Canvas, rect: Rect, urgency: i32) {
    canvas.rect(rect, DANGER.faded((20 + urgency / 5) as u8));
    canvas.outline(rect.inset(-1, -1), INK);
    canvas.outline(rect, DANGER);
    canvas.outline(rect.inset(1, 1), DANGER.lighter(130));
    let closed_px = rect.w.min(rect.h) / 2 * urgency / 255;
    canvas.outline(rect.inset(closed_px, closed_px), GOLD);
    Sign::Alert.draw(canvas, rect.corner());
}

/// A ring round the flag and a sign above it, while an enemy aims at it.
pub fn draw_flag_alert(canvas: &mut Canvas, battle: &Battle, clock: u32) {
    let Some(flag) = battle.flag() else { return };
    let is_threatened =
        battle.warnings.iter().any(|warning| warning.kind == WarningKind::AimAtFlag);
    if !is_threatened {
        return;
    }
    let radius = 28 + i32::from(pulse(clock, ALERT_PULSE_TICKS)) / 32;
    draw_ring(canvas, rect_of(flag.area).center(), radius, DANGER);

    let house = rect_of(flag.house);
    Sign::Alert.draw(canvas, (house.center().0, house.y - 16));
}
