//! What the editor can be told to do, from its menu or by a key on the map.

use crate::cabinet::screens::prelude::*;

#[derive(Clone, Copy, PartialEq, VariantArray)]
pub enum Command {
    PlayTest,
    BotTest,
    Save,
    ExportPicture,
    Details,
    Waves,
    Undo,
    Redo,
    NewMap,
    OpenMap,
    Help,
    Leave,
}

impl Command {
    const fn name_and_key(self) -> (Text, KeyCode) {
        match self {
            Self::PlayTest => (Text::PlayTest, KeyCode::KeyT),
            Self::BotTest => (Text::BotTest, KeyCode::KeyG),
            Self::Save => (Text::Save, KeyCode::KeyS),
            Self::ExportPicture => (Text::ExportPicture, KeyCode::KeyX),
            Self::Details => (Text::Details, KeyCode::KeyD),
            Self::Waves => (Text::Waves, KeyCode::KeyW),
            Self::Undo => (Text::Undo, KeyCode::KeyZ),
            Self::Redo => (Text::Redo, KeyCode::KeyY),
            Self::NewMap => (Text::NewMap, KeyCode::KeyN),
            Self::OpenMap => (Text::OpenMap, KeyCode::KeyO),
            Self::Help => (Text::Help, KeyCode::KeyH),
            Self::Leave => (Text::LeaveEditor, KeyCode::KeyQ),
        }
    }

    pub fn of(signal: Signal) -> Option<Self> {
        Self::VARIANTS
            .iter()
            .copied()
            .find(|command| signal == Signal::Key(command.name_and_key().1))
    }

    pub fn row(self, shell: &Shell) -> Row {
        let (name, key) = self.name_and_key();
        Row::showing(&shell.strings()[name], hints::key_name(key))
    }
}
