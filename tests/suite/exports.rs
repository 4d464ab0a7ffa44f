//! What the commands that write files may replace, and `-` for the standard streams.

use std::fs::{self, File};
use std::io::{Cursor, Write};
use std::path::Path;
use std::process::Stdio;

use tankade::map::Map;

use crate::samples::sample_bytes;
use crate::terminal::{BAD_INPUT, BAD_USAGE, SUCCESS, Terminal};

/// Each writes `out`, from one source and from another.
const EXPORTS: [[&str; 2]; 5] = [
    ["preview in/same.toml -o out.png", "preview in/Same.json -o out.png"],
    ["preview in --sheet -o out.png", "preview moat --sheet -o out.png"],
    ["replay match.replay --at 1 --png out", "replay other.replay --at 2 --png out"],
    ["replay match.replay --to 0.1 --gif out", "replay other.replay --to 0.1 --gif out"],
    ["simulate duel --seconds 1 --record out", "simulate duel --map moat --seconds 1 --record out"],
];

#[test]
fn an_export_replaces_only_its_own_output_for_the_same_source_unless_forced() {
    for [line, other] in EXPORTS {
        let terminal = Terminal::with_samples();
        terminal.copy_sample("duel-1.replay", "other.replay");
        let last_word = line.rsplit(' ').next().unwrap();
        let out = terminal.path(last_word);

        fs::write(&out, "my thesis").unwrap();
        let refusal = terminal.run(line);
        assert_eq!(refusal.status, BAD_INPUT, "{line}: {refusal:?}");
        assert!(refusal.stderr.contains("--force"), "{line}: {refusal:?}");
        assert_eq!(fs::read(&out).unwrap(), b"my thesis");

        assert_eq!(terminal.status(&format!("{line} --force")), SUCCESS, "{line}");
        assert_eq!(terminal.status(line), SUCCESS, "{line}");
        let own = fs::read(&out).unwrap();
        assert_eq!(terminal.status(other), BAD_INPUT, "{other}");
        assert!(fs::read(&out).unwrap() == own);
    }
}

#[test]
fn a_preview_follows_its_map_through_edits_but_spares_another_maps_and_a_retouched_one() {
    let terminal = Terminal::with_samples();
    let map = terminal.path("in/same.toml");
    let edit = |from, to| {
        let text = fs::read_to_string(&map).unwrap();
        fs::write(&map, text.replace(from, to)).unwrap();
    };
    let preview = || terminal.status("preview in/same.toml");
    assert_eq!(preview(), SUCCESS);
    edit("tundra", "desert");
    assert_eq!(preview(), SUCCESS);
    edit("Ford", "Another");
    assert_eq!(preview(), BAD_INPUT);
    edit("Another", "Ford");

    retouch(&terminal.path("same.png"));
    assert_eq!(preview(), BAD_INPUT);
}

/// Paints one pixel, and keeps the text as some programs do.
fn retouch(path: &Path) {
    let decoder = png::Decoder::new(Cursor::new(fs::read(path).unwrap()));
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    pixels[0] ^= 1;
    let file = File::create(path).unwrap();
    let encoder = png::Encoder::with_info(file, reader.info().clone()).unwrap();
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
}

fn pipe(terminal: &Terminal, line: &str, input: &[u8]) -> Vec<u8> {
    let mut command = terminal.command(line);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{line}");
    output.stdout
}

#[test]
fn a_dash_is_standard_input_or_output() {
    let terminal = Terminal::in_empty_folder();
    let through = |line, input: &[u8]| pipe(&terminal, line, input);
    let text = sample_bytes("typed/commented.toml");
    assert_eq!(through("convert - -", &text), text);
    let png = through("preview - -o -", &text);
    assert_eq!(Map::parse(&png, "", None), Map::parse(&text, "", None));
    assert_eq!(through("check -", &png), b"standard input: ok\n");
    let replay = through("simulate campaign --map - --seconds 1 --record -", &text);
    assert!(image::load_from_memory(&through("replay - --at 1 --png -", &replay)).is_ok());
    assert!(image::load_from_memory(&through("replay - --to 0.1 --gif -", &replay)).is_ok());
    assert_eq!(fs::read_dir(terminal.path(".")).unwrap().count(), 0);
}

#[test]
fn a_name_like_another_kind_of_picture_makes_no_folder() {
    let terminal = Terminal::with_samples();
    let output = terminal.run("preview moat -o pic.jpg");
    assert_eq!(output.status, BAD_USAGE);
    assert!(output.stderr.contains(".png"));
    assert!(!terminal.path("pic.jpg").exists());
    assert_eq!(terminal.status("preview moat -o v1.2"), SUCCESS);
    assert!(terminal.path("v1.2/moat.png").is_file());
}

#[test]
#[cfg(unix)]
fn a_signal_in_an_export_leaves_no_file() {
    use std::os::unix::process::ExitStatusExt;
    use std::process::Command;
    use std::thread;

    const SIGTERM: i32 = 15;
    let terminal = Terminal::with_samples();
    terminal.copy_sample("campaign-1.replay", "long.replay");
    let mut export = terminal.command("replay long.replay --gif out/long.gif").spawn().unwrap();
    let file_count = || match fs::read_dir(terminal.path("out")) {
        Ok(files) => files.count(),
        Err(_) => 0,
    };
    while file_count() == 0 && export.try_wait().unwrap().is_none() {
        thread::yield_now();
    }
    let kill = format!("kill {}", export.id());
    Command::new("sh").args(["-c", &kill]).status().unwrap();
    assert_eq!(export.wait().unwrap().signal(), Some(SIGTERM));
    assert_eq!(file_count(), 0);
}

#[test]
fn a_folder_that_is_previewed_into_itself_keeps_one_picture_a_map() {
    let terminal = Terminal::in_empty_folder();
    terminal.copy_sample("map-1.toml", "ford.toml");
    for _ in 0..3 {
        assert_eq!(terminal.run("preview . -o .").stdout, "./ford.png\n");
    }
}
