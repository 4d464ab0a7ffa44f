use std::sync::Arc;

use super::{Outcome, PerPlayer, Player, Roster, World};
use crate::map::{Map, builtin};
use crate::rules::{Difficulty, Game, Loadout, ObjectiveKind};

/// Everything that decides a match, other than the commands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// A playable map, or none for Asteroids.
    pub map: Option<Arc<Map>>,
    /// Which stage of the campaign the map is, counted from 1.
    pub stage: Option<usize>,
    pub roster: Roster,
    pub seed: u64,
    pub difficulty: Difficulty,
    pub upgrades: PerPlayer<Option<Upgrades>>,
    /// Who takes the start that is furthest left. Without one, each takes their own.
    pub on_left: Option<Player>,
}

/// What a player brings from the stage before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Upgrades {
    pub loadout: Loadout,
    pub lives: u8,
}

impl Setup {
    /// The one to four `players` are partners or rivals, as the map's game has it.
    pub fn new(map: Option<Map>, players: usize, seed: u64) -> Self {
        let roster = Roster::usual(game_of(map.as_ref()), players);
        Self {
            map: map.map(Arc::new),
            stage: None,
            roster,
            seed,
            difficulty: Difficulty::Normal,
            upgrades: PerPlayer::default(),
            on_left: None,
        }
    }

    pub fn for_stage(number: usize, players: usize, seed: u64) -> Option<Self> {
        let map = builtin::stage(number)?.map();
        Some(Self { stage: Some(number), ..Self::new(Some(map), players, seed) })
    }

    /// The same match with other luck.
    pub fn rematch(&self) -> Self {
        Self { seed: self.seed.wrapping_add(1), ..self.clone() }
    }

    /// The campaign stage that follows, if `world` has won this one.
    pub fn next_stage(&self, world: &World) -> Option<Self> {
        if world.outcome() != Some(Outcome::Won) {
            return None;
        }
        let records = world.records();
        let upgrades = PerPlayer::from_fn(|player| records.get(player.index())?.upgrades);
        Some(Self { upgrades, ..self.skipped()? })
    }

    /// The campaign stage that follows, won or not.
    pub fn skipped(&self) -> Option<Self> {
        let number = self.stage? + 1;
        let map = Some(Arc::new(builtin::stage(number)?.map()));
        Some(Self { map, stage: Some(number), ..self.rematch() })
    }

    /// Whether it is the boss that ends a region.
    pub fn ends_region(&self) -> bool {
        let has_boss =
            self.map.as_ref().is_some_and(|map| map.objective_kind() == ObjectiveKind::Boss);
        self.stage.is_some() && has_boss
    }

    pub fn is_last_stage(&self) -> bool {
        self.stage == Some(builtin::stage_count())
    }

    pub fn game(&self) -> Game {
        game_of(self.map.as_deref())
    }

    /// Has `player` start on the left, where the rules let the starts be swapped.
    pub fn with_on_left(self, player: Player) -> Self {
        let has_fixed_starts = self.map.as_ref().is_some_and(|map| map.rules().fixed_starts);
        let may_swap = self.roster.count() > 1 && !has_fixed_starts;
        Self { on_left: may_swap.then_some(player), ..self }
    }

    /// Each player's start, once `on_left` has swapped theirs for the one with the least x.
    pub(super) fn hand_out<T: Copy>(
        &self,
        mut starts: PerPlayer<T>,
        x_of: impl Fn(T) -> i32,
    ) -> PerPlayer<T> {
        let leftmost = self.roster.players().min_by_key(|&player| x_of(starts[player]));
        if let Some(chosen) = self.on_left
            && let Some(leftmost) = leftmost
            && x_of(starts[leftmost]) < x_of(starts[chosen])
        {
            let given_up = starts[chosen];
            starts[chosen] = starts[leftmost];
            starts[leftmost] = given_up;
        }
        starts
    }
}

fn game_of(map: Option<&Map>) -> Game {
    map.map_or(Game::Asteroids, |map| map.rule_set.game())
}
