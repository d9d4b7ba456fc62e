//! Answers that are not compiled into the program, but read by it.

use std::{env, fs, path::PathBuf};

use particle_formats::{Source, report::SHADERS_FILE};

/// Each with the name of its section.
pub type Shaders = Vec<(String, Source)>;

/// Those that the harness has put beside this program.
#[doc(hidden)]
pub fn given_shaders() -> Shaders {
    // A sandbox has no other way to find the program's folder.
    let program = PathBuf::from(env::args_os().next().unwrap_or_default());
    let json = fs::read_to_string(program.with_file_name(SHADERS_FILE));
    serde_json::from_str(&json.expect("the harness has written it"))
        .expect("it is the harness's own")
}
