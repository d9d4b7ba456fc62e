//! `book`, where something is missing. `../site` has the whole one in a browser.

use crate::toy::{Ran, Toy};

#[test]
fn without_mdbook_it_says_how_to_get_it() {
    let ran = Ran::from(Toy::new().command("book").env("PATH", "").output().unwrap());
    ran.expect(2, &["cargo install --locked mdbook"]);
}

#[cfg(unix)]
#[test]
#[ignore = "needs mdBook"]
fn without_the_web_target_or_the_solutions_there_are_stills_and_a_notice() {
    let toy = Toy::new();
    toy.write("docs/book/SUMMARY.md", "# Summary\n\n[Top](README.md)\n\n<!-- chapters -->\n");
    toy.write("docs/book/README.md", "# Top\n[Go](../../chapters/01-sums/README.md#sums)");
    toy.write("chapters/01-sums/a.png", "");
    toy.write(
        "chapters/01-sums/README.md",
        "# Sums\n\n<!-- live a.png from: run sums -->\n![\"A\"](a.png)\n",
    );
    // A compiler that names no folder for the target's library.
    let ran = Ran::from(toy.command("book").env("RUSTC", "true").output().unwrap());
    ran.expect(0, &["rustup target add wasm32-unknown-unknown", "Wrote 4 pages"]);
    let chapter = toy.text("target/book/01-sums/index.html");
    assert!(
        chapter.contains("a still picture in place of the live sketch")
            && !chapter.contains("data-chapter")
    );
    assert!(toy.text("target/book/index.html").contains("href=\"01-sums/index.html#sums\""));

    std::fs::remove_dir_all(toy.path("solutions")).unwrap();
    toy.run("book").expect(0, &["still pictures in place of live sketches", "solutions/"]);
}
