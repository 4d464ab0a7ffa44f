//! Watching a replay.

use super::prelude::*;
use crate::cabinet::widgets::monitor::Monitor;
use crate::cabinet::widgets::results::clock_text;
use crate::rules::TICKS_PER_SECOND;
use crate::session::Match;
use crate::session::replay::{Replay, ReplayError};
use crate::sim::{Battle, Dir, Scene};
use crate::store::ReplayFile;
use crate::view::{Caption, Hud};

/// Quarters of a tick each frame.
const SPEEDS: [(u32, &str); 6] = [(1, "1/4"), (2, "1/2"), (4, "1"), (8, "2"), (16, "4"), (32, "8")];
const CONSOLE: Rect = Rect::new(0, 466, 520, 28);
const SEEK_BAR: Rect = Rect::new(76, 477, 326, 6);
const SKIP_TICKS: i32 = 5 * TICKS_PER_SECOND as i32;
const PAGE_TICKS: i32 = 30 * TICKS_PER_SECOND as i32;
const CONSOLE_TICKS: u32 = 3 * TICKS_PER_SECOND;

pub struct Viewer {
    replay: Replay,
    monitor: Monitor,
    scene: Option<Scene>,
    tick: u32,
    /// Seeks are gathered, and made once a tick.
    wanted: Option<u32>,
    speed: usize,
    quarters: u32,
    held_ticks: u16,
    is_paused: bool,
    is_dragging: bool,
    idle_ticks: u32,
    /// The player has put the controls away, to see what is under them.
    is_bare: bool,
}

impl Viewer {
    pub fn new(replay: Replay) -> Self {
        let mut monitor = Monitor::default();
        monitor.hud = Hud::new(Caption::new(replay.header().stage, replay.header().on_left));
        Self {
            replay,
            monitor,
            scene: None,
            tick: 0,
            wanted: Some(0),
            speed: 2,
            quarters: 0,
            held_ticks: 0,
            is_paused: false,
            is_dragging: false,
            idle_ticks: 0,
            is_bare: false,
        }
    }

    pub fn open(file: &ReplayFile, context: &mut Context) -> Nav {
        let replay = Replay::open(context.storage(), &file.path)
            .map_err(|error| context.complain(Text::CannotOpen, &[&file.name(), &error]));
        replay.map_or(Nav::Stay, |replay| Nav::push(Self::new(replay)))
    }

    fn skip(&mut self, ticks: i32) {
        self.wanted = Some(
            self.wanted
                .unwrap_or(self.tick)
                .saturating_add_signed(ticks)
                .min(self.replay.last_tick()),
        );
    }

    fn seek_to(&mut self, x: i32) {
        let along = u64::from((x - SEEK_BAR.x).clamp(0, SEEK_BAR.w) as u32);
        self.wanted = Some((along * u64::from(self.replay.last_tick()) / SEEK_BAR.w as u64) as u32);
    }

    fn show(&mut self, tick: u32, context: &mut Context) -> Result<(), ReplayError> {
        let (is_next, is_audible) = (tick == self.tick + 1, self.speed <= 3);
        let frame = self.replay.frame(tick)?;
        if !is_next {
            self.monitor.view.forget();
        }
        match is_next && is_audible {
            true => self.monitor.play(&frame.scene, &frame.events, context),
            false => self.monitor.advance(&frame.scene, &frame.events),
        }
        (self.scene, self.tick, self.held_ticks) = (Some(frame.scene.clone()), tick, 0);
        Ok(())
    }

    fn advance(&mut self, context: &mut Context) -> Result<(), ReplayError> {
        if let Some(tick) = self.wanted.take() {
            return self.show(tick, context);
        }
        self.quarters += if self.is_paused || self.is_dragging { 0 } else { SPEEDS[self.speed].0 };
        while self.quarters >= 4
            && let Some(scene) = &self.scene
        {
            self.quarters -= 4;
            let is_round_over =
                scene.battle().and_then(Battle::round).is_some_and(|round| round.over);
            if self.tick == self.replay.last_tick()
                || is_round_over && self.held_ticks < Match::BETWEEN_ROUNDS_TICKS
            {
                self.held_ticks = self.held_ticks.saturating_add(1);
                self.monitor.advance(scene, &[]);
            } else {
                self.show(self.tick + 1, context)?;
            }
        }
        Ok(())
    }

    /// Says whether that is worth a sound.
    fn browse(&mut self, browse: Browse) -> bool {
        let step = if self.is_paused { 1 } else { SKIP_TICKS };
        match browse {
            Browse::Click(..) if self.is_bare => self.is_bare = false,
            Browse::Click(at, _) if SEEK_BAR.inset(-8, -11).contains(at) => {
                self.is_dragging = true;
                self.seek_to(at.0);
            }
            Browse::Click(at, _) if CONSOLE.contains(at) && at.0 < SEEK_BAR.x => {
                self.speed = (self.speed + 1) % SPEEDS.len()
            }
            Browse::Click(..) => self.is_paused = !self.is_paused,
            Browse::Hover((x, _)) => {
                if self.is_dragging {
                    self.seek_to(x);
                }
                return false;
            }
            Browse::First => self.wanted = Some(0),
            Browse::Last => return false,
            Browse::Page(pages) => self.skip(pages * PAGE_TICKS),
            Browse::Scroll(steps) => self.skip(steps.saturating_mul(step)),
            Browse::Step(Dir::Up) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Browse::Step(Dir::Down) => self.speed = self.speed.saturating_sub(1),
            Browse::Step(sideways) => self.skip(sideways.sign() * step),
        }
        true
    }

    fn hides_controls(&self) -> bool {
        let is_left_playing =
            self.idle_ticks > CONSOLE_TICKS && !self.is_paused && !self.is_at_end();
        self.is_bare || is_left_playing
    }

    fn is_at_end(&self) -> bool {
        self.tick == self.replay.last_tick()
    }
}

impl Screen for Viewer {
    fn needs(&self) -> Needs {
        let is_playing = !self.is_paused && !self.is_at_end();
        let music = if is_playing { self.scene.as_ref().and_then(Music::for_scene) } else { None };
        let needs = Needs { music, is_still: self.is_paused, ..Needs::menu("replay") };
        if self.hides_controls() { needs.bare() } else { needs }
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Nav {
        self.idle_ticks = 0;
        match action {
            Action::Back => return back(context),
            Action::Alternate => self.is_bare = !self.is_bare,
            Action::Confirm if self.is_at_end() => {
                self.wanted = Some(0);
                self.is_paused = false;
            }
            Action::Confirm => self.is_paused = !self.is_paused,
            Action::Browse(browse) => {
                if !self.browse(browse) {
                    return Nav::Stay;
                }
            }
            Action::Type(_) | Action::Editor(_) | Action::OtherKey(_) | Action::Interrupt => {
                return Nav::Stay;
            }
        }
        context.sound(Effect::Move);
        Nav::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Nav {
        self.idle_ticks = self.idle_ticks.saturating_add(1);
        self.is_dragging &= context.controls.pointer_held.is_some();
        if self.scene.is_none() && self.replay.is_cut() {
            context.notify(Text::ReplayCut, &[]);
        }
        let clock = self.monitor.view.clock();
        let advanced = self.advance(context);
        self.monitor.view.slow_clock_since(clock);
        let Err(error) = advanced else { return Nav::Stay };
        context.complain(Text::CannotOpen, &[&&context.strings()[Text::Replays], &error]);
        self.is_paused = true;
        if self.scene.is_some() { Nav::Stay } else { Nav::Back }
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        match &self.scene {
            Some(scene) => self.monitor.draw(canvas, scene, context),
            None => canvas.clear(palette::INK),
        }
        if self.hides_controls() {
            return;
        }
        canvas.rect(CONSOLE, palette::INK.faded(235));
        if self.is_paused {
            [12, 18]
                .into_iter()
                .for_each(|x| canvas.rect(CONSOLE.part(x, 9, 4, 10), palette::GOLD));
        } else {
            canvas.label("▶", CONSOLE.inset(14, 0), ACCENT);
        }
        canvas.label(
            &Line::of(format_args!("{}×", SPEEDS[self.speed].1)),
            CONSOLE.inset(30, 0),
            BODY,
        );
        let played = (SEEK_BAR.w as u64 * u64::from(self.tick)
            / u64::from(self.replay.last_tick().max(1))) as i32;
        canvas.rounded_rect(SEEK_BAR, 3, widgets::RIM);
        canvas.rounded_rect(Rect { w: played, ..SEEK_BAR }, 3, palette::GOLD);
        canvas.disc((SEEK_BAR.x + played, SEEK_BAR.center().1), 6, palette::PAPER);
        let times = Line::of(format_args!(
            "{} / {}",
            clock_text(self.tick),
            clock_text(self.replay.last_tick())
        ));
        canvas.label(&times, CONSOLE.inset(10, 0), BODY.right());
    }

    fn hints(&self, _: &Context) -> Hints {
        let enter = match (self.is_at_end(), self.is_paused) {
            (true, _) => Text::Restart,
            (false, true) => Text::Resume,
            (false, false) => Text::Pause,
        };
        let sideways =
            hints::symbols("←→", if self.is_paused { Text::FrameStep } else { Text::Skip });
        hints::of(&[
            hints::action(Action::Confirm, enter),
            sideways,
            hints::symbols("↑↓", Text::Speed),
            hints::action(Action::Alternate, Text::Hide),
            hints::BACK,
        ])
    }
}
