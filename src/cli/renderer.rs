//! Drawing a replay with no window.

use anyhow::{Result, ensure};

use crate::gfx::Image;
use crate::rules::TICKS_PER_SECOND;
use crate::session::replay::Replay;
use crate::view::{Hud, Look, View, blank_field};

/// Smoke and tracks from this long before a frame can be seen in it.
const RUN_UP_TICKS: u32 = 120;

/// Plays a replay forwards, and draws the ticks that it is asked for.
pub struct Renderer<'a> {
    replay: &'a mut Replay,
    view: View,
    hud: Hud,
    next_tick: u32,
    frame: Image,
}

impl<'a> Renderer<'a> {
    pub fn starting_at(tick: u32, replay: &'a mut Replay) -> Result<Self> {
        let seconds = f64::from(replay.last_tick()) / f64::from(TICKS_PER_SECOND);
        ensure!(tick <= replay.last_tick(), "this replay ends at {seconds:.2} s");
        let hud = Hud::new(replay.header().caption());
        Ok(Self {
            replay,
            view: View::default(),
            hud,
            next_tick: tick.saturating_sub(RUN_UP_TICKS),
            frame: blank_field(),
        })
    }

    pub fn draw(&mut self, tick: u32, look: Look) -> Result<&Image> {
        for earlier in self.next_tick..=tick {
            let frame = self.replay.frame(earlier)?;
            self.view.advance(&frame.scene, &frame.events);
            self.hud.advance(&frame.scene, &frame.events);
        }
        self.next_tick = tick + 1;
        let scene = &self.replay.frame(tick)?.scene;
        let canvas = &mut self.frame.canvas();
        self.view.draw(canvas, scene, look);
        self.hud.draw_inset(canvas, scene, look.strings);
        Ok(&self.frame)
    }
}
