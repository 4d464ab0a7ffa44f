//! What winit does not tell, or do, on X11.

use anyhow::Result;
use winit::keyboard::PhysicalKey;
use winit::platform::scancode::PhysicalKeyExtScancode;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, ScreenSaver};
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

use super::keys::place_of;
use crate::cabinet::Legend;
use crate::store::KeyCode;

/// X numbers its keys this much higher than the kernel does.
const KEYCODE_OFFSET: u8 = 8;
/// The keys of the main block end here.
const KEY_COUNT: u8 = 90;

pub struct X11 {
    connection: RustConnection,
    window: u32,
}

impl X11 {
    /// None on Wayland.
    pub fn of(window: &Window) -> Option<Self> {
        let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else {
            return None;
        };
        let window = handle.window.try_into().ok()?;
        let (connection, _) = RustConnection::connect(None).ok()?;
        Some(Self { connection, window })
    }

    /// winit knows only what it has asked for itself.
    pub fn is_fullscreen(&self) -> Result<bool> {
        const MOST_STATES: u32 = 32;
        let atom = |name: &str| -> Result<u32> {
            let only_if_exists = false;
            let reply = self.connection.intern_atom(only_if_exists, name.as_bytes())?.reply()?;
            Ok(reply.atom)
        };
        let fullscreen = atom("_NET_WM_STATE_FULLSCREEN")?;
        let state = atom("_NET_WM_STATE")?;
        let request =
            self.connection.get_property(false, self.window, state, AtomEnum::ATOM, 0, MOST_STATES);
        let reply = request?.reply()?;
        let Some(mut states) = reply.value32() else { return Ok(false) };
        Ok(states.any(|state| state == fullscreen))
    }

    /// Of the first layout. winit tells only of a key that is pressed.
    pub fn legends(&self) -> Result<Vec<(KeyCode, Legend)>> {
        let mapping = self.connection.get_keyboard_mapping(KEYCODE_OFFSET, KEY_COUNT)?.reply()?;
        let symbols_per_key = usize::from(mapping.keysyms_per_keycode).max(1);
        let mut legends = Vec::new();
        for (scancode, symbols) in (0..).zip(mapping.keysyms.chunks(symbols_per_key)) {
            let unshifted = Keysym::new(symbols[0]);
            if let Some(key) = place_of(PhysicalKey::from_scancode(scancode))
                && let Some(legend) = legend_of(unshifted)
            {
                legends.push((key, legend));
            }
        }
        Ok(legends)
    }

    /// As a key press would.
    pub fn put_off_screen_saver(&self) -> Result<()> {
        self.connection.force_screen_saver(ScreenSaver::RESET)?;
        self.connection.flush()?;
        Ok(())
    }
}

fn legend_of(symbol: Keysym) -> Option<Legend> {
    let character = match symbol {
        Keysym::Escape => return Some(Legend::Named(KeyCode::Escape)),
        Keysym::Caps_Lock => return Some(Legend::Named(KeyCode::CapsLock)),
        Keysym::BackSpace => return Some(Legend::Named(KeyCode::Backspace)),
        Keysym::dead_acute => '´',
        Keysym::dead_circumflex => '^',
        Keysym::dead_diaeresis => '¨',
        Keysym::dead_grave => '`',
        Keysym::dead_tilde => '~',
        _ => symbol.key_char().filter(|character| !character.is_control())?,
    };
    Some(Legend::Character(character))
}
