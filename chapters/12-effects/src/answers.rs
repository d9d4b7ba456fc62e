//! Hands the functions that a binary has mounted to the chapter. Part of each binary, not of the library.

use effects::sections::*;

pub fn all() -> particle_check::Answers {
    vec![
        #[cfg(not(without = "between"))]
        Box::new(between::Between {
            fraction: crate::between::fraction,
            shown: crate::between::shown,
            advance: crate::between::advance,
            place: crate::between::place,
        }),
        #[cfg(not(without = "moving"))]
        Box::new(moving::Moving {
            birth_times: crate::moving::birth_times,
            newborn: crate::moving::newborn,
            move_to: crate::moving::move_to,
        }),
        #[cfg(not(without = "shapes"))]
        Box::new(shapes::Shapes {
            disc: crate::shapes::disc,
            ring: crate::shapes::ring,
            cone: crate::shapes::cone,
            bell: crate::shapes::bell,
        }),
        #[cfg(not(without = "curves"))]
        Box::new(curves::Curves {
            sample: crate::curves::sample,
            bake: |keys, count| crate::curves::Table::bake(keys, count).looks,
            lookup: |looks| {
                let table = crate::curves::Table { looks };
                Box::new(move |time| table.get(time))
            },
        }),
        #[cfg(not(without = "sprites"))]
        Box::new(sprites::Sprites {
            spun: crate::sprites::spun,
            stretched: crate::sprites::stretched,
            cell: crate::sprites::cell,
            premultiply: crate::sprites::premultiply,
        }),
        #[cfg(not(without = "ground"))]
        Box::new(ground::Ground {
            crossing: crate::ground::crossing,
            rebound: crate::ground::rebound,
            sweep: crate::ground::sweep,
        }),
        #[cfg(not(without = "chains"))]
        Box::new(chains::Chains { step: crate::chains::step, emit: crate::chains::emit }),
        #[cfg(not(without = "showpiece"))]
        Box::new(showpiece::Showpiece(crate::showpiece::TEXT)),
    ]
}
