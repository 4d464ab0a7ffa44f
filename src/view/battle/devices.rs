//! Devices and broken ice on the field, and the line that a shell would take round corners.

use crate::gfx::{Canvas, Color, Rect};
use crate::map::{CellRect, CellSet};
use crate::rules::{DeviceKind, FixtureKind, RuleSet};
use crate::sim::tanks::{relays, sight};
use crate::sim::{Battle, Dir, Fixture, Tank, px};
use crate::view::art::devices::{Picture, Tile, draw_sight_dot};
use crate::view::art::palette::GOLD;
use crate::view::art::scatter;
use crate::view::rect_of;
use crate::view::terrain::cell_rect;

const DEEP_WATER: Color = Color::hex(0x123a78);
const UNDER_EDGE: Color = Color::hex(0x0b1f4a);
const BROKEN_EDGE: Color = Color::hex(0xf2fbff);
const DOT_PITCH_PX: i32 = 14;

fn pictures(battle: &Battle) -> impl Iterator<Item = (&Fixture, Picture)> + Clone {
    battle.fixtures.iter().filter_map(|fixture| {
        let FixtureKind::Device(kind) = fixture.kind else { return None };
        let Fixture { dir, link, is_on, .. } = *fixture;
        Some((fixture, Picture { kind, rect: rect_of(fixture.area), dir, link, is_on }))
    })
}

/// Belts lie lowest, and what is solid stands highest.
pub fn draw(canvas: &mut Canvas, battle: &Battle, clock: u32) {
    draw_broken_ice(canvas, battle);
    let height = |fixture: &Fixture| match fixture.kind {
        FixtureKind::Device(DeviceKind::Belt) => 0,
        _ if fixture.is_solid() => 2,
        _ => 1,
    };
    for level in 0..=2 {
        for (_, picture) in pictures(battle).filter(|(fixture, _)| height(fixture) == level) {
            picture.draw(canvas, clock);
        }
    }
}

fn draw_broken_ice(canvas: &mut Canvas, battle: &Battle) {
    let cracked = battle.grid.cracked();
    for cell @ (x, y) in cracked.iter() {
        canvas.clipped(cell_rect(cell), |canvas| {
            let shape = scatter(x / 2, y / 2) as usize % Dir::ALL.len();
            Tile::Crack.draw(canvas, shape, cell_rect((x - x % 2, y - y % 2)).corner());
        });
    }
    let mut holes: CellSet = *battle.grid.holes();
    // The ground under a drawbridge is painted as water already.
    for bridge in battle.fixtures_of(FixtureKind::Device(DeviceKind::Drawbridge)) {
        holes.remove_rect(&bridge.area.cells());
    }
    for cell @ (x, y) in holes.iter() {
        let rect = cell_rect(cell);
        let random = scatter(x, y);
        canvas.rect(rect, DEEP_WATER);
        if !holes.contains((x, y - 1)) {
            canvas.rect(Rect { h: 6, ..rect }, UNDER_EDGE);
        }
        if random.is_multiple_of(5) && holes.all_in(&CellRect::square(cell, 1).grown(1)) {
            canvas.rect(rect.part(2, 5, 6, 3), UNDER_EDGE);
            canvas.rect(rect.part(2, 3, 6, 3), BROKEN_EDGE);
        }
        for dir in Dir::ALL {
            let (dx, dy) = dir.step();
            if !holes.contains((x + dx, y + dy)) {
                draw_jagged_edge(canvas, rect, dir, random);
            }
        }
    }
}

fn draw_jagged_edge(canvas: &mut Canvas, cell: Rect, side: Dir, random: u32) {
    for (along, bits) in [(0, random), (5, random >> 3)] {
        let depth = 1 + (bits % 3) as i32;
        let tooth = match side {
            Dir::Up => cell.part(along, 0, 5, depth),
            Dir::Down => cell.part(along, cell.h - depth, 5, depth),
            Dir::Left => cell.part(0, along, depth, 5),
            Dir::Right => cell.part(cell.w - depth, along, depth, 5),
        };
        canvas.rect(tooth, BROKEN_EDGE);
    }
}

/// What hangs over the tanks, and how long switches and gates have to go.
pub fn draw_overhead(canvas: &mut Canvas, battle: &Battle) {
    for (fixture, picture) in pictures(battle) {
        let timer = fixture.timer.map(|timer| (timer.ticks_left, timer.ticks));
        match (picture.kind, timer) {
            (DeviceKind::Crusher, _) => picture.draw_head(canvas, picture.is_on),
            (DeviceKind::Portcullis | DeviceKind::Drawbridge, _) => {
                picture.draw_corner_links(canvas)
            }
            (DeviceKind::Switch | DeviceKind::Gate, Some((left, ticks))) => {
                let percent = (100 * u32::from(left) / u32::from(ticks)) as u8;
                let owner = Rect::around(picture.rect.center(), 32, 26);
                super::things::draw_gauge(canvas, owner, percent, 100, GOLD);
            }
            _ => {}
        }
    }
}

/// Nothing, unless the tank's shell would meet a mirror or a teleporter.
pub fn draw_line_of_fire(canvas: &mut Canvas, battle: &Battle, tank: &Tank) {
    let shell = sight::muzzle(RuleSet::Campaign.rules(), tank.area, tank.dir);
    let line = relays::line_of_fire(&battle.grid, shell, tank.dir, battle.fixtures.iter());
    if line.len() < 2 {
        return;
    }
    for leg in line {
        for distance in (px(DOT_PITCH_PX)..leg.length).step_by(px(DOT_PITCH_PX) as usize) {
            draw_sight_dot(canvas, rect_of(leg.start.moved(leg.dir, distance)).center());
        }
    }
}
