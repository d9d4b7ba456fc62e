//! 10.3 Cores. Lesson: chapters/10-million/cores.md

use million::{Kernel, Span};
use rayon::prelude::*;

/// Steps `span` on all cores, in chunks. `block` is the length of a chunk, and `span.blocks(block)`
/// returns the chunks as a `Vec` of spans. `lists` has one list for each chunk. These lists still
/// hold the indices from the previous step.
///
/// `kernel(chunk, list)` steps one chunk, and needs an empty list. It pushes the indices of the
/// dead particles onto that list, counted from the start of the chunk.
///
/// `dead` starts empty. Fill it with the indices of all the dead particles, in increasing order,
/// counted from the start of the whole span.
pub fn advance(
    span: Span,
    block: usize,
    kernel: Kernel,
    lists: &mut [Vec<usize>],
    dead: &mut Vec<usize>,
) {
    todo!("step the chunks in parallel, and then read their lists in order")
}

/// Returns the sum of `values`. The result must have the same bits on any number of threads.
///
/// Add each chunk of `block` values from left to right. Then add those sums from left to right.
pub fn total(values: &[f32], block: usize) -> f32 {
    todo!("sum each chunk in parallel, and then add those sums in order")
}
