//! 11.5 Compact. Lesson: chapters/11-gpu/compact.md

/// One particle, as in 11.2. Lengths are in pixels, and times are in seconds.
struct Particle {
    position: array<f32, 2>,
    velocity: array<f32, 2>,
    age: f32,
    lifetime: f32,
    size: f32,
    color: array<f32, 4>,
}

/// The size of a workgroup, in both kernels. Keep this value.
const GROUP: u32 = 64u;

/// The number of particles. They are in the first slots of `pool`.
@group(0) @binding(1) var<storage, read> live: u32;
@group(0) @binding(2) var<storage, read> pool: array<Particle>;
/// For each particle: the number of survivors before it in its own workgroup.
@group(0) @binding(3) var<storage, read_write> ranks: array<u32>;
/// For each workgroup: its number of survivors.
@group(0) @binding(4) var<storage, read_write> totals: array<u32>;
/// For each workgroup: the number of survivors in all earlier workgroups. The workbook fills it
/// from `totals`, between your two kernels.
@group(0) @binding(5) var<storage, read> starts: array<u32>;
/// The survivors, in the same order as in `pool`.
@group(0) @binding(6) var<storage, read_write> kept: array<Particle>;

/// Each workgroup has its own copy, which all its invocations share.
var<workgroup> sums: array<u32, GROUP>;

/// Fills the first `live` slots of `ranks`, and the slot of `totals` for every workgroup.
///
/// A particle survives if its age is less than its lifetime. A slot past `live` holds no particle.
@compute @workgroup_size(GROUP)
fn count(
    @builtin(global_invocation_id) id: vec3u,
    @builtin(local_invocation_index) local: u32,
    @builtin(workgroup_id) group: vec3u,
) {
    // No early return: every invocation must reach every barrier.
    let flag = u32(survives(id.x));
    sums[local] = flag;
    for (var distance = 1u; distance < GROUP; distance *= 2u) {
        workgroupBarrier(); // All have written, before any reads.
        var earlier = 0u;
        if local >= distance {
            earlier = sums[local - distance];
        }
        workgroupBarrier(); // All have read, before any writes.
        sums[local] += earlier;
    }
    if id.x < live {
        ranks[id.x] = sums[local] - flag;
    }
    if local == GROUP - 1u {
        totals[group.x] = sums[local];
    }
}

/// Copies particle number `id.x` to its slot in `kept`, if it survives. Change no other slot.
@compute @workgroup_size(GROUP)
fn scatter(@builtin(global_invocation_id) id: vec3u, @builtin(workgroup_id) group: vec3u) {
    if survives(id.x) {
        kept[starts[group.x] + ranks[id.x]] = pool[id.x];
    }
}

fn survives(index: u32) -> bool {
    return index < live && pool[index].age < pool[index].lifetime;
}
