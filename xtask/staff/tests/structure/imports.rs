//! Which modules of a crate import which, from the paths in their code.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use walkdir::WalkDir;

/// Its path, from `crate`.
pub type Module = Vec<String>;
pub type Imports = BTreeSet<(Module, Module)>;

/// An import between two folders counts for both folders, and not for the files in them.
pub fn of(src: &Path) -> Imports {
    let mut files = BTreeMap::new();
    for file in WalkDir::new(src).into_iter().flatten() {
        let path = file.path().strip_prefix(src).unwrap().with_extension("");
        let mut module = vec!["crate".to_owned()];
        module.extend(path.iter().map(|part| part.to_str().unwrap().to_owned()));
        // These are programs of their own, or tests.
        let is_apart = ["bin", "answers", "solution_tests"]
            .contains(&&*path.iter().next().unwrap_or_default().to_string_lossy())
            || path.ends_with("tests")
            || path == Path::new("main") && src.join("lib.rs").exists();
        module.pop_if(|last| ["lib", "main", "mod"].contains(&last.as_str()));
        if file.path().extension() == Some("rs".as_ref()) && !is_apart {
            files.insert(module, fs::read_to_string(file.path()).unwrap());
        }
    }
    let mut imports = Imports::new();
    for (from, code) in &files {
        let mut paths = Vec::new();
        paths_in(code.replace("$crate", "the_callers_crate").parse().unwrap(), &[], &mut paths);
        for path in paths {
            let Some(to) = resolve(from, &path, &files).filter(|to| to != from) else { continue };
            let shared = from.iter().zip(&to).take_while(|(one, other)| one == other).count();
            let outermost = |module: &Module| module.iter().take(shared + 1).cloned().collect();
            imports.insert((outermost(from), outermost(&to)));
        }
    }
    imports
}

/// The file that a path leads into, if it is of this crate.
fn resolve(from: &Module, path: &[String], files: &BTreeMap<Module, String>) -> Option<Module> {
    let mut module = from.clone();
    for part in path {
        match part.as_str() {
            "crate" => module.truncate(1),
            "super" => drop(module.pop()),
            "self" => {}
            name if files.contains_key(&[&module[..], &[name.to_owned()]].concat()) => {
                module.push(part.clone())
            }
            _ => break,
        }
    }
    files.contains_key(&module).then_some(module)
}

/// Adds each path of several parts. `prefix` is what stands before the list that `tokens` are in.
fn paths_in(tokens: TokenStream, prefix: &[String], found: &mut Vec<Vec<String>>) {
    let (mut path, mut colons) = (prefix.to_vec(), 0);
    for token in tokens {
        let goes_on = std::mem::take(&mut colons);
        match token {
            TokenTree::Punct(sign) if sign.as_char() == ':' => colons = goes_on + 1,
            TokenTree::Ident(word) if goes_on == 2 => path.push(word.to_string()),
            TokenTree::Group(list) if goes_on == 2 && list.delimiter() == Delimiter::Brace => {
                paths_in(list.stream(), &std::mem::replace(&mut path, prefix.to_vec()), found)
            }
            token => {
                let ended = std::mem::replace(&mut path, prefix.to_vec());
                match token {
                    TokenTree::Ident(word) => path.push(word.to_string()),
                    TokenTree::Group(group) if ended != ["tests"] => {
                        paths_in(group.stream(), &[], found)
                    }
                    _ => {}
                }
                found.extend((ended.len() > prefix.len().max(1)).then_some(ended));
            }
        }
    }
    found.extend((path.len() > prefix.len().max(1)).then_some(path));
}
