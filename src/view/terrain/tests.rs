use strum::VariantArray;

use super::*;
use crate::gfx::{Damage, Image};
use crate::map::{Map, Prop, PropKind, builtin};
use crate::rules::RuleSet;
use crate::sim::{Chance, Field};
use crate::view::picture::opening_scene;

fn picture(backdrop: &mut Backdrop, scene: &Scene) -> Image {
    backdrop.update(scene);
    Image::painted(FIELD.w, FIELD.h, |canvas| canvas.underlay(backdrop.layer().unwrap()))
}

fn fresh_picture(scene: &Scene) -> Image {
    picture(&mut Backdrop::default(), scene)
}

fn battle_in(scene: &mut Scene) -> &mut Battle {
    match &mut scene.field {
        Field::Battle(battle) => battle,
        Field::Space(_) => unreachable!("every map is a battle"),
    }
}

fn stage(number: usize) -> Scene {
    opening_scene(&builtin::stage(number).unwrap().map())
}

#[test]
fn painting_round_a_change_equals_painting_everything() {
    let mut chance = Chance::new(1);
    for number in [4, 7, 15, 20, 27, 31] {
        let mut scene = stage(number);
        let mut backdrop = Backdrop::default();
        backdrop.update(&scene);
        for &terrain in Terrain::VARIANTS.iter().chain(&[Terrain::Empty; 3]) {
            for _ in 0..4 {
                let corner = (chance.within(0..=51), chance.within(0..=51));
                let cells = CellRect::square(corner, chance.within(1..=5));
                battle_in(&mut scene).grid.fill(&cells, terrain);
            }
            let is_same = picture(&mut backdrop, &scene) == fresh_picture(&scene);
            assert!(is_same, "stage {number}, {terrain}");
        }
    }
}

#[test]
fn breaking_a_wall_allocates_nothing() {
    let mut scene = stage(1);
    let mut backdrop = Backdrop::default();
    backdrop.update(&scene);
    battle_in(&mut scene).grid.fill(&CellRect::square((16, 8), 2), Terrain::Empty);
    assert_eq!(allocation_counter::measure(|| backdrop.update(&scene)).count_total, 0);
}

#[test]
fn a_worn_edge_is_within_4_px_of_its_cells() {
    let cells = *builtin::stage(20).unwrap().map().grid.water() | CellSet::from_iter([(3, 3)]);
    let blob = blob::Blob::new(cells, blob::Edge::Worn);
    for y in 0..FIELD.h {
        for x in 0..FIELD.w {
            let near = cells_under(Rect::new(x, y, 1, 1).inset(-4, -4));
            let is_inside = blob.depth(x, y).px > 0.0;
            assert!(if is_inside { cells.any_in(&near) } else { !cells.all_in(&near) }, "{x}, {y}");
        }
    }
}

#[test]
fn every_theme_paints_every_terrain_and_has_its_swatches() {
    for &theme in Theme::VARIANTS {
        let mut map = Map { theme: Some(theme), ..Map::blank("All", RuleSet::Campaign) };
        for (column, &terrain) in (0..).step_by(7).zip(Terrain::VARIANTS) {
            map.grid.fill(&CellRect::square((column, 10), 6), terrain);
            Image::painted(20, 20, |canvas| draw_swatch(canvas, theme, terrain, canvas.clip()));
        }
        assert!(fresh_picture(&opening_scene(&map)).pixels().iter().all(|pixel| pixel[3] == 255));
    }
}

#[test]
fn every_prop_has_a_picture_of_its_size() {
    for &kind in PropKind::VARIANTS {
        let bounds = props::bounds(&Prop { kind, at: [4, 4] });
        let picture = props::picture_of(kind).bounds();
        assert_eq!(picture.h, bounds.h, "{kind}");
        assert_eq!(picture.w % bounds.w, 0, "{kind}");
    }
}

#[test]
fn a_prop_that_cannot_stand_is_left_out() {
    let mut scene = stage(2);
    let before = fresh_picture(&scene);
    for at in [[0, 0], [i16::MIN, i16::MAX], [500, 500]] {
        battle_in(&mut scene).scenery.props.push(Prop { kind: PropKind::Lighthouse, at });
    }
    assert!(fresh_picture(&scene) == before);
}

#[test]
fn motion_draws_on_less_than_a_fifth_of_the_field() {
    for builtin in builtin::all() {
        let scene = opening_scene(&builtin.map());
        let mut backdrop = Backdrop::default();
        let mut frame = picture(&mut backdrop, &scene);
        for clock in [0, 77, 150, u32::MAX] {
            let mut damage = Damage::new(FIELD);
            let mut canvas = Canvas::tracked(frame.bytes_mut(), &mut damage);
            backdrop.draw_motion(&mut canvas, clock);
            backdrop.draw_foliage(&mut canvas, std::iter::empty(), clock);
            let area: i32 = damage.take_changes().map(|run| run.w * run.h).sum();
            assert!(area * 5 < FIELD.w * FIELD.h, "{}: {area} px", builtin.id);
        }
    }
}
