//! Waiting for a guest.

use std::io;
use std::net::SocketAddr;

use super::Play;
use super::play::online::describe;
use super::prelude::*;
use crate::session::net::{Code, Host};
use crate::sim::{Crew, Dir, Player, Setup};
use crate::view::art::Sprites;
use crate::view::art::tank::Model;

pub struct Hosting {
    host: Host,
    addresses: Vec<SocketAddr>,
    game: Game,
    ticks: u32,
}

impl Hosting {
    pub fn new(
        setup: Setup,
        bind: SocketAddr,
        code: Option<Code>,
        context: &mut Context,
    ) -> io::Result<Self> {
        let (link, addresses) = context.network.listen(bind)?;
        let (code, game) =
            (code.unwrap_or_else(|| Code::random(&mut context.chance())), setup.game());
        Ok(Self { host: Host::new(link, setup, code, context.seed()), addresses, game, ticks: 0 })
    }
}

/// Two tanks, and dots that run from one to the other.
pub fn draw_waiting(canvas: &mut Canvas, sprites: &Sprites, y: i32, ticks: u32) {
    for (x, player, dir) in [(150, Player::One, Dir::Right), (330, Player::Two, Dir::Left)] {
        sprites.tank(canvas, Model::new(Crew::Player(player), 40, dir), (x, y - 20));
    }
    for dot in 0..7 {
        let is_lit = ticks / 10 % 7 == dot;
        canvas.disc(
            (206 + 18 * dot as i32, y),
            if is_lit { 5 } else { 3 },
            if is_lit { palette::GOLD } else { widgets::RIM },
        );
    }
}

impl Screen for Hosting {
    fn needs(&self) -> Needs {
        Needs { must_keep_running: true, ..Needs::menu("hosting") }
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Nav {
        match action {
            Action::Back => back(context),
            Action::Confirm
            | Action::Alternate
            | Action::Browse(_)
            | Action::Type(_)
            | Action::Editor(_)
            | Action::OtherKey(_)
            | Action::Interrupt => Nav::Stay,
        }
    }

    fn tick(&mut self, context: &mut Context) -> Nav {
        self.ticks += 1;
        self.host.poll().map_or(Nav::Stay, |online| Nav::replace(Play::online(online, context)))
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let (strings, line) = (context.strings(), |y, height| Rect::new(44, y, 432, height));
        widgets::page(canvas, &strings.game(self.game).name);
        draw_waiting(canvas, &context.sprites, 92, self.ticks);
        canvas.paragraph(&strings[Text::TellYourFriend], line(128, 36), BODY.centered());
        widgets::panel(canvas, Rect::new(36, 174, 448, 236));
        let top = 253 - 15 * self.addresses.len().min(3) as i32;
        canvas.label(&strings[Text::Address], line(top - 22, 18), QUIET.centered());
        for (y, address) in (top..).step_by(30).zip(self.addresses.iter().take(3)) {
            let style = if address.is_ipv4() { HEADING } else { ACCENT.centered() };
            canvas.label(&Line::of(address), line(y, 30), style);
        }
        canvas.label(&strings[Text::Code], line(320, 18), QUIET.centered());
        canvas.label(&Line::of(self.host.code()), line(346, 40), HEADING);
        let status = match self.host.refused() {
            Some(reason) => strings.fill(Text::GuestRefused, &[&describe(reason, strings)]),
            None => strings.fill(Text::WaitingForGuest, &[]),
        };
        canvas.paragraph(&status, line(426, 54), QUIET.centered());
    }

    fn hints(&self, _: &Context) -> Hints {
        hints::of(&[hints::action(Action::Back, Text::Cancel)])
    }
}
