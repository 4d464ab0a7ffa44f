//! The editor's toolbar. It lies over the map, at whichever end is not being worked on.

use super::painting::{Painter, berths};
use crate::cabinet::input::editing::{
    BRUSH_KEY, Choice, EditorAction, INKS, Ink, MIRROR_KEY, Slot, TOOLS, Tool,
};
use crate::cabinet::screens::prelude::*;
use crate::map::{Map, Marker, Shape};
use crate::sim::{Crew, Dir, Player};
use crate::store::KeyCode;
use crate::view::art::Sprites;
use crate::view::art::tank::Model;
use crate::view::art::{flag, tiles};

const HEIGHT: i32 = 84;
const PITCH: i32 = 25;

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
        Rect::new(0, if self.is_at_bottom { FRAME.h - HEIGHT } else { 0 }, FRAME.w, HEIGHT)
    }

    pub fn hint_bar(&self) -> Rect {
        self.area().part(0, HEIGHT - 24, FRAME.w, 24)
    }

    /// A line of its own beside the toolbar, so that no warning hides it.
    pub fn draw_report(&self, canvas: &mut Canvas, report: &str) {
        const DISTANCE: i32 = 28;
        let y = if self.is_at_bottom { self.area().y - DISTANCE } else { HEIGHT + DISTANCE };
        let ribbon = Rect::around((FRAME.w / 2, y), Font::Body.width(report) + 28, 26);
        widgets::panel(canvas, ribbon);
        canvas.label(report, ribbon, Style::new(Font::Body, palette::FROST).centered());
    }

    pub fn flip(&mut self) {
        self.is_at_bottom ^= true;
    }

    pub fn dodge(&mut self, cursor: Rect) {
        self.is_at_bottom ^= self.area().overlaps(cursor);
    }

    fn slot(&self, index: usize) -> Rect {
        let groups_before =
            [INKS.len(), INKS.len() + TOOLS.len()].iter().filter(|&&end| index >= end).count();
        self.area().part(4 + PITCH * index as i32 + 6 * groups_before as i32, 3, PITCH - 1, 36)
    }

    fn slot_at(&self, at: (i32, i32)) -> Option<Slot<Item>> {
        slots().enumerate().find(|&(index, _)| self.slot(index).contains(at)).map(|(_, slot)| slot)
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

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        painter: &Painter,
        map: &Map,
        (status, color): (Line, Color),
        context: &Context,
    ) {
        canvas.rect(Rect { h: HEIGHT - 24, ..self.area() }, palette::INK.faded(225));
        // A tab on its edge shows where it covers an entry or a start.
        for (berth, _, color) in berths(map).filter(|(berth, ..)| berth.overlaps(self.area())) {
            let (y, arrow) =
                if self.is_at_bottom { (self.area().y - 6, "▼") } else { (HEIGHT + 6, "▲") };
            let tab = Rect::around((berth.center().0, y), 24, 12);
            canvas.rect(tab, palette::INK.faded(235));
            canvas.label(arrow, tab, Style::new(Font::Body, color).centered());
        }
        for (index, Slot { holds, key, .. }) in slots().enumerate() {
            let slot = self.slot(index);
            let icon = slot.part(2, 2, 20, 20);
            let is_chosen = holds == Item::Ink(painter.ink) || holds == Item::Tool(painter.tool);
            let rim = match self.pointer {
                _ if is_chosen => palette::GOLD,
                Some(at) if slot.contains(at) => widgets::RIM.lighter(40),
                _ => widgets::RIM.darker(50),
            };
            canvas.rounded_rect(slot, 3, rim);
            canvas.rect(icon, widgets::PLATE);
            match holds {
                Item::Ink(ink) => draw_ink(canvas, &context.sprites, ink, icon, map),
                Item::Tool(tool) => draw_tool(canvas, tool, icon),
                Item::Brush => canvas.label(&Line::of(painter.brush * 10), icon, BODY.centered()),
                Item::Mirror => {
                    for (x, y) in [(3, 3), (12, 3), (3, 12), (12, 12)]
                        .into_iter()
                        .take(1 << painter.mirror as usize)
                    {
                        canvas.rect(icon.part(x, y, 5, 5), palette::FROST);
                    }
                }
                Item::Flip => {
                    canvas.label(if self.is_at_bottom { "↑" } else { "↓" }, icon, BODY.centered())
                }
            }
            let style =
                Style::new(Font::Small, if is_chosen { palette::INK } else { palette::PAPER });
            canvas.label(
                &context.controls.keyboard.shortcut_label(key),
                slot.part(0, 23, slot.w, 12),
                style.centered(),
            );
        }
        canvas.label(
            &status,
            self.area().part(6, 41, FRAME.w - 12, 18),
            Style::new(Font::Body, color),
        );
    }
}

fn draw_ink(canvas: &mut Canvas, sprites: &Sprites, ink: Ink, icon: Rect, map: &Map) {
    let marker = match ink {
        Ink::Terrain(terrain) => return tiles::of(map.theme()).draw_swatch(canvas, terrain, icon),
        Ink::Marker(marker) => marker,
    };
    match marker {
        Marker::Flag => flag::draw(canvas, icon, false, 0),
        Marker::Start(index) => sprites.tank(
            canvas,
            Model::new(Crew::Player(Player::ALL[index]), 18, Dir::Up),
            icon.moved(1, 1).corner(),
        ),
        Marker::Entry => {
            canvas.label("▼", icon, Style::new(Font::Heading, palette::FLAME).centered())
        }
        Marker::Pickup(kind) => sprites.badge(canvas, kind, icon.inset(2, 2), 255),
    }
    if map.marker_px(marker).is_none() {
        canvas.rect(icon, palette::INK.faded(190));
        canvas.label("×", icon, QUIET.centered());
    }
}

fn draw_tool(canvas: &mut Canvas, tool: Tool, icon: Rect) {
    let mut diagonal = |steps: std::ops::Range<i32>, width, color| {
        steps.for_each(|step| {
            canvas.rect(icon.part(3 + step, 17 - width - step, width, width), color)
        });
    };
    match tool {
        Tool::Pencil => {
            diagonal(0..3, 2, palette::PAPER);
            diagonal(2..9, 4, palette::GOLD);
            diagonal(9..11, 4, palette::DANGER);
        }
        Tool::Shape(Shape::Line) => diagonal(0..13, 2, palette::PAPER),
        Tool::Eraser => {
            diagonal(0..3, 7, palette::PAPER);
            diagonal(4..8, 7, Color::hex(0xf48fc0));
        }
        Tool::Pick => {
            diagonal(0..9, 2, palette::FROST);
            diagonal(7..10, 5, palette::MUTED);
        }
        Tool::Shape(Shape::Rectangle) => {
            canvas.rect(icon.inset(3, 5), widgets::RIM);
            canvas.outline(icon.inset(3, 5), palette::PAPER);
        }
        Tool::Shape(Shape::Fill) => {
            canvas.disc((icon.x + 10, icon.y + 12), 5, palette::FROST);
            (1..5).for_each(|row| {
                canvas.rect(icon.part(10 - row, 1 + 2 * row, 2 * row, 2), palette::FROST)
            });
        }
    }
}
