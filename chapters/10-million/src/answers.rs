//! Hands the functions that a binary has mounted to the chapter. Part of each binary, not of the library.

use million::sections::*;

pub fn all() -> particle_check::Answers {
    vec![
        #[cfg(not(without = "columns"))]
        Box::new(columns::ColumnRules {
            advance: crate::columns::advance,
            remove: crate::columns::remove,
        }),
        #[cfg(not(without = "lanes"))]
        Box::new(lanes::Lanes { along: crate::lanes::along, grow_older: crate::lanes::grow_older }),
        #[cfg(not(without = "cores"))]
        Box::new(cores::Cores { advance: crate::cores::advance, total: crate::cores::total }),
        #[cfg(not(without = "sorted"))]
        Box::new(sorted::SortRules {
            rebuild: crate::sorted::rebuild,
            nearest_each: crate::sorted::nearest_each,
        }),
        #[cfg(not(without = "instances"))]
        Box::new(instances::Instances {
            pack: crate::instances::pack,
            fill: crate::instances::fill,
        }),
    ]
}
