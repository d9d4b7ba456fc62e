//! 11.1 Invocation. Lesson: chapters/11-gpu/invocation.md

/// The 44 bytes of one particle. Lengths are in pixels, and times are in seconds.
struct Particle {
    x: f32,
    y: f32,
    vx: f32,
    vy: f32,
    age: f32,
    /// The lifetime, the size and the colour. Leave them as they are.
    rest: array<f32, 6>,
}

struct Motion {
    /// In pixels/s².
    gravity: vec2f,
    /// The damping factor: the fraction of the velocity that is kept in one step.
    damping: f32,
    /// The length of the step, in seconds.
    dt: f32,
}

@group(0) @binding(0) var<uniform> motion: Motion;
/// The number of particles. They are in the first slots of `pool`.
@group(0) @binding(1) var<storage, read> live: u32;
@group(0) @binding(2) var<storage, read_write> pool: array<Particle>;

/// Updates particle number `id.x` for one step. In order: apply gravity, apply the damping factor,
/// move with the new velocity, and increase the age.
///
/// There may be more invocations than particles. Change only the first `live` slots of `pool`.
@compute @workgroup_size(64)
fn advance(@builtin(global_invocation_id) id: vec3u) {
    let index = id.x;
    // Invocations start in whole workgroups, so the last ones may have no particle.
    if index >= live {
        return;
    }
    var particle = pool[index];
    var velocity = vec2f(particle.vx, particle.vy);
    velocity += motion.gravity * motion.dt;
    velocity *= motion.damping;
    particle.vx = velocity.x;
    particle.vy = velocity.y;
    particle.x += velocity.x * motion.dt;
    particle.y += velocity.y * motion.dt;
    particle.age += motion.dt;
    pool[index] = particle;
}
