//! Runs [`Code`].

mod dispatch;
mod invocation;
mod memory;
mod races;

use crate::{
    code::{Code, UsedBuffer},
    fault::Fault,
};
pub use dispatch::Order;
use invocation::{Invocation, State, Turn};
use memory::{Buffers, Workgroup};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Run {
    /// The first fault stops the shader.
    Checked(Order),
    /// As on a device, a race, an index out of bounds or a missed barrier only spoils the results.
    Unchecked(Order),
}

pub fn dispatch(
    code: &Code,
    workgroups: u32,
    words: &mut [&mut [u32]],
    run: Run,
) -> Result<(), Fault> {
    let (Run::Checked(order) | Run::Unchecked(order)) = run;
    let mut buffers = bind(code, words, run)?;
    match dispatch::run(code, workgroups, &mut buffers, order) {
        missed @ Err(Fault::Barrier { .. }) => missed,
        other => buffers.race.map_or(other, Err),
    }
}

/// Runs invocations that share nothing. `start` may set each one's registers, and `end` reads them.
pub fn separately(
    code: &Code,
    invocations: u32,
    (words, run): (&mut [&mut [u32]], Run),
    start: impl Fn(u32, &mut [u32]),
    mut end: impl FnMut(&[u32]),
) -> Result<(), Fault> {
    let (mut buffers, mut invocation) = (bind(code, words, run)?, Invocation::default());
    for number in 0..invocations {
        let mut workgroup =
            Workgroup { words: vec![0; code.workgroup_words], ..Default::default() };
        invocation.start(code, number);
        start(number, &mut invocation.registers);
        while invocation.state != State::Ended {
            // Alone, it has nobody to wait for at a barrier.
            invocation.next += usize::from(invocation.state == State::Waiting);
            invocation.run(code, &mut workgroup, &mut buffers, Turn::ToABarrier)?;
        }
        end(&invocation.registers);
    }
    Ok(())
}

fn bind<'a, 'b>(
    code: &Code,
    words: &'a mut [&'b mut [u32]],
    run: Run,
) -> Result<Buffers<'a, 'b>, Fault> {
    for UsedBuffer { name, group, binding, least_words, .. } in &code.buffers {
        let given = words.get(*binding).filter(|_| *group == 0).map_or(0, |words| words.len());
        let why = match given {
            0 => format!("there is no buffer for `{name}` at @group({group}) @binding({binding})"),
            _ if given < *least_words => format!(
                "`{name}` is declared with at least {} bytes, but its buffer has only {}",
                4 * least_words,
                4 * given
            ),
            _ => continue,
        };
        return Err(Fault::Mismatch(why));
    }
    let records = matches!(run, Run::Checked(_)).then(|| words.iter().map(|_| Default::default()));
    let records = records.map(Iterator::collect);
    Ok(Buffers { words, records, race: None })
}
