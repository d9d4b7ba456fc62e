//! An exercise is a module, which a program mounts from the file's own path.

/// The root of the program that is made around the answers.
pub const MAIN: &str = "main.rs";

/// Those of the 2024 edition, with the reserved ones.
const KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv \
    pub ref return self static struct super trait true try type typeof unsafe unsized use virtual \
    where while yield";

/// Plain, because a macro would hide the file from cargo-mutants. Data becomes the constant `TEXT`.
pub fn mount(file: &str, module: &str) -> String {
    match file.ends_with(".toml") {
        true => {
            format!("mod {module} {{\n    pub const TEXT: &[u8] = include_bytes!({file:?});\n}}\n")
        }
        false => format!("#[path = {file:?}]\nmod {module};\n"),
    }
}

/// A module that holds `items`. The paths of its mounts start in the same folder as those outside it.
pub fn group(module: &str, items: &str) -> String {
    let indent = |line: &str| format!("{}{line}\n", if line.is_empty() { "" } else { "    " });
    format!(
        "#[path = \".\"]\nmod {module} {{\n{}}}\n",
        items.lines().map(indent).collect::<String>()
    )
}

/// Switches off the section's entry in its chapter's `answers.rs`.
pub fn flag_to_leave_out(section: &str) -> String {
    format!("--cfg=without=\"{section}\"")
}

/// Whether it cannot name a module or a crate.
pub fn is_keyword(name: &str) -> bool {
    KEYWORDS.split(' ').any(|keyword| keyword == name)
}
