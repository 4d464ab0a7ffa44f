//! Every screen, in both languages, by keys, pad and mouse.

use strum::VariantArray;
use tankade::cabinet::{Button, Input, Network, PointerButton, Start};
use tankade::map::builtin::{self, stage_count};
use tankade::map::{Map, Squad, Wave};
use tankade::platform::Udp;
use tankade::rules::{Difficulty, RuleSet, TankKind};
use tankade::session::Drivers;
use tankade::session::net::{Code, Guest};
use tankade::session::{Driver, Seats};
use tankade::sim::Commands;
use tankade::sim::{Chance, Dir, Outcome, Player, Setup};
use tankade::store::KeyCode::{self, *};
use tankade::view::Language;

use crate::rig::{Rig, free_address, on_map};

fn menus(language: Language) {
    let mut rig = Rig::speaking(language, Start::Title);
    rig.wait(100);
    rig.see("title");
    rig.wait_for("demo");
    rig.wait(200);
    rig.see("demo");
    rig.press(&[KeyX, Enter]);
    for (keys, maps) in [(ArrowRight, 4), (ArrowDown, 1), (ArrowLeft, 8), (ArrowUp, stage_count())]
    {
        rig.press(&[keys]);
        rig.see("games");
        rig.press(&[Tab]);
        rig.see("help");
        rig.press(&[Tab]);
        rig.see("help");
        rig.press(&[Escape, Enter]);
        for key in [ArrowRight].repeat(maps).into_iter().chain([ArrowDown]).chain([ArrowRight; 3]) {
            rig.press(&[key]);
            rig.see("lobby");
        }
        rig.press(&[Escape]);
    }
    rig.press(&[Escape, ArrowDown, Enter]);
    rig.see("join");
    rig.type_in(&free_address().to_string());
    rig.press(&[Enter]);
    rig.type_in("ABC");
    rig.press(&[Enter]);
    rig.see("knocking");
    rig.wait_for("join");
    rig.see("join");
    rig.press(&[Escape, ArrowDown, ArrowDown, Enter]);
    rig.see("replays");
    rig.press(&[Escape, ArrowDown, Enter]);
    rig.see("scores");
    rig.press(&[Escape, ArrowDown, Enter]);
    for _ in 0..9 {
        rig.press(&[ArrowDown, ArrowLeft]);
        rig.see("settings");
    }
    rig.press(&[ArrowDown, Enter, Enter]);
    rig.see("keys");
    rig.press(&[KeyW]);
    rig.see("keys");
    rig.press(&[Escape, Escape, Escape, Escape]);
    assert!(rig.cabinet.has_quit());
}

fn matches(language: Language) {
    let mut rig = Rig::speaking(language, Start::Title);
    let bot = Driver::Bot(Difficulty::Hard);
    for stage in 1..=stage_count() {
        Rig::at(
            &rig.folder,
            language,
            Start::Play(Setup::for_stage(stage, 2, 1).unwrap(), Drivers::all(Driver::Human)),
        )
        .see("playing");
    }
    let brief = Wave::of(vec![
        Squad { count: 1, kind: TankKind::Grunt, marked: false },
        Squad { count: 1, kind: TankKind::Ram, marked: false },
    ]);
    let last = Setup {
        stage: Some(stage_count()),
        ..Setup::new(
            Some(Map { waves: Some(vec![brief]), ..Map::blank("Test", RuleSet::Campaign) }),
            2,
            1,
        )
    };
    for (setup, drivers) in [
        (on_map("open-field", 2), Drivers::of(&[Driver::Human, bot])),
        (on_map("moat", 2), Drivers::of(&[bot, Driver::Human])),
        (Setup::new(None, 1, 1), Drivers::all(Driver::Human)),
        (last, Drivers::all(bot)),
    ] {
        let mut rig = Rig::at(&rig.folder, language, Start::Play(setup, drivers));
        rig.see("playing");
        rig.press(&[ArrowUp]);
        rig.wait(130);
        rig.press(&[Escape]);
        rig.see("paused");
        rig.press(&[Escape]);
        rig.hold(Backspace, 5);
        rig.see("playing");
        while rig.screen() == "playing" {
            rig.see("playing");
            rig.wait(67);
        }
        rig.see("results");
        rig.press(&[Enter]);
        rig.wait(90);
        rig.see(if drivers == Drivers::all(bot) { "ending" } else { "playing" });
    }
    rig.press(&[ArrowDown, ArrowDown, ArrowDown, Enter]);
    rig.see("replays");
    rig.press(&[ArrowDown, ArrowDown, Enter]);
    rig.see("replay");
    rig.press(&[Enter, ArrowDown, ArrowDown]);
    rig.see("replay");
    rig.press(&[Escape, Escape, ArrowDown, Enter]);
    for key in [ArrowRight, ArrowRight, Tab, Tab] {
        rig.press(&[key]);
        rig.see("scores");
    }
    rig.click((200, 70));
    rig.click((200, 150));
    rig.see("replay");
}

fn editor(language: Language) {
    let mut rig = Rig::speaking(language, Start::Edit(None));
    rig.see("editor");
    for key in [KeyH, Escape, KeyD, KeyW, KeyN, KeyO] {
        rig.press(&[key]);
        rig.see("editor menu");
        rig.press(&[Escape]);
    }
    rig.press(&[KeyO]);
    for _ in builtin::all() {
        rig.press(&[ArrowDown]);
        rig.see("editor menu");
    }
    rig.press(&[Escape]);
    for x in (10..520).step_by(25) {
        rig.send([Input::Pointer((x, 20))]);
        rig.see("editor");
    }
    for key in [BracketRight].repeat(11).into_iter().chain([BracketLeft; 6]).chain([KeyG]) {
        rig.press(&[key]);
        rig.see("editor");
    }
    rig.drag((100, 490), (200, 490));
    rig.see("editor");
    rig.send([Input::CloseRequested]);
    rig.see("unsaved");
    let (folder, _scratch) = rig.kill();
    Rig::at(&folder, language, Start::Title).see("recover");
}

fn online(language: Language) {
    let (bind, code) = (free_address(), "ABCDEF".parse::<Code>().unwrap());
    let mut host = Rig::speaking(
        language,
        Start::Host { setup: on_map("columns", 2), bind, code: Some(code.clone()) },
    );
    host.see("hosting");
    let join = |code| Rig::speaking(language, Start::Join { address: bind.to_string(), code });
    let mut stranger = join("WRONG".parse().unwrap());
    host.wait(1);
    stranger.wait_for("join");
    host.see("hosting");
    let mut rigs = [host, join(code)];
    let until = |rigs: &mut [Rig; 2], screen| {
        let has_come = (0..100_000).any(|_| {
            rigs.iter_mut().for_each(|rig| rig.wait(1));
            rigs.iter().all(|rig| rig.screen() == screen)
        });
        assert!(has_come, "not on {screen}");
        rigs.iter_mut().for_each(|rig| _ = rig.see(screen));
    };
    until(&mut rigs, "online");
    until(&mut rigs, "online results");
    rigs.iter_mut().for_each(|rig| rig.press(&[Enter]));
    until(&mut rigs, "online");
    rigs[1].press(&[Escape]);
    until(&mut rigs, "online paused");
    rigs[0].press(&[ArrowDown, Enter]);
    rigs[1].wait_for("disconnected");
    rigs[1].see("disconnected");
    rigs[1].press(&[Enter]);
    rigs[1].wait_for("results");
    assert_eq!(rigs[1].home().replays().len(), 2);
}

macro_rules! in_both_languages {
    ($($tour:ident),*) => {$(
        mod $tour {
            #[test]
            fn fit_in_english() {
                super::$tour(super::Language::English);
            }

            #[test]
            fn fit_in_chinese() {
                super::$tour(super::Language::Chinese);
            }
        }
    )*};
}
in_both_languages!(menus, matches, editor, online);

#[test]
fn three_presses_start_a_game_by_keys_pad_or_mouse() {
    let ways: [fn(&mut Rig); 3] = [
        |rig| rig.press(&[Enter, Space, KeyF]),
        |rig| rig.pad(&[Button::South; 3]),
        |rig| [(260, 245), (100, 100), (400, 290)].into_iter().for_each(|at| rig.click(at)),
    ];
    for way in ways {
        let mut rig = Rig::new(Start::Title);
        way(&mut rig);
        assert_eq!(rig.screen(), "playing");
    }
}

#[test]
fn the_mouse_does_not_take_the_focus_from_a_text_field() {
    let [by_keys, by_mouse] = [false, true].map(|uses_mouse| {
        let mut rig = Rig::new(Start::Title);
        rig.press(&[ArrowDown, Enter]);
        rig.send([Input::Pointer((260, 280))].into_iter().filter(|_| uses_mouse));
        rig.type_in("127.0.0.1");
        rig.see("join")
    });
    assert!(by_keys == by_mouse);
}

#[test]
fn the_click_that_opens_a_screen_chooses_nothing_on_it() {
    let [by_keys, by_mouse] = [false, true].map(|uses_mouse| {
        let mut rig = Rig::new(Start::Title);
        match uses_mouse {
            true => rig.click((260, 397)),
            false => rig.press(&[ArrowUp, ArrowUp, Enter]),
        }
        rig.see("settings")
    });
    assert!(by_keys == by_mouse);
}

#[test]
fn online_the_ending_is_seen_even_if_the_friend_has_left() {
    let setup =
        Setup { difficulty: Difficulty::Easy, ..Setup::for_stage(stage_count(), 2, 1).unwrap() };
    let mut bots = Seats::new(&setup, Drivers::all(Driver::Bot(Difficulty::Hard)));
    let (bind, code) = (free_address(), "A".parse::<Code>().unwrap());
    let mut host = Rig::new(Start::Host { setup, bind, code: Some(code.clone()) });
    let (link, address) = Udp.dial(&bind.to_string()).unwrap();
    let mut knocking = Guest::new(link, address, code);
    let joined = std::iter::repeat_with(|| {
        host.wait(1);
        knocking.poll().unwrap()
    });
    let mut guest = joined.flatten().next().unwrap();
    // Bots play both sides, the host's through its keys, and try again until they win.
    let has_won = (0..400_000).any(|_| {
        let commands = bots.commands(guest.scene(), Commands::IDLE);
        let own = commands[Player::One];
        guest.step(commands[Player::Two], |_| {});
        assert_eq!(guest.failure(), None);
        let keys = [ArrowUp, ArrowRight, ArrowDown, ArrowLeft].into_iter().zip(Dir::ALL);
        let held = keys.map(|(key, dir)| (key, own.steer == Some(dir))).chain([(Space, own.fire)]);
        host.send(held.map(|(key, down)| Input::Key { key, down }));
        let outcome = guest.scene().outcome.filter(|_| host.screen() == "online results");
        if matches!(outcome, Some(Outcome::Lost(_))) {
            host.press(&[Enter]);
            guest.go_on();
        }
        outcome == Some(Outcome::Won)
    });
    assert!(has_won);
    drop(guest);
    host.wait_for("disconnected");
    host.press(&[Enter]);
    assert_eq!(host.screen(), "ending");
}

#[test]
fn a_monkey_never_panics_the_cabinet_or_gets_trapped() {
    const KEYS: [KeyCode; 30] = [
        Enter, Enter, Enter, Escape, Tab, Space, Backspace, ArrowUp, ArrowDown, ArrowDown,
        ArrowLeft, ArrowRight, PageUp, PageDown, KeyE, KeyT, KeyS, KeyW, KeyD, KeyZ, KeyO, KeyN,
        KeyR, KeyF, KeyM, Digit3, Digit6, Digit7, Digit9, Digit0,
    ];
    let mut seen = std::collections::BTreeSet::new();
    for seed in 0..14 {
        let (mut chance, mut rig) =
            (Chance::new(seed), Rig::speaking(Language::VARIANTS[seed as usize % 2], Start::Title));
        rig.press(&[ArrowDown].repeat(seed as usize % 6));
        for step in 0..1200 {
            let (down, player) =
                (chance.one_in(2), chance.pick(&[Player::One, Player::Two]).unwrap());
            let inputs = match chance.within(0..=19) {
                0..10 => chance
                    .pick(&KEYS)
                    .map(|key| {
                        vec![
                            Input::Key { key, down: true },
                            Input::Key { key, down: chance.one_in(9) },
                        ]
                    })
                    .unwrap(),
                10 | 11 => vec![Input::Pad {
                    player,
                    button: chance.pick(&Button::NAMED).unwrap().0,
                    down,
                }],
                12 => vec![Input::Pad {
                    player,
                    button: Button::Dir(chance.pick(&Dir::ALL).unwrap()),
                    down,
                }],
                13 | 14 => {
                    vec![Input::Pointer((chance.within(-60..=580), chance.within(-60..=580)))]
                }
                15 | 16 => vec![Input::Click {
                    button: chance
                        .pick(&[PointerButton::Primary, PointerButton::Secondary])
                        .unwrap(),
                    down,
                }],
                17 => vec![
                    Input::Typed(chance.pick(&['a', '坦', '\u{1b}', '/', ' ']).unwrap()),
                    Input::Scroll(chance.within(-3..=3)),
                ],
                18 => vec![if down { Input::FocusLost } else { Input::PadUnplugged(player) }],
                _ => chance
                    .pick(&["map-1.toml", "match-1.replay", "scores.toml"])
                    .filter(|_| chance.one_in(9))
                    .map(|name| Input::FileDropped(rig.copy_of(name)))
                    .into_iter()
                    .collect(),
            };
            rig.send(inputs);
            seen.insert(rig.screen());
            if rig.cabinet.has_quit() {
                rig = Rig::new(Start::Title);
            } else if step % 5 == 0 {
                rig.cabinet.frame();
            }
        }
        rig.send([Input::FocusLost]);
        for _ in 0..200 {
            match rig.screen() {
                "paused" | "editor menu" if chance.one_in(2) => rig.press(&[ArrowUp, Enter]),
                "unsaved" => rig.press(&[ArrowDown, Enter]),
                "editor" => rig.press(&[KeyQ]),
                _ => rig.press(&[Escape]),
            }
        }
        assert!(rig.cabinet.has_quit(), "seed {seed} is trapped on {}", rig.screen());
    }
    assert!(seen.len() >= 14, "the monkey saw only {seen:?}");
}
