//! Typing a host's address and code, and connecting.

use std::io;

use super::Play;
use super::hosting::draw_waiting;
use super::play::online::describe;
use super::prelude::*;
use crate::cabinet::widgets::text_field;
use crate::session::net::{Code, Guest, NetError};

const NOTE: Rect = Rect::new(44, 128, 432, 54);
const MENU: Rect = Rect::new(60, 196, 400, 102);
const STATUS: Rect = Rect::new(44, 330, 432, 144);
/// In characters.
const LONGEST_ADDRESS: usize = 80;

#[derive(Clone, Copy, PartialEq, VariantArray)]
enum Item {
    Address,
    Code,
    Connect,
}

pub struct Joining {
    menu: Menu,
    address: String,
    code: String,
    /// While it waits for the host's answer.
    guest: Option<Guest>,
    failure: Line,
    ticks: u32,
}

impl Default for Joining {
    fn default() -> Self {
        Self {
            menu: Menu::new(MENU, 34),
            address: String::new(),
            code: String::new(),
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
            address: address.to_owned(),
            code: code.to_string(),
            guest: Some(Guest::new(link, host, code)),
            ..Self::default()
        })
    }

    fn connect(&mut self, context: &mut Context) {
        let strings = context.strings();
        let Ok(code) = self.code.parse() else {
            self.fail(strings.fill(Text::CodeNeeded, &[]), context);
            return;
        };
        match Self::dial(self.address.trim(), code, context) {
            Ok(joining) => *self = joining,
            Err(error) => self.fail(strings.fill(Text::CannotConnect, &[&error]), context),
        }
    }

    fn fail(&mut self, failure: Line, context: &mut Context) {
        self.guest = None;
        self.failure = failure;
        context.sound(Effect::Refuse);
    }

    fn selected(&self) -> Item {
        Item::VARIANTS[self.menu.selected]
    }

    fn select(&mut self, item: Item) {
        self.menu.jump_to(item, Item::VARIANTS);
    }

    fn rows(&self, context: &Context) -> Vec<Row> {
        let strings = context.strings();
        let row = |item: &Item| match item {
            Item::Address => Row::field(&strings[Text::Address], &self.address, context),
            Item::Code => Row::field(&strings[Text::Code], &self.code, context),
            Item::Connect => Row::action(&strings[Text::Connect]),
        };
        Item::VARIANTS.iter().map(row).collect()
    }

    /// Says whether the action was for a text field.
    fn edit(&mut self, action: Action, context: &mut Context) -> bool {
        match self.selected() {
            Item::Address => self.menu.edit(&mut self.address, LONGEST_ADDRESS, action, context),
            Item::Code => self.menu.edit(&mut self.code, Code::LONGEST, action, context),
            Item::Connect => false,
        }
    }

    fn use_menu(&mut self, action: Action, context: &mut Context) {
        let Some(pick) = self.menu.handle(action, &self.rows(context), context) else { return };
        match Item::VARIANTS[pick.row] {
            // A click on a field only gives it the focus.
            Item::Address | Item::Code if action != Action::Confirm => {}
            Item::Address => self.select(Item::Code),
            Item::Code | Item::Connect => self.connect(context),
        }
    }
}

impl Screen for Joining {
    fn needs(&self) -> Needs {
        let name = if self.guest.is_some() { "knocking" } else { "join" };
        let is_typing = self.guest.is_none() && self.selected() != Item::Connect;
        let typing_area = is_typing.then(|| self.menu.field_rect(self.menu.selected));
        Needs {
            scheme: Scheme::Form,
            typing_area,
            is_still: self.guest.is_none(),
            ..Needs::menu(name)
        }
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Nav {
        if self.guest.is_some() {
            if action == Action::Back {
                self.guest = None;
            }
            return Nav::Stay;
        }
        if self.edit(action, context) {
            return Nav::Stay;
        }
        match action {
            Action::Back => return back(context),
            Action::Alternate => self.select(cycle(Item::VARIANTS, self.selected(), 1)),
            Action::Confirm | Action::Browse(_) => self.use_menu(action, context),
            Action::Type(_)
            | Action::Editor(_)
            | Action::OtherKey(_)
            | Action::Seat(_)
            | Action::Interrupt => {}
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
                self.select(if error == NetError::WrongCode { Item::Code } else { Item::Address });
                self.fail(describe(&error, context.strings()), context);
            }
        }
        Nav::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let strings = context.strings();
        draw_waiting(canvas, &strings[Text::JoinGame], self.ticks, context);
        canvas.paragraph(&strings[Text::JoinNote], NOTE, BODY.centered());
        widgets::panel(canvas, self.menu.area().inset(-12, -10));
        self.menu.draw(canvas, &self.rows(context));
        if self.guest.is_some() {
            canvas.paragraph(&strings[Text::Connecting], STATUS, ACCENT.centered());
        } else {
            canvas.paragraph(&self.failure, STATUS, ERROR.centered());
        }
    }

    fn hints(&self, context: &Context) -> Hints {
        if self.guest.is_some() {
            return hints::of(&[hints::action(Action::Back, Text::Cancel)]);
        }
        let mut shown = text_field::hints(context);
        shown.push(hints::SELECT);
        shown.push(hints::BACK);
        shown
    }
}
