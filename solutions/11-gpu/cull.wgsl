//! 11.6 Cull. Lesson: chapters/11-gpu/cull.md

/// One particle, as in 11.2. Lengths are in pixels, and times are in seconds.
struct Particle {
    position: array<f32, 2>,
    velocity: array<f32, 2>,
    age: f32,
    lifetime: f32,
    size: f32,
    color: array<f32, 4>,
}

/// The rectangle of the world that the window shows, in pixels. y points down.
struct View {
    top_left: vec2f,
    bottom_right: vec2f,
}

/// The arguments of an indirect draw. `instance_count` starts at 0. Leave the others as they are.
struct Draw {
    vertex_count: u32,
    instance_count: atomic<u32>,
    first_vertex: u32,
    first_instance: u32,
}

struct Corner {
    /// In clip space: x goes from -1 at the left to 1 at the right, and y goes from 1 at the top to
    /// -1 at the bottom. z is 0, and w is 1.
    @builtin(position) position: vec4f,
    /// The particle's colour.
    @location(0) color: vec4f,
    /// Which corner this is: (-1, -1) is the top left, and (1, 1) is the bottom right.
    @location(1) offset: vec2f,
}

@group(0) @binding(0) var<uniform> view: View;
/// The number of particles. They are in the first slots of `pool`.
@group(0) @binding(1) var<storage, read> live: u32;
@group(0) @binding(2) var<storage, read> pool: array<Particle>;
/// The indices in `pool` of the visible particles.
@group(0) @binding(3) var<storage, read_write> visible: array<u32>;
@group(0) @binding(4) var<storage, read_write> draw: Draw;
/// The same buffer as `visible`. A vertex shader may use only buffers that are declared `read`.
@group(0) @binding(5) var<storage, read> listed: array<u32>;

/// If particle number `id.x` is visible, adds its index to `visible`, and counts it in
/// `draw.instance_count`. The indices may be in any order.
///
/// A particle's square reaches `size` pixels from its position, in all four directions. It is
/// visible if it overlaps the view. A square that only touches an edge from outside is not visible.
@compute @workgroup_size(64)
fn cull(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= live {
        return;
    }
    let particle = pool[id.x];
    let centre = vec2f(particle.position[0], particle.position[1]);
    let reaches_start = all(centre + particle.size > view.top_left);
    let reaches_end = all(centre - particle.size < view.bottom_right);
    if reaches_start && reaches_end {
        let slot = atomicAdd(&draw.instance_count, 1u);
        visible[slot] = id.x;
    }
}

/// One corner of the square of the particle whose index is `listed[instance]`.
///
/// `vertex` is 0 for the top left, 1 for the top right, 2 for the bottom left, and 3 for the bottom
/// right.
@vertex
fn corner(@builtin(vertex_index) vertex: u32, @builtin(instance_index) instance: u32) -> Corner {
    let particle = pool[listed[instance]];
    let offset = 2.0 * vec2f(f32(vertex % 2u), f32(vertex / 2u)) - 1.0;
    let centre = vec2f(particle.position[0], particle.position[1]);
    let point = centre + offset * particle.size;
    let fraction = (point - view.top_left) / (view.bottom_right - view.top_left);
    // In clip space, y points up.
    let position = vec4f(2.0 * fraction.x - 1.0, 1.0 - 2.0 * fraction.y, 0.0, 1.0);
    let color = particle.color;
    return Corner(position, vec4f(color[0], color[1], color[2], color[3]), offset);
}
