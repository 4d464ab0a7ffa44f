//! The game's own frames and ticks, measured in copies of the field.

use std::hint::black_box;
use std::path::Path;
use std::time::Instant;
use std::{fs, iter};

use strum::VariantArray;
use tankade::cabinet::{Cabinet, Input, Start};
use tankade::gfx::{Canvas, Color, Damage, Image, Rect, Scaler};
use tankade::map::{Map, builtin};
use tankade::platform::{Disk, home_at, surroundings};
use tankade::rules::{
    ARENAS_AN_ACT, Chassis, Difficulty, FIELD_PX, Perk, RuleSet, TICKS_PER_SECOND,
};
use tankade::session::net::{NetInput, SharedState};
use tankade::session::replay::{Header, Recorder, Replay};
use tankade::session::{Driver, Drivers, LocalMatch, Seats, trial};
use tankade::sim::{Commands, PerPlayer, Run, Scene, Setup, World};
use tankade::store::{Home, KeyCode};
use tankade::view::picture::Studio;
use tankade::view::{Caption, Frame, Hud, KeyHelp, Look, View, blank_field};

use crate::{race, verdict};

const BOTS: Drivers = Drivers::all(Driver::Bot(Difficulty::Normal));
const FRAME_MICROSECONDS: f64 = 1e6 / TICKS_PER_SECOND as f64;
const MINUTE_TICKS: u32 = 60 * TICKS_PER_SECOND;
const BUSY_STAGE: usize = 35;

// The most that each may cost, in copies of the field.
const CLASSIC_FRAME_COPIES: f64 = 3.0;
const MATCH_FRAME_COPIES: f64 = 8.0;
/// As many copies of the wide frame, which a menu fills.
const MENU_FRAME_COPIES: f64 = MATCH_FRAME_COPIES * Frame::WIDE.bounds.w as f64 / FIELD_PX as f64;
const CLASSIC_TICK_COPIES: f64 = 1.0 / 30.0;
const CAMPAIGN_TICK_COPIES: f64 = 1.0 / 3.0;

/// A wide picture that is kept from frame to frame, as the window's is.
struct Window {
    picture: Image,
    damage: Damage,
}

impl Window {
    fn new() -> Self {
        Self { picture: Frame::WIDE.painted(|_| {}), damage: Damage::new(Frame::WIDE.bounds) }
    }

    fn canvas(&mut self) -> Canvas<'_> {
        Canvas::tracked(self.picture.bytes_mut(), &mut self.damage)
    }
}

fn classic(seed: u64) -> Setup {
    Setup::new(Some(builtin::usual(RuleSet::Classic).map()), 2, seed)
}

fn stage(number: usize) -> Setup {
    Setup::for_stage(number, 2, 1).unwrap()
}

/// The last act, with more than any run can collect.
fn run_with_every_perk() -> Setup {
    let cleared = 2 * ARENAS_AN_ACT;
    let mut run = Run { cleared, ..Run::new(Chassis::default(), 2, Difficulty::Normal) };
    for entrant in &mut run.entrants {
        entrant.perks = Perk::VARIANTS.iter().copied().collect();
    }
    Setup::resuming(run, Difficulty::Normal, 1)
}

/// `job` does `units` of the thing that is named.
fn report(name: &str, most_copies: f64, units: u32, job: &mut dyn FnMut()) {
    let source = Image::painted(FIELD_PX, FIELD_PX, |canvas| canvas.clear(Color::WHITE));
    let mut target = blank_field();
    let mut copy = || black_box(target.bytes_mut()).copy_from_slice(black_box(source.bytes()));
    let [job_time, copy_time] = race([job, &mut copy]);
    let time = job_time / f64::from(units);
    let copies = time / copy_time;
    let verdict = verdict(copies <= most_copies);
    println!("{name:<34}{time:>9.2}{copy_time:>9.2}{copies:>9.3}{most_copies:>9.3} {verdict}");
}

/// Roughly how much there is to draw, counted in shells.
fn busyness(scene: &Scene) -> usize {
    const TANK_WEIGHT: usize = 3;
    const WARNING_WEIGHT: usize = 3;
    let Some(battle) = scene.battle() else { return 0 };
    battle.shells.len() + TANK_WEIGHT * battle.tanks.len() + WARNING_WEIGHT * battle.warnings.len()
}

fn has_boss(scene: &Scene) -> bool {
    let Some(battle) = scene.battle() else { return false };
    battle.tanks.iter().any(|tank| tank.crew.is_boss())
}

/// Every scene of a bots' match.
fn scenes(setup: &Setup) -> impl Iterator<Item = Scene> {
    let mut local = LocalMatch::new(setup.clone(), BOTS);
    let without_end = iter::repeat_with(move || {
        local.step(Commands::IDLE);
        local.scene().clone()
    });
    without_end.take_while(|scene| scene.outcome.is_none())
}

/// A tick of a bots' match.
struct Moment<'a> {
    setup: &'a Setup,
    tick: u32,
    busyness: usize,
}

fn busiest_moment(setups: &[Setup], is_wanted: fn(&Scene) -> bool) -> Moment<'_> {
    let mut moments = Vec::new();
    for setup in setups {
        for scene in scenes(setup).filter(is_wanted) {
            moments.push(Moment { setup, tick: scene.tick, busyness: busyness(&scene) });
        }
    }
    moments.into_iter().max_by_key(|moment| (moment.busyness, moment.tick)).unwrap()
}

fn report_frame(name: &str, most_copies: f64, moment: &Moment) {
    let mut local = LocalMatch::new(moment.setup.clone(), BOTS);
    let mut view = View::default();
    let mut hud = Hud::new(Caption::of(moment.setup.game()));
    let mut window = Window::new();
    while local.scene().tick < moment.tick {
        local.step(Commands::IDLE);
        view.advance(local.scene(), local.events());
        hud.advance(local.scene(), local.events());
    }
    report(name, most_copies, 1, &mut || {
        let canvas = &mut window.canvas();
        view.draw(canvas, local.scene(), Look::default());
        hud.draw(canvas, local.scene(), Frame::WIDE, KeyHelp::default(), Look::default().strings);
    });
}

fn busiest_frames() {
    let classics = [1, 2, 3].map(classic);
    let moment = busiest_moment(&classics, |_| true);
    report_frame("frame: busiest of Classic", CLASSIC_FRAME_COPIES, &moment);

    let boss_stages = [6, 12, 18, 24, 30, 36].map(stage);
    let moment = busiest_moment(&boss_stages, has_boss);
    report_frame("frame: busiest with a boss", MATCH_FRAME_COPIES, &moment);

    let runs = [run_with_every_perk()];
    let moment = busiest_moment(&runs, |_| true);
    report_frame("frame: busiest with every perk", MATCH_FRAME_COPIES, &moment);
}

/// The bots' commands are worked out beforehand, so only the simulation is timed.
fn classic_tick() {
    let setup = classic(1);
    let start = World::new(&setup);
    let mut seats = Seats::new(&setup, BOTS);
    let mut script = vec![seats.commands(&start.scene(), Commands::IDLE)];
    for scene in scenes(&setup) {
        script.push(seats.commands(&scene, Commands::IDLE));
    }
    let mut events = Vec::new();
    report("tick: Classic", CLASSIC_TICK_COPIES, script.len() as u32, &mut || {
        let mut world = start.clone();
        events.clear();
        for &commands in &script {
            world.step(commands, &mut events);
        }
    });
}

fn report_tick_with_bots(name: &str, setup: &Setup) {
    let play = || trial::play(setup, BOTS, MINUTE_TICKS).ticks;
    let ticks = play();
    report(name, CAMPAIGN_TICK_COPIES, ticks, &mut || {
        black_box(play());
    });
}

/// Times the screen that `keys` lead to, a second after the last of them.
fn report_screen(home: &Home, name: &str, start: Start, keys: &[KeyCode]) {
    let mut cabinet = Cabinet::new(surroundings(home.clone(), None), start).unwrap();
    let mut window = Window::new();
    for &key in keys {
        cabinet.input(Input::Key { key, down: true });
        cabinet.input(Input::Key { key, down: false });
    }
    for _ in 0..TICKS_PER_SECOND {
        cabinet.tick();
    }
    let name = format!("frame: {name}");
    report(&name, MENU_FRAME_COPIES, 1, &mut || cabinet.draw(&mut window.canvas()));
}

fn screens(home: &Home, replay: Replay) {
    use KeyCode::{ArrowUp, Enter, Escape, KeyH, PageDown, Tab};
    let screen = |name, start, keys| report_screen(home, name, start, keys);
    screen("title", Start::Title, &[]);
    screen("game picker", Start::Title, &[Enter]);
    screen("lobby", Start::Title, &[Enter, Enter]);
    screen("how to play", Start::Title, &[Enter, Tab]);
    screen("settings", Start::Title, &[ArrowUp, ArrowUp, Enter]);
    screen("high scores", Start::Title, &[ArrowUp, ArrowUp, ArrowUp, Enter]);
    screen("pause menu", Start::Play(stage(BUSY_STAGE), BOTS), &[Escape]);
    screen("editor", Start::Edit(None), &[]);
    screen("editor's help", Start::Edit(None), &[KeyH]);
    screen("replay viewer", Start::Replay(replay), &[PageDown, Enter]);
}

fn replay_size_and_seek(path: &Path, ticks: u32) {
    /// A prime, so that the seeks land all over the replay.
    const JUMP_TICKS: u32 = 1009;
    let mut replay = Replay::open(&Disk, path).unwrap();
    let mut tick = 0;
    let [seek_time] = race([&mut || {
        tick = (tick + JUMP_TICKS) % ticks;
        black_box(replay.frame(tick).unwrap());
    }]);
    let bytes = fs::metadata(path).unwrap().len();
    let bytes_a_minute = bytes * u64::from(MINUTE_TICKS) / u64::from(ticks);
    println!(
        "\nA replay of stage {BUSY_STAGE}: {} KB a minute (at most 300); a seek takes {:.1} ms",
        bytes_a_minute / 1000,
        seek_time / 1000.0
    );
}

fn screens_and_replay() {
    let folder = tempfile::tempdir().unwrap();
    let home = home_at(folder.path());
    let setup = stage(BUSY_STAGE);
    let (file, output) = home.new_replay(setup.game()).unwrap();
    let mut recorder = Recorder::new(output, &Header::of(&setup), home.background());
    let ticks = trial::record(&setup, BOTS, MINUTE_TICKS, &mut recorder).ticks;
    recorder.flush().unwrap();
    screens(&home, Replay::open(&Disk, &file.path).unwrap());
    replay_size_and_seek(&file.path, ticks);
}

fn busiest_shared_state(setup: Setup) -> SharedState {
    let mut seats = Seats::new(&setup, BOTS);
    let mut shared = SharedState::new(setup);
    let mut busiest = shared.clone();
    let mut peak = 0;
    while shared.state.world().outcome().is_none() {
        let scene = shared.state.world().scene();
        if busyness(&scene) > peak {
            peak = busyness(&scene);
            busiest = shared.clone();
        }
        let commands = seats.commands(&scene, Commands::IDLE);
        let input_of = |player| NetInput { command: commands[player], ..NetInput::default() };
        shared.step(PerPlayer::from_fn(input_of), &mut Vec::new());
    }
    busiest
}

fn rollback() {
    const TICKS: u32 = 8;
    const MOST_SHARE: f64 = 0.1;
    let saved = busiest_shared_state(stage(BUSY_STAGE));
    let [time] = race([&mut || {
        let mut shared = saved.clone();
        for _ in 0..TICKS {
            shared.step(PerPlayer::default(), &mut Vec::new());
            black_box((shared.clone(), shared.checksum()));
        }
    }]);
    let share = time / FRAME_MICROSECONDS;
    let verdict = verdict(share < MOST_SHARE);
    println!(
        "Rolling back eight ticks of stage {BUSY_STAGE}: {time:.1} µs, \
         {share:.4} of a frame (at most {MOST_SHARE}) {verdict}"
    );
}

/// The slowest of the built-in maps, each at its best of a few tries.
fn slowest_map(job: impl Fn(&Map)) -> (f64, String) {
    const TRIES: usize = 3;
    let milliseconds = |map: &Map| {
        let start = Instant::now();
        job(map);
        start.elapsed().as_secs_f64() * 1e3
    };
    let best =
        |map: Map| ((0..TRIES).map(|_| milliseconds(&map)).fold(f64::MAX, f64::min), map.name);
    builtin::all().map(|builtin| best(builtin.map())).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
}

fn painting() {
    const MOST_GROUND_MILLISECONDS: f64 = 30.0;
    const MOST_PREVIEW_MILLISECONDS: f64 = 40.0;
    let report = |job: &str, (time, name): (f64, String), most: f64| {
        println!(
            "{job}, at its slowest ({name}): {time:.1} ms (at most {most}) {}",
            verdict(time <= most)
        );
    };
    let ground = slowest_map(|map| _ = black_box(Studio::default().shoot(map)));
    report("Painting the ground", ground, MOST_GROUND_MILLISECONDS);
    let preview = slowest_map(|map| _ = black_box(Studio::default().preview(map).encode()));
    report("A preview", preview, MOST_PREVIEW_MILLISECONDS);
}

/// What the CPU presenter does when every pixel has changed.
fn scaling() {
    const COLUMNS: usize = 1920;
    const LINES: usize = 1080;
    let frame = Window::new().picture;
    let mut scaler = Scaler::new(frame.bounds(), Rect::new(0, 0, COLUMNS as i32, LINES as i32));
    let mut screen = vec![0; COLUMNS * LINES];
    let copy_source = vec![1; COLUMNS * LINES];
    let mut copy_target = screen.clone();
    let [scale_time, copy_time] = race([
        &mut || scaler.scale(frame.pixels(), frame.bounds(), black_box(&mut screen), COLUMNS),
        &mut || black_box(&mut copy_target).copy_from_slice(&copy_source),
    ]);
    let ratio = scale_time / copy_time;
    println!(
        "Scaling a whole frame to {LINES} lines: {scale_time:.0} µs, {ratio:.1}× copying the result"
    );
}

pub fn run() {
    println!("\n{:<34}{:>9}{:>9}{:>9}{:>9}", "microseconds", "ours", "a copy", "copies", "at most");
    busiest_frames();
    classic_tick();
    report_tick_with_bots("tick: campaign with two bots", &stage(21));
    report_tick_with_bots("tick: two bots with every perk", &run_with_every_perk());
    screens_and_replay();
    rollback();
    painting();
    scaling();
}
