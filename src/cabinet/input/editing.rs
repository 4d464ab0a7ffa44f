//! What the map editor can be asked to do, and the keys that ask it.

use strum::VariantArray;

use crate::map::{Marker, Shape};
use crate::rules::{PowerUp, Terrain};
use crate::store::KeyCode;
use crate::view::Text;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EditorAction {
    Run(EditorCommand),
    Choose(Choice),
}

/// Those of the editor's menu.
#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub enum EditorCommand {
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

/// What to paint with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Ink(Ink),
    Tool(Tool),
    NextInk,
    NextTool,
    NextBrush,
    NextMirror,
    TurnDevice,
    NextLink,
    NextPhase,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ink {
    Terrain(Terrain),
    Road,
    /// Choosing it again goes on to the next kind.
    Prop,
    /// A barrel or, if it is chosen again, each crate in turn.
    Thing,
    /// Choosing it again goes on to the next kind.
    Guard,
    /// Choosing it again goes on to the next kind.
    Device,
    Marker(Marker),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Pencil,
    Shape(Shape),
    Eraser,
    Pick,
}

/// A place on the toolbar.
#[derive(Clone, Copy)]
pub struct Slot<T> {
    pub holds: T,
    pub key: KeyCode,
    pub name: Text,
}

const fn slot<T>(holds: T, key: KeyCode, name: Text) -> Slot<T> {
    Slot { holds, key, name }
}

pub const INKS: [Slot<Ink>; 18] = [
    slot(Ink::Terrain(Terrain::Brick), KeyCode::Digit1, Text::Brick),
    slot(Ink::Terrain(Terrain::Steel), KeyCode::Digit2, Text::Steel),
    slot(Ink::Terrain(Terrain::Water), KeyCode::Digit3, Text::Water),
    slot(Ink::Terrain(Terrain::Bush), KeyCode::Digit4, Text::Bush),
    slot(Ink::Terrain(Terrain::Ice), KeyCode::Digit5, Text::Ice),
    slot(Ink::Terrain(Terrain::Bedrock), KeyCode::Equal, Text::Bedrock),
    slot(Ink::Road, KeyCode::KeyA, Text::Road),
    slot(Ink::Prop, KeyCode::KeyC, Text::Prop),
    slot(Ink::Marker(Marker::Goal), KeyCode::Digit6, Text::Goal),
    slot(Ink::Marker(Marker::Start(0)), KeyCode::Digit7, Text::StartOne),
    slot(Ink::Marker(Marker::Start(1)), KeyCode::Digit8, Text::StartTwo),
    slot(Ink::Marker(Marker::Entry), KeyCode::Digit9, Text::EnemyEntry),
    slot(Ink::Marker(Marker::Pickup(PowerUp::Grow)), KeyCode::Digit0, Text::GrowPickup),
    slot(Ink::Marker(Marker::Pickup(PowerUp::Shrink)), KeyCode::Minus, Text::ShrinkPickup),
    slot(Ink::Thing, KeyCode::KeyV, Text::Thing),
    slot(Ink::Guard, KeyCode::KeyU, Text::Guard),
    slot(Ink::Terrain(Terrain::ThinIce), KeyCode::Slash, Text::ThinIce),
    slot(Ink::Device, KeyCode::KeyJ, Text::Device),
];

pub const TOOLS: [Slot<Tool>; 6] = [
    slot(Tool::Pencil, KeyCode::KeyP, Text::Pencil),
    slot(Tool::Shape(Shape::Line), KeyCode::KeyL, Text::Line),
    slot(Tool::Shape(Shape::Rectangle), KeyCode::KeyR, Text::Rectangle),
    slot(Tool::Shape(Shape::Fill), KeyCode::KeyF, Text::Fill),
    slot(Tool::Eraser, KeyCode::KeyE, Text::Eraser),
    slot(Tool::Pick, KeyCode::KeyI, Text::Pick),
];

pub const BRUSH_KEY: KeyCode = KeyCode::KeyB;
pub const MIRROR_KEY: KeyCode = KeyCode::KeyM;
pub const TURN_KEY: KeyCode = KeyCode::KeyK;
pub const LINK_KEY: KeyCode = KeyCode::Comma;

impl EditorCommand {
    pub const fn key(self) -> KeyCode {
        match self {
            Self::PlayTest => KeyCode::KeyT,
            Self::BotTest => KeyCode::KeyG,
            Self::Save => KeyCode::KeyS,
            Self::ExportPicture => KeyCode::KeyX,
            Self::Details => KeyCode::KeyD,
            Self::Waves => KeyCode::KeyW,
            Self::Undo => KeyCode::KeyZ,
            Self::Redo => KeyCode::KeyY,
            Self::NewMap => KeyCode::KeyN,
            Self::OpenMap => KeyCode::KeyO,
            Self::Help => KeyCode::KeyH,
            Self::Leave => KeyCode::KeyQ,
        }
    }

    pub fn of_key(key: KeyCode, has_shift: bool) -> Option<Self> {
        match key {
            KeyCode::KeyZ if has_shift => Some(Self::Redo),
            KeyCode::F1 => Some(Self::Help),
            _ => Self::VARIANTS.iter().copied().find(|command| command.key() == key),
        }
    }
}

impl Choice {
    pub fn of_key(key: KeyCode) -> Option<Self> {
        if let Some(slot) = INKS.iter().find(|slot| slot.key == key) {
            return Some(Self::Ink(slot.holds));
        }
        if let Some(slot) = TOOLS.iter().find(|slot| slot.key == key) {
            return Some(Self::Tool(slot.holds));
        }
        match key {
            KeyCode::BracketRight => Some(Self::NextInk),
            KeyCode::BracketLeft => Some(Self::NextTool),
            BRUSH_KEY => Some(Self::NextBrush),
            MIRROR_KEY => Some(Self::NextMirror),
            TURN_KEY => Some(Self::TurnDevice),
            LINK_KEY => Some(Self::NextLink),
            KeyCode::Period => Some(Self::NextPhase),
            _ => None,
        }
    }
}
