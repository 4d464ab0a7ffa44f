//! Devices and broken ice on the field, and the line that a shell would take round corners.

use crate::gfx::{Canvas, Color, Rect};
use crate::map::CellSet;
use crate::rules::{DeviceKind, FixtureKind, RuleSet};
use crate::sim::tanks::{relays, sight};
use crate::sim::{Battle, Dir, Fixture, Tank, px};
use crate::view::art::devices::{Picture, Tile, draw_sight_dot};
use crate::view::art::palette::GOLD;
use crate::view::art::{pulse, scatter};
use crate::view::rect_of;
use crate::view::terrain::cell_rect;

const DEEP_WATER: Color = Color::hex(0x123a78);
const SHALLOWS: Color = Color::hex(0x1b529c);
const ICE_WALL: Color = Color::hex(0x7cb8e8);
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
    draw_broken_ice(canvas, battle, clock);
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

fn draw_broken_ice(canvas: &mut Canvas, battle: &Battle, clock: u32) {
    let cracked = battle.grid.cracked();
    if cracked.is_empty() && battle.grid.holes().is_empty() {
        return;
    }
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
    draw_holes(canvas, &holes, clock);
}

/// Discs of uneven size give them a broken rim, and a wall of ice on the far side.
fn draw_holes(canvas: &mut Canvas, holes: &CellSet, clock: u32) {
    const RIPPLE_TICKS: u32 = 80;
    let shore = *holes & (CellSet::ALL - *holes).with_neighbours();
    let deep = *holes - shore.with_neighbours();
    for (color, radius, lowered_px) in [(BROKEN_EDGE, 9, 0), (ICE_WALL, 7, 0), (SHALLOWS, 6, 3)] {
        for cell @ (x, y) in shore.iter() {
            let bulge = (scatter(x, y) % 3) as i32 - 1;
            canvas.disc(cell_rect(cell).moved(0, lowered_px / 2).center(), radius + bulge, color);
        }
    }
    for cell in (*holes - shore).iter() {
        canvas.rect(cell_rect(cell).inset(-1, -1), SHALLOWS);
    }
    for cell in deep.iter() {
        canvas.disc(cell_rect(cell).center(), 10, DEEP_WATER);
    }
    for cell @ (x, y) in (*holes - shore).iter() {
        let random = scatter(x, y);
        let (x, y) = cell_rect(cell).center();
        let sway = i32::from(pulse(clock.wrapping_add(random), RIPPLE_TICKS)) / 64;
        match random % 9 {
            0 => {
                canvas.disc((x, y + 2), 4, ICE_WALL);
                canvas.disc((x, y + sway / 2), 4, BROKEN_EDGE);
            }
            1 | 2 => canvas.rect(Rect::new(x - 5 + sway, y, 6, 1), ICE_WALL),
            _ => {}
        }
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
