use particle_formats::{InputError, Settings, Source, from_toml};

fn scene(text: &str) -> Result<(f64, u32, [f32; 2]), InputError> {
    let defaults = Source::new("defaults.toml", b"drag_rate = 0.5\nballs = 2\ngravity = [0, 9]");
    Settings::read([&defaults, &Source::new("s.toml", text.as_bytes())], |keys| {
        let drag_rate = keys.number("drag_rate", 0.0..=5.0)?;
        Ok((drag_rate, keys.count("balls", 1..=9)?, keys.pair("gravity", -9.0..=9.0)?))
    })
}

#[test]
fn a_scene_overrides_only_the_keys_that_it_sets() {
    assert_eq!(scene(""), Ok((0.5, 2, [0.0, 9.0])));
    assert_eq!(scene("\u{feff}\r\n  Drag-Rate = 3\r\n\r\n\tballs=4.0"), Ok((3.0, 4, [0.0, 9.0])));
}

#[test]
fn a_bad_scene_names_file_line_key_and_cause() {
    let cases = [
        ("\ndrag_rate = -1", "s.toml:2: `drag_rate` must be from 0 to 5, not -1"),
        ("drag_rate = nan", "s.toml:1: `drag_rate` must be from 0 to 5, not nan"),
        ("drag_rate = 'low'", "s.toml:1: `drag_rate` must be a number, not 'low'"),
        ("balls = 1e9", "s.toml:1: `balls` must be a whole number from 1 to 9, not 1e9"),
        ("gravity = 3", "s.toml:1: `gravity` must be two numbers, as in [0, 400], not 3"),
        (
            "gravty = [0, 1]",
            "s.toml:1: `gravty` is not a key of this scene: did you mean `gravity`?",
        ),
        ("wind = 1", "s.toml:1: `wind` is none of drag_rate, balls, gravity"),
        ("Balls = 1\nballs = 2", "s.toml:2: the key `balls` appears twice"),
    ];
    for (text, message) in cases {
        assert_eq!(scene(text).unwrap_err().to_string(), message);
    }
    let broken = scene("balls = 1\ndrag_rate = 0,5").unwrap_err();
    assert!(broken.line == Some(2) && broken.cause.contains("drag_rate = 0,5"), "{broken}");
}

#[test]
fn manifests_forgive_letter_case_at_any_depth() {
    type Manifest = std::collections::BTreeMap<String, Vec<std::collections::BTreeMap<String, u8>>>;
    let read = |text: &str| from_toml::<Manifest>(&Source::new("m.toml", text.as_bytes()));
    assert_eq!(read("[[Section]]\nSize = 1").unwrap()["section"][0]["size"], 1);
    assert_eq!(read("[[section]]\nsize = 'big'").unwrap_err().line, Some(2));
}
