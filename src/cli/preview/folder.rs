//! Previews that are written into a folder, which may be the one that holds their maps.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::Result;
use rayon::prelude::*;

use super::{is_png, paths_of, source_number};
use crate::cli::export::is_same_file;
use crate::cli::inputs::Input;
use crate::platform::Disk;
use crate::store::{MapSource, file_stem_for};
use crate::view::png_export;

/// In a folder that is previewed into itself, the last run's pictures are no maps of their own.
pub fn drop_old_previews(inputs: &mut Vec<Result<Input>>, folder: &Path) {
    let pictures: HashSet<&Path> = paths_of(inputs).filter(|path| is_png(path)).collect();
    let previews: HashSet<PathBuf> = inputs
        .par_iter()
        .flatten()
        .filter_map(|input| old_preview_of(input, &pictures, folder))
        .collect();
    let is_preview =
        |input: &Input| input.source.path().is_some_and(|path| previews.contains(path));
    inputs.retain(|input| !input.as_ref().is_ok_and(is_preview));
}

/// The one of `pictures`, if any, that an earlier run made of this input.
fn old_preview_of(input: &Input, pictures: &HashSet<&Path>, folder: &Path) -> Option<PathBuf> {
    let path = input.source.path()?;
    if !input.is_in_folder || is_png(path) {
        return None;
    }
    let preview = path.with_extension("png");
    if !pictures.contains(preview.as_path()) || !lies_in(&preview, folder) {
        return None;
    }
    let file = input.source.read(&Disk, None).ok()?;
    let png = std::fs::read(&preview).ok()?;
    let is_own = png_export::is_export_of(&png, source_number(&input.source, &file.map));
    if is_own { Some(preview) } else { None }
}

fn lies_in(file: &Path, folder: &Path) -> bool {
    file.file_name().is_some_and(|name| is_same_file(file, &folder.join(name)))
}

/// Hands out file names that differ even where letter case does not count.
pub struct Names {
    /// Each stem in lower case, with the last number that was tried after it.
    taken: HashMap<String, u32>,
}

impl Names {
    /// A PNG that is itself one of the inputs must not be written over.
    pub fn avoiding(inputs: &[Result<Input>], folder: &Path) -> Self {
        let mut taken = HashMap::new();
        for path in paths_of(inputs) {
            if is_png(path)
                && lies_in(path, folder)
                && let Some(stem) = path.file_stem()
            {
                taken.insert(stem.to_string_lossy().to_lowercase(), 1);
            }
        }
        Self { taken }
    }

    pub fn next_for(&mut self, source: &MapSource) -> String {
        let stem = stem_of(source);
        let mut name = stem.clone();
        while self.taken.contains_key(&name.to_lowercase()) {
            let number = self.taken.entry(stem.to_lowercase()).or_insert(1);
            *number += 1;
            name = format!("{stem}-{number}");
        }
        self.taken.insert(name.to_lowercase(), 1);
        name + ".png"
    }
}

/// A piped map has no file to be named after.
fn stem_of(source: &MapSource) -> String {
    if let MapSource::Piped(_) = source
        && let Ok(file) = source.read(&Disk, None)
    {
        return file_stem_for(&file.map.name);
    }
    source.id()
}
