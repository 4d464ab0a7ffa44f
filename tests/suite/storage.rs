//! Settings, scores and progress on disk.

use std::fs;

use tankade::cabinet::Start;
use tankade::rules::{Difficulty, Game};
use tankade::sim::Player;
use tankade::store::*;
use tankade::view::Language;

use crate::rig::Rig;

fn score(points: u32) -> Score {
    Score {
        initials: Initials::default(),
        points,
        map: None,
        marks: Marks::default(),
        replay: None,
    }
}

#[test]
fn the_format_1_samples_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["settings.toml", "scores.toml", "progress.toml"] {
        fs::copy(crate::sample(name), folder.path().join(name)).unwrap();
    }
    let (home, mut keys) = (Home::at(folder.path()), Keys::default());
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
    };
    assert_eq!(*home.settings(), settings);
    let (initials, marks) =
        ("XY1".to_owned().try_into().unwrap(), Marks { slowed: true, bot: true, rewound: true });
    let best = Score {
        initials,
        points: 4200,
        map: Some("Columns".into()),
        marks,
        replay: Some("2027-01-01-120000-classic".into()),
    };
    assert_eq!(
        (home.scores().top(Game::Classic), home.scores().last_initials),
        (&[best, score(100)][..], initials)
    );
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
fn a_damaged_or_newer_file_is_kept_and_the_player_is_told() {
    for (text, survivor, words) in [
        ("format = 1\nfullscreen = [", "settings-damaged.toml", "set aside"),
        ("format = 9\n", "settings.toml", "newer"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("settings.toml"), text).unwrap();
        let mut rig = Rig::at(folder.path(), Language::English, Start::Title);
        assert!(rig.cabinet.notice().unwrap().contains(words));
        rig.press(&[KeyCode::F11]);
        assert!(!rig.cabinet.settings().fullscreen);
        assert_eq!(fs::read_to_string(folder.path().join(survivor)).unwrap(), text);
    }
}

#[test]
fn damaged_progress_is_left_for_the_cabinet_to_report_and_damaged_scores_cost_no_replay() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    fs::write(folder.path().join("progress.toml"), "?").unwrap();
    assert_eq!(home.furthest_stage(), 1);
    let rig = Rig::at(folder.path(), Language::English, Start::Title);
    assert!(rig.cabinet.notice().unwrap().contains("progress-damaged"));

    (0..25).for_each(|_| drop(home.new_replay(Game::Duel).unwrap()));
    fs::write(folder.path().join("scores.toml"), "?").unwrap();
    Rig::at(folder.path(), Language::English, Start::Title);
    home.prune_replays(&home.scores(), |_| true);
    assert_eq!(home.replays().len(), 25);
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
    let home = Home::at(folder.path());
    std::thread::scope(|threads| {
        for (first, mut scores) in [(1, home.scores()), (2, home.scores())] {
            threads.spawn(move || {
                (first..=12).step_by(2).for_each(|points| {
                    _ = scores.update(|scores| scores.add(Game::Duel, score(points)))
                })
            });
        }
    });
    assert!(home.scores().top(Game::Duel).iter().map(|score| score.points).eq((3..=12).rev()));
}

#[test]
fn the_last_twenty_replays_stay_with_the_kept_ones_and_the_top_scores() {
    let folder = tempfile::tempdir().unwrap();
    let (home, mut scores) = (Home::at(folder.path()), Scores::default());
    let mut replays: Vec<ReplayFile> = (0..25)
        .map(|age| {
            let (replay, file) = home.new_replay(Game::Duel).unwrap();
            file.set_modified(std::time::UNIX_EPOCH + std::time::Duration::from_secs(1000 - age))
                .unwrap();
            replay
        })
        .collect();
    home.keep_replay(&mut replays[24]).unwrap();
    scores.add(Game::Duel, Score { replay: Some(replays[22].name()), ..score(1) });
    home.prune_replays(&scores, |_| true);
    assert_eq!(home.replays(), [&replays[..20], &replays[22..23], &replays[24..]].concat());
}

/// Not a test of its own: the next one runs it in a process that it kills.
#[test]
#[ignore = "is run by a_hundred_kills_lose_and_tear_nothing"]
fn keep_saving() {
    let Some(folder) = std::env::var_os("TANKADE_KEEP_SAVING") else { return };
    let home = Home::at(folder.as_ref());
    let (mut scores, mut progress) = (home.scores(), home.progress());
    let mut file = home.user_maps()[0].read(None).unwrap();
    for points in (scores.top(Game::Duel)[0].points + 1..).take(10_000) {
        file.map.author = Some(points.to_string());
        file.saved = Some(home.save_map(&file.map, file.saved.as_ref()).unwrap());
        progress.update(|progress| {
            progress.add(
                Difficulty::Easy,
                1,
                StageResult { best: points, ..StageResult::default() },
            )
        });
        scores.update(|scores| scores.add(Game::Duel, score(points)));
        println!("\nsaved {points}");
    }
}

#[test]
fn a_hundred_kills_lose_and_tear_nothing() {
    use std::io::BufRead;
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    home.scores().update(|scores| scores.add(Game::Duel, score(1)));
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
        let map_points = map.read(None).unwrap().map.author.unwrap().parse().unwrap();
        let found = [
            home.scores().top(Game::Duel)[0].points,
            home.progress().result(Difficulty::Easy, 1).best,
            map_points,
        ];
        assert!(found.iter().all(|&points| points >= promised), "{found:?} after {promised}");
    }
}
