//! Parties: joining one, its arenas, and its end.

use std::collections::BTreeSet;

use tankade::cabinet::{Button, Input, Start};
use tankade::map::{Map, builtin, reach};
use tankade::rules::{Contest, Crates, PartyOptions, Power, RuleSet, Teams};
use tankade::session::replay::Frame;
use tankade::session::{Seats, trial};
use tankade::sim::{Commands, Crew, Dir, Happening, Player, Roster, Setup, World};
use tankade::store::KeyCode::*;

use crate::keys::*;
use crate::replays::frames_in;
use crate::rig::{Rig, key_down};
use crate::samples::sample_bytes;
use crate::setups::BOTS;

const GET_READY_TICKS: u32 = 100;

fn frames_of(rig: &mut Rig) -> Vec<Frame> {
    rig.cabinet.shut_down();
    let mut replay = rig.newest_replay();
    (0..=replay.last_tick()).map(|tick| replay.frame(tick).unwrap().clone()).collect()
}

#[test]
fn the_third_press_from_the_title_is_the_first_shot() {
    let mut rig = Rig::new(Start::Title);
    rig.press(&[Tab, Enter]);
    rig.wait(GET_READY_TICKS);
    rig.press(&[Space]);
    let frames = frames_of(&mut rig);
    let is_ours = |what| matches!(what, Happening::Shot { crew: Crew::Player(Player::One), .. });
    assert!(frames.iter().flat_map(|frame| &frame.events).any(|event| is_ours(event.what)));
    assert_eq!(frames[0].scene.battle().unwrap().players.len(), 4);
}

#[test]
fn people_drive_the_tanks_in_the_order_in_which_they_joined() {
    let mut rig = Rig::new(Start::Title);
    let pad = |button| Input::Pad { player: Player::Three, button, down: true };
    rig.press(&[Tab, KeyF, Numpad0, KeyM]);
    rig.send([pad(Button::South)]);
    rig.press(&[KeyO, Space]);
    rig.see("party");
    rig.press(&[Enter]);
    rig.wait(GET_READY_TICKS);
    let arrows_have_left = key_down(ArrowDown);
    rig.send([
        key_down(KeyA),
        key_down(Numpad6),
        pad(Button::Dir(Dir::Left)),
        key_down(KeyK),
        arrows_have_left,
    ]);
    rig.see("playing");
    let frames = frames_of(&mut rig);
    let battle = frames.last().unwrap().scene.battle().unwrap();
    let facing = Player::ALL.map(|player| battle.tank_of(player).unwrap().dir);
    assert_eq!(facing, [Dir::Left, Dir::Right, Dir::Left, Dir::Down]);
}

#[test]
fn the_choices_are_remembered_and_a_rematch_is_one_press() {
    let mut rig = Rig::new(Start::Title);
    rig.press(&[Tab, ArrowRight, ArrowDown, ArrowRight, ArrowDown, ArrowDown, ArrowDown]);
    rig.press(&[ArrowLeft, ArrowLeft, ArrowDown, ArrowLeft, Enter]);
    rig.wait_for("results");
    rig.see("results");
    rig.press(&[Enter]);
    assert_eq!(rig.screen(), "playing");
    rig.cabinet.shut_down();
    let settings = rig.home().settings();
    let options = PartyOptions { contest: Contest::Hoard, rounds: 1, crates: Crates::None };
    assert_eq!((settings.party_options(), settings.party_teams), (options, Teams::Two));
}

#[test]
fn the_editor_makes_an_arena_and_it_joins_the_rotation() {
    let mut rig = Rig::new(Start::Edit(None));
    rig.press(&[NEW_MAP, ArrowUp, Enter, START_ONE, START_ONE, PAINT, SAVE]);
    rig.see("editor");
    let own = rig.home().user_arenas();
    assert_eq!(own[0].starts(), [[20, 20], [460, 20], [240, 240], [460, 460]]);

    let options = PartyOptions { rounds: 7, ..PartyOptions::default() };
    let mut names = BTreeSet::new();
    for seed in 0..2 {
        let setup = Setup::for_party(options, own.clone(), Roster::rivals(4), seed);
        let mut world = World::new(&setup);
        let mut seats = Seats::new(&setup, BOTS);
        while world.outcome().is_none() {
            let scene = world.scene();
            names.insert(scene.battle().unwrap().name.to_string());
            world.step(seats.commands(&scene, Commands::IDLE), &mut Vec::new());
        }
    }
    assert_eq!(names.len(), builtin::of(RuleSet::Party).count() + 1);
    assert!(names.contains(&own[0].name));
}

#[test]
fn on_every_arena_each_start_leads_to_the_others_and_a_round_ends_within_a_minute() {
    let arenas: Vec<Map> = builtin::of(RuleSet::Party).map(|arena| arena.map()).collect();
    assert!(arenas.len() >= 12);
    for map in arenas {
        let mut barred = map.grid.impassable(Power::Plain);
        for device in map.things.devices.iter().filter(|device| device.is_solid()) {
            barred.insert_rect(&device.cells());
        }
        let ground = reach::roamed(&barred, map.starts()[0], 30, &[]);
        let is_reached =
            |&[x, y]: &[i16; 2]| ground.contains((i32::from(x / 10), i32::from(y / 10)));
        assert!(map.starts().iter().all(is_reached), "{}", map.name);

        let trial = trial::play(&Setup::new(Some(map), 4, 1), BOTS, 60 * 60);
        assert!(trial.players.iter().any(|status| status.rounds_won > 0));
    }
}

#[test]
fn the_sample_replay_holds_four_players_and_the_sights_of_those_who_are_out() {
    let frames = frames_in(&sample_bytes("party-2.replay")).unwrap();
    let battles = || frames.iter().filter_map(|frame| frame.scene.battle());
    assert!(battles().all(|battle| battle.players.len() == 4));
    assert!(battles().any(|battle| battle.spotters.len() == 2));
    assert!(frames.last().unwrap().scene.outcome.is_some());
}
