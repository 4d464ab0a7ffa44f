//! Waiting for a guest.

use std::io;
use std::net::SocketAddr;

use super::Play;
use super::play::online::describe;
use super::prelude::*;
use crate::session::net::{Code, Host};
use crate::sim::{Crew, Dir, Player, Setup};
use crate::view::art::tank::Model;
use crate::view::ui::icons::Hero;

const PANEL: Rect = Rect::new(36, 174, 448, 236);
const MOST_ADDRESSES_SHOWN: usize = 3;
const ADDRESS_PX: i32 = 30;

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
        let code = code.unwrap_or_else(|| Code::random(&mut context.chance()));
        let game = setup.game();
        let host = Host::new(link, setup, code, context.seed());
        Ok(Self { host, addresses, game, ticks: 0 })
    }

    fn draw_addresses(&self, canvas: &mut Canvas, context: &Context) {
        let count = self.addresses.len().min(MOST_ADDRESSES_SHOWN);
        let mut y = 253 - ADDRESS_PX * count as i32 / 2;
        canvas.label(&context.strings()[Text::Address], text_area(y - 22, 18), QUIET.centered());
        for address in &self.addresses[..count] {
            let lettering = if address.is_ipv4() { Lettering::LARGE } else { Lettering::GILT };
            lettering.draw(canvas, &Line::of(address), text_area(y, ADDRESS_PX));
            y += ADDRESS_PX;
        }
    }
}

fn text_area(y: i32, h: i32) -> Rect {
    Rect { y, h, ..PANEL.inset(8, 0) }
}

/// A page with two tanks, and dots that run from one to the other.
pub fn draw_waiting(canvas: &mut Canvas, heading: &str, ticks: u32, context: &Context) {
    const FIRST_POSTCARD: Rect = Rect::new(-186, 178, 204, 228);
    const MIDDLE_Y: i32 = 92;
    const TANK_PX: i32 = 40;
    const DOTS: u32 = 7;
    const TICKS_A_DOT: u32 = 10;
    page::draw(canvas, Skin::Harbour, heading, context);
    if context.frame.is_wide() {
        let second = Rect { x: FIELD.w - FIRST_POSTCARD.right(), ..FIRST_POSTCARD };
        for (postcard, hero) in [(FIRST_POSTCARD, Hero::Left), (second, Hero::Right)] {
            page::draw_postcard(canvas, postcard, Skin::Harbour, Some(hero), context);
        }
    }
    let sprites = &context.sprites;
    let tank = |player, dir| Model::new(Crew::Player(player), TANK_PX, dir);
    let top = MIDDLE_Y - TANK_PX / 2;
    sprites.tank(canvas, tank(Player::One, Dir::Right), (150, top));
    sprites.tank(canvas, tank(Player::Two, Dir::Left), (330, top));
    let lit_dot = ticks / TICKS_A_DOT % DOTS;
    for dot in 0..DOTS {
        let center = (206 + 18 * dot as i32, MIDDLE_Y);
        if dot == lit_dot {
            canvas.disc(center, 5, palette::GOLD);
        } else {
            canvas.disc(center, 3, widgets::RIM);
        }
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
            | Action::Seat(_)
            | Action::Interrupt => Nav::Stay,
        }
    }

    fn tick(&mut self, context: &mut Context) -> Nav {
        self.ticks += 1;
        match self.host.poll() {
            Some(online) => Nav::replace(Play::online(online, context)),
            None => Nav::Stay,
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let strings = context.strings();
        draw_waiting(canvas, &strings.game(self.game).name, self.ticks, context);
        canvas.paragraph(&strings[Text::TellYourFriend], text_area(128, 36), BODY.centered());
        widgets::panel(canvas, PANEL);
        self.draw_addresses(canvas, context);
        canvas.label(&strings[Text::Code], text_area(320, 18), QUIET.centered());
        Lettering::LARGE.draw(canvas, &Line::of(self.host.code()), text_area(346, 40));
        let status = match self.host.refused() {
            Some(reason) => strings.fill(Text::GuestRefused, &[&describe(reason, strings)]),
            None => strings.fill(Text::WaitingForGuest, &[]),
        };
        canvas.paragraph(&status, text_area(426, 54), QUIET.centered());
    }

    fn hints(&self, _: &Context) -> Hints {
        hints::of(&[hints::action(Action::Back, Text::Cancel)])
    }
}
