//! Effect files, good and bad.

use std::fs;

use particle_effects::{Effect, EffectFile, Layer, Player, Ready};

fn error(toml: &str) -> String {
    Effect::from_toml(toml).unwrap_err().to_string()
}

#[test]
fn a_bad_value_names_its_line_and_its_key() {
    let cases = [
        ("life = 0", "`life` must be from 0.001 to 600, not 0"),
        ("life = [2, 1]", "`life` must have the smaller number first"),
        ("life = 'long'", "`life` must be one number, or two numbers such as [1, 2]"),
        ("rate = nan", "`rate` must be from 0 to 10000000, not NaN"),
        ("rate = 1e30", "`rate` must be from 0 to 10000000, not 1e30"),
        ("rate = '5'", "`rate` must be a number"),
        ("gravity = [0, -inf]", "`gravity` must be from -100000 to 100000, not -inf"),
        ("gravity = 9.8", "`gravity` must be two numbers, such as [0, 400]"),
        ("gravity = [1, 2, 3]", "`gravity` must be two numbers, such as [0, 400]"),
        ("colour = '#FFFFFF'", "`colour` is not a key here. Did you mean `color`?"),
        (
            "budget = 5",
            "`budget` belongs to the whole effect, so put it before the first [[layer]]",
        ),
        ("color = 'red'", "`color` must be a colour such as"),
        ("tints = ['#FFF']", "`tints` must be a colour, such as"),
        ("scale = [[0.5, 1], [0.2, 1]]", "`scale` must have times from 0 to 1, in order"),
        ("scale = [[nan, 1]]", "`scale` must have times from 0 to 1, in order"),
        ("scale = []", "`scale` must have from 1 to 64 keys"),
        ("texture = 'smok'", "`texture` cannot be `smok`. Did you mean `smoke`?"),
        ("shape = { disk = 3 }", "Did you mean `disc`?"),
        ("shape = 'disc'", "`shape` has the wrong form"),
        ("bursts = [{ count = 99999999999 }]", "`count` must be a whole number above 0"),
        ("bursts = [{ count = 2000000 }]", "`count` must be from 1 to 1000000, not 2000000"),
        ("bursts = [{ at = 1 }]", "`bursts` needs the key `count`"),
        ("swirl = { size = 0 }", "`size` must be from 1 to 100000, not 0"),
        ("chains = [{ on = 'death', layer = 'x', count = 1 }]", "no layer is called \"x\""),
        ("chains = [{ on = 'landing', layer = 'a', count = 1 }]", "this layer ignores the ground"),
        ("name = 'a'", "`name` is already the name of an earlier layer"),
        ("rate = 1,5", "`rate` is not valid TOML"),
        ("color = #FF0000", "`color` is not valid TOML"),
    ];
    for (line, wanted) in cases {
        let got = error(&format!("[[layer]]\nname = 'a'\n\n[[layer]]\n# A comment.\n{line}\n"));
        assert!(got.starts_with("line 6: `") && got.contains(wanted), "{line}: {got}");
    }
    let chains = "[[layer]]\nname = 'a'\nchains = [\n{ on = 'death', layer = 'a', count = 1 },\n{ on = 'death', layer = 'a', count = 0 },\n]";
    assert!(error(chains).starts_with("line 5: `count`"));
}

#[test]
fn work_that_is_too_large_is_refused() {
    assert!(error("").starts_with("`layer` is missing"));
    assert!(
        error("budget = 1e12\n[[layer]]").starts_with("line 1: `budget` must be a whole number")
    );
    assert!(
        error(&format!("budget = 1000000\n{}", "[[layer]]\n".repeat(5))).contains("800000 at most")
    );
    assert!(
        error("budget = 1000000\nwarm_up = 9\n[[layer]]")
            .starts_with("line 2: `warm_up` may be 1.67")
    );
    assert!(error(&"#".repeat(2 << 20)).contains("1 MiB"));
    assert!(error(&format!("{} = 1", "k".repeat(9999))).len() < 700);
    assert!(error(&format!("a = {}", "[".repeat(9999))).starts_with("line 1"));
}

#[test]
fn an_effect_from_rust_is_checked_too() {
    let layers = vec![Layer::default(), Layer { life: f32::NAN.into(), ..Layer::default() }];
    let error = Player::new(&Effect { layers, ..Effect::default() }, 1).unwrap_err();
    assert_eq!(error.to_string(), "layers[1]: `life` must be from 0.001 to 600, not NaN");
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let text = Ready::Rain.toml();
    let utf16 = format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let saved: [Vec<u8>; 5] = [
        format!("\u{FEFF}{}", text.replace('\n', "\r\n")).into(),
        text.replace('\n', "\r").into(),
        utf16,
        [b"# caf\xE9\n", text.as_bytes()].concat(),
        text.replace("warm_up", "Warm-Up")
            .replace("count = 3", "count = 3.0")
            .replace("\"die\"", "\"Die\"")
            .into(),
    ];
    for bytes in saved {
        assert_eq!(Effect::from_toml(bytes), Ok(Ready::Rain.effect()));
    }
}

#[test]
fn each_save_is_reported_once() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("effect.toml");
    let mut file = EffectFile::new(&path);
    assert!(
        file.changed().unwrap().unwrap_err().to_string().contains("effect.toml: cannot be read")
    );
    assert!(file.changed().is_none());
    fs::write(&path, Ready::Fire.toml()).unwrap();
    assert_eq!((file.changed(), file.changed()), (Some(Ok(Ready::Fire.effect())), None));
    fs::write(&path, "[[layer]]\nlife = 0").unwrap();
    assert!(file.changed().unwrap().unwrap_err().to_string().contains("effect.toml:2: `life`"));
    assert!(file.changed().is_none());
}

#[test]
fn the_manual_has_a_row_for_every_key() {
    for toml in ["zzz = 1", "[[layer]]\nzzz = 1"] {
        let error = error(toml);
        for key in error.split_once("The choices are: ").unwrap().1.split(", ") {
            assert!(include_str!("../README.md").contains(&format!("\n| `{key}` |")), "{key}");
        }
    }
}
