//! The maps that are embedded in the binary.

use include_dir::{Dir, include_dir};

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
    pub fn map(self) -> Map {
        Map::parse(self.bytes, self.id, None).expect("a test reads every built-in map")
    }
}

/// In the order of their file names, which for the campaign is the order of play.
pub fn of(rule_set: RuleSet) -> impl Iterator<Item = Builtin> {
    let files = MAPS.get_dir(<&str>::from(rule_set)).into_iter().flat_map(Dir::files);
    files.filter_map(|file| {
        let stem = file.path().file_stem()?.to_str()?;
        let id = stem.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-');
        Some(Builtin { id, bytes: file.contents() })
    })
}

pub fn all() -> impl Iterator<Item = Builtin> {
    <RuleSet as strum::VariantArray>::VARIANTS.iter().copied().flat_map(of)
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
