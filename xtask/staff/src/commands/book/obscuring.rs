//! A live sketch needs its shaders as text, and that text is the solutions. This leaves of them only
//! what a compiler would leave of Rust: no comments, no layout, and no names but the entry points'.

use anyhow::{Context, Result};

/// Replaces `shader` in a WebAssembly module, without moving anything else.
pub fn obscure(module: &mut [u8], shader: &[u8]) -> Result<()> {
    let found = module.windows(shader.len()).position(|bytes| bytes == shader);
    let place =
        &mut module[found.context("the sketch does not hold its shader")?..][..shader.len()];
    let short = obscured(&particle_formats::decode(shader));
    place.fill(b' ');
    place
        .get_mut(..short.len())
        .context("its names are too short")?
        .copy_from_slice(short.as_bytes());
    Ok(())
}

fn obscured(shader: &str) -> String {
    let lines = shader.lines().filter_map(|line| line.split("//").next());
    let code = lines.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ");
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    // Each word, and where it starts.
    let mut words = Vec::new();
    let mut start = 0;
    for piece in code.split_inclusive(|letter| !is_word(letter)) {
        words.push((start, piece.trim_end_matches(|letter| !is_word(letter))));
        start += piece.len();
    }
    words.retain(|(_, word)| word.starts_with(char::is_alphabetic));
    let is_declared = |&&(at, word): &&(usize, &str)| {
        let before = code[..at].rsplit([';', '{', '}']).next().unwrap_or_default();
        let is_entry_point = before.ends_with("fn ") && before.contains('@');
        let is_component = word.chars().all(|letter| "xyzwrgba".contains(letter));
        let follows_a_keyword =
            ["let ", "var ", "const ", "fn ", "struct "].iter().any(|one| before.ends_with(one));
        (follows_a_keyword || code[at + word.len()..].starts_with(':'))
            && !is_entry_point
            && !is_component
    };
    let declared: Vec<_> = words.iter().filter(is_declared).map(|(_, word)| word).collect();
    let mut short = code.clone();
    for (at, word) in words.iter().rev() {
        let is_attribute = code[..*at].ends_with('@') || code[..*at].ends_with("@builtin(");
        if let Some(number) =
            declared.iter().position(|name| *name == word).filter(|_| !is_attribute)
        {
            short.replace_range(*at..at + word.len(), &format!("n{number}"));
        }
    }
    short
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_names_that_others_need_are_kept() {
        let shader = "// The answer.
            struct Out { @builtin(position) position: vec4f, x: f32 }
            fn half(value: f32) -> f32 { return value / 2.0; } // Why.
            @vertex
            fn corner(@builtin(vertex_index) vertex: u32) -> Out {
                let own = half(f32(vertex));
                return Out(vec4f(own), vec2f().x);
            }";
        let mut module = format!("<{shader}>").into_bytes();
        obscure(&mut module, shader.as_bytes()).unwrap();
        let wanted = "struct n0 { @builtin(position) n1: vec4f, x: f32 } \
            fn n2(n3: f32) -> f32 { return n3 / 2.0; } \
            @vertex fn corner(@builtin(vertex_index) n4: u32) -> n0 { \
            let n5 = n2(f32(n4)); return n0(vec4f(n5), vec2f().x); }";
        assert_eq!(String::from_utf8(module).unwrap(), format!("<{wanted:0$}>", shader.len()));
    }
}
