//! The class page shows code as text, and its anonymous form shows nobody.

use crate::{
    class::RIGHT,
    toy::{MANIFEST, Toy},
};

const LONG: &str = "let mut sum = 0.0_f32; for round in 0..4 { if round % 2 == 0 { sum += number.max(f32::MIN) / 2.0; } \
    else { sum = sum.min(f32::MAX) + number * 0.5; } } if sum.is_nan() { 0.0 } else { sum }";

#[test]
fn it_shows_code_and_copies_and_its_anonymous_form_names_nobody() {
    let toy = Toy::new();
    toy.hand_in("Quincy", "// <script>Quincy</script>\n    print!(\"Quincy\"); number * number");
    toy.hand_in("Zelda", "let zelda = number; zelda * zelda");
    toy.hand_in("Xavier", LONG);
    toy.hand_in(
        "Yvonne",
        &LONG.replace("sum", "all").replace("round", "i").replace("; ", "; // mine\n"),
    );
    ["Ursula", "Walter"].iter().for_each(|student| toy.hand_in(student, RIGHT));
    toy.grade("").expect(0, &["1 case of possible copying", "Xavier: 2 of 2", "Yvonne: 2 of 2"]);

    let page = toy.text("out/class.html");
    assert!(page.contains("&lt;script&gt;Quincy") && !page.contains("<script"));
    assert!(
        page.contains("<bdi>Xavier</bdi> and <bdi>Yvonne</bdi>")
            && page.contains("<mark>    let mut all")
    );
    assert!(page.contains("wanted 2, got 1"));

    let anonymous = toy.text("out/class-anonymous.html").to_lowercase();
    assert!(anonymous.contains("number * number") && anonymous.contains("a mistake in 2 answers"));
    for word in ["quincy", "zelda", "xavier", "yvonne", "ursula", "walter", "href", "copies"] {
        assert!(!anonymous.contains(word), "{word}");
    }
}

#[test]
fn a_studio_has_its_texts_below_its_picture_and_gets_no_partial_credit() {
    let toy = Toy::new();
    toy.edit(
        MANIFEST,
        "adds = \"doubling\"",
        "adds = \"doubling\"\nby_eye = [\"Is `credit` given?\"]",
    );
    toy.hand_in("ann", "let credit = \"<i>Bo</i>\"; credit.len(); 2.0");
    toy.grade("--partial --chapters 1.1").expect(0, &["ann: 0 of 1"]);
    assert!(toy.text("out/class.html").contains("<b>credit</b>: <bdi>&lt;i&gt;Bo&lt;"));
    assert!(!toy.text("out/class-anonymous.html").contains("Bo&lt;"));
}
