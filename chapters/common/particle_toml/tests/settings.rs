use particle_formats::{InputError, Source};
use particle_toml::{Settings, from_toml};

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
        ("gravity = 3", "s.toml:1: `gravity` must be two numbers, such as [0, 400], not 3"),
        (
            "gravty = [0, 1]",
            "s.toml:1: `gravty` is not a key of this scene: did you mean `gravity`?",
        ),
        (
            "wind = 1",
            "s.toml:1: `wind` is not a key of this scene. The keys are: drag_rate, balls, gravity",
        ),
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

fn headed(text: &str) -> Result<([f32; 4], u64, u8), String> {
    let defaults = Source::new("d.toml", b"seed = 1\nmode = 'a'\n[rain]\ncolor = '000000'");
    Settings::read([&defaults, &Source::new("s.toml", text.as_bytes())], |keys| {
        keys.has("fire.color");
        Ok((
            keys.color("rain.color")?,
            keys.seed("seed")?,
            keys.choice("mode", &[("a", 1), ("b", 2)])?,
        ))
    })
    .map_err(|error| error.to_string())
}

#[test]
fn colours_seeds_and_choices_are_read_under_headings_or_with_dots() {
    let orange = [1.0, 0.2, 0.0, 1.0];
    assert_eq!(headed("Mode = 'B'\n[Rain]\ncolor = '#ff3300'"), Ok((orange, 1, 2)));
    assert_eq!(headed("rain.color = [1, 0.2, 0]\nseed = 7.0"), Ok((orange, 7, 1)));
    let largest = "seed = 18446744073709551615\nrain = { color = 'FF330033' }";
    assert_eq!(headed(largest), Ok(([1.0, 0.2, 0.0, 0.2], u64::MAX, 1)));
}

#[test]
fn a_key_under_the_wrong_heading_gets_a_suggestion_and_a_bad_value_its_cause() {
    let cases = [
        (
            "[rian]\ncolor = 1",
            "s.toml:2: `rian.color` is not a key of this scene: did you mean `rain.color`?",
        ),
        ("rain.colour = 1", "did you mean `rain.color`?"),
        ("[fire]\nseed = 1", "did you mean `seed`?"),
        ("[seed]\nx = 1", "did you mean `seed`?"),
        (
            "rain.wind = 1",
            "`rain.wind` is not a key of this scene. The keys are: color, seed, mode",
        ),
        ("rain.color = [255, 0, 0]", "(each number from 0 to 1), not [255, 0, 0]"),
        ("rain.color = '#12345'", "must be a colour"),
        ("seed = -1", "`seed` must be a whole number from 0"),
        ("mode = 'c'", "`mode` must be one of a, b, not 'c'"),
    ];
    for (text, message) in cases {
        assert!(headed(text).unwrap_err().contains(message), "{text}: {:?}", headed(text));
    }
}
