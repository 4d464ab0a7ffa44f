mod attract;
mod editor;
mod ending;
mod game_picker;
mod high_scores;
mod hosting;
mod how_to_play;
mod joining;
mod key_setup;
mod lobby;
mod net_play;
mod options;
mod play;
mod replay_list;
mod title;
mod viewer;

pub use editor::Editor;
pub use hosting::Hosting;
pub use joining::Joining;
pub use lobby::Lobby;
pub use play::Play;
pub use title::Title;
pub use viewer::Viewer;

/// What nearly every screen uses.
mod prelude {
    pub use strum::VariantArray;

    pub use crate::cabinet::controls::{Button, PointerButton};
    pub use crate::cabinet::screen::{Nav, Screen, Signal};
    pub use crate::cabinet::shell::Shell;
    pub use crate::cabinet::widgets::hints::{self, Hints};
    pub use crate::cabinet::widgets::menu::{Menu, Pick, Row};
    pub(super) use crate::cabinet::widgets::{self, ACCENT, BODY, HEADING, QUIET, cycle};
    pub use crate::gfx::{Canvas, Color, Font, Rect, Style};
    pub use crate::rules::Game;
    pub use crate::store::KeyCode;
    pub use crate::view::art::palette;
    pub use crate::view::sound::{Effect, Music};
    pub use crate::view::{FRAME, Line, Text};

    pub const ESCAPE: Signal = Signal::Key(KeyCode::Escape);
    pub const ENTER: Signal = Signal::Key(KeyCode::Enter);

    pub fn back(shell: &mut Shell) -> Nav {
        shell.sound(Effect::Back);
        Nav::Back
    }

    pub fn rows_of(texts: &[Text], shell: &Shell) -> Vec<Row> {
        texts.iter().map(|&text| Row::action(&shell.strings()[text])).collect()
    }
}
