//! Showing how a match went, and taking the initials for a top score.

mod panel;
mod podium;
mod run;
mod signature;
mod tally;

use crate::cabinet::context::Context;
use crate::cabinet::input::{Action, Browse, Scheme};
use crate::gfx::Color;
use crate::rules::{Chassis, Feat, Game, TICKS_PER_SECOND};
use crate::session::{Drivers, Phase};
use crate::sim::{Defeat, Outcome, Record, Setup, World};
use crate::store::{Initials, Medals};
use crate::view::art::palette::{self, DANGER, GOLD, PAPER};
use crate::view::sound::Effect;
use crate::view::{DOOM_TICKS, Line, Strings, Text, team_name};
use podium::Podium;
use run::RunSummary;
use signature::{KeyGuard, LETTERS, Signature};

/// Whether it is time for the results: the last explosion has played out, and the players have
/// let go, so that their last shots neither type initials nor leave the screen.
pub fn are_due(phase: Phase, has_beaten_boss: bool, context: &Context) -> bool {
    const EXPLOSION_TICKS: u16 = 70;
    const LET_GO_TICKS: u16 = 20;
    const LONGEST_WAIT_TICKS: u16 = 240;
    let Phase::Over { ticks } = phase else { return false };
    let ticks = if has_beaten_boss { ticks.saturating_sub(DOOM_TICKS) } else { ticks };
    let have_let_go = context.controls.quiet_ticks >= LET_GO_TICKS;
    let wait_ticks = if have_let_go { EXPLOSION_TICKS } else { LONGEST_WAIT_TICKS };
    ticks >= wait_ticks
}

pub fn clock_text(ticks: u32) -> Line {
    Line::clock(ticks / TICKS_PER_SECOND)
}

pub struct Results {
    game: Game,
    heading: Heading,
    subheading: Line,
    records: Vec<Record>,
    body: Body,
    feat: Option<Feat>,
    pub medals: Option<Medals>,
    pub placing: Option<Placing>,
    guard: KeyGuard,
    /// For how long the fireworks have gone on.
    festive_ticks: Option<u32>,
}

/// What is shown under the headings.
enum Body {
    Tally,
    Seconds,
    Run(RunSummary),
    Podium(Podium),
}

struct Heading {
    text: Line,
    color: Color,
}

/// A place in the top ten, and the initials that are being typed for it.
pub struct Placing {
    /// Counted from 0.
    place: usize,
    points: u32,
    signature: Signature,
}

impl Placing {
    pub fn new(place: usize, points: u32, initials: Initials) -> Self {
        Self { place, points, signature: Signature { initials, position: 0 } }
    }
}

impl Heading {
    fn of(outcome: Outcome, setup: &Setup, drivers: Drivers, strings: &Strings) -> Self {
        let plain = |text, color| Self { text: strings.fill(text, &[]), color };
        let is_all_bots = |team| setup.roster.members(team).all(|player| drivers[player].is_bot());
        match outcome {
            Outcome::Won if setup.game() == Game::Gauntlet => plain(Text::RunWon, GOLD),
            Outcome::Lost(_) if setup.game() == Game::Gauntlet => plain(Text::RunOver, DANGER),
            Outcome::Winner(team) if setup.roster.has_partners() => Self {
                text: strings.fill(Text::TeamWins, &[&team_name(team)]),
                color: palette::side(team, true),
            },
            Outcome::Won
                if setup.ends_region()
                    && let Some(map) = &setup.map =>
            {
                Self {
                    text: strings.fill(Text::RegionFreed, &[&strings.theme(map.theme())]),
                    color: GOLD,
                }
            }
            Outcome::Won if setup.stage.is_some() => plain(Text::StageClear, GOLD),
            Outcome::Won => plain(Text::Victory, GOLD),
            Outcome::Lost(Defeat::FlagFell) => plain(Text::FlagFell, DANGER),
            Outcome::Lost(Defeat::ConvoyLost) => plain(Text::ConvoyLost, DANGER),
            Outcome::Lost(Defeat::OutOfLives) => plain(Text::OutOfLives, DANGER),
            Outcome::Lost(Defeat::Crashed) => plain(Text::Crashed, DANGER),
            Outcome::Draw => plain(Text::Draw, PAPER),
            Outcome::Winner(team) if is_all_bots(team) && setup.roster.count() == 2 => {
                plain(Text::BotWins, DANGER)
            }
            Outcome::Winner(team) => Self {
                text: strings.fill(Text::PlayerWins, &[&team.number()]),
                color: palette::team(team),
            },
        }
    }
}

impl Results {
    pub fn new(
        setup: &Setup,
        world: &World,
        outcome: Outcome,
        drivers: Drivers,
        strings: &Strings,
    ) -> Self {
        let scene = world.scene();
        let venue = match (&setup.map, scene.run()) {
            (_, Some(run)) => strings.fill(Text::ArenasCleared, &[&run.cleared]),
            (Some(map), None) => Line::of(strings.map_name(&map.name)),
            (None, None) => Line::of(&strings.game(setup.game()).name),
        };
        let ticks = scene.run().map_or(world.tick(), |run| run.ticks);
        let records = world.records();
        let body = match setup.game() {
            Game::Campaign | Game::Classic | Game::Duel => Body::Tally,
            Game::Asteroids => Body::Seconds,
            Game::Party => Body::Podium(Podium::of(&records)),
            Game::Gauntlet => Body::Run(RunSummary {
                seed: setup.seed,
                is_fatal: outcome != Outcome::Won,
                unlocked: Vec::new(),
            }),
        };
        let is_triumph = outcome == Outcome::Won && (setup.ends_region() || scene.run().is_some());
        let is_festive = is_triumph || matches!(body, Body::Podium(_));
        Self {
            game: setup.game(),
            heading: Heading::of(outcome, setup, drivers, strings),
            subheading: Line::of(format_args!("{venue} · {}", clock_text(ticks))),
            records,
            body,
            feat: setup.map.as_ref().map(|map| map.feat()),
            medals: None,
            placing: None,
            guard: KeyGuard::default(),
            festive_ticks: is_festive.then_some(0),
        }
    }

    pub fn announce_unlocked(&mut self, tanks: &[Chassis]) {
        if let Body::Run(summary) = &mut self.body {
            summary.unlocked = tanks.to_vec();
        }
    }

    pub fn tick(&mut self) {
        if let Some(ticks) = &mut self.festive_ticks {
            *ticks += 1;
        }
    }

    pub fn initials(&self) -> Option<Initials> {
        Some(self.placing.as_ref()?.signature.initials)
    }

    pub fn scheme(&self) -> Scheme {
        if self.placing.is_some() { Scheme::Initials } else { Scheme::Results }
    }

    /// Whether the action is meant for the results, and is not a key left over from the fight.
    pub fn admits(&mut self, action: Action, context: &Context) -> bool {
        let signature = self.placing.as_mut().map(|placing| &mut placing.signature);
        !action.is_press() || self.guard.admits(signature, context)
    }

    pub fn sign(&mut self, action: Action, context: &mut Context) {
        let clicked = match action {
            Action::Browse(Browse::Click(at, _)) => self.letter_arrow_at(at),
            _ => None,
        };
        let Some(Placing { signature, .. }) = &mut self.placing else { return };
        if let Some((position, steps)) = clicked {
            signature.turn(position, steps);
            context.sound(Effect::Move);
        } else if signature.handle(action) {
            context.sound(Effect::Move);
        }
    }

    /// Which letter a click there turns, and which way.
    fn letter_arrow_at(&self, (x, y): (i32, i32)) -> Option<(usize, i32)> {
        let is_clicked =
            |&position: &usize| self.initial_rect(position).inset(-2, -12).contains((x, y));
        let position = (0..LETTERS).find(is_clicked)?;
        let (_, middle) = self.initial_rect(position).center();
        Some((position, if y < middle { 1 } else { -1 }))
    }
}
