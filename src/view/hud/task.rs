//! The objective of a fight against enemies, as the HUD tells it.

use super::Painter;
use crate::gfx::{Canvas, Color, Rect};
use crate::rules::{FixtureKind, TICKS_PER_SECOND, TankKind};
use crate::sim::{Battle, ConvoyState, ObjectiveState, Tank};
use crate::view::art::flag;
use crate::view::art::palette::{DANGER, FROST, GOLD};
use crate::view::art::things::Thing;
use crate::view::ui::{self, Bar, Lettering};
use crate::view::{Line, Strings, Text};

/// With more than this, a bar is all of a piece.
const MOST_SEGMENTS: u16 = 20;

#[derive(Clone, Copy, PartialEq)]
pub struct Task {
    subject: Subject,
    /// What is still to be done or, of the convoy, what it can still take.
    left: u16,
    total: u16,
    /// How much of the whole stage is done.
    pub done_percent: u8,
    /// A boss's, counted from 1.
    pub phase: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Flag {
        hits_left: u8,
        hits: u8,
    },
    Factories,
    Enemies,
    Convoy(Text),
    Exit,
    Boss(TankKind),
    /// Those that armour a ship.
    Turrets,
    BossToCome,
}

fn percent(part: u32, whole: u32) -> u8 {
    (100 * part / whole.max(1)).min(100) as u8
}

impl Task {
    fn counting_down(subject: Subject, left: u16, total: u16) -> Self {
        let done_percent = percent(total.saturating_sub(left).into(), total.into());
        Self { subject, left, total, done_percent, phase: None }
    }

    /// A boss that is on the field comes before all else.
    pub fn of(battle: &Battle) -> Self {
        if let Some(boss) = battle.tanks.iter().find(|tank| tank.crew.is_boss())
            && let Some(kind) = boss.crew.kind()
        {
            let own =
                Self::counting_down(Subject::Boss(kind), boss.hits_left.into(), boss.hits.into());
            let task = Self::of_turrets(battle, boss).unwrap_or(own);
            return Self { phase: Some(boss.phase() + 1), done_percent: own.done_percent, ..task };
        }
        match battle.objective {
            ObjectiveState::Assault { factories } => {
                let standing = battle.fixtures_of(FixtureKind::Factory).count() as u16;
                Self::counting_down(Subject::Factories, standing, factories.into())
            }
            ObjectiveState::Escort(escort) => {
                let convoy = battle.fixtures_of(FixtureKind::Convoy).next();
                Self {
                    subject: Subject::Convoy(convoy_order(escort.state)),
                    left: convoy.map_or(0, |convoy| convoy.hits_left.into()),
                    total: convoy.map_or(1, |convoy| convoy.hits.into()),
                    done_percent: percent(escort.reached.into(), escort.stops.into()),
                    phase: None,
                }
            }
            ObjectiveState::Survive => {
                let timer = battle.fixtures_of(FixtureKind::Exit).find_map(|exit| exit.timer);
                let in_seconds = |ticks: u16| ticks.div_ceil(TICKS_PER_SECOND as u16);
                let left = timer.map_or(0, |timer| in_seconds(timer.ticks_left));
                Self::counting_down(Subject::Exit, left, timer.map_or(1, |t| in_seconds(t.ticks)))
            }
            ObjectiveState::Boss => {
                let mut coming = battle.coming.groups.into_iter().flatten().map(|group| group.kind);
                match coming.find(|kind| kind.is_boss()) {
                    Some(kind) => {
                        let hits = kind.enemy().hits.into();
                        Self::counting_down(Subject::Boss(kind), hits, hits)
                    }
                    None => {
                        Self { done_percent: 0, ..Self::counting_down(Subject::BossToCome, 0, 1) }
                    }
                }
            }
            ObjectiveState::Rout => {
                Self::counting_down(Subject::Enemies, battle.enemies.left, battle.enemies.total)
            }
            ObjectiveState::Defend(_) | ObjectiveState::Rounds(_) => {
                let (hits_left, hits) =
                    battle.flag().map_or((1, 1), |flag| (flag.hits_left, flag.hits));
                let enemies = battle.enemies;
                Self::counting_down(Subject::Flag { hits_left, hits }, enemies.left, enemies.total)
            }
        }
    }

    fn of_turrets(battle: &Battle, ship: &Tank) -> Option<Self> {
        let hull = ship.hull().filter(|_| ship.is_armoured)?;
        let turrets =
            battle.tanks.iter().filter(|tank| tank.id != ship.id && hull.contains(tank.area));
        let left = turrets.map(|turret| u16::from(turret.hits_left)).sum();
        let total =
            ship.boss_phase()?.turrets_px.len() as u16 * u16::from(TankKind::Turret.enemy().hits);
        Some(Self::counting_down(Subject::Turrets, left, total.max(left).max(1)))
    }

    pub fn title<'a>(&self, strings: &'a Strings) -> &'a str {
        let text = match self.subject {
            Subject::Boss(kind) => return &strings.enemy(kind).name,
            Subject::Flag { .. } => Text::GuardTheFlag,
            Subject::Enemies => Text::DestroyThemAll,
            Subject::Factories => Text::RazeFactories,
            Subject::Convoy(order) => order,
            Subject::Exit if self.left == 0 => Text::ReachExit,
            Subject::Exit => Text::HoldOut,
            Subject::Turrets => Text::BreakTurrets,
            Subject::BossToCome => Text::BeatTheBoss,
        };
        &strings[text]
    }

    pub fn bar(&self) -> Bar {
        let pieces = if self.total <= MOST_SEGMENTS { self.total.into() } else { 1 };
        let (segments, color): (i32, Color) = match self.subject {
            Subject::Boss(kind) => (kind.phases().len() as i32, GOLD),
            Subject::Convoy(_) | Subject::Exit => (pieces, FROST),
            Subject::Flag { .. }
            | Subject::Factories
            | Subject::Enemies
            | Subject::Turrets
            | Subject::BossToCome => (pieces, DANGER),
        };
        Bar { value: self.left.into(), total: self.total.into(), segments, color }
    }
}

fn convoy_order(state: ConvoyState) -> Text {
    match state {
        ConvoyState::Alone => Text::StayNearConvoy,
        ConvoyState::Blocked => Text::ClearTheRoad,
        ConvoyState::Rolling | ConvoyState::Loading { .. } => Text::GuardTheConvoy,
    }
}

impl Painter<'_> {
    /// Its picture, and the line under its title.
    pub(super) fn draw_task(&self, canvas: &mut Canvas, task: Task, socket: Rect, line: Rect) {
        canvas.clipped(socket.inset(1, 1), |canvas| {
            let center = socket.center();
            match task.subject {
                Subject::Flag { hits_left, hits } => {
                    flag::draw(canvas, Rect::around(center, 40, 40), hits_left == 0, 0);
                    let hearts = if hits > 1 { hits_left } else { 0 };
                    for heart in 0..i32::from(hearts) {
                        ui::icons::Icon::Heart.draw(
                            canvas,
                            (
                                socket.x + 8 + (socket.w - 16) * heart / i32::from(hits - 1),
                                socket.bottom() - 8,
                            ),
                        );
                    }
                }
                Subject::Factories => Thing::FACTORY.draw(canvas, (center.0, center.1 - 6)),
                Subject::Convoy(_) => Thing::CONVOY.draw(canvas, (center.0, center.1 + 2)),
                Subject::Exit => Thing::Exit { is_open: task.left == 0 }.draw(canvas, center),
                Subject::Boss(kind) => self.draw_enemy(canvas, kind, socket),
                Subject::Turrets => self.draw_enemy(canvas, TankKind::Turret, socket),
                Subject::Enemies | Subject::BossToCome => {
                    ui::icons::Icon::Skull.draw(canvas, center)
                }
            }
        });
        if let Subject::Flag { .. } = task.subject {
            ui::well(canvas, line.inset(-1, -1), self.tones, self.tones.well);
            self.caption_label(canvas, Text::EnemiesLeft, line.moved(4, 0));
        } else if let Subject::Convoy(_) = task.subject {
            ui::icons::Icon::Heart.draw(canvas, (line.x + 6, line.center().1));
            task.bar().draw(canvas, line.part(15, 1, line.w - 41, 15), self.tones);
        } else {
            task.bar().draw(canvas, line.part(0, 1, line.w - 26, 15), self.tones);
        }
        Lettering::GILT.right().draw(canvas, &Line::of(task.left), line.moved(-3, 0));
    }
}
