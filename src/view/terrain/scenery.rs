use crate::gfx::Color;
use crate::rules::Theme;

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
