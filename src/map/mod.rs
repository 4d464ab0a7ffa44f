//! The map: its text format, importers, checks and edits.

pub mod builtin;
mod cells;
mod check;
mod check_things;
mod decode;
mod devices;
mod edit;
mod error;
mod foreign;
mod grid;
mod grid_text;
mod markers;
mod native;
mod number;
mod places;
mod problem;
pub mod reach;
mod read;
mod roads;
mod scenery;
mod text;
mod things;
mod turning;
mod waves;

use std::ops::RangeInclusive;

use crate::rules::{
    Difficulty, Feat, FlagRules, Objective, ObjectiveKind, PowerUp, RuleSet, Rules, Spot, Theme,
};
pub use cells::{Cell, CellRect, CellSet};
pub use decode::{MAX_PNG_BYTES, MAX_TEXT_BYTES, PNG_KEYWORD, is_png};
pub use devices::Device;
pub use edit::{Draft, Mirror, Shape};
pub use error::{MapError, Note};
pub use grid::Grid;
pub use markers::Marker;
use places::Place;
pub use problem::{Fault, Problem};
pub use read::Reading;
pub use roads::Road;
pub use scenery::{Prop, PropKind, Scenery};
pub use text::{is_unprintable, plain_text};
pub use things::{Placed, Things};
pub use turning::Turn;
pub use waves::{Squad, Wave};

/// What a map file says. Whatever it leaves out takes the rule set's default.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    pub name: String,
    pub author: Option<String>,
    pub rule_set: RuleSet,
    pub theme: Option<Theme>,
    pub is_night: bool,
    pub tempo_percent: Option<u16>,
    pub objective_kind: Option<ObjectiveKind>,
    pub feat: Option<Feat>,
    pub flag: Option<Spot>,
    pub players: Option<Vec<Spot>>,
    pub spawns: Option<Vec<Spot>>,
    pub pickups: Vec<Placed<PowerUp>>,
    pub things: Things,
    pub waves: Option<Vec<Wave>>,
    pub roads: Option<Vec<Road>>,
    pub props: Vec<Prop>,
    pub grid: Grid,
}

impl Map {
    pub const MAX_NAME_CHARS: usize = 60;
    pub const MAX_SPAWNS: usize = 12;
    pub const MAX_PICKUPS: usize = 8;
    pub const MAX_WAVES: usize = 50;
    pub const MAX_ROADS: usize = 24;
    pub const MAX_PROPS: usize = 32;
    pub const TEMPOS: RangeInclusive<u16> = 50..=200;

    pub fn new(name: &str, rule_set: RuleSet, grid: Grid) -> Self {
        Self {
            name: plain_text(name),
            author: None,
            rule_set,
            theme: None,
            is_night: false,
            tempo_percent: None,
            objective_kind: None,
            feat: None,
            flag: None,
            players: None,
            spawns: None,
            pickups: Vec::new(),
            things: Things::default(),
            waves: None,
            roads: None,
            props: Vec::new(),
            grid,
        }
    }

    pub fn rules(&self) -> &'static Rules {
        self.rule_set.rules()
    }

    /// What the players must do here, and where.
    pub fn objective(&self) -> Objective {
        match (self.objective_kind(), self.rules().objective) {
            (ObjectiveKind::Defend, Objective::Defend(flag)) => {
                Objective::Defend(FlagRules { spot: self.flag.unwrap_or(flag.spot), ..flag })
            }
            (ObjectiveKind::Defend, usual) => usual,
            (ObjectiveKind::Assault, _) => Objective::Assault,
            (ObjectiveKind::Escort, _) => Objective::Escort,
            (ObjectiveKind::Survive, _) => Objective::Survive,
            (ObjectiveKind::Boss, _) => Objective::Boss,
            (ObjectiveKind::Rout, _) => Objective::Rout,
        }
    }

    /// The rules of one match on this map.
    pub fn rules_for(&self, difficulty: Difficulty, players: usize) -> Rules {
        let mut rules = self.rules().tuned(difficulty, players);
        rules.objective = self.objective();
        if let Some(percent) = self.tempo_percent {
            rules.scale_tempo(percent);
        }
        rules
    }

    pub fn theme(&self) -> Theme {
        self.theme.unwrap_or(self.rules().default_theme)
    }

    /// The flag's corner and size, under rules that have one.
    pub fn flag(&self) -> Option<Place> {
        let Objective::Defend(flag) = self.objective() else { return None };
        Some((flag.spot, flag.size_px))
    }

    pub fn starts(&self) -> &[Spot] {
        self.players.as_deref().unwrap_or(self.rules().default_starts)
    }

    pub fn spawns(&self) -> &[Spot] {
        // An assault's enemies come from its factories.
        let is_assault = self.objective_kind() == ObjectiveKind::Assault;
        let usual = if is_assault { &[] } else { self.rules().default_spawns };
        self.spawns.as_deref().unwrap_or(usual)
    }

    pub fn waves(&self) -> &[Wave] {
        if !self.rules().has_waves() {
            return &[];
        }
        self.waves.as_deref().unwrap_or(&waves::DEFAULT)
    }
}
