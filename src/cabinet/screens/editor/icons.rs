//! The pictures on the toolbar.

use std::ops::Range;

use crate::cabinet::input::editing::{Ink, Tool};
use crate::cabinet::screens::prelude::*;
use crate::map::{Map, Marker, Mirror, Prop, PropKind, Shape};
use crate::rules::{FixtureKind, Terrain};
use crate::sim::{Crew, Dir, Player};
use crate::view::art::devices::Picture;
use crate::view::art::tank::Model;
use crate::view::art::things::Thing;
use crate::view::art::{Sprites, flag};
use crate::view::terrain::{draw_prop, draw_swatch};

const DIRT: Color = Color::hex(0xdcbd7a);
const RUBBER: Color = Color::hex(0xf48fc0);

pub fn draw_ink(canvas: &mut Canvas, sprites: &Sprites, ink: Ink, icon: Rect, map: &Map) {
    match ink {
        Ink::Terrain(terrain) => draw_swatch(canvas, map.theme(), terrain, icon),
        Ink::Road => {
            draw_swatch(canvas, map.theme(), Terrain::Empty, icon);
            canvas.rect(icon.inset(4, 0), DIRT.darker(50));
            canvas.rect(icon.inset(5, 0), DIRT);
        }
        Ink::Prop => {
            draw_prop(canvas, &Prop { kind: PropKind::Cactus, at: [icon.x as i16, icon.y as i16] })
        }
        // The toolbar shows the marker that they stand for.
        Ink::Thing | Ink::Guard | Ink::Device => {}
        Ink::Marker(marker) => {
            canvas.clipped(icon, |canvas| draw_marker(canvas, sprites, marker, icon, map));
            let is_in_rules = map.marker_px(marker).is_some();
            if !is_in_rules {
                canvas.rect(icon, palette::INK.faded(190));
                canvas.label("×", icon, QUIET.centered());
            }
        }
    }
}

pub fn draw_marker(canvas: &mut Canvas, sprites: &Sprites, marker: Marker, icon: Rect, map: &Map) {
    let livery = palette::Livery::of(map.theme());
    match marker {
        Marker::Goal => match map.goal_kind() {
            Some(FixtureKind::Factory) => Thing::FACTORY.draw(canvas, icon.center()),
            Some(FixtureKind::Convoy) => Thing::CONVOY.draw(canvas, icon.center()),
            Some(FixtureKind::Exit) => Thing::Exit { is_open: true }.draw(canvas, icon.center()),
            _ => flag::draw(canvas, icon, false, 0),
        },
        Marker::Barrel => Thing::BARREL.draw(canvas, icon.center()),
        Marker::Crate(special) => Thing::Crate(special).draw(canvas, icon.center()),
        Marker::Device(device) => {
            Picture { dir: device.dir, link: device.link, ..Picture::sample(device.kind, icon) }
                .draw_whole(canvas);
        }
        Marker::Guard(kind) => {
            sprites.tank(canvas, Model::new(Crew::Enemy(kind), icon.w, Dir::Down), icon.corner());
        }
        Marker::Start(index) => {
            let body = icon.inset(1, 1);
            let model = Model::new(Crew::Player(Player::ALL[index]), body.w, Dir::Up);
            sprites.tank(canvas, model.in_livery(livery), body.corner());
        }
        Marker::Entry => {
            canvas.label("▼", icon, Style::new(Font::Heading, palette::FLAME).centered())
        }
        Marker::Pickup(kind) => sprites.badge(canvas, kind, icon.inset(2, 2), u8::MAX),
    }
}

pub fn draw_tool(canvas: &mut Canvas, tool: Tool, icon: Rect) {
    // Part of a line that rises from the bottom left.
    let mut diagonal = |steps: Range<i32>, width: i32, color: Color| {
        for step in steps {
            canvas.rect(icon.part(3 + step, 17 - width - step, width, width), color);
        }
    };
    match tool {
        Tool::Pencil => {
            diagonal(0..3, 2, palette::PAPER);
            diagonal(2..9, 4, palette::GOLD);
            diagonal(9..11, 4, palette::DANGER);
        }
        Tool::Shape(Shape::Line) => diagonal(0..13, 2, palette::PAPER),
        Tool::Eraser => {
            diagonal(0..3, 7, palette::PAPER);
            diagonal(4..8, 7, RUBBER);
        }
        Tool::Pick => {
            diagonal(0..9, 2, palette::FROST);
            diagonal(7..10, 5, palette::MUTED);
        }
        Tool::Shape(Shape::Rectangle) => {
            canvas.rect(icon.inset(3, 5), widgets::RIM);
            canvas.outline(icon.inset(3, 5), palette::PAPER);
        }
        Tool::Shape(Shape::Fill) => draw_drop(canvas, icon),
    }
}

fn draw_drop(canvas: &mut Canvas, icon: Rect) {
    canvas.disc((icon.x + 10, icon.y + 12), 5, palette::FROST);
    for row in 1..5 {
        canvas.rect(icon.part(10 - row, 1 + 2 * row, 2 * row, 2), palette::FROST);
    }
}

/// A square for each copy of a stroke.
pub fn draw_mirror(canvas: &mut Canvas, mirror: Mirror, icon: Rect) {
    let corners: &[(i32, i32)] = match mirror {
        Mirror::Off => &[(3, 3)],
        Mirror::LeftRight => &[(3, 3), (12, 3)],
        Mirror::FourWay => &[(3, 3), (12, 3), (3, 12), (12, 12)],
    };
    for &(x, y) in corners {
        canvas.rect(icon.part(x, y, 5, 5), palette::FROST);
    }
}
