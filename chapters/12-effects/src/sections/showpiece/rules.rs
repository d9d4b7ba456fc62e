//! The studio's rules. Each gives what is wrong, if anything. The lesson states them all.

use particle_effects::{Effect, Event, Landing, Layer, Player};

use super::rehearsal::{ENOUGH, MOST_AREA, Rehearsal, SECONDS};

/// Of its greatest visibility, a particle may have this fraction left when it dies.
const LAST_VISIBILITY: f32 = 0.2;
/// Nobody notices the end of such a short life.
const BLINK: f32 = 0.2;

fn name(index: usize, layer: &Layer) -> String {
    match &*layer.name {
        "" => format!("layer number {}", index + 1),
        name => format!("the layer {name:.40?}"),
    }
}

/// These are stricter than the library's limits, so that the checks stay quick.
pub fn too_large(effect: &Effect) -> Option<String> {
    let limits = [
        ("`budget`", effect.budget as f32, 3000.0),
        ("`steps_per_second`", effect.steps_per_second as f32, 60.0),
        ("`warm_up`", effect.warm_up, 6.0),
        ("the number of points in `ground`", effect.ground.len() as f32, 20.0),
    ];
    let (what, got, most) = limits.into_iter().find(|(_, got, most)| got > most)?;
    Some(format!("{what} may be {most} at most, but it is {got}"))
}

pub fn is_layered(effect: &Effect, _: &Rehearsal) -> Option<String> {
    match &effect.layers[..] {
        [first, rest @ ..] if rest.len() >= 2 => {
            (rest.iter()).all(|layer| layer.texture == first.texture).then(|| {
                "wanted at least 2 different textures, but all layers have the same".to_owned()
            })
        }
        few => Some(format!("wanted at least 3 layers, got {}", few.len())),
    }
}

pub fn uses_every_layer(effect: &Effect, rehearsal: &Rehearsal) -> Option<String> {
    let index = rehearsal.is_used.iter().position(|&is_used| !is_used)?;
    // Another layer may have taken the whole budget, which the next rule reports.
    (rehearsal.dropped == 0).then(|| {
        format!("{} had no live particle in {SECONDS} seconds", name(index, &effect.layers[index]))
    })
}

pub fn fits_its_budget(effect: &Effect, &Rehearsal { dropped, .. }: &Rehearsal) -> Option<String> {
    (dropped > 0)
        .then(|| format!("{dropped} births did not fit in the budget of {}", effect.budget))
}

pub fn is_cheap(_: &Effect, &Rehearsal { area, .. }: &Rehearsal) -> Option<String> {
    (area > MOST_AREA).then(|| {
        format!("wanted the sprites' areas to add up to {MOST_AREA} stages at most, got {area:.1}")
    })
}

pub fn starts_quickly(_: &Effect, &Rehearsal { seen_early, .. }: &Rehearsal) -> Option<String> {
    (seen_early < ENOUGH).then(|| {
        format!("wanted {ENOUGH} pixels of the stage that clearly differ from the background, got {seen_early}")
    })
}

pub fn lasts(_: &Effect, rehearsal: &Rehearsal) -> Option<String> {
    // One that is never seen has failed the previous rule.
    (rehearsal.seen_late < ENOUGH && rehearsal.seen_early >= ENOUGH).then(|| {
        format!(
            "wanted {ENOUGH} such pixels again between 3 and {SECONDS} seconds, got {}",
            rehearsal.seen_late
        )
    })
}

pub fn ends_gently(effect: &Effect, _: &Rehearsal) -> Option<String> {
    effect.layers.iter().enumerate().find_map(|(index, layer)| {
        let visibility =
            |time: f32| Some(layer.color.sample(time)?.0[3] * layer.scale.sample(time)?);
        let greatest = (0..=100).filter_map(|percent| visibility(percent as f32 / 100.0));
        let left = visibility(0.999)? / greatest.fold(f32::MIN_POSITIVE, f32::max);
        let has_an_ending = layer.life.most <= BLINK
            || layer.landing == Landing::Die
            || layer.chains.iter().any(|chain| chain.on == Event::Death);
        (left > LAST_VISIBILITY + 0.005 && !has_an_ending).then(|| {
            format!(
                "in {}, opacity × scale ends at {:.0}% of its greatest value, and 20% is the most",
                name(index, layer),
                100.0 * left
            )
        })
    })
}

/// No design that passes the other rules is near this limit, so the seed cannot change a mark.
pub fn has_particles(effect: &Effect, seed: u64) -> Option<String> {
    let mut player = Player::new(effect, seed).ok()?;
    let has_some = (0..SECONDS * effect.steps_per_second).any(|_| {
        player.step();
        player.live() > 0
    });
    (!has_some).then(|| format!("nothing was alive in {SECONDS} seconds, with the seed {seed}"))
}
