//! The editor's toolbar. It lies over the map, at whichever end is not being worked on.

use super::icons;
use super::overlay::berths;
use super::painting::Painter;
use crate::cabinet::input::editing::{
    BRUSH_KEY, Choice, EditorAction, INKS, Ink, MIRROR_KEY, Slot, TOOLS, Tool,
};
use crate::cabinet::screens::prelude::*;
use crate::map::Map;
use crate::rules::CELL_PX;
use crate::store::KeyCode;

const HEIGHT: i32 = 84;
const HINT_BAR_HEIGHT: i32 = 24;
const SLOT_PITCH_PX: i32 = 25;
const GROUP_GAP_PX: i32 = 6;

#[derive(Default)]
pub struct Toolbar {
    is_at_bottom: bool,
    /// Where the pointer is, unless keys have been used since it moved.
    pointer: Option<(i32, i32)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Ink(Ink),
    Tool(Tool),
    Brush,
    Mirror,
    Flip,
}

impl Item {
    fn is_chosen(self, painter: &Painter) -> bool {
        self == Self::Ink(painter.ink) || self == Self::Tool(painter.tool)
    }

    /// The inks, the tools and the rest stand a little apart.
    fn groups_before(self) -> i32 {
        match self {
            Self::Ink(_) => 0,
            Self::Tool(_) => 1,
            Self::Brush | Self::Mirror | Self::Flip => 2,
        }
    }

    fn action(self) -> Action {
        let choice = match self {
            Self::Ink(ink) => Choice::Ink(ink),
            Self::Tool(tool) => Choice::Tool(tool),
            Self::Brush => Choice::NextBrush,
            Self::Mirror => Choice::NextMirror,
            Self::Flip => return Action::Alternate,
        };
        Action::Editor(EditorAction::Choose(choice))
    }
}

fn slots() -> impl Iterator<Item = Slot<Item>> {
    let inks = INKS.map(|Slot { holds, key, name }| Slot { holds: Item::Ink(holds), key, name });
    let tools = TOOLS.map(|Slot { holds, key, name }| Slot { holds: Item::Tool(holds), key, name });
    inks.into_iter().chain(tools).chain([
        Slot { holds: Item::Brush, key: BRUSH_KEY, name: Text::GuideBrush },
        Slot { holds: Item::Mirror, key: MIRROR_KEY, name: Text::GuideMirror },
        Slot { holds: Item::Flip, key: KeyCode::Tab, name: Text::GuideToolbar },
    ])
}

impl Toolbar {
    pub fn area(&self) -> Rect {
        let y = if self.is_at_bottom { FRAME.h - HEIGHT } else { 0 };
        Rect::new(0, y, FRAME.w, HEIGHT)
    }

    pub fn status_line(&self) -> Rect {
        self.area().part(6, 41, FRAME.w - 12, 18)
    }

    pub fn hint_bar(&self) -> Rect {
        self.area().part(0, HEIGHT - HINT_BAR_HEIGHT, FRAME.w, HINT_BAR_HEIGHT)
    }

    /// The y that is `distance` out from its edge, over the map.
    fn y_beside(&self, distance: i32) -> i32 {
        if self.is_at_bottom { self.area().y - distance } else { self.area().bottom() + distance }
    }

    pub fn flip(&mut self) {
        self.is_at_bottom = !self.is_at_bottom;
    }

    pub fn dodge(&mut self, rect: Rect) {
        if self.area().overlaps(rect) {
            self.flip();
        }
    }

    fn placed_slots(&self) -> impl Iterator<Item = (Slot<Item>, Rect)> {
        (0..).zip(slots()).map(|(index, slot)| {
            let x = 4 + SLOT_PITCH_PX * index + GROUP_GAP_PX * slot.holds.groups_before();
            (slot, self.area().part(x, 3, SLOT_PITCH_PX - 1, 36))
        })
    }

    fn slot_at(&self, at: (i32, i32)) -> Option<Slot<Item>> {
        let (slot, _) = self.placed_slots().find(|(_, rect)| rect.contains(at))?;
        Some(slot)
    }

    pub fn action_at(&self, at: (i32, i32)) -> Option<Action> {
        Some(self.slot_at(at)?.holds.action())
    }

    pub fn follow(&mut self, action: Action) {
        self.pointer = match action {
            Action::Browse(Browse::Hover(at) | Browse::Click(at, _)) => Some(at),
            _ => None,
        };
    }

    pub fn name_under_pointer(&self) -> Option<Text> {
        Some(self.slot_at(self.pointer?)?.name)
    }

    pub fn draw(&self, canvas: &mut Canvas, painter: &Painter, map: &Map, context: &Context) {
        canvas.rect(Rect { h: HEIGHT - HINT_BAR_HEIGHT, ..self.area() }, palette::INK.faded(225));
        self.draw_berth_tabs(canvas, map);
        for (slot, rect) in self.placed_slots() {
            let is_chosen = slot.holds.is_chosen(painter);
            canvas.rounded_rect(rect, 3, self.slot_color(rect, is_chosen));
            self.draw_icon(canvas, slot.holds, rect.part(2, 2, 20, 20), painter, map, context);
            let key = context.controls.keyboard.shortcut_label(slot.key);
            let color = if is_chosen { palette::INK } else { palette::PAPER };
            let style = Style::new(Font::Small, color).centered();
            canvas.label(&key, rect.part(0, 23, rect.w, 12), style);
        }
    }

    /// A tab on its edge shows where it covers an entry or a start.
    fn draw_berth_tabs(&self, canvas: &mut Canvas, map: &Map) {
        let arrow = if self.is_at_bottom { "▼" } else { "▲" };
        for berth in berths(map).filter(|berth| berth.rect.overlaps(self.area())) {
            let tab = Rect::around((berth.rect.center().0, self.y_beside(6)), 24, 12);
            canvas.rect(tab, palette::INK.faded(235));
            canvas.label(arrow, tab, Style::new(Font::Body, berth.color).centered());
        }
    }

    fn slot_color(&self, rect: Rect, is_chosen: bool) -> Color {
        if is_chosen {
            palette::GOLD
        } else if self.pointer.is_some_and(|at| rect.contains(at)) {
            widgets::RIM.lighter(40)
        } else {
            widgets::RIM.darker(50)
        }
    }

    fn draw_icon(
        &self,
        canvas: &mut Canvas,
        item: Item,
        icon: Rect,
        painter: &Painter,
        map: &Map,
        context: &Context,
    ) {
        canvas.rect(icon, widgets::PLATE);
        match item {
            Item::Ink(ink) => icons::draw_ink(canvas, &context.sprites, ink, icon, map),
            Item::Tool(tool) => icons::draw_tool(canvas, tool, icon),
            Item::Brush => canvas.label(&Line::of(painter.brush * CELL_PX), icon, BODY.centered()),
            Item::Mirror => icons::draw_mirror(canvas, painter.mirror, icon),
            Item::Flip => {
                let arrow = if self.is_at_bottom { "↑" } else { "↓" };
                canvas.label(arrow, icon, BODY.centered());
            }
        }
    }

    /// A line of its own beside the toolbar, so that no warning hides it.
    pub fn draw_report(&self, canvas: &mut Canvas, report: &str) {
        let ribbon = widgets::ribbon_rect(report, self.y_beside(28), 26);
        widgets::panel(canvas, ribbon);
        canvas.label(report, ribbon, Style::new(Font::Body, palette::FROST).centered());
    }
}
