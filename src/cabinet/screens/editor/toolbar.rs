//! The editor's tools. They stand in the left wing, or under the map in a portrait frame. In a
//! square one they lie over the map, at whichever end is not being worked on.

use super::icons;
use super::overlay::berths;
use super::painting::Painter;
use crate::cabinet::input::editing::{
    BRUSH_KEY, Choice, EditorAction, INKS, Ink, LINK_KEY, MIRROR_KEY, Slot, TOOLS, TURN_KEY, Tool,
};
use crate::cabinet::screens::prelude::*;
use crate::map::{Map, Marker};
use crate::rules::{CELL_PX, Terrain};
use crate::store::KeyCode;
use crate::view::art::devices;
use crate::view::art::sign::Sign;
use crate::view::ui::surround::LEFT_COLUMN;
use crate::view::ui::{self, Tones};

const HEIGHT: i32 = 84;
const HINT_BAR_HEIGHT: i32 = 24;
const SLOT_PITCH_PX: i32 = 17;
/// The last slot has a longer key.
const TAB_SLOT_PX: i32 = 24;
const GROUP_GAP_PX: i32 = 4;

const WING_COLUMNS: i32 = 4;
const WING_SLOT: Rect = Rect::new(8, 14, 39, 38);
const WING_SLOT_GAP_PX: i32 = 3;

/// A group of slots in the wing.
struct Shelf {
    title: Text,
    panel: Rect,
}

const SHELVES: [Shelf; 4] = [
    Shelf { title: Text::Terrain, panel: LEFT_COLUMN.part(0, 6, LEFT_COLUMN.w, 103) },
    Shelf { title: Text::Markers, panel: LEFT_COLUMN.part(0, 124, LEFT_COLUMN.w, 103) },
    Shelf { title: Text::Devices, panel: LEFT_COLUMN.part(0, 242, LEFT_COLUMN.w, 62) },
    Shelf { title: Text::Tools, panel: LEFT_COLUMN.part(0, 319, LEFT_COLUMN.w, 103) },
];

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Place {
    #[default]
    Wing,
    UnderMap,
    OverTop,
    OverBottom,
}

#[derive(Default)]
pub struct Toolbar {
    place: Place,
    /// Where the pointer is, unless keys have been used since it moved.
    pointer: Option<(i32, i32)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Ink(Ink),
    Tool(Tool),
    Brush,
    Mirror,
    Turn,
    Link,
    Flip,
}

impl Item {
    fn is_chosen(self, painter: &Painter) -> bool {
        let ink = match painter.ink {
            Ink::Marker(Marker::Start(index)) => Ink::Marker(Marker::Start(index % 2)),
            other => other,
        };
        self == Self::Ink(ink) || self == Self::Tool(painter.tool)
    }

    /// The inks, the tools and the rest stand a little apart.
    fn groups_before(self) -> i32 {
        match self {
            Self::Ink(_) | Self::Turn | Self::Link => 0,
            Self::Tool(_) => 1,
            Self::Brush | Self::Mirror | Self::Flip => 2,
        }
    }

    fn shelf(self) -> usize {
        match self {
            Self::Ink(Ink::Terrain(Terrain::ThinIce) | Ink::Device) | Self::Turn | Self::Link => 2,
            Self::Ink(Ink::Terrain(_) | Ink::Road | Ink::Prop) => 0,
            Self::Ink(Ink::Marker(_) | Ink::Thing | Ink::Guard) => 1,
            Self::Tool(_) | Self::Brush | Self::Mirror | Self::Flip => 3,
        }
    }

    fn action(self) -> Action {
        let choice = match self {
            Self::Ink(ink) => Choice::Ink(ink),
            Self::Tool(tool) => Choice::Tool(tool),
            Self::Brush => Choice::NextBrush,
            Self::Mirror => Choice::NextMirror,
            Self::Turn => Choice::TurnDevice,
            Self::Link => Choice::NextLink,
            Self::Flip => return Action::Alternate,
        };
        Action::Editor(EditorAction::Choose(choice))
    }
}

fn slots() -> impl Iterator<Item = Slot<Item>> {
    let inks = INKS.map(|Slot { holds, key, name }| Slot { holds: Item::Ink(holds), key, name });
    let tools = TOOLS.map(|Slot { holds, key, name }| Slot { holds: Item::Tool(holds), key, name });
    let device_keys = [
        Slot { holds: Item::Turn, key: TURN_KEY, name: Text::TurnDevice },
        Slot { holds: Item::Link, key: LINK_KEY, name: Text::LinkDevice },
    ];
    inks.into_iter().chain(device_keys).chain(tools).chain([
        Slot { holds: Item::Brush, key: BRUSH_KEY, name: Text::GuideBrush },
        Slot { holds: Item::Mirror, key: MIRROR_KEY, name: Text::GuideMirror },
        Slot { holds: Item::Flip, key: KeyCode::Tab, name: Text::GuideToolbar },
    ])
}

impl Toolbar {
    pub fn lay_out(&mut self, frame: Frame) {
        self.place = if frame.is_wide() {
            Place::Wing
        } else if frame.bounds.bottom() >= FIELD.h + HEIGHT {
            Place::UnderMap
        } else if self.is_over_map() {
            self.place
        } else {
            Place::OverTop
        };
    }

    pub fn place(&self) -> Place {
        self.place
    }

    pub fn is_over_map(&self) -> bool {
        matches!(self.place, Place::OverTop | Place::OverBottom)
    }

    fn is_at_bottom(&self) -> bool {
        self.place != Place::OverTop
    }

    pub fn area(&self) -> Rect {
        let square = Frame::SQUARE.bounds;
        let y = match self.place {
            Place::Wing => return Frame::LEFT_WING,
            Place::UnderMap => FIELD.h,
            Place::OverTop => square.y,
            Place::OverBottom => square.bottom() - HEIGHT,
        };
        Rect::new(0, y, FIELD.w, HEIGHT)
    }

    pub fn status_line(&self) -> Rect {
        self.area().part(6, 41, FIELD.w - 12, 18)
    }

    pub fn hint_bar(&self) -> Rect {
        self.area().part(0, HEIGHT - HINT_BAR_HEIGHT, FIELD.w, HINT_BAR_HEIGHT)
    }

    /// The y that is `distance` out from its edge, over the map.
    fn y_beside(&self, distance: i32) -> i32 {
        if self.is_at_bottom() { self.area().y - distance } else { self.area().bottom() + distance }
    }

    pub fn flip(&mut self) {
        self.place = match self.place {
            Place::OverTop => Place::OverBottom,
            Place::OverBottom => Place::OverTop,
            Place::Wing | Place::UnderMap => self.place,
        };
    }

    pub fn dodge(&mut self, rect: Rect) {
        if self.area().overlaps(rect) {
            self.flip();
        }
    }

    fn placed_slots(&self) -> impl Iterator<Item = (Slot<Item>, Rect)> {
        let is_of_use = |slot: &Slot<Item>| slot.holds != Item::Flip || self.is_over_map();
        let mut shelved = [0; SHELVES.len()];
        (0..).zip(slots().filter(is_of_use)).map(move |(index, slot)| {
            if self.place != Place::Wing {
                let x = 4 + SLOT_PITCH_PX * index + GROUP_GAP_PX * slot.holds.groups_before();
                let width = if slot.holds == Item::Flip { TAB_SLOT_PX } else { SLOT_PITCH_PX - 1 };
                return (slot, self.area().part(x, 3, width, 36));
            }
            let shelf = slot.holds.shelf();
            let column = shelved[shelf] % WING_COLUMNS;
            let row = shelved[shelf] / WING_COLUMNS;
            shelved[shelf] += 1;
            let (x, y) = SHELVES[shelf].panel.corner();
            let dx = column * (WING_SLOT.w + WING_SLOT_GAP_PX);
            let dy = row * (WING_SLOT.h + WING_SLOT_GAP_PX);
            (slot, WING_SLOT.moved(x + dx, y + dy))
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
        let tones = Skin::of_theme(map.theme()).tones();
        if self.place == Place::Wing {
            for shelf in SHELVES {
                ui::titled_panel(canvas, shelf.panel, tones, &context.strings()[shelf.title]);
            }
        } else {
            canvas
                .rect(Rect { h: HEIGHT - HINT_BAR_HEIGHT, ..self.area() }, tones.plate.faded(235));
            self.draw_berth_tabs(canvas, map);
        }
        for (slot, rect) in self.placed_slots() {
            let is_chosen = slot.holds.is_chosen(painter);
            self.draw_socket(canvas, rect, is_chosen, tones);
            let (x, _) = rect.center();
            let icon = Rect::new(x - 10, rect.y + (rect.h - 32) / 2, 20, 20);
            canvas.clipped(rect.inset(1, 0), |canvas| {
                canvas.rect(icon, tones.plate);
                self.draw_icon(canvas, slot.holds, icon, painter, map, context);
            });
            let key = context.controls.keyboard.shortcut_label(slot.key);
            let color = if is_chosen { palette::INK } else { palette::PAPER };
            let style = Style::new(Font::Small, color).centered();
            canvas.label(&key, Rect { y: icon.bottom() + 1, h: 12, ..rect }, style);
        }
    }

    /// A tab on its edge shows where it covers an entry or a start.
    fn draw_berth_tabs(&self, canvas: &mut Canvas, map: &Map) {
        let arrow = if self.is_at_bottom() { "▼" } else { "▲" };
        for berth in berths(map).filter(|berth| berth.rect.overlaps(self.area())) {
            let tab = Rect::around((berth.rect.center().0, self.y_beside(6)), 24, 12);
            canvas.rect(tab, palette::INK.faded(235));
            canvas.label(arrow, tab, Style::new(Font::Body, berth.color).centered());
        }
    }

    fn draw_socket(&self, canvas: &mut Canvas, rect: Rect, is_chosen: bool, tones: Tones) {
        if is_chosen {
            widgets::gold_plate(canvas, rect);
            return;
        }
        let is_pointed_at = self.pointer.is_some_and(|at| rect.contains(at));
        ui::well(canvas, rect, tones, if is_pointed_at { tones.rim } else { tones.wall });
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
        match item {
            Item::Ink(ink) => {
                let ink = painter.marker_of(ink).map_or(ink, Ink::Marker);
                icons::draw_ink(canvas, &context.sprites, ink, icon, map);
            }
            Item::Tool(tool) => icons::draw_tool(canvas, tool, icon),
            Item::Brush => canvas.label(&Line::of(painter.brush * CELL_PX), icon, BODY.centered()),
            Item::Mirror => icons::draw_mirror(canvas, painter.mirror, icon),
            Item::Turn => Sign::Arrow(painter.device.dir).draw(canvas, icon.center()),
            Item::Link => match painter.device.tidied().link {
                0 => canvas.label("–", icon, BODY.centered()),
                link => devices::draw_link(canvas, link, icon.center()),
            },
            Item::Flip => {
                let arrow = if self.is_at_bottom() { "↑" } else { "↓" };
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
