//! Plain words for the errors that someone who knows Rust often makes in WGSL.

use crate::rejection::Problem;

/// `code` is the shader without its comments.
pub fn of(problem: &Problem, code: &str) -> Option<String> {
    let span = problem.span.clone().unwrap_or_default();
    let (before, after) = (code.get(..span.start)?.trim_end(), code.get(span.start..)?);
    let message = problem.message.as_str();
    let is_syntax = message.starts_with("expected") && message.contains(", found \"");
    let advice = if is_syntax {
        syntax(message, before, after)
    } else {
        meaning(message, code.get(span)?, code)
    };
    advice.map(str::to_owned)
}

/// `before` and `after` are the code around the place where the parser stopped.
fn syntax(message: &str, before: &str, after: &str) -> Option<&'static str> {
    let statement = before.rsplit([';', '{', '}']).next().unwrap_or_default().trim_start();
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let last_word = before.rsplit(|letter| !is_word(letter)).next().unwrap_or_default();
    let next_word = after.split(|letter| !is_word(letter)).next().unwrap_or_default();
    let follows_a_dot = before.strip_suffix(last_word).is_some_and(|rest| rest.ends_with('.'));
    let is_last_in_block = after.find('}').is_some_and(|end| !after[..end].contains([';', '{']));
    let is_a_statement = statement.contains('=')
        || ["return", "break", "continue"].iter().any(|word| statement.starts_with(word));
    Some(match (last_word, next_word, after.chars().next()?) {
        (_, "as", _) if after.starts_with("as usize") => {
            "WGSL has no `as` and no `usize`. An index is a `u32`."
        }
        ("return", _, '}') => {
            "Every statement needs a `;`, also the last one in a block: `return;`."
        }
        (_, _, '|') if message.starts_with("expected expression") => {
            "WGSL has no closures. Write another function."
        }
        (_, "as", _) => "WGSL has no `as`. Convert a value by calling the type: `f32(value)`.",
        (_, "pub", _) => "WGSL has no `pub`. Remove it.",
        ("mut", ..) => "WGSL has no `&mut`. Write only `&`, as in `&counts.live`.",
        ("match", ..) => "WGSL has no `match`. Use `if` and `else`.",
        ("if", ..) | (_, _, '?') => {
            "In WGSL, `if` gives no value. Declare a `var` and assign to it inside the `if`, or use \
             `select(if_false, if_true, condition)`."
        }
        ("for", ..) => "WGSL has no ranges. Write a loop as `for (var i = 0u; i < 4u; i++) { }`.",
        ("let" | "var", _, '(') => {
            "WGSL has no tuples. Declare each variable in its own statement."
        }
        (_, _, '!') if after[1..].starts_with('(') => {
            "WGSL has no macros, and a shader cannot print. `cargo xtask try` shows what your code \
             gives for inputs that you choose."
        }
        (_, _, ':') if after.starts_with("::") => {
            "WGSL has no paths with `::`. Make a vector with `vec2f(x, y)`, and write a constant as a number."
        }
        (_, "32", _) if last_word.ends_with(['u', 'i', 'f']) => {
            "In WGSL, the suffix of a number is one letter: `1u` is a `u32`, and `1.0f` is an `f32`."
        }
        (_, _, '_') if before.ends_with(|letter: char| letter.is_ascii_digit()) => {
            "A number in WGSL cannot contain `_`."
        }
        ("len", _, '(') => "The length of an array in a buffer is `arrayLength(&pool)`.",
        (method, _, '(') if follows_a_dot && method.starts_with("wrapping_") => {
            "WGSL's `+`, `-` and `*` always wrap around for integers. Use those operators."
        }
        (_, _, '(') if follows_a_dot => {
            "WGSL has no methods. Write `min(a, b)` instead of `a.min(b)`."
        }
        (_, _, '[') if before.ends_with(':') => "An array type is written `array<f32, 2>`.",
        (_, _, '[') => "An array is made with `array(1.0, 2.0)`.",
        (_, _, '{') if last_word.starts_with(char::is_uppercase) => {
            "A struct is made like a function call, with its members in order and without their \
             names: `Launch(position, velocity)`."
        }
        (_, _, ';') if message.starts_with("expected `,`") && statement.contains(':') => {
            "The members of a struct are separated by commas."
        }
        (_, _, letter) if !letter.is_ascii() => {
            "This character is not ASCII. Check that your keyboard types English punctuation."
        }
        _ if is_last_in_block && !is_a_statement && !statement.is_empty() => {
            "In WGSL, the last expression of a block is not returned. Write `return value;` to return \
             a value, and end every statement with `;`."
        }
        _ if message.starts_with("expected `;`")
            && ["let", "var", "if", "return"].contains(&next_word) =>
        {
            "The statement before this one needs a `;` at its end."
        }
        _ => return None,
    })
}

/// `marked` is the part of `code` that the error is about.
fn meaning(message: &str, marked: &str, code: &str) -> Option<&'static str> {
    let says = |words: &str| message.contains(words);
    let scalars = ["f32", "u32", "i32", "bool"].iter().filter(|name| says(name)).count();
    let last_part = marked.rsplit('.').next().unwrap_or_default();
    let is_swizzle = marked.contains('.')
        && (2..=4).contains(&last_part.len())
        && ["xyzw", "rgba"].iter().any(|all| last_part.chars().all(|one| all.contains(one)));
    Some(match () {
        () if says("`mut` is a reserved") => {
            "WGSL has no `let mut`. Use `var` for a variable that changes."
        }
        () if says("is a reserved keyword") => {
            "WGSL keeps this word for future use. Choose another name."
        }
        () if says("invalid left-hand side") && is_swizzle => {
            "You can assign to only one component of a vector at a time, or to the whole vector."
        }
        () if says("invalid left-hand side") => {
            "A `let` or an argument cannot change. Use `var` for a variable that changes."
        }
        () if says("redefinition of") => {
            "WGSL does not let you declare a name twice in the same block. Choose another name."
        }
        () if says("cannot combine") && (marked.contains(">>") || marked.contains("<<")) => {
            "Put parentheses around each shift. Both of its numbers must be integers, and the second a `u32`."
        }
        () if says("`usize`") => "WGSL has no `usize`. An index is a `u32`.",
        () if says("`todo`") => {
            "Delete the call of `todo()`, because its function is no longer there."
        }
        () if says("without returning a value") => {
            "Write `return value;` at the end of the function."
        }
        () if says("direct access to atomic") => {
            "An atomic is used only through functions that take a pointer to it, such as \
             `atomicAdd(&counter, 1u)` or `atomicLoad(&counter)`. Do not forget the `&`."
        }
        () if says("pointer to a non-atomic") => {
            "Atomic functions need a variable that is declared as `atomic<u32>`."
        }
        () if says("without a fixed length") => {
            "Use one element, such as `pool[index]`, or a pointer, as in `arrayLength(&pool)`."
        }
        () if says("`vec3<u32>`") && (says("`u32`") || says("an index")) => {
            "An invocation's id is a vector of three numbers. Use its first number, as in `id.x`."
        }
        () if says("vec") && says("<bool>") => {
            "Comparing two vectors gives a `bool` for each component. Combine them with `all(...)` \
             or `any(...)`."
        }
        () if says("array<") && says("vec")
            || says("cannot be combined") && code.contains("array<f32,")
            || says("invalid field accessor")
                && marked.len() == 1
                && code.contains("array<f32,") =>
        {
            "An array is not a vector: it has no `.x`, and no arithmetic. Make a vector with \
             `vec2f(a[0], a[1])`, and an array with `array(v.x, v.y)`."
        }
        () if says("i32") && says("u32") && !says("f32") => {
            "WGSL does not convert between `i32` and `u32` by itself. A number without a suffix makes \
             an `i32` variable, so write `0u` for a `u32`, or convert with `u32(value)`."
        }
        () if scalars > 1 || says("AbstractFloat") || says("to a concrete type") => {
            "WGSL does not convert between types by itself. Convert a value by calling the type, as \
             in `f32(value)` or `u32(value)`."
        }
        () if says("cannot combine") && says("vec") || says("inconsistent type passed") => {
            "These values must have the same type. `vec2f(value)` makes a vector from one number, \
             and `f32(value)` converts an integer."
        }
        () => return None,
    })
}
