//! The colours of players and enemies, and those that everything shares.

use crate::gfx::Color;
use crate::rules::{TankKind, Theme};
use crate::sim::{Crew, Player, Scene, Team};

pub const INK: Color = Color::hex(0x150f24);
pub const PAPER: Color = Color::hex(0xeef1f7);
pub const MUTED: Color = Color::hex(0x98a2b8);
pub const GOLD: Color = Color::hex(0xffc53a);
pub const DANGER: Color = Color::hex(0xff4a3d);
pub const FLAME: Color = Color::hex(0xff8a1f);
pub const FROST: Color = Color::hex(0xa8e4ff);

/// How the players' tanks are painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Livery {
    Standard,
    /// The cyan and green of Classic's original.
    Classic,
}

impl Livery {
    /// The wood theme is Classic's look.
    pub const fn of(theme: Theme) -> Self {
        if matches!(theme, Theme::Wood) { Self::Classic } else { Self::Standard }
    }

    pub fn of_scene(scene: &Scene) -> Self {
        scene.battle().map_or(Self::Standard, |battle| Self::of(battle.theme))
    }

    pub const fn color(self, who: Player) -> Color {
        match (self, who) {
            (Self::Classic, Player::One) => Color::hex(0x00d4e0),
            (Self::Classic, Player::Two) => Color::hex(0x50ff40),
            _ => player(who),
        }
    }
}

pub const fn player(player: Player) -> Color {
    match player {
        Player::One => Color::hex(0x35aaff),
        Player::Two => Color::hex(0x2ce4d4),
        Player::Three => Color::hex(0xab88ff),
        Player::Four => Color::hex(0xe6eeff),
    }
}

pub const fn team(team: Team) -> Color {
    match team {
        Team::One => player(Player::One),
        Team::Two => player(Player::Two),
        Team::Three => player(Player::Three),
        Team::Four => player(Player::Four),
        Team::Enemies => DANGER,
    }
}

/// Teams of several have colours that no tank has.
pub const fn side(side: Team, has_partners: bool) -> Color {
    match side {
        Team::One if has_partners => GOLD,
        Team::Two if has_partners => Color::hex(0xff80c0),
        _ => team(side),
    }
}

/// The main colour of a tank's paint. `damage` runs from 0 to 2.
pub const fn crew(crew: Crew, damage: u8) -> Color {
    let kind = match crew {
        Crew::Player(who) => return player(who),
        Crew::Enemy(kind) => kind,
    };
    match (kind, damage) {
        (TankKind::Heavy, 0) => Color::rgb(255, 0, 0),
        (TankKind::Heavy, 1) => Color::rgb(153, 51, 51),
        (TankKind::Heavy | TankKind::Normal | TankKind::Fast, _) => Color::rgb(204, 204, 204),
        _ => Color::hex(0xda3038),
    }
}
