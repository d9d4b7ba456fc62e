//! What the harness and a chapter's sketch tell each other.

use std::{fs, path::PathBuf};

use serde::{Deserialize, Serialize};

use crate::report::{BenchRequest, Status};

/// The environment variable that holds a [`SketchSetup`] as JSON.
pub const SETUP_VARIABLE: &str = "WORKBOOK_SKETCH_SETUP";

/// What a sketch is told about the sections that it shows.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SketchSetup {
    /// Whose code this is: `your code`, `the solution`.
    pub author: String,
    pub sections: Vec<SectionState>,
    /// Set for `--compare` and for `bench`.
    pub request: Option<SketchRequest>,
    /// The harness's process id.
    pub harness: Option<u32>,
    /// Set if the sketch is to look out for answers that never return or never stop growing.
    pub supervision: Option<Supervision>,
    pub role: Role,
    /// A scene file to use if `--scene` names none. It need not exist.
    pub usual_scene: Option<String>,
    /// The program that runs shaders on a graphics card, or why there is none. `None` if the
    /// sketch is not meant to use one.
    pub device: Option<Result<PathBuf, String>>,
}

impl SketchSetup {
    /// For a sketch that has crashed or reported a [`Runaway`]. If another start can go better, this
    /// prepares it, and says what will be different.
    pub fn recover(&mut self) -> Option<String> {
        let supervision = self.supervision.as_mut()?;
        let report = fs::read_to_string(&supervision.file).unwrap_or_default();
        let Some(Runaway { sections, what }) = Runaway::read(&report) else {
            let was_tracing = std::mem::replace(&mut supervision.is_tracing, true);
            return (!was_tracing)
                .then(|| "The sketch has crashed. It starts again, to find the cause.".into());
        };
        supervision.is_tracing = false;
        fs::remove_file(&supervision.file).ok()?;
        let mut labels = Vec::new();
        for state in &mut self.sections {
            if state.stopped.is_none() && sections.contains(&state.name) {
                state.stopped = Some(what.clone());
                labels.push(state.label.as_str());
            }
        }
        let them = if labels.len() == 1 { "it" } else { "them" };
        (!labels.is_empty()).then(|| {
            format!("{}: {what}. The sketch starts again without {them}.", labels.join(", "))
        })
    }
}

/// A live window is two processes of a sketch's program, so that one of them can be replaced.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub enum Role {
    /// One process runs the answers and shows them.
    #[default]
    Whole,
    /// Only read the flags. Exit with 0 if they ask for a window, 1 if not, and 2 if they are wrong.
    Ask,
    /// Show frames, and run no answer. [`Order`]s come as lines of JSON on standard input.
    Window(FrameFiles),
    /// Run the answers for a window, which has started this process.
    Simulation(FrameFiles),
}

/// Where a simulation writes its frames, in turns.
pub type FrameFiles = [PathBuf; 2];

/// What the harness tells a live window.
#[derive(Serialize, Deserialize)]
pub enum Order {
    /// New code is being compiled, so leave the processor to the compiler for a moment.
    Wait,
    /// Without a `simulation`, the one that is running stays.
    Play { simulation: Option<Box<Launch>>, note: Option<String> },
}

/// How to start a simulation.
#[derive(Clone, Serialize, Deserialize)]
pub struct Launch {
    pub program: PathBuf,
    /// A window takes only flags that are text.
    pub flags: Vec<String>,
    pub setup: SketchSetup,
}

/// Code that is running cannot be stopped alone. So the sketch ends, and is started again
/// without the sections that it has named.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Supervision {
    /// Where to write the [`Runaway`].
    pub file: PathBuf,
    /// Write it before every call, as if that call were to crash. This is slow, so it is asked for
    /// only after a crash.
    pub is_tracing: bool,
}

/// A call that the sketch could not survive.
pub struct Runaway {
    /// Several, if their code runs together.
    pub sections: Vec<String>,
    /// What it did, and the size of what it was given.
    pub what: String,
}

impl Runaway {
    /// The exit status of a sketch that has reported one.
    pub const STATUS: i32 = 3;

    pub fn text(&self) -> String {
        format!("{}\n{}", self.sections.join(" "), self.what)
    }

    fn read(text: &str) -> Option<Self> {
        let (sections, what) = text.split_once('\n')?;
        Some(Self { sections: sections.split(' ').map(String::from).collect(), what: what.into() })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SectionState {
    pub name: String,
    /// `1.2 motion/step`.
    pub label: String,
    /// What finishing it adds to the sketch.
    pub adds: String,
    pub status: Status,
    /// The title of the known mistake that was put into it.
    pub mistake: Option<String>,
    /// What it did, if it is left out for hanging or crashing.
    pub stopped: Option<String>,
}

/// What a sketch's binary is to do in place of playing as usual.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum SketchRequest {
    /// Play the chapter's script with the listed sections, write what happens to this file, and show nothing.
    Record(PathBuf),
    /// Play the script beside what this file holds.
    Compare(PathBuf),
    /// Run a benchmark.
    Bench(BenchRequest),
    /// Run the contender of this name for another chapter's benchmark, which has started this process.
    Guest(String),
    /// Only read the flags and the scene, and fail if they are not sound.
    Validate,
    /// Fail unless these two pictures look alike. The harness itself reads no pictures.
    Match([PathBuf; 2]),
}
