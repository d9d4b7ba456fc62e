use clap::{Args, ValueEnum, value_parser};
use particle_model::weather::Stream;

/// The largest number of live particles, for a budget and for a weather that has no budget.
pub(crate) const MOST_PARTICLES: u32 = 1_000_000;

#[derive(Args)]
#[group(id = "weather flags")]
pub struct Flags {
    /// The weather to run [default: all in `weather`, rain in `pools`]
    #[arg(long, value_enum, ignore_case = true)]
    pub weather: Option<Choice>,

    /// The largest number of particles of each weather that may be alive at the same time
    #[arg(long, value_name = "N", default_value_t = 4000, value_parser = value_parser!(u32).range(..=i64::from(MOST_PARTICLES)))]
    pub budget: u32,

    /// The random number generator
    #[arg(long, value_enum, ignore_case = true, default_value_t = Generator::Xoshiro)]
    pub rng: Generator,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Choice {
    Rain,
    Fire,
    Pollen,
    Snow,
    All,
}

impl Choice {
    pub(crate) fn includes(self, name: &str) -> bool {
        self == Self::All || Self::from_str(name, false) == Ok(self)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Generator {
    /// The workbook's usual generator
    Xoshiro,
    /// The generator of the article "Thousands of Small Bodies": PCG, from the language Go
    GoPcg,
}

impl Generator {
    pub fn stream(self, seed: u64, number: u32) -> Stream {
        match self {
            Self::Xoshiro => Stream::xoshiro(seed, number),
            Self::GoPcg => Stream::go_pcg(seed, number),
        }
    }
}
