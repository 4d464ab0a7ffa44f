//! The game's own frames and ticks, measured in copies of the frame.

use std::hint::black_box;

use tankade::cabinet::{Cabinet, Input, Start};
use tankade::gfx::Scaler;
use tankade::map::builtin;
use tankade::platform::Disk;
use tankade::platform::home_at;
use tankade::rules::Difficulty;
use tankade::session::Drivers;
use tankade::session::net::{NetInput, SharedState};
use tankade::session::replay::{Header, Recorder, Replay};
use tankade::session::{Driver, LocalMatch, Seats, trial};
use tankade::sim::Commands;
use tankade::sim::{PerPlayer, Scene, Setup, World};
use tankade::store::{Home, KeyCode};
use tankade::view::picture::Studio;
use tankade::view::png_export::PngExport;
use tankade::view::{Hud, Look, View, blank_frame};

const BOTS: Drivers = Drivers::all(Driver::Bot(Difficulty::Normal));
const FRAME_MICROSECONDS: f64 = 1e6 / 60.0;

/// `job` does `units` of the thing that is named.
fn report(name: &str, most_copies: f64, units: u32, job: &mut dyn FnMut()) {
    let (source, mut target) = (
        tankade::gfx::Image::painted(520, 520, |canvas| canvas.clear(tankade::gfx::Color::WHITE)),
        blank_frame(),
    );
    let [time, copy] = crate::race([job, &mut || {
        black_box(target.bytes_mut()).copy_from_slice(black_box(source.bytes()))
    }]);
    let (time, copies) = (time / f64::from(units), time / f64::from(units) / copy);
    println!(
        "{name:<34}{time:>9.2}{copy:>9.2}{copies:>9.3}{most_copies:>9.3} {}",
        crate::verdict(copies <= most_copies)
    );
}

fn bustle(scene: &Scene) -> usize {
    scene.battle().map_or(0, |battle| {
        3 * battle.tanks.len() + battle.shells.len() + 3 * battle.warnings.len()
    })
}

/// Every scene of a bots' match.
fn scenes(setup: &Setup) -> impl Iterator<Item = Scene> {
    let mut session = LocalMatch::new(setup.clone(), BOTS);
    std::iter::from_fn(move || {
        session.step(Commands::IDLE);
        Some(session.scene().clone()).filter(|scene| scene.outcome.is_none())
    })
}

fn busiest_frame(
    name: &str,
    most_copies: f64,
    setups: impl Iterator<Item = Setup>,
    is_wanted: fn(&Scene) -> bool,
) {
    let peak = |setup: Setup| {
        Some((
            scenes(&setup).filter(is_wanted).map(|scene| (bustle(&scene), scene.tick)).max()?,
            setup,
        ))
    };
    let ((_, tick), setup) = setups.filter_map(peak).max_by_key(|(peak, _)| *peak).unwrap();
    let (mut session, mut view, mut hud, mut frame) =
        (LocalMatch::new(setup, BOTS), View::default(), Hud::default(), blank_frame());
    while session.scene().tick < tick {
        session.step(Commands::IDLE);
        view.advance(session.scene(), session.events());
        hud.advance(session.scene(), session.events());
    }
    report(name, most_copies, 1, &mut || {
        view.draw(&mut frame.canvas(), session.scene(), Look::default());
        hud.draw(&mut frame.canvas(), session.scene(), Look::default().strings);
    });
}

fn screens(home: &Home) {
    use KeyCode::*;
    let setup = Setup::for_stage(35, 2, 1).unwrap();
    let (file, output) = home.new_replay(setup.game()).unwrap();
    let mut recorder = Recorder::new(output, &Header::of(&setup), home.background());
    let ticks = trial::record(&setup, BOTS, 3600, &mut recorder).ticks;
    recorder.flush().unwrap();
    let tours: [(&str, Start, &[KeyCode]); 10] = [
        ("title", Start::Title, &[]),
        ("game picker", Start::Title, &[Enter]),
        ("lobby", Start::Title, &[Enter, Enter]),
        ("how to play", Start::Title, &[Enter, Tab]),
        ("settings", Start::Title, &[ArrowUp, ArrowUp, Enter]),
        ("high scores", Start::Title, &[ArrowUp, ArrowUp, ArrowUp, Enter]),
        ("pause menu", Start::Play(setup, BOTS), &[Escape]),
        ("editor", Start::Edit(None), &[]),
        ("editor's help", Start::Edit(None), &[KeyH]),
        (
            "replay viewer",
            Start::Replay(Replay::open(&Disk, &file.path).unwrap()),
            &[PageDown, Enter],
        ),
    ];
    for (name, start, keys) in tours {
        let (mut cabinet, mut frame) = (
            Cabinet::new(tankade::platform::surroundings(home.clone(), None), start).unwrap(),
            blank_frame(),
        );
        keys.iter()
            .flat_map(|&key| [true, false].map(|down| Input::Key { key, down }))
            .for_each(|input| cabinet.input(input));
        (0..60).for_each(|_| cabinet.tick());
        report(&format!("frame: {name}"), 8.0, 1, &mut || cabinet.draw(&mut frame.canvas()));
    }
    let (mut replay, mut tick) = (Replay::open(&Disk, &file.path).unwrap(), 0);
    let [seek] = crate::race([&mut || {
        tick = (tick + 1009) % ticks;
        black_box(replay.frame(tick).unwrap());
    }]);
    let per_minute = std::fs::metadata(&file.path).unwrap().len() * 3600 / u64::from(ticks);
    println!(
        "\nA replay of stage 35: {} KB a minute (at most 300); a seek takes {:.1} ms",
        per_minute / 1000,
        seek / 1000.0
    );
}

fn rollback() {
    let (setup, mut busiest) = (Setup::for_stage(35, 2, 1).unwrap(), None::<(usize, SharedState)>);
    let (mut seats, mut shared) = (Seats::new(&setup, BOTS), SharedState::new(setup));
    while shared.state.world().outcome().is_none() {
        let scene = shared.state.world().scene();
        busiest = busiest
            .filter(|(most, _)| *most >= bustle(&scene))
            .or_else(|| Some((bustle(&scene), shared.clone())));
        let commands = seats.commands(&scene, Commands::IDLE);
        let inputs = PerPlayer::from_fn(|player| NetInput {
            command: commands[player],
            ..NetInput::default()
        });
        shared.step(inputs, &mut Vec::new());
    }
    let (_, saved) = busiest.unwrap();
    let [time] = crate::race([&mut || {
        let mut shared = saved.clone();
        for _ in 0..8 {
            shared.step(Default::default(), &mut Vec::new());
            black_box((shared.clone(), shared.checksum()));
        }
    }]);
    let share = time / FRAME_MICROSECONDS;
    println!(
        "Rolling back eight ticks of stage 35: {time:.1} µs, {share:.4} of a frame (at most 0.1) {}",
        crate::verdict(share < 0.1)
    );
}

fn previews() {
    let (texts, mut studio): (Vec<String>, _) = (
        builtin::all().step_by(8).map(|builtin| builtin.map().to_toml()).collect(),
        Studio::default(),
    );
    let parse = |text: &String| {
        tankade::map::Map::parse(text.as_bytes(), "", None)
            .and_then(tankade::map::Map::playable)
            .unwrap()
    };
    let frames: Vec<_> = texts.iter().map(|text| studio.shoot(&parse(text)).clone()).collect();
    let [whole, encoding] = crate::race([
        &mut || texts.iter().for_each(|text| _ = black_box(studio.preview(&parse(text)).encode())),
        &mut || frames.iter().for_each(|frame| _ = black_box(PngExport::of(frame).encode())),
    ]);
    println!(
        "A preview: {:.2}× encoding its PNG alone (at most 1.5) {}",
        whole / encoding,
        crate::verdict(whole / encoding <= 1.5)
    );
}

/// What the CPU presenter does when every pixel has changed.
fn scaling() {
    let (frame, mut scaler) = (
        blank_frame(),
        Scaler::new(tankade::view::FIELD, tankade::gfx::Rect::new(0, 0, 1080, 1080)),
    );
    let (mut screen, other) = (vec![0; 1080 * 1080], vec![1; 1080 * 1080]);
    let mut copy = screen.clone();
    let [scaled, copied] = crate::race([
        &mut || scaler.scale(frame.pixels(), frame.bounds(), black_box(&mut screen), 1080),
        &mut || black_box(&mut copy).copy_from_slice(&other),
    ]);
    println!(
        "Scaling a whole frame to 1080 lines: {scaled:.0} µs, {:.1}× copying the result",
        scaled / copied
    );
}

pub fn run() {
    println!("\n{:<34}{:>9}{:>9}{:>9}{:>9}", "microseconds", "ours", "a copy", "copies", "at most");
    let classic =
        |seed| Setup::new(Some(builtin::usual(tankade::rules::RuleSet::Classic).map()), 2, seed);
    busiest_frame("frame: busiest of Classic", 3.0, (1..4).map(classic), |_| true);
    let bosses = (6..=36).step_by(6).filter_map(|stage| Setup::for_stage(stage, 2, 1));
    busiest_frame("frame: busiest with a boss", 8.0, bosses, |scene| {
        scene.battle().is_some_and(|battle| battle.tanks.iter().any(|tank| tank.crew.is_boss()))
    });

    let (setup, mut events) = (classic(1), Vec::new());
    let (mut seats, start) = (Seats::new(&setup, BOTS), World::new(&setup));
    let commands: Vec<_> = [start.scene()]
        .into_iter()
        .chain(scenes(&setup))
        .map(|scene| seats.commands(&scene, Commands::IDLE))
        .collect();
    report("tick: Classic", 1.0 / 30.0, commands.len() as u32, &mut || {
        let mut world = start.clone();
        events.clear();
        commands.iter().for_each(|&commands| world.step(commands, &mut events));
    });
    let stage = Setup::for_stage(21, 2, 1).unwrap();
    let play = || trial::play(&stage, BOTS, 3600).ticks;
    report("tick: campaign with two bots", 1.0 / 3.0, play(), &mut || _ = black_box(play()));

    screens(&home_at(tempfile::tempdir().unwrap().path()));
    rollback();
    previews();
    scaling();
}
