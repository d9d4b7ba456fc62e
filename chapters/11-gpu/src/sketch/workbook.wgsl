//! The sketch's own kernels, and rough replacements for the sections that are not written yet.

/// The eleven numbers of a particle.
alias Numbers = array<f32, 11>;

struct Frame {
    color: vec4f,
    position: vec2f,
    velocity: vec2f,
    velocity_jitter: vec2f,
    lifetime: f32,
    size: f32,
    first_serial: u32,
    due: u32,
    cap: u32,
    /// The number of workgroups that `count` has had.
    groups: u32,
}

struct Counts {
    live: u32,
    dropped: u32,
}

@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var<storage, read_write> counts: Counts;
@group(0) @binding(2) var<storage, read_write> particles: array<Numbers>;
@group(0) @binding(3) var<storage, read_write> launches: array<vec4f>;
@group(0) @binding(4) var<storage, read> totals: array<u32>;
@group(0) @binding(5) var<storage, read_write> starts: array<u32>;
@group(0) @binding(6) var<storage, read> earlier_counts: Counts;
@group(0) @binding(7) var<storage, read> sources: array<Numbers>;
@group(0) @binding(8) var<storage, read_write> draw: array<u32, 4>;
@group(0) @binding(9) var<storage, read_write> visible: array<u32>;
@group(0) @binding(10) var<storage, read> listed: array<u32>;
/// The left, top, right and bottom of the window.
@group(0) @binding(11) var<uniform> window: vec4f;

const GROUP: u32 = 64u;

var<workgroup> portions: array<u32, GROUP>;

/// Runs as one workgroup, in which each invocation takes a portion of `totals`.
@compute @workgroup_size(GROUP)
fn add_totals(@builtin(local_invocation_index) local: u32) {
    let portion = (frame.groups + GROUP - 1u) / GROUP;
    let first = local * portion;
    let end = min(first + portion, frame.groups);
    for (var group = first; group < end; group++) {
        portions[local] += totals[group];
    }
    workgroupBarrier();
    var sum = 0u;
    for (var other = 0u; other < local; other++) {
        sum += portions[other];
    }
    for (var group = first; group < end; group++) {
        starts[group] = sum;
        sum += totals[group];
    }
    if local == GROUP - 1u {
        counts = Counts(sum, earlier_counts.dropped);
    }
}

@compute @workgroup_size(GROUP)
fn make_newborns(@builtin(global_invocation_id) id: vec3u) {
    if id.x < frame.due {
        let launch = launches[id.x];
        let color = frame.color;
        particles[id.x] = Numbers(
            launch.x, launch.y, launch.z, launch.w,
            0.0, frame.lifetime, frame.size,
            color.r, color.g, color.b, color.a,
        );
    }
}

/// Instead of 11.3: a jet that swings from side to side.
@compute @workgroup_size(GROUP)
fn swing(@builtin(global_invocation_id) id: vec3u) {
    if id.x < frame.due {
        let turn = f32((frame.first_serial + id.x) % 400u) / 400.0;
        let sideways = vec2f(frame.velocity_jitter.x * sin(radians(360.0 * turn)), 0.0);
        launches[id.x] = vec4f(frame.position, frame.velocity + sideways);
    }
}

/// Instead of 11.4: only one birth in each step.
@compute @workgroup_size(GROUP)
fn spawn_one(@builtin(global_invocation_id) id: vec3u) {
    if id.x == 0u {
        let born = u32(counts.live < frame.cap);
        if born == 1u {
            particles[counts.live] = sources[0];
        }
        counts = Counts(counts.live + born, counts.dropped + frame.due - born);
    }
}

/// Instead of 11.5: the dead stay until the pool is full, and then it is emptied.
@compute @workgroup_size(GROUP)
fn empty_if_full(@builtin(global_invocation_id) id: vec3u) {
    if id.x == 0u && counts.live >= frame.cap {
        counts.live = 0u;
    }
}

/// Instead of 11.6's `cull`.
@compute @workgroup_size(GROUP)
fn list_all(@builtin(global_invocation_id) id: vec3u) {
    if id.x < counts.live {
        visible[id.x] = id.x;
    }
    if id.x == 0u {
        draw[1] = counts.live;
    }
}

struct Dot {
    @builtin(position) position: vec4f,
    @location(0) color: vec4f,
    @location(1) offset: vec2f,
}

/// Instead of 11.6's `corner`: a faint disc.
@vertex
fn faint(@builtin(vertex_index) vertex: u32, @builtin(instance_index) instance: u32) -> Dot {
    let own = sources[listed[instance]];
    let offset = array(vec2f(-1.0), vec2f(-1.0, 1.0), vec2f(1.0, -1.0), vec2f(1.0))[vertex];
    let from_middle = vec2f(own[0], own[1]) + offset * own[6] - (window.xy + window.zw) / 2.0;
    let position = from_middle / vec2f(window.z - window.x, window.y - window.w) * 2.0;
    return Dot(vec4f(position, 0.0, 1.0), vec4f(own[7], own[8], own[9], 0.4 * own[10]), offset);
}

/// A disc with a soft edge.
@fragment
fn paint(@location(0) color: vec4f, @location(1) offset: vec2f) -> @location(0) vec4f {
    return vec4f(color.rgb, color.a * saturate(3.0 * (1.0 - length(offset))));
}
