//! The screens and their widgets. It needs no window: input in, tick, draw, requests out.

mod context;
mod dispatch;
mod input;
mod notices;
mod recording;
mod screen;
mod screens;
mod widgets;

use std::io;
use std::net::SocketAddr;

use crate::gfx::{Canvas, Color, Image, Rect};
use crate::session::Drivers;
use crate::session::net::Code;
use crate::session::replay::Replay;
use crate::sim::Setup;
use crate::store::{MapFile, Settings};
use crate::view::sound::{Cue, Music};
use crate::view::{Frame, picture};
use context::Context;
pub use context::Rumbles;
pub use context::{Network, Surroundings};
pub use input::{Button, Input, Legend, PointerButton};
use screen::{Nav, Needs, Screen};
use screens::{Editor, Hosting, Joining, Play, Title, Viewer};
use widgets::hints::HintBar;

const SCANLINE: Color = Color::BLACK.faded(56);

/// The screen to open on.
pub enum Start {
    Title,
    Play(Setup, Drivers),
    Edit(Option<Box<MapFile>>),
    Replay(Replay),
    Host { setup: Setup, bind: SocketAddr, code: Option<Code> },
    Join { address: String, code: Code },
}

pub struct Cabinet {
    /// Empty once the player has quit.
    stack: Vec<Box<dyn Screen>>,
    context: Context,
    inputs: Vec<Input>,
    needs_drawing: bool,
    /// The letter of that key must not be typed into it.
    key_opened_text_field: bool,
}

impl Start {
    /// What lies on top of the title.
    fn screen(self, context: &mut Context) -> io::Result<Option<Box<dyn Screen>>> {
        Ok(Some(match self {
            // Work that a crash interrupted is offered before anything else.
            Self::Title if context.home.abandoned_map().is_some() => {
                Box::new(Editor::new(None, context))
            }
            Self::Title => return Ok(None),
            Self::Play(setup, drivers) => Box::new(Play::local(setup, drivers, context)),
            Self::Edit(file) => Box::new(Editor::new(file.map(|file| *file), context)),
            Self::Replay(replay) => Box::new(Viewer::new(replay)),
            Self::Host { setup, bind, code } => Box::new(Hosting::new(setup, bind, code, context)?),
            Self::Join { address, code } => Box::new(Joining::dial(&address, code, context)?),
        }))
    }
}

impl Cabinet {
    /// Fails only if a network game cannot get its socket.
    pub fn new(surroundings: Surroundings, start: Start) -> io::Result<Self> {
        let mut context = Context::new(surroundings);
        let mut stack: Vec<Box<dyn Screen>> = vec![Box::new(Title::default())];
        if let Some(screen) = start.screen(&mut context)? {
            stack.push(screen);
        }
        for screen in &mut stack {
            screen.lay_out(context.frame);
        }
        Ok(Self {
            stack,
            context,
            inputs: Vec::new(),
            needs_drawing: true,
            key_opened_text_field: false,
        })
    }

    /// It takes effect in the next tick.
    pub fn input(&mut self, input: Input) {
        self.inputs.push(input);
    }

    /// The window has this frame to fill.
    pub fn set_frame(&mut self, frame: Frame) {
        if frame == self.context.frame {
            return;
        }
        self.context.frame = frame;
        for screen in &mut self.stack {
            screen.lay_out(frame);
        }
        self.note_change();
    }

    pub fn frame(&self) -> Frame {
        self.context.frame
    }

    fn note_change(&mut self) {
        self.needs_drawing = true;
        self.context.revision += 1;
    }

    pub fn tick(&mut self) {
        self.context.cues.clear();
        self.context.rumbles = Rumbles::default();
        self.take_inputs();
        self.repeat_held_key();
        // The tick in which a screen comes to rest changes it too.
        self.needs_drawing |= !self.needs().is_still;
        if let Some(screen) = self.stack.last_mut() {
            let nav = screen.tick(&mut self.context);
            self.go(nav);
        }
        let shows_notice = self.context.tick();
        self.needs_drawing |= shows_notice || !self.needs().is_still;
    }

    /// The process is about to end, and nobody can be asked anything. Scores, replays and settings
    /// are saved, and an unsaved map is left to be recovered.
    pub fn shut_down(&mut self) {
        self.take_inputs();
        while let Some(mut screen) = self.stack.pop() {
            screen.may_close(&mut self.context);
        }
        self.context.finish_saving();
    }

    fn needs(&self) -> Needs {
        const AFTER_QUITTING: Needs = Needs { music: None, ..Needs::still_menu("") };
        self.stack.last().map_or(AFTER_QUITTING, |screen| screen.needs())
    }

    fn go(&mut self, nav: Nav) {
        match nav {
            Nav::Stay => return,
            Nav::Push(screen) => self.stack.push(screen),
            Nav::Replace(screen) => {
                self.stack.pop();
                self.stack.push(screen);
            }
            Nav::Back => {
                self.stack.pop();
            }
            Nav::Quit => self.close_screens(),
        }
        self.note_change();
        if let Some((top, covered)) = self.stack.split_last_mut() {
            for screen in covered {
                screen.rest();
            }
            top.lay_out(self.context.frame);
            top.appear(&mut self.context);
        }
    }

    /// From the top, until one refuses.
    fn close_screens(&mut self) {
        while let Some(screen) = self.stack.last_mut()
            && screen.may_close(&mut self.context)
        {
            self.stack.pop();
        }
    }

    fn hint_bar(&self) -> Option<HintBar> {
        let screen = self.stack.last()?;
        let needs = screen.needs();
        let place = needs.hint_bar?;
        Some(HintBar::new(&screen.hints(&self.context), place, needs.scheme, &self.context))
    }

    fn save_screenshot(&mut self) {
        let frame = self.frame().painted(|canvas| self.draw_screen(canvas));
        self.context.save_picture(None, picture::screenshot_png(&frame).map_err(io::Error::other));
    }

    fn draw_screen(&mut self, canvas: &mut Canvas) {
        if let Some(screen) = self.stack.last_mut() {
            screen.draw(canvas, &self.context);
        }
        if let Some(bar) = self.hint_bar() {
            bar.draw(canvas);
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        self.needs_drawing = false;
        self.draw_screen(canvas);
        self.context.notices.draw(canvas);
        if self.context.settings.scanlines {
            let bounds = self.frame().bounds;
            for y in (1..bounds.h).step_by(2) {
                canvas.rect(bounds.part(0, y, bounds.w, 1), SCANLINE);
            }
        }
    }

    pub fn picture(&mut self) -> Image {
        self.frame().painted(|canvas| self.draw(canvas))
    }

    /// False while the last frame drawn is still right.
    pub fn needs_drawing(&self) -> bool {
        self.needs_drawing
    }

    /// Whether ticks may come late without anyone noticing.
    pub fn may_doze(&self, is_unseen: bool) -> bool {
        if self.has_quit() || self.context.settings.is_settling() {
            return false;
        }
        if is_unseen {
            return !self.needs().must_keep_running;
        }
        let is_untouched = self.inputs.is_empty() && !self.context.controls.is_anything_held();
        is_untouched && self.needs().is_still && self.notice().is_none()
    }

    pub fn has_quit(&self) -> bool {
        self.stack.is_empty()
    }

    /// The effects that the last tick started.
    pub fn rumbles(&self) -> Rumbles {
        self.context.rumbles
    }

    pub fn cues(&self) -> &[Cue] {
        &self.context.cues
    }

    pub fn music(&self) -> Option<Music> {
        self.needs().music
    }

    pub fn settings(&self) -> &Settings {
        &self.context.settings
    }

    pub fn is_fullscreen(&self) -> bool {
        self.context.is_fullscreen
    }

    pub fn hides_pointer(&self) -> bool {
        self.needs().hides_pointer
    }

    /// Whether an input method should be offered.
    pub fn takes_text(&self) -> bool {
        self.typing_area().is_some()
    }

    /// The text field that has the focus, beside which an input method shows its choices.
    pub fn typing_area(&self) -> Option<Rect> {
        self.needs().typing_area
    }

    /// What is on top.
    pub fn screen_name(&self) -> &'static str {
        self.needs().name
    }

    pub fn notice(&self) -> Option<&str> {
        self.context.notices.showing()
    }
}
