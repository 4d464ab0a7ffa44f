//! The colours of players and enemies, and those that everything shares.

use crate::gfx::Color;
use crate::rules::TankKind;
use crate::sim::{Crew, Player, Team};

pub const INK: Color = Color::hex(0x150f24);
pub const PAPER: Color = Color::hex(0xeef1f7);
pub const MUTED: Color = Color::hex(0x98a2b8);
pub const GOLD: Color = Color::hex(0xffc53a);
pub const DANGER: Color = Color::hex(0xff4a3d);
pub const FLAME: Color = Color::hex(0xff8a1f);
pub const FROST: Color = Color::hex(0xa8e4ff);

pub const fn player(player: Player) -> Color {
    match player {
        Player::One => Color::rgb(0, 204, 204),
        Player::Two => Color::rgb(0, 255, 0),
        Player::Three => Color::hex(0xff7ad9),
        Player::Four => Color::hex(0xfff07a),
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

/// `damage` runs from 0 to 2.
pub const fn crew(crew: Crew, damage: u8) -> Color {
    let kind = match crew {
        Crew::Player(who) => return player(who),
        Crew::Enemy(kind) => kind,
    };
    match (kind, damage) {
        (TankKind::Heavy, 0) => Color::rgb(255, 0, 0),
        (TankKind::Heavy, 1) => Color::rgb(153, 51, 51),
        (TankKind::Heavy | TankKind::Normal | TankKind::Fast, _) => Color::rgb(204, 204, 204),
        (TankKind::Grunt, _) => Color::hex(0xb9bcc4),
        (TankKind::Scout, _) => Color::hex(0xf5b82e),
        (TankKind::Gunner, _) => Color::hex(0xa56bf0),
        (TankKind::Brute, _) => Color::hex(0xe0342c),
        (TankKind::Sapper, _) => Color::hex(0xf07c24),
        (TankKind::Sniper, _) => Color::hex(0xf48fc0),
        (TankKind::Bulwark, _) => Color::hex(0x5c86e0),
        (TankKind::Ram, _) => Color::hex(0xc4502c),
        (TankKind::Mortar, _) => Color::hex(0x6f8fa8),
        (TankKind::Hive, _) => Color::hex(0xe0a426),
        (TankKind::Glacier, _) => Color::hex(0xb8dcf4),
        (TankKind::Mantis, _) => Color::hex(0xc44fb4),
        (TankKind::Warlord, _) => Color::hex(0xa82430),
    }
}
