//! What `verify` and `pictures` make of a lesson.

use crate::toy::Toy;

const LESSON: &str = "chapters/01-sums/double.md";
const PICTURE: &str = "chapters/01-sums/figures/shown.png";

fn with(markdown: &str) -> Toy {
    let toy = Toy::new();
    toy.write(LESSON, format!("{}\n{markdown}\n", toy.text(LESSON)));
    toy
}

#[test]
fn what_a_lesson_quotes_must_still_be_so() {
    let sound = "`double` in `exercises/01-sums/double.rs`, by `cargo xtask test 1.1 --seed 2`.\n\n\
        <!-- foreign: twice_of -->\n`twice_of` and `--seed`\n\n\
        <!-- 42 ~40 from: run sums --table -->\nIt shows 42, or about 40.\n\n\
        <!-- block from: mistake 1.1 squared -->\n```text\nThese numbers match\n  a known mistake\n```";
    with(sound).run("verify").expect(0, &[]);

    let stale = "`triple` in `exercises/01-sums/triple.rs`, the check \"no such row\", `--sed`.\n\n\
        ```sh\ncargo xtask test 1.9\ncargo xtask bench none\ncargo xtask tset\n```\n\n\
        <!-- 41 from: run sums --table -->\n<!-- 42 from: run sums --table -->\nIt shows 41.\n\n\
        <!-- block from: mistake 1.1 squared -->\n```text\nAll is well\n```\n\n![A sum](figures/sum.png)";
    with(stale).run("verify").expect(
        1,
        &[
            "names `triple`",
            "names `exercises/01-sums/triple.rs`",
            "names `--sed`",
            "the check \"no such row\"",
            "quotes `cargo xtask test 1.9`",
            "no such benchmark",
            "quotes `cargo xtask tset`",
            "no longer prints 41",
            "does not say 42",
            "no longer prints the block",
            "links to figures/sum.png",
            "must describe figures/sum.png",
            "must say where figures/sum.png comes from",
        ],
    );
}

#[test]
fn a_lesson_needs_a_picture_and_may_not_print_its_answer() {
    let toy = with("Write `2.0 *\nnumber`.");
    toy.write("chapters/01-sums/total.md", "word ".repeat(500));
    toy.run("verify").expect(1, &["prints the answer to `double`", "total.md has no picture"]);
}

#[test]
fn a_picture_that_the_code_would_not_draw_is_stale_and_is_drawn_again() {
    let toy = with("<!-- figures/shown.png from: run sums -->");
    toy.run("pictures").expect(0, &["wrote chapters/01-sums/figures/shown.png"]);
    assert_eq!(toy.text(PICTURE), "a picture of Some(42.0)");
    toy.run("pictures").expect(0, &["Already up to date: 1 picture"]);
    toy.write(PICTURE, "a picture of Some(41.0)");
    toy.run("verify").expect(1, &["shown.png is out of date"]);
    toy.run("pictures").expect(0, &["wrote"]);
    assert_eq!(toy.text(PICTURE), "a picture of Some(42.0)");
}
