//! Watching a replay.

use super::prelude::*;
use crate::cabinet::widgets::match_view::MatchView;
use crate::cabinet::widgets::results::clock_text;
use crate::rules::TICKS_PER_SECOND;
use crate::session::Match;
use crate::session::replay::{Replay, ReplayError};
use crate::sim::{Battle, Dir, Scene};
use crate::store::ReplayFile;
use crate::view::KeyHelp;

struct Speed {
    quarter_ticks_a_frame: u32,
    label: &'static str,
    is_audible: bool,
}

const SPEEDS: [Speed; 6] = [
    Speed { quarter_ticks_a_frame: 1, label: "1/4×", is_audible: true },
    Speed { quarter_ticks_a_frame: 2, label: "1/2×", is_audible: true },
    Speed { quarter_ticks_a_frame: 4, label: "1×", is_audible: true },
    Speed { quarter_ticks_a_frame: 8, label: "2×", is_audible: true },
    Speed { quarter_ticks_a_frame: 16, label: "4×", is_audible: false },
    Speed { quarter_ticks_a_frame: 32, label: "8×", is_audible: false },
];
const NORMAL_SPEED_INDEX: usize = 2;
const QUARTERS_A_TICK: u32 = 4;
const CONTROLS: Rect = Rect::new(0, 466, 520, 28);
const HINTS: Rect = CONTROLS.part(0, CONTROLS.h, CONTROLS.w, 26);
const SEEK_BAR: Rect = Rect::new(76, 477, 326, 6);
const SPEED_BUTTON: Rect = Rect { w: SEEK_BAR.x, ..CONTROLS };
const SKIP_TICKS: i32 = 5 * TICKS_PER_SECOND as i32;
const PAGE_TICKS: i32 = 30 * TICKS_PER_SECOND as i32;
const HIDE_CONTROLS_AFTER_TICKS: u32 = 3 * TICKS_PER_SECOND;

pub struct Viewer {
    replay: Replay,
    match_view: MatchView,
    scene: Option<Scene>,
    tick: u32,
    /// Seeks are gathered, and made once a tick.
    seek_target: Option<u32>,
    speed_index: usize,
    /// Time that has passed but is yet to be shown.
    quarter_ticks: u32,
    /// For how long this tick has stayed up, between rounds or at the end.
    held_ticks: u16,
    is_paused: bool,
    is_dragging: bool,
    idle_ticks: u32,
    /// The player has put the controls away, to see what is under them.
    is_bare: bool,
}

impl Viewer {
    pub fn new(replay: Replay) -> Self {
        let match_view = MatchView::new(replay.header().caption());
        Self {
            replay,
            match_view,
            scene: None,
            tick: 0,
            seek_target: Some(0),
            speed_index: NORMAL_SPEED_INDEX,
            quarter_ticks: 0,
            held_ticks: 0,
            is_paused: false,
            is_dragging: false,
            idle_ticks: 0,
            is_bare: false,
        }
    }

    pub fn open(file: &ReplayFile, context: &mut Context) -> Nav {
        match Replay::open(context.storage(), &file.path) {
            Ok(replay) => Nav::push(Self::new(replay)),
            Err(error) => {
                context.complain(Text::CannotOpen, &[&file.name(), &error]);
                Nav::Stay
            }
        }
    }

    fn speed(&self) -> &'static Speed {
        &SPEEDS[self.speed_index]
    }

    fn skip(&mut self, ticks: i32) {
        let from = self.seek_target.unwrap_or(self.tick);
        self.seek_target = Some(from.saturating_add_signed(ticks).min(self.replay.last_tick()));
    }

    fn seek_to(&mut self, x: i32) {
        let along_px = (x - SEEK_BAR.x).clamp(0, SEEK_BAR.w) as u64;
        let tick = along_px * u64::from(self.replay.last_tick()) / SEEK_BAR.w as u64;
        self.seek_target = Some(tick as u32);
    }

    fn show(&mut self, tick: u32, context: &mut Context) -> Result<(), ReplayError> {
        let is_next = tick == self.tick + 1;
        let is_audible = is_next && self.speed().is_audible;
        let frame = self.replay.frame(tick)?;
        if !is_next {
            self.match_view.forget();
        }
        if is_audible {
            self.match_view.advance_with_sound(&frame.scene, &frame.events, context);
        } else {
            self.match_view.advance(&frame.scene, &frame.events);
        }
        self.scene = Some(frame.scene.clone());
        self.tick = tick;
        self.held_ticks = 0;
        Ok(())
    }

    fn advance(&mut self, context: &mut Context) -> Result<(), ReplayError> {
        if let Some(tick) = self.seek_target.take() {
            return self.show(tick, context);
        }
        if !self.is_paused && !self.is_dragging {
            self.quarter_ticks += self.speed().quarter_ticks_a_frame;
        }
        while self.quarter_ticks >= QUARTERS_A_TICK
            && let Some(scene) = &self.scene
        {
            self.quarter_ticks -= QUARTERS_A_TICK;
            let is_round_over =
                scene.battle().and_then(Battle::round).is_some_and(|round| round.over);
            let is_between_rounds = is_round_over && self.held_ticks < Match::BETWEEN_ROUNDS_TICKS;
            if self.is_at_end() || is_between_rounds {
                self.held_ticks = self.held_ticks.saturating_add(1);
                self.match_view.advance(scene, &[]);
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
            Browse::Click((x, y), _) if SEEK_BAR.inset(-8, -11).contains((x, y)) => {
                self.is_dragging = true;
                self.seek_to(x);
            }
            Browse::Click(at, _) if SPEED_BUTTON.contains(at) => {
                self.speed_index = (self.speed_index + 1) % SPEEDS.len()
            }
            Browse::Click(..) => self.is_paused = !self.is_paused,
            Browse::Hover((x, _)) => {
                if self.is_dragging {
                    self.seek_to(x);
                }
                return false;
            }
            Browse::First => self.seek_target = Some(0),
            Browse::Last => return false,
            Browse::Page(pages) => self.skip(pages * PAGE_TICKS),
            Browse::Scroll(steps) => self.skip(steps.saturating_mul(step)),
            Browse::Step(Dir::Up) => {
                self.speed_index = (self.speed_index + 1).min(SPEEDS.len() - 1)
            }
            Browse::Step(Dir::Down) => self.speed_index = self.speed_index.saturating_sub(1),
            Browse::Step(sideways) => self.skip(sideways.sign() * step),
        }
        true
    }

    fn hides_controls(&self) -> bool {
        let is_left_playing = self.is_playing() && self.idle_ticks > HIDE_CONTROLS_AFTER_TICKS;
        self.is_bare || is_left_playing
    }

    fn is_playing(&self) -> bool {
        !self.is_paused && !self.is_at_end()
    }

    fn is_at_end(&self) -> bool {
        self.tick == self.replay.last_tick()
    }

    fn draw_controls(&self, canvas: &mut Canvas) {
        canvas.rect(CONTROLS, palette::INK.faded(235));
        if self.is_paused {
            let pause_bar = CONTROLS.part(12, 9, 4, 10);
            canvas.rect(pause_bar, palette::GOLD);
            canvas.rect(pause_bar.moved(6, 0), palette::GOLD);
        } else {
            canvas.label("▶", CONTROLS.inset(14, 0), ACCENT);
        }
        canvas.label(self.speed().label, CONTROLS.inset(30, 0), BODY);
        self.draw_seek_bar(canvas);
        let elapsed = clock_text(self.tick);
        let length = clock_text(self.replay.last_tick());
        let times = Line::of(format_args!("{elapsed} / {length}"));
        canvas.label(&times, CONTROLS.inset(10, 0), BODY.right());
    }

    fn draw_seek_bar(&self, canvas: &mut Canvas) {
        let length = u64::from(self.replay.last_tick().max(1));
        let played_px = SEEK_BAR.w as u64 * u64::from(self.tick) / length;
        let played = Rect { w: played_px as i32, ..SEEK_BAR };
        canvas.rounded_rect(SEEK_BAR, 3, widgets::RIM);
        canvas.rounded_rect(played, 3, palette::GOLD);
        canvas.disc((played.right(), SEEK_BAR.center().1), 6, palette::PAPER);
    }
}

fn key_help(context: &Context) -> KeyHelp {
    let (back, pause) = if context.controls.used_pad_last { ("B", "A") } else { ("Esc", "Enter") };
    widgets::key_help::of_keys(&[(back, Text::Back), (pause, Text::Pause), ("←→", Text::Skip)])
}

impl Screen for Viewer {
    fn needs(&self) -> Needs {
        let music = match &self.scene {
            Some(scene) if self.is_playing() => Music::for_scene(scene),
            _ => None,
        };
        let needs = Needs { music, is_still: self.is_paused, ..Needs::menu("replay") };
        if self.hides_controls() {
            needs.bare()
        } else {
            Needs { hint_bar: Some(hints::Place::Row(HINTS)), ..needs }
        }
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Nav {
        self.idle_ticks = 0;
        match action {
            Action::Back => return back(context),
            Action::Alternate => self.is_bare = !self.is_bare,
            Action::Confirm if self.is_at_end() => {
                self.seek_target = Some(0);
                self.is_paused = false;
            }
            Action::Confirm => self.is_paused = !self.is_paused,
            Action::Browse(browse) => {
                if !self.browse(browse) {
                    return Nav::Stay;
                }
            }
            Action::Type(_)
            | Action::Editor(_)
            | Action::OtherKey(_)
            | Action::Seat(_)
            | Action::Interrupt => {
                return Nav::Stay;
            }
        }
        context.sound(Effect::Move);
        Nav::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Nav {
        self.idle_ticks = self.idle_ticks.saturating_add(1);
        if context.controls.pointer_held.is_none() {
            self.is_dragging = false;
        }
        if self.scene.is_none() && self.replay.is_cut() {
            context.notify(Text::ReplayCut, &[]);
        }
        let clock = self.match_view.view.clock();
        let advanced = self.advance(context);
        self.match_view.view.slow_clock_since(clock);
        let Err(error) = advanced else { return Nav::Stay };
        context.complain(Text::CannotOpen, &[&&context.strings()[Text::Replays], &error]);
        self.is_paused = true;
        if self.scene.is_some() { Nav::Stay } else { Nav::Back }
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        match &self.scene {
            Some(scene) => self.match_view.draw(canvas, scene, key_help(context), context),
            None => canvas.clear(palette::INK),
        }
        if !self.hides_controls() {
            self.draw_controls(canvas);
        }
    }

    fn hints(&self, _: &Context) -> Hints {
        let confirm = if self.is_at_end() {
            Text::Restart
        } else if self.is_paused {
            Text::Resume
        } else {
            Text::Pause
        };
        let sideways = if self.is_paused { Text::FrameStep } else { Text::Skip };
        hints::of(&[
            hints::action(Action::Confirm, confirm),
            hints::symbols("←→", sideways),
            hints::symbols("↑↓", Text::Speed),
            hints::action(Action::Alternate, Text::Hide),
            hints::BACK,
        ])
    }
}
