//! The cursor, the tools and what they paint.

use crate::cabinet::input::Typing;
use crate::cabinet::input::editing::{Choice, INKS, Ink, Slot, TOOLS, Tool};
use crate::cabinet::screens::prelude::*;
use crate::map::{Cell, Device, Draft, Map, Marker, Mirror, Prop, PropKind, Road, Shape};
use crate::rules::{CELL_PX, CELLS, DeviceKind, FixtureKind, Role, Special, TankKind, Terrain};
use crate::view::{FIELD, Strings};

/// In cells.
const BRUSHES: [i32; 3] = [1, 2, 4];
const FIRST_BRUSH: i32 = 2;
const FIRST_CURSOR: Cell = (24, 24);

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

#[derive(Clone, Copy)]
enum Lays {
    Terrain(Terrain),
    Road,
}

struct Stroke {
    from: Cell,
    lays: Lays,
    /// None is freehand.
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
    prop: PropKind,
    thing: Marker,
    guard: TankKind,
    pub device: Device,
    cursor: Cell,
    stroke: Option<Stroke>,
}

impl Default for Painter {
    fn default() -> Self {
        Self {
            ink: Ink::Terrain(Terrain::Brick),
            tool: Tool::Pencil,
            brush: FIRST_BRUSH,
            mirror: Mirror::Off,
            prop: PropKind::Windmill,
            thing: Marker::Barrel,
            guard: TankKind::Grunt,
            device: Device::new(DeviceKind::Switch, [0, 0]),
            cursor: FIRST_CURSOR,
            stroke: None,
        }
    }
}

fn name_in<T: PartialEq>(slots: &[Slot<T>], held: T) -> Text {
    slots.iter().find(|slot| slot.holds == held).unwrap_or(&slots[0]).name
}

fn name_of(device: Device, strings: &Strings) -> Line {
    let mut name = Line::of(&strings.device(device.kind).name);
    for (text, number) in [(Text::LinkNumber, device.link), (Text::PhaseNumber, device.phase)] {
        if number > 0 {
            name = Line::of(format_args!("{name}, {}", strings.fill(text, &[&number])));
        }
    }
    name
}

fn cell_at((x, y): (i32, i32)) -> Cell {
    (x.div_euclid(CELL_PX), y.div_euclid(CELL_PX))
}

fn finish_placing(is_placed: bool, draft: &mut Draft, context: &mut Context) {
    if is_placed {
        context.sound(Effect::Accept);
    } else {
        context.complain(Text::CannotPlace, &[]);
    }
    draft.finish_stroke();
}

impl Stroke {
    /// Lines and rectangles made with keys take two presses; all else lasts while it is held.
    fn awaits_second_press(&self) -> bool {
        self.shape.is_some() && self.held == Held::Key
    }

    fn is_held(&self, context: &Context) -> bool {
        const PAINTING_ACTIONS: [Action; 3] =
            [Action::Confirm, Action::Type(Typing::EraseBehind), Action::Type(Typing::EraseAhead)];
        let is_down = |action| context.held_ticks(action, Scheme::EditorMap).is_some();
        match self.held {
            Held::Pointer => context.controls.pointer_held.is_some(),
            Held::Key => PAINTING_ACTIONS.into_iter().any(is_down),
        }
    }
}

impl Painter {
    /// The cursor, on the brush's grid.
    fn corner(&self) -> Cell {
        let (x, y) = self.cursor;
        (x - x % self.brush, y - y % self.brush)
    }

    fn corner_px(&self) -> (i32, i32) {
        let (x, y) = self.corner();
        (x * CELL_PX, y * CELL_PX)
    }

    fn uses_ink(&self) -> bool {
        match self.tool {
            Tool::Pencil | Tool::Shape(_) => true,
            Tool::Eraser | Tool::Pick => false,
        }
    }

    pub fn marker_of(&self, ink: Ink) -> Option<Marker> {
        match ink {
            Ink::Marker(marker) => Some(marker),
            Ink::Thing => Some(self.thing),
            Ink::Guard => Some(Marker::Guard(self.guard)),
            Ink::Device => Some(Marker::Device(self.device.tidied())),
            Ink::Terrain(_) | Ink::Road | Ink::Prop => None,
        }
    }

    /// The one that a press would place.
    pub fn marker(&self) -> Option<Marker> {
        self.marker_of(self.ink).filter(|_| self.uses_ink())
    }

    /// The one that a press would place.
    pub fn prop(&self) -> Option<Prop> {
        let is_held = self.ink == Ink::Prop && self.uses_ink();
        is_held.then(|| Prop::at_cell(self.prop, self.corner()))
    }

    pub fn cursor_rect(&self, map: &Map) -> Rect {
        if let Some(Prop { kind, at: [x, y] }) = self.prop() {
            let (width, height) = kind.size_px();
            return Rect::new(x.into(), y.into(), width, height);
        }
        let marker_px = self.marker().and_then(|marker| map.marker_px(marker));
        let is_road = self.ink == Ink::Road && self.uses_ink();
        let brush_px = if is_road { Road::WIDTH_PX } else { self.brush * CELL_PX };
        let size = marker_px.unwrap_or(brush_px);
        let (x, y) = self.corner_px();
        Rect::new(x, y, size, size).kept_inside(FIELD)
    }

    pub fn is_drawing(&self) -> bool {
        self.stroke.as_ref().is_some_and(|stroke| stroke.has_moved)
    }

    fn ink_name(&self, map: &Map, strings: &Strings) -> Line {
        let text = match (self.marker(), map.goal_kind()) {
            (Some(Marker::Crate(special)), _) => {
                return strings.fill(Text::CrateOf, &[&strings.special(special).name]);
            }
            (Some(Marker::Start(index)), _) => return strings.fill(Text::StartOf, &[&(index + 1)]),
            (Some(Marker::Device(device)), _) => return name_of(device, strings),
            (Some(Marker::Guard(kind)), _) => return Line::of(&strings.enemy(kind).name),
            (Some(Marker::Goal), Some(FixtureKind::Flag)) => Text::Flag,
            (Some(Marker::Goal), Some(FixtureKind::Factory)) => Text::Factory,
            (Some(Marker::Goal), Some(FixtureKind::Convoy)) => Text::ConvoyStop,
            (Some(Marker::Goal), Some(FixtureKind::Exit)) => Text::Exit,
            _ => name_in(&INKS, self.ink),
        };
        strings.fill(text, &[])
    }

    pub fn describe(&self, map: &Map, strings: &Strings) -> Line {
        let ink = self.ink_name(map, strings);
        let tool = &strings[name_in(&TOOLS, self.tool)];
        let (x, y) = self.corner_px();
        if !self.uses_ink() {
            Line::of(format_args!("{tool} · {x}, {y}"))
        } else if !matches!(self.ink, Ink::Terrain(_)) {
            Line::of(format_args!("{ink} · {x}, {y}"))
        } else {
            Line::of(format_args!("{ink} · {tool} · {x}, {y}"))
        }
    }

    pub fn browse(&mut self, browse: Browse, draft: &mut Draft, context: &mut Context) {
        match browse {
            Browse::Hover(at) => self.move_to(cell_at(at), draft, context),
            Browse::Click(at, button) if FIELD.contains(at) => {
                self.move_to(cell_at(at), draft, context);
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
        if !self.uses_ink() {
            self.tool = Tool::Pencil;
        }
    }

    pub fn choose(&mut self, choice: Choice, draft: &mut Draft, context: &mut Context) {
        match choice {
            Choice::Ink(Ink::Prop) if self.prop().is_some() => {
                self.prop = cycle(PropKind::VARIANTS, self.prop, 1)
            }
            Choice::Ink(Ink::Thing) if self.ink == Ink::Thing && self.uses_ink() => {
                let crates = Special::VARIANTS.iter().copied().map(Marker::Crate);
                let things: Vec<Marker> = crates.chain([Marker::Barrel]).collect();
                self.thing = cycle(&things, self.thing, 1);
            }
            Choice::Ink(Ink::Guard) if self.ink == Ink::Guard && self.uses_ink() => {
                let all = TankKind::VARIANTS.iter().copied();
                let kinds: Vec<TankKind> =
                    all.filter(|kind| kind.role() == Role::Regular).collect();
                self.guard = cycle(&kinds, self.guard, 1);
            }
            Choice::Ink(Ink::Device) if self.ink == Ink::Device && self.uses_ink() => {
                let kind = cycle(DeviceKind::VARIANTS, self.device.kind, 1);
                self.device = Device { kind, size: Device::new(kind, [0, 0]).size, ..self.device };
            }
            // Each of the two keys for starts also has one of a party's other two.
            Choice::Ink(Ink::Marker(Marker::Start(index)))
                if self.marker() == Some(Marker::Start(index))
                    && draft.map().starts().len() > index + 2 =>
            {
                self.ink = Ink::Marker(Marker::Start(index + 2));
            }
            Choice::TurnDevice => self.device.dir = self.device.dir.clockwise(),
            Choice::NextLink => {
                let shown = self.device.tidied().link.max(self.device.link);
                self.device.link = (shown + 1) % (DeviceKind::MOST_LINKS + 1);
            }
            Choice::NextPhase => self.device.phase = (self.device.phase + 1) % (Device::PHASES + 1),
            Choice::Ink(ink) => self.take_ink(ink),
            Choice::NextInk => self.take_ink(self.ink_after(1)),
            Choice::Tool(tool) => self.tool = tool,
            Choice::NextTool => self.tool = cycle(&TOOLS.map(|slot| slot.holds), self.tool, 1),
            Choice::NextBrush => self.brush = cycle(&BRUSHES, self.brush, 1),
            Choice::NextMirror => self.mirror = cycle(Mirror::VARIANTS, self.mirror, 1),
        }
        self.finish_stroke(draft);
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

    pub fn press(&mut self, press: Press, held: Held, draft: &mut Draft, context: &mut Context) {
        let is_second_press = self.stroke.as_ref().is_some_and(Stroke::awaits_second_press);
        self.finish_stroke(draft);
        if is_second_press {
            context.sound(Effect::Paint);
        } else if self.tool == Tool::Pick {
            self.pick_from_map(draft, context);
        } else if press == Press::Erase || self.tool == Tool::Eraser {
            self.erase(held, draft, context);
        } else {
            match self.ink {
                Ink::Terrain(terrain) => {
                    self.begin_stroke(Lays::Terrain(terrain), held, draft, context)
                }
                Ink::Road => self.begin_stroke(Lays::Road, held, draft, context),
                Ink::Prop => self.place_prop(draft, context),
                Ink::Marker(_) | Ink::Thing | Ink::Guard | Ink::Device => {
                    let is_placed = self
                        .marker()
                        .is_some_and(|marker| draft.map_mut().place(marker, self.corner()));
                    finish_placing(is_placed, draft, context);
                }
            }
        }
    }

    /// Roads and props go only while theirs is the ink.
    fn erase(&mut self, held: Held, draft: &mut Draft, context: &mut Context) {
        match self.ink {
            Ink::Road if self.uses_ink() => draft.map_mut().remove_roads_at(self.cursor),
            Ink::Prop if self.uses_ink() => _ = draft.map_mut().remove_prop_at(self.cursor),
            Ink::Road
            | Ink::Prop
            | Ink::Terrain(_)
            | Ink::Marker(_)
            | Ink::Thing
            | Ink::Guard
            | Ink::Device => {
                self.begin_stroke(Lays::Terrain(Terrain::Empty), held, draft, context);
                return;
            }
        }
        context.sound(Effect::Paint);
        draft.finish_stroke();
    }

    /// On another, it removes that one instead.
    fn place_prop(&self, draft: &mut Draft, context: &mut Context) {
        let map = draft.map_mut();
        let is_done = map.remove_prop_at(self.cursor)
            || map.add_prop(Prop::at_cell(self.prop, self.corner()));
        finish_placing(is_done, draft, context);
    }

    fn pick_from_map(&mut self, draft: &mut Draft, context: &mut Context) {
        let choice = match draft.map().grid.get(self.cursor) {
            Terrain::Empty => Choice::Tool(Tool::Eraser),
            terrain => Choice::Ink(Ink::Terrain(terrain)),
        };
        self.choose(choice, draft, context);
    }

    fn begin_stroke(&mut self, lays: Lays, held: Held, draft: &mut Draft, context: &mut Context) {
        let shape = match self.tool {
            _ if matches!(lays, Lays::Road) => Some(Shape::Rectangle),
            Tool::Shape(shape) => Some(shape),
            Tool::Pencil | Tool::Eraser | Tool::Pick => None,
        };
        self.stroke = Some(Stroke { from: self.corner(), lays, shape, held, has_moved: false });
        self.paint(draft, context);
        if shape == Some(Shape::Fill) {
            self.finish_stroke(draft);
        }
    }

    /// A freehand stroke grows by a line from where it was. A shape is painted afresh.
    fn paint(&mut self, draft: &mut Draft, context: &mut Context) {
        let corner = self.corner();
        let Some(stroke) = &mut self.stroke else { return };
        let from = stroke.from;
        match stroke.shape {
            None => stroke.from = corner,
            Some(_) => draft.revert_stroke(),
        }
        let Lays::Terrain(terrain) = stroke.lays else {
            if draft.map_mut().add_road(from, corner) {
                context.sound(Effect::Paint);
            } else {
                context.complain(Text::CannotPlace, &[]);
            }
            return;
        };
        let shape = stroke.shape.unwrap_or(Shape::Line);
        let to = if shape == Shape::Fill { self.cursor } else { corner };
        let cells = self.mirror.shape(shape, &draft.map().grid, from, to, self.brush);
        draft.map_mut().grid.paint(&cells, terrain);
        context.sound(Effect::Paint);
    }

    pub fn finish_stroke(&mut self, draft: &mut Draft) {
        if self.stroke.take().is_some() {
            draft.finish_stroke();
        }
    }

    /// Takes back the stroke in progress, and says whether there was one.
    pub fn cancel_stroke(&mut self, draft: &mut Draft) -> bool {
        draft.revert_stroke();
        self.stroke.take().is_some()
    }

    pub fn tick(&mut self, draft: &mut Draft, context: &Context) {
        if let Some(stroke) = &self.stroke
            && !stroke.awaits_second_press()
            && !stroke.is_held(context)
        {
            self.finish_stroke(draft);
        }
    }
}
