pub fn all() -> particle_check::Answers {
    vec![
        #[cfg(not(without = "double"))]
        Box::new(sums::Double(crate::double::double)),
        #[cfg(not(without = "total"))]
        Box::new(sums::Total(crate::total::total)),
    ]
}
