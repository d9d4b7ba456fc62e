//! What changes one student's points, beside their verdicts: overrides, lateness and an extension.

use std::{collections::BTreeMap, fmt};

use anyhow::{Context, Result};
use workbook::system::console::count;

use super::points::Points;

#[derive(Clone, Default)]
pub struct Terms {
    /// By a section's place in the rubric.
    pub sections: BTreeMap<usize, Override>,
    /// The final score. No penalty is taken from it.
    pub total: Option<Override>,
    pub late: Option<Late>,
    /// Why the instructor has set `late`.
    pub late_reason: String,
    pub extension: Option<Extension>,
}

#[derive(Clone)]
pub struct Override {
    pub points: Points,
    pub reason: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Late {
    /// A day that has begun counts whole.
    Days(u32),
    /// Canvas does not say by how much.
    Unmeasured,
}

#[derive(Clone)]
pub struct Extension {
    /// Without a number, it covers any delay.
    pub days: Option<u32>,
    pub reason: String,
}

#[derive(Clone, Copy, Default)]
pub struct Penalty {
    amount: Points,
    /// Of the points that the student has earned.
    is_percent: bool,
    pub is_daily: bool,
}

impl Penalty {
    /// From `10%`, `0.5`, `10%/day` or `0.5/day`.
    pub fn parse(typed: &str) -> Result<Self> {
        let text = typed.to_lowercase().replace(' ', "");
        let daily = text.strip_suffix("/day");
        let percent = daily.unwrap_or(&text).strip_suffix('%');
        let amount = Points::parse(percent.or(daily).unwrap_or(&text))
            .filter(|&amount| percent.is_none() || amount <= Points::HUNDRED)
            .with_context(|| {
                format!("--late-penalty {typed}: write a percentage or points, such as 10%, 0.5 or 10%/day")
            })?;
        Ok(Self { amount, is_percent: percent.is_some(), is_daily: daily.is_some() })
    }

    pub fn is_none(self) -> bool {
        self.amount.is_zero()
    }
}

impl fmt::Display for Penalty {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let one = self.amount == Points::ONE;
        let unit = if self.is_percent {
            "%"
        } else if one {
            " point"
        } else {
            " points"
        };
        write!(formatter, "{}{unit}{}", self.amount, if self.is_daily { " a day" } else { "" })
    }
}

impl Terms {
    pub fn gives_points(&self) -> bool {
        self.total.is_some() || !self.sections.is_empty()
    }

    /// Beyond any extension. A delay of unknown length counts as the shortest.
    pub fn days_late(&self) -> u32 {
        let days = self.late.map_or(0, |late| if let Late::Days(days) = late { days } else { 1 });
        days.saturating_sub(self.extension.as_ref().map_or(0, |given| given.days.unwrap_or(days)))
    }

    /// Whether the length of the delay would matter, and nobody has given it.
    pub fn lacks_days(&self, penalty: Penalty) -> bool {
        let matters =
            self.extension.as_ref().map_or(penalty.is_daily, |given| given.days.is_some());
        self.late == Some(Late::Unmeasured) && matters && !penalty.is_none() && self.total.is_none()
    }

    pub fn score(&self, earned: Points, penalty: Penalty) -> Points {
        self.total
            .as_ref()
            .map_or(earned.minus(self.deduction(earned, penalty)), |total| total.points)
    }

    fn deduction(
        &self,
        earned: Points,
        Penalty { amount, is_percent, is_daily }: Penalty,
    ) -> Points {
        let amount =
            amount.times(if is_daily { self.days_late() } else { self.days_late().min(1) });
        earned.min(if is_percent { earned.scaled(Points::HUNDRED, amount) } else { amount })
    }

    /// Sentences for the student, on all that concerns the total.
    pub fn explained(&self, earned: Points, penalty: Penalty) -> Vec<String> {
        let days = |days: u32| count(days as usize, "day");
        let late = self.late.map(|late| match late {
            Late::Days(0) => with_reason("The work counts as on time.", &self.late_reason),
            Late::Days(number) => {
                with_reason(&format!("The work was {} late.", days(number)), &self.late_reason)
            }
            Late::Unmeasured => "The work was late.".to_owned(),
        });
        let extension = self.extension.as_ref().map(|Extension { days: length, reason }| {
            let length = length.map_or(String::new(), |length| format!(" of {}", days(length)));
            with_reason(&format!("You have an extension{length}."), reason)
        });
        let deduction = self.deduction(earned, penalty);
        let total = match &self.total {
            Some(Override { points, reason }) => Some(with_reason(
                &format!("Your instructor changed the total from {earned} to {points}."),
                reason,
            )),
            None => (!deduction.is_zero()).then(|| {
                format!(
                    "The late penalty is {penalty}, so {deduction} is subtracted from {earned}."
                )
            }),
        };
        [late, extension, total].into_iter().flatten().collect()
    }
}

pub fn with_reason(sentence: &str, reason: &str) -> String {
    if reason.is_empty() { sentence.to_owned() } else { format!("{sentence} Reason: {reason}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_penalty_counts_the_days_beyond_an_extension() {
        let score = |penalty: &str, late, extension: Option<Option<u32>>| {
            let extension = extension.map(|days| Extension { days, reason: String::new() });
            let terms = Terms { late, extension, ..Terms::default() };
            terms.score(Points::ONE.times(8), Penalty::parse(penalty).unwrap()).to_string()
        };
        let (three, unknown) = (Some(Late::Days(3)), Some(Late::Unmeasured));
        assert_eq!(score("10%", None, None), "8");
        assert_eq!(score("10%", three, None), "7.2");
        assert_eq!(score("10 % / Day", three, None), "5.6");
        assert_eq!(score("10%/day", three, Some(Some(2))), "7.2");
        assert_eq!(score("10%/day", three, Some(Some(5))), "8");
        assert_eq!(score("10%/day", three, Some(None)), "8");
        assert_eq!(score("10%/day", unknown, None), "7.2");
        assert_eq!(score("0,5", unknown, Some(Some(1))), "8");
        assert_eq!(score("0.5", Some(Late::Days(0)), None), "8");
        assert_eq!(score("50%/day", three, None), "0");
        assert_eq!(score("3/day", three, None), "0");
        for typed in ["", "%", "101%", "-1", "10%/week", "ten"] {
            assert!(Penalty::parse(typed).is_err(), "{typed}");
        }
    }
}
