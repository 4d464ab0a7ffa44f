//! Making an arena of a map: turned, with other squads and things, and as hard as its depth asks.

use std::num::NonZeroU8;
use std::sync::Arc;

use super::Run;
use super::doors::{self, Destination, Stream};
use super::twists::{self, Dresser};
use crate::map::{Map, Squad, Turn, Wave};
use crate::rules::TankKind::{
    Brute, Bulwark, Grunt, Gunner, Lobber, Mender, Miner, Roller, Sapper, Scout, Sniper, Splitter,
    Thief,
};
use crate::rules::{
    ARENAS_AN_ACT, Hardship, ObjectiveKind, PowerUp, RuleSet, Rules, Supply, TankKind, Twist,
    seconds,
};
use crate::sim::tanks::Battlefield;
use crate::sim::{Chance, Door, Setup, Side};

/// An arena has two kinds of the first, and one or two of the others that its heat allows.
const RANK_AND_FILE: [TankKind; 4] = [Grunt, Scout, Gunner, Sapper];
const SPECIALISTS: [(TankKind, u16); 9] = [
    (Roller, 0),
    (Thief, 0),
    (Bulwark, 1),
    (Lobber, 2),
    (Splitter, 2),
    (Miner, 3),
    (Brute, 4),
    (Sniper, 5),
    (Mender, 6),
];
const WAVES: u16 = 4;
const SURVIVAL_SECONDS: u16 = 65;
/// Nothing that lasts beyond the arena.
const SUPPLY: Supply = Supply::Dropped {
    lasts_ticks: seconds(12),
    return_ticks: seconds(15),
    kinds: &[PowerUp::Grow, PowerUp::Shield, PowerUp::Freeze, PowerUp::Bomb],
};

pub struct Arena {
    pub door: Door,
    pub map: Arc<Map>,
    rules: Rules,
    seed: u64,
}

/// How hard an arena is. It rises by one with each arena, and by two with each skull on its door.
#[derive(Clone, Copy)]
struct Heat(u16);

impl Heat {
    /// Beyond this, nothing more would fit on the field or in a number.
    const MOST: u16 = 60;

    fn of(depth: u16, door: &Door) -> Self {
        Self(depth.saturating_add(2 * u16::from(door.danger - 1)).min(Self::MOST))
    }

    fn tempo_percent(self) -> u16 {
        const A_STEP: u16 = 11;
        const MOST: u16 = 260;
        (100 + A_STEP * self.0).min(MOST)
    }

    fn at_once(self) -> u8 {
        const FIRST: u16 = 6;
        (FIRST + self.0 / 2).min((*Wave::AT_ONCE.end()).into()) as u8
    }

    fn enemies_a_wave(self) -> usize {
        const FIRST: u16 = 11;
        usize::from(FIRST + self.0)
    }

    /// Scrap mends every wound, so it is the fall in scrap that makes a long run deadly.
    fn hardship(self, depth: u16) -> Hardship {
        const PLATED_PERCENT_A_STEP: u16 = 8;
        const SCRAP_PERCENT_A_STEP: u16 = 7;
        const LEAST_SCRAP_PERCENT: u16 = 28;
        const SHELL_PERCENT_A_STEP: u16 = 5;
        const MOST_SHELL_PERCENT: u16 = 180;
        const STEPS_AN_ATTACKER: u16 = 5;
        // The first arenas are like the campaign's.
        let steps = self.0.saturating_sub(2);
        let scrap_percent = 100_u16.saturating_sub(SCRAP_PERCENT_A_STEP * steps);
        Hardship {
            plated_percent: (PLATED_PERCENT_A_STEP * self.0.saturating_sub(1)).min(100) as u8,
            plating_hits: (1 + depth.min(Self::MOST) / ARENAS_AN_ACT) as u8,
            toughness_percent: 100 + self.0 * self.0,
            scrap_percent: scrap_percent.max(LEAST_SCRAP_PERCENT) as u8,
            more_attackers: (self.0 / STEPS_AN_ATTACKER) as u8,
            shell_speed_percent: (100 + SHELL_PERCENT_A_STEP * steps).min(MOST_SHELL_PERCENT),
            ..Hardship::NONE
        }
    }
}

impl Arena {
    /// `depth` is how many arenas have been cleared.
    pub fn behind(side: Side, depth: u16, setup: &Setup) -> Self {
        let Destination { door, source } = doors::destination(side, depth, setup.seed);
        let mut chance = Stream::Arena(side).chance(setup.seed, depth);
        let heat = Heat::of(depth, &door);
        let mut map = as_arena(source, door.objective).turned(turn_for(&door, &mut chance));
        if door.boss.is_none() {
            map.waves = Some(waves_for(&map, &door, heat, &mut chance));
        }
        Dresser::new(&mut map, &mut chance).dress(door.twist);

        let mut rules = map.rules_for(setup.difficulty, setup.roster.count());
        rules.supply = SUPPLY;
        rules.has_feat = false;
        rules.hardship = heat.hardship(depth);
        rules.scale_tempo(heat.tempo_percent());
        if let Some(twist) = door.twist {
            twists::change_rules(&mut rules, twist);
        }
        Self { door, map: Arc::new(map), rules, seed: chance.seed() }
    }

    pub(super) fn battlefield(&self, setup: &Setup, run: &Run, tick: u32) -> Battlefield {
        let records = run.entrants.iter().map(|entrant| entrant.record());
        let setup = Setup { seed: self.seed, ..setup.clone() };
        Battlefield::carrying_on(&self.map, self.rules, &setup, records, tick)
    }
}

fn as_arena(mut map: Map, objective: ObjectiveKind) -> Map {
    let mut spawns = map.spawns().to_vec();
    if map.rule_set == RuleSet::Party {
        // Enemies come in at the two starts that are left.
        let (own, others) = map.starts().split_at(2);
        spawns = others.to_vec();
        map.players = Some(own.to_vec());
        map.rule_set = RuleSet::Campaign;
    }
    map.spawns = Some(spawns);
    if map.objective_kind() != objective {
        map.set_objective(objective);
    }
    if objective == ObjectiveKind::Survive {
        map.things.seconds = Some(SURVIVAL_SECONDS);
    }
    map.tempo_percent = None;
    // The stage's own may need what has been taken out.
    map.feat = None;
    map.pickups.retain(|pickup| matches!(pickup.kind, PowerUp::Grow | PowerUp::Shrink));
    map
}

/// A boss's arena has an up and a down.
fn turn_for(door: &Door, chance: &mut Chance) -> Turn {
    let is_free = door.boss.is_none();
    let swaps_axes = is_free && chance.one_in(2);
    Turn { swaps_axes, flips: [chance.one_in(2), is_free && chance.one_in(2)] }
}

fn waves_for(map: &Map, door: &Door, heat: Heat, chance: &mut Chance) -> Vec<Wave> {
    let is_swarm = door.twist == Some(Twist::Swarm);
    let kinds = if is_swarm { vec![Scout, Scout, Roller, Thief] } else { kinds_for(heat, chance) };
    let size = heat.enemies_a_wave() * if is_swarm { 3 } else { 2 } / 2;
    let at_once = if is_swarm { *Wave::AT_ONCE.end() } else { heat.at_once() };
    let wave = |number| {
        let mut wave =
            Wave { enemies: Vec::new(), at_once, gap: u8::from(heat.0 < 3 && !is_swarm) };
        while wave.size() < size {
            wave.enemies.push(squad_of(&kinds, map, chance));
        }
        if number == WAVES / 2 {
            wave.enemies.push(Squad::of(1, kinds[0]).marked());
        }
        wave
    };
    (0..WAVES).map(wave).collect()
}

fn kinds_for(heat: Heat, chance: &mut Chance) -> Vec<TankKind> {
    let mut plain = RANK_AND_FILE;
    let allowed = SPECIALISTS.iter().filter(|(_, least_heat)| *least_heat <= heat.0);
    let mut special: Vec<TankKind> = allowed.map(|&(kind, _)| kind).collect();
    chance.shuffle(&mut plain);
    chance.shuffle(&mut special);
    [&plain[..2], &special[..if heat.0 < 2 { 1 } else { 2 }]].concat()
}

/// The rank and file come in columns, and specialists in ones and twos.
fn squad_of(kinds: &[TankKind], map: &Map, chance: &mut Chance) -> Squad {
    let kind = chance.pick(kinds).unwrap_or(Grunt);
    if !RANK_AND_FILE.contains(&kind) {
        return Squad::of(chance.within(1..=2) as u8, kind);
    }
    let entry = chance.index(map.spawns().len()).and_then(|index| NonZeroU8::new(index as u8 + 1));
    Squad { entry, ..Squad::of(chance.within(2..=4) as u8, kind) }
}
