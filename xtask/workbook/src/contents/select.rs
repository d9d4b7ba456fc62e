//! From what a person typed to a section or a chapter.

use anyhow::{Result, anyhow, bail, ensure};
use particle_formats::closest;

use super::{
    chapter::{Chapter, Section},
    language::Language,
    workbook::Workbook,
};

#[derive(Clone, Copy)]
pub enum Selection<'a> {
    Chapter(&'a Chapter),
    Section(Section<'a>),
}

impl<'a> Selection<'a> {
    pub fn chapter(self) -> &'a Chapter {
        match self {
            Self::Chapter(chapter) => chapter,
            Self::Section(section) => section.chapter,
        }
    }

    pub fn sections(self) -> Vec<Section<'a>> {
        match self {
            Self::Chapter(chapter) => chapter.sections().collect(),
            Self::Section(section) => vec![section],
        }
    }
}

impl Workbook {
    pub fn select(&self, what: &str) -> Result<Selection<'_>> {
        let typed = what.trim().to_lowercase();
        let mut parts = typed.rsplit(['/', '\\']).filter(|part| !matches!(*part, "" | "."));
        let (last, parent) = (parts.next().unwrap_or_default(), parts.next());
        let stem = (Language::ENDINGS.iter().chain(&[".md", ".csv", ".py"]))
            .find_map(|ending| last.strip_suffix(ending));
        let word = stem.unwrap_or(last);

        let within = |chapter, section| section_of(self.chapter_named(chapter)?, section);
        let by_number =
            || word.split_once('.').and_then(|(chapter, section)| within(chapter, section));
        if let Some(section) = parent.and_then(|chapter| within(chapter, word)).or_else(by_number) {
            return Ok(Selection::Section(section));
        }
        if let Some(chapter) = self.chapter_named(word)
            && (parent.is_none() || chapter.folder == word)
        {
            return Ok(Selection::Chapter(chapter));
        }
        let namesakes: Vec<_> = self.sections().filter(|section| section.name == word).collect();
        match namesakes[..] {
            [section] if parent.is_none() => Ok(Selection::Section(section)),
            [] => Err(self.unknown(what, word)),
            _ => {
                let ids: Vec<_> = namesakes.iter().map(|section| section.id()).collect();
                bail!("`{what}` is unclear: did you mean `{}`?", ids.join("` or `"))
            }
        }
    }

    /// The chapter of `what`, or all of them.
    pub fn select_chapters(&self, what: Option<&str>) -> Result<Vec<&Chapter>> {
        Ok(match what {
            Some(what) => vec![self.select(what)?.chapter()],
            None => self.chapters.iter().collect(),
        })
    }

    /// From `1-2`, `motion`, `1,3-5` or `1.2-2.3`. Left out, all of them.
    pub fn select_range(&self, typed: Option<&str>) -> Result<Vec<Section<'_>>> {
        let Some(typed) = typed else { return Ok(self.sections().collect()) };
        let place = |section: &Section<'_>| (section.chapter.number, section.index);
        let mut ranges = Vec::new();
        for part in typed.split(',').map(str::trim) {
            let ends = part.split_once(['-', '–']).filter(|_| self.chapter_named(part).is_none());
            let (first, last) = ends.unwrap_or((part, part));
            let (first, last) = (self.select(first)?.sections(), self.select(last)?.sections());
            let range = place(&first[0])..=place(&last[last.len() - 1]);
            ensure!(!range.is_empty(), "--chapters {part}: put the earlier one first");
            ranges.push(range);
        }
        let is_chosen =
            |section: &Section<'_>| ranges.iter().any(|range| range.contains(&place(section)));
        Ok(self.sections().filter(is_chosen).collect())
    }

    /// The chapters that `sections` are in.
    pub fn chapters_of(&self, sections: &[Section<'_>]) -> Vec<&Chapter> {
        let has_one = |chapter: &&Chapter| chapter.sections().any(|own| sections.contains(&own));
        self.chapters.iter().filter(has_one).collect()
    }

    pub fn select_section(&self, what: &str) -> Result<Section<'_>> {
        match self.select(what)? {
            Selection::Section(section) => Ok(section),
            Selection::Chapter(chapter) => {
                let ids: Vec<_> = chapter.sections().map(Section::id).collect();
                bail!("`{what}` is a chapter: choose one of its sections: {}", ids.join(", "))
            }
        }
    }

    /// By its name, its number or its folder.
    pub fn chapter_named(&self, word: &str) -> Option<&Chapter> {
        let is_it = |chapter: &&Chapter| {
            chapter.name == word || chapter.folder == word || word.parse() == Ok(chapter.number)
        };
        self.chapters.iter().find(is_it)
    }

    fn unknown(&self, what: &str, word: &str) -> anyhow::Error {
        let chapters =
            self.chapters.iter().map(|chapter| (chapter.name.clone(), chapter.name.clone()));
        let sections = self.sections().map(|section| (section.name.clone(), section.id()));
        let known: Vec<_> = chapters.chain(sections).collect();
        let meant = closest(word, known.iter().map(|(name, _)| name.as_str()));
        match known.iter().find(|(name, _)| Some(name.as_str()) == meant) {
            Some((_, id)) => {
                anyhow!("there is no section or chapter `{what}`: did you mean `{id}`?")
            }
            None => anyhow!(
                "there is no section or chapter `{what}`: `cargo xtask list` shows them all"
            ),
        }
    }
}

fn section_of<'a>(chapter: &'a Chapter, word: &str) -> Option<Section<'a>> {
    chapter.sections().find(|section| section.name == word || word.parse() == Ok(section.index + 1))
}

/// The end of a sentence about a name that is none of `known`.
pub fn did_you_mean(typo: &str, known: &[&str]) -> String {
    match closest(typo, known.iter().copied()) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None if known.is_empty() => "there are none".to_owned(),
        None => format!("the choices are {}", known.join(", ")),
    }
}
