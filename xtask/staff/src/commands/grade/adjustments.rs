//! The overrides and the late penalty of a run. They are kept with its reports, so that grading again
//! without those flags does not quietly undo them.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use workbook::system::files;

use super::marks::terms::Penalty;
use crate::{cli::Grade, settings::Settings};

const FILE: &str = "adjustments.toml";
const HEADING: &str = "# `grade` uses these again in this folder, unless you give it others. Delete a line to stop that.";

pub struct Adjustments {
    pub overrides: Option<PathBuf>,
    late_penalty: Option<String>,
    /// On what was taken from an earlier run.
    pub remarks: Vec<String>,
}

impl Adjustments {
    pub fn of(options: &Grade) -> Result<Self> {
        let file = options.out.join(FILE);
        let earlier = Settings::read(file.exists().then_some(&file))?;
        let overrides = earlier.overrides.filter(|_| options.overrides.is_none());
        let penalty =
            earlier.late_penalty.map(|typed| typed.0).filter(|_| options.late_penalty.is_none());
        if let Some(overrides) = &overrides {
            ensure!(
                overrides.exists(),
                "the last run used the overrides in {}, which is no longer there. Give its new place with \
                 --overrides, or delete its line in {}",
                overrides.display(),
                file.display()
            );
        }
        let kept = [
            overrides.as_ref().map(|path| format!("--overrides {}", path.display())),
            penalty.as_ref().map(|penalty| format!("--late-penalty {penalty}")),
        ];
        let remark =
            |flag| format!("This run used {flag}, as the last one did. To stop that, edit {FILE}.");
        Ok(Self {
            overrides: options.overrides.clone().or(overrides),
            late_penalty: options.late_penalty.clone().or(penalty),
            remarks: kept.into_iter().flatten().map(remark).collect(),
        })
    }

    pub fn penalty(&self) -> Result<Penalty> {
        Ok(self.late_penalty.as_deref().map(Penalty::parse).transpose()?.unwrap_or_default())
    }

    pub fn keep(&self, out: &Path) -> Result<()> {
        let overrides = self.overrides.as_ref().map(std::path::absolute).transpose()?;
        let values = [
            ("overrides", overrides.map(|path| path.display().to_string())),
            ("late_penalty", self.late_penalty.clone()),
        ];
        let lines = values
            .into_iter()
            .filter_map(|(key, value)| Some(format!("{key} = {}\n", toml::Value::from(value?))));
        let (lines, file) = (String::from_iter(lines), out.join(FILE));
        if lines.is_empty() {
            return Ok(());
        }
        files::replace_durably(&file, format!("{HEADING}\n{lines}").as_bytes())
            .with_context(|| format!("cannot write {}", file.display()))
    }
}
