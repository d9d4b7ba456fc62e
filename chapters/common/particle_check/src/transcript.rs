//! Writes down a case's steps and values, for a student to read.

use particle_formats::cases::{Found, Output, Step};

/// For a case in a list, and for a case that is shown alone.
const MOST_OUTPUTS: [usize; 2] = [8, 100];
const MOST_STEPS: [u32; 2] = [0, 100];

/// It keeps the first steps, the first that is wrong, and else the last that has outputs.
pub struct Transcript {
    is_alone: bool,
    kept: Vec<Step>,
    latest: Option<Step>,
    current: Step,
}

impl Transcript {
    pub fn new(is_alone: bool) -> Self {
        Self { is_alone, kept: Vec::new(), latest: None, current: Step::default() }
    }

    pub fn begin_step(&mut self, given: &str) {
        let next = Step { number: self.current.number + 1, given: given.into(), ..Step::default() };
        let ended = std::mem::replace(&mut self.current, next);
        let is_early = (1..=MOST_STEPS[usize::from(self.is_alone)]).contains(&ended.number);
        if is_early || ended.is_wrong() && !self.kept.iter().any(Step::is_wrong) {
            self.kept.push(ended);
        } else if !ended.outputs.is_empty() || self.latest.is_none() && ended.number > 0 {
            self.latest = Some(ended);
        }
    }

    /// In a step with too many outputs, a wrong one takes the place of a right one.
    pub fn add(&mut self, label: &str, is_right: bool, found: impl FnOnce() -> Found) {
        let Step { outputs, omitted, .. } = &mut self.current;
        if outputs.len() >= MOST_OUTPUTS[usize::from(self.is_alone)] {
            *omitted += 1;
            let last_right = || outputs.iter().rposition(|output| output.is_right);
            let Some(at) = (!is_right).then(last_right).flatten() else { return };
            outputs.remove(at);
        }
        outputs.push(Output { label: label.to_owned(), is_right, found: found() });
    }

    /// Only a case that is shown alone can have a student's inputs. In a list, one is enough.
    pub fn add_result(&mut self, label: &str, got: impl FnOnce() -> String) {
        let outputs = &mut self.current.outputs;
        if outputs.len() < if self.is_alone { MOST_OUTPUTS[1] / 2 } else { 1 } {
            outputs.push(Output {
                label: label.into(),
                is_right: true,
                found: Found::Result(got()),
            });
        }
    }

    /// The steps that it has kept, and how many there were.
    pub fn end(mut self) -> (Vec<Step>, u32) {
        let steps = self.current.number;
        self.begin_step("");
        if self.is_alone || self.kept.is_empty() {
            self.kept.extend(self.latest);
            self.kept.sort_by_key(|step| step.number);
        }
        (self.kept, steps)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The numbers of the kept steps, of 300 that have 200 outputs each.
    fn kept(is_alone: bool, wrong_from: u32) -> Vec<u32> {
        let mut transcript = Transcript::new(is_alone);
        for step in 1..=300 {
            transcript.begin_step("");
            for output in 0..200 {
                transcript
                    .add("x", step < wrong_from || output < 199, || Found::Said(String::new()));
            }
        }
        let (steps, in_all) = transcript.end();
        assert_eq!((in_all, steps.iter().any(Step::is_wrong)), (300, wrong_from <= 300));
        assert!(steps.iter().all(|step| step.outputs.len() + step.omitted == 200));
        steps.iter().map(|step| step.number).collect()
    }

    #[test]
    fn no_limit_hides_the_first_wrong_output() {
        assert_eq!((kept(false, 999), kept(false, 250)), (vec![300], vec![250]));
        assert_eq!(kept(true, 250)[98..], [99, 100, 250, 300]);
    }
}
