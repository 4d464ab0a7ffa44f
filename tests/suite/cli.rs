//! The real binary, with no display.

use std::fs;
use std::path::Path;
use std::process::Command;

pub fn command(folder: &Path, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tankade"));
    command.args(line.split(' ')).current_dir(folder).env("TANKADE_HOME", folder.join("home"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

/// The exit status, standard output and standard error.
pub fn run(folder: &Path, line: &str) -> (i32, String, String) {
    let output = command(folder, line).output().unwrap();
    let [out, error] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, error)
}

pub fn scratch() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("in")).unwrap();
    for (sample, name) in [
        ("map-1.toml", "in/same.toml"),
        ("tokens.json", "in/Same.json"),
        ("match-1.replay", "match.replay"),
    ] {
        fs::copy(crate::sample(sample), folder.path().join(name)).unwrap();
    }
    folder
}

#[test]
fn preview_writes_the_maps_name_at_the_scale_and_touches_nothing_else() {
    let folder = scratch();
    assert_eq!(
        run(folder.path(), "preview wood-crosses --scale 2"),
        (0, "wood-crosses.png\n".into(), String::new())
    );
    assert_eq!(
        image::image_dimensions(folder.path().join("wood-crosses.png")).unwrap(),
        (1040, 1040)
    );
    assert_eq!(run(folder.path(), "preview wood-crosses.png").1, "wood-crosses-2.png\n");
    assert_eq!(run(folder.path(), "preview in moat --sheet -o a/b.png").0, 0);
    assert_eq!(image::image_dimensions(folder.path().join("a/b.png")).unwrap(), (550, 584));
    assert_eq!(run(folder.path(), "preview wood-crosses.png --sheet -o wood-crosses.png").0, 1);
    assert!(!folder.path().join("home").exists());
}

#[test]
fn a_batch_goes_past_a_bad_file_and_keeps_equal_names_apart() {
    let folder = scratch();
    fs::write(folder.path().join("in/bad.toml"), "format = 1\ngrid = \"?\"").unwrap();
    let (status, _, error) = run(folder.path(), "preview in -o out");
    assert_eq!((status, fs::read_dir(folder.path().join("out")).unwrap().count()), (1, 2));
    assert!(
        error.contains("bad.toml: line 2, column 1: unknown symbol '?'")
            && error.lines().count() == 1,
        "{error}"
    );
    assert_eq!(
        [run(folder.path(), "check in").0, run(folder.path(), "check in/same.toml moat").0],
        [1, 0]
    );
}

#[test]
fn convert_makes_a_user_map_and_replaces_no_other_file() {
    let folder = scratch();
    let status = |line| run(folder.path(), line).0;
    assert_eq!(
        [
            "convert in/Same.json home/maps/mine.toml",
            "convert moat home/maps/mine.toml",
            "check mine"
        ]
        .map(status),
        [0, 1, 0]
    );
    let listed = run(folder.path(), "maps").1;
    assert!(
        listed.lines().count() == 49 && listed.lines().last().unwrap().starts_with("mine"),
        "{listed}"
    );
}

#[test]
fn no_command_writes_over_what_it_reads() {
    let folder = scratch();
    let (map, status) =
        (folder.path().join("home/maps/mine.toml"), |line| run(folder.path(), line).0);
    assert_eq!(["convert moat home/maps/mine.toml", "preview moat"].map(status), [0, 0]);
    let commented = format!("# A note\n{}", fs::read_to_string(&map).unwrap());
    fs::write(&map, &commented).unwrap();
    let lines = [
        "simulate duel --map mine --record home/maps/mine.toml",
        "preview moat.png -o moat.png",
        "convert mine home/maps/mine.toml",
    ];
    assert_eq!(lines.map(status), [1, 1, 0]);
    assert_eq!(fs::read_to_string(&map).unwrap(), commented);
}

#[test]
fn an_exact_name_comes_before_a_like_one_and_a_hidden_map_is_listed_by_its_path() {
    let folder = scratch();
    for name in ["a-b", "a_b", "map", "columns"] {
        run(folder.path(), &format!("convert moat home/maps/{name}.toml"));
    }
    assert!(run(folder.path(), "check a_b").1.contains("a_b.toml"));
    assert!(run(folder.path(), "check A.B").1.contains("a-b.toml"));
    assert_eq!(run(folder.path(), "check ???").0, 1);
    assert!(run(folder.path(), "maps").1.contains("columns.toml"));
}

#[test]
fn work_and_status_are_the_same_when_nobody_reads_the_output() {
    let folder = scratch();
    let status = |line| {
        let (_, unread) = std::io::pipe().unwrap();
        command(folder.path(), line).stdout(unread).output().unwrap().status.code().unwrap()
    };
    assert_eq!(status("check moat nowhere"), 1);
    assert_eq!(status("simulate duel --games 10000000 --seconds 1 --json"), 0);
}

#[test]
fn a_whole_campaign_adds_up_its_stages() {
    let folder = scratch();
    let [first, whole] = ["--stage 1", "--seconds 170"].map(|scope| {
        let out = run(folder.path(), &format!("simulate campaign --json {scope}")).1;
        serde_json::from_str::<serde_json::Value>(&out).unwrap()
    });
    assert_eq!((&first["outcome"], &whole["stage"]), (&"won".into(), &2.into()));
    assert!(whole["kills"][0].as_u64() >= first["kills"][0].as_u64());
}

#[test]
fn simulate_prints_one_line_a_game_in_seed_order_and_the_same_each_time() {
    let (folder, line) =
        (scratch(), "simulate classic --p1 idle --p2 none --seed 5 --games 300 --seconds 2 --json");
    let (status, out, _) = run(folder.path(), line);
    assert_eq!((status, &out), (0, &run(folder.path(), line).1));
    let games: Vec<serde_json::Value> =
        out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(games.iter().map(|game| game["seed"].as_u64().unwrap()).eq(5..305));
    assert!(out.starts_with(r#"{"seed":5,"outcome":"timeout","ticks":120,"checksum":""#), "{out}");
}

#[test]
fn a_recording_becomes_a_png_and_a_gif_at_the_true_speed() {
    use image::AnimationDecoder;
    let folder = scratch();
    for line in [
        "simulate duel --seconds 4 --record d.replay",
        "replay d.replay --png d.png --at 2.967 --gif d.gif --from 2 --to 3",
    ] {
        assert_eq!(run(folder.path(), line).0, 0, "{line}");
    }
    let gif = image::codecs::gif::GifDecoder::new(std::io::Cursor::new(
        fs::read(folder.path().join("d.gif")).unwrap(),
    ))
    .unwrap();
    let frames = gif.into_frames().collect_frames().unwrap();
    assert!(
        frames.len() == 25 && frames.iter().all(|frame| frame.delay().numer_denom_ms() == (40, 1))
    );
    let still = image::open(folder.path().join("d.png")).unwrap().into_rgba8();
    let far_off =
        still.iter().zip(frames[24].buffer().iter()).filter(|(a, b)| a.abs_diff(**b) > 24).count();
    assert!(far_off < still.len() / 100, "{far_off}");
}

#[test]
fn bad_usage_is_2_and_bad_input_is_1_with_its_cause() {
    let folder = scratch();
    let cases = [
        ("preview moat --scale 17", 2, "17"),
        ("play chess", 2, "classic"),
        ("simulate classic --stage 2", 2, "only the campaign"),
        ("preview moat columns -o one.png", 2, "--sheet"),
        ("replay match.replay --png match.replay --at 1", 1, "also an input"),
        ("simulate campaign --map in/same.toml --record in/../in/same.toml", 1, "also an input"),
        ("simulate duel --record in", 1, "not an ordinary file"),
        ("replay match.replay --png a --at 1 --gif a", 2, "a file each"),
        ("convert moat pic.png", 2, "end the name in .toml"),
        ("replay match.replay --gif a.png", 2, "end the name in .gif"),
        ("convert in out.toml", 1, "this is a folder"),
        ("convert moat in", 1, "not an ordinary file"),
        ("preview nowhere", 1, "nowhere: no such file or map"),
        ("simulate duel --map columns", 1, "columns: this is a classic map"),
        ("replay in/same.toml --png a.png --at 1", 1, "not a tankade replay"),
        ("replay match.replay --png a.png --at 999", 1, "ends at"),
    ];
    for (line, status, words) in cases {
        let found = run(folder.path(), line);
        assert!(found.0 == status && found.2.contains(words), "{line}: {found:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_error_names_the_commands_that_need_none() {
    let folder = scratch();
    let (status, _, error) = run(folder.path(), "--mute play duel --windowed");
    assert!(!folder.path().join("home").exists());
    assert!(status == 1 && error.contains("no display") && error.contains("preview"), "{error}");
}

#[test]
fn a_folder_is_taken_in_the_order_1_2_10_and_may_hold_other_things() {
    let folder = tempfile::tempdir().unwrap();
    let maps = folder.path().join("home/maps");
    fs::create_dir_all(&maps).unwrap();
    for name in ["10", "2", "1"] {
        fs::copy(crate::sample("bare-grid"), maps.join(name)).unwrap();
    }
    fs::write(maps.join("README.md"), "# Maps\n\nformat = 1 is what they are in").unwrap();
    fs::write(maps.join("notes.txt"), "Widen the river.").unwrap();
    for _ in 0..2 {
        assert_eq!(run(folder.path(), "preview home/maps --sheet -o home/maps").0, 0);
    }
    let (status, out, skipped) = run(folder.path(), "check home/maps");
    let names: Vec<&str> = out.lines().map(|line| &line["home/maps/".len()..]).collect();
    assert_eq!((status, names), (0, vec!["1: ok", "2: ok", "10: ok"]));
    assert!(skipped.contains("notes.txt: skipped") && skipped.contains("sheet.png: skipped"));
    assert_eq!(run(folder.path(), "check home/maps/notes.txt").0, 1);
}

#[test]
fn no_name_can_turn_the_terminals_text_round() {
    let folder = scratch();
    let text =
        fs::read_to_string(crate::sample("map-1.toml")).unwrap().replace("Ford", "a\u{202e}b");
    fs::create_dir_all(folder.path().join("home/maps")).unwrap();
    fs::write(folder.path().join("home/maps/c\u{202e}d.toml"), text).unwrap();
    for line in ["maps", "check home/maps", "preview home/maps", "maps c\u{202e}d"] {
        let (_, out, error) = run(folder.path(), line);
        let printed = out + &error;
        assert!(printed.contains("c?d") && !printed.contains('\u{202e}'), "{line}: {printed}");
    }
}

#[test]
fn help_describes_all_that_a_command_takes_and_offers_a_window_only_where_there_is_one() {
    use clap::CommandFactory;
    let mut cli = tankade::cli::Cli::command();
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
