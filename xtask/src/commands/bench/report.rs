//! A benchmark's figures, as tables and as JSON.

use particle_formats::{
    report::{Measurement, Timings},
    thousands,
};
use serde_json::{Value, json};
use workbook::contents::Benchmark;
use workbook::system::console::{FAINT, STRONG, paint, wrap};

pub struct Results<'a> {
    pub benchmark: &'a Benchmark,
    /// Whose code each section was: `yours` or `solution`.
    pub authors: Vec<(String, &'static str)>,
    /// Never empty.
    pub by_count: Vec<Timings>,
}

fn find<'a>(timings: &'a Timings, name: &str) -> Option<&'a Measurement> {
    timings.contenders.iter().find(|measured| measured.name == name)
}

/// With no more digits than a second run would bear out.
fn figure(number: f64) -> String {
    if number < 100.0 { format!("{number:.1}") } else { thousands(number.round() as u64) }
}

impl Results<'_> {
    fn headline(&self) -> &Timings {
        let chosen = self.by_count.iter().find(|timings| timings.count == self.benchmark.count);
        chosen.unwrap_or(&self.by_count[self.by_count.len() - 1])
    }

    fn author(&self, measured: &Measurement) -> &'static str {
        let used = self.authors.iter().filter(|(section, _)| measured.sections.contains(section));
        let joined = |one, other| if one == other { one } else { "mixed" };
        used.map(|(_, author)| *author).reduce(joined).unwrap_or("provided")
    }

    fn ratio(&self, timings: &Timings) -> Option<f64> {
        Some(
            find(timings, &self.benchmark.peer)?.nanoseconds
                / find(timings, &self.benchmark.ours)?.nanoseconds,
        )
    }

    pub fn text(&self) -> String {
        let Benchmark { name, title, ours, .. } = self.benchmark;
        let (timings, mut parts) =
            (self.headline(), vec![wrap(&paint(STRONG, format!("{name}: ")), title)]);
        parts.extend((self.by_count.len() > 1).then(|| self.by_count()));
        parts.extend(
            timings.count.map(|count| format!("  With {} particles:", thousands(count.into()))),
        );
        parts.push(self.in_detail(timings));
        parts.extend(self.verdict(timings));
        if let Some(((count, frame), measured)) =
            timings.count.zip(self.benchmark.frame_ms).zip(find(timings, ours))
        {
            let (ms, round) =
                (measured.nanoseconds * f64::from(count) / 1e6, &self.benchmark.round);
            let share = 100.0 * ms / frame;
            parts.push(format!("  A {round} with {ours} takes {ms:.1} ms, which is {share:.0}% of a frame of {frame:.0} ms."));
        }
        parts.join("\n\n") + "\n"
    }

    /// The peer against ours, or while that is left out, against the last that ran an answer.
    fn verdict(&self, timings: &Timings) -> Option<String> {
        let last = || timings.contenders.iter().rfind(|measured| !measured.sections.is_empty());
        let (peer, ours) = (
            find(timings, &self.benchmark.peer)?,
            find(timings, &self.benchmark.ours).or_else(last)?,
        );
        let (slow, fast) =
            if peer.nanoseconds >= ours.nanoseconds { (peer, ours) } else { (ours, peer) };
        let ratio = slow.nanoseconds / fast.nanoseconds;
        (slow.name != fast.name)
            .then(|| format!("  {} takes {ratio:.2} times as long as {}.", slow.name, fast.name))
    }

    fn by_count(&self) -> String {
        let Benchmark { item, round, frame_ms, .. } = self.benchmark;
        let heading =
            if frame_ms.is_some() { format!("ms a {round}") } else { format!("ns a {item}") };
        let time = |timings: &Timings, measured: &Measurement| {
            let count = f64::from(timings.count.unwrap_or(1));
            figure(measured.nanoseconds * if frame_ms.is_some() { count / 1e6 } else { 1.0 })
        };
        let row = |name: &str, cell: &dyn Fn(&Timings) -> String| {
            let cells: String =
                self.by_count.iter().map(|timings| format!("{:>10}", cell(timings))).collect();
            format!("  {name:0$}{cells}", heading.len())
        };
        let mut lines = vec![paint(
            FAINT,
            row(&heading, &|timings| thousands(timings.count.unwrap_or(0).into())),
        )];
        lines.extend(self.by_count[0].contenders.iter().map(|Measurement { name, .. }| {
            row(name, &|timings| {
                find(timings, name)
                    .map_or("too slow".to_owned(), |measured| time(timings, measured))
            })
        }));
        lines.join("\n")
    }

    fn in_detail(&self, timings: &Timings) -> String {
        let width =
            timings.contenders.iter().map(|measured| measured.name.len()).max().unwrap_or(0);
        let row = |name: &str, author: &str, [time, spread, allocations, bytes]: [&str; 4]| {
            format!(
                "  {name:width$}  {author:8} {time:>11} {spread:>19} {allocations:>12} {bytes:>11}"
            )
        };
        let (an_item, a_round) =
            (format!("a {}", self.benchmark.item), format!("a {}", self.benchmark.round));
        let mut lines = vec![
            paint(FAINT, row("", "", ["ns", "the middle half", "allocations", "bytes"])),
            paint(
                FAINT,
                row(
                    "",
                    "code",
                    [&an_item, &format!("of {} turns", timings.turns), &a_round, &a_round],
                ),
            ),
        ];
        lines.extend(timings.contenders.iter().map(|measured| {
            let cells = [
                figure(measured.nanoseconds),
                measured.quartiles.map(figure).join(" to "),
                figure(measured.allocations),
                thousands(measured.bytes.round() as u64),
            ];
            row(&measured.name, self.author(measured), cells.each_ref().map(String::as_str))
        }));
        lines.join("\n")
    }

    pub fn json(&self) -> Value {
        let contender = |measured: &Measurement| {
            let mut fields = json!(measured);
            fields["code"] = self.author(measured).into();
            fields
        };
        let of_heat = |timings: &Timings| {
            let contenders: Value = timings.contenders.iter().map(contender).collect();
            json!({ "count": timings.count, "turns": timings.turns, "ratio": self.ratio(timings), "contenders": contenders })
        };
        let Benchmark { name, item, round, peer, ours, .. } = self.benchmark;
        let mut report = of_heat(self.headline());
        for (field, text) in
            [("name", name), ("peer", peer), ("ours", ours), ("item", item), ("round", round)]
        {
            report[field] = text.as_str().into();
        }
        report["counts"] =
            self.by_count.iter().filter(|timings| timings.count.is_some()).map(of_heat).collect();
        report
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ratio_is_the_chosen_counts_and_each_contender_says_whose_code_it_ran() {
        let benchmark = "name = 'race'\ntitle = 'a race'\nsections = []\npeer = 'slow'\nours = 'fast'\nitem = 'particle'\nround = 'step'\ncount = 30000\nframe_ms = 33";
        let benchmark = &toml::from_str(benchmark).unwrap();
        let measured = |name: &str, sections: &[&str], nanoseconds: f64| Measurement {
            name: name.into(),
            sections: sections.iter().map(|&section| section.into()).collect(),
            nanoseconds,
            quartiles: [nanoseconds - 1.0, nanoseconds + 1.0],
            allocations: 0.5,
            bytes: 2560.0,
        };
        let all = [
            measured("fast", &["one"], 110.0),
            measured("both", &["one", "two"], 12.0),
            measured("slow", &[], 22_000.0),
        ];
        let by_count = [(30_000, &all[..]), (100_000, &all[..2])].map(|(count, some)| Timings {
            count: Some(count),
            turns: 9,
            contenders: some.into(),
        });
        let results = Results {
            benchmark,
            authors: vec![("one".into(), "yours"), ("two".into(), "solution")],
            by_count: by_count.into(),
        };
        insta::assert_snapshot!("by_count", anstream::adapter::strip_str(&results.text()));
        let json = results.json();
        assert_eq!([&json["ratio"], &json["counts"][1]["ratio"]], [&json!(200.0), &Value::Null]);
    }
}
