//! Reading replay files: old ones, damaged ones and made-up ones.

use std::io::{self, Cursor, Write};
use std::sync::LazyLock;
use std::{fs, slice};

use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};
use tankade::platform::Disk;
use tankade::rules::{Game, TICKS_PER_SECOND};
use tankade::session::replay::{Frame, Header, Replay, ReplayError};
use tankade::sim::{Crew, Event, Happening, Outcome, Player, Team};
use tankade::view::{self, Caption, Hud, KeyHelp, Look, View, blank_field};
use tempfile::NamedTempFile;

use crate::replays::{file_of_frames, frames_in, record};
use crate::samples::{sample, sample_bytes};
use crate::seeded;
use crate::setups::{BOTS, asteroids, on_map, on_stage};

fn sample_file() -> Vec<u8> {
    sample_bytes("match-1.replay")
}

/// The first frame of a file, as it is stored.
fn first_line_of(file: &[u8]) -> Value {
    const HEADER_LINES: usize = 2;
    const CHUNK_HEAD_BYTES: usize = 12;
    let chunks = file.splitn(HEADER_LINES + 1, |&byte| byte == b'\n').last().unwrap();
    let text = io::read_to_string(ZlibDecoder::new(&chunks[CHUNK_HEAD_BYTES..])).unwrap();
    serde_json::from_str(text.lines().next().unwrap()).unwrap()
}

fn line_of(frame: &Frame) -> Value {
    let header = Header::of(&asteroids(1));
    first_line_of(&file_of_frames(&header, slice::from_ref(frame)))
}

/// A replay of one chunk.
fn file_of_lines(lines: &[Value]) -> Vec<u8> {
    const HEADER: &[u8] = b"tankade replay\n{\"format\":1,\"game\":\"duel\"}\n";
    const FIRST_TICK: u32 = 0;
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    for line in lines {
        writeln!(encoder, "{line}").unwrap();
    }
    let packed = encoder.finish().unwrap();
    let chunk_head = [FIRST_TICK, lines.len() as u32, packed.len() as u32].map(u32::to_le_bytes);
    [HEADER, chunk_head.as_flattened(), &packed].concat()
}

#[test]
fn the_format_1_sample_opens_whole() {
    let replay = Replay::read(Cursor::new(sample_file())).unwrap();
    assert_eq!(replay.header().game, Game::Campaign);
    assert_eq!(replay.header().map.as_deref(), Some("Ford 渡口"));

    let frames = frames_in(&sample_file()).unwrap();
    let last = &frames.last().unwrap().scene;
    assert_eq!(last.tick as usize + 1, frames.len());
    assert_eq!(last.outcome, Some(Outcome::Won));

    let is_kill =
        |event: &&Event| matches!(event.what, Happening::Destroyed { crew: Crew::Enemy(_), .. });
    assert_eq!(frames.iter().flat_map(|frame| &frame.events).filter(is_kill).count(), 6);
    let battle = last.battle().unwrap();
    assert_eq!(battle.players.iter().map(|status| status.kills).sum::<u16>(), 6);
    assert!(battle.grid.water().contains((0, 20)));
    assert!(frames[0].scene.battle().unwrap().tank_of(Player::Two).is_some());
}

struct Sample {
    name: &'static str,
    game: Game,
    last_tick: u32,
    outcome: Outcome,
    scores: [u32; 2],
}

const SAMPLES: [Sample; 5] = [
    Sample {
        name: "classic-1.replay",
        game: Game::Classic,
        last_tick: 2099,
        outcome: Outcome::Won,
        scores: [3630, 2930],
    },
    Sample {
        name: "duel-1.replay",
        game: Game::Duel,
        last_tick: 2186,
        outcome: Outcome::Winner(Team::Two),
        scores: [1555, 3840],
    },
    Sample {
        name: "asteroids-1.replay",
        game: Game::Asteroids,
        last_tick: 2390,
        outcome: Outcome::Winner(Team::Two),
        scores: [0, 0],
    },
    Sample {
        name: "campaign-1.replay",
        game: Game::Campaign,
        last_tick: 8599,
        outcome: Outcome::Won,
        scores: [10235, 4185],
    },
    Sample {
        name: "duel-2.replay",
        game: Game::Duel,
        last_tick: 11162,
        outcome: Outcome::Draw,
        scores: [0, 0],
    },
];

#[test]
fn a_sample_of_every_game_opens_whole_and_is_drawn() {
    for Sample { name, game, last_tick, outcome, scores } in SAMPLES {
        let mut replay = Replay::open(&Disk, &sample(name)).unwrap();
        assert_eq!(replay.header().game, game, "{name}");
        assert_eq!(replay.last_tick(), last_tick, "{name}");
        let mut view = View::default();
        let mut image = blank_field();
        for tick in 0..=last_tick {
            let Frame { scene, events } = replay.frame(tick).unwrap();
            view.advance(scene, events);
            if tick % TICKS_PER_SECOND == 0 {
                view.draw(&mut image.canvas(), scene, Look::default());
            }
        }
        let last = &replay.frame(last_tick).unwrap().scene;
        assert_eq!(last.outcome, Some(outcome), "{name}");
        let last_scores = match last.battle() {
            Some(battle) => [battle.players[0].score, battle.players[1].score],
            None => [0, 0],
        };
        assert_eq!(last_scores, scores, "{name}");
    }
}

/// The samples do not happen to hold them all.
#[test]
fn every_word_that_format_1_could_write_is_read() {
    const ENEMIES: &str = "normal fast heavy grunt scout gunner brute sapper sniper bulwark \
        ram mortar hive glacier mantis warlord";
    const POWER_UPS: &str = "grow shrink life speed shell reload shield freeze bomb fortify";
    const THEMES: &str = "wood arena meadow harbour desert tundra jungle foundry";

    let area = json!({ "at": [0, 0], "size": [60, 60] });
    let event = |what: Value| json!({ "tick": 0, "area": area, "what": what });
    let mut events = Vec::new();
    for kind in ENEMIES.split(' ') {
        events.push(event(json!({ "dented": { "crew": { "enemy": kind } } })));
    }
    for kind in POWER_UPS.split(' ') {
        events.push(event(json!({ "pickup_taken": { "kind": kind } })));
    }
    for theme in THEMES.split(' ') {
        let mut line = first_line_of(&sample_file());
        line["scene"]["field"]["battle"]["theme"] = theme.into();
        line["events"] = events.clone().into();
        let frames = frames_in(&file_of_lines(&[line])).unwrap();
        assert_eq!(frames[0].events.len(), events.len(), "{theme}");
    }
}

#[test]
fn a_cut_file_plays_as_far_as_it_goes() {
    let whole = sample_file();
    let cut = &whole[..whole.len() / 2];
    assert!(Replay::read(Cursor::new(cut)).unwrap().is_cut());
    let first_frames = frames_in(cut).unwrap();
    assert!(first_frames.len() >= 120);
    assert!(frames_in(&whole).unwrap().starts_with(&first_frames));
}

#[test]
fn other_files_get_a_clear_message() {
    let mut flipped = sample_file();
    flipped[400] ^= 0xff;
    let cases: [(&[u8], _); 4] = [
        (b"GIF89a", "not a tankade replay"),
        (b"tankade replay\n{\"format\":99,\"game\":\"chess\"}\n", "needs a newer tankade"),
        (&sample_file()[..120], "cut off"),
        (&flipped, "damaged at 0 s"),
    ];
    for (bytes, words) in cases {
        assert!(frames_in(bytes).unwrap_err().to_string().contains(words), "{words}");
    }

    const GIBIBYTE: u64 = 1 << 30;
    let huge = NamedTempFile::new().unwrap();
    fs::write(huge.path(), sample_file()).unwrap();
    huge.as_file().set_len(GIBIBYTE).unwrap();
    assert!(matches!(Replay::open(&Disk, huge.path()), Err(ReplayError::Oversized)));
}

#[test]
fn differences_cannot_pile_up_in_a_field_that_nothing_reads() {
    const SLOTS: usize = 9;
    let mut first = first_line_of(&sample_file());
    first["junk"] = vec![0; SLOTS].into();
    let mut lines = vec![first];
    for slot in 0..SLOTS {
        lines.push(json!({ "junk": { slot.to_string(): [vec![0; 9000]] } }));
    }
    assert!(frames_in(&file_of_lines(&lines[..2])).is_ok());
    assert!(matches!(frames_in(&file_of_lines(&lines)), Err(ReplayError::Damaged(0))));
}

/// All that `value` holds, however deep, other than in a set of cells.
fn numbers_in(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Number(_) => vec![value],
        Value::Array(items) => items.iter_mut().flat_map(numbers_in).collect(),
        Value::Object(members) => {
            let members = members
                .iter_mut()
                .filter(|(key, _)| !["grid", "roads", "built", "fire"].contains(&key.as_str()));
            members.flat_map(|(_, member)| numbers_in(member)).collect()
        }
        Value::Null | Value::Bool(_) | Value::String(_) => Vec::new(),
    }
}

static EVENTFUL_FRAMES: LazyLock<Vec<Frame>> = LazyLock::new(|| {
    let mut frames = frames_in(&sample_file()).unwrap();
    for setup in [on_map("moat", 2), asteroids(2), on_stage(2, 1), on_stage(3, 1), on_stage(4, 1)] {
        frames.extend(record(setup, BOTS, 600).live);
    }
    frames.retain(|frame| !frame.events.is_empty());
    frames
});

const ODD_NUMBERS: &[i64] =
    &[0, 1, -1, 255, 7000, 62_000, 65_535, i32::MAX as i64, i32::MIN as i64, u32::MAX as i64];

fn is_drawn(Frame { scene, events }: &Frame) -> bool {
    let mut view = View::default();
    let mut hud = Hud::new(Caption::of(Game::Campaign));
    view.advance(scene, events);
    hud.advance(scene, events);
    let mut image = blank_field();
    view.draw(&mut image.canvas(), scene, Look::default());
    let strings = Look::default().strings;
    hud.draw_inset(&mut image.canvas(), scene, strings);
    view::Frame::WIDE
        .painted(|canvas| hud.draw(canvas, scene, view::Frame::WIDE, KeyHelp::default(), strings));
    let (x, y) = image.bounds().center();
    let [.., alpha] = image.get(x, y);
    alpha == u8::MAX
}

proptest! {
    #![proptest_config(seeded(1200))]

    #[test]
    fn whatever_numbers_a_file_holds_it_is_refused_or_drawn(
        frame: Index,
        place: Index,
        number in select(ODD_NUMBERS),
    ) {
        let mut line = line_of(frame.get(&EVENTFUL_FRAMES));
        **place.get_mut(&mut numbers_in(&mut line)) = number.into();
        match frames_in(&file_of_lines(&[line])) {
            Ok(frames) => prop_assert!(is_drawn(&frames[0])),
            Err(error) => prop_assert!(matches!(error, ReplayError::Damaged(0))),
        }
    }
}
