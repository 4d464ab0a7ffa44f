//! The cursor, the tools and what they paint.

use super::desk::Desk;
use crate::cabinet::controls::arrow_dir;
use crate::cabinet::screens::prelude::*;
use crate::cabinet::widgets::monitor::player_name;
use crate::map::{Cell, Draft, Map, Marker, Mirror, Shape};
use crate::rules::{CELL_PX, CELLS, PowerUp, Spot, Terrain};
use crate::sim::{Area, Player};
use crate::view::art::pulse;
use crate::view::{Strings, View, rect_of};

#[derive(Clone, Copy, PartialEq)]
pub enum Ink {
    Terrain(Terrain),
    Marker(Marker),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Pencil,
    Shape(Shape),
    Eraser,
    Pick,
}

pub const INKS: [(Ink, KeyCode, Text); 11] = [
    (Ink::Terrain(Terrain::Brick), KeyCode::Digit1, Text::Brick),
    (Ink::Terrain(Terrain::Steel), KeyCode::Digit2, Text::Steel),
    (Ink::Terrain(Terrain::Water), KeyCode::Digit3, Text::Water),
    (Ink::Terrain(Terrain::Bush), KeyCode::Digit4, Text::Bush),
    (Ink::Terrain(Terrain::Ice), KeyCode::Digit5, Text::Ice),
    (Ink::Marker(Marker::Flag), KeyCode::Digit6, Text::Flag),
    (Ink::Marker(Marker::Start(0)), KeyCode::Digit7, Text::StartOne),
    (Ink::Marker(Marker::Start(1)), KeyCode::Digit8, Text::StartTwo),
    (Ink::Marker(Marker::Entry), KeyCode::Digit9, Text::EnemyEntry),
    (Ink::Marker(Marker::Pickup(PowerUp::Grow)), KeyCode::Digit0, Text::GrowPickup),
    (Ink::Marker(Marker::Pickup(PowerUp::Shrink)), KeyCode::Minus, Text::ShrinkPickup),
];

pub const TOOLS: [(Tool, KeyCode, Text); 6] = [
    (Tool::Pencil, KeyCode::KeyP, Text::Pencil),
    (Tool::Shape(Shape::Line), KeyCode::KeyL, Text::Line),
    (Tool::Shape(Shape::Rectangle), KeyCode::KeyR, Text::Rectangle),
    (Tool::Shape(Shape::Fill), KeyCode::KeyF, Text::Fill),
    (Tool::Eraser, KeyCode::KeyE, Text::Eraser),
    (Tool::Pick, KeyCode::KeyI, Text::Pick),
];

struct Stroke {
    from: Cell,
    terrain: Terrain,
    shape: Option<Shape>,
    by_pointer: bool,
    has_moved: bool,
}

pub struct Easel {
    pub ink: usize,
    pub tool: usize,
    /// In cells.
    pub brush: i32,
    pub mirror: Mirror,
    cursor: Cell,
    stroke: Option<Stroke>,
    view: View,
}

impl Default for Easel {
    fn default() -> Self {
        Self {
            ink: 0,
            tool: 0,
            brush: 2,
            mirror: Mirror::Off,
            cursor: (24, 24),
            stroke: None,
            view: View::default(),
        }
    }
}

pub fn square(spot: Spot, size_px: i32) -> Rect {
    rect_of(Area::square(spot, size_px))
}

/// Where tanks enter, each with its label and colour.
pub fn berths(map: &Map) -> impl Iterator<Item = (Rect, &'static str, Color)> {
    let berth = |spot| square(spot, map.rules().berth_px);
    let entries = map.spawns().iter().map(move |&spot| (berth(spot), "▼", palette::FLAME));
    entries.chain(Player::BOTH.into_iter().zip(map.starts()).map(move |(player, spot)| {
        (berth(spot), player_name(player), palette::player(player).lighter(150))
    }))
}

impl Easel {
    /// The cursor, on the brush's grid.
    fn corner(&self) -> Cell {
        (self.cursor.0 - self.cursor.0 % self.brush, self.cursor.1 - self.cursor.1 % self.brush)
    }

    fn marker(&self) -> Option<Marker> {
        match (INKS[self.ink].0, TOOLS[self.tool].0) {
            (Ink::Terrain(_), _) | (_, Tool::Eraser | Tool::Pick) => None,
            (Ink::Marker(marker), _) => Some(marker),
        }
    }

    pub fn cursor_rect(&self, map: &Map) -> Rect {
        let size =
            self.marker().and_then(|marker| map.marker_px(marker)).unwrap_or(self.brush * CELL_PX);
        Rect::new(self.corner().0 * CELL_PX, self.corner().1 * CELL_PX, size, size)
            .kept_inside(FRAME)
    }

    pub fn is_drawing(&self) -> bool {
        self.stroke.as_ref().is_some_and(|stroke| stroke.has_moved)
    }

    pub fn describe(&self, strings: &Strings) -> Line {
        let (ink, tool) = (&strings[INKS[self.ink].2], &strings[TOOLS[self.tool].2]);
        let (x, y) = (self.corner().0 * CELL_PX, self.corner().1 * CELL_PX);
        match (self.marker(), TOOLS[self.tool].0) {
            (Some(_), _) => Line::of(format_args!("{ink} · {x}, {y}")),
            (None, Tool::Eraser | Tool::Pick) => Line::of(format_args!("{tool} · {x}, {y}")),
            (None, _) => Line::of(format_args!("{ink} · {tool} · {x}, {y}")),
        }
    }

    pub fn handle(&mut self, signal: Signal, draft: &mut Draft, shell: &mut Shell) {
        match signal {
            Signal::Hover((x, y)) => {
                self.move_to((x.div_euclid(CELL_PX), y.div_euclid(CELL_PX)), draft, shell)
            }
            Signal::Click((x, y), button) if FRAME.contains((x, y)) => {
                self.move_to((x / CELL_PX, y / CELL_PX), draft, shell);
                self.press(button == PointerButton::Secondary, true, draft, shell);
            }
            Signal::Key(KeyCode::Space | KeyCode::Enter) => self.press(false, false, draft, shell),
            Signal::Key(KeyCode::Delete | KeyCode::Backspace) => {
                self.press(true, false, draft, shell)
            }
            Signal::Key(key) if let Some(dir) = arrow_dir(key) => {
                let ((x, y), (dx, dy)) = (self.corner(), dir.step());
                self.move_to((x + dx * self.brush, y + dy * self.brush), draft, shell);
            }
            Signal::Key(key) => self.choose(key, draft, shell),
            Signal::Scroll(steps) => self.choose(
                INKS[(self.ink as i32 + steps.signum()).rem_euclid(INKS.len() as i32) as usize].1,
                draft,
                shell,
            ),
            _ => {}
        }
    }

    fn choose(&mut self, key: KeyCode, draft: &mut Draft, shell: &mut Shell) {
        let next_ink = (key == KeyCode::BracketRight).then_some((self.ink + 1) % INKS.len());
        let next_tool = (key == KeyCode::BracketLeft).then_some((self.tool + 1) % TOOLS.len());
        if let Some(ink) = INKS.iter().position(|entry| entry.1 == key).or(next_ink) {
            self.ink = ink;
            self.tool =
                if matches!(TOOLS[self.tool].0, Tool::Eraser | Tool::Pick) { 0 } else { self.tool };
        } else if let Some(tool) = TOOLS.iter().position(|entry| entry.1 == key).or(next_tool) {
            self.tool = tool;
        } else if key == KeyCode::KeyB {
            self.brush = cycle(&[1, 2, 4], self.brush, 1);
        } else if key == KeyCode::KeyM {
            self.mirror = cycle(Mirror::VARIANTS, self.mirror, 1);
        } else {
            return;
        }
        self.lift(draft);
        shell.sound(Effect::Move);
    }

    fn move_to(&mut self, (x, y): Cell, draft: &mut Draft, shell: &mut Shell) {
        let before = self.corner();
        self.cursor = (x.clamp(0, CELLS - 1), y.clamp(0, CELLS - 1));
        if self.corner() != before
            && let Some(stroke) = &mut self.stroke
        {
            stroke.has_moved = true;
            self.paint(draft, shell);
        }
    }

    /// Lines and rectangles made with keys take two presses; all else lasts while it is held.
    fn press(&mut self, erases: bool, by_pointer: bool, draft: &mut Draft, shell: &mut Shell) {
        let is_second_press =
            self.stroke.as_ref().is_some_and(|stroke| stroke.shape.is_some() && !stroke.by_pointer);
        self.lift(draft);
        let (tool, ink) = (TOOLS[self.tool].0, INKS[self.ink].0);
        let terrain = match (tool, ink) {
            _ if is_second_press => return shell.sound(Effect::Paint),
            (Tool::Pick, _) => {
                let under = Ink::Terrain(draft.map().grid.get(self.cursor));
                let key = INKS
                    .iter()
                    .find(|entry| entry.0 == under)
                    .map_or(KeyCode::KeyE, |entry| entry.1);
                return self.choose(key, draft, shell);
            }
            _ if erases || tool == Tool::Eraser => Terrain::Empty,
            (_, Ink::Terrain(terrain)) => terrain,
            (_, Ink::Marker(marker)) => {
                match draft.map_mut().place(marker, self.corner()) {
                    true => shell.sound(Effect::Accept),
                    false => shell.complain(Text::CannotPlace, &[]),
                }
                return draft.finish_stroke();
            }
        };
        let shape = if let Tool::Shape(shape) = tool { Some(shape) } else { None };
        self.stroke =
            Some(Stroke { from: self.corner(), terrain, shape, by_pointer, has_moved: false });
        self.paint(draft, shell);
        if shape == Some(Shape::Fill) {
            self.lift(draft);
        }
    }

    fn paint(&mut self, draft: &mut Draft, shell: &mut Shell) {
        let corner = self.corner();
        let Some(stroke) = &mut self.stroke else { return };
        let (from, to) = match stroke.shape {
            None => (std::mem::replace(&mut stroke.from, corner), corner),
            Some(shape) => {
                draft.revert_stroke();
                (stroke.from, if shape == Shape::Fill { self.cursor } else { corner })
            }
        };
        let cells = self.mirror.shape(
            stroke.shape.unwrap_or(Shape::Line),
            &draft.map().grid,
            from,
            to,
            self.brush,
        );
        draft.map_mut().grid.paint(&cells, stroke.terrain);
        shell.sound(Effect::Paint);
    }

    pub fn lift(&mut self, draft: &mut Draft) {
        if self.stroke.take().is_some() {
            draft.finish_stroke();
        }
    }

    /// Takes back the stroke in progress, if there is one.
    pub fn cancel(&mut self, draft: &mut Draft) -> bool {
        draft.revert_stroke();
        self.stroke.take().is_some()
    }

    pub fn tick(&mut self, draft: &mut Draft, shell: &Shell) {
        self.view.idle();
        let is_over = self.stroke.as_ref().is_some_and(|stroke| match stroke.by_pointer {
            true => shell.controls.pointer_held.is_none(),
            false => {
                let mut keys =
                    [KeyCode::Space, KeyCode::Enter, KeyCode::Delete, KeyCode::Backspace]
                        .into_iter();
                stroke.shape.is_none()
                    && !keys.any(|key| shell.controls.held_ticks(key, &[Button::South]).is_some())
            }
        });
        if is_over {
            self.lift(draft);
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, desk: &Desk, shell: &Shell) {
        let (map, beat) = (desk.map(), pulse(self.view.clock(), 50));
        self.view.draw(canvas, desk.scene(), shell.look());
        for along in (40..FRAME.w).step_by(40) {
            (40..FRAME.h).step_by(40).for_each(|down| {
                canvas.rect(Rect::around((along, down), 2, 2), palette::PAPER.faded(70))
            });
        }
        let axes = [Rect::new(259, 0, 2, FRAME.h), Rect::new(0, 259, FRAME.w, 2)];
        axes.into_iter()
            .take(self.mirror as usize)
            .for_each(|axis| canvas.rect(axis, palette::FROST.faded(110)));
        for (rect, label, color) in berths(map) {
            canvas.outline(rect, color);
            canvas.label(
                label,
                rect.inset(-4, 0),
                Style::new(Font::Body, color).centered().shadowed(),
            );
        }
        for (problem, (spot, size_px)) in
            desk.problems().iter().filter_map(|problem| Some((problem, problem.place?)))
        {
            let color = if problem.fault.is_warning() { palette::GOLD } else { palette::DANGER };
            let rect = square(spot, size_px).kept_inside(FRAME);
            canvas.rect(rect, color.faded(70 + beat / 3));
            canvas.outline(rect.inset(-1, -1), color);
            canvas.label("!", rect, Style { color: palette::PAPER, ..HEADING });
        }
        let cursor = self.cursor_rect(map);
        canvas.outline(cursor.inset(-2, -2), palette::INK);
        [1, 0]
            .into_iter()
            .for_each(|out| canvas.outline(cursor.inset(-out, -out), palette::GOLD.lighter(beat)));
    }
}
