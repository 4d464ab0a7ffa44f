use std::sync::Arc;

use super::{Outcome, PerPlayer, Player, Roster, Run, World};
use crate::map::{Map, builtin};
use crate::rules::{
    Chassis, Difficulty, Game, Loadout, ObjectiveKind, PartyOptions, RuleSet, Rules,
};

/// Everything that decides a match, other than the commands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub plan: Plan,
    /// A playable map, if the whole match is on one.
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

/// How a match gets from one field to the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Plan {
    OneField,
    /// From this point of it.
    Gauntlet(Run),
    Party(Party),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Party {
    pub options: PartyOptions,
    /// At least one. The seed decides their order.
    pub arenas: Arc<[Arc<Map>]>,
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
        let game = game_of(map.as_ref());
        let map = map.map(Arc::new);
        let plan = match &map {
            Some(arena) if game == Game::Party => Plan::Party(Party {
                options: PartyOptions::default(),
                arenas: Arc::new([Arc::clone(arena)]),
            }),
            _ => Plan::OneField,
        };
        Self {
            plan,
            map,
            stage: None,
            roster: Roster::usual(game, players),
            seed,
            difficulty: Difficulty::Normal,
            upgrades: PerPlayer::default(),
            on_left: None,
        }
    }

    pub fn for_run(chassis: Chassis, players: usize, difficulty: Difficulty, seed: u64) -> Self {
        Self::resuming(Run::new(chassis, players, difficulty), difficulty, seed)
    }

    pub fn resuming(run: Run, difficulty: Difficulty, seed: u64) -> Self {
        let roster = Roster::partners(run.entrants.len());
        Self { plan: Plan::Gauntlet(run), roster, difficulty, ..Self::new(None, 1, seed) }
    }

    /// The built-in arenas take turns with `own_arenas`.
    pub fn for_party(
        options: PartyOptions,
        own_arenas: Vec<Map>,
        roster: Roster,
        seed: u64,
    ) -> Self {
        let built_in = builtin::of(RuleSet::Party).map(|arena| arena.map());
        let arenas = built_in.chain(own_arenas).map(Arc::new).collect();
        Self { plan: Plan::Party(Party { options, arenas }), roster, ..Self::new(None, 1, seed) }
    }

    pub fn for_stage(number: usize, players: usize, seed: u64) -> Option<Self> {
        let map = builtin::stage(number)?.map();
        Some(Self { stage: Some(number), ..Self::new(Some(map), players, seed) })
    }

    /// The same match with other luck. A run begins again.
    pub fn rematch(&self) -> Self {
        let plan = match &self.plan {
            Plan::Gauntlet(run) => {
                Plan::Gauntlet(Run::new(run.chassis, run.entrants.len(), self.difficulty))
            }
            other => other.clone(),
        };
        Self { plan, seed: self.seed.wrapping_add(1), ..self.clone() }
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
        match self.plan {
            Plan::OneField => game_of(self.map.as_deref()),
            Plan::Gauntlet(_) => Game::Gauntlet,
            Plan::Party(_) => Game::Party,
        }
    }

    /// Those of its game, before any tuning. Asteroids has none.
    pub fn rules(&self) -> Option<&'static Rules> {
        Some(self.game().rule_set()?.rules())
    }

    /// Has `player` start on the left, where the rules let the starts be swapped.
    pub fn with_on_left(self, player: Player) -> Self {
        let has_fixed_starts = self.rules().is_some_and(|rules| rules.fixed_starts);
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
