mod folder;
mod pool;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;

use super::export::{Replacing, SourceHasher, announce, ensure_not_input, is_same_file};
use super::inputs::{Input, print_notes};
use super::{bad_usage, batch, is_standard_stream};
use crate::gfx::Image;
use crate::map::{Map, Note};
use crate::platform::Disk;
use crate::store::{Home, MapFile, MapSource};
use crate::view::picture::contact_sheet;
use crate::view::png_export::PngExport;
use folder::{Names, drop_old_previews};
use pool::StudioPool;

const MAX_SCALE: i64 = 16;
/// At scale 1. A sheet is held in memory whole.
const MOST_MAPS_A_SHEET: usize = 1024;
/// What follows a dot is no kind of file if it is longer than this.
const LONGEST_EXTENSION: usize = 4;

#[derive(clap::Args)]
pub struct Args {
    /// Maps' names, files or folders; - is standard input
    #[arg(required = true, value_name = "MAP")]
    maps: Vec<PathBuf>,
    /// A file that ends in .png, a folder, or - for standard output
    #[arg(short, long, value_name = "FILE|DIR")]
    output: Option<PathBuf>,
    /// Each pixel becomes this many across
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=MAX_SCALE))]
    scale: u8,
    /// Make one labelled contact sheet
    #[arg(long)]
    sheet: bool,
    #[command(flatten)]
    replacing: Replacing,
}

/// What `-o` names.
enum Output<'a> {
    File(&'a Path),
    Folder(&'a Path),
}

struct WrittenPreview {
    path: PathBuf,
    source: MapSource,
    notes: Vec<Note>,
}

/// One map of a sheet.
struct Thumbnail {
    source: MapSource,
    file: MapFile,
    picture: Image,
}

impl Args {
    pub fn run(self, home: &Home) -> Result<ExitCode> {
        let output = self.output()?;
        let mut inputs = Input::all(home, &self.maps);
        match output {
            Output::File(path) if self.sheet => self.write_sheet(inputs, path),
            Output::Folder(folder) if self.sheet => {
                self.write_sheet(inputs, &folder.join("sheet.png"))
            }
            Output::File(_) if inputs.len() > 1 => Err(bad_usage(
                "one file cannot hold several previews; give -o a folder, or add --sheet",
            )),
            Output::File(path) => {
                ensure_not_among(&inputs, path)?;
                self.write_previews(inputs, |_| path.to_owned())
            }
            Output::Folder(folder) => {
                drop_old_previews(&mut inputs, folder);
                let mut names = Names::avoiding(&inputs, folder);
                self.write_previews(inputs, |source| folder.join(names.next_for(source)))
            }
        }
    }

    fn output(&self) -> Result<Output<'_>> {
        let path = self.output.as_deref().unwrap_or(Path::new(""));
        let ends_in_slash = path.to_string_lossy().ends_with(std::path::is_separator);
        if ends_in_slash {
            return Ok(Output::Folder(path));
        }
        if is_standard_stream(path) || is_png(path) {
            return Ok(Output::File(path));
        }
        // The `.2` of `v1.2` is no kind of file.
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let is_like_file =
            extension.len() <= LONGEST_EXTENSION && extension.starts_with(char::is_alphabetic);
        if is_like_file && !path.is_dir() {
            return Err(bad_usage(format!(
                "{}: a preview is a PNG; end the name in .png or, for a folder, in /",
                path.display()
            )));
        }
        Ok(Output::Folder(path))
    }

    fn write_previews(
        &self,
        inputs: Vec<Result<Input>>,
        mut path_for: impl FnMut(&MapSource) -> PathBuf,
    ) -> Result<ExitCode> {
        let mut with_path = |input: Input| (path_for(&input.source), input);
        let jobs = inputs.into_iter().map(|input| input.map(&mut with_path));
        let studios = StudioPool::default();
        let write = |job: Result<(PathBuf, Input)>| {
            let (path, input) = job?;
            self.write_preview(input, path, &studios)
        };
        batch::run(jobs, write, |written| {
            print_notes(&written.source, &written.notes);
            announce(&written.path)?;
            Ok(())
        })
    }

    fn write_preview(
        &self,
        input: Input,
        path: PathBuf,
        studios: &StudioPool,
    ) -> Result<WrittenPreview> {
        let file = input.load()?;
        let source = source_number(&input.source, &file.map);
        let png = studios.lend(|studio| {
            let preview = studio.preview(&file.map);
            PngExport { scale: self.scale, source: Some(source), ..preview }.encode()
        })?;
        self.replacing.write_png(&path, &png, source)?;
        Ok(WrittenPreview { path, source: input.source, notes: file.notes })
    }

    fn write_sheet(&self, mut inputs: Vec<Result<Input>>, path: &Path) -> Result<ExitCode> {
        drop_old_sheet(&mut inputs, path);
        ensure_not_among(&inputs, path)?;
        let scale = self.scale;
        let most = MOST_MAPS_A_SHEET / usize::from(scale).pow(2);
        if inputs.len() > most {
            return Err(bad_usage(format!("a sheet at scale {scale} holds at most {most} maps")));
        }
        let studios = StudioPool::default();
        let draw = |input: Result<Input>| {
            let input = input?;
            let file = input.load()?;
            let picture = studios.lend(|studio| studio.shoot(&file.map).halved());
            Ok(Thumbnail { source: input.source, file, picture })
        };
        let mut pictures = Vec::new();
        let status =
            batch::run(inputs.into_iter(), draw, |Thumbnail { source, file, picture }| {
                print_notes(&source, &file.notes);
                pictures.push((file.map.name, picture));
                Ok(())
            })?;
        if pictures.is_empty() {
            return Ok(status);
        }
        let sheet = contact_sheet(&pictures);
        let source = self.sheet_source_number();
        let png = PngExport { scale, source: Some(source), ..PngExport::of(&sheet) }.encode()?;
        self.replacing.write_png(path, &png, source)?;
        announce(path)?;
        Ok(status)
    }

    fn sheet_source_number(&self) -> u32 {
        let mut hasher = SourceHasher::default().word("sheet");
        for map in &self.maps {
            hasher = hasher.path(map);
        }
        hasher.finish()
    }
}

fn source_number(source: &MapSource, map: &Map) -> u32 {
    SourceHasher::default().word("preview").map(source, map).finish()
}

/// The last sheet may lie in the folder that it shows.
fn drop_old_sheet(inputs: &mut Vec<Result<Input>>, sheet: &Path) {
    let is_old_sheet = |input: &Input| {
        let is_output = input.source.path().is_some_and(|path| is_same_file(path, sheet));
        input.is_in_folder && is_output && input.source.read(&Disk, None).is_err()
    };
    inputs.retain(|input| !input.as_ref().is_ok_and(is_old_sheet));
}

fn is_png(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"))
}

fn paths_of(inputs: &[Result<Input>]) -> impl Iterator<Item = &Path> {
    inputs.iter().flatten().filter_map(|input| input.source.path())
}

fn ensure_not_among(inputs: &[Result<Input>], output: &Path) -> Result<()> {
    for input in paths_of(inputs) {
        ensure_not_input(input, output)?;
    }
    Ok(())
}
