//! Beginning a Gauntlet run, or taking one up again.

mod drawing;

use super::Play;
use super::how_to_play::HowToPlay;
use super::lobby::{Company, host, name_of_difficulty};
use super::perk_list::PerkList;
use super::prelude::*;
use crate::cabinet::widgets::text_field;
use crate::rules::{Chassis, Difficulty};
use crate::session::{Driver, Drivers};
use crate::sim::Setup;
use crate::store::{SavedRun, seeds};

const MENU: Rect = Rect::new(22, 338, 350, 6 * ROW_PX);
const START: Rect = Rect::new(392, 378, 116, 60);
const ROW_PX: i32 = 23;
/// In characters.
const LONGEST_SEED: usize = 24;

#[derive(Clone, Copy, PartialEq, VariantArray)]
enum Item {
    Run,
    Tank,
    Players,
    Difficulty,
    Seed,
    AllPerks,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// Its place among the saved runs.
    Saved(usize),
    New,
    Daily,
}

pub struct GauntletLobby {
    menu: Menu,
    kind: Kind,
    chassis: Chassis,
    company: Company,
    difficulty: Difficulty,
    seed: String,
}

impl Default for GauntletLobby {
    fn default() -> Self {
        Self {
            menu: Menu::new(MENU, ROW_PX),
            kind: Kind::New,
            chassis: Chassis::default(),
            company: Company::Alone,
            difficulty: Difficulty::Normal,
            seed: String::new(),
        }
    }
}

fn kinds(context: &Context) -> Vec<Kind> {
    let saved = (0..context.runs.saved().len()).map(Kind::Saved);
    saved.chain([Kind::New, Kind::Daily]).collect()
}

fn company_of(saved: &SavedRun) -> Company {
    match saved.setup().roster.count() {
        1 => Company::Alone,
        _ if saved.has_bot => Company::WithBot,
        _ => Company::Two,
    }
}

impl GauntletLobby {
    fn saved<'a>(&self, context: &'a Context) -> Option<&'a SavedRun> {
        let Kind::Saved(index) = self.kind else { return None };
        context.runs.saved().get(index)
    }

    fn shown_chassis(&self, context: &Context) -> Chassis {
        self.saved(context).map_or(self.chassis, |saved| saved.tank)
    }

    fn is_locked(&self, context: &Context) -> bool {
        self.saved(context).is_none() && !context.runs.has_unlocked(self.chassis, &context.progress)
    }

    fn selected(&self) -> Item {
        Item::VARIANTS[self.menu.selected]
    }

    fn is_typing(&self) -> bool {
        self.selected() == Item::Seed && self.kind == Kind::New
    }

    /// A saved run shows what it was begun with, which cannot be changed.
    fn rows(&self, context: &Context) -> Vec<Row> {
        let strings = context.strings();
        let saved = self.saved(context);
        let setting = |name, value: &str| match saved {
            Some(_) => Row::showing(&strings[name], value),
            None => Row::adjustable(&strings[name], value),
        };
        let company = saved.map_or(self.company, company_of);
        let difficulty = saved.map_or(self.difficulty, |saved| saved.setup().difficulty);
        let kind = match saved {
            Some(saved) => strings.fill(Text::ResumeAt, &[&(u32::from(saved.cleared) + 1)]),
            None if self.kind == Kind::Daily => strings.fill(Text::DailyRun, &[]),
            None => strings.fill(Text::NewRun, &[]),
        };
        let row = |item: &Item| match item {
            Item::Run => Row::adjustable(&strings[Text::TheRun], kind),
            Item::Tank => setting(Text::Tank, &strings.chassis(self.shown_chassis(context)).name),
            Item::Players => setting(Text::Players, &strings[company.name(Game::Gauntlet)]),
            Item::Difficulty => setting(Text::Difficulty, &strings[name_of_difficulty(difficulty)]),
            Item::Seed if let Some(saved) = saved => {
                Row::showing(&strings[Text::Seed], saved.setup().seed)
            }
            Item::Seed if self.kind == Kind::Daily => {
                Row::showing(&strings[Text::Seed], seeds::daily())
            }
            Item::Seed if self.seed.is_empty() && !self.is_typing() => {
                Row::showing(&strings[Text::Seed], &strings[Text::AnySeed])
            }
            Item::Seed => Row::field(&strings[Text::Seed], &self.seed, context),
            Item::AllPerks => Row::showing(&strings[Text::AllPerks], ""),
        };
        Item::VARIANTS.iter().map(row).collect()
    }

    fn browse(&mut self, browse: Browse, context: &mut Context) -> Nav {
        if let Browse::Click(at, _) = browse {
            if START.contains(at) {
                return self.start(context);
            }
            if let Some(chassis) = drawing::chassis_at(at) {
                self.kind = if self.kind == Kind::Daily { Kind::Daily } else { Kind::New };
                self.chassis = chassis;
                context.sound(Effect::Move);
            }
        }
        let picked = self.menu.handle(Action::Browse(browse), &self.rows(context), context);
        let Some(Pick { row, step }) = picked else { return Nav::Stay };
        match Item::VARIANTS[row] {
            Item::Run => self.kind = cycle(&kinds(context), self.kind, step),
            Item::AllPerks => return Nav::push(PerkList::of_all()),
            _ if self.saved(context).is_some() => {}
            Item::Tank => self.chassis = cycle(Chassis::VARIANTS, self.chassis, step),
            Item::Players => {
                self.company = cycle(Company::choices(Game::Gauntlet), self.company, step)
            }
            Item::Difficulty => {
                self.difficulty = cycle(Difficulty::VARIANTS, self.difficulty, step)
            }
            Item::Seed => {}
        }
        Nav::Stay
    }

    fn start(&mut self, context: &mut Context) -> Nav {
        if self.is_locked(context) {
            context.sound(Effect::Refuse);
            return Nav::Stay;
        }
        context.sound(Effect::Accept);
        // From there, `appear` offers this run when the player comes back.
        self.menu.selected = 0;
        let drivers_for = |company| {
            let bot = Driver::Bot(Difficulty::Normal);
            Drivers::of(&[
                Driver::Human,
                if company == Company::WithBot { bot } else { Driver::Human },
            ])
        };
        if let Some(saved) = self.saved(context).cloned() {
            return Nav::push(Play::resumed(&saved, drivers_for(company_of(&saved)), context));
        }
        let seed = match seeds::typed(&self.seed) {
            _ if self.kind == Kind::Daily => seeds::daily(),
            Some(seed) => seed,
            None => seeds::shortened(context.seed()),
        };
        let setup = Setup::for_run(self.chassis, self.company.players(), self.difficulty, seed);
        if self.company == Company::Host {
            return host(setup, context);
        }
        Nav::push(Play::local(setup, drivers_for(self.company), context))
    }
}

impl Screen for GauntletLobby {
    fn needs(&self) -> Needs {
        let needs = Needs::still_menu("gauntlet");
        if !self.is_typing() {
            return needs;
        }
        let typing_area = Some(self.menu.field_rect(self.menu.selected));
        Needs { scheme: Scheme::Form, typing_area, ..needs }
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Nav {
        if self.is_typing() && self.menu.edit(&mut self.seed, LONGEST_SEED, action, context) {
            return Nav::Stay;
        }
        match action {
            Action::Back => back(context),
            Action::Confirm if self.selected() == Item::AllPerks => {
                context.sound(Effect::Accept);
                Nav::push(PerkList::of_all())
            }
            Action::Confirm => self.start(context),
            Action::Alternate => HowToPlay::open(Game::Gauntlet, context),
            Action::Browse(browse) => self.browse(browse, context),
            Action::Type(_)
            | Action::Editor(_)
            | Action::OtherKey(_)
            | Action::Seat(_)
            | Action::Interrupt => Nav::Stay,
        }
    }

    /// The run that was played last is offered first.
    fn appear(&mut self, context: &mut Context) {
        context.runs.reload();
        if self.selected() == Item::Run || self.kind != Kind::New {
            self.kind = kinds(context)[0];
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        self.paint(canvas, context);
    }

    fn hints(&self, context: &Context) -> Hints {
        let mut shown = if self.is_typing() {
            text_field::hints(context)
        } else {
            hints::of(&[
                hints::symbols("←↑↓→", Text::Choose),
                hints::action(Action::Alternate, Text::Help),
            ])
        };
        let confirm = if self.selected() == Item::AllPerks { Text::Select } else { Text::Start };
        shown.push(hints::action(Action::Confirm, confirm));
        shown.push(hints::BACK);
        shown
    }
}
