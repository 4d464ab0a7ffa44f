//! What is recorded is what was played.

use std::fs::{self, File};
use std::io::{self, Cursor, ErrorKind, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use strum::VariantArray;
use tankade::platform::Threads;
use tankade::rules::{ARENAS_A_LAP, Contest, Perk, TICKS_PER_SECOND};
use tankade::session::replay::{Frame, Header, Recorder, Replay, ReplayError};
use tankade::session::{Driver, Drivers, LocalMatch};
use tankade::sim::{Command, Commands, Defeat, Dir, Outcome, Roster, Setup, Team, World};
use tempfile::NamedTempFile;

use crate::setups::{BOT, BOTS, IDLERS, asteroids, new_run, on_map, on_stage, party, run_at};

pub struct Recorded {
    pub file: Vec<u8>,
    /// The frames that were played and not rewound.
    pub live: Vec<Frame>,
}

pub fn record(setup: Setup, drivers: Drivers, steps: u32) -> Recorded {
    record_with_rewinds(setup, drivers, steps, |_| false)
}

/// Human players drive round and round.
fn record_with_rewinds(
    setup: Setup,
    drivers: Drivers,
    steps: u32,
    is_rewinding: impl Fn(u32) -> bool,
) -> Recorded {
    const TURN_EVERY_STEPS: usize = 37;
    let header = Header::of(&setup);
    let mut local = LocalMatch::new(setup, drivers);
    let mut shown = vec![Frame { scene: local.scene().clone(), events: Vec::new() }];
    let mut live = shown.clone();
    for step in 0..steps {
        let dir = Dir::ALL[step as usize / TURN_EVERY_STEPS % Dir::ALL.len()];
        if is_rewinding(step) && local.rewind() {
            live.truncate(local.scene().tick as usize + 1);
        } else if local.step(Commands::all(Command::drive(dir))) {
            let frame = Frame { scene: local.scene().clone(), events: local.events().to_vec() };
            live.push(frame.clone());
            shown.push(frame);
        }
    }
    Recorded { file: file_of_frames(&header, &shown), live }
}

pub fn file_of_frames(header: &Header, frames: &[Frame]) -> Vec<u8> {
    let file = NamedTempFile::new().unwrap();
    let mut recorder = Recorder::new(file.reopen().unwrap(), header, &Threads);
    for frame in frames {
        recorder.push(&frame.scene, &frame.events);
    }
    recorder.flush().unwrap();
    fs::read(file.path()).unwrap()
}

pub fn frames_in(file: &[u8]) -> Result<Vec<Frame>, ReplayError> {
    let mut replay = Replay::read(Cursor::new(file))?;
    (0..=replay.last_tick()).map(|tick| replay.frame(tick).cloned()).collect()
}

#[test]
fn the_replayed_scenes_equal_the_live_ones_in_every_game() {
    const MINUTE_TICKS: u32 = 60 * TICKS_PER_SECOND;
    let stages = [2, 3, 4, 5, 6, 35].map(|stage| on_stage(stage, 2));
    let originals = [on_map("columns", 2), on_map("moat", 2), asteroids(2)];
    let runs = [new_run(2, 1), run_at(3, Perk::VARIANTS, 1, 1)];
    let parties = [party(Contest::Standing, 4), party(Contest::Hoard, 4)];
    for setup in originals.into_iter().chain(stages).chain(runs).chain(parties) {
        let Recorded { file, live } = record(setup, BOTS, MINUTE_TICKS);
        assert!(live.len() > 600);
        assert!(frames_in(&file).unwrap() == live);
        let bytes_a_minute = file.len() * MINUTE_TICKS as usize / live.len();
        assert!(bytes_a_minute < 300_000, "{bytes_a_minute} bytes a minute");
    }
}

#[test]
fn four_bots_in_two_teams_finish_a_match_and_it_replays_the_same() {
    let roster = Roster::new(&[Team::One, Team::Two, Team::One, Team::Two]);
    let setup = Setup { roster, ..on_map("moat", 4) };
    let Recorded { file, live } = record(setup, BOTS, 20_000);
    assert!(matches!(live.last().unwrap().scene.outcome, Some(Outcome::Winner(_))));
    assert!(frames_in(&file).unwrap() == live);
}

#[test]
fn a_defeat_keeps_its_reason() {
    for (setup, reason) in [(on_stage(1, 2), Defeat::FlagFell), (asteroids(1), Defeat::Crashed)] {
        let frames = frames_in(&record(setup, IDLERS, 6000).file).unwrap();
        assert_eq!(frames.last().unwrap().scene.outcome, Some(Outcome::Lost(reason)));
    }
}

#[test]
fn a_rewound_stretch_is_cut_out() {
    let drivers = Drivers::of(&[Driver::Human, BOT]);
    let is_rewinding = |step| matches!(step, 301..400 | 701..800);
    let Recorded { file, live } = record_with_rewinds(on_stage(1, 2), drivers, 1200, is_rewinding);
    assert!(live.len() < 700);
    assert!(frames_in(&file).unwrap() == live);
}

#[test]
fn a_failing_disk_is_reported_and_play_goes_on() {
    let setup = on_map("columns", 2);
    let tiny_disk = Cursor::new([0; 200]);
    let mut recorder = Recorder::new(tiny_disk, &Header::of(&setup), &Threads);
    let scene = World::new(&setup).scene();
    for _ in 0..2000 {
        recorder.push(&scene, &[]);
    }
    assert_eq!(recorder.flush().unwrap_err().kind(), ErrorKind::WriteZero);
}

/// Takes nothing until it is released, and then passes on what it is given.
struct StalledDisk {
    released: Receiver<()>,
    file: File,
}

impl Write for StalledDisk {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        /// A recorder that waited for the disk would otherwise hang the test.
        const LONGEST_STALL: Duration = Duration::from_secs(60);
        match self.released.recv_timeout(LONGEST_STALL) {
            Err(RecvTimeoutError::Timeout) => Err(ErrorKind::TimedOut.into()),
            _ => self.file.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

#[test]
fn play_goes_on_while_the_disk_stalls_and_no_frame_is_lost() {
    const TICKS: u32 = 1000;
    let setup = on_map("columns", 2);
    let file = NamedTempFile::new().unwrap();
    let (release, released) = mpsc::channel();
    let disk = StalledDisk { released, file: file.reopen().unwrap() };
    let mut recorder = Recorder::new(disk, &Header::of(&setup), &Threads);
    let mut scene = World::new(&setup).scene();
    for tick in 0..TICKS {
        scene.tick = tick;
        recorder.push(&scene, &[]);
    }
    drop(release);
    recorder.flush().unwrap();
    let written = fs::read(file.path()).unwrap();
    assert_eq!(frames_in(&written).unwrap().len(), TICKS as usize);
}

#[test]
fn every_arena_of_a_run_replays_even_on_a_late_lap_with_every_perk() {
    for cleared in (0..ARENAS_A_LAP).chain([4 * ARENAS_A_LAP - 1]) {
        let Recorded { file, live } = record(run_at(cleared, Perk::VARIANTS, 2, 2), BOTS, 300);
        assert!(frames_in(&file).unwrap() == live, "after {cleared} arenas");
    }
}
