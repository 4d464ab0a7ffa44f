//! A beacon's beam, and what is lit at night.

use crate::gfx::{Canvas, Color, Rect};
use crate::rules::{DeviceKind, FixtureKind};
use crate::sim::tanks::Beam;
use crate::sim::{Battle, Fixture, Tank, px};
use crate::view::{FIELD, rect_of};

const BEAM: Color = Color::hex(0xfff0a8);
/// The beam is three wedges, one within another.
const WEDGE_WIDTHS: [f32; 3] = [1.0, 0.8, 0.45];
const WEDGE_ALPHA: u8 = 38;
/// A player's lamps show the enemies that are this near.
const LAMPLIGHT_PX: i32 = 110;

fn beacons(battle: &Battle) -> impl Iterator<Item = &Fixture> {
    battle.fixtures_of(FixtureKind::Device(DeviceKind::Beacon))
}

/// Whether it is to be seen only as a shape with headlamps.
pub fn is_in_the_dark(battle: &Battle, enemy: &Tank) -> bool {
    let is_near = |tank: &Tank| {
        tank.crew.is_player() && enemy.area.touches_disc(tank.area.grown(px(LAMPLIGHT_PX)))
    };
    let is_lit = enemy.dazed
        || enemy.is_aiming
        || battle.tanks.iter().any(is_near)
        || battle.fire.blazing.any_in(&enemy.area.cells().grown(4));
    battle.scenery.is_night && !enemy.crew.is_boss() && !is_lit
}

pub fn draw_beams(canvas: &mut Canvas, battle: &Battle) {
    for beacon in beacons(battle) {
        let source = rect_of(beacon.area).center();
        let heading = Beam::of(beacon).heading.map(|part| part as f32);
        for width in WEDGE_WIDTHS {
            draw_wedge(canvas, source, heading, width / Beam::SLIMNESS as f32);
        }
    }
}

/// Row by row: each of its two edges cuts off one end of a row, or all or none of it.
fn draw_wedge(canvas: &mut Canvas, source: (i32, i32), [right, down]: [f32; 2], spread: f32) {
    for y in 0..FIELD.h {
        let dy = (y - source.1) as f32 + 0.5;
        let mut first = -FIELD.w as f32;
        let mut last = FIELD.w as f32;
        for side in [-1.0, 1.0] {
            // Inside this edge, `slope * dx + rest` is above zero.
            let slope = spread * right - side * down;
            let rest = (spread * down + side * right) * dy;
            if slope > 0.0 {
                first = first.max(-rest / slope);
            } else {
                last = last.min(rest / slope.abs().max(f32::EPSILON));
            }
        }
        if first < last {
            let row = Rect::new(source.0 + first as i32, y, last as i32 - first as i32, 1);
            canvas.rect(row, BEAM.faded(WEDGE_ALPHA));
        }
    }
}
