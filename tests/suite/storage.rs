//! Settings, scores and progress on disk.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use tankade::cabinet::Start;
use tankade::platform::{Disk, home_at};
use tankade::rules::{Difficulty, Game};
use tankade::sim::Player;
use tankade::store::{
    Control, Initials, KeyCode, Keys, Marks, Medals, Scaling, Score, ScoreTable, Settings,
    StageResult,
};
use tankade::view::Language;

use crate::rig::Rig;
use crate::samples::{sample, sample_text};
use crate::setups::{HUMANS, asteroids, builtin_map, random_map};

const FILES: [&str; 3] = ["settings.toml", "scores.toml", "progress.toml"];

fn duel() -> ScoreTable {
    ScoreTable::of(Game::Duel, None)
}

fn columns() -> ScoreTable {
    ScoreTable::of(Game::Classic, Some(&builtin_map("columns")))
}

pub fn score(points: u32) -> Score {
    Score { initials: Initials::default(), points, marks: Marks::default(), replay: None }
}

#[test]
fn the_format_1_samples_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    for name in FILES {
        fs::copy(sample(name), folder.path().join(name)).unwrap();
    }
    let home = home_at(folder.path());

    let mut keys = Keys::default();
    keys.bind(Player::Two, Control::Fire, KeyCode::KeyG);
    // The file has taken the usual key for the special.
    keys.bind(Player::Two, Control::Special, KeyCode::KeyR);
    let settings = Settings {
        language: Some(Language::Chinese),
        music_percent: 30,
        effects_percent: 100,
        fullscreen: false,
        scaling: Scaling::WholePixels,
        scanlines: true,
        reduced_motion: true,
        speed_percent: 70,
        auto_fire: [false, true],
        keys,
        ..Settings::default()
    };
    assert_eq!(*home.settings(), settings);

    let initials = "XY1".to_owned().try_into().unwrap();
    let best = Score {
        initials,
        points: 4200,
        marks: Marks { slowed: true, bot: true, rewound: true },
        replay: Some("2027-01-01-120000-classic".into()),
    };
    let scores = home.scores();
    assert!(scores.is_whole());
    assert_eq!(scores.last_initials, initials);
    assert_eq!(scores.top(&columns()), [best]);
    assert_eq!(scores.top(&ScoreTable::of(Game::Classic, None)), [score(100)]);

    let medals = Medals { cleared: true, feat: false, unscathed: true };
    let progress = home.progress();
    assert_eq!(progress.result(Difficulty::Hard, 2), StageResult { best: 9000, medals });
    assert_eq!(progress.furthest(), 3);
}

#[test]
fn a_newer_file_is_left_alone_and_the_player_is_told() {
    for name in FILES {
        let folder = tempfile::tempdir().unwrap();
        let text = "format = 9\n[who knows\n";
        fs::write(folder.path().join(name), text).unwrap();
        let start = Start::Play(asteroids(1), HUMANS);
        let mut rig = Rig::at(folder.path(), Language::English, start);
        assert!(rig.cabinet.notice().unwrap().contains("newer"));
        rig.press(&[KeyCode::F11, KeyCode::ArrowUp]);
        rig.wait_for("results");
        rig.cabinet.shut_down();
        assert!(!rig.cabinet.settings().fullscreen);
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
}

#[test]
fn damaged_progress_is_left_for_the_cabinet_to_report() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("progress.toml"), "?").unwrap();
    assert_eq!(home_at(folder.path()).furthest_stage(), 1);
    let rig = Rig::at(folder.path(), Language::English, Start::Title);
    assert!(rig.cabinet.notice().unwrap().contains("progress-damaged"));
}

#[test]
fn a_home_that_cannot_be_written_is_a_notice_and_the_game_plays_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut rig = Rig::at(file.path(), Language::English, Start::Title);
    rig.press(&[KeyCode::F11, KeyCode::F12]);
    assert!(rig.cabinet.notice().unwrap().starts_with("Could not save"));
    rig.press(&[KeyCode::Enter; 3]);
    rig.wait_for("results");
}

#[test]
fn two_running_copies_lose_none_of_each_others_scores() {
    let folder = tempfile::tempdir().unwrap();
    let home = home_at(folder.path());
    // One copy adds the odd scores and the other the even ones.
    let copies = [(1, home.scores()), (2, home.scores())];
    thread::scope(|threads| {
        for (first, mut scores) in copies {
            threads.spawn(move || {
                for points in (first..=12).step_by(2) {
                    scores.update(|scores| scores.add(&duel(), score(points)));
                }
            });
        }
    });
    let points: Vec<u32> = home.scores().top(&duel()).iter().map(|score| score.points).collect();
    assert_eq!(points, [12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
}

#[test]
fn a_slip_in_the_scores_or_the_progress_costs_only_its_own_entry() {
    let folder = tempfile::tempdir().unwrap();
    let home = home_at(folder.path());
    let scores = sample_text("scores.toml").replace("points = 100", "points = 1OO");
    let progress = sample_text("progress.toml") + "[stages.hard.moat\nbest = 1\n";
    fs::write(folder.path().join("scores.toml"), &scores).unwrap();
    fs::write(folder.path().join("progress.toml"), progress).unwrap();
    assert_eq!(home.scores().top(&columns())[0].points, 4200);
    assert_eq!(home.progress().furthest(), 3);
    assert!(home.scores().is_whole());
    assert!(home.progress().is_whole());
    assert_eq!(fs::read_to_string(folder.path().join("scores-damaged.toml")).unwrap(), scores);
}

/// Not a test of its own: the next one runs it in a process that it kills.
#[test]
#[ignore = "is run by a_hundred_kills_lose_and_tear_nothing"]
fn keep_saving() {
    let Some(folder) = env::var_os("TANKADE_KEEP_SAVING") else { return };
    let home = home_at(folder.as_ref());
    let mut scores = home.scores();
    let mut progress = home.progress();
    let mut file = home.user_maps()[0].read(&Disk, None).unwrap();
    let first = scores.top(&duel())[0].points + 1;
    for points in first..first + 10_000 {
        file.map.author = Some(points.to_string());
        file.saved = Some(home.save_map(&file.map, file.saved.as_ref()).unwrap());
        let result = StageResult { best: points, ..StageResult::default() };
        progress.update(|progress| progress.add(Difficulty::Easy, 1, result));
        scores.update(|scores| scores.add(&duel(), score(points)));
        println!("\nsaved {points}");
    }
}

/// Kills [`keep_saving`] `delay` after its first save, and gives the last points that it reported.
fn kill_while_saving(folder: &Path, delay: Duration) -> u32 {
    let mut child = Command::new(env::current_exe().unwrap())
        .args(["storage::keep_saving", "--exact", "--ignored", "--nocapture"])
        .env("TANKADE_KEEP_SAVING", folder)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
    let mut reports = lines.filter_map(|line| line.strip_prefix("saved ")?.parse().ok());
    let first = reports.next().unwrap();
    thread::sleep(delay);
    child.kill().unwrap();
    child.wait().unwrap();
    reports.last().unwrap_or(first)
}

#[test]
fn a_hundred_kills_lose_and_tear_nothing() {
    /// Each kill comes this much later than the last, to land in another part of a save.
    const DELAY_STEP: Duration = Duration::from_micros(53);
    let folder = tempfile::tempdir().unwrap();
    let home = home_at(folder.path());
    home.scores().update(|scores| scores.add(&duel(), score(1)));
    home.save_map(&random_map(1), None).unwrap();
    for kill in 0..100 {
        let promised = kill_while_saving(folder.path(), DELAY_STEP * kill);
        let [source] = &home.user_maps()[..] else { panic!("one map") };
        let map = source.read(&Disk, None).unwrap().map;
        let in_map: u32 = map.author.unwrap().parse().unwrap();
        let in_scores = home.scores().top(&duel())[0].points;
        let in_progress = home.progress().result(Difficulty::Easy, 1).best;
        assert!(in_map >= promised, "{in_map} after {promised}");
        assert!(in_scores >= promised, "{in_scores} after {promised}");
        assert!(in_progress >= promised, "{in_progress} after {promised}");
    }
}
