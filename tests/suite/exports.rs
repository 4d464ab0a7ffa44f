//! What the commands that write files may replace, and `-` for the standard streams.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::Stdio;

use tankade::map::Map;

use crate::cli::{command, run, scratch};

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
        let folder = scratch();
        fs::copy(crate::sample("duel-1.replay"), folder.path().join("other.replay")).unwrap();
        let out = folder.path().join(line.rsplit(' ').next().unwrap());
        let status = |line: &str| run(folder.path(), line).0;

        fs::write(&out, "my thesis").unwrap();
        let (refusal, _, message) = run(folder.path(), line);
        assert!(refusal == 1 && message.contains("--force"), "{line}: {message}");
        assert_eq!(fs::read(&out).unwrap(), b"my thesis");

        assert_eq!([status(&format!("{line} --force")), status(line)], [0, 0], "{line}");
        let own = fs::read(&out).unwrap();
        assert_eq!(status(other), 1, "{other}");
        assert!(fs::read(&out).unwrap() == own);
    }
}

#[test]
fn a_preview_follows_its_map_through_edits_but_spares_another_maps_and_a_retouched_one() {
    let folder = scratch();
    let map = folder.path().join("in/same.toml");
    let picture = folder.path().join("same.png");
    let edit = |from, to| fs::write(&map, fs::read_to_string(&map).unwrap().replace(from, to));
    let preview = || run(folder.path(), "preview in/same.toml").0;
    assert_eq!(preview(), 0);
    edit("tundra", "desert").unwrap();
    assert_eq!(preview(), 0);
    edit("Ford", "Another").unwrap();
    assert_eq!(preview(), 1);
    edit("Another", "Ford").unwrap();

    retouch(&picture);
    assert_eq!(preview(), 1);
}

/// Paints one pixel, and keeps the text as some programs do.
fn retouch(path: &Path) {
    let decoder = png::Decoder::new(std::io::Cursor::new(fs::read(path).unwrap()));
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    pixels[0] ^= 1;
    let encoder = png::Encoder::with_info(fs::File::create(path).unwrap(), reader.info().clone());
    encoder.unwrap().write_header().unwrap().write_image_data(&pixels).unwrap();
}

fn pipe(folder: &Path, line: &str, input: &[u8]) -> Vec<u8> {
    let mut command = command(folder, line);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{line}");
    output.stdout
}

#[test]
fn a_dash_is_standard_input_or_output() {
    let folder = tempfile::tempdir().unwrap();
    let through = |line, input: &[u8]| pipe(folder.path(), line, input);
    let text = fs::read(crate::sample("typed/commented.toml")).unwrap();
    assert_eq!(through("convert - -", &text), text);
    let png = through("preview - -o -", &text);
    assert_eq!(Map::parse(&png, "", None), Map::parse(&text, "", None));
    assert_eq!(through("check -", &png), b"standard input: ok\n");
    let replay = through("simulate campaign --map - --seconds 1 --record -", &text);
    assert!(image::load_from_memory(&through("replay - --at 1 --png -", &replay)).is_ok());
    assert!(image::load_from_memory(&through("replay - --to 0.1 --gif -", &replay)).is_ok());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_name_like_another_kind_of_picture_makes_no_folder() {
    let folder = scratch();
    let (status, _, message) = run(folder.path(), "preview moat -o pic.jpg");
    assert!(status == 2 && message.contains(".png") && !folder.path().join("pic.jpg").exists());
    assert_eq!(run(folder.path(), "preview moat -o v1.2").0, 0);
    assert!(folder.path().join("v1.2/moat.png").is_file());
}

#[test]
#[cfg(unix)]
fn a_signal_in_an_export_leaves_no_file() {
    use std::os::unix::process::ExitStatusExt;
    const SIGTERM: i32 = 15;
    let folder = scratch();
    fs::copy(crate::sample("campaign-1.replay"), folder.path().join("long.replay")).unwrap();
    let mut export =
        command(folder.path(), "replay long.replay --gif out/long.gif").spawn().unwrap();
    let files = || fs::read_dir(folder.path().join("out")).map_or(0, Iterator::count);
    while files() == 0 && export.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    std::process::Command::new("sh")
        .arg("-c")
        .arg(format!("kill {}", export.id()))
        .status()
        .unwrap();
    assert_eq!((export.wait().unwrap().signal(), files()), (Some(SIGTERM), 0));
}

#[test]
fn a_folder_that_is_previewed_into_itself_keeps_one_picture_a_map() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(crate::sample("map-1.toml"), folder.path().join("ford.toml")).unwrap();
    for _ in 0..3 {
        assert_eq!(run(folder.path(), "preview . -o .").1, "./ford.png\n");
    }
}
