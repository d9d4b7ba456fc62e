//! The links of a page, in the one form that this workbook writes them: `[words](target)`.

/// The page with each link's target replaced. For `None`, only the link's words are left.
pub fn relink(page: &str, mut change: impl FnMut(&str) -> Option<String>) -> String {
    let mut relinked = String::new();
    for (index, part) in page.split_inclusive("```").enumerate() {
        let (mut rest, is_prose) = (part, index % 2 == 0);
        while let Some((before, target, after)) = next_link(rest).filter(|_| is_prose) {
            relinked += &match (change(target), before.rsplit_once('[')) {
                (Some(target), _) => format!("{before}]({target})"),
                (None, Some((before, words))) => format!("{}{words}", before.trim_end_matches('!')),
                (None, None) => before.to_owned(),
            };
            rest = after;
        }
        relinked += rest;
    }
    relinked
}

fn next_link(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_once("](")?;
    let (target, after) = rest.split_once(')')?;
    Some((before, target, after))
}

pub fn targets(page: &str) -> Vec<String> {
    let mut targets = Vec::new();
    relink(page, |target| {
        targets.push(target.to_owned());
        None
    });
    targets
}

/// The file that a link on `page` leads to, both from the root. `None` for another site.
pub fn resolve(page: &str, target: &str) -> Option<String> {
    let target = target.split('#').next().filter(|target| !target.contains("://"))?;
    let mut parts: Vec<_> = page.split('/').collect();
    parts.pop_if(|_| !target.is_empty());
    for part in target.split('/').filter(|part| !matches!(*part, "" | ".")) {
        match part {
            ".." => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_are_changed_or_dropped_outside_code_only() {
        let page = "[a](x.md), ![b](y.png)\n```\nf[0](x.md)\n```\n[c](z.md)";
        let changed = relink(page, |target| (target == "z.md").then(|| "Z".to_owned()));
        assert_eq!(changed, "a, b\n```\nf[0](x.md)\n```\n[c](Z)");
    }

    #[test]
    fn a_target_starts_from_its_page() {
        let from = |target| resolve("a/b/page.md", target);
        assert_eq!(from("../c/d.md#e").as_deref(), Some("a/c/d.md"));
        assert_eq!(from("#e").as_deref(), Some("a/b/page.md"));
        assert_eq!(from("https://example.org/a.md"), None);
    }
}
