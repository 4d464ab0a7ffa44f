//! Which key and which button does what, on each kind of screen.

use super::editing::{Choice, EditorAction, EditorCommand};
use super::keyboard::symbol_on;
use super::{Action, Browse, Button, Typing};
use crate::sim::Dir;
use crate::store::{Control, KeyCode};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scheme {
    /// The players' own keys steer and confirm too.
    Menu,
    /// A menu from which the chosen map can be edited.
    Lobby,
    /// Where fire joins a party and the special leaves it, on any set of keys or pad.
    Party,
    /// Text fields and the menus round them, where letters must mean nothing else.
    Form,
    /// The players' keys and most of a pad are busy driving.
    Match,
    /// After a match, which may be a test from the editor.
    Results,
    /// After a match with a top score: letters and digits sign it.
    Initials,
    /// Waiting for a key to bind.
    AnyKey,
    EditorMap,
    EditorMenu,
}

#[derive(Clone, Copy)]
pub struct KeyPress {
    pub place: KeyCode,
    /// What the keyboard's layout makes of that place.
    pub shortcut: Option<KeyCode>,
    /// What a player has bound that place to.
    pub control: Option<Control>,
    pub has_shift: bool,
}

const EDIT_KEY: KeyCode = KeyCode::KeyE;
const EDIT_MAP: Action = Action::run(EditorCommand::OpenMap);
const PLAY_TEST: Action = Action::run(EditorCommand::PlayTest);

/// On every screen, unless its scheme says otherwise.
const USUAL_KEYS: [(KeyCode, Action); 14] = [
    (KeyCode::Enter, Action::Confirm),
    (KeyCode::NumpadEnter, Action::Confirm),
    (KeyCode::Escape, Action::Back),
    (KeyCode::Tab, Action::Alternate),
    (KeyCode::ArrowUp, Action::step(Dir::Up)),
    (KeyCode::ArrowDown, Action::step(Dir::Down)),
    (KeyCode::ArrowLeft, Action::step(Dir::Left)),
    (KeyCode::ArrowRight, Action::step(Dir::Right)),
    (KeyCode::PageUp, Action::Browse(Browse::Page(-1))),
    (KeyCode::PageDown, Action::Browse(Browse::Page(1))),
    (KeyCode::Home, Action::Browse(Browse::First)),
    (KeyCode::End, Action::Browse(Browse::Last)),
    (KeyCode::Backspace, Action::Type(Typing::EraseBehind)),
    (KeyCode::Delete, Action::Type(Typing::EraseAhead)),
];

impl Scheme {
    pub(super) fn action_of_press(self, press: KeyPress) -> Action {
        let usual = || {
            let (_, action) = USUAL_KEYS.iter().find(|(key, _)| Some(*key) == press.shortcut)?;
            Some(*action)
        };
        self.own_action_of(press).or_else(usual).unwrap_or(Action::OtherKey(press.place))
    }

    fn own_action_of(self, press: KeyPress) -> Option<Action> {
        match self {
            Self::Lobby if press.shortcut == Some(EDIT_KEY) => Some(EDIT_MAP),
            Self::Menu | Self::Lobby => menu_action_of(press),
            Self::Form | Self::Party => None,
            Self::Match | Self::Results => {
                let is_test_key = press.shortcut == Some(EditorCommand::PlayTest.key());
                (is_test_key && press.control.is_none()).then_some(PLAY_TEST)
            }
            // By the key rather than by its text, so that a Russian layout types them too.
            Self::Initials => {
                let symbol = symbol_on(press.shortcut?)?;
                Some(Action::Type(Typing::Character(symbol)))
            }
            Self::AnyKey if press.shortcut == Some(KeyCode::Escape) => None,
            Self::AnyKey => Some(Action::OtherKey(press.place)),
            Self::EditorMap if press.shortcut == Some(KeyCode::Space) => Some(Action::Confirm),
            Self::EditorMap if let Some(choice) = Choice::of_key(press.shortcut?) => {
                Some(choose(choice))
            }
            Self::EditorMap | Self::EditorMenu => {
                EditorCommand::of_key(press.shortcut?, press.has_shift).map(Action::run)
            }
        }
    }

    pub fn action_of_button(self, button: Button) -> Option<Action> {
        match (self, button) {
            (Self::AnyKey, _) | (Self::Match | Self::EditorMap, Button::Start) => {
                Some(Action::Back)
            }
            (Self::Match, Button::LeftShoulder | Button::RightShoulder) => Some(Action::REWIND),
            (Self::Match, _) => None,
            (Self::Party, Button::South | Button::East | Button::West) => None,
            (Self::Party, Button::Select) => Some(Action::Back),
            (Self::Lobby, Button::West) => Some(EDIT_MAP),
            (Self::Form, Button::North) => Some(Action::Type(Typing::AddLetter)),
            (Self::EditorMap, Button::East) => Some(Action::run(EditorCommand::Undo)),
            (Self::EditorMap, Button::West) => Some(choose(Choice::NextInk)),
            (Self::EditorMap, Button::North) => Some(choose(Choice::NextTool)),
            (Self::EditorMap, Button::LeftShoulder) => Some(choose(Choice::NextBrush)),
            (Self::EditorMap, Button::RightShoulder) => Some(choose(Choice::NextMirror)),
            (Self::EditorMap, Button::Select) => Some(PLAY_TEST),
            (_, Button::Dir(dir)) => Some(Action::step(dir)),
            (_, Button::South | Button::Start) => Some(Action::Confirm),
            (_, Button::East) => Some(Action::Back),
            (_, Button::West) => Some(Action::Type(Typing::EraseBehind)),
            (_, Button::North) => Some(Action::Alternate),
            (_, Button::LeftShoulder) => Some(Action::Browse(Browse::Page(-1))),
            (_, Button::RightShoulder) => Some(Action::Browse(Browse::Page(1))),
            (_, Button::Select) => None,
        }
    }

    /// The key that a hint shows for `action`.
    pub fn key_for(self, action: Action) -> Option<KeyCode> {
        match (self, action) {
            (Self::EditorMap, Action::Confirm) => Some(KeyCode::Space),
            (Self::Lobby, EDIT_MAP) => Some(EDIT_KEY),
            (_, Action::Editor(EditorAction::Run(command))) => Some(command.key()),
            _ => USUAL_KEYS.iter().find(|(_, usual)| *usual == action).map(|&(key, _)| key),
        }
    }

    /// What is printed on the button that a hint shows for `action`.
    pub fn button_name_for(self, action: Action) -> Option<&'static str> {
        let does_it = |(button, _): &(Button, _)| self.action_of_button(*button) == Some(action);
        Button::NAMED.into_iter().find(does_it).map(|(_, name)| name)
    }
}

const fn choose(choice: Choice) -> Action {
    Action::Editor(EditorAction::Choose(choice))
}

/// Either player's directions are the arrows, and their fire confirms. The brackets and 0 stand in
/// for keys that a laptop may lack.
fn menu_action_of(press: KeyPress) -> Option<Action> {
    let is_arrow = matches!(
        press.place,
        KeyCode::ArrowUp | KeyCode::ArrowDown | KeyCode::ArrowLeft | KeyCode::ArrowRight
    );
    if !is_arrow
        && let Some(control) = press.control
        && control != Control::Special
    {
        return Some(control.dir().map_or(Action::Confirm, Action::step));
    }
    match press.shortcut? {
        KeyCode::BracketLeft => Some(Action::Browse(Browse::Page(-1))),
        KeyCode::BracketRight => Some(Action::Browse(Browse::Page(1))),
        KeyCode::Digit0 => Some(Action::Browse(Browse::First)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(key: KeyCode, control: Option<Control>) -> KeyPress {
        KeyPress { place: key, shortcut: Some(key), control, has_shift: false }
    }

    #[test]
    fn the_key_that_a_hint_shows_does_what_it_says() {
        let hinted = [
            (Scheme::Menu, Action::Alternate),
            (Scheme::Lobby, EDIT_MAP),
            (Scheme::Form, Action::Back),
            (Scheme::Initials, Action::Confirm),
            (Scheme::AnyKey, Action::Back),
            (Scheme::EditorMap, Action::Confirm),
            (Scheme::EditorMap, PLAY_TEST),
        ];
        for (scheme, action) in hinted {
            let key = scheme.key_for(action).unwrap();
            assert_eq!(scheme.action_of_press(press(key, None)), action, "{scheme:?}");
        }
    }

    #[test]
    fn a_players_key_steers_a_menu_but_neither_a_form_nor_the_end_of_a_test() {
        let up = press(KeyCode::KeyT, Some(Control::Up));
        assert_eq!(Scheme::Menu.action_of_press(up), Action::step(Dir::Up));
        assert_eq!(Scheme::Form.action_of_press(up), Action::OtherKey(KeyCode::KeyT));
        assert_eq!(Scheme::Match.action_of_press(up), Action::OtherKey(KeyCode::KeyT));
        assert_eq!(Scheme::Match.action_of_press(press(KeyCode::KeyT, None)), PLAY_TEST);
    }
}
