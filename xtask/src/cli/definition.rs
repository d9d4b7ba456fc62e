//! The commands and their flags, as the help shows them.

use std::ffi::OsString;

use clap::{Arg, ArgMatches, Command, value_parser};

use super::arguments::{option, path, seed, switch, word};

/// `xtask/staff` has their flags, and runs them.
const STAFF_COMMANDS: [(&str, &str); 8] = [
    ("book", "Build the lessons into a web site, with live sketches"),
    ("handout", "For instructors: make a workbook for students, without the solutions"),
    ("grade", "For instructors: grade a class's submissions, in a sandbox"),
    ("autograder", "For instructors: make an autograder for Gradescope"),
    ("new", "For authors: add a section, or a new chapter with its first section"),
    ("verify", "For authors: check starters, solutions, known mistakes and lessons"),
    ("pictures", "For authors: draw the pictures that are out of date or missing"),
    ("mutants", "For authors: test the checks with cargo-mutants"),
];
const AFTER_HELP: &str = "WHAT is a section (1.2, motion/step, step, or its file) or a chapter (1, motion).\n\
    The default is the current section, which is the first section that does not pass.\n\n\
    Exit status: 0 passed, 1 not passed, 2 wrong usage or a damaged workbook.";

pub fn definition() -> Command {
    let command = |name, about| Command::new(name).about(about);
    let format =
        || option("format", "FORMAT", "").value_parser(["text", "json"]).default_value("text");
    let compare = || {
        switch(
            "compare",
            "Draw your particles over the expected ones, and stop where they first differ",
        )
    };
    let sketch_flags = || {
        Arg::new("FLAGS").value_parser(value_parser!(OsString)).num_args(1..).last(true).hide(true)
    };
    let test = [
        Arg::new("WHAT"),
        switch("all", "Check every section").conflicts_with("WHAT"),
        switch("solution", "Check the solution instead of your file"),
        switch("cases", "List the cases, with their inputs, the wanted values and your values"),
        option("case", "NAME", "Run one case, by its name or number, and show all that it prints")
            .conflicts_with("all"),
        seed("The seed that chooses the random inputs of the generated checks"),
        format(),
    ];
    let run = [
        Arg::new("CHAPTER").help("The default is the chapter of the current section"),
        switch("solution", "Run the solutions instead of your files"),
        option("mistake", "SECTION/NAME", "Run the solutions with one known mistake in them"),
        compare(),
        sketch_flags(),
    ];
    let try_inputs = [
        word("SECTION"),
        Arg::new("INPUT=VALUE")
            .num_args(1..)
            .allow_negative_numbers(true)
            .help("Such as dt=0.1. Without any, it lists the inputs"),
        option("case", "NAME", "The case to start from. The default is the first"),
    ];
    let mistake = [
        word("SECTION"),
        Arg::new("NAME").help("The default is the section's first known mistake"),
        seed(""),
        format(),
    ];
    let count = option(
        "count",
        "N",
        "Measure only with this number of particles, up to the largest that it usually has, or a million",
    );
    let plot =
        path(option("plot", "FILE.png", "Draw a graph of the time for each number of particles"));
    let bench = [
        Arg::new("NAME").help("The default is every benchmark"),
        switch("solution", "Measure the solutions instead of your files"),
        count.requires("NAME").value_parser(value_parser!(u32).range(1..)),
        plot.requires("NAME").conflicts_with("count"),
        format(),
    ];
    let from = path(word("FROM")).help("A newer handout, as a folder or a zip");
    command("xtask", "The Particle Workbook. With no command, it checks your current section")
        .bin_name("cargo xtask")
        .after_help(AFTER_HELP)
        .subcommands([
            command("test", "Run the checks").args(test),
            command("run", "Open a chapter's sketch")
                .args(run)
                .override_usage("cargo xtask run [CHAPTER] [OPTIONS] [SKETCH FLAGS]")
                .after_help("`cargo xtask run CHAPTER --help` lists the sketch's flags."),
            command("list", "Show the sections and your progress").arg(format()),
            command("hint", "Show the next of a section's three hints")
                .args([Arg::new("WHAT"), switch("again", "Show the hints that you have seen, and no new one")]),
            command("watch", "Check your file every time that you save it")
                .args([Arg::new("WHAT"), compare(), sketch_flags()])
                .override_usage("cargo xtask watch [WHAT] [--compare] [SKETCH FLAGS]")
                .after_help("With any flag, the sketch opens at once. `cargo xtask run CHAPTER --help` lists the sketch's flags."),
            command("try", "Run your code on inputs that you choose").args(try_inputs),
            command("solution", "Show the solution beside your code, once your code passes")
                .args([word("WHAT"), switch("anyway", "Show it even if your code does not pass")]),
            command("reset", "Restore the starter, and keep a backup of your work")
                .arg(word("WHAT")),
            command(
                "undo",
                "Restore the work that `reset` replaced. Repeat it to get an older backup",
            )
            .arg(word("WHAT")),
            command(
                "doctor",
                "Look for problems with the toolchain, the display and the workbook's files",
            ),
            command("mistake", "Show how a known mistake fails. Your files are not changed")
                .args(mistake),
            command(
                "bench",
                "Compare the speed of your code with other ways of doing the same work",
            )
            .args(bench),
            command("project", "Make a Cargo project of your own, with an effect in it").args([
                path(word("DIR")).help("A new or empty folder outside the workbook, such as ../sparks"),
                option("effect", "NAME", "Start from this ready effect, instead of your showpiece"),
            ]),
            command("submit", "Put your exercises in one zip, to give to your instructor").args([
                path(Arg::new("FILE.zip")).help("The default is submission.zip, in the workbook's folder"),
                option("chapters", "RANGE", "For example 1-2, or 1.1-1.4. The default is all chapters"),
            ]),
            command("update", "Add new chapters and corrections, and keep your work").arg(from),
        ])
        .subcommands(STAFF_COMMANDS.map(|(name, about)| command(name, about)))
}

/// `words` begin with the program's name.
pub fn is_for_staff(words: &[OsString]) -> bool {
    let command = words.iter().skip(1).find(|word| *word != "help");
    command.is_some_and(|word| STAFF_COMMANDS.iter().any(|(name, _)| word == name))
}

pub fn parse(definition: Command, mut words: Vec<OsString>) -> Result<ArgMatches, clap::Error> {
    let wants_help = words.iter().any(|word| word == "--help" || word == "-h");
    if words.get(1).is_some_and(|command| command == "run" || command == "watch" && !wants_help) {
        let rest = words.split_off(2);
        words.extend(own_flags_first(rest));
    }
    definition.try_get_matches_from(words)
}

/// Puts the sketch's flags behind a `--`, so that they and the command's own can come in any order.
fn own_flags_first(words: Vec<OsString>) -> Vec<OsString> {
    let (mut own, mut foreign, mut has_chapter) = (Vec::new(), Vec::new(), false);
    let mut words = words.into_iter();
    while let Some(word) = words.next() {
        match &*word.to_string_lossy() {
            "--" => {}
            "--solution" | "--compare" => own.push(word),
            "--mistake" => own.extend([word].into_iter().chain(words.next())),
            "--help" | "-h" if !has_chapter => own.push(word),
            text if text.starts_with("--mistake=") => own.push(word),
            text if !text.starts_with('-') && foreign.is_empty() && !has_chapter => {
                has_chapter = true;
                own.push(word);
            }
            _ => foreign.push(word),
        }
    }
    own.into_iter().chain(["--".into()]).chain(foreign).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn flags_of_run_may_stand_among_the_sketchs() {
        let sorted = |line: &str| {
            super::own_flags_first(line.split(' ').map(Into::into).collect()).join(" ".as_ref())
        };
        assert_eq!(sorted("1 --seed 3 --solution --table"), "1 --solution -- --seed 3 --table");
        assert_eq!(sorted("--mistake a/b 1 -- --help"), "--mistake a/b 1 -- --help");
        assert_eq!(sorted("--seed 3 --help"), "--help -- --seed 3");
    }
}
