//! The colours of players, enemies and scenery.

use crate::gfx::Color;
use crate::rules::{TankKind, Theme};
use crate::sim::{Crew, Player, Team};

pub const INK: Color = Color::hex(0x0a0c12);
pub const PAPER: Color = Color::hex(0xeef1f7);
pub const MUTED: Color = Color::hex(0x98a2b8);
pub const GOLD: Color = Color::hex(0xffcc33);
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

#[derive(Clone, Copy, PartialEq)]
pub enum Ground {
    Plain,
    Paving,
    Grass,
    Planks,
    Dunes,
    Plates,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Masonry {
    Crates,
    Bricks,
    Blocks,
}

#[derive(Clone, Copy)]
pub struct Scenery {
    pub ground: Color,
    pub pattern: Ground,
    pub speck: Color,
    pub wall: Color,
    pub masonry: Masonry,
    pub steel: Color,
    pub water: Color,
    pub bush: Color,
    pub ice: Color,
}

pub const fn scenery(theme: Theme) -> Scenery {
    match theme {
        Theme::Wood => Scenery {
            ground: Color::hex(0x101218),
            pattern: Ground::Plain,
            speck: Color::hex(0x232734),
            wall: Color::hex(0xffcc33),
            masonry: Masonry::Crates,
            steel: Color::hex(0x666666),
            water: Color::hex(0x1a4f94),
            bush: Color::hex(0x2c8a3c),
            ice: Color::hex(0x6a92b0),
        },
        Theme::Arena => Scenery {
            ground: Color::hex(0x14161d),
            pattern: Ground::Paving,
            speck: Color::hex(0x272c3a),
            wall: Color::hex(0xc4602f),
            masonry: Masonry::Bricks,
            steel: Color::hex(0x9aa2b4),
            water: Color::hex(0x1a4f94),
            bush: Color::hex(0x2c8a3c),
            ice: Color::hex(0x6a92b0),
        },
        Theme::Meadow => Scenery {
            ground: Color::hex(0x15241a),
            pattern: Ground::Grass,
            speck: Color::hex(0x2f5230),
            wall: Color::hex(0xc4602f),
            masonry: Masonry::Bricks,
            steel: Color::hex(0x9aa2b4),
            water: Color::hex(0x1d5aa0),
            bush: Color::hex(0x36963e),
            ice: Color::hex(0x6f9cb8),
        },
        Theme::Harbour => Scenery {
            ground: Color::hex(0x1e2028),
            pattern: Ground::Planks,
            speck: Color::hex(0x343744),
            wall: Color::hex(0xb9803f),
            masonry: Masonry::Crates,
            steel: Color::hex(0x6f93a6),
            water: Color::hex(0x135c86),
            bush: Color::hex(0x2b8560),
            ice: Color::hex(0x6a9ab0),
        },
        Theme::Desert => Scenery {
            ground: Color::hex(0x3a2a1c),
            pattern: Ground::Dunes,
            speck: Color::hex(0x57402a),
            wall: Color::hex(0xdca960),
            masonry: Masonry::Blocks,
            steel: Color::hex(0x9a8f8a),
            water: Color::hex(0x178a94),
            bush: Color::hex(0x7f9a34),
            ice: Color::hex(0xa89c88),
        },
        Theme::Tundra => Scenery {
            ground: Color::hex(0x1f2a3c),
            pattern: Ground::Dunes,
            speck: Color::hex(0x41567a),
            wall: Color::hex(0xa56a62),
            masonry: Masonry::Bricks,
            steel: Color::hex(0xaab8cc),
            water: Color::hex(0x123a70),
            bush: Color::hex(0x2f7a6c),
            ice: Color::hex(0x7eaed0),
        },
        Theme::Jungle => Scenery {
            ground: Color::hex(0x101c17),
            pattern: Ground::Grass,
            speck: Color::hex(0x224030),
            wall: Color::hex(0x8f9468),
            masonry: Masonry::Blocks,
            steel: Color::hex(0x788a8c),
            water: Color::hex(0x14605c),
            bush: Color::hex(0x1f8a34),
            ice: Color::hex(0x5f9490),
        },
        Theme::Foundry => Scenery {
            ground: Color::hex(0x1a1618),
            pattern: Ground::Plates,
            speck: Color::hex(0x352c30),
            wall: Color::hex(0x9a4a44),
            masonry: Masonry::Bricks,
            steel: Color::hex(0x858294),
            water: Color::hex(0xd2480f),
            bush: Color::hex(0x5c5470),
            ice: Color::hex(0x4a4f6c),
        },
    }
}
