use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::Result;
use rayon::prelude::*;

use super::export::{Replacing, Source, announce, is_same_file, spare};
use super::inputs::{Input, mention};
use super::{bad_usage, batch, is_standard_stream};
use crate::map::Map;
use crate::platform::Disk;
use crate::store::{Home, MapSource, file_stem_for};
use crate::view::FIELD;
use crate::view::picture::{Studio, contact_sheet};
use crate::view::png_export::{self, PngExport};

/// A sheet is held in memory whole.
const MOST_SHEET_PIXELS: usize = 1024 * (FIELD.w as usize / 2).pow(2);

/// Lends each job a studio. One that has been used has its buffers and art ready.
#[derive(Default)]
struct Studios(Mutex<Vec<Studio>>);

impl Studios {
    fn lend<T>(&self, job: impl FnOnce(&mut Studio) -> T) -> T {
        let used = self.idle().pop();
        let mut studio = used.unwrap_or_default();
        let result = job(&mut studio);
        self.idle().push(studio);
        result
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Studio>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(clap::Args)]
pub struct Args {
    /// Maps' names, files or folders; - is standard input
    #[arg(required = true, value_name = "MAP")]
    maps: Vec<PathBuf>,
    /// A file that ends in .png, a folder, or - for standard output
    #[arg(short, long, value_name = "FILE|DIR")]
    output: Option<PathBuf>,
    /// Each pixel becomes this many across
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=16))]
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
                spare_all(&inputs, path)?;
                self.write_previews(inputs, |_| path.to_owned())
            }
            Output::Folder(folder) => {
                drop_own_previews(&mut inputs, folder);
                let mut names = Names::avoiding(&inputs, folder);
                self.write_previews(inputs, |source| folder.join(names.next_for(&stem_of(source))))
            }
        }
    }

    fn output(&self) -> Result<Output<'_>> {
        let path = self.output.as_deref().unwrap_or("".as_ref());
        let ends_in_slash = path.to_string_lossy().ends_with(std::path::is_separator);
        if is_standard_stream(path) || is_png(path) && !ends_in_slash {
            return Ok(Output::File(path));
        }
        // The `.2` of `v1.2` is no kind of file.
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let is_like_file = extension.len() <= 4 && extension.starts_with(char::is_alphabetic);
        if is_like_file && !ends_in_slash && !path.is_dir() {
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
        let studios = Studios::default();
        let export = |job: Result<(PathBuf, Input)>| {
            let (path, input) = job?;
            let file = input.load()?;
            let source = source_number(&input.source, &file.map);
            let png = studios.lend(|studio| {
                let preview = studio.preview(&file.map);
                PngExport { scale: self.scale, source: Some(source), ..preview }.encode()
            })?;
            self.replacing.write_png(&path, &png, source)?;
            Ok((path, input.source, file.notes))
        };
        batch::run(jobs, export, |(path, source, notes)| {
            mention(&source, &notes);
            Ok(announce(&path)?)
        })
    }

    fn write_sheet(&self, mut inputs: Vec<Result<Input>>, path: &Path) -> Result<ExitCode> {
        // The last sheet may lie in the folder that it shows.
        let is_old_sheet = |input: &Input| {
            let is_output = input.source.path().is_some_and(|file| is_same_file(file, path));
            input.is_in_folder && is_output && input.source.read(&Disk, None).is_err()
        };
        inputs.retain(|input| !input.as_ref().is_ok_and(is_old_sheet));
        spare_all(&inputs, path)?;
        let scale = self.scale;
        let most = MOST_SHEET_PIXELS / (FIELD.w as usize / 2 * usize::from(scale)).pow(2);
        if inputs.len() > most {
            return Err(bad_usage(format!("a sheet at scale {scale} holds at most {most} maps")));
        }
        let studios = Studios::default();
        let shoot = |input: Result<Input>| {
            let input = input?;
            let file = input.load()?;
            let picture = studios.lend(|studio| studio.shoot(&file.map).halved());
            Ok((picture, input.source, file))
        };
        let mut pictures = Vec::new();
        let status = batch::run(inputs.into_iter(), shoot, |(picture, source, file)| {
            mention(&source, &file.notes);
            pictures.push((file.map.name, picture));
            Ok(())
        })?;
        if !pictures.is_empty() {
            let named = self.maps.iter();
            let source = named.fold(Source::default().word("sheet"), |all, map| all.path(map));
            let source = source.number();
            let sheet = contact_sheet(&pictures);
            let png =
                PngExport { scale, source: Some(source), ..PngExport::of(&sheet) }.encode()?;
            self.replacing.write_png(path, &png, source)?;
            announce(path)?;
        }
        Ok(status)
    }
}

fn source_number(source: &MapSource, map: &Map) -> u32 {
    Source::default().word("preview").map(source, map).number()
}

/// In a folder that is previewed into itself, the last run's pictures are no maps of their own.
fn drop_own_previews(inputs: &mut Vec<Result<Input>>, folder: &Path) {
    let listed: HashSet<&Path> = paths_of(inputs).filter(|path| is_png(path)).collect();
    let own_preview = |input: &Input| {
        let path = input.source.path().filter(|path| input.is_in_folder && !is_png(path))?;
        let preview = path.with_extension("png");
        let is_output = listed.contains(&*preview)
            && is_same_file(&preview, &folder.join(preview.file_name()?));
        if !is_output {
            return None;
        }
        let map = input.source.read(&Disk, None).ok()?.map;
        let png = std::fs::read(&preview).ok()?;
        png_export::is_export_of(&png, source_number(&input.source, &map)).then_some(preview)
    };
    let previews: HashSet<PathBuf> = inputs.par_iter().flatten().filter_map(own_preview).collect();
    let is_preview =
        |input: &Input| input.source.path().is_some_and(|path| previews.contains(path));
    inputs.retain(|input| !input.as_ref().is_ok_and(is_preview));
}

fn is_png(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"))
}

/// A piped map has no file to be named after.
fn stem_of(source: &MapSource) -> String {
    match source {
        MapSource::Piped(_) if let Ok(file) = source.read(&Disk, None) => {
            file_stem_for(&file.map.name)
        }
        _ => source.id(),
    }
}

fn paths_of(inputs: &[Result<Input>]) -> impl Iterator<Item = &Path> {
    inputs.iter().flatten().filter_map(|input| input.source.path())
}

fn spare_all(inputs: &[Result<Input>], output: &Path) -> Result<()> {
    paths_of(inputs).try_for_each(|input| spare(input, output))
}

/// Hands out file names that differ even where letter case does not count. For each that is
/// taken it keeps the last number tried.
struct Names(HashMap<String, u32>);

impl Names {
    /// A PNG that is itself one of the inputs must not be written over.
    fn avoiding(inputs: &[Result<Input>], folder: &Path) -> Self {
        let is_in_folder = |path: &Path| {
            path.file_name().is_some_and(|name| is_same_file(path, &folder.join(name)))
        };
        let pictures = paths_of(inputs).filter(|path| is_png(path) && is_in_folder(path));
        let stems = pictures.filter_map(Path::file_stem);
        Self(stems.map(|stem| (stem.to_string_lossy().to_lowercase(), 1)).collect())
    }

    fn next_for(&mut self, stem: &str) -> String {
        let mut name = stem.to_owned();
        while self.0.contains_key(&name.to_lowercase()) {
            let number = self.0.entry(stem.to_lowercase()).or_insert(1);
            *number += 1;
            name = format!("{stem}-{number}");
        }
        self.0.insert(name.to_lowercase(), 1);
        name + ".png"
    }
}
