//! The links, code and comments of a page.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag};

/// A link or a picture.
pub struct Link {
    pub target: String,
    pub is_picture: bool,
    /// Where it stands in the page.
    pub whole: Range<usize>,
    /// Where its words stand, or its alt text.
    pub words: Range<usize>,
}

fn events(page: &str) -> impl Iterator<Item = (Event<'_>, Range<usize>)> {
    Parser::new_ext(page, Options::ENABLE_TABLES).into_offset_iter()
}

/// In order. A picture inside a link comes after that link.
pub fn links(page: &str) -> Vec<Link> {
    let (mut links, mut open) = (Vec::<Link>::new(), Vec::<usize>::new());
    for (event, range) in events(page) {
        open.pop_if(|&mut at| matches!(event, Event::End(_)) && links[at].whole == range);
        open.iter().for_each(|&at| links[at].words.end = range.end.max(links[at].words.end));
        if let Event::Start(tag @ (Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. })) =
            &event
        {
            let is_picture = matches!(tag, Tag::Image { .. });
            let start = range.start + 1 + usize::from(is_picture);
            open.push(links.len());
            links.push(Link {
                target: dest_url.to_string(),
                is_picture,
                whole: range,
                words: start..start,
            });
        }
    }
    links
}

/// The page with each link's target replaced. For `None`, only the link's words are left.
pub fn relink(page: &str, mut change: impl FnMut(&str) -> Option<String>) -> String {
    let mut edits = Vec::new();
    for Link { target, whole, words, .. } in links(page) {
        let (opening, closing) = (whole.start..words.start, words.end..whole.end);
        match change(&target) {
            Some(new) if new == target => {}
            Some(new) if new.contains([' ', '(', ')']) => {
                edits.push((closing, format!("](<{new}>)")))
            }
            Some(new) => edits.push((closing, format!("]({new})"))),
            None => edits.extend([(opening, String::new()), (closing, String::new())]),
        }
    }
    edited(page, edits)
}

/// The ranges must not overlap.
pub fn edited(page: &str, mut edits: Vec<(Range<usize>, String)>) -> String {
    let mut page = page.to_owned();
    edits.sort_by_key(|(range, _)| range.start);
    edits.into_iter().rev().for_each(|(range, text)| page.replace_range(range, &text));
    page
}

/// The file that a link on `page` leads to, both from the root. `None` for another site.
pub fn resolve(page: &str, target: &str) -> Option<String> {
    let target = target.split('#').next().filter(|target| !target.contains(':'))?;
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
pub fn blocks(page: &str) -> Vec<(String, String)> {
    let (mut events, mut blocks) = (events(page).map(|(event, _)| event), Vec::new());
    while let Some(event) = events.next() {
        if let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) = event {
            let lines = events.by_ref().map_while(|event| match event {
                Event::Text(text) => Some(text.into_string()),
                _ => None,
            });
            blocks.push((language.into_string(), lines.collect()));
        }
    }
    blocks
}

/// The code in the prose.
pub fn spans(page: &str) -> Vec<String> {
    let code =
        |(event, _)| if let Event::Code(code) = event { Some(one_line(&code)) } else { None };
    events(page).filter_map(code).collect()
}

/// Where each piece of HTML stands.
pub fn html(page: &str) -> impl Iterator<Item = Range<usize>> {
    let is_html =
        |event: &Event<'_>| matches!(event, Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_));
    events(page).filter(move |(event, _)| is_html(event)).map(|(_, range)| range)
}

/// Each comment's words, and where it stands.
pub fn comments(page: &str) -> impl Iterator<Item = (String, Range<usize>)> {
    html(page).filter_map(|range| {
        let (before, rest) = page[range.clone()].split_once("<!--")?;
        let (words, after) = rest.split_once("-->")?;
        Some((one_line(words), range.start + before.len()..range.end - after.len()))
    })
}

/// What is outside code blocks and comments.
pub fn prose(page: &str) -> String {
    let blocks = events(page).filter(|(event, _)| matches!(event, Event::Start(Tag::CodeBlock(_))));
    let ranges = blocks.map(|(_, range)| range).chain(comments(page).map(|(_, range)| range));
    edited(page, ranges.map(|range| (range, String::new())).collect())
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
    fn every_form_of_link_and_of_code_is_known() {
        let page = "`f[0](x)` [![a *b*](x \"t\")](z) [c [0]][1] [](x) ``d ` e``\n~~~\n[f](x)\n~~~\n[1]: z\n";
        let changed = relink(page, |target| (target == "z").then(|| "a z".to_owned()));
        let kept = "`f[0](x)` [a *b*](<a z>) [c [0]](<a z>)  ``d ` e``\n~~~\n[f](x)\n~~~\n[1]: z\n";
        assert_eq!(changed, kept);
        assert_eq!(spans(page), ["f[0](x)", "d ` e"]);
    }

    #[test]
    fn code_and_comments_are_told_from_prose() {
        let page = "a `b\nc` <!-- `d` --> e\n```sh\n`f` <!-- g -->\n```\n";
        assert_eq!(one_line(&prose(page)), "a `b c` e");
        assert_eq!(spans(page), ["b c"]);
        assert_eq!(comments(page).map(|(words, _)| words).collect::<Vec<_>>(), ["`d`"]);
        assert_eq!(blocks(page), [("sh".into(), "`f` <!-- g -->\n".into())]);
    }

    #[test]
    fn a_target_starts_from_its_page() {
        let from = |target| resolve("a/b/page.md", target);
        assert_eq!(from("../c/d.md#e").as_deref(), Some("a/c/d.md"));
        assert_eq!(from("#e").as_deref(), Some("a/b/page.md"));
        assert_eq!(from("https://example.org/a.md"), None);
    }
}
