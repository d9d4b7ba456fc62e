//! Whether a design is more than the effects that the student was given.

use particle_effects::{Effect, Layer, Ready, Texture};

/// A layer is the student's own if so many keys differ from those of every given layer.
const LEAST_CHANGES: usize = 5;
const LEAST_OWN_LAYERS: usize = 2;
const LESSON: &str = include_str!("../../../showpiece.md");

pub fn starter() -> Effect {
    let dots = Layer {
        name: "dots".to_owned(),
        rate: 60.0,
        life: 1.5.into(),
        spread: 20.0,
        speed: [250.0, 350.0].into(),
        gravity: [0.0, 400.0],
        texture: Texture::Dot,
        size: 10.0.into(),
        ..Layer::default()
    };
    Effect { budget: 1000, position: [480.0, 400.0], layers: vec![dots], ..Effect::default() }
}

/// Names do not count, and so neither do chains, which hold names.
fn changes(one: &Layer, other: &Layer) -> usize {
    macro_rules! differing {
        ($($key:ident)*) => { 0 $(+ usize::from(one.$key != other.$key))* };
    }
    differing!(
        rate bursts shape offset space life direction spread speed outward inherit gravity drag swirl
        landing restitution friction texture cycles size scale color tints glow angle spin stretch
    )
}

pub fn fault(effect: &Effect) -> Option<String> {
    let blocks = LESSON.split("```toml effect").skip(1).filter_map(|rest| rest.split("```").next());
    let given = Ready::ALL.map(Ready::effect).into_iter().chain(blocks.flat_map(Effect::from_toml));
    let given: Vec<_> = given.flat_map(|effect| effect.layers).collect();
    let is_own = |layer: &&Layer| given.iter().all(|given| changes(layer, given) >= LEAST_CHANGES);
    let own = effect.layers.iter().filter(is_own).count();
    (own < LEAST_OWN_LAYERS).then(|| {
        format!(
            "wanted {LEAST_OWN_LAYERS} layers that differ in {LEAST_CHANGES} keys from every layer of \
             the lesson and the ready effects, got {own}"
        )
    })
}
