//! The terms of a race: how its contenders were built, and what each may use.

use particle_formats::report::Timings;
use serde::Serialize;
use workbook::build::Toolchain;
use workbook::contents::Benchmark;

/// The SIMD instructions that Rust may be told to use, from the widest down.
const SIMD: [&str; 7] = ["avx512f", "avx2", "avx", "sse4.2", "sse2", "sve", "neon"];

/// `bench --format json` prints these fields.
#[derive(Serialize)]
pub struct Terms {
    pub opt_level: String,
    pub target_features: Vec<String>,
    /// The manifest's words.
    pub peer: Option<String>,
}

impl Terms {
    pub fn of(benchmark: &Benchmark, toolchain: &Toolchain) -> Self {
        Self {
            opt_level: toolchain.opt_level().to_owned(),
            target_features: toolchain.target_features.clone(),
            peer: benchmark.terms.clone(),
        }
    }

    pub fn text(&self, timings: &Timings) -> String {
        let widest = SIMD.into_iter().find(|set| self.target_features.iter().any(|has| has == set));
        let simd = widest.map(|set| format!(", for processors with {}", set.to_uppercase()));
        let built = format!(
            "Terms: all the Rust is built at optimisation level {}{}.",
            self.opt_level,
            simd.unwrap_or_default()
        );
        let sentences = [built, threads(timings)].into_iter().chain(self.peer.clone());
        sentences.collect::<Vec<_>>().join(" ")
    }
}

fn threads(timings: &Timings) -> String {
    let all = &timings.contenders;
    let mut uses: Vec<_> = (all.iter())
        .filter(|measured| measured.threads != Some(1))
        .map(|measured| match measured.threads {
            Some(threads) => format!("`{}` uses {threads} threads", measured.name),
            None => format!("`{}` uses the device", measured.name),
        })
        .collect();
    if uses.is_empty() {
        return "Each contender uses one thread.".to_owned();
    }
    uses.extend((uses.len() < all.len()).then(|| "and any other uses one thread".to_owned()));
    uses.join(", ") + "."
}
