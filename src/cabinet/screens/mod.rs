mod attract;
mod editor;
mod ending;
mod game_picker;
mod gauntlet;
mod high_scores;
mod hosting;
mod how_to_play;
mod joining;
mod key_setup;
mod lobby;
mod options;
mod party;
mod perk_list;
mod play;
mod replay_list;
mod title;
mod viewer;

pub use editor::Editor;
pub use hosting::Hosting;
pub use joining::Joining;
pub use lobby::Lobby;
pub use party::PartyLobby;
pub use play::Play;
pub use title::Title;
pub use viewer::Viewer;

/// What nearly every screen uses.
mod prelude {
    pub use strum::VariantArray;

    pub use crate::cabinet::context::Context;
    pub use crate::cabinet::input::{Action, Browse, PointerButton, Scheme};
    pub use crate::cabinet::screen::{Nav, Needs, Repeats, Screen};
    pub use crate::cabinet::widgets::hints::{self, Hints};
    pub use crate::cabinet::widgets::menu::{Menu, Named, Pick, Row, rows_of};
    pub(super) use crate::cabinet::widgets::{
        self, ACCENT, BODY, ERROR, QUIET, cycle, cycle_index, page,
    };
    pub use crate::gfx::{Cached, Canvas, Color, Font, Rect, Style};
    pub use crate::rules::Game;
    pub use crate::view::art::palette;
    pub use crate::view::sound::{Effect, Music};
    pub use crate::view::ui::{Lettering, Skin};
    pub use crate::view::{FIELD, Frame, Line, Text};

    pub fn back(context: &mut Context) -> Nav {
        context.sound(Effect::Back);
        Nav::Back
    }
}
