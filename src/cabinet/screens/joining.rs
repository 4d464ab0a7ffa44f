//! Typing a host's address and code, and knocking.

use std::io;

use super::Play;
use super::hosting::draw_waiting;
use super::play::online::describe;
use super::prelude::*;
use crate::cabinet::widgets::text_field;
use crate::session::net::{Code, Guest, NetError};

const ADDRESS: usize = 0;
const CODE: usize = 1;
const CONNECT: usize = 2;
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
    pub fn dial(address: &str, code: Code, context: &mut Context) -> io::Result<Self> {
        let (link, host) = context.network.dial(address)?;
        Ok(Self {
            fields: [address.to_owned(), code.to_string()],
            guest: Some(Guest::new(link, host, code)),
            ..Self::default()
        })
    }

    fn connect(&mut self, context: &mut Context) {
        match self.fields[1].parse().map(|code| Self::dial(self.fields[0].trim(), code, context)) {
            Ok(Ok(joining)) => *self = joining,
            Ok(Err(error)) => {
                self.fail(context.strings().fill(Text::CannotConnect, &[&error]), context)
            }
            Err(_) => self.fail(context.strings().fill(Text::CodeNeeded, &[]), context),
        }
    }

    fn fail(&mut self, failure: Line, context: &mut Context) {
        (self.guest, self.failure) = (None, failure);
        context.sound(Effect::Refuse);
    }

    fn rows(&self, context: &Context) -> Vec<Row> {
        let strings = context.strings();
        let field = |index: usize, name| Row::field(&strings[name], &self.fields[index], context);
        vec![field(0, Text::Address), field(1, Text::Code), Row::action(&strings[Text::Connect])]
    }
}

impl Screen for Joining {
    fn needs(&self) -> Needs {
        let name = if self.guest.is_some() { "knocking" } else { "join" };
        let is_typing = self.guest.is_none() && self.menu.selected != CONNECT;
        let typing_area = is_typing.then(|| self.menu.field_rect(self.menu.selected));
        Needs { scheme: Scheme::Form, typing_area, ..Needs::menu(name) }
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Nav {
        if self.guest.is_some() {
            if action == Action::Back {
                self.guest = None;
            }
            return Nav::Stay;
        }
        let row = self.menu.selected;
        if let Some(field) = self.fields.get_mut(row)
            && self.menu.edit(field, LONGEST[row], action, context)
        {
            return Nav::Stay;
        }
        match action {
            Action::Back => return back(context),
            Action::Alternate => self.menu.selected = cycle(&[ADDRESS, CODE, CONNECT], row, 1),
            Action::Confirm | Action::Browse(_) => {
                let picked = self.menu.handle(action, &self.rows(context), context);
                match picked.map(|pick| pick.row) {
                    Some(ADDRESS) if action == Action::Confirm => self.menu.selected = CODE,
                    Some(CODE) if action == Action::Confirm => self.connect(context),
                    Some(CONNECT) => self.connect(context),
                    _ => {}
                }
            }
            Action::Type(_) | Action::Editor(_) | Action::OtherKey(_) | Action::Interrupt => {}
        }
        Nav::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Nav {
        let Some(guest) = &mut self.guest else { return Nav::Stay };
        self.ticks += 1;
        match guest.poll() {
            Ok(Some(online)) => return Nav::replace(Play::online(online, context)),
            Ok(None) => {}
            Err(error) => {
                self.menu.selected = usize::from(error == NetError::WrongCode);
                self.fail(describe(&error, context.strings()), context)
            }
        }
        Nav::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let strings = context.strings();
        widgets::page(canvas, &strings[Text::JoinGame]);
        draw_waiting(canvas, &context.sprites, 92, self.ticks);
        canvas.paragraph(&strings[Text::JoinNote], Rect::new(44, 128, 432, 54), BODY.centered());
        widgets::panel(canvas, self.menu.area().inset(-12, -10));
        self.menu.draw(canvas, &self.rows(context));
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

    fn hints(&self, context: &Context) -> Hints {
        match self.guest {
            Some(_) => hints::of(&[hints::action(Action::Back, Text::Cancel)]),
            None => text_field::hints(context)
                .iter()
                .copied()
                .chain([hints::SELECT, hints::BACK])
                .collect(),
        }
    }
}
