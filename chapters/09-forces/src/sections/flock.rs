use particle_check::{
    Answer, InputError, Inputs, Probes, Row, Suite, Trial, pair, vector, vectors,
};
use particle_model::{
    Vec2,
    mesh::{Grid, Mesh, place, remove},
    vec2,
};

use crate::types::{Bird, Habits};

/// The table's.
const HABITS: Habits = Habits {
    sight: 10.0,
    separation: 20.0,
    alignment: 0.5,
    cohesion: 0.25,
    slowest: 2.0,
    fastest: 20.0,
};
/// Of a bird's sight. The lesson states it.
const ORDER_TOLERANCE: f32 = 0.001;

#[derive(Clone, Copy)]
pub struct Flock {
    pub steer: fn(Bird, &[Bird], &Habits) -> Vec2,
    pub step: fn(&mut [Bird], &Mesh, &Habits, f32),
}

fn bird(x: f32, y: f32, vx: f32, vy: f32) -> Bird {
    Bird { position: vec2(x, y), velocity: vec2(vx, vy) }
}

fn mesh_of(birds: &[Bird], cell_size: f32) -> Mesh {
    let grid =
        Grid::covering(Vec2::splat(-40.0), Vec2::splat(40.0), cell_size).expect("it is small");
    let mut mesh = Mesh::new(grid, birds.len());
    birds.iter().enumerate().for_each(|(id, bird)| place(&mut mesh, id, bird.position));
    mesh
}

fn describe(birds: &[Bird], habits: &Habits) -> String {
    let Habits { sight, separation, alignment, cohesion, slowest, fastest } = habits;
    let line = |(id, bird): (usize, &Bird)| {
        format!("bird {id} at {}, velocity {}\n", pair(bird.position), pair(bird.velocity))
    };
    let birds: String = birds.iter().enumerate().map(line).collect();
    format!(
        "{birds}sight {sight}, speeds {slowest} to {fastest}\nseparation {separation}, alignment {alignment}, cohesion {cohesion}"
    )
}

fn read_birds(row: Row<'_>, prefix: &str) -> Result<Vec<Bird>, InputError> {
    let (positions, velocities) = (vectors(row, prefix)?, vectors(row, &format!("{prefix}v"))?);
    if positions.is_empty() || positions.len() != velocities.len() {
        return Err(row
            .error(format!("`{prefix}xs` and `{prefix}vxs` must be equally long, and not empty")));
    }
    Ok(positions
        .into_iter()
        .zip(velocities)
        .map(|(position, velocity)| Bird { position, velocity })
        .collect())
}

/// Whole positions and a sight that ends between two, so that rounding never decides who is seen.
fn some_flock(inputs: &mut Inputs) -> (Vec<Bird>, Habits) {
    let count = inputs.length(2..=7);
    let mut whole = |most: u32| inputs.count(0..=2 * most) as f32 - most as f32;
    let birds = (0..count).map(|_| bird(whole(7), whole(7), whole(9), whole(9))).collect();
    let [separation, alignment, cohesion] = [9.0, 1.0, 1.0].map(|most| inputs.number(0.1..=most));
    (
        birds,
        Habits {
            sight: inputs.pick(&[8.5, 12.5]),
            separation,
            alignment,
            cohesion,
            slowest: 3.0,
            fastest: 9.0,
        },
    )
}

impl Flock {
    fn stepped(self, birds: &[Bird], habits: &Habits) -> Vec<Bird> {
        let mut after = birds.to_vec();
        (self.step)(&mut after, &mesh_of(birds, 20.0), habits, 0.5);
        after
    }

    /// Bird 0's velocity after a step on small cells, with one other that is nearly out of sight.
    fn beside_a_far_bird(self, way: Vec2) -> Vec2 {
        let mut birds =
            [bird(0.5, 0.5, 4.0, 0.0), bird(0.5 + 9.5 * way.x, 0.5 + 9.5 * way.y, 4.0, 8.0)];
        let mesh = mesh_of(&birds, 4.0);
        (self.step)(&mut birds, &mesh, &Habits { separation: 0.0, cohesion: 0.0, ..HABITS }, 0.5);
        birds[0].velocity
    }

    /// Bird 0's velocity after a step in which bird 1, beside it, is missing from the mesh.
    fn beside_an_unlisted_bird(self) -> Vec2 {
        let mut birds = [bird(0.0, 0.0, 4.0, 0.0), bird(0.0, 4.0, 4.0, 0.0)];
        let mut mesh = mesh_of(&birds, 20.0);
        remove(&mut mesh, 1);
        (self.step)(&mut birds, &mesh, &HABITS, 0.5);
        birds[0].velocity
    }
}

impl Answer for Flock {
    fn section(&self) -> &'static str {
        "flock"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let answer = *self;
        suite.topic("steer");
        suite.table("steer.csv", |row| {
            let [separation, alignment, cohesion] = row.numbers("weights")?;
            let (birds, habits, wanted) = (
                read_birds(row, "")?,
                Habits { separation, alignment, cohesion, ..HABITS },
                vector(row, "want_a")?,
            );
            Ok(move |trial: &mut Trial| {
                trial.given(format!("{}\nbird 0 steers", describe(&birds, &habits)));
                let got = (answer.steer)(birds[0], &birds[1..], &habits);
                trial.near_vector("a", wanted, got, 20.0);
            })
        })?;
        suite.generated("steering is the same anywhere, and in any wind", move |trial, inputs| {
            let ((birds, habits), shift, wind) = (some_flock(inputs), inputs.vector(-9.0..=9.0).round(), inputs.vector(-9.0..=9.0));
            trial.given(format!("{}\nbird 0 steers, and again with {} added to every position and {} to every velocity", describe(&birds, &habits), pair(shift), pair(wind)));
            let moved: Vec<_> = birds.iter().map(|bird| Bird { position: bird.position + shift, velocity: bird.velocity + wind }).collect();
            let [here, there] = [&birds, &moved].map(|birds| (answer.steer)(birds[0], &birds[1..], &habits));
            trial.near_vector("a", here, there, 50.0);
        });

        suite.topic("step");
        suite.table("flock.csv", |row| {
            let (birds, wanted) = (read_birds(row, "")?, read_birds(row, "want_")?);
            Ok(move |trial: &mut Trial| {
                trial.given(format!("{}, dt 0.5", describe(&birds, &HABITS)));
                for (id, (wanted, got)) in
                    wanted.iter().zip(answer.stepped(&birds, &HABITS)).enumerate()
                {
                    trial.near_vector(&format!("{id}'s v"), wanted.velocity, got.velocity, 20.0);
                    trial.near_vector(&format!("{id}'s "), wanted.position, got.position, 20.0);
                    trial.end_if_failed();
                }
            })
        })?;
        let property = "a flock does not depend on the order of its members";
        suite.generated(property, move |trial, inputs| {
            let (birds, habits) = some_flock(inputs);
            trial.given(format!(
                "{}, dt 0.5\nstepped as listed, and again in the opposite order",
                describe(&birds, &habits)
            ));
            let backwards: Vec<_> = birds.iter().rev().copied().collect();
            let (one, other) =
                (answer.stepped(&birds, &habits), answer.stepped(&backwards, &habits));
            for (id, (one, other)) in one.iter().zip(other.iter().rev()).enumerate() {
                // One that has all but stopped is sped up in a direction that rounding decides.
                if answer.stepped(&birds, &Habits { slowest: 0.0, ..habits })[id].velocity.length()
                    > 0.05
                {
                    let strayed = one.position.distance(other.position) / habits.sight;
                    trial.law(&format!("{id}'s place"), ORDER_TOLERANCE, strayed);
                    let label = format!("{id}'s speed");
                    trial.within(&label, habits.slowest..=habits.fastest, one.velocity.length());
                    trial.end_if_failed();
                }
            }
        });
        suite.single("the search reaches as far as the sight", move |trial| {
            for way in [Vec2::X, Vec2::NEG_Y] {
                trial.given(format!("cells of 4, sight 10, alignment 0.5 and no other urge, dt 0.5\nbird 0 has velocity (4, 0), and bird 1, {} from it, (4, 8)", pair(way * 9.5)));
                trial.near_vector("0's v", vec2(4.0, 2.0), answer.beside_a_far_bird(way), 20.0);
            }
        });
        suite.single("neighbours come from the mesh", move |trial| {
            trial.given("two birds side by side, of which the mesh lists only the first");
            if !answer.beside_an_unlisted_bird().abs_diff_eq(vec2(4.0, 0.0), 1e-3) {
                trial.fault("bird 0", "saw the other. Going through all the birds gets the right flock, but it is brute force");
            }
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let answer = *self;
        let birds = [
            bird(1.0, 1.0, 4.0, 0.0),
            bird(4.0, 5.0, 0.0, 6.0),
            bird(-1.0, 1.0, 2.0, -2.0),
            bird(1.0, 1.0, 3.0, 3.0),
        ];
        probes.add("steer", [1, 3, 4], move |count| {
            (answer.steer)(birds[0], &birds[1..count], &HABITS)
        });
        let flocks = [
            birds[..3].to_vec(),
            vec![
                bird(1.0, 1.0, 30.0, 40.0),
                bird(19.0, 19.0, 0.6, 0.8),
                bird(-30.0, 0.0, 0.0, 0.0),
            ],
            vec![bird(0.0, 0.0, 4.0, 0.0), bird(6.0, 8.0, 0.0, 4.0)],
            vec![birds[0], birds[3]],
        ];
        probes.add("step", flocks, move |birds| answer.stepped(&birds, &HABITS));
        probes.add("step", [()], move |()| {
            (answer.beside_an_unlisted_bird(), answer.beside_a_far_bird(Vec2::X))
        });
    }
}
