//! Hands the functions that a binary has mounted to the chapter. Part of each binary, not of the library.

use neighbours::sections::*;

pub fn all() -> particle_check::Answers {
    vec![
        #[cfg(not(without = "pairs"))]
        Box::new(pairs::Pairs {
            nearest_to: crate::pairs::nearest_to,
            close_pairs: crate::pairs::close_pairs,
        }),
        #[cfg(not(without = "cells"))]
        Box::new(cells::CellRules {
            cell_of: crate::cells::cell_of,
            index_of: crate::cells::index_of,
            remove: crate::cells::remove,
            place: crate::cells::place,
        }),
        #[cfg(not(without = "nearest"))]
        Box::new(nearest::Nearest { nearest: crate::nearest::nearest }),
        #[cfg(not(without = "slices"))]
        Box::new(slices::SliceRules {
            refresh: crate::slices::refresh,
            slack: crate::slices::slack,
            nearest_stale: crate::slices::nearest_stale,
        }),
        #[cfg(not(without = "thread"))]
        Box::new(thread::ThreadRules {
            overlap: crate::thread::overlap,
            share: crate::thread::share,
        }),
    ]
}
