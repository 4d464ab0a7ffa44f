//! Choosing the four sets of keys.

use super::prelude::*;
use crate::cabinet::widgets::banners;
use crate::cabinet::widgets::key_help::Buttons;
use crate::sim::Player;
use crate::store::{Control, KeyCode, Keys};
use crate::view::player_name;
use crate::view::ui::icons::Hero;
use crate::view::ui::{self, Tones};

const ROW_PX: i32 = 25;
const ROWS_SHOWN: i32 = 15;
const PAD_NOTE: Rect = Rect::new(10, 468, 500, 20);

#[derive(Clone, Copy)]
enum Item {
    Binding(Player, Control),
    Reset,
}

pub struct KeySetup {
    menu: Menu,
    items: Vec<Item>,
    /// The next key that is pressed goes to the selected row.
    is_listening: bool,
}

impl Default for KeySetup {
    fn default() -> Self {
        let mut items = Vec::new();
        for player in Player::ALL {
            for &control in Control::VARIANTS {
                items.push(Item::Binding(player, control));
            }
        }
        items.push(Item::Reset);
        let area = Rect::new(90, 70, 340, ROW_PX * ROWS_SHOWN);
        Self { menu: Menu::new(area, ROW_PX), items, is_listening: false }
    }
}

fn name_of(control: Control) -> Text {
    match control {
        Control::Up => Text::Up,
        Control::Down => Text::Down,
        Control::Left => Text::Left,
        Control::Right => Text::Right,
        Control::Fire => Text::Fire,
        Control::SecondFire => Text::SecondFire,
        Control::Special => Text::Special,
    }
}

/// The layout may have made a reserved key of an ordinary one.
fn is_reserved(key: KeyCode, context: &Context) -> bool {
    let shortcut = context.controls.keyboard.shortcut(key).unwrap_or(key);
    Keys::RESERVED.contains(&shortcut) || shortcut == KeyCode::NumpadEnter
}

/// Each player beside the menu, over the keys that are now theirs.
fn draw_players(canvas: &mut Canvas, context: &Context) {
    const FIRST_PANEL: Rect = Rect::new(-188, 150, 250, 200);
    let panels = [FIRST_PANEL, Rect { x: FIELD.w - FIRST_PANEL.right(), ..FIRST_PANEL }];
    for ((panel, player), hero) in
        panels.into_iter().zip(Keys::PLAYERS).zip([Hero::Left, Hero::Right])
    {
        ui::panel(canvas, panel, Tones::MENU.rimmed(palette::player(player)));
        let (x, _) = panel.center();
        hero.draw(canvas, x, panel.y + 136);
        canvas.clipped(panel, |canvas| {
            banners::draw_keys(
                canvas,
                player,
                context.controller_of(player),
                Buttons::None,
                (x, panel.y + 166),
                context,
            )
        });
    }
}

impl KeySetup {
    fn row(&self, index: usize, context: &Context) -> Row {
        let strings = context.strings();
        let Item::Binding(player, control) = self.items[index] else {
            return Row::action(&strings[Text::ResetKeys]);
        };
        let label = format!("{}  {}", player_name(player), &strings[name_of(control)]);
        if self.is_listening && index == self.menu.selected {
            return Row::showing(&label, &strings[Text::PressAKey]);
        }
        let key = context.settings.keys.get(player, control);
        Row::showing(&label, context.controls.keyboard.label(key))
    }

    fn rows(&self, context: &Context) -> Vec<Row> {
        (0..self.items.len()).map(|index| self.row(index, context)).collect()
    }

    fn use_menu(&mut self, action: Action, context: &mut Context) {
        let Some(pick) = self.menu.handle(action, &self.rows(context), context) else { return };
        match self.items[pick.row] {
            Item::Binding(..) => self.is_listening = true,
            Item::Reset => context.settings.update(|settings| settings.keys = Keys::default()),
        }
    }

    fn bind(&mut self, key: KeyCode, context: &mut Context) {
        let Item::Binding(player, control) = self.items[self.menu.selected] else { return };
        let label = context.controls.keyboard.label(key);
        let old_meaning = context.settings.keys.meaning_of(key);
        let is_bound = if is_reserved(key, context) {
            false
        } else {
            context.settings.update(|settings| settings.keys.bind(player, control, key))
        };
        if !is_bound {
            context.complain(Text::KeyReserved, &[&label]);
            return;
        }
        self.is_listening = false;
        context.sound(Effect::Accept);
        if old_meaning.is_some_and(|meaning| meaning != (player, control)) {
            context.notify(Text::KeySwapped, &[&label]);
        }
    }
}

impl Screen for KeySetup {
    fn needs(&self) -> Needs {
        let needs = Needs::still_menu("keys");
        if self.is_listening {
            Needs { scheme: Scheme::AnyKey, repeats: Repeats::Nothing, ..needs }
        } else {
            Needs { repeats: Repeats::UpAndDown, ..needs }
        }
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Nav {
        match action {
            Action::Back | Action::Browse(Browse::Click(..)) if self.is_listening => {
                self.is_listening = false
            }
            Action::OtherKey(key) if self.is_listening => self.bind(key, context),
            Action::Back => return back(context),
            Action::Confirm | Action::Browse(_) if !self.is_listening => {
                self.use_menu(action, context)
            }
            Action::Confirm
            | Action::Alternate
            | Action::Browse(_)
            | Action::Type(_)
            | Action::Editor(_)
            | Action::OtherKey(_)
            | Action::Seat(_)
            | Action::Interrupt => {}
        }
        Nav::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        page::draw(canvas, Skin::Foundry, &context.strings()[Text::Keys], context);
        if context.frame.is_wide() {
            draw_players(canvas, context);
        }
        widgets::panel(canvas, self.menu.area().inset(-12, -10));
        self.menu.draw(canvas, &self.rows(context));
        canvas.label(&context.strings()[Text::PadNote], PAD_NOTE, QUIET.centered());
    }

    fn hints(&self, _: &Context) -> Hints {
        if self.is_listening {
            return hints::of(&[hints::action(Action::Back, Text::Cancel)]);
        }
        hints::of(&[hints::CHOOSE, hints::action(Action::Confirm, Text::Change), hints::BACK])
    }
}
