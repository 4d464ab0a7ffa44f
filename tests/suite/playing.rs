//! A match in the cabinet: pausing, slowing, rewinding and scoring.

use tankade::cabinet::{Button, Input, Start};
use tankade::platform::Disk;
use tankade::platform::home_at;
use tankade::rules::{Difficulty, Game};
use tankade::session::Drivers;
use tankade::session::replay::Replay;
use tankade::session::{CountIn, Driver, LocalMatch};
use tankade::sim::Commands;
use tankade::sim::{Command, Dir, Player, Scene, Setup, to_px};
use tankade::store::KeyCode::*;
use tankade::store::{Control, Marks, Score, ScoreTable, Settings};
use tankade::view::Language;
use tankade::view::sound::Effect;

use crate::rig::{Rig, on_map};

const GET_READY: u32 = 99;

/// Closes the game, and reads the last scene from the match's replay.
fn last_scene(mut rig: Rig) -> Scene {
    rig.send([Input::CloseRequested]);
    Replay::open(&Disk, &rig.home().replays()[0].path)
        .unwrap()
        .frame(u32::MAX)
        .unwrap()
        .scene
        .clone()
}

fn with_settings(change: fn(&mut Settings), setup: Setup) -> (Rig, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    home_at(folder.path()).settings().update(change);
    let mut rig =
        Rig::at(folder.path(), Language::English, Start::Play(setup, Drivers::all(Driver::Human)));
    rig.wait(GET_READY);
    (rig, folder)
}

#[test]
fn a_press_is_heard_and_seen_in_the_very_next_tick() {
    let [mut idle, mut firing] = [0, 1].map(|_| Rig::playing(on_map("open-field", 1)));
    [&mut idle, &mut firing].into_iter().for_each(|rig| rig.wait(GET_READY));
    idle.wait(1);
    firing.press(&[Space]);
    assert!(firing.cabinet.cues().iter().any(|cue| cue.effect == Effect::Shot));
    assert_ne!(idle.cabinet.frame(), firing.cabinet.frame());
}

#[test]
fn escape_losing_focus_and_unplugging_each_pause_and_a_paused_game_draws_nothing() {
    let start = Input::Pad { player: Player::Two, button: Button::Start, down: true };
    for input in [
        Input::Key { key: Escape, down: true },
        Input::FocusLost,
        Input::PadUnplugged(Player::One),
        start,
    ] {
        let mut rig = Rig::playing(on_map("open-field", 1));
        rig.wait(GET_READY + 10);
        rig.send([input, Input::FocusLost]);
        rig.wait(600);
        rig.see("paused");
        rig.wait(1);
        assert!(!rig.cabinet.needs_drawing() && rig.cabinet.music().is_none());
        assert_eq!(last_scene(rig).tick, 10);
    }
}

#[test]
fn a_match_that_never_began_leaves_no_replay() {
    let mut rig = Rig::playing(on_map("open-field", 1));
    rig.press(&[Escape, ArrowUp, Enter]);
    assert_eq!((rig.screen(), rig.home().replays().len()), ("title", 0));
}

#[test]
fn a_direction_that_is_still_held_does_not_move_through_the_pause_menu() {
    let mut rig = Rig::playing(on_map("open-field", 1));
    rig.send([Input::Key { key: ArrowUp, down: true }]);
    rig.press(&[Escape]);
    let before = rig.see("paused");
    rig.wait(20);
    assert!(before == rig.see("paused"));
}

#[test]
fn the_results_wait_for_a_player_who_is_still_firing() {
    let mut rig = Rig::playing(Setup::new(None, 1, 1));
    rig.press(&[ArrowUp]);
    while rig.cabinet.music().is_some() {
        rig.wait(1);
    }
    for _ in 0..15 {
        rig.pad(&[Button::East]);
        rig.wait(9);
    }
    assert_eq!(rig.screen(), "playing");
    rig.wait(20);
    assert_eq!(rig.screen(), "results");
}

#[test]
fn asteroids_waits_for_the_first_key() {
    let mut rig = Rig::playing(Setup::new(None, 1, 1));
    rig.wait(300);
    rig.hold(KeyA, 20);
    assert_eq!(last_scene(rig).tick, 20);
}

#[test]
fn rebound_keys_drive_and_a_taken_key_is_swapped() {
    let (mut rig, _folder) = with_settings(
        |settings| assert!(settings.keys.bind(Player::One, Control::Up, KeyW)),
        on_map("open-field", 2),
    );
    rig.hold(KeyW, 24);
    rig.hold(ArrowUp, 48);
    let scene = last_scene(rig);
    assert_eq!(
        [Player::One, Player::Two]
            .map(|player| to_px(scene.battle().unwrap().tank_of(player).unwrap().area.at[1])),
        [450, 400]
    );
}

#[test]
fn at_half_speed_half_the_ticks_are_played_and_the_score_is_marked() {
    let (mut rig, _folder) =
        with_settings(|settings| settings.speed_percent = 50, on_map("open-field", 1));
    rig.wait(100);
    assert_eq!(last_scene(rig).tick, 50);

    let (mut rig, _folder) =
        with_settings(|settings| settings.speed_percent = 50, Setup::new(None, 1, 1));
    rig.press(&[ArrowUp]);
    rig.wait_for("results");
    rig.press(&[KeyZ, KeyX]);
    rig.hold(Backspace, 8);
    rig.press(&[KeyQ, Digit7]);
    rig.press(&[Enter]);
    let scores = rig.home().scores();
    let [score] = scores.top(&ScoreTable::of(Game::Asteroids, None)) else { panic!("one score") };
    assert_eq!(
        (&*score.initials.to_string(), score.marks),
        ("ZQ7", Marks { slowed: true, ..Marks::default() })
    );
    assert_eq!((scores.last_initials, rig.screen()), (score.initials, "playing"));
}

#[test]
fn auto_fire_holds_while_the_flags_wall_is_in_line() {
    let (mut rig, _folder) =
        with_settings(|settings| settings.auto_fire[0] = true, on_map("open-field", 1));
    let mut shots = |key| {
        rig.cabinet.input(Input::Key { key, down: true });
        (0..40)
            .filter(|_| {
                rig.wait(1);
                rig.cabinet.cues().iter().any(|cue| cue.effect == Effect::Shot)
            })
            .count()
    };
    assert_eq!([shots(ArrowRight), shots(ArrowLeft)], [0, 2]);
}

#[test]
fn rewinding_goes_back_ten_seconds_to_exactly_what_was() {
    let mut session =
        LocalMatch::new(Setup::for_stage(1, 1, 1).unwrap(), Drivers::all(Driver::Human));
    let mut scenes = vec![session.scene().clone()];
    while session.scene().tick < 1000 {
        session.step(Commands::all(Command {
            fire: true,
            ..Command::drive(Dir::ALL[scenes.len() / 50 % 4])
        }));
        scenes.resize(session.scene().tick as usize + 1, session.scene().clone());
    }
    while session.rewind() {
        assert_eq!(session.scene(), &scenes[session.scene().tick as usize]);
    }
    assert!((370..=400).contains(&session.scene().tick));
    assert!(!LocalMatch::new(on_map("moat", 2), Drivers::all(Driver::Human)).may_rewind());
}

#[test]
fn a_defeat_can_be_rewound_and_the_run_is_then_marked_and_scored_once() {
    let mut rig = Rig::playing(Setup::new(None, 1, 1));
    rig.press(&[ArrowUp]);
    rig.wait_for("results");
    rig.hold(Backspace, 30);
    assert_eq!(rig.screen(), "playing");
    rig.wait_for("results");
    rig.send([Input::CloseRequested]);
    assert_eq!(
        rig.home()
            .scores()
            .top(&ScoreTable::of(Game::Asteroids, None))
            .iter()
            .map(|score| score.marks.rewound)
            .collect::<Vec<_>>(),
        [true]
    );
}

#[test]
fn a_score_is_safe_from_a_kill_before_it_is_signed_and_a_rewind_restores_the_one_it_displaced() {
    let folder = tempfile::tempdir().unwrap();
    let (initials, marks) = Default::default();
    let poor = Score { initials, points: 1, marks, replay: None };
    home_at(folder.path()).scores().update(|scores| {
        (0..10).for_each(|_| _ = scores.add(&ScoreTable::of(Game::Asteroids, None), poor.clone()))
    });
    let start = Start::Play(Setup::new(None, 1, 1), Drivers::all(Driver::Human));
    let mut rig = Rig::at(folder.path(), Language::English, start);
    let on_disk =
        |rig: &Rig| rig.home().scores().top(&ScoreTable::of(Game::Asteroids, None)).to_vec();
    rig.press(&[ArrowUp]);
    rig.wait_for("results");
    assert!(on_disk(&rig)[0].points > 1 && on_disk(&rig)[1..] == vec![poor.clone(); 9]);
    rig.hold(Backspace, 30);
    assert_eq!(on_disk(&rig), vec![poor; 10]);
}

#[test]
fn winning_a_stage_saves_progress_at_once_and_leads_to_the_next() {
    let mut rig = Rig::new(Start::Play(
        Setup::for_stage(1, 2, 1).unwrap(),
        Drivers::all(Driver::Bot(Difficulty::Hard)),
    ));
    rig.wait_for("results");
    let progress = rig.home().progress();
    assert!(progress.furthest() == 2 && progress.result(Difficulty::Normal, 1).best > 0);
    rig.press(&[Enter]);
    rig.wait(120);
    rig.send([Input::CloseRequested]);

    assert_eq!(Replay::open(&Disk, &rig.home().replays()[0].path).unwrap().header().stage, Some(2));
}

#[test]
fn a_match_goes_on_only_after_a_count_in() {
    let mut rig = Rig::playing(on_map("open-field", 1));
    rig.wait(GET_READY + 10);
    rig.press(&[Escape, Escape]);
    let three = rig.see("playing");
    rig.wait(u32::from(CountIn::TICKS) - 1);
    assert!(rig.see("playing") != three);
    rig.wait(5);
    assert_eq!(last_scene(rig).tick, 15);
}

#[test]
fn recorded_play_allocates_only_to_paint_a_sprite_for_the_first_time() {
    const FRAMES: usize = 600;
    /// A thread allocates the first time that it waits on a channel.
    const FIRST_WAIT: u64 = 3;
    for setup in [
        Setup::for_stage(30, 2, 1).unwrap(),
        on_map("columns", 2),
        on_map("thicket", 2),
        Setup::new(None, 2, 1),
    ] {
        let home = tempfile::tempdir().unwrap();
        let start = Start::Play(setup.clone(), Drivers::all(Driver::Bot(Difficulty::Hard)));
        let mut rig = Rig::at(home.path(), Language::Chinese, start);
        let mut frame = tankade::view::blank_frame();
        rig.cabinet.frame();
        let mut in_ticks = 0;
        let mut in_redraws = 0;
        let mut frames_that_painted = 0;
        for _ in 0..FRAMES {
            in_ticks += allocation_counter::measure(|| rig.wait(1)).count_total;
            let mut draw = || allocation_counter::measure(|| rig.cabinet.draw(&mut frame.canvas()));
            frames_that_painted += usize::from(draw().count_total > 0);
            in_redraws += draw().count_total;
        }
        let game = setup.game();
        assert_eq!(home_at(home.path()).replays().len(), 1, "{game}");
        assert!(in_ticks <= FIRST_WAIT, "{game}: {in_ticks}");
        assert_eq!(in_redraws, 0, "{game}");
        assert!(frames_that_painted < FRAMES / 3, "{game}: {frames_that_painted}");
    }
}
