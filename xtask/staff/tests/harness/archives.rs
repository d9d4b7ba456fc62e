//! Archives inside archives, and their limits.

use crate::{
    class::{RIGHT_TOTAL, zip, zip_of},
    toy::{TOTAL, Toy},
};

/// Where the central directory's record of the first file begins.
fn directory(zip: &[u8]) -> usize {
    zip.windows(4).rposition(|at| at == b"PK\x01\x02").unwrap()
}

#[test]
fn an_archive_past_a_limit_costs_only_its_own_student() {
    let (toy, work) = (Toy::new(), zip(&[(TOTAL, RIGHT_TOTAL)]));
    let nested = |depth| (1..depth).fold(work.clone(), |inner, _| zip_of(&[("in.zip", &inner)]));
    // Deflate and Deflate64 agree on a text with no long repeats.
    let mut deflate64 = work.clone();
    deflate64[directory(&work) + 10] = 9;
    let claiming = |size: u32| {
        let mut outer = nested(2);
        let place = directory(&outer) + 24;
        outer[place..place + 4].copy_from_slice(&size.to_le_bytes());
        outer
    };
    let names: Vec<_> = (0..30).map(|number| format!("{number}.zip")).collect();
    let empty = zip(&[]);
    let many = zip_of(&Vec::from_iter(names.iter().map(|name| (&**name, &empty[..]))));
    toy.write(
        "class.zip",
        zip_of(&[
            ("three_1_1_a.zip", &nested(3)),
            ("four_2_2_a.zip", &nested(4)),
            ("sixtyfour_3_3_a.zip", &deflate64),
            ("bomb_4_4_a.zip", &claiming(100 << 20)),
            ("liar_5_5_a.zip", &claiming(20)),
            ("many_6_6_a.zip", &many),
            ("cut_7_7_a.zip", &work[..40]),
        ]),
    );
    toy.run("grade class.zip --out out --no-sandbox").expect(0, &[]);
    toy.expect_grade("three (1)", 0, 1, "1 of 2");
    toy.expect_grade(
        "four (2)",
        0,
        0,
        "a.zip/in.zip/in.zip/in.zip was not opened, because the limit is 3",
    );
    toy.expect_grade("sixtyfour (3)", 0, 1, "1 of 2");
    toy.expect_grade("bomb (4)", 0, 0, "or of 100 times its size");
    toy.expect_grade("liar (5)", 0, 0, "a.zip/in.zip cannot be read");
    toy.expect_grade("many (6)", 0, 0, "the limit is 20 archives");
    toy.expect_grade("cut (7)", 0, 0, "the zip is damaged");

    toy.write("class.zip", &work[..40]);
    toy.run("grade class.zip --out out").expect(2, &["cannot read class.zip: the zip is damaged"]);
}
