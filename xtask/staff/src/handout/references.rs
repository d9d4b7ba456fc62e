//! The other files that a manifest, a Rust file or a page refers to.

use proc_macro2::{TokenStream, TokenTree};
use toml::{Table, Value};

use crate::markdown::{self, resolve};

/// A file that may be wanted, by its path from the root.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reference {
    /// Of a crate, whose modules lie in this folder.
    Module { path: String, modules: String },
    /// Of a crate too, but not as code.
    Needed(String),
    /// From a page.
    Linked(String),
}

impl Reference {
    pub fn path(&self) -> &str {
        let (Self::Module { path, .. } | Self::Needed(path) | Self::Linked(path)) = self;
        path
    }

    /// To a file that is needed, and is the first of a crate if it is Rust.
    pub fn to(path: String) -> Self {
        if path.ends_with(".rs") { Self::root(path) } else { Self::Needed(path) }
    }

    /// The first file of a crate, or one that a `#[path]` names.
    fn root(path: String) -> Self {
        Self::Module { modules: folder_of(&path).to_owned(), path }
    }

    /// What the file, which holds `text`, refers to in its turn.
    pub fn onwards(&self, text: &str) -> Vec<Self> {
        let path = self.path();
        match self {
            Self::Module { modules, .. } => {
                // A file that is not Rust cannot have been built, and so needs nothing.
                let tokens = text.parse().unwrap_or_default();
                let mut found = Vec::new();
                in_code(tokens, path, (folder_of(path), modules), &mut found);
                found
            }
            _ if path.ends_with("Cargo.toml") => {
                in_manifest(path, &text.parse().unwrap_or_default())
            }
            _ if path.ends_with(".md") => in_page(path, text),
            _ if path.ends_with(".svg") => linked(path, in_markup(text)),
            _ => Vec::new(),
        }
    }
}

fn folder_of(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

fn within(folder: &str, path: &str) -> String {
    resolve(&format!("{folder}/_"), path).unwrap_or_default()
}

/// Its library, the programs that it names, and the crates of the workbook that it depends on.
fn in_manifest(path: &str, manifest: &Table) -> Vec<Reference> {
    let programs = manifest.get("bin").and_then(Value::as_array).into_iter().flatten();
    let names = programs.filter_map(|program| program.get("name")?.as_str());
    let usual = ["build.rs", "src/lib.rs", "src/main.rs"].map(String::from);
    let roots = usual.into_iter().chain(names.map(|name| format!("src/bin/{name}.rs")));
    let (mut paths, mut values) = (Vec::from_iter(roots), Vec::from_iter(manifest.values()));
    while let Some(value) = values.pop() {
        paths.extend(value.get("path").and_then(Value::as_str).map(String::from));
        values.extend(value.as_table().into_iter().flat_map(Table::values));
        values.extend(value.as_array().into_iter().flatten());
    }
    let reference = |named: &String| match named.ends_with(".rs") {
        true => Reference::root(within(folder_of(path), named)),
        false => Reference::Needed(within(folder_of(path), &format!("{named}/Cargo.toml"))),
    };
    paths.iter().map(reference).collect()
}

/// `folders` are those from which a `#[path]`, and a module's name, start. The Rust Reference has
/// the rules, under "Module source filenames".
fn in_code(tokens: TokenStream, file: &str, folders: (&str, &str), found: &mut Vec<Reference>) {
    use TokenTree::{Group, Ident, Literal, Punct};
    let (tokens, mut mounted) = (Vec::from_iter(tokens), None);
    let mut rest = &tokens[..];
    while let [first, others @ ..] = rest {
        rest = match (first, others) {
            (Punct(sign), [Group(attribute), after @ ..]) if sign.as_char() == '#' => {
                match &Vec::from_iter(attribute.stream())[..] {
                    [Ident(key), _, Literal(path)] if key == "path" => mounted = text_of(path),
                    _ => in_code(attribute.stream(), file, folders, found),
                }
                after
            }
            (Ident(word), [Ident(name), body, after @ ..]) if word == "mod" => {
                let own = within(folders.1, name.to_string().trim_start_matches("r#"));
                match (body, mounted.take().map(|path| within(folders.0, &path))) {
                    (Group(body), mounted) => {
                        let folder = mounted.unwrap_or(own);
                        in_code(body.stream(), file, (&folder, &folder), found)
                    }
                    (_, Some(path)) => found.push(Reference::root(path)),
                    (_, None) => found.extend([".rs", "/mod.rs"].map(|ending| Reference::Module {
                        path: format!("{own}{ending}"),
                        modules: own.clone(),
                    })),
                }
                after
            }
            (Ident(word), [Punct(_), Group(argument), after @ ..])
                if word.to_string().starts_with("include") =>
            {
                found.extend(included(argument.stream(), file).map(Reference::Needed));
                after
            }
            (Group(group), _) => {
                in_code(group.stream(), file, folders, found);
                others
            }
            _ => others,
        };
    }
}

/// The file that the argument of an `include_str!` names.
fn included(argument: TokenStream, file: &str) -> Option<String> {
    let (mut tokens, mut pieces) = (Vec::from_iter(argument), Vec::new());
    while let Some(token) = tokens.pop() {
        match token {
            TokenTree::Literal(literal) => pieces.extend(text_of(&literal)),
            TokenTree::Group(group) => tokens.extend(group.stream()),
            _ => {}
        }
    }
    let path: String = pieces.into_iter().rev().collect();
    match path.strip_prefix("CARGO_MANIFEST_DIR") {
        Some(rest) => Some(within(file.split("/src/").next()?, rest)),
        None => resolve(file, &path),
    }
}

fn text_of(literal: &proc_macro2::Literal) -> Option<String> {
    Some(literal.to_string().split('"').nth(1)?.to_owned())
}

/// Its links and pictures, and the files that its commands name.
fn in_page(page: &str, text: &str) -> Vec<Reference> {
    let mut targets: Vec<_> = markdown::links(text).into_iter().map(|link| link.target).collect();
    targets.extend(markdown::html(text).flat_map(|range| in_markup(&text[range])));
    let words: Vec<_> =
        text.split(|letter: char| letter.is_whitespace() || "`=".contains(letter)).collect();
    let scenes = words.windows(2).filter(|pair| pair[0] == "--scene" && pair[1].contains('/'));
    let mut found = linked(page, targets);
    found.extend(scenes.map(|pair| Reference::Linked(within("", pair[1]))));
    found
}

fn in_markup(text: &str) -> Vec<String> {
    let values = ["src=", "href="].into_iter().flat_map(|key| text.split(key).skip(1));
    values.filter_map(|value| Some(value.split(['"', '\'']).nth(1)?.to_owned())).collect()
}

fn linked(page: &str, targets: Vec<String>) -> Vec<Reference> {
    targets.iter().filter_map(|target| resolve(page, target)).map(Reference::Linked).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn paths(from: Reference, text: &str) -> Vec<String> {
        from.onwards(text).iter().map(|found| found.path().to_owned()).collect()
    }

    #[test]
    fn code_refers_to_its_modules_and_to_what_it_includes() {
        let code = r#"
            // mod remark;
            pub mod outer { #[cfg(unix)] mod inner; }
            #[path = "../far.rs"] #[cfg(test)] mod near;
            #[doc = include_str!("../a.md")]
            const B: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/b.txt"));
            const C: &str = "mod text;";"#;
        let file = Reference::Module { path: "c/src/one.rs".into(), modules: "c/src/one".into() };
        let inner = ["c/src/one/outer/inner.rs", "c/src/one/outer/inner/mod.rs"];
        assert_eq!(paths(file, code), [&inner[..], &["c/far.rs", "c/a.md", "c/b.txt"]].concat());
    }

    #[test]
    fn a_page_refers_by_every_form_of_link_and_by_its_commands() {
        let page = "[a](<a b.md> \"title\") ![c](c%20d.png) [e][1] <img src='../f.png'> `[no](no.md)`\n\
            [web](https://example.org/x.md) `run --scene s/g.toml`\n\n[1]: e.md#part\n";
        let found = paths(Reference::Linked("p/page.md".into()), page);
        assert_eq!(found, ["p/a b.md", "p/c d.png", "p/e.md", "f.png", "s/g.toml"]);
    }
}
