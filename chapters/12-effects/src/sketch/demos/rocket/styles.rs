//! The kinds of particle in the exhaust and in an explosion, in the order in which they are drawn.

use crate::{
    sketch::{
        atlas::Picture,
        demo::forces,
        style::{Style, key},
    },
    types::{Event, Rule},
};

pub const SMOKE: usize = 0;
pub const FIRE: usize = 1;
pub const SPARK: usize = 2;
pub const CINDER: usize = 3;
pub const FLASH: usize = 4;
pub const WAVE: usize = 5;

const PLAIN: Style = Style {
    forces: forces(0.0, 0.0),
    spin: 0.0,
    picture: Picture::Soft,
    keys: &[],
    glow: 1.0,
    stretch: None,
};

pub const STYLES: [Style; 6] = [
    Style {
        forces: forces(-30.0, 2.2),
        spin: 0.7,
        picture: Picture::Smoke,
        keys: &[
            key(0.0, 0.5, 0xE8A070, 0.3),
            key(0.2, 1.0, 0x9A9CB0, 0.5),
            key(1.0, 2.0, 0x6A7490, 0.0),
        ],
        glow: 0.0,
        ..PLAIN
    },
    Style {
        forces: forces(-60.0, 3.0),
        spin: 2.0,
        picture: Picture::Flame,
        keys: &[
            key(0.0, 0.6, 0xFFE0A0, 0.8),
            key(0.25, 1.1, 0xFF9828, 0.6),
            key(0.6, 1.2, 0xF04A14, 0.5),
            key(1.0, 0.9, 0x901810, 0.0),
        ],
        glow: 0.5,
        ..PLAIN
    },
    Style {
        forces: forces(520.0, 0.7),
        picture: Picture::Spark,
        keys: &[
            key(0.0, 1.0, 0xFFE8A0, 1.0),
            key(0.4, 0.9, 0xFFA030, 1.0),
            key(1.0, 0.6, 0xFF5020, 0.0),
        ],
        stretch: Some(0.06),
        ..PLAIN
    },
    Style {
        forces: forces(300.0, 1.0),
        spin: 5.0,
        picture: Picture::Star,
        keys: &[
            key(0.0, 1.0, 0xFFFFFF, 1.0),
            key(0.3, 1.2, 0x9AD8FF, 1.0),
            key(1.0, 0.3, 0x5A8CFF, 0.0),
        ],
        ..PLAIN
    },
    Style {
        keys: &[
            key(0.0, 0.7, 0xFFE8C0, 0.7),
            key(0.2, 1.0, 0xFF9A40, 0.45),
            key(1.0, 1.1, 0xFF5020, 0.0),
        ],
        ..PLAIN
    },
    Style {
        picture: Picture::Ring,
        keys: &[
            key(0.0, 0.1, 0xFFFFFF, 0.6),
            key(0.35, 0.7, 0xFFB870, 0.2),
            key(1.0, 1.0, 0xFFB080, 0.0),
        ],
        ..PLAIN
    },
];

pub const RULES: [Rule; 2] = [
    Rule { parent: SPARK, on: Event::Landed, child: CINDER, count: 2 },
    Rule { parent: SPARK, on: Event::Died, child: CINDER, count: 1 },
];
