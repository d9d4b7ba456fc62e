//! `grade` on the real chapters: every solution in the sandbox, the studios' frames, and calls of finished code.

use std::{fs, path::Path};

use serde_json::Value;

use crate::{
    common::root,
    driver::{folder, xtask},
};

/// A generic function leaves a trace only with its types.
fn mention(function: &str) -> String {
    let call = match function.rsplit("::").next().unwrap() {
        "try_update" => "(body, update)",
        "remember" => "(history, point, cap)",
        "remove_dead" => "::<Never> as *const ()",
        "sample" => "(&particle_effects::Curve::from(1.0_f32), 0.0)",
        "is_dead" => "(&Never)",
        "closest" => "(0..0, &[], Default::default(), 0.0, |_| true)",
        _ => " as *const ()",
    };
    let never = "struct Never; impl particle_model::Mortal for Never { fn age(&self) -> f32 { 0.0 } fn lifetime(&self) -> f32 { 0.0 } }";
    format!("{never} if std::hint::black_box(false) {{ std::hint::black_box({function}{call}); }}")
}

#[test]
#[ignore = "needs bubblewrap"]
fn the_solutions_get_full_marks_and_only_a_call_of_a_finished_version_fails() {
    let (folder, root) = (folder(), root());
    let read = |path: &Path| fs::read_to_string(path).unwrap();
    let listed = xtask(&folder, "list --format json").output().unwrap().stdout;
    let sections: Vec<Value> = serde_json::from_slice(&listed).unwrap();
    let (teaching, mut refusals) = (read(&root.join("docs/teaching.md")), Vec::new());
    for section in &sections {
        let field = |name: &str| section[name].as_str().unwrap();
        let hand_in = |student: &str, text: &str| {
            let file = folder.path().join("class").join(student).join(field("exercise"));
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, text).unwrap();
        };
        let mut solution = read(&root.join(field("solution")));
        hand_in("honest", &solution);
        let finished: Vec<String> = serde_json::from_value(section["finished"].clone()).unwrap();
        if finished.is_empty() {
            continue;
        }
        let last = solution.rfind("\npub fn ").unwrap();
        let body = last + solution[last..].find("{\n").unwrap() + 1;
        solution.insert_str(
            body,
            &finished
                .iter()
                .map(|function| format!("{{ {} }}", mention(function)))
                .collect::<String>(),
        );
        hand_in("borrower", &solution);
        refusals.push(format!(
            "{}: failed, 0 of 1\n    it is your own code\n      your code   calls the library's finished {}.",
            field("id"),
            finished.join(" and ")
        ));
        assert!(
            teaching.contains(&format!(
                "{} `{}`",
                field("number"),
                field("id").split_once('/').unwrap().1
            )),
            "the teaching page lacks {}",
            field("id")
        );
    }

    assert!(xtask(&folder, "grade class --out out --seed 5").status().unwrap().success());
    let out = |file: &str| read(&folder.path().join("out").join(file));
    let (honest, borrower) = (out("feedback/honest.txt"), out("feedback/borrower.txt"));
    assert!(
        honest.starts_with(&format!("honest: {0} of {0}\n", sections.len()))
            && !honest.contains("calls"),
        "{honest}"
    );
    refusals.iter().for_each(|words| assert!(borrower.contains(words), "no {words} in {borrower}"));
    let studios = sections.iter().filter(|section| section["studio"] == true).count();
    assert_eq!(out("class.html").matches("data:image/png;base64,iVBOR").count(), studios);
}

#[test]
#[ignore = "needs bubblewrap"]
fn mul_add_fails_as_its_lesson_says_and_a_thread_for_each_block_passes_as_at_home() {
    let (folder, root) = (folder(), root());
    let student = folder.path().join("class/ann");
    fs::create_dir_all(&student).unwrap();
    let threads = "std::thread::scope(|scope| {
        let start = |piece| scope.spawn(move || <[f32]>::iter(piece).sum::<f32>());
        let started: Vec<_> = values.chunks(block).map(start).collect();
        started.into_iter().map(|thread| thread.join().unwrap()).collect()
    })";
    for (file, find, replacement) in [
        (
            "lanes.rs",
            "f32x8::from(*group) + dt",
            "f32x8::from(*group).mul_add(f32x8::ONE, f32x8::splat(dt))",
        ),
        ("cores.rs", "values.par_chunks(block).map(|chunk| chunk.iter().sum()).collect()", threads),
    ] {
        let solution = fs::read_to_string(root.join("solutions/10-million").join(file)).unwrap();
        assert!(solution.contains(find));
        fs::write(student.join(file), solution.replace(find, replacement)).unwrap();
    }
    assert!(xtask(&folder, "grade class --out out --chapters 10").status().unwrap().success());
    let feedback = fs::read_to_string(folder.path().join("out/feedback/ann.txt")).unwrap();
    assert!(feedback.contains("calls wide::f32x8::mul_add. The lesson explains why"), "{feedback}");
    assert!(feedback.contains("million/cores: passed"), "{feedback}");
}
