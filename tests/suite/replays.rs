//! Recording, and reading what was recorded.

use std::io::{Cursor, Write};

use proptest::prelude::*;
use serde_json::json;
use tankade::platform::{Disk, Threads};
use tankade::rules::{Difficulty, Game};
use tankade::session::Drivers;
use tankade::session::replay::{Frame, Header, Recorder, Replay, ReplayError};
use tankade::session::{Driver, LocalMatch};
use tankade::sim::{Command, Crew, Dir, Happening, Outcome, Player, Setup};
use tankade::sim::{Commands, Defeat, Roster, Team};
use tankade::view::{Hud, Look, View, blank_frame};

use crate::rig::on_map;

const BOT: Driver = Driver::Bot(Difficulty::Normal);

/// Plays while recording, and returns the file with the frames that were live.
fn record(
    setup: Setup,
    drivers: Drivers,
    steps: u32,
    mut is_rewinding: impl FnMut(u32) -> bool,
) -> (Vec<u8>, Vec<Frame>) {
    let header = Header::of(&setup);
    let mut local = LocalMatch::new(setup, drivers);
    let mut shown = vec![Frame { scene: local.scene().clone(), events: Vec::new() }];
    let mut live = shown.clone();
    for step in 0..steps {
        if is_rewinding(step) && local.rewind() {
            live.truncate(local.scene().tick as usize + 1);
        } else if local.step(Commands::all(Command::drive(Dir::ALL[step as usize / 37 % 4]))) {
            let frame = Frame { scene: local.scene().clone(), events: local.events().to_vec() };
            live.push(frame.clone());
            shown.push(frame);
        }
    }
    (file_with(&header, &shown), live)
}

fn file_with(header: &Header, frames: &[Frame]) -> Vec<u8> {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut recorder = Recorder::new(file.reopen().unwrap(), header, &Threads);
    for frame in frames {
        recorder.push(&frame.scene, &frame.events);
    }
    recorder.flush().unwrap();
    std::fs::read(file.path()).unwrap()
}

/// The first frame of a file, as it is stored.
fn first_line_of(file: &[u8]) -> serde_json::Value {
    const CHUNK_HEAD_BYTES: usize = 12;
    let chunks = file.splitn(3, |&byte| byte == b'\n').last().unwrap();
    let text = std::io::read_to_string(flate2::read::ZlibDecoder::new(&chunks[CHUNK_HEAD_BYTES..]));
    serde_json::from_str(text.unwrap().lines().next().unwrap()).unwrap()
}

fn stored(frame: &Frame) -> serde_json::Value {
    let header = Header::of(&Setup::new(None, 1, 1));
    first_line_of(&file_with(&header, std::slice::from_ref(frame)))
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
        on_map("columns", 2),
        on_map("moat", 2),
        Setup::for_stage(35, 2, 1).unwrap(),
        Setup::new(None, 2, 1),
    ] {
        let (bytes, live) = record(setup, Drivers::all(BOT), 3600, |_| false);
        assert!(live.len() > 600 && frames(&bytes).unwrap() == live);
        assert!(bytes.len() * 3600 / live.len() < 300_000, "{} bytes", bytes.len());
    }
}

#[test]
fn four_bots_in_two_teams_finish_a_match_and_it_replays_the_same() {
    let roster = Roster::new(&[Team::One, Team::Two, Team::One, Team::Two]);
    let setup = Setup { roster, ..on_map("moat", 4) };
    let (bytes, live) = record(setup, Drivers::all(BOT), 20_000, |_| false);
    assert!(matches!(live.last().unwrap().scene.outcome, Some(Outcome::Winner(_))));
    assert!(frames(&bytes).unwrap() == live);
}

#[test]
fn a_defeat_keeps_its_reason() {
    let games = [
        (Setup::for_stage(1, 2, 1).unwrap(), Defeat::FlagFell),
        (Setup::new(None, 1, 1), Defeat::Crashed),
    ];
    for (setup, reason) in games {
        let (bytes, _) = record(setup, Drivers::all(Driver::Idle), 6000, |_| false);
        assert_eq!(
            frames(&bytes).unwrap().last().unwrap().scene.outcome,
            Some(Outcome::Lost(reason))
        );
    }
}

/// The samples do not happen to hold them all.
#[test]
fn every_word_that_format_1_could_write_is_read() {
    let enemies = "normal fast heavy grunt scout gunner brute sapper sniper bulwark ram mortar hive glacier mantis warlord";
    let power_ups = "grow shrink life speed shell reload shield freeze bomb fortify";
    let mut happenings: Vec<serde_json::Value> = Vec::new();
    happenings
        .extend(enemies.split(' ').map(|kind| json!({ "dented": { "crew": { "enemy": kind } } })));
    happenings.extend(power_ups.split(' ').map(|kind| json!({ "pickup_taken": { "kind": kind } })));
    let area = json!({ "at": [0, 0], "size": [60, 60] });
    let events: Vec<_> =
        happenings.iter().map(|what| json!({ "tick": 0, "area": area, "what": what })).collect();
    for theme in "wood arena meadow harbour desert tundra jungle foundry".split(' ') {
        let mut line = first_line_of(&sample());
        line["scene"]["field"]["battle"]["theme"] = theme.into();
        line["events"] = events.clone().into();
        assert_eq!(frames(&file_of(&[line])).unwrap()[0].events.len(), events.len(), "{theme}");
    }
}

#[test]
fn a_rewound_stretch_is_cut_out() {
    let (bytes, live) = record(
        Setup::for_stage(1, 2, 1).unwrap(),
        Drivers::of(&[Driver::Human, BOT]),
        1200,
        |step| step % 400 > 300 && step < 1000,
    );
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
        ("duel-1", Game::Duel, 2186, Outcome::Winner(Team::Two), [1555, 3840]),
        ("asteroids-1", Game::Asteroids, 2390, Outcome::Winner(Team::Two), [0, 0]),
        ("campaign-1", Game::Campaign, 8599, Outcome::Won, [10235, 4185]),
        ("duel-2", Game::Duel, 11162, Outcome::Draw, [0, 0]),
    ];
    for (name, game, last_tick, outcome, scores) in samples {
        let mut replay = Replay::open(&Disk, &crate::sample(&format!("{name}.replay"))).unwrap();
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
    assert!(matches!(Replay::open(&Disk, huge.path()), Err(ReplayError::Oversized)));
}

#[test]
fn a_failing_disk_is_reported_and_play_goes_on() {
    let setup = on_map("columns", 2);
    let (mut recorder, scene) = (
        Recorder::new(Cursor::new([0; 200]), &Header::of(&setup), &Threads),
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
    let setup = on_map("columns", 2);
    let file = tempfile::NamedTempFile::new().unwrap();
    let (release, released) = std::sync::mpsc::channel();
    let disk = StalledDisk { released, file: file.reopen().unwrap() };
    let mut recorder = Recorder::new(disk, &Header::of(&setup), &Threads);
    let mut scene = tankade::sim::World::new(&setup).scene();
    for tick in 0..TICKS {
        scene.tick = tick;
        recorder.push(&scene, &[]);
    }
    drop(release);
    recorder.flush().unwrap();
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
    let mut first = first_line_of(&sample());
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
            let others = [on_map("moat", 2), Setup::new(None, 2, 1)].map(|setup| record(setup, Drivers::all(BOT), 600, |_| false).1);
            [frames(&sample()).unwrap(), others.concat()].concat().into_iter().filter(|frame| !frame.events.is_empty()).collect()
        });
        let mut value = stored(which.get(&FRAMES));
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
