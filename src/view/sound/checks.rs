//! Plays every piece and effect through the mixer, and measures what comes out.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use strum::VariantArray;

use super::block::BLOCK_FRAMES;
use super::effect::Effect;
use super::engine::Driving;
use super::harmony::OCTAVE;
use super::mixer::{Controls, LIMITER_CEILING, LIMITER_KNEE, Mixer, Sound, Transport};
use super::piece::{Danger, Piece};
use super::score::{Note, Score};
use super::sheet::PieceSheet;
use super::voice::Voice;

/// Low, to be quick.
const RATE: u32 = 16_000;
const FULL: Controls =
    Controls { music_gain: 1.0, effects_gain: 1.0, danger: Danger::Calm, driving: [None; 4] };

type Frame = [f32; 2];

fn play(mixer: &mut Mixer, controls: Controls, seconds: f32) -> Vec<Frame> {
    let mut frames = Vec::new();
    for _ in 0..(seconds * RATE as f32) as usize / BLOCK_FRAMES {
        let block = mixer.render(&controls);
        frames.extend(block.left.into_iter().zip(block.right).map(Frame::from));
    }
    frames
}

fn playing(piece: Piece) -> Mixer {
    let mut mixer = Mixer::new(RATE);
    mixer.start(Sound::Music(Transport::Play(piece)));
    mixer
}

fn seconds_of(score: &Score) -> f32 {
    score.steps as f32 * score.step_ms / 1000.0
}

fn peak(frames: &[Frame]) -> f32 {
    frames.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// In dB, with the lows cut and the highs raised roughly as ITU-R BS.1770 has them.
fn loudness(frames: &[Frame]) -> f32 {
    const LOW_CUT_HZ: f32 = 70.0;
    const SHELF_HZ: f32 = 1500.0;
    const SHELF_GAIN: f32 = 0.8;
    let share = |hz: f32| 1.0 - (-TAU * hz / RATE as f32).exp();
    let [low_share, shelf_share] = [LOW_CUT_HZ, SHELF_HZ].map(share);
    let mut energy = 0.0;
    for side in 0..2 {
        let mut lows = 0.0;
        let mut under_shelf = 0.0;
        for frame in frames {
            let sample = frame[side];
            lows += low_share * (sample - lows);
            under_shelf += shelf_share * (sample - under_shelf);
            energy += f64::from(sample - lows + SHELF_GAIN * (sample - under_shelf)).powi(2);
        }
    }
    10.0 * (energy / frames.len() as f64).log10() as f32
}

struct Measures {
    piece: Piece,
    peak: f32,
    loudness: f32,
    /// The largest step between two samples: round the loop point, and before it.
    jump_at_loop: f32,
    jump_before: f32,
}

fn largest_jump(frames: &[Frame]) -> f32 {
    frames.windows(2).fold(0.0, |jump, pair| (pair[1][0] - pair[0][0]).abs().max(jump))
}

/// Each piece once through and on into its repeat, with every layer.
static MEASURES: LazyLock<Vec<Measures>> = LazyLock::new(|| {
    let measure = |&piece: &Piece| {
        let seconds = seconds_of(&piece.score());
        let controls = Controls { danger: Danger::Peril, ..FULL };
        let frames = play(&mut playing(piece), controls, seconds + 0.05);
        let (before, at_loop) = frames.split_at(((seconds - 0.05) * RATE as f32) as usize);
        Measures {
            piece,
            peak: peak(&frames),
            loudness: loudness(&frames),
            jump_at_loop: largest_jump(at_loop),
            jump_before: largest_jump(before),
        }
    };
    Piece::VARIANTS.iter().map(measure).collect()
});

/// Reading a piece checks its bar lines, its key, and that each track fills each section.
#[test]
fn every_piece_reads_and_lasts_a_minute() {
    for piece in Piece::VARIANTS {
        let score = piece.read().unwrap_or_else(|error| panic!("{piece:?}: {error}"));
        assert!(seconds_of(&score) >= 60.0, "{piece:?}");
    }
}

#[test]
fn a_slip_in_a_piece_is_refused_with_its_place() {
    let error_with = |slip| {
        let text = Piece::Meadow.text().replace("B5:6 A5:2 G5:4 E5:4 |", slip);
        Score::of_piece(&toml::from_str::<PieceSheet>(&text).unwrap()).err().unwrap()
    };
    assert_eq!(error_with("Bb5:16 |"), "bar 17 leaves the key");
    assert_eq!(error_with("B5:15 |"), "hills: lead: bar 1 is the wrong length");
    assert_eq!(error_with("B5:32 |"), "hills: lead: 144 steps do not go into 128");
    assert_eq!(error_with("H5:16 |"), "hills: lead: `H5:16` is not a note");
}

#[test]
fn no_two_notes_are_a_minor_second_or_ninth_apart_on_a_strong_beat() {
    let mut clashes = Vec::new();
    for piece in Piece::VARIANTS {
        let score = piece.score();
        let has_middle_beat = score.bar_steps.is_multiple_of(2 * score.beat_steps);
        let spacing = if has_middle_beat { score.bar_steps / 2 } else { score.bar_steps };
        for step in (0..score.steps).step_by(spacing as usize) {
            let is_sounding = |note: &&Note| (note.start..note.start + note.steps).contains(&step);
            let notes = score.notes.iter().filter(is_sounding).filter(|note| !note.is_drum);
            let pitches: Vec<i32> = notes.map(|note| note.pitch).collect();
            if pitches.iter().any(|low| pitches.iter().any(|high| (high - low) % OCTAVE == 1)) {
                clashes.push((piece, step / score.bar_steps + 1));
            }
        }
    }
    assert_eq!(clashes, []);
}

#[test]
fn pieces_are_equally_loud_and_leave_the_limiter_to_the_effects() {
    for measures in MEASURES.iter() {
        let piece = measures.piece;
        assert!(measures.peak < LIMITER_KNEE, "{piece:?} peaks at {}", measures.peak);
        for other in MEASURES.iter() {
            let difference = measures.loudness - other.loudness;
            assert!(difference < 2.0, "{piece:?} is {difference} dB over {:?}", other.piece);
        }
    }
}

#[test]
fn pieces_loop_without_a_click_or_a_gap() {
    for Measures { piece, jump_at_loop, jump_before, .. } in MEASURES.iter() {
        assert!((0.01..1.1 * jump_before).contains(jump_at_loop), "{piece:?}");
    }
}

#[test]
fn a_note_begins_and_ends_in_silence() {
    let score = Piece::Meadow.score();
    for note in score.notes.iter().take(100) {
        let mut voice = Voice::new(note.clone(), score.step_ms);
        let mut block = voice.render(RATE as f32);
        assert!(block[0].abs() < 0.01);
        while !voice.has_ended() {
            block = voice.render(RATE as f32);
        }
        assert_eq!(block[BLOCK_FRAMES - 1], 0.0);
    }
}

#[test]
fn each_danger_adds_a_layer() {
    for piece in Piece::VARIANTS.iter().filter(|piece| **piece != Piece::Title) {
        let score = piece.score();
        for danger in [Danger::Calm, Danger::Alert, Danger::Fight, Danger::Peril] {
            let mut notes = score.notes.iter();
            assert!(notes.any(|note| note.least_danger == danger), "{piece:?} {danger:?}");
        }
    }
}

#[test]
fn layers_come_on_the_beat_and_go_without_moving_the_tune() {
    let score = Piece::Meadow.score();
    let beat_seconds = score.step_ms * score.beat_steps as f32 / 1000.0;
    let [calm, stirred] = [Danger::Calm, Danger::Peril].map(|danger| {
        let mut mixer = playing(Piece::Meadow);
        let mut frames = play(&mut mixer, FULL, 1.3 * beat_seconds);
        frames.extend(play(&mut mixer, Controls { danger, ..FULL }, beat_seconds));
        frames.extend(play(&mut mixer, FULL, 30.0 * beat_seconds));
        frames
    });
    let added: Vec<Frame> =
        calm.iter().zip(&stirred).map(|(a, b)| [a[0] - b[0], a[1] - b[1]]).collect();
    let beat_of = |frame: usize| frame as f32 / RATE as f32 / beat_seconds;
    let first = added.iter().position(|frame| frame[0] != 0.0).unwrap();
    assert!((beat_of(first) - 2.0).abs() < 0.02, "{}", beat_of(first));
    let last = added.iter().rposition(|frame| frame[0].abs() > 0.01).unwrap();
    assert!((11.5..16.0).contains(&beat_of(last)), "{}", beat_of(last));
}

#[test]
fn a_pause_keeps_the_place_and_a_stop_does_not() {
    let opening = play(&mut playing(Piece::Desert), FULL, 0.5);
    for (transport, restarts) in [(Transport::Pause, false), (Transport::Stop, true)] {
        let mut mixer = playing(Piece::Desert);
        play(&mut mixer, FULL, 1.0);
        mixer.start(Sound::Music(transport));
        assert!(peak(&play(&mut mixer, FULL, 0.2)) > 0.0, "it fades");
        assert_eq!(peak(&play(&mut mixer, FULL, 0.2)), 0.0);
        mixer.start(Sound::Music(Transport::Play(Piece::Desert)));
        assert_eq!(play(&mut mixer, FULL, 0.5) == opening, restarts);
    }
}

#[test]
fn every_effect_is_heard_at_once_and_ends_within_three_seconds() {
    for effect in Effect::VARIANTS {
        let mut mixer = Mixer::new(RATE);
        mixer.start(Sound::Effect(effect.centered()));
        let frames = play(&mut mixer, FULL, 3.0);
        assert!(peak(&frames[..RATE as usize / 100]) > 0.01, "{effect:?} starts late");
        assert_eq!(peak(&play(&mut mixer, FULL, 0.1)), 0.0, "{effect:?} goes on too long");
    }
}

#[test]
fn effects_and_engines_on_top_of_the_music_do_not_clip() {
    let driving = [Some(Driving { speed_percent: 100, pan_percent: 100 }); 4];
    for effects in Effect::VARIANTS.chunks(18) {
        let mut mixer = playing(Piece::Boss);
        for effect in effects {
            mixer.start(Sound::Effect(effect.centered()));
        }
        let frames = play(&mut mixer, Controls { danger: Danger::Peril, driving, ..FULL }, 2.0);
        assert!((LIMITER_KNEE..LIMITER_CEILING).contains(&peak(&frames)));
    }
}

#[test]
fn an_engine_is_quiet_follows_its_tank_and_stops() {
    let mut mixer = Mixer::new(RATE);
    let mut drive = |driving| {
        let controls = Controls { driving: [driving, None, None, None], ..FULL };
        play(&mut mixer, controls, 0.5);
        play(&mut mixer, controls, 0.5)
    };
    let crossings = |frames: &[Frame]| {
        frames.windows(2).filter(|pair| pair[0][0] < 0.0 && pair[1][0] >= 0.0).count()
    };
    let idling = drive(Some(Driving { speed_percent: 0, pan_percent: -100 }));
    let racing = drive(Some(Driving { speed_percent: 100, pan_percent: -100 }));
    assert!(crossings(&racing) > 2 * crossings(&idling));
    assert!(peak(&idling) < 0.02);
    assert!(loudness(&racing) < -25.0, "{}", loudness(&racing));
    assert!(racing.iter().all(|[left, right]| left.abs() >= 2.0 * right.abs()));
    assert_eq!(peak(&drive(None)), 0.0);
}

#[test]
fn steady_play_allocates_nothing() {
    let mut mixer = playing(Piece::Jungle);
    let shot = Sound::Effect(Effect::Shot.centered());
    mixer.start(shot);
    let counted = allocation_counter::measure(|| {
        for _ in 0..500 {
            mixer.start(shot);
            mixer.render(&FULL);
        }
    });
    assert_eq!(counted.count_total, 0);
}
