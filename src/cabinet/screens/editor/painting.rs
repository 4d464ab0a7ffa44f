//! The cursor, the tools and what they paint.

use super::document::Document;
use crate::cabinet::input::Typing;
use crate::cabinet::input::editing::{Choice, INKS, Ink, Slot, TOOLS, Tool};
use crate::cabinet::screens::prelude::*;
use crate::map::{Cell, Draft, Map, Marker, Mirror, Shape};
use crate::rules::{CELL_PX, CELLS, Spot, Terrain};
use crate::sim::{Area, Player};
use crate::view::art::pulse;
use crate::view::player_name;
use crate::view::{FIELD, Strings, View, rect_of};

/// In cells.
const BRUSHES: [i32; 3] = [1, 2, 4];

#[derive(Clone, Copy, PartialEq)]
pub enum Press {
    Paint,
    Erase,
}

/// What a stroke was begun with.
#[derive(Clone, Copy, PartialEq)]
pub enum Held {
    Key,
    Pointer,
}

struct Stroke {
    from: Cell,
    terrain: Terrain,
    shape: Option<Shape>,
    held: Held,
    has_moved: bool,
}

pub struct Painter {
    pub ink: Ink,
    pub tool: Tool,
    /// In cells.
    pub brush: i32,
    pub mirror: Mirror,
    cursor: Cell,
    stroke: Option<Stroke>,
    view: View,
}

impl Default for Painter {
    fn default() -> Self {
        Self {
            ink: Ink::Terrain(Terrain::Brick),
            tool: Tool::Pencil,
            brush: 2,
            mirror: Mirror::Off,
            cursor: (24, 24),
            stroke: None,
            view: View::default(),
        }
    }
}

fn name_in<T: PartialEq>(slots: &[Slot<T>], held: T) -> Text {
    slots.iter().find(|slot| slot.holds == held).unwrap_or(&slots[0]).name
}

pub fn square(spot: Spot, size_px: i32) -> Rect {
    rect_of(Area::square(spot, size_px))
}

/// Where tanks enter, each with its label and colour.
pub fn berths(map: &Map) -> impl Iterator<Item = (Rect, &'static str, Color)> {
    let berth = |spot| square(spot, map.rules().berth_px);
    let entries = map.spawns().iter().map(move |&spot| (berth(spot), "▼", palette::FLAME));
    entries.chain(Player::ALL.into_iter().zip(map.starts()).map(move |(player, spot)| {
        (berth(spot), player_name(player), palette::player(player).lighter(150))
    }))
}

impl Painter {
    /// The cursor, on the brush's grid.
    fn corner(&self) -> Cell {
        (self.cursor.0 - self.cursor.0 % self.brush, self.cursor.1 - self.cursor.1 % self.brush)
    }

    fn marker(&self) -> Option<Marker> {
        match (self.ink, self.tool) {
            (Ink::Terrain(_), _) | (_, Tool::Eraser | Tool::Pick) => None,
            (Ink::Marker(marker), _) => Some(marker),
        }
    }

    pub fn cursor_rect(&self, map: &Map) -> Rect {
        let size =
            self.marker().and_then(|marker| map.marker_px(marker)).unwrap_or(self.brush * CELL_PX);
        Rect::new(self.corner().0 * CELL_PX, self.corner().1 * CELL_PX, size, size)
            .kept_inside(FIELD)
    }

    pub fn is_drawing(&self) -> bool {
        self.stroke.as_ref().is_some_and(|stroke| stroke.has_moved)
    }

    pub fn describe(&self, strings: &Strings) -> Line {
        let (ink, tool) =
            (&strings[name_in(&INKS, self.ink)], &strings[name_in(&TOOLS, self.tool)]);
        let (x, y) = (self.corner().0 * CELL_PX, self.corner().1 * CELL_PX);
        match (self.marker(), self.tool) {
            (Some(_), _) => Line::of(format_args!("{ink} · {x}, {y}")),
            (None, Tool::Eraser | Tool::Pick) => Line::of(format_args!("{tool} · {x}, {y}")),
            (None, _) => Line::of(format_args!("{ink} · {tool} · {x}, {y}")),
        }
    }

    pub fn browse(&mut self, browse: Browse, draft: &mut Draft, context: &mut Context) {
        match browse {
            Browse::Hover((x, y)) => {
                self.move_to((x.div_euclid(CELL_PX), y.div_euclid(CELL_PX)), draft, context)
            }
            Browse::Click((x, y), button) if FIELD.contains((x, y)) => {
                self.move_to((x / CELL_PX, y / CELL_PX), draft, context);
                let press = match button {
                    PointerButton::Primary => Press::Paint,
                    PointerButton::Secondary => Press::Erase,
                };
                self.press(press, Held::Pointer, draft, context);
            }
            Browse::Step(dir) => {
                let (x, y) = self.corner();
                let (dx, dy) = dir.step();
                self.move_to((x + dx * self.brush, y + dy * self.brush), draft, context);
            }
            Browse::Scroll(steps) => {
                self.choose(Choice::Ink(self.ink_after(steps.signum())), draft, context)
            }
            Browse::Click(..) | Browse::Page(_) | Browse::First | Browse::Last => {}
        }
    }

    fn ink_after(&self, steps: i32) -> Ink {
        cycle(&INKS.map(|slot| slot.holds), self.ink, steps)
    }

    fn take_ink(&mut self, ink: Ink) {
        self.ink = ink;
        if matches!(self.tool, Tool::Eraser | Tool::Pick) {
            self.tool = Tool::Pencil;
        }
    }

    pub fn choose(&mut self, choice: Choice, draft: &mut Draft, context: &mut Context) {
        match choice {
            Choice::Ink(ink) => self.take_ink(ink),
            Choice::NextInk => self.take_ink(self.ink_after(1)),
            Choice::Tool(tool) => self.tool = tool,
            Choice::NextTool => self.tool = cycle(&TOOLS.map(|slot| slot.holds), self.tool, 1),
            Choice::NextBrush => self.brush = cycle(&BRUSHES, self.brush, 1),
            Choice::NextMirror => self.mirror = cycle(Mirror::VARIANTS, self.mirror, 1),
        }
        self.lift(draft);
        context.sound(Effect::Move);
    }

    fn move_to(&mut self, (x, y): Cell, draft: &mut Draft, context: &mut Context) {
        let before = self.corner();
        self.cursor = (x.clamp(0, CELLS - 1), y.clamp(0, CELLS - 1));
        if self.corner() != before
            && let Some(stroke) = &mut self.stroke
        {
            stroke.has_moved = true;
            self.paint(draft, context);
        }
    }

    /// Lines and rectangles made with keys take two presses; all else lasts while it is held.
    pub fn press(&mut self, press: Press, held: Held, draft: &mut Draft, context: &mut Context) {
        let is_second_press = self
            .stroke
            .as_ref()
            .is_some_and(|stroke| stroke.shape.is_some() && stroke.held == Held::Key);
        self.lift(draft);
        let (tool, ink) = (self.tool, self.ink);
        let terrain = match (tool, ink) {
            _ if is_second_press => return context.sound(Effect::Paint),
            (Tool::Pick, _) => {
                let choice = match draft.map().grid.get(self.cursor) {
                    Terrain::Empty => Choice::Tool(Tool::Eraser),
                    terrain => Choice::Ink(Ink::Terrain(terrain)),
                };
                return self.choose(choice, draft, context);
            }
            _ if press == Press::Erase || tool == Tool::Eraser => Terrain::Empty,
            (_, Ink::Terrain(terrain)) => terrain,
            (_, Ink::Marker(marker)) => {
                match draft.map_mut().place(marker, self.corner()) {
                    true => context.sound(Effect::Accept),
                    false => context.complain(Text::CannotPlace, &[]),
                }
                return draft.finish_stroke();
            }
        };
        let shape = if let Tool::Shape(shape) = tool { Some(shape) } else { None };
        self.stroke = Some(Stroke { from: self.corner(), terrain, shape, held, has_moved: false });
        self.paint(draft, context);
        if shape == Some(Shape::Fill) {
            self.lift(draft);
        }
    }

    fn paint(&mut self, draft: &mut Draft, context: &mut Context) {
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
        context.sound(Effect::Paint);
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

    pub fn tick(&mut self, draft: &mut Draft, context: &Context) {
        self.view.idle();
        let is_held = |action| context.held_ticks(action, Scheme::EditorMap).is_some();
        let painting_actions =
            [Action::Confirm, Action::Type(Typing::EraseBehind), Action::Type(Typing::EraseAhead)];
        let is_over = self.stroke.as_ref().is_some_and(|stroke| match stroke.held {
            Held::Pointer => context.controls.pointer_held.is_none(),
            Held::Key => stroke.shape.is_none() && !painting_actions.into_iter().any(is_held),
        });
        if is_over {
            self.lift(draft);
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, document: &Document, context: &Context) {
        let (map, beat) = (document.map(), pulse(self.view.clock(), 50));
        self.view.draw(canvas, document.scene(), context.look());
        for along in (40..FIELD.w).step_by(40) {
            (40..FIELD.h).step_by(40).for_each(|down| {
                canvas.rect(Rect::around((along, down), 2, 2), palette::PAPER.faded(70))
            });
        }
        let axes = [Rect::new(259, 0, 2, FIELD.h), Rect::new(0, 259, FIELD.w, 2)];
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
            document.problems().iter().filter_map(|problem| Some((problem, problem.place?)))
        {
            let color = if problem.fault.is_warning() { palette::GOLD } else { palette::DANGER };
            let rect = square(spot, size_px).kept_inside(FIELD);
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
