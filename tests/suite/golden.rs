//! A few whole pictures. After a change that is meant, look at the new ones and copy them over.

use std::fs;

use strum::VariantArray;
use tankade::gfx::Image;
use tankade::map::{CellRect, Map};
use tankade::platform::Disk;
use tankade::rules::{CELLS, FIELD_PX, Terrain};
use tankade::session::replay::Replay;
use tankade::sim::Chance;
use tankade::view::picture::{Studio, opening_scene};
use tankade::view::png_export::PngExport;
use tankade::view::{FIELD, Frame, Hud, KeyHelp, Look, Shape, View};

use crate::samples::sample;
use crate::setups::builtin_map;

/// Sines differ in their last bit between systems, which may move a pixel here and there.
const MOST_CHANGED_PIXELS: usize = 50;

/// Empty if there is no such picture yet.
fn golden_bytes(name: &str) -> Vec<u8> {
    let path = format!("{}/tests/golden/{name}.png", env!("CARGO_MANIFEST_DIR"));
    match image::open(path) {
        Ok(golden) => golden.into_rgba8().into_raw(),
        Err(_) => Vec::new(),
    }
}

fn compare(name: &str, picture: &Image) {
    let golden = golden_bytes(name);
    let alike = golden.chunks(4).zip(picture.pixels()).filter(|(old, new)| old == new).count();
    if picture.pixels().len() - alike > MOST_CHANGED_PIXELS {
        let path = format!("{}/{name}.png", env!("CARGO_TARGET_TMPDIR"));
        fs::write(&path, PngExport::of(picture).encode().unwrap()).unwrap();
        panic!("the picture has changed; the new one is {path}");
    }
}

#[test]
fn a_classic_preview() {
    compare("wood-crosses", Studio::default().shoot(&builtin_map("wood-crosses")));
}

#[test]
fn a_boss_fight_with_its_effects_and_hud() {
    let mut replay = Replay::open(&Disk, &sample("match-1.replay")).unwrap();
    let end = replay.last_tick() * 2 / 3;
    let mut view = View::default();
    let mut hud = Hud::new(replay.header().caption());
    for tick in 0..=end {
        let frame = replay.frame(tick).unwrap();
        view.advance(&frame.scene, &frame.events);
        hud.advance(&frame.scene, &frame.events);
    }
    let scene = &replay.frame(end).unwrap().scene;
    let picture = Frame::WIDE.painted(|canvas| {
        view.draw(canvas, scene, Look::default());
        hud.draw(canvas, scene, Frame::WIDE, KeyHelp::default(), Look::default().strings);
    });
    compare("boss-fight", &picture);
}

#[test]
fn repainting_only_the_changed_cells_gives_the_same_picture_as_painting_all() {
    let draw = |view: &mut View, map: &Map| {
        let scene = opening_scene(map);
        Image::painted(FIELD_PX, FIELD_PX, |canvas| view.draw(canvas, &scene, Look::default()))
    };
    let mut map = builtin_map("frozen-lake");
    let mut view = View::default();
    let mut chance = Chance::new(1);
    for _ in 0..150 {
        let x = chance.within(0..=CELLS - 1);
        let y = chance.within(0..=CELLS - 1);
        let cells = CellRect::square((x, y), chance.within(1..=4));
        map.grid.fill(&cells, chance.pick(Terrain::VARIANTS).unwrap());
        let repainted = draw(&mut view, &map);
        let fresh = draw(&mut View::default(), &map);
        assert!(repainted == fresh, "after painting {cells:?}");
    }
}

#[test]
fn the_hud_fills_all_of_any_frame_but_the_field() {
    let frames = [
        Frame::WIDE,
        Frame::SQUARE,
        Frame::filling(Shape::Wide, 924, 693),
        Frame::filling(Shape::Wide, 1213, 520),
        Frame::filling(Shape::Tall, 520, 924),
        Frame::filling(Shape::Tall, 700, 560),
    ];
    let mut replay = Replay::open(&Disk, &sample("match-1.replay")).unwrap();
    let mut hud = Hud::new(replay.header().caption());
    let scene = &replay.frame(replay.last_tick() / 2).unwrap().scene;
    for frame in frames {
        let picture = frame.painted(|canvas| {
            hud.draw(canvas, scene, frame, KeyHelp::default(), Look::default().strings);
        });
        for y in 0..frame.bounds.h {
            for x in 0..frame.bounds.w {
                let is_on_field = FIELD.contains((x + frame.bounds.x, y + frame.bounds.y));
                let [.., alpha] = picture.get(x, y);
                assert_eq!(alpha, if is_on_field { 0 } else { u8::MAX }, "{frame:?} at {x}, {y}");
            }
        }
    }
}
