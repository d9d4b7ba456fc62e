//! One compilation: its files and its flags, which are the same by either route.

use std::{fs, io, path::Path, time::Duration};

use anyhow::{Context, Result};
use particle_formats::Source;
use tempfile::TempDir;

use super::{
    CompileErrors, Flavor,
    diagnostics::Diagnostics,
    direct,
    inspection::{self, Suspects},
    library::Library,
    through_cargo,
};
use crate::{
    console,
    guard::Guard,
    workbook::{Chapter, Section},
};

/// Apart from the limit on running, so that a slow machine is not taken for an endless loop.
const COMPILE_LIMIT: Duration = Duration::from_secs(120);
/// A class should not wait as long for each of one student's files.
const STRANGERS_COMPILE_LIMIT: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Route {
    Direct,
    ThroughCargo,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Program,
    /// Only to know that it compiles. Nothing is linked, so this is quick.
    Analysis,
    /// A program that does nothing and uses no library, to try the compiler and the linker alone.
    Nothing,
}

#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub chapter: &'a Chapter,
    pub flavor: Flavor,
    pub answers: &'a [(Section<'a>, &'a Source)],
    pub guard: &'a Guard,
    pub goal: Goal,
}

pub struct Compiled {
    pub succeeded: bool,
    pub diagnostics: Diagnostics,
    /// Holds the program, and what [`inspection`] reads.
    pub folder: TempDir,
    pub edited_library: Option<String>,
}

impl Job<'_> {
    pub fn compile(&self, library: &Library, route: Route) -> Result<Compiled> {
        let parent = library.scratch();
        let folder = fs::create_dir_all(&parent).and_then(|()| TempDir::new_in(&parent));
        let folder = folder.with_context(|| format!("cannot write in {}", parent.display()))?;
        let (succeeded, diagnostics) = match route {
            Route::Direct => direct::compile(self, library, folder.path())?,
            Route::ThroughCargo => through_cargo::compile(self, library, folder.path())?,
        };
        Ok(Compiled { succeeded, diagnostics, folder, edited_library: library.edited.clone() })
    }

    /// The chapter's file that hands the answers over.
    pub fn mount(&self) -> String {
        self.chapter.file("src/answers.rs")
    }

    pub fn files(&self) -> Vec<&str> {
        self.answers.iter().map(|(_, source)| source.name.as_str()).collect()
    }

    pub fn time(&self) -> Duration {
        if self.guard.is_trusting() { COMPILE_LIMIT } else { STRANGERS_COMPILE_LIMIT }
    }

    fn is_inspected(&self) -> bool {
        self.flavor == Flavor::Checks && self.goal == Goal::Program
    }

    pub fn suspects(&self) -> Suspects<'_> {
        let mut suspects = Suspects::default();
        for (section, source) in self.answers.iter().filter(|_| self.is_inspected()) {
            suspects.add(&source.text, section);
        }
        suspects
    }

    /// The refusal of answers that have made the compiler read anything else.
    pub fn other_input(&self, compiled: &Compiled) -> Result<Option<CompileErrors>> {
        if !self.is_inspected() {
            return Ok(None);
        }
        let mount = self.mount();
        let own = [&self.files()[..], &["main.rs", &mount]].concat();
        let input = inspection::other_input(compiled.folder.path(), &own)?;
        let refusal = |input| CompileErrors::saying(format!("it reads {input}"));
        Ok(input.map(|input| CompileErrors { reads_another: true, ..refusal(input) }))
    }

    /// Why the answers did not compile. rustc's own text may quote whatever they made it read, so
    /// a stranger gets it only if that was nothing.
    pub fn errors(&self, compiled: &Compiled) -> CompileErrors {
        let may_quote = || {
            let mut texts = self.answers.iter().map(|(_, source)| &source.text);
            !self.guard.is_trusting() && texts.any(|text| inspection::may_have_other_input(text))
        };
        match self.other_input(compiled) {
            Ok(Some(refusal)) => refusal,
            Err(_) if may_quote() => {
                let why = "rustc's message might quote another file, so only `cargo xtask test` shows it.";
                CompileErrors { reads_another: true, ..CompileErrors::saying(why.to_owned()) }
            }
            _ => compiled.diagnostics.errors(&self.mount(), &self.files()),
        }
    }

    /// These come after the user's rustflags, which must not change a verdict: optimising would
    /// hide a call from [`Suspects`], and let a sum overflow.
    pub fn last_flags(&self) -> Vec<String> {
        let flags = ["-Copt-level=0", "-Coverflow-checks=on"].map(String::from);
        flags.into_iter().filter(|_| self.flavor.is_for_checks()).collect()
    }

    /// The user's rustflags come after these, as they do after a profile's.
    pub fn flags(&self, library: &Library) -> Vec<String> {
        let code: &[_] = match self.flavor {
            Flavor::Checks => &["-Cstrip=symbols"],
            Flavor::Traced => &["-Cstrip=none", "-Cdebuginfo=line-tables-only"],
            Flavor::Sketch => &["-Cstrip=symbols", "-Copt-level=2", "-Coverflow-checks=on"],
            // What a release build would give, of code that has passed with the checks on.
            Flavor::Bench => &["-Cstrip=symbols", "-Copt-level=3", "-Ccodegen-units=1"],
        };
        // As the workspace forbids it, and because the checks could not be kept from it.
        let lints = ["--forbid=unsafe_code", "--cap-lints=forbid"];
        let mut flags: Vec<_> = code.iter().chain(&lints).map(|&flag| flag.to_owned()).collect();
        if library.toolchain.target.as_ref().is_some_and(|target| target.ends_with("-msvc")) {
            // As on other systems. Windows would give a sketch an eighth of that.
            flags.push(format!("-Clink-arg=/STACK:{}", 8 << 20));
        }
        let is_absent = |section: &Section<'_>| self.answers.iter().all(|(has, _)| has != section);
        let absent = self.chapter.sections().filter(is_absent);
        flags.extend(absent.map(|section| format!("--cfg=without=\"{}\"", section.name)));
        flags.extend(self.is_inspected().then(|| self.suspects().flag()));
        flags
    }

    /// The columns that rustc's messages may fill.
    pub fn width() -> usize {
        console::width().min(140)
    }

    /// Each file keeps its path from the root, so that rustc and panics name the file that people know.
    pub fn lay_out(&self, library: &Library, folder: &Path) -> Result<()> {
        let mount = self.chapter.read(&self.mount())?;
        // The mount comes first, where no macro of an answer's can reach it.
        let answers = self.answers.iter().map(|(section, source)| (section.name.as_str(), *source));
        let modules: Vec<_> = [("answers", &mount)].into_iter().chain(answers).collect();
        let write = || -> io::Result<()> {
            for (_, source) in &modules {
                let copy = folder.join(&source.name);
                fs::create_dir_all(copy.parent().unwrap_or(folder))?;
                fs::write(copy, &source.text)?;
            }
            fs::write(folder.join("main.rs"), self.main(library, &modules))
        };
        write().with_context(|| format!("cannot write in {}", folder.display()))
    }

    fn main(&self, library: &Library, modules: &[(&str, &Source)]) -> String {
        // A starter has unused variables, so `-D warnings` among the user's flags must not reach it.
        let mut main = "#![warn(warnings, unused)]\n".to_owned();
        if self.goal == Goal::Nothing {
            return main + "fn main() {}\n";
        }
        if self.flavor.is_for_checks() {
            main += "#[macro_use(dbg, eprint, eprintln, print, println)]\nextern crate particle_check as _;\n";
        }
        // So that a program with no answers still tries every crate that one may use.
        for dependency in library.dependencies.iter().filter(|_| self.answers.is_empty()) {
            main += &format!("use {} as _;\n", dependency.name.replace('-', "_"));
        }
        for (module, source) in modules {
            main += &format!("#[path = {:?}]\nmod {module};\n", source.name);
        }
        let chapter = &self.chapter.name;
        main + &format!(
            "fn main() -> std::process::ExitCode {{ ::{chapter}::main(answers::all()) }}\n"
        )
    }
}
