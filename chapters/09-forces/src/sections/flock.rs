use particle_check::{
    Answer, InputError, Inputs, Probes, Row, Suite, Trial, pair, vector, vectors,
};
use particle_model::{
    Vec2,
    mesh::{Grid, Mesh, place, remove},
    vec2,
};

use crate::types::{Bird, Habits};

/// The settings for the cases of `flock.csv`.
const HABITS: Habits = Habits {
    sight: 10.0,
    separation: 20.0,
    alignment: 0.5,
    cohesion: 0.25,
    slowest: 2.0,
    fastest: 20.0,
};
/// A fraction of `sight`. The lesson states it.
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

/// Positions are whole numbers and `sight` is not, so rounding never decides which birds are
/// neighbours.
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
                trial.given(format!(
                    "{}\n`steer` is called for bird 0, with the other birds as its neighbours",
                    describe(&birds, &habits)
                ));
                let got = (answer.steer)(birds[0], &birds[1..], &habits);
                trial.near_vector("acceleration ", wanted, got, 20.0);
            })
        })?;
        suite.generated("steering depends only on relative positions and velocities", move |trial, inputs| {
            let ((birds, habits), shift, wind) = (some_flock(inputs), inputs.vector(-9.0..=9.0).round(), inputs.vector(-9.0..=9.0));
            trial.given(format!("{}\n`steer` is called for bird 0, and then again with {} added to every position and {} added to every velocity", describe(&birds, &habits), pair(shift), pair(wind)));
            let moved: Vec<_> = birds.iter().map(|bird| Bird { position: bird.position + shift, velocity: bird.velocity + wind }).collect();
            let [here, there] = [&birds, &moved].map(|birds| (answer.steer)(birds[0], &birds[1..], &habits));
            trial.near_vector("acceleration ", here, there, 50.0);
        });

        suite.topic("step");
        suite.table("flock.csv", |row| {
            let birds = read_birds(row, "")?;
            let wanted = if row.is_changed() { birds.clone() } else { read_birds(row, "want_")? };
            Ok(move |trial: &mut Trial| {
                trial.given(format!("{}, dt 0.5", describe(&birds, &HABITS)));
                for (id, (wanted, got)) in
                    wanted.iter().zip(answer.stepped(&birds, &HABITS)).enumerate()
                {
                    trial.near_vector(
                        &format!("birds[{id}].velocity."),
                        wanted.velocity,
                        got.velocity,
                        20.0,
                    );
                    trial.near_vector(
                        &format!("birds[{id}].position."),
                        wanted.position,
                        got.position,
                        20.0,
                    );
                    trial.end_if_failed();
                }
            })
        })?;
        let property = "the result does not depend on the order of the birds";
        suite.generated(property, move |trial, inputs| {
            let (birds, habits) = some_flock(inputs);
            trial.given(format!(
                "{}, dt 0.5\n`step` is called with the birds in this order, and with the same birds in reverse order",
                describe(&birds, &habits)
            ));
            let backwards: Vec<_> = birds.iter().rev().copied().collect();
            let (one, other) =
                (answer.stepped(&birds, &habits), answer.stepped(&backwards, &habits));
            for (id, (one, other)) in one.iter().zip(other.iter().rev()).enumerate() {
                // If a bird has almost stopped, rounding decides the direction of its new velocity.
                if answer.stepped(&birds, &Habits { slowest: 0.0, ..habits })[id].velocity.length()
                    > 0.05
                {
                    let strayed = one.position.distance(other.position) / habits.sight;
                    trial.law(&format!("position of bird {id}"), ORDER_TOLERANCE, strayed);
                    let label = format!("speed of bird {id}");
                    trial.within(&label, habits.slowest..=habits.fastest, one.velocity.length());
                    trial.end_if_failed();
                }
            }
        });
        suite.single("the search reaches as far as `sight`", move |trial| {
            for way in [Vec2::X, Vec2::NEG_Y] {
                trial.given(format!("cell size 4, sight 10, separation 0, alignment 0.5, cohesion 0, dt 0.5\nbird 0 has velocity (4, 0)\nbird 1 has velocity (4, 8), and its offset from bird 0 is {}", pair(way * 9.5)));
                trial.near_vector("birds[0].velocity.", vec2(4.0, 2.0), answer.beside_a_far_bird(way), 20.0);
            }
        });
        suite.single("neighbours come from the mesh", move |trial| {
            trial.given("two birds side by side, and a mesh that contains only bird 0");
            if !answer.beside_an_unlisted_bird().abs_diff_eq(vec2(4.0, 0.0), 1e-3) {
                trial.fault("bird 0", "reacted to bird 1, which is not in the mesh. Testing every bird gives the correct flock, but it is slow");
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
