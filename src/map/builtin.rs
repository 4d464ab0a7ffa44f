//! The maps that are embedded in the binary.

use include_dir::{Dir, File, include_dir};
use strum::VariantArray;

use super::Map;
use crate::rules::RuleSet;

static MAPS: Dir = include_dir!("$CARGO_MANIFEST_DIR/maps");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Builtin {
    /// The file's name, without a campaign stage's number or the extension.
    pub id: &'static str,
    bytes: &'static [u8],
}

impl Builtin {
    fn in_file(file: &'static File) -> Option<Self> {
        let stem = file.path().file_stem()?.to_str()?;
        let is_numbering = |character: char| character.is_ascii_digit() || character == '-';
        Some(Self { id: stem.trim_start_matches(is_numbering), bytes: file.contents() })
    }

    pub fn map(self) -> Map {
        Map::parse(self.bytes, self.id, None).expect("a test reads every built-in map")
    }
}

/// In the order of their file names, which for the campaign is the order of play.
pub fn of(rule_set: RuleSet) -> impl Iterator<Item = Builtin> {
    let folder_name: &str = rule_set.into();
    let entries = match MAPS.get_dir(folder_name) {
        Some(folder) => folder.entries(),
        None => &[],
    };
    entries.iter().filter_map(|entry| Builtin::in_file(entry.as_file()?))
}

pub fn all() -> impl Iterator<Item = Builtin> {
    RuleSet::VARIANTS.iter().copied().flat_map(of)
}

pub fn named(id: &str) -> Option<Builtin> {
    all().find(|builtin| builtin.id.eq_ignore_ascii_case(id))
}

/// Whether this is one of them, unchanged.
pub fn includes(map: &Map) -> bool {
    of(map.rule_set).any(|builtin| builtin.map() == *map)
}

pub fn usual(rule_set: RuleSet) -> Builtin {
    named(rule_set.rules().default_map).expect("a test finds every rule set's default map")
}

/// Campaign stages are counted from 1.
pub fn stage(number: usize) -> Option<Builtin> {
    of(RuleSet::Campaign).nth(number.checked_sub(1)?)
}

pub fn stage_count() -> usize {
    of(RuleSet::Campaign).count()
}
