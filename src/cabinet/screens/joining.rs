//! Typing a host's address and code, and knocking.

use std::io;

use super::hosting::draw_waiting;
use super::net_play::{NetPlay, describe};
use super::prelude::*;
use crate::cabinet::widgets::text_field;
use crate::session::net::{Code, Guest, NetError};

const LONGEST: [usize; 2] = [80, Code::LONGEST];

pub struct Joining {
    menu: Menu,
    /// The address and the code.
    fields: [String; 2],
    guest: Option<Guest>,
    failure: Line,
    ticks: u32,
}

impl Default for Joining {
    fn default() -> Self {
        Self {
            menu: Menu::new(Rect::new(60, 196, 400, 102), 34),
            fields: Default::default(),
            guest: None,
            failure: Line::default(),
            ticks: 0,
        }
    }
}

impl Joining {
    pub fn dial(address: &str, code: Code, shell: &mut Shell) -> io::Result<Self> {
        let (link, host) = shell.network.dial(address)?;
        Ok(Self {
            fields: [address.to_owned(), code.to_string()],
            guest: Some(Guest::new(link, host, code)),
            ..Self::default()
        })
    }

    fn connect(&mut self, shell: &mut Shell) {
        match self.fields[1].parse().map(|code| Self::dial(self.fields[0].trim(), code, shell)) {
            Ok(Ok(joining)) => *self = joining,
            Ok(Err(error)) => {
                self.fail(shell.strings().fill(Text::CannotConnect, &[&error]), shell)
            }
            Err(_) => self.fail(shell.strings().fill(Text::CodeNeeded, &[]), shell),
        }
    }

    fn fail(&mut self, failure: Line, shell: &mut Shell) {
        (self.guest, self.failure) = (None, failure);
        shell.sound(Effect::Refuse);
    }

    fn rows(&self, shell: &Shell) -> Vec<Row> {
        let strings = shell.strings();
        let field = |index: usize, name| Row::field(&strings[name], &self.fields[index], shell);
        vec![field(0, Text::Address), field(1, Text::Code), Row::action(&strings[Text::Connect])]
    }
}

impl Screen for Joining {
    fn name(&self) -> &'static str {
        if self.guest.is_some() { "knocking" } else { "join" }
    }

    fn handle(&mut self, signal: Signal, shell: &mut Shell) -> Nav {
        let row = self.menu.selected;
        if signal == ESCAPE && self.guest.take().is_none() {
            return back(shell);
        }
        if self.guest.is_some()
            || self
                .fields
                .get_mut(row)
                .is_some_and(|field| self.menu.edit(field, LONGEST[row], signal, shell))
        {
            return Nav::Stay;
        }
        match (self.menu.handle(signal, &self.rows(shell), shell).map(|pick| pick.row), signal) {
            (Some(0), ENTER) | (None, Signal::Key(KeyCode::Tab)) => {
                self.menu.selected = (row + 1) % 3
            }
            (Some(1), ENTER) | (Some(2), _) => self.connect(shell),
            _ => {}
        }
        Nav::Stay
    }

    fn tick(&mut self, shell: &mut Shell) -> Nav {
        let Some(guest) = &mut self.guest else { return Nav::Stay };
        self.ticks += 1;
        match guest.poll() {
            Ok(Some(online)) => return Nav::replace(NetPlay::new(online, shell)),
            Ok(None) => {}
            Err(error) => {
                self.menu.selected = usize::from(error == NetError::WrongCode);
                self.fail(describe(&error, shell.strings()), shell)
            }
        }
        Nav::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, shell: &Shell) {
        let strings = shell.strings();
        widgets::page(canvas, &strings[Text::JoinGame]);
        draw_waiting(canvas, &shell.sprites, 92, self.ticks);
        canvas.paragraph(&strings[Text::JoinNote], Rect::new(44, 128, 432, 54), BODY.centered());
        widgets::panel(canvas, self.menu.area().inset(-12, -10));
        self.menu.draw(canvas, &self.rows(shell));
        let (status, color) = match self.guest {
            Some(_) => (&strings[Text::Connecting], palette::GOLD),
            None => (&*self.failure, palette::DANGER.lighter(90)),
        };
        canvas.paragraph(
            status,
            Rect::new(44, 330, 432, 144),
            Style::new(Font::Body, color).centered(),
        );
    }

    fn typing_area(&self) -> Option<Rect> {
        let is_typing = self.guest.is_none() && self.menu.selected < self.fields.len();
        is_typing.then(|| self.menu.field_rect(self.menu.selected))
    }

    fn takes_raw_keys(&self) -> bool {
        true
    }

    fn hints(&self, shell: &Shell) -> Hints {
        match self.guest {
            Some(_) => hints::of(&[hints::key(KeyCode::Escape, Text::Cancel)]),
            None => text_field::hints(shell)
                .iter()
                .copied()
                .chain([hints::SELECT, hints::BACK])
                .collect(),
        }
    }
}
