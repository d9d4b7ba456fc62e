//! How sprites look.

use particle_effects::{Atlas, BadSheet, Effect, Picture, Player, Ready, Sprite, vec2};

fn sprites_after(steps: u32, effect: &Effect, atlas: &Atlas) -> Vec<Sprite> {
    let (mut player, mut sprites) = (Player::with_atlas(effect, 1, atlas).unwrap(), Vec::new());
    (0..steps).for_each(|_| player.step());
    player.sprites(&mut sprites);
    sprites
}

fn one(keys: &str) -> Effect {
    Effect::from_toml(format!("position = [4, 4]\n[[layer]]\nbursts = [{{ count = 1 }}]\n{keys}"))
        .unwrap()
}

fn middle(sprites: &[Sprite], atlas: &Atlas) -> [u8; 3] {
    let mut picture = Picture::new([8, 8], [100; 3]);
    picture.draw(sprites, atlas);
    picture.pixels()[4 * 8 + 4]
}

#[test]
fn one_blend_both_covers_and_adds() {
    let atlas = Atlas::built_in();
    let with_glow = |glow| {
        let effect = one(&format!("texture = 'square'\ncolor = '#C8000080'\nglow = {glow}"));
        middle(&sprites_after(1, &effect, atlas), atlas)
    };
    assert_eq!([with_glow(0), with_glow(1)], [[150, 50, 50], [200, 100, 100]]);
}

#[test]
fn curves_spin_and_stretch_shape_the_quad() {
    let after_half = |keys| sprites_after(30, &one(keys), Atlas::built_in())[0];
    let grown = after_half("size = 10\nscale = [[0, 1], [1, 3]]\nspin = 180");
    assert!(grown.along.abs_diff_eq(vec2(0.0, 10.0), 0.05) && grown.aspect == 1.0);
    let streak = after_half("size = 4\nspread = 0\nspeed = 100\nstretch = 0.2");
    assert!(
        streak.along.abs_diff_eq(vec2(0.0, -12.0), 1e-3)
            && (streak.aspect - 1.0 / 6.0).abs() < 1e-6
    );
    assert_eq!(after_half("size = 4\nstretch = 0.2").along, vec2(2.0, 0.0));
}

#[test]
fn a_flipbook_of_the_games_own_plays_row_by_row() {
    let (mut atlas, colors) =
        (Atlas::built_in().clone(), [[255, 0, 0], [0, 255, 0], [0, 0, 255], [9, 9, 9]]);
    let texel = |index: usize| colors[index / 32 * 2 + index % 8 / 4].into_iter().chain([255]);
    atlas.add("other", [1000, 3], &[7; 12_000], [1, 1]).unwrap();
    atlas.add("book", [8, 8], &Vec::from_iter((0..64).flat_map(texel)), [2, 2]).unwrap();
    let effect = one("texture = { own = 'book' }");
    assert_eq!(
        [1, 20, 40, 59].map(|steps| middle(&sprites_after(steps, &effect, &atlas), &atlas)),
        colors
    );

    assert!(
        Player::new(&effect, 1)
            .unwrap_err()
            .to_string()
            .starts_with("layers[0]: `texture` is \"book\"")
    );
    assert_eq!(atlas.add("a", [2, 2], &[0; 15], [1, 1]), Err(BadSheet::Bytes));
    assert_eq!(atlas.add("a", [2, 2], &[0; 16], [0, 1]), Err(BadSheet::Grid));
    assert_eq!(atlas.add("a", [1, 65535], &vec![0; 4 * 65535], [1, 1]), Err(BadSheet::Full));
}

#[test]
fn every_ready_effect_can_be_seen_at_once_on_dark_and_on_light() {
    for ready in Ready::ALL {
        let sprites = sprites_after(15, &ready.effect(), Atlas::built_in());
        for background in [12, 238] {
            let mut picture = Picture::new([960, 600], [background; 3]);
            picture.draw(&sprites, Atlas::built_in());
            let differs =
                |pixel: &&[u8; 3]| pixel.iter().any(|part| part.abs_diff(background) > 60);
            assert!(
                picture.pixels().iter().filter(differs).count() > 3000,
                "{ready:?} on {background}"
            );
        }
    }
}
