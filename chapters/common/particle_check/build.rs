//! Cargo tells only a build script how the user has set it up. This one passes that on in Cargo's
//! own report, so that xtask can compile an answer as Cargo compiles the libraries.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-env-changed=RUSTC");
    let tools = ["RUSTC", "TARGET", "RUSTC_LINKER", "CARGO_ENCODED_RUSTFLAGS"];
    for name in
        tools.into_iter().chain(["CARGO_CFG_PANIC", "CARGO_CFG_TARGET_FEATURE", "OPT_LEVEL"])
    {
        println!("cargo::rustc-env=WORKBOOK_{name}={}", env::var(name).unwrap_or_default());
    }
}
