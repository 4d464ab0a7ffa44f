//! Recording, and reading what was recorded.

use std::io::{Cursor, Write};

use proptest::prelude::*;
use tankade::rules::{Difficulty, Game};
use tankade::session::replay::{Frame, Header, Recorder, Replay, ReplayError};
use tankade::session::{Driver, Session};
use tankade::sim::{Command, Crew, Dir, Happening, Outcome, Player, Setup};
use tankade::view::{Hud, Look, View, blank_frame};

use crate::rig::on_map;

const BOT: Driver = Driver::Bot(Difficulty::Normal);

/// Plays while recording, and returns the file with the frames that were live.
fn record(
    setup: Setup,
    drivers: [Driver; 2],
    steps: u32,
    mut is_rewinding: impl FnMut(u32) -> bool,
) -> (Vec<u8>, Vec<Frame>) {
    let (file, header, mut session) =
        (tempfile::NamedTempFile::new().unwrap(), Header::of(&setup), Session::new(setup, drivers));
    session.record_with(Recorder::new(file.reopen().unwrap(), header));
    let mut live = vec![Frame { scene: session.scene().clone(), events: Vec::new() }];
    for step in 0..steps {
        if is_rewinding(step) && session.rewind() {
            live.truncate(session.scene().tick as usize + 1);
            continue;
        }
        session.step([Command::drive(Dir::ALL[step as usize / 37 % 4]); 2]);
        if session.scene().tick as usize == live.len() {
            live.push(Frame { scene: session.scene().clone(), events: session.events().to_vec() });
        }
    }
    session.take_recorder().unwrap().finish().unwrap();
    (std::fs::read(file.path()).unwrap(), live)
}

fn frames(bytes: &[u8]) -> Result<Vec<Frame>, ReplayError> {
    let mut replay = Replay::read(Cursor::new(bytes))?;
    (0..=replay.last_tick()).map(|tick| replay.frame(tick).cloned()).collect()
}

fn sample() -> Vec<u8> {
    std::fs::read(crate::sample("match-1.replay")).unwrap()
}

#[test]
fn the_replayed_scenes_equal_the_live_ones_in_all_four_games() {
    for setup in [
        on_map("columns", true),
        on_map("moat", true),
        Setup::for_stage(35, true, 1).unwrap(),
        Setup::new(None, true, 1),
    ] {
        let (bytes, live) = record(setup, [BOT; 2], 3600, |_| false);
        assert!(live.len() > 600 && frames(&bytes).unwrap() == live);
        assert!(bytes.len() * 3600 / live.len() < 300_000, "{} bytes", bytes.len());
    }
}

#[test]
fn a_rewound_stretch_is_cut_out() {
    let (bytes, live) =
        record(Setup::for_stage(1, true, 1).unwrap(), [Driver::Human, BOT], 1200, |step| {
            step % 400 > 300 && step < 1000
        });
    assert!(live.len() < 700 && frames(&bytes).unwrap() == live);
}

#[test]
fn the_format_1_sample_opens_whole() {
    let (replay, frames) =
        (Replay::read(Cursor::new(sample())).unwrap(), frames(&sample()).unwrap());
    assert_eq!(
        (replay.header().game, replay.header().map.as_deref()),
        (Game::Campaign, Some("Ford 渡口"))
    );
    let last = frames.last().unwrap();
    assert_eq!(
        (last.scene.tick as usize + 1, last.scene.outcome),
        (frames.len(), Some(Outcome::Won))
    );
    let kills = frames
        .iter()
        .flat_map(|frame| &frame.events)
        .filter(|event| matches!(event.what, Happening::Destroyed { crew: Crew::Enemy(_), .. }));
    let battle = last.scene.battle().unwrap();
    assert_eq!(
        (kills.count(), battle.players.iter().map(|status| status.kills).sum::<u16>()),
        (6, 6)
    );
    assert!(
        battle.grid.water().contains((0, 20))
            && frames[0].scene.battle().unwrap().tank_of(Player::Two).is_some()
    );
}

#[test]
fn a_sample_of_every_game_opens_whole_and_is_drawn() {
    let samples = [
        ("classic-1", Game::Classic, 2099, Outcome::Won, [3630, 2930]),
        ("duel-1", Game::Duel, 2186, Outcome::Winner(Player::Two), [1555, 3840]),
        ("asteroids-1", Game::Asteroids, 2390, Outcome::Winner(Player::Two), [0, 0]),
        ("campaign-1", Game::Campaign, 8599, Outcome::Won, [10235, 4185]),
        ("duel-2", Game::Duel, 11162, Outcome::Draw, [0, 0]),
    ];
    for (name, game, last_tick, outcome, scores) in samples {
        let mut replay = Replay::open(&crate::sample(&format!("{name}.replay"))).unwrap();
        assert_eq!((replay.header().game, replay.last_tick()), (game, last_tick), "{name}");
        let mut view = View::default();
        let mut image = blank_frame();
        for tick in 0..=last_tick {
            let Frame { scene, events } = replay.frame(tick).unwrap();
            view.advance(scene, events);
            if tick % 60 == 0 {
                view.draw(&mut image.canvas(), scene, Look::default());
            }
        }
        let last = &replay.frame(last_tick).unwrap().scene;
        let score_of = |seat: usize| last.battle().map_or(0, |battle| battle.players[seat].score);
        assert_eq!((last.outcome, [0, 1].map(score_of)), (Some(outcome), scores), "{name}");
    }
}

#[test]
fn a_cut_file_plays_as_far_as_it_goes() {
    let (whole, cut) = (frames(&sample()).unwrap(), &sample()[..sample().len() / 2]);
    let some = frames(cut).unwrap();
    assert!(
        Replay::read(Cursor::new(cut)).unwrap().is_cut()
            && some.len() >= 120
            && whole.starts_with(&some)
    );
}

#[test]
fn other_files_get_a_clear_message() {
    let mut flipped = sample();
    flipped[400] ^= 0xff;
    let cases: [(&[u8], _); 4] = [
        (b"GIF89a", "not a tankade replay"),
        (b"tankade replay\n{\"format\":99,\"game\":\"chess\"}\n", "needs a newer tankade"),
        (&sample()[..120], "cut off"),
        (&flipped, "damaged at 0 s"),
    ];
    for (bytes, words) in cases {
        assert!(frames(bytes).unwrap_err().to_string().contains(words), "{words}");
    }
    let huge = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(huge.path(), sample()).and_then(|()| huge.as_file().set_len(1 << 30)).unwrap();
    assert!(matches!(Replay::open(huge.path()), Err(ReplayError::Oversized)));
}

#[test]
fn a_failing_disk_is_reported_and_never_blocks_play() {
    let setup = on_map("columns", true);
    let (mut recorder, scene) = (
        Recorder::new(Cursor::new([0; 200]), Header::of(&setup)),
        tankade::sim::World::new(&setup).scene(),
    );
    (0..2000).for_each(|_| recorder.push(&scene, &[]));
    assert_eq!(recorder.flush().unwrap_err().kind(), std::io::ErrorKind::WriteZero);
}

/// Takes nothing until it is released, and then passes on what it is given.
struct StalledDisk {
    released: std::sync::mpsc::Receiver<()>,
    file: std::fs::File,
}

impl Write for StalledDisk {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        // A recorder that waited for the disk would otherwise hang the test.
        match self.released.recv_timeout(std::time::Duration::from_secs(60)) {
            Err(std::sync::mpsc::RecvTimeoutError::Timeout) => {
                Err(std::io::ErrorKind::TimedOut.into())
            }
            _ => self.file.write(bytes),
        }
    }

    fn flush(&mut self) -> std::io::Result<()> {
        self.file.flush()
    }
}

#[test]
fn play_goes_on_while_the_disk_stalls_and_no_frame_is_lost() {
    const TICKS: u32 = 1000;
    let setup = on_map("columns", true);
    let file = tempfile::NamedTempFile::new().unwrap();
    let (release, released) = std::sync::mpsc::channel();
    let disk = StalledDisk { released, file: file.reopen().unwrap() };
    let mut recorder = Recorder::new(disk, Header::of(&setup));
    let mut scene = tankade::sim::World::new(&setup).scene();
    for tick in 0..TICKS {
        scene.tick = tick;
        recorder.push(&scene, &[]);
    }
    drop(release);
    recorder.finish().unwrap();
    let written = std::fs::read(file.path()).unwrap();
    assert_eq!(frames(&written).unwrap().len(), TICKS as usize);
}

/// A replay of one chunk with these lines.
fn file_of(lines: &[serde_json::Value]) -> Vec<u8> {
    let mut packed = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    lines.iter().for_each(|line| writeln!(packed, "{line}").unwrap());
    let packed = packed.finish().unwrap();
    let sizes = [0, lines.len() as u32, packed.len() as u32].map(u32::to_le_bytes);
    [b"tankade replay\n{\"format\":1,\"game\":\"duel\"}\n", sizes.as_flattened(), &packed].concat()
}

#[test]
fn differences_cannot_pile_up_in_a_field_that_nothing_reads() {
    let mut first = serde_json::to_value(&frames(&sample()).unwrap()[0]).unwrap();
    first["junk"] = vec![0; 9].into();
    let grow = |slot: usize| serde_json::json!({ "junk": { slot.to_string(): [vec![0; 9000]] } });
    let lines: Vec<_> = [first].into_iter().chain((0..9).map(grow)).collect();
    assert!(frames(&file_of(&lines[..2])).is_ok());
    assert!(matches!(frames(&file_of(&lines)), Err(ReplayError::Damaged(0))));
}

fn numbers(value: &mut serde_json::Value) -> Vec<&mut serde_json::Value> {
    match value {
        serde_json::Value::Array(items) => items.iter_mut().flat_map(numbers).collect(),
        serde_json::Value::Object(members) => members
            .iter_mut()
            .filter(|(key, _)| *key != "grid")
            .flat_map(|(_, member)| numbers(member))
            .collect(),
        _ => Some(value).filter(|value| value.is_number()).into_iter().collect(),
    }
}

proptest! {
    #![proptest_config(crate::seeded(600))]

    #[test]
    fn whatever_numbers_a_file_holds_it_is_refused_or_drawn(
        which: prop::sample::Index,
        place: prop::sample::Index,
        number in prop::sample::select(vec![0_i64, 1, -1, 255, 7000, 62_000, 65_535, i32::MAX.into(), i32::MIN.into(), u32::MAX.into()]),
    ) {
        static FRAMES: std::sync::LazyLock<Vec<Frame>> = std::sync::LazyLock::new(|| {
            let others = [on_map("moat", true), Setup::new(None, true, 1)].map(|setup| record(setup, [BOT; 2], 600, |_| false).1);
            [frames(&sample()).unwrap(), others.concat()].concat().into_iter().filter(|frame| !frame.events.is_empty()).collect()
        });
        let mut value = serde_json::to_value(which.get(&FRAMES)).unwrap();
        **place.get_mut(&mut numbers(&mut value)) = number.into();
        match frames(&file_of(&[value])) {
            Err(error) => prop_assert!(matches!(error, ReplayError::Damaged(0))),
            Ok(frames) => {
                let (Frame { scene, events }, mut view, mut hud, mut image) = (&frames[0], View::default(), Hud::default(), blank_frame());
                view.advance(scene, events);
                hud.advance(scene, events);
                view.draw(&mut image.canvas(), scene, Look::default());
                hud.draw(&mut image.canvas(), scene, Look::default().strings);
                prop_assert_eq!(image.get(260, 260)[3], 255);
            }
        }
    }
}
