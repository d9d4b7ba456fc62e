//! One case of one check: what was given, and what came out wrong.

use std::{fmt::Debug, ops::RangeInclusive};

use approx::relative_eq;
use particle_formats::{
    cases::Found,
    report::{Outcome, PANIC, given_lines},
};
use particle_model::{Body, Vec2};

use crate::{
    allocator::allocations,
    last_given,
    panics::catch,
    sample::{Input, Output, Sample, without_numbers},
    showing::{ends, plain},
    transcript::Transcript,
    value::Value,
};

/// Room for a hundred roundings of an `f32`, so that the order of operations does not matter.
const RELATIVE_TOLERANCE: f32 = 1e-5;
/// Sums that cancel keep the error of their terms, so a small result is judged as if this large.
const LEAST_SCALE: f32 = 4.0;

#[derive(Default)]
pub struct Trial {
    given: String,
    /// The calls of [`Self::given`] up to the first failure.
    steps: u32,
    faults: Vec<(String, String)>,
    /// The check has gone on past its first failure, and what follows from that is only noise.
    moved_on: bool,
    unwritten: Option<String>,
    /// The answer has broken a rule of its language, and has no outputs to observe.
    is_stopped: bool,
    /// Kept only for a survey.
    samples: Option<Vec<Sample>>,
    /// Kept only for a student's tools.
    transcript: Option<Transcript>,
}

impl Trial {
    /// `steps` grows by the steps that the case takes, up to its first failure.
    pub(crate) fn run(steps: &mut u32, case: impl FnOnce(&mut Self)) -> Outcome {
        let trial = Self::default().after(case);
        *steps += trial.steps;
        if trial.faults.is_empty() {
            return trial.unwritten.map_or(Outcome::Passed, Outcome::Unwritten);
        }
        let lines = given_lines(&trial.given).chain(trial.faults).collect();
        Outcome::Failed { lines, step: *steps, printed: 0..0 }
    }

    /// Each step of the case, also after a failure. There are none if it only meets a `todo!`, and
    /// there is no list if it was [stopped](Self::stop).
    pub(crate) fn samples(case: impl FnOnce(&mut Self)) -> Option<Vec<Sample>> {
        let trial = Self { samples: Some(Vec::new()), ..Self::default() }.after(case);
        let has_run =
            |samples: &Vec<_>| trial.unwritten.is_none() || samples.iter().any(Sample::is_wrong);
        (!trial.is_stopped).then(|| trial.samples.filter(has_run).unwrap_or_default())
    }

    /// Also gives the `todo!` that it has reached.
    pub(crate) fn transcribe(
        is_alone: bool,
        case: impl FnOnce(&mut Self),
    ) -> (Transcript, Option<String>) {
        let trial =
            Self { transcript: Some(Transcript::new(is_alone)), ..Self::default() }.after(case);
        (trial.transcript.expect("nothing takes it"), trial.unwritten)
    }

    fn after(mut self, case: impl FnOnce(&mut Self)) -> Self {
        match catch(|| case(&mut self)) {
            Err(panic) if panic.todo().is_some() => self.unwritten(panic.to_string()),
            Err(panic) => self.fault(PANIC, panic.to_string()),
            Ok(()) => {}
        }
        self
    }

    /// Says what the answer is about to be given. Call it again for each step of a longer story.
    ///
    /// A part between commas that is one name and one value, such as `dt 0.5` or `velocity (3, 4)`,
    /// is a named input, which a verdict's observations can speak of.
    pub fn given(&mut self, inputs: impl Into<String>) {
        let inputs = inputs.into();
        if let Some(samples) = &mut self.samples {
            (self.moved_on, self.faults) = (false, Vec::new());
            return samples.push(Sample::new(inputs));
        }
        self.moved_on = !self.faults.is_empty();
        last_given::set(&inputs);
        self.transcript.iter_mut().for_each(|transcript| transcript.begin_step(&inputs));
        if !self.moved_on {
            (self.given, self.steps) = (inputs, self.steps + 1);
        }
    }

    /// Names an input that the last [`Self::given`] does not show as `name value`.
    pub fn input(&mut self, name: &str, value: impl Into<Value>) {
        if let Some(sample) = self.sample() {
            sample.extra_inputs.push(Input { name: name.to_owned(), value: value.into() });
        }
    }

    /// Says that the outputs of this step come after so many calls, each on the state that the
    /// last one left.
    pub fn calls(&mut self, calls: u32) {
        if let Some(sample) = self.sample() {
            sample.calls = calls;
        }
    }

    fn sample(&mut self) -> Option<&mut Sample> {
        let samples = self.samples.as_mut()?;
        if samples.is_empty() {
            samples.push(Sample::new(String::new()));
        }
        samples.last_mut()
    }

    /// One output. `fault` is its line in the verdict, if it is wrong.
    fn judge(
        &mut self,
        label: &str,
        fault: Option<String>,
        room: f32,
        values: &dyn Fn() -> [Value; 2],
    ) {
        let moved_on = self.moved_on;
        if let Some(sample) = self.sample() {
            let ([wanted, got], is_right) = (values(), fault.is_none());
            let (label, room) = (without_numbers(label), room.into());
            sample.outputs.push(Output { label, wanted, got, is_right, is_shown: !moved_on, room });
        }
        if let Some(text) = fault.filter(|_| !moved_on) {
            self.faults.push((label.to_owned(), text));
        }
    }

    /// One output that has a wanted value. `shown` gives that value and the output, as text.
    fn compare(
        &mut self,
        (label, is_right): (&str, bool),
        shown: &dyn Fn() -> [String; 2],
        room: f32,
        values: &dyn Fn() -> [Value; 2],
    ) {
        self.transcribe_values(label, is_right, shown);
        let fault =
            (!is_right).then(shown).map(|[wanted, got]| format!("wanted {wanted}, got {got}"));
        self.judge(label, fault, room, values);
    }

    fn transcribe_values(&mut self, label: &str, is_right: bool, shown: &dyn Fn() -> [String; 2]) {
        if let Some(transcript) = &mut self.transcript {
            transcript.add(label, is_right, || {
                let [wanted, got] = shown();
                Found::Compared { wanted, got }
            });
        }
    }

    /// Fails the case. Prefer a comparison, whose values can be observed. With an empty label, this
    /// is one more line of the last fault.
    pub fn fault(&mut self, label: &str, text: impl Into<String>) {
        let text = text.into();
        if let Some(transcript) = &mut self.transcript {
            transcript.add(label, false, || Found::Said(text.clone()));
        }
        if !label.is_empty() {
            self.judge(label, Some(text), 0.0, &|| [Value::Unknown, Value::Unknown]);
        } else if !self.moved_on {
            self.faults.push((String::new(), text));
        }
    }

    /// Fails the case with these labelled lines, because the answer could not run to its end.
    pub fn stop(&mut self, lines: Vec<(String, String)>) {
        self.is_stopped = true;
        for (label, text) in lines {
            if let Some(transcript) = &mut self.transcript {
                transcript.add(&label, false, || Found::Stopped(text.clone()));
            }
            self.faults.extend((!self.moved_on).then_some((label, text)));
        }
    }

    /// An output that the check has judged itself. `shown` gives what is wanted and what it got.
    pub fn expect(&mut self, label: &str, is_right: bool, shown: impl Fn() -> [String; 2]) {
        match is_right {
            true => self.transcribe_values(label, true, &shown),
            false => {
                self.compare((label, false), &shown, 0.0, &|| [Value::Unknown, Value::Unknown])
            }
        }
    }

    /// For `try`, which changes a row's inputs but not its wanted values. Where those decide what is
    /// compared, first give all the step's results here. `try` then shows only these.
    pub fn result(&mut self, label: &str, got: impl FnOnce() -> String) {
        if let Some(transcript) = &mut self.transcript {
            transcript.add_result(label, got);
        }
    }

    /// Ends one part of a case. If anything is wrong so far, later faults are not shown.
    pub fn end_if_failed(&mut self) {
        self.moved_on = !self.faults.is_empty();
    }

    /// Marks the answer as not started.
    pub fn unwritten(&mut self, why: impl Into<String>) {
        self.unwritten = Some(why.into());
    }

    pub fn equal<T: PartialEq + Debug>(&mut self, label: &str, wanted: T, got: T) {
        self.equal_shown(label, &wanted, &got, |value| format!("{value:?}"));
    }

    /// The same, where `Debug` would be hard to read. Show a list as `[a, b]`.
    pub fn equal_shown<T: PartialEq + ?Sized>(
        &mut self,
        label: &str,
        wanted: &T,
        got: &T,
        show: impl Fn(&T) -> String,
    ) {
        let is_right = wanted == got;
        self.compare((label, is_right), &|| [show(wanted), show(got)], 0.0, &|| {
            let value = Value::read(&show(wanted));
            [value.clone(), if is_right { value } else { Value::read(&show(got)) }]
        });
    }

    /// Two lists, one above the other. A long list is shown by its ends.
    pub fn equal_lists<T: PartialEq>(
        &mut self,
        label: &str,
        wanted: &[T],
        got: &[T],
        show: impl Fn(&T) -> String,
    ) {
        let members = |list: &[T]| list.iter().map(&show).collect::<Vec<_>>();
        let fault = (wanted != got).then(|| format!("wanted {}", ends(members(wanted))));
        let whole = |list| Value::List(members(list).join(", "));
        self.judge(label, fault, 0.0, &|| [whole(wanted), whole(got)]);
        if wanted != got && !self.moved_on {
            self.faults.push((String::new(), format!("got    {}", ends(members(got)))));
        }
        self.transcribe_values(label, wanted == got, &|| {
            [wanted, got].map(|list| ends(members(list)))
        });
    }

    pub fn near(&mut self, label: &str, wanted: f32, got: f32) {
        self.near_at_scale(label, wanted, got, 0.0);
    }

    /// For a result whose terms are as large as `scale`, though it may be small itself.
    pub fn near_at_scale(&mut self, label: &str, wanted: f32, got: f32, scale: f32) {
        let epsilon = RELATIVE_TOLERANCE * scale.max(LEAST_SCALE);
        let is_near =
            relative_eq!(wanted, got, epsilon = epsilon, max_relative = RELATIVE_TOLERANCE);
        let room = epsilon.max(RELATIVE_TOLERANCE * wanted.abs());
        self.compare((label, is_near), &|| [plain(wanted), plain(got)], room, &|| {
            [wanted.into(), got.into()]
        });
    }

    /// Labels the two parts `x` and `y`, after `prefix`. `scale` is no tolerance, but the size of the
    /// largest number that went into the result.
    pub fn near_vector(&mut self, prefix: &str, wanted: Vec2, got: Vec2, scale: f32) {
        self.near_at_scale(&format!("{prefix}x"), wanted.x, got.x, scale);
        self.near_at_scale(&format!("{prefix}y"), wanted.y, got.y, scale);
    }

    /// Runs `work`, and fails the case if that asks the heap for anything.
    pub fn without_allocating<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let (result, allocated) = allocations(work);
        if allocated.count > 0 {
            let got = format!("got {}, with a total of {} bytes", allocated.count, allocated.bytes);
            self.fault("allocations", format!("wanted none, {got}"));
        }
        result
    }

    /// Fails the case unless `got` lies in `range`, give or take rounding.
    pub fn within(&mut self, label: &str, range: RangeInclusive<f32>, got: f32) {
        let (least, most) = range.into_inner();
        let room = RELATIVE_TOLERANCE * least.abs().max(most.abs());
        let is_right = (least - room..=most + room).contains(&got);
        let shown = || [format!("{} to {}", plain(least), plain(most)), plain(got)];
        self.compare((label, is_right), &shown, room, &|| [Value::Unknown, got.into()]);
    }

    /// Fails the case if something that a law of physics keeps has strayed by over `tolerance`. Both
    /// are shares of its size.
    pub fn law(&mut self, label: &str, tolerance: f32, strayed: f32) {
        let percent = |share: f32| format!("{}%", plain((share * 1e5).round() / 1e3));
        let shown = || [format!("an error of at most {}", percent(tolerance)), percent(strayed)];
        self.compare((label, strayed <= tolerance), &shown, 0.0, &|| {
            [Value::Unknown, Value::Unknown]
        });
    }

    /// Labels each part of a colour: red, green, blue and, if there is a fourth, alpha.
    pub fn near_color(&mut self, wanted: &[f32], got: &[f32]) {
        for ((label, wanted), got) in ["red", "green", "blue", "alpha"].iter().zip(wanted).zip(got)
        {
            self.near(label, *wanted, *got);
        }
    }

    pub fn near_body(&mut self, wanted: Body, got: Body, scale: f32) {
        self.near_vector("", wanted.position, got.position, scale);
        self.near_vector("v", wanted.velocity, got.velocity, scale);
        self.near("age", wanted.age, got.age);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(case: impl FnOnce(&mut Trial)) -> Vec<String> {
        match Trial::run(&mut 0, case) {
            Outcome::Failed { lines, .. } => {
                lines.iter().map(|(label, text)| format!("{label}: {text}")).collect()
            }
            _ => Vec::new(),
        }
    }

    #[test]
    fn rounding_passes_and_a_wrong_third_decimal_does_not() {
        assert_eq!(Trial::run(&mut 0, |trial| trial.near("y", 73.9046, 73.90465)), Outcome::Passed);
        assert_eq!(
            lines(|trial| trial.near("y", 73.904, 73.905)),
            ["y: wanted 73.904, got 73.905"]
        );
        assert_eq!(lines(|trial| trial.near("y", 0.0, f32::NAN)), ["y: wanted 0, got NaN"]);
        assert_eq!(
            lines(|trial| trial.near("y", 1e30, f32::INFINITY)),
            ["y: wanted 1e30, got inf"]
        );
    }

    #[test]
    fn a_story_stops_at_its_first_failing_step() {
        let story = |trial: &mut Trial| {
            for step in 0..4 {
                trial.given(format!("step {step}"));
                trial.equal("count", step.min(1), step);
            }
            panic!("a consequence");
        };
        assert_eq!(lines(story), ["given: step 2", "count: wanted 1, got 2"]);
    }

    #[test]
    fn a_todo_is_unwritten_and_another_panic_fails() {
        assert_eq!(
            Trial::run(&mut 0, |_| todo!("move it")),
            Outcome::Unwritten("todo!(\"move it\")".into())
        );
        assert_eq!(lines(|_| panic!("oh")), ["panic: oh"]);
    }
}
