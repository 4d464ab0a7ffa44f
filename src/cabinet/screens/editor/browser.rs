//! Choosing a map to open, beside a picture of it.

use crate::cabinet::screens::prelude::*;
use crate::gfx::Image;
use crate::map::{Map, MapError, builtin};
use crate::store::{MapFile, MapSource};
use crate::view::Strings;
use crate::view::picture::Studio;

const ROW_PX: i32 = 26;
const MENU: Rect = Rect::new(20, 66, 206, 16 * ROW_PX);
const PICTURE: Rect = Rect::new(246, 62, 260, 260);
const ABOUT: Rect = Rect::new(242, 334, 268, 154);
const ABOUT_TEXT: Rect = ABOUT.inset(12, 10);
/// In a wide frame the picture moves right by this much, and the list grows both ways.
const WIDE_SHIFT_PX: i16 = 198;

pub struct Browser {
    menu: Menu,
    sources: Vec<MapSource>,
    /// A file goes by its own name, since reading every one would be slow.
    names: Vec<String>,
    studio: Studio,
    /// Which row was read last, and what came of it.
    shown: Option<(usize, Result<Preview, MapError>)>,
}

struct Preview {
    map: Map,
    picture: Image,
}

impl Preview {
    fn read(source: &MapSource, studio: &mut Studio, context: &Context) -> Result<Self, MapError> {
        let map = source.read(context.storage(), None)?.map;
        let picture = studio.shoot(&map).halved();
        Ok(Self { map, picture })
    }

    fn draw(&self, canvas: &mut Canvas, strings: &Strings) {
        let map = &self.map;
        let game = map.rule_set.game();
        let line = |index: i32| ABOUT_TEXT.part(0, 22 * index, ABOUT_TEXT.w, Canvas::LINE_PITCH);
        canvas.copy(&self.picture, PICTURE.corner());
        canvas.label(strings.map_name(&map.name), line(0), ACCENT);
        let kind = format!("{} · {}", strings.game(game).name, strings.theme(map.theme()));
        canvas.label(&kind, line(1), BODY);
        if let Some(author) = &map.author {
            canvas.label(&strings.fill(Text::ByAuthor, &[author]), line(2), QUIET);
        }
        let note = strings.briefing(game, Some(map));
        canvas.paragraph(note, Rect { h: 4 * Canvas::LINE_PITCH, ..line(3) }, QUIET);
    }
}

impl Browser {
    pub fn new(context: &Context) -> Self {
        let mut sources = context.home.user_maps();
        sources.extend(builtin::all().map(MapSource::Builtin));
        let name_of = |source: &MapSource| match source {
            MapSource::Builtin(builtin) => {
                context.strings().map_name(&builtin.map().name).to_owned()
            }
            _ => source.id(),
        };
        let names = sources.iter().map(name_of).collect();
        let mut browser = Self {
            menu: Menu::new(MENU, ROW_PX),
            sources,
            names,
            studio: Studio::default(),
            shown: None,
        };
        browser.lay_out(context.frame);
        browser
    }

    pub fn lay_out(&mut self, frame: Frame) {
        self.menu.place(if frame.is_wide() {
            MENU.inset(-i32::from(WIDE_SHIFT_PX), 0)
        } else {
            MENU
        });
    }

    fn rows(&self) -> Vec<Row> {
        self.names.iter().map(|name| Row::showing(name, "")).collect()
    }

    /// Returns the map that was chosen, if one was and it can be read.
    pub fn handle(&mut self, action: Action, context: &mut Context) -> Option<MapFile> {
        let pick = self.menu.handle(action, &self.rows(), context)?;
        let source = &self.sources[pick.row];
        match source.read(context.storage(), None) {
            Ok(file) => Some(file),
            Err(error) => {
                context.complain(Text::CannotOpen, &[&source.id(), &error]);
                None
            }
        }
    }

    fn preview(&mut self, context: &Context) -> &Result<Preview, MapError> {
        let row = self.menu.selected;
        self.shown.take_if(|(shown_row, _)| *shown_row != row);
        let (_, preview) = self.shown.get_or_insert_with(|| {
            (row, Preview::read(&self.sources[row], &mut self.studio, context))
        });
        preview
    }

    pub fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let strings = context.strings();
        page::draw(canvas, Skin::Desert, &strings[Text::OpenMap], context);
        widgets::panel(canvas, self.menu.area().inset(-8, -6));
        self.menu.draw(canvas, &self.rows());
        let shift_px = if context.frame.is_wide() { WIDE_SHIFT_PX } else { 0 };
        canvas.shifted(shift_px, 0, |canvas| self.draw_preview(canvas, context));
    }

    fn draw_preview(&mut self, canvas: &mut Canvas, context: &Context) {
        let strings = context.strings();
        canvas.rect(PICTURE, palette::INK);
        widgets::picture_frame(canvas, PICTURE, false);
        widgets::panel(canvas, ABOUT);
        match self.preview(context) {
            Ok(preview) => preview.draw(canvas, strings),
            Err(error) => widgets::broken(canvas, PICTURE, ABOUT_TEXT, error, strings),
        }
    }
}
