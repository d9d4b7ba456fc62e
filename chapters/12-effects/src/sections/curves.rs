use particle_check::{Answer, InputError, Inputs, Probes, Row, Suite, Trial, ends, plain, tuple};
use particle_draw::Color;

use crate::types::{Key, Look};

/// The columns that hold one number for each look.
const COLUMNS: [&str; 5] = ["sizes", "reds", "greens", "blues", "alphas"];
/// A rounding error in a time changes a size by at most that error times this slope.
const SCALE: f32 = 400.0;

/// `Table::get`, with its table.
pub type Lookup = Box<dyn Fn(f32) -> Look>;

#[derive(Clone, Copy)]
pub struct Curves {
    pub sample: fn(&[Key], f32) -> Look,
    pub bake: fn(&[Key], usize) -> Vec<Look>,
    pub lookup: fn(Vec<Look>) -> Lookup,
}

fn look([size, r, g, b, a]: [f32; 5]) -> Look {
    Look { size, color: Color { r, g, b, a } }
}

fn numbers(Look { size, color: Color { r, g, b, a } }: Look) -> [f32; 5] {
    [size, r, g, b, a]
}

/// A look that its size identifies.
fn look_of_size(size: f32) -> Look {
    let level = size.abs() / (size.abs() + 10.0);
    look([size, level, 1.0 - level, level / 2.0, 1.0 - level / 2.0])
}

fn read_looks(row: Row<'_>, prefix: &str) -> Result<Vec<Look>, InputError> {
    let lists = COLUMNS.iter().map(|column| row.list(&format!("{prefix}{column}")));
    let lists = lists.collect::<Result<Vec<_>, _>>()?;
    if lists.iter().any(|list| list.len() != lists[0].len()) {
        return Err(row.error(format!("each channel must have as many numbers as `{prefix}sizes`")));
    }
    Ok((0..lists[0].len()).map(|at| look(std::array::from_fn(|list| lists[list][at]))).collect())
}

fn read_keys(row: Row<'_>) -> Result<Vec<Key>, InputError> {
    let (times, looks) = (row.list("times")?, read_looks(row, "")?);
    if times.is_empty() || !times.is_sorted() || times.len() != looks.len() {
        return Err(row.error("`times` must have one or more times in order, one for each size"));
    }
    Ok(times.into_iter().zip(looks).map(|(time, look)| Key { time, look }).collect())
}

fn some_look(inputs: &mut Inputs) -> Look {
    Look { size: inputs.number(1.0..=20.0), color: inputs.color().into() }
}

/// Two to six keys, at different multiples of `1 / intervals`. Each comes with its multiple.
fn spaced_keys(inputs: &mut Inputs, intervals: u32) -> (Vec<u32>, Vec<Key>) {
    let mut places: Vec<_> = (0..=intervals).collect();
    let count = inputs.length(2..=6) as usize;
    while places.len() > count {
        places.remove(inputs.count(0..=places.len() as u32 - 1) as usize);
    }
    let key = |&place: &u32| Key { time: place as f32 / intervals as f32, look: some_look(inputs) };
    let keys = places.iter().map(key).collect();
    (places, keys)
}

fn describe_look(look: Look) -> String {
    format!("size {} and color {}", plain(look.size), tuple(&look.color.to_array()))
}

fn describe(keys: &[Key]) -> String {
    let line = |key: &Key| format!("a key at {} with {}", plain(key.time), describe_look(key.look));
    keys.iter().map(line).collect::<Vec<_>>().join("\n")
}

fn sizes(looks: &[Look]) -> String {
    ends(looks.iter().map(|look| plain(look.size)).collect())
}

/// `suffix` follows each label.
fn compare(trial: &mut Trial, suffix: &str, wanted: Look, got: Look) {
    let labels = [("size", SCALE), ("red", 20.0), ("green", 20.0), ("blue", 20.0), ("alpha", 20.0)];
    for (((label, scale), wanted), got) in labels.into_iter().zip(numbers(wanted)).zip(numbers(got))
    {
        trial.near_at_scale(&format!("{label}{suffix}"), wanted, got, scale);
    }
}

impl Curves {
    fn compare_sample(self, trial: &mut Trial, keys: &[Key], time: f32, wanted: Look) {
        trial.given(format!("{}\ntime {}", describe(keys), plain(time)));
        compare(trial, "", wanted, (self.sample)(keys, time));
    }

    fn check_sample(self, suite: &mut Suite) -> Result<(), InputError> {
        suite.topic("sample");
        suite.table("curves.csv", |row| {
            let (keys, time) = (read_keys(row)?, row.number("time")?);
            let color = row.numbers::<4>("want_color")?.into();
            let wanted = Look { size: row.number("want_size")?, color };
            Ok(move |trial: &mut Trial| self.compare_sample(trial, &keys, time, wanted))
        })?;
        let property = "between two keys, the look follows a straight line";
        suite.generated(property, move |trial, inputs| {
            let (_, mut keys) = spaced_keys(inputs, 10);
            // Two neighbours are put on a known line, and the other keys must not matter.
            let first = inputs.count(0..=keys.len() as u32 - 2) as usize;
            let slope = inputs.pick(&[-10.0, 5.0, 10.0]);
            let line = |time: f32| look([12.0 + slope * time, time, 1.0 - time, 0.5, time / 2.0]);
            for key in &mut keys[first..=first + 1] {
                key.look = line(key.time);
            }
            let time = inputs.number(keys[first].time..=keys[first + 1].time);
            self.compare_sample(trial, &keys, time, line(time));
        });
        let property = "outside the keys, the look is that of the nearest key";
        suite.generated(property, move |trial, inputs| {
            let (_, keys) = spaced_keys(inputs, 10);
            let (first, last) = (keys[0], keys[keys.len() - 1]);
            let early = inputs.number(-0.5..=first.time);
            let late = inputs.number(last.time..=1.5);
            let (time, key) = inputs.pick(&[(early, first), (late, last)]);
            self.compare_sample(trial, &keys, time, key.look);
        });
        let property = "at the time of one or more keys, the look is that of the last of them";
        suite.generated(property, move |trial, inputs| {
            let (_, mut keys) = spaced_keys(inputs, 10);
            let at = inputs.count(0..=keys.len() as u32 - 1) as usize;
            let last = keys[at];
            for _ in 0..inputs.count(0..=2) {
                keys.insert(at, Key { look: some_look(inputs), ..last });
            }
            self.compare_sample(trial, &keys, last.time, last.look);
        });
        Ok(())
    }

    fn check_bake(self, suite: &mut Suite) -> Result<(), InputError> {
        suite.topic("bake");
        suite.table("bake.csv", |row| {
            let (keys, count) = (read_keys(row)?, row.count("count", 2..=4096)? as usize);
            let wanted = read_looks(row, "want_")?;
            Ok(move |trial: &mut Trial| {
                trial.given(format!("{}\ncount {count}", describe(&keys)));
                let got = (self.bake)(&keys, count);
                trial.result("sizes", || sizes(&got));
                trial.result("colors", || {
                    ends(got.iter().map(|look| tuple(&look.color.to_array())).collect())
                });
                trial.equal("entries", wanted.len(), got.len());
                for (index, (&wanted, &got)) in wanted.iter().zip(&got).enumerate() {
                    trial.end_if_failed();
                    compare(trial, &format!(" of entry {index}"), wanted, got);
                }
            })
        })?;
        let property = "a key at the time of an entry is in the table";
        suite.generated(property, move |trial, inputs| {
            let intervals = inputs.length(1..=20);
            let ((places, keys), count) = (spaced_keys(inputs, intervals), intervals as usize + 1);
            trial.given(format!("{}\ncount {count}", describe(&keys)));
            let got = (self.bake)(&keys, count);
            trial.equal("entries", count, got.len());
            for (&place, key) in places.iter().zip(&keys).filter(|_| got.len() == count) {
                trial.end_if_failed();
                compare(trial, &format!(" of entry {place}"), key.look, got[place as usize]);
            }
        });
        Ok(())
    }

    fn check_get(self, suite: &mut Suite) -> Result<(), InputError> {
        suite.topic("get");
        suite.table("lookup.csv", |row| {
            let (sizes, time) = (row.list("sizes")?, row.number("time")?);
            if sizes.len() < 2 {
                return Err(row.error("`sizes` must have at least two numbers"));
            }
            let wanted = row.number("want_size")?;
            Ok(move |trial: &mut Trial| {
                let shown: Vec<_> = sizes.iter().copied().map(plain).collect();
                trial.given(format!("sizes [{}], time {}", shown.join(", "), plain(time)));
                let looks = sizes.iter().copied().map(look_of_size).collect();
                trial.near("size", wanted, (self.lookup)(looks)(time).size);
            })
        })?;
        suite.generated("no entry is nearer than the result", move |trial, inputs| {
            let (count, time) = (inputs.length(2..=300), inputs.number(-0.2..=1.2));
            trial.given(format!("count {count}, time {time}\nthe size of each entry is its index"));
            let indices = (0..count).map(|index| index as f32);
            let got = (self.lookup)(indices.clone().map(look_of_size).collect())(time);
            let distance = |index: &f32| (index / (count - 1) as f32 - time).abs();
            let nearest = indices.min_by(|one, other| distance(one).total_cmp(&distance(other)));
            let nearest = nearest.expect("it has entries");
            let is_tie = distance(&got.size.round()) <= distance(&nearest) + 1e-6;
            let is_entry = (0.0..count as f32).contains(&got.size.round());
            let wanted = if is_tie && is_entry { got.size.round() } else { nearest };
            trial.near("size", wanted, got.size);
            trial.end_if_failed();
            trial.near_color(&look_of_size(wanted).color.to_array(), &got.color.to_array());
        });
        Ok(())
    }
}

/// Keys at these times, whose looks have no pattern.
fn probe_keys(times: &[f32]) -> Vec<Key> {
    const LOOKS: [[f32; 5]; 4] = [
        [3.0, 0.9, 0.2, 0.55, 0.8],
        [11.0, 0.4, 0.7, 0.15, 0.3],
        [6.0, 0.25, 0.35, 0.95, 0.6],
        [17.0, 0.65, 0.1, 0.45, 0.05],
    ];
    times.iter().zip(LOOKS).map(|(&time, numbers)| Key { time, look: look(numbers) }).collect()
}

impl Answer for Curves {
    fn section(&self) -> &'static str {
        "curves"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        self.check_sample(suite)?;
        self.check_bake(suite)?;
        self.check_get(suite)
    }

    fn probes(&self, probes: &mut Probes) {
        const TIMES: &[f32] = &[0.15, 0.4, 0.55, 0.9];
        let answer = *self;
        let usual = [0.05, 0.15, 0.22, 0.4, 0.51, 0.7, 0.9, 0.97].map(|time| (TIMES, time));
        let special: [(&[f32], f32); 6] = [
            (&[0.0, 0.4, 0.4, 1.0], 0.4),
            (&[0.2, 0.2, 0.9], 0.2),
            (&[0.2, 0.9, 0.9], 0.9),
            (&[0.0, 1.0], 1.3),
            (&[0.0, 1.0], -0.3),
            (&[0.4], 0.4),
        ];
        probes.add("sample", usual.into_iter().chain(special), move |(times, time)| {
            numbers((answer.sample)(&probe_keys(times), time))
        });
        let tables: [(&[f32], usize); 2] = [(&[0.0, 0.3, 1.0], 5), (TIMES, 4)];
        probes.add("bake", tables, move |(times, count)| {
            let looks = (answer.bake)(&probe_keys(times), count);
            looks.iter().map(|look| look.size).collect::<Vec<_>>()
        });
        let times =
            [-0.45, 0.0, 0.06, 0.095, 0.17, 0.26, 0.34, 0.47, 0.66, 0.74, 0.88, 0.96, 1.0, 1.45];
        probes.add("get", times, move |time| {
            let looks = [3.0, 11.0, 6.0, 17.0, 8.0, 23.0].map(look_of_size);
            (answer.lookup)(looks.to_vec())(time).size
        });
        probes.add("get", [0.7], move |time| {
            (answer.lookup)([8.0, 3.0].map(look_of_size).to_vec())(time).size
        });
    }
}
