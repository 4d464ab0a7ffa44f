//! Short messages that lie over whatever screen is up.

use std::collections::VecDeque;

use super::widgets;
use crate::gfx::{Canvas, Font, Rect};
use crate::view::art::palette::GOLD;
use crate::view::ui::{self, Tones};
use crate::view::{FIELD, Line};

const LONGEST_TICKS: u32 = 270;
/// Keys that were on their way before an answer could be read do not put it away.
const SHORTEST_TICKS: u32 = 60;
const WIDTH: i32 = 464;

#[derive(Default)]
pub struct Notices {
    /// The first is showing.
    lines: VecDeque<Line>,
    shown_ticks: u32,
    is_answer: bool,
}

impl Notices {
    /// News that nobody asked for waits its turn, and stays for its whole time.
    pub fn queue(&mut self, line: Line) {
        if !self.lines.contains(&line) {
            self.lines.push_back(line);
        }
    }

    /// The answer to what the player has just done shows at once.
    pub fn answer(&mut self, line: Line) {
        if self.is_answer {
            self.lines.pop_front();
        }
        self.lines.push_front(line);
        self.shown_ticks = 0;
        self.is_answer = true;
    }

    /// The player has gone on to something else.
    pub fn dismiss_answer(&mut self) {
        if self.is_answer && self.shown_ticks >= SHORTEST_TICKS {
            self.show_next();
        }
    }

    fn show_next(&mut self) {
        self.lines.pop_front();
        self.shown_ticks = 0;
        self.is_answer = false;
    }

    /// Says whether one is showing, or has just gone.
    pub fn tick(&mut self) -> bool {
        if self.lines.is_empty() {
            return false;
        }
        self.shown_ticks += 1;
        if self.shown_ticks == LONGEST_TICKS {
            self.show_next();
        }
        true
    }

    pub fn showing(&self) -> Option<&str> {
        self.lines.front().map(|line| &**line)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Some(text) = self.showing() else { return };
        let lines = Font::Body.wrap(text, WIDTH).count() as i32;
        let width = if lines == 1 { Font::Body.width(text) + 2 } else { WIDTH };
        let area = Rect::new(FIELD.w / 2 - width / 2, 92, width, lines * Canvas::LINE_PITCH);
        ui::panel(canvas, area.inset(-14, -10).moved(0, 1), Tones::MENU.rimmed(GOLD));
        canvas.paragraph(text, area, widgets::BODY.centered());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_goes_with_the_next_key_once_it_could_be_read_but_news_stays() {
        let mut notices = Notices::default();
        notices.queue(Line::of("news"));
        notices.answer(Line::of("answer"));
        let after_key = [1, SHORTEST_TICKS, SHORTEST_TICKS, LONGEST_TICKS].map(|ticks| {
            for _ in 0..ticks {
                notices.tick();
            }
            notices.dismiss_answer();
            notices.showing().unwrap_or_default().to_owned()
        });
        assert_eq!(after_key, ["answer", "news", "news", ""]);
    }
}
