use std::cell::RefCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};

use super::{bad_usage, batch, is_same_file, say, spare};
use crate::store::{Home, MapSource, write_atomically};
use crate::view::FRAME;
use crate::view::picture::{Studio, contact_sheet, encode_png};

/// A sheet is held in memory whole.
const MOST_SHEET_PIXELS: usize = 1024 * (FRAME.w as usize / 2).pow(2);

thread_local!(static STUDIO: RefCell<Studio> = RefCell::default());

#[derive(clap::Args)]
pub struct Args {
    /// Maps' names, files or folders
    #[arg(required = true, value_name = "MAP")]
    maps: Vec<PathBuf>,
    /// A file if it ends in .png, else a folder
    #[arg(short, long, value_name = "FILE|DIR")]
    output: Option<PathBuf>,
    /// Each pixel becomes this many across
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=16))]
    scale: u8,
    /// Make one labelled contact sheet
    #[arg(long)]
    sheet: bool,
}

impl Args {
    pub fn run(self, home: &Home) -> Result<ExitCode> {
        let sources = batch::sources(home, &self.maps);
        let is_file = |path: &&Path| {
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"))
        };
        let (file, folder) =
            (self.output.as_deref().filter(is_file), self.output.as_deref().unwrap_or("".as_ref()));
        if self.sheet {
            return sheet(
                sources,
                &file.map_or_else(|| folder.join("sheet.png"), Path::to_owned),
                self.scale,
            );
        }
        if file.is_some() && sources.len() > 1 {
            return Err(bad_usage(
                "one file cannot hold several previews; give -o a folder, or add --sheet",
            ));
        }
        file.map_or(Ok(()), |file| spare_all(&sources, file))?;
        let mut names = Names::avoiding(&sources, folder);
        let jobs = sources.into_iter().map(|source| {
            source.map(|source| {
                (
                    file.map_or_else(|| folder.join(names.next_for(&source.id())), Path::to_owned),
                    source,
                )
            })
        });
        let export = |job: Result<(PathBuf, MapSource)>| {
            let (path, source) = job?;
            let map = source.load(None).context(source.to_string())?;
            save(&path, &STUDIO.with_borrow_mut(|studio| studio.preview(&map, self.scale))?)?;
            Ok(path)
        };
        batch::run(jobs, export, |path| Ok(say(path.display())?))
    }
}

fn spare_all(sources: &[Result<MapSource>], output: &Path) -> Result<()> {
    sources.iter().flatten().filter_map(MapSource::path).try_for_each(|input| spare(input, output))
}

fn save(path: &Path, png: &[u8]) -> Result<()> {
    write_atomically(path, png, false).with_context(|| path.display().to_string())
}

fn sheet(sources: Vec<Result<MapSource>>, path: &Path, scale: u8) -> Result<ExitCode> {
    spare_all(&sources, path)?;
    let most = MOST_SHEET_PIXELS / (FRAME.w as usize / 2 * usize::from(scale)).pow(2);
    if sources.len() > most {
        return Err(bad_usage(format!("a sheet at scale {scale} holds at most {most} maps")));
    }
    let shoot = |source: Result<MapSource>| {
        let source = source?;
        let map = source.load(None).context(source.to_string())?;
        Ok((STUDIO.with_borrow_mut(|studio| studio.shoot(&map).halved()), map.name))
    };
    let mut pictures = Vec::new();
    let status = batch::run(sources.into_iter(), shoot, |(picture, name)| {
        pictures.push((name, picture));
        Ok(())
    })?;
    if !pictures.is_empty() {
        save(path, &encode_png(&contact_sheet(&pictures), scale)?)?;
        say(path.display())?;
    }
    Ok(status)
}

/// Hands out file names that differ even where letter case does not count. For each that is
/// taken it keeps the last number tried.
struct Names(HashMap<String, u32>);

impl Names {
    /// A PNG that is itself one of the inputs must not be written over.
    fn avoiding(sources: &[Result<MapSource>], folder: &Path) -> Self {
        let is_in_folder = |path: &Path| {
            path.file_name().is_some_and(|name| is_same_file(path, &folder.join(name)))
        };
        let pictures = sources.iter().flatten().filter(|source| {
            matches!(source, MapSource::File(path) if path.extension().is_some_and(|e| e.eq_ignore_ascii_case("png")) && is_in_folder(path))
        });
        Self(pictures.map(|source| (source.id().to_lowercase(), 1)).collect())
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
