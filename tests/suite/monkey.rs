//! Random input, on every screen that it finds.

use std::collections::BTreeSet;

use strum::VariantArray;
use tankade::cabinet::{Button, Input, PointerButton, Start};
use tankade::gfx::{Canvas, Damage, Image};
use tankade::sim::{Chance, Player};
use tankade::store::KeyCode::{self, *};
use tankade::view::{Frame, Language, Shape};

use crate::keys::LEAVE;
use crate::rig::{Rig, key_down};

const MONKEYS: usize = 14;
const STEPS: u32 = 1200;
const DRAW_EVERY_STEPS: u32 = 5;
const TRIES_TO_QUIT: u32 = 200;
/// All but Quit.
const TITLE_ROWS: usize = 6;
const FEWEST_SCREENS: usize = 14;

const KEYS: [KeyCode; 30] = [
    Enter, Enter, Enter, Escape, Tab, Space, Backspace, ArrowUp, ArrowDown, ArrowDown, ArrowLeft,
    ArrowRight, PageUp, PageDown, KeyE, KeyT, KeyS, KeyW, KeyD, KeyZ, KeyO, KeyN, KeyR, KeyF, KeyM,
    Digit3, Digit6, Digit7, Digit9, Digit0,
];

fn random_inputs(chance: &mut Chance, rig: &Rig) -> Vec<Input> {
    let down = chance.one_in(2);
    let player = chance.pick(&[Player::One, Player::Two]).unwrap();
    match chance.within(0..=19) {
        0..10 => {
            let key = chance.pick(&KEYS).unwrap();
            let stays_down = chance.one_in(9);
            vec![key_down(key), Input::Key { key, down: stays_down }]
        }
        10 | 11 => {
            let (button, _) = chance.pick(&Button::NAMED).unwrap();
            vec![Input::Pad { player, button, down }]
        }
        12 => vec![Input::Pad { player, button: Button::Dir(chance.dir()), down }],
        13 | 14 => {
            let x = chance.within(-260..=780);
            let y = chance.within(-60..=580);
            vec![Input::Pointer((x, y))]
        }
        15 | 16 => {
            let button = chance.pick(&[PointerButton::Primary, PointerButton::Secondary]).unwrap();
            vec![Input::Click { button, down }]
        }
        17 => {
            let character = chance.pick(&['a', '坦', '\u{1b}', '/', ' ']).unwrap();
            vec![Input::Typed(character), Input::Scroll(chance.within(-3..=3))]
        }
        18 if down => vec![Input::FocusLost],
        18 => vec![Input::PadUnplugged(player)],
        _ => {
            let name = chance.pick(&["map-1.toml", "match-1.replay", "scores.toml"]).unwrap();
            if chance.one_in(9) { vec![Input::FileDropped(rig.copy_of(name))] } else { Vec::new() }
        }
    }
}

/// Keeps its picture from frame to frame, as the real one does.
struct Window {
    picture: Image,
    damage: Damage,
}

impl Window {
    fn new(frame: Frame) -> Self {
        Self { picture: frame.painted(|_| {}), damage: Damage::new(frame.bounds) }
    }

    /// Now and then it is resized first.
    fn show(&mut self, rig: &mut Rig, chance: &mut Chance) {
        if chance.one_in(6) || self.damage.bounds() != rig.cabinet.frame().bounds {
            let shape = chance.pick(&[Shape::Wide, Shape::Tall]).unwrap();
            let frame = Frame::filling(shape, chance.within(400..=1300), chance.within(400..=1300));
            rig.cabinet.set_frame(frame);
            *self = Self::new(frame);
        }
        rig.cabinet.draw(&mut Canvas::tracked(self.picture.bytes_mut(), &mut self.damage));
        let is_whole = self.picture == rig.cabinet.picture();
        assert!(is_whole, "{} differs when only its changes are drawn", rig.screen());
    }
}

fn try_to_quit(rig: &mut Rig, chance: &mut Chance) {
    rig.send([Input::FocusLost]);
    for _ in 0..TRIES_TO_QUIT {
        match rig.screen() {
            "paused" | "editor menu" if chance.one_in(2) => rig.press(&[ArrowUp, Enter]),
            "unsaved" => rig.press(&[ArrowDown, Enter]),
            "editor" => rig.press(&[LEAVE]),
            _ => rig.press(&[Escape]),
        }
    }
}

#[test]
fn a_monkey_never_panics_the_cabinet_or_gets_trapped() {
    let mut seen = BTreeSet::new();
    for seed in 0..MONKEYS {
        let mut chance = Chance::new(seed as u64);
        let language = Language::VARIANTS[seed % Language::VARIANTS.len()];
        let mut rig = Rig::speaking(language, Start::Title);
        rig.press(&[ArrowDown].repeat(seed % TITLE_ROWS));
        let mut window = Window::new(Frame::WIDE);
        for step in 0..STEPS {
            let inputs = random_inputs(&mut chance, &rig);
            rig.send(inputs);
            seen.insert(rig.screen());
            if rig.cabinet.has_quit() {
                rig = Rig::new(Start::Title);
            } else if step % DRAW_EVERY_STEPS == 0 {
                window.show(&mut rig, &mut chance);
            }
        }
        try_to_quit(&mut rig, &mut chance);
        assert!(rig.cabinet.has_quit(), "seed {seed} is trapped on {}", rig.screen());
    }
    assert!(seen.len() >= FEWEST_SCREENS, "the monkey saw only {seen:?}");
}
