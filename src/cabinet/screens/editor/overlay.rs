//! What the editor draws over the map: guides, markers, problems and the cursor.

use super::document::Document;
use super::painting::Painter;
use crate::cabinet::screens::prelude::*;
use crate::map::{Map, Marker, Mirror, Problem};
use crate::rules::{FixtureKind, Spot, TILE_PX};
use crate::sim::{Area, Player};
use crate::view::art::devices::Picture;
use crate::view::art::{Sprites, pulse};
use crate::view::terrain::draw_prop;
use crate::view::{FIELD, player_name, rect_of};

const PULSE_TICKS: u32 = 50;

/// Where a tank enters, or the convoy stops.
pub struct Berth {
    pub rect: Rect,
    pub label: Line,
    pub color: Color,
}

pub fn square(spot: Spot, size_px: i32) -> Rect {
    rect_of(Area::square(spot, size_px))
}

/// The enemies' entries, the convoy's stops, and the players' starts.
pub fn berths(map: &Map) -> impl Iterator<Item = Berth> {
    let size_px = map.rules().berth_px;
    let entry = move |(number, &spot)| Berth {
        rect: square(spot, size_px),
        label: Line::of(format_args!("▼{number}")),
        color: palette::FLAME,
    };
    let stop = |(number, &spot)| Berth {
        rect: square(spot, FixtureKind::Convoy.size_px()),
        label: Line::of(number),
        color: palette::FROST,
    };
    let start = move |(player, &spot)| Berth {
        rect: square(spot, size_px),
        label: Line::of(player_name(player)),
        color: palette::Livery::of(map.theme()).color(player).lighter(150),
    };
    let entries = (1..).zip(map.spawns()).map(entry);
    let stops = (0..).zip(&map.things.route).skip(1).map(stop);
    let starts = Player::ALL.into_iter().zip(map.starts()).map(start);
    entries.chain(stops).chain(starts)
}

pub fn draw(
    canvas: &mut Canvas,
    document: &Document,
    painter: &Painter,
    sprites: &Sprites,
    clock: u32,
) {
    let glow = pulse(clock, PULSE_TICKS);
    draw_tile_corners(canvas);
    draw_mirror_axes(canvas, painter.mirror);
    for Berth { rect, label, color } in berths(document.map()) {
        canvas.rect(rect, palette::INK.faded(70));
        canvas.outline(rect, palette::INK);
        canvas.outline(rect.inset(1, 1), color);
        canvas.outline(rect.inset(2, 2), palette::INK);
        Lettering::PLAIN.colored(color).draw(canvas, &label, rect.inset(-4, 0));
    }
    for problem in document.problems() {
        draw_problem(canvas, problem, glow);
    }
    for device in document.map().things.devices.iter().filter(|device| device.phase > 0) {
        let rect = rect_of(Area::of_cells(&device.cells()));
        // The scene has those of the first phase.
        if device.phase > 1 && device.phase == painter.device.phase {
            Picture { dir: device.dir, link: device.link, ..Picture::sample(device.kind, rect) }
                .draw(canvas, clock);
        }
        canvas.outline(rect, palette::FROST);
        Lettering::PLAIN.colored(palette::FROST).draw(canvas, &Line::of(device.phase), rect);
    }
    if let Some(marker @ Marker::Device(_)) = painter.marker() {
        let map = document.map();
        super::icons::draw_marker(canvas, sprites, marker, painter.cursor_rect(map), map);
    }
    if let Some(prop) = painter.prop() {
        draw_prop(canvas, &prop);
    }
    draw_cursor(canvas, painter.cursor_rect(document.map()), glow);
}

fn draw_tile_corners(canvas: &mut Canvas) {
    for x in (TILE_PX..FIELD.w).step_by(TILE_PX as usize) {
        for y in (TILE_PX..FIELD.h).step_by(TILE_PX as usize) {
            canvas.rect(Rect::around((x, y), 2, 2), palette::PAPER.faded(70));
        }
    }
}

fn draw_mirror_axes(canvas: &mut Canvas, mirror: Mirror) {
    const VERTICAL: Rect = Rect::around(FIELD.center(), 2, FIELD.h);
    const HORIZONTAL: Rect = Rect::around(FIELD.center(), FIELD.w, 2);
    let axes: &[Rect] = match mirror {
        Mirror::Off => &[],
        Mirror::LeftRight => &[VERTICAL],
        Mirror::FourWay => &[VERTICAL, HORIZONTAL],
    };
    for &axis in axes {
        canvas.rect(axis, palette::FROST.faded(110));
    }
}

fn draw_problem(canvas: &mut Canvas, problem: &Problem, glow: u8) {
    let Some((spot, size_px)) = problem.place else { return };
    let color = if problem.fault.is_warning() { palette::GOLD } else { palette::DANGER };
    let rect = square(spot, size_px).kept_inside(FIELD);
    canvas.rect(rect, color.faded(70 + glow / 3));
    canvas.outline(rect.inset(-1, -1), color);
    Lettering::LARGE.colored(palette::PAPER).draw(canvas, "!", rect.inset(-4, 0));
}

fn draw_cursor(canvas: &mut Canvas, cursor: Rect, glow: u8) {
    let color = palette::GOLD.lighter(glow);
    canvas.outline(cursor.inset(-2, -2), palette::INK);
    canvas.outline(cursor.inset(-1, -1), color);
    canvas.outline(cursor, color);
}
