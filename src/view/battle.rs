//! Everything in a tank game that moves, from the ground up.

use super::art::palette::{self, DANGER, FLAME, FROST, GOLD, INK, PAPER};
use super::art::tank::Model;
use super::art::{Sprites, badge, flag, pulse};
use super::effects::Effects;
use super::{FIELD, rect_of, terrain};
use crate::gfx::{Canvas, Color, Font, Rect, Style};
use crate::rules::{Rules, seconds};
use crate::sim::{Battle, Pickup, Round, Shell, Tank, Team, Warning, WarningKind, px, to_px};

/// Slower than three times a second.
const BLINK_TICKS: u32 = 26;
const TRAIL_PX: i32 = 22;

pub fn draw(
    canvas: &mut Canvas,
    sprites: &Sprites,
    battle: &Battle,
    effects: &Effects,
    clock: u32,
) {
    terrain::draw_shimmer(canvas, battle, clock);
    effects.draw_marks(canvas, battle);
    if let Some(standing) = battle.flag() {
        flag::draw(canvas, rect_of(standing.area), standing.fallen, clock);
        if (1..seconds(3)).contains(&standing.fortified_ticks) {
            canvas.outline(
                rect_of(standing.house).inset(-1, -1),
                GOLD.faded(pulse(clock, BLINK_TICKS)),
            );
        }
    }
    let draw_tanks = |canvas: &mut Canvas, bosses: bool| {
        let entered = battle.tanks.iter().filter(|tank| tank.entering_ticks == 0);
        for tank in entered.filter(|tank| tank.crew.is_boss() == bosses) {
            draw_tank(canvas, sprites, tank, battle.freeze_ticks, clock);
        }
    };
    draw_tanks(canvas, false);
    let shells = battle.shells.iter().map(|shell| draw_shell(canvas, shell));
    let mut covered: arrayvec::ArrayVec<Rect, 64> = shells.collect();
    covered.extend(battle.tanks.iter().map(|tank| rect_of(tank.area).inset(-14, -14)));
    covered.into_iter().for_each(|rect| terrain::draw_bushes(canvas, battle, rect));
    terrain::draw_breeze(canvas, battle, clock);
    // A boss stands taller than the bushes.
    draw_tanks(canvas, true);

    battle.pickups.iter().for_each(|pickup| draw_pickup(canvas, sprites, pickup, clock));
    battle.warnings.iter().for_each(|warning| draw_warning(canvas, warning, clock));
    for tank in &battle.tanks {
        let center = rect_of(tank.area).center();
        if tank.entering_ticks > 0 {
            draw_sparkle(canvas, rect_of(tank.area), tank.entering_ticks);
        } else if let Some(player) =
            tank.crew.player().filter(|_| !battle.has_rivals() && battle.is_hidden(tank.area))
        {
            // Partners may see where they are; rivals may not.
            canvas.ring(center, 5, palette::player(player));
        }
    }
    if let Some(flag) =
        battle.flag().filter(|_| battle.warnings.iter().any(|w| w.kind == WarningKind::AimAtFlag))
    {
        let (house, glow) = (rect_of(flag.house), pulse(clock, 30));
        canvas.ring(rect_of(flag.area).center(), 28 + i32::from(glow) / 32, DANGER);
        draw_alert(canvas, (house.center().0, house.y - 12));
    }
    if let Some(round) = battle.round().filter(|round| round.closed > 0) {
        draw_closing(canvas, round, clock);
    }
}

fn draw_tank(canvas: &mut Canvas, sprites: &Sprites, tank: &Tank, freeze_ticks: u16, clock: u32) {
    let (rect, is_frozen) = (
        rect_of(tank.area),
        freeze_ticks > 0 && tank.crew.kind().is_some() && !tank.crew.is_boss(),
    );
    if tank.marked {
        canvas.glow(rect.center(), rect.w / 2 + 14, GOLD.faded(130 + pulse(clock, 50) / 3));
    }
    sprites.tank(canvas, Model::of(tank), rect.corner());
    if tank.marked {
        let star = Rect::around((rect.right() - 2, rect.y + 1), 12, 12);
        canvas.label("★", star, Style::new(Font::Body, GOLD).centered().shadowed());
    }
    if is_frozen {
        let thaw = if freeze_ticks < seconds(2) { pulse(clock, BLINK_TICKS) / 3 } else { 0 };
        canvas.rounded_rect(rect.inset(-1, -1), 3, FROST.faded(130 - thaw));
        canvas.outline(rect.inset(1, 1), PAPER.faded(150));
    }
    if tank.shield_ticks > 0 {
        let (radius, fade) =
            (rect.w * 3 / 4 + 2, (u32::from(tank.shield_ticks) * 8).min(255) as u8);
        canvas.disc(rect.center(), radius, FROST.faded(40).faded(fade));
        canvas.ring(rect.center(), radius, FROST.faded(fade));
        orbit(canvas, rect.center(), (radius - 1, radius - 1), clock, Color::WHITE.faded(fade));
    }
    if tank.dazed {
        orbit(canvas, (rect.center().0, rect.y + 4), (rect.w / 3, 5), clock, GOLD);
    }
}

fn orbit(
    canvas: &mut Canvas,
    (x, y): (i32, i32),
    (across, down): (i32, i32),
    clock: u32,
    color: Color,
) {
    for third in 0..3 {
        let angle = ((clock % 60) as f32 / 60.0 + third as f32 / 3.0) * std::f32::consts::TAU;
        let (dx, dy) = (angle.cos() * across as f32, angle.sin() * down as f32);
        canvas.disc((x + dx.round() as i32, y + dy.round() as i32), 2, color);
    }
}

fn draw_sparkle(canvas: &mut Canvas, rect: Rect, ticks_left: u16) {
    let left = i32::from(ticks_left.min(Rules::ENTER_TICKS)) * 255 / i32::from(Rules::ENTER_TICKS);
    let (center, reach) = (rect.center(), 3 + rect.w * i32::from(pulse(left as u32, 300)) / 400);
    canvas.glow(center, rect.w.min(60), PAPER.faded(120));
    canvas.ring(center, rect.w / 2 + left / 24, FROST.faded((255 - left) as u8));
    for (length, thickness) in [(reach, 0), (reach / 2, 1), (reach / 5, 2)] {
        canvas.rect(Rect::around(center, 2 * length + 1, 2 * thickness + 1), Color::WHITE);
        canvas.rect(Rect::around(center, 2 * thickness + 1, 2 * length + 1), Color::WHITE);
    }
}

/// Returns what it drew over.
fn draw_shell(canvas: &mut Canvas, shell: &Shell) -> Rect {
    let color = shell.crew.player().map_or(DANGER.mix(FLAME, 110), palette::player);
    let (rect, length) = (rect_of(shell.area), px(TRAIL_PX).min(shell.flown));
    let core = shell.area.grown(-shell.area.size[0] / 4);
    for (part, alpha) in [(3, 45), (2, 60), (1, 90)] {
        canvas
            .rect(rect_of(core.swept(shell.dir.opposite(), length * part / 3)), color.faded(alpha));
    }
    canvas.glow(rect.center(), rect.w + 4, color.faded(190));
    // Ours are round and theirs are square.
    let radius = if shell.team == Team::One { rect.w / 2 } else { 1 };
    canvas.rounded_rect(rect, radius, color.lighter(70));
    canvas.rect(rect_of(core), Color::WHITE);
    rect_of(shell.area.swept(shell.dir.opposite(), length)).inset(-rect.w - 2, -rect.w - 2)
}

fn draw_pickup(canvas: &mut Canvas, sprites: &Sprites, pickup: &Pickup, clock: u32) {
    let (rect, is_leaving) =
        (rect_of(pickup.area), pickup.ticks_left.is_some_and(|ticks| ticks < 100));
    let alpha = if is_leaving && clock % BLINK_TICKS < BLINK_TICKS / 2 { 80 } else { 255 };
    canvas.glow(
        rect.center(),
        rect.w + 6,
        badge::color(pickup.kind).lighter(60).faded(110 + pulse(clock, 70) / 3),
    );
    sprites.badge(canvas, pickup.kind, rect, alpha);
}

fn draw_warning(canvas: &mut Canvas, warning: &Warning, clock: u32) {
    let rect = rect_of(warning.area);
    let due = 255 - i32::from(warning.ticks_left) * 255 / i32::from(warning.ticks);
    let (axis, sign) = (warning.dir.axis(), warning.dir.sign());
    let marching = |pitch: i32| {
        let (length, offset) = ([rect.w, rect.h][axis], (clock / 2 % pitch as u32) as i32 * sign);
        (offset - pitch..length + pitch).step_by(pitch as usize).map(move |along| match axis {
            0 => (rect.x + along, rect.center().1),
            _ => (rect.center().0, rect.y + along),
        })
    };
    match warning.kind {
        WarningKind::Aim | WarningKind::AimAtFlag => canvas.clipped(rect, |canvas| {
            canvas.rect(rect, DANGER.faded((due / 4) as u8));
            let (w, h) = if axis == 0 { (6, 2) } else { (2, 6) };
            marching(10).for_each(|at| {
                canvas.rect(Rect::around(at, w, h), DANGER.lighter((due / 2) as u8))
            });
        }),
        WarningKind::Lane => canvas.clipped(rect, |canvas| {
            canvas.rect(rect, DANGER.faded((35 + due / 4) as u8));
            canvas.outline(rect, DANGER);
            let arrow = ["↑", "→", "↓", "←"][warning.dir as usize];
            let style = Style::new(Font::Heading, PAPER.faded(170)).centered();
            marching(40).for_each(|at| canvas.label(arrow, Rect::around(at, 24, 24), style));
        }),
        WarningKind::Blast => {
            let (center, radius) = (rect.center(), rect.w / 2);
            canvas.disc(center, radius, DANGER.faded(45));
            canvas.disc(center, radius * due / 255, DANGER.faded(90));
            canvas.ring(center, radius, DANGER);
            [(13, 1), (1, 13)]
                .into_iter()
                .for_each(|(w, h)| canvas.rect(Rect::around(center, w, h), PAPER));
        }
    }
}

fn draw_alert(canvas: &mut Canvas, center: (i32, i32)) {
    canvas.disc(center, 10, PAPER);
    canvas.disc(center, 9, DANGER.darker(40));
    canvas.label(
        "!",
        Rect::around(center, 18, 18),
        Style::new(Font::Body, Color::WHITE).centered(),
    );
}

fn draw_closing(canvas: &mut Canvas, round: &Round, clock: u32) {
    let closed = to_px(round.closed).min(FIELD.w / 2);
    let safe = FIELD.inset(closed, closed);
    for far in [0, FIELD.w - closed] {
        for band in [Rect::new(0, far, FIELD.w, closed), Rect::new(far, safe.y, closed, safe.h)] {
            canvas.rect(band, DANGER.darker(90).faded(150));
        }
    }
    for (inset, color) in [(-2, INK), (-1, DANGER), (0, DANGER.lighter(pulse(clock, 40) / 2))] {
        canvas.outline(safe.inset(inset, inset), color);
    }
}
