//! What an answer may use. It is held to that by what the compiler reports, at home as in grading.

use anyhow::Result;
use particle_formats::Source;

use crate::{
    build::{Flavor, Guard, Program, Rejected},
    contents::Section,
    rust::{
        MAIN,
        diagnostics::CompileErrors,
        inspection::{self, Calls, PossibleCalls},
    },
};

/// The answer's program, and what it calls that it must not. One that reads another file is refused.
pub fn compile<'a>(
    section: Section<'_>,
    source: &Source,
    guard: &'a dyn Guard,
) -> Result<Result<(Program<'a>, Calls), CompileErrors>> {
    let (chapter, answers) = (section.chapter, [(section, source)]);
    let possible = PossibleCalls::of(&source.text, &section.finished, &section.avoid);
    let built = Program::build(chapter, Flavor::Checks, &answers, guard, Some(&possible.flag()))?;
    let folder = built.as_ref().map_or_else(|rejected| rejected.scratch.path(), Program::folder);
    let input = inspection::other_input(folder, &[&source.name, MAIN, &chapter.answers_file()]);
    Ok(match (built, input) {
        (_, Ok(Some(input))) => Err(CompileErrors::reading_another(format!("it reads {input}"))),
        (Ok(program), input) => {
            let calls = input.and_then(|_| possible.called(program.folder()))?;
            Ok((program, calls))
        }
        // rustc's own text may quote whatever it was made to read, so a stranger gets it only if
        // that was nothing.
        (Err(_), Err(_))
            if !guard.is_trusting() && inspection::may_have_other_input(&source.text) =>
        {
            let why = "rustc's message might quote another file, so it is not shown here. Run \
                `cargo xtask test` to see it.";
            Err(CompileErrors::reading_another(why.to_owned()))
        }
        (Err(Rejected { errors, .. }), _) => Err(errors),
    })
}
