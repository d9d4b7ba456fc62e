//! What README.md guarantees about the motion.

use particle_effects::{Body, Effect, Ground, Player, Ready, Sprite, Surface, Vec2, vec2};
use proptest::{prelude::*, test_runner::RngSeed};

fn player(toml: &str) -> Player {
    Player::new(&Effect::from_toml(toml).unwrap(), 7).unwrap()
}

fn bodies(player: &Player) -> Vec<Body> {
    player.particles().map(|(_, body)| body).collect()
}

fn sprites(player: &Player) -> Vec<Sprite> {
    let mut sprites = Vec::new();
    player.sprites(&mut sprites);
    sprites
}

fn run(player: &mut Player, steps: u32) {
    (0..steps).for_each(|_| player.step());
}

#[test]
fn a_stream_from_a_moving_emitter_is_the_same_at_any_step_rate() {
    let stream = |rate: u32, drag: f32| {
        let mut player = player(&format!(
            "steps_per_second = {rate}\n[[layer]]\nrate = 333.3\nlife = [1, 3]\nspeed = [100, 500]\n\
             shape = {{ disc = 9 }}\ngravity = [30, 400]\ndrag = {drag}\ninherit = 0.5"
        ));
        player.set_intensity(0.0);
        player.step();
        player.set_intensity(1.0);
        for step in 1..=2 * rate {
            player.move_to(vec2(300.0, -120.0) * step as f32 / rate as f32);
            player.step();
        }
        bodies(&player)
    };
    for drag in [0.0, 0.8, 9.0] {
        let wanted = stream(60, drag);
        assert!(wanted.len() > 500);
        for got in [stream(30, drag), stream(240, drag)] {
            assert_eq!(got.len(), wanted.len());
            let apart =
                got.iter().zip(&wanted).map(|(one, other)| one.position.distance(other.position));
            let furthest = apart.fold(0.0, f32::max);
            assert!(furthest < 0.02, "{furthest} with a drag of {drag}");
        }
    }
}

#[test]
fn flight_follows_the_closed_form() {
    let mut player = player(
        "[[layer]]\nbursts = [{ count = 1 }]\nlife = 9\ndirection = 0\nspread = 0\nspeed = 100\ngravity = [0, 200]\ndrag = 2",
    );
    run(&mut player, 60);
    let reach = (1.0 - (-2.0_f32).exp()) / 2.0;
    let wanted = vec2(100.0 * reach, 100.0 * (1.0 - reach));
    assert!(bodies(&player)[0].position.abs_diff_eq(wanted, 0.001));
}

#[test]
fn at_144_hz_every_frame_moves_a_particle_equally_far() {
    let mut player = player(
        "warm_up = 0.1\n[[layer]]\nbursts = [{ count = 1 }]\nlife = 9\ndirection = 0\nspread = 0\nspeed = 288",
    );
    let mut frame = || {
        player.update(1.0 / 144.0);
        sprites(&player)[0].position.x
    };
    let places: Vec<_> = (0..144).map(|_| frame()).collect();
    assert!(places.windows(2).all(|pair| (pair[1] - pair[0] - 2.0).abs() < 0.01), "{places:?}");
}

#[test]
fn a_moving_emitter_leaves_an_even_line_at_any_frame_rate_and_a_teleport_leaves_none() {
    for frames in [24, 60, 144] {
        let mut player = player("[[layer]]\nrate = 600\nlife = 9");
        for frame in 0..=frames {
            player.move_to([1200.0 * frame as f32 / frames as f32, 0.0]);
            player.update(1.0 / frames as f32);
        }
        let line: Vec<_> = sprites(&player).iter().map(|one| one.position.x).skip(60).collect();
        assert!(
            line.len() > 500 && line.windows(2).all(|pair| (pair[1] - pair[0] - 2.0).abs() < 0.02)
        );
        player.jump_to([0.0, 500.0]);
        player.update(0.1);
        assert!(bodies(&player).iter().all(|body| [0.0, 500.0].contains(&body.position.y)));
    }
}

#[test]
fn a_particle_is_drawn_only_between_its_birth_and_its_death() {
    let mut player = player(
        "steps_per_second = 10\n[[layer]]\nbursts = [{ at = 0.04, count = 1 }]\nlife = 0.03\ndirection = 0\nspread = 0\nspeed = 100",
    );
    player.step();
    let shown = [0.3, 0.5, 0.8].map(|fraction| {
        let mut sprites = Vec::new();
        player.sprites_between(fraction, &mut sprites);
        sprites.first().map(|one| one.position.x.round())
    });
    assert_eq!((shown, player.live(), player.is_finished()), ([None, Some(1.0), None], 0, true));
}

#[test]
fn the_same_seed_gives_the_same_run_and_no_ready_effect_drops_a_birth() {
    for ready in Ready::ALL {
        let played = |seed| {
            let mut player = Player::new(&ready.effect(), seed).unwrap();
            run(&mut player, 460);
            assert_eq!(player.dropped(), 0, "{ready:?}");
            sprites(&player)
        };
        assert!(
            !played(0).is_empty() && played(0) == played(0) && played(0) != played(1),
            "{ready:?}"
        );
    }
}

#[test]
fn a_chain_that_feeds_itself_stays_within_the_budget() {
    for life in ["0.001", "[0.001, 0.2]"] {
        let mut player = player(&format!(
            "budget = 500\nground = [[-1e4, 1], [1e4, 1]]\n[[layer]]\nname = 'a'\nrate = 50\nlife = {life}\n\
             speed = 300\nlanding = 'die'\nchains = [{{ on = 'death', layer = 'a', count = 1000000 }}, \
             {{ on = 'landing', layer = 'a', count = 3 }}]"
        ));
        for _ in 0..200 {
            player.step();
            assert!(player.live() <= 500 && player.live() == bodies(&player).len());
        }
        assert!(player.dropped() > 1_000_000);
    }
}

#[test]
fn a_chain_starts_once_at_the_place_and_the_moment_of_its_event() {
    let toml = |on: &str, life: f32| {
        format!(
            "ground = [[-100, 200], [100, 0]]\n[[layer]]\nbursts = [{{ count = 1 }}]\nlife = {life}\ndirection = 90\n\
         spread = 0\nspeed = 400\ngravity = [0, 1]\nlanding = 'bounce'\nrestitution = 0\n\
         chains = [{{ on = '{on}', layer = 'child', count = 2 }}]\n\
         [[layer]]\nname = 'child'\nlife = 9\nspread = 0\nspeed = 10"
        )
    };
    // At a landing, "up" is the normal of this slope.
    let cases = [
        ("death", 0.11, 44.0, 0.11, -Vec2::Y),
        ("landing", 0.4, 100.0, 0.25, -Vec2::ONE.normalize()),
    ];
    for (on, life, y, moment, up) in cases {
        let mut player = player(&toml(on, life));
        run(&mut player, 60);
        let children = bodies(&player);
        assert_eq!(children.len(), 2);
        assert!((children[0].age - (1.0 - moment)).abs() < 0.001);
        assert!(children[0].position.abs_diff_eq(vec2(0.0, y) + up * 10.0 * (1.0 - moment), 0.05));
    }
}

#[test]
fn a_drop_that_dies_on_the_ground_is_drawn_there_and_then_removed() {
    let mut player = player(
        "ground = [[-9, 95], [9, 95]]\n[[layer]]\nbursts = [{ count = 1 }]\ndirection = 90\nspread = 0\nspeed = 600\nlanding = 'die'",
    );
    run(&mut player, 10);
    assert!((sprites(&player)[0].position.y - 95.0).abs() < 0.1);
    player.step();
    assert!(sprites(&player).is_empty() && player.is_finished());
}

#[test]
fn a_local_layer_moves_and_turns_with_the_emitter() {
    let mut player =
        player("[[layer]]\nbursts = [{ count = 1 }]\noffset = [10, 0]\nspace = 'local'");
    player.step();
    player.move_to([100.0, 50.0]);
    player.turn_to(90.0);
    player.step();
    let sprite = sprites(&player)[0];
    assert!(
        sprite.position.abs_diff_eq(vec2(100.0, 60.0), 1e-3)
            && sprite.along.abs_diff_eq(vec2(0.0, 8.0), 1e-3)
    );
}

#[test]
fn one_stopped_player_shows_bursts_in_many_places() {
    let mut player =
        player("repeat = 0.2\n[[layer]]\nrate = 99\nbursts = [{ at = 0.3, count = 2 }]");
    player.set_intensity(0.0);
    assert!(player.is_finished());
    [5.0, 70.0].into_iter().for_each(|x| player.burst_at([x, 0.0]));
    assert!(!player.is_finished());
    run(&mut player, 60);
    assert_eq!(
        Vec::from_iter(bodies(&player).iter().map(|body| body.position.x)),
        [5.0, 5.0, 70.0, 70.0]
    );
    run(&mut player, 30);
    assert!(player.is_finished());
}

#[test]
fn numbers_that_are_not_finite_do_no_harm() {
    let mut player = Player::new(&Ready::Sparks.effect(), 1).unwrap();
    for bad in [f32::NAN, f32::INFINITY, -1.0, f32::MAX, f32::MIN] {
        player.move_to([bad, 1.0]);
        player.burst_at([bad, bad]);
        player.turn_to(bad);
        player.set_intensity(bad);
        player.set_ground(Ground::through([[bad, 0.0], [0.0, 0.0], [0.0, 0.0], [5.0, bad]]));
        player.update(bad);
        player.update(0.05);
        assert!(
            sprites(&player).iter().all(|one| one.position.is_finite() && one.along.is_finite())
        );
    }
}

#[test]
fn a_body_comes_to_rest_on_a_gentle_slope_and_slides_down_a_steep_one() {
    let after = |gradient: f32, rate: u32| {
        let ground = Ground::through([[-1e3, -1e3 * gradient], [1e4, 1e4 * gradient]]);
        let (mut body, surface) =
            (Body::new(vec2(0.0, -50.0), Vec2::ZERO), Surface { restitution: 0.7, friction: 0.5 });
        [5, 1].map(|seconds| {
            (0..seconds * rate).for_each(|_| {
                ground.sweep(&mut body, vec2(0.0, 500.0), surface, 1.0 / rate as f32)
            });
            body
        })
    };
    for rate in [30, 60, 240] {
        let [early, late] = after(0.3, rate);
        assert!(early.position.distance(late.position) < 0.05, "{rate}: {early:?} {late:?}");
        // g (sin - friction cos), for a gradient of 3 in 4.
        let [early, late] = after(0.75, rate);
        let gained = late.velocity.length() - early.velocity.length();
        assert!((gained - 100.0).abs() < 5.0, "{rate}: {gained}");
    }
}

/// Of a line that goes from left to right. Negative is below it.
fn height_above(corners: &[Vec2], point: Vec2) -> Option<f64> {
    let pair = corners.windows(2).find(|pair| (pair[0].x..=pair[1].x).contains(&point.x))?;
    let [start, end, point] = [pair[0], pair[1], point].map(|one| one.as_dvec2());
    Some((point - start).perp_dot(end - start) / start.distance(end))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(12), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_particle_passes_through_the_ground_or_between_two_segments(
        pieces in prop::collection::vec((0.5_f32..150.0, 0.0_f32..300.0), 2..12),
        origin in prop::sample::select(vec![0.0_f32, -777.7, 50_000.0]),
        speed in prop::sample::select(vec![30.0_f32, 900.0, 20_000.0]),
        restitution in 0.0_f32..=1.0,
        friction in 0.0_f32..1.0,
    ) {
        // Very high walls at both sides keep every particle above some segment.
        let mut corners = vec![vec2(origin - 9.0, -99_000.0)];
        for (width, y) in pieces {
            corners.push(vec2(corners[corners.len() - 1].x + width, y));
        }
        let last = corners[corners.len() - 1];
        corners.push(vec2(last.x + 9.0, -99_000.0));
        let (start, ground) = (vec2(corners[1].x.midpoint(last.x), -20.0), Ground::through(corners.clone()));
        let is_above = |point: Vec2| height_above(&corners, point).is_some_and(|height| height >= 0.0);

        let mut player = player(&format!(
            "budget = 200\n[[layer]]\nname = 'a'\nrate = 150\nlife = [0.2, 1]\nspeed = [0, {speed}]\ngravity = [0, 900]\n\
             landing = 'bounce'\nrestitution = {restitution}\nfriction = {friction}\nswirl = {{}}\n\
             chains = [{{ on = 'landing', layer = 'a', count = 1, chance = 0.3 }}, {{ on = 'death', layer = 'a', count = 1, chance = 0.3 }}]"
        ));
        player.set_ground(ground.clone());
        player.move_to(start);
        let mut aimed: Vec<_> = corners[1..corners.len() - 1].iter().flat_map(|&corner| {
            [60.0, 20.0].map(|rate| Body::new(start, (corner - start) * rate))
        }).collect();
        for step in 0..90 {
            player.step();
            let gravity = vec2(0.0, if step < 4 { 0.0 } else { 900.0 });
            aimed.iter_mut().for_each(|body| ground.sweep(body, gravity, Surface { restitution, friction }, 1.0 / 60.0));
            for body in bodies(&player).iter().chain(&aimed) {
                prop_assert!(is_above(body.position), "{body:?} in step {step}");
            }
        }
    }
}
