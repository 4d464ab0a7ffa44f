//! A match in the cabinet: pausing, slowing, rewinding and scoring.

use tankade::cabinet::{Button, Input, Start};
use tankade::gfx::Canvas;
use tankade::platform::home_at;
use tankade::rules::{Difficulty, Game};
use tankade::session::{CountIn, LocalMatch};
use tankade::sim::{Command, Commands, Dir, Player, Scene, Setup, to_px};
use tankade::store::KeyCode::*;
use tankade::store::{Control, Marks, Score, ScoreTable, Settings};
use tankade::view::Language;
use tankade::view::sound::Effect;
use tempfile::TempDir;

use crate::keys::REWIND;
use crate::rig::{GET_READY_TICKS, Rig, key_down};
use crate::setups::{HARD_BOTS, HUMANS, asteroids, on_map, on_stage};
use crate::storage::score;

/// Closes the game, and reads the last scene from the match's replay.
fn last_scene(mut rig: Rig) -> Scene {
    rig.close_window();
    let mut replay = rig.newest_replay();
    replay.frame(u32::MAX).unwrap().scene.clone()
}

fn with_settings(change: fn(&mut Settings), setup: Setup) -> (Rig, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    home_at(folder.path()).settings().update(change);
    let mut rig = Rig::at(folder.path(), Language::English, Start::Play(setup, HUMANS));
    rig.wait(GET_READY_TICKS);
    (rig, folder)
}

fn hears_shot(rig: &Rig) -> bool {
    rig.cabinet.cues().iter().any(|cue| cue.effect == Effect::Shot)
}

fn asteroids_table() -> ScoreTable {
    ScoreTable::of(Game::Asteroids, None)
}

fn scores_on_disk(rig: &Rig) -> Vec<Score> {
    rig.home().scores().top(&asteroids_table()).to_vec()
}

#[test]
fn a_press_is_heard_and_seen_in_the_very_next_tick() {
    let mut idle = Rig::playing(on_map("open-field", 1));
    let mut firing = Rig::playing(on_map("open-field", 1));
    idle.wait(GET_READY_TICKS + 1);
    firing.wait(GET_READY_TICKS);
    firing.press(&[Space]);
    assert!(hears_shot(&firing));
    assert_ne!(idle.cabinet.picture(), firing.cabinet.picture());
}

#[test]
fn escape_losing_focus_and_unplugging_each_pause_and_a_paused_game_draws_nothing() {
    let start = Input::Pad { player: Player::Two, button: Button::Start, down: true };
    for input in [key_down(Escape), Input::FocusLost, Input::PadUnplugged(Player::One), start] {
        let mut rig = Rig::playing(on_map("open-field", 1));
        rig.wait(GET_READY_TICKS + 10);
        rig.send([input, Input::FocusLost]);
        rig.wait(600);
        rig.see("paused");
        rig.wait(1);
        assert!(!rig.cabinet.needs_drawing());
        assert!(rig.cabinet.music().is_none());
        assert_eq!(last_scene(rig).tick, 10);
    }
}

#[test]
fn a_match_that_never_began_leaves_no_replay() {
    let mut rig = Rig::playing(on_map("open-field", 1));
    rig.press(&[Escape, ArrowUp, Enter]);
    assert_eq!(rig.screen(), "title");
    assert_eq!(rig.home().replays(), []);
}

#[test]
fn a_direction_that_is_still_held_does_not_move_through_the_pause_menu() {
    let mut rig = Rig::playing(on_map("open-field", 1));
    rig.send([key_down(ArrowUp)]);
    rig.press(&[Escape]);
    let before = rig.see("paused");
    rig.wait(20);
    assert!(before == rig.see("paused"));
}

#[test]
fn the_results_wait_for_a_player_who_is_still_firing() {
    let mut rig = Rig::playing(asteroids(1));
    rig.press(&[ArrowUp]);
    rig.wait_for_silence();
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
    let mut rig = Rig::playing(asteroids(1));
    rig.wait(300);
    rig.hold(KeyA, 20);
    assert_eq!(last_scene(rig).tick, 20);
}

#[test]
fn rebound_keys_drive_and_a_taken_key_is_swapped() {
    let rebind = |settings: &mut Settings| {
        assert!(settings.keys.bind(Player::One, Control::Up, KeyW));
    };
    let (mut rig, _folder) = with_settings(rebind, on_map("open-field", 2));
    rig.hold(KeyW, 24);
    rig.hold(ArrowUp, 48);
    let scene = last_scene(rig);
    let y_of = |player| to_px(scene.battle().unwrap().tank_of(player).unwrap().area.at[1]);
    assert_eq!(y_of(Player::One), 450);
    assert_eq!(y_of(Player::Two), 400);
}

#[test]
fn at_half_speed_half_the_ticks_are_played_and_the_score_is_marked() {
    let half_speed = |settings: &mut Settings| settings.speed_percent = 50;
    let (mut rig, _folder) = with_settings(half_speed, on_map("open-field", 1));
    rig.wait(100);
    assert_eq!(last_scene(rig).tick, 50);

    let (mut rig, _folder) = with_settings(half_speed, asteroids(1));
    rig.press(&[ArrowUp]);
    rig.wait_for("results");
    rig.press(&[KeyZ, KeyX]);
    rig.hold(Backspace, 8);
    rig.press(&[KeyQ, Digit7]);
    rig.press(&[Enter]);
    let scores = rig.home().scores();
    let [score] = scores.top(&asteroids_table()) else { panic!("one score") };
    assert_eq!(score.initials.to_string(), "ZQ7");
    assert_eq!(score.marks, Marks { slowed: true, ..Marks::default() });
    assert_eq!(scores.last_initials, score.initials);
    assert_eq!(rig.screen(), "playing");
}

#[test]
fn auto_fire_holds_while_the_flags_wall_is_in_line() {
    let auto_fire = |settings: &mut Settings| settings.auto_fire[0] = true;
    let (mut rig, _folder) = with_settings(auto_fire, on_map("open-field", 1));
    let mut shots_while_holding = |key| {
        rig.cabinet.input(key_down(key));
        let mut shots = 0;
        for _ in 0..40 {
            rig.wait(1);
            if hears_shot(&rig) {
                shots += 1;
            }
        }
        shots
    };
    assert_eq!(shots_while_holding(ArrowRight), 0);
    assert_eq!(shots_while_holding(ArrowLeft), 2);
}

#[test]
fn rewinding_goes_back_ten_seconds_to_exactly_what_was() {
    const TURN_EVERY_TICKS: usize = 50;
    let mut local = LocalMatch::new(on_stage(1, 1), HUMANS);
    let mut scenes = vec![local.scene().clone()];
    while local.scene().tick < 1000 {
        let dir = Dir::ALL[scenes.len() / TURN_EVERY_TICKS % Dir::ALL.len()];
        local.step(Commands::all(Command { fire: true, ..Command::drive(dir) }));
        // No tick passes during the get-ready.
        if local.scene().tick as usize == scenes.len() {
            scenes.push(local.scene().clone());
        }
    }
    while local.rewind() {
        assert_eq!(local.scene(), &scenes[local.scene().tick as usize]);
    }
    assert!((370..=400).contains(&local.scene().tick));
    assert!(!LocalMatch::new(on_map("moat", 2), HUMANS).may_rewind());
}

#[test]
fn a_defeat_can_be_rewound_and_the_run_is_then_marked_and_scored_once() {
    let mut rig = Rig::playing(asteroids(1));
    rig.press(&[ArrowUp]);
    rig.wait_for("results");
    rig.hold(REWIND, 30);
    assert_eq!(rig.screen(), "playing");
    rig.wait_for("results");
    rig.close_window();
    let [score] = &scores_on_disk(&rig)[..] else { panic!("one score") };
    assert!(score.marks.rewound);
}

#[test]
fn a_score_is_safe_from_a_kill_before_it_is_signed_and_a_rewind_restores_the_one_it_displaced() {
    let folder = tempfile::tempdir().unwrap();
    let poor_scores = vec![score(1); 10];
    home_at(folder.path()).scores().update(|scores| {
        for poor in &poor_scores {
            scores.add(&asteroids_table(), poor.clone());
        }
    });
    let mut rig = Rig::at(folder.path(), Language::English, Start::Play(asteroids(1), HUMANS));
    rig.press(&[ArrowUp]);
    rig.wait_for("results");
    let unsigned = scores_on_disk(&rig);
    assert!(unsigned[0].points > 1);
    assert_eq!(unsigned[1..], poor_scores[..9]);
    rig.hold(REWIND, 30);
    assert_eq!(scores_on_disk(&rig), poor_scores);
}

#[test]
fn winning_a_stage_saves_progress_at_once_and_leads_to_the_next() {
    let mut rig = Rig::new(Start::Play(on_stage(1, 2), HARD_BOTS));
    rig.wait_for("results");
    let progress = rig.home().progress();
    assert_eq!(progress.furthest(), 2);
    assert!(progress.result(Difficulty::Normal, 1).best > 0);

    rig.press(&[Enter]);
    rig.wait(120);
    rig.close_window();
    assert_eq!(rig.newest_replay().header().stage, Some(2));
}

#[test]
fn a_match_goes_on_only_after_a_count_in() {
    let mut rig = Rig::playing(on_map("open-field", 1));
    rig.wait(GET_READY_TICKS + 10);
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
    for setup in [on_stage(30, 2), on_map("columns", 2), on_map("thicket", 2), asteroids(2)] {
        let home = tempfile::tempdir().unwrap();
        let start = Start::Play(setup.clone(), HARD_BOTS);
        let mut rig = Rig::at(home.path(), Language::Chinese, start);
        let mut frame = rig.cabinet.picture();
        let bounds = rig.cabinet.frame().bounds;
        let mut in_ticks = 0;
        let mut in_redraws = 0;
        let mut frames_that_painted = 0;
        for _ in 0..FRAMES {
            in_ticks += allocation_counter::measure(|| rig.wait(1)).count_total;
            let mut draw = || {
                allocation_counter::measure(|| {
                    rig.cabinet.draw(&mut Canvas::over(frame.bytes_mut(), bounds))
                })
            };
            if draw().count_total > 0 {
                frames_that_painted += 1;
            }
            in_redraws += draw().count_total;
        }
        let game = setup.game();
        assert_eq!(home_at(home.path()).replays().len(), 1, "{game}");
        assert!(in_ticks <= FIRST_WAIT, "{game}: {in_ticks}");
        assert_eq!(in_redraws, 0, "{game}");
        assert!(frames_that_painted < FRAMES / 3, "{game}: {frames_that_painted}");
    }
}

#[test]
fn after_three_defeats_the_pause_menu_skips_the_stage() {
    const LONGEST_DEFEAT_TICKS: u32 = 6000;
    let mut rig = Rig::playing(on_stage(3, 1));
    for _ in 0..3 {
        rig.wait(LONGEST_DEFEAT_TICKS);
        rig.see("results");
        rig.press(&[Enter]);
    }
    rig.press(&[Escape, ArrowDown, ArrowDown, Enter]);
    rig.wait(700);
    rig.see("playing");
    rig.cabinet.shut_down();
    assert_eq!(rig.newest_replay().header().stage, Some(4));
}
