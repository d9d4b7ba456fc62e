//! Runs a kernel with its invocations in several orders. An answer must be right in all of them.

use particle_check::{Inputs, Trial};
use particle_shader::{Fault, Order, Run};

use super::shader::{Buffers, Dispatch, Shader};

/// For a row of a table, and for probes.
pub const FIXED: &[Order] = &[Order::Forward, Order::Together, Order::Backward, Order::Shuffled(1)];

/// For a generated case. There are many of those, so each needs only one.
pub fn sampled(inputs: &mut Inputs) -> [Order; 1] {
    let shuffled = Order::Shuffled(inputs.bits());
    [inputs.pick(&[Order::Forward, Order::Together, Order::Backward, shuffled, shuffled])]
}

fn words(order: Order) -> &'static str {
    match order {
        Order::Forward => "",
        Order::Together => {
            "\nin another order: the invocations run together, one operation at a time"
        }
        Order::Backward => "\nin another order: the last invocation runs first",
        Order::Shuffled(_) => "\nin another order: the invocations take turns at random",
    }
}

impl Shader {
    /// `read` takes from the buffers what the contract fixes, and `judge` gets each different result.
    pub(crate) fn check<T: PartialEq>(
        &self,
        (trial, given): (&mut Trial, &str),
        (dispatch, orders): (&Dispatch<'_>, &[Order]),
        read: impl Fn(&Buffers) -> T,
        judge: impl Fn(&mut Trial, &T),
    ) {
        let mut judged = Vec::new();
        for &order in orders {
            let result = self.run(dispatch, Run::Checked(order)).map(|buffers| read(&buffers));
            if result.as_ref().is_ok_and(|result| judged.contains(result)) {
                continue;
            }
            // The order is mentioned only where it is known to matter.
            trial.given(format!("{given}{}", if judged.is_empty() { "" } else { words(order) }));
            let Some(result) = self.unless_stopped(trial, result) else { return };
            judge(trial, &result);
            judged.push(result);
        }
    }

    /// For a probe: the kind of its first fault, and what it gives where nothing is checked. So a
    /// shader whose only mistake is a missing barrier differs from one with a wrong index.
    pub(crate) fn behaviour<T>(
        &self,
        dispatch: &Dispatch<'_>,
        read: impl Fn(&Buffers) -> T,
    ) -> (Option<&'static str>, Option<T>) {
        let fault = FIXED.iter().find_map(|&order| self.run(dispatch, Run::Checked(order)).err());
        let kind = fault.map(|fault| match fault {
            Fault::Race(race) if race.accesses.iter().all(|access| access.is_write) => "two writes",
            other => other.kind(),
        });
        (kind, self.run(dispatch, Run::Unchecked(Order::Together)).ok().map(|after| read(&after)))
    }
}
