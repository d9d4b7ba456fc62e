//! Laws that the model keeps for any input.

use std::{collections::VecDeque, time::Duration};

use approx::relative_eq;
use particle_model::*;
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

fn point(reach: f32) -> impl Strategy<Value = Vec2> {
    (-reach..reach, -reach..reach).prop_map(Vec2::from)
}

fn limits() -> impl Strategy<Value = ClockLimits> {
    (1..50_000_000u64, 1..400_000_000u64, 1..12u32).prop_map(|(step, max_frame, max_steps)| {
        let nanos = Duration::from_nanos;
        ClockLimits::new(nanos(step), nanos(max_frame), max_steps).unwrap()
    })
}

struct Spark {
    serial: usize,
    age: u8,
}

impl Mortal for Spark {
    fn age(&self) -> f32 {
        self.age.into()
    }
    fn lifetime(&self) -> f32 {
        2.0
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_nanosecond_goes_missing(
        limits in limits(),
        frames in vec((0..900_000_000u64, any::<bool>()), 0..40),
    ) {
        let mut clock = Clock::new(limits);
        let (mut supplied, mut simulated) = (Duration::ZERO, Duration::ZERO);
        for (nanos, pause) in frames {
            let frame = Duration::from_nanos(nanos);
            let before = clock.dropped.total();
            let advance = clock.advance(frame.as_secs_f64()).unwrap();
            prop_assert!(advance.steps <= limits.max_steps() && clock.carried < limits.step());
            prop_assert_eq!(advance.dropped.over_max_frame, frame.saturating_sub(limits.max_frame()));
            prop_assert!(advance.dropped.over_max_steps.is_zero() || advance.steps == limits.max_steps());
            prop_assert_eq!(clock.dropped.total(), before + advance.dropped.total());
            if pause {
                clock.drop_carried();
            }
            supplied += frame;
            simulated += limits.step() * advance.steps;
            prop_assert_eq!(simulated + clock.total_dropped() + clock.carried, supplied);
        }
    }

    #[test]
    fn below_the_caps_only_the_sum_of_the_frames_matters(frames in vec(0..100_000_000u64, 0..40)) {
        let mut clock = Clock::new(ClockLimits::default());
        let steps: u32 = frames.iter().map(|&n| clock.advance(n as f64 / 1e9).unwrap().steps).sum();
        prop_assert_eq!(u64::from(steps), frames.iter().sum::<u64>() / 16_666_667);
    }

    #[test]
    fn drag_alone_decays_exponentially(velocity in point(500.0), rate in 0.0..3f32, steps in 1..40u8) {
        let mut body = Body::new(Vec2::ZERO, velocity);
        for _ in 0..steps {
            step(&mut body, Forces { drag_rate: rate, ..Forces::default() }, 1.0 / f32::from(steps));
        }
        prop_assert!(body.velocity.abs_diff_eq(velocity * (-rate).exp(), 1e-2));
        prop_assert!(relative_eq!(body.age, 1.0, max_relative = 1e-5));
    }

    #[test]
    fn a_fall_covers_a_triangular_number_of_steps(start in point(100.0), pull in point(100.0), steps in 1..30u8) {
        let mut body = Body::new(start, Vec2::ZERO);
        for _ in 0..steps {
            step(&mut body, Forces { acceleration: pull, drag_rate: 0.0 }, 0.125);
        }
        let n = f32::from(steps);
        prop_assert!(body.position.abs_diff_eq(start + pull * (n * (n + 1.0) / 128.0), 1e-2));
    }

    #[test]
    fn a_bounce_ends_legal_and_heading_in(at in point(200.0), velocity in point(50.0), restitution in 0.0..1f32) {
        let walls = Walls::inside(vec2(100.0, 80.0), 2.0).unwrap();
        let mut body = Body::new(at, velocity);
        bounce(&mut body, walls, restitution);
        prop_assert_eq!(body.position, at.clamp(walls.min, walls.max));
        prop_assert_eq!(walls.contains(at), body.position == at);
        for axis in 0..2 {
            let leaving = (at - body.position)[axis] * velocity[axis] > 0.0;
            let share = if leaving { -restitution } else { 1.0 };
            prop_assert_eq!(body.velocity[axis], velocity[axis] * share);
        }
    }

    #[test]
    fn an_update_happens_whole_or_not_at_all(
        field in 0..5usize,
        value in prop_oneof![Just(f32::NAN), Just(f32::INFINITY), Just(f32::NEG_INFINITY), any::<f32>()],
    ) {
        let mut numbers = [9.0; 5];
        numbers[field] = value;
        let [x, y, vx, vy, age] = numbers;
        let next = Body { position: vec2(x, y), velocity: vec2(vx, vy), age };
        let mut body = Body::default();
        let result = try_update(&mut body, |body| *body = next);
        let wanted = if value.is_finite() { (Ok(()), next) } else { (Err(NotFinite), Body::default()) };
        prop_assert_eq!((result, body), wanted);
    }

    #[test]
    fn the_living_stay_in_order(ages in vec(0..4u8, 0..30)) {
        let mut sparks: Vec<_> = ages.iter().enumerate().map(|(serial, &age)| Spark { serial, age }).collect();
        let living: Vec<_> = (0..ages.len()).filter(|&serial| ages[serial] < 2).collect();
        prop_assert_eq!(remove_dead(&mut sparks), ages.len() - living.len());
        prop_assert_eq!(sparks.iter().map(|spark| spark.serial).collect::<Vec<_>>(), living);
    }

    #[test]
    fn a_history_is_the_newest_run_of_points(caps in vec(0..12usize, 1..40)) {
        let mut history = VecDeque::new();
        for (point, cap) in caps.into_iter().enumerate() {
            let length = cap.min(history.len() + 1);
            remember(&mut history, point, cap);
            prop_assert_eq!(&history, &(point + 1 - length..point + 1).collect::<Vec<_>>());
        }
    }
}

#[test]
fn a_bad_frame_changes_nothing() {
    let mut clock = Clock::new(ClockLimits::default());
    clock.advance(0.4).unwrap();
    let before = clock;
    for seconds in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, -1e-12, 1e300] {
        assert_eq!((clock.advance(seconds), clock), (Err(BadFrameTime), before));
    }
}

#[test]
fn the_longest_frames_do_not_overflow() {
    let limits = ClockLimits::new(Duration::from_nanos(1), Duration::MAX, 5).unwrap();
    let mut clock = Clock::new(limits);
    for _ in 0..3 {
        assert_eq!(clock.advance(1.8e19).unwrap().steps, 5);
    }
    assert_eq!(clock.total_dropped(), Duration::MAX);
}

#[test]
fn a_step_may_be_longer_than_a_second() {
    let limits = ClockLimits::new(Duration::from_secs(4), Duration::MAX, 5).unwrap();
    let mut clock = Clock::new(limits);
    assert_eq!(clock.advance(10.5).unwrap().steps, 2);
    assert_eq!((clock.carried, limits.dt()), (Duration::from_millis(2500), 4.0));
}

#[test]
fn limits_of_zero_are_refused() {
    let (some, none) = (Duration::from_millis(1), Duration::ZERO);
    for (step, max_frame, max_steps) in [(none, some, 1), (some, none, 1), (some, some, 0)] {
        assert_eq!(ClockLimits::new(step, max_frame, max_steps), None);
    }
}

#[test]
fn senseless_viewports_have_no_walls() {
    let cases = [(f32::NAN, 1.0), (f32::INFINITY, 1.0), (9.0, -1.0), (9.0, f32::NAN), (5.9, 3.0)];
    for (width, radius) in cases {
        assert_eq!(Walls::inside(vec2(width, 9.0), radius), None, "{width}, {radius}");
    }
}

#[test]
fn touching_a_wall_is_not_crossing_it() {
    let walls = Walls { min: vec2(2.0, 2.0), max: vec2(98.0, 78.0) };
    let touching = Body::new(vec2(2.0, 78.0), vec2(-10.0, 10.0));
    let mut body = touching;
    bounce(&mut body, walls, 0.5);
    assert_eq!(body, touching);
}

#[test]
fn errors_say_what_was_wrong() {
    assert!(NotFinite.to_string().contains("NaN"));
    assert!(BadFrameTime.to_string().contains("seconds"));
}
