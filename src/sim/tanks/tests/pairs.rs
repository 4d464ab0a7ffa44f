//! Things combine because they share rules. No code was written for any of these pairs.

use super::devices::{belt, device, field_with, linked, mirror, sized};
use super::*;
use crate::map::Device;
use crate::rules::DeviceKind::*;

/// Player 1 acts once, facing up from (100, 400), and something must come of it.
struct Pair {
    name: &'static str,
    devices: Vec<Device>,
    terrain: Vec<(Terrain, [i32; 4])>,
    barrels: Vec<Spot>,
    enemies: Vec<(TankKind, Spot)>,
    act: Act,
    outcome: Happening,
}

#[derive(Clone, Copy)]
enum Act {
    Wait,
    Shots(u8),
    Use(Special),
}

fn pair(name: &'static str, act: Act, outcome: Happening) -> Pair {
    Pair { name, devices: vec![], terrain: vec![], barrels: vec![], enemies: vec![], act, outcome }
}

fn trick(hazard: Hazard) -> Happening {
    Happening::Trick { hazard }
}

fn grunts(spots: &[Spot]) -> Vec<(TankKind, Spot)> {
    spots.iter().map(|&spot| (TankKind::Grunt, spot)).collect()
}

fn pairs() -> Vec<Pair> {
    let pads = [device(Teleporter, [95, 240]), device(Teleporter, [295, 300])];
    let switch = device(Switch, [105, 200]);
    let rightwards = belt([80, 290], [300, 50], Dir::Right);
    let thin_ice = vec![(Terrain::ThinIce, [60, 260, 160, 120])];
    let rail = Act::Use(Special::Rail);
    let flamer = Act::Use(Special::Flamer);
    let sank = Happening::Sank;
    vec![
        Pair {
            devices: vec![rightwards, device(Crusher, [250, 285])],
            enemies: grunts(&[[100, 300]]),
            ..pair(
                "a wreck rides a belt into a crusher",
                Act::Shots(1),
                Happening::WreckGone { is_smashed: true },
            )
        },
        Pair {
            devices: vec![rightwards, device(Crusher, [300, 285])],
            barrels: vec![[170, 305]],
            ..pair("a barrel rides a belt into a crusher", Act::Wait, Happening::Blast)
        },
        Pair {
            devices: vec![rightwards],
            terrain: vec![(Terrain::Water, [380, 280, 60, 80])],
            barrels: vec![[300, 305]],
            ..pair("a belt tips a barrel into the water", Act::Wait, sank)
        },
        Pair {
            devices: vec![belt([100, 240], [200, 40], Dir::Left), pads[0], pads[1]],
            enemies: grunts(&[[200, 245]]),
            ..pair("a belt carries a tank to a teleporter", Act::Wait, Happening::Warped)
        },
        Pair {
            devices: vec![pads[0], pads[1], mirror([300, 100])],
            enemies: grunts(&[[450, 100]]),
            ..pair("a rail goes through a teleporter and off a mirror", rail, trick(Hazard::Mirror))
        },
        Pair {
            devices: pads.to_vec(),
            enemies: grunts(&[[100, 330], [300, 200]]),
            ..pair("a wreck slides through a teleporter", Act::Shots(2), trick(Hazard::Wreck))
        },
        Pair {
            devices: vec![mirror([100, 240])],
            enemies: grunts(&[[100, 330], [250, 240]]),
            ..pair("a wreck glances off a mirror", Act::Shots(2), trick(Hazard::Wreck))
        },
        Pair {
            devices: vec![
                device(Block, [100, 330]),
                switch,
                linked(sized(Drawbridge, [300, 100], [60, 80])),
            ],
            enemies: grunts(&[[315, 120]]),
            ..pair("a block throws a switch", Act::Shots(1), trick(Hazard::Water))
        },
        Pair {
            devices: vec![device(Switch, [140, 200]), sized(Portcullis, [300, 100], [60, 80])],
            barrels: vec![[105, 200]],
            enemies: grunts(&[[315, 120]]),
            ..pair("a blast throws a switch", Act::Shots(1), trick(Hazard::Crusher))
        },
        Pair {
            devices: vec![mirror([100, 240])],
            terrain: vec![(Terrain::Bush, [330, 230, 150, 50])],
            barrels: vec![[300, 245]],
            enemies: grunts(&[[430, 240]]),
            ..pair(
                "a turned shell lights a barrel, which lights a hedge",
                Act::Shots(1),
                trick(Hazard::Fire),
            )
        },
        Pair {
            terrain: thin_ice.clone(),
            ..pair("a flamer breaks thin ice", flamer, Happening::Flooded)
        },
        Pair {
            terrain: thin_ice.clone(),
            barrels: vec![[105, 290]],
            ..pair("a barrel breaks thin ice", Act::Shots(1), Happening::Flooded)
        },
        Pair {
            terrain: thin_ice,
            enemies: vec![(TankKind::Brute, [120, 280])],
            ..pair("a brute that stands on thin ice sinks", Act::Wait, trick(Hazard::Water))
        },
        Pair {
            terrain: vec![(Terrain::Ice, [60, 0, 120, 380])],
            enemies: grunts(&[[100, 300], [100, 20]]),
            ..pair("a kill on ice slides by itself", Act::Shots(1), trick(Hazard::Wreck))
        },
        Pair {
            enemies: vec![(TankKind::Roller, [105, 300]), (TankKind::Brute, [95, 150])],
            ..pair("a roller is shot back into its column", Act::Shots(1), trick(Hazard::Barrel))
        },
        Pair {
            devices: vec![mirror([100, 240])],
            enemies: vec![(TankKind::Roller, [105, 330]), (TankKind::Brute, [260, 235])],
            ..pair("a roller glances off a mirror", Act::Shots(1), trick(Hazard::Barrel))
        },
    ]
}

#[test]
fn each_pair_combines_and_does_not_without_its_setting() {
    for pair in pairs() {
        assert!(pair.play().contains(&pair.outcome), "{}", pair.name);
        let enemies = pair.enemies.iter().copied().take(1).collect();
        let bare = Pair { devices: vec![], terrain: vec![], enemies, ..pair };
        assert!(!bare.play().contains(&bare.outcome), "{}", bare.name);
    }
}

impl Pair {
    fn play(&self) -> Vec<Happening> {
        const SHOT_EVERY_TICKS: u32 = 30;
        let mut scenario = field_with(&self.devices, &self.terrain);
        for &spot in &self.barrels {
            scenario.add_fixture(FixtureKind::Barrel, spot);
        }
        for &(kind, spot) in &self.enemies {
            scenario.add_dummy(kind, spot, Dir::Up);
        }
        match self.act {
            Act::Wait => {}
            Act::Shots(count) => scenario.run(Command::FIRE, SHOT_EVERY_TICKS * u32::from(count)),
            Act::Use(special) => {
                scenario.world.players[0].loadout.special = special;
                scenario.run(Command { special: true, ..Command::IDLE }, 1);
            }
        }
        scenario.wait(280);
        scenario.events.iter().map(|event| event.what).collect()
    }
}
