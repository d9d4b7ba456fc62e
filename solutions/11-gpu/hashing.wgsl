//! 11.3 Hashing. Lesson: chapters/11-gpu/hashing.md

/// Positions are in pixels, and velocities are in pixels/s. Each `_jitter` is a half-range.
struct Emitter {
    position: vec2f,
    position_jitter: vec2f,
    velocity: vec2f,
    velocity_jitter: vec2f,
    seed: u32,
    /// The serial number of this step's first birth.
    first_serial: u32,
    /// The number of births in this step.
    due: u32,
}

/// Where a new particle is born, and how it moves.
struct Launch {
    position: vec2f,
    velocity: vec2f,
}

@group(0) @binding(0) var<uniform> emitter: Emitter;
@group(0) @binding(1) var<storage, read_write> launches: array<Launch>;

/// The PCG hash of `input`. The lesson lists its steps.
fn pcg(input: u32) -> u32 {
    let state = input * 747796405u + 2891336453u;
    let shift = (state >> 28u) + 4u;
    let word = ((state >> shift) ^ state) * 277803737u;
    return (word >> 22u) ^ word;
}

/// A random number that is at least 0 and less than 1. The same arguments give the same number.
///
/// Hash the seed. Add `serial`, and hash the sum. Add `purpose`, and hash that sum. Then divide the
/// highest 24 bits of the result by 16,777,216.
fn random(seed: u32, serial: u32, purpose: u32) -> f32 {
    let bits = pcg(pcg(pcg(seed) + serial) + purpose);
    // An `f32` holds 24 bits exactly. With all 32, the largest results would round up to 1.
    return f32(bits >> 8u) / 16777216.0;
}

/// Fills `launches[id.x]`, for the birth with the serial number `emitter.first_serial + id.x`.
/// Change only the first `emitter.due` slots.
///
/// Each of the four numbers is `middle + (2 * sample - 1) * half_range`. Its sample comes from
/// `random`. The purpose is 0 and 1 for the position's x and y, and 2 and 3 for the velocity's.
@compute @workgroup_size(64)
fn jitter(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= emitter.due {
        return;
    }
    let serial = emitter.first_serial + id.x;
    let position = emitter.position + spread(serial, 0u) * emitter.position_jitter;
    let velocity = emitter.velocity + spread(serial, 2u) * emitter.velocity_jitter;
    launches[id.x] = Launch(position, velocity);
}

/// Two independent numbers from -1 to 1.
fn spread(serial: u32, purpose: u32) -> vec2f {
    let x = random(emitter.seed, serial, purpose);
    let y = random(emitter.seed, serial, purpose + 1u);
    return 2.0 * vec2f(x, y) - 1.0;
}
