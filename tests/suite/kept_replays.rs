//! Which replays stay on disk.

use std::fs::{self, File};
use std::path::Path;
use std::time::{Duration, SystemTime};

use tankade::cabinet::Start;
use tankade::platform::home_at;
use tankade::rules::Game;
use tankade::session::replay::worth_of;
use tankade::store::KeyCode::*;
use tankade::store::{Home, ReplayFile, Score, ScoreTable, Scores};
use tankade::view::Language;

use crate::keys::TITLE_TO_REPLAYS;
use crate::rig::{GET_READY_TICKS, Rig};
use crate::samples::sample;
use crate::setups::{HUMANS, on_map};
use crate::storage::score;

/// Oldest first.
fn real_replays(home: &Home, count: usize) -> Vec<ReplayFile> {
    let mut replays = Vec::new();
    for _ in 0..count {
        let (replay, _) = home.new_replay(Game::Duel).unwrap();
        fs::copy(sample("duel-1.replay"), &replay.path).unwrap();
        replays.push(replay);
    }
    replays
}

fn holding(replay: &ReplayFile) -> Score {
    Score { replay: Some(replay.name()), ..score(1) }
}

fn play_and_close(mut rig: Rig, ticks: u32) {
    rig.wait(ticks);
    rig.close_window();
}

fn match_in(folder: &Path) -> Rig {
    Rig::at(folder, Language::English, Start::Play(on_map("moat", 2), HUMANS))
}

#[test]
fn the_last_twenty_stay_with_the_kept_ones_and_the_top_scores_whatever_the_clock_says() {
    let folder = tempfile::tempdir().unwrap();
    let home = home_at(folder.path());
    let mut replays = real_replays(&home, 25);
    for (hours, replay) in (0..).zip(&replays) {
        let ever_earlier = SystemTime::now() - Duration::from_hours(hours);
        let file = File::options().write(true).open(&replay.path).unwrap();
        file.set_modified(ever_earlier).unwrap();
    }
    home.keep_replay(&mut replays[0]).unwrap();
    let mut scores = Scores::default();
    scores.add(&ScoreTable::of(Game::Duel, None), holding(&replays[2]));
    home.prune_replays(&scores, worth_of);
    let kept = &replays[..1];
    let top_score = &replays[2..3];
    let last_twenty = &replays[5..];
    let mut expected = [kept, top_score, last_twenty].concat();
    expected.reverse();
    assert_eq!(home.replays(), expected);
}

#[test]
fn false_starts_push_no_replay_out_and_do_not_pile_up() {
    let folder = tempfile::tempdir().unwrap();
    let home = home_at(folder.path());
    let real = real_replays(&home, 20);
    // What a full disk leaves, and what restarts after two seconds do.
    for _ in 0..6 {
        home.new_replay(Game::Duel).unwrap();
        play_and_close(match_in(folder.path()), 220);
    }
    assert!(real.iter().all(|replay| replay.path.exists()));
    assert_eq!(home.replays().len(), 24);
    play_and_close(match_in(folder.path()), 800);
    assert!(!real[0].path.exists());
    assert!(real[1].path.exists());
}

#[test]
fn a_replay_from_a_newer_tankade_is_never_removed() {
    let folder = tempfile::tempdir().unwrap();
    let home = home_at(folder.path());
    let newer = &real_replays(&home, 30)[0];
    fs::write(&newer.path, "tankade replay\n{\"format\":99}\n").unwrap();
    home.prune_replays(&Scores::default(), worth_of);
    assert!(newer.path.exists());
    assert_eq!(home.replays().len(), 21);
}

#[test]
fn damaged_scores_cost_no_top_replay_whenever_the_damage_is_done() {
    for is_running in [true, false] {
        let folder = tempfile::tempdir().unwrap();
        let home = home_at(folder.path());
        let best = real_replays(&home, 25).remove(0);
        let table = ScoreTable::of(Game::Duel, None);
        home.scores().update(|scores| scores.add(&table, holding(&best)));
        let running = is_running.then(|| match_in(folder.path()));
        fs::write(folder.path().join("scores.toml"), "?").unwrap();
        if let Some(rig) = running {
            play_and_close(rig, 120);
            assert_eq!(home.scores().top(&table), [holding(&best)]);
        }
        play_and_close(match_in(folder.path()), 120);
        play_and_close(match_in(folder.path()), 120);
        assert!(home.replays().iter().any(|replay| replay.name() == best.name()));
    }
}

#[test]
fn an_empty_replay_is_not_said_to_be_saved() {
    let mut rig = Rig::new(Start::Title);
    rig.home().new_replay(Game::Duel).unwrap();
    rig.press(TITLE_TO_REPLAYS);
    rig.press(&[Tab]);
    assert_eq!(rig.cabinet.notice(), Some("Could not save: this file is empty"));
}

#[test]
fn a_shutdown_keeps_the_replay_to_its_last_tick() {
    let mut rig = Rig::playing(on_map("moat", 2));
    rig.wait(GET_READY_TICKS + 50);
    rig.cabinet.shut_down();
    assert_eq!(rig.newest_replay().last_tick(), 50);
}
