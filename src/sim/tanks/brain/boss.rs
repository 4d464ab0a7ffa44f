//! When a boss attacks. It always winds up first.

use super::{Activity, Brain, Deed, Intent, Thinker};
use crate::map::CellSet;
use crate::rules::{Armour, Attack, BossPhase, Tactic};
use crate::sim::tanks::lattice::Lattice;
use crate::sim::{Area, Command, Dir, Happening, Tank, px};

/// It waits this long for a player to come into line before attacking anyway.
const LINE_UP_TICKS: u16 = 90;
const SHORTEST_LEAP_PX: i32 = 40;

#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Rhythm {
    attacks_made: u16,
    rested_ticks: u16,
}

impl Thinker<'_> {
    pub(super) fn lead_boss(&mut self, phases: &[BossPhase]) -> Intent {
        match &mut self.brain.activity {
            Activity::WindUp { ticks_left, .. } | Activity::Dazed { ticks_left }
                if *ticks_left > 1 =>
            {
                *ticks_left -= 1;
                Intent::WAIT
            }
            Activity::Dazed { .. } => {
                self.brain.activity = Activity::Drive;
                Intent::WAIT
            }
            &mut Activity::WindUp { attack, at, .. } => {
                let wears_plates = phases[self.me.phase()].armour == Armour::Plates;
                let dazed = Activity::Dazed { ticks_left: Attack::DAZED_TICKS };
                self.brain.activity = match attack {
                    Attack::Charge => Activity::Charge,
                    Attack::Pounce => dazed,
                    Attack::Summon(_) if wears_plates => dazed,
                    _ => Activity::Drive,
                };
                Intent::with(Command::IDLE, Deed::Unleash { attack, at })
            }
            Activity::Charge => self.charge(),
            Activity::Aim { .. } | Activity::Drive => self.stalk(phases[self.me.phase()]),
        }
    }

    /// Hunts like any other enemy until it has rested for long enough to attack.
    fn stalk(&mut self, phase: BossPhase) -> Intent {
        let rest_ticks = self.field.rules().hurried(phase.rest_ticks);
        let rhythm = &mut self.brain.rhythm;
        rhythm.rested_ticks = rhythm.rested_ticks.saturating_add(1);
        if self.brain.activity == Activity::Drive && rhythm.rested_ticks >= rest_ticks {
            let attack = phase.attacks[usize::from(rhythm.attacks_made) % phase.attacks.len()];
            let is_impatient = rhythm.rested_ticks - rest_ticks > LINE_UP_TICKS;
            if let Some(intent) = self.wind_up(attack, is_impatient) {
                return intent;
            }
        }
        // One that keeps its ground may still be finishing a shot from the phase before.
        let stays = phase.holds_ground && self.brain.activity == Activity::Drive;
        if stays { Intent::WAIT } else { self.pursue(&Tactic::BOSS) }
    }

    fn wind_up(&mut self, attack: Attack, is_impatient: bool) -> Option<Intent> {
        let me = self.me;
        let is_in_line = |player: &Tank| player.area.is_in_line_with(me.area);
        // The nearest of those in line, or else the nearest of all.
        let rank = |player: &&Tank| (!is_in_line(player), player.area.distance(me.area));
        let prey = self.field.player_tanks().min_by_key(rank)?;
        let needs_line = matches!(attack, Attack::Volley | Attack::Charge);
        if needs_line && !is_in_line(prey) && !is_impatient {
            return None;
        }
        let prey = prey.area;
        let attacks_made = self.brain.rhythm.attacks_made.wrapping_add(1);
        self.brain.rhythm = Rhythm { attacks_made, rested_ticks: 0 };
        let on_prey = Area::around(prey.center(), me.area.size[0]).kept_inside(Area::FIELD);
        let (attack, at) = match attack {
            Attack::Hide => self.hideout().map_or((Attack::Pounce, on_prey), |bush| (attack, bush)),
            _ => (attack, on_prey),
        };
        self.brain.activity = Activity::WindUp { attack, ticks_left: Attack::WARNING_TICKS, at };
        let [_, down] = me.area.offset_to(prey);
        let dir = if me.hull().is_some() { Dir::along(1, down) } else { me.area.dir_to(prey) };
        Some(Intent::with(Command::turn(me.dir, dir), Deed::Show(me.area, Happening::BossWindsUp)))
    }

    /// A place in a bush that is not burning, well away from here.
    fn hideout(&mut self) -> Option<Area> {
        let grid = &self.field.grid;
        let lattice = Lattice::for_tank(self.me.area);
        let fire = self.field.flames.shown;
        let bare = (CellSet::ALL - grid.hiding_places()) | fire.smouldering | fire.blazing;
        let near = lattice.touching(self.me.area.grown(px(SHORTEST_LEAP_PX)));
        Some(lattice.area_at(self.chance.cell(&(lattice.room(&bare) - near))?))
    }

    fn charge(&mut self) -> Intent {
        let path = self.me.area.ahead(self.me.dir, Attack::CHARGE_PX_S);
        let meets_house = self.field.flag().is_some_and(|flag| flag.house.overlaps(path));
        if !self.unit.drive.stalled && !meets_house {
            return Intent::with(Command::drive(self.me.dir), Deed::Ram(path));
        }
        // Its old route is far behind.
        *self.brain = Brain {
            activity: Activity::Dazed { ticks_left: Attack::DAZED_TICKS },
            rhythm: self.brain.rhythm,
            ..Brain::default()
        };
        Intent::with(Command::IDLE, Deed::Show(path, Happening::Blast))
    }
}
