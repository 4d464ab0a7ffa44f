//! How enemies choose what to do. A brain reads the battlefield and returns an [`Intent`].

mod boss;
mod planning;
mod pursuit;

use arrayvec::ArrayVec;

use super::route::Route;
use super::units::Unit;
use super::{Battlefield, sight};
use crate::rules::{Attack, Mind, TankKind};
use crate::sim::{
    Area, Chance, Command, Dir, Happening, MAX_PLAYERS, Player, Sub, Tank, WarningKind,
};

/// What an enemy remembers from tick to tick.
#[derive(Clone, Debug, Default, Hash)]
pub struct Brain {
    pub activity: Activity,
    route: Route,
    errand: Errand,
    age_ticks: u16,
    replan_ticks: u16,
    stalled_ticks: u16,
    /// Until it may turn right round again.
    about_turn_ticks: u16,
    has_flanked: bool,
    /// It holds its place until it is disturbed.
    is_on_guard: bool,
    /// Whom it is attacking, and for how much longer that counts.
    prey: Option<(Player, u16)>,
    rhythm: boss::Rhythm,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub enum Activity {
    #[default]
    Drive,
    Aim {
        ticks_left: u16,
        ticks: u16,
        warning: Option<WarningKind>,
    },
    WindUp {
        attack: Attack,
        ticks_left: u16,
        /// Where a leap is to land.
        at: Area,
    },
    Charge,
    Dazed {
        ticks_left: u16,
    },
}

/// What the route leads to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
enum Errand {
    #[default]
    None,
    Waypoint(Area),
    /// The flag or the convoy.
    Prize,
    Players,
    /// To get to this scrap or wreck.
    Thing(Area),
}

pub struct Intent {
    pub command: Command,
    pub deed: Option<Deed>,
}

/// What an enemy can do that no key can. It is done before the tank drives.
#[derive(Clone, Copy)]
pub enum Deed {
    Show(Area, Happening),
    FinishAiming {
        at_flag: bool,
    },
    Unleash {
        attack: Attack,
        at: Area,
    },
    Detonate,
    /// Throws a bomb at this place.
    Lob(Area),
    /// Crushes what is in this area, just ahead.
    Ram(Area),
}

impl Intent {
    const WAIT: Self = Self::only(Command::IDLE);

    const fn only(command: Command) -> Self {
        Self { command, deed: None }
    }

    const fn with(command: Command, deed: Deed) -> Self {
        Self { command, deed: Some(deed) }
    }
}

impl Brain {
    pub fn is_charging(&self) -> bool {
        self.activity == Activity::Charge
    }

    pub fn is_aiming(&self) -> bool {
        matches!(self.activity, Activity::Aim { .. } | Activity::WindUp { .. })
    }

    pub fn stand_guard(&mut self) {
        self.is_on_guard = true;
    }

    pub fn is_asleep(&self) -> bool {
        self.is_on_guard
    }

    pub fn wake(&mut self) {
        self.is_on_guard = false;
    }

    /// It has been thrown off its route and its aim.
    pub fn lose_track(&mut self) {
        let Self { age_ticks, has_flanked, rhythm, .. } = *self;
        *self = Self { age_ticks, has_flanked, rhythm, ..Self::default() };
    }

    /// It has been put somewhere else.
    pub fn forget_route(&mut self) {
        self.route = Route::default();
        self.replan_ticks = 0;
    }

    /// A boss begins each phase with its first attack.
    pub fn begin_phase(&mut self) {
        self.rhythm = boss::Rhythm::default();
    }

    pub fn is_dazed(&self) -> bool {
        matches!(self.activity, Activity::Dazed { .. })
    }
}

/// One enemy, while it makes up its mind.
struct Thinker<'a> {
    field: &'a Battlefield,
    unit: &'a Unit,
    me: &'a Tank,
    brain: &'a mut Brain,
    chance: &'a mut Chance,
}

pub fn decide(
    field: &Battlefield,
    unit: &Unit,
    kind: TankKind,
    brain: &mut Brain,
    chance: &mut Chance,
) -> Intent {
    let mut thinker = Thinker { field, unit, me: &unit.tank, brain, chance };
    match kind.enemy().mind {
        Mind::Roam => thinker.roam(),
        Mind::Think(tactic) => thinker.pursue(&tactic),
        Mind::Boss(phases) => thinker.lead_boss(phases),
    }
}

impl Thinker<'_> {
    fn roam(&mut self) -> Intent {
        let dir = if self.unit.drive.stalled { self.chance.dir() } else { self.me.dir };
        Intent::only(Command { fire: true, ..Command::drive(dir) })
    }

    fn speed(&self) -> Sub {
        self.field.stats_of(self.unit).speed_px_s
    }

    fn muzzle(&self, dir: Dir) -> Area {
        sight::muzzle(self.field.rules(), self.me.area, dir)
    }

    /// What there is to fire at on an errand.
    fn targets(&self, errand: Errand) -> impl Iterator<Item = Area> {
        let mut targets = ArrayVec::<Area, MAX_PLAYERS>::new();
        match errand {
            Errand::Players => targets.extend(self.field.player_tanks().map(|tank| tank.area)),
            Errand::Prize => targets.extend(self.field.prize()),
            Errand::None | Errand::Waypoint(_) | Errand::Thing(_) => {}
        }
        targets.into_iter()
    }
}
