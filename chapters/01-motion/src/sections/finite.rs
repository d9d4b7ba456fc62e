use std::cell::Cell;

use particle_check::{Answer, InputError, Probes, Suite, Trial, pair, plain};
use particle_model::{Body, NotFinite, vec2};

type TryUpdate = fn(&mut Body, &dyn Fn(&mut Body)) -> Result<(), NotFinite>;

#[derive(Clone, Copy)]
pub struct Finite(pub TryUpdate);

const FIELDS: [&str; 5] = ["x", "y", "vx", "vy", "age"];
const START: Body = body([10.0, 20.0, 3.0, 4.0, 1.0]);

const fn body([x, y, vx, vy, age]: [f32; 5]) -> Body {
    Body { position: vec2(x, y), velocity: vec2(vx, vy), age }
}

fn numbers(Body { position, velocity, age }: Body) -> [f32; 5] {
    [position.x, position.y, velocity.x, velocity.y, age]
}

fn show(body: Body) -> String {
    let age = plain(body.age);
    format!("position {}, velocity {}, age {age}", pair(body.position), pair(body.velocity))
}

impl Finite {
    fn calls(self) -> u32 {
        let (calls, mut body) = (Cell::new(0), START);
        let _ = self.0(&mut body, &|_| calls.set(calls.get() + 1));
        calls.get()
    }

    fn attempt(self, trial: &mut Trial, start: Body, update: &dyn Fn(&mut Body), is_kept: bool) {
        let (mut got, mut next) = (start, start);
        update(&mut next);
        trial.given(format!(
            "a body with {}\nand an update that gives {}",
            show(start),
            show(next)
        ));
        for ((name, old), new) in FIELDS.into_iter().zip(numbers(start)).zip(numbers(next)) {
            trial.input(name, old);
            trial.input(&format!("updated {name}"), new);
        }
        let (result, wanted) = if is_kept { (Ok(()), next) } else { (Err(NotFinite), start) };
        trial.equal("result", result, self.0(&mut got, update));
        // The numbers are only copied, never computed, so they must be exact.
        for ((label, wanted), got) in FIELDS.into_iter().zip(numbers(wanted)).zip(numbers(got)) {
            trial.equal_shown(label, &wanted, &got, |&number| plain(number));
        }
    }
}

impl Answer for Finite {
    fn section(&self) -> &'static str {
        "finite"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let finite = *self;
        suite.topic("try_update");
        suite.table("finite.csv", |row| {
            let [x, y, vx, vy, age] = ["new_x", "new_y", "new_vx", "new_vy", "new_age"]
                .map(|column| row.any_float(column).map(|number| number as f32));
            let (next, is_kept) = (body([x?, y?, vx?, vy?, age?]), row.flag("want_kept")?);
            Ok(move |trial: &mut Trial| finite.attempt(trial, START, &|body| *body = next, is_kept))
        })?;

        suite.generated("an update with finite numbers is kept", move |trial, inputs| {
            let start = body([(); 5].map(|()| inputs.number(0.0..=900.0)));
            let shove = inputs.vector(-50.0..=50.0);
            let update = |body: &mut Body| {
                body.position += shove;
                body.velocity -= shove;
                body.age += 0.5;
            };
            finite.attempt(trial, start, &update, true);
        });

        suite.generated(
            "if one number is not finite, the whole update is refused",
            move |trial, inputs| {
                let start = [(); 5].map(|()| inputs.number(0.0..=900.0));
                let mut next = start.map(|number| number + 1.0);
                next[inputs.count(0..=4) as usize] =
                    inputs.pick(&[f32::NAN, f32::INFINITY, f32::NEG_INFINITY]);
                finite.attempt(trial, body(start), &|old| *old = body(next), false);
            },
        );

        suite.topic("calls");
        suite.single("the update is called once", move |trial| {
            trial.given("an update that counts its calls");
            trial.equal("calls", 1, finite.calls());
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let Self(try_update) = *self;
        let with = |field: usize, value: f32| {
            std::array::from_fn(|at| if at == field { value } else { 7.0 })
        };
        let broken = (0..5).flat_map(|field| {
            [with(field, f32::NAN), with(field, f32::INFINITY), with(field, f32::NEG_INFINITY)]
        });
        let updates = [[7.0; 5], [3e38; 5], [f32::NAN; 5]].into_iter().chain(broken);
        probes.add("try_update", updates, move |next| {
            let mut got = START;
            (try_update(&mut got, &|old| *old = body(next)).is_ok(), numbers(got))
        });
        probes.add("try_update", [0.0, -30.0], move |shove| {
            let mut got = START;
            (try_update(&mut got, &|old| old.velocity = old.position + shove).is_ok(), numbers(got))
        });
        probes.add("calls", [*self], Self::calls);
    }
}
