/// Declares an enum whose value a flag, a scene's key or Space chooses, as in
/// `choices!(Mode { Rain = "rain", Snow = "snow" })`. The chapter must depend on `clap`.
#[macro_export]
macro_rules! choices {
    ($(#[$doc:meta])* $kind:ident { $($choice:ident = $name:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
        pub enum $kind {
            $(#[value(name = $name)] $choice),+
        }

        impl $kind {
            /// In the order of Space.
            pub const ALL: [(&str, Self); [$($name),+].len()] = [$(($name, Self::$choice)),+];

            pub fn name(self) -> &'static str {
                Self::ALL[self as usize].0
            }

            pub fn names() -> Vec<&'static str> {
                vec![$($name),+]
            }

            /// # Panics
            /// Unless `name` is one of [`Self::names`].
            pub fn named(name: &str) -> Self {
                Self::ALL.into_iter().find(|(own, _)| *own == name).expect("it is a name").1
            }
        }
    };
}
