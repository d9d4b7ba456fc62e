//! Passes the functions that a binary has mounted to the chapter. Part of each binary, not of the library.

use million::sections::*;

pub fn all() -> particle_check::Answers {
    vec![
        #[cfg(not(without = "columns"))]
        Box::new(columns::ColumnRules {
            advance: super::columns::advance,
            remove: super::columns::remove,
        }),
        #[cfg(not(without = "lanes"))]
        Box::new(lanes::Lanes { along: super::lanes::along, grow_older: super::lanes::grow_older }),
        #[cfg(not(without = "cores"))]
        Box::new(cores::Cores { advance: super::cores::advance, total: super::cores::total }),
        #[cfg(not(without = "sorted"))]
        Box::new(sorted::SortRules {
            rebuild: super::sorted::rebuild,
            nearest_each: super::sorted::nearest_each,
        }),
        #[cfg(not(without = "instances"))]
        Box::new(instances::Instances {
            pack: super::instances::pack,
            fill: super::instances::fill,
        }),
    ]
}
