//! Runs the solutions on the tables. A row that a solution fails is a wrong row, and must cost no
//! answer anything.

use std::{
    collections::BTreeSet,
    fs,
    hash::{DefaultHasher, Hash, Hasher},
};

use anstream::adapter::strip_str;
use anyhow::{Result, bail};
use particle_formats::{Fixtures, InputError, report::CheckName};
use serde::{Deserialize, Serialize};

use super::{
    candidate::{Candidate, DEFAULT_SEED},
    verdict::{Finding, Verdict},
    words::{case, in_full},
};
use crate::{
    build,
    contents::{Chapter, Section},
    system::{files, parallel},
};

/// Files of other kinds among the private rows: an oracle, notes, an editor's backup.
const NO_TABLES: [&str; 3] = [".py", ".md", "~"];

/// How a solution did. It is stored until anything changes that it depends on.
#[derive(Default, Serialize, Deserialize)]
struct Run {
    /// Those that its checks read, from the root.
    tables: BTreeSet<String>,
    /// Each check that it fails, and what to say of that.
    faults: Vec<(CheckName, InputError)>,
}

#[derive(Clone, Copy, Hash)]
enum Cases {
    /// What `test` runs with this seed.
    Public(u64),
    /// What `grade` runs with this seed.
    All(u64),
}

/// An error if the section's solution is at hand, and fails a check that `verdict` fails.
pub fn blame(section: Section<'_>, verdict: &Verdict, seed: u64) -> Result<()> {
    if !verdict.is_wrong() || section.read_solution().is_err() {
        return Ok(());
    }
    let is_shared = |name: &CheckName| {
        verdict.checks.iter().any(|check| check.is_wrong() && check.name == *name)
    };
    let faults = Run::of(section, Cases::Public(seed))?.faults;
    faults.into_iter().find(|(name, _)| is_shared(name)).map_or(Ok(()), |(_, fault)| bail!(fault))
}

/// An error unless the solutions pass what students run. Gives the tables that the checks read.
pub fn try_public(sections: &[Section<'_>]) -> Result<BTreeSet<String>> {
    try_all(sections, Cases::Public(DEFAULT_SEED))
}

/// The same for all that `grade` runs.
pub fn try_private(chapters: &[&Chapter], seed: u64) -> Result<BTreeSet<String>> {
    let sections: Vec<_> = chapters.iter().flat_map(|chapter| chapter.sections()).collect();
    let tables = try_all(&sections, Cases::All(seed))?;
    for chapter in chapters {
        let folder = format!("{}/{}", chapter.fixtures(), Fixtures::PRIVATE);
        let entries = files::entries(&chapter.root.join(&folder));
        for name in entries.iter().filter(|entry| entry.is_file()).map(|file| files::name(file)) {
            let file = format!("{folder}/{name}");
            let is_other = name.starts_with('~') || NO_TABLES.iter().any(|end| name.ends_with(end));
            if !is_other && !tables.contains(&file) {
                let public =
                    tables.iter().filter_map(|table| table.strip_prefix(&chapter.fixtures()));
                let names: Vec<_> =
                    public.map(|name| &name[1..]).filter(|name| !name.contains('/')).collect();
                bail!(
                    "{file}: no check reads this file, so its rows would not be used. Rename it \
                     to one of {}, or move it out of this folder",
                    names.join(", ")
                );
            }
        }
    }
    Ok(tables)
}

fn try_all(sections: &[Section<'_>], cases: Cases) -> Result<BTreeSet<String>> {
    let mut tables = BTreeSet::new();
    for run in parallel::map(sections, |&section| Run::of(section, cases))? {
        if let Some((_, fault)) = run.faults.into_iter().next() {
            bail!(fault);
        }
        tables.extend(run.tables);
    }
    Ok(tables)
}

impl Run {
    fn of(section: Section<'_>, cases: Cases) -> Result<Self> {
        let (chapter, solution) = (section.chapter, section.read_solution()?);
        let (mut hasher, tables) =
            (DefaultHasher::new(), chapter.tables().with_private(&chapter.root));
        (&solution, cases, tables, build::stamp(chapter)).hash(&mut hasher);
        let (digest, entry) =
            (hasher.finish(), chapter.cache(&format!("{}.solution", section.name)));
        let stored =
            fs::read_to_string(&entry).ok().and_then(|json| serde_json::from_str(&json).ok());
        if let Some((_, run)) = stored.filter(|(of, _): &(u64, Self)| *of == digest) {
            return Ok(run);
        }

        let verdicts = match (Candidate::compile(section, &solution)?, cases) {
            (Err(errors), _) => vec![Verdict::uncompiled(errors)],
            (Ok(candidate), Cases::Public(seed)) => vec![candidate.check(seed)?],
            (Ok(candidate), Cases::All(seed)) => {
                let public = candidate.check(DEFAULT_SEED)?;
                [public].into_iter().chain(candidate.check_privately(seed)?).collect()
            }
        };
        let mut run = Self::default();
        verdicts.iter().for_each(|verdict| run.add(section, verdict));
        if verdicts.iter().all(|verdict| !verdict.has_stalled) {
            // A cache that cannot be written costs only time.
            let _ = files::replace(&entry, &serde_json::to_vec(&(digest, &run))?);
        }
        Ok(run)
    }

    fn add(&mut self, section: Section<'_>, verdict: &Verdict) {
        let fault = |file: &str, line, what: &str, shown: String| InputError {
            file: file.to_owned(),
            line,
            cause: format!("{what}\n\n{}", strip_str(&shown)),
        };
        let (solution, label) = (section.solution(), section.label());
        if verdict.errors.is_some() {
            let name = CheckName { name: String::new(), origin: None, topic: None };
            let what = "the solution does not compile.";
            self.faults.push((name, fault(&solution, None, what, in_full(section, verdict))));
        }
        for check in &verdict.checks {
            self.tables.extend(check.name.row().map(|(table, _)| table.to_owned()));
            if matches!(check.finding, Finding::Passed | Finding::NotRun) {
                continue;
            }
            let shown = case(section, verdict.status, check);
            let fault = match check.name.row() {
                Some((table, line)) => {
                    let what = format!(
                        "even the solution of {label} fails this row, so the answer is not the \
                         cause. Correct the row, or remove it."
                    );
                    fault(table, Some(line), &what, shown)
                }
                None => {
                    let other = if check.name.is_generated() {
                        "Choose another --seed, or correct"
                    } else {
                        "Correct"
                    };
                    let what = format!(
                        "even the solution fails this check, so the answer is not the cause. \
                         {other} the solution or the check."
                    );
                    fault(&solution, None, &what, shown)
                }
            };
            self.faults.push((check.name.clone(), fault));
        }
    }
}
