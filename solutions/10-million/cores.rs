//! 10.3 Cores. Lesson: chapters/10-million/cores.md

use million::{Kernel, Span};
use rayon::prelude::*;

/// Steps `span` on all cores. `span.blocks(block)` cuts it into a `Vec` of spans, and `lists` has a
/// list for each of those, which still holds the last step's deaths.
///
/// `kernel(span, list)` steps one block, and pushes the indices of its dead, counted from the block's
/// start, onto an empty list. `dead` starts empty, and gets them all, counted from the start of
/// the whole span, in rising order.
pub fn advance(
    span: Span,
    block: usize,
    kernel: Kernel,
    lists: &mut [Vec<usize>],
    dead: &mut Vec<usize>,
) {
    span.blocks(block).into_par_iter().zip(&mut *lists).for_each(|(span, list)| {
        list.clear();
        kernel(span, list);
    });
    for (number, list) in lists.iter().enumerate() {
        dead.extend(list.iter().map(|index| number * block + index));
    }
}

/// The sum of `values`, with the same bits on any number of threads: each piece of `block` values is
/// added up from left to right, and then so are the pieces' sums.
pub fn total(values: &[f32], block: usize) -> f32 {
    // `collect` keeps the order. A parallel `sum` would group them as the threads happened to.
    let sums: Vec<f32> = values.par_chunks(block).map(|piece| piece.iter().sum()).collect();
    sums.iter().sum()
}
