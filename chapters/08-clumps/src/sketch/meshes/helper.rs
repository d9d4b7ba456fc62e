//! A thread that makes the next step's mesh ready while this step runs. Unlike a scoped thread it
//! lasts from step to step, so it is sent what it works on, and sends it back.

use std::{
    mem,
    sync::mpsc::{self, Receiver, Sender},
    thread,
};

use particle_check::{Panic, catch};
use particle_model::{
    Vec2,
    mesh::{Mesh, place, remove},
};

/// A mesh, and where each particle that it should list was when it was sent.
struct Job {
    mesh: Mesh,
    places: Vec<Option<Vec2>>,
}

/// Its thread ends when this is dropped.
pub struct Helper {
    jobs: Sender<Job>,
    done: Receiver<Result<Job, Panic>>,
    /// Those that have gone or come since the job was sent.
    changed: Vec<usize>,
}

pub fn place_all(mesh: &mut Mesh, places: &[Option<Vec2>]) {
    for (id, &at) in places.iter().enumerate() {
        match at {
            Some(position) => place(mesh, id, position),
            None => remove(mesh, id),
        }
    }
}

impl Helper {
    pub fn start(
        mesh: &Mesh,
        positions: &[Vec2],
        upkeep: impl Fn(&mut Mesh, &[Option<Vec2>]) + Send + 'static,
    ) -> Self {
        let ((jobs, inbox), (outbox, done)) = (mpsc::channel::<Job>(), mpsc::channel());
        thread::spawn(move || {
            for mut job in inbox {
                let result = catch(|| upkeep(&mut job.mesh, &job.places)).map(|()| job);
                // After a panic the thread ends, so that nobody waits for another job.
                let has_panicked = result.is_err();
                if outbox.send(result).is_err() || has_panicked {
                    break;
                }
            }
        });
        let helper = Self { jobs, done, changed: Vec::new() };
        helper.send(Job { mesh: mesh.clone(), places: Vec::new() }, mesh, positions);
        helper
    }

    fn send(&self, mut job: Job, newest: &Mesh, positions: &[Vec2]) {
        job.places.clear();
        job.places.extend(newest.homes.iter().zip(positions).map(|(home, &at)| home.map(|_| at)));
        // If the thread has ended, the next trade finds out.
        drop(self.jobs.send(job));
    }

    pub fn note_change(&mut self, id: usize) {
        self.changed.push(id);
    }

    /// Replaces `mesh` with the thread's, which is one step old, and sets the thread to work again.
    ///
    /// # Panics
    ///
    /// If the thread has.
    pub fn trade(&mut self, mesh: &mut Mesh, positions: &[Vec2]) {
        let mut job = match self.done.recv() {
            Ok(Ok(job)) => job,
            Ok(Err(panic)) => panic!("the mesh's thread panicked: {panic}"),
            Err(_) => panic!("the mesh's thread has ended"),
        };
        // No slack covers a burst's leap, so the thread's mesh must hear of it too.
        for id in self.changed.drain(..) {
            match mesh.homes[id] {
                Some(_) => place(&mut job.mesh, id, positions[id]),
                None => remove(&mut job.mesh, id),
            }
        }
        mem::swap(mesh, &mut job.mesh);
        self.send(job, mesh, positions);
    }
}

#[cfg(test)]
mod tests {
    use particle_model::mesh::Grid;

    use super::*;

    fn mesh() -> Mesh {
        Mesh::new(Grid::covering(Vec2::ZERO, Vec2::ONE, 1.0).unwrap(), 0)
    }

    #[test]
    fn the_upkeep_is_under_way_while_the_step_goes_on() {
        // Each upkeep says that it has begun, and then waits to be let go.
        let ((begun, has_begun), (let_go, is_let_go)) = (mpsc::channel(), mpsc::channel());
        let mut helper = Helper::start(&mesh(), &[], move |_, _| {
            let _ = begun.send(thread::current().id());
            let _ = is_let_go.recv();
        });
        for _ in 0..3 {
            assert_ne!(has_begun.recv().unwrap(), thread::current().id());
            assert!(helper.done.try_recv().is_err());
            let_go.send(()).unwrap();
            helper.trade(&mut mesh(), &[]);
        }
    }

    #[test]
    fn a_panic_in_the_thread_is_passed_on_and_hangs_nothing() {
        let mut helper = Helper::start(&mesh(), &[], |_, _| panic!("out of lists"));
        let mut message = || catch(|| helper.trade(&mut mesh(), &[])).unwrap_err().message;
        let wanted = ["the mesh's thread panicked: out of lists", "the mesh's thread has ended"];
        assert_eq!([message(), message()], wanted);
    }
}
