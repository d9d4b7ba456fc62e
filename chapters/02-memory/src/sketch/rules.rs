//! One step of the emitter, from the sections that are written. It does without the others.

use particle_check::unit;
use particle_model::{Advance, BadFrameTime, Body, Clock, Forces, Vec2, bounce, try_update};
use particle_sketch::Context;

use super::scene::Scene;
use crate::{
    sections::{cadence::Births, clock::Pace, expiry::Expiry, history::History},
    types::{Design, Emitter, Particle},
};

/// However wrong an answer is, the window must stay alive.
const MAX_STEPS_A_FRAME: u32 = 200;
const MAX_PARTICLES: usize = 600;
const MAX_HISTORY: usize = 400;

pub fn advance(
    context: &Context<Scene>,
    clock: &mut Clock,
    seconds: f64,
) -> Result<Advance, BadFrameTime> {
    let written = context.cast.call(|Pace(advance)| advance(clock, seconds));
    let advance = written.unwrap_or_else(|| clock.advance(seconds))?;
    Ok(Advance { steps: advance.steps.min(MAX_STEPS_A_FRAME), ..advance })
}

pub fn step(context: &Context<Scene>, emitter: &mut Emitter) {
    emitter.tick += 1;
    age(context, emitter);
    let (step, live) = (context.scene.limits.step(), emitter.particles.len());
    match context.cast.call(|births: &Births| (births.birth_due)(&mut emitter.cadence, step, live))
    {
        Some(true) if live < MAX_PARTICLES => launch(context, emitter),
        // With no cadence yet, the opening is all there is to watch: play it again.
        None if live == 0 => open(context, emitter),
        _ => {}
    }
}

/// Puts the first particles in flight, so that step 0 already has trails to show.
pub fn open(context: &Context<Scene>, emitter: &mut Emitter) {
    let steps_apart = context.scene.interval.as_secs_f32().min(0.2) / context.scene.limits.dt();
    for _ in 0..context.scene.opening.min(context.scene.capacity) {
        (0..steps_apart.round() as u32).for_each(|_| age(context, emitter));
        launch(context, emitter);
    }
}

fn age(context: &Context<Scene>, emitter: &mut Emitter) {
    let Design { acceleration, drag_rate, restitution, .. } = context.scene.design;
    let (forces, dt) = (Forces { acceleration, drag_rate }, context.scene.limits.dt());
    for Particle { body, history, .. } in &mut emitter.particles {
        if try_update(body, |body| particle_model::step(body, forces, dt)).is_ok() {
            bounce(body, emitter.walls, restitution);
        }
        let sizes = [("a history of", history.len()), ("a cap of", context.scene.history)];
        context.cast.call_given(&sizes, |answer: &History| {
            (answer.remember)(history, body.position, context.scene.history)
        });
        history.drain(..history.len().saturating_sub(MAX_HISTORY));
    }
    context.cast.call(|expiry: &Expiry| (expiry.remove_dead)(&mut emitter.particles));
}

fn launch(context: &Context<Scene>, emitter: &mut Emitter) {
    emitter.born += 1;
    let angle = context.scene.spread * (2.0 * unit(&mut emitter.rng) - 1.0);
    let velocity = Vec2::NEG_Y.rotate(Vec2::from_angle(angle)) * context.scene.design.launch_speed;
    let (id, origin, lifetime) = (emitter.born, emitter.origin, context.scene.design.lifetime);
    let written =
        context.cast.call(|answer: &History| (answer.newborn)(id, origin, velocity, lifetime));
    let bare =
        || Particle { id, body: Body::new(origin, velocity), lifetime, ..Particle::default() };
    emitter.particles.push(written.unwrap_or_else(bare));
}
