//! Joining a party, and choosing how it is played.

mod drawing;

use super::Play;
use super::how_to_play::HowToPlay;
use super::lobby::name_of_difficulty;
use super::prelude::*;
use crate::cabinet::input::{Controller, Joined, Sitting};
use crate::cabinet::widgets::demo::Demo;
use crate::map::{Map, builtin};
use crate::rules::{Contest, Crates, Difficulty, PartyOptions, RuleSet, Teams};
use crate::session::{Driver, Drivers};
use crate::sim::{MAX_PLAYERS, Plan, Player, Roster, Setup};
use crate::store::Settings;
use crate::view::Strings;
use drawing::Layout;

const ROW_PX: i32 = 24;

#[derive(Clone, Copy, PartialEq, VariantArray)]
enum Item {
    Mode,
    Teams,
    Tanks,
    Bots,
    Rounds,
    Crates,
    Arena,
}

pub struct PartyLobby {
    menu: Menu,
    joined: Joined,
    /// The built-in ones, then the user's.
    arenas: Vec<Map>,
    /// With none, they all take turns.
    only_arena: Option<usize>,
    /// One that was opened from a file.
    brought: Option<Map>,
    demo: Option<Demo>,
    still_parts: Cached<u64>,
}

fn name_of_teams(teams: Teams, strings: &Strings) -> &str {
    match teams {
        Teams::None => &strings[Text::NoTeams],
        Teams::Two => "1+2 : 3+4",
        Teams::Three => "1+3 : 2+4",
        Teams::Four => "1+4 : 2+3",
        Teams::Gang => "1 : 2+3+4",
    }
}

fn name_of_crates(crates: Crates, strings: &Strings) -> &str {
    match crates.specials() {
        [] => &strings[Text::NoCrates],
        &[only] => &strings.special(only).name,
        _ => &strings[Text::AllCrates],
    }
}

fn stepped(value: u8, step: i32, range: std::ops::RangeInclusive<u8>) -> u8 {
    cycle(&range.collect::<Vec<u8>>(), value, step)
}

impl PartyLobby {
    /// Whoever opened it has the first seat.
    pub fn new(brought: Option<Map>, context: &Context) -> Self {
        let opener = context.controls.last_controller(&context.settings.keys);
        Self {
            menu: Menu::new(Layout::of(context.frame).menu, ROW_PX),
            joined: Joined::from_iter([opener.unwrap_or(Controller::Keys(Player::One))]),
            arenas: Vec::new(),
            only_arena: None,
            brought,
            demo: None,
            still_parts: Cached::default(),
        }
    }

    fn roster(&self, settings: &Settings) -> Roster {
        let count = usize::from(settings.party_tanks).clamp(2, MAX_PLAYERS).max(self.joined.len());
        Roster::in_teams(settings.party_teams, count)
    }

    fn setup(&self, context: &mut Context) -> Setup {
        let roster = self.roster(&context.settings);
        let options = context.settings.party_options();
        let seed = context.seed();
        let Some(arena) = self.only_arena else {
            let own = self.arenas[builtin::of(RuleSet::Party).count()..].to_vec();
            return Setup::for_party(options, own, roster, seed);
        };
        let mut setup = Setup { roster, ..Setup::new(Some(self.arenas[arena].clone()), 2, seed) };
        if let Plan::Party(party) = &mut setup.plan {
            party.options = options;
        }
        setup
    }

    fn rows(&self, context: &Context) -> Vec<Row> {
        let strings = context.strings();
        let settings = &context.settings;
        let arena = match self.only_arena {
            Some(arena) => Line::of(strings.map_name(&self.arenas[arena].name)),
            None => strings.fill(Text::AllArenas, &[&self.arenas.len()]),
        };
        let row = |item: &Item| match item {
            Item::Mode => {
                Row::adjustable(&strings[Text::Mode], &strings.contest(settings.party_mode).name)
            }
            Item::Teams => {
                Row::adjustable(&strings[Text::Teams], name_of_teams(settings.party_teams, strings))
            }
            Item::Tanks => Row::adjustable(&strings[Text::Tanks], self.roster(settings).count()),
            Item::Bots => Row::adjustable(
                &strings[Text::Bots],
                &strings[name_of_difficulty(settings.party_bots)],
            ),
            Item::Rounds => Row::adjustable(&strings[Text::RoundsToWin], settings.party_rounds),
            Item::Crates => Row::adjustable(
                &strings[Text::Crates],
                name_of_crates(settings.party_crates, strings),
            ),
            Item::Arena => Row::adjustable(&strings[Text::Arena], arena),
        };
        Item::VARIANTS.iter().map(row).collect()
    }

    fn adjust(&mut self, Pick { row, step }: Pick, context: &mut Context) {
        let item = Item::VARIANTS[row];
        context.settings.update(|settings| match item {
            Item::Mode => settings.party_mode = cycle(Contest::VARIANTS, settings.party_mode, step),
            Item::Teams => {
                settings.party_teams = cycle(Teams::VARIANTS, settings.party_teams, step)
            }
            Item::Tanks => {
                settings.party_tanks = stepped(settings.party_tanks, step, Settings::PARTY_TANKS)
            }
            Item::Bots => {
                settings.party_bots = cycle(Difficulty::VARIANTS, settings.party_bots, step)
            }
            Item::Rounds => {
                settings.party_rounds = stepped(settings.party_rounds, step, PartyOptions::ROUNDS)
            }
            Item::Crates => {
                settings.party_crates = cycle(Crates::VARIANTS, settings.party_crates, step)
            }
            Item::Arena => {
                let choices: Vec<_> = (0..self.arenas.len()).map(Some).chain([None]).collect();
                self.only_arena = cycle(&choices, self.only_arena, step);
            }
        });
        if matches!(item, Item::Mode | Item::Teams | Item::Arena) {
            self.demo = None;
        }
    }

    /// The first to join starts the party by pressing fire again.
    fn sit(&mut self, sitting: Sitting, context: &mut Context) -> Nav {
        match sitting {
            Sitting::Join(controller) if self.joined.first() == Some(&controller) => {
                return self.start(context);
            }
            Sitting::Join(controller)
                if self.joined.contains(&controller) || self.joined.is_full() =>
            {
                context.sound(Effect::Paint);
            }
            Sitting::Join(controller) => {
                self.joined.push(controller);
                context.sound(Effect::Respawn);
            }
            Sitting::Leave(controller) if self.joined.contains(&controller) => {
                self.joined.retain(|joined| *joined != controller);
                context.sound(Effect::Back);
            }
            Sitting::Leave(Controller::Pad(_)) if self.joined.is_empty() => return back(context),
            Sitting::Leave(_) => {}
        }
        Nav::Stay
    }

    fn start(&self, context: &mut Context) -> Nav {
        if self.joined.is_empty() {
            context.complain(Text::NobodyHasJoined, &[]);
            return Nav::Stay;
        }
        context.sound(Effect::Accept);
        let bot = Driver::Bot(context.settings.party_bots);
        let drivers =
            Drivers::from_fn(
                |player| if player.index() < self.joined.len() { Driver::Human } else { bot },
            );
        let setup = self.setup(context);
        Nav::push(Play::local(setup, drivers, context).joined_by(self.joined.clone()))
    }
}

impl Screen for PartyLobby {
    fn needs(&self) -> Needs {
        Needs { scheme: Scheme::Party, ..Needs::menu("party") }
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Nav {
        match action {
            Action::Back => return back(context),
            Action::Confirm => return self.start(context),
            Action::Alternate => return HowToPlay::open(Game::Party, context),
            Action::Seat(sitting) => return self.sit(sitting, context),
            Action::Browse(Browse::Click(at, _))
                if Layout::of(context.frame).start.contains(at) =>
            {
                return self.start(context);
            }
            Action::Browse(_) => {
                if let Some(pick) = self.menu.handle(action, &self.rows(context), context) {
                    self.adjust(pick, context);
                }
            }
            Action::Type(_) | Action::Editor(_) | Action::OtherKey(_) | Action::Interrupt => {}
        }
        Nav::Stay
    }

    fn appear(&mut self, context: &mut Context) {
        if !self.arenas.is_empty() {
            return;
        }
        self.arenas = builtin::of(RuleSet::Party).map(|arena| arena.map()).collect();
        self.arenas.extend(context.home.user_arenas());
        if let Some(map) = self.brought.take() {
            self.only_arena = Some(self.arenas.len());
            self.arenas.push(map);
        }
    }

    fn lay_out(&mut self, frame: Frame) {
        self.menu.place(Layout::of(frame).menu);
    }

    fn rest(&mut self) {
        self.demo = None;
        self.still_parts = Cached::default();
    }

    fn tick(&mut self, context: &mut Context) -> Nav {
        if self.demo.is_none() && context.frame.is_wide() {
            self.demo = Some(Demo::new(self.setup(context)));
        }
        if let Some(demo) = &mut self.demo {
            demo.tick();
        }
        Nav::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        // Taken out meanwhile, because it is painted from the rest of the lobby.
        let mut still_parts = std::mem::take(&mut self.still_parts);
        still_parts.draw(canvas, context.frame.bounds, context.revision, |canvas| {
            self.paint(canvas, context)
        });
        self.still_parts = still_parts;
        if let Some(demo) = &mut self.demo
            && let Some(window) = Layout::of(context.frame).demo
        {
            demo.draw_close_up(canvas, window, context.look());
        }
    }

    fn hints(&self, _: &Context) -> Hints {
        hints::of(&[
            hints::symbols("←↑↓→", Text::Choose),
            hints::action(Action::Confirm, Text::Start),
            hints::action(Action::Alternate, Text::Help),
            hints::BACK,
        ])
    }
}
