//! Every screen, in both languages and each shape of window, by keys, pad and mouse.

use std::path::Path;

use strum::VariantArray;
use tankade::cabinet::{Input, Start};
use tankade::map::builtin::{self, stage_count};
use tankade::map::{Map, Squad, Wave};
use tankade::rules::{
    ARENAS_A_LAP, Chassis, Contest, PartyOptions, Perk, RuleSet, TankKind, Teams,
};
use tankade::session::net::Code;
use tankade::session::{Driver, Drivers};
use tankade::sim::{Plan, Roster, Setup};
use tankade::store::KeyCode::{self, *};
use tankade::view::{Frame, Language, Shape};

use crate::gauntlet::CALM_TICKS;
use crate::keys::*;
use crate::rig::{Rig, free_address};
use crate::setups::{HARD_BOT, HARD_BOTS, HUMANS, asteroids, new_run, on_map, on_stage, run_at};

#[derive(Clone, Copy)]
struct Viewing {
    language: Language,
    frame: Frame,
}

impl Viewing {
    fn rig(self, start: Start) -> Rig {
        self.framed(Rig::speaking(self.language, start))
    }

    fn rig_at(self, folder: &Path, start: Start) -> Rig {
        self.framed(Rig::at(folder, self.language, start))
    }

    fn framed(self, mut rig: Rig) -> Rig {
        rig.cabinet.set_frame(self.frame);
        rig
    }
}

/// Presses `key` again and again, and looks at `screen` each time.
#[track_caller]
fn browse(rig: &mut Rig, key: KeyCode, presses: usize, screen: &str) {
    for _ in 0..presses {
        rig.press(&[key]);
        rig.see(screen);
    }
}

fn menus(viewing: Viewing) {
    let mut rig = viewing.rig(Start::Title);
    rig.wait(100);
    rig.see("title");
    rig.wait_for("demo");
    rig.wait(200);
    rig.see("demo");

    rig.press(&[KeyX, Enter]);
    tour_games(&mut rig);
    rig.press(&[Escape, ArrowDown, Enter]);
    tour_joining(&mut rig);
    rig.press(&[Escape, ArrowDown, ArrowDown, Enter]);
    rig.see("replays");
    rig.press(&[Escape, ArrowDown, Enter]);
    rig.see("scores");
    rig.press(&[Escape, ArrowDown, Enter]);
    tour_settings(&mut rig);
    rig.press(&[Escape, Escape, Escape, Escape]);
    assert!(rig.cabinet.has_quit());
}

fn tour_games(rig: &mut Rig) {
    let games = [
        (&[ArrowDown][..], 4),
        (&[ArrowRight], 8),
        (&[ArrowRight], 1),
        (&[ArrowRight, ArrowUp], stage_count()),
    ];
    for (keys_to_game, maps) in games {
        rig.press(keys_to_game);
        rig.see("games");
        browse(rig, Tab, 2, "help");
        rig.press(&[Escape, Enter]);
        rig.wait(10);
        browse(rig, ArrowRight, maps, "lobby");
        browse(rig, ArrowDown, 1, "lobby");
        browse(rig, ArrowRight, 3, "lobby");
        rig.press(&[Escape]);
    }
}

fn tour_joining(rig: &mut Rig) {
    rig.see("join");
    rig.type_in(&free_address().to_string());
    rig.press(&[Enter]);
    rig.type_in("ABC");
    rig.press(&[Enter]);
    rig.see("knocking");
    rig.wait_for("join");
    rig.see("join");
}

fn tour_settings(rig: &mut Rig) {
    for _ in 0..9 {
        rig.press(&[ArrowDown, ArrowLeft]);
        rig.see("settings");
    }
    rig.press(&[ArrowDown, Enter, Enter]);
    rig.see("keys");
    rig.press(&[KeyW]);
    rig.see("keys");
}

/// A stage that is soon won, in the place of the campaign's last.
fn brief_last_stage() -> Setup {
    let wave = Wave::of(vec![Squad::of(1, TankKind::Grunt), Squad::of(1, TankKind::Ram)]);
    let map = Map { waves: Some(vec![wave]), ..Map::blank("Test", RuleSet::Campaign) };
    Setup { stage: Some(stage_count()), ..Setup::new(Some(map), 2, 1) }
}

fn matches(viewing: Viewing) {
    let mut title = viewing.rig(Start::Title);
    let start = |setup, drivers| viewing.rig_at(&title.folder, Start::Play(setup, drivers));
    for stage in 1..=stage_count() {
        start(on_stage(stage, 2), HUMANS).see("playing");
    }
    for stage in 1..=stage_count() {
        let mut rig = start(on_stage(stage, 1), HARD_BOTS);
        for _ in 0..2 {
            rig.wait(400);
            rig.see("playing");
        }
    }
    let human_and_bot = Drivers::of(&[Driver::Human, HARD_BOT]);
    let bot_and_human = Drivers::of(&[HARD_BOT, Driver::Human]);
    tour_match(start(on_map("open-field", 2), human_and_bot), "playing");
    tour_match(start(on_map("moat", 2), bot_and_human), "playing");
    tour_match(start(asteroids(1), HUMANS), "playing");
    tour_match(start(brief_last_stage(), HARD_BOTS), "ending");
    tour_replays_and_scores(&mut title);
}

fn runs(viewing: Viewing) {
    let mut lobby = viewing.rig(Start::Title);
    let start = |setup, drivers| viewing.rig_at(&lobby.folder, Start::Play(setup, drivers));
    // With all but three held, those three are offered.
    for offered in Perk::VARIANTS.chunks(3) {
        let held: Vec<Perk> =
            Perk::VARIANTS.iter().copied().filter(|perk| !offered.contains(perk)).collect();
        let mut setup = run_at(3, &held, 2, 1);
        if let Plan::Gauntlet(run) = &mut setup.plan {
            run.entrants[1].picks = 1;
        }
        start(setup, HUMANS).see("playing");
    }
    for seed in 0..24 {
        let mut setup = run_at(seed as u16 % 4 + 1, &[Perk::Twin], 1, seed);
        if let Plan::Gauntlet(run) = &mut setup.plan {
            run.side = None;
        }
        let mut rig = start(setup, HUMANS);
        rig.see("playing");
        rig.wait(CALM_TICKS);
        rig.click((400, 300));
        rig.see("playing");
    }
    start(new_run(1, 1), HUMANS).see("playing");
    let mut rig = start(run_at(ARENAS_A_LAP, &Perk::VARIANTS[..17], 2, 1), HUMANS);
    rig.see("playing");
    rig.press(&[Escape]);
    rig.see("paused");
    rig.press(&[ArrowDown, Enter]);
    rig.see("perks");
    rig.press(&[Escape, Escape]);
    rig.wait(CALM_TICKS);
    rig.press(&[ArrowLeft]);
    rig.wait_for("results");
    rig.see("results");
    let mut rig = start(run_at(12, &Perk::VARIANTS[20..32], 1, 1), HUMANS);
    rig.wait_for("results");
    rig.see("results");
    let mut rig = start(run_at(11, &Perk::VARIANTS[10..28], 1, 1), HARD_BOTS);
    for _ in 0..4 {
        rig.wait(450);
        rig.see("playing");
    }
    rig.close_window();

    lobby.press(&[Enter, ArrowRight, Tab]);
    lobby.see("help");
    lobby.press(&[Escape, Enter]);
    lobby.see("gauntlet");
    browse(&mut lobby, ArrowLeft, 2, "gauntlet");
    lobby.press(&[ArrowDown]);
    browse(&mut lobby, ArrowRight, Chassis::VARIANTS.len(), "gauntlet");
    browse(&mut lobby, ArrowDown, 4, "gauntlet");
    lobby.press(&[Enter]);
    browse(&mut lobby, ArrowRight, 6, "perks");
}

fn parties(viewing: Viewing) {
    let mut rig = viewing.rig(Start::Title);
    rig.press(&[Tab, Tab]);
    rig.see("help");
    rig.press(&[Escape]);
    rig.wait(200);
    rig.see("party");
    rig.press(&[KeyF, KeyO, Numpad0]);
    for _ in 0..7 {
        browse(&mut rig, ArrowRight, 1, "party");
        rig.press(&[ArrowDown]);
    }
    rig.press(&[Enter]);
    rig.see("playing");
    for (contest, teams) in [(Contest::Standing, Teams::None), (Contest::Hoard, Teams::Three)] {
        let options = PartyOptions { contest, rounds: 2, ..PartyOptions::default() };
        let setup = Setup::for_party(options, Vec::new(), Roster::in_teams(teams, 4), 2);
        let drivers = Drivers::of(&[Driver::Human, HARD_BOT, HARD_BOT, HARD_BOT]);
        let mut rig = viewing.rig(Start::Play(setup, drivers));
        while rig.screen() == "playing" {
            rig.see("playing");
            rig.wait(77);
        }
        rig.see("results");
    }
}

fn tour_match(mut rig: Rig, screen_after_results: &str) {
    rig.see("playing");
    rig.press(&[ArrowUp]);
    rig.wait(130);
    rig.press(&[Escape]);
    rig.see("paused");
    rig.press(&[Escape]);
    rig.hold(REWIND, 5);
    rig.see("playing");
    while rig.screen() == "playing" {
        rig.see("playing");
        rig.wait(67);
    }
    rig.see("results");
    rig.press(&[Enter]);
    rig.wait(90);
    rig.see(screen_after_results);
}

fn tour_replays_and_scores(rig: &mut Rig) {
    rig.press(TITLE_TO_REPLAYS);
    rig.see("replays");
    rig.press(&[ArrowDown, ArrowDown, Enter]);
    rig.see("replay");
    rig.press(&[Enter, ArrowDown, ArrowDown]);
    rig.see("replay");
    rig.press(&[Escape, Escape, ArrowDown, Enter]);
    browse(rig, ArrowRight, 2, "scores");
    browse(rig, Tab, 2, "scores");
    let classic_tab_x = if rig.cabinet.frame().is_wide() { 50 } else { 260 };
    rig.click((classic_tab_x, 70));
    rig.click((classic_tab_x, 150));
    rig.see("replay");
}

fn editor(viewing: Viewing) {
    let mut rig = viewing.rig(Start::Edit(None));
    rig.see("editor");
    for key in [HELP, Escape, DETAILS, WAVES, NEW_MAP, OPEN_MAP] {
        rig.press(&[key]);
        rig.see("editor menu");
        rig.press(&[Escape]);
    }
    rig.press(&[OPEN_MAP]);
    browse(&mut rig, ArrowDown, builtin::all().count(), "editor menu");
    rig.press(&[Escape]);
    let along_toolbar = (10..520).step_by(25).map(|x| (x, 0));
    let in_wing = (120..500).step_by(45).flat_map(|y| [(-160, y), (-104, y), (-48, y)]);
    for at in along_toolbar.chain(in_wing) {
        rig.send([Input::Pointer(at)]);
        rig.see("editor");
    }
    browse(&mut rig, NEXT_INK, 14, "editor");
    browse(&mut rig, PREVIOUS_INK, 6, "editor");
    rig.press(&[BOT_TEST]);
    rig.see("editor");
    rig.drag((100, 490), (200, 490));
    rig.see("editor");
    rig.close_window();
    rig.see("unsaved");
    let (folder, _scratch) = rig.kill();
    viewing.rig_at(&folder, Start::Title).see("recover");
}

/// Runs the two in step until both are on `screen`.
#[track_caller]
fn see_on_both(host: &mut Rig, guest: &mut Rig, screen: &str) {
    const PATIENCE_TICKS: u32 = 100_000;
    for _ in 0..PATIENCE_TICKS {
        host.wait(1);
        guest.wait(1);
        if host.screen() == screen && guest.screen() == screen {
            break;
        }
    }
    host.see(screen);
    guest.see(screen);
}

fn online(viewing: Viewing) {
    let bind = free_address();
    let code: Code = "ABCDEF".parse().unwrap();
    let hosting = Start::Host { setup: on_map("columns", 2), bind, code: Some(code.clone()) };
    let mut host = viewing.rig(hosting);
    host.see("hosting");
    let join = |code| viewing.rig(Start::Join { address: bind.to_string(), code });
    let mut stranger = join("WRONG".parse().unwrap());
    host.wait(1);
    stranger.wait_for("join");
    host.see("hosting");

    let mut guest = join(code);
    see_on_both(&mut host, &mut guest, "online");
    see_on_both(&mut host, &mut guest, "online results");
    host.press(&[Enter]);
    guest.press(&[Enter]);
    see_on_both(&mut host, &mut guest, "online");
    guest.press(&[Escape]);
    see_on_both(&mut host, &mut guest, "online paused");

    host.press(&[ArrowDown, Enter]);
    guest.wait_for("disconnected");
    guest.see("disconnected");
    guest.press(&[Enter]);
    guest.wait_for("results");
    assert_eq!(guest.home().replays().len(), 2);
}

macro_rules! in_every_way {
    ($($tour:ident),*) => {$(
        mod $tour {
            use super::{Frame, Language, Shape, Viewing};

            #[test]
            fn fit_wide_in_english() {
                super::$tour(Viewing { language: Language::English, frame: Frame::WIDE });
            }

            #[test]
            fn fit_four_by_three_in_chinese() {
                let frame = Frame::filling(Shape::Wide, 924, 693);
                super::$tour(Viewing { language: Language::Chinese, frame });
            }

            #[test]
            fn fit_portrait_in_english() {
                let frame = Frame::filling(Shape::Tall, 520, 924);
                super::$tour(Viewing { language: Language::English, frame });
            }

            #[test]
            fn fit_square_in_chinese() {
                super::$tour(Viewing { language: Language::Chinese, frame: Frame::SQUARE });
            }
        }
    )*};
}
in_every_way!(menus, matches, runs, parties, editor, online);
