use strum::VariantArray;

use crate::gfx::Image;
use crate::map::{Cell, CellRect};
use crate::rules::{CELLS, PowerUp, TankKind, Terrain};
use crate::sim::{
    Area, Battle, Crew, Dir, Event, Field, Happening, Pickup, Player, Scene, Setup, Shell, Tank,
    Team, World, px,
};
use crate::view::{Look, View, blank_field, rect_of};

const CORNER: Cell = (0, 0);

/// Two players on a field that is all `terrain`, the first of them in its middle.
fn scene_of(terrain: Terrain) -> Scene {
    let mut scene = World::new(&Setup::for_stage(1, 2, 1).unwrap()).scene();
    let battle = battle_of(&mut scene);
    battle.grid.fill(&CellRect::square(CORNER, CELLS), terrain);
    battle.tanks.truncate(1);
    battle.tanks[0].area = Area::square([240, 240], 30);
    battle.tanks[0].entering_ticks = 0;
    battle.tanks[0].shield_ticks = 0;
    scene
}

fn battle_of(scene: &mut Scene) -> &mut Battle {
    let Field::Battle(battle) = &mut scene.field else { panic!("a stage is a battle") };
    battle
}

/// A few ticks after `events`.
fn picture(scene: &Scene, events: &[Event]) -> Image {
    let mut view = View::default();
    view.advance(scene, events);
    for _ in 0..12 {
        view.advance(scene, &[]);
    }
    let mut image = blank_field();
    view.draw(&mut image.canvas(), scene, Look::default());
    image
}

fn bright_pixels(image: &Image, area: Area) -> Vec<(i32, i32)> {
    let rect = rect_of(area);
    let points = (rect.y..rect.bottom()).flat_map(|y| (rect.x..rect.right()).map(move |x| (x, y)));
    points.filter(|&(x, y)| image.get(x, y)[2] > 240).collect()
}

#[test]
fn a_player_under_a_bush_sees_which_way_they_face_unless_they_have_a_rival() {
    let mut scene = scene_of(Terrain::Bush);
    let area = battle_of(&mut scene).tanks[0].area;
    let facing_up = bright_pixels(&picture(&scene, &[]), area);
    battle_of(&mut scene).tanks[0].dir = Dir::Left;
    let facing_left = bright_pixels(&picture(&scene, &[]), area);
    assert!(facing_up.len() > 40);
    assert_ne!(facing_up, facing_left);

    battle_of(&mut scene).players[1].team = Team::Two;
    assert!(bright_pixels(&picture(&scene, &[]), area).len() < 10);
}

#[test]
fn an_explosion_does_not_cover_a_shell() {
    let mut scene = scene_of(Terrain::Empty);
    let area = Area::square([100, 100], 8);
    let crew = Crew::Player(Player::One);
    let shell =
        Shell { crew, team: Team::One, area, dir: Dir::Up, speed: 300, flown: px(50), drift: None };
    battle_of(&mut scene).shells.push(shell);
    let blast = Event { tick: scene.tick, area, what: Happening::Blast };
    let look = Look { reduced_motion: true, ..Look::default() };
    let middle_of_shell = |events: &[Event]| {
        let mut view = View::default();
        view.advance(&scene, events);
        let mut image = blank_field();
        view.draw(&mut image.canvas(), &scene, look);
        [image.get(101, 104), image.get(104, 104), image.get(106, 104)]
    };
    assert_eq!(middle_of_shell(&[blast]), middle_of_shell(&[]));
}

#[test]
fn anything_of_any_size_can_be_drawn_anywhere() {
    let mut scene = scene_of(Terrain::Empty);
    let mut view = View::default();
    let mut image = blank_field();
    for (size, &kind) in [1, 7, 33, 128].into_iter().cycle().zip(TankKind::VARIANTS) {
        for (spot, crew) in
            [([-1040, 9], Crew::Player(Player::Four)), ([500, 0], Crew::Enemy(kind))]
        {
            let area = Area::square(spot, size);
            let battle = battle_of(&mut scene);
            battle.freeze_ticks = size as u16;
            let tank = battle.tanks[0];
            battle.tanks[0] =
                Tank { crew, area, hits: 255, hits_left: 1, shield_ticks: u16::MAX, ..tank };
            battle.shells.clear();
            battle.shells.push(Shell {
                crew,
                team: tank.team,
                area,
                dir: Dir::Up,
                speed: 0,
                flown: 0,
                drift: None,
            });
            battle.pickups.clear();
            battle.pickups.push(Pickup { kind: PowerUp::Bomb, area, ticks_left: Some(0) });
            let happenings = [
                Happening::Shot { crew, dir: Dir::Left },
                Happening::Destroyed { crew, points: u32::MAX },
                Happening::Dented { crew },
                Happening::BossEnraged,
                Happening::BossWindsUp,
                Happening::Blast,
            ];
            view.advance(&scene, &happenings.map(|what| Event { tick: 0, area, what }));
            view.draw(&mut image.canvas(), &scene, Look::default());
        }
    }
}

#[test]
fn nothing_is_allocated_once_the_sheets_are_decoded() {
    let mut scene = scene_of(Terrain::Empty);
    let tank = &mut battle_of(&mut scene).tanks[0];
    tank.speed = 125;
    let Tank { crew, area, dir, .. } = *tank;
    let happenings = [Happening::Shot { crew, dir }, Happening::Destroyed { crew, points: 100 }];
    let events = happenings.map(|what| Event { tick: 0, area, what });
    let mut view = View::default();
    let mut image = blank_field();
    let mut play_a_second = || {
        view.advance(&scene, &events);
        for _ in 0..60 {
            scene.tick += 1;
            view.advance(&scene, &[]);
            view.draw(&mut image.canvas(), &scene, Look::default());
        }
    };
    play_a_second();
    assert_eq!(allocation_counter::measure(play_a_second).count_total, 0);
}
