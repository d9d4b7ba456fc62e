use particle_check::{Answer, InputError, Probes, Suite};

pub struct Total(pub fn(&[u32]) -> u32);

impl Answer for Total {
    fn section(&self) -> &'static str {
        "total"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let total = self.0;
        suite.generated("equal parts", move |trial, inputs| {
            let (part, parts) = (inputs.count(2..=9), inputs.count(2..=5));
            trial.given(format!("{parts} times {part}"));
            trial.equal("total", part * parts, total(&vec![part; parts as usize]));
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let total = self.0;
        probes.add("total", [vec![], vec![2, 3, 7]], move |parts| total(&parts));
    }
}
