//! One plain sentence or two for the compile errors that these exercises commonly cause.

const WHOLE: [&str; 10] =
    ["u8", "u16", "u32", "u64", "u128", "usize", "i16", "i32", "i64", "isize"];
const FLOAT: [&str; 4] = ["f32", "f64", "Vec2", "DVec2"];

/// What an error says. Its wording may change with rustc, and then there is no advice.
pub struct Error<'a> {
    pub code: &'a str,
    pub message: &'a str,
    /// What is written under the place of the error.
    pub label: &'a str,
    /// All of it, with its lines of code and its suggestions, and without colours.
    pub text: &'a str,
}

impl Error<'_> {
    pub fn advice(&self) -> Option<String> {
        let says = |words: &str| self.text.contains(words);
        let advice = match self.code {
            "" if self.message.contains("found `todo`") => {
                "The `todo!` is still there, after your code. Delete the `todo!`."
            }
            "E0308" if says("remove this semicolon") => {
                "A semicolon after the last expression of a block discards its value. Remove that \
                 semicolon, so that the value is returned."
            }
            "E0308" if says("implicitly returns `()`") => {
                "This function must return a value. Make that value its last line, with no \
                 semicolon after it."
            }
            "E0499" | "E0502" | "E0506" if self.is_in_a_loop_over_it() => {
                "A `for` loop borrows its list until the loop ends, so the loop cannot also change \
                 or borrow that list in another way. Loop over the indices instead, or first \
                 collect what must change and then change it."
            }
            "E0499" | "E0502" => {
                "While a `&mut` borrow is in use, no other borrow of the same value may be in use. \
                 Copy the numbers that you need into variables first, and then make the change."
            }
            "E0277" | "E0308" | "E0368" | "E0369" => return self.about_types(),
            _ => return None,
        };
        Some(advice.to_owned())
    }

    fn is_in_a_loop_over_it(&self) -> bool {
        let lines: Vec<_> = self.text.lines().collect();
        let loops = (0..lines.len())
            .filter(|&at| lines[at].contains(" for ") && lines[at].contains(" in "));
        // rustc writes its labels in the few lines under the line that they are about.
        loops.into_iter().any(|at| {
            let labels =
                lines[at + 1..].iter().take_while(|line| line.trim_start().starts_with('|'));
            labels.into_iter().any(|line| line.contains("later used here"))
        })
    }

    fn about_types(&self) -> Option<String> {
        let said = if self.code == "E0308" { self.label } else { self.message };
        let said = said
            .replace("floating-point number", "`{float}`")
            .replace("found integer", "found `{integer}`");
        let said = said.replace("expected integer", "expected `{integer}`");
        let types: Vec<_> = said.split('`').skip(1).step_by(2).collect();
        let references = types.iter().filter(|name| name.starts_with('&')).count();
        if self.text.contains("dereferenc") && references > 0 {
            return Some(MISSING_STAR.to_owned());
        }
        let &[one, other] = &types[..] else { return None };
        let [one, other] =
            [one, other].map(|name| name.trim_start_matches('&').trim_start_matches("mut "));
        let is_number = |name: &&str| WHOLE.contains(name) || FLOAT[..2].contains(name);
        let has = |name: &str, others: &[&str]| {
            [(one, other), (other, one)]
                .iter()
                .any(|&(this, that)| this == name && others.contains(&that))
        };
        Some(match () {
            () if self.message.contains("cannot be indexed by") && WHOLE.contains(&other) => {
                format!(
                    "An index must be a `usize`, but this one is of type `{other}`. Convert it with `as usize`."
                )
            }
            () if has("{integer}", &FLOAT) || has("{integer}", &["{float}"]) => {
                "Rust does not mix integers with floating-point numbers. Write the number with a \
                 decimal point: `2.0` instead of `2`."
                    .to_owned()
            }
            () if has("{float}", &WHOLE) => {
                "Rust does not mix integers with floating-point numbers. Either write the number \
                 without a decimal point, or convert the integer with `as f32` or `as f64`."
                    .to_owned()
            }
            () if one != other && is_number(&one) && is_number(&other) => {
                let float = [one, other].into_iter().find(|name| FLOAT.contains(name));
                let wanted = if self.code == "E0308" { one } else { float.unwrap_or(one) };
                format!(
                    "Rust does not convert between `{one}` and `{other}` by itself. Convert one \
                     value with `as`, such as `value as {wanted}`."
                )
            }
            () if WHOLE.iter().any(|whole| has(whole, &FLOAT[2..])) => {
                "A vector can be combined only with a floating-point number. Convert the integer \
                 with `as f32`, or with `as f64` for a `DVec2`."
                    .to_owned()
            }
            () if references == 1 && self.code != "E0308" && is_number(&one) => {
                MISSING_STAR.to_owned()
            }
            _ => return None,
        })
    }
}

const MISSING_STAR: &str = "One of these values is a reference, which only points to a value. Put `*` \
    before the name of the reference, to read or change the value itself.";

/// `rendered` without rustc's lists of other types, which are long and never what a student needs.
pub fn without_lists(rendered: &str) -> String {
    let mut is_in_list = false;
    let is_kept = |line: &&str| {
        let plain = anstream::adapter::strip_str(line).to_string();
        let start = plain.trim_start().trim_start_matches("= ");
        if start.starts_with("help: ") || start.starts_with("note: ") {
            is_in_list = [
                "the following other types implement",
                "` implements ",
                "but trait `",
                "is implemented for `",
            ]
            .iter()
            .any(|words| start.contains(words));
        }
        !is_in_list
    };
    rendered.lines().filter(is_kept).collect::<Vec<_>>().join("\n")
}
