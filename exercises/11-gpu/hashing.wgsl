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
    todo(); // mix the bits of `input`
    return 0u;
}

/// A random number that is at least 0 and less than 1. The same arguments give the same number.
///
/// Hash the seed. Add `serial`, and hash the sum. Add `purpose`, and hash that sum. Then divide the
/// highest 24 bits of the result by 16,777,216.
fn random(seed: u32, serial: u32, purpose: u32) -> f32 {
    todo(); // hash the three numbers, and turn the result into a fraction
    return 0.0;
}

/// Fills `launches[id.x]`, for the birth with the serial number `emitter.first_serial + id.x`.
/// Change only the first `emitter.due` slots.
///
/// Each of the four numbers is `middle + (2 * sample - 1) * half_range`. Its sample comes from
/// `random`. The purpose is 0 and 1 for the position's x and y, and 2 and 3 for the velocity's.
@compute @workgroup_size(64)
fn jitter(@builtin(global_invocation_id) id: vec3u) {
    todo(); // give one birth its own position and velocity
}

/// Marks code that you have not written yet. Delete each call when you write that code.
fn todo() {}
