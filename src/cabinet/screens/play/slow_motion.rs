//! A party's deciding hit, shown again slowly and close up.

use std::collections::VecDeque;

use crate::cabinet::screens::prelude::*;
use crate::gfx::Image;
use crate::rules::Contest;
use crate::session::Match;
use crate::session::replay::Frame as Moment;
use crate::sim::{Event, Happening, Plan, Scene, Setup};
use crate::view::{View, blank_field, rect_of, sound};

const KEPT_TICKS: usize = 30;
const SLOWNESS: u16 = 3;
/// The hit is seen at full speed first.
const FIRST_LOOK_TICKS: u16 = 35;
const ZOOM: i32 = 2;
const BAR_PX: i32 = 40;

pub struct SlowMotion {
    /// Oldest first.
    recent: VecDeque<Moment>,
    /// From the deciding hit until it has been shown again.
    showing: Option<Showing>,
    whole: Image,
    close_up: Image,
}

struct Showing {
    ticks: u16,
    victim: (i32, i32),
}

impl SlowMotion {
    /// None where no hit decides anything.
    pub fn for_match(setup: &Setup) -> Option<Self> {
        let Plan::Party(party) = &setup.plan else { return None };
        (party.options.contest == Contest::Standing).then(|| Self {
            recent: VecDeque::with_capacity(KEPT_TICKS),
            showing: None,
            whole: blank_field(),
            close_up: blank_field(),
        })
    }

    /// Takes each tick that is settled.
    pub fn record(&mut self, scene: &Scene, events: &[Event]) {
        let oldest = if self.recent.len() == KEPT_TICKS { self.recent.pop_front() } else { None };
        let mut kept_events = oldest.map(|moment| moment.events).unwrap_or_default();
        kept_events.clear();
        let is_ending = |what| matches!(what, Happening::RoundOver { .. } | Happening::Over(_));
        kept_events.extend(events.iter().filter(|event| !is_ending(event.what)));
        self.recent.push_back(Moment { scene: scene.clone(), events: kept_events });

        let kill = events.iter().rfind(|event| matches!(event.what, Happening::Destroyed { .. }));
        let is_decisive = events.iter().any(|event| is_ending(event.what));
        self.showing = kill
            .filter(|_| is_decisive)
            .map(|kill| Showing { ticks: 0, victim: rect_of(kill.area).center() });
    }

    /// From the deciding hit on.
    pub fn is_due(&self) -> bool {
        self.showing.is_some()
    }

    pub fn cut_short(&mut self) {
        self.showing = None;
    }

    fn shown_ticks(&self) -> Option<u16> {
        self.showing.as_ref()?.ticks.checked_sub(FIRST_LOOK_TICKS)
    }

    fn scene(&self) -> Option<&Scene> {
        let index = usize::from(self.shown_ticks()? / SLOWNESS);
        Some(&self.recent.get(index).or(self.recent.back())?.scene)
    }

    /// Says whether it has the view just now. Once its moments are over, the explosion plays on.
    pub fn tick(&mut self, view: &mut View, context: &mut Context) -> bool {
        if let Some(showing) = &mut self.showing {
            showing.ticks += 1;
        }
        self.showing.take_if(|showing| showing.ticks >= Match::REPEAT_TICKS);
        let (Some(ticks), Some(scene)) = (self.shown_ticks(), self.scene()) else { return false };
        if ticks == 0 {
            view.forget();
            context.sound(Effect::Rewind);
        }
        if ticks.is_multiple_of(SLOWNESS) {
            let moment = self.recent.get(usize::from(ticks / SLOWNESS));
            let events = moment.map_or(&[][..], |moment| &moment.events);
            view.advance(scene, events);
            context.cues.extend(sound::cues(scene, events));
        }
        true
    }

    /// Says whether it drew the field.
    pub fn draw(&mut self, canvas: &mut Canvas, view: &mut View, context: &Context) -> bool {
        let (Some(showing), Some(scene)) = (&self.showing, self.scene().cloned()) else {
            return false;
        };
        view.draw(&mut self.whole.canvas(), &scene, context.look());
        let seen = Rect::around(showing.victim, FIELD.w / ZOOM, FIELD.h / ZOOM).kept_inside(FIELD);
        let (pixels, _) = self.close_up.bytes_mut().as_chunks_mut();
        for (y, row) in (0..).zip(pixels.chunks_mut(FIELD.w as usize)) {
            for (x, pixel) in (0..).zip(row) {
                *pixel = self.whole.get(seen.x + x / ZOOM, seen.y + y / ZOOM);
            }
        }
        canvas.copy(&self.close_up, FIELD.corner());
        // The bar keeps clear of the victim.
        let is_victim_low = showing.victim.1 > seen.center().1;
        let bar = FIELD.part(0, if is_victim_low { 0 } else { FIELD.h - BAR_PX }, FIELD.w, BAR_PX);
        canvas.rect(bar, palette::INK.faded(215));
        Lettering::LARGE.draw(canvas, &context.strings()[Text::DecidingHit], bar);
        true
    }
}
