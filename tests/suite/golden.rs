//! A few whole pictures. After a change that is meant, look at the new ones and copy them over.

use tankade::gfx::Image;
use tankade::map::Map;
use tankade::platform::Disk;
use tankade::session::replay::Replay;
use tankade::view::picture::{Studio, opening_scene};
use tankade::view::png_export::PngExport;
use tankade::view::{Hud, Look, View, blank_frame};

fn compare(name: &str, picture: &Image) {
    let golden = image::open(format!("{}/tests/golden/{name}.png", env!("CARGO_MANIFEST_DIR")));
    let golden = golden.map(|golden| golden.into_rgba8().into_raw()).unwrap_or_default();
    // Sines differ in their last bit between systems, which may move a pixel here and there.
    let alike = golden.chunks(4).zip(picture.pixels()).filter(|(a, b)| a == b).count();
    if picture.pixels().len() - alike > 50 {
        let path = format!("{}/{name}.png", env!("CARGO_TARGET_TMPDIR"));
        std::fs::write(&path, PngExport::of(picture).encode().unwrap()).unwrap();
        panic!("the picture has changed; the new one is {path}");
    }
}

#[test]
fn a_classic_preview() {
    compare(
        "wood-crosses",
        Studio::default().shoot(&tankade::map::builtin::named("wood-crosses").unwrap().map()),
    );
}

#[test]
fn a_boss_fight_with_its_effects_and_hud() {
    let mut replay = Replay::open(&Disk, &crate::sample("match-1.replay")).unwrap();
    let (mut view, mut hud, mut picture, end) =
        (View::default(), Hud::default(), blank_frame(), replay.last_tick() * 2 / 3);
    for tick in 0..=end {
        let frame = replay.frame(tick).unwrap();
        view.advance(&frame.scene, &frame.events);
        hud.advance(&frame.scene, &frame.events);
    }
    let scene = &replay.frame(end).unwrap().scene;
    view.draw(&mut picture.canvas(), scene, Look::default());
    hud.draw(&mut picture.canvas(), scene, Look::default().strings);
    compare("boss-fight", &picture);
}

#[test]
fn repainting_only_the_changed_cells_gives_the_same_picture_as_painting_all() {
    let draw = |view: &mut View, map: &Map| {
        Image::painted(520, 520, |canvas| view.draw(canvas, &opening_scene(map), Look::default()))
    };
    let (mut map, mut view, mut chance) = (
        tankade::map::builtin::named("frozen-lake").unwrap().map(),
        View::default(),
        tankade::sim::Chance::new(1),
    );
    for _ in 0..150 {
        let cells = tankade::map::CellRect::square(
            (chance.within(0..=51), chance.within(0..=51)),
            chance.within(1..=4),
        );
        map.grid.fill(
            &cells,
            chance.pick(<tankade::rules::Terrain as strum::VariantArray>::VARIANTS).unwrap(),
        );
        assert!(
            draw(&mut view, &map) == draw(&mut View::default(), &map),
            "after painting {cells:?}"
        );
    }
}
