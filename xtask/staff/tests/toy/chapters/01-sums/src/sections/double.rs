use particle_check::{Answer, InputError, Probes, Suite, Trial};

pub struct Double(pub fn(f32) -> f32);

impl Answer for Double {
    fn section(&self) -> &'static str {
        "double"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let double = self.0;
        suite.table("double.csv", |row| {
            let (number, wanted) = (row.number("number")?, row.number("want")?);
            Ok(move |trial: &mut Trial| {
                trial.given(format!("number {number}"));
                trial.near("double", wanted, double(number));
            })
        })?;
        suite.generated("halving leads back", move |trial, inputs| {
            let number = inputs.number(5.0..=90.0);
            trial.given(format!("number {number}"));
            trial.near("half", number, double(number) / 2.0);
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        probes.add("double", [0.7, -3.0, 11.0], self.0);
    }
}
