//! 11.4 Births. Lesson: chapters/11-gpu/births.md

/// One particle, as in 11.2. Lengths are in pixels, and times are in seconds.
struct Particle {
    position: array<f32, 2>,
    velocity: array<f32, 2>,
    age: f32,
    lifetime: f32,
    size: f32,
    color: array<f32, 4>,
}

struct Births {
    /// The number of particles in `newborns`.
    due: u32,
    /// The most particles that `pool` may hold.
    cap: u32,
}

/// You may change the types of these two members, but not their order.
struct Counts {
    /// The number of particles. They are in the first slots of `pool`. At first it is at most `cap`.
    live: atomic<u32>,
    /// All the births that have been dropped so far, also in earlier steps.
    dropped: atomic<u32>,
}

@group(0) @binding(0) var<uniform> births: Births;
@group(0) @binding(1) var<storage, read_write> counts: Counts;
@group(0) @binding(2) var<storage, read_write> pool: array<Particle>;
@group(0) @binding(3) var<storage, read> newborns: array<Particle>;

/// Copies `newborns[id.x]` into a free slot of `pool`, and counts it in `counts.live`. If the pool
/// is full, counts the birth in `counts.dropped` instead.
///
/// The newborns may take the free slots in any order. When all invocations have ended, the
/// particles must be in the first `counts.live` slots, and `counts.live` must be at most `cap`.
@compute @workgroup_size(64)
fn spawn(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= births.due {
        return;
    }
    let slot = atomicAdd(&counts.live, 1u);
    if slot < births.cap {
        pool[slot] = newborns[id.x];
    } else {
        // Only slots past the cap are returned, so the counter never falls below the cap again.
        atomicSub(&counts.live, 1u);
        atomicAdd(&counts.dropped, 1u);
    }
}
