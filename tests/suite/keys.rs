//! Keys by what they do.

use tankade::store::KeyCode::{self, *};

pub const TITLE_TO_JOIN: &[KeyCode] = &[ArrowDown, Enter];
pub const TITLE_TO_REPLAYS: &[KeyCode] = &[ArrowDown, ArrowDown, ArrowDown, Enter];
pub const TITLE_TO_SETTINGS: &[KeyCode] = &[ArrowUp, ArrowUp, Enter];
pub const SETTINGS_TO_KEYS: &[KeyCode] = &[ArrowUp, Enter];

pub const REWIND: KeyCode = Backspace;

// The editor's inks.
pub const STEEL: KeyCode = Digit2;
pub const WATER: KeyCode = Digit3;
pub const BUSH: KeyCode = Digit4;
pub const ICE: KeyCode = Digit5;
pub const ROAD: KeyCode = KeyA;
pub const PROP: KeyCode = KeyC;
pub const START_ONE: KeyCode = Digit7;
pub const NEXT_INK: KeyCode = BracketRight;
pub const PREVIOUS_INK: KeyCode = BracketLeft;

// Its tools.
pub const PAINT: KeyCode = Space;
pub const LINE: KeyCode = KeyL;
pub const RECTANGLE: KeyCode = KeyR;
pub const FILL: KeyCode = KeyF;
pub const ERASER: KeyCode = KeyE;
pub const NEXT_BRUSH: KeyCode = KeyB;
pub const NEXT_MIRROR: KeyCode = KeyM;

// Its commands.
pub const PLAY_TEST: KeyCode = KeyT;
pub const BOT_TEST: KeyCode = KeyG;
pub const SAVE: KeyCode = KeyS;
pub const EXPORT_PICTURE: KeyCode = KeyX;
pub const DETAILS: KeyCode = KeyD;
pub const WAVES: KeyCode = KeyW;
pub const UNDO: KeyCode = KeyZ;
pub const NEW_MAP: KeyCode = KeyN;
pub const OPEN_MAP: KeyCode = KeyO;
pub const HELP: KeyCode = KeyH;
pub const LEAVE: KeyCode = KeyQ;
