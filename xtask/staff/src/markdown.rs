//! The links, code and comments of a page, each in the one form that this workbook writes it.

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
    let without_title = target.split(" \"").next()?.trim_matches(['<', '>']);
    let target = without_title.split('#').next().filter(|target| !target.contains(':'))?;
    let target = percent_encoding::percent_decode_str(target).decode_utf8_lossy();
    let mut parts: Vec<_> = page.split('/').filter(|part| !part.is_empty()).collect();
    parts.pop_if(|_| !target.is_empty());
    for part in target.split('/').filter(|part| !matches!(*part, "" | ".")) {
        match part {
            ".." => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

/// Each fenced block's language and lines.
pub fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'))
}

/// What is outside code blocks and comments.
pub fn prose(page: &str) -> String {
    let pieces = page.split("```").step_by(2).flat_map(|part| part.split("<!--"));
    pieces.map(|piece| piece.split_once("-->").map_or(piece, |(_, after)| after)).collect()
}

/// The code in the prose, each piece on one line.
pub fn spans(page: &str) -> Vec<String> {
    prose(page).split('`').skip(1).step_by(2).map(one_line).collect()
}

/// Each comment's words, and all that follows it.
pub fn comments(page: &str) -> impl Iterator<Item = (String, &str)> {
    let is_prose = |&(at, _): &(usize, &str)| page[..at].matches("```").count().is_multiple_of(2);
    page.match_indices("<!--").filter(is_prose).filter_map(|(at, mark)| {
        let (comment, rest) = page[at + mark.len()..].split_once("-->")?;
        Some((one_line(comment), rest))
    })
}

/// The alt text and the target of a line that is a picture.
pub fn picture(line: &str) -> Option<(&str, &str)> {
    line.strip_prefix("![")?.strip_suffix(')')?.rsplit_once("](")
}

pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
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
    fn code_and_comments_are_told_from_prose() {
        let page = "a `b\nc` <!-- `d` --> e\n```sh\n`f` <!-- g -->\n```\n";
        assert_eq!(one_line(&prose(page)), "a `b c` e");
        assert_eq!(spans(page), ["b c"]);
        assert_eq!(comments(page).map(|(words, _)| words).collect::<Vec<_>>(), ["`d`"]);
        assert_eq!(blocks(page).collect::<Vec<_>>(), [("sh", "`f` <!-- g -->\n")]);
    }

    #[test]
    fn a_target_starts_from_its_page() {
        let from = |target| resolve("a/b/page.md", target);
        assert_eq!(from("../c/d.md#e").as_deref(), Some("a/c/d.md"));
        assert_eq!(from("#e").as_deref(), Some("a/b/page.md"));
        assert_eq!(from("https://example.org/a.md"), None);
    }
}
