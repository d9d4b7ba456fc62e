//! 11.2 Layout. Lesson: chapters/11-gpu/layout.md

/// Must match the 44 bytes that Rust writes for each particle. They are eleven floats, in this
/// order: position (2), velocity (2), age, lifetime, size, and colour (4: red, green, blue, alpha).
struct Particle {
    // A vector would raise the struct's alignment to 8 or 16, and so its size to 48.
    position: array<f32, 2>,
    velocity: array<f32, 2>,
    age: f32,
    lifetime: f32,
    size: f32,
    color: array<f32, 4>,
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
    let index = id.x;
    if index >= live {
        return;
    }
    let fraction = min(pool[index].age / pool[index].lifetime, 1.0);
    let color = mix(look.start_color, look.end_color, fraction);
    pool[index].size = mix(look.start_size, look.end_size, fraction);
    pool[index].color = array(color.r, color.g, color.b, color.a);
}
