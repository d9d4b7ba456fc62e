//! Runs cases for a student's tools, and goes on after a failure.

use std::io;

use particle_formats::cases::{Case, Which};

use crate::{last_given, printing, suite::Check, trial::Trial};

/// `printed` says how many bytes have been printed so far.
pub fn run(
    checks: &[Check],
    (seed, which): (u64, Which),
    printed: impl Fn() -> u64,
    mut report: impl FnMut(Case) -> io::Result<()>,
) -> io::Result<()> {
    for (index, check) in checks.iter().enumerate() {
        let alone = match which {
            Which::All => None,
            Which::OfCheck(chosen) if chosen == index => None,
            Which::One { check, number } if check == index => Some(number),
            _ => continue,
        };
        let mut inputs = check.inputs(seed);
        // A case's inputs depend on how many numbers the cases before it have taken.
        for number in (0..check.cases).take_while(|&number| alone.is_none_or(|one| number <= one)) {
            let (is_alone, start) = (alone == Some(number), printed());
            last_given::set("");
            printing::allow_all_or_nothing(is_alone);
            let (transcript, unwritten) =
                Trial::transcribe(is_alone, |trial| check.case(number, trial, &mut inputs));
            if is_alone || alone.is_none() {
                let ((steps, steps_in_all), printed) = (transcript.end(), start..printed());
                let of = check.cases;
                report(Case { check: index, number, of, steps, steps_in_all, unwritten, printed })?;
            }
        }
    }
    Ok(())
}
