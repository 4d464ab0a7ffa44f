//! A part of the picture that is painted only when what it shows has changed.

use super::{Canvas, Layer, Rect};

/// `Key` is all that the picture depends on.
pub struct Cached<Key> {
    layer: Option<Layer>,
    key: Option<Key>,
    cut_texts: u32,
}

impl<Key> Default for Cached<Key> {
    fn default() -> Self {
        Self { layer: None, key: None, cut_texts: 0 }
    }
}

impl<Key: PartialEq> Cached<Key> {
    /// `paint` must cover all of `area`.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        key: Key,
        paint: impl FnOnce(&mut Canvas),
    ) {
        if self.layer.as_ref().is_some_and(|layer| layer.bounds() != area) {
            *self = Self::default();
        }
        if area.is_empty() {
            return;
        }
        let layer = self.layer.get_or_insert_with(|| Layer::over(area));
        if self.key.as_ref() != Some(&key) {
            self.key = Some(key);
            layer.repaint(|canvas| {
                paint(canvas);
                self.cut_texts = canvas.cut_texts;
            });
        }
        canvas.cut_texts += self.cut_texts;
        canvas.underlay(layer);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::{Color, Image};

    #[test]
    fn it_is_painted_again_only_for_a_new_key_or_area() {
        let small = Rect::new(1, 1, 2, 2);
        let large = Rect::new(0, 0, 4, 4);
        let mut cached = Cached::default();
        let mut paintings = 0;
        let shown = [(small, 'a'), (small, 'a'), (small, 'b'), (large, 'b')].map(|(area, key)| {
            let image = Image::painted(4, 4, |canvas| {
                cached.draw(canvas, area, key, |canvas| {
                    paintings += 1;
                    canvas.clear(Color::rgb(paintings, 0, 0));
                });
            });
            image.get(1, 1)[0]
        });
        assert_eq!(shown, [1, 1, 2, 3]);
    }
}
