//! What format 2 holds of a Gauntlet run, and of a party's spotters.

use serde::{Deserialize, Serialize};

use super::{Area, Player};
use crate::map::plain_text;
use crate::rules::{ObjectiveKind, Perk, Reward, TankKind, Theme, Twist};
use crate::sim::{self, MAX_PLAYERS, Offer, PerPlayer};

#[derive(Serialize, Deserialize)]
pub struct Run {
    cleared: u16,
    ticks: u32,
    door: Door,
    is_fighting: bool,
    choice: Option<Choice>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Choice {
    Perks([[Option<Perk>; Offer::SIZE]; MAX_PLAYERS]),
    Doors([Door; 2]),
    Lap,
}

#[derive(Serialize, Deserialize)]
struct Door {
    name: String,
    theme: Theme,
    objective: ObjectiveKind,
    boss: Option<TankKind>,
    twist: Option<Twist>,
    danger: u8,
    reward: Reward,
}

#[derive(Serialize, Deserialize)]
pub struct Spotter {
    player: Player,
    area: Area,
    reload_ticks: u16,
}

impl From<&sim::RunState> for Run {
    fn from(run: &sim::RunState) -> Self {
        let choice = run.choice.as_ref().map(|choice| match choice {
            sim::Choice::Perks(offers) => Choice::Perks(sim::Player::ALL.map(|who| offers[who].0)),
            sim::Choice::Doors(doors) => Choice::Doors(doors.map(Into::into)),
            sim::Choice::Lap => Choice::Lap,
        });
        let sim::RunState { cleared, ticks, door, is_fighting, .. } = *run;
        Self { cleared, ticks, door: door.into(), is_fighting, choice }
    }
}

impl From<Run> for sim::RunState {
    fn from(run: Run) -> Self {
        let Run { cleared, ticks, door, is_fighting, choice } = run;
        let choice = choice.map(|choice| match choice {
            Choice::Perks(offers) => sim::Choice::Perks(PerPlayer::of(&offers.map(Offer))),
            Choice::Doors(doors) => sim::Choice::Doors(doors.map(Into::into)),
            Choice::Lap => sim::Choice::Lap,
        });
        Self { cleared, ticks, door: door.into(), is_fighting, choice }
    }
}

impl From<sim::Door> for Door {
    fn from(door: sim::Door) -> Self {
        let sim::Door { name, theme, objective, boss, twist, danger, reward } = door;
        Self { name: name.to_string(), theme, objective, boss, twist, danger, reward }
    }
}

impl From<Door> for sim::Door {
    fn from(door: Door) -> Self {
        let Door { name, theme, objective, boss, twist, danger, reward } = door;
        let name = sim::map_name(&plain_text(&name));
        Self { name, theme, objective, boss, twist, danger, reward }
    }
}

impl From<sim::Spotter> for Spotter {
    fn from(sim::Spotter { player, area, reload_ticks }: sim::Spotter) -> Self {
        Self { player: player.into(), area: area.into(), reload_ticks }
    }
}

impl From<Spotter> for sim::Spotter {
    fn from(Spotter { player, area, reload_ticks }: Spotter) -> Self {
        Self { player: player.into(), area: area.into(), reload_ticks }
    }
}
