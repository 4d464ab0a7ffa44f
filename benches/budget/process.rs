//! The time to the first frame, and the processor time and memory of busy matches.

use std::fs::{self, File};
use std::os::unix::fs::FileExt;
use std::time::Instant;

use crate::desktop::{Desktop, Process, pause};

const SCREEN_WIDTH: usize = 1920;
const SCREEN_HEIGHT: usize = 1080;
const SMALL_WINDOW: &str = "window = [924, 520]";

const MOST_FIRST_FRAME_MILLISECONDS: f64 = 100.0;
const MOST_SMALL_PERCENT: f64 = 3.0;
const MOST_SMALL_MEGABYTES: f64 = 24.0;
const MOST_FULLSCREEN_PERCENT: f64 = 6.0;

/// One for each region, on hard, with two tanks.
const STAGES: [u32; 6] = [4, 9, 17, 20, 27, 35];
const WARM_UP_MILLISECONDS: u64 = 8_000;
const MEASURED_MILLISECONDS: u64 = 10_000;

struct Cost {
    percent: f64,
    megabytes: f64,
}

fn verdict(figure: f64, most: f64) -> String {
    format!("{figure:>6.1} of {most:<4}{:<7}", if figure <= most { "met" } else { "MISSED" })
}

fn start(desktop: &Desktop, line: &str) -> Process {
    let has_sound = std::env::var_os("PULSE_SERVER").is_some();
    desktop.start(&format!("{line} --presenter cpu{}", if has_sound { "" } else { " --mute" }))
}

/// From the launch until the pixel in the middle of the screen is no longer black.
fn first_frame_milliseconds(desktop: &Desktop, line: &str) -> f64 {
    let screen = File::open(desktop.screen_file()).unwrap();
    let pixels_after_middle = SCREEN_WIDTH * SCREEN_HEIGHT / 2 - SCREEN_WIDTH / 2;
    let middle = screen.metadata().unwrap().len() - 4 * pixels_after_middle as u64;
    let is_lit = || {
        let mut color = [0; 3];
        screen.read_exact_at(&mut color, middle).unwrap();
        color != [0; 3]
    };
    while is_lit() {
        pause(10);
    }
    let launch = Instant::now();
    let _game = start(desktop, line);
    while !is_lit() {
        assert!(launch.elapsed().as_secs() < 10, "`{line}` shows nothing");
        pause(1);
    }
    launch.elapsed().as_secs_f64() * 1e3
}

fn busy_nanoseconds(process_id: u32) -> u64 {
    let mut total = 0;
    for thread in fs::read_dir(format!("/proc/{process_id}/task")).unwrap() {
        let figures = fs::read_to_string(thread.unwrap().path().join("schedstat")).unwrap();
        total += figures.split(' ').next().unwrap().parse::<u64>().unwrap();
    }
    total
}

/// Its proportional set size.
fn megabytes(process_id: u32) -> f64 {
    let rollup = fs::read_to_string(format!("/proc/{process_id}/smaps_rollup")).unwrap();
    let line = rollup.lines().find(|line| line.starts_with("Pss:")).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() / 1024.0
}

/// Player 1 drives to and fro and fires, beside the bot.
fn cost_of(desktop: &Desktop, stage: u32, window: &str) -> Cost {
    let line = format!("play campaign --stage {stage} --difficulty hard --seed 1 --bot {window}");
    let game = start(desktop, &line);
    let process_id = game.child.id();
    pause(WARM_UP_MILLISECONDS);
    let before = busy_nanoseconds(process_id);
    let began = Instant::now();
    desktop.xdotool("keydown Up sleep 0.5 keyup Up keydown space");
    while began.elapsed().as_millis() < MEASURED_MILLISECONDS.into() {
        desktop.xdotool("keydown Left sleep 1 keyup Left keydown Right sleep 1 keyup Right");
    }
    desktop.xdotool("keyup space");
    let busy = (busy_nanoseconds(process_id) - before) as f64;
    Cost {
        percent: 100.0 * busy / began.elapsed().as_nanos() as f64,
        megabytes: megabytes(process_id),
    }
}

pub fn run() {
    const LAUNCHES: usize = 5;
    let desktop = Desktop::sized(SCREEN_WIDTH, SCREEN_HEIGHT);
    println!("Milliseconds to the first frame, fullscreen; the median of {LAUNCHES}");
    for line in ["--fullscreen", "play campaign --stage 27 --fullscreen", "edit --fullscreen"] {
        let mut times = [0; LAUNCHES].map(|_| first_frame_milliseconds(&desktop, line));
        times.sort_by(f64::total_cmp);
        println!("{line:<40}{}", verdict(times[LAUNCHES / 2], MOST_FIRST_FRAME_MILLISECONDS));
    }

    println!("\nstage   % of a core, 924×520   MB, 924×520            % of a core, 1920×1080");
    for stage in STAGES {
        desktop.write_settings(SMALL_WINDOW);
        let small = cost_of(&desktop, stage, "--windowed");
        let large = cost_of(&desktop, stage, "--fullscreen");
        println!(
            "{stage:<5} {}  {}  {}",
            verdict(small.percent, MOST_SMALL_PERCENT),
            verdict(small.megabytes, MOST_SMALL_MEGABYTES),
            verdict(large.percent, MOST_FULLSCREEN_PERCENT)
        );
    }
}
