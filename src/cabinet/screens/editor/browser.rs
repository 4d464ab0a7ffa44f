//! Choosing a map to open, beside a picture of it.

use crate::cabinet::screens::prelude::*;
use crate::gfx::Image;
use crate::map::{Map, MapError, builtin};
use crate::store::{MapFile, MapSource};
use crate::view::picture::Studio;

const PICTURE: Rect = Rect::new(246, 58, 260, 260);
const ABOUT: Rect = Rect::new(245, 330, 262, 154);

type Pictured = Result<(Map, Image), MapError>;

pub struct Browser {
    menu: Menu,
    sources: Vec<MapSource>,
    studio: Studio,
    /// Which row was read last, and what came of it.
    shown: Option<(usize, Pictured)>,
}

impl Browser {
    pub fn new(context: &Context) -> Self {
        let own = context.home.user_maps().into_iter();
        Self {
            menu: Menu::new(Rect::new(20, 63, 206, 16 * 26), 26),
            sources: own.chain(builtin::all().map(MapSource::Builtin)).collect(),
            studio: Studio::default(),
            shown: None,
        }
    }

    fn rows(&self) -> Vec<Row> {
        self.sources.iter().map(|source| Row::action(&source.id())).collect()
    }

    /// Returns the map that was chosen, if one was and it can be read.
    pub fn handle(&mut self, action: Action, context: &mut Context) -> Option<MapFile> {
        let source = &self.sources[self.menu.handle(action, &self.rows(), context)?.row];
        source
            .read(context.storage(), None)
            .map_err(|error| context.complain(Text::CannotOpen, &[&source.id(), &error]))
            .ok()
    }

    pub fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let (strings, row) = (context.strings(), self.menu.selected);
        widgets::page(canvas, &strings[Text::OpenMap]);
        widgets::panel(canvas, self.menu.area().inset(-8, -6));
        self.menu.draw(canvas, &self.rows());
        canvas.rect(PICTURE, palette::INK);
        widgets::picture_frame(canvas, PICTURE, false);
        widgets::panel(canvas, ABOUT);
        self.shown.take_if(|(shown, _)| *shown != row);
        let (_, read) = self.shown.get_or_insert_with(|| {
            let pictured = |MapFile { map, .. }| {
                let picture = self.studio.shoot(&map).halved();
                (map, picture)
            };
            (row, self.sources[row].read(context.storage(), None).map(pictured))
        });
        let text = ABOUT.inset(12, 10);
        match read {
            Ok((map, picture)) => {
                canvas.copy(picture, PICTURE.corner());
                let line = |index: i32| text.part(0, 22 * index, text.w, Canvas::LINE_PITCH);
                canvas.label(strings.map_name(&map.name), line(0), ACCENT);
                let game = &strings.game(map.rule_set.game()).name;
                canvas.label(&format!("{game} · {}", strings.theme(map.theme())), line(1), BODY);
                if let Some(author) = &map.author {
                    canvas.label(&strings.fill(Text::ByAuthor, &[author]), line(2), QUIET);
                }
                let note = strings.briefing(map.rule_set.game(), Some(&map.name));
                canvas.paragraph(note, Rect { h: 4 * Canvas::LINE_PITCH, ..line(3) }, QUIET);
            }
            Err(error) => widgets::broken(canvas, PICTURE, text, error, strings),
        }
    }
}
