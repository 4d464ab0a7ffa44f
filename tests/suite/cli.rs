//! The commands that need no display.

use std::fs;
use std::io::{self, Cursor};

use clap::CommandFactory;
use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;
use serde_json::Value;
use tankade::cli::Cli;

use crate::samples::sample_text;
use crate::terminal::{BAD_INPUT, BAD_USAGE, SUCCESS, Terminal};

#[test]
fn preview_writes_the_maps_name_at_the_scale_and_touches_nothing_else() {
    let terminal = Terminal::with_samples();
    let size_of = |name| image::image_dimensions(terminal.path(name)).unwrap();

    let output = terminal.run("preview wood-crosses --scale 2");
    assert_eq!(output.status, SUCCESS);
    assert_eq!(output.stdout, "wood-crosses.png\n");
    assert_eq!(output.stderr, "");
    assert_eq!(size_of("wood-crosses.png"), (1040, 1040));

    assert_eq!(terminal.run("preview wood-crosses.png").stdout, "wood-crosses-2.png\n");
    assert_eq!(terminal.status("preview in moat --sheet -o a/b.png"), SUCCESS);
    assert_eq!(size_of("a/b.png"), (550, 584));
    assert_eq!(terminal.status("preview wood-crosses.png --sheet -o wood-crosses.png"), BAD_INPUT);
    assert!(!terminal.path("home").exists());
}

#[test]
fn a_batch_goes_past_a_bad_file_and_keeps_equal_names_apart() {
    let terminal = Terminal::with_samples();
    fs::write(terminal.path("in/bad.toml"), "format = 1\ngrid = \"?\"").unwrap();
    let output = terminal.run("preview in -o out");
    assert_eq!(output.status, BAD_INPUT);
    assert_eq!(fs::read_dir(terminal.path("out")).unwrap().count(), 2);
    assert!(output.stderr.contains("bad.toml: line 2, column 1: unknown symbol '?'"), "{output:?}");
    assert_eq!(output.stderr.lines().count(), 1, "{output:?}");
    assert_eq!(terminal.status("check in"), BAD_INPUT);
    assert_eq!(terminal.status("check in/same.toml moat"), SUCCESS);
}

#[test]
fn convert_makes_a_user_map_and_replaces_no_other_file() {
    let terminal = Terminal::with_samples();
    assert_eq!(terminal.status("convert in/Same.json home/maps/mine.toml"), SUCCESS);
    assert_eq!(terminal.status("convert moat home/maps/mine.toml"), BAD_INPUT);
    assert_eq!(terminal.status("check mine"), SUCCESS);
    let listed = terminal.run("maps").stdout;
    assert_eq!(listed.lines().count(), 61, "{listed}");
    assert!(listed.lines().last().unwrap().starts_with("mine"), "{listed}");
}

#[test]
fn no_command_writes_over_what_it_reads() {
    let terminal = Terminal::with_samples();
    assert_eq!(terminal.status("convert moat home/maps/mine.toml"), SUCCESS);
    assert_eq!(terminal.status("preview moat"), SUCCESS);
    let map = terminal.path("home/maps/mine.toml");
    let commented = format!("# A note\n{}", fs::read_to_string(&map).unwrap());
    fs::write(&map, &commented).unwrap();

    assert_eq!(terminal.status("simulate duel --map mine --record home/maps/mine.toml"), BAD_INPUT);
    assert_eq!(terminal.status("preview moat.png -o moat.png"), BAD_INPUT);
    assert_eq!(terminal.status("convert mine home/maps/mine.toml"), SUCCESS);
    assert_eq!(fs::read_to_string(&map).unwrap(), commented);
}

#[test]
fn an_exact_name_comes_before_a_like_one_and_a_hidden_map_is_listed_by_its_path() {
    let terminal = Terminal::with_samples();
    for name in ["a-b", "a_b", "map", "columns"] {
        terminal.run(&format!("convert moat home/maps/{name}.toml"));
    }
    assert!(terminal.run("check a_b").stdout.contains("a_b.toml"));
    assert!(terminal.run("check A.B").stdout.contains("a-b.toml"));
    assert_eq!(terminal.status("check ???"), BAD_INPUT);
    assert!(terminal.run("maps").stdout.contains("columns.toml"));
}

#[test]
fn work_and_status_are_the_same_when_nobody_reads_the_output() {
    let terminal = Terminal::with_samples();
    let status = |line| {
        let (_, unread) = io::pipe().unwrap();
        let output = terminal.command(line).stdout(unread).output().unwrap();
        output.status.code().unwrap()
    };
    assert_eq!(status("check moat nowhere"), BAD_INPUT);
    assert_eq!(status("simulate duel --games 10000000 --seconds 1 --json"), SUCCESS);
}

fn parse_json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn a_whole_campaign_adds_up_its_stages() {
    let terminal = Terminal::with_samples();
    let first = parse_json(&terminal.run("simulate campaign --json --stage 1").stdout);
    let seconds = first["ticks"].as_u64().unwrap() / 60 + 5;
    let whole =
        parse_json(&terminal.run(&format!("simulate campaign --json --seconds {seconds}")).stdout);
    assert_eq!(first["outcome"], "won");
    assert_eq!(whole["stage"], 2);
    assert!(whole["kills"][0].as_u64() >= first["kills"][0].as_u64());
}

#[test]
fn simulate_prints_one_line_a_game_in_seed_order_and_the_same_each_time() {
    let terminal = Terminal::with_samples();
    let line = "simulate classic --p1 idle --p2 none --seed 5 --games 300 --seconds 2 --json";
    let output = terminal.run(line);
    assert_eq!(output.status, SUCCESS);
    let games = output.stdout;
    assert_eq!(terminal.run(line).stdout, games);
    let seeds = games.lines().map(|game| parse_json(game)["seed"].as_u64().unwrap());
    assert!(seeds.eq(5..305));
    let beginning = r#"{"seed":5,"outcome":"timeout","ticks":120,"checksum":""#;
    assert!(games.starts_with(beginning), "{games}");
}

#[test]
fn a_recording_becomes_a_png_and_a_gif_at_the_true_speed() {
    /// How far a GIF's palette may move a colour channel.
    const TOLERANCE: u8 = 24;
    let terminal = Terminal::with_samples();
    assert_eq!(terminal.status("simulate duel --seconds 4 --record d.replay"), SUCCESS);
    let export = "replay d.replay --png d.png --at 2.967 --gif d.gif --from 2 --to 3";
    assert_eq!(terminal.status(export), SUCCESS);

    let gif = Cursor::new(fs::read(terminal.path("d.gif")).unwrap());
    let frames = GifDecoder::new(gif).unwrap().into_frames().collect_frames().unwrap();
    assert_eq!(frames.len(), 25);
    for frame in &frames {
        assert_eq!(frame.delay().numer_denom_ms(), (40, 1));
    }

    let still = image::open(terminal.path("d.png")).unwrap().into_rgba8();
    let channels = still.iter().zip(frames[24].buffer().iter());
    let far_off = channels.filter(|&(&png, &gif)| png.abs_diff(gif) > TOLERANCE).count();
    assert!(far_off < still.len() / 100, "{far_off}");
}

#[test]
fn bad_usage_is_2_and_bad_input_is_1_with_its_cause() {
    let bad_usage = [
        ("preview moat --scale 17", "17"),
        ("play chess", "classic"),
        ("simulate classic --stage 2", "only the campaign"),
        ("preview moat columns -o one.png", "--sheet"),
        ("replay match.replay --png a --at 1 --gif a", "a file each"),
        ("convert moat pic.png", "end the name in .toml"),
        ("replay match.replay --gif a.png", "end the name in .gif"),
    ];
    let bad_input = [
        ("replay match.replay --png match.replay --at 1", "also an input"),
        ("simulate campaign --map in/same.toml --record in/../in/same.toml", "also an input"),
        ("simulate duel --record in", "not an ordinary file"),
        ("convert in out.toml", "this is a folder"),
        ("convert moat in", "not an ordinary file"),
        ("preview nowhere", "nowhere: no such file or map"),
        ("simulate duel --map columns", "columns: this is a classic map"),
        ("replay in/same.toml --png a.png --at 1", "not a tankade replay"),
        ("replay match.replay --png a.png --at 999", "ends at"),
    ];
    let terminal = Terminal::with_samples();
    let assert_fails = |line, status, cause: &str| {
        let output = terminal.run(line);
        assert_eq!(output.status, status, "{line}: {output:?}");
        assert!(output.stderr.contains(cause), "{line}: {output:?}");
    };
    for (line, cause) in bad_usage {
        assert_fails(line, BAD_USAGE, cause);
    }
    for (line, cause) in bad_input {
        assert_fails(line, BAD_INPUT, cause);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_error_names_the_commands_that_need_none() {
    let terminal = Terminal::with_samples();
    let output = terminal.run("--mute play duel --windowed");
    assert!(!terminal.path("home").exists());
    assert_eq!(output.status, BAD_INPUT, "{output:?}");
    assert!(output.stderr.contains("no display"), "{output:?}");
    assert!(output.stderr.contains("preview"), "{output:?}");
}

#[test]
fn a_folder_is_taken_in_the_order_1_2_10_and_may_hold_other_things() {
    let terminal = Terminal::in_empty_folder();
    for name in ["10", "2", "1"] {
        terminal.copy_sample("bare-grid", &format!("home/maps/{name}"));
    }
    let maps = terminal.path("home/maps");
    fs::write(maps.join("README.md"), "# Maps\n\nformat = 1 is what they are in").unwrap();
    fs::write(maps.join("notes.txt"), "Widen the river.").unwrap();
    for _ in 0..2 {
        assert_eq!(terminal.status("preview home/maps --sheet -o home/maps"), SUCCESS);
    }

    let output = terminal.run("check home/maps");
    assert_eq!(output.status, SUCCESS);
    let names: Vec<&str> = output.stdout.lines().map(|line| &line["home/maps/".len()..]).collect();
    assert_eq!(names, ["1: ok", "2: ok", "10: ok"]);
    assert!(output.stderr.contains("notes.txt: skipped"));
    assert!(output.stderr.contains("sheet.png: skipped"));
    assert_eq!(terminal.status("check home/maps/notes.txt"), BAD_INPUT);
}

#[test]
fn no_name_can_turn_the_terminals_text_round() {
    let terminal = Terminal::with_samples();
    let text = sample_text("map-1.toml").replace("Ford", "a\u{202e}b");
    fs::create_dir_all(terminal.path("home/maps")).unwrap();
    fs::write(terminal.path("home/maps/c\u{202e}d.toml"), text).unwrap();
    for line in ["maps", "check home/maps", "preview home/maps", "maps c\u{202e}d"] {
        let output = terminal.run(line);
        let printed = output.stdout + &output.stderr;
        assert!(printed.contains("c?d"), "{line}: {printed}");
        assert!(!printed.contains('\u{202e}'), "{line}: {printed}");
    }
}

#[test]
fn help_describes_all_that_a_command_takes_and_offers_a_window_only_where_there_is_one() {
    let mut cli = Cli::command();
    cli.build();
    for command in cli.get_subcommands().filter(|command| command.get_name() != "help") {
        let name = command.get_name();
        for argument in command.get_arguments() {
            assert!(argument.get_help().is_some(), "{name}: {}", argument.get_id());
        }
        let has = |id: &str| command.get_arguments().any(|argument| argument.get_id() == id);
        assert_eq!(has("fullscreen"), ["play", "edit", "replay", "host", "join"].contains(&name));
        assert_eq!(has("force"), ["preview", "convert", "simulate", "replay"].contains(&name));
    }
}
