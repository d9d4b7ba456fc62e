//! 11.2 Layout. Lesson: chapters/11-gpu/layout.md

/// Must match the 44 bytes that Rust writes for each particle. They are eleven floats, in this
/// order: position (2), velocity (2), age, lifetime, size, and colour (4: red, green, blue, alpha).
struct Particle {
    replace_this_member: f32,
}

/// How a particle looks at its birth and at its death. A size is a radius, in pixels.
struct Look {
    start_color: vec4f,
    end_color: vec4f,
    start_size: f32,
    end_size: f32,
}

@group(0) @binding(0) var<uniform> look: Look;
/// The number of particles. They are in the first slots of `pool`.
@group(0) @binding(1) var<storage, read> live: u32;
@group(0) @binding(2) var<storage, read_write> pool: array<Particle>;

/// Sets the size and the colour of particle number `id.x`, by interpolating between the start and
/// end values of `look`. The life fraction is `age / lifetime`, but never more than 1.
///
/// Every lifetime is above 0, and no age is negative. Change nothing else in `pool`.
@compute @workgroup_size(64)
fn fade(@builtin(global_invocation_id) id: vec3u) {
    todo(); // declare the members of `Particle`, and then fade one particle
}

/// Marks code that you have not written yet. Delete each call when you write that code.
fn todo() {}
