//! What the match screen says about the other machine.

use crate::cabinet::screens::prelude::*;
use crate::session::net::{NetError, OnlineMatch};
use crate::view::Strings;

const WIDE_PING: Rect = Rect::new(-196, 57, 60, 10);
const TALL_PING: Rect = Rect::new(56, -15, 60, 10);

pub fn describe(error: &NetError, strings: &Strings) -> Line {
    match error {
        NetError::NoAnswer => strings.fill(Text::NoAnswer, &[]),
        NetError::WrongCode => strings.fill(Text::WrongCode, &[]),
        NetError::OtherVersion { theirs } => {
            strings.fill(Text::OtherVersion, &[theirs, &env!("CARGO_PKG_VERSION")])
        }
        NetError::BadMap(error) => strings.fill(Text::BadMap, &[error]),
        NetError::PeerLeft => strings.fill(Text::PeerLeft, &[]),
        NetError::PeerLost => strings.fill(Text::PeerLost, &[]),
        NetError::Desync => strings.fill(Text::Desync, &[]),
    }
}

fn status_of(online: &OnlineMatch, shows_results: bool, strings: &Strings) -> Option<Line> {
    if let Some(failure) = online.failure() {
        return Some(describe(failure, strings));
    }
    let is_ready = |player| shows_results && online.present().is_ready(player);
    let text = if !online.is_running() {
        Text::Connecting
    } else if is_ready(online.player()) {
        Text::WaitingForPeer
    } else if online.remote_players().all(is_ready) {
        Text::PeerIsReady
    } else {
        return None;
    };
    Some(strings.fill(text, &[]))
}

pub fn draw_status(
    canvas: &mut Canvas,
    online: &OnlineMatch,
    shows_results: bool,
    context: &Context,
) {
    if let Some(status) = status_of(online, shows_results, context.strings()) {
        let ribbon = widgets::ribbon_rect(&status, 446, 28).intersection(FIELD.inset(5, 0));
        widgets::panel(canvas, ribbon);
        canvas.label(&status, ribbon.inset(6, 0), ACCENT.centered());
    }
    if online.failure().is_none()
        && let Some(ping) = online.ping_ms()
    {
        let area = if context.frame.is_wide() { WIDE_PING } else { TALL_PING };
        let style = Style::new(Font::Small, palette::PAPER).shadowed();
        canvas.label(&Line::of(format_args!("{ping} MS")), area, style);
    }
}
