//! What lies behind each door of a run. It follows from the seed alone.

use strum::VariantArray;

use crate::map::{Map, Wave, builtin};
use crate::rules::{ARENAS_A_LAP, ARENAS_AN_ACT, ObjectiveKind, Reward, RuleSet, TankKind, Twist};
use crate::sim::{Chance, Door, Player, Side, map_name};

/// Each region's last stage is its boss.
const STAGES_A_REGION: usize = 6;
/// These would spoil what a boss's own arena is built on.
const NOT_FOR_BOSSES: [Twist; 6] =
    [Twist::Frost, Twist::Overgrown, Twist::Portals, Twist::Swarm, Twist::Ruins, Twist::Crossfire];

/// Each thing that a seed decides has a stream of its own, so that no choice changes another.
#[derive(Clone, Copy)]
pub(super) enum Stream {
    Maps,
    Door(Side),
    Arena(Side),
    Perks { player: Player, held: usize },
}

impl Stream {
    pub fn chance(self, seed: u64, depth: u16) -> Chance {
        let number = match self {
            Self::Maps => 0,
            Self::Door(side) => 1 + side as u64,
            Self::Arena(side) => 3 + side as u64,
            Self::Perks { player, held } => 5 + player.index() as u64 + 4 * held as u64,
        };
        Chance::new(Chance::new(seed).seed() ^ (number << 16 | u64::from(depth)))
    }
}

pub(super) struct Destination {
    pub door: Door,
    pub source: Map,
}

/// `depth` is how many arenas have been cleared.
pub(super) fn destination(side: Side, depth: u16, seed: u64) -> Destination {
    let is_boss = depth % ARENAS_AN_ACT == ARENAS_AN_ACT - 1;
    let source = if is_boss { boss_map(side, depth, seed) } else { usual_map(side, depth, seed) };
    let mut chance = Stream::Door(side).chance(seed, depth);
    let danger = match side {
        Side::Left => 1,
        Side::Right => chance.within(2..=Door::MOST_DANGER.into()) as u8,
    };
    let rewards: &[Reward] = match danger {
        1 => &[Reward::Scrap, Reward::Points],
        2 => &[Reward::Perk],
        _ => &[Reward::Life, Reward::Perk],
    };
    let objective = match source.objective_kind() {
        ObjectiveKind::Defend | ObjectiveKind::Escort => ObjectiveKind::Rout,
        kept => kept,
    };
    let door = Door {
        name: map_name(&source.name),
        theme: source.theme(),
        objective,
        boss: boss_of(&source),
        twist: if depth == 0 { None } else { twist_for(&source, &mut chance) },
        danger,
        reward: chance.pick(rewards).unwrap_or(Reward::Points),
    };
    Destination { door, source }
}

fn boss_of(map: &Map) -> Option<TankKind> {
    map.waves().iter().flat_map(Wave::roster).map(|squad| squad.kind).find(|kind| kind.is_boss())
}

/// No map comes twice in a lap.
fn usual_map(side: Side, depth: u16, seed: u64) -> Map {
    let stages = (1..).zip(builtin::of(RuleSet::Campaign));
    let plain = stages.filter(|(number, _)| number % STAGES_A_REGION != 0).map(|(_, stage)| stage);
    let mut maps: Vec<_> = plain.chain(builtin::of(RuleSet::Party)).collect();
    Stream::Maps.chance(seed, depth / ARENAS_A_LAP).shuffle(&mut maps);
    maps[(2 * usize::from(depth % ARENAS_A_LAP) + side as usize) % maps.len()].map()
}

/// The campaign's last boss is always the right-hand door of the last act.
fn boss_map(side: Side, depth: u16, seed: u64) -> Map {
    let stages = builtin::of(RuleSet::Campaign).skip(STAGES_A_REGION - 1);
    let mut maps: Vec<_> = stages.step_by(STAGES_A_REGION).collect();
    let last = maps.len() - 1;
    Stream::Maps.chance(seed, depth / ARENAS_A_LAP).shuffle(&mut maps[..last]);
    let act = usize::from(depth % ARENAS_A_LAP / ARENAS_AN_ACT);
    maps[2 * act + side as usize].map()
}

fn twist_for(map: &Map, chance: &mut Chance) -> Option<Twist> {
    const LEAST_BRICKS: u32 = 60;
    let is_boss = map.objective_kind() == ObjectiveKind::Boss;
    let would_show = |twist: &Twist| match twist {
        _ if is_boss && NOT_FOR_BOSSES.contains(twist) => false,
        Twist::Night => !map.is_night,
        Twist::Ruins => map.grid.brick().len() >= LEAST_BRICKS,
        Twist::Frost => map.grid.ice().is_empty(),
        Twist::Portals => super::twists::free_link(map).is_some(),
        _ => true,
    };
    let twists: Vec<Twist> = Twist::VARIANTS.iter().copied().filter(would_show).collect();
    chance.pick(&twists)
}
