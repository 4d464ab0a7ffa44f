use strum::VariantArray;

use super::palette::Livery;
use super::tank::Model;
use super::{Sprites, flag};
use crate::gfx::{Image, Rect};
use crate::rules::{PowerUp, Role, TankKind};
use crate::sim::{Crew, Dir, Player};

const MARGIN_PX: i32 = 20;

type Matrix = [[f32; 3]; 3];

/// On linear light, from Machado, Oliveira and Fernandes (2009), at full severity.
const PROTANOPIA: Matrix = [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]];
const DEUTERANOPIA: Matrix =
    [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]];
/// From linear light to XYZ, with white at 1 on each axis.
const TO_XYZ: Matrix = [[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]];

fn players(livery: Livery) -> impl Iterator<Item = Model> {
    Player::ALL.into_iter().flat_map(move |who| {
        let model = move |size| Model::new(Crew::Player(who), size, Dir::Up).in_livery(livery);
        (10..=45).step_by(5).map(model)
    })
}

fn enemies() -> impl Iterator<Item = Model> {
    let model = |&kind| Model::new(Crew::Enemy(kind), TankKind::enemy(kind).size_px, Dir::Up);
    TankKind::VARIANTS.iter().map(model)
}

fn is_classic(model: &Model) -> bool {
    model.crew.kind().is_some_and(|kind| kind.role() == Role::Classic)
}

fn hull(model: Model) -> Rect {
    Rect::new(MARGIN_PX, MARGIN_PX, model.size_px, model.size_px)
}

/// Without its shadow or rim.
fn picture(model: Model) -> Image {
    let side = model.size_px + 2 * MARGIN_PX;
    Image::painted(side, side, |canvas| {
        let sprites = Sprites::default();
        sprites.with_layers(model, hull(model), |layers| layers.draw_tank(canvas, None, 0));
    })
}

fn times(matrix: Matrix, vector: [f32; 3]) -> [f32; 3] {
    matrix.map(|row| row.iter().zip(vector).map(|(weight, value)| weight * value).sum())
}

/// The average colour of a tank in CIELAB, as an eye with `deficiency` sees it.
fn seen_color(model: Model, deficiency: Matrix) -> [f32; 3] {
    let image = picture(model);
    let solid: Vec<_> = image.pixels().iter().filter(|pixel| pixel[3] == u8::MAX).collect();
    let linear = [0, 1, 2].map(|channel| {
        let lights = solid.iter().map(|pixel| (f32::from(pixel[channel]) / 255.0).powf(2.2));
        lights.sum::<f32>() / solid.len() as f32
    });
    let [x, y, z] = times(TO_XYZ, times(deficiency, linear)).map(f32::cbrt);
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

fn least_difference(ours: &[Model], theirs: &[Model]) -> f32 {
    let mut least = f32::MAX;
    for deficiency in [PROTANOPIA, DEUTERANOPIA] {
        let their_colors: Vec<_> = theirs.iter().map(|&it| seen_color(it, deficiency)).collect();
        for &model in ours {
            let our_color = seen_color(model, deficiency);
            for their_color in &their_colors {
                let squares = our_color.iter().zip(their_color).map(|(a, b)| (a - b).powi(2));
                least = least.min(squares.sum::<f32>().sqrt());
            }
        }
    }
    least
}

#[test]
fn the_sides_stay_apart_without_red_or_green_cones() {
    /// About 2 can just be noticed.
    const LEAST_DIFFERENCE: f32 = 20.0;
    let ours: Vec<_> = players(Livery::Standard).filter(|model| model.size_px >= 20).collect();
    let theirs: Vec<_> = enemies().filter(|model| !is_classic(model)).collect();
    let difference = least_difference(&ours, &theirs);
    assert!(difference > LEAST_DIFFERENCE, "{difference}");
}

#[test]
fn classics_sides_stay_apart_in_their_old_colours() {
    const LEAST_DIFFERENCE: f32 = 15.0;
    let is_seated = |model: &Model| model.crew.player().is_some_and(|who| who.number() <= 2);
    let ours: Vec<_> = players(Livery::Classic).filter(is_seated).collect();
    let theirs: Vec<_> = enemies().filter(is_classic).collect();
    let difference = least_difference(&ours, &theirs);
    assert!(difference > LEAST_DIFFERENCE, "{difference}");
}

#[test]
fn a_tank_stays_near_its_box_but_for_its_barrel() {
    const OVERHANG_PX: i32 = 4;
    const BARREL_PX: i32 = 6;
    for mut model in players(Livery::Standard).chain(players(Livery::Classic)).chain(enemies()) {
        for dir in Dir::ALL {
            model.dir = dir;
            let allowed = hull(model).inset(-OVERHANG_PX, -OVERHANG_PX);
            let (dx, dy) = dir.step();
            let ahead = allowed.moved(dx * BARREL_PX, dy * BARREL_PX);
            let image = picture(model);
            let side = image.bounds().w;
            for (index, pixel) in (0..).zip(image.pixels()) {
                let at = (index % side, index / side);
                let is_allowed = allowed.contains(at) || ahead.contains(at);
                assert!(pixel[3] == 0 || is_allowed, "{:?} facing {dir:?} at {at:?}", model.crew);
            }
        }
    }
}

#[test]
fn no_two_tanks_of_a_size_have_one_shape() {
    let shape = |model| picture(model).pixels().iter().map(|pixel| pixel[3] > 0).collect();
    let models = players(Livery::Standard).filter(|model| model.size_px >= 20).chain(enemies());
    let mut shapes: Vec<Vec<bool>> = Vec::new();
    for model in models {
        let shape = shape(model);
        assert!(!shapes.contains(&shape), "{:?} at {} px", model.crew, model.size_px);
        shapes.push(shape);
    }
}

#[test]
fn the_menus_pictures_fill_a_box_of_any_size() {
    let sprites = Sprites::default();
    for size in 15..=80 {
        let rect = Rect::new(MARGIN_PX, MARGIN_PX, size, size);
        let tank = |crew| Model::new(crew, size, Dir::Left);
        let kind = TankKind::VARIANTS[size as usize % TankKind::VARIANTS.len()];
        let power_up = PowerUp::VARIANTS[size as usize % PowerUp::VARIANTS.len()];
        let mut images: [_; 6] = std::array::from_fn(|_| Image::new(120, 120));
        sprites.tank(&mut images[0].canvas(), tank(Crew::Player(Player::Two)), rect.corner());
        sprites.tank(&mut images[1].canvas(), tank(Crew::Enemy(kind)), rect.corner());
        sprites.badge(&mut images[2].canvas(), power_up, rect, u8::MAX);
        sprites.ship(&mut images[3].canvas(), Player::Four, rect, 1);
        sprites.rock(&mut images[4].canvas(), rect, u8::MAX);
        flag::draw(&mut images[5].canvas(), rect, false, size as u32);
        for (index, image) in images.iter().enumerate() {
            let covered = image.pixels().iter().filter(|pixel| pixel[3] > 128).count() as i32;
            let expected = size * size / 3..size * size * 2;
            assert!(expected.contains(&covered), "picture {index} at {size} px covers {covered}");
        }
    }
}

#[test]
fn the_tanks_on_a_crowded_field_take_little_memory() {
    const MOST_BYTES: usize = 2 << 20;
    /// A stage's four, and two that a boss or a splitter brings.
    const KINDS_AT_ONCE: usize = 6;
    let bytes = |model: Model| model.sheet().decode().bytes();
    let is_full_grown = |model: &Model| {
        let is_seated = model.crew.player().is_some_and(|who| who.number() <= 2);
        is_seated && model.size_px == 40
    };
    let ours: usize = players(Livery::Standard).filter(is_full_grown).map(bytes).sum();
    let is_regular = |model: &Model| !is_classic(model) && !model.crew.is_boss();
    let mut regulars: Vec<usize> = enemies().filter(is_regular).map(bytes).collect();
    regulars.sort_unstable();
    let regulars: usize = regulars.iter().rev().take(KINDS_AT_ONCE).sum();
    let boss = enemies().filter(|model| model.crew.is_boss()).map(bytes).max().unwrap();
    let total = ours + regulars + boss;
    assert!(total < MOST_BYTES, "{total}");
}
