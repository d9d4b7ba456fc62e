//! The shape of the code, as docs/architecture.md gives it.

#[path = "../common/mod.rs"]
mod common;
mod imports;
mod wording;

use std::{collections::BTreeSet, process::Command};

use common::root;
use imports::{Imports, Module};
use workbook::contents::members::Members;

/// A path of imports from `start` back to it, if there is one.
fn circle<'a>(imports: &'a Imports, start: &Module, path: &mut Vec<&'a Module>) -> bool {
    let last = path.last().copied().unwrap_or(start).clone();
    imports.iter().filter(|(from, _)| *from == last).any(|(_, to)| {
        if path.contains(&to) {
            return false;
        }
        path.push(to);
        to == start || circle(imports, start, path) || path.pop().is_none()
    })
}

fn circles(imports: &Imports) -> BTreeSet<String> {
    let through = |(start, _): &(Module, Module)| {
        let mut path = Vec::new();
        circle(imports, start, &mut path).then(|| {
            let names = [start].into_iter().chain(path).map(|module| module.join("::"));
            names.collect::<Vec<_>>().join(" > ")
        })
    };
    imports.iter().filter_map(through).collect()
}

#[test]
fn no_two_modules_import_each_other() {
    let mut found = BTreeSet::new();
    for member in Members::read(root()).unwrap().paths {
        let of_member = circles(&imports::of(&root().join(&member).join("src")));
        found.extend(of_member.iter().map(|circle| format!("{member}: {circle}")));
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_layer_uses_only_those_before_it() {
    for member in Members::read(root()).unwrap().paths {
        let layers = match &*member {
            "xtask/workbook" => "system rust contents build judge sketch",
            _ if member.starts_with("chapters/") && member.matches('/').count() == 1 => {
                "types support sections sketch bench"
            }
            _ => continue,
        };
        let place = |module: &Module| {
            layers.split(' ').position(|layer| layer == module[1]).expect(&module[1])
        };
        for (from, to) in imports::of(&root().join(&member).join("src")) {
            assert!(
                from.len() == 1 || to.len() > 1 && place(&to) <= place(&from),
                "{member}: {from:?} uses {to:?}"
            );
        }
    }
}

#[test]
fn a_circle_is_seen_through_folders_lists_and_reexports() {
    let folder = tempfile::tempdir().unwrap();
    let circles_with = |file: &str, code: &str| {
        std::fs::create_dir_all(folder.path().join("b")).unwrap();
        for (file, code) in [
            ("lib.rs", "mod a; mod b; pub use a::A;"),
            (
                "a.rs",
                "use crate::{b::{c::C}}; #[cfg(test)] mod tests { use super::*; use crate::A; }",
            ),
            ("b/mod.rs", "mod c; mod d; fn f() { c::g() }"),
            ("b/c.rs", ""),
            ("b/d.rs", ""),
            (file, code),
        ] {
            std::fs::write(folder.path().join(file), code).unwrap();
        }
        circles(&imports::of(folder.path()))
    };
    assert!(circles_with("b/d.rs", "use super::c::C;").is_empty());
    assert!(
        circles_with("b/d.rs", "fn f() { crate::a::g() }")
            .contains("crate::a > crate::b > crate::a")
    );
    assert!(circles_with("b/c.rs", "use super::f;").contains("crate::b > crate::b::c > crate::b"));
    assert!(
        circles_with("b/d.rs", "use crate::A;").contains("crate > crate::a > crate::b > crate")
    );
}

/// Each crate that `cargo build` of a package compiles, with its features.
fn built_for(package: &str) -> BTreeSet<String> {
    let mut tree = Command::new(env!("CARGO"));
    tree.current_dir(root()).args(["tree", "--package", package, "--edges", "no-dev"]);
    let output = tree.args(["--prefix", "none", "--format", "{p} {f}"]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let lines = String::from_utf8(output.stdout).unwrap();
    lines.lines().map(|line| line.trim_end_matches(" (*)").to_owned()).collect()
}

#[test]
fn a_student_builds_nothing_of_the_staffs_and_nothing_twice() {
    let students = built_for("xtask");
    let has = |name: &str| students.iter().any(|line| line.starts_with(&format!("{name} ")));
    let staffs =
        "base64 landlock minijinja pulldown-cmark quick-xml seccompiler tar walkdir xtask-staff";
    assert!(has("workbook"));
    assert_eq!(staffs.split(' ').find(|name| has(name)), None);
    // With other features, the first chapter's checks would build these again.
    let differs =
        |line: &&String| has(line.split(' ').next().unwrap()) && !students.contains(*line);
    assert_eq!(built_for("particle_check").iter().find(differs), None);
}
