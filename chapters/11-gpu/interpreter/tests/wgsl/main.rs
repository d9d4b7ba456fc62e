//! The interpreter against WGSL's specification. Chapter 11's own tests compare it with a device.

mod faults;
mod rejections;
mod values;

use particle_shader::{Fault, Module, Order, Run};

const ORDERS: [Order; 5] =
    [Order::Forward, Order::Backward, Order::Together, Order::Shuffled(0), Order::Shuffled(1)];

/// A kernel with this body, in line 5. `out` has 8 words.
fn shader(declarations: &str, size: u32, body: &str) -> String {
    format!(
        "@group(0) @binding(0) var<storage, read_write> out: array<u32>;
        {}
        @compute @workgroup_size({size})
        fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) local: u32) {{
        {body}
        }}",
        declarations.replace('\n', " ")
    )
}

fn run(text: &str, workgroups: u32, run: Run) -> Result<[u32; 8], Fault> {
    let module = Module::read("test.wgsl", text).unwrap_or_else(|why| panic!("{}", why.text));
    let (mut out, mut more) = ([0; 8], [0; 4]);
    module.dispatch("main", workgroups, &mut [&mut out, &mut more], run).map(|()| out)
}
