//! Settings, scores and progress on disk.

use std::fs;

use tankade::cabinet::Start;
use tankade::platform::Disk;
use tankade::platform::home_at;
use tankade::rules::{Difficulty, Game};
use tankade::session::Driver;
use tankade::session::Drivers;
use tankade::sim::{Player, Setup};
use tankade::store::*;
use tankade::view::Language;

use crate::rig::Rig;

fn duel() -> ScoreTable {
    ScoreTable::of(Game::Duel, None)
}

fn columns() -> ScoreTable {
    ScoreTable::of(Game::Classic, Some(&tankade::map::builtin::named("columns").unwrap().map()))
}

pub fn score(points: u32) -> Score {
    Score { initials: Initials::default(), points, marks: Marks::default(), replay: None }
}

#[test]
fn the_format_1_samples_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["settings.toml", "scores.toml", "progress.toml"] {
        fs::copy(crate::sample(name), folder.path().join(name)).unwrap();
    }
    let (home, mut keys) = (home_at(folder.path()), Keys::default());
    keys.bind(Player::Two, Control::Fire, KeyCode::KeyG);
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
    let (initials, marks) =
        ("XY1".to_owned().try_into().unwrap(), Marks { slowed: true, bot: true, rewound: true });
    let best =
        Score { initials, points: 4200, marks, replay: Some("2027-01-01-120000-classic".into()) };
    let scores = home.scores();
    assert!(scores.is_whole() && scores.last_initials == initials);
    assert_eq!(scores.top(&columns()), [best]);
    assert_eq!(scores.top(&ScoreTable::of(Game::Classic, None)), [score(100)]);
    let result = StageResult {
        best: 9000,
        medals: Medals { cleared: true, guarded: false, unscathed: true },
    };
    assert_eq!(
        (home.progress().result(Difficulty::Hard, 2), home.progress().furthest()),
        (result, 3)
    );
}

#[test]
fn a_newer_file_is_left_alone_and_the_player_is_told() {
    for name in ["settings.toml", "scores.toml", "progress.toml"] {
        let folder = tempfile::tempdir().unwrap();
        let text = "format = 9\n[who knows\n";
        fs::write(folder.path().join(name), text).unwrap();
        let start = Start::Play(Setup::new(None, 1, 1), Drivers::all(Driver::Human));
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
    std::thread::scope(|threads| {
        for (first, mut scores) in [(1, home.scores()), (2, home.scores())] {
            threads.spawn(move || {
                (first..=12).step_by(2).for_each(|points| {
                    _ = scores.update(|scores| scores.add(&duel(), score(points)))
                })
            });
        }
    });
    assert!(home.scores().top(&duel()).iter().map(|score| score.points).eq((3..=12).rev()));
}

#[test]
fn a_slip_in_the_scores_or_the_progress_costs_only_its_own_entry() {
    let folder = tempfile::tempdir().unwrap();
    let home = home_at(folder.path());
    let damage = |name: &str, change: fn(String) -> String| {
        let text = change(fs::read_to_string(crate::sample(name)).unwrap());
        fs::write(folder.path().join(name), &text).unwrap();
        text
    };
    let damaged = damage("scores.toml", |text| text.replace("points = 100", "points = 1OO"));
    damage("progress.toml", |text| text + "[stages.hard.moat\nbest = 1\n");
    assert_eq!(home.scores().top(&columns())[0].points, 4200);
    assert_eq!(home.progress().furthest(), 3);
    assert!(home.scores().is_whole() && home.progress().is_whole());
    assert_eq!(fs::read_to_string(folder.path().join("scores-damaged.toml")).unwrap(), damaged);
}

/// Not a test of its own: the next one runs it in a process that it kills.
#[test]
#[ignore = "is run by a_hundred_kills_lose_and_tear_nothing"]
fn keep_saving() {
    let Some(folder) = std::env::var_os("TANKADE_KEEP_SAVING") else { return };
    let home = home_at(folder.as_ref());
    let (mut scores, mut progress) = (home.scores(), home.progress());
    let mut file = home.user_maps()[0].read(&Disk, None).unwrap();
    for points in (scores.top(&duel())[0].points + 1..).take(10_000) {
        file.map.author = Some(points.to_string());
        file.saved = Some(home.save_map(&file.map, file.saved.as_ref()).unwrap());
        progress.update(|progress| {
            progress.add(
                Difficulty::Easy,
                1,
                StageResult { best: points, ..StageResult::default() },
            )
        });
        scores.update(|scores| scores.add(&duel(), score(points)));
        println!("\nsaved {points}");
    }
}

#[test]
fn a_hundred_kills_lose_and_tear_nothing() {
    use std::io::BufRead;
    let folder = tempfile::tempdir().unwrap();
    let home = home_at(folder.path());
    home.scores().update(|scores| scores.add(&duel(), score(1)));
    home.save_map(&crate::invariants::random_map(1), None).unwrap();
    for kill in 0..100 {
        let mut command = std::process::Command::new(std::env::current_exe().unwrap());
        command
            .args(["storage::keep_saving", "--exact", "--ignored", "--nocapture"])
            .env("TANKADE_KEEP_SAVING", folder.path());
        let mut child = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
        let mut lines =
            std::io::BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut next_saved =
            || lines.find_map(|line| line.strip_prefix("saved ")?.parse::<u32>().ok());
        let first = next_saved().unwrap();
        std::thread::sleep(std::time::Duration::from_micros(53 * kill));
        child.kill().and_then(|()| child.wait()).unwrap();
        let promised = std::iter::from_fn(next_saved).last().unwrap_or(first);
        let [map] = &home.user_maps()[..] else { panic!("one map") };
        let map_points = map.read(&Disk, None).unwrap().map.author.unwrap().parse().unwrap();
        let found = [
            home.scores().top(&duel())[0].points,
            home.progress().result(Difficulty::Easy, 1).best,
            map_points,
        ];
        assert!(found.iter().all(|&points| points >= promised), "{found:?} after {promised}");
    }
}
