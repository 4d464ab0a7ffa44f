//! Fixtures, scrap and fire, and the small gauges that go with them.

use super::BLINK_TICKS;
use crate::gfx::{Canvas, Color, Rect};
use crate::map::CellRect;
use crate::rules::{FixtureKind, TICKS_PER_SECOND};
use crate::sim::{Battle, ConvoyState, Escort, Fixture, ObjectiveState, Scrap, Tank};
use crate::view::art::palette::{DANGER, FROST, GOLD, INK, PAPER};
use crate::view::art::sign::{Fire, Sign, draw_ring};
use crate::view::art::things::{FACTORY_DAMAGE_LEVELS, Thing};
use crate::view::art::{pulse, scatter};
use crate::view::effects::words;
use crate::view::terrain::cell_rect;
use crate::view::{Line, rect_of};

/// Over its last ticks a wreck loses this much alpha in each.
const WRECK_FADE_SPEED: u16 = 12;
const SCRAP_LEAVING_TICKS: u16 = 110;
const SCRAP_GLINT_TICKS: u16 = 50;
const SCRAP_SPIN_TICKS: u16 = 12;
const GLOW_TICKS: u32 = 70;
const SHUT_CRATE_ALPHA: u8 = 150;
/// Its outline shows over a tank that drives over it.
const CONVOY_GREEN: Color = Color::hex(0xaadb5c);
const FRIENDLY: Color = Color::hex(0x35c4ff);
const OPEN_EXIT: Color = Color::hex(0x5cffe0);
const GAUGE_PX: i32 = 3;

/// What tanks drive over.
pub fn draw_flat(canvas: &mut Canvas, battle: &Battle, clock: u32) {
    if let ObjectiveState::Escort(escort) = battle.objective
        && escort.reached < escort.stops
    {
        for convoy in battle.fixtures_of(FixtureKind::Convoy) {
            draw_way(canvas, rect_of(convoy.area).center(), rect_of(escort.next).center());
        }
        draw_next_stop(canvas, escort, clock);
    }
    for fixture in &battle.fixtures {
        let center = rect_of(fixture.area).center();
        let is_ready = fixture.timer.is_none();
        match fixture.kind {
            FixtureKind::Mine => Thing::Mine { is_armed: is_ready }.draw(canvas, center),
            FixtureKind::Exit => Thing::Exit { is_open: is_ready }.draw(canvas, center),
            _ => {}
        }
    }
}

/// Dots that go across, and then up or down. They are counted from the stop, so they keep still.
fn draw_way(canvas: &mut Canvas, convoy: (i32, i32), stop: (i32, i32)) {
    const DOT_PITCH_PX: i32 = 20;
    let (dx, dy) = (convoy.0 - stop.0, convoy.1 - stop.1);
    for dot in 1..=(dx.abs() + dy.abs()) / DOT_PITCH_PX {
        let distance = dot * DOT_PITCH_PX;
        let down = distance.min(dy.abs());
        let at = (stop.0 + dx.signum() * (distance - down), stop.1 + dy.signum() * down);
        canvas.disc(at, 3, INK.faded(150));
        canvas.disc(at, 2, FROST);
    }
}

fn draw_next_stop(canvas: &mut Canvas, escort: Escort, clock: u32) {
    let center = rect_of(escort.next).center();
    let is_goal = escort.reached + 1 == escort.stops;
    if is_goal {
        Thing::Exit { is_open: true }.draw(canvas, center);
    } else {
        draw_ring(canvas, center, 15 + i32::from(pulse(clock, GLOW_TICKS)) / 64, FRIENDLY);
        words::draw_outlined(canvas, &Line::of(escort.reached + 1), center, PAPER);
    }
}

/// What stands as high as a tank.
pub fn draw_standing(canvas: &mut Canvas, battle: &Battle, clock: u32) {
    for hull in battle.tanks.iter().filter_map(Tank::hull) {
        Thing::Hull.draw(canvas, rect_of(hull).center());
    }
    for fixture in &battle.fixtures {
        let rect = rect_of(fixture.area);
        let center = rect.center();
        match fixture.kind {
            FixtureKind::Wreck => draw_wreck(canvas, fixture, clock),
            FixtureKind::Factory => draw_factory(canvas, fixture, clock),
            FixtureKind::Convoy => picture_of_convoy(fixture).draw(canvas, center),
            _ => {}
        }
    }
}

fn picture_of_convoy(convoy: &Fixture) -> Thing {
    let is_damaged = 2 * u16::from(convoy.hits_left) <= convoy.hits.into();
    Thing::Convoy { dir: convoy.dir, is_damaged }
}

fn draw_wreck(canvas: &mut Canvas, wreck: &Fixture, clock: u32) {
    let rect = rect_of(wreck.area);
    let ticks_left = wreck.timer.map_or(u16::MAX, |timer| timer.ticks_left);
    let alpha = ticks_left.saturating_mul(WRECK_FADE_SPEED).min(255) as u8;
    Thing::Wreck { size_px: rect.w, dir: wreck.dir }.draw_faded(canvas, rect.center(), alpha);
    if alpha == u8::MAX {
        let fire = if wreck.speed > 0 { Fire::Large } else { Fire::Small };
        fire.draw(canvas, rect.moved(0, -2).center(), clock);
    }
}

fn draw_factory(canvas: &mut Canvas, factory: &Fixture, clock: u32) {
    let (x, y) = rect_of(factory.area).center();
    let hits_taken = u32::from(factory.hits - factory.hits_left);
    let damage = (hits_taken * u32::from(FACTORY_DAMAGE_LEVELS) / u32::from(factory.hits)) as u8;
    Thing::Factory { damage }.draw(canvas, (x, y));
    if damage > 0 {
        Fire::Small.draw(canvas, (x - 14, y - 2), clock);
    }
    if damage > 1 {
        Fire::Large.draw(canvas, (x + 14, y), clock + 8);
    }
}

/// What no bush may hide.
pub fn draw_above_foliage(canvas: &mut Canvas, battle: &Battle, clock: u32) {
    for fixture in &battle.fixtures {
        let center = rect_of(fixture.area).center();
        match fixture.kind {
            FixtureKind::Trap => {
                Thing::Trap { is_lit: fixture.timer.is_some() }.draw(canvas, center)
            }
            FixtureKind::Barrel => draw_barrel(canvas, fixture, clock),
            FixtureKind::Convoy if battle.tanks.iter().any(|t| t.area.overlaps(fixture.area)) => {
                let rect = rect_of(fixture.area).inset(-2, -2);
                canvas.outline(rect.inset(-1, -1), INK);
                canvas.outline(rect, CONVOY_GREEN);
                canvas.outline(rect.inset(1, 1), CONVOY_GREEN);
            }
            FixtureKind::Crate(special) if fixture.timer.is_some() => {
                Thing::Crate(special).draw_faded(canvas, center, SHUT_CRATE_ALPHA);
            }
            FixtureKind::Crate(special) => {
                canvas.glow(center, 26, FROST.faded(130 + pulse(clock, GLOW_TICKS) / 3));
                Thing::Crate(special).draw(canvas, center);
            }
            _ => {}
        }
    }
    draw_fire(canvas, battle, clock);
    for piece in &battle.scrap {
        draw_scrap(canvas, piece, clock);
    }
}

fn draw_barrel(canvas: &mut Canvas, barrel: &Fixture, clock: u32) {
    let rect = rect_of(barrel.area);
    let is_lit = barrel.timer.is_some();
    Thing::Barrel { is_lit }.draw(canvas, rect.center());
    if is_lit {
        Fire::Small.draw(canvas, (rect.center().0, rect.y + 3), clock);
    }
}

/// One flame stands for several cells. It is highest where the fire is all round it.
fn draw_fire(canvas: &mut Canvas, battle: &Battle, clock: u32) {
    let fire = &battle.fire;
    for (x, y) in fire.smouldering.iter() {
        let random = scatter(x, y);
        let rise = ((clock / 2 + random) % 12) as i32;
        let ember = cell_rect((x, y)).part((random >> 8) as i32 % 8, 8 - rise, 2, 2);
        canvas.disc(cell_rect((x, y)).center(), 7, DANGER.darker(70).faded(110));
        canvas.rect(ember, if rise < 6 { PAPER } else { GOLD });
        if random.is_multiple_of(5) {
            Fire::Small.draw(canvas, cell_rect((x, y)).center(), clock + random);
        }
    }
    for (x, y) in fire.blazing.iter() {
        let is_alone = !fire.blazing.contains((x - 1, y)) && !fire.blazing.contains((x + 1, y));
        if (x + 2 * y) % 4 != 0 && !is_alone {
            continue;
        }
        let random = scatter(x, y);
        let is_deep = fire.blazing.all_in(&CellRect::square((x, y), 1).grown(1));
        let flame = if is_deep { Fire::Huge } else { Fire::Large };
        let foot = cell_rect((x, y)).moved(random as i32 % 7 - 3, 4).center();
        flame.draw(canvas, foot, clock + random);
    }
}

fn draw_scrap(canvas: &mut Canvas, piece: &Scrap, clock: u32) {
    let rect = rect_of(piece.area);
    let is_dimmed = piece.ticks_left < SCRAP_LEAVING_TICKS && clock % BLINK_TICKS < BLINK_TICKS / 2;
    // The gear and the nut take turns, so that it seems to spin.
    let shape = usize::from(piece.ticks_left / SCRAP_SPIN_TICKS % 2);
    canvas.glow(rect.center(), 12, GOLD.faded(110));
    Thing::Scrap { shape }.draw_faded(canvas, rect.center(), if is_dimmed { 90 } else { 255 });
    if piece.ticks_left % SCRAP_GLINT_TICKS < SCRAP_SPIN_TICKS {
        Sign::Glint.draw(canvas, (rect.right() + 1, rect.y - 1));
    }
}

/// How the objective's own things are doing.
pub fn draw_gauges(canvas: &mut Canvas, battle: &Battle, clock: u32) {
    if let Some(flag) = battle.flag()
        && (1..flag.hits).contains(&flag.hits_left)
    {
        draw_gauge(canvas, rect_of(flag.area), flag.hits_left, flag.hits, FRIENDLY);
    }
    for fixture in &battle.fixtures {
        let rect = rect_of(fixture.area);
        match (fixture.kind, battle.objective) {
            (FixtureKind::Factory, _) => {
                draw_gauge(canvas, rect.moved(0, -4), fixture.hits_left, fixture.hits, DANGER);
            }
            (FixtureKind::Convoy, ObjectiveState::Escort(escort)) => {
                draw_gauge(canvas, rect.moved(0, -3), fixture.hits_left, fixture.hits, FRIENDLY);
                draw_convoy_state(canvas, fixture, escort.state, clock);
            }
            (FixtureKind::Exit, _) => draw_exit_state(canvas, fixture, clock),
            _ => {}
        }
    }
}

fn draw_convoy_state(canvas: &mut Canvas, convoy: &Fixture, state: ConvoyState, clock: u32) {
    let rect = rect_of(convoy.area);
    match state {
        ConvoyState::Rolling => {}
        ConvoyState::Alone => {
            let alpha = 110 + pulse(clock, GLOW_TICKS) / 2;
            draw_ring(canvas, rect.center(), rect.w / 2 + Escort::NEAR_PX, FRIENDLY.faded(alpha));
        }
        ConvoyState::Blocked => {
            Sign::Alert.draw(canvas, rect_of(convoy.area.ahead(convoy.dir, 0)).center());
        }
        ConvoyState::Loading { percent } => {
            draw_gauge(canvas, rect.moved(0, rect.h + 7), percent, 100, GOLD);
        }
    }
}

fn draw_exit_state(canvas: &mut Canvas, exit: &Fixture, clock: u32) {
    const RIPPLE_TICKS: u32 = 45;
    let center = rect_of(exit.area).center();
    match exit.timer {
        Some(timer) => {
            let seconds = u32::from(timer.ticks_left).div_ceil(TICKS_PER_SECOND);
            words::draw_outlined(canvas, &Line::of(seconds), center, PAPER);
        }
        None => {
            // It closes in on the exit, and so points the way from afar.
            let distance = (RIPPLE_TICKS - clock % RIPPLE_TICKS) as i32;
            draw_ring(canvas, center, 24 + distance, OPEN_EXIT.faded(255 - 4 * distance as u8));
        }
    }
}

/// A bar along the top of `owner`.
pub fn draw_gauge(canvas: &mut Canvas, owner: Rect, value: u8, total: u8, color: Color) {
    let bar = owner.part(4, -GAUGE_PX - 1, owner.w - 8, GAUGE_PX).kept_inside(crate::view::FIELD);
    let filled = Rect { w: bar.w * i32::from(value.min(total)) / i32::from(total), ..bar };
    canvas.rect(bar.inset(-1, -1), INK);
    canvas.rect(filled, color);
    canvas.rect(Rect { h: 1, ..filled }, color.lighter(130));
}
